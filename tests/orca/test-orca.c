/* Plays by ear: each case knows only what Orca says. */
#include "rd-test-orca.h"

static void
test_calculation (void)
{
  rd_orca_open ("--hp41", "Which seed\\?$");
  rd_orca_ask ("7", "^7_$");
  rd_orca_press ("Return");
  rd_orca_wait_for ("^7\\.0000");
  rd_orca_hear ("^The game is put away");
  rd_orca_ask ("8", "^8_$");
  rd_orca_ask ("Shift_L+plus", "^15\\.0000");
  rd_orca_ask ("0", "^0_$");
  rd_orca_ask ("slash", "^DATA ERROR");
  rd_orca_press ("Control_L+f");
  rd_orca_wait_for ("^\\S+: ");
  rd_orca_ask ("s", "^SQRT: The square root");
  rd_orca_close ();
}

/* Types the number @digits on the calculator, which says what it has so far after each. */
static void
type (const char *digits)
{
  for (const char *digit = digits; *digit != '\0'; digit++)
    rd_orca_ask (*digit == '.' ? "period" : (const char[]){ *digit, '\0' }, "^[0-9.]+ ?_");
}

/* Presses the keys for the suggestion in @speech, and returns what comes of them. */
static const char *
follow_in_maze (const char *speech)
{
  static const char *const ways[][2] = {
    { "north", "Up" }, { "south", "Down" }, { "west", "Left" }, { "east", "Right" }
  };
  g_autofree char *way = rd_orca_pick (speech, "^(?:Move|Throw a flare) (\\w+)\\.");
  g_autofree char *square = rd_orca_pick (speech, "^Teleport to square (\\d\\d)\\.");

  for (gsize i = 0; i < G_N_ELEMENTS (ways); i++)
    if (g_strcmp0 (way, ways[i][0]) == 0)
      {
        g_autofree char *keys = g_strconcat (*speech == 'T' ? "Shift_L+" : "", ways[i][1], NULL);

        return rd_orca_ask (keys, "^(North|South|West|East|Flare \\w+): .*\\?$");
      }
  g_assert_nonnull (square);
  rd_orca_ask ("c", "To which square\\?$");
  type (square);
  return rd_orca_ask ("Return", "^Teleport: .*What now\\?$");
}

static void
test_maze (void)
{
  const char *turn;

  rd_orca_open ("--hp41", "Which seed\\?$");
  type (".35455565");
  rd_orca_ask ("Return", "Which level\\?$");
  rd_orca_ask ("Up", "^First type a level");
  type ("2");
  turn =
      rd_orca_ask ("Return", "^Enter the maze: square 34, 3 gems found, 3 in all\\..*What now\\?$");

  for (int turns = 0; strstr (turn, "the Orb is yours") == NULL; turns++)
    {
      g_assert_cmpint (turns, <, 90);
      turn = follow_in_maze (rd_orca_ask ("Control_L+h", "^[^.]+\\. .+\\.$"));
    }
  rd_orca_ask ("Control_L+Home",
               "^Turn \\d+ of 85 to 90\\. 0 gems\\..* the staff and the Orb\\. Square 49,");
  rd_orca_ask ("d", "^Leave the maze: you win\\. You got away with the Orb!");
  rd_orca_close ();
}

/* Opens the menu of the mnemonic @keys, and listens until its @first item has been read. */
static void
open_menu (const char *keys, const char *first)
{
  rd_orca_press (keys);
  rd_orca_wait_for (first);
}

static void
test_level (void)
{
  const char *turn = "";

  rd_orca_open ("--daleks", "5 Daleks: ");
  open_menu ("Alt_L+f", "^New Game");
  rd_orca_press ("p");
  rd_orca_wait_for ("selected");
  rd_orca_press ("2 0 0 0 Return");
  rd_orca_wait_for ("^Game 2000 has begun\\.$");
  rd_orca_ask ("Control_L+Home", "^Level 0, score 0\\..* 5 Daleks: 7 right(; [^;]+){4}\\.$");

  for (int turns = 0; strstr (turn, "On to level 1!") == NULL; turns++)
    {
      g_autofree char *key =
          rd_orca_pick (rd_orca_ask ("a", "^The advisor suggests: .* clears level 0"), "\\((.)\\)");

      g_assert_cmpint (turns, <, 60);
      *key = g_ascii_tolower (*key);
      turn = rd_orca_ask (key, "Daleks?: \\d");
    }
  rd_orca_ask ("Control_L+Home", "^Level 1, .* 10 Daleks: [^;]+(; [^;]+){9}\\.$");
  rd_orca_close ();
}

