#include "wt-field-labels.h"

#include "wt-army-labels.h"
#include "wt-labels.h"
#include "wt-realm-labels.h"

#include <glib/gi18n-lib.h>

static const WtFieldEntry campaign_labels[] = {
  { "name", { .title = N_ ("Name") } },
  { "season",
    { .title = N_ ("Season"), .hint = N_ ("Of the chapter that is yet to be resolved") } },
  { "seed", { .title = N_ ("Seed"), .hint = N_ ("The same seed and orders give the same dice") } },
  { 0 },
};

static const WtFieldEntry faction_labels[] = {
  { "name", { .title = N_ ("Name") } },
  { "colour", { .title = N_ ("Colour") } },
  { "emblem", { .title = N_ ("Emblem") } },
  { "allies",
    { .title = N_ ("Allies"), .none = N_ ("Add an Ally"), .loss = N_ ("Loses an ally") } },
  { "depot", { .title = N_ ("Depot"), .none = N_ ("None"), .loss = N_ ("Loses its depot") } },
  { "stock", { .title = N_ ("Stock"), .none = N_ ("Add a good") } },
  { 0 },
};

static const WtFieldEntry commander_labels[] = {
  { "name", { .title = N_ ("Name") } },
  { "faction", { .title = N_ ("Faction") } },
  { "morale", { .title = N_ ("Morale") } },
  { "culture", { .title = N_ ("Culture") } },
  { "warlord", { .title = N_ ("Warlord") } },
  { "wages-war", { .title = N_ ("Wages War") } },
  { "vanity", { .title = N_ ("Mortal Vanity") } },
  { "located",
    { .title = N_ ("Located by Scouts"), .loss = N_ ("Loses what scouts had located") } },
  { 0 },
};

static const WtFieldEntry located_labels[] = {
  { "force", { .none = N_ ("Locate a Force") } },
  { "supply", { .none = N_ ("Locate a Supply Line") } },
  { 0 },
};

static const WtFieldEntry force_labels[] = {
  { "name", { .title = N_ ("Name") } },
  { "commander", { .title = N_ ("Commander"), .none = N_ ("Rogue"), .loss = N_ ("Goes rogue") } },
  { "province", { .title = N_ ("Province") } },
  { "status", { .title = N_ ("Status") } },
  { "supports",
    { .title = N_ ("Supporting"), .none = N_ ("Nobody"), .loss = N_ ("Stops Supporting") } },
  { "hunger", { .title = N_ ("Hunger"), .hint = N_ ("Above 0, Out of Supply") } },
  { "experience", { .title = N_ ("Experience") } },
  { "levied", { .title = N_ ("Levied"), .hint = N_ ("Draws rations from the depot") } },
  { "arrived", { .title = N_ ("Arrived in Chapter") } },
  { "home", { .title = N_ ("Home"), .none = N_ ("None"), .loss = N_ ("Loses its home") } },
  { "supply-via",
    { .title = N_ ("Supply Waypoints"),
      .none = N_ ("Add a Waypoint"),
      .loss = N_ ("Loses a supply waypoint") } },
  { "file", { .loss = N_ ("Loses its units of this type") } },
  { 0 },
};

static const WtFieldEntry template_labels[] = {
  { "file", { .loss = N_ ("Loses its units of this type") } },
  { 0 },
};

static const WtFieldEntry province_labels[] = {
  { "name", { .title = N_ ("Name") } },
  { "terrain", { .title = N_ ("Terrain") } },
  { "owner",
    { .title = N_ ("Owner"), .none = N_ ("Nobody"), .loss = N_ ("Is left without an owner") } },
  { "borders",
    { .title = N_ ("Neighbours"),
      .none = N_ ("Add a Neighbour"),
      .loss = N_ ("Loses a neighbour") } },
  { "walls", { .title = N_ ("Walls") } },
  { "works", { .title = N_ ("Field Works") } },
  { "charnel", { .loss = N_ ("Its charnel field forgets their Mortal Vanity") } },
  { 0 },
};

