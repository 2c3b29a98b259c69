#include "rd-hp41-directory.h"

#include <glib/gi18n.h>
#include <string.h>

#include "rd-hp41-charset.h"
#include "rd-hp41-types.h"

GArray *
rd_hp41_directory_list (const GArray *steps)
{
  GArray *programs = g_array_new (FALSE, FALSE, sizeof (RdHp41Program));

  for (guint top = 0; top < steps->len;)
    {
      RdHp41Program program = rd_hp41_directory_find (steps, top);

      g_array_append_val (programs, program);
      top += program.n_steps;
    }
  return programs;
}

RdHp41Program
rd_hp41_directory_find (const GArray *steps, guint address)
{
  guint top = rd_hp41_programs_find_top (steps, address);

  return (RdHp41Program){ rd_hp41_programs_get (steps, top), top,
                          rd_hp41_programs_find_end (steps, address) - top + 1 };
}

GBytes *
rd_hp41_program_dup_code (const RdHp41Program *self)
{
  return rd_hp41_steps_encode (self->steps, self->n_steps);
}

GStrv
rd_hp41_program_dup_labels (const RdHp41Program *self)
{
  GPtrArray *labels = g_ptr_array_new ();

  for (const RdHp41Step *step = self->steps; step < self->steps + self->n_steps; step++)
    if (step->op == RD_HP41_OP_LBL_GLOBAL)
      g_ptr_array_add (labels, rd_hp41_text_to_utf8 (step->text, step->length));
  g_ptr_array_add (labels, NULL);
  return (GStrv) g_ptr_array_free (labels, FALSE);
}

char *
rd_hp41_program_dup_name (const RdHp41Program *self)
{
  g_auto (GStrv) labels = rd_hp41_program_dup_labels (self);

  return g_strdup (labels[0] != NULL ? labels[0] : _ ("Unnamed program"));
}

gboolean
rd_hp41_program_is_private (const RdHp41Program *self)
{
  return self->top >= RD_HP41_FIRST_PORT_ADDRESS && self->steps[self->n_steps - 1].operand;
}

gboolean
rd_hp41_step_equal (const RdHp41Step *a, const RdHp41Step *b)
{
  guint8 bytes[2][RD_HP41_MAX_STEP_SIZE];
  gsize size = rd_hp41_step_encode (a, bytes[0]);

  return rd_hp41_step_encode (b, bytes[1]) == size && memcmp (bytes[0], bytes[1], size) == 0;
}

const RdHp41Step *
rd_hp41_program_find_label (const RdHp41Program *self, const RdHp41Step *label)
{
  if (label->op != RD_HP41_OP_LBL_GLOBAL)
    return NULL;
  for (const RdHp41Step *step = self->steps; step < self->steps + self->n_steps; step++)
    if (step->op == RD_HP41_OP_LBL_GLOBAL && rd_hp41_step_equal (step, label))
      return step;
  return NULL;
}