/* Asks for a hint and follows it with the arrow keys.  Returns what the last of them says. */
static const char *
follow_hint (void)
{
  const char *speech = rd_orca_ask ("h", "^Slide [12] tiles? \\w+: click \\d\\.$");
  g_autofree char *arrow = rd_orca_pick (speech, "tiles? (\\w+):");

  *arrow = g_ascii_toupper (*arrow);
  if (g_str_has_prefix (speech, "Slide 2"))
    rd_orca_ask (arrow, "^\\d slid \\w+; hole in row");
  return rd_orca_ask (arrow, ".");
}

static void
solve_with_tutor (void)
{
  rd_orca_ask ("minus", "^Puzzle 3×3");
  rd_orca_hear ("^New board, 3 by 3");
  rd_orca_press ("t");
  rd_orca_wait_for ("^Cancel (push )?button");
  rd_orca_ask ("Shift_L+Tab", "^Tutor (push )?button");
  rd_orca_press ("Return");
  /* The tutor's first aim depends on the scramble, but always names a tile. */
  rd_orca_wait_for ("^(?!Puzzle|Board|Hole).*\\d");
  rd_orca_ask ("Control_L+Home", "^Row 1: .* Row 2: .* Row 3: ");

  for (int clicks = 0; strstr (follow_hint (), "; hole in row") != NULL; clicks++)
    g_assert_cmpint (clicks, <, 100);
  rd_orca_wait_for ("button");
}

static void
test_puzzle_and_its_row (void)
{
  rd_orca_open ("--puzzle", "^Hole");
  solve_with_tutor ();
  rd_orca_press ("Escape");
  rd_orca_wait_for ("^Hole");
  rd_orca_press ("Control_L+l");
  rd_orca_wait_for ("^Solved\\.$");
  rd_orca_hear ("^3×3");
  rd_orca_hear ("^Time [0-9:.]+");
  rd_orca_hear ("^Clicks \\d+");

  rd_orca_press ("Alt_L+1");
  rd_orca_wait_for ("^Orb of Zot: Play");
  for (int tabs = 0; tabs < 3; tabs++)
    {
      rd_orca_press ("Tab");
      rd_orca_wait_for ("button");
    }
  rd_orca_ask ("Tab", "^Days played");
  rd_orca_wait_for ("day, \\d+ ");
  rd_orca_ask ("Prior", "day, \\d+ .*button");
  rd_orca_close ();
}

static void
paste (const char *code, const char *pattern)
{
  g_autofree char *script =
      g_strdup_printf ("printf '%s' | xclip -selection clipboard >/dev/null 2>&1; "
                       "until [ \"$(xclip -o -selection clipboard)\" = '%s' ]; do :; done",
                       code, code);

  rd_test_shell (script);
  rd_orca_press ("Control_L+v");
  rd_orca_wait_for (pattern);
}

static void
test_maze_review (void)
{
  rd_orca_open ("--hp41", "Which seed\\?$");
  paste ("zot:0.35455565@2:", "^Enter the maze");
  for (int turns = 0; turns < 12; turns++)
    rd_orca_ask (turns % 2 == 0 ? "Up" : "Down", "^(North|South): ");
  rd_orca_press ("d");
  rd_orca_wait_for ("^Cancel");
  rd_orca_ask ("Tab", "^Give Up");
  rd_orca_press ("Return");
  rd_orca_wait_for ("Par: a win");
  open_menu ("Alt_L+g", "^New Maze");
  rd_orca_press ("v");
  rd_orca_wait_for ("^Watching\\.");
  rd_orca_hear ("^Turning point 1 of");
  rd_orca_hear ("^(North|South): ");
  rd_orca_ask ("Control_L+Home", "^Turn \\d+ of 85 to 90");
  rd_orca_ask ("Home", "^Move 0 of 13");
  rd_orca_hear ("^Enter the maze");
  rd_orca_ask ("End", "^Move 13 of 13");
  rd_orca_hear ("^Leave the maze");
  rd_orca_press ("Escape");
  rd_orca_wait_for ("^The game is back");
  rd_orca_close ();
}

