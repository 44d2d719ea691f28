#include "wt-details.h"

#include <glib/gi18n-lib.h>

void
wt_fill_campaign_details (const WtDetails *sheet)
{
  const WtCampaign *campaign = sheet->campaign;
  g_autofree char *chapter = wt_chapter_title (campaign);
  g_autoptr (WtIds) waiting = NULL;
  guint orders = 0;

  WT_FOREACH (WtCommander, commander, campaign->commanders) {
    const WtList *given = wt_campaign_orders (campaign, commander->id);
    orders += wt_list_len (given);
    if (!given)
      wt_ids_append (&waiting, commander->id);
  }
  wt_details_add_title (sheet, chapter);
  GtkWidget *list = wt_group_append (sheet->box, NULL);
  wt_details_add_number (list, _ ("Provinces"), (int) wt_list_len (campaign->provinces));
  wt_details_add_number (list, _ ("Forces"), (int) wt_list_len (campaign->forces));
  wt_details_add_number (list, _ ("Orders Given"), (int) orders);
  if (campaign->commanders)
    wt_details_add_action (sheet, _ ("Give Orders…"), "win.orders");
  wt_details_add_action (sheet, _ ("Place a Force…"), "win.place-force");
  wt_details_add_action (sheet, _ ("Add a Faction…"), "win.add-faction");
  wt_details_add_action (sheet, _ ("Campaign and House Rules…"), "win.campaign");
  gtk_box_append (GTK_BOX (sheet->box),
                  wt_paragraph_new (_ ("Click a force or a province on the map for its details."),
                                    "caption dim-label section"));
  wt_details_add_notes (sheet, campaign->notes);
  if (sheet->editable)
    wt_details_add_links (sheet, _ ("No Orders Yet"), WT_SUBJECT_COMMANDER, waiting);
}
