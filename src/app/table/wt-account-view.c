#include "wt-account-view.h"

#include "wt-account-list.h"
#include "wt-picker.h"
#include "wt-subjects.h"
#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

struct _WtAccountView {
  WtPanel parent;
  GtkWidget *toolbar, *picker, *earlier, *later, *battles, *empty;
  WtAccountList *list;
  WtList *chapters; /* WtChapter: those that the viewer may read */
  guint index;
};

G_DEFINE_FINAL_TYPE (WtAccountView, wt_account_view, WT_TYPE_PANEL)

/* Its title, which also serves the picker as an id. */
static WtId
title_of (const WtChapter *chapter)
{
  g_autofree char *title = wt_chapter_title (chapter->before);
  return wt_id (title);
}

static void
show_chapter (WtAccountView *self)
{
  const WtChapter *chapter = wt_list_get (self->chapters, self->index);

  gtk_widget_set_visible (self->empty, !chapter);
  gtk_widget_set_visible (self->toolbar, chapter != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->list), chapter != NULL);
  gtk_widget_set_sensitive (self->earlier, self->index > 0);
  gtk_widget_set_sensitive (self->later, self->index + 1 < wt_list_len (self->chapters));
  if (chapter)
    wt_picker_set (self->picker, title_of (chapter), title_of (chapter));
  wt_account_list_show (self->list, chapter,
                        gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (self->battles)));
}

static void
choose_chapter (GArray *choices, const WtCampaign *shown, gpointer view)
{
  const WtList *chapters = WT_ACCOUNT_VIEW (view)->chapters;

  for (guint i = wt_list_len (chapters); i-- > 0;) {
    WtId title = title_of (wt_list_get (chapters, i));
    wt_choices_add (choices, WT_SUBJECT_NONE, title, title);
  }
}

static void
on_picked (WtAccountView *self)
{
  for (guint i = 0; i < wt_list_len (self->chapters); i++)
    if (title_of (wt_list_get (self->chapters, i)) == wt_picker_get (self->picker))
      self->index = i;
  show_chapter (self);
}

static void
on_step (WtAccountView *self, GtkWidget *button)
{
  self->index += button == self->later ? 1 : -1;
  show_chapter (self);
}

static void
on_place (WtAccountView *self, WtId province)
{
  wt_document_reveal (wt_panel_get_document (self), province);
}

static void
build (WtAccountView *self)
{
  self->picker = wt_picker_new (wt_panel_get_document (self), choose_chapter, self);
  self->earlier = wt_icon_button_new ("go-previous-symbolic", _ ("Earlier Chapter"));
  self->later = wt_icon_button_new ("go-next-symbolic", _ ("Later Chapter"));
  self->battles = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", _ ("Battles"), "tooltip-text",
                                _ ("Show Only Battles"), "name", "battles", NULL);
  self->toolbar = wt_box_new (GTK_ORIENTATION_HORIZONTAL, 0, self->earlier, self->picker,
                              self->later, self->battles, NULL);
  self->list = g_object_new (WT_TYPE_ACCOUNT_LIST, NULL);
  self->empty = g_object_new (ADW_TYPE_STATUS_PAGE, "icon-name", "document-open-recent-symbolic",
                              "title", _ ("No Account Yet"), "description",
                              _ ("Resolve a chapter to read here what happened, and by which rule"),
                              "vexpand", TRUE, NULL);
  gtk_widget_add_css_class (self->empty, "compact");
  gtk_widget_add_css_class (self->toolbar, "account-bar");
  gtk_widget_set_hexpand (self->picker, TRUE);
  gtk_widget_set_name (self->earlier, "earlier");
  wt_widget_set_label (self->picker, _ ("Chapter"));

  g_signal_connect_swapped (self->picker, "picked", G_CALLBACK (on_picked), self);
  g_signal_connect_swapped (self->earlier, "clicked", G_CALLBACK (on_step), self);
  g_signal_connect_swapped (self->later, "clicked", G_CALLBACK (on_step), self);
  g_signal_connect_swapped (self->battles, "toggled", G_CALLBACK (show_chapter), self);
  g_signal_connect_swapped (self->list, "place", G_CALLBACK (on_place), self);
  adw_bin_set_child (ADW_BIN (self), wt_box_new (GTK_ORIENTATION_VERTICAL, 0, self->toolbar,
                                                 self->list, self->empty, NULL));
}

static void
wt_account_view_update (WtPanel *panel, WtChanges changes)
{
  WtAccountView *self = WT_ACCOUNT_VIEW (panel);
  const WtView *view = wt_document_get_view (wt_panel_get_document (self));

  if (!(changes & WT_CHANGED_VIEW))
    return;
  if (!self->list)
    build (self);
  g_autoptr (WtList) chapters = wt_list_ref (view->campaign->history);
  if (!chapters && view->report)
    wt_list_append (&chapters, wt_record_ref (view->report));

  guint last = MAX (wt_list_len (chapters), 1) - 1;
  if (wt_list_len (chapters) != wt_list_len (self->chapters) ||
      wt_list_get (chapters, last) != wt_list_get (self->chapters, last))
    self->index = last;
  wt_list_take (&self->chapters, g_steal_pointer (&chapters));
  show_chapter (self);
}

static void
wt_account_view_finalize (GObject *object)
{
  wt_list_unref (WT_ACCOUNT_VIEW (object)->chapters);
  G_OBJECT_CLASS (wt_account_view_parent_class)->finalize (object);
}

static void
wt_account_view_class_init (WtAccountViewClass *class)
{
  G_OBJECT_CLASS (class)->finalize = wt_account_view_finalize;
  WT_PANEL_CLASS (class)->update = wt_account_view_update;
}

static void
wt_account_view_init (WtAccountView *self)
{
}
