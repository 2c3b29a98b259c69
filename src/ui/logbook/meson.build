ui_logbook_lib = static_library('ui-logbook',
  'rd-calendar.c',
  'rd-chart.c',
  'rd-day-card.c',
  'rd-emblem.c',
  'rd-entry-column.c',
  'rd-entry-list.c',
  'rd-game-look.c',
  'rd-game-page.c',
  'rd-logbook-window.c',
  'rd-today-page.c',
  'rd-totals-bar.c',
  dependencies: [ui_common_dep, logbook_dep, m_dep],
)

ui_logbook_dep = declare_dependency(
  link_with: ui_logbook_lib,
  include_directories: '.',
  dependencies: [ui_common_dep, logbook_dep],
)
