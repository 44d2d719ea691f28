io_sources += files(
  'wt-generate-war.c',
  'wt-generate.c',
  'wt-world-coasts.c',
  'wt-world-forces.c',
  'wt-world-orders.c',
  'wt-world-places.c',
  'wt-world-provinces.c',
  'wt-world-realms.c',
  'wt-world-settlements.c',
  'wt-world-terrain.c',
  'wt-world.c',
)
