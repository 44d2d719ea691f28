#include "wt-war-panes.h"

#include "wt-army-labels.h"
#include "wt-chance-text.h"
#include "wt-labels.h"
#include "wt-sum-view.h"
#include "wt-war-labels.h"
#include "wt-war-text.h"
#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

static GtkWidget *
degree_label_new (const char *text, WtDegree degree)
{
  GtkWidget *label = gtk_label_new (text);

  gtk_widget_add_css_class (label, "degree");
  gtk_widget_add_css_class (label, wt_degree_style (degree));
  return label;
}

GtkWidget *
wt_degree_legend_new (void)
{
  GtkWidget *legend = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 2);

  gtk_widget_add_css_class (legend, "degree-legend");
  for (int degree = WT_N_DEGREES; degree-- > 0;) {
    GtkWidget *label = degree_label_new (wt_degree_label (degree), degree);
    g_object_set (label, "hexpand", TRUE, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    gtk_box_append (GTK_BOX (legend), label);
  }
  return legend;
}

/* A column for each face of the die. */
static GtkWidget *
chances_new (WtDegreeOdds odds)
{
  GtkWidget *bar = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, "overflow",
                                 GTK_OVERFLOW_HIDDEN, NULL);
  int column = 0;

  gtk_widget_add_css_class (bar, "chances");
  for (int degree = WT_N_DEGREES; degree-- > 0;) {
    int faces = odds.faces[degree];
    g_autofree char *text =
        faces > 1 ? wt_chance_text (faces / 20.0) : g_strdup_printf ("%d", 5 * faces);
    if (faces > 0)
      gtk_grid_attach (GTK_GRID (bar), degree_label_new (text, degree), column, 0, faces, 1);
    column += faces;
  }
  return bar;
}

static GtkWidget *
cost_new (const WtWarTask *task, WtWarVerb verb)
{
  int cost = task->kind == WT_WAR_STEP_ACTION ? wt_war_cost (verb) : 0;
  g_autoptr (GString) pips =
      g_string_new (verb == WT_WAR_COUNTERATTACK || verb == WT_WAR_FALSE_RETREAT ? "↺" : "");

  for (int i = 0; i < cost; i++)
    g_string_append (pips, "◆");
  GtkWidget *label = gtk_label_new (pips->str);
  gtk_widget_add_css_class (label, "cost");
  return label;
}

static GtkWidget *
title_new (const WtWarTable *table, const WtWarMove *move, const char *text, int key,
           gboolean advised)
{
  g_autofree char *digit = key > 0 ? g_strdup_printf ("%d", key) : NULL;
  GtkWidget *keycap = gtk_label_new (digit);
  GtkWidget *line = wt_box_new (GTK_ORIENTATION_HORIZONTAL, 6, keycap, wt_line_new (text, "title"),
                                cost_new (table->task, move->verb), NULL);

  gtk_widget_add_css_class (keycap, "key");
  gtk_widget_set_opacity (keycap, key > 0 ? 1 : 0);
  gtk_widget_set_valign (keycap, GTK_ALIGN_CENTER);
  g_object_set (line, "hexpand", TRUE, "height-request", 24, NULL);
  if (advised) {
    GtkWidget *star = gtk_image_new_from_icon_name ("starred-symbolic");
    gtk_widget_add_css_class (star, "advised");
    gtk_widget_set_tooltip_text (star, _ ("The computer would do this"));
    gtk_box_append (GTK_BOX (line), star);
  }
  return line;
}

static void
add_roll (GtkWidget *top, GtkWidget *column, const WtRoll *roll, GString *spoken)
{
  g_autofree char *sum = wt_preview_text (roll);
  g_autofree char *chances = wt_preview_chances_text (roll);
  GtkWidget *figures = gtk_label_new (sum);
  GtkWidget *button = wt_roll_button_new (roll, figures);
  WtDegreeOdds odds;

  wt_widget_add_style (figures, "figures numeric");
  wt_widget_set_label (button, sum);
  gtk_box_append (GTK_BOX (top), button);
  g_string_append_printf (spoken, " · %s · %s", sum, chances);
  if (wt_preview_odds (roll, &odds))
    gtk_box_append (GTK_BOX (column), chances_new (odds));
}

static void
release (gpointer record)
{
  wt_record_unref (record);
}

GtkWidget *
wt_war_move_row_new (WtWarTable *table, const WtWarMove *move, int key, gboolean aimed,
                     gboolean advised)
{
  WtWarMove ruled = *move;
  const char *hint = wt_war_verb_hint (move->verb);
  int cost = table->task->kind == WT_WAR_STEP_ACTION ? wt_war_cost (move->verb) : 0;
  g_autofree char *whole = wt_war_move_text (table->war, move);
  g_autoptr (GString) spoken = g_string_new (whole);
  GtkWidget *top = wt_box_new (
      GTK_ORIENTATION_HORIZONTAL, 4,
      title_new (table, move, aimed ? whole : wt_war_verb_label (move->verb), key, advised), NULL);
  GtkWidget *column = wt_box_new (GTK_ORIENTATION_VERTICAL, 2, top, NULL);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", column, "name",
                                 wt_war_verb_words.words[move->verb], NULL);

  ruled.ruling = table->ruling;
  g_autoptr (WtRoll) roll = wt_war_preview (table->war, table->task, &ruled);
  if (cost > 0) {
    g_string_append (spoken, " · ");
    g_string_append_printf (spoken, WT_PLURAL ("%d action", "%d actions", cost), cost);
  }
  if (roll)
    add_roll (top, column, roll, spoken);
  if (hint && table->task->kind != WT_WAR_STEP_ACTION)
    gtk_box_append (GTK_BOX (column), wt_paragraph_new (hint, "caption dim-label"));
  g_autofree char *tip =
      hint ? g_strdup_printf ("%s\n%s (%s)", whole, hint, wt_war_verb_rule (move->verb)) : NULL;
  gtk_widget_set_tooltip_text (row, tip);
  wt_widget_set_label (row, spoken->str);
  g_object_set_data_full (G_OBJECT (row), "order", wt_war_table_order_new (table, move), release);
  return row;
}

const WtWarOrder *
wt_war_move_row_get_order (GtkListBoxRow *row)
{
  return g_object_get_data (G_OBJECT (row), "order");
}
