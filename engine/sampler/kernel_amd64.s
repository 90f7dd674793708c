//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// func multiplyAVX(p *products, cells *uint32, zones, words int)
TEXT ·multiplyAVX(SB), NOSPLIT, $0-32
	MOVQ  p+0(FP), DI
	MOVQ  cells+8(FP), SI
	MOVQ  zones+16(FP), R8
	MOVQ  words+24(FP), R9
	TESTQ R9, R9
	JZ    done
	XORQ  AX, AX                  // the first of four zones

zone:
	VMOVUPD products_weights(DI)(AX*8), Y0
	VMOVUPD products_denominators(DI)(AX*8), Y1
	VMOVUPD products_sizes(DI)(AX*8), Y2
	XORQ    BX, BX                // the word

word:
	MOVL         products_rows(DI)(BX*4), CX
	ADDQ         AX, CX
	VCVTDQ2PD    (SI)(CX*4), Y3
	VBROADCASTSD products_added(DI)(BX*8), Y4
	VBROADCASTSD products_positions(DI)(BX*8), Y5
	VADDPD       Y4, Y3, Y3
	VADDPD       Y5, Y2, Y5
	VMULPD       Y3, Y0, Y0
	VMULPD       Y5, Y1, Y1
	INCQ         BX
	CMPQ         BX, R9
	JLT          word

	VMOVUPD Y0, products_weights(DI)(AX*8)
	VMOVUPD Y1, products_denominators(DI)(AX*8)
	ADDQ    $4, AX
	CMPQ    AX, R8
	JLT     zone
	VZEROUPPER

done:
	RET

// func prefetchRows(tokens []Token, starts, cells *uint32, last int)
TEXT ·prefetchRows(SB), NOSPLIT, $0-48
	MOVQ  tokens_base+0(FP), DI
	MOVQ  tokens_len+8(FP), CX
	MOVQ  starts+24(FP), DX
	MOVQ  cells+32(FP), SI
	MOVQ  last+40(FP), BX
	LEAQ  (SI)(BX*4), BX
	TESTQ CX, CX
	JZ    done

token:
	MOVWLZX    Token_Word(DI), AX
	MOVL       (DX)(AX*4), AX
	PREFETCHT0 (SI)(AX*4)
	PREFETCHT0 (BX)(AX*4)
	ADDQ       $Token__size, DI
	DECQ       CX
	JNZ        token

done:
	RET
