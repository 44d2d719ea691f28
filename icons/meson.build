icon_resources = gnome.compile_resources('wt-icon-resources', 'icons.gresource.xml', c_name: 'wt_icons')

install_subdir('hicolor', install_dir: get_option('datadir') / 'icons')
