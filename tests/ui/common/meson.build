sample_resources = gnome.compile_resources('sample-resources', 'sample.gresource.xml', c_name: 'rd_sample')

window_tests += [
  {'name': 'window', 'sources': [files('test-window.c'), sample_resources]},
  {'name': 'review-window', 'sources': files('test-review.c')},
]
if gsound_dep.found()
  model_tests += [
    {'name': 'sound', 'sources': files('test-sound.c'), 'dependencies': [ui_common_dep, gsound_dep]},
    {'name': 'silent-server', 'sources': files('test-silent-server.c'), 'dependencies': ui_common_dep},
  ]
endif
pictures += [{'name': 'review', 'sources': files('draw-pictures.c'), 'dependencies': plain_players_dep}]
window_tests += {'name': 'dock', 'sources': files('test-dock.c')}
