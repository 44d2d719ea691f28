#include "wt-dispatches-page.h"

#include "wt-choose-file.h"
#include "wt-labels.h"
#include "wt-press.h"
#include "wt-reader-picker.h"
#include "wt-still.h"
#include "wt-task.h"
#include "wt-widgets.h"
#include "wt-window.h"

#include <glib/gi18n-lib.h>

#define MESSAGE_WIDTH 400

struct _WtDispatchesPage {
  WtPanel parent;
  WtId chosen;              /* (nullable): the GM's choice of reader, until the battle moves on */
  int rules;                /* the GM's choice for that reader, or -1 */
  guint occasion;           /* at which those were chosen */
  gboolean filling;         /* its own controls, whose signals are then no choice of the GM's */
  WtGridDispatch *dispatch; /* (nullable) */
  GCancellable *copying;    /* (nullable) */

  WtStill *still; /* (nullable): all is built when it is first shown */
  WtPress *press;
  GtkWidget *whose, *next, *markup, *newcomer, *grey, *format, *desk, *warning, *message, *length,
      *copy_picture;
};

G_DEFINE_FINAL_TYPE (WtDispatchesPage, wt_dispatches_page, WT_TYPE_PANEL)

static const WtCampaign *
campaign_of (WtDispatchesPage *self)
{
  return wt_document_get_campaign (wt_panel_get_document (self));
}

static WtWindow *
window_of (WtDispatchesPage *self)
{
  return WT_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));
}

static WtMarkup
markup_of (WtDispatchesPage *self)
{
  return gtk_drop_down_get_selected (GTK_DROP_DOWN (self->markup));
}

static WtId
reader_of (WtDispatchesPage *self)
{
  const WtGridBattle *battle = campaign_of (self)->field;
  WtId viewer = wt_document_get_viewer (wt_panel_get_document (self));
  WtId next = wt_grid_next_reader (battle);

  if (viewer)
    return viewer;
  if (self->chosen == WT_GM_READER)
    return NULL;
  if (self->chosen && wt_grid_reader_name (battle, self->chosen))
    return self->chosen;
  return next ? next : wt_record_id (wt_list_get (battle->sides, 0));
}

static void
forget_choice (WtDispatchesPage *self)
{
  self->chosen = NULL;
  self->rules = -1;
}

/* Makes the dispatch of the document as it is now, whether or not the page has caught up. A choice
 * of reader lapses with the turn, so that the last commander's is never sent to the next. */
static gboolean
take_dispatch (WtDispatchesPage *self)
{
  const WtGridBattle *battle = campaign_of (self)->field;

  wt_record_take (&self->dispatch, NULL);
  if (!battle)
    return FALSE;
  guint occasion =
      wt_list_len (battle->turns) + g_direct_hash (wt_grid_next_reader (battle)) + battle->phase;
  if (self->occasion != occasion)
    forget_choice (self);
  self->occasion = occasion;
  self->dispatch = wt_grid_dispatch_new (campaign_of (self), reader_of (self), WT_GRID_NOW, NULL);
  if (self->dispatch && self->rules >= 0)
    self->dispatch->newcomer = self->rules;
  return self->dispatch != NULL;
}

static void
show_message (WtDispatchesPage *self)
{
  g_autofree char *text = wt_report_text (&self->dispatch->view, markup_of (self));
  glong length = g_utf8_strlen (text, -1);
  g_autofree char *count =
      g_strdup_printf (WT_PLURAL ("%ld character", "%ld characters", length), length);

  gtk_text_buffer_set_text (gtk_text_view_get_buffer (GTK_TEXT_VIEW (self->message)), text, -1);
  gtk_label_set_label (GTK_LABEL (self->length), count);
}

static void
show_dispatch (WtDispatchesPage *self)
{
  const WtGridBattle *battle = campaign_of (self)->field;
  WtDocument *document = wt_panel_get_document (self);
  WtId reader = reader_of (self);
  gboolean pictured = wt_grid_dispatch_has_picture (self->dispatch);

  wt_reader_picker_show (self->whose, document, reader);
  gtk_widget_set_visible (self->next, !wt_document_get_viewer (document) && battle->turn &&
                                          reader != battle->turn);
  wt_label_show (self->warning, reader ? NULL : _ ("The GM’s copy shows every secret."));
  self->filling = TRUE;
  gtk_check_button_set_active (GTK_CHECK_BUTTON (self->newcomer), self->dispatch->newcomer);
  self->filling = FALSE;
  gtk_widget_set_sensitive (self->newcomer, reader && battle->phase != WT_GRID_OVER);
  gtk_widget_set_visible (self->copy_picture, pictured);
  gtk_stack_set_visible_child_name (GTK_STACK (self->desk), pictured ? "picture" : "words");
  if (pictured)
    wt_still_show_plate (self->still, self->dispatch,
                         gtk_check_button_get_active (GTK_CHECK_BUTTON (self->grey)));
  else
    wt_still_clear (self->still);
  show_message (self);
}

