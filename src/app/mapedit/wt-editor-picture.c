/* The picture under the map: adding it, and growing provinces from marks on it. */
#include "wt-map-editor-private.h"

#include "wt-picture-file.h"

#include <glib/gi18n-lib.h>

/* A click within this many pixels of a mark takes it back. */
#define MARK_GRIP 8
#define PREVIEW_LINE 0xff1c4fb8U
#define PREVIEW_BLANK 0x70000000U

/* What a thread needs to share out the picture. */
typedef struct {
  WtCampaign *campaign;
  WtPainting *painting;
  GArray *seeds;
} Sowing;

static void
sowing_free (gpointer data)
{
  Sowing *sowing = data;
  wt_record_unref (sowing->campaign);
  wt_painting_unref (sowing->painting);
  g_array_unref (sowing->seeds);
  g_free (sowing);
}

static void
sow (WtMapEditor *self, GTaskThreadFunc work, GAsyncReadyCallback done)
{
  const WtCampaign *campaign = wt_map_editor_campaign (self);
  g_autoptr (GTask) task = g_task_new (self, self->closed, done, NULL);
  Sowing sowing = { wt_record_ref (campaign), wt_painting_get (campaign->picture),
                    g_array_copy (self->seeds) };

  g_task_set_task_data (task, g_memdup2 (&sowing, sizeof sowing), sowing_free);
  g_task_run_in_thread (task, work);
}

/* Returns: (transfer full): NULL, having failed @task, if the picture has no pixels. */
static GdkPixbuf *
pixels_for (GTask *task, const Sowing *sowing)
{
  GdkPixbuf *pixels = wt_painting_reduce (sowing->painting, WT_WATERSHED_PIXELS);
  if (!pixels)
    g_task_return_error (task, g_error_copy (wt_painting_decode (sowing->painting)));
  return pixels;
}

/* Lines where the shares meet, and shade over those that are no province. */
static cairo_surface_t *
draw_shares (const guint16 *owners, int width, int height, const GArray *seeds)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  guint32 *out = (guint32 *) cairo_image_surface_get_data (surface);
  int thickness = 1 + MAX (width, height) / 500;

  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++) {
      guint16 owner = owners[y * width + x];
      if (owners[MAX (y - thickness / 2, 0) * width + x] !=
              owners[MIN (y + (thickness + 1) / 2, height - 1) * width + x] ||
          owners[y * width + MAX (x - thickness / 2, 0)] !=
              owners[y * width + MIN (x + (thickness + 1) / 2, width - 1)])
        out[y * width + x] = PREVIEW_LINE;
      else if (owner && g_array_index (seeds, WtSeed, owner - 1).blank)
        out[y * width + x] = PREVIEW_BLANK;
    }
  cairo_surface_mark_dirty (surface);
  return surface;
}

static void
flood (GTask *task, gpointer editor, gpointer data, GCancellable *cancellable)
{
  const Sowing *sowing = data;
  g_autoptr (GdkPixbuf) pixels = pixels_for (task, sowing);
  if (!pixels)
    return;
  g_autofree guint16 *owners = wt_watershed (sowing->campaign, pixels, sowing->seeds);
  g_task_return_pointer (task,
                         draw_shares (owners, gdk_pixbuf_get_width (pixels),
                                      gdk_pixbuf_get_height (pixels), sowing->seeds),
                         (GDestroyNotify) cairo_surface_destroy);
}

static void
on_flooded (GObject *editor, GAsyncResult *result, gpointer unused)
{
  WtMapEditor *self = WT_MAP_EDITOR (editor);

  if (g_cancellable_is_cancelled (self->closed))
    return;
  self->flooding = FALSE;
  cairo_surface_destroy (self->preview);
  self->preview = g_task_propagate_pointer (G_TASK (result), NULL);
  if (self->preview_stale)
    wt_map_editor_keep_marks (self, self->seeds->len);
  gtk_widget_queue_draw (GTK_WIDGET (self->map));
}

static void
show_grow_button (WtMapEditor *self)
{
  GtkWidget *button = self->options[WT_OPTION_GROW];
  guint count = 0;

  for (guint i = 0; i < self->seeds->len; i++)
    count += !g_array_index (self->seeds, WtSeed, i).blank;
  g_autofree char *label = g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE, "Make %u Province", "Make %u Provinces", count), count);
  gtk_button_set_label (GTK_BUTTON (button), count > 0 ? label : _ ("Make Provinces"));
  gtk_widget_set_sensitive (button, count > 0 && !self->growing);
}