static const WtFieldEntry settlement_labels[] = {
  { "kind", { .title = N_ ("Kind") } },
  { "name", { .title = N_ ("Name") } },
  { "population", { .title = N_ ("Population") } },
  { "buildings", { .title = N_ ("Buildings") } },
  { "treasury", { .title = N_ ("Treasury") } },
  { "requisition", { .title = N_ ("Requisition") } },
  { "culture", { .title = N_ ("Culture") } },
  { "gottreich", { .title = N_ ("Pontifical Gottreich"), .hint = N_ ("T31 · May levy Zealots") } },
  { "defense", { .title = N_ ("Military Defense"), .hint = N_ ("T21 · From dismissed forces") } },
  { "produces", { .title = N_ ("Produces") } },
  { "damaged", { .title = N_ ("Damaged"), .hint = N_ ("T12 · Yields nothing to a Raid") } },
  { "quality", { .title = N_ ("Quality") } },
  { 0 },
};

static const WtFieldEntry post_labels[] = {
  { "name", { .title = N_ ("Name") } },
  { "edges", { .title = N_ ("Edges"), .hint = N_ ("T13 · When its garrison is attacked") } },
  { "strength", { .title = N_ ("Strength") } },
  { "fortitude", { .title = N_ ("Fortitude") } },
  { "feeds", { .title = N_ ("Feeds Its Garrison") } },
  { 0 },
};

static const WtFieldEntry charnel_labels[] = {
  { "dead", { .title = N_ ("Dead") } },
  { "since", { .title = N_ ("Since Chapter") } },
  { "looted", { .title = N_ ("Looted") } },
  { "vanity", { .title = N_ ("Mortal Vanity Earned Here"), .none = N_ ("Add a Commander") } },
  { 0 },
};

static const WtFieldEntry interest_labels[] = {
  { "name", { .title = N_ ("Name"), .hint = N_ ("T33 · Only a scout finds it") } },
  { 0 },
};

static const WtFieldEntry effect_labels[] = {
  { "in", { .title = N_ ("Terrain or Season") } },
  { "trait", { .title = N_ ("Trait") } },
  { "strength", { .title = N_ ("Strength") } },
  { "fortitude", { .title = N_ ("Fortitude") } },
  { "lose-all", { .title = N_ ("Loses All Strength"), .hint = N_ ("B4 · Does no damage at all") } },
  { 0 },
};

static const WtFieldEntry unit_type_labels[] = {
  { "name", { .title = N_ ("Name") } },
  { "strength", { .title = N_ ("Strength") } },
  { "fortitude", { .title = N_ ("Fortitude") } },
  { "movement", { .title = N_ ("Movement") } },
  { "traits", { .title = N_ ("Traits") } },
  { "arm", { .title = N_ ("Picture") } },
  { "levy",
    { .title = N_ ("Can Be Levied"), .hint = N_ ("T29 · Otherwise only the GM places it") } },
  { "requisition", { .title = N_ ("Requisition") } },
  { "culture", { .title = N_ ("Culture"), .hint = N_ ("T31 · Needs a city of this culture") } },
  { "gottreich",
    { .title = N_ ("Pontifical Gottreich"), .hint = N_ ("T31 · Needs a city of the Gottreich") } },
  { "needs", { .title = N_ ("Military Supply"), .none = N_ ("Add a good") } },
  { "advantage-strength", { .title = N_ ("Extra Strength") } },
  { "advantage-traits", { .title = N_ ("Extra Traits") } },
  { 0 },
};

