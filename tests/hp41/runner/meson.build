timer_test_dep = declare_dependency(
  link_with: static_library('test-timer', 'rd-test-timer.c', dependencies: test_dep),
  include_directories: '.',
)

model_tests += {
  'name': 'hp41-alarms',
  'sources': files('test-alarms.c'),
  'dependencies': [hp41_test_dep, hp41_runner_dep, timer_test_dep, zot_dep],
}
