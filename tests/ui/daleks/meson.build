daleks_desk_dep = declare_dependency(
  sources: files('rd-daleks-test-ui.c'),
  dependencies: [daleks_test_dep, ui_daleks_dep],
)

foreach name : ['board', 'endings', 'frame', 'input', 'logbook', 'menus']
  window_tests += {
    'name': 'daleks-' + name,
    'sources': files('test-@0@.c'.format(name)),
    'dependencies': daleks_desk_dep,
  }
endforeach

benchmarks += {
  'name': 'daleks-frame',
  'sources': files('bench-frame.c'),
  'dependencies': [daleks_desk_dep, harness_dep],
}

pictures += {'name': 'daleks', 'sources': files('draw-pictures.c'), 'dependencies': daleks_desk_dep}
