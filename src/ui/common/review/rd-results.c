#include "rd-results.h"

#include "rd-access.h"
#include "rd-code.h"
#include "rd-share.h"

#include <glib/gi18n.h>

gboolean
rd_has_result (RdAttempt *attempt)
{
  const RdResult result = rd_game_get_result (rd_attempt_get_game (attempt));

  return result.outcome != RD_OUTCOME_PLAYING && result.moves > 0;
}

char *
rd_describe_par (RdAttempt *attempt)
{
  RdGame *game = rd_attempt_get_game (attempt);

  if (!rd_has_result (attempt))
    return NULL;
  return rd_share_describe_par (rd_game_kind_of (game), rd_game_get_result (game),
                                rd_attempt_get_par (attempt));
}

static void
update_label (GtkLabel *label, RdAttempt *attempt)
{
  g_autofree char *text = rd_describe_par (attempt);

  if (text != NULL)
    rd_access_set_text (label, text);
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL);
}

void
rd_par_label_follow (GtkLabel *label, RdAttempt *attempt)
{
  /* The par is announced when it is found. */
  rd_access_read_on_request (label);
  g_signal_connect_object (attempt, "changed", G_CALLBACK (update_label), label, G_CONNECT_SWAPPED);
  update_label (label, attempt);
}

char *
rd_share_attempt (RdAttempt *attempt)
{
  RdGame *game = rd_attempt_get_game (attempt);
  g_autoptr (RdCode) code = rd_code_from_game (game);
  g_autoptr (RdEntryDetails) details = rd_entry_details_new (rd_code_format (code), NULL, NULL);

  return rd_share_entry (&(RdEntry){
      .kind = code->kind,
      .details = details,
      .result = rd_game_get_result (game),
      .practice = !rd_attempt_is_ranked (attempt),
      .day = rd_attempt_get_day (attempt),
      .par = rd_attempt_get_par (attempt),
      .milliseconds = code->kind->measure (game).milliseconds,
  });
}

const char *
rd_copy_result (char *text)
{
  gtk_clipboard_set_text (gtk_clipboard_get (GDK_SELECTION_CLIPBOARD), text, -1);
  g_free (text);
  return _ ("The result is copied. It gives none of your moves away.");
}
