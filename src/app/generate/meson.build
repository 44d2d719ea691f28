generate_sources = files('wt-generate-dialog.c', 'wt-recipe-form.c')
