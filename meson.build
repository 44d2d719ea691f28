project(
  'wartable',
  'c',
  version: '0.1.0',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=c11', 'warning_level=2', 'buildtype=release', 'b_ndebug=false'],
)

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

app_id = 'org.wartable.Wartable'

config = configuration_data()
config.set_quoted('WT_APP_ID', app_id)
config.set_quoted('WT_VERSION', meson.project_version())
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())
config.set_quoted('WT_LOCALE_DIR', get_option('prefix') / get_option('localedir'))
config.set_quoted('G_LOG_DOMAIN', 'Wartable')
config_h = configure_file(output: 'config.h', configuration: config)

add_project_arguments(
  ['-include', meson.current_build_dir() / 'config.h'],
  cc.get_supported_arguments(
    # Records are reached both as themselves and through their field tables.
    '-fno-strict-aliasing',
    # A seed makes the same map on every processor only if no multiplication is fused.
    '-ffp-contract=off',
    '-Wformat=2',
    '-Wimplicit-fallthrough',
    '-Wmissing-prototypes',
    '-Wold-style-definition',
    '-Wpointer-arith',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
    # Callbacks have the parameters that GLib gives them.
    '-Wno-unused-parameter',
  ),
  language: 'c',
)

m_dep = cc.find_library('m', required: false)
glib_dep = dependency('glib-2.0', version: '>= 2.74', include_type: 'system')
gio_dep = dependency('gio-2.0', include_type: 'system')
xml_dep = dependency('libxml-2.0', include_type: 'system')
jansson_dep = dependency('jansson', include_type: 'system')
geos_dep = dependency('geos', version: '>= 3.11', include_type: 'system')
pixbuf_dep = dependency('gdk-pixbuf-2.0', include_type: 'system')
cairo_dep = dependency('cairo', include_type: 'system')
pango_dep = dependency('pangocairo', include_type: 'system')
md4c_dep = dependency('md4c', version: '>= 0.4.8', include_type: 'system')
gtk_dep = dependency('gtk4', version: '>= 4.8', include_type: 'system')
adwaita_dep = dependency('libadwaita-1', version: '>= 1.2', include_type: 'system')

subdir('data')
subdir('icons')
subdir('ui')
# Each layer can include only the layers before it.
subdir('src/engine')
subdir('src/io')
subdir('src/render')
subdir('src/cli')
subdir('src/app')
wartable = executable('wartable', app_main, dependencies: app_dep, install: true)

# The programs are declared here so that they are built at the top of the build folder.
cli = executable('wartable-cli', cli_sources, dependencies: render_dep, install: true)

subdir('data/man')
install_data('NOTICE.md', install_dir: get_option('datadir') / 'doc' / 'wartable')
install_subdir('docs', install_dir: get_option('datadir') / 'doc' / 'wartable', strip_directory: true)

subdir('po')
if get_option('tests')
  subdir('tests')
endif
