#include "wt-grid-replay.h"

#include "wt-choose-file.h"
#include "wt-companion.h"
#include "wt-grid-account.h"
#include "wt-grid-text.h"
#include "wt-press.h"
#include "wt-reader-picker.h"
#include "wt-still.h"
#include "wt-transport.h"
#include "wt-widgets.h"
#include "wt-window.h"

#include <glib/gi18n-lib.h>

#define ACCOUNT_WIDTH 380

struct _WtGridReplay {
  WtPanel parent;
  WtCampaign *campaign; /* (nullable): that the scenes are of */
  WtCampaign *past;     /* (nullable): replayed in place of the document's */
  WtId reader;          /* NULL for the GM */
  GArray *scenes;       /* (nullable): as wt_grid_scenes() gives them */
  guint turn;           /* the index of the one shown */
  WtStill *still;
  WtGridAccount *account;
  WtTransport *transport;
  WtPress *press;
  GtkWidget *title, *whose;
};

G_DEFINE_FINAL_TYPE (WtGridReplay, wt_grid_replay, WT_TYPE_PANEL)

static void
show_scene (WtGridReplay *self)
{
  guint step = MIN (wt_transport_get_step (self->transport), self->scenes->len - 1);

  self->turn = g_array_index (self->scenes, guint, step);
  g_autoptr (WtGridDispatch) scene =
      wt_grid_scene_dispatch (self->campaign, self->reader, self->turn, NULL);
  const WtGridBattle *view = scene->view.campaign->field;
  g_autofree char *title =
      wt_grid_turn_title (view, &(WtGridTurn){ .round = view->round, .commander = scene->scene });

  adw_window_title_set_subtitle (ADW_WINDOW_TITLE (self->title), title);
  wt_still_show_events (self->still, view, scene->events);
  wt_grid_account_begin (self->account, view);
  wt_grid_account_add (self->account, title, scene->events);
  wt_grid_account_end (self->account, scene->scene ? _ ("Nothing is known of this turn.")
                                                   : _ ("Nothing has happened yet."));
}

/* Stays at the same turn, or at the last before it that this reader knows of. */
static void
wt_grid_replay_update (WtPanel *panel, WtChanges changes)
{
  WtGridReplay *self = WT_GRID_REPLAY (panel);
  WtDocument *document = wt_panel_get_document (self);
  const WtCampaign *campaign = self->past ? self->past : wt_document_get_campaign (document);
  guint turn = self->turn;
  guint step = 0;

  if (!(changes & WT_CHANGED_VIEW))
    return;
  if (!campaign->field || wt_list_len (campaign->field->turns) == 0 ||
      !wt_grid_reader_name (campaign->field, self->reader)) {
    wt_dialog_close (GTK_WIDGET (self));
    return;
  }
  wt_record_take (&self->campaign, wt_record_ref (campaign));
  g_clear_pointer (&self->scenes, g_array_unref);
  self->scenes = wt_grid_scenes (campaign->field, self->reader);
  while (step + 1 < self->scenes->len && g_array_index (self->scenes, guint, step + 1) <= turn)
    step++;
  wt_reader_picker_show (self->whose, document, campaign->field, self->reader);
  wt_transport_set_last (self->transport, self->scenes->len - 1);
  wt_transport_go_to (self->transport, step);
  show_scene (self);
}

static void
on_picked (WtGridReplay *self)
{
  self->reader = wt_picker_get (self->whose) == WT_GM_READER ? NULL : wt_picker_get (self->whose);
  wt_grid_replay_update (WT_PANEL (self), WT_CHANGED_VIEW);
}

static void
save_to (GtkWindow *window, const char *path)
{
  WtGridReplay *self = WT_GRID_REPLAY (adw_window_get_content (ADW_WINDOW (window)));
  WtCommission commission = wt_field_commission (WT_FIELD_WORK_REPLAY, self->reader);

  wt_press_export (self->press, self->campaign, &commission, path,
                   wt_document_get_path (wt_panel_get_document (self)));
}

static void
on_save (GtkWidget *widget, const char *action, GVariant *unused)
{
  WtGridReplay *self = WT_GRID_REPLAY (widget);
  WtCommission commission = wt_field_commission (WT_FIELD_WORK_REPLAY, self->reader);
  g_autofree char *name = wt_field_file_name (self->campaign, &commission);

  wt_choose_file (GTK_WINDOW (gtk_widget_get_root (widget)),
                  &(WtFileQuestion){ _ ("Save the Replay"), _ ("PDF"), "*.pdf", .save_as = name },
                  save_to);
}

