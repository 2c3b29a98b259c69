puzzle_folders = include_directories('.', 'solver')
puzzle_lib = static_library('puzzle',
  'rd-puzzle-advisor.c',
  'rd-puzzle-board.c',
  'rd-puzzle-game.c',
  'rd-puzzle-kind.c',
  'rd-puzzle-position.c',
  'rd-puzzle-records.c',
  'solver/rd-puzzle-beam.c',
  'solver/rd-puzzle-budget.c',
  'solver/rd-puzzle-cache.c',
  'solver/rd-puzzle-heuristic.c',
  'solver/rd-puzzle-line-solver.c',
  'solver/rd-puzzle-prover.c',
  'solver/rd-puzzle-route.c',
  'solver/rd-puzzle-solver.c',
  'solver/rd-puzzle-tables.c',
  'solver/rd-puzzle-worker.c',
  include_directories: puzzle_folders,
  dependencies: [base_dep, m_dep],
)

puzzle_dep = declare_dependency(
  link_with: puzzle_lib,
  include_directories: puzzle_folders,
  dependencies: base_dep,
)
