#include "wt-hex.h"

#include "wt-fields.h"

#include <string.h>

#define MOST_SIDES 100

const WtWords wt_town_words = WORDS ("none", "village", "town", "city", "metropolis");
const WtWords wt_work_site_words = WORDS ("none", "lumber-camp", "mine", "quarry");

#define F_WAY(word, way) F_IDS (word, ways[way], PROVINCE, MOST_SIDES), .flags = WT_FIELD_SORTED

#define RECORD WtHex
static const WtField hex_fields[] = {
  { F_NEEDS ("province", id, PROVINCE) },
  { F_WAY ("roads", WT_WAY_ROAD) },
  { F_WAY ("rivers", WT_WAY_RIVER) },
  { F_WAY ("bridges", WT_WAY_BRIDGE) },
  { F_ENUM ("settlement", settlement, wt_town_words) },
  { F_ENUM ("work-site", work_site, wt_work_site_words) },
  { F_BOOL ("refuge", refuge) },
  { F_REF ("fortification", fort, FORT_TYPE) },
  { F_INT ("fortification-damage", fort_damage, 0, 99) },
};
const WtRecordType wt_hex_type = { DESCRIBE ("hex", hex_fields), .keyed = TRUE };
#undef RECORD

static const WtHex bare = { .record.type = &wt_hex_type };

const WtHex *
wt_hexes_get (const WtList *hexes, WtId province)
{
  const WtHex *hex = wt_list_find (hexes, province);
  return hex ? hex : &bare;
}

WtHex *
wt_hexes_edit (WtList **hexes, WtId province)
{
  WtHex *hex = wt_list_edit_id (hexes, province);
  if (!hex) {
    hex = wt_record_new (&wt_hex_type);
    hex->id = province;
    wt_list_put (hexes, hex);
  }
  return hex;
}

gboolean
wt_hex_is_bare (const WtHex *hex)
{
  WtHex nameless = *hex;

  nameless.id = NULL;
  return wt_record_equal (&nameless, &bare);
}

void
wt_hexes_tidy (WtList **hexes, WtId province)
{
  if (wt_hex_is_bare (wt_hexes_get (*hexes, province)))
    wt_list_remove_id (hexes, province);
}

gboolean
wt_hexes_joined (const WtList *hexes, WtWay way, WtId a, WtId b)
{
  return wt_ids_contain (wt_hexes_get (hexes, a)->ways[way], b) ||
         wt_ids_contain (wt_hexes_get (hexes, b)->ways[way], a);
}

static void
part (WtList **hexes, WtWay way, WtId from, WtId to)
{
  if (!wt_ids_contain (wt_hexes_get (*hexes, from)->ways[way], to))
    return;
  wt_ids_remove (&wt_hexes_edit (hexes, from)->ways[way], to);
  wt_hexes_tidy (hexes, from);
}

void
wt_hexes_join (WtList **hexes, WtWay way, WtId a, WtId b, gboolean joined)
{
  gboolean in_order = strcmp (a, b) < 0;

  if (!joined) {
    part (hexes, way, a, b);
    part (hexes, way, b, a);
  } else if (!wt_hexes_joined (*hexes, way, a, b)) {
    wt_ids_add (&wt_hexes_edit (hexes, in_order ? a : b)->ways[way], in_order ? b : a);
  }
}
