/* What each kind of drop does, and what an order does not allow. Pointer and keys share it. */
#include "wt-regroup.h"

#include "wt-account.h"
#include "wt-formation.h"

#include <glib/gi18n-lib.h>

void
wt_drop_clear (WtDrop *drop)
{
  wt_list_unref (drop->lineup);
  g_free (drop->hint);
}

WtSnap
wt_regroup_snap (const WtRegroup *self, WtCargo cargo)
{
  if (cargo.kind == WT_CARGO_FORCE)
    return WT_SNAP_GAPS;
  return cargo.kind == WT_CARGO_UNIT || (cargo.kind == WT_CARGO_TYPE && !self->outlook)
             ? WT_SNAP_ALL
             : WT_SNAP_CARDS;
}

static void
refuse (WtDrop *drop, const char *why)
{
  wt_list_take (&drop->lineup, NULL);
  drop->hint = g_strdup (why);
  drop->alarming = TRUE;
}

static char *
placing_hint (const WtRegroup *self, const WtList *lineup, WtTarget target)
{
  const WtUnit *there = wt_lineup_unit_at (lineup, target.spot);

  if (target.kind == WT_TARGET_NEW_FORCE)
    return g_strdup (_ ("Start a new force"));
  if (target.spot.kind == WT_SPOT_GAP)
    return g_strdup (_ ("Make a new file here"));
  if (there)
    return g_strdup_printf (_ ("Swap with %s"), wt_unit_name (self->then, there));
  target.spot.kind = WT_SPOT_FRONT;
  return g_strdup_printf (_ ("Stand behind %s"),
                          wt_unit_name (self->then, wt_lineup_unit_at (lineup, target.spot)));
}

static void
remove_unit (const WtRegroup *self, WtDrop *drop, WtId unit)
{
  WtSpot spot = { 0 };

  if (self->outlook) {
    refuse (drop, _ ("An order cannot remove units. A direct edit can."));
    return;
  }
  wt_lineup_find (drop->lineup, unit, &spot);
  wt_lineup_remove (&drop->lineup, unit);
  spot.kind = WT_SPOT_FRONT;
  const WtUnit *next =
      wt_lineup_unit_at (drop->lineup, wt_lineup_step (drop->lineup, spot, 0, 0, WT_SNAP_CARDS));
  drop->unit = next ? next->id : NULL;
  drop->hint = g_strdup (_ ("Remove this unit"));
}

static void
move_unit (const WtRegroup *self, WtDrop *drop, WtId unit, WtTarget target)
{
  drop->unit = unit;
  drop->hint = placing_hint (self, drop->lineup, target);
  wt_lineup_move (&drop->lineup, unit, target.spot);
}

static void
merge_force (WtDrop *drop, WtId force, WtTarget target)
{
  guint from = (guint) wt_lineup_index (drop->lineup, force);
  const WtForce *into = wt_list_get (drop->lineup, target.spot.force);
  const WtUnit *first = wt_lineup_unit_at (drop->lineup, (WtSpot){ .force = from });

  if (from == target.spot.force || !first)
    return;
  drop->unit = first->id;
  drop->hint = g_strdup_printf (_ ("Merge into “%s”"), wt_name (into));
  wt_lineup_merge (&drop->lineup, from, target.spot);
}

static WtId
new_unit_id (const WtRegroup *self)
{
  guint n_units = 0;

  WT_FOREACH (WtForce, force, self->lineup)
    n_units += (guint) wt_force_size (force);
  g_autoptr (WtIds) ids = wt_campaign_new_unit_ids (self->now, n_units + 1);
  guint at = 0;
  while (wt_lineup_find (self->lineup, ids->ids[at], NULL))
    at++;
  return ids->ids[at];
}

static void
add_unit (const WtRegroup *self, WtDrop *drop, WtId type, WtTarget target)
{
  if (self->outlook) {
    refuse (drop, _ ("An order cannot add units. Drop it on a card to refit that unit."));
    return;
  }
  WtUnit *unit = wt_record_new (&wt_unit_type);
  unit->id = drop->unit = new_unit_id (self);
  unit->type = type;
  drop->hint = placing_hint (self, drop->lineup, target);
  wt_lineup_put (&drop->lineup, target.spot, unit);
}

