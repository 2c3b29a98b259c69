#include "rd-puzzle-figures.h"

#include "rd-access.h"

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

/* The first column names its row, and the others hold figures. */
static GtkWidget *
add_cell (GtkGrid *table, int column, int row, const char *text)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", column > 0 ? 1.0 : 0.0, "width-chars",
                    column > 0 ? TIME_WIDTH : -1, "hexpand", TRUE, "visible", TRUE, NULL);

  rd_access_read_on_request (label);
  gtk_grid_attach (table, label, column, row, 1, 1);
  return label;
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
add_link (GtkGrid *table, int column, int row, const char *text, gint64 attempt, GString *speech)
{
  GVariant *record = g_variant_new ("(sx)", rd_puzzle_kind.name, attempt);
  g_autofree char *name =
      g_strjoin (", ", get_cell_text (table, 0, row), get_cell_text (table, column, 0), text, NULL);
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "label", text, "halign", GTK_ALIGN_END, "action-target",
                    record, "action-name", "app.logbook-entry", NULL);

  g_string_append_printf (speech, "%s. ", name);
  add_class (button, "record");
  rd_access_set_name (button, name);
  atk_object_set_description (gtk_widget_get_accessible (button),
                              _ ("Shows that game in the Logbook"));
  gtk_grid_attach (table, button, column, row, 1, 1);
}

GtkWidget *
rd_puzzle_records_table_new (RdPuzzleRecords *records, GString *speech)
{
  GtkGrid *table = g_object_new (GTK_TYPE_GRID, "column-spacing", SPACING, "visible", TRUE, NULL);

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

      add_link (table, 1, row, clicks, record->clicks_attempt, speech);
      add_link (table, 2, row, time, record->time_attempt, speech);
    }
  return GTK_WIDGET (table);
}

/* The averages */

RdSpeed
rd_puzzle_reckon_speed (RdAttempt *attempt)
{
  return rd_speed_reckon (
      rd_logbook_get_entries (rd_attempt_get_logbook (attempt), &rd_puzzle_kind),
      rd_game_get_result (rd_attempt_get_game (attempt)).level);
}

RdPuzzleTable *
rd_puzzle_averages_new (void)
{
  return rd_puzzle_table_new (C_ ("averages", "Average"), C_ ("averages", "Now"),
                              C_ ("averages", "Best"));
}

void
rd_puzzle_show_averages (RdPuzzleTable *table, const RdSpeed *speed, gboolean all)
{
  for (int i = 0; i < RD_SPEED_N_AVERAGES && (all || speed->averages[i].best != RD_SPEED_NONE); i++)
    {
      /* Translators: below “Average”. %d is 5, 12 or 100 solves. There is room for 7 letters. */
      g_autofree char *name = g_strdup_printf (_ ("of %d"), speed->averages[i].of);
      g_autofree char *current = rd_speed_format_time (speed->averages[i].current);
      g_autofree char *best = rd_speed_format_time (speed->averages[i].best);

      rd_puzzle_table_add (table, name, current, best);
    }
  rd_puzzle_table_show (table);
  gtk_widget_set_visible (GTK_WIDGET (table), all || speed->averages[0].best != RD_SPEED_NONE);
}

static GtkWidget *
add_button (GtkWidget *row, const char *label, const char *action)
{
  return g_object_new (GTK_TYPE_BUTTON, "label", label, "action-name", action, "focus-on-click",
                       FALSE, "visible", TRUE, "parent", row, NULL);
}

GtkWidget *
rd_puzzle_watch_buttons_new (const char *watch_action)
{
  GtkWidget *row = g_object_new (GTK_TYPE_BOX, "name", "watch-buttons", "visible", TRUE, NULL);

  add_button (row, _ ("Watch"), watch_action);
  add_button (row, _ ("Review"), "win.review");
  return row;
}

/* The alert may hide the window's own confirmation. */
static void
confirm_copy (GtkButton *button)
{
  gtk_button_set_label (button, _ ("Copied"));
}

GtkWidget *
rd_puzzle_par_buttons_new (void)
{
  GtkWidget *row = g_object_new (GTK_TYPE_BOX, "visible", TRUE, NULL);

  add_button (row, _ ("Show Par"), "win.show-par");
  g_signal_connect (add_button (row, _ ("Copy Result"), "win.copy-result"), "clicked",
                    G_CALLBACK (confirm_copy), NULL);
  return row;
}
