#include "wt-intake-dialog.h"

#include "wt-labels.h"
#include "wt-line-dialogs.h"
#include "wt-line-row.h"
#include "wt-nickname-dialog.h"
#include "wt-order-edits.h"
#include "wt-review-row.h"
#include "wt-row-list.h"
#include "wt-spreadsheet-preview.h"
#include "wt-subjects.h"
#include "wt-table.h"
#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

#define MOST_NAMED 6

struct _WtIntakeDialog {
  WtPanel parent;
  WtReview *review; /* (nullable) */
  gboolean closing; /* with nothing more to ask */
  WtIntakeSource *source;
  WtRowList *list;
  GtkWidget *title, *screens, *tallies, *only_questions, *remember;
  GtkWidget *overwritten, *left_out, *all_answered;
};

G_DEFINE_FINAL_TYPE (WtIntakeDialog, wt_intake_dialog, WT_TYPE_PANEL)

static GtkWindow *
window_of (gpointer widget)
{
  return GTK_WINDOW (gtk_widget_get_root (widget));
}

static const WtCampaign *
campaign_of (WtIntakeDialog *self)
{
  return wt_document_get_campaign (wt_panel_get_document (self));
}

static void
close_for_good (WtIntakeDialog *self)
{
  self->closing = TRUE;
  wt_dialog_close (GTK_WIDGET (self));
}

static void
on_close_response (WtIntakeDialog *self, const char *response, GtkWindow *question)
{
  /* The question outlives this call, and GTK would leave it pointing at a window that has gone. */
  gtk_window_set_transient_for (question, NULL);
  if (g_str_equal (response, "discard"))
    close_for_good (self);
}

