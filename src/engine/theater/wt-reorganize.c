#include "wt-steps.h"

typedef struct {
  WtBoard *board;
  WtSlot *slot;
  GPtrArray *sources; /* WtBoardForce, as the order names them */
  GHashTable *units;  /* an id to its WtUnit */
  WtFaction *sent;    /* its stock tallies the goods that the refits need */
  WtFaction *returned;
  const WtFaction *raider; /* (nullable): who has cut a source's line */
} Reorganization;

static void
clear_reorganization (Reorganization *work)
{
  g_ptr_array_unref (work->sources);
  g_hash_table_unref (work->units);
  wt_record_unref (work->sent);
  wt_record_unref (work->returned);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Reorganization, clear_reorganization)

static gboolean
refuse (const Reorganization *work, WtReason reason, WtId other)
{
  wt_slot_refuse (work->board, work->slot, reason)->other = other;
  return FALSE;
}

static void
add_source (Reorganization *work, WtBoardForce *army)
{
  if (g_ptr_array_find (work->sources, army, NULL))
    return;
  g_ptr_array_add (work->sources, army);
  if (!work->raider)
    work->raider = army->cut_by;
  WT_FOREACH_UNIT (unit, army->force->files)
    g_hash_table_insert (work->units, (gpointer) unit->id, (gpointer) unit);
}

static gboolean
gather_sources (Reorganization *work)
{
  add_source (work, work->slot->army);
  WT_FOREACH_ID (id, work->slot->order->with) {
    WtBoardForce *army = wt_order_find_force (work->board, work->slot, id);
    if (!army)
      return FALSE;
    if (army->at != work->slot->army->at)
      return refuse (work, WT_REASON_APART, id);
    add_source (work, army);
  }
  return TRUE;
}

static gboolean
check_units (const Reorganization *work)
{
  g_autoptr (GHashTable) placed = g_hash_table_new (NULL, NULL);
  g_autoptr (WtIds) wrong = NULL;

  WT_FOREACH (WtLayout, layout, work->slot->order->layouts)
    WT_FOREACH_UNIT (unit, layout->files)
      if (!g_hash_table_contains (work->units, unit->id) ||
          !g_hash_table_add (placed, (gpointer) unit->id))
        wt_ids_add (&wrong, unit->id);
  for (guint i = 0; i < work->sources->len; i++)
    WT_FOREACH_UNIT (unit, ((WtBoardForce *) work->sources->pdata[i])->force->files)
      if (!g_hash_table_contains (placed, unit->id))
        wt_ids_add (&wrong, unit->id);
  if (wrong)
    wt_slot_refuse (work->board, work->slot, WT_REASON_WRONG_UNITS)->ids = wt_ids_ref (wrong);
  return !wrong;
}

static gboolean
check_layouts (const Reorganization *work)
{
  WT_FOREACH (WtLayout, layout, work->slot->order->layouts) {
    const WtCommander *commander = wt_campaign_commander (work->board->start, layout->commander);
    const WtBoardForce *holder = wt_board_army (work->board, layout->id);
    if (layout->commander && (!commander || commander->faction != work->slot->commander->faction))
      return refuse (work, WT_REASON_OTHER_FACTION, layout->commander);
    if (holder && !g_ptr_array_find (work->sources, holder, NULL))
      return refuse (work, WT_REASON_ID_TAKEN, layout->id);
  }
  return TRUE;
}

WtUnit *
wt_theater_refit (const WtCampaign *campaign, const WtCommander *commander, const WtUnit *unit,
                  const WtUnit *placed)
{
  const WtUnitType *wanted =
      placed->type != unit->type ? wt_campaign_unit_type (campaign, placed->type) : NULL;
  WtUnit *refitted = wt_record_copy (unit);

  if (commander->warlord) {
    const WtIds *needs = wanted ? wanted->needs : NULL;
    refitted->weapons |= placed->weapons || wt_ids_contain (needs, wt_id ("weapons"));
    refitted->armor |= placed->armor || wt_ids_contain (needs, wt_id ("armor"));
  } else if (wanted) {
    int raised_for = wt_unit_requisition (campaign, unit);
    refitted->type = wanted->id;
    refitted->raised_for = raised_for == wanted->requisition ? WT_AS_TYPE : raised_for;
  }
  return refitted;
}

gboolean
wt_theater_may_refit (const WtCommander *commander, const WtUnitType *type)
{
  return type->levy && (type->culture == WT_CULTURE_NONE || type->culture == commander->culture);
}

