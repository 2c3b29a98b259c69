# From the lowest layer up. A folder includes only the headers of those before it.
hp41_files_folders = include_directories('steps', 'builder', 'layout', '.')

hp41_files_lib = static_library('hp41-files',
  'rd-lister.c',
  'rd-markup.c',
  'rd-module-file.c',
  'rd-program-file.c',
  'rd-raw-reader.c',
  'rd-raw-writer.c',
  'rd-text-decoder.c',
  'builder/rd-builder.c',
  'builder/rd-comments.c',
  'layout/rd-columns.c',
  'layout/rd-entry-finder.c',
  'layout/rd-line.c',
  'layout/rd-listing-numbered.c',
  'layout/rd-listing-unnumbered.c',
  'layout/rd-listing.c',
  'layout/rd-row-filler.c',
  'steps/rd-step-faults.c',
  'steps/rd-step-names.c',
  'steps/rd-step-number.c',
  'steps/rd-step-operand.c',
  'steps/rd-step-parser.c',
  'steps/rd-step-speller.c',
  'steps/rd-step-text.c',
  'steps/rd-tokens.c',
  include_directories: hp41_files_folders,
  dependencies: [gio_dep, hp41_dep, magic_dep, gumbo_dep],
)

hp41_files_dep = declare_dependency(
  link_with: hp41_files_lib,
  include_directories: hp41_files_folders,
  dependencies: [gio_dep, hp41_dep],
)
