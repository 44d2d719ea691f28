kingdom_encounter_sources = files(
  'wt-encounter-page.c',
  'wt-war-army-pane.c',
  'wt-war-board.c',
  'wt-war-drop.c',
  'wt-war-log-pane.c',
  'wt-war-move-row.c',
  'wt-war-odds-pane.c',
  'wt-war-ruling-bar.c',
  'wt-war-setup-pane.c',
  'wt-war-table.c',
  'wt-war-turn-pane.c',
  'wt-war-window-actions.c',
)
