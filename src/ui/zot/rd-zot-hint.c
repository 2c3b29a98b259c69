#include "rd-zot-hint.h"

#include "rd-results.h"
#include "rd-score-table.h"
#include "rd-zot-advisor.h"
#include "rd-zot-words.h"

#include <glib/gi18n.h>

/* With so few safe turns left, a fight is no longer worth a word. */
#define FEW_TURNS 4
#define MOST_WEAPONS_OFFERED 3
/* So many gems have an even chance. */
#define HALF_BRIBE (RD_ZOT_PRICES / 2)

/* The game as the player sees it, and the hint that is being written. */
typedef struct
{
  RdZotGame *game;
  const RdZotMap *map;
  const RdZotInventory *has;
  RdZotHint hint;
} Guide;

/* A function whose name ends in _take takes over the strings that are not const. */

static void
say_take (Guide *self, RdZotMood mood, char *headline, char *detail)
{
  self->hint.mood = mood;
  self->hint.headline = headline;
  self->hint.detail = detail;
}

static void
offer_take (Guide *self, char *label, const char *action)
{
  self->hint.choices[self->hint.n_choices++] = (RdZotChoice){ label, g_strdup (action) };
}

static void
offer_deed_take (Guide *self, char *label, RdZotEventKind deed, int value)
{
  g_autofree char *text = rd_zot_event_format_deed (&(RdZotEvent){ deed, value });
  g_autofree char *action = g_strconcat ("win.zot-deed::", text, NULL);

  offer_take (self, label, action);
}

static void
say (Guide *self, RdZotMood mood, const char *headline, const char *detail)
{
  say_take (self, mood, g_strdup (headline), g_strdup (detail));
}

static void
offer (Guide *self, const char *label, const char *action)
{
  offer_take (self, g_strdup (label), action);
}

/* How many more deeds are sure to be over before the Wizard is home. Leaving takes no turn. */
static int
count_safe_turns (const Guide *self)
{
  return MAX (RD_ZOT_FEWEST_TURNS - 1 - self->has->turns_taken, 0);
}

/* The amulet to fight with, or 0. An amulet's last charge is spent without striking. */
static int
find_best_weapon (const Guide *self)
{
  int best = 0;

  for (int amulet = 1; amulet <= RD_ZOT_AMULETS; amulet++)
    if (self->has->energy[amulet] > MAX (self->has->energy[best], 1))
      best = amulet;
  return best;
}

static gboolean
can_fight (const Guide *self)
{
  return rd_zot_map_has_demon_here (self->map) && find_best_weapon (self) != 0;
}

static gboolean
has_just_passed (const Guide *self, int square)
{
  for (int i = 1; i < self->map->trail_length; i++)
    if (self->map->trail[i] == square)
      return TRUE;
  return FALSE;
}

static void
tell_of_orb (Guide *self, int orb)
{
  const gboolean sure = self->map->marks[orb].thing == RD_ZOT_ORB;
  g_autofree char *evidence =
      g_strdup_printf (sure ? _ ("Unlike a warp, %02d has led to two places.")
                            : _ ("You slid straight through %02d."),
                       orb);

  say_take (self, RD_ZOT_MOOD_CLUE,
            g_strdup_printf (
                sure ? _ ("Square %02d is the Orb") : _ ("Square %02d is probably the Orb"), orb),
            g_strjoin (" ", evidence,
                       self->has->has_staff
                           ? _ ("Take it with C (TELEPORT), its number and R/S (Enter).")
                           : _ ("Only a teleport takes the Orb, so find the staff, which "
                                "by flare looks like a demon."),
                       NULL));
}

/* A neighbour on which a flare has shown gems or an amulet, or RD_ZOT_NOWHERE. */
static int
find_protection (const Guide *self)
{
  for (int direction = RD_ZOT_SOUTH; direction <= RD_ZOT_NORTH; direction += 2)
    {
      const int square = rd_zot_neighbour (self->map->player, direction);
      const RdZotMark *mark = &self->map->marks[square];

      if (!mark->cleared && (mark->thing == RD_ZOT_GEMS || mark->thing == RD_ZOT_AMULET))
        return square;
    }
  return RD_ZOT_NOWHERE;
}

