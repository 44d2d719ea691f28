mapedit_sources = files(
  'wt-editor-hexes.c',
  'wt-editor-input.c',
  'wt-editor-options.c',
  'wt-editor-picture.c',
  'wt-editor-sketch.c',
  'wt-editor-tools.c',
  'wt-map-actions.c',
  'wt-map-editor.c',
)
