io_sources += files(
  'wt-adjacency.c',
  'wt-draft.c',
  'wt-geojson-properties.c',
  'wt-geojson.c',
  'wt-geos.c',
  'wt-import.c',
  'wt-lay-out.c',
  'wt-mend.c',
  'wt-noise.c',
  'wt-outline.c',
  'wt-projection.c',
)
