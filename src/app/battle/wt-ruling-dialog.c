#include "wt-ruling-dialog.h"

#include "wt-companion.h"
#include "wt-names.h"
#include "wt-panel.h"
#include "wt-picker.h"
#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

#define WT_TYPE_RULING_FORM (wt_ruling_form_get_type ())
G_DECLARE_FINAL_TYPE (WtRulingForm, wt_ruling_form, WT, RULING_FORM, WtPanel)

struct _WtRulingForm {
  WtPanel parent;
  WtChapter *chapter;
  WtRuling *ruling;
  GtkWidget *total, *refuge, *note, *results[WT_RESULT_STALEMATE + 1];
};

G_DEFINE_FINAL_TYPE (WtRulingForm, wt_ruling_form, WT_TYPE_PANEL)

gboolean
wt_chapter_takes_rulings (const WtChapter *chapter, WtDocument *document)
{
  const WtCampaign *campaign = wt_document_get_campaign (document);
  return wt_document_is_open_to_gm (document) && campaign->draft &&
         campaign->chapter == chapter->before->chapter;
}

gboolean
wt_event_takes_ruling (const WtEvent *event)
{
  return event->battle || event->ruling || event->kind == WT_EVENT_RETREATED ||
         event->kind == WT_EVENT_ANNIHILATED;
}

static WtRuling *
battle_ruling_new (WtRulingKind kind, const WtEvent *battle_event)
{
  WtRuling *ruling = wt_record_new (&wt_ruling_types[kind]);

  ruling->stage = battle_event->stage;
  ruling->attacker = battle_event->battle->leader[WT_SIDE_ATTACKER];
  ruling->defender = battle_event->battle->leader[WT_SIDE_DEFENDER];
  return ruling;
}

WtRuling *
wt_roll_ruling_new (const WtEvent *battle_event, int round, WtSide side)
{
  WtRuling *ruling = battle_ruling_new (WT_RULING_ROLL, battle_event);

  ruling->round = round;
  ruling->side = side;
  return ruling;
}

static const WtRuling *
find_given (WtDocument *document, const WtRuling *occasion)
{
  return wt_rulings_find (wt_document_get_campaign (document)->rulings, occasion);
}

static void
give (WtRulingForm *self)
{
  g_autoptr (WtRuling) ruling = wt_record_copy (self->ruling);

  if (self->total) {
    gtk_spin_button_update (GTK_SPIN_BUTTON (self->total));
    ruling->total = gtk_spin_button_get_value_as_int (GTK_SPIN_BUTTON (self->total));
  }
  if (self->refuge)
    ruling->to = wt_picker_get (self->refuge);
  for (guint i = 0; i < G_N_ELEMENTS (self->results) && self->results[i]; i++)
    if (gtk_check_button_get_active (GTK_CHECK_BUTTON (self->results[i])))
      ruling->result = (WtResult) i;
  ruling->note = wt_entry_get_name (self->note);
  if (wt_document_change (wt_panel_get_document (self), WT_COMMAND_PUT, ruling))
    wt_dialog_close (GTK_WIDGET (self));
}

static void
withdraw (WtRulingForm *self)
{
  WtDocument *document = wt_panel_get_document (self);
  const WtRuling *given = find_given (document, self->ruling);

  if (!given || wt_document_change (document, WT_COMMAND_REMOVE, given))
    wt_dialog_close (GTK_WIDGET (self));
}

static void
add_roll (WtRulingForm *self, GtkWidget *column, WtNames *names)
{
  const WtRuling *ruling = self->ruling;
  const char *roller = wt_names_force (names, ruling->side == WT_SIDE_ATTACKER ? ruling->attacker
                                                                               : ruling->defender);
  g_autofree char *heading = ruling->round
                                 ? g_strdup_printf (_ ("%s, in round %d"), roller, ruling->round)
                                 : g_strdup_printf (_ ("%s, in the free round"), roller);

  self->total = wt_control_append (wt_group_append (column, heading), _ ("Total of two dice"),
                                   "total", gtk_spin_button_new_with_range (2, 12, 1));
  gtk_spin_button_set_value (GTK_SPIN_BUTTON (self->total), ruling->total);
  g_signal_connect_swapped (gtk_editable_get_delegate (GTK_EDITABLE (self->total)), "activate",
                            G_CALLBACK (give), self);
}

