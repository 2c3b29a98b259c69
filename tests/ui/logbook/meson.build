logbook_desk_dep = declare_dependency(dependencies: [logbook_test_dep, ui_logbook_dep])

window_tests += {
  'name': 'logbook-window',
  'sources': files('test-window.c'),
  'dependencies': [logbook_desk_dep, sqlite_dep],
}
foreach screen, scale : {'1366x768': '1', '1920x1080': '2'}
  window_tests += {
    'name': 'logbook-fit-' + screen,
    'sources': files('test-fit.c'),
    'dependencies': logbook_desk_dep,
    'screen': screen,
    'env': {'GDK_SCALE': scale},
  }
endforeach

benchmarks += {
  'name': 'logbook',
  'sources': files('bench-window.c'),
  'dependencies': [logbook_desk_dep, harness_dep],
}
benchmarks += {
  'name': 'long-code',
  'sources': files('bench-long-code.c'),
  'dependencies': [daleks_test_dep, harness_dep],
}

pictures += {'name': 'logbook', 'sources': files('draw-pictures.c'), 'dependencies': logbook_desk_dep}
