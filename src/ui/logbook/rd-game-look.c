#include "rd-game-look.h"

#include "rd-speed.h"

#include <glib/gi18n.h>

static char *
name_level (int level)
{
  return g_strdup_printf (_ ("Level %d"), level);
}

static char *
name_mode (int degrees)
{
  if (degrees == RD_ENTRY_PLAIN)
    return g_strdup (_ ("Deterministic"));
  return g_strdup_printf (_ ("Probabilistic: %d°"), degrees);
}

static char *
name_size (int size)
{
  return g_strdup_printf ("%d×%d", size, size);
}

static char *
summarise_zot (const RdEntry *entry)
{
  const int demons = entry->result.score;

  return g_strdup_printf (ngettext ("%d demon slain", "%d demons slain", demons), demons);
}

static char *
summarise_daleks (const RdEntry *entry)
{
  const int points = entry->result.score;

  return g_strdup_printf (ngettext ("%d point, on level %d", "%d points, on level %d", points),
                          points, entry->result.level);
}

static char *
summarise_puzzle (const RdEntry *entry)
{
  const int clicks = entry->result.moves;
  g_autofree char *time = rd_speed_format_time (entry->milliseconds);
  g_autofree char *span = g_strconcat (time, entry->milliseconds < 60000 ? "\u00A0s" : "", NULL);

  /* Translators: %s is a time such as 1:07.042. */
  return g_strdup_printf (ngettext ("%d click in %s", "%d clicks in %s", clicks), clicks, span);
}

static const RdGameLook looks[RD_N_KINDS] = {
  {
      .title = N_ ("Orb of Zot"),
      .daily_game = N_ ("A level 3 maze. Can you find the Orb?"),
      .empty_page =
          N_ ("Every maze that you enter will be kept here, won or lost, with a chart of the "
              "demons that you have slain."),
      .chart = N_ ("Demons slain, game by game"),
      .all_variants = N_ ("All levels"),
      .won = N_ ("Won"),
      .lost = N_ ("Lost"),
      .colour = 0xA064DC,
      .emblem = rd_emblem_draw_zot,
      .columns = { &rd_column_date, &rd_column_outcome, &rd_column_demons, &rd_column_level,
                   &rd_column_moves, &rd_column_standing },
      .name_variant = name_level,
      .summarise = summarise_zot,
  },
  {
      .title = N_ ("Daleks"),
      .daily_game = N_ ("The date is the game number. Run!"),
      .empty_page =
          N_ ("Every game of Daleks will be kept here, to watch again or send to a friend, "
              "with a chart of your scores."),
      .chart = N_ ("Score, game by game"),
      .all_variants = N_ ("All modes"),
      .lost = N_ ("Caught"),
      .colour = 0x249E9E,
      .emblem = rd_emblem_draw_daleks,
      .columns = { &rd_column_date, &rd_column_outcome, &rd_column_score, &rd_column_level,
                   &rd_column_moves, &rd_column_mode, &rd_column_name, &rd_column_standing },
      .name_variant = name_mode,
      .summarise = summarise_daleks,
  },
  {
      .title = N_ ("Puzzle"),
      .daily_game = N_ ("This 4×4 board, against the clock."),
      .empty_page =
          N_ ("Every solve will be kept here, click by click, with a chart of your times and "
              "your averages of 5, 12 and 100."),
      .chart = N_ ("Time, solve by solve"),
      .all_variants = N_ ("All sizes"),
      .won = N_ ("Solved"),
      .lost = N_ ("Lost"),
      .colour = 0xE8731A,
      .emblem = rd_emblem_draw_puzzle,
      .columns = { &rd_column_date, &rd_column_outcome, &rd_column_size, &rd_column_time,
                   &rd_column_clicks, &rd_column_par, &rd_column_tiles, &rd_column_rate,
                   &rd_column_standing },
      .name_variant = name_size,
      .summarise = summarise_puzzle,
  },
};

const RdGameLook *
rd_game_look_get (const RdGameKind *kind)
{
  return &looks[rd_game_kind_get_index (kind)];
}

const char *
rd_game_look_name_outcome (const RdEntry *entry)
{
  const RdGameLook *look = rd_game_look_get (entry->kind);

  if (entry->result.outcome == RD_OUTCOME_PLAYING)
    return _ ("In progress");
  if (entry->result.outcome == RD_OUTCOME_SET_ASIDE)
    return _ ("Unfinished");
  return _ (entry->result.outcome == RD_OUTCOME_WON && look->won != NULL ? look->won : look->lost);
}

char *
rd_game_look_format_figure (const RdGameKind *kind, gint64 figure)
{
  return kind->is_race ? rd_speed_format_time (figure) : g_strdup_printf ("%d", (int) figure);
}
