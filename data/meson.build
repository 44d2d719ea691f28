rules_resources = gnome.compile_resources(
  'wt-rules-resources',
  'rules.gresource.xml',
  c_name: 'wt_rules',
  extra_args: ['--manual-register'],
)
data_include = include_directories('.')
