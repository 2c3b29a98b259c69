sqlite_dep = dependency('sqlite3', version: '>= 3.34')

logbook_lib = static_library('logbook',
  'rd-attempt.c',
  'rd-challenge.c',
  'rd-code-finder.c',
  'rd-code.c',
  'rd-csv.c',
  'rd-day.c',
  'rd-entry-set.c',
  'rd-logbook-file.c',
  'rd-logbook-sync.c',
  'rd-logbook.c',
  'rd-playback.c',
  'rd-review.c',
  'rd-share.c',
  'rd-totals.c',
  dependencies: [base_dep, sqlite_dep],
)

logbook_dep = declare_dependency(link_with: logbook_lib, include_directories: '.', dependencies: base_dep)
