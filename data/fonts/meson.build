font_folder = get_option('datadir') / meson.project_name() / 'fonts'

# The python3 in the path may be a private one, which lacks the distribution's fontTools.
python = import('python').find_installation('python3', modules: 'fontTools', required: false)
if not python.found()
  python = import('python').find_installation('/usr/bin/python3', modules: 'fontTools')
endif

pixel_fonts = []
foreach name : ['gem', 'pm']
  pixel_fonts += custom_target(
    input: name + '.glyphs',
    output: name + '.ttf',
    command: [python, files('make-font.py'), '@INPUT@', '@OUTPUT@'],
    install: true,
    install_dir: font_folder,
  )
endforeach
