ui_common_sources += files('rd-access.c', 'rd-announcement.c', 'rd-grid.c')
