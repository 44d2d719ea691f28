subdir('handout')
subdir('battle')
subdir('field')
subdir('kingdom')

render_lib = static_library(
  'wt-render',
  files(
    'plate/wt-counters.c',
    'plate/wt-framing.c',
    'plate/wt-legend-keys.c',
    'plate/wt-legend.c',
    'plate/wt-plate.c',
    'plate/wt-poster.c',
    'plate/wt-trimmings.c',
    'wt-atlas.c',
    'wt-canvas.c',
    'wt-curve.c',
    'wt-draw-ground.c',
    'wt-draw-marks.c',
    'wt-draw-paper.c',
    'wt-draw-strokes.c',
    'wt-draw-terrain.c',
    'wt-draw-veil.c',
    'wt-glyph.c',
    'wt-hatching.c',
    'wt-heart.c',
    'wt-heraldry.c',
    'wt-icons.c',
    'wt-lettering.c',
    'wt-livery.c',
    'wt-map.c',
    'wt-painting.c',
    'wt-palette.c',
    'wt-perimeter.c',
    'wt-place-lines.c',
    'wt-place-orders.c',
    'wt-place-provinces.c',
    'wt-place-tokens.c',
    'wt-placer.c',
    'wt-scene.c',
    'wt-sheet.c',
    'wt-stamps.c',
  ),
  battle_picture_sources,
  field_picture_sources,
  handout_sources,
  kingdom_picture_sources,
  include_directories: include_directories('battle', 'field', 'handout', 'kingdom', 'plate'),
  dependencies: [io_dep, cairo_dep, pango_dep],
)

render_dep = declare_dependency(
  link_with: render_lib,
  include_directories: include_directories('.', 'battle', 'field', 'handout', 'kingdom', 'plate'),
  dependencies: [io_dep, cairo_dep, pango_dep],
)
