#include "wt-inspector.h"

#include "wt-details.h"

struct _WtInspector {
  WtPanel parent;
  GtkWidget *scroller;
  AdwBin *holder;
  WtSubject subject;
  WtForm *form; /* NULL for a player, and while the past is shown */
};

G_DEFINE_FINAL_TYPE (WtInspector, wt_inspector, WT_TYPE_PANEL)

static void (*const fillers[]) (const WtDetails *sheet) = {
  [WT_SUBJECT_NONE] = wt_fill_campaign_details,
  [WT_SUBJECT_FORCE] = wt_fill_force_details,
  [WT_SUBJECT_PROVINCE] = wt_fill_province_details,
  [WT_SUBJECT_COMMANDER] = wt_fill_commander_details,
  [WT_SUBJECT_FACTION] = wt_fill_faction_details,
};

static const WtRecordType *const types[] = {
  [WT_SUBJECT_NONE] = &wt_campaign_type,     [WT_SUBJECT_FORCE] = &wt_force_type,
  [WT_SUBJECT_PROVINCE] = &wt_province_type, [WT_SUBJECT_COMMANDER] = &wt_commander_type,
  [WT_SUBJECT_FACTION] = &wt_faction_type,
};

static void
start_sheet (WtInspector *self, WtSubject subject, gboolean editable)
{
  g_clear_object (&self->form);
  if (editable)
    self->form = wt_form_new (wt_panel_get_document (self), types[subject.kind], subject.id);
  wt_bin_replace (self->holder, wt_column_new ());
}

/* Returns: (transfer full) (nullable): the name of the control that lost the focus thereby. */
static char *
clear_sheet (GtkWidget *box)
{
  GtkWidget *focus = gtk_widget_get_focus_child (box);
  char *name = focus && !wt_details_is_kept (focus) ? wt_widget_focused_name (box) : NULL;
  GtkWidget *next = NULL;

  if (focus && !wt_details_is_kept (focus))
    gtk_root_set_focus (gtk_widget_get_root (box), NULL);
  for (GtkWidget *part = gtk_widget_get_first_child (box); part; part = next) {
    next = gtk_widget_get_next_sibling (part);
    if (!wt_details_is_kept (part))
      gtk_box_remove (GTK_BOX (box), part);
  }
  return name;
}

static void
fill_sheet (WtInspector *self)
{
  const WtDetails sheet = {
    .document = wt_panel_get_document (self),
    .campaign = wt_panel_get_shown (self),
    .subject = self->subject,
    .editable = self->form != NULL,
    .form = self->form,
    .box = adw_bin_get_child (self->holder),
  };
  g_autofree char *focus = clear_sheet (sheet.box);

  fillers[sheet.subject.kind](&sheet);
  GtkWidget *heir = focus ? wt_widget_find (sheet.box, focus) : NULL;
  if (heir)
    gtk_widget_grab_focus (heir);
}

static void
wt_inspector_update (WtPanel *panel, WtChanges changes)
{
  WtInspector *self = WT_INSPECTOR (panel);
  WtSubject subject = wt_document_get_selection (wt_panel_get_document (self));
  gboolean editable = !wt_document_get_viewer (wt_panel_get_document (self)) &&
                      wt_document_is_present (wt_panel_get_document (self));
  gboolean moved = subject.id != self->subject.id || subject.kind != self->subject.kind;

  if (!(changes & (WT_CHANGED_VIEW | WT_CHANGED_SELECTION)))
    return;
  if (self->form && moved)
    wt_form_finish (self->form);
  if (subject.kind != self->subject.kind || editable != (self->form != NULL) ||
      !adw_bin_get_child (self->holder))
    start_sheet (self, subject, editable);
  self->subject = subject;

  /* Text is committed as the pointer goes down on another control, and rebuilding that control
   * would lose the click. */
  gboolean typed = self->form && !moved && wt_form_just_typed (self->form);
  if (self->form) {
    wt_form_set_id (self->form, subject.id);
    wt_form_refresh (self->form);
  }
  if (!typed)
    fill_sheet (self);
  if (moved)
    gtk_adjustment_set_value (
        gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (self->scroller)), 0);
}

static void
wt_inspector_finalize (GObject *object)
{
  g_clear_object (&WT_INSPECTOR (object)->form);
  G_OBJECT_CLASS (wt_inspector_parent_class)->finalize (object);
}

static void
wt_inspector_class_init (WtInspectorClass *class)
{
  G_OBJECT_CLASS (class)->finalize = wt_inspector_finalize;
  WT_PANEL_CLASS (class)->update = wt_inspector_update;
}

static void
wt_inspector_init (WtInspector *self)
{
  self->holder = ADW_BIN (adw_bin_new ());
  self->scroller = wt_scroller_new (GTK_WIDGET (self->holder));
  adw_bin_set_child (ADW_BIN (self), self->scroller);
}