static gboolean
price_refit (Reorganization *work, const WtUnit *placed)
{
  const WtCommander *commander = work->slot->commander;
  const WtUnit *unit = g_hash_table_lookup (work->units, placed->id);
  g_autoptr (WtUnit) refitted = wt_theater_refit (work->board->start, commander, unit, placed);

  if (!commander->warlord && (placed->weapons > unit->weapons || placed->armor > unit->armor))
    return refuse (work, WT_REASON_NOT_WARLORD, NULL);
  if (refitted->weapons != unit->weapons)
    wt_faction_add_stock (work->sent, wt_id ("weapons"), 1);
  if (refitted->armor != unit->armor)
    wt_faction_add_stock (work->sent, wt_id ("armor"), 1);
  if (refitted->type == unit->type)
    return TRUE;

  const WtUnitType *type = wt_campaign_unit_type (work->board->start, refitted->type);
  if (!wt_theater_may_refit (commander, type))
    return refuse (work, WT_REASON_FOREIGN_TYPE, type->id);
  WT_FOREACH_ID (good, type->needs)
    wt_faction_add_stock (work->sent, good, 1);
  WT_FOREACH_ID (good, wt_campaign_unit_type (work->board->start, unit->type)->needs)
    wt_faction_add_stock (work->returned, good, 1);
  return TRUE;
}

static gboolean
price_refits (Reorganization *work)
{
  WT_FOREACH (WtLayout, layout, work->slot->order->layouts)
    WT_FOREACH_UNIT (placed, layout->files)
      if (!price_refit (work, placed))
        return FALSE;

  work->slot->goods_sent = wt_list_ref (work->sent->stock);
  work->slot->goods_returned = wt_list_ref (work->returned->stock);
  WT_FOREACH (WtStock, need, work->sent->stock) {
    int stock = wt_board_stock (work->board, work->slot->army->faction, need->good);
    if (stock < need->amount) {
      WtEvent *event = wt_slot_refuse (work->board, work->slot, WT_REASON_SHORT_OF_STOCK);
      event->good = need->good;
      event->amount = need->amount;
      event->limit = stock;
      return FALSE;
    }
  }
  return TRUE;
}

static void
log_goods (const Reorganization *work, WtEventKind kind, const WtFaction *faction, WtId good,
           int amount)
{
  WtEvent *event = wt_board_log (work->board, kind, WT_REASON_NONE, work->slot->army);
  event->faction = faction->id;
  event->good = good;
  event->amount = amount;
}

static void
move_goods (const Reorganization *work)
{
  const WtFaction *faction = work->slot->army->faction;

  WT_FOREACH (WtStock, goods, work->sent->stock) {
    wt_board_add_stock (work->board, faction, goods->good, -goods->amount);
    if (work->raider) {
      wt_board_add_stock (work->board, work->raider, goods->good, goods->amount);
      log_goods (work, WT_EVENT_SUPPLY_SEIZED, work->raider, goods->good, goods->amount);
    } else {
      log_goods (work, WT_EVENT_SUPPLY_SPENT, faction, goods->good, goods->amount);
    }
  }
  WT_FOREACH (WtStock, goods, work->raider ? NULL : work->returned->stock) {
    wt_board_add_stock (work->board, faction, goods->good, goods->amount);
    log_goods (work, WT_EVENT_SUPPLY_SPENT, faction, goods->good, -goods->amount);
  }
}

void
wt_theater_pool (WtForce *force, const WtForce *from)
{
  const WtStatus if_any = WT_STATUS_DESPAIR | WT_STATUS_FATIGUED;

  force->hunger = MAX (force->hunger, from->hunger);
  force->experience = MIN (force->experience, from->experience);
  force->arrived = MIN (force->arrived, from->arrived);
  force->levied |= from->levied;
  force->status = (force->status & from->status) | ((force->status | from->status) & if_any);
}

static void
pool_condition (const Reorganization *work, WtBoardForce *army)
{
  WtForce *force = army->force;

  for (guint i = 0; i < work->sources->len; i++) {
    const WtBoardForce *source = work->sources->pdata[i];
    wt_theater_pool (force, source->force);
    army->gained_hunger |= source->gained_hunger;
    army->fought |= source->fought;
    army->marched |= source->marched;
  }
  force->status &= ~(WT_STATUS_DEFENSIVE | WT_STATUS_LYING_IN_WAIT);
  if (!(force->status & WT_STATUS_SUPPORTING))
    force->supports = NULL;
  army->cut_by = work->raider;
}

