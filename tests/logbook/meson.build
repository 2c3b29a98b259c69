logbook_test_dep = declare_dependency(
  link_with: static_library('logbook-testing', 'rd-logbook-test.c', dependencies: [logbook_dep, puzzle_dep, test_dep]),
  include_directories: '.',
  dependencies: [games_dep, logbook_dep, daleks_dep, puzzle_dep],
)

foreach name : ['code', 'entries', 'file', 'finder']
  model_tests += {
    'name': 'logbook-' + name,
    'sources': files('test-@0@.c'.format(name)),
    'dependencies': [logbook_test_dep, sqlite_dep],
  }
endforeach

plain_players_dep = declare_dependency(
  sources: files('rd-plain-players.c'),
  dependencies: [logbook_test_dep, daleks_test_dep, zot_dep],
)
model_tests += {'name': 'review', 'sources': files('test-review.c'), 'dependencies': plain_players_dep}
benchmarks += {
  'name': 'review',
  'sources': files('bench-review.c'),
  'dependencies': plain_players_dep,
  'timeout': 3600,
}

model_tests += {
  'name': 'logbook-attempts',
  'sources': files('test-attempts.c'),
  'dependencies': [logbook_test_dep, daleks_test_dep, puzzle_test_dep, zot_test_dep],
}

fuzz_targets += {
  'name': 'code',
  'sources': files('fuzz-code.c'),
  'dependencies': [games_dep, logbook_dep],
  'seeds': ['logbook/codes'],
}
