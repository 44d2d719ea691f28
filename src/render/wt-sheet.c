#include "wt-placer.h"

#define N_SOUNDINGS 8

void
wt_sheet_free (WtSheet *sheet)
{
  wt_scene_unref (sheet->scene);
  g_array_unref (sheet->marks);
  g_array_unref (sheet->strokes);
  g_array_unref (sheet->points);
  g_hash_table_unref (sheet->tokens);
  g_clear_pointer (&sheet->ways, g_hash_table_unref);
  g_free (sheet);
}

const WtMark *
wt_sheet_token (const WtSheet *sheet, WtId force)
{
  guint place = GPOINTER_TO_UINT (g_hash_table_lookup (sheet->tokens, force));
  return place ? &g_array_index (sheet->marks, WtMark, place - 1) : NULL;
}

WtPoint
wt_token_centre (const WtMark *token)
{
  return (WtPoint){ token->box.x0 + token->size * WT_TOKEN_ASPECT / 2,
                    wt_box_centre (token->box).y };
}

WtPoint
wt_sheet_heart (const WtSheet *sheet, int index)
{
  return wt_point_scale (wt_region_heart (&sheet->scene->atlas->regions[index])->at, sheet->scale);
}

WtPoint
wt_sheet_stand (const WtSheet *sheet, int index)
{
  double room = wt_region_heart (&sheet->scene->atlas->regions[index])->room * sheet->scale;
  WtPoint stand = wt_sheet_heart (sheet, index);
  /* Above the name, as far as the province allows. */
  stand.y -= MIN (room * 0.5, sheet->token_size * 0.5 + 14);
  double under_frame = sheet->scene->atlas->bounds.y0 * sheet->scale + sheet->token_size * 0.5 + 2;
  if (sheet->scene->atlas->framed)
    stand.y = CLAMP (under_frame, stand.y, stand.y + room);
  return stand;
}

/* Returns: whether the straight way between two provinces is mostly over the wrong element. */
static gboolean
runs_aground (const WtSheet *sheet, int from, WtPoint start, WtPoint end)
{
  const WtScene *scene = sheet->scene;
  int wrong = 0;

  for (int i = 1; i < N_SOUNDINGS; i++) {
    WtPoint at = wt_point_between (start, end, (double) i / N_SOUNDINGS);
    int under = wt_atlas_find (scene->atlas, wt_point_scale (at, 1 / sheet->scale), WT_NOWHERE);
    wrong += wt_scene_is_sea (scene, under) != wt_scene_is_sea (scene, from);
  }
  return wrong >= 2;
}

void
wt_sheet_add_detour (const WtSheet *sheet, GArray *stops, WtId from_id, WtId to_id, WtPoint end)
{
  const WtAtlas *atlas = sheet->scene->atlas;
  int from = wt_atlas_index (atlas, from_id);
  int to = wt_atlas_index (atlas, to_id);
  WtPoint start = g_array_index (stops, WtPoint, stops->len - 1);
  WtBox border = WT_BOX_EMPTY;

  if (wt_scene_is_sea (sheet->scene, from) != wt_scene_is_sea (sheet->scene, to) ||
      !runs_aground (sheet, from, start, end))
    return;
  const WtPerimeter *perimeter = wt_atlas_perimeter (atlas, from);
  for (guint i = 0; i < perimeter->len; i++)
    if (perimeter->runs[i].across == to)
      border = wt_box_join (border, perimeter->runs[i].bounds);
  if (border.x0 > border.x1)
    return;

  /* Beyond the border, since a curve goes only half way to its control. */
  WtPoint gate = wt_point_scale (wt_box_centre (border), sheet->scale);
  WtPoint control = wt_point_between (wt_point_between (start, end, 0.5), gate, 1.9);
  g_array_append_val (stops, control);
}

WtPick
wt_sheet_pick (const WtSheet *sheet, WtPoint point)
{
  const WtAtlas *atlas = sheet->scene->atlas;

  for (guint i = 0; i < sheet->marks->len; i++) {
    const WtMark *mark = &g_array_index (sheet->marks, WtMark, i);
    if (mark->force && wt_box_holds (mark->box, point))
      return (WtPick){ mark->force, mark->province };
  }
  int index = wt_atlas_find (atlas, wt_point_scale (point, 1 / sheet->scale), WT_NOWHERE);
  return (WtPick){ NULL, index < 0 ? NULL : atlas->regions[index].id };
}
