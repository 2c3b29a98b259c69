advised_game_dep = declare_dependency(
  link_with: static_library('advised-game', 'rd-advised-game.c', dependencies: zot_dep),
  dependencies: zot_dep,
)

model_tests += [
  {'name': 'zot-advisor', 'sources': files('test-advisor.c'), 'dependencies': [advised_game_dep, m_dep]},
  {'name': 'zot-play', 'sources': files('test-play.c')},
]

benchmarks += {'name': 'zot-advisor', 'sources': files('bench-advisor.c'), 'dependencies': [advised_game_dep]}
