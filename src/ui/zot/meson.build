ui_zot_folders = include_directories('.', 'map')
ui_zot_lib = static_library('ui-zot',
  'rd-zot-actions.c',
  'rd-zot-card.c',
  'rd-zot-dialogs.c',
  'rd-zot-emblem.c',
  'rd-zot-endings.c',
  'rd-zot-hint.c',
  'rd-zot-inventory-bar.c',
  'rd-zot-log.c',
  'rd-zot-narrator.c',
  'rd-zot-page.c',
  'rd-zot-plugin.c',
  'map/rd-zot-geometry.c',
  'map/rd-zot-map-arrows.c',
  'map/rd-zot-map-art.c',
  'map/rd-zot-map-view.c',
  'map/rd-zot-pictures.c',
  include_directories: ui_zot_folders,
  dependencies: [hp41_runner_dep, ui_common_dep, zot_dep],
)

ui_zot_dep = declare_dependency(
  link_with: ui_zot_lib,
  include_directories: ui_zot_folders,
  dependencies: [hp41_runner_dep, ui_common_dep, zot_dep],
)
