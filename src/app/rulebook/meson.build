rulebook_sources = files('wt-passage-view.c', 'wt-rule-text.c', 'wt-rulebook.c')
