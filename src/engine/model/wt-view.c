#include "wt-view.h"

#include "wt-fields.h"

#define RECORD WtSupplyLine
static const WtField line_fields[] = {
  { F_KEY ("force", force) },
  { F_ID ("faction", faction) },
  { F_IDS ("route", route, PROVINCE, G_MAXINT) },
  { F_ID ("cut-at", cut_at) },
};
const WtRecordType wt_supply_line_type = { DESCRIBE ("supply-line", line_fields), .keyed = TRUE };
#undef RECORD

#define RECORD WtSighting
static const WtField sighting_fields[] = {
  { F_KEY ("force", force) },    { F_NAME },
  { F_ID ("faction", faction) }, { F_ID ("province", province) },
  { F_FIGURE ("size", size) },   { F_FIGURE ("age", age) },
};
const WtRecordType wt_sighting_type = { DESCRIBE ("sighting", sighting_fields), .keyed = TRUE };
#undef RECORD

#define RECORD WtPlanned
static const WtField planned_fields[] = {
  { F_ID ("commander", commander) },
  { F_FIGURE ("index", index) },
  { AT ("order", order, WT_FIELD_CHILD) },
  { F_FIGURE ("phase", phase) },
  { F_BOOL ("free", free) },
  { F_ID ("from", from) },
  { F_ID ("toward", toward) },
  { F_IDS ("route", route, PROVINCE, G_MAXINT) },
  { F_FIGURE ("cost", cost) },
  { F_FIGURE ("movement", movement) },
  { F_SET ("sent", goods_sent, G_MAXINT, &wt_stock_type) },
  { F_SET ("returned", goods_returned, G_MAXINT, &wt_stock_type) },
  { F_CHILD ("refusal", refusal, &wt_event_type) },
};
const WtRecordType wt_planned_type = { DESCRIBE ("planned", planned_fields) };
#undef RECORD

#define RECORD WtView
static const WtField view_fields[] = {
  { F_ID ("commander", commander) },
  { F_ID ("faction", faction) },
  { F_CHILD ("campaign", campaign, &wt_campaign_type) },
  { F_SET ("supply-line", lines, G_MAXINT, &wt_supply_line_type) },
  { F_SET ("sighting", sightings, G_MAXINT, &wt_sighting_type) },
  { F_CHILD ("report", report, &wt_chapter_type) },
};
const WtRecordType wt_view_type = { DESCRIBE ("view", view_fields) };
#undef RECORD
