#include "rd-hp41-frame.h"

#include "rd-hp41-charset.h"

gboolean
rd_hp41_frame_has_text (const RdHp41Frame *self, const RdHp41Display *text)
{
  if (self->text.n_cells != text->n_cells)
    return FALSE;
  for (guint i = 0; i < text->n_cells; i++)
    if (self->text.cells[i].glyph != text->cells[i].glyph ||
        self->text.cells[i].mark != text->cells[i].mark)
      return FALSE;
  return TRUE;
}

gboolean
rd_hp41_frame_equal (const RdHp41Frame *a, const RdHp41Frame *b)
{
  return a->first == b->first && a->annunciators == b->annunciators &&
         rd_hp41_frame_has_text (a, &b->text);
}

int
rd_hp41_find_goose (const RdHp41Display *text)
{
  for (guint i = 0; i < text->n_cells; i++)
    if (text->cells[i].glyph == RD_HP41_GLYPH_GOOSE)
      return (int) i;
  return -1;
}
