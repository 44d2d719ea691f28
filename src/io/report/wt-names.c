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

const char *
wt_names_unit_as (WtNames *names, WtId id, WtId type)
{
  const WtUnit *unit = find_unit (names, id);
  if (unit ? unit->name != NULL : !type)
    return name_or_id (unit, id);
  g_autofree char *text =
      g_strdup_printf (C_ ("a unit's type and id", "%s (%s)"),
                       wt_names_unit_type (names, type ? type : unit->type), id);
  return g_string_chunk_insert_const (names->texts, text);
}

const char *
wt_names_unit (WtNames *names, WtId id)
{
  return wt_names_unit_as (names, id, NULL);
}

char *
wt_names_list (WtNames *names, const char *(*name) (WtNames *, WtId), const WtIds *ids, guint first)
{
  GString *list = g_string_new (NULL);
  for (guint i = first; i < wt_ids_len (ids); i++)
    wt_text_list_add (list, name (names, ids->ids[i]));
  return g_string_free (list, FALSE);
}
