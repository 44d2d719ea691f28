#include "wt-briefing-dialog.h"

#include "wt-grid-briefing.h"
#include "wt-grid.h"
#include "wt-text-view.h"
#include "wt-widgets.h"
#include "wt-window.h"

#include <glib/gi18n-lib.h>

#define N_SIDES 2

typedef struct {
  WtId side;
  GtkTextBuffer *buffer;
  GtkWidget *text, *state;
} Sheet;

struct _WtBriefingDialog {
  WtPanel parent;
  WtGridBattle *battle;
  Sheet sheets[N_SIDES];
  GtkWidget *stack;
  gboolean touched; /* something was written or copied, and so is to be kept */
};

G_DEFINE_FINAL_TYPE (WtBriefingDialog, wt_briefing_dialog, WT_TYPE_PANEL)

static const WtGridBriefing *
kept_for (const WtGridBattle *battle, WtId side)
{
  WT_FOREACH (WtGridBriefing, briefing, battle->briefings)
    if (briefing->side == side)
      return briefing;
  return NULL;
}

static Sheet *
sheet_in_sight (WtBriefingDialog *self)
{
  return &self->sheets[g_str_equal (gtk_stack_get_visible_child_name (GTK_STACK (self->stack)),
                                    self->sheets[1].side)];
}

/* Returns: (transfer full): with nothing in it that a campaign's file cannot hold. */
static char *
text_of (const Sheet *sheet)
{
  g_autofree char *typed = NULL;
  GString *text = g_string_new (NULL);

  g_object_get (sheet->buffer, "text", &typed, NULL);
  for (const char *at = typed; *at; at = g_utf8_next_char (at)) {
    gunichar letter = g_utf8_get_char (at);
    gboolean odd =
        (g_unichar_iscntrl (letter) && letter != '\n') || letter == 0xFFFE || letter == 0xFFFF;
    g_string_append_unichar (text, odd ? ' ' : letter);
  }
  return g_strstrip (g_string_free (text, FALSE));
}

static void
add_change (WtGridAction *edit, const WtGridBattle *battle, const Sheet *sheet)
{
  const WtGridBriefing *kept = kept_for (battle, sheet->side);
  g_autofree char *text = text_of (sheet);

  if (kept && !*text)
    wt_list_append (&edit->without, wt_record_ref (kept));
  if (!*text || (kept && g_strcmp0 (kept->text, text) == 0))
    return;
  WtGridBriefing *briefing = wt_list_add_new (&edit->records, &wt_grid_briefing_type);
  briefing->id = kept ? kept->id : wt_id_unique (sheet->side, wt_list_has_id, battle->briefings);
  briefing->side = sheet->side;
  briefing->text = wt_id (text);
}

static void
keep (WtBriefingDialog *self, GtkWindow *parent)
{
  WtDocument *document = wt_panel_get_document (self);
  g_autoptr (WtGridAction) edit = wt_grid_action_new (WT_GRID_EDIT, NULL);

  if (!self->touched || wt_document_get_campaign (document)->field != self->battle)
    return;
  for (int i = 0; i < N_SIDES; i++)
    add_change (edit, self->battle, &self->sheets[i]);
  if ((edit->records || edit->without) && wt_document_change (document, WT_COMMAND_FIELD, edit))
    wt_window_toast (WT_WINDOW (parent), _ ("The descriptions are kept"), TRUE);
}

/* However it is closed, what was written or sent is kept. Undo takes it back. */
static gboolean
on_close (WtBriefingDialog *self, GtkWindow *window)
{
  keep (self, gtk_window_get_transient_for (window));
  return FALSE;
}

static void
on_keep (GtkWidget *widget, const char *action, GVariant *unused)
{
  WT_BRIEFING_DIALOG (widget)->touched = TRUE;
  gtk_window_close (GTK_WINDOW (gtk_widget_get_root (widget)));
}

static void
on_copy (GtkWidget *widget, const char *action, GVariant *unused)
{
  WtBriefingDialog *self = WT_BRIEFING_DIALOG (widget);
  g_autofree char *text = text_of (sheet_in_sight (self));

  self->touched = TRUE;
  gdk_clipboard_set_text (gtk_widget_get_clipboard (widget), text);
  wt_label_show (sheet_in_sight (self)->state, _ ("Copied. This is kept when you close."));
}

static void
on_draft (GtkWidget *widget, const char *action, GVariant *unused)
{
  WtBriefingDialog *self = WT_BRIEFING_DIALOG (widget);
  const Sheet *sheet = sheet_in_sight (self);
  gboolean afresh = g_str_equal (action, "briefing.draft");
  g_autofree char *text =
      (afresh ? wt_grid_briefing_draft : wt_grid_briefing_scouting) (self->battle, sheet->side);
  GtkTextIter start;
  GtkTextIter end;

  gtk_text_buffer_begin_user_action (sheet->buffer);
  gtk_text_buffer_get_bounds (sheet->buffer, &start, &end);
  if (afresh)
    gtk_text_buffer_delete (sheet->buffer, &start, &end);
  else
    gtk_text_buffer_insert (sheet->buffer, &end, "\n\n", -1);
  gtk_text_buffer_insert (sheet->buffer, &end, text, -1);
  gtk_text_buffer_end_user_action (sheet->buffer);
  gtk_widget_grab_focus (sheet->text);
}

