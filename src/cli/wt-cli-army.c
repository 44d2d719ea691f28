#include "wt-cli.h"
#include "wt-kingdom-output.h"
#include "wt-labels.h"
#include "wt-play.h"
#include "wt-training.h"

/* Returns: (transfer none) (nullable): the army type, tactic or gear with this @id. */
static gconstpointer
look_up (const WtRealms *realms, const WtRecordType *type, const char *id, GError **error)
{
  g_autoptr (WtList) all = wt_realms_catalogue (realms, type);

  return wt_cli_choose (all, id,
                        type == &wt_tactic_type ? _ ("no tactic '%s'")
                        : type == &wt_gear_type ? _ ("no gear '%s'")
                                                : _ ("no army type '%s'"),
                        error);
}

static gboolean
add_tactics (const WtRealms *realms, WtArmy *army, char **ids, GError **error)
{
  const WtArmyType *type = wt_realms_army_type (realms, army->type);

  for (; ids && *ids; ids++) {
    const WtTactic *tactic = look_up (realms, &wt_tactic_type, *ids, error);
    if (!tactic)
      return FALSE;
    if (!tactic->unique || !wt_ids_contain (type->tactics, tactic->id))
      wt_ids_append (&army->tactics, tactic->id);
  }
  return TRUE;
}

static gboolean
add_gear (const WtRealms *realms, WtArmy *army, char **ids, GError **error)
{
  for (; ids && *ids; ids++) {
    const WtGear *gear = look_up (realms, &wt_gear_type, *ids, error);
    if (!gear)
      return FALSE;
    if (gear->potion && army->potions == WT_MAX_POTIONS)
      return wt_refuse (error, "K33", _ ("%s already holds %d potions"), army->name, army->potions);
    wt_army_equip (realms, army, gear);
  }
  return TRUE;
}

static gboolean
check_regular (const WtCampaign *campaign, const WtArmy *army, GError **error)
{
  g_autoptr (GPtrArray) faults = wt_army_irregularities (campaign, army);
  return faults->len == 0 || wt_refuse (error, NULL, "%s", (const char *) faults->pdata[0]);
}

static WtCampaign *
open_rules (const char *path, GError **error)
{
  if (path)
    return wt_cli_load (path, WT_SYSTEM_KINGDOM, error);

  WtCampaign *campaign = wt_campaign_new (wt_built_in_rules ());
  wt_campaign_add_realms (campaign);
  return campaign;
}

static gboolean
check_level (int level, GError **error)
{
  return (level >= 1 && level <= WT_MAX_LEVEL) ||
         wt_refuse (error, "K12", _ ("an army's level is from 1 to %d"), WT_MAX_LEVEL);
}

gboolean
wt_cli_army (WtCli *cli, GError **error)
{
  g_autofree char *type_id = NULL;
  g_autofree char *rules = NULL;
  g_auto (GStrv) tactics = NULL;
  g_auto (GStrv) gear = NULL;
  int level = WT_CLI_UNSET;
  gboolean explain = FALSE;
  const GOptionEntry options[] = {
    { "type", 0, 0, G_OPTION_ARG_STRING, &type_id,
      N_ ("infantry, cavalry, skirmisher, siege, or a campaign’s own"), "TYPE" },
    { "level", 0, 0, G_OPTION_ARG_INT, &level, N_ ("From 1 to 20"), "N" },
    { "tactic", 0, 0, G_OPTION_ARG_STRING_ARRAY, &tactics,
      N_ ("A tactic, such as toughened-soldiers; give it once for each"), "ID" },
    { "gear", 0, 0, G_OPTION_ARG_STRING_ARRAY, &gear,
      N_ ("A piece of gear, such as magic-armor-1; give it once for each"), "ID" },
    { "rules", 0, 0, G_OPTION_ARG_FILENAME, &rules,
      N_ ("Use this campaign’s types, tactics and gear too"), "FILE" },
    { "explain", 0, 0, G_OPTION_ARG_NONE, &explain, N_ ("Give the sum behind each total"), NULL },
    G_OPTION_ENTRY_NULL,
  };
  if (!wt_cli_parse (cli, NULL, options, error) || !wt_cli_require (type_id, "--type", error) ||
      !wt_cli_require_number (level, "--level", error) || !check_level (level, error))
    return FALSE;
  g_autoptr (WtCampaign) campaign = open_rules (rules, error);
  const WtArmyType *type =
      campaign ? look_up (campaign->realms, &wt_army_type_type, type_id, error) : NULL;
  if (!type)
    return FALSE;

  g_autoptr (WtArmy) army = wt_record_new (&wt_army_type);
  army->name = wt_id (_ ("the army"));
  army->type = type->id;
  army->level = level;
  if (!add_tactics (campaign->realms, army, tactics, error) ||
      !add_gear (campaign->realms, army, gear, error) || !check_regular (campaign, army, error))
    return FALSE;
  if (cli->json)
    return wt_cli_print_json (wt_army_to_json (campaign, army, explain), error);
  g_autoptr (GString) text = g_string_new (NULL);
  wt_army_to_text (campaign, army, explain, text);
  return wt_cli_print (text, error);
}
