#include "rd-step-names.h"

#include "rd-hp41-xrom.h"

#include <glib/gi18n.h>
#include <string.h>

/* ␝ is the printer's ≠, and ␘ is the ↑ of DOS. The letters after them are what Windows makes of the
 * signs in other code pages. */
static const char *const symbols[][2] = {
  { "↑", "^" },  { "Σ", "S" },  { "∑", "S" }, { "σ", "S" },  { "ς", "S" },    { "≠", "#" },
  { "≤", "<=" }, { "≥", ">=" }, { "×", "*" }, { "∗", "*" },  { "÷", "/" },    { "−", "-" },
  { "–", "-" },  { "—", "-" },  { "‑", "-" }, { "⇔", "<>" }, { "↔", "<>" },   { "⇄", "<>" },
  { "≷", "<>" }, { "→", "->" }, { "↓", "V" }, { "ᴇ", "E" },  { "√", "SQRT" }, { "π", "PI" },
  { "²", "^2" }, { "ˣ", "^X" }, { "␝", "#" }, { "␘", "^" },  { "Î£", "S" },   { "Ч", "*" },
  { "ч", "/" },  { "д", "S" },  { "ä", "S" }, { "ö", "/" },  { "ó", "<=" },   { "û", "SQRT" },
  { "ã", "PI" }, { "ý", "^2" }, { "•", "*" }, { "·", "*" },  { "∙", "*" },    { "⋅", "*" },
  { "✕", "*" },  { "~", "S" },
};

