frame_config = configuration_data()
frame_config.set_quoted('RD_FONTDIR', get_option('prefix') / font_folder)
configure_file(output: 'rd-font-config.h', configuration: frame_config)

ui_common_sources += files('rd-frame.c', 'rd-pixel-fonts.c')
ui_common_private_deps += [
  dependency('fontconfig'),
  dependency('pangofc'),
  declare_dependency(sources: pixel_fonts),
]
