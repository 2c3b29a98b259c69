#include "rd-puzzle-tutor-panel.h"

#include "rd-access.h"
#include "rd-puzzle-words.h"

#include <glib/gi18n.h>

/* In letters. The style sheet leaves room for the longest sentence, so the board never moves. */
#define WIDTH 22

struct _RdPuzzleTutorPanel
{
  RdPuzzlePanel parent_instance;

  GtkLabel *sentence;
};

G_DEFINE_FINAL_TYPE (RdPuzzleTutorPanel, rd_puzzle_tutor_panel, RD_TYPE_PUZZLE_PANEL)

static void
update (RdPuzzleTutorPanel *self, RdPuzzleAdvisor *advisor)
{
  g_autofree char *text = rd_puzzle_describe_aim (rd_puzzle_advisor_get_aim (advisor));

  rd_access_set_text (self->sentence, text);
}

static GtkLabel *
add_paragraph (RdPuzzleTutorPanel *self, const char *name, const char *text)
{
  return g_object_new (GTK_TYPE_LABEL, "name", name, "label", text, "wrap", TRUE, "width-chars",
                       WIDTH, "max-width-chars", WIDTH, "xalign", 0.0, "yalign", 0.0, "visible",
                       TRUE, "parent", self, NULL);
}

static void
rd_puzzle_tutor_panel_class_init (RdPuzzleTutorPanelClass *klass)
{
}

static void
rd_puzzle_tutor_panel_init (RdPuzzleTutorPanel *self)
{
  rd_puzzle_panel_set_heading (RD_PUZZLE_PANEL (self), _ ("Tutor"));
  self->sentence = add_paragraph (self, "sentence", "");
  add_paragraph (self, "footnote", _ ("H shows the next click."));
}

GtkWidget *
rd_puzzle_tutor_panel_new (RdPuzzleAdvisor *advisor)
{
  RdPuzzleTutorPanel *self = g_object_new (RD_TYPE_PUZZLE_TUTOR_PANEL, NULL);

  g_signal_connect_object (advisor, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self, advisor);
  return GTK_WIDGET (self);
}