static gboolean
on_close_request (WtIntakeDialog *self)
{
  if (self->closing || !self->review ||
      !wt_reading_has_answers (wt_review_get_reading (self->review)))
    return FALSE;
  AdwMessageDialog *question = ADW_MESSAGE_DIALOG (adw_message_dialog_new (
      window_of (self), _ ("Discard Your Answers?"),
      _ ("No order has been entered yet. Your answers, corrections and notes will be lost.")));

  adw_message_dialog_add_responses (question, "cancel", _ ("_Keep Reviewing"), "discard",
                                    _ ("_Discard"), NULL);
  adw_message_dialog_set_response_appearance (question, "discard", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_default_response (question, "cancel");
  adw_message_dialog_set_close_response (question, "cancel");
  g_signal_connect_object (question, "response", G_CALLBACK (on_close_response), self,
                           G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (question));
  return TRUE;
}

static char *
overwritten_text (WtReview *review)
{
  const GPtrArray *ids = wt_review_get_overwritten (review);

  if (ids->len == 0)
    return NULL;
  if (ids->len > MOST_NAMED)
    return g_strdup_printf (WT_PLURAL ("This replaces the orders of %u commander, marked above.",
                                       "This replaces the orders of %u commanders, marked above.",
                                       ids->len),
                            ids->len);
  g_autoptr (GString) names = g_string_new (NULL);
  for (guint i = 0; i < ids->len; i++)
    g_string_append_printf (
        names, "%s%s", i ? ", " : "",
        wt_names_commander (wt_review_get_names (review), g_ptr_array_index (ids, i)));
  /* Translators: a list of commanders. */
  return g_strdup_printf (_ ("This replaces the orders of %s."), names->str);
}

static void
show_tallies (GtkWidget *box, const WtReading *reading)
{
  guint read = wt_reading_count (reading, WT_LINE_READ);
  guint open = wt_reading_count (reading, WT_LINE_QUESTION);
  guint replaced = wt_reading_count (reading, WT_LINE_REPLACED);
  guint refused = wt_reading_count (reading, WT_LINE_REFUSED);

  wt_box_clear (box);
  wt_tally_append (box, read, "success", WT_PLURAL ("%u read", "%u read", read), read);
  wt_tally_append (box, open, "warning", WT_PLURAL ("%u question", "%u questions", open), open);
  wt_tally_append (box, replaced, NULL, WT_PLURAL ("%u replaced", "%u replaced", replaced),
                   replaced);
  wt_tally_append (box, refused, "error", WT_PLURAL ("%u refused", "%u refused", refused), refused);
}

static void
on_review_changed (WtIntakeDialog *self)
{
  const WtReading *reading = wt_review_get_reading (self->review);
  guint open = wt_reading_count (reading, WT_LINE_QUESTION);
  g_autoptr (WtList) changes = wt_reading_changes (reading);
  g_autofree char *overwritten = overwritten_text (self->review);
  g_autofree char *left_out = g_strdup_printf (
      WT_PLURAL ("%u open question will be left out. The orders after it keep their phases.",
                 "%u open questions will be left out. The orders after them keep their phases.",
                 open),
      open);

  wt_row_list_refill (self->list, wt_review_len (self->review));
  show_tallies (self->tallies, reading);
  wt_label_show (self->overwritten, overwritten);
  wt_label_show (self->left_out, open ? left_out : _ ("Nothing changes until you apply."));
  gtk_widget_set_visible (self->all_answered, wt_review_len (self->review) == 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "intake.apply", changes != NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "intake.undo",
                                 wt_reading_has_answers (reading));
}

/* It names the chapter, lest a late order for the last one go into this. */
static void
show_subtitle (WtIntakeDialog *self)
{
  g_autoptr (GString) facts = g_string_new (NULL);

  wt_facts_printf (facts, _ ("For Chapter %d"), campaign_of (self)->chapter);
  wt_facts_add (facts, self->review ? wt_intake_source_get_name (self->source) : NULL);
  adw_window_title_set_subtitle (ADW_WINDOW_TITLE (self->title), facts->str);
}

static gboolean
has_a_sender (const WtReading *reading)
{
  for (guint i = 0; i < wt_reading_len (reading); i++)
    if (wt_reading_line (reading, i)->commander)
      return TRUE;
  return FALSE;
}

/* Ctrl+V is the key that a GM tries first, whatever the cells hold. */
static gboolean
pass_on_roster (WtIntakeDialog *self, const WtReading *reading, GBytes *bytes)
{
  g_autofree char *text = has_a_sender (reading) ? NULL : wt_table_decode (bytes, "", NULL);
  GtkWindow *parent = gtk_window_get_transient_for (window_of (self));

  if (!text || !wt_spreadsheet_recognise (text))
    return FALSE;
  close_for_good (self);
  wt_spreadsheet_offer (WT_WINDOW (parent), text, wt_intake_source_get_name (self->source));
  return TRUE;
}

static void
on_sheet (WtIntakeDialog *self, GBytes *bytes)
{
  g_autoptr (WtIntakeDialog) held = g_object_ref (self);
  const char *source = wt_intake_source_get_name (self->source);
  g_autoptr (GError) error = NULL;

  if (self->review)
    return;
  g_autoptr (WtReading) reading = wt_reading_new (campaign_of (self), bytes, source, &error);
  if (!reading || wt_reading_len (reading) == 0) {
    wt_intake_source_fail (self->source,
                           reading ? _ ("There is no line to read in it.") : error->message);
    return;
  }
  if (pass_on_roster (held, reading, bytes))
    return;
  self->review = wt_review_new (g_steal_pointer (&reading), campaign_of (self));
  g_signal_connect_object (self->review, "changed", G_CALLBACK (on_review_changed), self,
                           G_CONNECT_SWAPPED);
  gtk_stack_set_visible_child_name (GTK_STACK (self->screens), "review");
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "intake.paste", FALSE);
  show_subtitle (self);
  on_review_changed (self);
  gtk_widget_grab_focus (self->only_questions);
}

static void
on_paste (GtkWidget *widget, const char *action, GVariant *unused)
{
  wt_intake_source_paste (WT_INTAKE_DIALOG (widget)->source);
}

static void
on_choose (GtkWidget *widget, const char *action, GVariant *unused)
{
  wt_intake_source_choose (WT_INTAKE_DIALOG (widget)->source);
}

static void
on_nicknames (GtkWidget *widget, const char *action, GVariant *unused)
{
  wt_nickname_dialog_present (window_of (widget), wt_panel_get_document (widget));
}

static void
on_answer (GtkWidget *widget, const char *action, GVariant *target)
{
  WtIntakeDialog *self = WT_INTAKE_DIALOG (widget);
  guint index = 0;
  guint candidate = 0;

  g_variant_get (target, "(uu)", &index, &candidate);
  wt_reading_answer (wt_review_get_reading (self->review), index, candidate,
                     gtk_check_button_get_active (GTK_CHECK_BUTTON (self->remember)));
  wt_review_refresh (self->review);
}

