#include "rd-puzzle-speed-panel.h"

#include "rd-access.h"
#include "rd-puzzle-figures.h"
#include "rd-puzzle-words.h"

#include <glib/gi18n.h>

/* Splitting a solve means playing it again, and a longer one would hold up the window. */
#define MAX_SPLIT_CLICKS 20000

struct _RdPuzzleSpeedPanel
{
  RdPuzzlePanel parent_instance;

  RdGameWindow *window;
  RdAttempt *attempt;
  RdPuzzleTable *splits;
  GtkLabel *rate;
  RdPuzzleTable *averages;
  RdPuzzleTable *recent;
  GSimpleAction *watch;
};

G_DEFINE_FINAL_TYPE (RdPuzzleSpeedPanel, rd_puzzle_speed_panel, RD_TYPE_PUZZLE_PANEL)

static int
get_size (RdPuzzleSpeedPanel *self)
{
  return rd_game_get_result (rd_attempt_get_game (self->attempt)).level;
}

/* The solve that was finished last, which need not be the one that was begun last, or NULL. */
static const RdEntry *
find_last_solve (RdPuzzleSpeedPanel *self)
{
  RdLogbook *logbook = rd_attempt_get_logbook (self->attempt);
  const GArray *entries = rd_logbook_get_entries (logbook, &rd_puzzle_kind);
  const RdEntry *own = rd_logbook_get_entry (logbook, rd_attempt_get_id (self->attempt));
  const int size = get_size (self);

  if (own != NULL && own->result.outcome == RD_OUTCOME_WON)
    return own;
  for (guint i = entries->len; i > 0; i--)
    {
      const RdEntry *entry = &g_array_index (entries, RdEntry, i - 1);

      if (entry->variant == size && entry->result.outcome == RD_OUTCOME_WON)
        return entry;
    }
  return NULL;
}

/* The game of @entry, or NULL. */
static RdGame *
replay (const RdEntry *entry)
{
  g_autoptr (RdCode) code = rd_code_parse (entry->details->code, -1, NULL);

  return code != NULL ? rd_code_replay (code, NULL) : NULL;
}

static void
add_split (RdPuzzleTable *table, const char *name, gint64 milliseconds, gint64 clicks)
{
  g_autofree char *time = rd_speed_format_time (milliseconds);
  g_autofree char *count = g_strdup_printf ("%" G_GINT64_FORMAT, clicks);

  rd_puzzle_table_add (table, name, time, clicks >= 0 ? count : "–");
}

static gint64
get_clock (const GArray *times, guint clicks)
{
  return clicks > 0 ? g_array_index (times, guint32, clicks - 1) : 0;
}

/* The last two rows are solved together. */
static void
add_rows (RdPuzzleSpeedPanel *self, const RdEntry *solve)
{
  g_autoptr (RdGame) game =
      solve != NULL && solve->result.moves <= MAX_SPLIT_CLICKS ? replay (solve) : NULL;
  g_autoptr (GArray) times = game != NULL ? rd_entry_details_get_times (solve->details) : NULL;
  const int size = get_size (self);
  guint before = 0;

  for (int row = 1; row < size && size > RD_PUZZLE_MIN_SIZE; row++)
    {
      const gboolean last = row == size - 1;
      g_autofree char *name =
          last ? g_strdup_printf ("%d–%d", row, size) : g_strdup_printf ("%d", row);
      const guint after =
          game != NULL ? rd_puzzle_game_count_clicks_within (RD_PUZZLE_GAME (game), row + last) : 0;

      add_split (self->splits, name,
                 times != NULL && after <= times->len
                     ? get_clock (times, after) - get_clock (times, before)
                     : RD_SPEED_NONE,
                 game != NULL ? (gint64) after - before : -1);
      before = after;
    }
}

