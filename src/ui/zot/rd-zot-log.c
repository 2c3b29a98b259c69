#include "rd-zot-log.h"

#include "rd-zot-words.h"

#include <glib/gi18n.h>

struct _RdZotLog
{
  GtkScrolledWindow parent_instance;

  RdZotGame *game;
  GtkBox *column;
  GPtrArray *labels; /* The earliest first */
  guint idle;
};

G_DEFINE_FINAL_TYPE (RdZotLog, rd_zot_log, GTK_TYPE_SCROLLED_WINDOW)

/* A deed and its messages. The first turn has no deed, and begins with its POS. */
typedef struct
{
  const RdZotEvent *first;
  const RdZotEvent *end;
} Turn;

static char *
describe_deed (const RdZotEvent *deed)
{
  static const char *const flares[] = {
    N_ ("Flare"),
    [RD_ZOT_NORTH] = N_ ("Flare north"),
    [RD_ZOT_SOUTH] = N_ ("Flare south"),
    [RD_ZOT_WEST] = N_ ("Flare west"),
    [RD_ZOT_EAST] = N_ ("Flare east"),
  };

  switch (deed->kind)
    {
    case RD_ZOT_DID_MOVE:
      return g_strdup (rd_zot_name_direction (deed->value));
    case RD_ZOT_DID_FLARE:
      return g_strdup (_ (flares[deed->value]));
    case RD_ZOT_DID_FIGHT:
      return deed->value != 0 ? g_strdup_printf (_ ("Fight with amulet %d"), deed->value)
                              : g_strdup (_ ("Fight"));
    case RD_ZOT_DID_TELEPORT:
      return g_strdup (_ ("Teleport"));
    case RD_ZOT_DID_BRIBE:
      return g_strdup_printf (ngettext ("Offer %d gem", "Offer %d gems", deed->value), deed->value);
    case RD_ZOT_DID_QUIT:
      return g_strdup (_ ("Leave the maze"));
    default:
      return g_strdup (_ ("Enter the maze"));
    }
}

/* The square that a turn ends on needs no words, as the next message says what is there. */
static const char *
explain_position (const Turn *turn, const RdZotEvent *event)
{
  const RdZotEventKind next = event + 1 < turn->end ? event[1].kind : RD_ZOT_REVEALED;

  if (event > turn->first && event[-1].kind == RD_ZOT_SAID_WARP_LOOP)
    return _ ("back where you began");
  if (next == RD_ZOT_SAID_POS && turn->first->kind == RD_ZOT_DID_MOVE &&
      event[1].value == rd_zot_neighbour (event->value, turn->first->value))
    return _ ("you slide straight through");
  return next == RD_ZOT_SAID_POS || next == RD_ZOT_SAID_WARP_LOOP ? _ ("a warp") : NULL;
}

static const char *
explain_dumb (const Turn *turn, RdZotDumb why)
{
  if (why == RD_ZOT_DUMB_NO_AMULET)
    return _ ("you have no such amulet, and lose the turn");
  if (why == RD_ZOT_DUMB_LAST_CHARGE)
    return _ ("an amulet’s last charge strikes no blow");
  if (turn->first->kind == RD_ZOT_DID_FIGHT)
    return _ ("no demon is here, and you lose the turn");
  return turn->first->kind == RD_ZOT_DID_TELEPORT ? _ ("you have no staff, and lose the turn")
                                                  : _ ("you have no flare left, and lose the turn");
}

static char *
explain_demon (int shield)
{
  if (shield == RD_ZOT_SHIELD_NONE)
    return g_strdup (_ ("it wants a bribe"));
  if (shield == RD_ZOT_SHIELD_ORB)
    return g_strdup (_ ("the Orb keeps it off"));
  return g_strdup_printf (_ ("amulet %d spends a charge to keep it off"), shield);
}

