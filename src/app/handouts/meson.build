handouts_sources = files(
  'wt-chat-dialog.c',
  'wt-edition-files.c',
  'wt-edition.c',
  'wt-handout-actions.c',
  'wt-handout-form.c',
  'wt-handouts-page.c',
  'wt-page-preview.c',
  'wt-press.c',
  'wt-print.c',
  'wt-projector.c',
  'wt-story-list.c',
  'wt-task.c',
)
