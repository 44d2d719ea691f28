io_include = include_directories(
  '.',
  'campaign',
  'field',
  'generate',
  'handout',
  'kingdom',
  'maps',
  'orders',
  'report',
  'reshape',
  'sheets',
)
io_sources = files(
  'wt-bulk.c',
  'wt-file.c',
  'wt-language.c',
  'wt-libxml.c',
  'campaign/wt-campaign-file.c',
  'campaign/wt-xml-reader.c',
  'campaign/wt-xml-value.c',
  'campaign/wt-xml-writer.c',
  'campaign/wt-xsd.c',
  'report/wt-battle-sums.c',
  'report/wt-battle-text.c',
  'report/wt-chance-text.c',
  'report/wt-event-text.c',
  'report/wt-json.c',
  'report/wt-labels.c',
  'report/wt-names.c',
  'report/wt-order-text.c',
  'report/wt-plain-text.c',
  'report/wt-prose.c',
  'report/wt-ruling-text.c',
)
subdir('field')
subdir('generate')
subdir('handout')
subdir('kingdom')
subdir('maps')
subdir('orders')
subdir('reshape')
subdir('sheets')

io_lib = static_library(
  'wt-io',
  io_sources,
  rules_resources,
  include_directories: [io_include, import_include, data_include],
  dependencies: [engine_dep, gio_dep, xml_dep, jansson_dep, geos_dep, pixbuf_dep, import_deps],
)

io_dep = declare_dependency(
  link_with: io_lib,
  include_directories: io_include,
  dependencies: [engine_dep, gio_dep, jansson_dep, pixbuf_dep],
)
