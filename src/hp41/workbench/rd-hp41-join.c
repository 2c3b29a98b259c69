#include "rd-hp41-join.h"

char *
rd_hp41_join (const GPtrArray *items, const char *separator, guint most)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < items->len && i <= most; i++)
    g_string_append_printf (text, "%s%s", i > 0 ? separator : "",
                            i < most ? (const char *) items->pdata[i] : "…");
  return g_string_free (text, FALSE);
}
