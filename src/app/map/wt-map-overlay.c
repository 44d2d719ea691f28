/* What is drawn over the tiles: hover, selection, focus, and the caller's overlay. */
#include "wt-map-view-private.h"

#include "wt-curve.h"

#define INK_REACH 20
#define CARRIED_SIZE 36
#define FIRST_TINT 0x1fae5b
#define SECOND_TINT 0xff9a1f
#define ARROW_TOKEN_SIZE 44

typedef struct {
  WtMapView *self;
  GtkSnapshot *snapshot;
  WtViewport viewport;
} Frame;

void
wt_map_overlay_clear (WtMapOverlay *overlay)
{
  wt_ids_unref (overlay->tinted);
  wt_ids_unref (overlay->further);
  wt_ids_unref (overlay->route);
  g_free ((char *) overlay->caption);
  g_free ((char *) overlay->notes);
  g_free ((char *) overlay->warning);
  g_free ((char *) overlay->hint);
  *overlay = (WtMapOverlay){ 0 };
}

void
wt_map_view_set_overlay (WtMapView *self, const WtMapOverlay *overlay)
{
  wt_map_overlay_clear (&self->overlay);
  if (overlay) {
    self->overlay = *overlay;
    self->overlay.tinted = wt_ids_ref (overlay->tinted);
    self->overlay.further = wt_ids_ref (overlay->further);
    self->overlay.route = wt_ids_ref (overlay->route);
    self->overlay.caption = g_strdup (overlay->caption);
    self->overlay.notes = g_strdup (overlay->notes);
    self->overlay.warning = g_strdup (overlay->warning);
    self->overlay.hint = g_strdup (overlay->hint);
  }
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

const WtMapOverlay *
wt_map_view_get_overlay (WtMapView *self)
{
  return &self->overlay;
}

void
wt_map_view_set_pins (WtMapView *self, GArray *pins)
{
  g_clear_pointer (&self->pins, g_array_unref);
  self->pins = pins ? g_array_ref (pins) : NULL;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

const GArray *
wt_map_view_get_pins (WtMapView *self)
{
  return self->pins;
}

/* GTK redraws all of a cairo node on every frame, so each is kept as small as it can be.
 * @box: in the widget. Returns: (transfer full) */
static cairo_t *
begin (const Frame *frame, WtBox box)
{
  box = wt_box_grow (box, INK_REACH);
  float x = (float) floor (CLAMP (box.x0, 0, frame->viewport.width));
  float y = (float) floor (CLAMP (box.y0, 0, frame->viewport.height));
  graphene_rect_t rect =
      GRAPHENE_RECT_INIT (x, y, (float) ceil (CLAMP (box.x1, 0, frame->viewport.width)) - x,
                          (float) ceil (CLAMP (box.y1, 0, frame->viewport.height)) - y);
  cairo_t *cr = gtk_snapshot_append_cairo (frame->snapshot, &rect);

  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_BEVEL);
  return cr;
}

static WtBox
box_in_widget (const Frame *frame, WtBox map)
{
  WtPoint from = wt_viewport_from_map (&frame->viewport, (WtPoint){ map.x0, map.y0 });
  WtPoint to = wt_viewport_from_map (&frame->viewport, (WtPoint){ map.x1, map.y1 });
  return (WtBox){ from.x, from.y, to.x, to.y };
}

/* White in a dark casing, which no faction's frontier can be mistaken for. */
static void
stroke_highlight (cairo_t *cr, gboolean strong)
{
  wt_set_colour (cr, WT_COLOUR_SABLE, strong ? 0.95 : 0.3);
  cairo_set_line_width (cr, strong ? 5.4 : 3.4);
  cairo_stroke_preserve (cr);
  wt_set_colour (cr, 0xffffff, 1);
  cairo_set_line_width (cr, strong ? 2.6 : 1.6);
  cairo_stroke (cr);
}

/* Returns: (transfer full) (nullable): a context with the province's outline as its path. */
static cairo_t *
begin_province (const Frame *frame, WtId province)
{
  const WtAtlas *atlas = frame->self->scene->atlas;
  int index = wt_atlas_index (atlas, province);
  if (index < 0)
    return NULL;
  cairo_t *cr = begin (frame, box_in_widget (frame, atlas->regions[index].bounds));
  wt_map_trace_province (cr, atlas, index, &frame->viewport);
  return cr;
}

static void
highlight (const Frame *frame, WtPick pick, gboolean strong)
{
  WtMapView *self = frame->self;
  const WtSheet *sheet = wt_tiles_sheet (self->base.tiles, self->base.camera.level, FALSE);
  WtId place = wt_scene_place_of (self->scene, pick.force);
  const WtMark *token = place && sheet ? wt_sheet_token (sheet, pick.force) : NULL;
  cairo_t *cr = NULL;

  if (place && (!sheet || sheet->scale != frame->viewport.scale))
    return;
  if (token) {
    WtBox box = wt_box_grow (box_in_widget (frame, wt_box_scale (token->box, 1 / sheet->scale)), 3);
    cr = begin (frame, box);
    wt_trace_plate (cr, box, 5);
  } else {
    cr = begin_province (frame, place ? place : pick.province);
  }
  if (cr) {
    stroke_highlight (cr, strong);
    cairo_destroy (cr);
  }
}

/* The second tint's edge is dashed, so that the two differ in more than colour. */
static void
draw_tint (const Frame *frame, const WtIds *provinces, WtColour colour)
{
  WT_FOREACH_ID (province, provinces) {
    cairo_t *cr = begin_province (frame, province);
    if (!cr)
      continue;
    wt_set_colour (cr, colour, 0.3);
    cairo_fill_preserve (cr);
    wt_set_colour (cr, colour, 0.95);
    cairo_set_dash (cr, (const double[]){ 5, 4 }, colour == SECOND_TINT ? 2 : 0, 0);
    cairo_stroke (cr);
    cairo_destroy (cr);
  }
}

static void
draw_washes (const Frame *frame, const GArray *pins)
{
  for (guint i = 0; pins && i < pins->len; i++) {
    const WtMapPin *pin = &g_array_index (pins, WtMapPin, i);
    cairo_t *cr = pin->depth > 0 ? begin_province (frame, pin->province) : NULL;
    if (!cr)
      continue;
    wt_set_colour (cr, pin->wash, pin->depth);
    cairo_fill (cr);
    cairo_destroy (cr);
  }
}

static void
draw_route (const Frame *frame, const WtMapOverlay *overlay)
{
  const WtAtlas *atlas = frame->self->scene->atlas;
  g_autoptr (GArray) stops = g_array_new (FALSE, FALSE, sizeof (WtPoint));

  WT_FOREACH_ID (province, overlay->route) {
    int index = wt_atlas_index (atlas, province);
    if (index < 0)
      continue;
    WtPoint stop =
        wt_viewport_from_map (&frame->viewport, wt_region_heart (&atlas->regions[index])->at);
    g_array_append_val (stops, stop);
  }
  if (stops->len < 2)
    return;

  g_autoptr (GArray) curve = wt_curve_through (WT_CURVE (stops), 0);
  WtStroke stroke = { .kind = MAX (overlay->arrow, WT_STROKE_SUPPORT),
                      .colour = overlay->colour,
                      .forced = overlay->forced,
                      .doomed = overlay->doomed };
  cairo_t *cr = begin (frame, wt_curve_bounds (WT_CURVE (curve)));
  wt_draw_arrow (cr, &stroke, WT_CURVE (curve), ARROW_TOKEN_SIZE);
  cairo_destroy (cr);
}

/* Beside the pointer, so that it hides nothing that is aimed at. */
static void
draw_carried (const Frame *frame, WtId id)
{
  const WtScene *scene = frame->self->scene;
  WtPoint at = { frame->self->base.pointer.x + 0.7 * CARRIED_SIZE,
                 frame->self->base.pointer.y + 8 };

  if (!wt_scene_place_of (scene, id) || frame->self->base.drag != WT_DRAG_CARRYING)
    return;
  WtToken token = wt_scene_token (scene, id);
  cairo_t *cr = begin (frame, wt_box_around (at, CARRIED_SIZE, CARRIED_SIZE));
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_WINDING);
  wt_draw_token (cr, &token, at.x, at.y, CARRIED_SIZE);
  cairo_destroy (cr);
}

