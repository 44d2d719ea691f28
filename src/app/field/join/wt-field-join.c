#include "wt-field-join.h"

#include "wt-campaign-file.h"
#include "wt-companion.h"
#include "wt-grid-join.h"
#include "wt-grid-replay.h"
#include "wt-grid.h"
#include "wt-labels.h"
#include "wt-names.h"
#include "wt-widgets.h"
#include "wt-window-private.h"

#include <glib/gi18n-lib.h>

#define CHAPTER "chapter"
#define EVENT "event"

static void
show_field (WtWindow *self)
{
  wt_document_show_present (self->document);
  wt_window_show_page (self, "field");
}

static void
take (WtWindow *self, const WtChapter *chapter, const WtEvent *event)
{
  const WtCampaign *campaign = wt_document_get_campaign (self->document);
  g_autoptr (GError) error = NULL;

  if (wt_grid_stands_for (campaign->field, event)) {
    show_field (self);
    return;
  }
  g_autoptr (WtGridBattle) battle =
      wt_grid_battle_for (campaign, chapter, event, wt_built_in_grid_rules (), &error);
  if (!battle) {
    wt_alert (GTK_WINDOW (self), _ ("Could Not Take the Battle to the Field"), error->message);
  } else if (wt_document_change (self->document, WT_COMMAND_PUT, battle)) {
    show_field (self);
    if (!battle->origin->returned)
      wt_window_toast (self, _ ("The chapter now waits for this battle"), TRUE);
  }
}

/* The battle is kept in the state before its chapter, so a copy of the campaign is rewound. */
static void
replay (WtWindow *self, const WtChapter *chapter, const WtEvent *event)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (WtCampaign) back = wt_campaign_apply (
      wt_document_get_campaign (self->document),
      &(WtCommand){ .kind = WT_COMMAND_REWIND, .chapter = chapter->before->chapter }, &error);
  g_autoptr (WtGridBattle) battle =
      back ? wt_grid_battle_for (back, chapter, event, wt_built_in_grid_rules (), &error) : NULL;
  g_autoptr (WtCampaign) then =
      battle ? wt_campaign_apply (back, &(WtCommand){ .kind = WT_COMMAND_PUT, .record = battle },
                                  &error)
             : NULL;

  if (then)
    wt_grid_replay_present (GTK_WINDOW (self), self->document, then);
  else
    wt_alert (GTK_WINDOW (self), _ ("Could Not Take the Battle to the Field"), error->message);
}

static void
on_clicked (GtkWidget *button, gpointer published)
{
  g_autoptr (WtChapter) chapter = wt_record_ref (g_object_get_data (G_OBJECT (button), CHAPTER));
  const WtEvent *event = g_object_get_data (G_OBJECT (button), EVENT);
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (button));

  while (!WT_IS_WINDOW (window))
    window = gtk_window_get_transient_for (window);
  wt_dialog_close (button);
  (published ? replay : take) (WT_WINDOW (window), chapter, event);
}

static GtkWidget *
button_new (const char *label, const WtChapter *chapter, const WtEvent *event, gboolean published)
{
  GtkWidget *button = gtk_button_new_with_label (label);

  gtk_widget_set_name (button, "to-the-field");
  gtk_widget_set_valign (button, GTK_ALIGN_CENTER);
  g_object_set_data_full (G_OBJECT (button), CHAPTER, wt_record_ref (chapter),
                          (GDestroyNotify) wt_record_unref);
  g_object_set_data (G_OBJECT (button), EVENT, (gpointer) event);
  g_signal_connect (button, "clicked", G_CALLBACK (on_clicked), GINT_TO_POINTER (published));
  return button;
}

GtkWidget *
wt_field_replay_button_new (const WtChapter *chapter, const WtEvent *event)
{
  return button_new (_ ("Replay It on the Field"), chapter, event, TRUE);
}

GtkWidget *
wt_field_join_button_new (WtDocument *document, const WtChapter *chapter, const WtEvent *event)
{
  const WtGridBattle *field = wt_document_get_campaign (document)->field;
  gboolean there = wt_grid_stands_for (field, event);

  WT_FOREACH (WtGridBattle, other, field ? field->others : NULL)
    there |= wt_grid_stands_for (other, event);
  return button_new (there ? _ ("Show It on the Field") : _ ("Fight It on the Field"), chapter,
                     event, FALSE);
}

