battle_sources = files(
  'wt-battle-canvas.c',
  'wt-battle-view.c',
  'wt-battle-viewer.c',
  'wt-dice-sheet.c',
  'wt-outcome-sheet.c',
  'wt-ruling-dialog.c',
  'wt-sum-sheet.c',
  'wt-supposition.c',
  'wt-transport.c',
  'wt-what-if.c',
  'wt-working-list.c',
)
