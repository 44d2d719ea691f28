field_picture_sources = files(
  'wt-counter.c',
  'wt-draw-graticule.c',
  'wt-draw-land.c',
  'wt-draw-pieces.c',
  'wt-grid-key.c',
  'wt-grid-picture.c',
  'wt-grid-plate.c',
  'wt-grid-scene-extras.c',
  'wt-grid-scene.c',
  'wt-isolines.c',
)
