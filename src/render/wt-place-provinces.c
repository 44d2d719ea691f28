/* Provinces' names, and the icons of what stands in them. */
#include "wt-placer.h"

#include <stdlib.h>
#include <string.h>

/* In pixels. A province's girth is the side of a square of its area. */
#define LEAST_GIRTH_FOR_NAME 26
#define LEAST_GIRTH_FOR_ICONS 62
#define LEAST_GIRTH_FOR_TOWN_NAMES 230
#define LEAST_NAME 11.5
#define SQUEEZED_NAME 10
#define NUMBER_SIZE 15
#define MOST_ICONS 10

typedef struct {
  WtPlacer *placer;
  const WtProvince *province;
  const WtRegion *region;
  double girth;
  WtPoint heart;
  double width; /* of the room at the heart */
  double below; /* where the next row goes */
  int index;
  gboolean named;
} Site;

typedef struct {
  WtIcon which;
  int count;
  WtColour colour;
  const char *name; /* (nullable) */
} Feature;

/* Returns: the byte of the space nearest the middle of @name, or 0. */
static int
find_split (const char *name)
{
  int middle = (int) strlen (name) / 2;
  int best = 0;
  for (const char *space = strchr (name, ' '); space; space = strchr (space + 1, ' '))
    if (abs ((int) (space - name) - middle) < abs (best - middle))
      best = (int) (space - name);
  return best;
}

static double
width_in_ems (const char *name, int split, WtFace face)
{
  if (!split)
    return wt_text_width ((WtText){ name, -1, face, 1 });
  double first = wt_text_width ((WtText){ name, split, face, 1 });
  double second = wt_text_width ((WtText){ name + split + 1, -1, face, 1 });
  return MAX (first, second);
}

static gboolean
site_holds (const Site *site, WtPoint point)
{
  return wt_region_holds (site->region, wt_point_scale (point, 1 / site->placer->sheet->scale));
}

/* Over a picture, which has names of its own, "Province 7" shows as its number alone. */
static const char *
label_of (const Site *site)
{
  const char *name = wt_name (site->province);
  const char *id = site->province->id;

  if (!site->placer->campaign->picture || !g_str_has_prefix (id, "province-"))
    return name;
  const char *number = id + strlen ("province-");
  return g_ascii_isdigit (*number) && strstr (name, number) ? number : name;
}

/* Returns: @box, moved as little as brings it within the placer's limits. */
static WtBox
nudge_within (const Site *site, WtBox box)
{
  WtBox limits = site->placer->limits;
  return wt_box_move (
      box, (WtPoint){ ceil (MAX (limits.x0 - box.x0, 0)) - ceil (MAX (box.x1 - limits.x1, 0)),
                      ceil (MAX (limits.y0 - box.y0, 0)) - ceil (MAX (box.y1 - limits.y1, 0)) });
}

/* Returns: the name's mark, at the heart. */
static WtMark
name_mark (const Site *site, WtFace face, int split, double size)
{
  const WtPalette *palette = site->placer->scene->palette;
  const char *name = label_of (site);
  gboolean sea = face == WT_FACE_SEA;
  WtColour halo = sea ? palette->sea : palette->paper;
  WtColour ink = sea ? palette->sea_ink : palette->ink;

  if (site->placer->scene->grounds[site->index].veiled) {
    halo = wt_colour_mix (halo, palette->veil, WT_VEIL_OPACITY);
    ink = wt_colour_mix (ink, halo, 0.2);
  }
  return (WtMark){
    .kind = WT_MARK_TEXT,
    .box = wt_box_around (site->heart, width_in_ems (name, split, face) * size + 3,
                          size * WT_LINE_HEIGHT * (split ? 2 : 1)),
    .province = site->province->id,
    .size = size,
    .colour = ink,
    .text = { name, split, face, halo },
  };
}

static WtFace
face_of (const WtProvince *province)
{
  return province->terrain == WT_TERRAIN_WATER ? WT_FACE_SEA : WT_FACE_ROMAN;
}

/* Paper has no tooltips, so a name that will not fit is set small, nearby, and tied to its place.
 */
