io_sources += files('wt-report-files.c', 'wt-report-text.c')
