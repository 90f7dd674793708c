//go:build !js

package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"strconv"
	"strings"

	"github.com/rogpeppe/go-internal/testscript"
)

// frames holds, by language, the sentences that each of three moves may take.
var frames = map[string][3][]string{
	"en": {
		{"Little is known about the role of %s and %s.", "The origin of %s and %s remains poorly understood."},
		{"We collected samples of %s and measured the %s.", "Samples of %s were analysed using the %s."},
		{"These results suggest that the %s depends on %s.", "Our findings indicate that the %s and %s differ."},
	},
	"de": {
		{"Bisher ist wenig über %s und %s bekannt.", "Die Herkunft von %s und %s ist bisher ungeklärt."},
		{"Wir sammelten Proben von %s und maßen %s.", "Proben von %s wurden mittels %s untersucht."},
		{"Diese Ergebnisse zeigen, dass %s von %s abhängt.", "Unsere Ergebnisse belegen, dass %s und %s wirken."},
	},
}

// madeUpCorpus is the script command "corpus FILE LANGUAGE SIZE SEED". It writes
// abstracts of three to six sentences, labelled gap, work and upshot.
func madeUpCorpus(ts *testscript.TestScript, _ bool, args []string) {
	size, err := strconv.Atoi(args[2])
	ts.Check(err)
	seed, err := strconv.ParseUint(args[3], 10, 64)
	ts.Check(err)
	random := rand.New(rand.NewPCG(seed, 0))
	subjects := [][]string{
		strings.Fields("sphagnum methane peatland drainage"), strings.Fields("insulin albumin glucose pancreas"),
		strings.Fields("neutrino quasars redshift galaxies"), strings.Fields("inflation tariffs exports currency"),
	}
	var out bytes.Buffer
	for range size {
		subject, abstract := subjects[random.IntN(len(subjects))], map[string][]string{}
		for move, label := range []string{"gap", "work", "upshot"} {
			for range 1 + random.IntN(2) {
				sentence := fmt.Sprintf(frames[args[1]][move][random.IntN(2)], subject[random.IntN(4)], subject[random.IntN(4)])
				abstract["sentences"], abstract["labels"] = append(abstract["sentences"], sentence), append(abstract["labels"], label)
			}
		}
		ts.Check(json.NewEncoder(&out).Encode(abstract))
	}
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), out.Bytes(), 0o644))
}
