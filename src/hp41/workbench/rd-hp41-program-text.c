#include "rd-hp41-program-text.h"

#include <string.h>

RdHp41Program
rd_hp41_program_text_find (RdHp41Calculator *calculator, GBytes *code, guint top)
{
  g_autoptr (GArray) programs = rd_hp41_directory_list (rd_hp41_calculator_get_steps (calculator));
  RdHp41Program found = { NULL };

  for (guint i = 0; code != NULL && i < programs->len; i++)
    {
      const RdHp41Program *program = &g_array_index (programs, RdHp41Program, i);
      g_autoptr (GBytes) own = rd_hp41_program_dup_code (program);

      if (g_bytes_equal (own, code) && (found.steps == NULL || program->top == top))
        found = *program;
    }
  return found;
}

GArray *
rd_hp41_program_text_draft (RdHp41Calculator *calculator,
                            GBytes *old,
                            const GArray *steps,
                            guint *top)
{
  GArray *draft = g_array_copy ((GArray *) rd_hp41_calculator_get_steps (calculator));
  RdHp41Program found = rd_hp41_program_text_find (calculator, old, *top);

  if (found.steps == NULL)
    {
      *top = rd_hp41_programs_append (draft, steps);
      return draft;
    }

  *top = found.top;
  g_array_remove_range (draft, found.top, found.n_steps);
  g_array_insert_vals (draft, found.top, steps->data, steps->len);
  rd_hp41_edit_carry_marks (calculator, draft, FALSE);
  return draft;
}

/* Returns @text as it would be typed on a PC, in capitals and without quotes. */
static char *
fold (const char *text)
{
  static const char *const signs[][2] = { { "↑", "^" }, { "Σ", "S" }, { "≠", "#" }, { "\"", "" } };
  GString *folded = g_string_ascii_up (g_string_new (text));

  for (gsize i = 0; i < G_N_ELEMENTS (signs); i++)
    g_string_replace (folded, signs[i][0], signs[i][1], 0);
  return g_string_free (folded, FALSE);
}

static void
add_if_begun (GPtrArray *steps, const char *step, const char *start)
{
  g_autofree char *folded = fold (step);

  if (g_str_has_prefix (folded, start))
    g_ptr_array_add (steps, g_strdup (step));
}

static int
compare_lengths (gconstpointer a, gconstpointer b)
{
  return (int) (g_utf8_strlen (*(char *const *) a, -1) - g_utf8_strlen (*(char *const *) b, -1));
}

GPtrArray *
rd_hp41_program_text_complete (RdHp41Calculator *calculator, const char *start)
{
  const GArray *memory = rd_hp41_calculator_get_steps (calculator);
  g_auto (GStrv) functions = rd_hp41_calculator_list_functions (calculator);
  g_auto (GStrv) labels = rd_hp41_program_dup_labels (
      &(RdHp41Program){ rd_hp41_programs_get (memory, 0), 0, memory->len });
  g_autofree char *folded = g_strchug (fold (start));
  gboolean is_call = g_str_has_prefix (folded, "XEQ ") || g_str_has_prefix (folded, "GTO ");
  GPtrArray *steps = g_ptr_array_new_with_free_func (g_free);

  for (char **name = functions; *name != NULL && *folded != '\0' && strchr (start, '"') == NULL;
       name++)
    {
      RdHp41Op op = rd_hp41_instruction_find (*name);

      if (op == RD_HP41_OP_NONE || rd_hp41_instruction_get (op)->code != 0)
        add_if_begun (steps, *name, folded);
    }
  for (char **label = labels; *label != NULL && is_call; label++)
    {
      g_autofree char *call = g_strdup_printf ("%.3s \"%s\"", folded, *label);

      add_if_begun (steps, call, folded);
    }
  g_ptr_array_sort (steps, compare_lengths);
  return steps;
}
