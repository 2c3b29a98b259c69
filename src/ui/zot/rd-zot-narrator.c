#include "rd-zot-narrator.h"

#include "rd-zot-hint.h"
#include "rd-zot-story.h"
#include "rd-zot-words.h"

struct _RdZotNarrator
{
  GObject parent_instance;

  RdGameWindow *window;
  RdZotControls *controls;
  RdZotGame *game;
  guint idle;
  gboolean refused;

  /* What the listener has been told. */
  gboolean has_begun;
  gsize n_events;
  RdZotPrompt prompt;
  char *headline;
  GHashTable *details;
};

G_DEFINE_FINAL_TYPE (RdZotNarrator, rd_zot_narrator, G_TYPE_OBJECT)

static void
add (GString *text, const char *sentence)
{
  if (*sentence == '\0')
    return;
  g_string_append_printf (text, "%s%s", text->len > 0 ? " " : "", sentence);
  /* A headline has no full stop. */
  if (strchr (".?!", text->str[text->len - 1]) == NULL)
    g_string_append_c (text, '.');
}

static RdZotHint
get_hint (RdZotNarrator *self)
{
  return rd_zot_get_hint (self->controls, rd_game_window_get_attempt (self->window));
}

/* Of several turns at once, as when a watcher jumps, only the last is told. */
static void
add_turn (RdZotNarrator *self, GString *text)
{
  const gsize n_told = self->n_events;
  const RdZotEvent *events = rd_zot_game_get_events (self->game, &self->n_events);

  if (self->n_events == n_told || self->n_events == 0)
    return;

  const RdZotTurn turn = rd_zot_find_turn (events, self->n_events, self->n_events - 1);
  g_autofree char *sentence = rd_zot_turn_tell (&turn);

  add (text, sentence);
}

/* The card's advice is worth hearing once. What it says of a moment is always told. */
static void
add_news (RdZotNarrator *self, GString *text, const RdZotHint *hint)
{
  const gboolean momentary = hint->mood == RD_ZOT_MOOD_SUGGESTION || hint->mood >= RD_ZOT_MOOD_WON;

  if (g_str_equal (hint->headline, self->headline))
    return;

  const gboolean unheard = g_hash_table_add (self->details, g_strdup (hint->detail));

  if (unheard || hint->mood != RD_ZOT_MOOD_CALM)
    add (text, hint->headline);
  if ((unheard && hint->mood != RD_ZOT_MOOD_AWAY) || momentary)
    add (text, hint->detail);
  g_free (self->headline);
  self->headline = g_strdup (hint->headline);
}

static void
add_question (RdZotNarrator *self, GString *text, const RdZotHint *hint)
{
  const RdZotPrompt prompt = rd_zot_game_get_prompt (self->game);

  /* A suggestion is itself the answer to “What now?”. */
  if (rd_zot_controls_is_active (self->controls) && !hint->is_watched &&
      (hint->mood != RD_ZOT_MOOD_SUGGESTION || prompt != RD_ZOT_PROMPT_WELL))
    add (text, rd_zot_ask (prompt));
}

static gboolean
speak (gpointer data)
{
  RdZotNarrator *self = data;
  const RdZotPrompt prompt = rd_zot_game_get_prompt (self->game);
  g_autoptr (GString) text = g_string_new (NULL);
  g_auto (RdZotHint) hint = get_hint (self);
  g_autofree char *headline = g_strdup (self->headline);

  self->idle = 0;
  /* The news keeps until the window has the focus. */
  if (!gtk_window_is_active (GTK_WINDOW (self->window)))
    return G_SOURCE_REMOVE;
  if (!self->has_begun && prompt == RD_ZOT_PROMPT_SEED &&
      rd_zot_controls_is_active (self->controls))
    add (text, rd_zot_tell_premise ());
  self->has_begun = TRUE;

  add_turn (self, text);
  if (self->refused && text->len == 0 && prompt == self->prompt)
    add (text, rd_zot_describe_refusal (prompt));
  else
    {
      add_news (self, text, &hint);
      if (text->len > 0 || prompt != self->prompt || !g_str_equal (headline, hint.headline))
        add_question (self, text, &hint);
    }
  if (text->len > 0)
    rd_announce (GTK_WIDGET (self->window), text->str);
  self->prompt = prompt;
  self->refused = FALSE;
  return G_SOURCE_REMOVE;
}

/* One key may give a command and its answer, but the next key must not get ahead of the words. */
static void
on_changed (RdZotNarrator *self)
{
  if (self->idle == 0)
    self->idle = g_idle_add_full (G_PRIORITY_HIGH, speak, self, NULL);
}

/* Whoever asks again wants to hear it again. */
static void
on_suggested (RdZotNarrator *self)
{
  *self->headline = '\0';
  on_changed (self);
}

static void
on_refused (RdZotNarrator *self)
{
  self->refused = TRUE;
  on_changed (self);
}

static void
on_started (RdZotNarrator *self)
{
  self->n_events = 0;
}

void
rd_zot_narrator_tell_all (RdZotNarrator *self)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_auto (RdZotHint) hint = get_hint (self);
  g_autofree char *state =
      rd_zot_describe_game (self->game, rd_zot_controls_get_map (self->controls));

  add (text, state);
  add (text, hint.headline);
  add (text, hint.detail);
  add_question (self, text, &hint);
  rd_announce (GTK_WIDGET (self->window), text->str);
}

gboolean
rd_zot_narrator_has_told (RdZotNarrator *self, const char *display)
{
  g_autofree char *prompt = rd_zot_game_format_prompt (self->game);
  gboolean told = g_str_equal (display, prompt);
  gsize n_events;
  const RdZotEvent *events = rd_zot_game_get_events (self->game, &n_events);
  const RdZotTurn turn =
      n_events > 0 ? rd_zot_find_turn (events, n_events, n_events - 1) : (RdZotTurn){ NULL };

  for (const RdZotEvent *event = turn.first; event != turn.end && !told; event++)
    {
      g_autofree char *message = rd_zot_event_format (event);

      told = g_strcmp0 (display, message) == 0;
    }
  return told;
}

static void
rd_zot_narrator_finalize (GObject *object)
{
  RdZotNarrator *self = RD_ZOT_NARRATOR (object);

  g_clear_handle_id (&self->idle, g_source_remove);
  g_object_unref (self->controls);
  g_free (self->headline);
  g_hash_table_unref (self->details);
  G_OBJECT_CLASS (rd_zot_narrator_parent_class)->finalize (object);
}

static void
rd_zot_narrator_class_init (RdZotNarratorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rd_zot_narrator_finalize;
}

static void
rd_zot_narrator_init (RdZotNarrator *self)
{
  self->headline = g_strdup ("");
  self->details = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
}

RdZotNarrator *
rd_zot_narrator_new (RdGameWindow *window, RdZotControls *controls)
{
  RdZotNarrator *self = g_object_new (RD_TYPE_ZOT_NARRATOR, NULL);

  self->window = window;
  self->controls = g_object_ref (controls);
  self->game = rd_zot_controls_get_game (controls);
  self->prompt = rd_zot_game_get_prompt (self->game);
  rd_zot_game_get_events (self->game, &self->n_events);
  g_signal_connect_object (window, "notify::is-active", G_CALLBACK (on_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (controls, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (controls, "suggested", G_CALLBACK (on_suggested), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (controls, "refused", G_CALLBACK (on_refused), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->game, "started", G_CALLBACK (on_started), self, G_CONNECT_SWAPPED);
  return self;
}
