package sampler

import "math/bits"

// A stream is the wyrand generator, which is small enough to be inlined in the
// sampling loops.
//
// Every sweep of every shard has a stream of its own, derived from the seed, so
// the number of sweeps is all the random state that a checkpoint must save.
type stream uint64

func newStream(seed uint64, sweep, shard int) stream {
	s := stream(seed)
	s = stream(s.Uint64() + uint64(sweep))
	s = stream(s.Uint64() + uint64(shard))
	return stream(s.Uint64())
}

// Uint64 makes a stream a source for math/rand/v2.
func (s *stream) Uint64() uint64 {
	*s += 0xa0761d6478bd642f
	high, low := bits.Mul64(uint64(*s), uint64(*s)^0xe7037ed1a0b428db)
	return high ^ low
}

// uniform returns a number in [0, 1).
func (s *stream) uniform() float64 { return float64(int64(s.Uint64()>>11)) * 0x1p-53 }

// below returns a number in [0, n).
func (s *stream) below(n int) int {
	high, _ := bits.Mul64(s.Uint64(), uint64(n))
	return int(high)
}

// choose returns the index at which the running sum of weights passes u.
func choose(weights []float64, u float64) int {
	for i, w := range weights {
		if u -= w; u < 0 {
			return i
		}
	}
	return len(weights) - 1
}
