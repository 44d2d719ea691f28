/* Plates pinned to provinces. Each goes to the nearest place where it hides no name or token. */
#include "wt-gdk.h"
#include "wt-map-view-private.h"

#define PIN_WIDTH 150
#define MAX_PINS 60 /* in sight at once */
#define REACH 132   /* how far a plate's middle may be from its province's heart, each way */
#define STEP 12
/* What it costs to hide a square pixel, where to be a pixel further off costs 1. */
#define COST_OF_WORDS 0.6
#define COST_OF_ICON 0.1
#define COST_OF_PLATE 100

typedef struct {
  WtBox box;
  double cost;
} Obstacle;

static const GdkRGBA ivory = { 0.98F, 0.96F, 0.88F, 1 };

static double
shared_area (WtBox a, WtBox b)
{
  return MAX (0, MIN (a.x1, b.x1) - MAX (a.x0, b.x0)) *
         MAX (0, MIN (a.y1, b.y1) - MAX (a.y0, b.y0));
}

/* Returns: (transfer full) (element-type Obstacle): the marks in sight, in the widget's pixels. */
static GArray *
list_obstacles (const WtSheet *sheet, const WtViewport *viewport)
{
  GArray *obstacles = g_array_new (FALSE, FALSE, sizeof (Obstacle));

  for (guint i = 0; i < sheet->marks->len; i++) {
    const WtMark *mark = &g_array_index (sheet->marks, WtMark, i);
    WtPoint from = wt_viewport_from_map (
        viewport, wt_point_scale ((WtPoint){ mark->box.x0, mark->box.y0 }, 1 / sheet->scale));
    WtPoint to = wt_viewport_from_map (
        viewport, wt_point_scale ((WtPoint){ mark->box.x1, mark->box.y1 }, 1 / sheet->scale));
    Obstacle obstacle = { { from.x, from.y, to.x, to.y },
                          mark->kind == WT_MARK_ICON ? COST_OF_ICON : COST_OF_WORDS };
    if (shared_area (obstacle.box, (WtBox){ 0, 0, viewport->width, viewport->height }) > 0)
      g_array_append_val (obstacles, obstacle);
  }
  return obstacles;
}

static WtBox
box_around (WtPoint middle, WtPoint size)
{
  double left = round (middle.x - size.x / 2);
  double top = round (middle.y - size.y / 2);

  return (WtBox){ left, top, left + size.x, top + size.y };
}

static WtPoint
nearest_point (WtBox box, WtPoint to)
{
  return (WtPoint){ CLAMP (to.x, box.x0, box.x1), CLAMP (to.y, box.y0, box.y1) };
}

/* Returns: FALSE if there is no room but on other plates. */
static gboolean
find_room (WtPoint heart, WtPoint size, const GArray *obstacles, WtBox sight, WtBox *best)
{
  WtBox reach = box_around (heart, (WtPoint){ size.x + 2 * REACH, size.y + 2 * REACH });
  g_autoptr (GArray) near = g_array_new (FALSE, FALSE, sizeof (Obstacle));
  const double too_much = REACH * 2 + size.x * size.y * COST_OF_WORDS;
  double least = too_much;

  for (guint i = 0; i < obstacles->len; i++)
    if (shared_area (g_array_index (obstacles, Obstacle, i).box, reach) > 0)
      g_array_append_val (near, g_array_index (obstacles, Obstacle, i));
  for (int y = -REACH; y <= REACH; y += STEP / 2)
    for (int x = -REACH; x <= REACH; x += STEP) {
      WtBox box = box_around ((WtPoint){ heart.x + x, heart.y + y }, size);
      WtPoint edge = nearest_point (box, heart);
      double cost = hypot (edge.x - heart.x, edge.y - heart.y) +
                    (size.x * size.y - shared_area (box, sight)) * COST_OF_PLATE;
      for (guint i = 0; i < near->len && cost < least; i++)
        cost += shared_area (g_array_index (near, Obstacle, i).box, box) *
                g_array_index (near, Obstacle, i).cost;
      if (cost < least) {
        least = cost;
        *best = box;
      }
    }
  return least < too_much;
}

