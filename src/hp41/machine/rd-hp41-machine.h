/* The whole state of the calculator, private to this library. RdHp41Calculator wraps it.
 *
 * A key goes through rd-hp41-keyboard.c and perhaps rd-hp41-prompt.c, and comes out as a step.
 * rd-hp41-editor.c stores that step, or rd-hp41-interpreter.c hands it to the handler that the
 * instruction table names (rd-hp41-do-*.c). rd-hp41-render.c then works out what is shown.
 */

#pragma once

#include <string.h>

#include "rd-hp41-alarm.h"
#include "rd-hp41-alpha.h"
#include "rd-hp41-conversation.h"
#include "rd-hp41-format.h"
#include "rd-hp41-key.h"
#include "rd-hp41-module.h"
#include "rd-hp41-printed-line.h"
#include "rd-hp41-program.h"
#include "rd-hp41-types.h"
#include "rd-hp41-value.h"
#include "rd-hp41-xmem.h"
#include "rd-hp41-xrom.h"

#define RD_HP41_MAX_RETURNS 6
#define RD_HP41_N_SIGMA_REGISTERS 6
#define RD_HP41_PRINT_BUFFER_SIZE 43
#define RD_HP41_N_PLOT_QUESTIONS 7

/* The pending return of a program that a built-in table's function, such as PRPLOT, has called. */
#define RD_HP41_RETURN_TO_TABLE RD_HP41_NOWHERE

/* How many flags each of these modes takes. */
#define RD_HP41_DIGITS_FLAGS 4
#define RD_HP41_NOTATION_FLAGS 2
#define RD_HP41_ANGLE_FLAGS 2

typedef enum
{
  RD_HP41_TYPING_NOTHING,
  RD_HP41_TYPING_NUMBER,
  RD_HP41_TYPING_TEXT,
} RdHp41Typing;

/* Where the message on the display came from. */
typedef enum
{
  RD_HP41_SOURCE_STEP,
  RD_HP41_SOURCE_ERROR,
  RD_HP41_SOURCE_CONVERSATION,
} RdHp41MessageSource;

/* What a prompt is waiting for. */
typedef enum
{
  RD_HP41_PROMPT_NONE,
  RD_HP41_PROMPT_DIGITS,
  RD_HP41_PROMPT_STACK_REGISTER,
  RD_HP41_PROMPT_ALPHA_KEY, /* the ALPHA key, which opens a name */
  RD_HP41_PROMPT_NAME,
  RD_HP41_PROMPT_KEY, /* the key that ASN assigns to */
} RdHp41PromptPart;

typedef struct
{
  RdHp41PromptPart awaits;
  RdHp41Step step; /* its text holds the digits or the name so far */
  guint n_digits;  /* how many are wanted */
  gboolean indirect;
  gboolean dotted;  /* GTO . */
  guint cells_lost; /* what is pushed off the left of the display does not come back */
} RdHp41Prompt;

typedef struct
{
  guint number;           /* 0 when no catalog is running or stopped */
  guint position;         /* of the entry shown: an address in CAT 1, and otherwise an index */
  gboolean headings_only; /* in the CX's CAT 2 */
  RdHp41File *working;    /* the working file as it was before CAT 4 */
} RdHp41Catalog;

/* Is given the key that was waited for, or RD_HP41_KEY_NONE if time is up. */
typedef void RdHp41KeyTaker (RdHp41Machine *self, RdHp41Key key);

/* What a step that ends later, as a catalog or a wait for a key does, needs to end. */
typedef struct
{
  RdHp41State state; /* to go back to */
  gboolean lift;     /* as it was before the step */
  guint next;        /* where the pointer goes after a wait */
  guint wait_ms;
  RdHp41KeyTaker *take_key;
} RdHp41Suspended;

/* The hardware, which is not part of memory and so outlasts a load or a Master Clear. */
typedef struct
{
  RdHp41Model model;
  gboolean has_printer;
  RdHp41PrinterMode printer_mode;
  RdHp41Clock clock; /* or NULL for one that stands still */
  gint64 skipped;    /* what is added to its readings */
} RdHp41Setup;