/* Returns: (transfer none): its button. */
static GtkWidget *
add_battle (WtWindow *self, GtkWidget *list, const WtChapter *draft, const WtEvent *event)
{
  g_autoptr (WtNames) names = wt_names_new (draft->before, draft->after);
  guint units = wt_list_len (event->battle->fighters);
  g_autofree char *title =
      g_strdup_printf (_ ("Battle of %s"), wt_names_province (names, event->province));
  g_autofree char *facts = g_strdup_printf (
      WT_PLURAL ("%s: %s against %s, %u unit", "%s: %s against %s, %u units", units),
      wt_stage_label (event->stage), wt_names_force (names, event->force),
      wt_names_force (names, event->other), units);
  GtkWidget *button = wt_field_join_button_new (self->document, draft, event);

  gtk_widget_set_focusable (wt_row_append (list, title, facts, button), FALSE);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  title, -1);
  return button;
}

static void
choose_battle (WtWindow *self)
{
  const WtChapter *draft = wt_document_get_draft (self->document);
  GtkWidget *first = NULL;
  int count = 0;
  GtkWidget *column = wt_column_new ();
  GtkWidget *list = wt_group_append (column, NULL);

  WT_FOREACH (WtEvent, event, draft ? draft->events : NULL) {
    GtkWidget *button = event->battle ? add_battle (self, list, draft, event) : NULL;
    first = first ? first : button;
    count += button != NULL;
  }
  gtk_widget_set_visible (list, first != NULL);
  gtk_box_prepend (
      GTK_BOX (column),
      wt_paragraph_new (first ? _ ("The chapter waits while the battle is fought square "
                                   "by square, and then takes its winner and its losses.")
                              : _ ("As the draft runs, nobody fights in this chapter."),
                        "dim-label"));
  GtkWidget *scroller = wt_scroller_new (column);
  gtk_widget_set_vexpand (scroller, TRUE);
  wt_companion_guard (wt_dialog_present (GTK_WINDOW (self), _ ("Fight on the Field"),
                                         wt_box_new (GTK_ORIENTATION_VERTICAL, 0,
                                                     adw_header_bar_new (), scroller, NULL),
                                         680, MIN (120 + 52 * count, 560)),
                      self->document);
  if (first)
    gtk_widget_grab_focus (first);
}

static void
fight (WtWindow *self, GVariant *unused)
{
  const WtCampaign *campaign = wt_document_get_campaign (self->document);

  if (campaign->draft && !wt_campaign_waits (campaign))
    choose_battle (self);
  else
    show_field (self);
}

static void
return_result (WtWindow *self, GVariant *unused)
{
  g_autoptr (WtGridAction) action = wt_grid_action_new (WT_GRID_RETURN, NULL);

  if (wt_campaign_waits (wt_document_get_campaign (self->document)) &&
      !wt_document_change (self->document, WT_COMMAND_FIELD, action))
    return;
  wt_window_show_page (self, "map");
  wt_document_resolve (self->document);
}

static void
call_off (WtWindow *self, GVariant *unused)
{
  const WtCampaign *campaign = wt_document_get_campaign (self->document);
  g_autoptr (WtRuling) result = campaign->field->origin ? wt_grid_result (campaign->field) : NULL;
  const WtRuling *given = result ? wt_rulings_find (campaign->rulings, result) : NULL;
  g_autoptr (WtGridBattle) before = wt_grid_battle_before (campaign->field);
  g_autoptr (WtList) without = NULL;

  wt_list_append (&without, wt_record_ref (campaign->field));
  if (given && given->on_field && !wt_campaign_waits (campaign))
    wt_list_append (&without, wt_record_ref (given));
  wt_window_show_page (self, "map");
  if (wt_document_change_all (
          self->document,
          &(WtCommand){ .kind = WT_COMMAND_PUT, .record = before, .without = without }))
    wt_window_toast (self, _ ("Field battle called off"), TRUE);
}

const WtWindowAction wt_field_join_actions[] = {
  { "fight-on-field", fight, "<Control><Alt>b", WT_NEEDS_GM | WT_NEEDS_DRAFT, NULL },
  { "fight-on-field", fight, NULL, WT_NEEDS_GM | WT_NEEDS_FIELD, NULL },
  { "return-from-field", return_result, "<Control><Alt>Return", WT_NEEDS_EDITABLE | WT_NEEDS_FIELD,
    NULL },
  { "call-off-field", call_off, "<Control><Alt>x", WT_NEEDS_EDITABLE | WT_NEEDS_FIELD, NULL },
  { 0 },
};