/* Other spellings, in plain form, separated by blanks. */
static const char *const aliases[RD_HP41_N_FUNCTIONS] = {
  [RD_HP41_OP_MULTIPLY] = "X",
  [RD_HP41_OP_EXP10] = "10**X",
  [RD_HP41_OP_CHS] = "+/-",
  [RD_HP41_OP_CLEAR_SIGMA] = "CLSIGMA CLSIG CLSUM",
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
  [RD_HP41_OP_SIGMA_ADD] = "SIGMA+ SIG+ SUM+",
  [RD_HP41_OP_SIGMA_SUBTRACT] = "SIGMA- SIG- SUM-",
  [RD_HP41_OP_SIGMA_REG] = "SIGREG SIGMAREG SUMREG",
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

/* The same for module functions, after their own plain name. */
static const char *const xrom_aliases[][2] = {
  { "X#NN?", "X!=NN? X<>NN? XNENN?" },
  { "SREG?", "SIGREG? SIGMAREG? SUMREG?" },
  { "PRS", "PRSIGMA PRSIG PRSUM" },
};

/* Shorter names, such as N, AND and MAX, are too common in prose to show where a program is. */
#define SHORTEST_SURE_NAME 4

/* The functions of what is not built here, with a blank before and after each. */
static const struct
{
  const char *owner;
  const char *names;
} families[] = {
  /* Translators: this and the next nine complete “X belongs to …”. */
  { N_ ("the Advantage module"),
    " BININ BINVIEW OCTIN OCTVIEW HEXIN HEXVIEW NOT AND OR XOR ROTXY BIT? C<>C CMAXAB CNRM CSUM "
    "DIM? FNRM I+ I- J+ J- M*M MAT* MAT+ MAT- MAT/ MATDIM MAX MAXAB MDET MIN MINV MMOVE MNAME? MR "
    "MRC+ MRC- MRIJ MRIJA MRR+ MRR- MS MSC+ MSIJ MSIJA MSR+ MSWAP MSYS PIV R<>R R>R? RMAXAB RNRM "
    "RSUM SUM SUMAB TRNPS YC+C MEDIT CMEDIT MATRX SOLVE INTEG Z^N MAGZ E^Z LNZ Z^1/N SINZ COSZ "
    "TANZ A^Z LOGZ Z^1/W Z^W C+ C- CINV C* C/ PLY RTS DIFEQ CFIT FIT Y?X CROSS DOT V+ V- V* AIP "
    "TVM " },
  { N_ ("the HP-IL module"),
    " CREATE DIR NEWM PURGE READA READK READP READR READRX READS READSUB RENAME SEC SEEKR UNSEC "
    "VERIFY WRTA WRTK WRTP WRTPV WRTR WRTRX WRTS ZERO AUTOIO FINDID INA IND INSTAT LISTEN LOCAL "
    "MANIO OUTA PWRDN PWRUP REMOTE SELECT STOPIO TRIGGER FMT " },
  { N_ ("the Extended I/O module for HP-IL"),
    " COPYFL DIRX FLLENG FLTYPE MCOPY MCOPYPV MVERIFY ALENGIO ANUMDEL ATOXL ATOXR ATOXX XTOAL "
    "XTOAR X<>FIO YTOAX AID CLRDEV CLRLOOP DEVL DEVT FINDAID ID INAC INACL INAE INAN INXB INP LOCK "
    "NLOOP NOTREM OUTAC OUTACL OUTAE OUTAN OUTXB OUTP POLL POLLD POLLE POLLUNC RCLSEL SRQ? STAT "
    "XFER XFERC XFERCL XFERE XFERN ADROFF ADRON DDL DDT LAD SEND TAD UNL UNT " },
  { N_ ("the Plotter module"),
    " CLIPUU CSIZE CSIZEO DGTIZE DRAW FRAME GCLEAR IDRAW IMOVE IPLOT LABEL LDIR LIMIT LOCATD "
    "LOCATE LORG LTYPE LTYPEO LXAXIS LYAXIS MOVE PEN PENDN PENUP PINIT PLOT PLREGX RATIO RPLOT "
    "SCALE SETGU SETUU TICLEN UNCLIP WHERE XAXIS XAXISO YAXIS YAXISO PCLBUF PDIR PRCL BC BCA BCAA "
    "BCCKSM BCO BCP BCREGX BCSIZE BCX BCXS " },
  { N_ ("the Wand"), " WNDDTA WNDDTX WNDLNK WNDSUB WNDSCN WNDTST " },
  { N_ ("the card reader"),
    " MRG RDTA RDTAX RSUB VER WALL WDTA WDTAX WPRV WSTS 7CLREG 7DSP0 7DSP1 7DSP2 7DSP3 7DSP4 7DSP5 "
    "7DSP6 7DSP7 7DSP8 7DSP9 7DSPI 7DSZ 7DSZI 7ENG 7FIX 7GSBI 7GTOI 7ISZ 7ISZI 7P<>S 7PRREG 7PRSTK "
    "7PRTX 7RCLS 7SCI " },
  { N_ ("the HEPAX module"),
    " HAPPCHR HAPPREC HARCLRC HASROOM HCLFL HCRFLAS HCRFLD HDELCHR HDELREC HEPDIR HEPDIRX HEPROOM "
    "HFLSIZE HGETA HGETK HGETR HGETREC HGETRX HGETX HINSCHR HINSREC HPOSFL HPURFL HRCLPT HRCLPTA "
    "HREADFL HRENAME HSAVEA HSAVEK HSAVEP HSAVER HSAVERX HSAVEX HSEC HSEKPT HSEKPTA HUNSEC HWRTFL "
    "CLRAM COPYROM DECODYX DISASM HEPAXA HEXEDIT HPROMPT RAMTOG READROM WRTROM " },
  { N_ ("the CCD module"),
    " ABSP ACAXY ACLX ARCLE ARCLH ARCLI CLA- F/E INPT MDIM PEEKB PEEKR PMTA PMTH PMTK POKEB POKER "
    "PRAXY PRL RNDM SEED SORT VIEWH WSIZE XTOAH " },
  { N_ ("the Math module"), " SINH COSH TANH ASINH ACOSH ATANH SIMEQ INTG " },
  { N_ ("the HP-42S"),
    " RCL+ RCL- RCL* RCLX RCL/ X>=Y? X>=Y X>=0? X>=0 AIP ALL AND CLLCD CLMENU CLV COMB COMPLEX "
    "COSH EXITALL GAMMA INPUT KEY KEYG KEYX LSTO MENU MVAR NOT OR PERM PIXEL RAN RAN# SEED SINH "
    "TANH VARMENU XOR " },
};

gboolean
rd_plain_name_append (RdPlainName *self, RdSpan span)
{
  while (span.start < span.end)
    {
      const char ascii[] = { g_ascii_toupper (*span.start), '\0' };
      const char *plain = g_ascii_isprint (ascii[0]) && ascii[0] != '~' ? ascii : NULL;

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

RdPlainName
rd_plain_name_of (const char *name)
{
  RdPlainName plain = { 0 };

  if (name != NULL)
    rd_plain_name_append (&plain, (RdSpan){ name, name + strlen (name) });
  return plain;
}

gboolean
rd_step_is_known_by_name (const RdHp41Step *step)
{
  return rd_hp41_xrom_get_name (step) != NULL &&
         rd_hp41_xrom_get_function (step)->kind != RD_HP41_XROM_PROMPTS;
}

static void
add_names (GHashTable *table, const char *names, RdHp41Step step)
{
  g_auto (GStrv) words = g_strsplit (names, " ", -1);

  for (char **word = words; *word != NULL; word++)
    if (**word != '\0')
      g_hash_table_insert (table, g_strdup (*word), g_memdup2 (&step, sizeof step));
}

/* A foreign name has a step of RD_HP41_OP_NONE. */
static gpointer
build_table (gpointer data)
{
  GHashTable *table = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  const RdHp41XromTable *xrom = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (families); i++)
    add_names (table, families[i].names, (RdHp41Step){ RD_HP41_OP_NONE });
  for (RdHp41Op op = 0; op < RD_HP41_N_FUNCTIONS; op++)
    {
      add_names (table, rd_plain_name_of (rd_hp41_instruction_get (op)->name).text,
                 (RdHp41Step){ op });
      if (aliases[op] != NULL)
        add_names (table, aliases[op], (RdHp41Step){ op });
    }
  for (guint i = 0; (xrom = rd_hp41_xrom_get_nth (i)) != NULL; i++)
    for (RdHp41Step step = { RD_HP41_OP_XROM, 0, xrom->number }; step.operand < xrom->n_functions;
         step.operand++)
      if (rd_step_is_known_by_name (&step))
        add_names (table, rd_plain_name_of (rd_hp41_xrom_get_name (&step)).text, step);
      else if (xrom->functions[step.operand].kind == RD_HP41_XROM_PROMPTS)
        add_names (table, xrom->functions[step.operand].name,
                   (RdHp41Step){ xrom->functions[step.operand].detail.variant });
  for (gsize i = 0; i < G_N_ELEMENTS (xrom_aliases); i++)
    add_names (table, xrom_aliases[i][1],
               *(RdHp41Step *) g_hash_table_lookup (table, xrom_aliases[i][0]));
  return table;
}

static const RdHp41Step *
look_up (const char *name)
{
  static GOnce once = G_ONCE_INIT;

  return g_hash_table_lookup (g_once (&once, build_table, NULL), name);
}

RdHp41Step
rd_step_name_find (const char *name)
{
  const RdHp41Step *step = look_up (name);

  return step != NULL ? *step : (RdHp41Step){ RD_HP41_OP_NONE };
}

void
rd_step_names_mark_calls (RdTokens *tokens, GHashTable *calls)
{
  for (guint i = 0; i < tokens->tokens->len; i++)
    {
      RdToken *token = &g_array_index (tokens->tokens, RdToken, i);
      RdPlainName name = { 0 };

      if (rd_plain_name_append (&name, token->inner))
        token->call = g_hash_table_lookup (calls, name.text);
    }
}

gboolean
rd_step_name_is_foreign (const char *name)
{
  const RdHp41Step *step = look_up (name);

  return step != NULL && step->op == RD_HP41_OP_NONE && strlen (name) >= SHORTEST_SURE_NAME;
}

char *
rd_step_name_list_owners (const char *name)
{
  g_autofree char *word = g_strconcat (" ", name, " ", NULL);
  GString *owners = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (families); i++)
    if (strstr (families[i].names, word) != NULL)
      /* Translators: this joins two owners of a function, such as “the Wand”. */
      g_string_append_printf (owners, "%s%s", owners->len > 0 ? _ (" or ") : "",
                              _ (families[i].owner));
  return g_string_free (owners, owners->len == 0);
}
