#include "wt-projector.h"

#include "wt-edition.h"
#include "wt-map-view.h"
#include "wt-picker.h"
#include "wt-subjects.h"
#include "wt-task.h"
#include "wt-views.h"
#include "wt-war-screen.h"
#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

struct _WtProjector {
  AdwWindow parent;
  WtDocument *document;
  WtSubject viewer;     /* of WT_SUBJECT_NONE once another campaign is open */
  WtCampaign *campaign; /* (nullable): the one last looked at */
  WtView *view;         /* (nullable) */
  GCancellable *looking;
  GtkWidget *map, *battle, *caption;
};

G_DEFINE_FINAL_TYPE (WtProjector, wt_projector, ADW_TYPE_WINDOW)

const WtView *
wt_projector_get_view (WtProjector *self)
{
  return self->view;
}

/* @view: (transfer full) (nullable) */
static void
show (WtProjector *self, WtView *view)
{
  g_autofree char *chapter = view ? wt_chapter_title (view->campaign) : NULL;
  g_autoptr (GString) caption = g_string_new (view ? wt_reader_name (view) : "");

  wt_facts_add (caption, chapter);
  g_clear_pointer (&self->view, wt_record_unref);
  self->view = view;
  wt_map_view_set_view (WT_MAP_VIEW (self->map), view);
  gboolean mapped = !wt_war_screen_show (WT_WAR_SCREEN (self->battle), view) && view;
  gtk_widget_set_visible (self->map, mapped);
  wt_label_show (self->caption, mapped ? caption->str : NULL);
  gtk_widget_grab_focus (self->map);
}

typedef struct {
  WtCampaign *campaign;
  WtSubject viewer;
} Request;

static void
free_request (gpointer data)
{
  wt_record_unref (((Request *) data)->campaign);
  g_free (data);
}

static void
look (GTask *task, gpointer unused, gpointer data, GCancellable *cancellable)
{
  const Request *request = data;
  g_autoptr (WtView) view = wt_campaign_view (request->campaign, request->viewer.id, NULL);
  /* A commander and a faction can have the same id, and one must not stand in for the other. */
  gboolean theirs = view && (request->viewer.kind == WT_SUBJECT_COMMANDER) == !!view->commander;

  g_task_return_pointer (task, theirs ? g_steal_pointer (&view) : NULL,
                         (GDestroyNotify) wt_record_unref);
}

static void
on_looked (gpointer self, GTask *task)
{
  show (self, g_task_propagate_pointer (task, NULL));
}

static void
follow (WtProjector *self)
{
  const WtCampaign *campaign = wt_document_get_campaign (self->document);

  if (!self->viewer.id || campaign == self->campaign)
    return;
  g_clear_pointer (&self->campaign, wt_record_unref);
  self->campaign = wt_record_ref (campaign);
  Request request = { wt_record_ref (campaign), self->viewer };
  wt_task_stop (&self->looking);
  self->looking = g_cancellable_new ();
  wt_task_run (self, look, g_memdup2 (&request, sizeof request), free_request, self->looking,
               on_looked);
}

static void
forget (WtProjector *self)
{
  wt_task_stop (&self->looking);
  g_clear_pointer (&self->campaign, wt_record_unref);
  self->viewer = (WtSubject){ WT_SUBJECT_NONE, NULL };
  show (self, NULL);
}

/* Returns: (transfer full) (nullable): a monitor that @parent is not on, or else the one it is. */
static GdkMonitor *
choose_monitor (GtkWindow *parent)
{
  GdkDisplay *display = gtk_widget_get_display (GTK_WIDGET (parent));
  GListModel *monitors = gdk_display_get_monitors (display);
  GdkMonitor *own =
      gdk_display_get_monitor_at_surface (display, gtk_native_get_surface (GTK_NATIVE (parent)));
  g_autoptr (GdkMonitor) first = g_list_model_get_item (monitors, 0);
  gboolean second = first == own && g_list_model_get_n_items (monitors) > 1;

  return g_list_model_get_item (monitors, second ? 1 : 0);
}

static WtProjector *
find_projector (GtkWindow *parent)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (GList *at = windows; at; at = at->next)
    if (WT_IS_PROJECTOR (at->data) && g_object_get_data (at->data, "owner") == parent)
      return at->data;
  return NULL;
}

