/* The selected unit: what it is, and what it can do today. */
#include "wt-grid-page-private.h"

static void
open_menu (WtGridPage *self, gconstpointer unit)
{
  wt_grid_menu_present (self, ((const WtGridUnit *) unit)->at);
}

static char *
place_text (const WtGridBattle *view, const WtGridUnit *unit)
{
  GString *text = g_string_new (NULL);

  if (!wt_grid_on_field (unit)) {
    wt_facts_add (text, unit->gone || view->viewer ? NULL : _ ("Click a square to place it"));
    return g_string_free (text, FALSE);
  }
  wt_facts_printf (text, _ ("At %s, facing %s"), wt_square_label (unit->at).text,
                   wt_grid_heading_word ((int) unit->facing));
  if (wt_grid_cover (view->ground, unit->at) != WT_GRID_OPEN)
    wt_facts_add (text, wt_grid_cover_label (wt_grid_cover (view->ground, unit->at)));
  if (wt_grid_height (view->ground, unit->at) > 0)
    wt_facts_printf (text, _ ("Height %d"), wt_grid_height (view->ground, unit->at));
  return g_string_free (text, FALSE);
}

static void
append_line (GtkWidget *card, char *text, const char *style)
{
  if (text && *text)
    gtk_box_append (GTK_BOX (card), wt_paragraph_new (text, style));
  g_free (text);
}

static GtkWidget *
title_new (WtGridPage *self, const WtGridBattle *view, const WtGridUnit *unit)
{
  const char *owner = unit->commander ? wt_grid_commander_name (view, unit->commander)
                                      : wt_name (wt_grid_side_of (view, unit));
  GtkWidget *texts =
      wt_box_new (GTK_ORIENTATION_VERTICAL, 0,
                  wt_paragraph_new (wt_grid_unit_name (view, unit->number), "heading"),
                  wt_line_new (owner, "caption dim-label"), NULL);
  GtkWidget *title =
      wt_box_new (GTK_ORIENTATION_HORIZONTAL, 10,
                  wt_grid_icon_show (wt_grid_icon_new (48), view, unit), texts, NULL);
  gboolean commanded = wt_grid_page_commands (self, unit) ||
                       (view->turn && unit->state == WT_GRID_SHATTERED && !unit->gone);

  g_object_set (texts, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
  if (!wt_grid_page_is_editable (self))
    return title;
  GtkWidget *button = commanded
                          ? wt_grid_button_new (self, gtk_label_new (_ ("Orders")), unit, open_menu)
                          : wt_icon_button_new ("document-edit-symbolic", _ ("Edit Unit"));
  g_object_set (button, "name", commanded ? "unit-orders" : "unit-edit", "has-frame", commanded,
                "action-name", commanded ? NULL : "win.field-edit", NULL);
  gtk_box_append (GTK_BOX (title), button);
  return title;
}

void
wt_grid_card_update (WtGridPage *self)
{
  const WtGridBattle *view = wt_grid_page_view (self);
  const WtGridUnit *unit = wt_grid_page_unit (self);
  GtkWidget *card = gtk_box_new (GTK_ORIENTATION_VERTICAL, 3);

  if (unit) {
    gtk_widget_add_css_class (card, "foot");
    gtk_box_append (GTK_BOX (card), title_new (self, view, unit));
    append_line (card, wt_grid_unit_facts (view, unit), NULL);
    append_line (card, place_text (view, unit), "caption");
    append_line (
        card,
        wt_grid_type_caption (wt_grid_unit_type (view, unit->type), wt_grid_move (view, unit)),
        "caption");
    append_line (card, wt_grid_weapon_caption (view, unit), "caption");
  }
  wt_bin_replace (self->card, card);
}
