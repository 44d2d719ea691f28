#include "wt-order-kinds.h"

#include "wt-account.h"
#include "wt-plain-text.h"
#include "wt-subjects.h"

#include <glib/gi18n-lib.h>

const WtOrderKind wt_order_kinds[WT_N_ORDER_KINDS] = {
  WT_ORDER_DEPLOY,       WT_ORDER_ATTACK, WT_ORDER_RAID,       WT_ORDER_SUPPORT,
  WT_ORDER_FORCED_MARCH, WT_ORDER_DEFEND, WT_ORDER_LAY_AMBUSH, WT_ORDER_FORTIFY,
  WT_ORDER_GARRISON,     WT_ORDER_RALLY,  WT_ORDER_LAST_STAND, WT_ORDER_REORGANIZE,
  WT_ORDER_DISMISS,      WT_ORDER_HOLD,
};

static const struct {
  WtAsks asks;
  const char *hint;
  const char *out_of_reach; /* where no target or province will do */
} kinds[WT_N_ORDER_KINDS] = {
  [WT_ORDER_DEPLOY] = { WT_ASKS_PROVINCE | WT_ASKS_WAYPOINTS | WT_MAY_BE_FORCED,
                        N_ ("March toward a province, as far as Movement allows (T11)."),
                        N_ ("No province is within reach.") },
  [WT_ORDER_ATTACK] = { WT_ASKS_TARGET | WT_ASKS_WAYPOINTS | WT_MAY_BE_FORCED,
                        N_ ("March on a hostile force within reach, and fight it (T10)."),
                        N_ ("No enemy is seen within reach.") },
  [WT_ORDER_RAID] = { WT_ASKS_PROVINCE | WT_ASKS_WAYPOINTS,
                      N_ ("Plunder a province, and cut located supply lines there (T12)."),
                      N_ ("Every province within reach is guarded.") },
  [WT_ORDER_SUPPORT] = { WT_ASKS_TARGET | WT_MAY_BE_FORCED,
                         N_ ("Join a friendly force’s battles, if they are within reach (T14)."),
                         N_ ("There is no other friendly force.") },
  [WT_ORDER_FORCED_MARCH] = { WT_ASKS_THE_MAP,
                              N_ ("Deploy, Attack or Support at double Movement, "
                                  "and become Fatigued (T18)."),
                              NULL },
  [WT_ORDER_DEFEND] = { 0, N_ ("Gain an Edge when attacked, until the next order (T17)."), NULL },
  [WT_ORDER_LAY_AMBUSH] = { 0, N_ ("Lie Unseen, and strike first at whoever comes (T16)."), NULL },
  [WT_ORDER_FORTIFY] = { 0, N_ ("Raise field works in the province (T21)."), NULL },
  [WT_ORDER_GARRISON] = { 0, N_ ("Take up the province’s command post (T13)."), NULL },
  [WT_ORDER_RALLY] = { 0, N_ ("End Despair and Disarray, or else become Inspired (T15)."), NULL },
  [WT_ORDER_LAST_STAND] = { 0, N_ ("Fight with Advantage, and be annihilated in defeat (T19)."),
                            NULL },
  [WT_ORDER_REORGANIZE] = { 0,
                            N_ ("Redraw the line, refit units, split or merge, in the formation "
                                "editor (T20)."),
                            NULL },
  [WT_ORDER_DISMISS] = { 0, N_ ("Send the force home for good (T21)."), NULL },
  [WT_ORDER_HOLD] = { 0, N_ ("Fill a slot, so that the next order comes a phase later (T7)."),
                      NULL },
};

WtAsks
wt_order_kind_asks (WtOrderKind kind)
{
  return kinds[kind].asks;
}

const char *
wt_order_kind_hint (WtOrderKind kind)
{
  return _ (kinds[kind].hint);
}

WtOrder *
wt_order_compose (WtOrderKind kind, WtId force, WtId target, WtId province, gboolean forced)
{
  WtAsks asks = kinds[kind].asks;
  WtOrder *order = wt_order_new (kind);

  order->force = kind == WT_ORDER_HOLD ? NULL : force;
  order->target = asks & WT_ASKS_TARGET ? target : NULL;
  order->province = asks & WT_ASKS_PROVINCE ? province : NULL;
  if (!forced || !(asks & WT_MAY_BE_FORCED))
    return order;
  WtOrder *march = wt_order_new (WT_ORDER_FORCED_MARCH);
  march->inner = order;
  return march;
}

WtOrderKind
wt_order_kind_toward (const WtCampaign *campaign, const WtForce *force, const WtForce *target)
{
  return wt_factions_friendly (wt_campaign_faction_of (campaign, force),
                               wt_campaign_faction_of (campaign, target))
             ? WT_ORDER_SUPPORT
             : WT_ORDER_ATTACK;
}

