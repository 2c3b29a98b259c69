#include "rd-hp41-tones.h"

#include "rd-hp41-output-queue.h"

#define VOLUME 0.2

/* The beeper looks at the last four bits alone. The six pitches that only synthetic steps reach
 * lie below TONE 0, and carry on its series of periods. */
static const double pitches[16] = { 161, 179,  201, 230, 268, 321, 402, 643,
                                    803, 1071, 101, 107, 115, 124, 134, 146 };

RdNote
rd_hp41_tone_get_note (guint tone)
{
  double pitch = pitches[tone % G_N_ELEMENTS (pitches)];

  return (RdNote){
    .wave = RD_WAVE_SQUARE,
    .seconds = RD_HP41_TONE_MILLISECONDS / 1000.0,
    .from_hz = pitch,
    .to_hz = pitch,
    .from_volume = VOLUME,
    .to_volume = VOLUME,
  };
}
