#include "wt-viewer-picker.h"

#include "wt-grid-labels.h"
#include "wt-picker.h"
#include "wt-subjects.h"
#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

struct _WtViewerPicker {
  WtPanel parent;
  GtkWidget *picker;
};

G_DEFINE_FINAL_TYPE (WtViewerPicker, wt_viewer_picker, WT_TYPE_PANEL)

const char *
wt_viewer_name (WtDocument *document)
{
  const WtView *view = wt_document_get_view (document);

  if (!view)
    return NULL;
  const WtGridBattle *field = view->campaign->field;
  if (field && field->viewer)
    return view->commander ? wt_grid_commander_name (field, field->viewer)
                           : wt_grid_side_name (field, field->viewer);
  return wt_subject_name (view->commander ? (WtSubject){ WT_SUBJECT_COMMANDER, view->commander }
                                          : (WtSubject){ WT_SUBJECT_FACTION, view->faction },
                          wt_document_get_campaign (document));
}

static void
add_field_viewers (GArray *choices, const WtCampaign *shown, const WtList *records)
{
  WT_FOREACH (WtNamed, record, records)
    if (!wt_campaign_commander (shown, record->id) && !wt_campaign_faction (shown, record->id))
      wt_choices_add (choices, WT_SUBJECT_NONE, record->id, wt_name (record));
}

/* A player may be looking on, so their view offers only the commanders that it holds. */
static void
choose_viewer (GArray *choices, const WtCampaign *shown, gpointer unused)
{
  wt_choices_add (choices, WT_SUBJECT_NONE, NULL, _ ("Game Master"));
  wt_choices_add_all (choices, WT_SUBJECT_COMMANDER, shown->commanders);
  wt_choices_add_all (choices, WT_SUBJECT_FACTION, shown->factions);
  if (shown->field) {
    add_field_viewers (choices, shown, shown->field->commanders);
    add_field_viewers (choices, shown, shown->field->sides);
  }
}

static void
on_picked (WtViewerPicker *self)
{
  wt_document_set_viewer (wt_panel_get_document (self), wt_picker_get_viewer (self->picker));
  wt_panel_queue_update (self, WT_CHANGED_VIEW);
}

static void
wt_viewer_picker_update (WtPanel *panel, WtChanges changes)
{
  /* The header bar has no room for a name, which the banner gives. */
  wt_picker_set (WT_VIEWER_PICKER (panel)->picker,
                 wt_document_get_viewer (wt_panel_get_document (panel)), _ ("View As"));
}

void
wt_viewer_picker_open (WtViewerPicker *self)
{
  wt_picker_open (self->picker);
}

static void
wt_viewer_picker_constructed (GObject *object)
{
  WtViewerPicker *self = WT_VIEWER_PICKER (object);

  G_OBJECT_CLASS (wt_viewer_picker_parent_class)->constructed (object);
  self->picker = wt_picker_new (wt_panel_get_document (self), choose_viewer, NULL);
  gtk_widget_set_name (self->picker, "view-as");
  gtk_widget_set_tooltip_text (self->picker, _ ("See What a Player Knows"));
  g_signal_connect_swapped (self->picker, "picked", G_CALLBACK (on_picked), self);
  adw_bin_set_child (ADW_BIN (self), self->picker);
}

static void
wt_viewer_picker_class_init (WtViewerPickerClass *class)
{
  G_OBJECT_CLASS (class)->constructed = wt_viewer_picker_constructed;
  WT_PANEL_CLASS (class)->update = wt_viewer_picker_update;
}

static void
wt_viewer_picker_init (WtViewerPicker *self)
{
}
