#include "rd-step-names.h"

#include <glib/gi18n.h>
#include <string.h>

/* ␝ is the printer's ≠. The letters after it are what a wrong code page makes of the signs. */
static const char *const symbols[][2] = {
  { "↑", "^" },  { "Σ", "S" },  { "∑", "S" },  { "σ", "S" },    { "ς", "S" },    { "≠", "#" },
  { "≤", "<=" }, { "≥", ">=" }, { "×", "*" },  { "∗", "*" },    { "÷", "/" },    { "−", "-" },
  { "–", "-" },  { "—", "-" },  { "‑", "-" },  { "⇔", "<>" },   { "↔", "<>" },   { "⇄", "<>" },
  { "≷", "<>" }, { "→", "->" }, { "↓", "V" },  { "ᴇ", "E" },    { "√", "SQRT" }, { "π", "PI" },
  { "²", "^2" }, { "ˣ", "^X" }, { "␝", "#" },  { "Ч", "*" },    { "ч", "/" },    { "д", "S" },
  { "ä", "S" },  { "ö", "/" },  { "ó", "<=" }, { "û", "SQRT" }, { "ã", "PI" },   { "ý", "^2" },
};

/* Other spellings, in plain form, separated by blanks. */
static const char *const aliases[RD_HP41_N_FUNCTIONS] = {
  [RD_HP41_OP_MULTIPLY] = "X",
  [RD_HP41_OP_EXP10] = "10**X",
  [RD_HP41_OP_CHS] = "+/-",
  [RD_HP41_OP_CLEAR_SIGMA] = "CLSIGMA",
  [RD_HP41_OP_D_R] = "D->R ->RAD",
  [RD_HP41_OP_DEC] = "->DEC",
  [RD_HP41_OP_END] = ".END. .END",
  [RD_HP41_OP_ENTER] = "ENTER",
  [RD_HP41_OP_EXP] = "EXP E**X",
  [RD_HP41_OP_EXPM1] = "E**X-1",
  [RD_HP41_OP_FACT] = "N!",
  [RD_HP41_OP_FRC] = "FP FRAC",
  [RD_HP41_OP_GTO] = "GOTO",
  [RD_HP41_OP_HMS] = "->HMS",
  [RD_HP41_OP_HR] = "->HR",
  [RD_HP41_OP_INT] = "IP",
  [RD_HP41_OP_OCT] = "->OCT",
  [RD_HP41_OP_P_R] = "P->R ->REC",
  [RD_HP41_OP_ROLL_UP] = "RUP",
  [RD_HP41_OP_R_D] = "R->D ->DEG",
  [RD_HP41_OP_R_P] = "R->P ->POL",
  [RD_HP41_OP_RDN] = "RV RDOWN",
  [RD_HP41_OP_SIGMA_ADD] = "SIGMA+",
  [RD_HP41_OP_SIGMA_SUBTRACT] = "SIGMA-",
  [RD_HP41_OP_SIGMA_REG] = "SIGREG SIGMAREG",
  [RD_HP41_OP_SQRT] = "SQRTX",
  [RD_HP41_OP_ST_ADD] = "STO+",
  [RD_HP41_OP_ST_SUBTRACT] = "STO-",
  [RD_HP41_OP_ST_MULTIPLY] = "STO* STOX STX",
  [RD_HP41_OP_ST_DIVIDE] = "STO/",
  [RD_HP41_OP_STOP] = "R/S",
  [RD_HP41_OP_X_EQ_0] = "X=0 X==0?",
  [RD_HP41_OP_X_NE_0] = "X#0 X!=0? X!=0 XNE0? XNE0 X<>0? X/=0?",
  [RD_HP41_OP_X_LT_0] = "X<0",
  [RD_HP41_OP_X_LE_0] = "X<=0",
  [RD_HP41_OP_X_GT_0] = "X>0",
  [RD_HP41_OP_X_EQ_Y] = "X=Y X==Y?",
  [RD_HP41_OP_X_NE_Y] = "X#Y X!=Y? X!=Y XNEY? XNEY X<>Y? X/=Y?",
  [RD_HP41_OP_X_LT_Y] = "X<Y",
  [RD_HP41_OP_X_LE_Y] = "X<=Y",
  [RD_HP41_OP_X_GT_Y] = "X>Y",
  [RD_HP41_OP_SWAP] = "X<->Y X><Y",
  [RD_HP41_OP_SQUARE] = "X**2",
  [RD_HP41_OP_POWER] = "Y**X",
};

#define NO_MODULE (-1)

typedef struct
{
  const char *owner;
  int module;
  int first_function;
  const char *names; /* In the order of their XROM numbers. A dot holds an empty place. */
} Family;

