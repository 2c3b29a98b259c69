# Not share/retrodesk, which under the prefix ~/.local is the folder of saved data.
font_folder = get_option('datadir') / app_id / 'fonts'

# The python3 in the path may be a private one, which lacks the distribution's fontTools.
python = import('python').find_installation('python3', modules: 'fontTools', required: false)
if not python.found()
  python = import('python').find_installation('/usr/bin/python3', modules: 'fontTools')
endif

pixel_fonts = []
foreach sources : [['gem'], ['gem', 'gem-bold'], ['pm'], ['pm', 'pm-mono']]
  glyphs = []
  foreach name : sources
    glyphs += name + '.glyphs'
  endforeach
  pixel_fonts += custom_target(
    input: glyphs,
    output: sources[-1] + '.ttf',
    command: [python, files('make-font.py'), '@INPUT@', '@OUTPUT@'],
    install: true,
    install_dir: font_folder,
  )
endforeach

test('installed-apart-from-saved-data', find_program('sh'),
  args: [
    '-c', 'grep -qF gem.ttf "$0" && ! grep -qF /share/retrodesk/ "$0"',
    meson.project_build_root() / 'meson-info' / 'intro-installed.json',
  ],
  suite: 'data',
)
