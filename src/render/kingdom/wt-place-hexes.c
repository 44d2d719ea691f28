/* What stands in each hex: armies above, what is built there below, and its name under that. */
#include "wt-encounter.h"
#include "wt-hex-marks.h"
#include "wt-placer.h"
#include "wt-realms.h"
#include "wt-ways.h"

/* In pixels: the least width of a hex at which each is shown. */
#define LEAST_FOR_CITIES 9
#define LEAST_FOR_SETTLEMENTS 18
#define LEAST_FOR_SITES 28
#define LEAST_FOR_IDS 62
#define MOST_IN_HEX 12
#define MOST_ICONS 5

typedef struct {
  const WtProvince *province;
  const WtHex *hex;
  WtPoint centre;
  GPtrArray *armies; /* (nullable) */
  WtIcon icons[MOST_ICONS];
  guint n_icons;
  WtId party; /* (nullable): the kingdom whose player characters are here */
  gboolean battle;
  double above, below; /* what stands in it; its name goes under that where there is room */
} Plot;

static void
list_icons (Plot *plot, double grain)
{
  const WtHex *hex = plot->hex;

  if (hex->settlement &&
      grain >= (hex->settlement >= WT_TOWN_CITY ? LEAST_FOR_CITIES : LEAST_FOR_SETTLEMENTS))
    plot->icons[plot->n_icons++] = wt_town_icon (hex->settlement);
  if (plot->battle)
    plot->icons[plot->n_icons++] = WT_ICON_BATTLE;
  if (grain < LEAST_FOR_SITES)
    return;
  if (hex->fort)
    plot->icons[plot->n_icons++] = wt_fort_icon (hex->fort);
  if (hex->work_site)
    plot->icons[plot->n_icons++] = wt_work_site_icon (hex->work_site);
  if (hex->refuge && !hex->fort)
    plot->icons[plot->n_icons++] = WT_ICON_REFUGE;
  if (plot->party)
    plot->icons[plot->n_icons++] = WT_ICON_PARTY;
}

static double
icon_size (const Plot *plot, guint index, double grain)
{
  static const double shares[WT_N_TOWNS] = { 0.5, 0.54, 0.62, 0.7, 0.8 };
  double share = index == 0 ? shares[plot->hex->settlement] : 0.4;
  return round (MIN (grain, 32 + grain * 0.25) * share * (plot->armies ? 0.85 : 1));
}

/* Where there is no room for every army, each faction has one token that counts them. */
static guint
list_tokens (const WtPlacer *placer, const Plot *plot, guint room, WtMark *marks)
{
  const WtArmy *const *armies = (const WtArmy *const *) plot->armies->pdata;
  guint len = 0;

  for (guint first = 0, end; first < plot->armies->len && len < MOST_IN_HEX; first = end) {
    WtToken token = wt_scene_token (placer->scene, armies[first]->id);
    end = first + 1;
    while (plot->armies->len > room && end < plot->armies->len &&
           armies[end]->faction == armies[first]->faction)
      end++;
    if (end > first + 1)
      token = (WtToken){ token.livery, (int) (end - first), .stacked = TRUE };
    marks[len++] = wt_token_mark (placer->sheet, token, armies[first]->id, plot->province->id);
  }
  return len;
}

static void
put_tokens (WtPlacer *placer, Plot *plot)
{
  WtSheet *sheet = placer->sheet;
  double size = sheet->token_size;
  double built = plot->n_icons ? icon_size (plot, 0, sheet->grain) : 0;
  guint columns = (guint) CLAMP (sheet->grain * 1.08 / size, 2, 4);
  guint rows = (guint) CLAMP ((sheet->grain * 1.15 - built) / size, 1, 3);
  WtMark marks[MOST_IN_HEX];
  guint len = list_tokens (placer, plot, columns * rows, marks);

  rows = (len + columns - 1) / columns;
  columns = (len + rows - 1) / rows;
  double top = round (plot->centre.y - (rows * size + built) / 2);
  plot->above = top;
  for (guint first = 0; first < len; first += columns) {
    guint end = MIN (first + columns, len);
    double left = plot->centre.x;
    for (guint i = first; i < end; i++)
      left -= marks[i].box.x1 / 2;
    for (guint i = first; i < end; i++) {
      double width = marks[i].box.x1;
      marks[i].box = wt_box_move (marks[i].box, (WtPoint){ round (left), top });
      left += width;
      if (!wt_placer_put_near (placer, &marks[i], size * (sheet->scene->palette->printed ? 3 : 1)))
        continue;
      g_hash_table_insert (sheet->tokens, (gpointer) marks[i].force,
                           GUINT_TO_POINTER (sheet->marks->len));
      wt_placer_tether (placer, &marks[i], wt_token_centre (&marks[i]),
                        wt_atlas_index (placer->scene->atlas, plot->province->id));
    }
    top += size;
  }
  plot->below = top;
}

