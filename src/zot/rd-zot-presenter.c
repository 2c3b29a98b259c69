#include "rd-zot-presenter.h"

#include <glib/gi18n.h>

static const RdColumn demons = {
  N_ ("Demons"), 3, RD_MOST_FIRST, rd_entry_get_score, &rd_unit_count,
};

static char *
name_level (int level)
{
  return g_strdup_printf (_ ("Level %d"), level);
}

static char *
summarise (const RdEntry *entry)
{
  const int slain = entry->result.score;

  return g_strdup_printf (ngettext ("%d demon slain", "%d demons slain", slain), slain);
}

const RdPresenter rd_zot_presenter = {
  .daily_game = N_ ("A level 3 maze. Can you find the Orb?"),
  .empty_page = N_ ("Every maze that you enter will be kept here, won or lost, with a chart of the "
                    "demons that you have slain."),
  .won = N_ ("Won"),
  .lost = N_ ("Lost"),
  .colour = 0xA064DC,
  .variants = { N_ ("Level"), N_ ("All levels"), name_level },
  .columns = { &demons, &rd_column_par, &rd_column_level, &rd_column_moves },
  .best = &demons,
  .plots = { { N_ ("Demons slain, game by game"), &demons, &rd_column_par } },
  .summarise = summarise,
};