static const Family families[] = {
  /* Translators: this and the next five complete “X belongs to …”. */
  { N_ ("the Extended Functions module and the HP-41CX"), 25, 1,
    "ALENG ANUM APPCHR APPREC ARCLREC AROT ATOX CLFL CLKEYS CRFLAS CRFLD DELCHR DELREC EMDIR "
    "FLSIZE GETAS GETKEY GETP GETR GETREC GETRX GETSUB GETX INSCHR INSREC PASN PCLPS POSA POSFL "
    "PSIZE PURFL RCLFLAG RCLPT RCLPTA REGMOVE REGSWAP SAVEAS SAVEP SAVER SAVERX SAVEX SEEKPT "
    "SEEKPTA SIZE? STOFLAG X<>F XTOA" },
  { N_ ("the extended functions of the HP-41CX"), 25, 49,
    "ASROOM CLRGX ED EMDIRX EMROOM GETKEYX RESZFL SREG? X=NN? X#NN? X<NN? X<=NN? X>NN? X>=NN?" },
  { N_ ("the Time module and the HP-41CX"), 26, 1,
    "ADATE ALMCAT ALMNOW ATIME ATIME24 CLK12 CLK24 CLKT CLKTD CLOCK CORRECT DATE DATE+ DDAYS DMY "
    "DOW MDY RCLAF RCLSW RUNSW SETAF SETDATE SETIME SETSW STOPSW SW T+X TIME XYZALM . CLALMA "
    "CLALMX CLRALMS RCLALM SWPT" },
  { N_ ("the printer"), 29, 1,
    "ACA ACCHR ACCOL ACSPEC ACX BLDSPEC LIST PRA PRAXIS PRBUF PRFLAGS PRKEYS PRP PRPLOT PRPLOTP "
    "PRREG PRREGX PRS PRSTK PRX REGPLOT SKPCHR SKPCOL STKPLOT FMT" },
  { N_ ("the card reader"), 30, 1, "MRG RDTA RDTAX RSUB VER WALL WDTA WDTAX WPRV WSTS" },
  { N_ ("the HEPAX module"), 7, 1,
    "HAPPCHR HAPPREC HARCLRC HASROOM HCLFL HCRFLAS HCRFLD HDELCHR HDELREC HEPDIR HEPDIRX HEPROOM "
    "HFLSIZE HGETA HGETK HGETR HGETREC HGETRX HGETX HINSCHR HINSREC HPOSFL HPURFL HRCLPT HRCLPTA "
    "HREADFL HRENAME HSAVEA HSAVEK HSAVEP HSAVER HSAVERX HSAVEX HSEC HSEKPT HSEKPTA HUNSEC "
    "HWRTFL" },
  { NULL, NO_MODULE, 0,
    "RCL+ RCL- RCL* RCLX RCL/ X>=Y? X>=Y X>=0? X>=0 AIP ALL CLLCD CLMENU CLV COMB COMPLEX COSH "
    "EXITALL GAMMA INPUT KEY KEYG KEYX LSTO MENU MVAR PERM PIXEL RAN RAN# SINH TANH VARMENU" },
};

gboolean
rd_plain_name_append (RdPlainName *self, RdSpan span)
{
  while (span.start < span.end)
    {
      const char ascii[] = { g_ascii_toupper (*span.start), '\0' };
      const char *plain = g_ascii_isprint (ascii[0]) ? ascii : NULL;

      span.start += plain != NULL;
      for (gsize i = 0; plain == NULL && i < G_N_ELEMENTS (symbols); i++)
        if (rd_span_take (&span, symbols[i][0]))
          plain = symbols[i][1];
      if (plain == NULL || self->length + strlen (plain) >= sizeof self->text)
        return FALSE;
      self->length = (gsize) (g_stpcpy (self->text + self->length, plain) - self->text);
    }
  return TRUE;
}

typedef struct
{
  RdHp41Op op;
  const Family *family;
  int function;
} Meaning;

static void
add_names (GHashTable *table, const char *names, Meaning meaning)
{
  g_auto (GStrv) words = g_strsplit (names, " ", -1);

  for (char **word = words; *word != NULL; word++, meaning.function++)
    if (!g_str_equal (*word, "."))
      g_hash_table_insert (table, g_strdup (*word), g_memdup2 (&meaning, sizeof meaning));
}

static gpointer
build_table (gpointer data)
{
  GHashTable *table = g_hash_table_new (g_str_hash, g_str_equal);

  for (RdHp41Op op = 0; op < RD_HP41_N_FUNCTIONS; op++)
    {
      const char *name = rd_hp41_instruction_get (op)->name;
      RdPlainName plain = { 0 };

      rd_plain_name_append (&plain, (RdSpan){ name, name + strlen (name) });
      add_names (table, plain.text, (Meaning){ op });
      if (aliases[op] != NULL)
        add_names (table, aliases[op], (Meaning){ op });
    }
  for (gsize i = 0; i < G_N_ELEMENTS (families); i++)
    add_names (table, families[i].names,
               (Meaning){ RD_HP41_OP_NONE, &families[i], families[i].first_function });
  return table;
}

static const Meaning *
look_up (const char *name)
{
  static GOnce once = G_ONCE_INIT;

  return g_hash_table_lookup (g_once (&once, build_table, NULL), name);
}

RdHp41Op
rd_step_name_find (const char *name)
{
  const Meaning *meaning = look_up (name);

  return meaning != NULL ? meaning->op : RD_HP41_OP_NONE;
}

gboolean
rd_step_name_is_foreign (const char *name)
{
  const Meaning *meaning = look_up (name);

  return meaning != NULL && meaning->family != NULL;
}

char *
rd_step_name_explain (const char *name, const char *written)
{
  const Meaning *meaning = look_up (name);

  if (meaning->family->module == NO_MODULE)
    return g_strdup_printf (_ ("“%s” belongs to the HP-42S; the HP-41 has no such step"), written);
  /* Translators: the second %s is an owner such as “the printer”. */
  return g_strdup_printf (_ ("“%s” belongs to %s, not to the HP-41CV; "
                             "written as XROM %02d,%02d it would load, but not run"),
                          written, _ (meaning->family->owner), meaning->family->module,
                          meaning->function);
}