static const WtFieldEntry rules_labels[] = {
  { "minimum-move",
    { .title = N_ ("Minimum Move"),
      .hint = N_ ("T4 · A march always reaches a neighbouring province") } },
  { "neutral-refuge",
    { .title = N_ ("Neutral Refuge"),
      .hint = N_ ("B12 · With nowhere else to go, retreat to unowned land") } },
  { "plains-cost", { .title = N_ ("Cost to Enter Plains"), .hint = "T3" } },
  { "hills-cost", { .title = N_ ("Cost to Enter Hills"), .hint = "T3" } },
  { "forest-cost", { .title = N_ ("Cost to Enter Forest"), .hint = "T3" } },
  { "swamp-cost", { .title = N_ ("Cost to Enter Swamp"), .hint = "T3" } },
  { "mountains-cost", { .title = N_ ("Cost to Enter Mountains"), .hint = "T3" } },
  { "water-cost", { .title = N_ ("Cost to Enter Water"), .hint = "T3" } },
  { "ambush-terrain", { .title = N_ ("Terrain That Allows an Ambush"), .hint = "T16" } },
  { "winter-closes", { .title = N_ ("Terrain Closed in Winter"), .hint = "T3, T28" } },
  { "winter-movement", { .title = N_ ("Movement in Winter"), .hint = "T4" } },
  { "fast-multiplier", { .title = N_ ("Movement Multiplier While Fast"), .hint = "T4" } },
  { "unseen-size", { .title = N_ ("Most Units That Stay Unseen"), .hint = "T5" } },
  { "inspired-bonus",
    { .title = N_ ("Bonus While Inspired"), .hint = N_ ("T9 · To Strength and Fortitude") } },
  { "despair-penalty", { .title = N_ ("Fortitude Lost to Despair"), .hint = "T9" } },
  { "hunger-penalty",
    { .title = N_ ("Penalty for Each Point of Hunger"),
      .hint = N_ ("T9 · To Strength and Fortitude") } },
  { "fatigue-divisor",
    { .title = N_ ("Divisor While Fatigued"), .hint = N_ ("B4 · Of Strength and Fortitude") } },
  { "equipment-bonus", { .title = N_ ("Bonus From a Warlord’s Equipment"), .hint = "T20" } },
  { "village-yield", { .title = N_ ("Goods From a Raided Village"), .hint = "T12" } },
  { "city-losses",
    { .title = N_ ("A City’s Losses for Each Raiding Unit"),
      .hint = N_ ("T12 · Population and buildings") } },
  { "units-per-quality", { .title = N_ ("Raiding Units for Each Quality Lost"), .hint = "T12" } },
  { "units-per-work", { .title = N_ ("Units for Each Field Work"), .hint = "T21" } },
  { "dismiss-defense",
    { .title = N_ ("Military Defense for Each Dismissed Unit"), .hint = "T21" } },
  { "rations-per-unit", { .title = N_ ("Rations for Each Unit"), .hint = "T27" } },
  { "levy-population", { .title = N_ ("Population for Each Levied Unit"), .hint = "T29" } },
  { "dead-per-weapon", { .title = N_ ("Dead for Each Looted Weapon"), .hint = "T30" } },
  { "charnel-chapters", { .title = N_ ("Chapters Before the Dead May Rise"), .hint = "T30" } },
  { "ambush-edges", { .title = N_ ("For an Ambush"), .hint = "B2" } },
  { "mountain-ambush-edges", { .title = N_ ("More for an Ambush in Mountains"), .hint = "B2" } },
  { "fatigue-edges", { .title = N_ ("Against a Fatigued Defender"), .hint = "B2" } },
  { "caught-waiting-edges", { .title = N_ ("Against a Defender Lying in Wait"), .hint = "B2" } },
  { "defensive-edges", { .title = N_ ("For Being Defensive"), .hint = "B2" } },
  { "blunder-edges", { .title = N_ ("Against a Blunder"), .hint = "B2" } },
  { "culture-edges", { .title = N_ ("For a Culture’s Advantage"), .hint = "T31" } },
  { "wall-fortitude", { .title = N_ ("Fortitude of a Wall"), .hint = "B1" } },
  { "advantage-bonus", { .title = N_ ("Bonus With Advantage"), .hint = "B5" } },
  { "ambush-multiplier",
    { .title = N_ ("Multiplier for Light Units in an Ambush"), .hint = "B9" } },
  { "chaos-dire", { .title = N_ ("Dire Up To"), .hint = N_ ("B5 · Two steps down") } },
  { "chaos-poor", { .title = N_ ("Poor Up To"), .hint = N_ ("B5 · One step down") } },
  { "chaos-good", { .title = N_ ("Good From"), .hint = N_ ("B5 · One step up") } },
  { "chaos-great", { .title = N_ ("Great From"), .hint = N_ ("B5 · Two steps up") } },
  { "chaos-step", { .title = N_ ("Size of a Step"), .hint = "B5" } },
  { "victory-experience", { .title = N_ ("Experience for a Victory"), .hint = "B11" } },
  { "defeat-vanity", { .title = N_ ("Mortal Vanity for a Defeat"), .hint = "B11" } },
  { 0 },
};

