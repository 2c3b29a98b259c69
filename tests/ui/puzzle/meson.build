puzzle_ui_test_dep = declare_dependency(
  sources: files('rd-puzzle-test-ui.c'),
  dependencies: [puzzle_test_dep, ui_puzzle_dep],
)

foreach name : ['frame', 'logbook', 'menus', 'pictures', 'play', 'solving', 'tutor']
  window_tests += {
    'name': 'puzzle-window-' + name,
    'sources': files('test-@0@.c'.format(name)),
    'dependencies': puzzle_ui_test_dep,
  }
endforeach

pictures += {'name': 'puzzle', 'sources': files('draw-pictures.c'), 'dependencies': puzzle_ui_test_dep}
