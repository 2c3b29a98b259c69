ui_common_sources += files(
  'rd-dialog.c',
)
