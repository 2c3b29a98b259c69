foreach name : ['clipboard', 'eval', 'function-search', 'history', 'import', 'memory-file', 'tape']
  model_tests += {
    'name': 'workbench-' + name,
    'sources': files('test-@0@.c'.format(name), 'rd-test-workbench.c'),
    'dependencies': [hp41_test_dep, hp41_workbench_dep],
  }
endforeach
