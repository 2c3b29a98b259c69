daleks_folders = include_directories('.', 'advisor')
daleks_lib = static_library('daleks',
  'advisor/rd-daleks-advisor.c',
  'advisor/rd-daleks-beam.c',
  'advisor/rd-daleks-plan.c',
  'advisor/rd-daleks-playout.c',
  'advisor/rd-daleks-reviewer.c',
  'advisor/rd-daleks-suggestion.c',
  'rd-daleks-board.c',
  'rd-daleks-game.c',
  'rd-daleks-kind.c',
  'rd-daleks-milestones.c',
  'rd-daleks-presenter.c',
  'rd-daleks-scores.c',
  'rd-daleks-state.c',
  'rd-daleks-swerve.c',
  'rd-daleks-words.c',
  # A fused multiply-add rounds differently, and would give such processors another par.
  c_args: '-ffp-contract=off',
  include_directories: daleks_folders,
  dependencies: base_dep,
)

daleks_dep = declare_dependency(
  link_with: daleks_lib,
  include_directories: daleks_folders,
  dependencies: base_dep,
)
