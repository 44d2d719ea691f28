manual_sources = files(
  'wt-help-topics.c',
  'wt-manual-index.c',
  'wt-manual-search.c',
  'wt-manual-text.c',
  'wt-manual.c',
  'wt-markdown.c',
  'wt-passage-view.c',
  'wt-rule-text.c',
  'wt-rulebook.c',
)
