/* A program step, and the bytes that store it. */

#pragma once

#include "rd-hp41-instruction.h"

#define RD_HP41_MAX_TEXT 15        /* characters in a text step, the append mark included */
#define RD_HP41_MAX_NAME 7         /* characters in a name typed at a prompt */
#define RD_HP41_MAX_NUMBER_KEYS 16 /* as in -1.234567891E-99 */
#define RD_HP41_MAX_STEP_SIZE 18

/* Of all steps together, so that they can be saved. */
#define RD_HP41_MAX_COMMENT_BYTES (256 << 10)

/* Operand bytes other than the numbers 0 to 99. */
enum
{
  RD_HP41_POSTFIX_MAX_NUMBER = 99,
  RD_HP41_POSTFIX_A = 0x66, /* up to J */
  RD_HP41_POSTFIX_T = 0x70,
  RD_HP41_POSTFIX_Z,
  RD_HP41_POSTFIX_Y,
  RD_HP41_POSTFIX_X,
  RD_HP41_POSTFIX_L,
  RD_HP41_POSTFIX_M,
  RD_HP41_POSTFIX_N,
  RD_HP41_POSTFIX_O,
  RD_HP41_POSTFIX_SMALL_A = 0x7b, /* up to e */
  RD_HP41_POSTFIX_SMALL_D = 0x7e,
  RD_HP41_POSTFIX_INDIRECT = 0x80, /* added to any of the others */
};

/* Fields that a step does not use are zero, so (RdHp41Step){ .op = RD_HP41_OP_SIN } is whole. */
struct _RdHp41Step
{
  RdHp41Op op;
  guint16 operand; /* the operand byte; an XROM's function, 0 to 63; TRUE in a private END */
  guint8 module;   /* an XROM's module, 0 to 31 */
  guint8 wide;     /* TRUE for a STO, RCL, LBL or GTO stored long although it has a short form */
  guint8 length;   /* of @text */

  /* A text or a name, or a number's keystrokes out of "0123456789.E-". A zero byte follows it. */
  guint8 text[RD_HP41_MAX_NUMBER_KEYS + 1];

  /* These belong to a step in memory, and are not encoded. */
  guint8 slot;       /* the key that a global label is assigned to */
  guint8 breakpoint; /* TRUE if a running program stops before this step */

  /* The lines of comment above the step, each with its line end, and then the comment beside it. It
   * is a quark, or 0, so that a step stays a plain value. */
  GQuark comment;
};

/* Returns a step with a text, a name or keystrokes, which must be within their limit above. */
RdHp41Step rd_hp41_step_new_text (RdHp41Op op, const guint8 *text, gsize length);

/* Reads the step at the start of @bytes, where the caller has skipped any zero bytes, and returns
 * its size, or 0 if it is cut short or ill-formed. Jump distances, links between labels and a
 * label's key are dropped.
 */
gsize rd_hp41_step_decode (const guint8 *bytes, gsize length, RdHp41Step *step);

/* Writes a programmable @step with zero distances and returns its size. END is C0 00 0D. */
gsize rd_hp41_step_encode (const RdHp41Step *step, guint8 bytes[RD_HP41_MAX_STEP_SIZE]);

/* Decodes all of @bytes into an array of RdHp41Step, skipping zero bytes between steps. Returns
 * NULL if one of them cannot be decoded.
 */
GArray *rd_hp41_steps_decode (const guint8 *bytes, gsize length);

/* Encodes @n_steps steps, with a zero byte between two numbers to keep them apart. */
GBytes *rd_hp41_steps_encode (const RdHp41Step *steps, gsize n_steps);

/* Returns the letter for an operand byte from 0x66 to 0x7f, in UTF-8, and otherwise NULL. They are
 * A to J, T Z Y X L M N O P Q ⊢, and a to e.
 */
const char *rd_hp41_postfix_get_letter (guint8 postfix);

/* Returns the operand byte of the local label @letter, A to J or a to e, and otherwise 0. */
guint8 rd_hp41_postfix_from_label_letter (guint8 letter);

/* Returns the function whose name is the text of @name, or RD_HP41_OP_NONE. */
RdHp41Op rd_hp41_step_find_function (const RdHp41Step *name);
