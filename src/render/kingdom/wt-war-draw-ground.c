/* The field, its weather, the banner over it and the order of initiative. */
#include "wt-war-picture-private.h"

#include "wt-army-labels.h"
#include "wt-icons.h"
#include "wt-log-text.h"
#include "wt-war-labels.h"

#include <glib/gi18n-lib.h>

#define SCENERY_PITCH 58.0
#define NIGHT_SKY 0x141c3a
#define WIDEST_CHIP 150.0

static WtBox
field_box (const WtWarCanvas *canvas)
{
  return (WtBox){ 0, WT_WAR_FIELD_TOP, canvas->look->width, canvas->look->height };
}

static WtBox
melee_box (const WtWarCanvas *canvas)
{
  return wt_box_join (wt_war_zone_box (canvas->look, WT_WAR_ATTACKERS, WT_WAR_ZONE_ENGAGED),
                      wt_war_zone_box (canvas->look, WT_WAR_DEFENDERS, WT_WAR_ZONE_ENGAGED));
}

/* A point of the field that depends on @number alone. */
static WtPoint
scatter (const WtWarCanvas *canvas, guint64 number)
{
  guint64 chance = wt_hash (wt_hash (11, number), 5);
  WtBox box = field_box (canvas);

  return (WtPoint){ box.x1 * (double) (chance >> 8 & 1023) / 1023,
                    box.y0 + (box.y1 - box.y0) * (double) (chance >> 24 & 1023) / 1023 };
}

static void
draw_scenery (const WtWarCanvas *canvas)
{
  const WtPalette *palette = canvas->palette;
  const WtEncounter *encounter = canvas->picture->encounter;
  const WtProvince *hex = wt_campaign_province (canvas->picture->campaign, encounter->hex);
  WtTerrain terrain = hex ? hex->terrain : WT_TERRAIN_PLAINS;
  WtInks inks = { wt_colour_mix (palette->paper, palette->ink, 0.26),
                  wt_colour_mix (palette->paper, palette->leaf, 0.25),
                  wt_colour_mix (palette->paper, palette->ink, 0.08) };
  double top = WT_WAR_FIELD_TOP + WT_WAR_HEADING_HEIGHT;

  for (int row = 0; top + row * SCENERY_PITCH < canvas->look->height; row++) {
    for (int column = 0; column * SCENERY_PITCH < canvas->look->width; column++) {
      guint64 chance = wt_hash (wt_hash (3, (guint64) row), (guint64) column);
      WtPoint at = { column * SCENERY_PITCH + 12 + (double) (chance >> 8 & 31),
                     top + row * SCENERY_PITCH + 18 + (double) (chance >> 16 & 31) };
      const WtGlyph *glyph = wt_terrain_glyph (terrain, chance % WT_N_TERRAIN_VARIANTS);
      /* The middle is trampled bare. */
      gboolean trampled =
          !encounter->ground.difficult && wt_box_holds (wt_box_grow (melee_box (canvas), 14), at);
      if (glyph && !trampled && (chance >> 28 & 3) > 0)
        wt_glyph_draw (canvas->cr, glyph, inks, at.x, at.y, 26);
    }
  }
}

static void
draw_streaks (const WtWarCanvas *canvas, int count, WtPoint run, WtColour colour)
{
  for (int i = 0; i < count; i++) {
    WtPoint at = scatter (canvas, (guint64) i + (guint64) count * 1000);
    cairo_move_to (canvas->cr, at.x, at.y);
    cairo_rel_line_to (canvas->cr, run.x, run.y);
  }
  cairo_set_line_width (canvas->cr, 1);
  wt_set_colour (canvas->cr, colour, 0.4);
  cairo_stroke (canvas->cr);
}

static void
draw_fog (const WtWarCanvas *canvas, int banks)
{
  for (int i = 0; i < banks; i++) {
    WtPoint at = scatter (canvas, (guint64) i + 77);
    wt_war_fill_plate (canvas->cr, wt_box_around (at, 260, 30), 15,
                       canvas->look->night ? 0x9aa0a6 : 0xffffff, canvas->look->night ? 0.09 : 0.3);
  }
}

static void
draw_weather (const WtWarCanvas *canvas)
{
  const WtWarGround *ground = &canvas->picture->encounter->ground;
  static const double gloom[] = { 0, 0.14, 0.32 };

  if (ground->weather >= WT_WAR_LIGHT_FOG)
    draw_fog (canvas, ground->weather == WT_WAR_HEAVY_FOG ? 48 : 18);
  if (ground->weather == WT_WAR_RAIN)
    draw_streaks (canvas, 240, (WtPoint){ 3 + 4.0 * ground->wind, 12 }, canvas->palette->ripple);
  if (ground->wind != WT_WAR_CALM)
    draw_streaks (canvas, 14 * (int) ground->wind, (WtPoint){ 64, 3 }, canvas->palette->faint_ink);
  if (ground->light != WT_WAR_DAYLIGHT)
    wt_fill_box (canvas->cr, field_box (canvas), NIGHT_SKY, gloom[ground->light]);
}

