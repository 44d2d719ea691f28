#include "wt-account.h"
#include "wt-labels.h"

#include <glib/gi18n-lib.h>

static char *
reorganize_text (WtNames *names, const WtOrder *order)
{
  g_autofree char *with = wt_names_list (names, wt_names_force, order->with, 0);
  g_autoptr (GString) into = g_string_new (NULL);

  WT_FOREACH (WtLayout, layout, order->layouts)
    wt_text_list_add (into, layout->name ? layout->name : wt_names_force (names, layout->id));
  if (order->with)
    return g_strdup_printf (_ ("Reorganize with %s into %s"), with, into->str);
  if (wt_list_len (order->layouts) == 1 && wt_list_find (order->layouts, order->force))
    return g_strdup (wt_order_label (WT_ORDER_REORGANIZE));
  return g_strdup_printf (_ ("Reorganize into %s"), into->str);
}

static char *
action_text (WtNames *names, const WtOrder *order)
{
  g_autofree char *via = wt_names_list (names, wt_names_province, order->via, 0);
  const char *province = wt_names_province (names, order->province);
  const char *target = wt_names_force (names, order->target);

  switch (wt_order_kind (order)) {
  case WT_ORDER_ATTACK:
    return order->via ? g_strdup_printf (_ ("Attack %s by way of %s"), target, via)
                      : g_strdup_printf (_ ("Attack %s"), target);
  case WT_ORDER_DEPLOY:
    return order->via ? g_strdup_printf (_ ("Deploy to %s by way of %s"), province, via)
                      : g_strdup_printf (_ ("Deploy to %s"), province);
  case WT_ORDER_RAID:
    return order->via ? g_strdup_printf (_ ("Raid %s by way of %s"), province, via)
                      : g_strdup_printf (_ ("Raid %s"), province);
  case WT_ORDER_SUPPORT:
    return g_strdup_printf (_ ("Support %s"), target);
  case WT_ORDER_REORGANIZE:
    return reorganize_text (names, order);
  default:
    return g_strdup (wt_order_label (wt_order_kind (order)));
  }
}

char *
wt_order_text (WtNames *names, const WtOrder *order)
{
  const WtOrder *core = wt_order_core (order);
  g_autofree char *action = action_text (names, core);

  if (!core->force)
    return g_steal_pointer (&action);
  /* Translators: a force, then its order. */
  return g_strdup_printf (order->inner ? _ ("%s: %s, by Forced March") : C_ ("order", "%s: %s"),
                          wt_names_force (names, core->force), action);
}

/* A layout may still hold units that were lost before the chapter began. */
static char *
units_at_fault (WtNames *names, const WtIds *ids)
{
  g_autoptr (WtIds) known = NULL;

  WT_FOREACH_ID (id, ids)
    if (wt_names_unit (names, id) != id)
      wt_ids_append (&known, id);
  guint gone = wt_ids_len (ids) - wt_ids_len (known);
  g_autofree char *kinds = wt_names_units (names, known);
  g_autofree char *others =
      g_strdup_printf (WT_PLURAL ("%u unit that is gone", "%u units that are gone", gone), gone);
  GString *list = g_string_new (kinds);
  if (gone > 0)
    wt_text_list_add (list, others);
  return g_string_free (list, FALSE);
}

static char *
reorganize_refusal_text (WtNames *names, const WtEvent *event)
{
  g_autofree char *units = units_at_fault (names, event->ids);
  g_autofree char *goods = wt_goods_text (event->amount, event->good);

  switch (event->reason) {
  case WT_REASON_APART:
    return g_strdup_printf (_ ("%s stood in another province."),
                            wt_names_force (names, event->other));
  case WT_REASON_WRONG_UNITS:
    return g_strdup_printf (
        _ ("The layout must hold each of the forces’ units once, and no others. At fault: %s."),
        units);
  case WT_REASON_OTHER_FACTION:
    return g_strdup_printf (_ ("%s serves another faction."),
                            wt_names_commander (names, event->other));
  case WT_REASON_ID_TAKEN:
    return g_strdup_printf (_ ("Another force has the id “%s”."), event->other ? event->other : "");
  case WT_REASON_FOREIGN_TYPE:
    return g_strdup_printf (_ ("This commander cannot equip %s."),
                            wt_names_unit_type (names, event->other));
  case WT_REASON_SHORT_OF_STOCK:
    if (event->limit == WT_UNTOLD)
      return g_strdup_printf (_ ("It needs %s, and the stock falls short."), goods);
    return g_strdup_printf (_ ("It needs %s, and the stock holds %d."), goods, event->limit);
  case WT_REASON_NOT_WARLORD:
    return g_strdup (_ ("Only a Warlord’s units take weapons or armor without changing type."));
  default:
    return g_strdup (_ ("The rules do not allow it."));
  }
}

