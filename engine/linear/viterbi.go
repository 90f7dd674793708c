package linear

import "math"

// Start is the label before a sequence's first item.
const Start = -1

// Viterbi returns the labelling of length items that has the highest total
// score, where score(i, previous, label) is that of giving item i the label
// after the previous one, or after [Start]. A score may be -Inf, and ties go to
// the lower label. It calls score about length × labels² times, item by item.
func Viterbi(length, labels int, score func(i, previous, label int) float64) []int {
	path := make([]int, length)
	if length == 0 {
		return path
	}
	best, next := make([]float64, labels), make([]float64, labels)
	cameFrom := make([]int, length*labels)
	for label := range best {
		best[label] = score(0, Start, label)
	}
	for i := 1; i < length; i++ {
		for label := range next {
			next[label] = math.Inf(-1)
			for previous, sofar := range best {
				if s := sofar + score(i, previous, label); s > next[label] {
					next[label], cameFrom[i*labels+label] = s, previous
				}
			}
		}
		best, next = next, best
	}
	for label, s := range best {
		if s > best[path[length-1]] {
			path[length-1] = label
		}
	}
	for i := length - 1; i > 0; i-- {
		path[i-1] = cameFrom[i*labels+path[i]]
	}
	return path
}