static char *
refit_hint (const WtRegroup *self, const WtUnit *unit, const WtUnitType *type)
{
  const WtUnit *was = wt_lineup_find (self->sources, unit->id, NULL);

  if (!self->outlook)
    return g_strdup_printf (_ ("Change %s to %s"), wt_unit_name (self->then, unit), wt_name (type));
  if (was->type == type->id)
    return g_strdup (_ ("Call off the refit"));
  g_autofree char *cost = wt_needs_text (type->needs);
  return *cost ? g_strdup_printf (_ ("Refit as %s, for %s"), wt_name (type), cost)
               : g_strdup_printf (_ ("Refit as %s, for nothing"), wt_name (type));
}

/* Equipment comes off again, unless an order finds it already there. */
static char *
equip (const WtRegroup *self, WtUnit *unit, WtCargoKind kind)
{
  const WtUnit *was = self->outlook ? wt_lineup_find (self->sources, unit->id, NULL) : NULL;
  gboolean weapons = kind == WT_CARGO_WEAPONS;
  gboolean *has = weapons ? &unit->weapons : &unit->armor;

  if (was && (weapons ? was->weapons : was->armor))
    return NULL;
  *has = !*has;
  if (weapons)
    return g_strdup (*has ? _ ("Give it weapons") : _ ("Take its weapons back"));
  return g_strdup (*has ? _ ("Give it armor") : _ ("Take its armor back"));
}

/* The engine's objection takes the place of the hint, but the GM may still go ahead. */
static void
warn_of_refusal (const WtRegroup *self, WtDrop *drop)
{
  g_autoptr (WtOrder) order = wt_regroup_order (self, drop->lineup);
  g_autoptr (WtPlanned) planned = wt_outlook_try (self->outlook, order);
  WtReason reason = planned->refusal ? planned->refusal->reason : WT_REASON_NONE;

  if (reason != WT_REASON_FOREIGN_TYPE && reason != WT_REASON_SHORT_OF_STOCK)
    return;
  g_free (drop->hint);
  drop->hint = wt_refusal_text (self->names, planned->refusal);
  drop->alarming = TRUE;
}

static void
refit_unit (const WtRegroup *self, WtDrop *drop, WtCargo cargo, WtSpot spot)
{
  g_autoptr (WtUnit) unit = wt_record_copy (wt_lineup_unit_at (drop->lineup, spot));

  if (cargo.kind != WT_CARGO_TYPE) {
    drop->hint = equip (self, unit, cargo.kind);
  } else if (self->commander && self->commander->warlord) {
    refuse (drop, _ ("A Warlord’s units keep their type."));
    return;
  } else {
    drop->hint = refit_hint (self, unit, wt_campaign_unit_type (self->then, cargo.id));
    unit->type = cargo.id;
  }
  if (!drop->hint) {
    refuse (drop, _ ("This unit has that already."));
    return;
  }
  drop->unit = unit->id;
  wt_lineup_put (&drop->lineup, spot, g_steal_pointer (&unit));
  if (self->outlook)
    warn_of_refusal (self, drop);
}

static void
drop_on_spot (const WtRegroup *self, WtDrop *drop, WtCargo cargo, WtTarget target)
{
  if (cargo.kind == WT_CARGO_UNIT)
    move_unit (self, drop, cargo.id, target);
  else if (cargo.kind == WT_CARGO_FORCE)
    merge_force (drop, cargo.id, target);
  else if (wt_lineup_unit_at (drop->lineup, target.spot))
    refit_unit (self, drop, cargo, target.spot);
  else if (cargo.kind == WT_CARGO_TYPE)
    add_unit (self, drop, cargo.id, target);
}

WtDrop
wt_regroup_try (const WtRegroup *self, WtCargo cargo, WtTarget target)
{
  WtDrop drop = { .lineup = wt_list_ref (self->lineup) };
  WtSpot from = { 0 };

  if (target.kind == WT_TARGET_NEW_FORCE && cargo.kind != WT_CARGO_FORCE) {
    if (cargo.kind == WT_CARGO_UNIT)
      wt_lineup_find (drop.lineup, cargo.id, &from);
    wt_regroup_add_force (self, &drop.lineup, from.force);
    target.spot = wt_lineup_end (drop.lineup, wt_list_len (drop.lineup) - 1);
    drop_on_spot (self, &drop, cargo, target);
  } else if (target.kind == WT_TARGET_SPOT) {
    drop_on_spot (self, &drop, cargo, target);
  } else if (target.kind == WT_TARGET_ROSTER && cargo.kind == WT_CARGO_UNIT) {
    remove_unit (self, &drop, cargo.id);
  }
  wt_lineup_prune (&drop.lineup, wt_list_len (self->sources));
  if (wt_list_equal (drop.lineup, self->lineup)) {
    wt_drop_clear (&drop);
    return (WtDrop){ 0 };
  }
  return drop;
}
