/* The figures and enumerations that the calculator shares with its users. */

#pragma once

#include <glib.h>

#define RD_HP41_N_REGISTERS 319 /* shared between data, programs and key assignments */
#define RD_HP41_N_FLAGS 56
#define RD_HP41_TONE_BEEP 128

typedef enum
{
  RD_HP41_STATE_OFF,
  RD_HP41_STATE_IDLE,    /* waiting for a key */
  RD_HP41_STATE_RUNNING, /* running a program */
  RD_HP41_STATE_PAUSED,  /* in a PSE, where keys work; each one should make the pause start anew */
  RD_HP41_STATE_CATALOG, /* running through a catalog */
  RD_HP41_STATE_AWAITING_KEY, /* in GETKEY or GETKEYX, which take any key */
} RdHp41State;

typedef enum
{
  RD_HP41_MODEL_CV,
  RD_HP41_MODEL_CX,
} RdHp41Model;

typedef enum
{
  RD_HP41_PRINTER_MAN,
  RD_HP41_PRINTER_NORM,
  RD_HP41_PRINTER_TRACE,
} RdHp41PrinterMode;

/* Returns the present time, as g_date_time_new_now_local() does. */
typedef GDateTime *(*RdHp41Clock) (void);

typedef enum
{
  RD_HP41_MESSAGE_VIEW,    /* AVIEW or VIEW in a running program, or a module's message */
  RD_HP41_MESSAGE_PROMPT,  /* PROMPT in a running program, or the last message of a module */
  RD_HP41_MESSAGE_PAUSE,   /* what a PSE shows */
  RD_HP41_MESSAGE_CATALOG, /* an entry of a running catalog */
} RdHp41MessageKind;

typedef enum
{
  RD_HP41_STACK_T,
  RD_HP41_STACK_Z,
  RD_HP41_STACK_Y,
  RD_HP41_STACK_X,
  RD_HP41_STACK_L,
  RD_HP41_N_STACK_REGISTERS,
} RdHp41StackRegister;