static void
tell_of_danger (Guide *self)
{
  if (find_protection (self) != RD_ZOT_NOWHERE)
    say_take (
        self, RD_ZOT_MOOD_DANGER, g_strdup (_ ("You have no protection from a demon")),
        g_strdup_printf (_ ("Only an amulet or 10 gems make a demon safe. Your flare showed that "
                            "%02d will help: step there with an arrow key, or click it."),
                         find_protection (self)));
  else if (self->has->turns_taken == 1)
    say (self, RD_ZOT_MOOD_CALM, _ ("Press an arrow key to move"),
         _ ("Or click a square beside you, or press A (MOVE). You have no protection from a "
            "demon yet, so look first: Shift with an arrow, or E (FLARE), throws a flare."));
  else
    say (self, RD_ZOT_MOOD_DANGER, _ ("You have no protection from a demon"),
         self->has->flares > 0
             ? _ ("Only an amulet or 10 gems make a demon safe. Look before you step: "
                  "Shift with an arrow, or E (FLARE), throws a flare.")
             : _ ("Only an amulet or 10 gems make a demon safe. With no flares left, "
                  "pick up any gems that you have seen before you step into the dark."));
}

/* WELL? is the prompt between two turns. */
static void
tell_at_well (Guide *self)
{
  const int orb = rd_zot_map_locate_orb (self->map);
  const gboolean protected = rd_zot_inventory_is_protected (self->has);

  if (self->has->has_orb)
    say (self, RD_ZOT_MOOD_CLUE, _ ("You have the Orb! Press D (QUIT) to win"),
         self->has->turns_taken >= RD_ZOT_WARNING_TURN
             ? _ ("Press D (QUIT) to leave with the Orb. If he finds you here, all is lost.")
             : _ ("Demons can’t harm you now. For a higher score, find an amulet and slay "
                  "some first, but leave before the Wizard is home."));
  else if (can_fight (self) && count_safe_turns (self) > FEW_TURNS)
    say (self, RD_ZOT_MOOD_CALM, _ ("A demon! Press B (FIGHT), or walk away"),
         _ ("A blow costs an amulet’s charge and a turn, and kills six times in ten. Each "
            "demon slain scores a point, if you get away with the Orb."));
  else if (orb != RD_ZOT_NOWHERE &&
           (self->has->has_staff || protected || has_just_passed (self, orb)))
    tell_of_orb (self, orb);
  else if (self->has->has_staff && count_safe_turns (self) <= FEW_TURNS)
    say (self, RD_ZOT_MOOD_DANGER, _ ("You have the staff; now find the Orb"),
         _ ("It is too late to search on foot. Guess: press C (TELEPORT), and click a "
            "square that you have not entered."));
  else if (!protected)
    tell_of_danger (self);
  else if (rd_zot_map_has_demon_here (self->map))
    say (self, RD_ZOT_MOOD_CALM, _ ("A demon! Press an arrow key to walk away"),
         _ ("It takes an amulet with at least two charges to fight. The demon stays here, "
            "so don’t come back this way."));
  else if (self->has->has_staff)
    say (self, RD_ZOT_MOOD_CALM, _ ("You have the staff; now find the Orb"),
         _ ("The Orb looks like a warp, but lets you slide straight through. Walk into "
            "squares and warps that you have not tried."));
  else
    say (self, RD_ZOT_MOOD_CALM, _ ("Look for the staff"),
         _ ("You can survive a demon now, so save your flares and walk into new squares. The "
            "staff lies on one, and by flare looks like a demon."));
}

/* The detail stays, as it still says what to do. */
static void
warn_of_wizard (Guide *self)
{
  const int safe = count_safe_turns (self);

  g_free (self->hint.headline);
  self->hint.mood = safe > FEW_TURNS ? RD_ZOT_MOOD_HASTE : RD_ZOT_MOOD_DANGER;
  if (safe > FEW_TURNS)
    self->hint.headline =
        g_strdup_printf (ngettext ("The Wizard is near: %d safe turn left",
                                   "The Wizard is near: %d safe turns left", safe),
                         safe);
  else if (safe > 0)
    self->hint.headline =
        g_strdup_printf (ngettext ("The Wizard is at the gate: %d safe turn left!",
                                   "The Wizard is at the gate: %d safe turns left!", safe),
                         safe);
  else
    self->hint.headline = g_strdup (_ ("The Wizard may be home after any turn!"));
}

