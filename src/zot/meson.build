zot_folders = include_directories('.', 'advisor')
zot_lib = static_library('zot',
  'advisor/rd-zot-advisor.c',
  'advisor/rd-zot-odds.c',
  'advisor/rd-zot-reviewer.c',
  'advisor/rd-zot-routes.c',
  'advisor/rd-zot-search.c',
  'advisor/rd-zot-suggestion.c',
  'rd-zot-best-games.c',
  'rd-zot-controls.c',
  'rd-zot-conversation.c',
  'rd-zot-dialogue.c',
  'rd-zot-event.c',
  'rd-zot-game.c',
  'rd-zot-kind.c',
  'rd-zot-map.c',
  'rd-zot-maze.c',
  'rd-zot-presenter.c',
  'rd-zot-rules.c',
  'rd-zot-story.c',
  'rd-zot-words.c',
  # A fused multiply-add rounds differently, and would give such processors another par.
  c_args: '-ffp-contract=off',
  include_directories: zot_folders,
  dependencies: [base_dep, hp41_dep, m_dep],
)

zot_dep = declare_dependency(
  link_with: zot_lib,
  include_directories: zot_folders,
  dependencies: [base_dep, hp41_dep],
)