static void
on_skip (GtkWidget *widget, const char *action, GVariant *index)
{
  WtIntakeDialog *self = WT_INTAKE_DIALOG (widget);

  wt_reading_skip (wt_review_get_reading (self->review), g_variant_get_uint32 (index));
  wt_review_refresh (self->review);
}

static void
on_undo (GtkWidget *widget, const char *action, GVariant *unused)
{
  WtIntakeDialog *self = WT_INTAKE_DIALOG (widget);

  wt_reading_undo (wt_review_get_reading (self->review));
  wt_review_refresh (self->review);
}

static void
on_correct (GtkWidget *widget, const char *action, GVariant *index)
{
  WtIntakeDialog *self = WT_INTAKE_DIALOG (widget);

  wt_correct_dialog_present (window_of (self), wt_panel_get_document (self), self->review,
                             g_variant_get_uint32 (index),
                             gtk_check_button_get_active (GTK_CHECK_BUTTON (self->remember)));
}

static void
on_judge (GtkWidget *widget, const char *action, GVariant *index)
{
  wt_late_dialog_present (window_of (widget), WT_INTAKE_DIALOG (widget)->review,
                          g_variant_get_uint32 (index));
}

static void
on_apply (GtkWidget *widget, const char *action, GVariant *unused)
{
  WtIntakeDialog *self = WT_INTAKE_DIALOG (widget);
  WtReading *reading = wt_review_get_reading (self->review);
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *time = g_date_time_format (now, "%F %R");

  wt_reading_set_entered (reading, time);
  guint read = wt_reading_count (reading, WT_LINE_READ);
  g_autoptr (WtList) changes = wt_reading_changes (reading);
  g_autoptr (GError) error = NULL;
  g_autofree char *news =
      g_strdup_printf (WT_PLURAL ("%u order entered", "%u orders entered", read), read);

  if (!wt_document_apply (wt_panel_get_document (self),
                          &(WtCommand){ .kind = WT_COMMAND_PUT, .more = changes }, 1, &error)) {
    wt_alert (window_of (self), _ ("Could Not Enter the Orders"), error->message);
    return;
  }
  wt_orders_announce (gtk_window_get_transient_for (window_of (self)),
                      read ? news : _ ("Notes and nicknames kept"));
  close_for_good (self);
}

static void
on_filter (WtIntakeDialog *self, GtkToggleButton *only)
{
  wt_review_show_only_questions (self->review, gtk_toggle_button_get_active (only));
  wt_row_list_scroll_to (self->list, 0);
}

static void
wt_intake_dialog_update (WtPanel *panel, WtChanges changes)
{
  WtIntakeDialog *self = WT_INTAKE_DIALOG (panel);

  if (!wt_document_is_editable (wt_panel_get_document (self)))
    close_for_good (self);
  else if (self->review)
    wt_review_set_campaign (self->review, campaign_of (self));
}

static void
fill_row (GtkWidget *row, guint position, gpointer self)
{
  wt_review_row_fill (row, WT_INTAKE_DIALOG (self)->review, position);
}

static GtkWidget *
build_bar (WtIntakeDialog *self)
{
  self->only_questions = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "name", "only-questions", "label",
                                       _ ("Only _Questions"), "use-underline", TRUE, NULL);
  self->tallies = g_object_new (GTK_TYPE_BOX, "spacing", 6, "hexpand", TRUE, NULL);
  self->remember = wt_remember_check_new ();
  g_signal_connect_swapped (self->only_questions, "toggled", G_CALLBACK (on_filter), self);

  GtkWidget *undo = wt_icon_button_new ("edit-undo-symbolic", _ ("Take Back the Last Answer"));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (undo), "intake.undo");

  GtkWidget *bar = wt_box_new (
      GTK_ORIENTATION_HORIZONTAL, 10, self->only_questions, undo, self->tallies, self->remember,
      wt_action_button_new (_ ("_Nicknames…"), "intake.nicknames", NULL), NULL);
  gtk_widget_add_css_class (bar, "orders-bar");
  return bar;
}

