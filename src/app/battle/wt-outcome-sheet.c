#include "wt-outcome-sheet.h"

#include "wt-field-join.h"
#include "wt-rulebook.h"
#include "wt-ruling-dialog.h"
#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

#define SUBJECT "subject"

static void
overrule (GtkWidget *button, const WtBattleCase *battle)
{
  wt_ruling_dialog_present (button, battle->document, battle->chapter,
                            g_object_get_data (G_OBJECT (button), SUBJECT));
}

static void
edit (GtkWidget *button, const WtBattleCase *battle)
{
  wt_ruling_dialog_present_for (button, battle->document, battle->chapter,
                                g_object_get_data (G_OBJECT (button), SUBJECT));
}

static void
withdraw (GtkWidget *button, const WtBattleCase *battle)
{
  wt_document_change (battle->document, WT_COMMAND_REMOVE,
                      g_object_get_data (G_OBJECT (button), SUBJECT));
}

/* @subject: the event or the ruling that @on_click is about. */
static void
add_button (const WtBattleCase *battle, GtkWidget *row, const char *name, const char *icon,
            const char *label, void (*on_click) (GtkWidget *, const WtBattleCase *),
            gconstpointer subject)
{
  if (battle->say != WT_SAY_ALL)
    return;
  GtkWidget *button = wt_icon_button_new (icon, label);

  gtk_widget_set_name (button, name);
  g_object_set_data (G_OBJECT (button), SUBJECT, (gpointer) subject);
  g_signal_connect (button, "clicked", G_CALLBACK (on_click), (gpointer) battle);
  gtk_box_append (GTK_BOX (row), button);
}

/* Returns: (transfer none): the box that buttons go in. */
static GtkWidget *
add_row (GtkWidget *list, const char *rule, const char *text, const char *note)
{
  GtkWidget *buttons = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  GtkWidget *row = wt_row_append (list, text, note, buttons);

  gtk_widget_set_focusable (row, FALSE);
  gtk_box_prepend (GTK_BOX (gtk_widget_get_parent (buttons)), wt_rule_link_new (rule));
  return buttons;
}

static void
add_event (const WtBattleCase *battle, GtkWidget *list, const WtEvent *event)
{
  g_autofree char *text = wt_event_text (battle->names, event);
  GtkWidget *row =
      add_row (list, event->battle && event->battle->overruled ? "GM" : event->rule, text, NULL);

  if (wt_event_takes_ruling (event))
    add_button (battle, row, event->battle ? "overrule-result" : "overrule-retreat",
                "document-edit-symbolic",
                event->battle ? _ ("Overrule the Result") : _ ("Overrule the Retreat"), overrule,
                event);
}

static void
add_rulings (const WtBattleCase *battle, GtkWidget *column, const WtList *rulings)
{
  GtkWidget *list = rulings ? wt_group_append (column, _ ("The GM’s rulings")) : NULL;

  WT_FOREACH (WtRuling, ruling, rulings) {
    g_autofree char *text = wt_ruling_text (battle->names, ruling);
    GtkWidget *row = add_row (list, "GM", text, ruling->note);
    add_button (battle, row, "edit-ruling", "document-edit-symbolic", _ ("Change the Ruling"), edit,
                ruling);
    add_button (battle, row, "withdraw-ruling", "user-trash-symbolic", _ ("Withdraw the Ruling"),
                withdraw, ruling);
  }
}

static gboolean
is_aftermath (const WtEvent *event)
{
  return (event->kind >= WT_EVENT_WALLS_FELL && event->kind <= WT_EVENT_CHARNEL) ||
         (event->ruling && wt_ruling_kind (event->ruling) == WT_RULING_RETREAT &&
          event->reason != WT_REASON_UNUSED);
}

GtkWidget *
wt_outcome_sheet_new (const WtBattleCase *battle)
{
  GtkWidget *column = wt_column_new ();
  GtkWidget *list = wt_group_append (column, NULL);
  gboolean within = FALSE;
  g_autoptr (WtList) rulings = NULL;

  gtk_widget_add_css_class (column, "outcome");
  WT_FOREACH (WtRuling, ruling, battle->rulings)
    if (wt_ruling_is_of_battle (ruling, battle->event))
      wt_list_append (&rulings, wt_record_ref (ruling));
  WT_FOREACH (WtEvent, event, battle->chapter->events) {
    within = event == battle->event || (within && is_aftermath (event));
    if (!within)
      continue;
    if (event->ruling)
      wt_list_append (&rulings, wt_record_ref (event->ruling));
    else
      add_event (battle, list, event);
  }
  add_rulings (battle, column, rulings);
  if (battle->say == WT_SAY_ALL) {
    GtkWidget *button = wt_field_join_button_new (battle->document, battle->chapter, battle->event);
    gtk_box_prepend (GTK_BOX (column), button);
  } else if (battle->event->battle->on_field && !wt_document_get_viewer (battle->document)) {
    gtk_box_prepend (GTK_BOX (column), wt_field_replay_button_new (battle->chapter, battle->event));
  }
  return column;
}