/* What the message @event means, or NULL if it says so itself. */
static char *
explain (const Turn *turn, const RdZotEvent *event)
{
  static const char *const sights[RD_ZOT_TRACKS + 1] = {
    [RD_ZOT_GEMS] = N_ ("safe to take"),
    [RD_ZOT_WARP] = N_ ("a warp, or the Orb in disguise"),
    [RD_ZOT_AMULET] = N_ ("safe to take"),
    [RD_ZOT_DEMON] = N_ ("a demon, or the staff in disguise"),
    [RD_ZOT_FLARES] = N_ ("safe to take"),
    [RD_ZOT_TRACKS] = N_ ("nothing is left there"),
  };
  static const char *const meanings[RD_ZOT_REVEALED + 1] = {
    [RD_ZOT_SAID_AMULET] = N_ ("five charges against demons"),
    [RD_ZOT_SAID_STAFF] = N_ ("now you can teleport"),
    [RD_ZOT_SAID_FLARES] = N_ ("eight more flares"),
    [RD_ZOT_SAID_ORB] = N_ ("the Orb is yours"),
    [RD_ZOT_SAID_TRACKS] = N_ ("nothing is left there"),
    [RD_ZOT_SAID_WARP_LOOP] = N_ ("the warps run in a ring"),
    [RD_ZOT_SAID_GOT_HIM] = N_ ("the demon is slain, for a point"),
    [RD_ZOT_SAID_LIVED] = N_ ("you missed, and may try again"),
    [RD_ZOT_SAID_NOT_ENOUGH] = N_ ("the demon wanted more"),
    [RD_ZOT_SAID_TACKY] = N_ ("you could not pay that"),
    [RD_ZOT_SAID_TOO_BAD] = N_ ("you stayed too long with the Orb"),
    [RD_ZOT_SAID_WIZARD] = N_ ("he has come home"),
    [RD_ZOT_SAID_SCORE] = N_ ("the demons that you slew"),
  };

  switch (event->kind)
    {
    case RD_ZOT_DID_BRIBE:
      return event + 1 < turn->end &&
                     (event[1].kind == RD_ZOT_SAID_NOT_ENOUGH || event[1].kind == RD_ZOT_SAID_TACKY)
                 ? NULL
                 : g_strdup (_ ("the demon takes the bribe, and lets you by"));
    case RD_ZOT_SAID_POS:
      return g_strdup (explain_position (turn, event));
    case RD_ZOT_SAID_GEMS:
      return g_strdup_printf (
          ngettext ("%d gem found, %d in all", "%d gems found, %d in all", event->detail),
          event->detail, event->value);
    case RD_ZOT_SAID_DEMON:
      return explain_demon (event->detail);
    case RD_ZOT_SAID_DUMB:
      return g_strdup (explain_dumb (turn, event->detail));
    case RD_ZOT_SAID_SIGHT:
      return g_strdup (_ (sights[event->value]));
    default:
      return meanings[event->kind] != NULL ? g_strdup (_ (meanings[event->kind])) : NULL;
    }
}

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
describe_turn (const Turn *turn)
{
  GString *markup = g_string_new (NULL);

  append_span (markup, "", "weight='bold'", describe_deed (turn->first));
  for (const RdZotEvent *event = turn->first; event < turn->end; event++)
    {
      append_span (
          markup, "  ",
          "face='monospace' size='90%' allow_breaks='false' background='#8a9a70' bgalpha='28%'",
          rd_zot_event_format (event));
      append_span (markup, " ", "", explain (turn, event));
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

  for (gsize first = 0, i = 1; i <= n_events; i++)
    if (i == n_events || rd_zot_event_is_deed (&events[i]))
      {
        g_ptr_array_add (lines, describe_turn (&(Turn){ &events[first], &events[i] }));
        first = i;
      }
  if (n_events == 0)
    g_ptr_array_add (
        lines,
        g_markup_escape_text (
            _ ("You are a hobbit thief in the maze of a Wizard who will soon be home. Find his "
               "staff, use it to teleport onto the Orb of Zot, and get out. Warps will fling you "
               "about, and demons must be bribed or fought.\n"
               "The calculator tells you what happens, and the map draws itself as you go. "
               "F1 has the rules."),
            -1));
  return lines;
}

/* Each turn has a label, which is laid out once: Pango's time grows with the square of a text. */
static void
catch_up (gpointer data)
{
  RdZotLog *self = data;
  g_autoptr (GPtrArray) lines = describe_history (self->game);
  guint kept = 0;

  self->idle = 0;
  while (kept < MIN (lines->len, self->labels->len) &&
         g_str_equal (lines->pdata[kept], gtk_label_get_label (self->labels->pdata[kept])))
    kept++;
  while (self->labels->len > kept)
    gtk_widget_destroy (g_ptr_array_steal_index (self->labels, kept));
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
}

/* The window's first frame does not wait for the log. */
static void
on_game_changed (RdZotLog *self)
{
  if (self->idle == 0)
    self->idle = g_idle_add_once (catch_up, self);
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
  self->column =
      g_object_new (GTK_TYPE_BOX, "visible", TRUE, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
  gtk_style_context_add_class (gtk_widget_get_style_context (GTK_WIDGET (self->column)), "log");
}

GtkWidget *
rd_zot_log_new (RdZotGame *game)
{
  RdZotLog *self = g_object_new (RD_TYPE_ZOT_LOG, "visible", TRUE, "hscrollbar-policy",
                                 GTK_POLICY_NEVER, "shadow-type", GTK_SHADOW_IN, NULL);

  self->game = g_object_ref (game);
  gtk_container_add (GTK_CONTAINER (self), GTK_WIDGET (self->column));
  atk_object_set_name (gtk_widget_get_accessible (GTK_WIDGET (self)),
                       _ ("Messages, the latest first"));
  g_signal_connect_swapped (game, "changed", G_CALLBACK (on_game_changed), self);
  on_game_changed (self);
  return GTK_WIDGET (self);
}
