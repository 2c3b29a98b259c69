model_tests += {
  'name': 'hp41-alarms',
  'sources': files('test-alarms.c'),
  'dependencies': [hp41_test_dep, hp41_runner_dep, zot_dep],
}
