#include "rd-i18n.h"

#include "rd-config.h"
#include "rd-paths.h"

#include <glib/gi18n.h>
#include <locale.h>

void
rd_i18n_init (void)
{
  g_autofree char *own = rd_find_own_folder ("po", "locale", "de/LC_MESSAGES/retrodesk.mo");

  (void) setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, own != NULL ? own : RD_LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}