static int
count_known_demons (const Guide *self)
{
  int count = 0;

  for (int square = 0; square < RD_ZOT_SQUARES; square++)
    count += self->map->marks[square].thing == RD_ZOT_DEMON && !self->map->marks[square].cleared &&
             (!self->map->marks[square].unsure || self->has->has_staff);
  return count;
}

/* Amulets are the only way to score, so the cost comes with what they could still be spent on. */
static void
warn_of_teleport (Guide *self)
{
  const int demons = count_known_demons (self);
  const int turns = count_safe_turns (self);
  int n_amulets = 0;

  for (int amulet = 1; amulet <= RD_ZOT_AMULETS; amulet++)
    n_amulets += self->has->energy[amulet] > 0;
  if (n_amulets == 0 && self->has->gems == 0)
    return;

  g_autofree char *detail = self->hint.detail;
  g_autofree char *gems = rd_zot_count (RD_ZOT_GEMS, self->has->gems);
  g_autofree char *amulets = rd_zot_count (RD_ZOT_AMULET, n_amulets);
  g_autofree char *prey =
      g_strdup_printf (ngettext ("%d known demon", "%d known demons", demons), demons);
  g_autofree char *time =
      g_strdup_printf (ngettext ("%d safe turn", "%d safe turns", turns), turns);
  /* Translators: “27 gems”, “2 amulets”, “1 known demon” and “66 safe turns”. */
  g_autofree char *cost = g_strdup_printf (
      _ ("A teleport gives up %s and %s, with %s and %s left."), gems, amulets, prey, time);

  self->hint.detail = g_strjoin (" ", detail, cost, NULL);
}

static void
offer_teleport (Guide *self, int square)
{
  offer_deed_take (self, g_strdup_printf (_ ("Teleport to %02d"), square), RD_ZOT_DID_TELEPORT,
                   square);
}

static void
guide_at_well (Guide *self)
{
  const int orb = rd_zot_map_locate_orb (self->map);

  tell_at_well (self);
  if (self->has->turns_taken >= RD_ZOT_WARNING_TURN)
    warn_of_wizard (self);

  if (self->has->has_orb)
    offer_deed_take (self, g_strdup (_ ("Leave and Win")), RD_ZOT_DID_QUIT, 0);
  if (can_fight (self))
    offer_deed_take (self, g_strdup (_ ("Fight")), RD_ZOT_DID_FIGHT, find_best_weapon (self));
  if (self->has->has_staff && !self->has->has_orb && orb != RD_ZOT_NOWHERE)
    {
      warn_of_teleport (self);
      offer_teleport (self, orb);
    }
  if (self->has->flares > 0 && self->hint.n_choices < 2)
    offer (self, _ ("Flare"), "win.zot-key::E");
  if (self->has->has_staff && orb == RD_ZOT_NOWHERE)
    offer (self, _ ("Teleport"), "win.zot-key::C");
}

static void
guide_way (Guide *self, RdZotEventKind deed)
{
  static const struct
  {
    RdZotDirection direction;
    const char *arrow;
  } ways[] = {
    { RD_ZOT_WEST, "←" }, { RD_ZOT_NORTH, "↑" }, { RD_ZOT_SOUTH, "↓" }, { RD_ZOT_EAST, "→" }
  };

  say (self, RD_ZOT_MOOD_CALM,
       deed == RD_ZOT_DID_MOVE ? _ ("Press an arrow key to move")
                               : _ ("Press an arrow key to throw the flare"),
       _ ("Or click a square beside you. Or type 8 for north, 2 for south, 4 for west or 6 "
          "for east, then R/S (Enter)."));
  for (gsize i = 0; i < G_N_ELEMENTS (ways); i++)
    {
      offer_deed_take (self, g_strdup (ways[i].arrow), deed, (int) ways[i].direction);
      self->hint.choices[i].name = rd_zot_name_direction (ways[i].direction);
    }
  if (deed == RD_ZOT_DID_FLARE)
    offer (self, _ ("Walk"), "win.zot-key::A");
  else if (self->has->flares > 0)
    offer (self, _ ("Flare"), "win.zot-key::E");
}