static WtColour
icon_colour (const WtScene *scene, const Plot *plot, WtIcon icon)
{
  if (icon == WT_ICON_PARTY)
    return wt_scene_livery (scene, plot->party).colour;
  return icon == WT_ICON_BATTLE ? WT_COLOUR_BLOOD : scene->palette->roof;
}

static void
put_icons (WtPlacer *placer, Plot *plot)
{
  double grain = placer->sheet->grain;
  double tallest = icon_size (plot, 0, grain);
  double foot = round (plot->armies ? plot->below + tallest : plot->centre.y + tallest * 0.4);
  double left = plot->centre.x;

  for (guint i = 0; i < plot->n_icons; i++)
    left -= icon_size (plot, i, grain) / 2;
  left = round (left);
  for (guint i = 0; i < plot->n_icons; i++) {
    double size = icon_size (plot, i, grain);
    WtMark mark = {
      .kind = WT_MARK_ICON,
      .box = { left, foot - size, left + size, foot },
      .province = plot->province->id,
      .size = size,
      .colour = icon_colour (placer->scene, plot, plot->icons[i]),
      .icon = { plot->icons[i], 1 },
    };
    left += size;
    if (!wt_placer_put_near (placer, &mark, size / 2))
      continue;
    plot->above = MIN (plot->above, mark.box.y0);
    plot->below = MAX (plot->below, mark.box.y1);
  }
}

static WtMark
text_mark (const WtPlacer *placer, const Plot *plot, WtText text, double y)
{
  const WtPalette *palette = placer->scene->palette;
  gboolean sea = plot->province->terrain == WT_TERRAIN_WATER;

  return (WtMark){
    .kind = WT_MARK_TEXT,
    .box = wt_box_around ((WtPoint){ plot->centre.x, y }, wt_text_width (text) + 3,
                          text.size * WT_LINE_HEIGHT),
    .province = plot->province->id,
    .size = text.size,
    .colour = sea ? palette->sea_ink : palette->ink,
    .text = { text.text, 0, text.face, sea ? palette->sea : palette->paper },
  };
}

static void
put_name (WtPlacer *placer, const Plot *plot)
{
  double grain = placer->sheet->grain;
  WtFace wild = plot->province->terrain == WT_TERRAIN_WATER ? WT_FACE_SEA : WT_FACE_ITALIC;
  double size =
      floor (CLAMP (9.5 + grain * 0.07, 12, 20)) + MAX ((int) plot->hex->settlement - 2, 0) * 2;
  WtText text = { plot->province->name, -1, plot->hex->settlement ? WT_FACE_ROMAN : wild, size };
  double y = plot->armies || plot->n_icons ? plot->below + size * WT_LINE_HEIGHT / 2 + 0.5
                                           : plot->centre.y;
  WtMark mark = text_mark (placer, plot, text, y);
  WtBox frame = wt_box_scale (placer->scene->atlas->bounds, placer->sheet->scale);

  if (mark.box.y1 > frame.y1 && plot->above < plot->below)
    mark.box = wt_box_move (mark.box, (WtPoint){ 0, plot->above - 0.5 - mark.box.y1 });
  mark.box = wt_box_move (
      mark.box, (WtPoint){ MAX (frame.x0 - mark.box.x0, 0) - MAX (mark.box.x1 - frame.x1, 0),
                           -MAX (mark.box.y1 - frame.y1, 0) });
  if (grain >= (plot->hex->settlement ? LEAST_FOR_SETTLEMENTS : LEAST_FOR_SITES))
    wt_placer_put_far (placer, &mark, plot->hex->settlement ? MAX (grain, size * 2) : size);
}

