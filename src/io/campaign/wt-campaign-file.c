#include "wt-campaign-file.h"

#include "wt-army-names.h"
#include "wt-delta.h"
#include "wt-error.h"
#include "wt-file.h"
#include "wt-grid-battle.h"
#include "wt-realms.h"
#include "wt-rules-resources.h"
#include "wt-validate.h"
#include "wt-xml-reader.h"
#include "wt-xml-writer.h"

#include <glib/gi18n-lib.h>

static gpointer
read_resource (const WtRecordType *type, const char *name)
{
  g_autofree char *path = g_strconcat ("/org/wartable/Wartable/", name, NULL);
  g_autoptr (GBytes) xml = g_resource_lookup_data (wt_rules_get_resource (), path, 0, NULL);
  g_autoptr (GError) error = NULL;
  guint line = 0;
  gpointer rules =
      wt_xml_read (type, g_bytes_get_data (xml, NULL), g_bytes_get_size (xml), &line, &error);

  if (!rules)
    g_error ("%s:%u: %s", name, line, error->message);
  return rules;
}

static gpointer
read_built_in_rules (gpointer unused)
{
  wt_rules_register_resource ();
  WtRules *rules = read_resource (&wt_rules_type, "theater-rules.xml");

  wt_list_sort (&rules->effects);
  wt_list_sort (&rules->unit_types);
  for (guint i = 0; i < wt_list_len (rules->unit_types); i++) {
    WtUnitType *type = wt_list_edit (&rules->unit_types, i);
    type->name = wt_id (_ (type->name));
  }
  return rules;
}

const WtRules *
wt_built_in_rules (void)
{
  static GOnce once = G_ONCE_INIT;
  return g_once (&once, read_built_in_rules, NULL);
}

static void
translate_texts (gpointer record)
{
  WT_FOREACH_FIELD (field, wt_record_type (record)) {
    const char **text = G_STRUCT_MEMBER_P (record, field->offset);
    if (field->kind == WT_FIELD_TEXT && *text)
      *text = wt_id (_ (*text));
  }
}

static gpointer
read_tables (const WtRecordType *type, const char *name)
{
  wt_built_in_rules (); /* which registers the resource */
  gpointer rules = read_resource (type, name);

  WT_FOREACH_FIELD (field, type) {
    WtList **list = &WT_FIELD_VALUE (WtList *, rules, field);
    if (!(field->flags & WT_FIELD_SORTED))
      continue;
    wt_list_sort (list);
    for (guint i = 0; i < wt_list_len (*list); i++) {
      WtNamed *entry = wt_list_edit (list, i);
      const char *english = entry->name;
      translate_texts (entry);
      if (type == &wt_army_rules_type)
        wt_army_names_add (english, entry->name);
    }
  }
  return rules;
}

static gpointer
read_built_in_army_rules (gpointer unused)
{
  return read_tables (&wt_army_rules_type, "kingdom-rules.xml");
}

static gpointer
read_built_in_grid_rules (gpointer unused)
{
  return read_tables (&wt_grid_rules_type, "field-rules.xml");
}

const WtGridRules *
wt_built_in_grid_rules (void)
{
  static GOnce once = G_ONCE_INIT;
  return g_once (&once, read_built_in_grid_rules, NULL);
}

/* @campaign: one that has just been read, and so shares nothing. */
static void
add_grid_rules (const WtCampaign *campaign)
{
  if (campaign->field)
    campaign->field->built_in = wt_record_ref (wt_built_in_grid_rules ());
  WT_FOREACH (WtChapter, chapter, campaign->history) {
    add_grid_rules (chapter->before);
    WT_FOREACH (WtMoment, moment, chapter->moments)
      add_grid_rules (moment->state);
    add_grid_rules (chapter->after);
  }
}

void
wt_campaign_add_realms (WtCampaign *campaign)
{
  static GOnce once = G_ONCE_INIT;

  if (!campaign->realms)
    campaign->realms = wt_record_new (&wt_realms_type);
  wt_record_take (&((WtRealms *) wt_record_edit (&campaign->realms))->built_in,
                  wt_record_ref (g_once (&once, read_built_in_army_rules, NULL)));
}

WtCampaign *
wt_campaign_parse (const char *xml, gsize length, const char *name, GError **error)
{
  guint line = 0;
  g_autoptr (WtCampaign) campaign = wt_xml_read (&wt_campaign_type, xml, length, &line, error);

  if (campaign) {
    campaign->built_in = wt_record_ref (wt_built_in_rules ());
    add_grid_rules (campaign);
    if (!campaign->rules)
      campaign->rules = wt_record_new (&wt_rules_type);
    if (campaign->system == WT_SYSTEM_KINGDOM || campaign->realms)
      wt_campaign_add_realms (campaign);
    if (wt_campaign_settle (campaign, &line, error) && wt_campaign_unpack (campaign, &line, error))
      return g_steal_pointer (&campaign);
  }
  wt_file_prefix_error (error, name, line);
  return NULL;
}

WtCampaign *
wt_campaign_load (const char *path, GError **error)
{
  g_autoptr (GBytes) xml = wt_file_read (path, WT_MAX_FILE_MIB, error);
  return xml ? wt_campaign_parse (g_bytes_get_data (xml, NULL), g_bytes_get_size (xml), path, error)
             : NULL;
}

GBytes *
wt_campaign_to_bytes (const WtCampaign *campaign)
{
  g_autoptr (WtCampaign) packed = wt_campaign_pack (campaign);
  return wt_xml_write (packed);
}

gboolean
wt_campaign_save (const WtCampaign *campaign, const char *path, GError **error)
{
  g_autoptr (GBytes) xml = wt_campaign_to_bytes (campaign);
  if (g_bytes_get_size (xml) <= (gsize) WT_MAX_FILE_MIB << 20)
    return wt_file_write (path, xml, error);
  g_set_error (error, WT_ERROR, WT_ERROR_LIMIT,
               _ ("cannot be saved: it would be too large to open; the limit is %u MiB"),
               WT_MAX_FILE_MIB);
  wt_file_prefix_error (error, path, 0);
  return FALSE;
}
