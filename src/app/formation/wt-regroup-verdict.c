/* What saving a regrouping would do, in words. It is all read off the engine's own rehearsals. */
#include "wt-regroup.h"

#include "wt-account.h"
#include "wt-labels.h"
#include "wt-subjects.h"
#include "wt-theater.h"

#include <glib/gi18n-lib.h>

static char *
goods_text (const WtList *goods)
{
  GString *text = g_string_new (NULL);

  WT_FOREACH (WtStock, stock, goods) {
    g_autofree char *item = wt_goods_text (stock->amount, stock->good);
    wt_text_list_add (text, item);
  }
  return g_string_free (text, FALSE);
}

char *
wt_needs_text (const WtIds *needs)
{
  g_autoptr (WtFaction) tally = wt_record_new (&wt_faction_type);

  WT_FOREACH_ID (good, needs)
    wt_faction_add_stock (tally, good, 1);
  return goods_text (tally->stock);
}

static char *
order_headline (const WtRegroup *self, const WtPlanned *planned)
{
  int slots = wt_theater_slots (self->commander);

  if (planned->refusal) {
    g_autofree char *reason = wt_refusal_text (self->names, planned->refusal);
    return g_strdup_printf (_ ("Will be refused (%s): %s"), planned->refusal->rule, reason);
  }
  if (planned->free)
    return g_strdup_printf (_ ("Phase %d · Free, and takes no slot (T31)"), planned->phase);
  return g_strdup_printf (_ ("Phase %d · Takes slot %d of %d"), planned->phase,
                          planned->phase - (WT_N_PHASES - slots) + 1, slots);
}

static void
add_goods (GString *facts, const WtPlanned *planned)
{
  g_autofree char *sent = goods_text (planned->goods_sent);
  g_autofree char *returned = goods_text (planned->goods_returned);

  if (*sent)
    wt_facts_printf (facts, _ ("Costs %s"), sent);
  if (*returned)
    wt_facts_printf (facts, _ ("Returns %s"), returned);
}

static int
count_strangers (const WtList *lineup, const WtList *known)
{
  int count = 0;

  WT_FOREACH (WtForce, force, lineup)
    WT_FOREACH_UNIT (unit, force->files)
      count += !wt_lineup_find (known, unit->id, NULL);
  return count;
}

static void
add_changes (GString *facts, const WtRegroup *self)
{
  int added = count_strangers (self->lineup, self->sources);
  int removed = count_strangers (self->sources, self->lineup);

  if (added)
    wt_facts_printf (facts, WT_PLURAL ("Adds %d unit", "Adds %d units", added), added);
  if (removed)
    wt_facts_printf (facts, WT_PLURAL ("Removes %d unit", "Removes %d units", removed), removed);
  for (guint i = 0; i < wt_list_len (self->lineup); i++) {
    const WtForce *force = wt_list_get (self->lineup, i);
    if (!force->files)
      wt_facts_printf (facts, _ ("“%s” will be gone"), wt_name (force));
    else if (i >= wt_list_len (self->sources))
      wt_facts_printf (facts, _ ("Forms “%s”"), wt_name (force));
  }
}

/* A Hold is what is left of an order whose force has gone. */
static int
count_orders (const WtCampaign *campaign)
{
  int count = 0;

  WT_FOREACH (WtOrders, orders, campaign->orders)
    WT_FOREACH (WtOrder, order, orders->list)
      count += wt_order_kind (order) != WT_ORDER_HOLD;
  return count;
}

static gboolean
rehearse (GString *facts, const WtRegroup *self, GError **error)
{
  g_autoptr (WtList) more = NULL;
  g_autoptr (WtList) without = NULL;

  wt_regroup_records (self, &more, &without);
  g_autoptr (WtCampaign) after = wt_campaign_apply (
      self->now, &(WtCommand){ .kind = WT_COMMAND_PUT, .more = more, .without = without }, error);
  if (!after)
    return FALSE;
  int lost = count_orders (self->now) + (self->outlook && !self->replaces) - count_orders (after);
  if (lost > 0)
    wt_facts_printf (facts,
                     WT_PLURAL ("Cancels %d order that names a force that is gone",
                                "Cancels %d orders that name a force that is gone", lost),
                     lost);
  return TRUE;
}

WtVerdict
wt_regroup_judge (const WtRegroup *self)
{
  WtVerdict verdict = { .can_save = wt_regroup_is_modified (self) || self->replaces };
  GString *facts = g_string_new (NULL);
  g_autoptr (GError) error = NULL;

  if (self->outlook) {
    g_autoptr (WtOrder) order = wt_regroup_order (self, self->lineup);
    verdict.planned = wt_outlook_try (self->outlook, order);
    verdict.headline = order_headline (self, verdict.planned);
    verdict.alarming = verdict.planned->refusal != NULL;
    add_goods (facts, verdict.planned);
  } else {
    verdict.headline = g_strdup (_ ("Happens at once, and costs nothing"));
  }
  if (self->mended)
    wt_facts_add (facts, _ ("Brought up to date with the units that will be there"));
  add_changes (facts, self);
  if (verdict.can_save && !rehearse (facts, self, &error)) {
    g_free (verdict.headline);
    verdict.headline = g_strdup_printf (_ ("Cannot be saved: %s"), error->message);
    verdict.alarming = TRUE;
    verdict.can_save = FALSE;
  }
  verdict.detail = g_string_free (facts, FALSE);
  return verdict;
}

void
wt_verdict_clear (WtVerdict *verdict)
{
  g_free (verdict->headline);
  g_free (verdict->detail);
  wt_record_unref (verdict->planned);
}
