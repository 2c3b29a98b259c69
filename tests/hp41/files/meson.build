foreach name : ['spellings', 'layouts', 'formats', 'properties']
  model_tests += {
    'name': 'files-' + name,
    'sources': files('test-' + name + '.c', 'rd-test-programs.c'),
    'dependencies': hp41_files_dep,
  }
endforeach

benchmarks += {
  'name': 'listing',
  'sources': files('bench-listing.c', 'rd-test-programs.c'),
  'dependencies': hp41_files_dep,
}

foreach name : ['listing', 'raw']
  fuzz_targets += {
    'name': name,
    'sources': files('fuzz-' + name + '.c', 'rd-test-programs.c'),
    'dependencies': hp41_files_dep,
    'seeds': ['hp41/files/listings', 'hp41/files/listings/bad', 'hp41/files/reported', 'hp41/files/seeds'],
  }
endforeach
