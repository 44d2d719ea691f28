/* What is drawn over the tiles: the cursor, the sketch, and coordinates along the widget's edges.
 */
#include "wt-grid-board-private.h"

#include "wt-gdk.h"
#include "wt-lettering.h"

#define RULER 18

static void
append_colour (GtkSnapshot *snapshot, WtBox box, WtColour colour)
{
  GdkRGBA rgba = wt_colour_to_rgba (colour);
  graphene_rect_t rect = wt_box_to_rect (box);
  gtk_snapshot_append_color (snapshot, &rgba, &rect);
}

static cairo_t *
append_cairo (GtkSnapshot *snapshot, WtBox box)
{
  graphene_rect_t rect = wt_box_to_rect (box);
  return gtk_snapshot_append_cairo (snapshot, &rect);
}

/* Each is set once, since a frame of panning has no time to set a hundred. */
static GdkTexture *
label_of (WtGridBoard *self, const char *label)
{
  GdkTexture *texture = g_hash_table_lookup (self->labels, wt_id (label));
  int scale = gtk_widget_get_scale_factor (GTK_WIDGET (self));

  if (texture && gdk_texture_get_width (texture) == RULER * scale)
    return texture;
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, RULER * scale, RULER * scale);
  cairo_surface_set_device_scale (surface, scale, scale);
  cairo_t *cr = cairo_create (surface);
  wt_grid_draw_coordinate (cr, label, wt_grid_scene_palette (self->scene),
                           (WtPoint){ RULER / 2.0, RULER / 2.0 });
  cairo_destroy (cr);
  texture = wt_texture_from_surface (surface);
  g_hash_table_insert (self->labels, (gpointer) wt_id (label), texture);
  return texture;
}

static void
append_ruler (WtGridBoard *self, GtkSnapshot *snapshot, const WtViewport *viewport,
              gboolean columns)
{
  const WtPalette *palette = wt_grid_scene_palette (self->scene);
  const WtGridGround *ground = wt_grid_scene_view (self->scene)->ground;
  int stride = wt_grid_label_stride (viewport->scale);
  double start = columns ? viewport->x : viewport->y;
  double length = columns ? viewport->width : viewport->height;

  append_colour (snapshot,
                 columns ? (WtBox){ 0, 0, length, RULER } : (WtBox){ 0, 0, RULER, length },
                 palette->paper);
  append_colour (snapshot,
                 columns ? (WtBox){ 0, RULER, length, RULER + 1 }
                         : (WtBox){ RULER, 0, RULER + 1, length },
                 palette->faint_ink);
  for (int i = stride - 1; i < (columns ? ground->columns : ground->rows); i += stride) {
    double at = round ((i + 0.5) * viewport->scale - start - RULER / 2.0);
    WtTag label = wt_column_label (i);

    if (at < RULER || at > length)
      continue;
    if (!columns)
      g_snprintf (label.text, sizeof label.text, "%d", i + 1);
    graphene_rect_t rect = wt_box_to_rect (columns ? (WtBox){ at, 0, at + RULER, RULER }
                                                   : (WtBox){ 0, at, RULER, at + RULER });
    gtk_snapshot_append_texture (snapshot, label_of (self, label.text), &rect);
  }
}

static void
append_cursor (WtGridBoard *self, GtkSnapshot *snapshot, const WtViewport *viewport)
{
  int beyond = MAX (self->sketch.brush, 1) / 2;
  WtBox box = wt_box_grow (wt_grid_board_locate (self, self->cursor), beyond * viewport->scale);
  cairo_t *cr = append_cairo (snapshot, wt_box_grow (box, 4));

  wt_trace_plate (cr, box, beyond ? viewport->scale * beyond : 3);
  wt_set_colour (cr, WT_COLOUR_IVORY, 0.9);
  cairo_set_line_width (cr, 4);
  cairo_stroke_preserve (cr);
  wt_set_colour (cr, WT_COLOUR_SABLE, 1);
  cairo_set_line_width (cr, 2);
  cairo_set_dash (cr, (const double[]){ 5, 3 }, 2, 0);
  cairo_stroke (cr);
  cairo_destroy (cr);
}

static void
append_sketch (WtGridBoard *self, GtkSnapshot *snapshot, const WtViewport *viewport)
{
  const WtGridSketch *sketch = &self->sketch;

  if (sketch->arrow.to && sketch->arrow.to != sketch->arrow.from) {
    WtBox box = wt_box_join (wt_grid_board_locate (self, sketch->arrow.from),
                             wt_grid_board_locate (self, sketch->arrow.to));
    cairo_t *cr =
        append_cairo (snapshot, wt_box_crop (wt_box_grow (box, 3 * viewport->scale),
                                             (WtBox){ 0, 0, viewport->width, viewport->height }));
    wt_grid_draw_arrow (cr, &sketch->arrow, wt_grid_scene_palette (self->scene), viewport);
    cairo_destroy (cr);
  }
  if (sketch->at) {
    WtBox box = wt_grid_board_locate (self, sketch->at);
    gtk_snapshot_push_opacity (snapshot, 0.8);
    cairo_t *cr = append_cairo (snapshot, wt_box_grow (box, viewport->scale / 2));
    wt_counter_draw (cr, &sketch->counter, wt_box_centre (box), viewport->scale);
    cairo_destroy (cr);
    gtk_snapshot_pop (snapshot);
  }
}

void
wt_grid_board_overlay_snapshot (WtGridBoard *self, GtkSnapshot *snapshot)
{
  WtViewport viewport = wt_tiled_view_viewport (&self->base);

  append_sketch (self, snapshot, &viewport);
  if (self->cursor &&
      (self->sketch.brush || (self->keyed && gtk_widget_is_focus (GTK_WIDGET (self)))))
    append_cursor (self, snapshot, &viewport);
  /* Once the frame's own coordinates have gone out of sight. */
  if (viewport.x > -RULER)
    append_ruler (self, snapshot, &viewport, FALSE);
  if (viewport.y > -RULER)
    append_ruler (self, snapshot, &viewport, TRUE);
}
