schema = files(app_id + '.gschema.xml')
compiled_schema = gnome.compile_schemas(depend_files: schema)
install_data(schema, install_dir: get_option('datadir') / 'glib-2.0' / 'schemas')

resources = gnome.compile_resources('resources', 'resources.gresource.xml',
  c_name: 'rd_data',
  dependencies: compiled_schema,
)
parts = ['app', 'common', 'help', 'logbook', 'looks', 'zot']
foreach game : games
  parts += game['window']
endforeach
foreach part : parts
  resources += gnome.compile_resources(part + '-resources', 'ui' / part / 'resources.gresource.xml',
    c_name: 'rd_' + part,
    source_dir: 'ui' / part,
  )
endforeach

# For executables only. Resources register themselves, so nothing else would make the linker keep them.
resources_dep = declare_dependency(
  link_whole: static_library('resources', resources, manual_resources, dependencies: gio_dep),
)

desktop_file = i18n.merge_file(
  input: app_id + '.desktop.in',
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: '../po',
  install: true,
  install_dir: get_option('datadir') / 'applications',
)
metainfo_file = i18n.merge_file(
  input: app_id + '.metainfo.xml.in',
  output: app_id + '.metainfo.xml',
  po_dir: '../po',
  install: true,
  install_dir: get_option('datadir') / 'metainfo',
)
mime_file = i18n.merge_file(
  input: app_id + '.mime.xml.in',
  output: app_id + '.xml',
  po_dir: '../po',
  install: true,
  install_dir: get_option('datadir') / 'mime' / 'packages',
)
install_subdir('icons/scalable', install_dir: get_option('datadir') / 'icons' / 'hicolor')
install_man('man/retrodesk.6', 'man/retrodesk-cli.6')

subdir('fonts')