static void
add_result (WtRulingForm *self, GtkWidget *column, WtNames *names)
{
  g_autofree char *attacker =
      g_strdup_printf (_ ("Victory to %s"), wt_names_force (names, self->ruling->attacker));
  g_autofree char *defender =
      g_strdup_printf (_ ("Victory to %s"), wt_names_force (names, self->ruling->defender));
  const char *labels[] = { attacker, defender, _ ("A draw"), _ ("A stalemate") };
  GtkWidget *choices = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  for (guint i = 0; i < G_N_ELEMENTS (labels); i++) {
    self->results[i] =
        g_object_new (GTK_TYPE_CHECK_BUTTON, "name", wt_result_words.words[i], "child",
                      wt_line_new (labels[i], NULL), "group", i ? self->results[0] : NULL, NULL);
    wt_widget_set_label (self->results[i], labels[i]);
    gtk_box_append (GTK_BOX (choices), self->results[i]);
  }
  gtk_check_button_set_active (GTK_CHECK_BUTTON (self->results[self->ruling->result]), TRUE);
  wt_widget_add_style (choices, "card checks");
  gtk_box_append (GTK_BOX (column), choices);
  gtk_box_append (GTK_BOX (column),
                  wt_paragraph_new (_ ("The losses stand. Statuses and retreats follow from the "
                                       "result that you give."),
                                    "caption dim-label"));
}

/* The neighbours come first, being what the GM nearly always wants. */
static void
choose_refuge (GArray *choices, const WtCampaign *shown, gpointer data)
{
  const WtProvince *from = wt_campaign_province (shown, WT_RULING_FORM (data)->ruling->from);
  g_autoptr (WtList) beside = NULL;
  g_autoptr (WtList) others = NULL;

  WT_FOREACH (WtProvince, province, shown->provinces)
    wt_list_append (from && wt_ids_contain (from->borders, province->id) ? &beside : &others,
                    wt_record_ref (province));
  wt_choices_add (choices, WT_SUBJECT_NONE, NULL, _ ("Nowhere: it is annihilated"));
  wt_choices_add_all (choices, WT_SUBJECT_PROVINCE, beside);
  wt_choices_add_all (choices, WT_SUBJECT_PROVINCE, others);
}

static void
add_retreat (WtRulingForm *self, GtkWidget *column, WtNames *names)
{
  const WtRuling *ruling = self->ruling;
  g_autofree char *heading =
      g_strdup_printf (_ ("%s, driven from %s"), wt_names_force (names, ruling->force),
                       wt_names_province (names, ruling->from));

  self->refuge =
      wt_control_append (wt_group_append (column, heading), _ ("Retreats to"), "refuge",
                         wt_picker_new (wt_panel_get_document (self), choose_refuge, self));
  wt_picker_set (self->refuge, ruling->to,
                 ruling->to ? wt_names_province (names, ruling->to)
                            : _ ("Nowhere: it is annihilated"));
}

static void
build (WtRulingForm *self, gboolean given)
{
  static void (*const add_choice[]) (WtRulingForm *, GtkWidget *, WtNames *) = {
    [WT_RULING_ROLL] = add_roll, [WT_RULING_RESULT] = add_result, [WT_RULING_RETREAT] = add_retreat
  };
  g_autoptr (WtNames) names = wt_names_new (self->chapter->before, self->chapter->after);
  GtkWidget *header = g_object_new (ADW_TYPE_HEADER_BAR, "show-end-title-buttons", FALSE, NULL);
  GtkWidget *column = wt_column_new ();

  adw_header_bar_pack_start (
      ADW_HEADER_BAR (header),
      wt_button_new (_ ("_Cancel"), "cancel", NULL, G_CALLBACK (wt_dialog_close), self));
  adw_header_bar_pack_end (
      ADW_HEADER_BAR (header),
      wt_button_new (_ ("_Rule"), "give-ruling", "suggested-action", G_CALLBACK (give), self));
  add_choice[wt_ruling_kind (self->ruling)](self, column, names);

  self->note = wt_entry_new (_ ("Why, for your eyes only"), NULL, NULL);
  gtk_widget_set_name (self->note, "note");
  wt_widget_set_label (self->note, _ ("Note"));
  gtk_editable_set_text (GTK_EDITABLE (self->note), self->ruling->note ? self->ruling->note : "");
  g_signal_connect_swapped (self->note, "activate", G_CALLBACK (give), self);
  gtk_box_append (GTK_BOX (column), wt_line_new (_ ("Note"), "heading section"));
  gtk_box_append (GTK_BOX (column), self->note);
  if (given)
    gtk_box_append (GTK_BOX (column),
                    wt_button_new (_ ("_Withdraw This Ruling"), "withdraw",
                                   "destructive-action section", G_CALLBACK (withdraw), self));
  adw_bin_set_child (ADW_BIN (self),
                     wt_box_new (GTK_ORIENTATION_VERTICAL, 0, header, column, NULL));
}

