#include "wt-details.h"

#include "wt-formation.h"
#include "wt-labels.h"
#include "wt-theater.h"

#include <glib/gi18n-lib.h>

static const char *
province_name (const WtDetails *sheet, WtId id)
{
  return wt_subject_name ((WtSubject){ WT_SUBJECT_PROVINCE, id }, sheet->campaign);
}

static char *
supply_text (const WtDetails *sheet, const WtForce *force, const WtSupplyLine *line)
{
  const WtFaction *faction = wt_campaign_faction_of (sheet->campaign, force);

  if (!line || !line->route)
    return g_strdup (force->levied && faction && faction->depot ? _ ("No route from the depot")
                                                                : _ ("Lives off the land"));
  GString *text = g_string_new (NULL);
  WT_FOREACH_ID (id, line->route)
    g_string_append_printf (text, "%s%s", text->len ? " → " : "", province_name (sheet, id));
  if (line->cut_at) {
    g_string_append_c (text, '\n');
    g_string_append_printf (text, _ ("Cut at %s in the last chapter"),
                            province_name (sheet, line->cut_at));
  }
  return g_string_free (text, FALSE);
}

static void
add_condition (const WtDetails *sheet, GtkWidget *list, const WtForce *force)
{
  g_autofree char *statuses = wt_statuses_text (wt_force_shown_status (sheet->campaign, force));

  if (*statuses)
    wt_details_add_fact (list, _ ("Status"), statuses);
  wt_details_add_link (sheet, list, _ ("Supporting"),
                       (WtSubject){ WT_SUBJECT_FORCE, force->supports });
  if (force->hunger)
    wt_details_add_number (list, _ ("Hunger"), force->hunger);
  if (force->experience)
    wt_details_add_number (list, _ ("Experience"), force->experience);
}

void
wt_fill_force_details (const WtDetails *sheet)
{
  const WtForce *force = wt_campaign_force (sheet->campaign, sheet->subject.id);
  const WtFaction *faction = wt_campaign_faction_of (sheet->campaign, force);
  const WtSupplyLine *line =
      wt_list_find (wt_document_get_view (sheet->document)->lines, force->id);
  gboolean known = force->known == WT_KNOWN_WHOLLY;
  g_autofree char *size = wt_units_text (wt_force_size (force));
  g_autoptr (GString) subtitle = g_string_new (size);

  wt_facts_add (subtitle, faction ? wt_name (faction) : _ ("Rogue"));
  wt_details_add_title (sheet, subtitle->str);
  wt_details_add_editors (sheet, NULL, "commander province status");
  GtkWidget *list = wt_group_append (sheet->box, NULL);
  if (!sheet->editable) {
    wt_details_add_link (sheet, list, _ ("Commander"),
                         (WtSubject){ WT_SUBJECT_COMMANDER, force->commander });
    wt_details_add_fact (list, _ ("Province"), province_name (sheet, force->province));
  }
  if (known)
    wt_details_add_number (list, _ ("Movement"), wt_theater_movement (sheet->campaign, force));
  if (known && !sheet->editable)
    add_condition (sheet, list, force);
  if (known || line) {
    g_autofree char *supply = supply_text (sheet, force, line);
    wt_row_append (list, _ ("Supply Line"), supply, NULL);
  }
  if (force->commander)
    wt_details_add_orders (sheet, force->commander, force->id);
  if (force->files) {
    wt_details_add_heading (sheet, _ ("Formation"));
    wt_details_add_action (sheet, _ ("Edit Formation…"), "win.edit-formation");
    gtk_box_append (GTK_BOX (sheet->box), wt_formation_new (sheet->campaign, force->files));
  }
  wt_details_add_editors (sheet, _ ("Condition"), "hunger experience supports");
  wt_details_add_editors (sheet, _ ("Origin"), "levied arrived home supply-via");
  wt_details_add_notes (sheet, force->notes);
  wt_details_add_delete (sheet, _ ("Delete Force"));
}
