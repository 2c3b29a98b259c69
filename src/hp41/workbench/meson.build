hp41_workbench_lib = static_library('hp41-workbench',
  'rd-hp41-alpha-text.c',
  'rd-hp41-clipboard.c',
  'rd-hp41-directory.c',
  'rd-hp41-dot-font.c',
  'rd-hp41-edits.c',
  'rd-hp41-evaluator.c',
  'rd-hp41-function-search.c',
  'rd-hp41-history.c',
  'rd-hp41-import.c',
  'rd-hp41-memory-file.c',
  'rd-hp41-number-text.c',
  'rd-hp41-tape.c',
  dependencies: hp41_files_dep,
)

hp41_workbench_dep = declare_dependency(
  link_with: hp41_workbench_lib,
  include_directories: '.',
  dependencies: hp41_files_dep,
)
