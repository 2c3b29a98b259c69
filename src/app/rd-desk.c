#include "rd-desk.h"

#include "rd-logbook-window.h"

RdGameWindow *
rd_desk_get_game (GtkApplication *application, const char *name)
{
  for (GList *l = gtk_application_get_windows (application); l != NULL; l = l->next)
    if (RD_IS_GAME_WINDOW (l->data) && g_str_equal (RD_WINDOW_GET_CLASS (l->data)->name, name))
      return l->data;
  return NULL;
}

RdGameWindow *
rd_desk_open_game (GtkApplication *application, const RdGameKind *kind)
{
  g_action_group_activate_action (G_ACTION_GROUP (application), kind->window.name, NULL);
  return rd_desk_get_game (application, kind->window.name);
}

GtkWindow *
rd_desk_find_window (GtkApplication *application, GType type)
{
  for (GList *l = gtk_application_get_windows (application); l != NULL; l = l->next)
    if (G_OBJECT_TYPE (l->data) == type)
      return l->data;
  return NULL;
}

void
rd_desk_tell (GtkApplication *application, GtkMessageType type, const char *message)
{
  for (GList *l = gtk_application_get_windows (application); l != NULL; l = l->next)
    if (RD_IS_WINDOW (l->data))
      {
        rd_window_show_notice (l->data, type, message);
        return;
      }
    else if (RD_IS_LOGBOOK_WINDOW (l->data))
      {
        rd_logbook_window_show_notice (l->data, type, message);
        return;
      }
}

void
rd_desk_warn (GtkApplication *application, const char *message)
{
  rd_desk_tell (application, GTK_MESSAGE_WARNING, message);
}
