//go:build !purego

#include "textflag.h"

// ROW adds one row's products with two outputs' weights (Y8, Y9) to two sums.
#define ROW(input, first, second) \
	VMOVDQU  input, Y10;        \
	VPMADDWD Y8, Y10, Y11;      \
	VPMADDWD Y9, Y10, Y12;      \
	VPADDD   Y11, first, first; \
	VPADDD   Y12, second, second

// OUTPUT adds one output's products with the input (Y10) to a sum.
#define OUTPUT(weights, sum) \
	VPMOVSXBW weights, Y8; \
	VPMADDWD  Y8, Y10, Y8; \
	VPADDD    Y8, sum, sum

// TOTALS leaves the totals of four registers in the lanes of X10.
#define TOTALS(a, b, c, d) \
	VPHADDD      b, a, a;    \
	VPHADDD      d, c, c;    \
	VPHADDD      c, a, Y10;  \
	VEXTRACTI128 $1, Y10, X11; \
	VPADDD       X11, X10, X10

#define CLEAR(a, b, c, d) \
	VPXOR a, a, a; \
	VPXOR b, b, b; \
	VPXOR c, c, c; \
	VPXOR d, d, d

// func mulFourRowsAVX2(dst *int32, inputs *int16, weights *int8, width, depth int)
TEXT ·mulFourRowsAVX2(SB), NOSPLIT, $0-40
	MOVQ dst+0(FP), DI
	MOVQ weights+16(FP), BX
	MOVQ width+24(FP), DX
	MOVQ depth+32(FP), R10
	LEAQ (R10*2), R8        // bytes between input rows
	LEAQ (R8)(R8*2), R9
	LEAQ (DX*4), R11        // bytes between output rows
	LEAQ (R11)(R11*2), R12

twoOutputs:
	CLEAR(Y0, Y1, Y2, Y3)
	CLEAR(Y4, Y5, Y6, Y7)
	MOVQ inputs+8(FP), SI
	MOVQ R10, CX

sixteenInputs:
	VPMOVSXBW (BX), Y8
	VPMOVSXBW (BX)(R10*1), Y9
	ROW((SI), Y0, Y1)
	ROW((SI)(R8*1), Y2, Y3)
	ROW((SI)(R8*2), Y4, Y5)
	ROW((SI)(R9*1), Y6, Y7)
	ADDQ $32, SI
	ADDQ $16, BX
	SUBQ $16, CX
	JNZ  sixteenInputs

	TOTALS(Y0, Y1, Y2, Y3)
	VMOVQ   X10, (DI)
	VPEXTRQ $1, X10, (DI)(R11*1)
	TOTALS(Y4, Y5, Y6, Y7)
	VMOVQ   X10, (DI)(R11*2)
	VPEXTRQ $1, X10, (DI)(R12*1)
	ADDQ    R10, BX
	ADDQ    $8, DI
	SUBQ    $2, DX
	JNZ     twoOutputs
	VZEROUPPER
	RET

// func mulRowAVX2(dst *int32, inputs *int16, weights *int8, width, depth int)
TEXT ·mulRowAVX2(SB), NOSPLIT, $0-40
	MOVQ dst+0(FP), DI
	MOVQ weights+16(FP), BX
	MOVQ width+24(FP), DX
	MOVQ depth+32(FP), R10
	LEAQ (R10)(R10*2), R9

fourOutputs:
	CLEAR(Y0, Y1, Y2, Y3)
	MOVQ inputs+8(FP), SI
	MOVQ R10, CX

sixteenInputs:
	VMOVDQU (SI), Y10
	OUTPUT((BX), Y0)
	OUTPUT((BX)(R10*1), Y1)
	OUTPUT((BX)(R10*2), Y2)
	OUTPUT((BX)(R9*1), Y3)
	ADDQ $32, SI
	ADDQ $16, BX
	SUBQ $16, CX
	JNZ  sixteenInputs

	TOTALS(Y0, Y1, Y2, Y3)
	VMOVDQU X10, (DI)
	ADDQ    R9, BX
	ADDQ    $16, DI
	SUBQ    $4, DX
	JNZ     fourOutputs
	VZEROUPPER
	RET