static void
guide_weapon (Guide *self)
{
  if (find_best_weapon (self) == 0)
    say (self, RD_ZOT_MOOD_CALM, _ ("You have no amulet that can fight"),
         _ ("It takes one with at least two charges. Press an arrow key to walk away."));
  else if (rd_zot_inventory_get_only_weapon (self->has) != 0)
    say (self, RD_ZOT_MOOD_CALM, _ ("Press R/S (Enter) to strike"),
         _ ("Only one of your amulets can fight, so it needs no number. Esc calls it off."));
  else
    say_take (self, RD_ZOT_MOOD_CALM, g_strdup (_ ("Type an amulet’s number, then R/S (Enter)")),
              g_strdup_printf (_ ("Amulet %d is your strongest. An arrow key walks away instead."),
                               find_best_weapon (self)));
  for (int amulet = 1; amulet <= RD_ZOT_AMULETS && self->hint.n_choices < MOST_WEAPONS_OFFERED;
       amulet++)
    if (self->has->energy[amulet] > 1)
      offer_deed_take (self, g_strdup_printf (_ ("Amulet %d"), amulet), RD_ZOT_DID_FIGHT, amulet);
  offer (self, _ ("Walk"), "win.zot-key::A");
}

static void
guide_teleport (Guide *self, int target)
{
  const int orb = self->has->has_orb ? RD_ZOT_NOWHERE : rd_zot_map_locate_orb (self->map);

  if (target != RD_ZOT_NOWHERE)
    say_take (self, RD_ZOT_MOOD_CALM, g_strdup (_ ("Click again to teleport")),
              g_strdup_printf (_ ("You are aiming at square %02d. Esc calls it off."), target));
  else
    say (self, RD_ZOT_MOOD_CALM, _ ("Type a square’s number, then R/S (Enter)"),
         _ ("Or click the square to teleport to. Esc calls it off."));
  warn_of_teleport (self);
  if (target != RD_ZOT_NOWHERE || orb != RD_ZOT_NOWHERE)
    offer_teleport (self, target != RD_ZOT_NOWHERE ? target : orb);
  offer (self, _ ("Walk"), "win.zot-key::A");
}

static void
offer_bribe (Guide *self, int gems)
{
  /* Translators: the number of gems, and the chance that a demon takes them. */
  offer_deed_take (self, g_strdup_printf (_ ("Offer %d (%d%%)"), gems, 100 * gems / RD_ZOT_PRICES),
                   RD_ZOT_DID_BRIBE, gems);
}

static void
guide_bribe (Guide *self)
{
  const int gems = self->has->gems;

  if (gems == 0)
    {
      say (self, RD_ZOT_MOOD_DANGER, _ ("A demon wants gems, and you have none"),
           _ ("There is no way past it. D (QUIT) ends the game."));
      offer_deed_take (self, g_strdup (_ ("Give Up")), RD_ZOT_DID_QUIT, 0);
      return;
    }
  say_take (self, RD_ZOT_MOOD_DANGER, g_strdup (_ ("A demon wants a bribe!")),
            g_strdup_printf (
                _ ("Type an offer, then R/S (Enter). You have %d. It always takes 10 gems, and "
                   "fewer by chance. If it refuses, or you can’t pay, the game is lost."),
                gems));
  offer_bribe (self, MIN (gems, RD_ZOT_PRICES));
  if (gems > HALF_BRIBE)
    offer_bribe (self, HALF_BRIBE);
}

static void
guide_seed (Guide *self)
{
  say (self, RD_ZOT_MOOD_CALM, _ ("Press R/S (Enter on the PC) for a new maze"),
       _ ("To play a maze that you know, first type its seed, such as 0.35455565. To "
          "calculate instead, put the game away with Esc."));
  offer (self, _ ("Start"), "win.zot-answer(-1)");
  offer (self, _ ("Today’s Maze"), "app.today::zot");
}

static void
guide_level (Guide *self)
{
  say (self, RD_ZOT_MOOD_CALM, _ ("Press R/S (Enter on the PC) for level 1"),
       _ ("For more warps and more demons, first type a level up to 10, or click one."));
  for (int level = RD_ZOT_MIN_LEVEL; level <= RD_ZOT_MAX_LEVEL; level++)
    {
      g_autofree char *action = g_strdup_printf ("win.zot-answer(%d)", level);

      offer_take (self, g_strdup_printf ("%d", level), action);
    }
}

int
rd_zot_get_square_of_deed (const RdZotEvent *deed, int player)
{
  if (deed->kind == RD_ZOT_DID_MOVE || deed->kind == RD_ZOT_DID_FLARE)
    return rd_zot_neighbour (player, deed->value);
  return deed->kind == RD_ZOT_DID_TELEPORT ? deed->value : player;
}