static void
on_edited (WtBriefingDialog *self)
{
  self->touched = TRUE;
  wt_label_show (sheet_in_sight (self)->state, _ ("Changed. This is kept when you close."));
}

static void
add_sheet (WtBriefingDialog *self, Sheet *sheet, const WtGridSide *side)
{
  const WtGridBriefing *kept = kept_for (self->battle, side->id);
  g_autofree char *text =
      kept && kept->text ? g_strdup (kept->text) : wt_grid_briefing_draft (self->battle, side->id);

  sheet->side = side->id;
  sheet->text = g_object_new (WT_TYPE_TEXT_VIEW, "name", "briefing", "wrap-mode",
                              GTK_WRAP_WORD_CHAR, "accepts-tab", FALSE, NULL);
  sheet->buffer = gtk_text_view_get_buffer (GTK_TEXT_VIEW (sheet->text));
  sheet->state = wt_paragraph_new (
      kept ? _ ("This is your copy of what they were told.")
           : _ ("A draft from the ground and what they can see. Edit it as you like."),
      "dim-label orders-foot");
  GtkWidget *scroller = wt_scroller_new (sheet->text);

  gtk_text_buffer_set_text (sheet->buffer, text, -1);
  gtk_widget_set_vexpand (scroller, TRUE);
  wt_widget_set_label (sheet->text, wt_name (side));
  wt_widget_add_style (sheet->text, "briefing");
  gtk_stack_add_titled (GTK_STACK (self->stack),
                        wt_box_new (GTK_ORIENTATION_VERTICAL, 0, scroller, sheet->state, NULL),
                        side->id, wt_name (side));
  g_signal_connect_object (sheet->buffer, "changed", G_CALLBACK (on_edited), self,
                           G_CONNECT_SWAPPED);
}

static void
wt_briefing_dialog_update (WtPanel *panel, WtChanges changes)
{
  WtDocument *document = wt_panel_get_document (panel);

  if (wt_document_get_viewer (document) ||
      wt_document_get_campaign (document)->field != WT_BRIEFING_DIALOG (panel)->battle)
    wt_dialog_close (GTK_WIDGET (panel));
}

static void
wt_briefing_dialog_finalize (GObject *object)
{
  wt_record_unref (WT_BRIEFING_DIALOG (object)->battle);
  G_OBJECT_CLASS (wt_briefing_dialog_parent_class)->finalize (object);
}

static void
wt_briefing_dialog_class_init (WtBriefingDialogClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = wt_briefing_dialog_finalize;
  WT_PANEL_CLASS (class)->update = wt_briefing_dialog_update;
  gtk_widget_class_install_action (widget_class, "briefing.keep", NULL, on_keep);
  gtk_widget_class_install_action (widget_class, "briefing.copy", NULL, on_copy);
  gtk_widget_class_install_action (widget_class, "briefing.draft", NULL, on_draft);
  gtk_widget_class_install_action (widget_class, "briefing.scout", NULL, on_draft);
}

static void
wt_briefing_dialog_init (WtBriefingDialog *self)
{
  GtkWidget *header = adw_header_bar_new ();

  self->stack = gtk_stack_new ();
  GtkWidget *sides = g_object_new (GTK_TYPE_STACK_SWITCHER, "stack", self->stack, NULL);
  GtkWidget *tools = wt_box_new (
      GTK_ORIENTATION_HORIZONTAL, 8, wt_action_button_new (_ ("_Copy"), "briefing.copy", NULL),
      g_object_new (GTK_TYPE_BOX, "hexpand", TRUE, NULL),
      wt_action_button_new (_ ("Add the _Scouts’ Count"), "briefing.scout", NULL),
      wt_action_button_new (_ ("_Draft Afresh"), "briefing.draft", NULL), NULL);

  adw_header_bar_pack_end (ADW_HEADER_BAR (header),
                           wt_action_button_new (_ ("_Keep"), "briefing.keep", "suggested-action"));
  wt_widget_add_style (sides, "dispatch-bar");
  wt_widget_add_style (tools, "handout-actions");
  adw_bin_set_child (ADW_BIN (self), wt_box_new (GTK_ORIENTATION_VERTICAL, 0, header, sides,
                                                 self->stack, tools, NULL));
}

void
wt_briefing_dialog_present (GtkWindow *parent, WtDocument *document, WtId side)
{
  WtBriefingDialog *self = WT_BRIEFING_DIALOG (wt_panel_new (WT_TYPE_BRIEFING_DIALOG, document));

  self->battle = wt_record_ref (wt_document_get_campaign (document)->field);
  for (guint i = 0; i < N_SIDES; i++)
    add_sheet (self, &self->sheets[i], wt_list_get (self->battle->sides, i));
  if (side)
    gtk_stack_set_visible_child_name (GTK_STACK (self->stack), side);
  GtkWindow *window =
      wt_dialog_present (parent, _ ("Describe the Field"), GTK_WIDGET (self), 720, 560);
  g_signal_connect_object (window, "close-request", G_CALLBACK (on_close), self, G_CONNECT_SWAPPED);
  gtk_widget_grab_focus (sheet_in_sight (self)->text);
}
