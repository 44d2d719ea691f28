#include "wt-details.h"

#include "wt-labels.h"

#include <glib/gi18n-lib.h>

static void
choose_terrain (GArray *choices, const WtCampaign *shown, gpointer unused)
{
  for (WtTerrain terrain = 0; terrain < WT_N_TERRAINS; terrain++)
    wt_choices_add (choices, WT_SUBJECT_NONE, wt_id (wt_terrain_words.words[terrain]),
                    wt_terrain_label (terrain));
}

static void
set_terrain (gpointer province, WtId word)
{
  ((WtProvince *) province)->terrain = (WtTerrain) wt_words_find (&wt_terrain_words, word);
}

static void
choose_owner (GArray *choices, const WtCampaign *shown, gpointer unused)
{
  wt_choices_add (choices, WT_SUBJECT_NONE, NULL, _ ("Nobody"));
  wt_choices_add_all (choices, WT_SUBJECT_FACTION, shown->factions);
}

static void
set_owner (gpointer province, WtId faction)
{
  ((WtProvince *) province)->owner = faction;
}

static void
describe_city (GString *facts, const WtSettlement *city)
{
  if (city->culture != WT_CULTURE_NONE)
    wt_facts_add (facts, wt_culture_label (city->culture));
  wt_facts_printf (facts, _ ("Population %d"), city->population);
  wt_facts_printf (facts, _ ("Buildings %d"), city->buildings);
  wt_facts_printf (facts, _ ("Treasury %d"), city->treasury);
  wt_facts_printf (facts, _ ("Requisition %d"), city->requisition);
  if (city->defense)
    wt_facts_printf (facts, _ ("Military Defense %+d"), city->defense);
}

static void
add_settlement (GtkWidget *list, const WtSettlement *settlement)
{
  const char *kind = wt_settlement_label (settlement->kind);
  g_autoptr (GString) facts = g_string_new (settlement->name ? kind : NULL);

  if (settlement->kind == WT_SETTLEMENT_CITY)
    describe_city (facts, settlement);
  if (settlement->produces)
    wt_facts_printf (facts, _ ("Produces %s"), settlement->produces);
  if (settlement->damaged)
    wt_facts_add (facts, _ ("Damaged"));
  if (settlement->kind == WT_SETTLEMENT_RESOURCE)
    wt_facts_printf (facts, _ ("Quality %d"), settlement->quality);
  wt_row_append (list, settlement->name ? settlement->name : kind, facts->str, NULL);
}

static void
add_post (GtkWidget *list, const WtPost *post)
{
  g_autoptr (GString) facts = g_string_new (post->name ? _ ("Command Post") : NULL);

  if (post->edges)
    wt_facts_printf (facts, g_dngettext (GETTEXT_PACKAGE, "%d Edge", "%d Edges", post->edges),
                     post->edges);
  if (post->strength)
    wt_facts_printf (facts, _ ("Strength %+d"), post->strength);
  if (post->fortitude)
    wt_facts_printf (facts, _ ("Fortitude %+d"), post->fortitude);
  if (post->feeds)
    wt_facts_add (facts, _ ("Feeds its garrison"));
  wt_row_append (list, post->name ? post->name : _ ("Command Post"), facts->str, NULL);
}

static void
add_charnel (GtkWidget *list, const WtCharnel *charnel)
{
  g_autoptr (GString) facts = g_string_new (NULL);

  wt_facts_printf (facts, g_dngettext (GETTEXT_PACKAGE, "%d dead", "%d dead", charnel->dead),
                   charnel->dead);
  wt_facts_printf (facts, _ ("Since chapter %d"), charnel->since);
  if (charnel->looted)
    wt_facts_add (facts, _ ("Looted"));
  wt_row_append (list, _ ("Charnel Field"), facts->str, NULL);
}

static void
add_places (const WtDetails *sheet, const WtProvince *province)
{
  if (!province->settlements && !province->post && !province->charnel && !province->interests)
    return;
  GtkWidget *list = wt_group_append (sheet->box, _ ("Places"));

  WT_FOREACH (WtSettlement, settlement, province->settlements)
    add_settlement (list, settlement);
  if (province->post)
    add_post (list, province->post);
  if (province->charnel)
    add_charnel (list, province->charnel);
  WT_FOREACH (WtInterest, interest, province->interests)
    wt_row_append (list, interest->name ? interest->name : "", _ ("Point of Interest"), NULL);
}

void
wt_fill_province_details (const WtDetails *sheet)
{
  const WtProvince *province = wt_campaign_province (sheet->campaign, sheet->subject.id);
  const WtFaction *owner = wt_campaign_faction (sheet->campaign, province->owner);
  g_autoptr (WtIds) forces = NULL;

  wt_details_add_title (sheet, _ ("Province"));
  GtkWidget *list = wt_group_append (sheet->box, NULL);
  wt_details_add_choice (sheet, list, _ ("Terrain"), "terrain",
                         wt_terrain_label (province->terrain), choose_terrain, set_terrain);
  wt_details_add_choice (sheet, list, _ ("Owner"), "owner", owner ? wt_name (owner) : _ ("Nobody"),
                         choose_owner, set_owner);
  wt_details_add_number (list, _ ("Cost to Enter"),
                         sheet->campaign->rules->cost[province->terrain]);
  if (province->walls)
    wt_details_add_number (list, _ ("Walls"), province->walls);
  if (province->works)
    wt_details_add_number (list, _ ("Field Works"), province->works);
  wt_details_add_action (sheet, _ ("Place a Force Here…"), "win.place-force");
  add_places (sheet, province);

  WT_FOREACH (WtForce, force, sheet->campaign->forces)
    if (force->province == province->id)
      wt_ids_append (&forces, force->id);
  wt_details_add_links (sheet, _ ("Forces"), WT_SUBJECT_FORCE, forces);
  wt_details_add_links (sheet, _ ("Neighbours"), WT_SUBJECT_PROVINCE, province->borders);
}
