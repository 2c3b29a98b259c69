daleks_test_dep = declare_dependency(
  link_with: static_library('daleks-test', 'rd-daleks-test.c', dependencies: [daleks_dep, test_dep]),
  include_directories: '.',
  dependencies: [daleks_dep, m_dep],
)

foreach name : ['advisor', 'game', 'play', 'rules', 'swerve']
  model_tests += {
    'name': 'daleks-' + name,
    'sources': files('test-@0@.c'.format(name)),
    'dependencies': daleks_test_dep,
  }
endforeach

foreach name : ['advisor', 'luck']
  benchmarks += {
    'name': 'daleks-' + name,
    'sources': files('bench-@0@.c'.format(name)),
    'dependencies': daleks_test_dep,
  }
endforeach
