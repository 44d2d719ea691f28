#include "wt-page-preview.h"

#include "wt-task.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define GAP 18
#define CAPTION 26
#define LEAST_WIDTH 300
#define LEAST_BESIDE 440 /* the width of a page with another beside it */
#define WIDEST_PAGE 820

typedef struct {
  GdkTexture *texture;
  gboolean stale;
} Picture;

struct _WtPagePreview {
  GtkWidget parent;
  GtkAdjustment *scroll;
  WtCommission commission;
  GCancellable *laying_out; /* (nullable) */
  WtEdition *edition;       /* (nullable) */
  char *problem;
  GHashTable *pictures; /* from a page to its Picture */
  gboolean painting, settled;
};

G_DEFINE_FINAL_TYPE (WtPagePreview, wt_page_preview, GTK_TYPE_WIDGET)

typedef struct {
  guint columns, n_pages;
  int left, width, height, pitch;
} Grid;

static Grid
grid_for (WtPagePreview *self, int width)
{
  Grid grid = { .n_pages = self->edition ? wt_edition_n_pages (self->edition) : 0 };
  const WtCommission *shown =
      self->edition ? wt_edition_commission (self->edition) : &self->commission;
  double across;
  double down;

  wt_handout_page_size (&shown->options, &across, &down);
  width = MAX (width, LEAST_WIDTH);
  /* A poster's sheets lie as they will on the wall. */
  grid.columns =
      shown->work == WT_WORK_POSTER
          ? shown->across
          : CLAMP ((guint) (width - GAP) / (LEAST_BESIDE + GAP), 1, MAX (grid.n_pages, 1));
  grid.width = MIN ((width - GAP) / (int) grid.columns - GAP, WIDEST_PAGE);
  grid.height = (int) round (grid.width * down / across);
  grid.left = (width - (grid.width + GAP) * (int) grid.columns + GAP) / 2;
  grid.pitch = grid.height + CAPTION + GAP / 2;
  return grid;
}

typedef struct {
  WtEdition *edition;
  guint page;
  int width, height; /* in the screen's own pixels */
} Painting;

static void
free_painting (gpointer data)
{
  wt_edition_unref (((Painting *) data)->edition);
  g_free (data);
}

static void
paint (GTask *task, gpointer unused, gpointer data, GCancellable *cancellable)
{
  const Painting *painting = data;
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, painting->width, painting->height);
  cairo_t *cr = cairo_create (surface);
  double across;
  double down;

  wt_handout_page_size (&wt_edition_commission (painting->edition)->options, &across, &down);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  cairo_scale (cr, painting->width / across, painting->width / across);
  wt_edition_draw_page (painting->edition, cr, painting->page);
  cairo_destroy (cr);
  wt_task_return_pixels (task, surface);
}

static void
on_painted (gpointer preview, GTask *task)
{
  WtPagePreview *self = preview;
  g_autoptr (GdkTexture) texture = wt_task_take_texture (task);
  const Painting *painting = g_task_get_task_data (task);

  self->painting = FALSE;
  gtk_widget_queue_draw (GTK_WIDGET (self));
  if (painting->edition != self->edition)
    return;
  Picture *picture = g_new0 (Picture, 1);
  picture->texture = g_steal_pointer (&texture);
  g_hash_table_insert (self->pictures, GUINT_TO_POINTER (painting->page), picture);
}

static void
draw_caption (WtPagePreview *self, GtkSnapshot *snapshot, guint page, const graphene_rect_t *area)
{
  WtLeaf leaf = wt_edition_leaf (self->edition, page);
  /* Translators: a reader, and a page of theirs. */
  g_autofree char *text =
      g_strdup_printf (_ ("%s · %u of %u"), wt_reader_name (leaf.view), leaf.number + 1, leaf.len);
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), text);
  GdkRGBA ink;

  gtk_style_context_get_color (gtk_widget_get_style_context (GTK_WIDGET (self)), &ink);
  pango_layout_set_width (layout, (int) area->size.width * PANGO_SCALE);
  pango_layout_set_alignment (layout, PANGO_ALIGN_CENTER);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_START);
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (
      snapshot, &GRAPHENE_POINT_INIT (area->origin.x, area->origin.y + area->size.height + 5));
  gtk_snapshot_append_layout (snapshot, layout, &ink);
  gtk_snapshot_restore (snapshot);
}

