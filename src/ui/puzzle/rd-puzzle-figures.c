#include "rd-puzzle-figures.h"

#include "rd-speed.h"

#include <glib/gi18n.h>

#define SPACING 8
/* In letters: a heading that is any longer takes two lines, and a time such as 1:07.042 fits. */
#define HEADING_WIDTH 9
#define TIME_WIDTH 8

static void
add_class (GtkWidget *widget, const char *name)
{
  gtk_style_context_add_class (gtk_widget_get_style_context (widget), name);
}

static GtkGrid *
create_table (void)
{
  return g_object_new (GTK_TYPE_GRID, "column-spacing", SPACING, "visible", TRUE, NULL);
}

static void
clear (GtkGrid *table)
{
  gtk_container_foreach (GTK_CONTAINER (table), (GtkCallback) (GCallback) gtk_widget_destroy, NULL);
}

/* The first column names its row, and the others hold figures. */
static GtkWidget *
add_cell (GtkGrid *table, int column, int row, const char *text)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", column > 0 ? 1.0 : 0.0, "width-chars",
                    column > 0 ? TIME_WIDTH : -1, "hexpand", TRUE, "visible", TRUE, NULL);

  gtk_grid_attach (table, label, column, row, 1, 1);
  return label;
}

static void
add_time (GtkGrid *table, int column, int row, gint64 milliseconds)
{
  g_autofree char *text = rd_speed_format_time (milliseconds);

  add_cell (table, column, row, text);
}

static void
add_headings (GtkGrid *table, const char *const texts[3])
{
  for (int column = 0; column < 3; column++)
    {
      GtkWidget *label = add_cell (table, column, 0, texts[column]);

      g_object_set (label, "wrap", TRUE, "max-width-chars", HEADING_WIDTH, "justify",
                    GTK_JUSTIFY_RIGHT, "yalign", 1.0, NULL);
      add_class (label, "column-heading");
    }
}

/* The records */

RdPuzzleNewRecords
rd_puzzle_get_new_records (RdAttempt *attempt)
{
  return rd_puzzle_records_get_held (RD_PUZZLE_RECORDS (rd_attempt_get_scores (attempt)),
                                     rd_game_get_result (rd_attempt_get_game (attempt)).level,
                                     rd_attempt_get_id (attempt));
}

static const char *
get_cell_text (GtkGrid *table, int column, int row)
{
  return gtk_label_get_text (GTK_LABEL (gtk_grid_get_child_at (table, column, row)));
}

static void
add_link (GtkGrid *table, int column, int row, const char *text, gint64 attempt)
{
  GVariant *record = g_variant_new ("(sx)", rd_puzzle_kind.name, attempt);
  g_autofree char *name =
      g_strjoin (", ", get_cell_text (table, 0, row), get_cell_text (table, column, 0), text, NULL);
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "label", text, "halign", GTK_ALIGN_END, "action-target",
                    record, "action-name", "app.logbook-entry", NULL);

  add_class (button, "record");
  atk_object_set_name (gtk_widget_get_accessible (button), name);
  atk_object_set_description (gtk_widget_get_accessible (button),
                              _ ("Shows that game in the Logbook"));
  gtk_grid_attach (table, button, column, row, 1, 1);
}

GtkWidget *
rd_puzzle_records_table_new (RdPuzzleRecords *records)
{
  GtkGrid *table = create_table ();

  add_headings (table, (const char *[]){ _ ("Size"), _ ("Fewest clicks"), _ ("Best time") });
  for (int size = RD_PUZZLE_MIN_SIZE, row = 1; size <= RD_PUZZLE_MAX_SIZE; size++, row++)
    {
      const RdPuzzleRecord *record = rd_puzzle_records_get (records, size);
      g_autofree char *name = g_strdup_printf ("%d×%d", size, size);

      add_cell (table, 0, row, name);
      if (record == NULL)
        {
          add_cell (table, 1, row, "–");
          add_cell (table, 2, row, "–");
          continue;
        }

      g_autofree char *clicks = g_strdup_printf ("%u", record->clicks);
      g_autofree char *time = rd_speed_format_time (record->milliseconds);

      add_link (table, 1, row, clicks, record->clicks_attempt);
      add_link (table, 2, row, time, record->time_attempt);
    }
  return GTK_WIDGET (table);
}

