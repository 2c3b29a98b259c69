/* Sounds made from notes, and played through GSound where the build has it. */
#pragma once

#include <glib.h>

#define RD_SOUND_RATE 22050

typedef enum
{
  RD_WAVE_SQUARE,
  RD_WAVE_SINE,
  RD_WAVE_SAW,
  /* The frequency is how often the noise takes a new value: low rumbles, high hisses. */
  RD_WAVE_NOISE,
} RdWave;

typedef struct
{
  RdWave wave;
  double seconds;
  /* The pitch glides from one frequency to the other, and the volume (0 to 1) likewise. */
  double from_hz;
  double to_hz;
  double from_volume;
  double to_volume;
  /* How fast the volume throbs, or 0. */
  double tremolo_hz;
} RdNote;

/* The notes, one after another, as a WAV file: mono, 16 bits, at RD_SOUND_RATE. */
GBytes *rd_sound_render (const RdNote *notes, gsize count);

/* Starts to play the notes and returns at once. After a failure, such as a missing device, it stays
 * quiet for up to a minute.
 */
void rd_sound_play (const RdNote *notes, gsize count);
