window_tests += {
  'name': 'orca',
  'sources': files('rd-test-orca.c', 'test-orca.c'),
  'dependencies': [
    program_dep,
    declare_dependency(include_directories: '../app'),
    dependency('atspi-2', include_type: 'system'),
  ],
  # GTK leaks a menu item's keys each time that a screen reader asks for them.
  'env': {'ASAN_OPTIONS': 'abort_on_error=1:detect_leaks=0'},
}
