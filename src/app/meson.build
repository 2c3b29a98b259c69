app_lib = static_library('app',
  'rd-about.c',
  'rd-application.c',
  'rd-desk.c',
  'rd-layout.c',
  'rd-logbook-actions.c',
  'rd-paste-actions.c',
  'rd-preferences.c',
  'rd-quit.c',
  'rd-window-types.c',
  dependencies: [ui_common_dep, ui_help_dep, ui_logbook_dep, window_deps],
)

app_dep = declare_dependency(
  link_with: app_lib,
  include_directories: '.',
  dependencies: [games_dep, ui_common_dep, resources_dep],
)

app_exe = executable('retrodesk', 'main.c', dependencies: app_dep, install: true)
