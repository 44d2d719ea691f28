/* Each kingdom's sheet, and its armies. */
#include "wt-training.h"
#include "wt-world.h"

#define TURNS_OF_FOOD 4

/* A kingdom at war is best at war, and a rank comes no sooner than the level that allows it. */
static void
teach_skills (WtWorld *world, WtKingdom *kingdom)
{
  WtRank best =
      WT_RANK_TRAINED + (kingdom->level >= 3) + (kingdom->level >= 7) + (kingdom->level >= 15);

  for (WtSkill skill = 0; skill < WT_N_SKILLS; skill++) {
    gboolean martial =
        skill == WT_SKILL_WARFARE || skill == WT_SKILL_DEFENSE || skill == WT_SKILL_EXPLORATION;
    WtRank rank = martial ? best : WT_RANK_TRAINED + wt_world_pick (world, MIN (best, 2));
    kingdom->ranks[skill] = rank;
    kingdom->modifiers[skill] =
        kingdom->level + 2 * (int) rank + 2 + (int) wt_world_pick (world, 3);
  }
}

static void
teach_tactics (WtWorld *world, WtArmy *army)
{
  const WtList *tactics = world->campaign->realms->built_in->tactics;

  for (guint tries = 0; tries < 4 * tactics->len; tries++) {
    g_autoptr (WtProfile) profile = wt_profile_new (world->campaign, army);
    const WtTactic *tactic = wt_list_get (tactics, wt_world_pick (world, tactics->len));
    if (profile->slots_used >= profile->slots)
      return;
    if (wt_army_may_learn (profile, tactic, NULL, NULL))
      wt_ids_append (&army->tactics, tactic->id);
  }
}

/* The settlements are manned first, and then the open country. */
static WtSite *
choose_post (WtWorld *world, const WtRealm *realm)
{
  WT_FOREACH_SITE (site, realm->holdings)
  if (site->hex->settlement && site->n_forces == 0)
    return site;
  return wt_world_pick_item (world, realm->holdings);
}

static void
raise_army (WtWorld *world, const WtRealm *realm, WtKingdom *kingdom, guint number)
{
  static const struct {
    const char *type, *names[3];
  } kinds[] = {
    { "infantry", { "The * Guard", "The * Pikes", "The Wardens of *" } },
    { "cavalry", { "The * Lances", "The * Riders", "The Horse of *" } },
    { "skirmisher", { "The * Rangers", "The * Scouts", "The Hunters of *" } },
    { "infantry", { "The * Levy", "The * Company", "The Shields of *" } },
    { "siege", { "The * Engines", "The * Battery", "The Sappers of *" } },
  };
  WtRealms *realms = world->campaign->realms;
  WtSite *site = choose_post (world, realm);
  WtArmy *army = wt_record_new (&wt_army_type);
  guint kind = number % G_N_ELEMENTS (kinds);
  const char *word =
      site->n_forces++ > 0 ? wt_namer_word (&world->namer, realm->culture) : site->root;

  if (wt_realms_army_type (realms, kinds[kind].type)->level > kingdom->level)
    kind = 0;
  army->name = wt_name_after (WT_WORLD_PICK_FROM (world, kinds[kind].names), word);
  army->id = wt_world_new_id (world, army->name + sizeof "The");
  army->faction = kingdom->id;
  army->hex = site->province->id;
  army->type = wt_id (kinds[kind].type);
  army->level = kingdom->level;
  teach_tactics (world, army);
  kingdom->food += TURNS_OF_FOOD * wt_realms_army_type (realms, army->type)->consumption;
  wt_list_append (&realms->armies, army);
}

void
wt_world_found_kingdoms (WtWorld *world, int level)
{
  WtRealms *realms = world->campaign->realms;
  guint n_armies = (guint) world->dials[WT_DIAL_FORCES];

  for (guint i = 0; i < world->n_realms; i++) {
    const WtRealm *realm = &world->realms[i];
    WtKingdom *kingdom = wt_list_add_new (&realms->kingdoms, &wt_kingdom_type);
    realm->faction->depot = NULL;
    kingdom->id = realm->faction->id;
    kingdom->players = i == 0;
    kingdom->party = i == 0 ? realm->capital->province->id : NULL;
    kingdom->level = level;
    kingdom->rp = 10 * (level + 2);
    teach_skills (world, kingdom);
    WT_FOREACH_SITE (site, realm->holdings)
    kingdom->consumption += site->hex->settlement >= WT_TOWN_TOWN;
    kingdom->food = TURNS_OF_FOOD * kingdom->consumption;
    for (guint army = i; army < n_armies; army += world->n_realms)
      raise_army (world, realm, kingdom, army / world->n_realms);
  }
}
