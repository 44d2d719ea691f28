map_include = include_directories('.')
map_sources = files(
  'wt-camera.c',
  'wt-map-aiming.c',
  'wt-map-captions.c',
  'wt-map-editing.c',
  'wt-map-frame.c',
  'wt-map-handles.c',
  'wt-map-overlay.c',
  'wt-map-picking.c',
  'wt-map-pins.c',
  'wt-map-stepping.c',
  'wt-map-tiles.c',
  'wt-map-view.c',
  'wt-painter.c',
  'wt-panning.c',
  'wt-tiled-view.c',
  'wt-tiles.c',
)
