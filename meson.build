project('retrodesk', 'c',
  version: '2.0.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=debugoptimized'],
)

app_id = 'org.retrodesk.Retrodesk'

cc = meson.get_compiler('c')
gnome = import('gnome')
i18n = import('i18n')

gio_dep = dependency('gio-2.0', version: '>= 2.74')
gtk_dep = dependency('gtk+-3.0', version: '>= 3.24')
mpfr_dep = dependency('mpfr')
magic_dep = dependency('libmagic')
gumbo_dep = dependency('gumbo')
md4c_dep = dependency('md4c')
gsound_dep = dependency('gsound', required: get_option('sound'))
m_dep = cc.find_library('m', required: false)

add_project_arguments(
  cc.get_supported_arguments(
    '-Wno-unused-parameter',
    '-Wno-missing-field-initializers',
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wvla',
    '-Wwrite-strings',
  ),
  '-DG_LOG_DOMAIN="Retrodesk"',
  '-DGETTEXT_PACKAGE="retrodesk"',
  language: 'c',
)

# The games, in the order of the Desk menu. Each has its rules in src/NAME/ and is shown by
# src/ui/WINDOW/, with the resources in data/ui/WINDOW/. See "Adding a game" in src/README.md.
games = [
  {'name': 'zot', 'window': 'hp41'},
  {'name': 'daleks', 'window': 'daleks'},
  {'name': 'puzzle', 'window': 'puzzle'},
]

subdir('po')
subdir('help')
subdir('data')
subdir('src')
subdir('tests')

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: true,
  update_desktop_database: true,
  update_mime_database: true,
)
