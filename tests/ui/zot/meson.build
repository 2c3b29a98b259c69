zot_rig_deps = [
  declare_dependency(include_directories: '../hp41'),
  harness_dep,
  hp41_rig_dep,
  zot_test_dep,
]
zot_rig_dep = declare_dependency(
  link_with: static_library('zot-rig', 'rd-zot-rig.c', dependencies: zot_rig_deps),
  dependencies: [zot_rig_deps, ui_logbook_dep, zot_dep],
)

foreach name : ['keys', 'logbook', 'page', 'playing']
  window_tests += {
    'name': 'zot-window-' + name,
    'sources': files('test-' + name + '.c'),
    'dependencies': zot_rig_dep,
  }
endforeach

pictures += {'name': 'zot', 'sources': files('draw-pictures.c'), 'dependencies': zot_rig_dep}
