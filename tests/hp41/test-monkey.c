/* No sequence of keys, on any program, crashes or hangs the calculator or leaves it in a state that
 * it would refuse to load. That holds for the CV, and for the CX with its printer, with modules
 * going in and out and alarms going off.
 */

#include "rd-hp41-step.h"
#include "rd-test-hp41.h"

#define N_SEEDS 100
#define N_KEYS 600
#define KEYS_BETWEEN_SAVES 25
#define SLICE 50

static gboolean
is_cx (RdHp41Calculator *calculator)
{
  return rd_hp41_calculator_get_model (calculator) == RD_HP41_MODEL_CX;
}

/* The Extended Functions are drawn as often as the other two tables together. */
static RdHp41Step
draw_xrom (GRand *random)
{
  guint index = g_rand_int_range (random, 0, 4);
  const RdHp41XromTable *table = rd_hp41_xrom_get_nth (MIN (index, 2));

  return (RdHp41Step){ RD_HP41_OP_XROM, g_rand_int_range (random, 1, (int) table->n_functions),
                       table->number };
}

/* Mostly one-byte steps, so that the program gets somewhere before it fails. */
static void
load_random_program (RdHp41Calculator *calculator, GRand *random)
{
  g_autoptr (GArray) steps = g_array_new (FALSE, FALSE, sizeof (RdHp41Step));
  const RdHp41Step ignore_error = { .op = RD_HP41_OP_SF, .operand = 25 };

  for (int n = g_rand_int_range (random, 1, 40); n > 0; n--)
    {
      guint8 bytes[RD_HP41_MAX_STEP_SIZE];
      RdHp41Step step;

      for (gsize i = 0; i < sizeof bytes; i++)
        bytes[i] = g_rand_int_range (random, 0, i > 0 && g_rand_boolean (random) ? 4 : 256);
      if (g_rand_boolean (random))
        g_array_append_val (steps, ignore_error);
      if (is_cx (calculator) && g_rand_int_range (random, 0, 3) == 0)
        g_array_append_vals (steps, (RdHp41Step[]){ draw_xrom (random) }, 1);
      else if (rd_hp41_step_decode (bytes, sizeof bytes, &step) > 0)
        g_array_append_val (steps, step);
    }

  g_autoptr (GBytes) code = rd_hp41_steps_encode ((const RdHp41Step *) steps->data, steps->len);
  guint n_edits = rd_hp41_calculator_get_n_edits (calculator);
  gboolean loaded = rd_hp41_calculator_load_program (calculator, code, NULL);

  g_assert_cmpuint (rd_hp41_calculator_get_n_edits (calculator), ==, n_edits + loaded);
}

/* Random keys would hardly ever spell a function's name. */
static void
spell_function (RdHp41Calculator *calculator, GRand *random)
{
  const char *name =
      rd_hp41_instruction_get (g_rand_int_range (random, 0, RD_HP41_N_FUNCTIONS))->name;

  if (g_rand_int_range (random, 0, 5) == 0)
    rd_hp41_calculator_press (calculator, RD_HP41_KEY_SHIFT);
  rd_hp41_calculator_press (calculator, RD_HP41_KEY_XEQ);
  rd_hp41_calculator_press (calculator, RD_HP41_KEY_ALPHA);
  for (const char *p = g_rand_int_range (random, 0, 20) ? name : "ECHO"; *p;
       p = g_utf8_next_char (p))
    rd_hp41_calculator_type (calculator, g_utf8_get_char (p));
  rd_hp41_calculator_press (calculator, RD_HP41_KEY_ALPHA);
}

/* Nor would they often name a file that exists, or give a size or a date that makes sense. */
static void
call_function (RdHp41Calculator *calculator, GRand *random)
{
  static const char *const texts[] = { "", "D", "T", "P", ",P", "A RECORD OF SOME LENGTH" };
  static const char *const numbers[] = { "0",        "1",  "2.001", "-3",       "9",
                                         "1.002003", "65", "280",   "2.292000", "140.07" };
  static const char *const makers[][2] = { { "D", "CRFLD" }, { "T", "CRFLAS" }, { ",P", "SAVEP" } };
  RdHp41Step xrom = draw_xrom (random);
  const char *name = rd_hp41_xrom_get_function (&xrom)->name;
  const char *text = texts[g_rand_int_range (random, 0, G_N_ELEMENTS (texts))];
  guint maker = g_rand_int_range (random, 0, 20);
  RdHp41Number number;

  if (maker < G_N_ELEMENTS (makers))
    {
      text = makers[maker][0];
      name = makers[maker][1];
    }
  rd_hp41_number_parse (numbers[g_rand_int_range (random, 0, G_N_ELEMENTS (numbers))], &number);
  rd_hp41_calculator_set_alpha (calculator, (const guint8 *) text, strlen (text));
  rd_hp41_calculator_enter_number (calculator, number);
  rd_hp41_calculator_invoke (calculator, name);
}

