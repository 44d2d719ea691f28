# "ninja -C build wartable-pot" rewrites wartable.pot from the files in POTFILES.
i18n.gettext(
  meson.project_name(),
  preset: 'glib',
  args: ['--keyword=WT_PLURAL:1,2', '--add-comments=Translators', '--add-location=file'],
  data_dirs: '.',
)
