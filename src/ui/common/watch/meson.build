ui_common_sources += files('rd-watch-bar.c', 'rd-watcher.c')
