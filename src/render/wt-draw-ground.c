/* Sea, coasts, land, frontiers and borders. */
#include "wt-canvas.h"

static gboolean
is_coast (const WtScene *scene, int index, int across)
{
  return !wt_scene_is_sea (scene, index) && wt_scene_is_sea (scene, across);
}

/* Two provinces that face each other leave their border to the first of them. */
static gboolean
draws_border (const WtScene *scene, int index, int across)
{
  return across >= 0 && (across > index || !wt_atlas_faces (scene->atlas, across, index));
}

static gboolean
is_land_border (const WtScene *scene, int index, int across)
{
  return !wt_scene_is_sea (scene, index) && !wt_scene_is_sea (scene, across) &&
         draws_border (scene, index, across);
}

static gboolean
is_sea_border (const WtScene *scene, int index, int across)
{
  if (!wt_scene_is_sea (scene, index) || !wt_scene_is_sea (scene, across))
    return FALSE;
  return across == WT_NOWHERE || draws_border (scene, index, across);
}

static gboolean
is_land_frontier (const WtScene *scene, int index, int across)
{
  return is_land_border (scene, index, across) &&
         scene->grounds[index].owner != scene->grounds[across].owner;
}

static gboolean
is_realm_edge (const WtScene *scene, int index, int across)
{
  return across != WT_PAST_FRAME && (wt_scene_is_sea (scene, across) ||
                                     scene->grounds[index].owner != scene->grounds[across].owner);
}

static int
nearby (const WtCanvas *canvas, guint i)
{
  return g_array_index (canvas->nearby, int, i);
}

/* On a screen each province is stroked alone, which cairo does faster than all in one path. */
static void
stroke_runs (const WtCanvas *canvas, WtRunTest test, WtColour colour, double width, double step)
{
  wt_set_colour (canvas->cr, colour, 1);
  cairo_set_line_width (canvas->cr, width);
  for (guint i = 0; i < canvas->nearby->len; i++) {
    wt_canvas_trace_runs (canvas, nearby (canvas, i), test, width / 2 + 1, step);
    if (!wt_is_paged (canvas->cr) && cairo_has_current_point (canvas->cr))
      cairo_stroke (canvas->cr);
  }
  cairo_stroke (canvas->cr);
}

/* Each ripple is what shows of a wide stroke along the coast, under a slightly narrower one. */
static void
draw_ripples (const WtCanvas *canvas)
{
  static const struct {
    double distance, ink, shallowness;
  } ripples[] = { { 1, 0.22, 0.28 }, { 0.56, 0.38, 0.6 }, { 0.24, 0.55, 1 } };
  const WtPalette *palette = canvas->palette;
  double reach = CLAMP (12 + canvas->sheet->grain * 0.085, 12, WT_GROUND_REACH - 6);

  cairo_set_tolerance (canvas->cr, 0.2);
  for (guint i = 0; i < G_N_ELEMENTS (ripples); i++) {
    double distance = reach * ripples[i].distance;
    double step = 2 + distance * 0.45;
    WtColour water = wt_colour_mix (palette->sea, palette->shallows, ripples[i].shallowness);
    stroke_runs (canvas, is_coast, wt_colour_mix (water, palette->ripple, ripples[i].ink),
                 2 * distance + 1.8, step);
    stroke_runs (canvas, is_coast, water, 2 * distance, step);
  }
}

static WtColour
land_colour (const WtCanvas *canvas, WtGround ground)
{
  const WtPalette *palette = canvas->palette;
  const struct {
    WtColour colour;
    double share;
  } washes[WT_N_TERRAINS] = {
    [WT_TERRAIN_HILLS] = { palette->rock, 0.1 },
    [WT_TERRAIN_FOREST] = { palette->leaf, 0.2 },
    [WT_TERRAIN_SWAMP] = { palette->reed, 0.22 },
    [WT_TERRAIN_MOUNTAINS] = { palette->rock, 0.22 },
  };
  /* A hex has few marks, and leans more on its wash. */
  WtColour colour = wt_colour_mix (palette->paper, washes[ground.terrain].colour,
                                   washes[ground.terrain].share * (canvas->scene->ways ? 2 : 1));

  if (ground.owner == WT_NOBODY || palette->grey)
    return colour;
  /* From afar the bands are thin, and the wash has to tell the realms apart. */
  double share = CLAMP (0.2 - canvas->sheet->grain * 0.0016, 0.055, 0.2);
  if (canvas->scene->ways)
    share *= 0.55;
  WtColour tincture = canvas->scene->liveries[ground.owner].colour;
  if (palette->night)
    return wt_colour_mix (colour, tincture, share + 0.07);
  /* Thinned first, or it would muddy the paper. */
  return wt_colour_mix (colour, wt_colour_mix (tincture, 0xffffff, 0.4), share * 1.6);
}

static void
draw_land (const WtCanvas *canvas)
{
  cairo_t *cr = canvas->cr;

  /* Smoothed edges would let the sea show between neighbours. The borders hide the steps. */
  if (!canvas->palette->printed)
    cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
  for (guint i = 0; i < canvas->nearby->len; i++) {
    int index = nearby (canvas, i);
    if (wt_scene_is_sea (canvas->scene, index))
      continue;
    wt_map_trace_province (cr, canvas->atlas, index, canvas->viewport);
    wt_set_colour (cr, land_colour (canvas, canvas->scene->grounds[index]), 1);
    cairo_fill (cr);
  }
}

static gboolean
holds_land (const WtCanvas *canvas, int index, int owner)
{
  return canvas->scene->grounds[index].owner == owner && !wt_scene_is_sea (canvas->scene, index);
}