static void
form (const Reorganization *work, const WtLayout *layout)
{
  const WtBoardForce *model = work->sources->pdata[0];
  for (guint i = 0; i < work->sources->len; i++)
    if (((WtBoardForce *) work->sources->pdata[i])->force->id == layout->id)
      model = work->sources->pdata[i];

  WtForce *force = wt_record_copy (model->force);
  if (layout->name || layout->id != force->id)
    force->name = layout->name;
  if (layout->id != force->id)
    force->notes = (WtNotes){ 0 };
  force->id = layout->id;
  force->commander = layout->commander ? layout->commander : work->slot->commander->id;
  wt_list_take (&force->files, NULL);
  WT_FOREACH (WtFile, placed_file, layout->files) {
    WtFile *file = wt_list_add_new (&force->files, &wt_file_type);
    WT_FOREACH (WtUnit, placed, placed_file->units) {
      const WtUnit *unit = g_hash_table_lookup (work->units, placed->id);
      wt_list_append (&file->units, work->raider
                                        ? wt_record_ref (unit)
                                        : wt_theater_refit (work->board->start,
                                                            work->slot->commander, unit, placed));
    }
  }

  WtBoardForce *army = wt_board_add (work->board, force);
  army->support_rank = model->support_rank;
  pool_condition (work, army);

  WtEvent *event = wt_board_log (work->board, WT_EVENT_FORMED, WT_REASON_NONE, army);
  event->other = force->commander;
  event->amount = army->size;
  event->limit = (int) wt_list_len (force->files);
  wt_event_tell (event, work->slot->commander);
}

/* Returns: the resulting force with @source's id, or else with most of its units. */
static WtBoardForce *
find_heir (const Reorganization *work, const WtBoardForce *source)
{
  WtBoardForce *heir = wt_board_army (work->board, source->force->id);
  if (heir)
    return heir;

  g_autoptr (GHashTable) its = g_hash_table_new (NULL, NULL);
  int most = 0;
  WT_FOREACH_UNIT (unit, source->force->files)
    g_hash_table_add (its, (gpointer) unit->id);
  WT_FOREACH (WtLayout, layout, work->slot->order->layouts) {
    int share = 0;
    WT_FOREACH_UNIT (unit, layout->files)
      share += g_hash_table_contains (its, unit->id);
    if (share > most) {
      most = share;
      heir = wt_board_army (work->board, layout->id);
    }
  }
  return heir;
}

static void
bequeath (WtBoard *board, const WtBoardForce *source, WtBoardForce *heir)
{
  for (guint i = 0; source->marks && i < source->marks->len; i++)
    wt_board_mark (heir, g_array_index (source->marks, WtMark, i));
  for (guint i = 0; source->backers && i < source->backers->len; i++) {
    WtBoardForce *backer = source->backers->pdata[i];
    if (!backer->gone && backer->force->supports == source->force->id) {
      backer->force->supports = heir->force->id;
      wt_board_link_support (board, backer);
    }
  }
  if (heir->force->id != source->force->id)
    wt_slots_retarget (board, source->force->id, heir->force->id);
}

void
wt_reorganize (WtBoard *board, WtSlot *slot)
{
  g_auto (Reorganization) work = {
    .board = board,
    .slot = slot,
    .sources = g_ptr_array_new (),
    .units = g_hash_table_new (NULL, NULL),
    .sent = wt_record_new (&wt_faction_type),
    .returned = wt_record_new (&wt_faction_type),
  };
  if (!gather_sources (&work) || !check_units (&work) || !check_layouts (&work) ||
      !price_refits (&work))
    return;

  wt_slot_accept (board, slot);
  if (board->trial)
    return;
  move_goods (&work);
  for (guint i = 0; i < work.sources->len; i++)
    wt_board_remove (board, work.sources->pdata[i]);
  WT_FOREACH (WtLayout, layout, slot->order->layouts)
    form (&work, layout);
  WT_FOREACH (WtLayout, layout, slot->order->layouts)
    wt_board_link_support (board, wt_board_army (board, layout->id));
  for (guint i = 0; i < work.sources->len; i++)
    bequeath (board, work.sources->pdata[i], find_heir (&work, work.sources->pdata[i]));
}
