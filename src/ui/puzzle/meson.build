ui_puzzle_folders = include_directories('.', 'board', 'gem')
ui_puzzle_lib = static_library('ui-puzzle',
  'rd-puzzle-announcer.c',
  'rd-puzzle-autoplay.c',
  'rd-puzzle-clock.c',
  'rd-puzzle-dialogs.c',
  'rd-puzzle-figures.c',
  'rd-puzzle-par-action.c',
  'rd-puzzle-status.c',
  'rd-puzzle-window.c',
  'board/rd-puzzle-motion.c',
  'board/rd-puzzle-tile.c',
  'board/rd-puzzle-view.c',
  'gem/rd-puzzle-alert.c',
  'gem/rd-puzzle-art.c',
  'gem/rd-puzzle-controls.c',
  'gem/rd-puzzle-frame.c',
  'gem/rd-puzzle-gadget.c',
  include_directories: ui_puzzle_folders,
  dependencies: [puzzle_dep, ui_common_dep],
)

ui_puzzle_dep = declare_dependency(
  link_with: ui_puzzle_lib,
  include_directories: ui_puzzle_folders,
  dependencies: [puzzle_dep, ui_common_dep],
)
