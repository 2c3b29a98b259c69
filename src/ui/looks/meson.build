font_config = configuration_data()
font_config.set_quoted('RD_FONTDIR', get_option('prefix') / font_folder)
configure_file(output: 'rd-font-config.h', configuration: font_config)

ui_looks_folders = include_directories('.', 'gem', 'os2')
ui_looks_lib = static_library('ui-looks',
  'gem/rd-gem-art.c',
  'gem/rd-gem-gadget.c',
  'gem/rd-gem-look.c',
  'os2/rd-os2-look.c',
  'os2/rd-os2-menus.c',
  'os2/rd-os2-pictures.c',
  'os2/rd-os2-title-bar.c',
  'rd-frame.c',
  'rd-look.c',
  'rd-pixel-fonts.c',
  pixel_fonts,
  include_directories: ui_looks_folders,
  dependencies: [ui_common_dep, dependency('fontconfig'), dependency('pangofc')],
)

ui_looks_dep = declare_dependency(
  link_with: ui_looks_lib,
  include_directories: ui_looks_folders,
  dependencies: ui_common_dep,
)
