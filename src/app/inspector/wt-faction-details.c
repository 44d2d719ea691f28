#include "wt-details.h"

#include "wt-labels.h"

#include <glib/gi18n-lib.h>

static void
add_holdings (const WtDetails *sheet, const WtFaction *faction)
{
  GtkWidget *list = wt_group_append (sheet->box, NULL);
  int provinces = 0;
  int units = 0;

  WT_FOREACH (WtProvince, province, sheet->campaign->provinces)
    provinces += province->owner == faction->id;
  WT_FOREACH (WtForce, force, sheet->campaign->forces)
    if (wt_campaign_faction_of (sheet->campaign, force) == faction)
      units += wt_force_size (force);
  wt_details_add_number (list, _ ("Provinces"), provinces);
  wt_details_add_number (
      list, wt_document_get_viewer (sheet->document) ? _ ("Known Units") : _ ("Units"), units);
  if (!sheet->editable)
    wt_details_add_link (sheet, list, _ ("Depot"),
                         (WtSubject){ WT_SUBJECT_PROVINCE, faction->depot });
}

static void
add_stock_and_allies (const WtDetails *sheet, const WtFaction *faction)
{
  GtkWidget *goods = faction->stock ? wt_group_append (sheet->box, _ ("Stock")) : NULL;
  g_autoptr (WtIds) allies = NULL;

  WT_FOREACH (WtStock, stock, faction->stock)
    wt_details_add_number (goods, wt_good_label (stock->good), stock->amount);
  WT_FOREACH (WtFaction, other, sheet->campaign->factions)
    if (other != faction && wt_factions_friendly (faction, other))
      wt_ids_append (&allies, other->id);
  wt_details_add_links (sheet, _ ("Allies"), WT_SUBJECT_FACTION, allies);
}

void
wt_fill_faction_details (const WtDetails *sheet)
{
  const WtFaction *faction = wt_campaign_faction (sheet->campaign, sheet->subject.id);
  g_autoptr (WtIds) commanders = NULL;

  wt_details_add_title (sheet, _ ("Faction"));
  wt_details_add_editors (sheet, NULL, "colour emblem depot");
  add_holdings (sheet, faction);
  WT_FOREACH (WtCommander, commander, sheet->campaign->commanders)
    if (commander->faction == faction->id)
      wt_ids_append (&commanders, commander->id);
  wt_details_add_links (sheet, _ ("Commanders"), WT_SUBJECT_COMMANDER, commanders);
  wt_details_add_action (sheet, _ ("Add a Commander…"), "win.add-commander");
  wt_details_add_editors (sheet, NULL, "stock allies");
  if (!sheet->editable)
    add_stock_and_allies (sheet, faction);
  wt_details_add_notes (sheet, faction->notes);
  wt_details_add_delete (sheet, _ ("Delete Faction"));
}
