#include "wt-check-dialog.h"

#include "wt-army-actions.h"
#include "wt-army-labels.h"
#include "wt-profile.h"
#include "wt-roll-text.h"
#include "wt-spin.h"
#include "wt-sum-view.h"
#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

typedef struct {
  WtWindow *window;
  WtId army;
  GtkWidget *stat, *dc, *area, *bonus, *type, *die, *odds;
  AdwBin *sum;
} Dialog;

static const WtStat stats[] = { WT_STAT_MANEUVER, WT_STAT_MORALE, WT_STAT_SCOUTING };

/* Returns: (transfer full) */
static WtArmyCheck *
read_check (const Dialog *dialog)
{
  WtArmyCheck *check = wt_record_new (&wt_army_check_type);
  WtBonus *bonus = wt_list_add_new (&check->bonuses, &wt_bonus_type);

  check->army = dialog->army;
  check->stat = stats[gtk_drop_down_get_selected (GTK_DROP_DOWN (dialog->stat))];
  check->dc = wt_spin_get_typed (dialog->dc);
  check->when = gtk_switch_get_active (GTK_SWITCH (dialog->area)) ? WT_IF_AREA_OR_MENTAL : 0;
  bonus->value = wt_spin_get_typed (dialog->bonus);
  bonus->type = gtk_drop_down_get_selected (GTK_DROP_DOWN (dialog->type));
  return check;
}

static void
preview (Dialog *dialog)
{
  g_autoptr (WtArmyCheck) check = read_check (dialog);
  g_autoptr (WtRoll) roll = wt_army_check_preview (
      wt_document_get_campaign (wt_window_get_document (dialog->window)), check);
  WtDegreeOdds odds = wt_degree_odds (roll->modifier, roll->dc, 0);

  adw_bin_set_child (dialog->sum, wt_roll_view_new (roll));
  wt_box_clear (dialog->odds);
  for (int degree = WT_CRITICAL_SUCCESS; degree >= WT_CRITICAL_FAILURE; degree--) {
    /* Translators: a degree of success, and its chance. */
    g_autofree char *text =
        g_strdup_printf (_ ("%s: %d%%"), wt_degree_label (degree), odds.faces[degree] * 5);
    GtkWidget *label = wt_line_new (text, "degree");
    gtk_widget_add_css_class (label, wt_degree_style (degree));
    gtk_box_append (GTK_BOX (dialog->odds), label);
  }
}

static void
on_roll (Dialog *dialog)
{
  WtDocument *document = wt_window_get_document (dialog->window);

  gtk_spin_button_update (GTK_SPIN_BUTTON (dialog->dc));
  gtk_spin_button_update (GTK_SPIN_BUTTON (dialog->bonus));
  gtk_spin_button_update (GTK_SPIN_BUTTON (dialog->die));
  g_autoptr (WtArmyCheck) check = read_check (dialog);
  int die = wt_spin_get_typed (dialog->die);
  WtCommand command = { WT_COMMAND_KINGDOM, check, .dice = &(WtDiceScript){ &die, 1, 0 } };
  if (!wt_document_change_all (document, &command))
    return;

  const WtList *log = wt_document_get_campaign (document)->realms->log;
  const WtLogEntry *entry = wt_list_get (log, log->len - 1);
  g_autofree char *result = wt_roll_text (entry->roll);
  wt_window_toast (dialog->window, result, TRUE);
  wt_dialog_close (dialog->dc);
}

static GtkWidget *
add_number (GtkWidget *list, const char *title, const char *name, int least, int most, int value)
{
  GtkWidget *spin = gtk_spin_button_new_with_range (least, most, 1);

  gtk_spin_button_set_value (GTK_SPIN_BUTTON (spin), value);
  wt_spin_activates_default (spin);
  return wt_control_append (list, title, name, spin);
}

static GtkWidget *
controls_new (Dialog *dialog, const WtArmy *army)
{
  const char *stat_labels[G_N_ELEMENTS (stats) + 1] = { NULL };
  const char *type_labels[WT_N_BONUS_TYPES + 1] = { NULL };
  GtkWidget *column = wt_column_new ();
  GtkWidget *list = wt_group_append (column, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (stats); i++)
    stat_labels[i] = wt_stat_label (stats[i]);
  for (WtBonusType type = 0; type < WT_N_BONUS_TYPES; type++)
    type_labels[type] = wt_bonus_type_label (type);
  dialog->stat =
      wt_control_append (list, _ ("Check"), "stat", gtk_drop_down_new_from_strings (stat_labels));
  dialog->dc = add_number (list, _ ("DC"), "dc", 0, 99, wt_level_row (army->level)->dc);
  dialog->area = wt_control_append (list, _ ("Area or Mental Attack"), "area", gtk_switch_new ());
  dialog->bonus =
      add_number (list, _ ("Your Modifier"), "bonus", -WT_MAX_MODIFIER, WT_MAX_MODIFIER, 0);
  dialog->type = wt_control_append (list, _ ("Its Type"), "bonus-type",
                                    gtk_drop_down_new_from_strings (type_labels));
  dialog->die = add_number (list, _ ("Real Die, or 0 to Roll"), "die", 0, 20, 0);
  g_signal_connect_swapped (dialog->stat, "notify::selected", G_CALLBACK (preview), dialog);
  g_signal_connect_swapped (dialog->type, "notify::selected", G_CALLBACK (preview), dialog);
  g_signal_connect_swapped (dialog->area, "notify::active", G_CALLBACK (preview), dialog);
  wt_spin_follow (dialog->dc, (GSourceOnceFunc) preview, dialog);
  wt_spin_follow (dialog->bonus, (GSourceOnceFunc) preview, dialog);
  return column;
}

void
wt_check_dialog_present (WtWindow *parent, const WtArmy *army)
{
  Dialog *dialog = g_new0 (Dialog, 1);
  GtkWidget *roll = g_object_new (GTK_TYPE_BUTTON, "label", _ ("_Roll"), "use-underline", TRUE,
                                  "name", "roll", NULL);
  GtkWidget *working = wt_column_new ();

  dialog->window = parent;
  dialog->army = army->id;
  dialog->sum = ADW_BIN (adw_bin_new ());
  dialog->odds = gtk_box_new (GTK_ORIENTATION_VERTICAL, 4);
  gtk_box_append (GTK_BOX (working), GTK_WIDGET (dialog->sum));
  gtk_box_append (GTK_BOX (working), dialog->odds);
  gtk_widget_add_css_class (roll, "suggested-action");
  g_signal_connect_swapped (roll, "clicked", G_CALLBACK (on_roll), dialog);

  GtkWidget *content =
      wt_columns_new (wt_cancel_header_new (roll), controls_new (dialog, army), working);
  g_object_set_data_full (G_OBJECT (content), "dialog", dialog, g_free);
  preview (dialog);
  gtk_window_set_default_widget (
      wt_dialog_present (GTK_WINDOW (parent), wt_name (army), content, 720, 380), roll);
  gtk_widget_grab_focus (dialog->dc);
}