static void
on_chosen (WtDispatchesPage *self)
{
  wt_panel_queue_update (self, WT_CHANGED_VIEW);
}

static void
on_reader_picked (WtDispatchesPage *self)
{
  forget_choice (self);
  self->chosen = wt_picker_get (self->whose);
  on_chosen (self);
}

static void
on_newcomer_toggled (WtDispatchesPage *self)
{
  if (self->filling)
    return;
  self->rules = gtk_check_button_get_active (GTK_CHECK_BUTTON (self->newcomer));
  on_chosen (self);
}

void
wt_dispatches_page_show_next (WtDispatchesPage *self)
{
  forget_choice (self);
  on_chosen (self);
}

/* Returns: whether there is a dispatch, and no job in hand. */
static gboolean
take_commission (WtDispatchesPage *self, WtCommission *commission)
{
  if (!self->still || gtk_widget_get_visible (GTK_WIDGET (self->press)) || !take_dispatch (self))
    return FALSE;
  *commission = wt_field_commission (WT_FIELD_WORK_DISPATCH, reader_of (self));
  commission->newcomer = self->dispatch->newcomer;
  commission->options.grey = gtk_check_button_get_active (GTK_CHECK_BUTTON (self->grey));
  commission->format = WT_FORMAT_TEXT + markup_of (self);
  return TRUE;
}

void
wt_dispatches_page_copy_message (WtDispatchesPage *self)
{
  WtCommission commission;

  if (!take_commission (self, &commission))
    return;
  g_autofree char *text = wt_report_text (&self->dispatch->view, markup_of (self));
  g_autofree char *news =
      g_strdup_printf (_ ("Copied the message for %s"), wt_reader_name (&self->dispatch->view));
  wt_task_stop (&self->copying);
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)), text);
  wt_window_toast (window_of (self), news, FALSE);
}

typedef struct {
  WtList *views;
  WtHandoutExport export;
} Copying;

static void
free_copying (gpointer data)
{
  wt_list_unref (((Copying *) data)->views);
  g_free (data);
}

static void
make_picture (GTask *task, gpointer unused, gpointer data, GCancellable *cancellable)
{
  const Copying *copying = data;
  GError *error = NULL;
  GPtrArray *files = wt_handouts_make (copying->views, &copying->export, &error);

  wt_task_return (task, files, (GDestroyNotify) g_ptr_array_unref, error);
}

static void
on_picture_made (gpointer page, GTask *task)
{
  WtDispatchesPage *self = page;
  const Copying *copying = g_task_get_task_data (task);
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) files = g_task_propagate_pointer (task, &error);

  if (!window_of (self))
    return;
  if (!files) {
    wt_alert (GTK_WINDOW (window_of (self)), _ ("Could Not Copy the Picture"), error->message);
    return;
  }
  g_autoptr (GdkContentProvider) png = gdk_content_provider_new_for_bytes (
      "image/png", ((const WtReportFile *) files->pdata[0])->bytes);
  g_autofree char *news =
      g_strdup_printf (_ ("Copied the picture for %s"), wt_reader_name (copying->views->items[0]));
  gdk_clipboard_set_content (gtk_widget_get_clipboard (GTK_WIDGET (self)), png);
  wt_window_toast (window_of (self), news, FALSE);
}

void
wt_dispatches_page_copy_picture (WtDispatchesPage *self)
{
  WtCommission commission;

  if (!take_commission (self, &commission) || !wt_grid_dispatch_has_picture (self->dispatch))
    return;
  Copying copying = { NULL, { commission.options, WT_FORMAT_PNG, .path = "picture" } };
  wt_list_append (&copying.views, wt_record_ref (self->dispatch));
  /* Until this one is ready, a quick paste must not give the last commander's. */
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)), "");
  wt_task_stop (&self->copying);
  self->copying = g_cancellable_new ();
  wt_task_run (self, make_picture, g_memdup2 (&copying, sizeof copying), free_copying,
               self->copying, on_picture_made);
}

void
wt_dispatches_page_copy_for_chat (WtDispatchesPage *self)
{
  WtCommission commission;

  wt_task_stop (&self->copying);
  if (take_commission (self, &commission))
    wt_press_copy (self->press, campaign_of (self), &commission);
}

void
wt_dispatches_page_print (WtDispatchesPage *self)
{
  WtCommission commission;

  if (take_commission (self, &commission))
    wt_press_print (self->press, campaign_of (self), &commission);
}