void
wt_map_editor_keep_marks (WtMapEditor *self, guint len)
{
  g_array_set_size (self->seeds, len);
  show_grow_button (self);
  gtk_widget_queue_draw (GTK_WIDGET (self->map));
  self->preview_stale = self->flooding;
  if (len == 0) {
    g_clear_pointer (&self->preview, cairo_surface_destroy);
  } else if (!self->flooding) {
    self->flooding = TRUE;
    sow (self, flood, on_flooded);
  }
}

void
wt_map_editor_mark (WtMapEditor *self)
{
  WtSeed seed = { self->gesture.to, (WtTerrain) self->terrain, self->gesture.shifted };
  guint near = 0;

  if (self->growing)
    return;
  while (near < self->seeds->len &&
         wt_point_distance (g_array_index (self->seeds, WtSeed, near).at, seed.at) >
             wt_map_editor_span (self, MARK_GRIP))
    near++;
  if (near < self->seeds->len)
    g_array_remove_index (self->seeds, near);
  else if (wt_map_editor_province_at (self, seed.at))
    wt_map_editor_say (self, _ ("There is a province here already. Split or delete it instead."),
                       FALSE);
  else if (self->seeds->len == WT_MAX_SEEDS)
    wt_map_editor_say (self, _ ("Make these provinces before marking more."), FALSE);
  else if (wt_box_holds (wt_picture_box (wt_map_editor_campaign (self)->picture), seed.at))
    g_array_append_val (self->seeds, seed);
  wt_map_editor_keep_marks (self, self->seeds->len);
}

static void
grow (GTask *task, gpointer editor, gpointer data, GCancellable *cancellable)
{
  const Sowing *sowing = data;
  g_autoptr (GdkPixbuf) pixels = pixels_for (task, sowing);
  GError *error = NULL;
  if (!pixels)
    return;

  WtMapEdit *edit = wt_map_grow (sowing->campaign, pixels, sowing->seeds, &error);
  if (edit)
    g_task_return_pointer (task, edit, (GDestroyNotify) wt_map_edit_free);
  else
    g_task_return_error (task, error);
}

static void
on_grown (GObject *editor, GAsyncResult *result, gpointer unused)
{
  WtMapEditor *self = WT_MAP_EDITOR (editor);
  const Sowing *sowing = g_task_get_task_data (G_TASK (result));
  g_autoptr (GError) error = NULL;

  if (g_cancellable_is_cancelled (self->closed))
    return;
  self->growing = FALSE;
  if (sowing->campaign != wt_map_editor_campaign (self))
    wt_map_editor_grow (self);
  else if (wt_map_editor_apply (self, g_task_propagate_pointer (G_TASK (result), &error), &error))
    wt_map_editor_keep_marks (self, 0);
  show_grow_button (self);
}

void
wt_map_editor_grow (WtMapEditor *self)
{
  if (self->growing || self->seeds->len == 0)
    return;
  self->growing = TRUE;
  show_grow_button (self);
  sow (self, grow, on_grown);
}

typedef struct {
  char *path;
  WtBox under;
  gboolean fitted;
  guint n_opened;
} Request;

static void
request_free (gpointer request)
{
  g_free (((Request *) request)->path);
  g_free (request);
}

static void
load (GTask *task, gpointer editor, gpointer data, GCancellable *cancellable)
{
  const Request *request = data;
  GError *error = NULL;
  WtPicture *picture =
      wt_picture_load (request->path, request->fitted ? &request->under : NULL, &error);

  if (picture)
    g_task_return_pointer (task, picture, (GDestroyNotify) wt_record_unref);
  else
    g_task_return_error (task, error);
}

static void
on_loaded (GObject *editor, GAsyncResult *result, gpointer unused)
{
  WtMapEditor *self = WT_MAP_EDITOR (editor);
  g_autoptr (GError) error = NULL;
  g_autoptr (WtPicture) picture = g_task_propagate_pointer (G_TASK (result), &error);
  const Request *request = g_task_get_task_data (G_TASK (result));

  if (g_cancellable_is_cancelled (self->closed) || request->n_opened != self->n_opened)
    return;
  WtDocument *document = wt_panel_get_document (self);
  if (!picture) {
    g_signal_emit_by_name (document, "failed", _ ("Could Not Add the Picture"), error->message);
  } else if (wt_document_change (document, WT_COMMAND_PUT, picture)) {
    /* Out of the editor, the map fits itself to its new bounds. */
    wt_map_editor_set_active (self, FALSE);
    wt_map_view_set_view (self->map, wt_document_get_view (document));
    wt_map_editor_set_active (self, TRUE);
    wt_map_editor_choose (self, wt_list_len (wt_map_editor_campaign (self)->provinces)
                                    ? WT_TOOL_ALIGN
                                    : WT_TOOL_MARK);
  }
}

