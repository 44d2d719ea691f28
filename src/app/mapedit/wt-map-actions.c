/* The actions that begin a map, and open its editor. */
#include "wt-window-private.h"

#include "wt-choose-file.h"
#include "wt-picture-file.h"
#include "wt-realm-page.h"
#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

static WtMapEditor *
show_editor (WtWindow *self)
{
  if (self->systems & WT_NEEDS_KINGDOM)
    return wt_realm_page_reveal_editor (wt_window_show_page (self, "realm"));
  wt_window_show_page (self, "map");
  return wt_map_page_reveal_editor (self->map_page);
}

static void
edit_map (WtWindow *self, GVariant *unused)
{
  WtMapEditor *editor = show_editor (self);
  wt_map_editor_set_active (editor, !gtk_widget_get_visible (GTK_WIDGET (editor)));
}

static void
begin (GTask *task, gpointer window, gpointer path, GCancellable *cancellable)
{
  GError *error = NULL;
  WtCampaign *campaign = wt_campaign_begin (path, &error);

  if (campaign)
    g_task_return_pointer (task, campaign, (GDestroyNotify) wt_record_unref);
  else
    g_task_return_error (task, error);
}

static void
on_begun (GObject *window, GAsyncResult *result, gpointer unused)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (WtCampaign) campaign = g_task_propagate_pointer (G_TASK (result), &error);

  if (!gtk_widget_get_realized (GTK_WIDGET (window)))
    return;
  if (campaign)
    wt_window_adopt (GTK_WINDOW (window), campaign);
  else
    wt_alert (GTK_WINDOW (window), _ ("Could Not Open the Picture"), error->message);
}

/* @path: (nullable) */
static void
begin_on (GtkWindow *window, const char *path)
{
  g_autoptr (GTask) task = g_task_new (window, NULL, on_begun, NULL);

  g_task_set_task_data (task, g_strdup (path), g_free);
  g_task_run_in_thread (task, begin);
}

static void
lay_under (GtkWindow *window, const char *path)
{
  wt_map_editor_add_picture (show_editor (WT_WINDOW (window)), path);
}

static void
new_on_picture (WtWindow *self, GVariant *unused)
{
  wt_choose_picture (GTK_WINDOW (self), begin_on);
}

static void
new_blank (WtWindow *self, GVariant *unused)
{
  begin_on (GTK_WINDOW (self), NULL);
}

static void
add_picture (WtWindow *self, GVariant *unused)
{
  wt_choose_picture (GTK_WINDOW (self), lay_under);
}

const WtWindowAction wt_map_actions[] = {
  { "edit-map", edit_map, "<Control>m", WT_NEEDS_EDITABLE | WT_NEEDS_THEATER, NULL },
  { "add-picture", add_picture, "<Control><Alt>i", WT_NEEDS_EDITABLE | WT_NEEDS_THEATER, NULL },
  { "edit-map", edit_map, "<Control>m", WT_NEEDS_EDITABLE | WT_NEEDS_KINGDOM, NULL },
  { "add-picture", add_picture, "<Control><Alt>i", WT_NEEDS_EDITABLE | WT_NEEDS_KINGDOM, NULL },
  { "new-on-picture", new_on_picture, "<Control><Shift>i", WT_NEEDS_IDLE, NULL },
  { "new-blank", new_blank, NULL, WT_NEEDS_IDLE, NULL },
  { 0 },
};
