ui_help_lib = static_library('ui-help',
  'rd-help-accessible.c',
  'rd-help-controls.c',
  'rd-help-manual.c',
  'rd-help-page.c',
  'rd-help-placement.c',
  'rd-help-render.c',
  'rd-help-search.c',
  'rd-help-sidebar.c',
  'rd-help-table.c',
  'rd-help-tags.c',
  'rd-help-view.c',
  'rd-help-window.c',
  dependencies: [ui_looks_dep, md4c_dep],
)

ui_help_dep = declare_dependency(link_with: ui_help_lib, include_directories: '.', dependencies: ui_looks_dep)
