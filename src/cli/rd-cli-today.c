#include "rd-cli.h"
#include "rd-day.h"
#include "rd-game-kind.h"

#include <glib/gi18n.h>

RdCliStatus
rd_cli_today (int argc, char **argv)
{
  g_autofree char *date = NULL;
  const GOptionEntry options[] = {
    { "date", 0, 0, G_OPTION_ARG_STRING, &date, N_ ("Another day than today"), N_ ("YYYY-MM-DD") },
    G_OPTION_ENTRY_NULL,
  };

  if (!rd_cli_parse (options, NULL, 0, 0, &argc, &argv))
    return RD_CLI_BAD_USAGE;

  const int day = date != NULL ? rd_day_parse (date) : rd_day_at (g_get_real_time ());

  if (day == 0)
    return rd_cli_fail (
        RD_CLI_BAD_USAGE,
        _ ("%s: --date takes a date from 1970 to 9998, such as 2027-01-31, not “%s”"),
        g_get_prgname (), date);
  for (int i = 0; i < RD_N_KINDS; i++)
    {
      g_autofree char *start = rd_game_kinds[i]->get_daily_start (day);

      rd_cli_print ("%s:%s:\n", rd_game_kinds[i]->name, start);
    }
  return RD_CLI_DONE;
}
