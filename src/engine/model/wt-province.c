#include "wt-province.h"

#include "wt-faction.h"
#include "wt-fields.h"

#define F_AMOUNT(word, member) F_INT (word, member, 0, WT_MAX_AMOUNT)

#define RECORD WtSettlement
static const WtField settlement_fields[] = {
  { F_ENUM ("kind", kind, wt_settlement_words), .flags = WT_FIELD_REQUIRED },
  { F_NAME },
  { F_AMOUNT ("population", population) },
  { F_AMOUNT ("buildings", buildings) },
  { F_AMOUNT ("treasury", treasury) },
  { F_AMOUNT ("requisition", requisition) },
  { F_ENUM ("culture", culture, wt_culture_words) },
  { F_BOOL ("gottreich", gottreich) },
  { F_AMOUNT ("defense", defense) },
  { F_ID ("produces", produces) },
  { F_BOOL ("damaged", damaged) },
  { F_AMOUNT ("quality", quality) },
};
const WtRecordType wt_settlement_type = { DESCRIBE ("settlement", settlement_fields) };
#undef RECORD

#define RECORD WtPost
static const WtField post_fields[] = {
  { F_NAME },
  { F_INT ("edges", edges, 0, 99) },
  { F_INT ("strength", strength, -99, 99) },
  { F_INT ("fortitude", fortitude, -99, 99) },
  { F_BOOL ("feeds", feeds) },
};
const WtRecordType wt_post_type = { DESCRIBE ("post", post_fields) };
#undef RECORD

#define RECORD WtSin
static const WtField sin_fields[] = {
  { F_NEEDS ("commander", commander, COMMANDER) },
  { F_AMOUNT ("amount", amount) },
};
const WtRecordType wt_sin_type = { DESCRIBE ("vanity", sin_fields), .keyed = TRUE };
#undef RECORD

#define RECORD WtCharnel
static const WtField charnel_fields[] = {
  { F_AMOUNT ("dead", dead), .flags = WT_FIELD_ALWAYS },
  { F_AMOUNT ("since", since), .flags = WT_FIELD_ALWAYS },
  { F_BOOL ("looted", looted) },
  { F_SET ("vanity", sins, G_MAXINT, &wt_sin_type) },
};
const WtRecordType wt_charnel_type = { DESCRIBE ("charnel", charnel_fields) };
#undef RECORD

#define RECORD WtInterest
static const WtField interest_fields[] = { { F_NAME } };
const WtRecordType wt_interest_type = { DESCRIBE ("interest", interest_fields) };
#undef RECORD

#define RECORD WtLabel
static const WtField label_fields[] = {
  { F_INT ("x", x, -WT_LABEL_FURTHEST, WT_LABEL_FURTHEST), .flags = WT_FIELD_REQUIRED },
  { F_INT ("y", y, -WT_LABEL_FURTHEST, WT_LABEL_FURTHEST), .flags = WT_FIELD_REQUIRED },
};
const WtRecordType wt_label_type = { DESCRIBE ("label", label_fields) };
#undef RECORD

#define RECORD WtProvince
static const WtField province_fields[] = {
  { F_KEY ("id", id) },
  { F_NAME },
  { F_ENUM ("terrain", terrain, wt_terrain_words) },
  { F_REF ("owner", owner, FACTION) },
  { F_IDS ("borders", borders, PROVINCE, 10000), .flags = WT_FIELD_SORTED },
  { F_IDS ("pinned", pinned, PROVINCE, 10000), .flags = WT_FIELD_SORTED },
  { F_INT ("walls", walls, 0, 999) },
  { F_INT ("works", works, 0, 999) },
  { F_SECRET_NOTE },
  { F_PUBLIC_NOTE },
  { AT ("shape", shape, WT_FIELD_SHAPE) },
  { F_CHILD ("label", label, &wt_label_type) },
  { F_SET ("settlement", settlements, 1000, &wt_settlement_type) },
  { F_CHILD ("post", post, &wt_post_type) },
  { F_CHILD ("charnel", charnel, &wt_charnel_type) },
  { F_SET ("interest", interests, 1000, &wt_interest_type) },
  { F_FIGURE ("age", age), .flags = WT_FIELD_UNSAVED },
  { F_BOOL ("unwatched", unwatched), .flags = WT_FIELD_UNSAVED },
};
const WtRecordType wt_province_type = { DESCRIBE ("province", province_fields), .keyed = TRUE };
#undef RECORD

WtPoint
wt_label_point (const WtLabel *label, WtBox bounds)
{
  return (WtPoint){ bounds.x0 + (bounds.x1 - bounds.x0) * label->x / WT_LABEL_SCALE,
                    bounds.y0 + (bounds.y1 - bounds.y0) * label->y / WT_LABEL_SCALE };
}

int
wt_province_city (const WtProvince *province)
{
  const WtSettlement *chief = NULL;
  int chief_index = -1;
  for (guint i = 0; i < wt_list_len (province->settlements); i++) {
    const WtSettlement *city = wt_list_get (province->settlements, i);
    if (city->kind == WT_SETTLEMENT_CITY && (!chief || city->population > chief->population)) {
      chief = city;
      chief_index = (int) i;
    }
  }
  return chief_index;
}