static void
fill_rounded (GtkSnapshot *snapshot, const graphene_rect_t *area, const GdkRGBA *colour)
{
  GskRoundedRect outline;

  gtk_snapshot_push_rounded_clip (snapshot, gsk_rounded_rect_init_from_rect (&outline, area, 3));
  gtk_snapshot_append_color (snapshot, colour, area);
  gtk_snapshot_pop (snapshot);
}

static void
draw_thread (GtkSnapshot *snapshot, WtPoint from, WtPoint to, const GdkRGBA *colour)
{
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT ((float) from.x, (float) from.y));
  fill_rounded (snapshot, &GRAPHENE_RECT_INIT (-3, -3, 6, 6), colour);
  gtk_snapshot_rotate (snapshot, (float) (atan2 (to.y - from.y, to.x - from.x) * 180 / G_PI));
  gtk_snapshot_append_color (
      snapshot, colour,
      &GRAPHENE_RECT_INIT (0, -0.75F, (float) hypot (to.x - from.x, to.y - from.y), 1.5F));
  gtk_snapshot_restore (snapshot);
}

static void
draw_pin (GtkSnapshot *snapshot, PangoLayout *layout, WtPoint heart, WtBox box, WtColour colour)
{
  GdkRGBA ground = wt_colour_to_rgba (colour);
  ground.alpha = 0.92F;

  draw_thread (snapshot, heart, nearest_point (box, heart), &ground);
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT ((float) box.x0 + 4, (float) box.y0 + 1));
  fill_rounded (snapshot,
                &GRAPHENE_RECT_INIT (-4, -1, (float) (box.x1 - box.x0), (float) (box.y1 - box.y0)),
                &ground);
  gtk_snapshot_append_layout (snapshot, layout, &ivory);
  gtk_snapshot_restore (snapshot);
}

static PangoLayout *
layout_new (WtMapView *self, const char *text)
{
  PangoLayout *layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), text);
  g_autoptr (PangoAttrList) styles = pango_attr_list_new ();

  pango_attr_list_insert (styles, pango_attr_scale_new (0.75));
  pango_layout_set_attributes (layout, styles);
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_width (layout, PIN_WIDTH * PANGO_SCALE);
  return layout;
}

void
wt_map_pins_snapshot (WtMapView *self, GtkSnapshot *snapshot)
{
  const WtAtlas *atlas = self->scene->atlas;
  const WtSheet *sheet = wt_tiles_sheet (self->base.tiles, self->base.camera.level, FALSE);
  WtViewport viewport = wt_map_view_viewport (self);
  WtBox sight = { 0, 0, viewport.width, viewport.height };
  g_autoptr (GArray) obstacles = sheet ? list_obstacles (sheet, &viewport) : NULL;

  for (guint i = 0, tried = 0; sheet && i < self->pins->len && tried < MAX_PINS; i++) {
    const WtMapPin *pin = &g_array_index (self->pins, WtMapPin, i);
    int index = wt_atlas_index (atlas, pin->province);
    if (index < 0)
      continue;
    WtPoint heart = wt_viewport_from_map (&viewport, wt_region_heart (&atlas->regions[index])->at);
    if (!wt_box_holds (sight, heart))
      continue;
    g_autoptr (PangoLayout) layout = layout_new (self, pin->text);
    Obstacle plate = { .cost = COST_OF_PLATE };
    int width = 0;
    int height = 0;
    tried++;
    pango_layout_get_pixel_size (layout, &width, &height);
    if (find_room (heart, (WtPoint){ width + 8, height + 2 }, obstacles, sight, &plate.box)) {
      draw_pin (snapshot, layout, heart, plate.box, pin->plate);
      g_array_append_val (obstacles, plate);
    }
  }
}
