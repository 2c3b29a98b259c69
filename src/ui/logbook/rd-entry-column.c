#include "rd-entry-column.h"

#include "rd-game-look.h"
#include "rd-speed.h"

#include <glib/gi18n.h>

#define DEFINE_KEY(name, value)                                                                    \
  static gint64 get_##name (const RdEntry *entry) { return (value); }

DEFINE_KEY (id, entry->id)
DEFINE_KEY (outcome, entry->result.outcome)
DEFINE_KEY (standing, 2 * entry->practice + (entry->day == 0))
DEFINE_KEY (score, entry->result.score)
DEFINE_KEY (level, entry->result.level)
DEFINE_KEY (moves, entry->result.moves)
DEFINE_KEY (variant, entry->variant)
DEFINE_KEY (par, entry->par.score)
DEFINE_KEY (tiles, entry->tiles)
DEFINE_KEY (rate, (gint64) (1000 * rd_speed_get_rate (entry->tiles, entry->milliseconds)))
/* An abandoned solve is not a quick one. */
DEFINE_KEY (time, entry->milliseconds + (rd_entry_has_figure (entry) ? 0 : G_MAXINT64 / 2))
DEFINE_KEY (clicks, entry->result.moves + (rd_entry_has_figure (entry) ? 0 : G_MAXINT64 / 2))

char *
rd_format_entry_day (gint64 id)
{
  g_autoptr (GDateTime) time = g_date_time_new_from_unix_local (id / G_USEC_PER_SEC);

  /* Translators: a date, for g_date_time_format(). xgettext:no-c-format */
  return g_date_time_format (time, _ ("%-d %b %Y"));
}

static char *
format_date (const RdEntry *entry)
{
  g_autoptr (GDateTime) time = g_date_time_new_from_unix_local (entry->id / G_USEC_PER_SEC);
  g_autofree char *day = rd_format_entry_day (entry->id);

  return g_strdup_printf ("%s, %02d:%02d", day, g_date_time_get_hour (time),
                          g_date_time_get_minute (time));
}

static char *
format_outcome (const RdEntry *entry)
{
  return g_strdup (rd_game_look_name_outcome (entry));
}

static char *
format_standing (const RdEntry *entry)
{
  if (entry->day != 0)
    return g_strdup (entry->practice ? _ ("Daily, practice") : _ ("Daily"));
  return g_strdup (entry->practice ? _ ("Practice") : _ ("Ranked"));
}

static char *
format_variant (const RdEntry *entry)
{
  return rd_game_look_get (entry->kind)->name_variant (entry->variant);
}

static char *
format_name (const RdEntry *entry)
{
  return g_strdup (entry->name);
}

static char *
format_time (const RdEntry *entry)
{
  return rd_speed_format_time (entry->milliseconds);
}

static char *
format_clicks (const RdEntry *entry)
{
  return g_strdup_printf ("%d", entry->result.moves);
}

static char *
format_par (const RdEntry *entry)
{
  return entry->par.outcome != RD_OUTCOME_PLAYING ? g_strdup_printf ("%d", entry->par.score) : NULL;
}

static char *
format_rate (const RdEntry *entry)
{
  const double rate = rd_speed_get_rate (entry->tiles, entry->milliseconds);

  return rate > 0 ? g_strdup_printf ("%.2f", rate) : NULL;
}

const RdEntryColumn rd_column_date = { N_ ("Date"), 19, FALSE, format_date, get_id };
const RdEntryColumn rd_column_outcome = { N_ ("Result"), 11, FALSE, format_outcome, get_outcome };
const RdEntryColumn rd_column_standing = { N_ ("Standing"), 14, FALSE, format_standing,
                                           get_standing };
const RdEntryColumn rd_column_score = { N_ ("Score"), 6, TRUE, NULL, get_score };
const RdEntryColumn rd_column_demons = { N_ ("Demons"), 3, TRUE, NULL, get_score };
const RdEntryColumn rd_column_level = { N_ ("Level"), 3, TRUE, NULL, get_level };
const RdEntryColumn rd_column_moves = { N_ ("Moves"), 6, TRUE, NULL, get_moves };
const RdEntryColumn rd_column_mode = { N_ ("Mode"), 15, FALSE, format_variant, get_variant };
const RdEntryColumn rd_column_name = { N_ ("Name"), 12, FALSE, format_name, NULL };
const RdEntryColumn rd_column_size = { N_ ("Size"), 6, TRUE, format_variant, get_variant };
const RdEntryColumn rd_column_time = { N_ ("Time"), 10, TRUE, format_time, get_time };
const RdEntryColumn rd_column_clicks = { N_ ("Clicks"), 6, TRUE, format_clicks, get_clicks };
const RdEntryColumn rd_column_par = { N_ ("Par"), 4, TRUE, format_par, get_par };
const RdEntryColumn rd_column_tiles = { N_ ("Tiles"), 6, TRUE, NULL, get_tiles };
const RdEntryColumn rd_column_rate = { N_ ("Tiles/s"), 6, TRUE, format_rate, get_rate };

char *
rd_entry_column_format (const RdEntryColumn *self, const RdEntry *entry)
{
  if (self->format != NULL)
    return self->format (entry);
  return g_strdup_printf ("%" G_GINT64_FORMAT, self->get_key (entry));
}

/* The nameless come last. */
static int
compare_names (const char *a, const char *b)
{
  return a != NULL && b != NULL ? g_utf8_collate (a, b) : (a == NULL) - (b == NULL);
}

int
rd_entry_column_compare (const RdEntryColumn *self, const RdEntry *a, const RdEntry *b)
{
  gint64 order = self->get_key != NULL ? self->get_key (a) - self->get_key (b)
                                       : compare_names (a->name, b->name);

  if (order == 0)
    order = a->id - b->id;
  return (order > 0) - (order < 0);
}
