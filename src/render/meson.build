subdir('handout')

render_lib = static_library(
  'wt-render',
  files(
    'plate/wt-counters.c',
    'plate/wt-plate.c',
    'plate/wt-poster.c',
    'wt-atlas.c',
    'wt-canvas.c',
    'wt-curve.c',
    'wt-draw-ground.c',
    'wt-draw-marks.c',
    'wt-draw-paper.c',
    'wt-draw-strokes.c',
    'wt-draw-terrain.c',
    'wt-glyph.c',
    'wt-heart.c',
    'wt-heraldry.c',
    'wt-icons.c',
    'wt-lettering.c',
    'wt-livery.c',
    'wt-map.c',
    'wt-palette.c',
    'wt-perimeter.c',
    'wt-place-lines.c',
    'wt-place-orders.c',
    'wt-place-provinces.c',
    'wt-place-tokens.c',
    'wt-placer.c',
    'wt-scene.c',
    'wt-sheet.c',
  ),
  handout_sources,
  include_directories: include_directories('plate'),
  dependencies: [io_dep, cairo_dep, pango_dep],
)

render_dep = declare_dependency(
  link_with: render_lib,
  include_directories: include_directories('.', 'handout', 'plate'),
  dependencies: [io_dep, cairo_dep, pango_dep],
)
