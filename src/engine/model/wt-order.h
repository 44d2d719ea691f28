/* What commanders hand in: orders (T10–T21) and downtime (T30, T33). */
#pragma once

#include "wt-force.h"

#define WT_MAX_ORDERS 1000
/* In a player's view, stands in an order for a force that they do not know. It is no valid id. */
#define WT_UNKNOWN_FORCE "?"

typedef enum {
  WT_ORDER_ATTACK,   /* force, target, via */
  WT_ORDER_DEPLOY,   /* force, province, via */
  WT_ORDER_RAID,     /* force, province, via */
  WT_ORDER_GARRISON, /* force, like each of those below that lists nothing */
  WT_ORDER_SUPPORT,  /* force, target */
  WT_ORDER_RALLY,
  WT_ORDER_LAY_AMBUSH,
  WT_ORDER_DEFEND,
  WT_ORDER_FORCED_MARCH, /* inner alone: a Deploy, Attack or Support */
  WT_ORDER_LAST_STAND,
  WT_ORDER_REORGANIZE, /* force, with, layouts */
  WT_ORDER_FORTIFY,
  WT_ORDER_DISMISS,
  WT_ORDER_HOLD, /* no force */
  WT_N_ORDER_KINDS,
} WtOrderKind;

/* One of the forces that a Reorganize lays out. Its units are of wt_placed_unit_type, in files of
 * wt_placed_file_type: an id, and where they change, a new `type` or a Warlord's new equipment. */
typedef struct {
  WtRecord record;
  WtId id;
  const char *name; /* NULL keeps the name of the source with this id */
  WtId commander;   /* NULL for the one who gives the order */
  WtList *files;
} WtLayout;
WT_DECLARE_RECORD (WtLayout, wt_layout_type)
extern const WtRecordType wt_placed_file_type, wt_placed_unit_type;

typedef struct WtOrder WtOrder;
struct WtOrder {
  WtRecord record;
  WtId force;
  WtId target;
  WtId province;
  WtIds *via;
  WtIds *with;
  WtList *layouts; /* WtLayout */
  WtOrder *inner;
  /* Any kind may have these, which are never in a player's view. */
  const char *raw;     /* (nullable): the line that it was read from */
  const char *sent;    /* (nullable): when, as the form or the chat wrote it */
  const char *entered; /* (nullable): when the GM read it in, by their own clock */
  const char *note;    /* (nullable): the GM's, as on a late sheet */
};
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WtOrder, wt_record_unref)
extern const WtRecordType wt_order_types[WT_N_ORDER_KINDS];

/* Returns: (transfer full): an order with every field empty. */
static inline WtOrder *
wt_order_new (WtOrderKind kind)
{
  return wt_record_new (&wt_order_types[kind]);
}

static inline WtOrderKind
wt_order_kind (const WtOrder *order)
{
  return (WtOrderKind) order->record.type->variant;
}

/* Returns: the order inside a Forced March; any other order itself. */
static inline const WtOrder *
wt_order_core (const WtOrder *order)
{
  return order->inner ? order->inner : order;
}

/* Returns: (transfer full): @order with the raw line, times and note of @earlier. */
WtOrder *wt_order_in_place_of (const WtOrder *order, const WtOrder *earlier);

/* One commander's orders for the chapter, in the order given. */
typedef struct {
  WtRecord record;
  WtId commander;
  WtList *list; /* WtOrder */
} WtOrders;
WT_DECLARE_RECORD (WtOrders, wt_orders_type)

/* Returns: (transfer full): @orders without their raw lines, times and notes. */
WtOrders *wt_orders_for_players (const WtOrders *orders);

typedef enum {
  WT_DOWNTIME_SCOUT,    /* commander, province, vigilance */
  WT_DOWNTIME_LABOR,    /* commander, province, action */
  WT_DOWNTIME_CEREMONY, /* province */
  WT_N_DOWNTIME_KINDS,
} WtDowntimeKind;

typedef enum {
  WT_LABOR_LOOT,
  WT_LABOR_BURY,
} WtLabor;

typedef struct {
  WtRecord record;
  WtId commander;
  WtId province;
  int vigilance;
  WtLabor action;
} WtDowntime;
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WtDowntime, wt_record_unref)
extern const WtRecordType wt_downtime_types[WT_N_DOWNTIME_KINDS];

static inline WtDowntimeKind
wt_downtime_kind (const WtDowntime *downtime)
{
  return (WtDowntimeKind) downtime->record.type->variant;
}
