/* Which part of the map a plate shows. */
#include "wt-plate-private.h"

/* In pixels: the width of a middling province beyond which the map is not enlarged. */
#define LARGEST_GRAIN 150
#define SEA_ROOM 22

static WtBox
include_province (WtBox box, const WtAtlas *atlas, WtId id)
{
  int index = wt_atlas_index (atlas, id);
  return index < 0 ? box : wt_box_join (box, atlas->regions[index].bounds);
}

/* Returns: in the map's coordinates, all that the viewer sees or has news of. */
static WtBox
known_bounds (const WtScene *scene)
{
  const WtView *view = scene->view;
  const WtAtlas *atlas = scene->atlas;
  WtBox box = WT_BOX_EMPTY;

  for (guint i = 0; i < atlas->len; i++)
    if (!scene->grounds[i].veiled)
      box = wt_box_join (box, atlas->regions[i].bounds);
  WT_FOREACH (WtForce, force, view->campaign->forces)
    box = include_province (box, atlas, force->province);
  WT_FOREACH (WtSighting, sighting, view->sightings)
    box = include_province (box, atlas, sighting->province);
  WT_FOREACH (WtSupplyLine, line, view->lines)
    WT_FOREACH_ID (id, line->route)
      box = include_province (box, atlas, id);
  WT_FOREACH (WtEvent, event, view->report ? view->report->events : NULL)
    if (event->kind == WT_EVENT_BATTLE)
      box = include_province (box, atlas, event->province);
  return box.x0 > box.x1 ? atlas->bounds
                         : wt_box_crop (wt_box_grow (box, atlas->grain * 0.5), atlas->bounds);
}

/* Returns: where a window of @length round @middle begins, kept between @low and @high. */
static double
slide (double middle, double length, double low, double high)
{
  if (length >= high - low)
    return (low + high - length) / 2;
  return CLAMP (middle - length / 2, low, high - length);
}

WtViewport
wt_frame_knowledge (const WtScene *scene, double width, double height)
{
  const WtAtlas *atlas = scene->atlas;
  double margin = atlas->framed ? 0 : SEA_ROOM;
  WtBox known = known_bounds (scene);
  double whole = wt_viewport_fit (atlas->bounds, width, height, margin).scale;
  double scale = MIN (wt_viewport_fit (known, width, height, margin).scale,
                      MAX (whole, LARGEST_GRAIN / atlas->grain));
  WtBox world = wt_box_grow (wt_box_scale (atlas->bounds, scale), margin);
  WtPoint middle = wt_point_scale (wt_box_centre (known), scale);

  if (atlas->framed) {
    width = CLAMP (world.x1 - world.x0, width / 3, width);
    height = CLAMP (world.y1 - world.y0, height / 3, height);
  }
  return (WtViewport){ scale, slide (middle.x, width, world.x0, world.x1),
                       slide (middle.y, height, world.y0, world.y1), width, height };
}

static gboolean
is_clear (const WtSheet *sheet, WtBox box)
{
  for (guint i = 0; i < sheet->marks->len; i++)
    if (wt_box_meets (box, g_array_index (sheet->marks, WtMark, i).box))
      return FALSE;
  for (guint i = 0; i < sheet->points->len; i++)
    if (wt_box_holds (box, g_array_index (sheet->points, WtPoint, i)))
      return FALSE;
  return TRUE;
}

/* The sea is the best place, then the mist, and the nearer a corner the better. */
static double
worth_of (const WtSheet *sheet, WtPoint centre)
{
  const WtScene *scene = sheet->scene;
  int under = wt_atlas_find (scene->atlas, wt_point_scale (centre, 1 / sheet->scale), WT_NOWHERE);
  double ground = wt_scene_is_sea (scene, under) ? 4 : scene->grounds[under].veiled;

  return ground * 100 + wt_point_distance (centre, wt_box_centre (sheet->limits));
}

WtBox
wt_frame_find_corner (const WtSheet *sheet)
{
  enum { STEPS = 12 };
  WtBox inner = wt_box_grow (sheet->limits, -WT_COMPASS_SIZE * 0.6);
  WtBox best = WT_BOX_EMPTY;
  double most = -1;

  for (int i = 0; i < 4 * STEPS && inner.x0 < inner.x1 && inner.y0 < inner.y1; i++) {
    const WtPoint corners[] = {
      { inner.x1, inner.y0 }, { inner.x1, inner.y1 }, { inner.x0, inner.y1 }, { inner.x0, inner.y0 }
    };
    WtPoint centre = wt_point_between (corners[i / STEPS], corners[(i / STEPS + 1) % 4],
                                       (double) (i % STEPS) / STEPS);
    WtBox box = wt_box_around (centre, WT_COMPASS_SIZE, WT_COMPASS_SIZE);
    double worth = worth_of (sheet, centre);
    if (worth > most + 1 && is_clear (sheet, box)) {
      most = worth;
      best = box;
    }
  }
  return best;
}
