model_tests += [
  {'name': 'manual', 'sources': files('test-manual.c'), 'dependencies': [ui_help_dep, resources_dep]},
]
window_tests += [
  {'name': 'help-window', 'sources': files('test-help-window.c'), 'dependencies': ui_help_dep},
  {'name': 'looks', 'sources': files('test-looks.c'), 'dependencies': ui_help_dep},
  {
    'name': 'help-placement',
    'sources': files('test-help-placement.c'),
    'dependencies': ui_help_dep,
    'screen': '1366x768',
  },
]