static void
show_solve (RdPuzzleSpeedPanel *self, const RdEntry *solve)
{
  static const RdEntry none = { .result.score = -1, .milliseconds = RD_SPEED_NONE };
  const RdEntry *entry = solve != NULL ? solve : &none;
  g_autofree char *par = g_strdup_printf ("%d", entry->par.score);
  g_autofree char *rate =
      rd_puzzle_describe_rate (entry->tiles, rd_speed_get_rate (entry->tiles, entry->milliseconds));

  add_rows (self, solve);
  add_split (self->splits, C_ ("splits", "All"), entry->milliseconds, entry->result.score);
  rd_puzzle_table_add (self->splits, _ ("Par"), "",
                       entry->par.outcome == RD_OUTCOME_WON ? par : "–");
  rd_puzzle_table_show (self->splits);
  rd_access_set_text (self->rate, solve != NULL ? rate : "");
  g_simple_action_set_enabled (self->watch, solve != NULL);
}

/* The times run down each of the three columns in turn. */
static void
show_recent (RdPuzzleTable *table, const RdSpeed *speed)
{
  const int height = RD_SPEED_N_RECENT / 3;

  for (int row = 0; row < height; row++)
    {
      g_autofree char *first = rd_speed_format_time (speed->recent[row]);
      g_autofree char *second = rd_speed_format_time (speed->recent[row + height]);
      g_autofree char *third = rd_speed_format_time (speed->recent[row + 2 * height]);

      rd_puzzle_table_add (table, first, second, third);
    }
  rd_puzzle_table_show (table);
}

static const char *
choose_heading (RdAttempt *attempt)
{
  const RdPuzzleNewRecords broken = rd_puzzle_get_new_records (attempt);

  if (rd_game_get_result (rd_attempt_get_game (attempt)).outcome != RD_OUTCOME_WON)
    return _ ("Last solve");
  if (!rd_attempt_is_ranked (attempt))
    return _ ("Solved as practice");
  if (broken.best_time)
    return _ ("New record: time");
  return broken.fewest_clicks ? _ ("New record: clicks") : _ ("Solved");
}

static void
update (RdPuzzleSpeedPanel *self)
{
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return;

  const RdSpeed speed = rd_puzzle_reckon_speed (self->attempt);

  rd_puzzle_panel_set_heading (RD_PUZZLE_PANEL (self), choose_heading (self->attempt));
  show_solve (self, find_last_solve (self));
  rd_puzzle_show_averages (self->averages, &speed, TRUE);
  show_recent (self->recent, &speed);
}

static void
watch_last_solve (RdPuzzleSpeedPanel *self)
{
  const RdEntry *solve = find_last_solve (self);

  if (solve != NULL)
    rd_window_activate_app_action (RD_WINDOW (self->window), "watch",
                                   g_variant_new_int64 (solve->id));
}

static void
rd_puzzle_speed_panel_class_init (RdPuzzleSpeedPanelClass *klass)
{
}

static void
rd_puzzle_speed_panel_init (RdPuzzleSpeedPanel *self)
{
  GtkContainer *column = GTK_CONTAINER (self);

  self->splits = rd_puzzle_table_new (C_ ("splits", "Row"), _ ("Time"), _ ("Clicks"));
  self->averages = rd_puzzle_averages_new ();
  self->recent = rd_puzzle_table_new (_ ("Last twelve"), "", "");
  gtk_container_add (column, GTK_WIDGET (self->splits));
  self->rate = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END,
                             "visible", TRUE, "parent", self, NULL);
  gtk_container_add (column, GTK_WIDGET (self->averages));
  gtk_container_add (column, GTK_WIDGET (self->recent));
  gtk_container_add (column, rd_puzzle_watch_buttons_new ("win.watch-last"));
  rd_access_set_name (self, _ ("Speed solving"));
}

GtkWidget *
rd_puzzle_speed_panel_new (RdGameWindow *window)
{
  RdPuzzleSpeedPanel *self = g_object_new (RD_TYPE_PUZZLE_SPEED_PANEL, NULL);
  g_autoptr (GSimpleAction) watch = g_simple_action_new ("watch-last", NULL);
  RdAttempt *attempt = rd_game_window_get_attempt (window);
  RdLogbook *logbook = rd_attempt_get_logbook (attempt);

  self->window = window;
  self->attempt = attempt;
  self->watch = watch;
  g_action_map_add_action (G_ACTION_MAP (window), G_ACTION (watch));
  g_signal_connect_object (watch, "activate", G_CALLBACK (watch_last_solve), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (logbook, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (attempt, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect (self, "show", G_CALLBACK (update), NULL);
  rd_logbook_prepare (logbook);
  return GTK_WIDGET (self);
}
