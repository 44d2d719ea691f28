import_sources = files('wt-import-choices.c', 'wt-import-dialog.c')
