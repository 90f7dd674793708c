package sampler

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"slices"

	"untopic/engine/bundle"
)

// A checkpoint is the magic, the version, a CRC-32 of the rest, and then in the
// manner of [bundle.Writer] the chain's fingerprint, the number of sweeps, the
// hyperparameters and each shard's zones and topics. Counts are derived again.
const (
	checkpointMagic   = "UNTOPIC\x01"
	checkpointVersion = 1
	checkpointHeader  = len(checkpointMagic) + 8
)

// The ways in which a checkpoint can be refused.
var (
	ErrNotCheckpoint     = errors.New("not an untopic checkpoint")
	ErrCheckpointVersion = errors.New("the checkpoint is from another version of untopic")
	ErrCheckpointDamaged = errors.New("the checkpoint is damaged")
	ErrOtherChain        = errors.New("the checkpoint is of other documents or settings")
)

// Checkpoint returns the state of the chain, in about two bytes a token.
func (s *Sampler) Checkpoint() []byte {
	var w bundle.Writer
	bundle.PutArray(&w, s.fingerprint())
	w.Int(s.sweeps)
	for _, v := range s.hyper.values() {
		w.Float(*v)
	}
	for _, sh := range s.shards {
		topics := make([]uint16, len(sh.tokens))
		for i, token := range sh.tokens {
			topics[i] = token.Topic
		}
		bundle.PutArray(&w, sh.zones)
		bundle.PutArray(&w, topics)
	}
	return sealCheckpoint(w.Bytes())
}

func sealCheckpoint(body []byte) []byte {
	data := binary.LittleEndian.AppendUint32([]byte(checkpointMagic), checkpointVersion)
	data = binary.LittleEndian.AppendUint32(data, crc32.ChecksumIEEE(body))
	return append(data, body...)
}

func unsealCheckpoint(data []byte) (body []byte, err error) {
	switch {
	case !bytes.HasPrefix(data, []byte(checkpointMagic)):
		return nil, ErrNotCheckpoint
	case len(data) < checkpointHeader:
		return nil, ErrCheckpointDamaged
	case binary.LittleEndian.Uint32(data[len(checkpointMagic):]) != checkpointVersion:
		return nil, ErrCheckpointVersion
	case binary.LittleEndian.Uint32(data[checkpointHeader-4:]) != crc32.ChecksumIEEE(data[checkpointHeader:]):
		return nil, ErrCheckpointDamaged
	}
	return data[checkpointHeader:], nil
}

// Restore returns to a checkpoint of a sampler with the same documents and
// [Config]. The chain then goes on exactly as the other would have. After an
// error the sampler is unchanged.
func (s *Sampler) Restore(checkpoint []byte) error {
	body, err := unsealCheckpoint(checkpoint)
	if err != nil {
		return err
	}
	r := bundle.NewReader("checkpoint", body)
	if !bytes.Equal(bundle.Array[byte](r), s.fingerprint()) {
		return ErrOtherChain
	}
	sweeps, hyper := r.Int(), s.hyper.clone()
	for _, v := range hyper.values() {
		*v = r.Float()
	}
	zones, topics := make([][]uint8, len(s.shards)), make([][]uint16, len(s.shards))
	for i, sh := range s.shards {
		zones[i], topics[i] = bundle.Array[uint8](r), bundle.Array[uint16](r)
		r.Require(sh.fits(zones[i], topics[i]), "assignments that fit")
	}
	if r.Err() != nil || hyper.check(s.config.Topics) != nil {
		return ErrCheckpointDamaged
	}

	s.sweeps, s.hyper = sweeps, hyper
	for i, sh := range s.shards {
		copy(sh.zones, zones[i])
		for j, topic := range topics[i] {
			sh.tokens[j].Topic = topic
		}
	}
	s.recount()
	return nil
}

func (s *shard) fits(zones []uint8, topics []uint16) bool {
	c := &s.config
	return len(zones) == len(s.zones) && len(topics) == len(s.tokens) &&
		!slices.ContainsFunc(zones, func(z uint8) bool { return int(z) >= c.Zones }) &&
		!slices.ContainsFunc(topics, func(t uint16) bool { return int(t) >= c.Topics && (t != ZoneWord || c.Variant == LDA) })
}

// fingerprint is a hash of all that decides the course of the chain.
func (s *Sampler) fingerprint() []byte {
	c, hash := &s.config, sha256.New()
	data := fmt.Appendln(nil, c.Zones, c.Topics, c.Threads, c.Seed, c.Variant, c.Start, c.Hold, c.Fixed, s.vocabularySize)
	for _, sh := range s.shards {
		for doc := range len(sh.documentStarts) - 1 {
			first, end := sh.sentencesOf(doc)
			data = binary.AppendUvarint(data, uint64(end-first))
			for i := first; i < end; i++ {
				anchor, tokens := uint8(Unanchored), sh.tokensOf(i, i+1)
				if sh.anchored[i] {
					anchor = sh.zones[i]
				}
				data = binary.AppendUvarint(append(data, anchor), uint64(len(tokens)))
				for _, token := range tokens {
					data = binary.LittleEndian.AppendUint16(data, token.Word)
				}
			}
			hash.Write(data)
			data = data[:0]
		}
	}
	return hash.Sum(nil)
}
