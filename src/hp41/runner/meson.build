hp41_runner_lib = static_library('hp41-runner',
  'rd-hp41-frame.c',
  'rd-hp41-output-queue.c',
  'rd-hp41-runner.c',
  'rd-wall-timer.c',
  dependencies: hp41_dep,
)

hp41_runner_dep = declare_dependency(
  link_with: hp41_runner_lib,
  include_directories: '.',
  dependencies: hp41_dep,
)
