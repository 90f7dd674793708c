package pretrain

import (
	"strings"

	"untopic/engine/structure"
)

// countNorms adds the norms of each field, from the zoned corpus. A corpus that
// is too small for any gets no such section.
func (r *run) countNorms() {
	if norms := structure.Train(r.corpus, len(zones)); norms != nil {
		r.Log("norms: %s", strings.Join(norms.Fields(), ", "))
		r.bundle.Set(structure.Section, norms.Encode())
	}
}
