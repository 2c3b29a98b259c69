/* A plug-in module, as read from the user's .mod or .rom file. It never changes once read. */

#pragma once

#include "rd-hp41-pages.h"
#include "rd-hp41-program.h"
#include "rd-hp41-xrom.h"

#define RD_HP41_MAX_MODULE_NAME 255

typedef struct
{
  char *name;  /* of the file */
  char *title; /* as the file gives it, or else @name */
  GBytes *file;
  char *id; /* a hash of @name and @file */

  /* The keystroke programs that the tables lead to, each closed by its END. */
  GArray *steps;

  /* The variant of an RD_HP41_XROM_PROGRAM is its label's index in @steps. No row has a handler. */
  RdHp41XromTable tables[RD_HP41_MAX_PAGES];
  guint n_tables;
} RdHp41Module;

/* Reads @file, whose UTF-8 @name has no folder. A refusal reads "NAME: cause". */
RdHp41Module *rd_hp41_module_read (const char *name, GBytes *file, GError **error);

RdHp41Module *rd_hp41_module_ref (RdHp41Module *self);
void rd_hp41_module_unref (RdHp41Module *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (RdHp41Module, rd_hp41_module_unref)
