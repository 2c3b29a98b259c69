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
  RD_HP41_YIELD, /* done, but it stopped the program or posted an event or edited programs, so the
                    run must return */
  RD_HP41_BREAKPOINT,
  RD_HP41_ALPHA_DATA,
  RD_HP41_DATA_ERROR,
  RD_HP41_NONEXISTENT,
  RD_HP41_OUT_OF_RANGE,
  RD_HP41_PRIVATE,
  RD_HP41_RAM,
  RD_HP41_ROM,
  RD_HP41_TRY_AGAIN,

  /* The errors of the CX's functions. */
  RD_HP41_DATA_ERROR_X,
  RD_HP41_DATA_ERROR_Y,
  RD_HP41_DATA_ERROR_Z,
  RD_HP41_DUP_FL,
  RD_HP41_END_OF_FL,
  RD_HP41_END_OF_REC,
  RD_HP41_FL_NOT_FOUND,
  RD_HP41_FL_SIZE_ERR,
  RD_HP41_FL_TYPE_ERR,
  RD_HP41_KEYCODE_ERR,
  RD_HP41_NAME_ERR,
  RD_HP41_NO_DRIVE,
  RD_HP41_NO_ROOM,
  RD_HP41_NO_SUCH_ALM,
  RD_HP41_REC_TOO_LONG,
} RdHp41Outcome;

/* Returns from the calling function with the error of @step, if it has one. */
#define RD_HP41_TRY(step)                                                                          \
  G_STMT_START                                                                                     \
  {                                                                                                \
    RdHp41Outcome outcome_ = (step);                                                               \
    if (outcome_ != RD_HP41_DONE)                                                                  \
      return outcome_;                                                                             \
  }                                                                                                \
  G_STMT_END

/* Carries out @code. In a program, the pointer is already on the next step. */
typedef RdHp41Outcome RdHp41Handler (RdHp41Machine *self, const RdHp41Code *code);

/* What tells apart the instructions that share a handler. */
typedef union
{
  RdHp41Number (*unary) (RdHp41Number x);
  RdHp41Number (*binary) (RdHp41Number y, RdHp41Number x);
  RdHp41Number (*angular) (RdHp41Number x, RdHp41AngleUnit unit);
  RdHp41Pair (*planar) (RdHp41Pair pair, RdHp41AngleUnit unit);
  void (*action) (RdHp41Machine *self);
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
  guint8 lift;  /* an RdHp41Lift */
  guint8 keyed; /* whether it comes from the keyboard rather than from a program */
};