static void
squeeze_name (Site *site)
{
  WtMark mark =
      name_mark (site, face_of (site->province), find_split (label_of (site)), SQUEEZED_NAME);

  if (!wt_placer_put_far (site->placer, &mark, site->placer->sheet->token_size * 1.7))
    return;
  site->below = mark.box.y1;
  site->named = TRUE;
  wt_placer_tether (site->placer, &mark, wt_box_centre (mark.box), site->index);
  site->heart.x = wt_box_centre (mark.box).x;
}

static void
put_name (Site *site)
{
  static const WtPoint shifts[] = { { 0, 0 },    { 0, 3 },    { 0, 6 },   { 0, 9 },  { 0, 12 },
                                    { 0, 16 },   { 0, 20 },   { -8, 8 },  { 8, 8 },  { -8, 16 },
                                    { 8, 16 },   { -18, 12 }, { 18, 12 }, { 0, 25 }, { 0, 30 },
                                    { -14, 24 }, { 14, 24 },  { 0, -8 },  { 0, -16 } };
  const char *name = label_of (site);
  WtFace face = face_of (site->province);
  double ideal = CLAMP (9 + MIN (site->girth, site->placer->sheet->grain * 1.5) * 0.058, 12.5, 24);
  ideal = name == wt_name (site->province) ? ideal : NUMBER_SIZE;
  double room = site->width * 0.9 + 6;
  double ems = width_in_ems (name, 0, face);
  int split = ems * ideal * 0.88 > room ? find_split (name) : 0;

  if (split)
    ems = width_in_ems (name, split, face);
  /* Half-pixel steps keep the number of scaled fonts small. */
  double size = floor (2 * CLAMP (room / MAX (ems, 1), LEAST_NAME, ideal)) / 2;
  /* A map of few provinces can let its names spill further. */
  double spill = site->placer->scene->atlas->len < 80 ? 1.7 : 1.25;
  if (!site->province->label && ems * size > MAX (room * 1.3, site->girth * spill))
    return;

  WtMark mark = name_mark (site, face, split, size);
  WtBox wish = mark.box;
  for (guint i = 0; i < G_N_ELEMENTS (shifts); i++) {
    mark.box = nudge_within (site, wt_box_move (wish, shifts[i]));
    WtPoint centre = wt_box_centre (mark.box);
    if (wt_placer_is_free (site->placer, mark.box) &&
        (site->province->label || site_holds (site, centre)) &&
        wt_placer_put (site->placer, &mark)) {
      site->below = mark.box.y1;
      site->named = TRUE;
      return;
    }
  }
}

static WtIcon
settlement_icon (const WtSettlement *settlement)
{
  if (settlement->kind == WT_SETTLEMENT_VILLAGE)
    return settlement->damaged ? WT_ICON_BURNT_VILLAGE : WT_ICON_VILLAGE;
  return settlement->kind == WT_SETTLEMENT_CITY ? WT_ICON_CITY : WT_ICON_RESOURCE;
}

static void
add_feature (Feature *features, guint *len, gboolean present, Feature feature)
{
  if (present && *len < MOST_ICONS)
    features[(*len)++] = feature;
}

/* Returns: how many there are. @features: (out): the most important first. */
static guint
list_features (const Site *site, Feature *features)
{
  const WtScene *scene = site->placer->scene;
  const WtProvince *province = site->province;
  const WtSettlement *city = wt_list_get (province->settlements, wt_province_city (province));
  WtColour roof = scene->palette->roof;
  guint len = 0;
  guint index = 0;
  gboolean printed = scene->palette->printed;

  add_feature (features, &len, province->age > 0 && province->owner && (site->named || printed),
               (Feature){ WT_ICON_AGE, province->age, roof, NULL });
  add_feature (features, &len, city != NULL,
               (Feature){ WT_ICON_CITY, 1, roof, city ? city->name : NULL });
  if (site->girth < (printed ? LEAST_GIRTH_FOR_NAME : LEAST_GIRTH_FOR_ICONS))
    return len;

  add_feature (features, &len, province->walls > 0,
               (Feature){ WT_ICON_WALLS, province->walls, roof, NULL });
  WT_FOREACH (WtFaction, faction, site->placer->campaign->factions)
    add_feature (features, &len, faction->depot == province->id,
                 (Feature){ WT_ICON_DEPOT, 1, scene->liveries[index++].colour, NULL });
  add_feature (features, &len, province->works > 0,
               (Feature){ WT_ICON_WORKS, province->works, roof, NULL });
  if (province->post)
    add_feature (features, &len, TRUE,
                 (Feature){ WT_ICON_POST, 1, wt_scene_livery (scene, province->owner).colour,
                            province->post->name });
  add_feature (features, &len, province->charnel != NULL,
               (Feature){ WT_ICON_CHARNEL, 1, roof, NULL });
  WT_FOREACH (WtSettlement, settlement, province->settlements)
    add_feature (features, &len, settlement != city,
                 (Feature){ settlement_icon (settlement), 1, roof, settlement->name });
  return len;
}

