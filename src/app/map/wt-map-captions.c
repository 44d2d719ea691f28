/* Words over the map: a card beside what is aimed at, a hint along the top, and the pins. */
#include "wt-map-view-private.h"

#define CARD_WIDTH 330
#define PADDING_X 11
#define PADDING_Y 7
#define MARGIN 8
#define CLEARANCE 30 /* between the pointer and the card */
#define PIN_WIDTH 190
#define PIN_DROP 20  /* below a province's heart, to clear its tokens */
#define PIN_ROOM 70  /* how much further it may go to clear other pins */
#define MAX_PINS 200 /* in sight at once */

static const GdkRGBA sable = { 0.15F, 0.12F, 0.09F, 0.94F };
static const GdkRGBA ivory = { 0.98F, 0.96F, 0.88F, 1 };
static const GdkRGBA purple = { 0.38F, 0.16F, 0.52F, 0.96F };

static void
add_line (GString *text, PangoAttrList *styles, const char *line, PangoAttribute *style)
{
  if (line && text->len)
    g_string_append_c (text, '\n');
  style->start_index = (guint) text->len;
  g_string_append (text, line ? line : "");
  style->end_index = (guint) text->len;
  pango_attr_list_insert (styles, style);
}

static PangoLayout *
layout_new (WtMapView *self, const char *text, PangoAttrList *styles, double width)
{
  PangoLayout *layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), text);

  pango_layout_set_attributes (layout, styles);
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_width (
      layout, (int) MIN (width, self->base.camera.width - 2 * (MARGIN + PADDING_X)) * PANGO_SCALE);
  return layout;
}

static graphene_size_t
plate_size (PangoLayout *layout)
{
  int width = 0;
  int height = 0;

  pango_layout_get_pixel_size (layout, &width, &height);
  return GRAPHENE_SIZE_INIT ((float) width + 2 * PADDING_X, (float) height + 2 * PADDING_Y);
}

static void
draw_plate (GtkSnapshot *snapshot, PangoLayout *layout, WtPoint corner, const GdkRGBA *ground)
{
  const GdkRGBA rim = { 1, 1, 1, 0.25F };
  GskRoundedRect plate;

  gsk_rounded_rect_init_from_rect (&plate, &(graphene_rect_t){ .size = plate_size (layout) }, 8);
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (
      snapshot, &GRAPHENE_POINT_INIT ((float) round (corner.x), (float) round (corner.y)));
  gtk_snapshot_push_rounded_clip (snapshot, &plate);
  gtk_snapshot_append_color (snapshot, ground, &plate.bounds);
  gtk_snapshot_pop (snapshot);
  gtk_snapshot_append_border (snapshot, &plate, (const float[]){ 1, 1, 1, 1 },
                              (const GdkRGBA[]){ rim, rim, rim, rim });
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (PADDING_X, PADDING_Y));
  gtk_snapshot_append_layout (snapshot, layout, &ivory);
  gtk_snapshot_restore (snapshot);
}

/* The card keeps to the side that the route does not come from. */
static WtPoint
place_card (WtMapView *self, graphene_size_t size)
{
  WtPoint at = self->aiming ? self->aimed_at : (WtPoint){ self->base.camera.width / 2, 0 };
  WtPoint from = at;

  if (self->overlay.route)
    from = wt_map_view_locate_handle (self, self->overlay.route->ids[0]);
  double above = at.y - CLEARANCE - size.height;
  double below = at.y + CLEARANCE;
  gboolean fits_below = below + size.height + MARGIN <= self->base.camera.height;
  gboolean goes_below = above < MARGIN || (from.y < at.y && fits_below);
  return (WtPoint){ MAX (MARGIN, MIN (at.x - size.width / 2,
                                      self->base.camera.width - size.width - MARGIN)),
                    goes_below ? below : above };
}

static void
draw_card (WtMapView *self, GtkSnapshot *snapshot)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (PangoAttrList) styles = pango_attr_list_new ();

  add_line (text, styles, self->overlay.caption, pango_attr_weight_new (PANGO_WEIGHT_BOLD));
  add_line (text, styles, self->overlay.notes, pango_attr_scale_new (0.92));
  add_line (text, styles, self->overlay.warning,
            pango_attr_foreground_new (0xffff, 0xa800, 0x9800));
  g_autoptr (PangoLayout) layout = layout_new (self, text->str, styles, CARD_WIDTH);
  draw_plate (snapshot, layout, place_card (self, plate_size (layout)),
              self->overlay.outright ? &purple : &sable);
}

