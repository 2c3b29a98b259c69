/* The handlers that the instruction table names. Where one serves several instructions, its
 * comment says which member of the row's detail it takes.
 */

#pragma once

#include "rd-hp41-code.h"

/* The ways in which X can stand to another number; a test's variant is those that pass. */
enum
{
  RD_HP41_BELOW = 1 << 0,
  RD_HP41_EQUAL = 1 << 1,
  RD_HP41_ABOVE = 1 << 2,
  RD_HP41_UNEQUAL = RD_HP41_BELOW | RD_HP41_ABOVE,
  RD_HP41_AT_MOST = RD_HP41_BELOW | RD_HP41_EQUAL,
};

/* The variants of a flag test. */
enum
{
  RD_HP41_IF_CLEAR = 0,
  RD_HP41_IF_SET = 1 << 0,
  RD_HP41_THEN_CLEAR = 1 << 1,
  RD_HP41_WAS_CLEAR = RD_HP41_IF_CLEAR | RD_HP41_THEN_CLEAR,
  RD_HP41_WAS_SET = RD_HP41_IF_SET | RD_HP41_THEN_CLEAR,
};

/* rd-hp41-do-stack.c */
RdHp41Handler rd_hp41_do_number;
RdHp41Handler rd_hp41_do_pi;
RdHp41Handler rd_hp41_do_lastx;
RdHp41Handler rd_hp41_do_enter;
RdHp41Handler rd_hp41_do_swap;
RdHp41Handler rd_hp41_do_roll_down;
RdHp41Handler rd_hp41_do_roll_up;
RdHp41Handler rd_hp41_do_clx;
RdHp41Handler rd_hp41_do_clst;
RdHp41Handler rd_hp41_do_chs;
RdHp41Handler rd_hp41_do_sign;
RdHp41Handler rd_hp41_do_rnd;
RdHp41Handler rd_hp41_do_unary;   /* unary */
RdHp41Handler rd_hp41_do_angular; /* angular */
RdHp41Handler rd_hp41_do_binary;  /* binary; the stack drops */
RdHp41Handler rd_hp41_do_percent; /* binary; Y stays */
RdHp41Handler rd_hp41_do_planar;  /* planar */

/* rd-hp41-do-registers.c */
RdHp41Handler rd_hp41_do_sto;
RdHp41Handler rd_hp41_do_rcl;
RdHp41Handler rd_hp41_do_exchange;
RdHp41Handler rd_hp41_do_sto_math; /* binary */
RdHp41Handler rd_hp41_do_clrg;
RdHp41Handler rd_hp41_do_sigma_reg;
RdHp41Handler rd_hp41_do_clear_sigma;
RdHp41Handler rd_hp41_do_sigma; /* variant: 1 adds, -1 removes */
RdHp41Handler rd_hp41_do_mean;
RdHp41Handler rd_hp41_do_sdev;

/* rd-hp41-do-flow.c */
RdHp41Handler rd_hp41_do_unknown;
RdHp41Handler rd_hp41_do_nothing;
RdHp41Handler rd_hp41_do_lbl;
RdHp41Handler rd_hp41_do_gto;
RdHp41Handler rd_hp41_do_xeq;
RdHp41Handler rd_hp41_do_rtn;
RdHp41Handler rd_hp41_do_end;
RdHp41Handler rd_hp41_do_stop;
RdHp41Handler rd_hp41_do_pse;
RdHp41Handler rd_hp41_do_off;
RdHp41Handler rd_hp41_do_test_0;    /* variant */
RdHp41Handler rd_hp41_do_test_y;    /* variant */
RdHp41Handler rd_hp41_do_test_same; /* variant: TRUE if the same values pass */
RdHp41Handler rd_hp41_do_test_flag; /* variant */
RdHp41Handler rd_hp41_do_count;     /* variant: 1 for up, -1 for down */

/* Ends a test: a program skips a step for “no”, and the keyboard shows the answer. */
RdHp41Outcome rd_hp41_answer_test (RdHp41Machine *self, const RdHp41Code *code, gboolean yes);

/* rd-hp41-do-alpha.c */
RdHp41Handler rd_hp41_do_text;
RdHp41Handler rd_hp41_do_cla;
RdHp41Handler rd_hp41_do_ashf;
RdHp41Handler rd_hp41_do_asto;
RdHp41Handler rd_hp41_do_arcl;
RdHp41Handler rd_hp41_do_view;
RdHp41Handler rd_hp41_do_aview;
RdHp41Handler rd_hp41_do_prompt;
RdHp41Handler rd_hp41_do_cld;
RdHp41Handler rd_hp41_do_adv;

/* rd-hp41-do-modes.c */
RdHp41Handler rd_hp41_do_set_flag;   /* variant: TRUE or FALSE */
RdHp41Handler rd_hp41_do_alpha_mode; /* variant: TRUE or FALSE */
RdHp41Handler rd_hp41_do_notation;   /* variant: an RdHp41Notation */
RdHp41Handler rd_hp41_do_angle_unit; /* variant: an RdHp41AngleUnit */
RdHp41Handler rd_hp41_do_on;
RdHp41Handler rd_hp41_do_tone;
RdHp41Handler rd_hp41_do_beep;

/* rd-hp41-do-memory.c: none of these is programmable. */
RdHp41Handler rd_hp41_do_asn; /* the operand is the slot */
RdHp41Handler rd_hp41_do_bst;
RdHp41Handler rd_hp41_do_cat;
RdHp41Handler rd_hp41_do_clp;
RdHp41Handler rd_hp41_do_copy;
RdHp41Handler rd_hp41_do_del;
RdHp41Handler rd_hp41_do_pack;
RdHp41Handler rd_hp41_do_size;
RdHp41Handler rd_hp41_do_sst;

/* rd-hp41-do-listings.c: nor are these. */
RdHp41Handler rd_hp41_do_list;
RdHp41Handler rd_hp41_do_prp;
