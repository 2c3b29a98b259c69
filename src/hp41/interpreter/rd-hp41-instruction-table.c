#include "rd-hp41-instruction.h"

#include "rd-hp41-do.h"
#include "rd-hp41-format.h"
#include "rd-hp41-hms.h"
#include "rd-hp41-math.h"

/* After the operand come the handler and, where they matter, its detail and the stack lift. */
#define ROW(op, name, code, operand, ...)                                                          \
  [RD_HP41_OP_##op] = { name, code, RD_HP41_OPERAND_##operand, rd_hp41_do_##__VA_ARGS__ }

static const RdHp41Instruction instructions[RD_HP41_N_OPS] = {
  ROW (ADD, "+", 0x40, NONE, binary, { .binary = rd_hp41_number_add }),
  ROW (SUBTRACT, "-", 0x41, NONE, binary, { .binary = rd_hp41_number_subtract }),
  ROW (MULTIPLY, "*", 0x42, NONE, binary, { .binary = rd_hp41_number_multiply }),
  ROW (DIVIDE, "/", 0x43, NONE, binary, { .binary = rd_hp41_number_divide }),
  ROW (RECIPROCAL, "1/X", 0x60, NONE, unary, { .unary = rd_hp41_reciprocal }),
  ROW (EXP10, "10↑X", 0x57, NONE, unary, { .unary = rd_hp41_exp10 }),
  ROW (ABS, "ABS", 0x61, NONE, unary, { .unary = rd_hp41_number_abs }),
  ROW (ACOS, "ACOS", 0x5d, NONE, angular, { .angular = rd_hp41_acos }),
  ROW (ADV, "ADV", 0x8f, NONE, adv),
  ROW (AOFF, "AOFF", 0x8b, NONE, alpha_mode, { .variant = FALSE }),
  ROW (AON, "AON", 0x8c, NONE, alpha_mode, { .variant = TRUE }),
  ROW (ARCL, "ARCL", 0x9b, REGISTER, arcl),
  ROW (ASHF, "ASHF", 0x88, NONE, ashf),
  ROW (ASIN, "ASIN", 0x5c, NONE, angular, { .angular = rd_hp41_asin }),
  ROW (ASN, "ASN", 0, NAME, asn),
  ROW (ASTO, "ASTO", 0x9a, REGISTER, asto),
  ROW (ATAN, "ATAN", 0x5e, NONE, angular, { .angular = rd_hp41_atan }),
  ROW (AVIEW, "AVIEW", 0x7e, NONE, aview),
  ROW (BEEP, "BEEP", 0x86, NONE, beep),
  ROW (BST, "BST", 0, NONE, bst, .lift = RD_HP41_LIFT_NEUTRAL),
  ROW (CAT, "CAT", 0, DIGIT, cat, .lift = RD_HP41_LIFT_NEUTRAL),
  ROW (CF, "CF", 0xa9, TWO_DIGITS, set_flag, { .variant = FALSE }),
  ROW (CHS, "CHS", 0x54, NONE, chs),
  ROW (CLA, "CLA", 0x87, NONE, cla),
  ROW (CLD, "CLD", 0x7f, NONE, cld),
  ROW (CLP, "CLP", 0, NAME, clp),
  ROW (CLRG, "CLRG", 0x8a, NONE, clrg),
  ROW (CLEAR_SIGMA, "CLΣ", 0x70, NONE, clear_sigma),
  ROW (CLST, "CLST", 0x73, NONE, clst),
  ROW (CLX, "CLX", 0x77, NONE, clx, .lift = RD_HP41_LIFT_DISABLED),
  ROW (COPY, "COPY", 0, NAME, copy),
  ROW (COS, "COS", 0x5a, NONE, angular, { .angular = rd_hp41_cos }),
  ROW (D_R, "D-R", 0x6a, NONE, unary, { .unary = rd_hp41_to_radians }),
  ROW (DEC, "DEC", 0x5f, NONE, unary, { .unary = rd_hp41_from_octal }),
  ROW (DEG, "DEG", 0x80, NONE, angle_unit, { .variant = RD_HP41_DEGREES }),
  ROW (DEL, "DEL", 0, THREE_DIGITS, del),
  ROW (DSE, "DSE", 0x97, REGISTER, count, { .variant = -1 }),
  ROW (END, "END", 0xc0, NONE, end),
  ROW (ENG, "ENG", 0x9e, DIGIT, notation, { .variant = RD_HP41_ENG }),
  ROW (ENTER, "ENTER↑", 0x83, NONE, enter, .lift = RD_HP41_LIFT_DISABLED),
  ROW (EXP, "E↑X", 0x55, NONE, unary, { .unary = rd_hp41_exp }),
  ROW (EXPM1, "E↑X-1", 0x58, NONE, unary, { .unary = rd_hp41_expm1 }),
  ROW (FACT, "FACT", 0x62, NONE, unary, { .unary = rd_hp41_factorial }),
  ROW (FC, "FC?", 0xad, TWO_DIGITS, test_flag, { .variant = RD_HP41_IF_CLEAR }),
  ROW (FC_CLEAR, "FC?C", 0xab, TWO_DIGITS, test_flag, { .variant = RD_HP41_WAS_CLEAR }),
  ROW (FIX, "FIX", 0x9c, DIGIT, notation, { .variant = RD_HP41_FIX }),
  ROW (FRC, "FRC", 0x69, NONE, unary, { .unary = rd_hp41_number_frc }),
  ROW (FS, "FS?", 0xac, TWO_DIGITS, test_flag, { .variant = RD_HP41_IF_SET }),
  ROW (FS_CLEAR, "FS?C", 0xaa, TWO_DIGITS, test_flag, { .variant = RD_HP41_WAS_SET }),
  ROW (GRAD, "GRAD", 0x82, NONE, angle_unit, { .variant = RD_HP41_GRADS }),
  ROW (GTO, "GTO", 0xd0, LABEL, gto),
  ROW (HMS, "HMS", 0x6c, NONE, unary, { .unary = rd_hp41_to_hms }),
  ROW (HMS_ADD, "HMS+", 0x49, NONE, binary, { .binary = rd_hp41_hms_add }),
  ROW (HMS_SUBTRACT, "HMS-", 0x4a, NONE, binary, { .binary = rd_hp41_hms_subtract }),
  ROW (HR, "HR", 0x6d, NONE, unary, { .unary = rd_hp41_to_hours }),
  ROW (INT, "INT", 0x68, NONE, unary, { .unary = rd_hp41_number_int }),
  ROW (ISG, "ISG", 0x96, REGISTER, count, { .variant = 1 }),
  ROW (LASTX, "LASTX", 0x76, NONE, lastx),
  ROW (LBL, "LBL", 0xcf, LABEL, lbl),
  ROW (LN, "LN", 0x50, NONE, unary, { .unary = rd_hp41_ln }),
  ROW (LN1P, "LN1+X", 0x65, NONE, unary, { .unary = rd_hp41_ln1p }),
  ROW (LOG, "LOG", 0x56, NONE, unary, { .unary = rd_hp41_log }),
  ROW (MEAN, "MEAN", 0x7c, NONE, mean),
  ROW (MOD, "MOD", 0x4b, NONE, binary, { .binary = rd_hp41_number_mod }),
  ROW (OCT, "OCT", 0x6f, NONE, unary, { .unary = rd_hp41_to_octal }),
  ROW (OFF, "OFF", 0x8d, NONE, off),
  ROW (ON, "ON", 0, NONE, on),
  ROW (P_R, "P-R", 0x4e, NONE, planar, { .planar = rd_hp41_to_rectangular }),
  ROW (PACK, "PACK", 0, NONE, pack),
  ROW (PERCENT, "%", 0x4c, NONE, percent, { .binary = rd_hp41_percent }),
  ROW (PERCENT_CHANGE, "%CH", 0x4d, NONE, percent, { .binary = rd_hp41_percent_change }),
  ROW (PI, "PI", 0x72, NONE, pi),
  ROW (PROMPT, "PROMPT", 0x8e, NONE, prompt),
  ROW (PSE, "PSE", 0x89, NONE, pse),
  ROW (ROLL_UP, "R↑", 0x74, NONE, roll_up),
  ROW (R_D, "R-D", 0x6b, NONE, unary, { .unary = rd_hp41_to_degrees }),
  ROW (R_P, "R-P", 0x4f, NONE, planar, { .planar = rd_hp41_to_polar }),
  ROW (RAD, "RAD", 0x81, NONE, angle_unit, { .variant = RD_HP41_RADIANS }),
  ROW (RCL, "RCL", 0x90, REGISTER, rcl),
  ROW (RDN, "RDN", 0x75, NONE, roll_down),
  ROW (RND, "RND", 0x6e, NONE, rnd),
  ROW (RTN, "RTN", 0x85, NONE, rtn),
  ROW (SDEV, "SDEV", 0x7d, NONE, sdev),
  ROW (SCI, "SCI", 0x9d, DIGIT, notation, { .variant = RD_HP41_SCI }),
  ROW (SF, "SF", 0xa8, TWO_DIGITS, set_flag, { .variant = TRUE }),
  ROW (SIGMA_ADD, "Σ+", 0x47, NONE, sigma, { .variant = 1 }, RD_HP41_LIFT_DISABLED),
  ROW (SIGMA_SUBTRACT, "Σ-", 0x48, NONE, sigma, { .variant = -1 }, RD_HP41_LIFT_DISABLED),
  ROW (SIGMA_REG, "ΣREG", 0x99, TWO_DIGITS, sigma_reg),
  ROW (SIN, "SIN", 0x59, NONE, angular, { .angular = rd_hp41_sin }),
  ROW (SIGN, "SIGN", 0x7a, NONE, sign),
  ROW (SIZE, "SIZE", 0, THREE_DIGITS, size),
  ROW (SQRT, "SQRT", 0x52, NONE, unary, { .unary = rd_hp41_sqrt }),
  ROW (SST, "SST", 0, NONE, sst, .lift = RD_HP41_LIFT_NEUTRAL),
  ROW (ST_ADD, "ST+", 0x92, REGISTER, sto_math, { .binary = rd_hp41_number_add }),
  ROW (ST_SUBTRACT, "ST-", 0x93, REGISTER, sto_math, { .binary = rd_hp41_number_subtract }),
  ROW (ST_MULTIPLY, "ST*", 0x94, REGISTER, sto_math, { .binary = rd_hp41_number_multiply }),
  ROW (ST_DIVIDE, "ST/", 0x95, REGISTER, sto_math, { .binary = rd_hp41_number_divide }),
  ROW (STO, "STO", 0x91, REGISTER, sto),
  ROW (STOP, "STOP", 0x84, NONE, stop),
  ROW (TAN, "TAN", 0x5b, NONE, angular, { .angular = rd_hp41_tan }),
  ROW (TONE, "TONE", 0x9f, DIGIT, tone),
  ROW (VIEW, "VIEW", 0x98, REGISTER, view),
  ROW (X_EQ_0, "X=0?", 0x67, NONE, test_0, { .variant = RD_HP41_EQUAL }),
  ROW (X_NE_0, "X≠0?", 0x63, NONE, test_0, { .variant = RD_HP41_UNEQUAL }),
  ROW (X_LT_0, "X<0?", 0x66, NONE, test_0, { .variant = RD_HP41_BELOW }),
  ROW (X_LE_0, "X<=0?", 0x7b, NONE, test_0, { .variant = RD_HP41_AT_MOST }),
  ROW (X_GT_0, "X>0?", 0x64, NONE, test_0, { .variant = RD_HP41_ABOVE }),
  ROW (X_EQ_Y, "X=Y?", 0x78, NONE, test_same, { .variant = TRUE }),
  ROW (X_NE_Y, "X≠Y?", 0x79, NONE, test_same, { .variant = FALSE }),
  ROW (X_LT_Y, "X<Y?", 0x44, NONE, test_y, { .variant = RD_HP41_BELOW }),
  ROW (X_LE_Y, "X<=Y?", 0x46, NONE, test_y, { .variant = RD_HP41_AT_MOST }),
  ROW (X_GT_Y, "X>Y?", 0x45, NONE, test_y, { .variant = RD_HP41_ABOVE }),
  ROW (EXCHANGE, "X<>", 0xce, REGISTER, exchange),
  ROW (SWAP, "X<>Y", 0x71, NONE, swap),
  ROW (XEQ, "XEQ", 0xe0, LABEL, xeq),
  ROW (SQUARE, "X↑2", 0x51, NONE, unary, { .unary = rd_hp41_square }),
  ROW (POWER, "Y↑X", 0x53, NONE, binary, { .binary = rd_hp41_power }),

  ROW (NUMBER, "", 0x10, NONE, number),
  ROW (TEXT, "", 0xf0, NONE, text),
  ROW (LBL_GLOBAL, "LBL", 0xc0, NAME, lbl),
  ROW (GTO_GLOBAL, "GTO", 0x1d, NAME, gto),
  ROW (XEQ_GLOBAL, "XEQ", 0x1e, NAME, xeq),
  ROW (W, "W", 0x1f, NAME, unknown),
  ROW (XROM, "XROM", 0xa0, NONE, unknown),
  ROW (SPARE_AF, "SPARE1", 0xaf, TWO_DIGITS, unknown),
  ROW (SPARE_B0, "SPARE2", 0xb0, TWO_DIGITS, unknown),

  ROW (LIST, "LIST", 0, THREE_DIGITS, list),
  ROW (PRP, "PRP", 0, NAME, prp),
};

const RdHp41Instruction *
rd_hp41_instruction_get (RdHp41Op op)
{
  g_assert (op < RD_HP41_N_OPS);

  return &instructions[op];
}

RdHp41Op
rd_hp41_instruction_find (const char *name)
{
  for (RdHp41Op op = 0; op < RD_HP41_N_FUNCTIONS; op++)
    if (g_str_equal (instructions[op].name, name))
      return op;
  return RD_HP41_OP_NONE;
}
