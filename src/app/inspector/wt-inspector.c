#include "wt-inspector.h"

#include "wt-details.h"

struct _WtInspector {
  WtPanel parent;
  GtkWidget *scroller;
  AdwBin *holder;
  WtSubject subject;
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
}

static void
wt_inspector_class_init (WtInspectorClass *class)
{
  WT_PANEL_CLASS (class)->update = wt_inspector_update;
}

static void
wt_inspector_init (WtInspector *self)
{
  self->holder = ADW_BIN (adw_bin_new ());
  self->scroller = wt_scroller_new (GTK_WIDGET (self->holder));
  adw_bin_set_child (ADW_BIN (self), self->scroller);
}