static void
suggest (Guide *self)
{
  const RdZotSuggestion suggestion =
      rd_zot_advise (self->map, self->has, rd_zot_game_get_setup (self->game)->level,
                     rd_zot_game_get_prompt (self->game) == RD_ZOT_PROMPT_BRIBE);

  say_take (self, RD_ZOT_MOOD_SUGGESTION, rd_zot_suggestion_describe (&suggestion),
            rd_zot_suggestion_explain (&suggestion));
  offer_deed_take (self, g_strdup (_ ("Do It")), suggestion.deed, suggestion.value);
  self->hint.goal = suggestion.goal;
  self->hint.step = rd_zot_get_square_of_deed (&(RdZotEvent){ suggestion.deed, suggestion.value },
                                               self->map->player);
  if (suggestion.deed == RD_ZOT_DID_TELEPORT)
    warn_of_teleport (self);
}

static void
tell_of_win (Guide *self, RdAttempt *attempt)
{
  const int slain = self->has->demons_slain;
  const gboolean is_own = self->game == RD_ZOT_GAME (rd_attempt_get_game (attempt));
  const gboolean practice = is_own && !rd_attempt_is_ranked (attempt);
  const int rank = rd_score_table_find (RD_SCORE_TABLE (rd_attempt_get_scores (attempt)),
                                        is_own ? rd_attempt_get_id (attempt) : 0);
  g_autofree char *feat =
      g_strdup_printf (ngettext ("You slew %d demon, and left on turn %d.",
                                 "You slew %d demons, and left on turn %d.", slain),
                       slain, self->has->turns_taken);
  g_autofree char *place = rank >= 0
                               ? g_strdup_printf (_ ("That is number %d in Best Games."), rank + 1)
                           : practice ? g_strdup (_ ("Practice does not enter Best Games."))
                                      : NULL;

  say_take (self, RD_ZOT_MOOD_WON, g_strdup (_ ("You got away with the Orb!")),
            g_strjoin (" ", feat, place, NULL));
}

static void
guide_at_end (Guide *self, RdAttempt *attempt)
{
  const RdZotEventKind ending = rd_zot_game_get_ending (self->game);
  g_autofree char *places = g_strdup_printf (
      _ ("The staff lay on square %02d, and the Orb on %02d."),
      rd_zot_map_find (self->map, RD_ZOT_STAFF), rd_zot_map_find (self->map, RD_ZOT_ORB));

  if (ending == RD_ZOT_SAID_YOU_WIN)
    tell_of_win (self, attempt);
  else if (ending == RD_ZOT_SAID_WIZARD)
    say (self, RD_ZOT_MOOD_WIZARD, _ ("The Wizard has come home"),
         self->has->has_orb
             ? _ ("He caught you with the Orb in your hand. Next time, leave sooner.")
             : places);
  else if (ending == RD_ZOT_DID_QUIT)
    say (self, RD_ZOT_MOOD_GAVE_UP, _ ("You left without the Orb"), places);
  else
    say (self, RD_ZOT_MOOD_DEMON,
         ending == RD_ZOT_SAID_TACKY ? _ ("You offered gems you didn’t have")
                                     : _ ("The demon wanted more"),
         places);
  if (self->hint.is_watched)
    return;

  g_autofree char *story = self->hint.detail;
  g_autofree char *par = rd_describe_par (attempt);

  /* The par comes a moment after the ending has been spoken, and is spoken by itself. */
  self->hint.detail = rd_attempt_get_par (attempt).outcome != RD_OUTCOME_PLAYING
                          ? g_strjoin ("\n", story, par, NULL)
                          : g_strjoin (" ", story, _ ("Ctrl+N deals a new maze."), NULL);
  if (rd_attempt_get_day (attempt) != 0)
    offer (self, _ ("Copy Result"), "win.copy-result");
  else if (ending == RD_ZOT_SAID_YOU_WIN &&
           rd_zot_game_get_setup (self->game)->level < RD_ZOT_MAX_LEVEL)
    offer (self, _ ("Next Level"), "win.next-level");
  offer (self, _ ("Play Again"), "win.play-again");
  offer (self, _ ("Same Maze"), "win.same-maze");
  offer (self, _ ("Review"), "win.review");
}

