ui_daleks_folders = include_directories('.', 'board', 'dialogs')
ui_daleks_lib = static_library('ui-daleks',
  'board/rd-daleks-effects.c',
  'board/rd-daleks-scene.c',
  'board/rd-daleks-sprites.c',
  'board/rd-daleks-view.c',
  'dialogs/rd-daleks-dialogs.c',
  'dialogs/rd-daleks-randomness-dialog.c',
  'rd-daleks-emblem.c',
  'rd-daleks-keys.c',
  'rd-daleks-sounds.c',
  'rd-daleks-status.c',
  'rd-daleks-window.c',
  include_directories: ui_daleks_folders,
  dependencies: [daleks_dep, ui_looks_dep],
)

ui_daleks_dep = declare_dependency(
  link_with: ui_daleks_lib,
  include_directories: ui_daleks_folders,
  dependencies: [daleks_dep, ui_looks_dep],
)
