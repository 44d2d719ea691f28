subdir('battle')
subdir('editors')
subdir('field/board')
subdir('field/join')
subdir('field/post')
subdir('formation')
subdir('generate')
subdir('import')
subdir('intake')
subdir('handouts')
subdir('kingdom/armies')
subdir('kingdom/encounter')
subdir('kingdom/realm')
subdir('map')
subdir('odds')
subdir('orders')
subdir('mapedit')
subdir('manual')
subdir('sheets')

app_include = include_directories(
  '.',
  'battle',
  'chronicle',
  'document',
  'editors',
  'field/board',
  'field/join',
  'field/post',
  'formation',
  'generate',
  'import',
  'handouts',
  'inspector',
  'intake',
  'kingdom/armies',
  'kingdom/encounter',
  'kingdom/realm',
  'mapedit',
  'odds',
  'orders',
  'place',
  'sheets',
  'manual',
  'table',
  'widgets',
  'window',
)
app_sources = files(
  'chronicle/wt-account-list.c',
  'chronicle/wt-account-view.c',
  'chronicle/wt-chore-list.c',
  'chronicle/wt-chronicle-index.c',
  'chronicle/wt-chronicle.c',
  'chronicle/wt-known-chapters.c',
  'document/wt-autosave.c',
  'document/wt-document-draft.c',
  'document/wt-document-jobs.c',
  'document/wt-document-moment.c',
  'document/wt-document-plan.c',
  'document/wt-document.c',
  'document/wt-recent.c',
  'document/wt-recovery.c',
  'inspector/wt-campaign-details.c',
  'inspector/wt-commander-details.c',
  'inspector/wt-faction-details.c',
  'inspector/wt-force-details.c',
  'inspector/wt-inspector.c',
  'inspector/wt-province-details.c',
  'inspector/wt-details.c',
  'place/wt-commander-form.c',
  'place/wt-place-dialog.c',
  'place/wt-roster-form.c',
  'table/wt-force-list.c',
  'table/wt-map-page.c',
  'widgets/wt-choose-file.c',
  'widgets/wt-choose-picture.c',
  'table/wt-timeline.c',
  'widgets/wt-companion.c',
  'widgets/wt-formation.c',
  'widgets/wt-panel.c',
  'widgets/wt-picker.c',
  'widgets/wt-row-list.c',
  'widgets/wt-sigil.c',
  'widgets/wt-spin.c',
  'widgets/wt-subject-row.c',
  'widgets/wt-subjects.c',
  'widgets/wt-text-view.c',
  'widgets/wt-toasts.c',
  'widgets/wt-widgets.c',
  'window/wt-chapter-actions.c',
  'window/wt-edit-actions.c',
  'window/wt-file-actions.c',
  'window/wt-general-actions.c',
  'window/wt-recovery-dialog.c',
  'window/wt-start-page.c',
  'window/wt-view-actions.c',
  'window/wt-viewer-picker.c',
  'window/wt-window-actions.c',
  'window/wt-window-pages.c',
  'window/wt-window-system.c',
  'window/wt-window.c',
  'wt-application.c',
)

app_lib = static_library(
  'wt-app',
  app_sources,
  battle_sources,
  editors_sources,
  field_board_sources,
  field_join_sources,
  field_post_sources,
  kingdom_armies_sources,
  kingdom_encounter_sources,
  kingdom_realm_sources,
  formation_sources,
  generate_sources,
  import_sources,
  handouts_sources,
  intake_sources,
  map_sources,
  odds_sources,
  orders_sources,
  mapedit_sources,
  manual_sources,
  sheets_sources,
  include_directories: [app_include, map_include],
  dependencies: [render_dep, gtk_dep, adwaita_dep, md4c_dep],
)

# Nothing names the resources, which register themselves, so they are linked whole.
app_resources_lib = static_library(
  'wt-app-resources',
  ui_resources,
  manual_resources,
  icon_resources,
  dependencies: gio_dep,
)

app_dep = declare_dependency(
  link_with: app_lib,
  link_whole: app_resources_lib,
  include_directories: [app_include, map_include],
  dependencies: [render_dep, gtk_dep, adwaita_dep],
)
app_main = files('main.c')
