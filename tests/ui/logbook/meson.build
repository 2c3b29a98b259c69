logbook_desk_dep = declare_dependency(dependencies: [logbook_test_dep, ui_logbook_dep])

window_tests += {
  'name': 'logbook-window',
  'sources': files('test-window.c'),
  'dependencies': logbook_desk_dep,
}

benchmarks += {
  'name': 'logbook',
  'sources': files('bench-window.c'),
  'dependencies': [logbook_desk_dep, harness_dep],
}

pictures += {'name': 'logbook', 'sources': files('draw-pictures.c'), 'dependencies': logbook_desk_dep}