static GtkWidget *
build_review (WtIntakeDialog *self)
{
  self->list = wt_row_list_new (WT_ROWS_SELECTED, _ ("Lines and their readings"), wt_review_row_new,
                                fill_row, self);
  self->all_answered = wt_line_new (_ ("No question is open."), "title-4 dim-label");
  self->overwritten = wt_paragraph_new (NULL, "warning");
  self->left_out = wt_paragraph_new (NULL, "dim-label");
  g_object_set (self->all_answered, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);

  GtkWidget *lines = g_object_new (GTK_TYPE_OVERLAY, "child", self->list, "vexpand", TRUE, NULL);
  GtkWidget *foot =
      wt_box_new (GTK_ORIENTATION_VERTICAL, 2, self->overwritten, self->left_out, NULL);
  gtk_overlay_add_overlay (GTK_OVERLAY (lines), self->all_answered);
  wt_widget_add_style (lines, "view review");
  wt_widget_add_style (foot, "orders-foot");
  return wt_box_new (GTK_ORIENTATION_VERTICAL, 0, build_bar (self), lines, foot, NULL);
}

static void
wt_intake_dialog_finalize (GObject *object)
{
  g_clear_object (&WT_INTAKE_DIALOG (object)->review);
  G_OBJECT_CLASS (wt_intake_dialog_parent_class)->finalize (object);
}

static void
wt_intake_dialog_class_init (WtIntakeDialogClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = wt_intake_dialog_finalize;
  WT_PANEL_CLASS (class)->update = wt_intake_dialog_update;
  gtk_widget_class_install_action (widget_class, "intake.paste", NULL, on_paste);
  gtk_widget_class_install_action (widget_class, "intake.choose", NULL, on_choose);
  gtk_widget_class_install_action (widget_class, "intake.nicknames", NULL, on_nicknames);
  gtk_widget_class_install_action (widget_class, "intake.answer", "(uu)", on_answer);
  gtk_widget_class_install_action (widget_class, "intake.skip", "u", on_skip);
  gtk_widget_class_install_action (widget_class, "intake.undo", NULL, on_undo);
  gtk_widget_class_install_action (widget_class, "intake.correct", "u", on_correct);
  gtk_widget_class_install_action (widget_class, "intake.judge", "u", on_judge);
  gtk_widget_class_install_action (widget_class, "intake.apply", NULL, on_apply);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_v, GDK_CONTROL_MASK, "intake.paste",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_z, GDK_CONTROL_MASK, "intake.undo",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Return, GDK_CONTROL_MASK,
                                       "intake.apply", NULL);
}

static void
wt_intake_dialog_init (WtIntakeDialog *self)
{
  GtkWidget *header = wt_cancel_header_new (
      wt_action_button_new (_ ("_Apply"), "intake.apply", "suggested-action"));

  self->title = adw_window_title_new (_ ("Read Orders"), NULL);
  self->screens = g_object_new (GTK_TYPE_STACK, "vexpand", TRUE, NULL);
  adw_header_bar_set_title_widget (ADW_HEADER_BAR (header), self->title);
  self->source = g_object_new (WT_TYPE_INTAKE_SOURCE, NULL);
  g_signal_connect_object (self->source, "sheet", G_CALLBACK (on_sheet), self, G_CONNECT_SWAPPED);
  gtk_stack_add_named (GTK_STACK (self->screens), GTK_WIDGET (self->source), "welcome");
  gtk_stack_add_named (GTK_STACK (self->screens), build_review (self), "review");
  adw_bin_set_child (ADW_BIN (self),
                     wt_box_new (GTK_ORIENTATION_VERTICAL, 0, header, self->screens, NULL));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "intake.apply", FALSE);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "intake.undo", FALSE);
}

WtIntakeSource *
wt_intake_dialog_present (GtkWindow *parent, WtDocument *document)
{
  GtkWidget *self = wt_panel_new (WT_TYPE_INTAKE_DIALOG, document);
  GtkWindow *window = wt_dialog_present (parent, _ ("Read Orders"), self, 1080, 660);

  g_signal_connect_object (window, "close-request", G_CALLBACK (on_close_request), self,
                           G_CONNECT_SWAPPED);
  gtk_widget_grab_focus (wt_widget_find (self, "intake.paste"));
  show_subtitle (WT_INTAKE_DIALOG (self));
  return WT_INTAKE_DIALOG (self)->source;
}
