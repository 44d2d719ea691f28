/* The Deployment tab: the armies in order of arrival, and what is amiss. */
#include "wt-grid-page-private.h"

#define MOST_FAULTS 20

static void
deploy (WtGridPage *self, gconstpointer army)
{
  wt_grid_page_act (self, WT_GRID_AUTO_DEPLOY, wt_record_id (army), NULL);
}

static void
append_army (WtGridPage *self, GtkWidget *list, const WtGridArmy *army)
{
  const WtGridBattle *view = wt_grid_page_view (self);
  GtkWidget *button = wt_grid_button_new (self, gtk_label_new (_ ("Draw Up")), army, deploy);
  g_autofree char *name = g_strconcat ("deploy-", army->id, NULL);
  int placed = 0;
  int all = 0;

  WT_FOREACH (WtGridUnit, unit, view->units)
    if (wt_grid_army_of (view, unit->commander) == army) {
      placed += wt_grid_on_field (unit);
      all++;
    }
  g_autofree char *count = g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE, "%d of %d unit placed", "%d of %d units placed", all), placed,
      all);
  g_object_set (button, "has-frame", TRUE, "name", name, "sensitive", all > 0, "tooltip-text",
                _ ("Have the computer place all of its units afresh"), NULL);
  wt_widget_set_style (wt_row_append (list, wt_name (army), count, button), "deploying",
                       army->id == view->deploying);
}

static void
append_faults (GtkWidget *column, const WtGridBattle *view)
{
  g_autoptr (GArray) faults = wt_grid_faults (view);
  GtkWidget *list = faults->len ? wt_group_append (column, _ ("To Look At")) : NULL;

  for (guint i = 0; i < MIN (faults->len, MOST_FAULTS); i++) {
    g_autofree char *text = wt_grid_fault_text (view, &g_array_index (faults, WtGridFault, i));
    gtk_widget_add_css_class (wt_row_append (list, text, NULL, NULL), "caption");
  }
}

void
wt_grid_deployment_update (WtGridPage *self)
{
  const WtGridBattle *view = wt_grid_page_view (self);
  GtkWidget *column = wt_column_new ();

  if (view->phase < WT_GRID_FIGHTING && !view->viewer) {
    g_autoptr (WtList) arrivals = wt_grid_arrivals (view);
    GtkWidget *list = wt_group_append (column, _ ("In Order of Arrival"));

    WT_FOREACH (WtGridArmy, army, arrivals)
      append_army (self, list, army);
    gtk_box_append (
        GTK_BOX (column),
        wt_paragraph_new (_ ("Drag a unit from the list or across the field. With Shift it turns, "
                             "and with Ctrl its whole battaile goes too."),
                          "caption dim-label"));
    append_faults (column, view);
  }
  wt_bin_replace (self->deployment, column);
}
