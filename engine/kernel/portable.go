package kernel

import "math"

// mulPortable is Mul for WebAssembly and other processors without a kernel in
// assembly. It packs two rows' inputs into the halves of an int64, so that one
// multiplication serves both, and works on four rows at once, unrolled,
// to save loads and loop overhead.
func mulPortable(dst []int32, inputs []int16, rows int, m Matrix) {
	if rows == 1 {
		for j := range m.Width {
			dst[j] = dot(inputs[:m.Depth], m.Weights[j*m.Depth:][:m.Depth])
		}
		return
	}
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
			in[k], out[k] = inputs[r*m.Depth:][:m.Depth], dst[r*m.Width:][:m.Width]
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

func dot(inputs []int16, weights []int8) int32 {
	var sum int64 // WebAssembly has no narrower arithmetic in Go.
	for i := 0; i < len(weights); i += Block {
		x, w := (*[Block]int16)(inputs[i:]), (*[Block]int8)(weights[i:])
		sum += int64(x[0])*int64(w[0]) + int64(x[1])*int64(w[1]) + int64(x[2])*int64(w[2]) + int64(x[3])*int64(w[3])
		sum += int64(x[4])*int64(w[4]) + int64(x[5])*int64(w[5]) + int64(x[6])*int64(w[6]) + int64(x[7])*int64(w[7])
		sum += int64(x[8])*int64(w[8]) + int64(x[9])*int64(w[9]) + int64(x[10])*int64(w[10]) + int64(x[11])*int64(w[11])
		sum += int64(x[12])*int64(w[12]) + int64(x[13])*int64(w[13]) + int64(x[14])*int64(w[14]) + int64(x[15])*int64(w[15])
	}
	return int32(sum)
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

func addPortable(dst, x []int32) {
	for j, v := range x[:len(dst)] {
		dst[j] += v
	}
}

func maxSumPortable(dst, a, b, c []int32) {
	for j := 0; j < len(dst); j += 8 {
		d, x, y, z := (*[8]int32)(dst[j:]), (*[8]int32)(a[j:]), (*[8]int32)(b[j:]), (*[8]int32)(c[j:])
		d[0], d[1] = greater(d[0], x[0]+y[0]+z[0]), greater(d[1], x[1]+y[1]+z[1])
		d[2], d[3] = greater(d[2], x[2]+y[2]+z[2]), greater(d[3], x[3]+y[3]+z[3])
		d[4], d[5] = greater(d[4], x[4]+y[4]+z[4]), greater(d[5], x[5]+y[5]+z[5])
		d[6], d[7] = greater(d[6], x[6]+y[6]+z[6]), greater(d[7], x[7]+y[7]+z[7])
	}
}

// greater is max without a branch, which in WebAssembly the built-in one has.
func greater(a, b int32) int32 {
	excess := int64(b) - int64(a)
	return b - int32(excess&(excess>>63))
}

// atLeast is max without the call that the built-in one makes in WebAssembly.
func atLeast(x, floor float32) float32 {
	if x > floor {
		return x
	}
	return floor
}

// The conversions below keep the compiler from fusing two roundings into one.

func scalePortable(dst []float32, sums []int32, scales, biases []float32, unit, floor float32) {
	sums, scales, biases = sums[:len(dst)], scales[:len(dst)], biases[:len(dst)]
	for j := range dst {
		dst[j] = atLeast(float32(float32(float32(sums[j])*unit)*scales[j])+biases[j], floor)
	}
}

// largestPortable compares magnitudes by their bits, which sort as they do.
func largestPortable(values []float32) float32 {
	var top uint32
	for _, v := range values {
		top = max(top, math.Float32bits(v)&math.MaxInt32)
	}
	return math.Float32frombits(top)
}

func roundPortable(dst []int16, values []float32, factor float32) {
	dst = dst[:len(values)]
	for i, v := range values {
		dst[i] = int16(int32(float32(v*factor)+(roundingOffset+0.5)) - roundingOffset)
	}
}

// lambert holds the first seven terms of Lambert's continued fraction for tanh,
// as the ratio of two polynomials in x², and the x at which that reaches one.
var lambert = struct {
	above, below [4]float32
	limit        float32
}{[4]float32{1, 378, 17325, 135135}, [4]float32{28, 3150, 62370, 135135}, 4.97}

func tanhPortable(values []float32) {
	a, b := &lambert.above, &lambert.below
	for i, x := range values {
		x = -atLeast(-atLeast(x, -lambert.limit), -lambert.limit)
		square := float32(x * x)
		above := float32((float32((float32(a[0]*square)+a[1])*square)+a[2])*square) + a[3]
		below := float32((float32((float32(b[0]*square)+b[1])*square)+b[2])*square) + b[3]
		values[i] = float32(x*above) / below
	}
}