static void
draw_page (WtPagePreview *self, GtkSnapshot *snapshot, const Grid *grid, guint page)
{
  const Picture *picture = g_hash_table_lookup (self->pictures, GUINT_TO_POINTER (page));
  int scale = gtk_widget_get_scale_factor (GTK_WIDGET (self));
  int x = grid->left + (int) (page % grid->columns) * (grid->width + GAP);
  int y = GAP + (int) (page / grid->columns) * grid->pitch;
  graphene_rect_t area =
      GRAPHENE_RECT_INIT ((float) x, (float) y, (float) grid->width, (float) grid->height);
  graphene_rect_t shadow;

  graphene_rect_inset_r (&area, -1, -1, &shadow);
  shadow.size.height++;
  gtk_snapshot_append_color (snapshot, &(GdkRGBA){ 0, 0, 0, 0.2F }, &shadow);
  if (picture)
    gtk_snapshot_append_texture (snapshot, picture->texture, &area);
  else
    gtk_snapshot_append_color (snapshot, &(GdkRGBA){ 1, 1, 1, 1 }, &area);
  draw_caption (self, snapshot, page, &area);
  if (picture && !picture->stale && gdk_texture_get_width (picture->texture) == grid->width * scale)
    return;
  self->settled = FALSE;
  if (self->painting)
    return;
  Painting painting = { wt_edition_ref (self->edition), page, grid->width * scale,
                        grid->height * scale };
  self->painting = TRUE;
  wt_task_run (self, paint, g_memdup2 (&painting, sizeof painting), free_painting, NULL,
               on_painted);
}

static gboolean
is_out_of_range (gpointer page, gpointer unused, gpointer data)
{
  const guint *range = data;
  return GPOINTER_TO_UINT (page) < range[0] || GPOINTER_TO_UINT (page) >= range[1];
}

static void
wt_page_preview_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  WtPagePreview *self = WT_PAGE_PREVIEW (widget);
  Grid grid = grid_for (self, gtk_widget_get_width (widget));
  double top = gtk_adjustment_get_value (self->scroll);
  double bottom = top + gtk_adjustment_get_page_size (self->scroll);
  guint first = (guint) (MAX (top - GAP, 0) / grid.pitch) * grid.columns;
  guint end = MIN ((guint) (bottom / grid.pitch + 1) * grid.columns, grid.n_pages);
  guint spare = 2 * grid.columns;

  self->settled = !self->laying_out;
  for (guint page = first; page < end; page++)
    draw_page (self, snapshot, &grid, page);
  g_hash_table_foreach_remove (self->pictures, is_out_of_range,
                               (guint[]){ first - MIN (first, spare), end + spare });
}

static GtkSizeRequestMode
wt_page_preview_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
wt_page_preview_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                         int *natural, int *minimum_baseline, int *natural_baseline)
{
  Grid grid = grid_for (WT_PAGE_PREVIEW (widget), for_size);
  int rows = (int) ((grid.n_pages + grid.columns - 1) / grid.columns);

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = *natural = LEAST_WIDTH;
  else
    *minimum = *natural = for_size < 0 ? 0 : GAP + rows * grid.pitch;
}

typedef struct {
  WtCampaign *campaign;
  WtCommission commission;
} Request;

static void
free_request (gpointer data)
{
  wt_record_unref (((Request *) data)->campaign);
  g_free (data);
}

static void
lay_out (GTask *task, gpointer unused, gpointer data, GCancellable *cancellable)
{
  const Request *request = data;
  GError *error = NULL;
  g_autoptr (WtList) views =
      wt_commission_views (&request->commission, request->campaign, cancellable, &error);
  WtEdition *edition =
      views ? wt_edition_new (&request->commission, views, NULL, cancellable, &error) : NULL;

  wt_task_return (task, edition, (GDestroyNotify) wt_edition_unref, error);
}

