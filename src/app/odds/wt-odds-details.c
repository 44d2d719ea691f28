/* What the bar leaves out: each unit's chances, and a chart of each side's losses. */
#include "wt-odds-view.h"

#include "wt-chance-text.h"
#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

#define CHART_HEIGHT 44
#define SIDE_WIDTH 250
/* A chart of more columns than this has figures under and over only some of them. */
#define LABELLED_COLUMNS 8
#define NEGLIGIBLE 0.005

static GtkWidget *
figure_new (const char *text, const char *style)
{
  GtkWidget *label = gtk_label_new (text);

  wt_widget_add_style (label, style);
  return label;
}

static void
attach_row (GtkGrid *grid, int row, const char *const texts[3], const char *style)
{
  GtkWidget *name = wt_line_new (texts[0], style);

  g_object_set (name, "hexpand", TRUE, "max-width-chars", 18, NULL);
  gtk_grid_attach (grid, name, 0, row, 1, 1);
  for (int column = 1; column < 3; column++) {
    GtkWidget *figure = figure_new (texts[column], style);
    gtk_widget_set_halign (figure, GTK_ALIGN_END);
    gtk_grid_attach (grid, figure, column, row, 1, 1);
  }
}

static GtkWidget *
units_new (WtNames *names, const WtForce *force, const WtUnitOdds *chances)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 10, "row-spacing", 2, NULL);
  int row = 0;

  attach_row (grid, row, (const char *[]){ _ ("Unit"), _ ("Flees"), _ ("Destroyed") },
              "caption dim-label");
  WT_FOREACH_UNIT (unit, force->files) {
    g_autofree char *breaks = wt_chance_text (chances[row].breaks);
    g_autofree char *destroyed = wt_chance_text (chances[row].destroyed);
    const char *name = unit->name ? unit->name : wt_names_unit_type (names, unit->type);
    attach_row (grid, ++row, (const char *[]){ name, breaks, destroyed }, "numeric");
  }
  return GTK_WIDGET (grid);
}

static GtkWidget *
column_new (int lost, double chance, double tallest, gboolean labelled)
{
  g_autofree char *count = g_strdup_printf ("%d", lost);
  g_autofree char *share = wt_chance_text (chance);
  g_autofree char *tip = g_strdup_printf (_ ("%d Destroyed: %s"), lost, share);
  GtkWidget *pillar = g_object_new (ADW_TYPE_BIN, "height-request",
                                    MAX (1, (int) (CHART_HEIGHT * chance / tallest)), NULL);
  GtkWidget *column = wt_box_new (GTK_ORIENTATION_VERTICAL, 1,
                                  figure_new (labelled ? share : "", "caption dim-label"), pillar,
                                  figure_new (labelled ? count : "", "caption"), NULL);

  gtk_widget_add_css_class (pillar, "pillar");
  g_object_set (column, "valign", GTK_ALIGN_END, "hexpand", TRUE, "tooltip-text", tip, NULL);
  return column;
}

static GtkWidget *
chart_new (const double *losses, int n_units)
{
  GtkWidget *chart = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 1);
  int first = 0;
  int last = n_units;
  double tallest = NEGLIGIBLE;

  while (first < last && losses[first] < NEGLIGIBLE)
    first++;
  while (last > first && losses[last] < NEGLIGIBLE)
    last--;
  for (int lost = first; lost <= last; lost++)
    tallest = MAX (tallest, losses[lost]);
  int step = (last - first) / LABELLED_COLUMNS + 1;
  gtk_box_set_homogeneous (GTK_BOX (chart), step == 1);
  for (int lost = first; lost <= last; lost++)
    gtk_box_append (GTK_BOX (chart),
                    column_new (lost, losses[lost], tallest, (lost - first) % step == 0));
  return chart;
}

static GtkWidget *
side_new (WtNames *names, const WtMatch *match, const WtOdds *odds, WtSide side)
{
  g_autofree char *error = wt_error_text (odds->losses_error);
  g_autofree char *title = g_strdup_printf (_ ("Units Destroyed (%s)"), error);
  GtkWidget *name = wt_line_new (wt_name (match->forces[side]), "heading");
  GtkWidget *box =
      wt_box_new (GTK_ORIENTATION_VERTICAL, 6, name, wt_line_new (title, "caption dim-label"),
                  chart_new (odds->losses[side], odds->n_units[side]),
                  units_new (names, match->forces[side], odds->units[side]), NULL);

  gtk_label_set_max_width_chars (GTK_LABEL (name), 24);
  gtk_widget_add_css_class (box, side == WT_SIDE_ATTACKER ? "attacking" : "defending");
  gtk_widget_set_size_request (box, SIDE_WIDTH, -1);
  return box;
}

GtkWidget *
wt_odds_details_new (const WtMatch *match, const WtOdds *odds)
{
  g_autoptr (WtNames) names = wt_names_new (match->campaign, NULL);
  GtkWidget *sides =
      wt_box_new (GTK_ORIENTATION_HORIZONTAL, 24, side_new (names, match, odds, WT_SIDE_ATTACKER),
                  side_new (names, match, odds, WT_SIDE_DEFENDER), NULL);
  GtkWidget *box = wt_box_new (
      GTK_ORIENTATION_VERTICAL, 10, sides,
      wt_line_new (_ ("Supporters and blunders are left out."), "caption dim-label"), NULL);

  gtk_widget_add_css_class (box, "odds-details");
  return box;
}

char *
wt_odds_notes (const WtOdds *odds)
{
  if (!odds)
    return g_strdup (_ ("Reckoning the odds…\nSupporters are left out."));
  g_autofree char *won = wt_chance_text (odds->results[WT_RESULT_ATTACKER]);
  g_autofree char *lost = wt_chance_text (odds->results[WT_RESULT_DEFENDER]);
  g_autofree char *error = wt_error_text (odds->error);

  return g_strdup_printf (_ ("Wins %s · Loses %s · %s\nSupporters are left out."), won, lost,
                          error);
}
