zot_lib = static_library('zot',
  'rd-zot-best-games.c',
  'rd-zot-controls.c',
  'rd-zot-dialogue.c',
  'rd-zot-event.c',
  'rd-zot-game.c',
  'rd-zot-map.c',
  'rd-zot-maze.c',
  'rd-zot-conversation.c',
  'rd-zot-rules.c',
  dependencies: [base_dep, hp41_dep],
)

zot_dep = declare_dependency(
  link_with: zot_lib,
  include_directories: '.',
  dependencies: [base_dep, hp41_dep],
)
