/* A step made ready to run, and the kinds of function that the instruction table can hold. */

#pragma once

#include "rd-hp41-trig.h"

typedef struct _RdHp41Machine RdHp41Machine;
typedef struct _RdHp41Step RdHp41Step;
typedef struct _RdHp41Code RdHp41Code;

/* How a step ended. One that fails has changed nothing. */
typedef enum
{
  RD_HP41_DONE,
  RD_HP41_YIELD, /* done, but it stopped the program or posted an event, so the run must return */
  RD_HP41_BREAKPOINT,
  RD_HP41_ALPHA_DATA,
  RD_HP41_DATA_ERROR,
  RD_HP41_NONEXISTENT,
  RD_HP41_OUT_OF_RANGE,
  RD_HP41_RAM,
  RD_HP41_TRY_AGAIN,
} RdHp41Outcome;

/* Carries out @code. In a program, the pointer is already on the next step. */
typedef RdHp41Outcome RdHp41Handler (RdHp41Machine *self, const RdHp41Code *code);

/* What tells apart the instructions that share a handler. */
typedef union
{
  RdHp41Number (*unary) (RdHp41Number x);
  RdHp41Number (*binary) (RdHp41Number y, RdHp41Number x);
  RdHp41Number (*angular) (RdHp41Number x, RdHp41AngleUnit unit);
  RdHp41Pair (*planar) (RdHp41Pair pair, RdHp41AngleUnit unit);
  int variant;
} RdHp41Detail;

struct _RdHp41Code
{
  RdHp41Handler *handler;
  RdHp41Detail detail;
  const RdHp41Step *step;
  RdHp41Number number; /* the value of a number step */
  guint target;        /* where a jump, a failed test or an END leads, or RD_HP41_NOWHERE */
  guint16 operand;
  guint8 lifts; /* whether the next number lifts the stack */
  guint8 keyed; /* whether it comes from the keyboard rather than from a program */
};