static WtMark
icon_mark (const Site *site, const Feature *feature)
{
  double size = CLAMP (11 + site->girth * 0.06, 12, 30);
  size = round (size * (feature->which == WT_ICON_CITY ? 1.35 : 1));
  double width = size * (feature->count > 1 ? 1.5 : 1);
  if (feature->which == WT_ICON_AGE) {
    size = WT_AGE_HEIGHT - 1;
    width = wt_age_width (feature->count, size);
  }
  return (WtMark){
    .kind = WT_MARK_ICON,
    .box = { 0, 0, width, size },
    .province = site->province->id,
    .size = size,
    .colour = feature->colour,
    .icon = { feature->which, feature->count },
  };
}

static WtMark
caption_mark (const Site *site, const Feature *feature)
{
  const WtPalette *palette = site->placer->scene->palette;
  WtText text = { feature->name, -1, WT_FACE_ITALIC, 13 };
  gboolean shown = site->girth >= LEAST_GIRTH_FOR_TOWN_NAMES && feature->name &&
                   feature->name != site->province->name;
  return (WtMark){
    .kind = WT_MARK_TEXT,
    .box = { 0, 0, shown ? wt_text_width (text) + 8 : 0, text.size * WT_LINE_HEIGHT },
    .province = site->province->id,
    .size = text.size,
    .colour = palette->ink,
    .text = { text.text, 0, text.face, palette->paper },
  };
}

/* Moves a box that begins at the origin so that the middle of its top is at @x, @y. */
static void
hang (WtMark *mark, double x, double y)
{
  double left = round (x - mark->box.x1 / 2);
  mark->box = (WtBox){ left, y, left + mark->box.x1, y + mark->box.y1 };
}

static gboolean
put_icon (const Site *site, WtMark *icon, double tallest)
{
  if (!site->placer->scene->palette->printed)
    return wt_placer_put_near (site->placer, icon, site->girth < 60 ? 0 : tallest);
  if (icon->icon.which != WT_ICON_AGE)
    return wt_placer_put_near (site->placer, icon, MIN (site->girth / 2, 2 * tallest));
  /* An old owner without its age would pass for news. */
  return wt_placer_put_far (site->placer, icon, MAX (site->girth / 2, 2 * tallest));
}

/* Icons stand in a row under the name, and the least important drop out where it is short. */
static void
put_features (const Site *site)
{
  Feature features[MOST_ICONS];
  WtMark icons[MOST_ICONS];
  WtMark captions[MOST_ICONS];
  double widths[MOST_ICONS];
  double total = 0;
  double tallest = 0;
  guint len = 0;

  for (guint count = list_features (site, features); len < count; len++) {
    icons[len] = icon_mark (site, &features[len]);
    captions[len] = caption_mark (site, &features[len]);
    if (total + captions[len].box.x1 > site->width * 0.6)
      captions[len].box.x1 = 0;
    widths[len] = MAX (icons[len].box.x1, captions[len].box.x1) + 2;
    if (len > (features[0].which == WT_ICON_AGE) && total + widths[len] > site->width * 0.95)
      break;
    total += widths[len];
    tallest = MAX (tallest, icons[len].size);
  }

  double x = site->heart.x - total / 2;
  double foot = ceil (site->below + tallest);
  for (guint i = 0; i < len; i++) {
    gboolean named = captions[i].box.x1 > 0;
    hang (&icons[i], x + widths[i] / 2, foot - icons[i].size);
    x += widths[i];
    if (!put_icon (site, &icons[i], tallest) || !named)
      continue;
    hang (&captions[i], wt_box_centre (icons[i].box).x, icons[i].box.y1);
    wt_placer_put (site->placer, &captions[i]);
  }
}