void
wt_map_editor_add_picture (WtMapEditor *self, const char *path)
{
  const WtScene *scene = wt_map_view_get_scene (self->map);
  g_autoptr (GTask) task = g_task_new (self, self->closed, on_loaded, NULL);
  Request request = { g_strdup (path), WT_BOX_EMPTY, scene && scene->atlas->len > 0,
                      self->n_opened };

  for (guint i = 0; request.fitted && i < scene->atlas->len; i++)
    request.under = wt_box_join (request.under, scene->atlas->regions[i].bounds);
  g_task_set_task_data (task, g_memdup2 (&request, sizeof request), request_free);
  g_task_run_in_thread (task, load);
}

static void
on_switched (WtMapEditor *self, GtkWidget *check)
{
  const WtPicture *now = wt_map_editor_campaign (self)->picture;
  g_autoptr (WtPicture) picture = now ? wt_record_copy (now) : NULL;

  if (!picture)
    return;
  *(check == self->show_names ? &picture->hide_names : &picture->hide_terrain) =
      !gtk_check_button_get_active (GTK_CHECK_BUTTON (check));
  if (!wt_record_equal (picture, now))
    wt_document_change (wt_panel_get_document (self), WT_COMMAND_PUT, picture);
}

static void
on_remove (WtMapEditor *self)
{
  const WtPicture *picture = wt_map_editor_campaign (self)->picture;

  if (picture && wt_document_change (wt_panel_get_document (self), WT_COMMAND_REMOVE, picture))
    wt_map_editor_say (self, _ ("Picture removed"), TRUE);
}

static GtkWidget *
switch_new (WtMapEditor *self, const char *label)
{
  GtkWidget *check =
      g_object_new (GTK_TYPE_CHECK_BUTTON, "label", label, "focus-on-click", FALSE, NULL);
  g_signal_connect_swapped (check, "toggled", G_CALLBACK (on_switched), self);
  return check;
}

GtkWidget *
wt_map_editor_picture_controls (WtMapEditor *self)
{
  GtkWidget *remove = wt_icon_button_new ("user-trash-symbolic", _ ("Remove Picture"));
  GtkWidget *heading = wt_line_new (_ ("On the Picture"), "heading");

  gtk_widget_set_name (remove, "remove-picture");
  gtk_widget_set_hexpand (heading, TRUE);
  g_signal_connect_swapped (remove, "clicked", G_CALLBACK (on_remove), self);
  self->add_picture = g_object_new (GTK_TYPE_BUTTON, "label", _ ("Add a Picture…"), "action-name",
                                    "win.add-picture", NULL);
  self->show_names = switch_new (self, _ ("Show Names"));
  self->show_terrain = switch_new (self, _ ("Show Terrain Marks"));
  self->picture_error = wt_paragraph_new (NULL, "error caption");
  self->picture_box = wt_box_new (GTK_ORIENTATION_VERTICAL, 0,
                                  wt_box_new (GTK_ORIENTATION_HORIZONTAL, 0, heading, remove, NULL),
                                  self->picture_error, self->show_names, self->show_terrain, NULL);
  return wt_box_new (GTK_ORIENTATION_VERTICAL, 0, self->add_picture, self->picture_box, NULL);
}

void
wt_map_editor_show_picture (WtMapEditor *self)
{
  const WtPicture *picture = wt_map_editor_campaign (self)->picture;
  const GError *error = wt_map_view_get_picture_error (self->map);

  gtk_widget_set_visible (self->add_picture, !picture);
  gtk_widget_set_visible (self->picture_box, picture != NULL);
  gtk_widget_set_visible (self->buttons[WT_TOOL_MARK],
                          picture && wt_map_editor_offers (self, WT_TOOL_MARK));
  gtk_widget_set_visible (self->buttons[WT_TOOL_ALIGN], picture != NULL);
  wt_label_show (self->picture_error, error ? error->message : NULL);
  show_grow_button (self);
  if (!picture)
    return;
  gtk_check_button_set_active (GTK_CHECK_BUTTON (self->show_names), !picture->hide_names);
  gtk_check_button_set_active (GTK_CHECK_BUTTON (self->show_terrain), !picture->hide_terrain);
}
