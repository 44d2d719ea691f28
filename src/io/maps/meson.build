io_sources += files('wt-lay-out.c', 'wt-noise.c', 'wt-outline.c')
