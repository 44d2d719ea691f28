rules_resources = gnome.compile_resources(
  'wt-rules-resources',
  'rules.gresource.xml',
  c_name: 'wt_rules',
  extra_args: ['--manual-register'],
)
data_include = include_directories('.')

install_data('wartable.xsd', install_dir: get_option('datadir') / 'wartable')
install_subdir('samples', install_dir: get_option('datadir') / 'wartable')

completion_dir = get_option('datadir') / 'bash-completion' / 'completions'
install_data('completion/wartable-cli', install_dir: completion_dir)
install_symlink('wartable', pointing_to: 'wartable-cli', install_dir: completion_dir)
subdir('desktop')
