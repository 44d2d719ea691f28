#include "wt-war-drop.h"

#include "wt-chance-text.h"
#include "wt-war-text.h"

#include <glib/gi18n-lib.h>

static WtWarMove
move_on (const WtWar *war, const WtWarArmy *self, int target)
{
  if (wt_war_has (self->engaged, target) && (self->profile->knacks & WT_KNACK_MELEE))
    return wt_war_move (WT_WAR_MELEE, target);
  gboolean can_close = wt_war_has (war->standing & ~self->engaged, target) &&
                       (self->profile->knacks & WT_KNACK_MELEE) && !war->armies[target].fortified;
  return wt_war_move (can_close ? WT_WAR_ADVANCE : WT_WAR_SHOOT, target);
}

static char *
hint_for (const WtWarTable *table, const WtWarMove *move)
{
  g_autofree char *text = wt_war_move_text (table->war, move);
  g_autoptr (WtRoll) roll = wt_war_preview (table->war, table->task, move);
  WtDegreeOdds odds;

  if (!roll || !wt_preview_odds (roll, &odds))
    return g_steal_pointer (&text);
  g_autofree char *sum = wt_preview_text (roll);
  g_autofree char *chance =
      wt_chance_text ((odds.faces[WT_SUCCESS] + odds.faces[WT_CRITICAL_SUCCESS]) / 20.0);
  return g_strjoin (" · ", text, sum, chance, NULL);
}

static WtWarDrop
by_the_rules (WtWarTable *table, const WtWarArmy *self, int target, WtWarZone zone)
{
  g_autoptr (GError) error = NULL;
  WtWarMove move;

  if (target != WT_WAR_NOBODY)
    move = move_on (table->war, self, target);
  else if (self->engaged && zone != WT_WAR_ZONE_ENGAGED)
    move = wt_war_move (WT_WAR_DISENGAGE, wt_war_first (self->engaged));
  else if (zone == WT_WAR_ZONE_DISTANT)
    move = wt_war_move (WT_WAR_RETREAT, WT_WAR_NOBODY);
  else
    return (WtWarDrop){ 0 };
  move.ruling = table->ruling;
  if (!wt_war_check_move (table->war, table->task, &move, &error))
    return (WtWarDrop){ .hint = g_strdup (error->message) };
  return (WtWarDrop){ .order = wt_war_table_order_new (table, &move),
                      .hint = hint_for (table, &move) };
}

static void
add_override (WtWarDrop *drop, const WtWar *war, WtWarSetting setting, int army, int other,
              int value)
{
  WtWarOverride *action = wt_list_add_new (&drop->overrides, &wt_war_override_type);

  action->encounter = war->encounter->id;
  action->setting = setting;
  action->army = wt_war_id (war, army);
  action->other = wt_war_id (war, other);
  action->value = value;
}

static WtWarDrop
by_hand (const WtWar *war, int army, int target, WtWarZone zone)
{
  const WtWarArmy *self = &war->armies[army];
  gboolean distant = (self->state & WT_WAR_IS_DISTANT) != 0;
  WtWarDrop drop = { 0 };

  if (target >= 0 && !wt_war_has (self->engaged, target)) {
    add_override (&drop, war, WT_WAR_SET_ENGAGED, army, target, TRUE);
    drop.hint = g_strdup_printf (_ ("Override: engaged with %s"), wt_war_name (war, target));
  } else if (target == WT_WAR_NOBODY && zone == WT_WAR_ZONE_DISTANT && !distant) {
    add_override (&drop, war, WT_WAR_SET_DISTANT, army, WT_WAR_NOBODY, TRUE);
    drop.hint = g_strdup (_ ("Override: distant"));
  } else if (target == WT_WAR_NOBODY && zone == WT_WAR_ZONE_NEAR && (distant || self->engaged)) {
    add_override (&drop, war, WT_WAR_SET_FLED, army, WT_WAR_NOBODY, FALSE);
    add_override (&drop, war, WT_WAR_SET_DISTANT, army, WT_WAR_NOBODY, FALSE);
    WT_FOREACH_ARMY (enemy, self->engaged)
    add_override (&drop, war, WT_WAR_SET_ENGAGED, army, enemy, FALSE);
    drop.hint = g_strdup (_ ("Override: near"));
  }
  return drop;
}

WtWarDrop
wt_war_drop_at (WtWarTable *table, WtId army, WtWarSpot spot, gboolean by_force)
{
  const WtWar *war = table->war;
  int index = wt_war_index (war, army);
  int target = spot.fort ? WT_WAR_FORT : wt_war_index (war, spot.army);

  if (index < 0)
    return (WtWarDrop){ 0 };
  const WtWarArmy *self = &war->armies[index];
  if (spot.camp == self->camp ? target == index : target == WT_WAR_NOBODY)
    return (WtWarDrop){ 0 };
  if (spot.camp == self->camp)
    target = WT_WAR_NOBODY;
  if (!by_force && table->task && table->task->kind == WT_WAR_STEP_ACTION &&
      table->task->army == index && !wt_war_table_is_computers_turn (table))
    return by_the_rules (table, self, target, spot.zone);
  return by_hand (war, index, target, spot.zone);
}

void
wt_war_drop_carry_out (WtWarTable *table, const WtWarDrop *drop)
{
  g_autofree WtCommand *commands = g_new0 (WtCommand, wt_list_len (drop->overrides));
  g_autoptr (GError) error = NULL;
  guint count = 0;

  if (drop->order)
    wt_war_table_play (table, drop->order);
  WT_FOREACH (WtWarOverride, action, drop->overrides)
    commands[count++] = (WtCommand){ .kind = WT_COMMAND_KINGDOM, .record = action };
  if (count > 0 && !wt_document_apply (table->document, commands, count, &error))
    g_signal_emit_by_name (table->document, "failed", _ ("Could Not Move the Army"),
                           error->message);
}

void
wt_war_drop_clear (WtWarDrop *drop)
{
  wt_record_unref (drop->order);
  wt_list_unref (drop->overrides);
  g_free (drop->hint);
  *drop = (WtWarDrop){ 0 };
}
