kingdom_picture_sources = files(
  'wt-draw-ways.c',
  'wt-hex-marks.c',
  'wt-place-hexes.c',
  'wt-trace-ways.c',
  'wt-war-draw-ground.c',
  'wt-war-draw-pieces.c',
  'wt-war-picture.c',
)
