#include "wt-inspector.h"

#include "wt-details.h"

struct _WtInspector {
  WtPanel parent;
  GtkWidget *scroller;
  AdwBin *holder;
  WtSubject subject;
  gboolean keep_sheet;
};

G_DEFINE_FINAL_TYPE (WtInspector, wt_inspector, WT_TYPE_PANEL)

static void (*const fillers[]) (const WtDetails *sheet) = {
  [WT_SUBJECT_NONE] = wt_fill_campaign_details,
  [WT_SUBJECT_FORCE] = wt_fill_force_details,
  [WT_SUBJECT_PROVINCE] = wt_fill_province_details,
  [WT_SUBJECT_COMMANDER] = wt_fill_commander_details,
  [WT_SUBJECT_FACTION] = wt_fill_faction_details,
};

static void
wt_inspector_update (WtPanel *panel, WtChanges changes)
{
  WtInspector *self = WT_INSPECTOR (panel);
  WtDocument *document = wt_panel_get_document (self);

  if (self->keep_sheet)
    changes &= ~WT_CHANGED_VIEW;
  self->keep_sheet = FALSE;
  if (!(changes & (WT_CHANGED_VIEW | WT_CHANGED_SELECTION)))
    return;
  const WtDetails sheet = {
    .document = document,
    .campaign = wt_document_get_shown (document),
    .subject = wt_document_get_selection (document),
    .editable = !wt_document_get_viewer (document),
    .box = wt_column_new (),
  };
  fillers[sheet.subject.kind](&sheet);
  wt_bin_replace (self->holder, sheet.box);
  if (sheet.subject.id != self->subject.id || sheet.subject.kind != self->subject.kind)
    gtk_adjustment_set_value (
        gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (self->scroller)), 0);
  self->subject = sheet.subject;
  /* A name field that has just been replaced cannot speak for the new sheet. */
  self->keep_sheet = FALSE;
}

void
wt_inspector_keep_sheet (WtInspector *self)
{
  self->keep_sheet = gtk_widget_get_mapped (GTK_WIDGET (self));
}

static void
wt_inspector_unmap (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (wt_inspector_parent_class)->unmap (widget);
  WT_INSPECTOR (widget)->keep_sheet = FALSE;
}

static void
wt_inspector_class_init (WtInspectorClass *class)
{
  GTK_WIDGET_CLASS (class)->unmap = wt_inspector_unmap;
  WT_PANEL_CLASS (class)->update = wt_inspector_update;
}

static void
wt_inspector_init (WtInspector *self)
{
  self->holder = ADW_BIN (adw_bin_new ());
  self->scroller = wt_scroller_new (GTK_WIDGET (self->holder));
  adw_bin_set_child (ADW_BIN (self), self->scroller);
}
