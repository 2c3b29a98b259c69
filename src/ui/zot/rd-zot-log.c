#include "rd-zot-log.h"

#include "rd-access.h"
#include "rd-zot-story.h"

#include <glib/gi18n.h>

#define MOST_SINGLE_CHANGES 4

struct _RdZotLog
{
  GtkScrolledWindow parent_instance;

  RdZotGame *game;
  GtkBox *column;
  GPtrArray *labels; /* The earliest first */
  guint idle;
};

G_DEFINE_FINAL_TYPE (RdZotLog, rd_zot_log, GTK_TYPE_SCROLLED_WINDOW)

/* Appends @text, unless it is NULL, in a span with @attributes, and frees it. */
static void
append_span (GString *markup, const char *before, const char *attributes, char *text)
{
  g_autofree char *escaped = text != NULL ? g_markup_escape_text (text, -1) : NULL;

  if (text != NULL)
    g_string_append_printf (markup, "%s<span %s>%s</span>", before, attributes, escaped);
  g_free (text);
}

static char *
describe_turn (const RdZotTurn *turn)
{
  GString *markup = g_string_new (NULL);

  append_span (markup, "", "weight='bold'", rd_zot_turn_name_deed (turn));
  for (const RdZotEvent *event = turn->first; event < turn->end; event++)
    {
      append_span (
          markup, "  ",
          "face='monospace' size='90%' allow_breaks='false' background='#8a9a70' bgalpha='28%'",
          rd_zot_event_format (event));
      append_span (markup, " ", "", rd_zot_turn_explain (turn, event));
    }
  return g_string_free (markup, FALSE);
}

/* The markup of each line, the earliest first. Before a game, the one line tells the story. */
static GPtrArray *
describe_history (RdZotGame *game)
{
  GPtrArray *lines = g_ptr_array_new_with_free_func (g_free);
  gsize n_events = 0;
  const RdZotEvent *events = rd_zot_game_get_events (game, &n_events);

  for (gsize first = 0; first < n_events;)
    {
      const RdZotTurn turn = rd_zot_find_turn (events, n_events, first);

      g_ptr_array_add (lines, describe_turn (&turn));
      first = turn.end - events;
    }
  if (n_events == 0)
    g_ptr_array_add (lines, g_markup_escape_text (rd_zot_tell_premise (), -1));
  return lines;
}

static GtkBox *
make_column (void)
{
  GtkWidget *column =
      g_object_new (GTK_TYPE_BOX, "visible", TRUE, "orientation", GTK_ORIENTATION_VERTICAL, NULL);

  gtk_style_context_add_class (gtk_widget_get_style_context (column), "log");
  return GTK_BOX (column);
}

/* Each turn has a label, which is laid out once: Pango's time grows with the square of a text. */
static gboolean
catch_up (gpointer data)
{
  RdZotLog *self = data;
  g_autoptr (GPtrArray) lines = describe_history (self->game);
  guint kept = 0;

  self->idle = 0;
  while (kept < MIN (lines->len, self->labels->len) &&
         g_str_equal (lines->pdata[kept], gtk_label_get_label (self->labels->pdata[kept])))
    kept++;

  /* A jump gets a new column, or screen readers would be told of each turn. */
  const gboolean jumps = self->labels->len + lines->len - 2 * kept > MOST_SINGLE_CHANGES;

  if (jumps)
    {
      rd_access_destroy (GTK_WIDGET (self->column));
      self->column = make_column ();
      g_ptr_array_set_size (self->labels, 0);
      kept = 0;
    }
  while (self->labels->len > kept)
    rd_access_destroy (g_ptr_array_steal_index (self->labels, kept));
  for (guint i = kept; i < lines->len; i++)
    {
      GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "visible", TRUE, "wrap", TRUE, "xalign",
                                       0.0F, "use-markup", TRUE, "label", lines->pdata[i], NULL);

      gtk_container_add (GTK_CONTAINER (self->column), label);
      gtk_box_reorder_child (self->column, label, 0);
      g_ptr_array_add (self->labels, label);
      gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (self)),
                                0);
    }
  if (jumps)
    rd_access_add (GTK_CONTAINER (gtk_bin_get_child (GTK_BIN (self))), GTK_WIDGET (self->column));
  return G_SOURCE_REMOVE;
}

/* Many changes in a row are told at once, before the next frame. */
static void
on_game_changed (RdZotLog *self)
{
  if (self->idle == 0)
    self->idle = g_idle_add_full (G_PRIORITY_HIGH_IDLE, catch_up, self, NULL);
}

static void
rd_zot_log_dispose (GObject *object)
{
  RdZotLog *self = RD_ZOT_LOG (object);

  if (self->game != NULL)
    g_signal_handlers_disconnect_by_data (self->game, self);
  g_clear_object (&self->game);
  g_clear_handle_id (&self->idle, g_source_remove);
  g_clear_pointer (&self->labels, g_ptr_array_unref);
  G_OBJECT_CLASS (rd_zot_log_parent_class)->dispose (object);
}

static void
rd_zot_log_class_init (RdZotLogClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = rd_zot_log_dispose;
}

static void
rd_zot_log_init (RdZotLog *self)
{
  self->labels = g_ptr_array_new ();
  self->column = make_column ();
}

GtkWidget *
rd_zot_log_new (RdZotGame *game)
{
  RdZotLog *self = g_object_new (RD_TYPE_ZOT_LOG, "visible", TRUE, "hscrollbar-policy",
                                 GTK_POLICY_NEVER, "shadow-type", GTK_SHADOW_IN, NULL);

  self->game = g_object_ref (game);
  gtk_container_add (GTK_CONTAINER (self), GTK_WIDGET (self->column));
  rd_access_set_name (self, _ ("Messages, the latest first"));
  g_signal_connect_swapped (game, "changed", G_CALLBACK (on_game_changed), self);
  on_game_changed (self);
  return GTK_WIDGET (self);
}
