ui_common_sources += files(
  'rd-after-game.c',
  'rd-challenge-actions.c',
  'rd-review-marks.c',
  'rd-review-panel.c',
)