/* So that players and the GM can say which hex they mean. */
static void
put_id (WtPlacer *placer, const Plot *plot, WtBox bounds)
{
  double size = floor (CLAMP (placer->sheet->grain * 0.11, 8.5, 12));
  double y =
      MAX (plot->centre.y - placer->sheet->grain * 0.38, bounds.y0 * placer->sheet->scale + size);
  WtMark mark =
      text_mark (placer, plot, (WtText){ plot->province->id, -1, WT_FACE_FIGURES, size }, y);

  mark.colour = wt_colour_mix (mark.colour, mark.text.halo, 0.45);
  wt_placer_put (placer, &mark);
}

static int
by_faction (gconstpointer a, gconstpointer b)
{
  return g_strcmp0 ((*(const WtArmy *const *) a)->faction, (*(const WtArmy *const *) b)->faction);
}

static void
clear_plot (gpointer plot)
{
  g_clear_pointer (&((Plot *) plot)->armies, g_ptr_array_unref);
}

/* Returns: (transfer full): a Plot for each province. */
static GArray *
survey (const WtPlacer *placer)
{
  const WtAtlas *atlas = placer->scene->atlas;
  const WtRealms *realms = placer->campaign->realms;
  GArray *found = g_array_sized_new (FALSE, TRUE, sizeof (Plot), atlas->len);
  Plot *plots = (Plot *) g_array_set_size (found, atlas->len)->data;

  g_array_set_clear_func (found, clear_plot);
  WT_FOREACH (WtKingdom, kingdom, realms->kingdoms)
    if (wt_atlas_index (atlas, kingdom->party) >= 0)
      plots[wt_atlas_index (atlas, kingdom->party)].party = kingdom->id;
  WT_FOREACH (WtEncounter, encounter, realms->encounters)
    if (encounter->phase != WT_WAR_OVER && wt_atlas_index (atlas, encounter->hex) >= 0)
      plots[wt_atlas_index (atlas, encounter->hex)].battle = TRUE;
  WT_FOREACH (WtArmy, army, realms->armies) {
    int index = wt_atlas_index (atlas, army->hex);
    if (index >= 0 && !plots[index].armies)
      plots[index].armies = g_ptr_array_new ();
    if (index >= 0)
      g_ptr_array_add (plots[index].armies, (gpointer) army);
  }
  for (guint i = 0; i < atlas->len; i++) {
    Plot *plot = &plots[i];
    plot->province = placer->campaign->provinces->items[i];
    plot->hex = wt_hexes_get (realms->hexes, plot->province->id);
    plot->centre = wt_point_scale (wt_hex_centre (atlas, (int) i), placer->sheet->scale);
    plot->above = plot->below = plot->centre.y;
    list_icons (plot, placer->sheet->grain);
    if (plot->armies)
      g_ptr_array_sort (plot->armies, by_faction);
  }
  return found;
}

void
wt_place_hexes (WtPlacer *placer)
{
  g_autoptr (GArray) found = survey (placer);
  Plot *plots = (Plot *) found->data;
  gboolean named = !placer->campaign->picture || !placer->campaign->picture->hide_names;
  double least_for_ids = LEAST_FOR_IDS * (placer->scene->palette->printed ? 0.7 : 1);

  for (Plot *plot = plots; plot < plots + found->len; plot++)
    if (plot->armies)
      put_tokens (placer, plot);
  for (Plot *plot = plots; plot < plots + found->len; plot++)
    put_icons (placer, plot);
  for (int rank = WT_N_TOWNS; named && rank-- > 0;)
    for (guint i = 0; i < found->len; i++)
      if (plots[i].province->name && (int) plots[i].hex->settlement == rank)
        put_name (placer, &plots[i]);
  wt_place_force_names (placer);
  for (guint i = 0; named && placer->sheet->grain >= least_for_ids && i < found->len; i++)
    put_id (placer, &plots[i], placer->scene->atlas->regions[i].bounds);
}