static void
trace_realm_edge (const WtCanvas *canvas, int owner, double depth)
{
  for (guint i = 0; i < canvas->nearby->len; i++)
    if (holds_land (canvas, nearby (canvas, i), owner))
      wt_canvas_trace_runs (canvas, nearby (canvas, i), is_realm_edge, depth + 1, 1 + depth * 0.4);
  cairo_set_line_width (canvas->cr, 2 * depth);
}

static void
clip_to_realm (const WtCanvas *canvas, int owner)
{
  for (guint i = 0; i < canvas->nearby->len; i++)
    if (holds_land (canvas, nearby (canvas, i), owner))
      wt_map_trace_province (canvas->cr, canvas->atlas, nearby (canvas, i), canvas->viewport);
  cairo_set_antialias (canvas->cr, CAIRO_ANTIALIAS_NONE);
  cairo_clip (canvas->cr);
  cairo_set_antialias (canvas->cr, CAIRO_ANTIALIAS_FAST);
}

static void
draw_band (const WtCanvas *canvas, int owner)
{
  cairo_t *cr = canvas->cr;
  WtLivery livery = canvas->scene->liveries[owner];
  gboolean grey = canvas->palette->grey;
  /* Without colour, the hatching must be deep enough to tell whose it is. */
  double depth = CLAMP (3 + canvas->sheet->grain * (grey ? 0.08 : 0.06), grey ? 9 : 3, 16);

  trace_realm_edge (canvas, owner, depth);
  if (!cairo_has_current_point (cr))
    return;
  cairo_new_path (cr);
  if (canvas->palette->night)
    livery.colour = wt_colour_mix (livery.colour, 0xffffff, 0.15);

  cairo_save (cr);
  clip_to_realm (canvas, owner);
  if (depth >= 4.5) {
    trace_realm_edge (canvas, owner, depth);
    wt_set_hatching (cr, livery, grey ? 0.9 : 0.5,
                     (WtPoint){ canvas->viewport->x, canvas->viewport->y });
    cairo_stroke (cr);
  }
  trace_realm_edge (canvas, owner, grey ? 1.2 : 1.6 + depth * 0.2);
  wt_set_colour (cr, grey ? canvas->palette->ink : livery.colour, 0.62);
  cairo_stroke (cr);
  cairo_restore (cr);
}

static void
draw_bands (const WtCanvas *canvas)
{
  g_autofree gboolean *drawn =
      g_new0 (gboolean, wt_list_len (canvas->scene->view->campaign->factions) + 1);

  for (guint i = 0; i < canvas->nearby->len; i++) {
    int owner = canvas->scene->grounds[nearby (canvas, i)].owner;
    if (owner != WT_NOBODY)
      drawn[owner] = TRUE;
  }
  for (guint owner = 0; owner < wt_list_len (canvas->scene->view->campaign->factions); owner++)
    if (drawn[owner])
      draw_band (canvas, (int) owner);
}

static gboolean
is_any_border (const WtScene *scene, int index, int across)
{
  return across == WT_NOWHERE || draws_border (scene, index, across);
}

/* The picture stands for land and sea. Borders get a casing, to show on any of its colours. */
static void
draw_painted_ground (const WtCanvas *canvas, double step)
{
  const WtPalette *palette = canvas->palette;

  draw_land (canvas);
  wt_painting_draw (canvas->scene->painting, canvas->cr, canvas->atlas->picture, canvas->viewport);
  if (palette->night) {
    wt_set_colour (canvas->cr, 0x000000, 0.35);
    cairo_paint (canvas->cr);
  }
  cairo_set_antialias (canvas->cr, CAIRO_ANTIALIAS_FAST);
  stroke_runs (canvas, is_any_border, palette->paper, 2.2, step);
  stroke_runs (canvas, is_any_border, palette->ink, 1, step);
}

void
wt_map_draw_ground (cairo_t *cr, const WtSheet *sheet, const WtViewport *viewport)
{
  g_auto (WtCanvas) canvas = wt_canvas_begin (cr, sheet, viewport);
  const WtPalette *palette = canvas.palette;
  double step = wt_outline_step (canvas.atlas, sheet->scale);
  double fineness =
      palette->printed ? 1.25 : CLAMP (sheet->grain / 60, canvas.atlas->len > 2000 ? 0.45 : 0.7, 1);

  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_FAST);
  wt_set_colour (cr, palette->sea, 1);
  cairo_rectangle (cr, 0, 0, viewport->width, viewport->height);
  cairo_fill (cr);

  if (sheet->scene->painting) {
    draw_painted_ground (&canvas, step);
  } else {
    draw_ripples (&canvas);
    stroke_runs (&canvas, is_sea_border,
                 wt_colour_mix (palette->sea, palette->ripple, 0.6 * fineness), 0.9, step);
    draw_land (&canvas);
  }
  wt_map_spare_names (cr, sheet, viewport);
  draw_bands (&canvas);

  cairo_set_antialias (cr, sheet->grain < 30 ? CAIRO_ANTIALIAS_FAST : CAIRO_ANTIALIAS_GOOD);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_BEVEL);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_BUTT);
  stroke_runs (&canvas, is_land_border,
               wt_colour_mix (palette->paper, palette->faint_ink,
                              (sheet->scene->ways ? 0.55 : 0.72) * fineness),
               0.9, step);
  stroke_runs (&canvas, is_land_frontier, wt_colour_mix (palette->ink, palette->faint_ink, 0.4),
               1.1, step);
  stroke_runs (&canvas, is_coast, wt_colour_mix (palette->ink, palette->ripple, 0.45),
               0.5 + 0.7 * fineness, step);
}
