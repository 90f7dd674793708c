//go:build !purego

#include "textflag.h"

// NEXT goes on to the next eight elements, with AX counting up to CX.
#define NEXT(label) \
	ADDQ $8, AX; \
	CMPQ AX, CX; \
	JLT  label

// func addAVX2(dst, x *int32, n int)
TEXT ·addAVX2(SB), NOSPLIT, $0-24
	MOVQ dst+0(FP), DI
	MOVQ x+8(FP), SI
	MOVQ n+16(FP), CX
	XORL AX, AX

eight:
	VMOVDQU (DI)(AX*4), Y0
	VPADDD  (SI)(AX*4), Y0, Y0
	VMOVDQU Y0, (DI)(AX*4)
	NEXT(eight)
	VZEROUPPER
	RET

// func maxSumAVX2(dst, a, b, c *int32, n int)
TEXT ·maxSumAVX2(SB), NOSPLIT, $0-40
	MOVQ dst+0(FP), DI
	MOVQ a+8(FP), SI
	MOVQ b+16(FP), BX
	MOVQ c+24(FP), DX
	MOVQ n+32(FP), CX
	XORL AX, AX

eight:
	VMOVDQU (SI)(AX*4), Y0
	VPADDD  (BX)(AX*4), Y0, Y0
	VPADDD  (DX)(AX*4), Y0, Y0
	VPMAXSD (DI)(AX*4), Y0, Y0
	VMOVDQU Y0, (DI)(AX*4)
	NEXT(eight)
	VZEROUPPER
	RET

// func prefetch(values *int32, n int)
TEXT ·prefetch(SB), NOSPLIT, $0-16
	MOVQ values+0(FP), SI
	MOVQ n+8(FP), CX

line:
	PREFETCHT0 (SI)
	ADDQ       $64, SI
	SUBQ       $16, CX
	JGT        line
	RET

// func scaleAVX2(dst *float32, sums *int32, scales, biases *float32, n int, unit, floor float32)
TEXT ·scaleAVX2(SB), NOSPLIT, $0-48
	MOVQ         dst+0(FP), DI
	MOVQ         sums+8(FP), SI
	MOVQ         scales+16(FP), BX
	MOVQ         biases+24(FP), DX
	MOVQ         n+32(FP), CX
	VBROADCASTSS unit+40(FP), Y1
	VBROADCASTSS floor+44(FP), Y2
	XORL         AX, AX

eight:
	VCVTDQ2PS (SI)(AX*4), Y0
	VMULPS    Y1, Y0, Y0
	VMULPS    (BX)(AX*4), Y0, Y0
	VADDPS    (DX)(AX*4), Y0, Y0
	VMAXPS    Y2, Y0, Y0
	VMOVUPS   Y0, (DI)(AX*4)
	NEXT(eight)
	VZEROUPPER
	RET

// func largestAVX2(values *float32, n int) float32
TEXT ·largestAVX2(SB), NOSPLIT, $0-20
	MOVQ     values+0(FP), SI
	MOVQ     n+8(FP), CX
	VPCMPEQD Y2, Y2, Y2
	VPSRLD   $1, Y2, Y2       // all bits but the sign
	VPXOR    Y0, Y0, Y0
	XORL     AX, AX

eight:
	VPAND   (SI)(AX*4), Y2, Y1
	VPMAXSD Y1, Y0, Y0
	NEXT(eight)

	VEXTRACTI128 $1, Y0, X1
	VPMAXSD      X1, X0, X0
	VPSRLDQ      $8, X0, X1
	VPMAXSD      X1, X0, X0
	VPSRLDQ      $4, X0, X1
	VPMAXSD      X1, X0, X0
	VMOVSS       X0, ret+16(FP)
	VZEROUPPER
	RET

// func roundAVX2(dst *int16, values *float32, n int, factor, up float32, down int32)
TEXT ·roundAVX2(SB), NOSPLIT, $0-36
	MOVQ         dst+0(FP), DI
	MOVQ         values+8(FP), SI
	MOVQ         n+16(FP), CX
	VBROADCASTSS factor+24(FP), Y2
	VBROADCASTSS up+28(FP), Y3
	VBROADCASTSS down+32(FP), Y4
	XORL         AX, AX

eight:
	VMULPS       (SI)(AX*4), Y2, Y0
	VADDPS       Y3, Y0, Y0
	VCVTTPS2DQ   Y0, Y0
	VPSUBD       Y4, Y0, Y0
	VEXTRACTI128 $1, Y0, X1
	VPACKSSDW    X1, X0, X0
	VMOVDQU      X0, (DI)(AX*2)
	NEXT(eight)
	VZEROUPPER
	RET

#define COEFFICIENTS(from, a, b, c, d) \
	VBROADCASTSS (from), a;  \
	VBROADCASTSS 4(from), b; \
	VBROADCASTSS 8(from), c; \
	VBROADCASTSS 12(from), d

// CUBIC evaluates a polynomial at Y1 by Horner's rule.
#define CUBIC(a, b, c, d, sum) \
	VMULPS Y1, a, sum;   \
	VADDPS b, sum, sum;  \
	VMULPS Y1, sum, sum; \
	VADDPS c, sum, sum;  \
	VMULPS Y1, sum, sum; \
	VADDPS d, sum, sum

// func tanhAVX2(values *float32, n int, above, below *[4]float32, low, high float32)
TEXT ·tanhAVX2(SB), NOSPLIT, $0-40
	MOVQ         values+0(FP), DI
	MOVQ         n+8(FP), CX
	MOVQ         above+16(FP), SI
	MOVQ         below+24(FP), BX
	COEFFICIENTS(SI, Y4, Y5, Y6, Y7)
	COEFFICIENTS(BX, Y8, Y9, Y10, Y11)
	VBROADCASTSS low+32(FP), Y12
	VBROADCASTSS high+36(FP), Y13
	XORL         AX, AX

eight:
	VMAXPS  (DI)(AX*4), Y12, Y0
	VMINPS  Y13, Y0, Y0
	VMULPS  Y0, Y0, Y1
	CUBIC(Y4, Y5, Y6, Y7, Y2)
	CUBIC(Y8, Y9, Y10, Y11, Y3)
	VMULPS  Y0, Y2, Y2
	VDIVPS  Y3, Y2, Y2
	VMOVUPS Y2, (DI)(AX*4)
	NEXT(eight)
	VZEROUPPER
	RET
