/* The built-in function tables, and those of their handlers that are in another file than the
 * table. */

#pragma once

#include "rd-hp41-xrom.h"

extern const RdHp41XromTable rd_hp41_extended_table;
extern const RdHp41XromTable rd_hp41_printer_table;
extern const RdHp41XromTable rd_hp41_time_table;

/* The variants of the functions that open a file. */
enum
{
  RD_HP41_WORKING_FILE,
  RD_HP41_NAMED_FILE, /* the one in ALPHA, or if that is empty the working file */
};

/* rd-hp41-extended-alpha.c */
RdHp41Handler rd_hp41_do_aleng;
RdHp41Handler rd_hp41_do_anum;
RdHp41Handler rd_hp41_do_arot;
RdHp41Handler rd_hp41_do_atox;
RdHp41Handler rd_hp41_do_posa;
RdHp41Handler rd_hp41_do_xtoa;

/* rd-hp41-extended-keys.c */
RdHp41Handler rd_hp41_do_clkeys;
RdHp41Handler rd_hp41_do_getkey;
RdHp41Handler rd_hp41_do_getkeyx;
RdHp41Handler rd_hp41_do_pasn;

/* rd-hp41-extended-programs.c */
RdHp41Handler rd_hp41_do_getp; /* variant: TRUE to keep the last program, as GETSUB does */
RdHp41Handler rd_hp41_do_pclps;
RdHp41Handler rd_hp41_do_savep;

/* rd-hp41-extended-files.c */
RdHp41Handler rd_hp41_do_clfl;
RdHp41Handler rd_hp41_do_create_file; /* variant: an RdHp41FileType */
RdHp41Handler rd_hp41_do_emdir;
RdHp41Handler rd_hp41_do_emdirx;
RdHp41Handler rd_hp41_do_emroom;
RdHp41Handler rd_hp41_do_flsize;
RdHp41Handler rd_hp41_do_getx;
RdHp41Handler rd_hp41_do_mass_storage;
RdHp41Handler rd_hp41_do_purfl;
RdHp41Handler rd_hp41_do_rclpt; /* variant: which file */
RdHp41Handler rd_hp41_do_reszfl;
RdHp41Handler rd_hp41_do_savex;
RdHp41Handler rd_hp41_do_seekpt;         /* variant: which file */
RdHp41Handler rd_hp41_do_transfer_all;   /* variant: TRUE to save, FALSE to get */
RdHp41Handler rd_hp41_do_transfer_block; /* likewise */

/* rd-hp41-extended-text.c */
RdHp41Handler rd_hp41_do_asroom;
RdHp41Handler rd_hp41_do_delchr;
RdHp41Handler rd_hp41_do_delrec;
RdHp41Handler rd_hp41_do_ed;
RdHp41Handler rd_hp41_do_posfl;
RdHp41Handler rd_hp41_do_read_record;      /* variant: TRUE to append to ALPHA */
RdHp41Handler rd_hp41_do_write_characters; /* variant: TRUE to append, FALSE to insert */
RdHp41Handler rd_hp41_do_write_record;     /* likewise */

/* rd-hp41-printer-plots.c */
RdHp41Handler rd_hp41_do_acspec;
RdHp41Handler rd_hp41_do_bldspec;
RdHp41Handler rd_hp41_do_praxis;
RdHp41Handler rd_hp41_do_prplot; /* variant: TRUE to ask for the limits first */
RdHp41Handler rd_hp41_do_regplot;
RdHp41Handler rd_hp41_do_stkplot;

/* Goes on with PRPLOT when R/S answers its question. */
RdHp41Outcome rd_hp41_plot_take_answer (RdHp41Machine *self);

/* Goes on with it when the program that is being plotted returns. */
RdHp41Outcome rd_hp41_plot_take_value (RdHp41Machine *self);
