#include "rd-access.h"
#include "rd-application.h"
#include "rd-i18n.h"

int
main (int argc, char **argv)
{
  rd_i18n_init ();
  rd_access_init ();

  g_autoptr (RdApplication) application = rd_application_new ();

  return rd_application_run (application, argc, argv);
}
