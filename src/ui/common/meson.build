ui_common_sources = files(
  'game/rd-game-window.c',
  'rd-click-guard.c',
  'rd-dock.c',
  'rd-draw.c',
  'rd-keys.c',
  'rd-notices.c',
  'rd-settings.c',
  'rd-sound.c',
  'rd-style.c',
  'rd-window.c',
  'rd-window-geometry.c',
  'rd-wrap-row.c',
)
ui_common_folders = include_directories('.', 'access', 'dialogs', 'game', 'review', 'watch')
subdir('access')
subdir('dialogs')
subdir('review')
subdir('watch')

ui_common_lib = static_library('ui-common', ui_common_sources,
  include_directories: ui_common_folders,
  dependencies: [base_dep, logbook_dep, gtk_dep, m_dep, gsound_dep],
)

ui_common_dep = declare_dependency(
  link_with: ui_common_lib,
  include_directories: ui_common_folders,
  dependencies: [base_dep, logbook_dep, gtk_dep, m_dep],
)
