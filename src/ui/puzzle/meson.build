ui_puzzle_folders = include_directories('.', 'board')
ui_puzzle_lib = static_library('ui-puzzle',
  'rd-puzzle-alert.c',
  'rd-puzzle-announcer.c',
  'rd-puzzle-autoplay.c',
  'rd-puzzle-clock.c',
  'rd-puzzle-dialogs.c',
  'rd-puzzle-figures.c',
  'rd-puzzle-frame.c',
  'rd-puzzle-par-action.c',
  'rd-puzzle-status.c',
  'rd-puzzle-window.c',
  'board/rd-puzzle-motion.c',
  'board/rd-puzzle-picture.c',
  'board/rd-puzzle-tile.c',
  'board/rd-puzzle-view.c',
  include_directories: ui_puzzle_folders,
  dependencies: [puzzle_dep, ui_looks_dep],
)

ui_puzzle_dep = declare_dependency(
  link_with: ui_puzzle_lib,
  include_directories: ui_puzzle_folders,
  dependencies: [puzzle_dep, ui_looks_dep],
)