static void
set_alarm (RdHp41Calculator *calculator, GRand *random)
{
  static const char *const messages[] = {
    "",      "TEA AT THE HATTER'S", "^^", "^^SQ", "^SQ", "^^MID", "^^GETKEY", "^^ALMNOW", "^^EMDIR",
    "^^ECHO"
  };
  const char *message = messages[g_rand_int_range (random, 0, G_N_ELEMENTS (messages))];

  rd_hp41_calculator_set_alpha (calculator, (const guint8 *) message, strlen (message));
  rd_hp41_calculator_enter_number (calculator, rd_hp41_number_from_int (g_rand_boolean (random)));
  rd_hp41_calculator_enter_number (calculator, RD_HP41_ZERO);
  rd_hp41_calculator_enter_number (calculator,
                                   rd_hp41_number_from_int (g_rand_int_range (random, 0, 24)));
  rd_hp41_calculator_invoke (calculator, "XYZALM");
}

/* Several of these programs stop in the middle of a call, so a module often goes out from under the
 * pointer or a pending return. */
static void
act_on_ports (RdHp41Calculator *calculator, GRand *random)
{
  static const char *const files[] = { "bare.rom", "clash.mod", "demo.mod",
                                       "demo.mod", "pair.mod",  "wide.mod" };
  static const char *const names[] = { "DISC", "MID",    "USE",  "ABSENT", "DEEP", "SECRET",
                                       "LOW",  "YONDER", "IDLE", "COPY",   "CUBE", "APPLY" };
  int choice = g_rand_int_range (random, 0, 100);

  if (choice < 3)
    rd_test_hp41_plug (calculator, files[g_rand_int_range (random, 0, G_N_ELEMENTS (files))]);
  else if (choice < 6)
    rd_hp41_calculator_set_module (calculator, g_rand_int_range (random, 0, RD_HP41_N_PORTS), NULL);
  else if (choice < 14)
    {
      rd_hp41_calculator_invoke (calculator,
                                 names[g_rand_int_range (random, 0, G_N_ELEMENTS (names))]);
      rd_hp41_calculator_run (calculator, g_rand_int_range (random, 0, 8));
    }
}

static void
act_on_cx (RdHp41Calculator *calculator, GRand *random)
{
  static const char *const modes[] = { "man", "norm", "trace" };
  int choice = g_rand_int_range (random, 0, 100);

  if (choice < 2)
    g_object_set (calculator, "printer-mode", modes[g_rand_int_range (random, 0, 3)], NULL);
  else if (choice < 4)
    rd_hp41_calculator_set_breakpoint (calculator, rd_hp41_calculator_get_pointer (calculator),
                                       g_rand_boolean (random));
  else if (choice < 25)
    call_function (calculator, random);
  else if (choice < 27)
    set_alarm (calculator, random);
  else if (choice < 37)
    rd_hp41_calculator_skip_time (calculator, RD_HP41_HOUR);
  rd_hp41_calculator_tick (calculator);
}

static void
assert_fits_paper (RdHp41Calculator *calculator, const RdHp41PrintedLine *line)
{
  guint column = 0;

  for (const RdHp41PrintedItem *item = line->items; item < line->items + line->n_items; item++)
    {
      g_assert_cmpuint (item->column, >=, column);
      column = item->column + ((item->is_dots ? 1 : RD_HP41_CHARACTER_COLUMNS) << item->wide);
    }
  g_assert_cmpuint (column, <=, RD_HP41_PAPER_COLUMNS);
}

static RdHp41Calculator *
new_calculator (gboolean cx)
{
  return cx ? rd_test_hp41_new_cx () : rd_hp41_calculator_new ();
}

