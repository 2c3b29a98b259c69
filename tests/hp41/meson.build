hp41_test_dep = declare_dependency(
  link_with: static_library('test-hp41', 'rd-test-hp41.c', dependencies: [test_dep, hp41_script_dep]),
  include_directories: '.',
  dependencies: hp41_script_dep,
)

foreach name : ['breakpoints', 'calculator', 'conversation', 'cx', 'manual', 'math', 'modules', 'monkey', 'recordings', 'run', 'saved']
  model_tests += {
    'name': 'hp41-' + name,
    'sources': files('test-@0@.c'.format(name)),
    'dependencies': [hp41_test_dep, mpfr_dep],
  }
endforeach

benchmarks += {'name': 'hp41-steps', 'sources': files('bench-steps.c'), 'dependencies': hp41_test_dep}

fuzz_targets += {
  'name': 'key-script',
  'sources': files('fuzz-key-script.c'),
  'dependencies': [hp41_test_dep, test_dep, zot_dep],
  'seeds': ['hp41/scripts', 'hp41/cx/scripts', 'hp41/seeds'],
}

fuzz_targets += {
  'name': 'module',
  'sources': files('fuzz-module.c'),
  'dependencies': hp41_dep,
  'seeds': ['hp41/cx/modules'],
}
