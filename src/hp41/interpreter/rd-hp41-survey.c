/* A program is judged by every step that it could come to, in whichever module. What the user's own
 * programs or a name in a register might add is not known. The CX's functions and the printer's
 * count as there, since an option brings them.
 */

#include "rd-hp41-survey.h"

#include "rd-hp41-interpreter.h"
#include "rd-hp41-lookup.h"

typedef struct
{
  guint target;            /* where the step jumps to or what it calls, or RD_HP41_NOWHERE */
  const RdHp41Step *lacks; /* a step that it can lead to and that does not run, or NULL */

  /* In an END, the same for any of its program's numbered labels, and for any of its letters. */
  const RdHp41Step *numbers_lack;
  const RdHp41Step *letters_lack;
} Node;

static gboolean
is_built (const RdHp41XromFunction *function)
{
  return function != NULL && (function->handler != NULL || function->kind == RD_HP41_XROM_HEADING);
}

/* Returns where @step calls or jumps to in a port, and tells in @runs whether it can run. */
static guint
find_target (const RdHp41Machine *self, const RdHp41Step *step, guint address, gboolean *runs)
{
  gboolean is_named = step->op == RD_HP41_OP_XEQ_GLOBAL || step->op == RD_HP41_OP_GTO_GLOBAL;
  RdHp41XromEntry entry;

  if (is_named ? rd_hp41_lookup_name (self, step, &entry)
               : rd_hp41_lookup_number (self, step, &entry))
    {
      *runs = entry.label != RD_HP41_NOWHERE || is_built (entry.function);
      return entry.label;
    }

  *runs = is_named || (step->op == RD_HP41_OP_XROM ? is_built (rd_hp41_xrom_get_function (step))
                                                   : rd_hp41_interpreter_can_run (self, step));
  if (step->op == RD_HP41_OP_GTO || step->op == RD_HP41_OP_XEQ)
    return rd_hp41_machine_find_local (self, address + 1, step->operand);
  return RD_HP41_NOWHERE;
}

static gboolean
may_skip (const RdHp41Machine *self, const RdHp41Step *step)
{
  const RdHp41XromFunction *function = rd_hp41_lookup_function (self, step);

  return step->op == RD_HP41_OP_ISG || step->op == RD_HP41_OP_DSE ||
         strchr (function != NULL ? function->name : rd_hp41_instruction_get (step->op)->name, '?');
}

static gboolean
may_go_on (const RdHp41Machine *self, const RdHp41Step *step)
{
  if (step->op == RD_HP41_OP_GTO || step->op == RD_HP41_OP_GTO_GLOBAL || step->op == RD_HP41_OP_RTN)
    return may_skip (self, step - 1);
  return step->op != RD_HP41_OP_END;
}

/* Passes what is lacking back to the steps that lead there, and tells whether any learnt of it. */
static gboolean
spread (const RdHp41Machine *self, Node *nodes)
{
  gboolean has_spread = FALSE;
  Node *end = &nodes[self->port_steps->len - 1];

  for (guint address = self->port_steps->len; address-- > RD_HP41_FIRST_PORT_ADDRESS;)
    {
      const RdHp41Step *step = rd_hp41_machine_get_step (self, address);
      Node *node = &nodes[address];
      const RdHp41Step *before = node->lacks;

      if (step->op == RD_HP41_OP_END)
        end = node;
      if (node->lacks == NULL && node->target != RD_HP41_NOWHERE)
        node->lacks = nodes[node->target].lacks;
      if (node->lacks == NULL && (step->op == RD_HP41_OP_GTO || step->op == RD_HP41_OP_XEQ) &&
          (step->operand & RD_HP41_POSTFIX_INDIRECT))
        node->lacks = end->numbers_lack;
      if (node->lacks == NULL && may_go_on (self, step))
        node->lacks = node[1].lacks;

      if (step->op == RD_HP41_OP_LBL && node->lacks != NULL)
        *(step->operand <= RD_HP41_POSTFIX_MAX_NUMBER ? &end->numbers_lack : &end->letters_lack) =
            node->lacks;
      has_spread |= node->lacks != before;
    }
  return has_spread;
}

static Node *
analyse_steps (const RdHp41Machine *self)
{
  Node *nodes = g_new0 (Node, self->port_steps->len);

  for (guint address = RD_HP41_FIRST_PORT_ADDRESS; address < self->port_steps->len; address++)
    {
      const RdHp41Step *step = rd_hp41_machine_get_step (self, address);
      gboolean runs;

      nodes[address].target = find_target (self, step, address, &runs);
      nodes[address].lacks = runs ? NULL : step;
    }
  while (spread (self, nodes))
    continue;
  return nodes;
}

GArray *
rd_hp41_survey_port (const RdHp41Machine *self, guint port)
{
  GArray *verdicts = g_array_new (FALSE, FALSE, sizeof (RdHp41Verdict));
  g_autofree Node *nodes = analyse_steps (self);

  for (guint i = 0, count = rd_hp41_lookup_count (self); i < count; i++)
    {
      RdHp41XromEntry entry = rd_hp41_lookup_get (self, i);
      RdHp41Verdict verdict = { entry.function->name, entry.label == RD_HP41_NOWHERE };

      if (entry.module != self->ports[port] || entry.function->kind == RD_HP41_XROM_HEADING)
        continue;

      /* A program's letters are the keys by which it is used. */
      if (!verdict.is_machine_code)
        verdict.lacks = nodes[entry.label].lacks != NULL
                            ? nodes[entry.label].lacks
                            : nodes[rd_hp41_machine_find_end (self, entry.label)].letters_lack;
      g_array_append_val (verdicts, verdict);
    }
  return verdicts;
}
