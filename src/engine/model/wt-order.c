#include "wt-order.h"

#include "wt-fields.h"

#define RECORD WtUnit
static const WtField placed_unit_fields[] = {
  { F_KEY ("id", id) },
  { F_REF ("type", type, UNIT_TYPE) },
  { F_BOOL ("weapons", weapons) },
  { F_BOOL ("armor", armor) },
};
const WtRecordType wt_placed_unit_type = { DESCRIBE ("placed-unit", placed_unit_fields) };
#undef RECORD

#define RECORD WtFile
static const WtField placed_file_fields[] = {
  { F_LIST ("unit", units, 2, &wt_placed_unit_type), .min = 1 },
};
const WtRecordType wt_placed_file_type = { DESCRIBE ("placed-file", placed_file_fields) };
#undef RECORD

#define RECORD WtLayout
static const WtField layout_fields[] = {
  { F_KEY ("id", id) },
  { F_NAME },
  { F_REF ("commander", commander, COMMANDER) },
  { F_LIST ("file", files, WT_MAX_UNITS, &wt_placed_file_type), .min = 1 },
};
const WtRecordType wt_layout_type = { DESCRIBE ("layout", layout_fields), .keyed = TRUE };
#undef RECORD

#define RECORD WtOrder
#define FORCE                                                                                      \
  {                                                                                                \
    F_NEEDS ("force", force, ORDERED_FORCE)                                                        \
  }
#define TARGET                                                                                     \
  {                                                                                                \
    F_NEEDS ("target", target, ORDERED_FORCE)                                                      \
  }
#define VIA                                                                                        \
  {                                                                                                \
    F_IDS ("via", via, PROVINCE, WT_MAX_WAYPOINTS)                                                 \
  }
#define PAPERS                                                                                     \
  { F_TEXT ("raw", raw) }, { F_TEXT ("sent", sent) }, { F_TEXT ("entered", entered) },             \
  {                                                                                                \
    F_TEXT ("note", note)                                                                          \
  }
#define TYPE(kind) &wt_order_types[WT_ORDER_##kind]
static const WtField hold_fields[] = { PAPERS };
static const WtField plain_fields[] = { FORCE, PAPERS };
static const WtField attack_fields[] = { FORCE, TARGET, VIA, PAPERS };
static const WtField support_fields[] = { FORCE, TARGET, PAPERS };
static const WtField deploy_fields[] = {
  FORCE, { F_NEEDS ("to", province, PROVINCE) }, VIA, PAPERS
};
static const WtField raid_fields[] = {
  FORCE, { F_NEEDS ("province", province, PROVINCE) }, VIA, PAPERS
};
static const WtField forced_march_fields[] = {
  { F_CHILD (NULL, inner, TYPE (DEPLOY), TYPE (ATTACK), TYPE (SUPPORT)),
    .flags = WT_FIELD_REQUIRED },
  PAPERS,
};
static const WtField reorganize_fields[] = {
  FORCE,
  { F_IDS ("with", with, ORDERED_FORCE, 1000) },
  { F_SET ("force", layouts, 1000, &wt_layout_type), .min = 1 },
  PAPERS,
};

#define ORDER(kind, word, table)                                                                   \
  [WT_ORDER_##kind] = { DESCRIBE (word, table), .variant = WT_ORDER_##kind }
const WtRecordType wt_order_types[WT_N_ORDER_KINDS] = {
  ORDER (ATTACK, "attack", attack_fields),
  ORDER (DEPLOY, "deploy", deploy_fields),
  ORDER (RAID, "raid", raid_fields),
  ORDER (GARRISON, "garrison", plain_fields),
  ORDER (SUPPORT, "support", support_fields),
  ORDER (RALLY, "rally", plain_fields),
  ORDER (LAY_AMBUSH, "lay-ambush", plain_fields),
  ORDER (DEFEND, "defend", plain_fields),
  ORDER (FORCED_MARCH, "forced-march", forced_march_fields),
  ORDER (LAST_STAND, "last-stand", plain_fields),
  ORDER (REORGANIZE, "reorganize", reorganize_fields),
  ORDER (FORTIFY, "fortify", plain_fields),
  ORDER (DISMISS, "dismiss", plain_fields),
  ORDER (HOLD, "hold", hold_fields),
};
#undef RECORD

#define RECORD WtOrders
static const WtField orders_fields[] = {
  { F_NEEDS ("commander", commander, COMMANDER) },
  { F_LIST (NULL, list, WT_MAX_ORDERS, TYPE (ATTACK), TYPE (DEPLOY), TYPE (RAID), TYPE (GARRISON),
            TYPE (SUPPORT), TYPE (RALLY), TYPE (LAY_AMBUSH), TYPE (DEFEND), TYPE (FORCED_MARCH),
            TYPE (LAST_STAND), TYPE (REORGANIZE), TYPE (FORTIFY), TYPE (DISMISS), TYPE (HOLD)) },
};
const WtRecordType wt_orders_type = { DESCRIBE ("orders", orders_fields), .keyed = TRUE };
#undef RECORD

#define RECORD WtDowntime
#define WHO                                                                                        \
  {                                                                                                \
    F_NEEDS ("commander", commander, COMMANDER)                                                    \
  }
#define WHERE                                                                                      \
  {                                                                                                \
    F_NEEDS ("province", province, PROVINCE)                                                       \
  }
static const WtWords labor_words = WORDS ("loot", "bury");
static const WtField scout_fields[] = {
  WHO,
  WHERE,
  { F_INT ("vigilance", vigilance, 0, 99), .flags = WT_FIELD_ALWAYS },
};
static const WtField labor_fields[] = {
  WHO,
  WHERE,
  { F_ENUM ("action", action, labor_words), .flags = WT_FIELD_REQUIRED },
};
static const WtField ceremony_fields[] = { WHERE };
const WtRecordType wt_downtime_types[WT_N_DOWNTIME_KINDS] = {
  { DESCRIBE ("scout", scout_fields), .variant = WT_DOWNTIME_SCOUT },
  { DESCRIBE ("labor", labor_fields), .variant = WT_DOWNTIME_LABOR },
  { DESCRIBE ("ceremony", ceremony_fields), .variant = WT_DOWNTIME_CEREMONY },
};
#undef RECORD

static gboolean
has_papers (const WtOrder *order)
{
  return order &&
         (order->raw || order->sent || order->entered || order->note || has_papers (order->inner));
}

static void
drop_papers (WtOrder *order)
{
  order->raw = order->sent = order->entered = order->note = NULL;
  if (order->inner)
    drop_papers (wt_record_edit (&order->inner));
}

WtOrders *
wt_orders_for_players (const WtOrders *orders)
{
  WtOrders *bare = wt_record_ref (orders);

  for (guint i = 0; i < wt_list_len (orders->list); i++)
    if (has_papers (wt_list_get (orders->list, i)))
      drop_papers (wt_list_edit (&((WtOrders *) wt_record_edit (&bare))->list, i));
  return bare;
}

WtOrder *
wt_order_in_place_of (const WtOrder *order, const WtOrder *earlier)
{
  WtOrder *changed = wt_record_copy (order);

  changed->raw = earlier->raw;
  changed->sent = earlier->sent;
  changed->entered = earlier->entered;
  changed->note = earlier->note;
  return changed;
}
