hp41_script_lib = static_library('hp41-script',
  'rd-key-answer.c',
  'rd-key-line.c',
  'rd-key-script.c',
  dependencies: [hp41_files_dep, m_dep],
)

hp41_script_dep = declare_dependency(
  link_with: hp41_script_lib,
  include_directories: '.',
  dependencies: hp41_files_dep,
)