static void
draw_focus (const Frame *frame)
{
  GdkRGBA blue = { 0.21F, 0.52F, 0.89F, 0.6F };
  GskRoundedRect ring;

  gsk_rounded_rect_init_from_rect (
      &ring,
      &GRAPHENE_RECT_INIT (0, 0, (float) frame->viewport.width, (float) frame->viewport.height), 0);
  gtk_snapshot_append_border (frame->snapshot, &ring, (const float[]){ 2, 2, 2, 2 },
                              (const GdkRGBA[]){ blue, blue, blue, blue });
}

void
wt_map_overlay_snapshot (WtMapView *self, GtkSnapshot *snapshot)
{
  Frame frame = { self, snapshot, wt_map_view_viewport (self) };

  draw_washes (&frame, self->pins);
  draw_tint (&frame, self->overlay.further, SECOND_TINT);
  draw_tint (&frame, self->overlay.tinted, FIRST_TINT);
  if (self->aiming) {
    highlight (&frame, self->selected_before, FALSE);
    highlight (&frame, self->aim.pick, TRUE);
  } else {
    highlight (&frame, self->hovered, FALSE);
    highlight (&frame, self->selected, TRUE);
  }
  draw_route (&frame, &self->overlay);
  draw_carried (&frame, self->overlay.carried);
  if (gtk_widget_has_visible_focus (GTK_WIDGET (self)))
    draw_focus (&frame);
}