static void
mark_stale (gpointer page, gpointer picture, gpointer unused)
{
  ((Picture *) picture)->stale = TRUE;
}

/* @edition: (transfer full) (nullable) */
static void
set_edition (WtPagePreview *self, WtEdition *edition, const char *problem)
{
  g_clear_pointer (&self->edition, wt_edition_unref);
  self->edition = edition;
  g_free (self->problem);
  self->problem = g_strdup (problem);
  g_hash_table_foreach (self->pictures, mark_stale, NULL);
  if (!edition)
    g_hash_table_remove_all (self->pictures);
  self->settled = FALSE;
  gtk_widget_queue_resize (GTK_WIDGET (self));
  g_signal_emit_by_name (self, "laid-out");
}

static void
on_laid_out (gpointer preview, GTask *task)
{
  WtPagePreview *self = preview;
  g_autoptr (GError) error = NULL;
  g_autoptr (WtEdition) edition = g_task_propagate_pointer (task, &error);

  g_clear_object (&self->laying_out);
  set_edition (self, g_steal_pointer (&edition), error ? error->message : NULL);
}

void
wt_page_preview_clear (WtPagePreview *self)
{
  wt_task_stop (&self->laying_out);
  set_edition (self, NULL, NULL);
}

void
wt_page_preview_show (WtPagePreview *self, const WtCampaign *campaign,
                      const WtCommission *commission)
{
  const WtCommission *was = &self->commission;
  Request request = { wt_record_ref (campaign), *commission };

  if (was->audience != commission->audience || was->viewer != commission->viewer ||
      was->only != commission->only || was->chapter != commission->chapter ||
      was->work != commission->work || was->options.draft != commission->options.draft)
    wt_page_preview_clear (self);
  wt_task_stop (&self->laying_out);
  self->commission = *commission;
  self->settled = FALSE;
  self->laying_out = g_cancellable_new ();
  wt_task_run (self, lay_out, g_memdup2 (&request, sizeof request), free_request, self->laying_out,
               on_laid_out);
}

const WtEdition *
wt_page_preview_get_edition (WtPagePreview *self)
{
  return self->edition;
}

const char *
wt_page_preview_get_problem (WtPagePreview *self)
{
  return self->problem;
}

gboolean
wt_page_preview_is_settled (WtPagePreview *self)
{
  return self->settled;
}

static void
wt_page_preview_finalize (GObject *object)
{
  WtPagePreview *self = WT_PAGE_PREVIEW (object);

  wt_task_stop (&self->laying_out);
  g_clear_pointer (&self->edition, wt_edition_unref);
  g_hash_table_unref (self->pictures);
  g_object_unref (self->scroll);
  g_free (self->problem);
  G_OBJECT_CLASS (wt_page_preview_parent_class)->finalize (object);
}

static void
wt_page_preview_class_init (WtPagePreviewClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = wt_page_preview_finalize;
  widget_class->snapshot = wt_page_preview_snapshot;
  widget_class->measure = wt_page_preview_measure;
  widget_class->get_request_mode = wt_page_preview_get_request_mode;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
  g_signal_new ("laid-out", G_TYPE_FROM_CLASS (class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
}

static void
free_picture (gpointer picture)
{
  g_object_unref (((Picture *) picture)->texture);
  g_free (picture);
}

static void
wt_page_preview_init (WtPagePreview *self)
{
  self->pictures = g_hash_table_new_full (NULL, NULL, NULL, free_picture);
}

GtkWidget *
wt_page_preview_new (GtkAdjustment *scroll)
{
  WtPagePreview *self = g_object_new (WT_TYPE_PAGE_PREVIEW, NULL);

  self->scroll = g_object_ref (scroll);
  g_object_connect (scroll, "swapped-object-signal::value-changed", gtk_widget_queue_draw, self,
                    "swapped-object-signal::changed", gtk_widget_queue_draw, self, NULL);
  return GTK_WIDGET (self);
}