static WtProjector *
open_projector (GtkWindow *parent, WtDocument *document)
{
  WtProjector *self = g_object_new (WT_TYPE_PROJECTOR, "title", _ ("Projector"), NULL);
  g_autoptr (GdkMonitor) monitor = choose_monitor (parent);
  g_autoptr (GtkWindowGroup) group = gtk_window_group_new ();
  GdkRectangle area;

  self->document = g_object_ref (document);
  g_object_set_data (G_OBJECT (self), "owner", parent);
  /* So that the GM's dialogs do not hold it up. */
  gtk_window_group_add_window (group, GTK_WINDOW (self));
  g_object_connect (document, "swapped-object-signal::changed", follow, self,
                    "swapped-object-signal::loaded", forget, self, NULL);
  g_signal_connect_object (parent, "unrealize", G_CALLBACK (gtk_window_destroy), self,
                           G_CONNECT_SWAPPED);
  if (monitor) {
    gdk_monitor_get_geometry (monitor, &area);
    gtk_window_set_default_size (GTK_WINDOW (self), area.width, area.height);
    gtk_window_fullscreen_on_monitor (GTK_WINDOW (self), monitor);
  }
  return self;
}

void
wt_projector_present (GtkWindow *parent, WtDocument *document, WtId viewer)
{
  g_return_if_fail (viewer != NULL);
  WtProjector *self = find_projector (parent);
  gboolean commander = wt_campaign_commander (wt_document_get_campaign (document), viewer) != NULL;

  if (!self)
    self = open_projector (parent, document);
  forget (self);
  self->viewer = (WtSubject){ commander ? WT_SUBJECT_COMMANDER : WT_SUBJECT_FACTION, viewer };
  follow (self);
  gtk_window_present (GTK_WINDOW (self));
}

static void
choose_viewer (GArray *choices, const WtCampaign *shown, gpointer unused)
{
  wt_choices_add_all (choices, WT_SUBJECT_COMMANDER, shown->commanders);
  wt_choices_add_all (choices, WT_SUBJECT_FACTION, shown->factions);
}

static void
on_picked (GtkWidget *picker, AdwMessageDialog *dialog)
{
  adw_message_dialog_set_response_enabled (dialog, "show", wt_picker_get (picker) != NULL);
}

static void
on_show (AdwMessageDialog *dialog, const char *response, WtDocument *document)
{
  wt_projector_present (g_object_get_data (G_OBJECT (dialog), "owner"), document,
                        wt_picker_get_viewer (adw_message_dialog_get_extra_child (dialog)));
}

void
wt_projector_ask (GtkWindow *parent, WtDocument *document)
{
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (
      adw_message_dialog_new (parent, _ ("Show on a Projector"),
                              _ ("A full-screen window shows only what this commander or faction "
                                 "knows. Escape closes it.")));
  GtkWidget *picker = wt_picker_new (document, choose_viewer, NULL);

  gtk_widget_set_name (picker, "projected");
  wt_widget_set_label (picker, _ ("Whose View"));
  wt_picker_set (picker, NULL, NULL);
  adw_message_dialog_set_extra_child (dialog, picker);
  adw_message_dialog_add_responses (dialog, "close", _ ("_Cancel"), "show", _ ("_Show"), NULL);
  adw_message_dialog_set_response_appearance (dialog, "show", ADW_RESPONSE_SUGGESTED);
  on_picked (picker, dialog);
  g_object_set_data (G_OBJECT (dialog), "owner", parent);
  g_signal_connect (picker, "picked", G_CALLBACK (on_picked), dialog);
  g_signal_connect_object (dialog, "response::show", G_CALLBACK (on_show), document, 0);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
wt_projector_dispose (GObject *object)
{
  WtProjector *self = WT_PROJECTOR (object);

  if (self->document)
    g_signal_handlers_disconnect_by_data (self->document, self);
  wt_task_stop (&self->looking);
  g_clear_object (&self->document);
  g_clear_pointer (&self->campaign, wt_record_unref);
  g_clear_pointer (&self->view, wt_record_unref);
  G_OBJECT_CLASS (wt_projector_parent_class)->dispose (object);
}

static void
wt_projector_class_init (WtProjectorClass *class)
{
  G_OBJECT_CLASS (class)->dispose = wt_projector_dispose;
}

static void
wt_projector_init (WtProjector *self)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();

  self->map = g_object_new (WT_TYPE_MAP_VIEW, "vexpand", TRUE, NULL);
  self->battle = g_object_new (WT_TYPE_WAR_SCREEN, NULL);
  self->caption = wt_line_new ("", "projector-caption");
  gtk_label_set_xalign (GTK_LABEL (self->caption), 0.5F);
  adw_window_set_content (ADW_WINDOW (self), wt_box_new (GTK_ORIENTATION_VERTICAL, 0, self->caption,
                                                         self->map, self->battle, NULL));
  gtk_widget_add_css_class (GTK_WIDGET (self), "projector");
  /* Ahead of the map, which has its own use for Escape. */
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys), gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Escape, 0),
                                                        gtk_named_action_new ("window.close")));
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}
