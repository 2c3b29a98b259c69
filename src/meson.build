# Each folder is a static library whose NAME_dep exposes that folder alone.
subdir('base')
subdir('logbook')
subdir('hp41')
subdir('hp41/files')
subdir('hp41/script')
subdir('hp41/runner')
subdir('hp41/workbench')

model_deps = []
foreach game : games
  subdir(game['name'])
  model_deps += get_variable(game['name'] + '_dep')
endforeach
games_dep = declare_dependency(link_with: static_library('games', 'rd-games.c', dependencies: model_deps))
subdir('cli')

subdir('ui/common')
subdir('ui/looks')
subdir('ui/help')
subdir('ui/logbook')
subdir('ui/zot')

window_deps = []
foreach game : games
  subdir('ui' / game['window'])
  window_deps += get_variable('ui_@0@_dep'.format(game['window']))
endforeach
subdir('app')