/* The averages */

static void
update_averages (GtkGrid *table)
{
  RdAttempt *attempt = g_object_get_data (G_OBJECT (table), "attempt");
  const gboolean all = g_object_get_data (G_OBJECT (table), "all") != NULL;
  RdLogbook *logbook = rd_attempt_get_logbook (attempt);
  RdGame *game = rd_attempt_get_game (attempt);
  const RdSpeed speed = rd_speed_reckon (rd_logbook_get_entries (logbook, &rd_puzzle_kind),
                                         rd_game_get_result (game).level);

  clear (table);
  for (int i = 0; i < RD_SPEED_N_AVERAGES && (all || speed.averages[i].best != RD_SPEED_NONE); i++)
    {
      /* Translators: below “Average”. %d is 5, 12 or 100 solves. There is room for 7 letters. */
      g_autofree char *name = g_strdup_printf (_ ("of %d"), speed.averages[i].of);

      if (i == 0)
        add_headings (table, (const char *[]){ C_ ("averages", "Average"), C_ ("averages", "Now"),
                                               C_ ("averages", "Best") });
      add_cell (table, 0, i + 1, name);
      add_time (table, 1, i + 1, speed.averages[i].current);
      add_time (table, 2, i + 1, speed.averages[i].best);
    }
}

GtkWidget *
rd_puzzle_averages_new (RdAttempt *attempt, gboolean all)
{
  GtkGrid *table = create_table ();
  RdLogbook *logbook = rd_attempt_get_logbook (attempt);

  gtk_widget_set_name (GTK_WIDGET (table), "averages");
  g_object_set_data (G_OBJECT (table), "attempt", attempt);
  g_object_set_data (G_OBJECT (table), "all", GINT_TO_POINTER (all));
  g_signal_connect_object (logbook, "changed", G_CALLBACK (update_averages), table,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (rd_attempt_get_game (attempt), "started", G_CALLBACK (update_averages),
                           table, G_CONNECT_SWAPPED);
  rd_logbook_prepare (logbook);
  update_averages (table);
  return GTK_WIDGET (table);
}

/* The panel */

GtkWidget *
rd_puzzle_watch_buttons_new (void)
{
  GtkWidget *row = g_object_new (GTK_TYPE_BOX, "name", "watch-buttons", NULL);

  g_object_new (GTK_TYPE_BUTTON, "label", _ ("Watch"), "action-name", "win.watch", "focus-on-click",
                FALSE, "parent", row, NULL);
  g_object_new (GTK_TYPE_BUTTON, "label", _ ("Show Par"), "action-name", "win.show-par",
                "focus-on-click", FALSE, "parent", row, NULL);
  gtk_widget_show_all (row);
  return row;
}

G_DECLARE_FINAL_TYPE (RdPuzzleSpeedPanel, rd_puzzle_speed_panel, RD, PUZZLE_SPEED_PANEL, GtkBox)

struct _RdPuzzleSpeedPanel
{
  GtkBox parent_instance;

  RdAttempt *attempt;
  GtkLabel *heading;
  GtkGrid *result;
  GtkWidget *buttons;
  /* Of the board whose result is on show. */
  int size;
};

G_DEFINE_FINAL_TYPE (RdPuzzleSpeedPanel, rd_puzzle_speed_panel, GTK_TYPE_BOX)

static void
show_result (RdPuzzleSpeedPanel *self, RdPuzzleGame *game)
{
  const gboolean solved = rd_puzzle_game_is_solved (game);
  const gint64 milliseconds = rd_puzzle_game_get_milliseconds (game);
  const int tiles = rd_puzzle_game_count_tiles_moved (game);
  const RdPar par = rd_attempt_get_par (self->attempt);
  const struct
  {
    const char *name;
    char *figure;
  } rows[] = {
    { _ ("Time"), rd_speed_format_time (milliseconds) },
    { _ ("Clicks"), g_strdup_printf ("%u", rd_puzzle_game_get_clicks (game)) },
    { _ ("Par"),
      par.outcome == RD_OUTCOME_WON ? g_strdup_printf ("%d", par.score) : g_strdup ("–") },
    { _ ("Tiles moved"), g_strdup_printf ("%d", tiles) },
    { _ ("Tiles a second"), g_strdup_printf ("%.2f", rd_speed_get_rate (tiles, milliseconds)) },
  };

  clear (self->result);
  for (int row = 0; row < (int) G_N_ELEMENTS (rows); row++)
    {
      add_cell (self->result, 0, row, rows[row].name);
      add_cell (self->result, 1, row, solved ? rows[row].figure : "–");
      g_free (rows[row].figure);
    }
  self->size = rd_puzzle_game_get_size (game);
}

/* A result stays on show through the next game of its size. */
static void
update_panel (RdPuzzleSpeedPanel *self)
{
  RdPuzzleGame *game = RD_PUZZLE_GAME (rd_attempt_get_game (self->attempt));
  const RdPuzzleNewRecords broken = rd_puzzle_get_new_records (self->attempt);
  const gboolean solved = rd_puzzle_game_is_solved (game);
  const char *heading = _ ("Last solve");

  if (solved && !rd_attempt_is_ranked (self->attempt))
    heading = _ ("Solved as practice");
  else if (solved && broken.best_time)
    heading = _ ("New record: time");
  else if (solved)
    heading = broken.fewest_clicks ? _ ("New record: clicks") : _ ("Solved");
  gtk_label_set_text (self->heading, heading);
  gtk_widget_set_sensitive (self->buttons, solved);
  if (solved || self->size != rd_puzzle_game_get_size (game))
    show_result (self, game);
}

static void
rd_puzzle_speed_panel_class_init (RdPuzzleSpeedPanelClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "speed-panel");
}

