zot_test_dep = declare_dependency(
  link_with: static_library('zot-test', 'rd-test-zot.c', dependencies: [test_dep, zot_dep]),
  include_directories: '.',
  dependencies: zot_dep,
)

foreach name : ['rules', 'map', 'game', 'calculator', 'manual', 'story']
  model_tests += {
    'name': 'zot-' + name,
    'sources': files('test-' + name + '.c'),
    'dependencies': [zot_test_dep, hp41_script_dep],
  }
endforeach