static const WtFieldTable tables[] = {
  { &wt_campaign_type, campaign_labels },
  { &wt_faction_type, faction_labels },
  { &wt_commander_type, commander_labels },
  { &wt_located_type, located_labels },
  { &wt_force_type, force_labels },
  { &wt_template_type, template_labels },
  { &wt_province_type, province_labels },
  { &wt_settlement_type, settlement_labels },
  { &wt_post_type, post_labels },
  { &wt_charnel_type, charnel_labels },
  { &wt_interest_type, interest_labels },
  { &wt_effect_type, effect_labels },
  { &wt_unit_type_type, unit_type_labels },
  { &wt_rules_type, rules_labels },
  { 0 },
};

static const char *
translate (const char *text)
{
  return text ? _ (text) : NULL;
}

static const WtFieldLabel *
find_label (const WtFieldTable *table, const WtField *field)
{
  for (; table->type; table++)
    WT_FOREACH_FIELD (candidate, table->type)
      for (const WtFieldEntry *entry = table->entries; candidate == field && entry->field; entry++)
        if (g_strcmp0 (entry->field, field->name) == 0)
          return &entry->label;
  return NULL;
}

WtFieldLabel
wt_field_label (const WtField *field)
{
  const WtFieldLabel *label = find_label (tables, field);

  if (!label)
    label = find_label (wt_army_field_tables, field);
  if (!label)
    label = find_label (wt_realm_field_tables, field);
  if (!label)
    label = find_label (wt_grid_field_tables, field);
  if (!label)
    return (WtFieldLabel){ 0 };
  return (WtFieldLabel){ translate (label->title), translate (label->hint), translate (label->none),
                         translate (label->loss) };
}

static const char *const arms[WT_N_ARMS] = {
  N_ ("By Its Traits"), N_ ("Foot"),  N_ ("Heavy Foot"), N_ ("Skirmisher"), N_ ("Bow"),
  N_ ("Gun"),           N_ ("Horse"), N_ ("Ship"),       N_ ("The Dead"),
};

static const char *const emblems[WT_N_EMBLEMS] = {
  N_ ("Automatic"), N_ ("Crown"), N_ ("Tower"), N_ ("Sun"),    N_ ("Moon"),
  N_ ("Star"),      N_ ("Cross"), N_ ("Oak"),   N_ ("Anchor"), N_ ("Key"),
  N_ ("Flame"),     N_ ("Axe"),   N_ ("Lily"),
};

const char *
wt_word_label (const WtWords *words, int index)
{
  if (words == &wt_terrain_words || (words == &wt_setting_words && index < WT_N_TERRAINS))
    return wt_terrain_label ((WtTerrain) index);
  if (words == &wt_setting_words)
    return wt_season_label ((WtSeason) (index - WT_N_TERRAINS));
  if (words == &wt_season_words)
    return wt_season_label ((WtSeason) index);
  if (words == &wt_culture_words)
    return wt_culture_label ((WtCulture) index);
  if (words == &wt_settlement_words)
    return wt_settlement_label ((WtSettlementKind) index);
  if (words == &wt_trait_words)
    return wt_trait_label ((WtTraits) (1 << index));
  if (words == &wt_status_words)
    return wt_status_label ((WtStatus) (1 << index));
  if (wt_realm_word_label (words, index))
    return wt_realm_word_label (words, index);
  if (words == &wt_arm_words)
    return _ (arms[index]);
  return words == &wt_emblem_words ? _ (emblems[index]) : wt_army_word_label (words, index);
}