static void
draw_heading (const WtWarCanvas *canvas, WtBox zone, const char *name)
{
  WtColour ink = wt_colour_mix (canvas->palette->faint_ink, canvas->palette->ink,
                                0.4 * canvas->picture->encounter->ground.light);
  wt_text_fit (canvas->cr, (WtText){ name, -1, WT_FACE_SEA, 13.5 }, wt_box_centre (zone).x,
               zone.y0 + 12, 0.5, zone.x1 - zone.x0 - 8, ink);
}

/* The edge of the battlefield, beyond which an army is distant. */
static void
draw_verge (const WtWarCanvas *canvas, double x)
{
  static const double dashes[] = { 7, 5 };

  cairo_move_to (canvas->cr, x, WT_WAR_FIELD_TOP);
  cairo_line_to (canvas->cr, x, canvas->look->height);
  cairo_set_dash (canvas->cr, dashes, G_N_ELEMENTS (dashes), 0);
  cairo_set_line_width (canvas->cr, 1.2);
  wt_set_colour (canvas->cr, canvas->palette->faint_ink, 0.6);
  cairo_stroke (canvas->cr);
  cairo_set_dash (canvas->cr, NULL, 0, 0);
}

void
wt_war_draw_ground (const WtWarCanvas *canvas)
{
  const WtPalette *palette = canvas->palette;

  wt_fill_box (canvas->cr, field_box (canvas), palette->paper, 1);
  wt_fill_box (canvas->cr, melee_box (canvas), palette->roof, 0.1);
  draw_scenery (canvas);
  draw_weather (canvas);
  for (WtWarCamp camp = 0; camp < WT_N_WAR_CAMPS; camp++) {
    WtBox far = wt_war_zone_box (canvas->look, camp, WT_WAR_ZONE_DISTANT);
    wt_fill_box (canvas->cr, far, palette->veil, 0.28);
    draw_verge (canvas, camp == WT_WAR_ATTACKERS ? far.x1 : far.x0);
    draw_heading (canvas, far, wt_war_setting_label (WT_WAR_SET_DISTANT));
    draw_heading (canvas, wt_war_zone_box (canvas->look, camp, WT_WAR_ZONE_NEAR),
                  C_ ("war encounter", "Near"));
  }
  draw_heading (canvas, melee_box (canvas), wt_war_setting_label (WT_WAR_SET_ENGAGED));
}

static void
draw_side (const WtWarCanvas *canvas, WtWarCamp camp)
{
  const WtCampaign *campaign = canvas->picture->campaign;
  const WtWarSide *side = canvas->picture->encounter->sides[camp];
  const WtFaction *faction = wt_campaign_faction (campaign, side->faction);
  WtLivery livery = wt_livery_of (campaign, faction);
  double width = canvas->look->width;
  double edge = camp == WT_WAR_ATTACKERS ? 0 : width;
  double inward = camp == WT_WAR_ATTACKERS ? 1 : -1;
  g_autofree char *role = g_strjoin (" · ", wt_war_camp_label (camp),
                                     side->computer ? _ ("The computer plays") : NULL, NULL);

  wt_draw_shield (canvas->cr, livery, edge + 32 * inward, 28, 44);
  wt_text_fit (canvas->cr,
               (WtText){ faction ? wt_name (faction) : side->faction, -1, WT_FACE_ROMAN, 22 },
               edge + 60 * inward, 19, camp, width * 0.24, canvas->palette->ink);
  wt_text_fit (canvas->cr, (WtText){ role, -1, WT_FACE_ITALIC, 15 }, edge + 60 * inward, 40, camp,
               width * 0.24, canvas->palette->faint_ink);
  wt_fill_box (canvas->cr,
               (WtBox){ MIN (edge, width / 2), WT_WAR_FIELD_TOP - 3, MAX (edge, width / 2),
                        WT_WAR_FIELD_TOP },
               livery.colour, 1);
}

/* K59, where the kingdoms' sheets are at hand to break ties. */
static int
compare_initiative (gconstpointer first, gconstpointer second, gpointer picture)
{
  const WtWarPiece *const pieces[] = { *(const WtWarPiece *const *) first,
                                       *(const WtWarPiece *const *) second };
  const WtWarPicture *self = picture;
  int ranks[2];

  for (int i = 0; i < 2; i++) {
    const WtKingdom *kingdom = wt_campaign_kingdom (
        self->campaign, self->encounter->sides[pieces[i]->token->camp]->faction);
    ranks[i] = 2 * pieces[i]->token->combatant->initiative - (kingdom && kingdom->players);
  }
  return ranks[1] - ranks[0];
}

