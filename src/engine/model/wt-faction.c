#include "wt-faction.h"

#include "wt-fields.h"

#define RECORD WtStock
static const WtField stock_fields[] = {
  { F_KEY ("good", good) },
  { F_INT ("amount", amount, 0, WT_MAX_AMOUNT), .flags = WT_FIELD_ALWAYS },
};
const WtRecordType wt_stock_type = { DESCRIBE ("stock", stock_fields), .keyed = TRUE };
#undef RECORD

#define RECORD WtFaction
static const WtField faction_fields[] = {
  { F_KEY ("id", id) },
  { F_NAME },
  { AT ("colour", colour, WT_FIELD_COLOUR), .fallback = WT_NO_COLOUR },
  { F_ENUM ("emblem", emblem, wt_emblem_words) },
  { F_IDS ("allies", allies, FACTION, 10000), .flags = WT_FIELD_SORTED },
  { F_REF ("depot", depot, PROVINCE) },
  { F_SECRET_NOTE },
  { F_PUBLIC_NOTE },
  { F_SET ("stock", stock, G_MAXINT, &wt_stock_type) },
};
const WtRecordType wt_faction_type = { DESCRIBE ("faction", faction_fields), .keyed = TRUE };
#undef RECORD

#define RECORD WtLocated
static const WtField located_fields[] = {
  { F_REF ("force", force, FORCE) },
  { F_REF ("province", province, PROVINCE) },
  { F_REF ("supply", supply, FORCE) },
};
const WtRecordType wt_located_type = { DESCRIBE ("located", located_fields) };
#undef RECORD

#define RECORD WtCommander
static const WtField commander_fields[] = {
  { F_KEY ("id", id) },
  { F_NAME },
  { F_NEEDS ("faction", faction, FACTION) },
  { F_INT ("morale", morale, 0, WT_MAX_MORALE), .flags = WT_FIELD_ALWAYS },
  { F_ENUM ("culture", culture, wt_culture_words) },
  { F_BOOL ("warlord", warlord) },
  { F_BOOL ("wages-war", wages_war) },
  { F_INT ("vanity", vanity, 0, WT_MAX_AMOUNT) },
  { F_SECRET_NOTE },
  { F_PUBLIC_NOTE },
  { F_SET ("located", located, G_MAXINT, &wt_located_type) },
};
const WtRecordType wt_commander_type = { DESCRIBE ("commander", commander_fields), .keyed = TRUE };
#undef RECORD

int
wt_faction_stock (const WtFaction *faction, WtId good)
{
  const WtStock *stock = wt_list_find (faction->stock, good);
  return stock ? stock->amount : 0;
}

void
wt_faction_add_stock (WtFaction *faction, WtId good, int change)
{
  int amount = wt_amount_add (wt_faction_stock (faction, good), change);
  if (amount == 0) {
    wt_list_remove_id (&faction->stock, good);
    return;
  }
  WtStock *stock = wt_record_new (&wt_stock_type);
  stock->good = good;
  stock->amount = amount;
  wt_list_put (&faction->stock, stock);
}

gboolean
wt_factions_friendly (const WtFaction *a, const WtFaction *b)
{
  return a && b &&
         (a->id == b->id || wt_ids_contain (a->allies, b->id) || wt_ids_contain (b->allies, a->id));
}
