window_tests += {
  'name': 'monkey',
  'sources': files('rd-monkey.c', 'rd-monkey-fence.c', 'test-monkey.c'),
  'dependencies': [dependency('x11'), dependency('xtst')],
  # A critical or a hang gets a backtrace. Only ./run looks for leaks: timing decides which of
  # GTK's own a run meets.
  'env': {'ASAN_OPTIONS': 'handle_abort=1:handle_sigtrap=1:detect_leaks=0'},
}
