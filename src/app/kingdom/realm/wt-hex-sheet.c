/* The selected hex. */
#include "wt-realm-views.h"

#include "wt-deed-text.h"
#include "wt-details.h"
#include "wt-realm-labels.h"

#include <glib/gi18n-lib.h>

/* A hand-made map may give a hex any number of neighbours. */
#define MOST_SIDES 12

GtkWidget *
wt_hex_view_new (const WtCampaign *campaign, const WtProvince *hex)
{
  const WtFaction *owner = wt_campaign_faction (campaign, hex->owner);
  g_autofree char *title = wt_hex_title (hex);
  g_autofree char *features = wt_hex_features_text (campaign, hex);
  GtkWidget *column = wt_column_new ();

  gtk_box_append (GTK_BOX (column), wt_paragraph_new (title, "sheet-title"));
  gtk_box_append (GTK_BOX (column), wt_paragraph_new (features, "dim-label sheet-subtitle"));
  wt_details_add_fact (wt_group_append (column, NULL), _ ("Owner"),
                       owner ? wt_name (owner) : _ ("Nobody"));
  if (hex->notes.shared)
    gtk_box_append (GTK_BOX (column), wt_paragraph_new (hex->notes.shared, NULL));
  return column;
}

static WtWay
way_of (GtkWidget *check)
{
  return GPOINTER_TO_INT (g_object_get_data (G_OBJECT (check), "way"));
}

static void
show_way (GtkWidget *check)
{
  WtForm *form = wt_control_form (check);

  gtk_check_button_set_active (GTK_CHECK_BUTTON (check),
                               wt_hexes_joined (wt_form_get_campaign (form)->realms->hexes,
                                                way_of (check), wt_record_id (wt_form_get (form)),
                                                g_object_get_data (G_OBJECT (check), "across")));
}

/* Either hex's record may hold the side, so the change is to the realms as a whole. */
static void
on_way_toggled (GtkWidget *check)
{
  WtForm *form = wt_control_form (check);

  if (wt_form_is_refreshing (form))
    return;
  g_autoptr (WtRealms) realms = wt_record_copy (wt_form_get_campaign (form)->realms);
  wt_hexes_join (&realms->hexes, way_of (check), wt_record_id (wt_form_get (form)),
                 g_object_get_data (G_OBJECT (check), "across"),
                 gtk_check_button_get_active (GTK_CHECK_BUTTON (check)));
  wt_document_change (wt_form_get_document (form), WT_COMMAND_PUT, realms);
}

static GtkWidget *
way_check_new (WtForm *form, WtWay way, const WtProvince *across)
{
  const WtField *field =
      wt_form_field (form, (const char *[]){ "roads", "rivers", "bridges" }[way]);
  g_autofree char *name = g_strconcat (field->name, "-", across->id, NULL);
  /* Translators: a road, river or bridge, and the hex beyond it. */
  g_autofree char *label =
      g_strdup_printf (_ ("%s toward %s"), wt_way_label (way), wt_name (across));
  GtkWidget *check =
      g_object_new (GTK_TYPE_CHECK_BUTTON, "name", name, "halign", GTK_ALIGN_CENTER, NULL);

  wt_widget_set_label (check, label);
  g_object_set_data (G_OBJECT (check), "way", GINT_TO_POINTER (way));
  g_object_set_data (G_OBJECT (check), "across", (gpointer) across->id);
  wt_form_watch (form, field, check, show_way);
  g_signal_connect (check, "toggled", G_CALLBACK (on_way_toggled), NULL);
  return check;
}

static GtkWidget *
sides_new (WtForm *form, const WtProvince *hex)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 10, NULL);

  wt_widget_add_style (GTK_WIDGET (grid), "card hex-sides");
  gtk_grid_attach (grid, wt_line_new (_ ("Toward"), "caption dim-label"), 0, 0, 1, 1);
  for (WtWay way = 0; way < WT_N_WAYS; way++)
    gtk_grid_attach (grid, wt_line_new (wt_way_label (way), "caption dim-label"), (int) way + 1, 0,
                     1, 1);
  for (int side = 0; side < (int) MIN (wt_ids_len (hex->borders), MOST_SIDES); side++) {
    const WtProvince *across =
        wt_campaign_province (wt_form_get_campaign (form), hex->borders->ids[side]);
    g_autofree char *title = wt_hex_title (across);
    GtkWidget *label = wt_line_new (title, NULL);
    gtk_widget_set_hexpand (label, TRUE);
    gtk_grid_attach (grid, label, 0, side + 1, 1, 1);
    for (WtWay way = 0; way < WT_N_WAYS; way++)
      gtk_grid_attach (grid, way_check_new (form, way, across), (int) way + 1, side + 1, 1, 1);
  }
  return GTK_WIDGET (grid);
}

GtkWidget *
wt_hex_sheet_new (WtDocument *document, WtId id)
{
  GtkWidget *column = wt_column_new ();
  WtForm *province = wt_realm_sheet_add_form (column, document, &wt_province_type, id);
  WtForm *hex = wt_realm_sheet_add_form (column, document, &wt_hex_type, id);
  g_autofree char *title = g_strdup_printf (_ ("Hex %s"), id);
  GtkWidget *heading = wt_line_new (title, "sheet-title");

  gtk_widget_set_hexpand (heading, TRUE);
  gtk_box_append (GTK_BOX (column),
                  wt_box_new (GTK_ORIENTATION_HORIZONTAL, 6, heading,
                              wt_deed_button_new (_ ("Bring the Party Here"), WT_DEED_TRAVEL, NULL),
                              NULL));
  wt_form_add_group (province, column, NULL, "name terrain owner");
  wt_form_add_group (hex, column, NULL,
                     "settlement work-site refuge fortification fortification-damage");
  gtk_box_append (GTK_BOX (column), sides_new (hex, wt_form_get (province)));
  wt_form_add_notes (province, column);
  return column;
}
