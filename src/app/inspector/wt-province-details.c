#include "wt-details.h"

#include "wt-additions.h"
#include "wt-labels.h"
#include "wt-subjects.h"

#include <glib/gi18n-lib.h>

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

static GtkWidget *
add_settlement (GtkWidget *list, const WtSettlement *settlement)
{
  const char *kind = wt_settlement_label (settlement->kind);
  g_autoptr (GString) facts = g_string_new (settlement->name ? kind : NULL);

  if (settlement->kind == WT_SETTLEMENT_CITY)
    describe_city (facts, settlement);
  if (settlement->produces)
    wt_facts_printf (facts, _ ("Produces %s"), wt_good_label (settlement->produces));
  if (settlement->damaged)
    wt_facts_add (facts, _ ("Damaged"));
  if (settlement->kind == WT_SETTLEMENT_RESOURCE)
    wt_facts_printf (facts, _ ("Quality %d"), settlement->quality);
  return wt_row_append (list, settlement->name ? settlement->name : kind, facts->str, NULL);
}

static GtkWidget *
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
  return wt_row_append (list, post->name ? post->name : _ ("Command Post"), facts->str, NULL);
}

static GtkWidget *
add_charnel (GtkWidget *list, const WtCharnel *charnel)
{
  g_autoptr (GString) facts = g_string_new (NULL);

  wt_facts_printf (facts, g_dngettext (GETTEXT_PACKAGE, "%d dead", "%d dead", charnel->dead),
                   charnel->dead);
  wt_facts_printf (facts, _ ("Since chapter %d"), charnel->since);
  if (charnel->looted)
    wt_facts_add (facts, _ ("Looted"));
  return wt_row_append (list, _ ("Charnel Field"), facts->str, NULL);
}

static GtkWidget *
add_interest (GtkWidget *list, const WtInterest *interest)
{
  return wt_row_append (list, interest->name ? interest->name : _ ("Point of Interest"),
                        interest->name ? _ ("Point of Interest") : NULL, NULL);
}

static void
open_with (const WtDetails *sheet, GtkWidget *row, gconstpointer place)
{
  if (sheet->editable)
    wt_place_row_bind (row, sheet->document, place);
}

static void
add_places (const WtDetails *sheet, const WtProvince *province)
{
  if (!sheet->editable && !province->settlements && !province->post && !province->charnel &&
      !province->interests)
    return;
  GtkWidget *list = wt_group_append (sheet->box, _ ("Places"));

  WT_FOREACH (WtSettlement, settlement, province->settlements)
    open_with (sheet, add_settlement (list, settlement), settlement);
  if (province->post)
    open_with (sheet, add_post (list, province->post), province->post);
  if (province->charnel)
    open_with (sheet, add_charnel (list, province->charnel), province->charnel);
  WT_FOREACH (WtInterest, interest, province->interests)
    open_with (sheet, add_interest (list, interest), interest);
  if (sheet->editable)
    wt_adder_append (list, "add-place", _ ("Add a Place"), wt_place_adder_new (sheet->document));
}

static void
add_facts (const WtDetails *sheet, const WtProvince *province)
{
  const WtFaction *owner = wt_campaign_faction (sheet->campaign, province->owner);
  GtkWidget *list = wt_group_append (sheet->box, NULL);

  wt_details_add_fact (list, _ ("Terrain"), wt_terrain_label (province->terrain));
  wt_details_add_fact (list, _ ("Owner"), owner ? wt_name (owner) : _ ("Nobody"));
  if (province->walls)
    wt_details_add_number (list, _ ("Walls"), province->walls);
  if (province->works)
    wt_details_add_number (list, _ ("Field Works"), province->works);
}

void
wt_fill_province_details (const WtDetails *sheet)
{
  const WtProvince *province = wt_campaign_province (sheet->campaign, sheet->subject.id);
  g_autofree char *subtitle = g_strdup_printf (_ ("Province · Costs %d to enter"),
                                               sheet->campaign->rules->cost[province->terrain]);
  g_autofree char *age = wt_province_age_text (province);
  g_autoptr (WtIds) forces = NULL;

  wt_details_add_title (sheet, subtitle);
  if (age)
    wt_row_append (wt_group_append (sheet->box, NULL), _ ("Out of Sight"), age, NULL);
  wt_details_add_editors (sheet, NULL, "terrain owner walls works");
  if (!sheet->editable)
    add_facts (sheet, province);
  wt_details_add_action (sheet, _ ("Place a Force Here…"), "win.place-force");
  if (province->owner && wt_province_city (province) >= 0)
    wt_details_add_action (sheet, _ ("Raise a Levy…"), "win.levy");
  add_places (sheet, province);

  WT_FOREACH (WtForce, force, sheet->campaign->forces)
    if (force->province == province->id)
      wt_ids_append (&forces, force->id);
  wt_details_add_links (sheet, _ ("Forces"), WT_SUBJECT_FORCE, forces);
  wt_details_add_notes (sheet, province->notes);
  wt_details_add_editors (sheet, NULL, "borders");
  if (!sheet->editable)
    wt_details_add_links (sheet, _ ("Neighbours"), WT_SUBJECT_PROVINCE, province->borders);
  wt_details_add_delete (sheet, _ ("Delete Province"));
}
