/* Words over the map: a card beside what is aimed at, and a hint along the top. */
#include "wt-map-view-private.h"

#include "wt-card-place.h"

#define CARD_WIDTH 330
#define PADDING_X 11
#define PADDING_Y 7
#define MARGIN 8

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

static WtPoint
place_card (WtMapView *self, graphene_size_t size, double top)
{
  WtPoint at = self->aiming ? self->aimed_at : (WtPoint){ self->base.camera.width / 2, 0 };
  WtBox room = { MARGIN, top + MARGIN, self->base.camera.width - MARGIN,
                 self->base.camera.height - MARGIN };
  guint len = self->overlay.route ? self->overlay.route->len : 0;
  g_autofree WtPoint *route = g_new (WtPoint, len);

  for (guint i = 0; i < len; i++)
    route[i] = wt_map_view_locate_handle (self, self->overlay.route->ids[i]);
  WtBox card = wt_card_place (at, (WtPoint){ size.width, size.height }, room, route, len);
  return (WtPoint){ card.x0, card.y0 };
}

/* @top: where the hint ends. */
static void
draw_card (WtMapView *self, GtkSnapshot *snapshot, double top)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (PangoAttrList) styles = pango_attr_list_new ();

  add_line (text, styles, self->overlay.caption, pango_attr_weight_new (PANGO_WEIGHT_BOLD));
  add_line (text, styles, self->overlay.notes, pango_attr_scale_new (0.92));
  add_line (text, styles, self->overlay.warning,
            pango_attr_foreground_new (0xffff, 0xa800, 0x9800));
  g_autoptr (PangoLayout) layout = layout_new (self, text->str, styles, CARD_WIDTH);
  draw_plate (snapshot, layout, place_card (self, plate_size (layout), top),
              self->overlay.outright ? &purple : &sable);
}

/* Returns: where it ends, down the map. */
static double
draw_hint (WtMapView *self, GtkSnapshot *snapshot)
{
  g_autoptr (PangoAttrList) styles = pango_attr_list_new ();

  pango_attr_list_insert (styles, pango_attr_scale_new (0.85));
  g_autoptr (PangoLayout) layout =
      layout_new (self, self->overlay.hint, styles, self->base.camera.width);
  draw_plate (snapshot, layout,
              (WtPoint){ (self->base.camera.width - plate_size (layout).width) / 2, MARGIN },
              self->overlay.outright ? &purple : &sable);
  return MARGIN + plate_size (layout).height;
}

void
wt_map_captions_snapshot (WtMapView *self, GtkSnapshot *snapshot)
{
  if (self->pins && !self->aiming)
    wt_map_pins_snapshot (self, snapshot);
  double top = self->overlay.hint ? draw_hint (self, snapshot) : 0;
  if (self->overlay.caption)
    draw_card (self, snapshot, top);
}