static void
rd_puzzle_speed_panel_init (RdPuzzleSpeedPanel *self)
{
  self->heading = g_object_new (GTK_TYPE_LABEL, "visible", TRUE, "parent", self, NULL);
  self->result = create_table ();
  self->buttons = rd_puzzle_watch_buttons_new ();
  gtk_container_add (GTK_CONTAINER (self), GTK_WIDGET (self->result));
  gtk_box_pack_end (GTK_BOX (self), self->buttons, FALSE, FALSE, 0);
  gtk_widget_set_halign (self->buttons, GTK_ALIGN_CENTER);
  atk_object_set_name (gtk_widget_get_accessible (GTK_WIDGET (self)), _ ("Speed solving"));
}

GtkWidget *
rd_puzzle_speed_panel_new (RdAttempt *attempt)
{
  RdPuzzleSpeedPanel *self =
      g_object_new (rd_puzzle_speed_panel_get_type (), "orientation", GTK_ORIENTATION_VERTICAL,
                    "valign", GTK_ALIGN_CENTER, "hexpand", FALSE, NULL);
  RdGame *game = rd_attempt_get_game (attempt);

  self->attempt = attempt;
  gtk_container_add (GTK_CONTAINER (self), rd_puzzle_averages_new (attempt, TRUE));
  g_signal_connect_object (game, "changed", G_CALLBACK (update_panel), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (attempt, "changed", G_CALLBACK (update_panel), self, G_CONNECT_SWAPPED);
  g_signal_connect (self, "show", G_CALLBACK (update_panel), NULL);
  return GTK_WIDGET (self);
}
