#include "wt-sheet.h"

#include "wt-labels.h"

#include <glib/gi18n-lib.h>

void
wt_fill_commander_sheet (const WtSheet *sheet)
{
  const WtCommander *commander = wt_campaign_commander (sheet->campaign, sheet->subject.id);
  g_autoptr (WtIds) forces = NULL;

  wt_sheet_add_title (sheet, commander->warlord ? _ ("Warlord") : _ ("Commander"));
  GtkWidget *list = wt_group_append (sheet->box, NULL);
  wt_sheet_add_link (sheet, list, _ ("Faction"),
                     (WtSubject){ WT_SUBJECT_FACTION, commander->faction });
  wt_sheet_add_number (list, _ ("Morale"), commander->morale);
  wt_sheet_add_fact (list, _ ("Culture"), wt_culture_label (commander->culture));
  if (commander->wages_war)
    wt_sheet_add_fact (list, _ ("Downtime"), _ ("Wages War"));
  if (commander->vanity)
    wt_sheet_add_number (list, _ ("Mortal Vanity"), commander->vanity);
  wt_sheet_add_orders (sheet, commander->id, NULL);

  WT_FOREACH (WtForce, force, sheet->campaign->forces)
    if (force->commander == commander->id)
      wt_ids_append (&forces, force->id);
  wt_sheet_add_links (sheet, _ ("Forces"), WT_SUBJECT_FORCE, forces);
}
