puzzle_test_dep = declare_dependency(
  link_with: static_library('puzzle-testing', 'rd-puzzle-test.c', dependencies: [puzzle_dep, test_dep]),
  include_directories: '.',
  dependencies: puzzle_dep,
)

foreach name : ['advisor', 'board', 'cache', 'cli', 'game', 'manual', 'position', 'saved', 'solver', 'tutor', 'words']
  model_tests += {
    'name': 'puzzle-' + name,
    'sources': files('test-@0@.c'.format(name)),
    'dependencies': puzzle_test_dep,
  }
endforeach

benchmarks += {'name': 'puzzle-solver', 'sources': files('bench-solver.c'), 'dependencies': puzzle_test_dep}

fuzz_targets += {
  'name': 'puzzle-position',
  'sources': files('fuzz-position.c'),
  'dependencies': puzzle_dep,
  'seeds': ['puzzle/positions'],
}