static void
test_daleks_review (void)
{
  rd_orca_open ("--daleks", "5 Daleks: ");
  paste ("daleks:36:", "^Game 36 has begun");
  rd_orca_ask ("t", "^You landed safely");
  rd_orca_ask ("t", "^You landed safely");
  rd_orca_ask ("t", "^You landed next to a Dalek");
  rd_orca_hear ("^Par: 27 points");
  open_menu ("Alt_L+f", "^New Game");
  rd_orca_press ("v");
  rd_orca_wait_for ("^Watching\\.");
  rd_orca_hear ("5 Daleks: 6 left 7 down");
  rd_orca_hear ("^Turning point 1 of 1, move 3\\. Stepping down-right");
  rd_orca_ask ("Control_L+Home", "^Level 0, score 0\\. You are in column 27, row 2");
  rd_orca_ask ("Left", "5 Daleks: 9 right 4 up");
  rd_orca_hear ("^Move 1 of 3");
  rd_orca_press ("Escape");
  rd_orca_wait_for ("^The game is back");

  /* Orca describes the board as the menu closes, so the announcement leaves that out. */
  open_menu ("Alt_L+f", "^New Game");
  rd_orca_press ("n");
  rd_orca_wait_for ("5 Daleks: ");
  rd_orca_hear ("^Game \\d+ has begun\\.$");
  rd_orca_close ();
}

static void
test_puzzle_sizes_and_par (void)
{
  rd_orca_open ("--puzzle", "^Hole");
  for (int i = 0; i < 2; i++)
    {
      open_menu ("Alt_L+p", "^Re-scramble");
      open_menu ("i", "^2×2");
      rd_orca_press (i == 0 ? "1" : "2");
      rd_orca_wait_for (i == 0 ? "^New board, 10 by 10" : "^New board, 2 by 2");
    }
  paste ("puzzle:1 2 3/4 5 6/7 0 8:", "^New board");
  rd_orca_press ("Left");
  rd_orca_wait_for ("Solved in 1 click");
  rd_orca_hear ("^Time: .* Practice sets no records\\.$");
  rd_orca_hear ("^Re-scramble");
  rd_orca_hear ("^Par: 1, the fewest possible");
  rd_orca_ask ("Tab", "^Close");
  rd_orca_close ();
}

static void
test_help (void)
{
  g_autoptr (GString) page = g_string_new (NULL);

  rd_orca_open ("--daleks", "5 Daleks: ");
  rd_orca_press ("F1");
  rd_orca_wait_for ("^Daleks read only text");
  rd_orca_hear ("^Daleks");
  for (int lines = 0; strstr (page->str, "where there are more.") == NULL; lines++)
    {
      g_assert_cmpint (lines, <, 12);
      g_string_append_printf (page, "%s ", rd_orca_ask ("Down", "."));
    }
  rd_assert_contains (page->str,
                      "You are surrounded by Daleks, and you have no weapon to speak of.");
  rd_orca_press ("Control_L+f");
  rd_orca_hear ("^Search all pages");
  rd_orca_press ("w");
  rd_orca_press ("Down");
  rd_orca_wait_for ("^Pages");
  rd_orca_close ();
}

int
main (int argc, char **argv)
{
  rd_orca_init (&argc, &argv);
  g_test_add_func ("/orca/calculation", test_calculation);
  g_test_add_func ("/orca/maze", test_maze);
  g_test_add_func ("/orca/daleks-level", test_level);
  g_test_add_func ("/orca/puzzle-and-logbook", test_puzzle_and_its_row);
  g_test_add_func ("/orca/maze-review", test_maze_review);
  g_test_add_func ("/orca/daleks-review", test_daleks_review);
  g_test_add_func ("/orca/puzzle-sizes-and-par", test_puzzle_sizes_and_par);
  g_test_add_func ("/orca/help", test_help);
  return g_test_run ();
}
