#include "rd-sound.h"

#include "rd-config.h"
#include "rd-random.h"

#include <math.h>
#include <string.h>
#if RD_HAVE_GSOUND
#include <gsound.h>
#endif

/* A note that began or ended at full volume would click. */
#define EDGE_SECONDS 0.004
#define HEADER_BYTES 44

static void
append_number (GByteArray *wav, guint32 number, guint bytes)
{
  const guint32 little = GUINT32_TO_LE (number);

  g_byte_array_append (wav, (const guint8 *) &little, bytes);
}

static void
append_header (GByteArray *wav, guint32 data_bytes)
{
  g_byte_array_append (wav, (const guint8 *) "RIFF", 4);
  append_number (wav, HEADER_BYTES - 8 + data_bytes, 4);
  g_byte_array_append (wav, (const guint8 *) "WAVEfmt ", 8);
  append_number (wav, 16, 4); /* The length of this chunk */
  append_number (wav, 1, 2);  /* PCM */
  append_number (wav, 1, 2);  /* Channels */
  append_number (wav, RD_SOUND_RATE, 4);
  append_number (wav, 2 * RD_SOUND_RATE, 4); /* Bytes a second */
  append_number (wav, 2, 2);                 /* Bytes a sample */
  append_number (wav, 16, 2);                /* Bits a sample */
  g_byte_array_append (wav, (const guint8 *) "data", 4);
  append_number (wav, data_bytes, 4);
}

/* The level, from -1 to 1, after @cycles periods. */
static double
get_level (RdWave wave, double cycles)
{
  const double phase = cycles - floor (cycles);
  RdRandom noise = rd_random_seeded ((guint64) cycles);

  switch (wave)
    {
    case RD_WAVE_SQUARE:
      return phase < 0.5 ? 1 : -1;
    case RD_WAVE_SINE:
      return sin (2 * G_PI * phase);
    case RD_WAVE_SAW:
      return 2 * phase - 1;
    default:
      return rd_random_next (&noise) / (G_MAXUINT32 / 2.0) - 1;
    }
}

static guint32
count_samples (const RdNote *note)
{
  return (guint32) (note->seconds * RD_SOUND_RATE);
}

static void
append_note (GByteArray *wav, const RdNote *note)
{
  double cycles = 0;

  for (guint32 i = 0; i < count_samples (note); i++)
    {
      const double time = (double) i / RD_SOUND_RATE;
      const double progress = time / note->seconds;
      const double edge = MIN (1, MIN (time, note->seconds - time) / EDGE_SECONDS);
      const double throb = (1 + cos (2 * G_PI * note->tremolo_hz * time)) / 2;
      const double volume = note->from_volume + progress * (note->to_volume - note->from_volume);
      const double level = get_level (note->wave, cycles) * volume * edge * throb;

      append_number (wav, (guint16) (gint16) (CLAMP (level, -1, 1) * G_MAXINT16), 2);
      cycles += (note->from_hz + progress * (note->to_hz - note->from_hz)) / RD_SOUND_RATE;
    }
}

GBytes *
rd_sound_render (const RdNote *notes, gsize count)
{
  GByteArray *wav = g_byte_array_new ();
  guint32 samples = 0;

  for (gsize i = 0; i < count; i++)
    samples += count_samples (&notes[i]);
  append_header (wav, 2 * samples);
  for (gsize i = 0; i < count; i++)
    append_note (wav, &notes[i]);
  return g_byte_array_free_to_bytes (wav);
}

#if RD_HAVE_GSOUND

#define SHORTEST_PAUSE (2 * G_TIME_SPAN_SECOND)
#define LONGEST_PAUSE G_TIME_SPAN_MINUTE
/* A sound that comes late belongs to nothing on the screen. */
#define LONGEST_DELAY G_TIME_SPAN_SECOND
#define MOST_WAITING 8

typedef struct
{
  gint64 time;
  gsize count;
  RdNote notes[];
} Request;

/* GSound plays only files. Each is named after its contents, so none can be stale. */
static char *
cache_sound (GBytes *wav)
{
  g_autofree char *sum = g_compute_checksum_for_bytes (G_CHECKSUM_SHA1, wav);
  g_autofree char *folder = g_build_filename (g_get_user_cache_dir (), "retrodesk", "sounds", NULL);
  g_autofree char *path = g_strdup_printf ("%s/%s.wav", folder, sum);

  if (g_file_test (path, G_FILE_TEST_EXISTS) ||
      (g_mkdir_with_parents (folder, 0700) == 0 &&
       g_file_set_contents (path, g_bytes_get_data (wav, NULL), (gssize) g_bytes_get_size (wav),
                            NULL)))
    return g_steal_pointer (&path);
  return NULL;
}

/* A context that has lost its server never recovers, so a failure drops it. */
static gboolean
play_file (const char *path)
{
  static GSoundContext *context;

  if (context == NULL)
    context = gsound_context_new (NULL, NULL);
  if (context != NULL &&
      gsound_context_play_simple (context, NULL, NULL, GSOUND_ATTR_MEDIA_FILENAME, path,
                                  GSOUND_ATTR_MEDIA_ROLE, "game", NULL))
    return TRUE;
  g_clear_object (&context);
  return FALSE;
}

/* Without a device every try prints a screenful of complaints, so tries get ever rarer. */
static void
play (gpointer data, gpointer unused)
{
  static gint64 pause;
  static gint64 next_try;
  g_autofree Request *request = data;

  if (request->time < next_try || g_get_monotonic_time () > request->time + LONGEST_DELAY)
    return;

  g_autoptr (GBytes) wav = rd_sound_render (request->notes, request->count);
  g_autofree char *path = cache_sound (wav);

  /* The second try finds a server that was restarted. */
  const gboolean played = path != NULL && (play_file (path) || (pause == 0 && play_file (path)));

  pause = played ? 0 : CLAMP (2 * pause, SHORTEST_PAUSE, LONGEST_PAUSE);
  next_try = played ? 0 : g_get_monotonic_time () + pause;
}

/* GSound blocks while PulseAudio does not answer, so it has a thread to itself. */
void
rd_sound_play (const RdNote *notes, gsize count)
{
  static GThreadPool *player;

  if (player == NULL)
    player = g_thread_pool_new (play, NULL, 1, FALSE, NULL);
  if (g_thread_pool_unprocessed (player) >= MOST_WAITING)
    return;

  Request *request = g_malloc (sizeof *request + count * sizeof *notes);

  *request = (Request){ g_get_monotonic_time (), count };
  memcpy (request->notes, notes, count * sizeof *notes);
  g_thread_pool_push (player, request, NULL);
}

#else

void
rd_sound_play (const RdNote *notes, gsize count)
{
}

#endif
