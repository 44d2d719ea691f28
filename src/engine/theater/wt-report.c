/* What a player learns of a chapter (T32): the events that they were told of, less the figures in
 * them that only the GM may know. */
#include "wt-knowledge.h"

/* An order must not serve as a probe: its fate says neither whether a force that the commander
 * cannot see still exists, nor where it stands. */
static void
redact_order (WtEvent *event, const WtChapter *chapter)
{
  const WtOrder *order =
      wt_list_get (wt_campaign_orders (chapter->before, event->commander), event->order - 1);
  const WtOrder *core = order ? wt_order_core (order) : NULL;

  if (core && core->target)
    event->other = core->target; /* not the force that it was merged into */
  if (event->reason == WT_REASON_FORCE_GONE)
    event->reason = WT_REASON_NOT_THEIRS;
  if (event->reason == WT_REASON_ID_TAKEN) {
    event->reason = WT_REASON_NONE;
    event->other = NULL;
  }
  if (event->reason == WT_REASON_SHORT_OF_STOCK)
    event->limit = WT_UNTOLD;
  if (core && wt_order_kind (core) == WT_ORDER_ATTACK) {
    if (event->reason == WT_REASON_TOO_FAR || event->reason == WT_REASON_NO_ROUTE ||
        event->reason == WT_REASON_TARGET_GONE || event->reason == WT_REASON_TARGET_UNSEEN)
      event->reason = WT_REASON_TARGET_LOST;
    event->amount = event->limit = WT_UNTOLD;
    event->province = NULL;
    wt_ids_take (&event->ids, NULL);
  }
}

static WtEvent *
redact (const WtEvent *truth, const WtChapter *chapter)
{
  WtEvent *event = wt_record_copy (truth);

  wt_ids_take (&event->known_to, NULL);
  switch (event->kind) {
  case WT_EVENT_ORDER_DONE:
  case WT_EVENT_ORDER_REFUSED:
    redact_order (event, chapter);
    break;
  case WT_EVENT_HALTED:
    event->reason = WT_REASON_TARGET_LOST;
    event->other = NULL;
    break;
  case WT_EVENT_SUPPLY_SEIZED:
    event->faction = NULL;
    break;
  case WT_EVENT_LINE_CUT:
  case WT_EVENT_FED:
  case WT_EVENT_SCOUT_FAILED:
    event->limit = WT_UNTOLD;
    break;
  default:
    break;
  }
  return event;
}

static void
add_name (WtCampaign *names, const WtChapter *chapter, WtId id)
{
  const WtForce *truth = wt_campaign_force (chapter->before, id);
  if (!truth)
    truth = wt_campaign_force (chapter->after, id);
  if (!truth || wt_campaign_force (names, id))
    return;
  WtForce *force = wt_record_new (&wt_force_type);
  force->id = id;
  force->name = truth->name;
  force->known = WT_KNOWN_SIZE;
  wt_list_put (&names->forces, force);
}

static gboolean
has_seen (const WtView *view, const WtChapter *chapter, const WtSight *sight, WtId id)
{
  const WtForce *force = wt_campaign_force (chapter->before, id);
  WtKnown known;

  return force && (wt_list_has_id (id, view->sightings) ||
                   wt_sight_sees (sight, chapter->before, force, &known));
}

/* A refused order may hold any id, so it names only a force that the viewer has seen. */
static void
add_name_if_seen (WtCampaign *names, const WtView *view, const WtChapter *chapter,
                  const WtSight *sight, WtId id)
{
  if (has_seen (view, chapter, sight, id))
    add_name (names, chapter, id);
}

/* T33: to find or cut a supply line is not to learn which force it feeds. */
static void
redact_line (WtEvent *event, const WtView *view, const WtChapter *chapter, const WtSight *sight)
{
  if (event->kind == WT_EVENT_LINES_FOUND) {
    event->amount = (int) wt_ids_len (event->ids);
    wt_ids_take (&event->ids, NULL);
  } else if (event->kind == WT_EVENT_LINE_CUT &&
             !wt_campaign_force (view->campaign, event->force) &&
             !has_seen (view, chapter, sight, event->force)) {
    event->force = NULL;
  }
}

typedef struct {
  const WtCampaign *known, *later;
  WtIds *laid_out;
} Acquaintance;

