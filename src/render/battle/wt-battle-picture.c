#include "wt-battlefield.h"
#include "wt-icons.h"
#include "wt-labels.h"

#include <glib/gi18n-lib.h>

#define UNKNOWN_COLOUR 0x6f6a62
#define MARK_BY_DAY 0xe39b12
#define SCENERY_PITCH 64.0

static WtBanner
colours_of (WtNames *names, WtId force_id)
{
  const WtCampaign *campaign = wt_names_campaign (names);
  const WtForce *force = wt_campaign_force (campaign, force_id);
  const WtFaction *faction = wt_names_faction_of (names, force_id);

  if (!faction && force && force->known != WT_KNOWN_WHOLLY)
    return (WtBanner){ .livery = { .colour = UNKNOWN_COLOUR }, .unknown = TRUE };
  return (WtBanner){ .livery = wt_livery_of (campaign, faction) };
}

static WtBanner
banner_new (WtNames *names, const WtBattle *battle, WtSide side)
{
  WtBanner banner = colours_of (names, battle->leader[side]);
  int count = wt_battle_edges (battle, side);
  g_autofree char *edges = g_strdup_printf (WT_PLURAL ("%d Edge", "%d Edges", count), count);
  const char *attacker = battle->ambush ? _ ("Ambusher") : _ ("Attacker");

  banner.name = g_strdup (wt_names_force (names, battle->leader[side]));
  banner.standing = g_strjoin (" · ", side == WT_SIDE_ATTACKER ? attacker : _ ("Defender"), edges,
                               battle->advantage == side ? _ ("Advantage") : NULL, NULL);
  return banner;
}

static void
add_pieces (WtBattlePicture *picture, WtNames *names)
{
  const WtCampaign *campaign = wt_names_campaign (names);
  WtPiece *piece = picture->pieces;

  WT_FOREACH (WtFighter, fighter, picture->battle->fighters) {
    const WtUnitType *type = wt_campaign_unit_type (campaign, fighter->type);
    gboolean same_force = piece > picture->pieces && piece[-1].fighter->force == fighter->force;
    *piece = (WtPiece){
      .fighter = fighter,
      .name = g_strdup (wt_names_unit_briefly (names, fighter->id, fighter->type)),
      .livery = same_force ? piece[-1].livery : colours_of (names, fighter->force).livery,
      .arm = type ? wt_unit_type_arm (type) : WT_ARM_FOOT,
    };
    picture->n_rows = MAX (picture->n_rows, fighter->back ? 2 : 1);
    g_hash_table_insert (picture->by_id, (gpointer) fighter->id, piece++);
  }
}

static void
measure_lanes (WtBattlePicture *picture)
{
  int walls = picture->battle->walls_before;
  int top = wt_top_lane (walls);
  int bottom = MAX (top + walls - 1, 0);

  /* Lines only ever slide toward the middle. */
  for (guint i = 0; i < picture->n_pieces; i++) {
    top = MIN (top, g_array_index (picture->beats, WtBeat, 0).places[i].lane);
    bottom = MAX (bottom, g_array_index (picture->beats, WtBeat, 0).places[i].lane);
  }
  picture->top_lane = top;
  picture->n_lanes = bottom - top + 1;
}

/* Puts @piece in the fleeing row, as near as there is room to the @lane that it fled from. */
static void
shelter (const WtBattlePicture *picture, WtPiece *piece, int lane, int *taken)
{
  for (int tried = 0; tried < 2 * picture->n_lanes; tried++) {
    int row = lane - picture->top_lane + (tried % 2 ? -(tried + 1) / 2 : tried / 2);
    if (row >= 0 && row < picture->n_lanes && taken[row] < WT_FLED_ABREAST) {
      piece->refuge_lane = picture->top_lane + row;
      piece->refuge_place = taken[row]++;
      return;
    }
  }
}

static void
shelter_side (WtBattlePicture *picture, WtSide side)
{
  g_autofree int *taken = g_new0 (int, picture->n_lanes);

  for (guint step = 1; step < picture->beats->len; step++) {
    const WtBeat *beat = &g_array_index (picture->beats, WtBeat, step);
    for (guint i = 0; i < picture->n_pieces; i++)
      if (beat->places[i].fled && !beat[-1].places[i].fled &&
          picture->pieces[i].fighter->side == side)
        shelter (picture, &picture->pieces[i], beat->places[i].lane, taken);
  }
}

WtBattlePicture *
wt_battle_picture_new (WtNames *names, const WtBattle *battle)
{
  WtBattlePicture *picture = g_new0 (WtBattlePicture, 1);
  const WtProvince *province = wt_campaign_province (wt_names_campaign (names), battle->province);

  picture->battle = wt_record_ref (battle);
  picture->beats = wt_battle_replay (battle);
  picture->n_pieces = wt_list_len (battle->fighters);
  picture->pieces = g_new0 (WtPiece, picture->n_pieces);
  picture->by_id = g_hash_table_new (NULL, NULL);
  picture->terrain = province ? province->terrain : WT_TERRAIN_PLAINS;
  picture->n_rows = 1;
  add_pieces (picture, names);
  measure_lanes (picture);
  for (WtSide side = WT_SIDE_ATTACKER; side <= WT_SIDE_DEFENDER; side++) {
    picture->banners[side] = banner_new (names, battle, side);
    shelter_side (picture, side);
  }
  return picture;
}

