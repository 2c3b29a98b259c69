/* What a careful player would notice now and what to press, for one who has only the window to go
 * on. It rests only on what the player has been shown. */
#pragma once

#include "rd-attempt.h"
#include "rd-zot-controls.h"

#define RD_ZOT_MOST_CHOICES RD_ZOT_MAX_LEVEL

/* From this turn on, the page warns of the Wizard. */
#define RD_ZOT_WARNING_TURN 75

typedef enum
{
  RD_ZOT_MOOD_CALM,
  RD_ZOT_MOOD_AWAY, /* The keys calculate */
  RD_ZOT_MOOD_CLUE,
  RD_ZOT_MOOD_DANGER,
  RD_ZOT_MOOD_HASTE,
  RD_ZOT_MOOD_SUGGESTION,

  /* The endings */
  RD_ZOT_MOOD_WON,
  RD_ZOT_MOOD_WIZARD,
  RD_ZOT_MOOD_DEMON,
  RD_ZOT_MOOD_GAVE_UP,
  RD_ZOT_N_MOODS,
} RdZotMood;

/* A button. */
typedef struct
{
  char *label;
  char *action;     /* A detailed action name */
  const char *name; /* For screen readers, if the label is no word */
} RdZotChoice;

typedef struct
{
  RdZotMood mood;
  char *headline;
  char *detail;
  RdZotChoice choices[RD_ZOT_MOST_CHOICES]; /* The likeliest first */
  int n_choices;
  gboolean can_suggest;
  gboolean is_watched; /* There is nothing to press */
  int step;            /* The square that a suggestion acts on, or RD_ZOT_NOWHERE */
  int goal;            /* The square that it is heading for, likewise */
} RdZotHint;

/* The hint for the game of @controls as it stands, which may be that of @attempt or a watched one.
 */
RdZotHint rd_zot_get_hint (RdZotControls *controls, RdAttempt *attempt);

/* The square that @deed acts on, for one who stands on the square @player. */
int rd_zot_get_square_of_deed (const RdZotEvent *deed, int player);

void rd_zot_hint_clear (RdZotHint *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (RdZotHint, rd_zot_hint_clear)
