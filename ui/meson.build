ui_resources = gnome.compile_resources(
  'wt-ui-resources',
  'ui.gresource.xml',
  source_dir: ['.', '../data', '../docs'],
  c_name: 'wt_ui',
)
