#include "rd-notices.h"

#include "rd-access.h"
#include "rd-click-guard.h"
#include "rd-dock.h"
#include "rd-keys.h"
#include "rd-style.h"

#include <glib/gi18n.h>

#define LINE_CHARS 36
#define DETAILS_HEIGHT 140
#define SPACING 6
#define BUTTONS_SHARE 0.42

typedef struct
{
  GtkMessageType type;
  char *text;
  GMenuModel *buttons;
} Notice;

struct _RdNotices
{
  GtkInfoBar parent_instance;

  GArray *notices; /* Oldest first */
  GtkWidget *column;
  GtkWidget *game_focus; /* Weak: where the focus was before it came here */
};

G_DEFINE_FINAL_TYPE (RdNotices, rd_notices, GTK_TYPE_INFO_BAR)

static void
notice_clear (gpointer data)
{
  Notice *notice = data;

  g_free (notice->text);
  g_clear_object (&notice->buttons);
}

static void
give_focus_back (RdNotices *self)
{
  if (self->game_focus != NULL)
    gtk_widget_grab_focus (self->game_focus);
  g_clear_weak_pointer (&self->game_focus);
}

static void
on_clicked (GtkWidget *button, RdNotices *self)
{
  g_autofree char *text = g_strdup (g_object_get_data (G_OBJECT (button), "notice"));

  rd_click_guard_note ();
  rd_notices_remove (self, text);
}

static GtkWidget *
make_button (RdNotices *self, const Notice *notice, int index)
{
  g_autoptr (GMenuItem) item = g_menu_item_new_from_model (notice->buttons, index);
  g_autoptr (GVariant) target = g_menu_item_get_attribute_value (item, "target", NULL);
  g_autofree char *label = NULL;
  g_autofree char *action = NULL;

  g_menu_item_get_attribute (item, "label", "s", &label);
  g_menu_item_get_attribute (item, "action", "s", &action);

  /* No mnemonic, which could take a key from the game. */
  g_auto (GStrv) parts = g_strsplit (label, "_", -1);
  g_autofree char *plain = g_strjoinv ("", parts);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "label", plain, "focus-on-click", FALSE,
                                    "action-target", target, "action-name", action, NULL);

  g_object_set_data_full (G_OBJECT (button), "notice", g_strdup (notice->text), g_free);
  /* Before the action, which may move the focus itself. */
  g_signal_connect_object (button, "clicked", G_CALLBACK (give_focus_back), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (button, "clicked", G_CALLBACK (on_clicked), self, G_CONNECT_AFTER);
  return button;
}

/* The buttons stand beside the text if they leave it most of the window's width. */
static void
add_notice (RdNotices *self, GtkWidget *column, const Notice *notice)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "spacing", SPACING, "parent", column, NULL);

  gtk_box_pack_start (GTK_BOX (box),
                      g_object_new (GTK_TYPE_LABEL, "label", notice->text, "wrap", TRUE,
                                    "wrap-mode", PANGO_WRAP_WORD_CHAR, "max-width-chars",
                                    LINE_CHARS, "xalign", 0.0, NULL),
                      TRUE, TRUE, 0);
  if (notice->buttons == NULL)
    return;

  GtkWidget *row = g_object_new (GTK_TYPE_BOX, "spacing", SPACING, "valign", GTK_ALIGN_CENTER,
                                 "parent", box, NULL);
  GtkWidget *window = gtk_widget_get_toplevel (GTK_WIDGET (self));
  int needed;
  int room = 0;

  for (int i = 0; i < g_menu_model_get_n_items (notice->buttons); i++)
    gtk_container_add (GTK_CONTAINER (row), make_button (self, notice, i));
  gtk_widget_show_all (row);
  gtk_widget_get_preferred_width (row, NULL, &needed);
  if (GTK_IS_WINDOW (window))
    gtk_window_get_size (GTK_WINDOW (window), &room, NULL);
  if (needed > room * BUTTONS_SHARE)
    gtk_orientable_set_orientation (GTK_ORIENTABLE (box), GTK_ORIENTATION_VERTICAL);
}

static GtkWidget *
make_details (RdNotices *self, const Notice *warning)
{
  const guint count = self->notices->len - 1 - (warning != NULL);
  g_autofree char *label =
      g_strdup_printf (ngettext ("%u earlier notice", "%u earlier notices", count), count);
  GtkWidget *expander = g_object_new (GTK_TYPE_EXPANDER, "label", label, NULL);
  GtkWidget *scroller =
      g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                    "propagate-natural-height", TRUE, "propagate-natural-width", TRUE,
                    "max-content-height", DETAILS_HEIGHT, "can-focus", TRUE, NULL);
  GtkWidget *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, SPACING);

  for (guint i = self->notices->len - 1; i-- > 0;)
    if (&g_array_index (self->notices, Notice, i) != warning)
      add_notice (self, column, &g_array_index (self->notices, Notice, i));
  gtk_container_add (GTK_CONTAINER (scroller), column);
  gtk_container_add (GTK_CONTAINER (expander), scroller);
  return expander;
}

