render_lib = static_library(
  'wt-render',
  files(
    'wt-glyph.c',
    'wt-heraldry.c',
    'wt-icons.c',
    'wt-lettering.c',
    'wt-livery.c',
    'wt-palette.c',
  ),
  dependencies: [io_dep, cairo_dep, pango_dep],
)

render_dep = declare_dependency(
  link_with: render_lib,
  include_directories: include_directories('.'),
  dependencies: [io_dep, cairo_dep, pango_dep],
)