char *
wt_refusal_text (WtNames *names, const WtEvent *event)
{
  const char *force = wt_names_force (names, event->force);
  const char *province = wt_names_province (names, event->province);

  switch (event->reason) {
  case WT_REASON_NO_SLOT:
    return g_strdup_printf (WT_PLURAL ("The commander has %d slot, and none is left.",
                                       "The commander has %d slots, and none is left.",
                                       event->limit),
                            event->limit);
  case WT_REASON_FORCE_GONE:
    return g_strdup_printf (_ ("By then there is no force %s."), force);
  case WT_REASON_NOT_THEIRS:
    return g_strdup_printf (_ ("The commander does not then command %s."), force);
  case WT_REASON_DISARRAY:
    return g_strdup (_ ("A force in Disarray accepts only Rally."));
  case WT_REASON_TARGET_LOST:
    return g_strdup (_ ("The target cannot be found within reach."));
  case WT_REASON_TARGET_GONE:
    return g_strdup (_ ("By then the target is gone."));
  case WT_REASON_TARGET_UNSEEN:
    return g_strdup (_ ("The target is Unseen, and no scout has located it."));
  case WT_REASON_TARGET_NOT_HOSTILE:
    return g_strdup (_ ("The target is not hostile."));
  case WT_REASON_TARGET_NOT_FRIENDLY:
    return g_strdup (_ ("The target is not another friendly force in the field."));
  case WT_REASON_NO_ROUTE:
    return g_strdup (_ ("There is no route that the force can take."));
  case WT_REASON_TOO_FAR:
    return g_strdup_printf (_ ("The route to %s costs %d, and Movement is %d."), province,
                            event->amount, event->limit);
  case WT_REASON_FIRST_STEP:
    return g_strdup_printf (_ ("The first step, into %s, costs %d, and Movement is %d."), province,
                            event->amount, event->limit);
  case WT_REASON_GUARDED:
    return g_strdup_printf (_ ("A hostile force guards the settlement in %s."), province);
  case WT_REASON_NOT_FRIENDLY:
    return g_strdup_printf (_ ("The province of %s is not friendly."), province);
  case WT_REASON_NO_POST:
    return g_strdup_printf (_ ("There is no command post in %s."), province);
  case WT_REASON_OPEN_GROUND:
    return g_strdup_printf (_ ("The terrain of %s allows no ambush."), province);
  case WT_REASON_FATIGUED:
    return g_strdup (_ ("A Fatigued force cannot make a Forced March."));
  case WT_REASON_ON_WATER:
    return g_strdup (_ ("Nothing can be built on water."));
  default:
    return reorganize_refusal_text (names, event);
  }
}

char *
wt_effect_text (const WtEvent *event)
{
  g_autofree char *statuses = wt_statuses_text (event->status);

  if (event->reason == WT_REASON_RESTORED)
    return g_strdup_printf (_ ("That ends %s."), statuses);
  return event->status ? g_strdup_printf (_ ("It is now %s."), statuses) : NULL;
}

char *
wt_outcome_text (WtNames *names, const WtEvent *event)
{
  const WtOrder *order = wt_list_get (
      wt_campaign_orders (wt_names_campaign (names), event->commander), event->order - 1);
  const char *commander = wt_names_commander (names, event->commander);
  g_autofree char *text =
      order ? wt_order_text (names, order) : g_strdup (wt_names_force (names, event->force));

  if (event->kind == WT_EVENT_ORDER_REFUSED) {
    g_autofree char *reason = wt_refusal_text (names, event);
    return g_strdup_printf (_ ("%s ordered “%s”, which was refused. %s"), commander, text, reason);
  }
  g_autofree char *effect = wt_effect_text (event);
  return effect ? g_strdup_printf (_ ("%s ordered “%s”. %s"), commander, text, effect)
                : g_strdup_printf (_ ("%s ordered “%s”."), commander, text);
}
