#include "rd-hp41-tape-page.h"

#include <glib/gi18n.h>

#include "rd-hp41-tape-view.h"
#include "rd-resources.h"

/* A program may print a million lines a second, and the page catches up only this often. */
#define UPDATE_MILLISECONDS 50

struct _RdHp41TapePage
{
  GtkBox parent_instance;

  GtkContainer *overlay;
  GtkAdjustment *adjustment;
  GtkWidget *hint;
  GtkWidget *modes;
  GtkWidget *buttons;
  GtkLabel *summary;

  RdHp41Tape *tape;
  RdHp41TapeView *view;
  guint timeout;
};

G_DEFINE_FINAL_TYPE (RdHp41TapePage, rd_hp41_tape_page, GTK_TYPE_BOX)

static void
update (RdHp41TapePage *self)
{
  guint n_lines = rd_hp41_tape_get_n_lines (self->tape);
  g_autofree char *summary =
      rd_hp41_tape_get_n_dropped (self->tape) > 0
          ? g_strdup_printf (ngettext ("The last %u line", "The last %u lines", n_lines), n_lines)
          : g_strdup_printf (ngettext ("%u line", "%u lines", n_lines), n_lines);

  g_clear_handle_id (&self->timeout, g_source_remove);
  if (!g_str_equal (gtk_label_get_text (self->summary), summary))
    gtk_label_set_text (self->summary, summary);
  gtk_widget_set_visible (self->hint, n_lines == 0);
  gtk_widget_set_sensitive (self->buttons, n_lines > 0);
  rd_hp41_tape_view_update (self->view);
}

static gboolean
on_timeout (gpointer data)
{
  RdHp41TapePage *self = data;

  self->timeout = 0;
  update (self);
  return G_SOURCE_REMOVE;
}

static void
on_tape_changed (RdHp41TapePage *self)
{
  if (self->timeout == 0 && gtk_widget_get_mapped (GTK_WIDGET (self)))
    self->timeout = g_timeout_add (UPDATE_MILLISECONDS, on_timeout, self);
}

static void
rd_hp41_tape_page_unmap (GtkWidget *widget)
{
  g_clear_handle_id (&RD_HP41_TAPE_PAGE (widget)->timeout, g_source_remove);
  GTK_WIDGET_CLASS (rd_hp41_tape_page_parent_class)->unmap (widget);
}

static void
rd_hp41_tape_page_class_init (RdHp41TapePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->unmap = rd_hp41_tape_page_unmap;
  gtk_widget_class_set_template_from_resource (widget_class, RD_RESOURCES "/hp41/tape-page.ui");
  gtk_widget_class_bind_template_child (widget_class, RdHp41TapePage, overlay);
  gtk_widget_class_bind_template_child (widget_class, RdHp41TapePage, adjustment);
  gtk_widget_class_bind_template_child (widget_class, RdHp41TapePage, hint);
  gtk_widget_class_bind_template_child (widget_class, RdHp41TapePage, modes);
  gtk_widget_class_bind_template_child (widget_class, RdHp41TapePage, buttons);
  gtk_widget_class_bind_template_child (widget_class, RdHp41TapePage, summary);
}

static void
rd_hp41_tape_page_init (RdHp41TapePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
rd_hp41_tape_page_new (RdHp41Session *session)
{
  RdHp41TapePage *self = g_object_new (RD_TYPE_HP41_TAPE_PAGE, NULL);

  self->tape = session->tape;
  self->view = rd_hp41_tape_view_new (session->tape, self->adjustment);
  gtk_container_add (self->overlay, GTK_WIDGET (self->view));
  g_object_bind_property (session->calculator, "printer", self->modes, "sensitive",
                          G_BINDING_SYNC_CREATE);
  g_signal_connect_object (session->tape, "changed", G_CALLBACK (on_tape_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect (self, "map", G_CALLBACK (update), NULL);
  return GTK_WIDGET (self);
}