static void
update (RdNotices *self)
{
  const guint count = self->notices->len;

  g_clear_pointer (&self->column, gtk_widget_destroy);
  if (count == 0)
    {
      gtk_widget_hide (GTK_WIDGET (self));
      return;
    }

  const Notice *latest = &g_array_index (self->notices, Notice, count - 1);
  const Notice *warning = NULL;

  /* What is said of saved data is said once, so no lesser notice may hide it. */
  for (guint i = 0; i < count && latest->type != GTK_MESSAGE_WARNING; i++)
    if (g_array_index (self->notices, Notice, i).type == GTK_MESSAGE_WARNING)
      warning = &g_array_index (self->notices, Notice, i);

  self->column = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                               SPACING, "valign", GTK_ALIGN_CENTER, NULL);
  gtk_box_pack_start (GTK_BOX (gtk_info_bar_get_content_area (GTK_INFO_BAR (self))), self->column,
                      TRUE, TRUE, 0);
  gtk_info_bar_set_message_type (GTK_INFO_BAR (self), latest->type);
  /* A notice is announced, and Orca would say an info bar once more as it appears. */
  atk_object_set_role (gtk_widget_get_accessible (GTK_WIDGET (self)), ATK_ROLE_PANEL);
  if (warning != NULL)
    add_notice (self, self->column, warning);
  add_notice (self, self->column, latest);
  if (count > (warning != NULL ? 2 : 1))
    gtk_container_add (GTK_CONTAINER (self->column), make_details (self, warning));
  gtk_widget_show_all (self->column);
  gtk_widget_show (GTK_WIDGET (self));
}

void
rd_notices_add (RdNotices *self, GtkMessageType type, const char *text, GMenuModel *buttons)
{
  const Notice notice = { type, g_strdup (text), buttons != NULL ? g_object_ref (buttons) : NULL };

  rd_notices_remove (self, text);
  g_array_append_val (self->notices, notice);
  update (self);
}

void
rd_notices_remove (RdNotices *self, const char *text)
{
  for (guint i = self->notices->len; i-- > 0;)
    if (g_str_equal (g_array_index (self->notices, Notice, i).text, text))
      {
        g_array_remove_index (self->notices, i);
        update (self);
      }
}

void
rd_notices_clear (RdNotices *self, gboolean keep_warnings)
{
  for (guint i = self->notices->len; i-- > 0;)
    if (!keep_warnings || g_array_index (self->notices, Notice, i).type != GTK_MESSAGE_WARNING)
      g_array_remove_index (self->notices, i);
  update (self);
}

gboolean
rd_notices_take_key (RdNotices *self, GdkEventKey *event)
{
  GtkWidget *widget = GTK_WIDGET (self);

  if (!gtk_widget_get_mapped (widget))
    return FALSE;

  GtkWindow *window = GTK_WINDOW (gtk_widget_get_toplevel (widget));
  GtkWidget *focus = gtk_window_get_focus (window);
  const gboolean inside = focus != NULL && gtk_widget_is_ancestor (focus, widget);

  if (!rd_key_matches (event, "<Control>F6"))
    return inside && rd_key_pass_to_gtk (window, event);
  if (inside)
    give_focus_back (self);
  else
    {
      g_set_weak_pointer (&self->game_focus, focus);
      gtk_widget_child_focus (widget, GTK_DIR_TAB_FORWARD);
    }
  return TRUE;
}

static void
close_all (RdNotices *self)
{
  rd_click_guard_note ();
  rd_notices_clear (self, FALSE);
}

static void
rd_notices_finalize (GObject *object)
{
  g_clear_weak_pointer (&RD_NOTICES (object)->game_focus);
  g_array_unref (RD_NOTICES (object)->notices);
  G_OBJECT_CLASS (rd_notices_parent_class)->finalize (object);
}

static void
rd_notices_class_init (RdNoticesClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rd_notices_finalize;
  GTK_INFO_BAR_CLASS (klass)->close = (void (*) (GtkInfoBar *)) close_all;
}

static void
rd_notices_init (RdNotices *self)
{
  self->notices = g_array_new (FALSE, FALSE, sizeof (Notice));
  g_array_set_clear_func (self->notices, notice_clear);
  gtk_container_set_border_width (
      GTK_CONTAINER (gtk_info_bar_get_content_area (GTK_INFO_BAR (self))), 2);
  gtk_widget_set_no_show_all (GTK_WIDGET (self), TRUE);
  /* GTK remembers whether a box wraps from its first look, when there is no text yet. */
  gtk_container_add (GTK_CONTAINER (gtk_info_bar_get_content_area (GTK_INFO_BAR (self))),
                     g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, NULL));
  gtk_style_context_add_class (gtk_widget_get_style_context (GTK_WIDGET (self)), "notice");
}

static RdNotices *
create (GtkWidget *parent)
{
  RdNotices *self = g_object_new (RD_TYPE_NOTICES, NULL);
  /* GtkInfoBar's own button has no name for a screen reader. */
  GtkWidget *close = gtk_button_new_from_icon_name ("window-close-symbolic", GTK_ICON_SIZE_MENU);

  g_object_set (close, "visible", TRUE, "focus-on-click", FALSE, "valign", GTK_ALIGN_CENTER, NULL);
  gtk_style_context_add_class (gtk_widget_get_style_context (close), "close");
  rd_access_set_name (close, _ ("Close the notice"));
  g_signal_connect_swapped (close, "clicked", G_CALLBACK (close_all), self);
  gtk_box_pack_end (GTK_BOX (gtk_info_bar_get_content_area (GTK_INFO_BAR (self))), close, FALSE,
                    FALSE, 0);
  rd_style_apply (parent, "common");
  g_signal_connect (self, "hide", G_CALLBACK (give_focus_back), NULL);
  return self;
}

RdNotices *
rd_notices_new (GtkWindow *window, GtkOverlay *overlay, gboolean floats_low)
{
  RdNotices *self = create (GTK_WIDGET (overlay));

  rd_dock_attach (window, overlay, GTK_WIDGET (self), floats_low);
  return self;
}

RdNotices *
rd_notices_new_packed (GtkBox *column)
{
  RdNotices *self = create (GTK_WIDGET (column));

  gtk_box_pack_start (column, GTK_WIDGET (self), FALSE, FALSE, 0);
  return self;
}
