hp41_rig_dep = declare_dependency(
  link_with: static_library('hp41-rig', 'rd-rig.c',
    dependencies: [harness_dep, hp41_files_dep, ui_hp41_dep],
  ),
  dependencies: [hp41_files_dep, ui_hp41_dep],
)

foreach name : ['faceplate', 'menus', 'modules', 'pc-keys', 'program-files', 'running', 'side-pane', 'workbench']
  window_tests += [
    {'name': 'hp41-window-' + name, 'sources': files('test-' + name + '.c'), 'dependencies': hp41_rig_dep},
  ]
endforeach

window_tests += {
  'name': 'hp41-window-alarms',
  'sources': files('test-alarms.c'),
  'dependencies': [hp41_rig_dep, hp41_test_dep, timer_test_dep],
}

model_tests += [
  {'name': 'hp41-window-parts', 'sources': files('test-parts.c'), 'dependencies': ui_hp41_dep},
]

benchmarks += {
  'name': 'hp41-paste',
  'sources': files('bench-paste.c'),
  'dependencies': [hp41_rig_dep, harness_dep],
}

pictures += [
  {'name': 'hp41', 'sources': files('draw-pictures.c'), 'dependencies': hp41_rig_dep},
]
