harness_lib = static_library('harness',
  'rd-test-dialog.c',
  'rd-test-find.c',
  'rd-test-input.c',
  'rd-test-turns.c',
  'rd-test-ui.c',
  dependencies: [test_dep, app_dep.partial_dependency(compile_args: true, includes: true)],
)

harness_dep = declare_dependency(
  link_with: harness_lib,
  include_directories: '.',
  dependencies: [test_dep, app_dep],
)

with_desktop = find_program('with-desktop')
