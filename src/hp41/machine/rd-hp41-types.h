/* The figures and enumerations that the calculator shares with its users. */

#pragma once

#include <glib.h>

#define RD_HP41_N_REGISTERS 319 /* shared between data, programs and key assignments */
#define RD_HP41_N_FLAGS 56
#define RD_HP41_N_PORTS 4
#define RD_HP41_TONE_BEEP 128

/* Memory holds fewer steps than this, and the programs of modules are addressed from here on. */
#define RD_HP41_FIRST_PORT_ADDRESS 3000

typedef enum
{
  RD_HP41_FLAG_AUTO_RUN = 11,
  RD_HP41_FLAG_FIRST_VOLATILE = 12, /* from here to 25, switching on clears them */
  RD_HP41_FLAG_DOUBLE_WIDTH = 12,
  RD_HP41_FLAG_LOWER_CASE = 13,
  RD_HP41_FLAG_RECORD_UNFINISHED = 17,
  RD_HP41_FLAG_PRINTER = 21,
  RD_HP41_FLAG_NUMBER_INPUT = 22,
  RD_HP41_FLAG_ALPHA_INPUT = 23,
  RD_HP41_FLAG_IGNORE_RANGE = 24,
  RD_HP41_FLAG_IGNORE_ERROR = 25,
  RD_HP41_FLAG_AUDIO = 26,
  RD_HP41_FLAG_USER = 27,
  RD_HP41_FLAG_POINT = 28,
  RD_HP41_FLAG_GROUPING = 29,
  RD_HP41_FLAG_FIRST_SYSTEM = 30, /* from here on they can only be tested */
  RD_HP41_FLAG_DAY_FIRST = 31,
  RD_HP41_FLAG_DIGITS = 36,   /* to 39 */
  RD_HP41_FLAG_NOTATION = 40, /* and 41 */
  RD_HP41_FLAG_ANGLE = 42,    /* and 43 */
  RD_HP41_FLAG_STAY_ON = 44,
  RD_HP41_FLAG_ALPHA = 48,
  RD_HP41_FLAG_MESSAGE = 50,
  RD_HP41_FLAG_SINGLE_STEP = 51,
  RD_HP41_FLAG_PRINTER_PRESENT = 55,
} RdHp41Flag;

typedef enum
{
  RD_HP41_STATE_OFF,
  RD_HP41_STATE_IDLE,    /* waiting for a key */
  RD_HP41_STATE_RUNNING, /* running a program */
  RD_HP41_STATE_PAUSED,  /* in a PSE, where keys work; each one should make the pause start anew */
  RD_HP41_STATE_CATALOG, /* running through a catalog */
  RD_HP41_STATE_AWAITING_KEY, /* in GETKEY or GETKEYX, which take any key */
  RD_HP41_STATE_SOUNDING,     /* an alarm is waiting for a key to acknowledge it */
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
  RD_HP41_MESSAGE_VIEW,    /* AVIEW or VIEW in a running program, or a conversation's message */
  RD_HP41_MESSAGE_PROMPT,  /* PROMPT in a running program, or the conversation's prompt */
  RD_HP41_MESSAGE_PAUSE,   /* what a PSE shows */
  RD_HP41_MESSAGE_CATALOG, /* an entry of a running catalog */
  RD_HP41_MESSAGE_ALARM,   /* an alarm begins to sound */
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

/* What is known of a module's function. */
typedef struct
{
  const char *name;
  gboolean is_machine_code;
  const struct _RdHp41Step *lacks; /* a step that its program can come to and that does not run */
} RdHp41Verdict;
