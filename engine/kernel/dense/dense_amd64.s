//go:build !purego

#include "textflag.h"

// ROW adds an element of a, times sixteen of b (Y8, Y9), to one row's sums.
#define ROW(element, left, right) \
	VBROADCASTSS element, Y10;  \
	VFMADD231PS  Y8, Y10, left; \
	VFMADD231PS  Y9, Y10, right

// func addFourRows(dst *float32, dstStride int, a *float32, rowStep, colStep int, b *float32, bStride, depth, width int)
TEXT ·addFourRows(SB), NOSPLIT, $0-72
	MOVQ dst+0(FP), DI
	MOVQ dstStride+8(FP), R11
	MOVQ rowStep+24(FP), R8
	MOVQ colStep+32(FP), R10
	MOVQ b+40(FP), AX
	MOVQ bStride+48(FP), R13
	MOVQ width+64(FP), DX
	SHLQ $2, R8
	SHLQ $2, R10
	SHLQ $2, R11
	SHLQ $2, R13
	LEAQ (R8)(R8*2), R9
	LEAQ (R11)(R11*2), R12

sixteenColumns:
	VMOVUPS (DI), Y0
	VMOVUPS 32(DI), Y1
	VMOVUPS (DI)(R11*1), Y2
	VMOVUPS 32(DI)(R11*1), Y3
	VMOVUPS (DI)(R11*2), Y4
	VMOVUPS 32(DI)(R11*2), Y5
	VMOVUPS (DI)(R12*1), Y6
	VMOVUPS 32(DI)(R12*1), Y7
	MOVQ    a+16(FP), SI
	MOVQ    AX, BX
	MOVQ    depth+56(FP), CX

term:
	VMOVUPS (BX), Y8
	VMOVUPS 32(BX), Y9
	ROW((SI), Y0, Y1)
	ROW((SI)(R8*1), Y2, Y3)
	ROW((SI)(R8*2), Y4, Y5)
	ROW((SI)(R9*1), Y6, Y7)
	ADDQ    R10, SI
	ADDQ    R13, BX
	DECQ    CX
	JNZ     term

	VMOVUPS Y0, (DI)
	VMOVUPS Y1, 32(DI)
	VMOVUPS Y2, (DI)(R11*1)
	VMOVUPS Y3, 32(DI)(R11*1)
	VMOVUPS Y4, (DI)(R11*2)
	VMOVUPS Y5, 32(DI)(R11*2)
	VMOVUPS Y6, (DI)(R12*1)
	VMOVUPS Y7, 32(DI)(R12*1)
	ADDQ    $64, DI
	ADDQ    $64, AX
	SUBQ    $16, DX
	JNZ     sixteenColumns
	VZEROUPPER
	RET

// func addScaledFMA(dst, x *float32, n int, scale float32)
TEXT ·addScaledFMA(SB), NOSPLIT, $0-28
	MOVQ         dst+0(FP), DI
	MOVQ         x+8(FP), SI
	MOVQ         n+16(FP), CX
	VBROADCASTSS scale+24(FP), Y2

sixteen:
	VMOVUPS     (DI), Y0
	VMOVUPS     32(DI), Y1
	VFMADD231PS (SI), Y2, Y0
	VFMADD231PS 32(SI), Y2, Y1
	VMOVUPS     Y0, (DI)
	VMOVUPS     Y1, 32(DI)
	ADDQ        $64, DI
	ADDQ        $64, SI
	SUBQ        $16, CX
	JNZ         sixteen
	VZEROUPPER
	RET

// func dotFMA(x, y *float32, n int) float32
TEXT ·dotFMA(SB), NOSPLIT, $0-28
	MOVQ   x+0(FP), SI
	MOVQ   y+8(FP), DI
	MOVQ   n+16(FP), CX
	VXORPS Y0, Y0, Y0
	VXORPS Y1, Y1, Y1

sixteen:
	VMOVUPS     (SI), Y2
	VMOVUPS     32(SI), Y3
	VFMADD231PS (DI), Y2, Y0
	VFMADD231PS 32(DI), Y3, Y1
	ADDQ        $64, SI
	ADDQ        $64, DI
	SUBQ        $16, CX
	JNZ         sixteen

	VADDPS       Y1, Y0, Y0
	VEXTRACTF128 $1, Y0, X1
	VADDPS       X1, X0, X0
	VHADDPS      X0, X0, X0
	VHADDPS      X0, X0, X0
	VMOVSS       X0, ret+24(FP)
	VZEROUPPER
	RET
