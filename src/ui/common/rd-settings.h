#pragma once

#include <gio/gio.h>

/* The settings of @part ("hp41", "daleks", "puzzle" or "help"), or the application's own for NULL.
 * They work without installing, and without a session bus. */
GSettings *rd_settings_new (const char *part);
