#include "rd-hp41-catalog.h"

#include "rd-hp41-render.h"

enum
{
  CATALOG_PROGRAMS = 1,
  CATALOG_MODULE,
  CATALOG_FUNCTIONS,
};

static guint
count_positions (const RdHp41Machine *self)
{
  if (self->catalog.number != CATALOG_MODULE)
    return self->catalog.number == CATALOG_PROGRAMS ? self->programs->len : RD_HP41_N_FUNCTIONS;
  if (self->module == NULL)
    return 0;
  return 1 + g_strv_length ((char **) RD_HP41_MODULE_GET_IFACE (self->module)->functions);
}

static gboolean
is_entry (const RdHp41Machine *self, guint position)
{
  return self->catalog.number != CATALOG_PROGRAMS ||
         rd_hp41_programs_is_end (self->programs, position) ||
         rd_hp41_programs_get (self->programs, position)->op == RD_HP41_OP_LBL_GLOBAL;
}

static void
show_entry (RdHp41Machine *self, guint position)
{
  RdHp41Display *display = rd_hp41_render_begin_message (self);

  self->catalog.position = position;
  if (self->catalog.number == CATALOG_PROGRAMS)
    {
      rd_hp41_machine_go_to (self, position);
      self->n_returns = 0;
      rd_hp41_render_stored_step (self, position, display);
    }
  else if (self->catalog.number == CATALOG_MODULE)
    {
      const RdHp41ModuleInterface *module = RD_HP41_MODULE_GET_IFACE (self->module);

      rd_hp41_display_append (display,
                              position == 0 ? module->title : module->functions[position - 1]);
    }
  else
    rd_hp41_display_append (display, rd_hp41_instruction_get (position)->name);

  if (self->state == RD_HP41_STATE_CATALOG)
    rd_hp41_machine_post_message (self, RD_HP41_MESSAGE_CATALOG);
}

static void
show_from (RdHp41Machine *self, guint position)
{
  for (; position < count_positions (self); position++)
    if (is_entry (self, position))
      {
        show_entry (self, position);
        return;
      }

  rd_hp41_machine_end_input (self);
  self->state = RD_HP41_STATE_IDLE;
}

static void
show_previous (RdHp41Machine *self)
{
  for (guint position = self->catalog.position; position-- > 0;)
    if (is_entry (self, position))
      {
        show_entry (self, position);
        return;
      }
}

void
rd_hp41_catalog_start (RdHp41Machine *self, guint number)
{
  self->catalog.number =
      number == CATALOG_PROGRAMS || number == CATALOG_MODULE ? number : CATALOG_FUNCTIONS;
  self->state = RD_HP41_STATE_CATALOG;
  show_from (self, 0);
}

void
rd_hp41_catalog_advance (RdHp41Machine *self)
{
  show_from (self, self->catalog.position + 1);
}

gboolean
rd_hp41_catalog_press (RdHp41Machine *self, RdHp41Key key)
{
  if (key == RD_HP41_KEY_RUN_STOP && !self->shifted)
    self->state = RD_HP41_STATE_CATALOG;
  else if (key != RD_HP41_KEY_SST)
    return FALSE;
  else if (self->shifted)
    show_previous (self);
  else
    rd_hp41_catalog_advance (self);

  self->shifted = FALSE;
  return TRUE;
}