static GtkWidget *
header_new (WtGridReplay *self)
{
  GtkWidget *header = adw_header_bar_new ();

  self->title = adw_window_title_new (_ ("Replay"), NULL);
  self->whose = wt_reader_picker_new (wt_panel_get_document (self), &self->past);
  self->press = g_object_new (WT_TYPE_PRESS, NULL);
  gtk_widget_set_name (self->whose, "whose");
  gtk_widget_set_tooltip_text (self->whose, _ ("Whose Battle to See"));
  wt_widget_set_label (self->whose, _ ("Whose Battle to See"));
  adw_header_bar_set_title_widget (ADW_HEADER_BAR (header), self->title);
  adw_header_bar_pack_start (ADW_HEADER_BAR (header), self->whose);
  adw_header_bar_pack_end (ADW_HEADER_BAR (header),
                           wt_action_button_new (_ ("_Save as PDF…"), "replay.save", NULL));
  adw_header_bar_pack_end (ADW_HEADER_BAR (header), GTK_WIDGET (self->press));
  g_signal_connect_swapped (self->whose, "picked", G_CALLBACK (on_picked), self);
  return header;
}

static void
wt_grid_replay_constructed (GObject *object)
{
  WtGridReplay *self = WT_GRID_REPLAY (object);

  G_OBJECT_CLASS (wt_grid_replay_parent_class)->constructed (object);
  self->reader = wt_document_get_viewer (wt_panel_get_document (self));
  self->still = wt_still_new (_ ("The Field After This Turn"));
  self->account = wt_grid_account_new ();
  self->transport = g_object_new (WT_TYPE_TRANSPORT, NULL);
  GtkWidget *desk = wt_box_new (GTK_ORIENTATION_VERTICAL, 0, self->still, NULL);
  GtkWidget *left = wt_box_new (GTK_ORIENTATION_VERTICAL, 0, desk, self->transport, NULL);

  wt_widget_add_style (desk, "handout-desk");
  wt_widget_add_style (GTK_WIDGET (self->account), "right-sidebar");
  g_object_set (self->account, "width-request", ACCOUNT_WIDTH, "hexpand", FALSE, NULL);
  wt_transport_step_by_turns (self->transport);
  wt_transport_add_keys (self->transport, GTK_WIDGET (self));
  g_signal_connect_swapped (self->transport, "stepped", G_CALLBACK (show_scene), self);
  adw_bin_set_child (
      ADW_BIN (self),
      wt_box_new (GTK_ORIENTATION_VERTICAL, 0, header_new (self),
                  wt_box_new (GTK_ORIENTATION_HORIZONTAL, 0, left, self->account, NULL), NULL));
}

static void
wt_grid_replay_finalize (GObject *object)
{
  g_clear_pointer (&WT_GRID_REPLAY (object)->scenes, g_array_unref);
  wt_record_unref (WT_GRID_REPLAY (object)->campaign);
  wt_record_unref (WT_GRID_REPLAY (object)->past);
  G_OBJECT_CLASS (wt_grid_replay_parent_class)->finalize (object);
}

static void
wt_grid_replay_class_init (WtGridReplayClass *class)
{
  G_OBJECT_CLASS (class)->constructed = wt_grid_replay_constructed;
  G_OBJECT_CLASS (class)->finalize = wt_grid_replay_finalize;
  WT_PANEL_CLASS (class)->update = wt_grid_replay_update;
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (class), "replay.save", NULL, on_save);
}

static void
wt_grid_replay_init (WtGridReplay *self)
{
}

void
wt_grid_replay_present (GtkWindow *parent, WtDocument *document, const WtCampaign *past)
{
  GtkWidget *self = wt_companion_find (parent, WT_TYPE_GRID_REPLAY);

  if (self && WT_GRID_REPLAY (self)->past != past)
    wt_dialog_close (g_steal_pointer (&self));
  if (wt_list_len ((past ? past : wt_document_get_campaign (document))->field->turns) == 0) {
    wt_window_toast (WT_WINDOW (parent), _ ("There is nothing to replay yet"), FALSE);
  } else if (self) {
    gtk_window_present (GTK_WINDOW (gtk_widget_get_root (self)));
  } else {
    self = wt_panel_new (WT_TYPE_GRID_REPLAY, document);
    WT_GRID_REPLAY (self)->past = wt_record_ref (past);
    wt_grid_replay_update (WT_PANEL (self), WT_CHANGED_VIEW);
    wt_companion_guard (wt_companion_present (parent, _ ("Replay"), self, 1220, 680), document);
    gtk_widget_grab_focus (wt_widget_find (self, "play"));
  }
}
