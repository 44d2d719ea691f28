#include "wt-names.h"

#include "wt-labels.h"

#include <glib/gi18n-lib.h>

struct WtNames {
  WtCampaign *before, *after;
  GHashTable *laid_out; /* an id to the name that a Reorganize gives it */
  GHashTable *units;    /* (nullable): an id to its WtUnit */
  GStringChunk *texts;
};

WtNames *
wt_names_new (const WtCampaign *before, const WtCampaign *after)
{
  WtNames *names = g_new0 (WtNames, 1);
  names->before = wt_record_ref (before);
  names->after = wt_record_ref (after ? after : before);
  names->laid_out = g_hash_table_new (NULL, NULL);
  names->texts = g_string_chunk_new (1024);
  WT_FOREACH (WtOrders, orders, before->orders)
    WT_FOREACH (WtOrder, order, orders->list)
      WT_FOREACH (WtLayout, layout, order->layouts)
        g_hash_table_insert (names->laid_out, (gpointer) layout->id, (gpointer) layout->name);
  return names;
}

void
wt_names_free (WtNames *names)
{
  wt_record_unref (names->before);
  wt_record_unref (names->after);
  g_hash_table_unref (names->laid_out);
  g_clear_pointer (&names->units, g_hash_table_unref);
  g_string_chunk_free (names->texts);
  g_free (names);
}

const WtCampaign *
wt_names_campaign (const WtNames *names)
{
  return names->before;
}

static const char *
name_or_id (gconstpointer record, WtId id)
{
  if (record)
    return wt_name ((const WtNamed *) record);
  return id ? id : "";
}

const char *
wt_names_province (WtNames *names, WtId id)
{
  return name_or_id (wt_campaign_province (names->before, id), id);
}

const char *
wt_names_faction (WtNames *names, WtId id)
{
  return name_or_id (wt_campaign_faction (names->before, id), id);
}

const char *
wt_names_commander (WtNames *names, WtId id)
{
  return name_or_id (wt_campaign_commander (names->before, id), id);
}

const char *
wt_names_unit_type (WtNames *names, WtId id)
{
  return name_or_id (wt_campaign_unit_type (names->before, id), id);
}

const char *
wt_names_force (WtNames *names, WtId id)
{
  if (g_strcmp0 (id, WT_UNKNOWN_FORCE) == 0)
    return _ ("a force out of sight");
  const WtForce *force = wt_campaign_force (names->before, id);
  const char *planned = force ? NULL : g_hash_table_lookup (names->laid_out, id);
  return planned ? planned : name_or_id (force ? force : wt_campaign_force (names->after, id), id);
}

const WtFaction *
wt_names_faction_of (WtNames *names, WtId force)
{
  const WtCampaign *campaigns[] = { names->before, names->after };

  for (gsize i = 0; i < G_N_ELEMENTS (campaigns); i++) {
    const WtForce *found = wt_campaign_force (campaigns[i], force);
    const WtFaction *faction = found ? wt_campaign_faction_of (campaigns[i], found) : NULL;
    if (faction)
      return wt_campaign_faction (names->before, faction->id);
  }
  /* A force that was made and lost within the chapter is of the faction that laid it out. */
  WT_FOREACH (WtOrders, orders, names->before->orders) {
    const WtCommander *commander = wt_campaign_commander (names->before, orders->commander);
    WT_FOREACH (WtOrder, order, commander ? orders->list : NULL)
      WT_FOREACH (WtLayout, layout, order->layouts)
        if (layout->id == force && !wt_campaign_force (names->before, force))
          return wt_campaign_faction (names->before, commander->faction);
  }
  return NULL;
}

static const WtUnit *
find_unit (WtNames *names, WtId id)
{
  if (!names->units) {
    names->units = g_hash_table_new (NULL, NULL);
    WT_FOREACH (WtForce, force, names->before->forces)
      WT_FOREACH_UNIT (unit, force->files)
        g_hash_table_insert (names->units, (gpointer) unit->id, (gpointer) unit);
  }
  return g_hash_table_lookup (names->units, id);
}

const char *
wt_names_unit_briefly (WtNames *names, WtId id, WtId type)
{
  const WtUnit *unit = find_unit (names, id);
  return unit && unit->name ? unit->name : wt_names_unit_type (names, type);
}

static const char *
qualify (WtNames *names, WtId type, const char *mark)
{
  g_autofree char *text = g_strdup_printf (C_ ("a unit's type, and which one it is", "%s (%s)"),
                                           wt_names_unit_type (names, type), mark);
  return g_string_chunk_insert_const (names->texts, text);
}

const char *
wt_names_unit (WtNames *names, WtId id)
{
  const WtUnit *unit = find_unit (names, id);
  return !unit || unit->name ? name_or_id (unit, id) : qualify (names, unit->type, id);
}

char *
wt_fighter_key (const WtBattle *battle, const WtFighter *fighter)
{
  guint number = 1;

  WT_FOREACH (WtFighter, other, battle->fighters) {
    if (other->id == fighter->id)
      break;
    number += other->side == fighter->side;
  }
  return g_strdup_printf (
      fighter->side == WT_SIDE_ATTACKER ? C_ ("attacker", "A%u") : C_ ("defender", "D%u"), number);
}

const char *
wt_names_fighter (WtNames *names, const WtBattle *battle, const WtFighter *fighter)
{
  const WtUnit *unit = find_unit (names, fighter->id);
  if (unit && unit->name)
    return unit->name;
  g_autofree char *key = wt_fighter_key (battle, fighter);
  return qualify (names, fighter->type, key);
}

char *
wt_names_units (WtNames *names, const WtIds *ids)
{
  g_autoptr (GHashTable) counts = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GPtrArray) kinds = g_ptr_array_new ();
  GString *list = g_string_new (NULL);

  WT_FOREACH_ID (id, ids) {
    const WtUnit *unit = find_unit (names, id);
    const char *kind = unit ? wt_names_unit_briefly (names, id, unit->type) : _ ("Newcomers");
    guint count = GPOINTER_TO_UINT (g_hash_table_lookup (counts, kind));
    if (count == 0)
      g_ptr_array_add (kinds, (gpointer) kind);
    g_hash_table_insert (counts, (gpointer) kind, GUINT_TO_POINTER (count + 1));
  }
  for (guint i = 0; i < kinds->len; i++) {
    const char *kind = kinds->pdata[i];
    guint count = GPOINTER_TO_UINT (g_hash_table_lookup (counts, kind));
    g_autofree char *several = g_strdup_printf ("%s ×%u", kind, count);
    wt_text_list_add (list, count > 1 ? several : kind);
  }
  return g_string_free (list, FALSE);
}

char *
wt_names_list (WtNames *names, const char *(*name) (WtNames *, WtId), const WtIds *ids, guint first)
{
  GString *list = g_string_new (NULL);
  for (guint i = first; i < wt_ids_len (ids); i++)
    wt_text_list_add (list, name (names, ids->ids[i]));
  return g_string_free (list, FALSE);
}
