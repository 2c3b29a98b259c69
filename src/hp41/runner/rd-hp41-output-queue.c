#include "rd-hp41-output-queue.h"

#include "rd-hp41-types.h"

/* A message scrolls by this many cells in the time for which a short one stays. */
#define SCROLL_RATE 3

static const guint beep[] = { 7, 5, 8, 7 };

typedef struct
{
  gboolean is_tone;
  gboolean heard;
  guint tone;
  RdHp41Display text;
  guint first;
} Item;

static void
add (RdHp41OutputQueue *self, const Item *item)
{
  g_queue_push_tail (&self->queue, g_memdup2 (item, sizeof *item));
}

void
rd_hp41_output_queue_clear (RdHp41OutputQueue *self)
{
  g_queue_clear_full (&self->queue, g_free);
}

gboolean
rd_hp41_output_queue_is_empty (const RdHp41OutputQueue *self)
{
  return self->queue.length == 0;
}

void
rd_hp41_output_queue_add_message (RdHp41OutputQueue *self, const RdHp41Display *text)
{
  add (self, &(Item){ .text = *text });
}

void
rd_hp41_output_queue_add_tone (RdHp41OutputQueue *self, guint tone)
{
  if (tone != RD_HP41_TONE_BEEP)
    add (self, &(Item){ .is_tone = TRUE, .tone = tone });
  else
    for (gsize i = 0; i < G_N_ELEMENTS (beep); i++)
      add (self, &(Item){ .is_tone = TRUE, .tone = beep[i] });
}

guint
rd_hp41_output_queue_get_milliseconds (RdHp41OutputQueue *self, guint message_time)
{
  const Item *item = g_queue_peek_head (&self->queue);
  gboolean scrolling = item->first > 0 && item->first < rd_hp41_display_get_overflow (&item->text);

  if (item->is_tone)
    return RD_HP41_TONE_MILLISECONDS;
  return scrolling ? message_time / SCROLL_RATE : message_time;
}

gboolean
rd_hp41_output_queue_show (RdHp41OutputQueue *self, RdHp41Frame *frame)
{
  const Item *item = g_queue_peek_head (&self->queue);

  if (item == NULL || item->is_tone)
    return FALSE;
  frame->text = item->text;
  frame->first = item->first;
  return TRUE;
}

gboolean
rd_hp41_output_queue_take_tone (RdHp41OutputQueue *self, guint *tone)
{
  Item *item = g_queue_peek_head (&self->queue);

  if (item == NULL || !item->is_tone || item->heard)
    return FALSE;
  item->heard = TRUE;
  *tone = item->tone;
  return TRUE;
}

void
rd_hp41_output_queue_advance (RdHp41OutputQueue *self)
{
  Item *item = g_queue_peek_head (&self->queue);

  if (item != NULL && item->first++ >= rd_hp41_display_get_overflow (&item->text))
    g_free (g_queue_pop_head (&self->queue));
}
