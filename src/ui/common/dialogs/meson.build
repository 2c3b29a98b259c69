ui_common_sources += files(
  'rd-dialog.c',
  'rd-question-dialog.c',
  'rd-score-dialog.c',
)
