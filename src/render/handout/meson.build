handout_sources = files('wt-handout-export.c', 'wt-handout.c', 'wt-pages.c')