static void
mask (const Acquaintance *with, WtId *force)
{
  if (*force && !wt_campaign_force (with->known, *force) &&
      !wt_campaign_force (with->later, *force) && !wt_ids_contain (with->laid_out, *force))
    *force = wt_id (WT_UNKNOWN_FORCE);
}

static void
mask_order (const Acquaintance *with, WtOrder *order)
{
  g_autoptr (WtIds) others = g_steal_pointer (&order->with);

  mask (with, &order->force);
  mask (with, &order->target);
  WT_FOREACH_ID (other, others) {
    WtId masked = other;
    mask (with, &masked);
    wt_ids_append (&order->with, masked);
  }
  if (order->inner)
    mask_order (with, wt_record_edit (&order->inner));
}

void
wt_view_mask_orders (WtCampaign *known, const WtCampaign *later)
{
  Acquaintance with = { known, later, NULL };

  WT_FOREACH (WtOrders, orders, known->orders)
    WT_FOREACH (WtOrder, order, orders->list)
      WT_FOREACH (WtLayout, layout, order->layouts)
        wt_ids_add (&with.laid_out, layout->id);
  for (guint i = 0; i < wt_list_len (known->orders); i++) {
    WtOrders *orders = wt_list_edit (&known->orders, i);
    for (guint j = 0; j < wt_list_len (orders->list); j++)
      mask_order (&with, wt_list_edit (&orders->list, j));
  }
  wt_ids_unref (with.laid_out);
}

/* A refusal repeats the ids of its order, which is masked by now. */
static void
mask_refusals (WtChapter *report)
{
  for (guint i = 0; i < wt_list_len (report->events); i++) {
    WtEvent *event = wt_list_edit (&report->events, i);
    const WtOrder *order =
        wt_list_get (wt_campaign_orders (report->before, event->commander), event->order - 1);
    if (event->kind != WT_EVENT_ORDER_REFUSED || !order)
      continue;
    const WtOrder *core = wt_order_core (order);
    if (event->force != core->force && !wt_ids_contain (core->with, event->force))
      event->force = wt_id (WT_UNKNOWN_FORCE);
    if (core->target)
      event->other = core->target;
  }
}

WtChapter *
wt_view_report (const WtView *view, const WtChapter *chapter)
{
  WtChapter *report = wt_record_new (&wt_chapter_type);
  WtCampaign *before = report->before = wt_record_copy (view->campaign);
  g_auto (WtSight) sight = wt_sight_take (view, chapter->before);

  report->after = wt_record_ref (view->campaign);
  before->chapter = chapter->before->chapter;
  before->season = chapter->before->season;
  wt_list_take (&before->orders, NULL);
  wt_list_take (&before->downtime, NULL);
  wt_list_take (&before->forces, NULL);
  WT_FOREACH (WtOrders, orders, chapter->before->orders)
    if (wt_view_includes (view, chapter->before, orders->commander))
      wt_list_append (&before->orders, wt_orders_for_players (orders));
  WT_FOREACH (WtForce, force, chapter->before->forces)
    if (wt_view_includes (view, chapter->before, force->commander))
      wt_list_append (&before->forces, wt_view_own_force (force));

  WT_FOREACH (WtEvent, truth, chapter->events) {
    if (!wt_view_is_told (view, chapter, truth))
      continue;
    WtEvent *event = redact (truth, chapter);
    wt_list_append (&report->events, event);
    redact_line (event, view, chapter, &sight);
    if (event->kind == WT_EVENT_ORDER_REFUSED) {
      add_name_if_seen (before, view, chapter, &sight, event->force);
      add_name_if_seen (before, view, chapter, &sight, event->other);
      continue;
    }
    add_name (before, chapter, event->force);
    if (event->kind != WT_EVENT_CONTROL && event->kind != WT_EVENT_FORMED)
      add_name (before, chapter, event->other);
    WT_FOREACH_ID (id, event->battle ? event->battle->supporters : NULL)
      add_name (before, chapter, id);
    WT_FOREACH_ID (id, event->kind == WT_EVENT_SCOUTED ? event->ids : NULL)
      add_name (before, chapter, id);
  }
  wt_view_mask_orders (before, report->after);
  mask_refusals (report);
  return report;
}
