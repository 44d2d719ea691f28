battle_sources = files(
  'wt-battle-viewer.c',
  'wt-ruling-dialog.c',
)
