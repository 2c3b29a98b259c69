config = configuration_data()
config.set_quoted('RD_APP_ID', app_id)
config.set_quoted('RD_VERSION', meson.project_version())
config.set_quoted('RD_LOCALEDIR', get_option('prefix') / get_option('localedir'))
config.set10('RD_HAVE_GSOUND', gsound_dep.found())
rows = []
foreach game : games
  rows += 'X (@0@, @1@)'.format(game['name'], game['window'])
endforeach
config.set('RD_FOR_EACH_GAME(X)', ' '.join(rows))
config.set('RD_N_KINDS', games.length())
configure_file(output: 'rd-config.h', configuration: config)

base_folders = include_directories('.', 'storage')
base_lib = static_library('base',
  'rd-column.c',
  'rd-entry.c',
  'rd-file.c',
  'rd-game-kind.c',
  'rd-game.c',
  'rd-i18n.c',
  'rd-paths.c',
  'rd-presenter.c',
  'rd-random.c',
  'rd-score-table.c',
  'storage/rd-fields.c',
  'storage/rd-saveable.c',
  'storage/rd-saved-file.c',
  'storage/rd-store.c',
  'storage/rd-writer.c',
  include_directories: base_folders,
  dependencies: gio_dep,
)

base_dep = declare_dependency(
  link_with: base_lib,
  include_directories: base_folders,
  dependencies: gio_dep,
)
