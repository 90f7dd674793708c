package kernel

// mulPortable is Mul for WebAssembly and other processors without a kernel in
// assembly. It packs two rows' inputs into the halves of an int64, so that one
// multiplication serves both, and works on four rows at once, unrolled,
// to save loads and loop overhead.
func mulPortable(dst []int32, inputs []int16, rows, stride int, m Matrix) {
	var buffer [512][2]int64
	packed := buffer[:]
	if m.Depth > len(buffer) {
		packed = make([][2]int64, m.Depth)
	}
	packed = packed[:m.Depth]
	for first := 0; first < rows; first += 4 {
		// Past the last row, the last row is computed again.
		var in [4][]int16
		var out [4][]int32
		for k := range in {
			r := min(first+k, rows-1)
			in[k], out[k] = inputs[r*stride:][:m.Depth], dst[r*m.Width:][:m.Width]
		}
		for i := range packed {
			packed[i] = [2]int64{int64(in[0][i]) + int64(in[1][i])<<32, int64(in[2][i]) + int64(in[3][i])<<32}
		}
		for j := range m.Width {
			upper, lower := dotPacked(packed, m.Weights[j*m.Depth:][:m.Depth])
			out[0][j], out[1][j] = unpack(upper)
			out[2][j], out[3][j] = unpack(lower)
		}
	}
}

func dotPacked(packed [][2]int64, weights []int8) (upper, lower int64) {
	for i := 0; i < len(weights); i += Block {
		x, w := (*[Block][2]int64)(packed[i:]), (*[Block]int8)(weights[i:])
		a, b, c, d := int64(w[0]), int64(w[1]), int64(w[2]), int64(w[3])
		upper += a*x[0][0] + b*x[1][0] + c*x[2][0] + d*x[3][0]
		lower += a*x[0][1] + b*x[1][1] + c*x[2][1] + d*x[3][1]
		a, b, c, d = int64(w[4]), int64(w[5]), int64(w[6]), int64(w[7])
		upper += a*x[4][0] + b*x[5][0] + c*x[6][0] + d*x[7][0]
		lower += a*x[4][1] + b*x[5][1] + c*x[6][1] + d*x[7][1]
		a, b, c, d = int64(w[8]), int64(w[9]), int64(w[10]), int64(w[11])
		upper += a*x[8][0] + b*x[9][0] + c*x[10][0] + d*x[11][0]
		lower += a*x[8][1] + b*x[9][1] + c*x[10][1] + d*x[11][1]
		a, b, c, d = int64(w[12]), int64(w[13]), int64(w[14]), int64(w[15])
		upper += a*x[12][0] + b*x[13][0] + c*x[14][0] + d*x[15][0]
		lower += a*x[12][1] + b*x[13][1] + c*x[14][1] + d*x[15][1]
	}
	return upper, lower
}

// unpack returns the two signed sums in low + high<<32.
func unpack(sum int64) (low, high int32) {
	low = int32(sum)
	return low, int32((sum - int64(low)) >> 32)
}

func columnMaxPortable(dst, rows []int32) {
	for ; len(rows) > 0; rows = rows[len(dst):] {
		for j, v := range rows[:len(dst)] {
			dst[j] = max(dst[j], v)
		}
	}
}
