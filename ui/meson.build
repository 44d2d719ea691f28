ui_resources = gnome.compile_resources(
  'wt-ui-resources',
  'ui.gresource.xml',
  source_dir: ['.', '../data'],
  c_name: 'wt_ui',
)

manual_resources = gnome.compile_resources(
  'wt-manual-resources',
  custom_target(
    output: 'manual.gresource.xml',
    depfile: 'manual.gresource.d',
    command: [find_program('list-manual'), meson.project_source_root() / 'docs', '@OUTPUT@', '@DEPFILE@'],
  ),
  source_dir: '../docs',
  c_name: 'wt_manual',
)
