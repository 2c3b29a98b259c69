ui_common_sources += files('rd-playback.c', 'rd-watch-bar.c', 'rd-watcher.c')
