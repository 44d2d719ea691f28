field_join_sources = files('wt-field-join.c')