typedef struct
{
  guint index; /* of the alarm */
  guint beeps_left;
  gboolean covers_prompt; /* of the conversation, which comes back after a key */
  RdHp41Display covered;
} RdHp41Sounding;

/* The CX's clock and stopwatch, in hundredths of a second. */
typedef struct
{
  gint64 offset; /* from the computer's clock */
  gboolean shows_24_hours;
  gboolean shows_date;
  gboolean is_shown; /* running in the display */
  gint64 stopwatch;  /* its reading, or while it runs that less the computer's universal time */
  gboolean stopwatch_runs;
} RdHp41Time;

typedef enum
{
  RD_HP41_LEFT,
  RD_HP41_RIGHT,
} RdHp41Side;

typedef enum
{
  RD_HP41_BUFFERED_CHARACTER,
  RD_HP41_BUFFERED_DOTS,
  RD_HP41_BUFFERED_GAP, /* the code is its width in columns */
} RdHp41BufferedKind;

typedef struct
{
  RdHp41BufferedKind kind;
  guint8 code;
  guint8 wide;
} RdHp41Buffered;

typedef enum
{
  RD_HP41_TYPED_NUMBER,
  RD_HP41_TYPED_ALPHA,
  RD_HP41_TYPED_LINE,
} RdHp41TypedKind;

typedef struct
{
  RdHp41Buffered buffer[RD_HP41_PRINT_BUFFER_SIZE];
  guint n_buffered;
  RdHp41Side last_side; /* where a waiting buffer goes when other printing pushes it out */
  char *typed;          /* what NORM is to print once the typing has ended, or NULL */
  RdHp41TypedKind typed_kind;
  guint plot_question; /* which of PRPLOT's questions R/S answers, from 1, or 0 for none */
} RdHp41Printer;

typedef enum
{
  RD_HP41_EVENT_MESSAGE,
  RD_HP41_EVENT_TONE,
  RD_HP41_EVENT_PRINTED,
  RD_HP41_EVENT_MISSING,
  RD_HP41_EVENT_EDIT_TEXT,
  RD_HP41_EVENT_ALARM,
} RdHp41EventKind;

/* What RdHp41Calculator emits as the signal of the same name. */
typedef struct
{
  RdHp41EventKind kind;
  union
  {
    struct
    {
      RdHp41MessageKind kind;
      RdHp41Display text;
    } message;
    guint tone;
    RdHp41PrintedLine line;
    RdHp41Step missing; /* an XROM */
    guint file;         /* an index in extended memory */
    RdHp41Alarm alarm;
  };
} RdHp41Event;

struct _RdHp41Machine
{
  RdHp41Value stack[RD_HP41_N_STACK_REGISTERS];
  gboolean lift;
  guint64 flags; /* as in register d: flag 0 is bit 55 */
  RdHp41Alpha alpha;
  guint size;
  guint sigma;                                /* the first statistics register */
  RdHp41Value registers[RD_HP41_N_REGISTERS]; /* zero from @size on */

  RdHp41Programs *programs;
  RdHp41Module *ports[RD_HP41_N_PORTS];
  RdHp41Programs *port_steps; /* indexed by address, so ENDs pad it up to the first port's */
  RdHp41Code *code;           /* indexed by address too */
  gboolean code_is_fresh;     /* a step that edits programs clears this, as it cannot free itself */
  guint n_edits;
  guint pointer;   /* the step that is shown in PRGM mode and runs next */
  gboolean at_top; /* on line 00, with @pointer on line 01 */
  guint returns[RD_HP41_MAX_RETURNS];
  guint n_returns;
  guint step_over_depth;      /* the run stops when fewer returns than this are pending */
  gboolean passes_breakpoint; /* the run began on one, which must not stop it again */

  /* Functions, XROMs, or XEQs of the conversation's. A global label holds its own slot. */
  RdHp41Step assignments[RD_HP41_N_SLOTS];