static void
save_to (GtkWindow *window, const char *path)
{
  WtDispatchesPage *self =
      WT_DISPATCHES_PAGE (wt_widget_find (GTK_WIDGET (window), "dispatches-page"));
  WtCommission commission;

  if (!self || !take_commission (self, &commission))
    return;
  if (wt_handout_format_of (path, &commission.format))
    wt_press_export (self->press, campaign_of (self), &commission, path,
                     wt_document_get_path (wt_panel_get_document (self)));
  else
    wt_alert (window, _ ("Could Not Save the Dispatch"),
              _ ("The name must end in .pdf, .svg, .png, .txt, .md or .bbcode."));
}

void
wt_dispatches_page_save (WtDispatchesPage *self)
{
  WtCommission commission;

  if (!take_commission (self, &commission))
    return;
  WtHandoutFormat format = gtk_drop_down_get_selected (GTK_DROP_DOWN (self->format));
  commission.format = format < WT_FORMAT_TEXT ? format : commission.format;
  g_autofree char *name = wt_field_file_name (campaign_of (self), &commission);
  wt_choose_file (GTK_WINDOW (window_of (self)),
                  &(WtFileQuestion){ _ ("Save the Dispatch"), _ ("Pictures and messages"),
                                     "*.pdf *.svg *.png *.txt *.md *.bbcode", .save_as = name },
                  save_to);
}

WtId
wt_dispatches_page_get_side (WtDispatchesPage *self)
{
  return take_dispatch (self) ? self->dispatch->view.faction : NULL;
}

static GtkWidget *
named (GtkWidget *control, const char *name, const char *label)
{
  gtk_widget_set_name (control, name);
  wt_widget_set_label (control, label);
  gtk_widget_set_tooltip_text (control, label);
  return control;
}

static GtkWidget *
spacer_new (void)
{
  return g_object_new (GTK_TYPE_BOX, "hexpand", TRUE, NULL);
}

static GtkWidget *
bar_new (WtDispatchesPage *self)
{
  self->whose =
      named (wt_reader_picker_new (wt_panel_get_document (self)), "whose", _ ("Whose Dispatch"));
  self->next = wt_action_button_new (_ ("Back to the _Next to Play"), "win.dispatch", "flat");
  GtkWidget *bar = wt_box_new (
      GTK_ORIENTATION_HORIZONTAL, 8, wt_line_new (C_ ("a dispatch's reader", "For"), "heading"),
      self->whose, self->next, spacer_new (),
      wt_action_button_new (_ ("Describe the _Field…"), "win.briefing", NULL),
      wt_action_button_new (_ ("Re_play…"), "win.replay-battle", NULL),
      wt_action_button_new (_ ("Rea_d Orders…"), "win.read-orders", NULL), NULL);

  wt_widget_add_style (bar, "dispatch-bar");
  g_signal_connect_swapped (self->whose, "picked", G_CALLBACK (on_reader_picked), self);
  return bar;
}

static GtkWidget *
foot_new (GtkWidget *row)
{
  wt_widget_add_style (row, "handout-actions");
  return row;
}

static GtkWidget *
picture_side_new (WtDispatchesPage *self)
{
  GtkWidget *words =
      g_object_new (ADW_TYPE_STATUS_PAGE, "title", _ ("Words Only, for Now"), "description",
                    _ ("Until the armies deploy, a player gets no picture: only your description "
                       "of the field (F3)."),
                    NULL);
  GtkWidget *describe =
      wt_action_button_new (_ ("Describe the Field…"), "win.briefing", "pill suggested-action");

  self->still = wt_still_new (_ ("The Picture to Send"));
  self->desk = g_object_new (GTK_TYPE_STACK, "hexpand", TRUE, "vexpand", TRUE, NULL);
  self->warning = wt_paragraph_new (NULL, "handout-warning");
  self->copy_picture =
      wt_action_button_new (_ ("Copy P_icture"), "win.copy-picture", "suggested-action");
  self->grey =
      g_object_new (GTK_TYPE_CHECK_BUTTON, "label", _ ("Black and White"), "name", "grey", NULL);
  self->format = named (
      gtk_drop_down_new_from_strings ((const char *[]){
          _ ("Both as PDF"), _ ("Picture as SVG"), _ ("Picture as PNG"), _ ("Message"), NULL }),
      "format", _ ("What to Save"));
  self->press = g_object_new (WT_TYPE_PRESS, NULL);
  gtk_widget_set_halign (describe, GTK_ALIGN_CENTER);
  adw_status_page_set_child (ADW_STATUS_PAGE (words), describe);
  gtk_label_set_xalign (GTK_LABEL (self->warning), 0.5F);
  gtk_stack_add_named (GTK_STACK (self->desk), GTK_WIDGET (self->still), "picture");
  gtk_stack_add_named (GTK_STACK (self->desk), words, "words");
  wt_widget_add_style (self->desk, "handout-desk dispatch-desk");
  g_signal_connect_swapped (self->grey, "toggled", G_CALLBACK (on_chosen), self);

  GtkWidget *saving =
      wt_box_new (GTK_ORIENTATION_HORIZONTAL, 0, self->format,
                  wt_action_button_new (_ ("_Save…"), "win.export-handouts", NULL), NULL);
  wt_widget_add_style (saving, "linked");
  return wt_box_new (
      GTK_ORIENTATION_VERTICAL, 0, self->warning, self->desk,
      foot_new (wt_box_new (GTK_ORIENTATION_HORIZONTAL, 8, self->copy_picture, self->grey,
                            spacer_new (), self->press, saving,
                            wt_action_button_new (_ ("Print…"), "win.print", NULL), NULL)),
      NULL);
}

