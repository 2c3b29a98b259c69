# These drive the real program from outside.
program_dep = declare_dependency(
  link_with: static_library('program', 'rd-test-program.c',
    dependencies: [harness_dep.partial_dependency(compile_args: true, includes: true), dependency('x11'), dependency('xtst')],
  ),
  dependencies: [dependency('x11'), dependency('xtst')],
)

window_tests += [
  {'name': 'launch', 'sources': files('test-launch.c'), 'dependencies': program_dep},
  {'name': 'preferences', 'sources': files('test-preferences.c')},
  {'name': 'notices', 'sources': files('test-notices.c')},
  {'name': 'attempts', 'sources': files('test-attempts.c'), 'dependencies': zot_rig_dep},
  {'name': 'watching', 'sources': files('test-watching.c'), 'dependencies': ui_logbook_dep},
  {'name': 'settings', 'sources': files('test-settings.c'), 'dependencies': program_dep},
  {'name': 'access', 'sources': files('test-access.c'), 'dependencies': [program_dep, dependency('atspi-2', include_type: 'system')]},
  {
    'name': 'kill',
    'sources': files('test-kill.c'),
    'dependencies': [program_dep, daleks_dep, logbook_dep, puzzle_dep, zot_dep],
    'timeout': 1200,
  },
]
foreach screen : ['1366x768', '1920x1080']
  window_tests += {
    'name': 'first-launch-' + screen,
    'sources': files('test-first-launch.c'),
    'dependencies': program_dep,
    'screen': screen,
  }
endforeach
foreach name, setup : {
  '1366x768': ['1366x768', {}],
  '1920x1080': ['1920x1080', {}],
  'scale-2': ['1920x1080', {'GDK_SCALE': '2'}],
  'large-german': ['1920x1080', {'LARGE_GERMAN': '1'}],
}
  window_tests += {
    'name': 'layout-' + name,
    'sources': files('test-layout.c'),
    'screen': setup[0],
    'env': setup[1],
  }
endforeach
model_tests += [
  {'name': 'mime', 'sources': files('test-mime.c')},
  {'name': 'usage', 'sources': files('test-usage.c')},
]
pictures += [{'name': 'app', 'sources': files('draw-pictures.c')}]

test('desktop-file', find_program('desktop-file-validate', required: false, disabler: true),
  args: desktop_file,
  suite: 'data',
)
# The project has no homepage, which AppStream warns of from version 1 on.
appstreamcli = find_program('appstreamcli', required: false, disabler: true)
no_homepage = appstreamcli.version().version_compare('>= 1') ? ['--override=url-homepage-missing=info'] : []
test('metainfo', appstreamcli,
  args: ['validate', '--no-net', no_homepage, metainfo_file],
  suite: 'data',
)
test('schema', find_program('glib-compile-schemas'),
  args: ['--strict', '--dry-run', meson.project_source_root() / 'data'],
  suite: 'data',
)
test('translations', find_program('../../build-aux/update-po'), args: '--check', suite: 'data')