void
wt_battle_picture_free (WtBattlePicture *picture)
{
  for (guint i = 0; i < picture->n_pieces; i++)
    g_free (picture->pieces[i].name);
  for (gsize i = 0; i < G_N_ELEMENTS (picture->banners); i++) {
    g_free (picture->banners[i].name);
    g_free (picture->banners[i].standing);
  }
  g_free (picture->pieces);
  g_hash_table_unref (picture->by_id);
  g_array_unref (picture->beats);
  wt_record_unref (picture->battle);
  g_free (picture);
}

guint
wt_battle_picture_last_step (const WtBattlePicture *picture)
{
  return picture->beats->len;
}

const WtRound *
wt_battle_picture_round (const WtBattlePicture *picture, guint step)
{
  return step < picture->beats->len ? g_array_index (picture->beats, WtBeat, step).round : NULL;
}

char *
wt_battle_picture_step_title (const WtBattlePicture *picture, guint step)
{
  const WtRound *round = wt_battle_picture_round (picture, step);
  if (!round)
    return g_strdup (step == 0 ? _ ("The lines") : _ ("The end"));
  const WtStrike *first =
      wt_list_get (round->strikes, g_array_index (picture->beats, WtBeat, step).first_strike);
  g_autofree char *title = wt_round_title (round->kind, round->number);

  return first && first->volley > 1 ? g_strdup_printf (_ ("%s, volley %d"), title, first->volley)
                                    : g_steal_pointer (&title);
}

double
wt_battle_picture_least_height (const WtBattlePicture *picture)
{
  return WT_BANNER_HEIGHT + 2 * WT_FIELD_MARGIN + picture->n_lanes * WT_LEAST_LANE;
}

double
wt_battle_picture_natural_height (const WtBattlePicture *picture)
{
  return wt_battle_picture_least_height (picture) +
         picture->n_lanes * (WT_NATURAL_LANE - WT_LEAST_LANE);
}

static void
draw_lanes (const WtBattlefield *field)
{
  for (int i = 0; i < field->picture->n_lanes; i++) {
    int lane = field->picture->top_lane + i;
    WtPoint middle = { field->look->width / 2, wt_battlefield_y (field, lane) };
    WtBox box = wt_box_around (middle, field->look->width, field->lane_height);
    if (!wt_battlefield_shows (field, box))
      continue;
    if (lane % 2 == 0) {
      wt_trace_box (field->cr, box);
      wt_set_colour (field->cr,
                     wt_colour_mix (field->palette.paper, field->palette.ink, lane ? 0.04 : 0.08),
                     1);
      cairo_fill (field->cr);
    }
    wt_battlefield_number (field, lane, 13, (WtPoint){ 22, middle.y }, 1, 20,
                           field->palette.faint_ink);
  }
}

/* The province's terrain, on whatever ground the lanes leave free. */
static void
draw_scenery (const WtBattlefield *field)
{
  const WtPalette *palette = &field->palette;
  WtInks inks = { wt_colour_mix (palette->paper, palette->ink, 0.3), palette->paper,
                  wt_colour_mix (palette->paper, palette->ink, 0.08) };
  double spare = field->lanes_top - WT_BANNER_HEIGHT;
  double bottom = field->lanes_top + field->picture->n_lanes * field->lane_height;
  int n_rows = 2 * (int) (spare / SCENERY_PITCH + 0.1); /* above and below in turn */

  for (int row = 0; row < n_rows; row++) {
    for (int column = 0; (column + 1) * SCENERY_PITCH < field->look->width; column++) {
      guint64 chance = wt_hash (wt_hash (7, row), column);
      const WtGlyph *glyph =
          wt_terrain_glyph (field->picture->terrain, chance % WT_N_TERRAIN_VARIANTS);
      int rank = row / 2;
      double away = (rank + 0.4) * SCENERY_PITCH + (double) (chance >> 8 & 15);
      if (glyph && (chance >> 16 & 3) > 0)
        wt_glyph_draw (field->cr, glyph, inks,
                       (column + 0.5) * SCENERY_PITCH + (double) (chance >> 24 & 31),
                       row % 2 ? bottom + away : field->lanes_top - away, 30);
    }
  }
}

static WtBox
locate_blow (const WtBattlefield *field, const WtStrike *strike)
{
  const WtBeat *volley = field->volley;
  const WtPiece *striker = g_hash_table_lookup (field->picture->by_id, strike->by);

  for (guint i = 0; striker && volley && field->moved == 0 && i < volley->n_strikes; i++)
    if (wt_list_get (volley->round->strikes, volley->first_strike + i) == strike)
      return wt_battlefield_blow (field, striker);
  return WT_BOX_EMPTY;
}