static GtkWidget *
message_side_new (WtDispatchesPage *self)
{
  self->markup = named (gtk_drop_down_new_from_strings ((const char *[]){
                            _ ("Plain Text"), _ ("Markdown"), _ ("BBCode"), NULL }),
                        "markup", _ ("Markup of the Message"));
  self->newcomer = g_object_new (GTK_TYPE_CHECK_BUTTON, "label", _ ("Explain the Rules"), "name",
                                 "newcomer", NULL);
  self->message = g_object_new (GTK_TYPE_TEXT_VIEW, "name", "message", "editable", FALSE,
                                "wrap-mode", GTK_WRAP_WORD_CHAR, "cursor-visible", FALSE, "indent",
                                -10, "pixels-below-lines", 2, NULL);
  self->length = wt_line_new (NULL, "dim-label caption numeric");
  GtkWidget *scroller = wt_scroller_new (self->message);
  GtkWidget *options =
      wt_box_new (GTK_ORIENTATION_HORIZONTAL, 8, self->markup, spacer_new (), self->newcomer, NULL);
  GtkWidget *side = wt_box_new (
      GTK_ORIENTATION_VERTICAL, 0, options, scroller,
      foot_new (wt_box_new (
          GTK_ORIENTATION_HORIZONTAL, 8,
          wt_action_button_new (_ ("Copy _Message"), "win.copy-message", "suggested-action"),
          wt_action_button_new (_ ("In Pieces…"), "win.copy-handouts", NULL), spacer_new (),
          self->length, NULL)),
      NULL);

  wt_widget_set_label (self->message, _ ("The Message to Send"));
  wt_widget_add_style (self->message, "dispatch-message");
  wt_widget_add_style (options, "dispatch-bar");
  wt_widget_add_style (side, "right-sidebar");
  gtk_widget_set_vexpand (scroller, TRUE);
  g_object_set (side, "width-request", MESSAGE_WIDTH, "hexpand", FALSE, NULL);
  g_signal_connect_swapped (self->markup, "notify::selected", G_CALLBACK (on_chosen), self);
  g_signal_connect_swapped (self->newcomer, "toggled", G_CALLBACK (on_newcomer_toggled), self);
  return side;
}

static void
on_loaded (WtDispatchesPage *self)
{
  forget_choice (self);
  wt_still_clear (self->still);
}

static void
build (WtDispatchesPage *self)
{
  GtkWidget *left =
      wt_box_new (GTK_ORIENTATION_VERTICAL, 0, bar_new (self), picture_side_new (self), NULL);

  adw_bin_set_child (ADW_BIN (self), wt_box_new (GTK_ORIENTATION_HORIZONTAL, 0, left,
                                                 message_side_new (self), NULL));
  g_signal_connect_object (wt_panel_get_document (self), "loaded", G_CALLBACK (on_loaded), self,
                           G_CONNECT_SWAPPED);
}

static void
wt_dispatches_page_update (WtPanel *panel, WtChanges changes)
{
  WtDispatchesPage *self = WT_DISPATCHES_PAGE (panel);

  if (!(changes & WT_CHANGED_VIEW))
    return;
  if (!self->still)
    build (self);
  gtk_widget_set_visible (adw_bin_get_child (ADW_BIN (self)), take_dispatch (self));
  if (self->dispatch)
    show_dispatch (self);
}

static void
wt_dispatches_page_finalize (GObject *object)
{
  WtDispatchesPage *self = WT_DISPATCHES_PAGE (object);

  wt_task_stop (&self->copying);
  wt_record_unref (self->dispatch);
  G_OBJECT_CLASS (wt_dispatches_page_parent_class)->finalize (object);
}

static void
wt_dispatches_page_class_init (WtDispatchesPageClass *class)
{
  G_OBJECT_CLASS (class)->finalize = wt_dispatches_page_finalize;
  WT_PANEL_CLASS (class)->update = wt_dispatches_page_update;
}

static void
wt_dispatches_page_init (WtDispatchesPage *self)
{
  gtk_widget_set_name (GTK_WIDGET (self), "dispatches-page");
  forget_choice (self);
}