static void
guide_onlooker (Guide *self, RdZotView view)
{
  const int orb = rd_zot_map_locate_orb (self->map);
  g_autofree char *clue = g_strdup_printf (_ ("Square %02d is probably the Orb"), orb);

  say (self, RD_ZOT_MOOD_CALM,
       self->has->has_orb      ? _ ("The hobbit has the Orb")
       : orb != RD_ZOT_NOWHERE ? clue
       : self->has->has_staff  ? _ ("The hobbit is looking for the Orb")
                               : _ ("The hobbit is looking for the staff"),
       view == RD_ZOT_VIEW_WHOLE_MAZE
           ? _ ("You are watching a game, and see the whole maze. The player had not yet "
                "set foot on the dark squares.")
           : _ ("You are watching a game, with the map as the player knew it."));
  if (self->has->turns_taken >= RD_ZOT_WARNING_TURN)
    warn_of_wizard (self);
}

static void
guide_when_away (Guide *self)
{
  say (self, RD_ZOT_MOOD_AWAY, _ ("The game is put away, and the keys calculate"),
       self->has != NULL
           ? _ ("Your maze is as you left it. Resume (Ctrl+R), or XEQ \"ZOT\", brings it back.")
           : _ ("Resume (Ctrl+R), or XEQ \"ZOT\", asks for a maze again. Its seed must be below 1; "
                "any other number is left to the calculator."));
  offer (self, _ ("Resume"), "win.resume-game");
  offer (self, _ ("New Maze…"), "win.new-maze");
}

static void
guide_before_deal (Guide *self, gboolean active)
{
  if (!active)
    guide_when_away (self);
  else if (rd_zot_game_get_prompt (self->game) == RD_ZOT_PROMPT_SEED)
    guide_seed (self);
  else
    guide_level (self);
}

static void
guide_at_prompt (Guide *self, RdZotPrompt prompt)
{
  switch (prompt)
    {
    case RD_ZOT_PROMPT_MOVE:
    case RD_ZOT_PROMPT_FLARE:
      guide_way (self, prompt == RD_ZOT_PROMPT_MOVE ? RD_ZOT_DID_MOVE : RD_ZOT_DID_FLARE);
      break;
    case RD_ZOT_PROMPT_WEAPON:
      guide_weapon (self);
      break;
    case RD_ZOT_PROMPT_POS:
      guide_teleport (self, RD_ZOT_NOWHERE);
      break;
    case RD_ZOT_PROMPT_BRIBE:
      guide_bribe (self);
      break;
    default:
      guide_at_well (self);
    }
}

RdZotHint
rd_zot_get_hint (RdZotControls *controls, RdAttempt *attempt)
{
  RdZotGame *game = rd_zot_controls_get_game (controls);
  const RdZotView view = rd_zot_controls_get_view (controls);
  Guide guide = {
    game,
    rd_zot_game_get_map (game),
    rd_zot_game_get_inventory (game),
    { .is_watched = view != RD_ZOT_VIEW_PLAYER, .step = RD_ZOT_NOWHERE, .goal = RD_ZOT_NOWHERE }
  };

  if (guide.has == NULL)
    guide_before_deal (&guide, rd_zot_controls_is_active (controls));
  else if (rd_zot_game_get_prompt (game) == RD_ZOT_PROMPT_OVER)
    guide_at_end (&guide, attempt);
  else if (guide.hint.is_watched)
    guide_onlooker (&guide, view);
  else if (rd_zot_controls_get_target (controls) != RD_ZOT_NOWHERE)
    guide_teleport (&guide, rd_zot_controls_get_target (controls));
  else if (!rd_zot_controls_is_active (controls))
    guide_when_away (&guide);
  else if (rd_zot_controls_wants_suggestion (controls))
    suggest (&guide);
  else
    guide_at_prompt (&guide, rd_zot_game_get_prompt (game));
  guide.hint.can_suggest = guide.has != NULL && guide.hint.mood != RD_ZOT_MOOD_SUGGESTION;
  return guide.hint;
}

void
rd_zot_hint_clear (RdZotHint *self)
{
  g_clear_pointer (&self->headline, g_free);
  g_clear_pointer (&self->detail, g_free);
  for (; self->n_choices > 0; self->n_choices--)
    {
      g_free (self->choices[self->n_choices - 1].label);
      g_free (self->choices[self->n_choices - 1].action);
    }
}
