window_tests += {
  'name': 'orca',
  'sources': files('rd-test-orca.c', 'test-orca.c'),
  'dependencies': [
    program_dep,
    declare_dependency(include_directories: '../app'),
    dependency('atspi-2', include_type: 'system'),
  ],
}
