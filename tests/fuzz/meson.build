# Without libFuzzer, a target is an ordinary test that replays its seeds.
fuzz_dep = declare_dependency(
  link_with: get_option('fuzz') ? [] : static_library('replay', 'replay.c', dependencies: base_dep),
  link_args: get_option('fuzz') ? '-fsanitize=fuzzer' : [],
  include_directories: '.',
  dependencies: base_dep,
)

fuzz_targets += [
  {
    'name': 'saved',
    'sources': files('fuzz-saved.c'),
    'dependencies': [daleks_dep, games_dep, hp41_dep, logbook_dep, puzzle_dep, zot_dep],
    'seeds': ['saved/v1', 'saved/v2', 'saved/v3'],
  },
]
