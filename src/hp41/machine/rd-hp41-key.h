/* The 39 keys, and what each of them bears. */

#pragma once

#include <glib.h>

#include "rd-hp41-op.h"

/* In reading order. */
typedef enum
{
  RD_HP41_KEY_ON,
  RD_HP41_KEY_USER,
  RD_HP41_KEY_PRGM,
  RD_HP41_KEY_ALPHA,
  RD_HP41_KEY_SIGMA,
  RD_HP41_KEY_RECIPROCAL,
  RD_HP41_KEY_SQRT,
  RD_HP41_KEY_LOG,
  RD_HP41_KEY_LN,
  RD_HP41_KEY_SWAP,
  RD_HP41_KEY_RDN,
  RD_HP41_KEY_SIN,
  RD_HP41_KEY_COS,
  RD_HP41_KEY_TAN,
  RD_HP41_KEY_SHIFT,
  RD_HP41_KEY_XEQ,
  RD_HP41_KEY_STO,
  RD_HP41_KEY_RCL,
  RD_HP41_KEY_SST,
  RD_HP41_KEY_ENTER,
  RD_HP41_KEY_CHS,
  RD_HP41_KEY_EEX,
  RD_HP41_KEY_BACK,
  RD_HP41_KEY_MINUS,
  RD_HP41_KEY_7,
  RD_HP41_KEY_8,
  RD_HP41_KEY_9,
  RD_HP41_KEY_PLUS,
  RD_HP41_KEY_4,
  RD_HP41_KEY_5,
  RD_HP41_KEY_6,
  RD_HP41_KEY_TIMES,
  RD_HP41_KEY_1,
  RD_HP41_KEY_2,
  RD_HP41_KEY_3,
  RD_HP41_KEY_DIVIDE,
  RD_HP41_KEY_0,
  RD_HP41_KEY_POINT,
  RD_HP41_KEY_RUN_STOP,
  RD_HP41_KEY_NONE,
} RdHp41Key;

#define RD_HP41_N_KEYS RD_HP41_KEY_NONE

/* A slot is a key with or without the gold one, counted from 1 so that 0 can be none. */
#define RD_HP41_SLOT(key, shifted) (1 + 2 * (key) + (shifted))
#define RD_HP41_N_SLOTS RD_HP41_SLOT (RD_HP41_N_KEYS, FALSE)

/* The pairs are for the key alone and for the key after the gold one. */
typedef struct
{
  const char *token;    /* its name in a key script */
  int code;             /* row and column, as ASN shows them; 0 if it cannot be assigned */
  RdHp41Op function[2]; /* or RD_HP41_OP_NONE */
  guint8 character[2];  /* what it types in ALPHA mode, or 0 */
} RdHp41KeyInfo;

/* Returns what @key bears. */
const RdHp41KeyInfo *rd_hp41_key_get_info (RdHp41Key key);

/* Returns the key that a key script calls @token, or RD_HP41_KEY_NONE. */
RdHp41Key rd_hp41_key_from_token (const char *token);

/* Returns the key that types @character in ALPHA mode, or RD_HP41_KEY_NONE, and tells in @shifted
 * whether it needs the gold key.
 */
RdHp41Key rd_hp41_key_from_character (gunichar character, gboolean *shifted);

/* Returns the digit, "." or "E" that @key adds to a number, "-" for CHS, and otherwise 0. */
char rd_hp41_key_get_number_key (RdHp41Key key);

/* Returns the code of the key in @slot, negative if shifted, or 0 if it cannot be assigned. */
int rd_hp41_slot_get_code (guint slot);