static void
act (RdHp41Calculator *calculator, GRand *random)
{
  RdHp41Key key = g_rand_int_range (random, 0, RD_HP41_N_KEYS);
  int choice = g_rand_int_range (random, 0, 100);
  RdHp41Display preview;

  rd_hp41_calculator_preview (calculator, key, &preview);
  if (rd_hp41_calculator_get_state (calculator) == RD_HP41_STATE_OFF && choice < 50)
    rd_hp41_calculator_press (calculator, RD_HP41_KEY_ON);
  else if (choice < 2)
    load_random_program (calculator, random);
  else if (choice < 3)
    rd_hp41_calculator_go_to_step (calculator, key % rd_hp41_calculator_get_steps (calculator)->len,
                                   g_rand_boolean (random));
  else if (choice < 4)
    rd_hp41_calculator_cancel_key (calculator);
  else if (choice < 10)
    rd_hp41_calculator_press (calculator, RD_HP41_KEY_RUN_STOP);
  else if (choice < 16)
    rd_hp41_calculator_press (calculator, RD_HP41_KEY_SHIFT);
  else if (choice < 28)
    spell_function (calculator, random);
  else
    rd_hp41_calculator_press (calculator, key);

  for (int n = g_rand_int_range (random, 0, 4); n > 0; n--)
    g_assert_cmpuint (rd_hp41_calculator_run (calculator, SLICE), <=, SLICE);
}

static void
assert_survives_saving (RdHp41Calculator *calculator)
{
  g_autoptr (RdHp41Calculator) copy = new_calculator (is_cx (calculator));
  g_autofree char *text = rd_saveable_to_text (RD_SAVEABLE (calculator));
  g_autoptr (GError) error = NULL;

  if (!rd_saveable_from_text (RD_SAVEABLE (copy), text, strlen (text), &error))
    g_error ("%s\n%s", error->message, text);

  g_autofree char *again = rd_saveable_to_text (RD_SAVEABLE (copy));

  g_assert_cmpstr (again, ==, text);
}

static void
test_monkey (gconstpointer model)
{
  for (guint seed = 0; seed < (g_test_thorough () ? 100 * N_SEEDS : N_SEEDS); seed++)
    {
      g_autoptr (GRand) random = g_rand_new_with_seed (seed);
      g_autoptr (RdHp41Calculator) calculator = new_calculator (g_str_equal (model, "cx"));
      g_autoptr (RdHp41Conversation) conversation = rd_test_hp41_new_conversation ();

      rd_hp41_calculator_set_conversation (calculator, conversation);
      g_signal_connect (calculator, "printed", G_CALLBACK (assert_fits_paper), NULL);
      if (seed % 4 == 0)
        rd_hp41_calculator_set_size (calculator, RD_HP41_N_REGISTERS - seed / 4 % 8);

      for (guint i = 1; i <= N_KEYS; i++)
        {
          if (is_cx (calculator))
            act_on_cx (calculator, random);
          if (seed % 2 == 1)
            act_on_ports (calculator, random);
          act (calculator, random);
          g_assert_cmpuint (rd_hp41_calculator_get_line (calculator), <=,
                            rd_hp41_calculator_get_n_lines (calculator));
          if (i % KEYS_BETWEEN_SAVES == 0)
            assert_survives_saving (calculator);
        }

      /* Whatever it is doing, ON gets the calculator's attention, unless the CX has another use for
       * that key. */
      if (is_cx (calculator))
        {
          rd_hp41_calculator_stop (calculator);
          if (rd_hp41_calculator_get_annunciators (calculator) & RD_HP41_ANNUNCIATOR_PRGM)
            rd_hp41_calculator_press (calculator, RD_HP41_KEY_PRGM);
          rd_hp41_calculator_invoke (calculator, "CLRALMS");
        }
      if (rd_hp41_calculator_get_state (calculator) != RD_HP41_STATE_OFF)
        rd_hp41_calculator_press (calculator, RD_HP41_KEY_ON);
      g_assert_cmpint (rd_hp41_calculator_get_state (calculator), ==, RD_HP41_STATE_OFF);
      rd_assert_shows (calculator, "");
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/hp41/monkey/cv", "cv", test_monkey);
  g_test_add_data_func ("/hp41/monkey/cx", "cx", test_monkey);
  return g_test_run ();
}
