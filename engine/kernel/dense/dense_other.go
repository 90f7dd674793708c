//go:build !amd64 || purego

package dense

func addProductFast(Matrix, []float32, int, int, Matrix) bool { return false }

func addScaledFast([]float32, float32, []float32) bool { return false }

func dotFast(_, _ []float32) (float32, bool) { return 0, false }
