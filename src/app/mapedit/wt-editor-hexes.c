/* The tools of a kingdom's map: roads, rivers and bridges, and what is built in a hex. */
#include "wt-map-editor-private.h"

#include "wt-picker.h"
#include "wt-realms.h"
#include "wt-ways.h"

#define STEPS_IN_HEX 12

static int
hex_at (const WtAtlas *atlas, WtPoint point)
{
  return wt_atlas_find (atlas, point, WT_NOWHERE);
}

static void
add_side (GArray *sides, const WtAtlas *atlas, int a, int b)
{
  WtHexSide side = { a, b, { { 0, 0 } } };

  if (a >= 0 && b >= 0 && wt_hexes_side (atlas, a, b, side.ends))
    g_array_append_val (sides, side);
}

/* The side whose middle is at @middle lies between the hexes on either hand of it. */
static void
add_side_between (GArray *sides, const WtAtlas *atlas, WtPoint from, WtPoint to)
{
  WtPoint middle = wt_point_between (from, to, 0.5);
  WtPoint aside = { (to.y - from.y) / 4, (from.x - to.x) / 4 };

  add_side (sides, atlas, hex_at (atlas, (WtPoint){ middle.x + aside.x, middle.y + aside.y }),
            hex_at (atlas, (WtPoint){ middle.x - aside.x, middle.y - aside.y }));
}

/* Returns: the corner of @shape that is nearest, or with @sides, that begins the nearest side. */
static guint
nearest (const WtShape *shape, WtPoint point, gboolean sides)
{
  guint best = 0;
  double least = INFINITY;

  for (guint i = 0; i < shape->n_points; i++) {
    WtPoint at = wt_point_between (shape->points[i], shape->points[(i + 1) % shape->n_points],
                                   sides ? 0.5 : 0);
    if (wt_point_distance (at, point) < least) {
      least = wt_point_distance (at, point);
      best = i;
    }
  }
  return best;
}

typedef struct {
  const WtAtlas *atlas;
  GArray *sides;
  gboolean along; /* it follows the sides, as a river does, and does not cross them */
  int hex;
  WtPoint corner;
} Trail;

static void
follow (Trail *trail, WtPoint point)
{
  int hex = hex_at (trail->atlas, point);

  if (hex < 0)
    return;
  const WtShape *shape = trail->atlas->regions[hex].shape;
  WtPoint corner = shape->points[nearest (shape, point, FALSE)];
  double gap = wt_point_distance (corner, trail->corner) / trail->atlas->grain;

  if (!trail->along)
    add_side (trail->sides, trail->atlas, trail->hex, hex);
  else if (trail->hex >= 0 && gap > 0.1 && gap < 0.8)
    add_side_between (trail->sides, trail->atlas, trail->corner, corner);
  trail->hex = hex;
  trail->corner = corner;
}

GArray *
wt_map_editor_trail (WtMapEditor *self)
{
  const WtAtlas *atlas = wt_map_view_get_scene (self->map)->atlas;
  const WtPoint *points = (const WtPoint *) self->gesture.points->data;
  Trail trail = { atlas,
                  g_array_new (FALSE, FALSE, sizeof (WtHexSide)),
                  self->tool == WT_TOOL_RIVER,
                  WT_NOWHERE,
                  { 0, 0 } };
  int under = hex_at (atlas, self->gesture.to);

  for (guint i = 1; i < self->gesture.points->len; i++) {
    int steps =
        1 + (int) (wt_point_distance (points[i - 1], points[i]) / atlas->grain * STEPS_IN_HEX);
    for (int step = 0; step <= steps; step++)
      follow (&trail, wt_point_between (points[i - 1], points[i], (double) step / steps));
  }
  if (!self->gesture.dragged && under >= 0) {
    const WtShape *shape = atlas->regions[under].shape;
    guint first = nearest (shape, self->gesture.to, TRUE);
    add_side_between (trail.sides, atlas, shape->points[first],
                      shape->points[(first + 1) % shape->n_points]);
  }
  return trail.sides;
}

/* @realms: (transfer full) */
static void
put (WtMapEditor *self, WtRealms *realms)
{
  if (!wt_list_equal (realms->hexes, wt_map_editor_campaign (self)->realms->hexes))
    wt_document_change (wt_panel_get_document (self), WT_COMMAND_PUT, realms);
  wt_record_unref (realms);
}

void
wt_map_editor_lay_way (WtMapEditor *self)
{
  const WtRegion *regions = wt_map_view_get_scene (self->map)->atlas->regions;
  WtRealms *realms = wt_record_copy (wt_map_editor_campaign (self)->realms);
  g_autoptr (GArray) sides = wt_map_editor_trail (self);
  WtWay way = (WtWay) (self->tool - WT_TOOL_ROAD);

  for (guint i = 0; i < sides->len; i++) {
    WtId a = regions[g_array_index (sides, WtHexSide, i).a].id;
    WtId b = regions[g_array_index (sides, WtHexSide, i).b].id;
    wt_hexes_join (&realms->hexes, way, a, b,
                   !self->gesture.shifted &&
                       (self->gesture.dragged || !wt_hexes_joined (realms->hexes, way, a, b)));
  }
  put (self, realms);
}

static void
settle (WtHex *hex, int site, gboolean built)
{
  if (site == WT_SITE_REFUGE)
    hex->refuge = built;
  else if (site >= WT_SITE_FIRST_WORK)
    hex->work_site = built ? (WtWorkSite) (site - WT_SITE_FIRST_WORK + 1) : WT_WORK_SITE_NONE;
  else
    hex->settlement = built ? (WtTown) (site + 1) : WT_TOWN_NONE;
}

void
wt_map_editor_build_in_hex (WtMapEditor *self)
{
  const WtProvince *province = wt_map_editor_province_at (self, self->gesture.to);
  if (!province)
    return;

  WtId id = province->id;
  WtRealms *realms = wt_record_copy (wt_map_editor_campaign (self)->realms);
  WtHex *hex = wt_hexes_edit (&realms->hexes, id);
  if (self->tool == WT_TOOL_FORTIFY) {
    hex->fort = self->gesture.shifted ? NULL : wt_picker_get (self->options[WT_OPTION_FORT]);
    hex->fort_damage = 0;
  } else {
    settle (hex, self->site, !self->gesture.shifted);
  }
  wt_hexes_tidy (&realms->hexes, id);
  put (self, realms);
  wt_document_select (wt_panel_get_document (self), (WtSubject){ WT_SUBJECT_PROVINCE, id });
}
