ui_common_sources += files(
  'rd-challenge-notice.c',
  'rd-results.c',
  'rd-review-marks.c',
  'rd-review-panel.c',
  'rd-review-window.c',
)