static WtBox
locate (const WtBattlefield *field, WtBattlePart part)
{
  switch (part.kind) {
  case WT_PART_EDGES:
    return wt_battlefield_banner (field, field->picture->battle->advantage == WT_SIDE_DEFENDER);
  case WT_PART_FIGHTER:
    return wt_battlefield_piece (field,
                                 g_hash_table_lookup (field->picture->by_id, part.fighter->id));
  case WT_PART_WALL:
    return wt_battlefield_wall (field, part.lane);
  case WT_PART_ROLL:
    return field->volley && field->volley->round == part.round
               ? wt_battlefield_roll (field, part.side)
               : WT_BOX_EMPTY;
  case WT_PART_BLOW:
    return locate_blow (field, part.strike);
  default:
    return WT_BOX_EMPTY;
  }
}

WtBox
wt_battle_picture_locate (const WtBattlePicture *picture, const WtBattleLook *look,
                          WtBattlePart part)
{
  const WtBattlefield field = wt_battlefield_at (picture, look);
  return locate (&field, part);
}

static void
draw_mark (const WtBattlefield *field)
{
  WtBox box = locate (field, field->look->marked);

  if (box.x0 > box.x1)
    return;
  wt_trace_plate (field->cr, wt_box_grow (box, 1.5), 6);
  cairo_set_line_width (field->cr, 3);
  wt_set_colour (field->cr, field->palette.night ? WT_COLOUR_RULED : MARK_BY_DAY, 1);
  cairo_stroke (field->cr);
}

void
wt_battle_picture_draw (const WtBattlePicture *picture, cairo_t *cr, const WtBattleLook *look)
{
  WtBattlefield field = wt_battlefield_at (picture, look);
  gboolean on_banner = look->marked.kind == WT_PART_EDGES || look->marked.kind == WT_PART_ROLL;

  field.cr = cr;
  cairo_save (cr);
  cairo_rectangle (cr, 0, 0, look->width, look->height);
  cairo_clip (cr);
  wt_set_colour (cr, field.palette.paper, 1);
  cairo_paint (cr);

  cairo_save (cr);
  cairo_rectangle (cr, 0, WT_BANNER_HEIGHT, look->width, look->height);
  cairo_clip (cr);
  draw_scenery (&field);
  draw_lanes (&field);
  wt_draw_walls (&field);
  wt_draw_fighters (&field);
  wt_draw_blows (&field);
  if (!on_banner)
    draw_mark (&field);
  cairo_restore (cr);

  wt_draw_banners (&field);
  if (on_banner)
    draw_mark (&field);
  if (look->inks == WT_BATTLE_IN_GREY) {
    cairo_set_operator (cr, CAIRO_OPERATOR_HSL_SATURATION);
    wt_set_colour (cr, 0x808080, 1);
    cairo_paint (cr);
  }
  cairo_restore (cr);
}

static WtBattlePart
hit_banners (const WtBattlefield *field, WtPoint point)
{
  for (WtSide side = WT_SIDE_ATTACKER; side <= WT_SIDE_DEFENDER; side++) {
    if (wt_box_holds (wt_battlefield_banner (field, side), point))
      return (WtBattlePart){ .kind = WT_PART_EDGES };
    if (field->volley && wt_box_holds (wt_battlefield_roll (field, side), point))
      return (WtBattlePart){ .kind = WT_PART_ROLL, .round = field->volley->round, .side = side };
  }
  return (WtBattlePart){ .kind = WT_PART_NONE };
}

WtBattlePart
wt_battle_picture_hit (const WtBattlePicture *picture, const WtBattleLook *look, WtPoint point)
{
  const WtBattlefield field = wt_battlefield_at (picture, look);
  const WtBeat *volley = field.moved == 0 ? field.volley : NULL;
  int walls = picture->battle->walls_before;

  if (point.y < WT_BANNER_HEIGHT)
    return hit_banners (&field, point);
  for (guint i = 0; volley && i < volley->n_strikes; i++) {
    const WtStrike *strike = wt_list_get (volley->round->strikes, volley->first_strike + i);
    const WtPiece *striker = g_hash_table_lookup (picture->by_id, strike->by);
    if (striker && wt_box_holds (wt_battlefield_blow (&field, striker), point))
      return (WtBattlePart){ .kind = WT_PART_BLOW, .round = volley->round, .strike = strike };
  }
  for (const WtPiece *piece = picture->pieces; piece < picture->pieces + picture->n_pieces; piece++)
    if (wt_box_holds (wt_battlefield_piece (&field, piece), point))
      return (WtBattlePart){ .kind = WT_PART_FIGHTER, .fighter = piece->fighter };
  for (int lane = wt_top_lane (walls); lane < wt_top_lane (walls) + walls; lane++)
    if (wt_box_holds (wt_battlefield_wall (&field, lane), point))
      return (WtBattlePart){ .kind = WT_PART_WALL, .lane = lane };
  return (WtBattlePart){ .kind = WT_PART_NONE };
}
