#include "wt-dispatches-private.h"

#include "wt-choose-file.h"
#include "wt-labels.h"
#include "wt-reader-picker.h"
#include "wt-task.h"
#include "wt-text-view.h"
#include "wt-widgets.h"
#include "wt-window.h"

#include <glib/gi18n-lib.h>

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
  g_autofree char *shown = NULL;

  g_object_get (gtk_text_view_get_buffer (GTK_TEXT_VIEW (self->message)), "text", &shown, NULL);
  if (!g_str_equal (shown, text))
    wt_text_view_show (self->message, text);
  gtk_label_set_label (GTK_LABEL (self->length), count);
}

static void
show_dispatch (WtDispatchesPage *self)
{
  const WtGridBattle *battle = campaign_of (self)->field;
  WtDocument *document = wt_panel_get_document (self);
  WtId reader = reader_of (self);
  gboolean pictured = wt_grid_dispatch_has_picture (self->dispatch);

  wt_reader_picker_show (self->whose, document, wt_document_get_campaign (document)->field, reader);
  gtk_widget_set_visible (self->describe, battle->phase < WT_GRID_FIGHTING);
  gtk_widget_set_visible (self->hold, battle->phase == WT_GRID_FIGHTING);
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

static void
on_loaded (WtDispatchesPage *self)
{
  forget_choice (self);
  wt_still_clear (self->still);
}

static void
build (WtDispatchesPage *self)
{
  wt_dispatches_page_lay_out (self);
  g_signal_connect_swapped (self->whose, "picked", G_CALLBACK (on_reader_picked), self);
  g_signal_connect_swapped (self->grey, "toggled", G_CALLBACK (on_chosen), self);
  g_signal_connect_swapped (self->markup, "notify::selected", G_CALLBACK (on_chosen), self);
  g_signal_connect_swapped (self->newcomer, "toggled", G_CALLBACK (on_newcomer_toggled), self);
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

/* The key that has just resolved a turn must not pass the next one with no orders. */
static gboolean
on_resolve_key (GtkWidget *widget, GVariant *unused, gpointer data)
{
  const WtGridBattle *battle = campaign_of (WT_DISPATCHES_PAGE (widget))->field;

  return battle && battle->turn && !battle->orders &&
         !wt_grid_commander (battle, battle->turn)->computer &&
         gtk_widget_activate_action (widget, "win.read-orders", NULL);
}

static void
wt_dispatches_page_class_init (WtDispatchesPageClass *class)
{
  G_OBJECT_CLASS (class)->finalize = wt_dispatches_page_finalize;
  WT_PANEL_CLASS (class)->update = wt_dispatches_page_update;
  gtk_widget_class_add_binding (GTK_WIDGET_CLASS (class), GDK_KEY_Return, GDK_CONTROL_MASK,
                                on_resolve_key, NULL);
}

static void
wt_dispatches_page_init (WtDispatchesPage *self)
{
  gtk_widget_set_name (GTK_WIDGET (self), "dispatches-page");
  forget_choice (self);
}