/* Returns: whether the site is on the sheet. One that the edge cuts has its heart moved in. */
static gboolean
bring_within (Site *site)
{
  WtBox limits = site->placer->sheet->limits;
  double across = MIN (site->width / 2, 60);

  if (wt_box_holds (limits, site->heart))
    return TRUE;
  site->heart.x = CLAMP (site->heart.x, limits.x0 + across, limits.x1 - across);
  site->heart.y = CLAMP (site->heart.y, limits.y0 + 18, limits.y1 - 26);
  return site_holds (site, site->heart);
}

/* Returns: (transfer full): a Site for each province on the sheet whose girth is at least @least.
 */
static GArray *
find_sites (WtPlacer *placer, double least)
{
  const WtAtlas *atlas = placer->scene->atlas;
  double scale = placer->sheet->scale;
  GArray *sites = g_array_new (FALSE, FALSE, sizeof (Site));

  for (guint i = 0; i < atlas->len; i++) {
    Site site = {
      .placer = placer,
      .province = placer->campaign->provinces->items[i],
      .region = &atlas->regions[i],
      .girth = sqrt (atlas->regions[i].area) * scale,
      .index = (int) i,
    };
    if (site.girth < least ||
        !wt_box_meets (wt_box_scale (site.region->bounds, scale), placer->sheet->limits))
      continue;
    site.heart = wt_sheet_heart (placer->sheet, site.index);
    if (site.province->label)
      site.heart =
          wt_point_scale (wt_label_point (site.province->label, site.region->bounds), scale);
    site.width = wt_region_heart (site.region)->width * scale;
    if (!bring_within (&site))
      continue;
    site.below = site.heart.y - 8;
    g_array_append_val (sites, site);
  }
  return sites;
}

void
wt_place_provinces (WtPlacer *placer)
{
  const WtScene *scene = placer->scene;
  gboolean every_name = scene->palette->printed && placer->sheet->grain >= LEAST_GIRTH_FOR_NAME;
  /* A screen full of small provinces would be all names. */
  double least = (scene->atlas->len > WT_MANY_PROVINCES ? 2 : 1) * LEAST_GIRTH_FOR_NAME;
  g_autoptr (GArray) found = find_sites (placer, every_name ? 0 : least);
  Site *sites = (Site *) found->data;
  gboolean nameless = placer->campaign->picture && placer->campaign->picture->hide_names;

  for (guint i = 0; !nameless && i < found->len; i++)
    put_name (&sites[i]);
  /* What the viewer sees has the first claim on what room is left. */
  for (gboolean veiled = FALSE; every_name && !nameless && veiled <= TRUE; veiled++)
    for (guint i = 0; i < found->len; i++)
      if (!sites[i].named && scene->grounds[sites[i].index].veiled == veiled &&
          wt_box_holds (placer->sheet->limits, wt_sheet_heart (placer->sheet, sites[i].index)))
        squeeze_name (&sites[i]);
  for (guint i = 0; i < found->len; i++)
    put_features (&sites[i]);
}

void
wt_place_battles (WtPlacer *placer)
{
  const WtChapter *report = placer->scene->view->report;
  g_autoptr (GHashTable) marked = g_hash_table_new (NULL, NULL);
  double size = round (placer->sheet->token_size * 0.66);

  WT_FOREACH (WtEvent, event, report ? report->events : NULL) {
    if (event->kind != WT_EVENT_BATTLE || !g_hash_table_add (marked, (gpointer) event->province))
      continue;
    int index = wt_atlas_index (placer->scene->atlas, event->province);
    if (index < 0)
      continue;
    WtMark mark = {
      .kind = WT_MARK_ICON,
      .box = wt_box_around (wt_sheet_stand (placer->sheet, index), size, size),
      .province = event->province,
      .size = size,
      .colour = 0x7d1712,
      .icon = { WT_ICON_BATTLE, 1 },
    };
    wt_placer_put_near (placer, &mark, size * 3);
  }
}
