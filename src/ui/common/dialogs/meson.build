ui_common_sources += files(
  'rd-chooser.c',
  'rd-dialog.c',
  'rd-question-dialog.c',
  'rd-score-dialog.c',
)