static void
draw_chip (const WtWarCanvas *canvas, const WtWarPiece *piece, WtBox box)
{
  const WtWarToken *token = piece->token;
  const WtPalette *palette = canvas->palette;
  gboolean out = token->defeated || (token->combatant->state & WT_WAR_IS_FLED);
  gboolean spent = !token->acting && (token->combatant->state & WT_WAR_HAS_ACTED);
  WtColour colour = out ? wt_colour_mix (palette->margin, palette->ink, 0.3) : piece->livery.colour;
  WtColour ink = spent || out ? palette->faint_ink : palette->ink;
  WtBox tab = { box.x0, box.y0, MIN (box.x0 + 26, box.x1), box.y1 };
  g_autofree char *number = g_strdup_printf ("%d", token->combatant->initiative);
  gboolean unrolled =
      canvas->picture->encounter->phase == WT_WAR_OPENING && token->combatant->initiative == 0;
  double y = wt_box_centre (box).y;

  if (token->acting)
    wt_war_fill_plate (canvas->cr, wt_box_grow (box, 2), 6, WT_WAR_GOLD, 1);
  wt_war_fill_plate (canvas->cr, box, 4, palette->paper, spent || out ? 0.45 : 1);
  wt_war_fill_plate (canvas->cr, tab, 4, colour, spent ? 0.6 : 1);
  /* A player sees an enemy's place in the order, and not what it rolled (K107). */
  if (token->army->veiled || unrolled)
    wt_draw_arm (canvas->cr, wt_army_class_arm (token->army_class), wt_colour_on (colour),
                 wt_box_centre (tab).x, y, 17);
  else
    wt_text_fit (canvas->cr, (WtText){ number, -1, WT_FACE_FIGURES, 13 }, wt_box_centre (tab).x, y,
                 0.5, 24, wt_colour_on (colour));
  if (box.x1 - tab.x1 > 24)
    wt_text_fit (canvas->cr, (WtText){ wt_name (token->army), -1, WT_FACE_ROMAN, 14.5 }, tab.x1 + 5,
                 y, 0, box.x1 - tab.x1 - 8, ink);
}

static void
draw_ribbon (const WtWarCanvas *canvas)
{
  const WtWarPicture *picture = canvas->picture;
  const WtWarPiece *order[WT_WAR_MAX_ARMIES];
  double room = (canvas->look->width - 12) / MAX (picture->n_pieces, 1);
  double pitch = MIN (room, WIDEST_CHIP);
  double x = (canvas->look->width - pitch * picture->n_pieces) / 2;

  for (int i = 0; i < picture->n_pieces; i++)
    order[i] = &picture->pieces[i];
  g_qsort_with_data (order, picture->n_pieces, sizeof (gpointer), compare_initiative,
                     (gpointer) picture);
  for (int i = 0; i < picture->n_pieces; i++)
    draw_chip (canvas, order[i],
               (WtBox){ x + i * pitch + 2, WT_WAR_BANNER_HEIGHT + 2, x + (i + 1) * pitch - 2,
                        WT_WAR_FIELD_TOP - 8 });
}

void
wt_war_draw_banner (const WtWarCanvas *canvas)
{
  const WtWarPicture *picture = canvas->picture;
  const WtWarLook *look = canvas->look;
  g_autofree char *title = wt_encounter_heading (picture->campaign, picture->encounter->id);
  g_autofree char *stage = wt_encounter_stage_text (picture->campaign, picture->encounter);
  g_autofree char *ground = wt_war_ground_text (&picture->encounter->ground);
  g_autofree char *line = g_strjoin (" · ", stage, *ground ? ground : NULL, NULL);

  wt_fill_box (canvas->cr, (WtBox){ 0, 0, look->width, WT_WAR_FIELD_TOP }, canvas->palette->margin,
               1);
  for (WtWarCamp camp = 0; camp < WT_N_WAR_CAMPS; camp++)
    draw_side (canvas, camp);
  wt_text_fit (canvas->cr, (WtText){ title, -1, WT_FACE_ITALIC, 22 }, look->width / 2, 19, 0.5,
               look->width * 0.37, canvas->palette->ink);
  wt_text_fit (canvas->cr, (WtText){ line, -1, WT_FACE_ROMAN, 15 }, look->width / 2, 41, 0.5,
               look->width * 0.37, canvas->palette->ink);
  if (picture->encounter->phase > WT_WAR_MUSTERING)
    draw_ribbon (canvas);
  else
    wt_text_fit (canvas->cr,
                 (WtText){ _ ("The order of initiative will stand here"), -1, WT_FACE_ITALIC, 14 },
                 look->width / 2, WT_WAR_BANNER_HEIGHT + 13, 0.5, look->width,
                 canvas->palette->faint_ink);
}
