subdir('model/field')
subdir('model/kingdom')

model_include = include_directories('model', 'model/field', 'model/kingdom')
model_lib = static_library(
  'wt-model',
  files(
    'model/wt-banner.c',
    'model/wt-battle.c',
    'model/wt-campaign.c',
    'model/wt-canonical.c',
    'model/wt-check.c',
    'model/wt-delta.c',
    'model/wt-dice.c',
    'model/wt-error.c',
    'model/wt-event.c',
    'model/wt-faction.c',
    'model/wt-force.c',
    'model/wt-forget.c',
    'model/wt-history.c',
    'model/wt-id.c',
    'model/wt-list.c',
    'model/wt-nickname.c',
    'model/wt-noise.c',
    'model/wt-order.c',
    'model/wt-parallel.c',
    'model/wt-picture.c',
    'model/wt-province.c',
    'model/wt-record.c',
    'model/wt-rules.c',
    'model/wt-ruling.c',
    'model/wt-shape.c',
    'model/wt-square.c',
    'model/wt-story.c',
    'model/wt-suggest.c',
    'model/wt-terms.c',
    'model/wt-tidings.c',
    'model/wt-validate.c',
    'model/wt-viewer.c',
    'model/wt-writings.c',
    'model/wt-view.c',
  ),
  field_model_sources,
  kingdom_model_sources,
  implicit_include_directories: false,
  include_directories: model_include,
  dependencies: [glib_dep, m_dep],
)

theater_lib = static_library(
  'wt-theater',
  files(
    'theater/wt-advice.c',
    'theater/wt-aftermath.c',
    'theater/wt-board.c',
    'theater/wt-chapter.c',
    'theater/wt-chores.c',
    'theater/wt-downtime.c',
    'theater/wt-exact.c',
    'theater/wt-figures.c',
    'theater/wt-forecast.c',
    'theater/wt-kernel.c',
    'theater/wt-knowledge.c',
    'theater/wt-levy.c',
    'theater/wt-lineup.c',
    'theater/wt-marches.c',
    'theater/wt-meeting.c',
    'theater/wt-memory.c',
    'theater/wt-muster.c',
    'theater/wt-odds.c',
    'theater/wt-orders.c',
    'theater/wt-outlook.c',
    'theater/wt-raid.c',
    'theater/wt-reorganize.c',
    'theater/wt-replay.c',
    'theater/wt-report.c',
    'theater/wt-router.c',
    'theater/wt-slots.c',
    'theater/wt-stances.c',
    'theater/wt-standing.c',
    'theater/wt-supply.c',
  ),
  implicit_include_directories: false,
  include_directories: model_include,
  link_with: model_lib,
  dependencies: [glib_dep, m_dep],
)

subdir('field')
subdir('kingdom')

engine_include = [model_include, include_directories('.', 'field', 'kingdom', 'kingdom/war', 'theater')]
engine_lib = static_library(
  'wt-engine',
  files('wt-command.c', 'wt-view-plan.c', 'wt-views.c'),
  include_directories: engine_include,
  link_with: [field_lib, kingdom_lib, theater_lib, model_lib],
  dependencies: [glib_dep],
)

engine_dep = declare_dependency(
  link_with: [engine_lib, field_lib, kingdom_lib, theater_lib, model_lib],
  include_directories: engine_include,
  dependencies: [glib_dep, m_dep],
)
