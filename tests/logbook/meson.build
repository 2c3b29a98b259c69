logbook_test_dep = declare_dependency(
  link_with: static_library('logbook-testing', 'rd-logbook-test.c', dependencies: [logbook_dep, puzzle_dep]),
  include_directories: '.',
  dependencies: [games_dep, logbook_dep, daleks_dep, puzzle_dep],
)

foreach name : ['code', 'entries', 'file']
  model_tests += {
    'name': 'logbook-' + name,
    'sources': files('test-@0@.c'.format(name)),
    'dependencies': [logbook_test_dep, sqlite_dep],
  }
endforeach

fuzz_targets += {
  'name': 'code',
  'sources': files('fuzz-code.c'),
  'dependencies': [games_dep, logbook_dep],
  'seeds': ['logbook/codes'],
}
