#include "wt-details.h"

#include "wt-labels.h"

#include <glib/gi18n-lib.h>

static void
add_facts (const WtDetails *sheet, const WtCommander *commander)
{
  GtkWidget *list = wt_group_append (sheet->box, NULL);

  wt_details_add_link (sheet, list, _ ("Faction"),
                       (WtSubject){ WT_SUBJECT_FACTION, commander->faction });
  wt_details_add_number (list, _ ("Morale"), commander->morale);
  wt_details_add_fact (list, _ ("Culture"), wt_culture_label (commander->culture));
  if (commander->wages_war)
    wt_details_add_fact (list, _ ("Downtime"), _ ("Wages War"));
  if (commander->vanity)
    wt_details_add_number (list, _ ("Mortal Vanity"), commander->vanity);
}

void
wt_fill_commander_details (const WtDetails *sheet)
{
  const WtCommander *commander = wt_campaign_commander (sheet->campaign, sheet->subject.id);
  g_autoptr (WtIds) forces = NULL;

  wt_details_add_title (sheet, commander->warlord ? _ ("Warlord") : _ ("Commander"));
  wt_details_add_editors (sheet, NULL, "faction morale culture warlord wages-war vanity");
  if (!sheet->editable)
    add_facts (sheet, commander);
  wt_details_add_orders (sheet, commander->id, NULL);

  WT_FOREACH (WtForce, force, sheet->campaign->forces)
    if (force->commander == commander->id)
      wt_ids_append (&forces, force->id);
  wt_details_add_links (sheet, _ ("Forces"), WT_SUBJECT_FORCE, forces);
  wt_details_add_editors (sheet, NULL, "located");
  wt_details_add_notes (sheet, commander->notes);
  wt_details_add_delete (sheet, _ ("Delete Commander"));
}