static void
wt_ruling_form_update (WtPanel *panel, WtChanges changes)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (panel)) &&
      !wt_chapter_takes_rulings (WT_RULING_FORM (panel)->chapter, wt_panel_get_document (panel)))
    wt_dialog_close (GTK_WIDGET (panel));
}

static void
wt_ruling_form_finalize (GObject *object)
{
  wt_record_unref (WT_RULING_FORM (object)->chapter);
  wt_record_unref (WT_RULING_FORM (object)->ruling);
  G_OBJECT_CLASS (wt_ruling_form_parent_class)->finalize (object);
}

static void
wt_ruling_form_class_init (WtRulingFormClass *class)
{
  G_OBJECT_CLASS (class)->finalize = wt_ruling_form_finalize;
  WT_PANEL_CLASS (class)->update = wt_ruling_form_update;
}

static void
wt_ruling_form_init (WtRulingForm *self)
{
}

void
wt_ruling_dialog_present_for (GtkWidget *parent, WtDocument *document, const WtChapter *chapter,
                              const WtRuling *proposal)
{
  const char *titles[] = { [WT_RULING_ROLL] = _ ("Replace a Roll"),
                           [WT_RULING_RESULT] = _ ("Overrule the Result"),
                           [WT_RULING_RETREAT] = _ ("Overrule a Retreat") };
  if (!wt_chapter_takes_rulings (chapter, document))
    return;
  const WtRuling *given = find_given (document, proposal);
  WtRulingForm *self = WT_RULING_FORM (wt_panel_new (WT_TYPE_RULING_FORM, document));

  self->chapter = wt_record_ref (chapter);
  self->ruling = wt_record_ref (given ? given : proposal);
  build (self, given != NULL);
  GtkWindow *dialog =
      wt_dialog_present (GTK_WINDOW (gtk_widget_get_root (parent)),
                         titles[wt_ruling_kind (proposal)], GTK_WIDGET (self), 440, -1);
  wt_companion_guard (dialog, document);
  if (self->results[0])
    gtk_widget_grab_focus (self->results[self->ruling->result]);
  else
    gtk_widget_grab_focus (self->total ? self->total : self->note);
}

static WtRuling *
propose (const WtEvent *event)
{
  if (event->ruling)
    return wt_record_ref (event->ruling);
  WtRuling *ruling = event->battle ? battle_ruling_new (WT_RULING_RESULT, event)
                                   : wt_record_new (&wt_ruling_types[WT_RULING_RETREAT]);
  if (event->battle) {
    ruling->result = event->battle->result;
  } else {
    gboolean retreated = event->kind == WT_EVENT_RETREATED;
    ruling->stage = event->stage;
    ruling->force = event->force;
    ruling->from = retreated ? event->from : event->province;
    ruling->to = retreated ? event->province : NULL;
  }
  return ruling;
}

void
wt_ruling_dialog_present (GtkWidget *parent, WtDocument *document, const WtChapter *chapter,
                          const WtEvent *event)
{
  g_return_if_fail (wt_event_takes_ruling (event));
  g_autoptr (WtRuling) proposal = propose (event);
  wt_ruling_dialog_present_for (parent, document, chapter, proposal);
}
