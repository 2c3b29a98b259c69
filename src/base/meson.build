config = configuration_data()
config.set_quoted('RD_APP_ID', app_id)
config.set_quoted('RD_VERSION', meson.project_version())
config.set_quoted('RD_LOCALEDIR', get_option('prefix') / get_option('localedir'))
config.set10('RD_HAVE_GSOUND', gsound_dep.found())
configure_file(output: 'rd-config.h', configuration: config)

base_lib = static_library('base',
  'rd-fields.c',
  'rd-game.c',
  'rd-i18n.c',
  'rd-random.c',
  'rd-saveable.c',
  'rd-saved-file.c',
  'rd-score-table.c',
  'rd-store.c',
  dependencies: gio_dep,
)

base_dep = declare_dependency(link_with: base_lib, include_directories: '.', dependencies: gio_dep)
