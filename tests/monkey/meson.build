window_tests += {
  'name': 'monkey',
  'sources': files('rd-monkey.c', 'rd-monkey-fence.c', 'test-monkey.c'),
  'dependencies': [dependency('x11'), dependency('xtst')],
  # A critical or a hang gets a backtrace. Leaks are left to the other tests, as GTK has its own.
  'env': {'ASAN_OPTIONS': 'handle_abort=1:handle_sigtrap=1:detect_leaks=0'},
}
