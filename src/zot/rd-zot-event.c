#include "rd-zot-event.h"

#include <string.h>

/* In the order of RdZotEventKind. */
static const char deed_letters[] = "ABCDE$";

static const char *const plain_messages[RD_ZOT_REVEALED + 1] = {
  [RD_ZOT_SAID_STAFF] = "*STAFF*",   [RD_ZOT_SAID_FLARES] = "*FLARES*",
  [RD_ZOT_SAID_ORB] = "*ORB*",       [RD_ZOT_SAID_TRACKS] = "YOUR TRACKS",
  [RD_ZOT_SAID_DEMON] = "DEMON",     [RD_ZOT_SAID_WARP_LOOP] = "WARP LOOP",
  [RD_ZOT_SAID_YOU_SEE] = "YOU SEE", [RD_ZOT_SAID_DUMB] = "DUMB",
  [RD_ZOT_SAID_GOT_HIM] = "GOT HIM", [RD_ZOT_SAID_LIVED] = "LIVED",
  [RD_ZOT_SAID_TACKY] = "TACKY",     [RD_ZOT_SAID_NOT_ENOUGH] = "NOT ENOUGH",
  [RD_ZOT_SAID_TOO_BAD] = "TOO BAD", [RD_ZOT_SAID_WIZARD] = "WIZARD",
  [RD_ZOT_SAID_YOU_WIN] = "YOU WIN", [RD_ZOT_SAID_YOU_LOSE] = "YOU LOSE",
};

static const char *const sights[] = {
  [RD_ZOT_GEMS] = "GEMS",   [RD_ZOT_WARP] = "WARP",       [RD_ZOT_AMULET] = "AMULET",
  [RD_ZOT_DEMON] = "DEMON", [RD_ZOT_FLARES] = "*FLARES*", [RD_ZOT_TRACKS] = "YOUR TRACKS",
};

gboolean
rd_zot_event_is_deed (const RdZotEvent *event)
{
  return event->kind <= RD_ZOT_DID_BRIBE;
}

gboolean
rd_zot_event_is_last_word (const RdZotEvent *event)
{
  return event->kind == RD_ZOT_SAID_SCORE || event->kind == RD_ZOT_SAID_YOU_LOSE;
}

char *
rd_zot_event_format_deed (const RdZotEvent *event)
{
  if (event->kind == RD_ZOT_DID_QUIT)
    return g_strdup ("D");
  return g_strdup_printf ("%c%d", deed_letters[event->kind], event->value);
}

gboolean
rd_zot_event_parse_deed (const char *text, RdZotEvent *deed)
{
  const char *letter = text[0] != '\0' ? strchr (deed_letters, g_ascii_toupper (text[0])) : NULL;
  guint64 value = 0;

  if (letter == NULL || ((*letter != 'D' || text[1] != '\0') &&
                         !g_ascii_string_to_unsigned (text + 1, 10, 0, G_MAXINT, &value, NULL)))
    return FALSE;
  *deed = (RdZotEvent){ (RdZotEventKind) (letter - deed_letters), (int) value };
  return TRUE;
}

char *
rd_zot_event_format (const RdZotEvent *event)
{
  switch (event->kind)
    {
    case RD_ZOT_SAID_POS:
      return g_strdup_printf ("POS %02d.", event->value);
    case RD_ZOT_SAID_GEMS:
      return g_strdup_printf ("GEMS-%d.", event->value);
    case RD_ZOT_SAID_AMULET:
      return g_strdup_printf ("AMULET %d.", event->value);
    case RD_ZOT_SAID_SCORE:
      return g_strdup_printf ("SCORE= %d.", event->value);
    case RD_ZOT_SAID_SIGHT:
      return g_strdup (sights[event->value]);
    default:
      return g_strdup (plain_messages[event->kind]);
    }
}
