#include "wt-sum-view.h"

#include "wt-army-labels.h"
#include "wt-roll-text.h"
#include "wt-rulebook.h"
#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

static GtkWidget *
line_new (const char *rule, const char *label, const char *detail, const char *value,
          const char *style)
{
  GtkWidget *link = rule ? wt_rule_link_new (rule) : gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  GtkWidget *name = wt_paragraph_new (label, NULL);
  GtkWidget *line = wt_box_new (GTK_ORIENTATION_HORIZONTAL, 8, link, name, NULL);

  gtk_widget_set_size_request (link, 38, -1);
  gtk_widget_set_hexpand (name, TRUE);
  gtk_label_set_max_width_chars (GTK_LABEL (name), 32);
  if (detail)
    gtk_box_append (GTK_BOX (line),
                    g_object_new (GTK_TYPE_LABEL, "label", detail, "css-classes",
                                  (const char *[]){ "caption", "dim-label", NULL }, NULL));
  GtkWidget *number = g_object_new (GTK_TYPE_LABEL, "label", value, "xalign", 1.0, NULL);
  wt_widget_add_style (number, "numeric amount");
  gtk_box_append (GTK_BOX (line), number);
  wt_widget_add_style (line, style);
  return line;
}

static char *
number_text (int value, gboolean sign)
{
  return sign || value < 0 ? wt_modifier_text (value) : g_strdup_printf ("%d", value);
}

static void
add_summands (GtkWidget *box, const WtList *summands, gboolean sign_first)
{
  WT_FOREACH (WtSummand, summand, summands) {
    g_autofree char *value =
        number_text (summand->value, sign_first || summand != wt_list_get (summands, 0));
    GtkWidget *line =
        line_new (wt_summand_rule (summand), wt_summand_label (summand),
                  summand->type == WT_UNTYPED ? NULL : wt_bonus_type_label (summand->type), value,
                  summand->ignored ? "ignored" : NULL);
    if (summand->ignored)
      gtk_widget_set_tooltip_text (line, _ ("Does not count: another of its type outdoes it (K2)"));
    gtk_box_append (GTK_BOX (box), line);
  }
}

static void
add_number (GtkWidget *box, const char *label, int number, gboolean sign, const char *style)
{
  g_autofree char *value = number_text (number, sign);
  gtk_box_append (GTK_BOX (box), line_new (NULL, label, NULL, value, style));
}

static GtkWidget *
sheet_new (void)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 3);
  gtk_widget_add_css_class (box, "sum-view");
  gtk_widget_set_hexpand (box, FALSE);
  return box;
}

GtkWidget *
wt_sum_view_new (const WtList *summands, const char *total, gboolean signs)
{
  GtkWidget *box = sheet_new ();

  add_summands (box, summands, signs);
  if (total)
    add_number (box, total, wt_summands_total (summands), signs, "total");
  return box;
}

const char *
wt_degree_style (WtDegree degree)
{
  return wt_degree_words.words[degree];
}

static void
add_throw (GtkWidget *box, const WtRoll *roll)
{
  g_autofree char *die =
      g_strdup_printf (roll->typed ? _ ("d%d, rolled by hand") : _ ("d%d"), roll->sides);

  if (roll->die > 0)
    add_number (box, die, roll->die, FALSE, NULL);
  add_summands (box, roll->summands, TRUE);
  if (roll->kind == WT_ROLL_CHECK || roll->kind == WT_ROLL_TOTAL)
    add_number (box, roll->die > 0 ? _ ("Total") : _ ("Modifier"), roll->die + roll->modifier,
                roll->die == 0, "total");
}

static void
add_verdict (GtkWidget *box, const WtRoll *roll)
{
  gboolean natural = roll->kind == WT_ROLL_CHECK && (roll->die == 1 || roll->die == 20);

  if (natural)
    gtk_box_append (GTK_BOX (box), line_new ("K1",
                                             roll->die == 20 ? _ ("A natural 20: one degree better")
                                                             : _ ("A natural 1: one degree worse"),
                                             NULL, "", NULL));
  if (roll->shift != 0)
    add_number (box, _ ("Degrees given by another rule"), roll->shift, TRUE, NULL);
  if (roll->die > 0 || roll->veiled)
    gtk_box_append (GTK_BOX (box), line_new (roll->kind == WT_ROLL_FLAT ? "K5" : "K1",
                                             wt_degree_label (roll->degree), NULL, "", "heading"));
}

GtkWidget *
wt_roll_view_new (const WtRoll *roll)
{
  GtkWidget *box = sheet_new ();

  if (roll->veiled)
    gtk_box_append (GTK_BOX (box), line_new (NULL, _ ("The roll is secret"), NULL, "", NULL));
  else
    add_throw (box, roll);
  if (roll->kind != WT_ROLL_CHECK && roll->kind != WT_ROLL_FLAT)
    return box;
  if (roll->dc_veiled) {
    gtk_box_append (GTK_BOX (box), line_new (NULL, _ ("The DC is secret"), NULL, "", NULL));
  } else {
    add_summands (box, roll->dc_summands, FALSE);
    add_number (box, _ ("DC"), roll->dc, FALSE, "total");
  }
  add_verdict (box, roll);
  return box;
}

static void
open_roll (GtkMenuButton *button, gpointer roll)
{
  if (!gtk_menu_button_get_popover (button))
    gtk_menu_button_set_popover (button, g_object_new (GTK_TYPE_POPOVER, "has-arrow", FALSE,
                                                       "child", wt_roll_view_new (roll), NULL));
}

GtkWidget *
wt_roll_button_new (const WtRoll *roll, GtkWidget *child)
{
  GtkWidget *button = g_object_new (GTK_TYPE_MENU_BUTTON, "child", child, "has-frame", FALSE,
                                    "tooltip-text", _ ("Show the Sum"), NULL);

  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (button), open_roll, wt_record_ref (roll),
                                         (GDestroyNotify) wt_record_unref);
  return button;
}

GtkWidget *
wt_outcomes_view_new (WtDegreeOdds odds, const char *const outcomes[WT_N_DEGREES])
{
  GtkWidget *grid =
      g_object_new (GTK_TYPE_GRID, "name", "chances", "row-spacing", 5, "column-spacing", 10, NULL);

  for (int row = 0; row < WT_N_DEGREES; row++) {
    WtDegree degree = WT_CRITICAL_SUCCESS - row;
    g_autofree char *chance = g_strdup_printf (_ ("%d%%"), odds.faces[degree] * 5);
    GtkWidget *cells[] = {
      g_object_new (GTK_TYPE_LABEL, "label", chance, "xalign", 1.0, NULL),
      gtk_label_new (wt_degree_label (degree)),
      wt_paragraph_new (outcomes[degree], "outcome"),
    };
    wt_widget_add_style (cells[0], "chance numeric");
    wt_widget_add_style (cells[1], "degree");
    wt_widget_add_style (cells[1], wt_degree_style (degree));
    gtk_widget_set_hexpand (cells[2], TRUE);
    for (int column = 0; column < 3; column++) {
      wt_widget_set_style (cells[column], "dim-label", odds.faces[degree] == 0);
      gtk_widget_set_valign (cells[column], GTK_ALIGN_CENTER);
      gtk_grid_attach (GTK_GRID (grid), cells[column], column, row, 1, 1);
    }
  }
  return grid;
}
