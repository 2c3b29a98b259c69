#include "rd-hp41-number-text.h"

#include "rd-hp41-display.h"

/* Nothing longer is taken for a number, which spares a pasted listing the patterns below. */
#define LONGEST 200

#define DISPLAYED_EXPONENT_CELLS 3

/* Smaller numbers are spelt with an exponent. */
#define LEAST_PLAIN_EXPONENT (-5)

/* A column has many numbers, so each pattern is compiled only once. */
static const GRegex *
compile (const char *pattern)
{
  static GMutex lock;
  static GHashTable *compiled;
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);

  if (compiled == NULL)
    compiled = g_hash_table_new (g_str_hash, g_str_equal);
  if (!g_hash_table_contains (compiled, pattern))
    g_hash_table_insert (compiled, g_strdup (pattern),
                         g_regex_new (pattern, G_REGEX_DOLLAR_ENDONLY, 0, NULL));
  return g_hash_table_lookup (compiled, pattern);
}

static gboolean
matches (const char *pattern, const GString *text)
{
  return g_regex_match (compile (pattern), text->str, 0, NULL);
}

static void
substitute (GString *text, const char *pattern, const char *replacement)
{
  g_autofree char *result =
      g_regex_replace (compile (pattern), text->str, -1, 0, replacement, 0, NULL);

  g_string_assign (text, result);
}

/* The display has no E: an exponent is known by its place, in the last three of twelve cells, as in
 * "6.0000    23". */
static void
mark_displayed_exponent (GString *text)
{
  RdHp41Display display = { 0 };

  if (!matches ("^-?[0-9.,]+ *[ -][0-9]{2}$", text))
    return;
  rd_hp41_display_append (&display, text->str);
  if (display.n_cells + (text->str[0] != '-') == RD_HP41_DISPLAY_WIDTH)
    {
      g_string_insert_c (text, (gssize) (text->len - DISPLAYED_EXPONENT_CELLS), 'E');
      g_string_replace (text, " ", "", 0);
    }
}

/* Removes @mark where it parts groups of digits, as in "1,234.5" or India's "12,34,567". A lone
 * point or comma could be the decimal mark, and is removed only if it is @usual for grouping. Tells
 * whether any was removed. */
static gboolean
drop_groups (GString *text, const char *mark, gboolean usual)
{
  g_autofree char *grouped =
      g_strdup_printf ("^[-+]?([1-9][0-9]{0,2}([%s][0-9]{3})*|[1-9][0-9]?(,[0-9]{2})+)[%s][0-9]{3}"
                       "((?![%s])[.,][0-9]*)?$",
                       mark, mark, mark);

  return matches (grouped, text) && (usual || matches ("[.,].*[.,]", text)) &&
         g_string_replace (text, mark, "", 0) > 0;
}

char *
rd_hp41_number_text_normalise (const char *text, gboolean decimal_comma)
{
  g_autofree char *copy = g_strstrip (g_ascii_strup (text, -1));
  g_autoptr (GString) number = g_string_new (copy);

  if (number->len > LONGEST || !g_utf8_validate (copy, -1, NULL))
    return NULL;
  substitute (number, "[\\p{Zs}'’]", " ");
  substitute (number, "[−–]", "-");
  /* An account's "($5.00)" is negative. */
  substitute (number, "^ *\\((.*[0-9].*)\\) *$", "-\\1");
  /* "$5", "-$5", "R$ 5", "5 €", and the display's cursor in "123_". */
  substitute (number, "^ *([-+]?) ?(?:[A-Z]{0,2}\\p{Sc} ?)?|(?: ?\\p{Sc}|_)? *$", "\\1");
  mark_displayed_exponent (number);

  if (!drop_groups (number, " ", TRUE) && !drop_groups (number, ",", !decimal_comma))
    drop_groups (number, ".", decimal_comma);
  g_string_replace (number, ",", ".", 0);

  if (!matches ("^[-+]?([0-9]+\\.?[0-9]*|\\.[0-9]+)( ?E[-+]?[0-9]+)?$", number))
    return NULL;
  g_string_replace (number, " ", "", 0);
  return g_strdup (number->str + (number->str[0] == '+'));
}

char *
rd_hp41_number_text_spell (RdHp41Number number, gboolean decimal_comma)
{
  int exponent = rd_hp41_number_get_exponent (number);
  gboolean plain = exponent >= LEAST_PLAIN_EXPONENT && exponent < RD_HP41_DIGITS;
  GString *text = g_string_new (NULL);

  g_string_printf (text, "%" G_GINT64_FORMAT, ABS (rd_hp41_number_get_mantissa (number)));
  for (int zeros = plain ? -exponent : 0; zeros > 0; zeros--)
    g_string_prepend_c (text, '0');
  g_string_insert_c (text, plain ? MAX (exponent, 0) + 1 : 1, decimal_comma ? ',' : '.');
  substitute (text, "[.,]?0*$", "");
  if (!plain)
    g_string_append_printf (text, "E%+03d", exponent);
  if (rd_hp41_number_is_negative (number))
    g_string_prepend_c (text, '-');
  return g_string_free (text, FALSE);
}
