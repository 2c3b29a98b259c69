#include "rd-look.h"

#include "rd-gem-look.h"
#include "rd-os2-look.h"
#include "rd-style.h"

static const struct
{
  const char *name; /* of its style class, and of the folder of its style sheet */
  void (*dress) (GtkWindow *window);
} LOOKS[] = {
  [RD_LOOK_OS2] = { "os2", rd_os2_dress },
  [RD_LOOK_GEM] = { "gem", rd_gem_dress },
};

/* Neither system had emoji, or scroll bars that float over the content. */
static void
drop_modern_features (GtkWidget *widget, gpointer unused)
{
  if (GTK_IS_SCROLLED_WINDOW (widget))
    g_object_set (widget, "overlay-scrolling", FALSE, NULL);
  if (GTK_IS_ENTRY (widget) || GTK_IS_TEXT_VIEW (widget))
    g_object_set (widget, "input-hints", GTK_INPUT_HINT_NO_EMOJI, NULL);
  else if (GTK_IS_CONTAINER (widget))
    gtk_container_foreach (GTK_CONTAINER (widget), drop_modern_features, NULL);
}

void
rd_look_dress (GtkWindow *window, RdLook look)
{
  if (look == RD_LOOK_DESKTOP)
    return;
  rd_style_apply_look (GTK_WIDGET (window), LOOKS[look].name);
  drop_modern_features (GTK_WIDGET (window), NULL);
  LOOKS[look].dress (window);
}

RdLook
rd_look_of (GtkWindow *window)
{
  for (RdLook look = RD_LOOK_OS2; window != NULL && look < G_N_ELEMENTS (LOOKS); look++)
    if (gtk_style_context_has_class (gtk_widget_get_style_context (GTK_WIDGET (window)),
                                     LOOKS[look].name))
      return look;
  return RD_LOOK_DESKTOP;
}
