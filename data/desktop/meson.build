foreach file : [
  [app_id + '.desktop', 'desktop', 'applications'],
  [app_id + '.metainfo.xml', 'xml', 'metainfo'],
  [app_id + '.xml', 'xml', 'mime/packages'],
]
  i18n.merge_file(
    input: file[0] + '.in',
    output: file[0],
    type: file[1],
    po_dir: meson.project_source_root() / 'po',
    data_dirs: meson.project_source_root() / 'po',
    install: true,
    install_dir: get_option('datadir') / file[2],
  )
endforeach

gnome.post_install(
  gtk_update_icon_cache: true,
  update_desktop_database: true,
  update_mime_database: true,
)