  RdHp41State state;
  gboolean shifted;
  gboolean program_mode;
  RdHp41Typing typing;
  RdHp41Step entry; /* the number, or in PRGM mode the text, that is being typed */
  RdHp41Prompt prompt;
  RdHp41Catalog catalog;
  RdHp41Suspended suspended;
  RdHp41Step keyed; /* what the latest key executed or stored, or RD_HP41_OP_NONE */
  RdHp41Display display;
  RdHp41MessageSource message_source;
  guint goose; /* labels passed since the start, which place the flying goose */

  RdHp41Setup setup;
  RdHp41Xmem xmem;
  RdHp41Time time;
  GArray *alarms;
  RdHp41Sounding sounding;
  RdHp41Printer printer;
  gboolean has_result; /* a table's function has given X a value, which TRACE prints */

  RdHp41Conversation *conversation; /* not owned */
  gboolean conversing;
  gboolean user_is_borrowed; /* the conversation switched USER on */
  gboolean number_typed;     /* since the conversation's last prompt */

  GArray *events; /* of RdHp41Event, until they are emitted */
};

/* Returns a master-cleared machine. */
RdHp41Machine *rd_hp41_machine_new (const RdHp41Setup *setup);
void rd_hp41_machine_free (RdHp41Machine *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (RdHp41Machine, rd_hp41_machine_free)

/* Changes the hardware. Plugging the printer in or out sets or clears flags 21 and 55. */
void rd_hp41_machine_set_setup (RdHp41Machine *self, const RdHp41Setup *setup);

/* Returns the @count flags from @first on as one binary number. */
static inline guint
rd_hp41_machine_get_flags (const RdHp41Machine *self, guint first, guint count)
{
  return self->flags >> (RD_HP41_N_FLAGS - first - count) & ((1U << count) - 1);
}

/* Sets the @count flags from @first on to the binary number @value. */
static inline void
rd_hp41_machine_set_flags (RdHp41Machine *self, guint first, guint count, guint value)
{
  guint shift = RD_HP41_N_FLAGS - first - count;

  self->flags = (self->flags & ~((((guint64) 1 << count) - 1) << shift)) | (guint64) value << shift;
}

static inline gboolean
rd_hp41_machine_get_flag (const RdHp41Machine *self, guint flag)
{
  return rd_hp41_machine_get_flags (self, flag, 1) != 0;
}

static inline void
rd_hp41_machine_set_flag (RdHp41Machine *self, guint flag, gboolean value)
{
  rd_hp41_machine_set_flags (self, flag, 1, value != FALSE);
}

/* Return the modes that the flags select. */
RdHp41Format rd_hp41_machine_get_format (const RdHp41Machine *self);
RdHp41AngleUnit rd_hp41_machine_get_angle_unit (const RdHp41Machine *self);

/* Lifts the stack, which leaves X in both X and Y. */
static inline void
rd_hp41_machine_lift (RdHp41Machine *self)
{
  self->stack[RD_HP41_STACK_T] = self->stack[RD_HP41_STACK_Z];
  self->stack[RD_HP41_STACK_Z] = self->stack[RD_HP41_STACK_Y];
  self->stack[RD_HP41_STACK_Y] = self->stack[RD_HP41_STACK_X];
}

/* Puts @value in X, lifting the stack unless that is disabled. */
static inline void
rd_hp41_machine_push (RdHp41Machine *self, RdHp41Value value)
{
  if (self->lift)
    rd_hp41_machine_lift (self);
  self->stack[RD_HP41_STACK_X] = value;
}

/* Pushes @value as the result of a table's function. */
void rd_hp41_machine_recall (RdHp41Machine *self, RdHp41Value value);

/* Notes that the number in X was keyed in. */
void rd_hp41_machine_note_typed_number (RdHp41Machine *self);

/* Enters @state in the middle of a step, noting how to go on afterwards. */
void rd_hp41_machine_suspend (RdHp41Machine *self, RdHp41State state);

/* Returns the steps among which @address counts: those of memory, or those of the ports. */
static inline RdHp41Programs *
rd_hp41_machine_get_steps_at (const RdHp41Machine *self, guint address)
{
  return address < RD_HP41_FIRST_PORT_ADDRESS ? self->programs : self->port_steps;
}

static inline RdHp41Step *
rd_hp41_machine_get_step (const RdHp41Machine *self, guint address)
{
  return rd_hp41_programs_get (rd_hp41_machine_get_steps_at (self, address), address);
}

/* Tells whether the step at @address is the .END. */
static inline gboolean
rd_hp41_machine_is_permanent_end (const RdHp41Machine *self, guint address)
{
  return address == self->programs->len - 1;
}

/* These do what their likes in rd-hp41-program.h do, wherever @address is. */
guint rd_hp41_machine_find_top (const RdHp41Machine *self, guint address);
guint rd_hp41_machine_find_end (const RdHp41Machine *self, guint address);
guint rd_hp41_machine_find_local (const RdHp41Machine *self, guint address, guint label);
gboolean rd_hp41_machine_is_label (const RdHp41Machine *self, guint address);

/* Tells whether @address is in a module's program that may not be looked at. */
gboolean rd_hp41_machine_is_private (const RdHp41Machine *self, guint address);

/* Gives PRIVATE or ROM for a program in a module, and RD_HP41_DONE for one in memory. */
RdHp41Outcome rd_hp41_machine_check_editable (const RdHp41Machine *self, guint address);

/* Puts the pointer on the step at @address. */
static inline void
rd_hp41_machine_go_to (RdHp41Machine *self, guint address)
{
  self->pointer = address;
  self->at_top = FALSE;
}

/* Adds a pending return to @address. With six there already, the oldest is lost. */
static inline void
rd_hp41_machine_push_return (RdHp41Machine *self, guint address)
{
  if (self->n_returns == RD_HP41_MAX_RETURNS)
    {
      memmove (self->returns, self->returns + 1, --self->n_returns * sizeof (guint));
      self->step_over_depth -= self->step_over_depth > 0;
    }
  self->returns[self->n_returns++] = address;
}

/* Puts the pointer on @line of the current program, or on its END if that comes sooner. */
void rd_hp41_machine_go_to_line (RdHp41Machine *self, guint line);

/* Return the line of the step at @address, and the line that the pointer is on. */
guint rd_hp41_machine_get_line_at (const RdHp41Machine *self, guint address);
guint rd_hp41_machine_get_line (const RdHp41Machine *self);

/* Returns the registers left over by data, assignments, alarms and @programs: negative if too few.
 */
int rd_hp41_machine_count_free (const RdHp41Machine *self, const RdHp41Programs *programs);

/* Gives @slot @function or RD_HP41_OP_NONE in place of what it had, if there is room. */
RdHp41Outcome rd_hp41_machine_assign (RdHp41Machine *self, guint slot, const RdHp41Step *function);

/* Sets SIZE, unless that leaves too little room. */
RdHp41Outcome rd_hp41_machine_set_size (RdHp41Machine *self, guint size);

/* Has R/S run the program at the pointer again, rather than answer the conversation or PRPLOT. */
void rd_hp41_machine_drop_questions (RdHp41Machine *self);

/* Ends any entry, prompt, stopped catalog, message or clock display, and drops the gold key. */
void rd_hp41_machine_end_input (RdHp41Machine *self);

/* Switching off also ends PRGM and ALPHA modes; switching on resets some flags. */
void rd_hp41_machine_switch_off (RdHp41Machine *self);
void rd_hp41_machine_switch_on (RdHp41Machine *self);

/* Queues an event with what the display now shows. */
void rd_hp41_machine_post_message (RdHp41Machine *self, RdHp41MessageKind kind);

/* Queues an event for a tone, if flag 26 allows it. */
void rd_hp41_machine_post_tone (RdHp41Machine *self, guint tone);
