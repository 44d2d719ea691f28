#include "wt-placer.h"

WtSheet *
wt_sheet_ref (const WtSheet *sheet)
{
  return g_atomic_rc_box_acquire ((WtSheet *) sheet);
}

static void
clear_sheet (gpointer data)
{
  WtSheet *sheet = data;
  wt_scene_unref (sheet->scene);
  g_array_unref (sheet->marks);
  g_array_unref (sheet->strokes);
  g_array_unref (sheet->points);
  g_hash_table_unref (sheet->tokens);
}

void
wt_sheet_unref (WtSheet *sheet)
{
  g_atomic_rc_box_release_full (sheet, clear_sheet);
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
  if (sheet->scene->atlas->framed)
    stand.y = MAX (
        stand.y, MIN (sheet->scene->atlas->bounds.y0 * sheet->scale + sheet->token_size * 0.5 + 18,
                      stand.y + room));
  return stand;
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