static void
draw_hint (WtMapView *self, GtkSnapshot *snapshot)
{
  g_autoptr (PangoAttrList) styles = pango_attr_list_new ();

  pango_attr_list_insert (styles, pango_attr_scale_new (0.85));
  g_autoptr (PangoLayout) layout =
      layout_new (self, self->overlay.hint, styles, self->base.camera.width);
  draw_plate (snapshot, layout,
              (WtPoint){ (self->base.camera.width - plate_size (layout).width) / 2, MARGIN },
              self->overlay.outright ? &purple : &sable);
}

/* Moves @box down until it is clear of those @taken. Returns: FALSE if that is too far. */
static gboolean
find_room (graphene_rect_t *box, const graphene_rect_t *taken, guint n_taken)
{
  float lowest = box->origin.y + PIN_ROOM;

  for (guint i = 0; i < n_taken && box->origin.y <= lowest;) {
    if (graphene_rect_intersection (box, &taken[i], NULL)) {
      box->origin.y = taken[i].origin.y + taken[i].size.height + 1;
      i = 0;
    } else {
      i++;
    }
  }
  return box->origin.y <= lowest;
}

static void
draw_pin (GtkSnapshot *snapshot, PangoLayout *layout, const graphene_rect_t *box, WtColour colour)
{
  const GdkRGBA ground = { (float) (colour >> 16 & 0xff) / 255, (float) (colour >> 8 & 0xff) / 255,
                           (float) (colour & 0xff) / 255, 0.92F };
  GskRoundedRect plate;

  gtk_snapshot_push_rounded_clip (snapshot, gsk_rounded_rect_init_from_rect (&plate, box, 4));
  gtk_snapshot_append_color (snapshot, &ground, box);
  gtk_snapshot_pop (snapshot);
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (box->origin.x + 4, box->origin.y + 1));
  gtk_snapshot_append_layout (snapshot, layout, &ivory);
  gtk_snapshot_restore (snapshot);
}

static void
draw_pins (WtMapView *self, GtkSnapshot *snapshot)
{
  const WtAtlas *atlas = self->scene->atlas;
  WtViewport viewport = wt_map_view_viewport (self);
  g_autoptr (PangoAttrList) styles = pango_attr_list_new ();
  graphene_rect_t taken[MAX_PINS];
  guint n_taken = 0;

  pango_attr_list_insert (styles, pango_attr_scale_new (0.75));
  for (guint i = 0, tried = 0; i < self->pins->len && tried < MAX_PINS; i++) {
    const WtMapPin *pin = &g_array_index (self->pins, WtMapPin, i);
    int index = wt_atlas_index (atlas, pin->province);
    if (index < 0)
      continue;
    WtPoint at = wt_viewport_from_map (&viewport, wt_region_heart (&atlas->regions[index])->at);
    if (!wt_box_holds ((WtBox){ 0, 0, viewport.width, viewport.height }, at))
      continue;
    g_autoptr (PangoLayout) layout = layout_new (self, pin->text, styles, PIN_WIDTH);
    int width = 0;
    int height = 0;
    tried++;
    pango_layout_get_pixel_size (layout, &width, &height);
    double left = MAX (0, MIN (at.x - width / 2.0 - 4, viewport.width - width - 8));
    graphene_rect_t box = GRAPHENE_RECT_INIT ((float) round (left), (float) round (at.y + PIN_DROP),
                                              (float) width + 8, (float) height + 2);
    if (find_room (&box, taken, n_taken)) {
      draw_pin (snapshot, layout, &box, pin->plate);
      taken[n_taken++] = box;
    }
  }
}

void
wt_map_captions_snapshot (WtMapView *self, GtkSnapshot *snapshot)
{
  if (self->pins && !self->aiming)
    draw_pins (self, snapshot);
  if (self->overlay.hint)
    draw_hint (self, snapshot);
  if (self->overlay.caption)
    draw_card (self, snapshot);
}
