ui_logbook_folders = include_directories('.', 'game', 'today')
ui_logbook_lib = static_library('ui-logbook',
  'game/rd-chart.c',
  'game/rd-entry-list-accessible.c',
  'game/rd-entry-list.c',
  'game/rd-entry-rows.c',
  'game/rd-game-page.c',
  'game/rd-summary.c',
  'rd-emblem.c',
  'rd-logbook-window.c',
  'rd-transfer.c',
  'today/rd-calendar.c',
  'today/rd-day-card.c',
  'today/rd-today-page.c',
  include_directories: ui_logbook_folders,
  dependencies: [ui_common_dep, logbook_dep, m_dep],
)

ui_logbook_dep = declare_dependency(
  link_with: ui_logbook_lib,
  include_directories: ui_logbook_folders,
  dependencies: [ui_common_dep, logbook_dep],
)