/* @order: (transfer full). Returns: (transfer full) (nullable) */
static WtEvent *
refusal_of (WtOutlook *outlook, WtOrder *order)
{
  g_autoptr (WtPlanned) planned = wt_outlook_try (outlook, order);

  wt_record_unref (order);
  return wt_record_ref (planned->refusal);
}

static gboolean
accepts (WtOutlook *outlook, WtOrderKind kind, WtId force, WtId target, WtId province)
{
  g_autoptr (WtEvent) refusal =
      refusal_of (outlook, wt_order_compose (kind, force, target, province, FALSE));

  return refusal == NULL;
}

static gboolean
has_an_aim (WtOutlook *outlook, WtOrderKind kind, const WtForce *force)
{
  g_autoptr (WtIds) reach = wt_outlook_reach (outlook, force->id, FALSE);

  if (kind != WT_ORDER_DEPLOY)
    wt_ids_append (&reach, force->province);
  WT_FOREACH_ID (province, kinds[kind].asks & WT_ASKS_PROVINCE ? reach : NULL)
    if (accepts (outlook, kind, force->id, NULL, province))
      return TRUE;
  WT_FOREACH (WtForce, target,
              kinds[kind].asks & WT_ASKS_TARGET ? wt_outlook_campaign (outlook)->forces : NULL)
    if ((kind == WT_ORDER_SUPPORT || wt_ids_contain (reach, target->province)) &&
        accepts (outlook, kind, force->id, target->id, NULL))
      return TRUE;
  return FALSE;
}

/* Whether the reason would hold whatever the order's target, province or layout. */
static gboolean
is_sweeping (WtReason reason)
{
  return reason == WT_REASON_NO_SLOT || reason == WT_REASON_FORCE_GONE ||
         reason == WT_REASON_NOT_THEIRS || reason == WT_REASON_DISARRAY ||
         reason == WT_REASON_FATIGUED;
}

char *
wt_order_kind_obstacle (WtOutlook *outlook, WtNames *names, WtOrderKind kind, WtId force)
{
  const WtCampaign *then = wt_outlook_campaign (outlook);
  const WtForce *standing = wt_campaign_force (then, force);
  gboolean forced = kind == WT_ORDER_FORCED_MARCH;
  gboolean whole = !kinds[kind].asks && kind != WT_ORDER_REORGANIZE;
  WtId here = standing ? standing->province : wt_record_id (wt_list_get (then->provinces, 0));
  g_autoptr (WtEvent) refusal = refusal_of (
      outlook, wt_order_compose (forced ? WT_ORDER_DEPLOY : kind, force, force, here, forced));

  /* A Support may be free, and then needs no slot (T31). */
  if (standing && kinds[kind].out_of_reach && has_an_aim (outlook, kind, standing))
    return NULL;
  if (refusal && (whole || is_sweeping (refusal->reason)))
    return wt_refusal_text (names, refusal);
  return kinds[kind].out_of_reach ? g_strdup (_ (kinds[kind].out_of_reach)) : NULL;
}

char *
wt_planned_figures (const WtPlanned *planned)
{
  GString *facts = g_string_new (NULL);

  if (planned->phase == WT_NO_PHASE)
    wt_facts_add (facts, _ ("Past the last slot"));
  else
    wt_facts_printf (facts, _ ("Phase %d"), planned->phase);
  if (planned->free)
    wt_facts_add (facts, C_ ("order", "Free"));
  if (planned->cost > 0)
    wt_facts_printf (facts, _ ("Route costs %d of Movement %d"), planned->cost, planned->movement);
  return g_string_free (facts, FALSE);
}

char *
wt_planned_warning (WtNames *names, const WtPlanned *planned)
{
  if (!planned || !planned->refusal)
    return NULL;
  g_autofree char *reason = wt_refusal_text (names, planned->refusal);
  /* Translators: the id of a rule, then a sentence. */
  return g_strdup_printf (_ ("Will be refused (%s). %s"), planned->refusal->rule, reason);
}

char *
wt_order_papers (const WtOrder *order)
{
  GString *text = g_string_new (NULL);

  if (order->raw)
    wt_text_add_line (text, 0, _ ("Sent as “%s”"), order->raw);
  if (order->sent)
    wt_text_add_line (text, 0, _ ("Dated: %s"), order->sent);
  if (order->entered)
    wt_text_add_line (text, 0, _ ("Entered: %s"), order->entered);
  if (order->note)
    wt_text_add_line (text, 0, _ ("Note: %s"), order->note);
  g_string_truncate (text, MAX (text->len, 1) - 1);
  return g_string_free (text, text->len == 0);
}
