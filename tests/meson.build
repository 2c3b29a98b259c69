if not get_option('tests')
  subdir_done()
endif

# Each folder adds to these lists. An entry has a 'name' and 'sources', and may have 'dependencies'
# and a 'timeout' in seconds. A window test may have the size of its 'screen', and more 'env'.
model_tests = []
window_tests = []
benchmarks = []
pictures = []
# An entry here also has 'seeds': folders of inputs, relative to this one.
fuzz_targets = []

subdir('common')
subdir('base')
subdir('hp41')
subdir('hp41/files')
subdir('hp41/runner')
subdir('hp41/workbench')
subdir('zot')
subdir('zot/advisor')
subdir('daleks')
subdir('puzzle')
subdir('logbook')
subdir('fuzz')
subdir('ui/harness')
subdir('ui/common')
subdir('ui/help')
subdir('ui/hp41')
subdir('ui/zot')
subdir('ui/daleks')
subdir('ui/puzzle')
subdir('ui/logbook')
subdir('app')
subdir('orca')
subdir('monkey')

programs = [app_exe, cli_exe, catalogs, compiled_schema]
test_env = {
  'G_DEBUG': 'gc-friendly',
  'G_SLICE': 'always-malloc',
  'LC_ALL': 'C.UTF-8',
  'LANGUAGE': '',
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
}

foreach entry : model_tests
  test(entry['name'],
    executable('test-' + entry['name'], entry['sources'],
      dependencies: [test_dep, entry.get('dependencies', [])],
    ),
    depends: programs,
    env: test_env,
    protocol: 'tap',
    suite: 'model',
    timeout: entry.get('timeout', 300),
  )
endforeach

foreach entry : window_tests
  test(entry['name'], with_desktop,
    args: executable('test-' + entry['name'], entry['sources'],
      dependencies: [harness_dep, entry.get('dependencies', [])],
    ),
    depends: programs,
    env: test_env + {'SCREEN': entry.get('screen', '1920x1200')} + entry.get('env', {}),
    protocol: 'tap',
    suite: 'window',
    timeout: entry.get('timeout', 600),
  )
endforeach

# `meson compile pictures-NAME` draws the manual's pictures afresh, in each language, into the source tree.
draw_pictures = find_program('ui/harness/draw-pictures')
foreach entry : pictures
  run_target('pictures-' + entry['name'],
    command: [
      draw_pictures,
      executable('draw-' + entry['name'], entry['sources'],
        dependencies: [harness_dep, entry.get('dependencies', [])],
      ),
    ],
    depends: catalogs,
  )
endforeach

foreach entry : benchmarks
  benchmark(entry['name'], with_desktop,
    args: executable('bench-' + entry['name'], entry['sources'],
      dependencies: [test_dep, entry.get('dependencies', [])],
    ),
    timeout: entry.get('timeout', 600),
    verbose: true,
  )
endforeach

foreach entry : fuzz_targets
  seeds = []
  foreach folder : entry['seeds']
    seeds += meson.current_source_dir() / folder
  endforeach

  target = executable('fuzz-' + entry['name'], entry['sources'],
    dependencies: [fuzz_dep, entry.get('dependencies', [])],
  )
  if get_option('fuzz')
    run_target('run-fuzz-' + entry['name'], command: [files('fuzz/run-target'), target, seeds])
  else
    test('fuzz-' + entry['name'], target,
      args: seeds,
      env: test_env,
      protocol: 'tap',
      suite: 'model',
      timeout: 300,
    )
  endif
endforeach
