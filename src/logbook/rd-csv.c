#include "rd-csv.h"

/* The byte-order mark is what makes Excel read UTF-8. */
#define HEADING                                                                                    \
  "\xEF\xBB\xBF"                                                                                   \
  "date,outcome,ranked,daily,score,level,moves,milliseconds,tiles,par,name,code\r\n"

/* Where a formula could begin. That is also after a semicolon or tab, at which a spreadsheet of
 * another locale would split the name "a;=1+1". */
#define FORMULA_START "(^|[;\\t\\r\\n])(?=[\\s\"]*[-=+@])"

static void
append_quoted (GString *csv, const char *text)
{
  g_autoptr (GString) doubled = g_string_new (text);

  g_string_replace (doubled, "\"", "\"\"", 0);
  g_string_append_printf (csv, "\"%s\"", doubled->str);
}

static void
append_figures (GString *csv, const RdEntry *entry)
{
  g_autoptr (GDateTime) time = g_date_time_new_from_unix_local (entry->id / G_USEC_PER_SEC);
  g_autofree char *date = g_date_time_format (time, "%F %T");

  g_string_append_printf (csv, "%s,%s,%s,", date,
                          rd_outcome_get_word (rd_entry_is_finished (entry) ? entry->result.outcome
                                                                            : RD_OUTCOME_SET_ASIDE),
                          entry->practice ? "no" : "yes");
  if (entry->day != 0)
    g_string_append_printf (csv, "%04d-%02d-%02d", entry->day / 10000, entry->day / 100 % 100,
                            entry->day % 100);
  g_string_append_printf (csv, ",%d,%d,%d,", entry->result.score, entry->result.level,
                          entry->result.moves);
  if (entry->milliseconds > 0 || entry->tiles > 0)
    g_string_append_printf (csv, "%" G_GINT64_FORMAT ",%d,", entry->milliseconds, entry->tiles);
  else
    g_string_append (csv, ",,");
  if (entry->par.outcome != RD_OUTCOME_PLAYING)
    g_string_append_printf (csv, "%d", entry->par.score);
}

char *
rd_csv_format (const GArray *entries)
{
  g_autoptr (GRegex) formula = g_regex_new (FORMULA_START, 0, 0, NULL);
  GString *csv = g_string_new (HEADING);

  for (guint i = 0; i < entries->len; i++)
    {
      const RdEntry *entry = &g_array_index (entries, RdEntry, i);
      const char *texts[] = { entry->name, entry->details->code };

      append_figures (csv, entry);
      for (gsize j = 0; j < G_N_ELEMENTS (texts); j++)
        {
          g_autofree char *text =
              texts[j] != NULL ? g_regex_replace (formula, texts[j], -1, 0, "\\1'", 0, NULL) : NULL;

          g_string_append_c (csv, ',');
          if (text != NULL)
            append_quoted (csv, text);
        }
      g_string_append (csv, "\r\n");
    }
  return g_string_free (csv, FALSE);
}
