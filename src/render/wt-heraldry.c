#include "wt-heraldry.h"

#include "wt-geometry.h"
#include "wt-icons.h"
#include "wt-lettering.h"
#include "wt-theater.h"

#define SHIELD "M10 8 Q50 0 90 8 L90 46 C90 72 72 88 50 98 C28 88 10 72 10 46 Z"
#define SHIELD_SINISTER "M50 4 Q70 4 90 8 L90 46 C90 72 72 88 50 98 Z"
/* A rogue carries no arms, only a torn banner. */
#define RAG "M12 6 88 6 88 92 72 78 62 96 48 78 34 94 26 78 12 90 Z"

/* The least sizes at which each part can be read. */
#define LEAST_FOR_EMBLEM 12
#define LEAST_FOR_PLATE 24

static WtArm
main_arm (const WtCampaign *campaign, const WtForce *force)
{
  int counts[WT_N_ARMS] = { 0 };
  WtArm most = WT_ARM_AUTO;

  WT_FOREACH_UNIT (unit, force->files) {
    const WtUnitType *type = wt_campaign_unit_type (campaign, unit->type);
    WtArm arm = type ? wt_unit_type_arm (type) : WT_ARM_FOOT;
    if (++counts[arm] > counts[most])
      most = arm;
  }
  return most;
}

WtToken
wt_token_new (const WtCampaign *campaign, const WtForce *force, WtLivery livery)
{
  return (WtToken){
    .livery = livery,
    .size = wt_force_size (force),
    .arm = main_arm (campaign, force),
    .status = wt_force_status (force),
    .veiled = force->known == WT_KNOWN_WHOLLY && wt_theater_is_unseen (campaign, force),
  };
}

WtToken
wt_token_of (const WtCampaign *campaign, const WtForce *force)
{
  return wt_token_new (campaign, force,
                       wt_livery_of (campaign, wt_campaign_faction_of (campaign, force)));
}

static void
fill_part (cairo_t *cr, const char *path, WtColour colour, double alpha)
{
  cairo_new_path (cr);
  wt_glyph_trace (cr, path);
  wt_set_colour (cr, colour, alpha);
  cairo_fill_preserve (cr);
}

/* In ink alone: the faction's hatching as a bordure, round a plain field for the emblem. */
static void
hatch_field (cairo_t *cr, const char *outline, WtLivery livery)
{
  cairo_save (cr);
  cairo_clip (cr);
  wt_hatch_square (cr, livery.hatch);
  cairo_restore (cr);
  cairo_save (cr);
  cairo_translate (cr, 15, 13.5);
  cairo_scale (cr, 0.7, 0.7);
  fill_part (cr, outline, WT_COLOUR_IVORY, 1);
  cairo_restore (cr);
  cairo_new_path (cr);
  wt_glyph_trace (cr, outline);
}

static void
stroke_outline (cairo_t *cr, const WtToken *token, double size)
{
  if (token->veiled)
    cairo_set_dash (cr, (const double[]){ 11, 8 }, 2, 0);
  if (token->age)
    cairo_set_dash (cr, (const double[]){ 0.1, 10 }, 2, 0);
  cairo_set_line_cap (cr, token->age ? CAIRO_LINE_CAP_ROUND : CAIRO_LINE_CAP_BUTT);
  cairo_set_line_width (cr, MAX (token->age ? 6 : 4.5, 80 / size));
  wt_set_colour (cr, WT_COLOUR_SABLE, 1);
  cairo_stroke (cr);
  cairo_set_dash (cr, NULL, 0, 0);
}

static void
draw_arms (cairo_t *cr, const WtToken *token, double x, double y, double size)
{
  WtLivery livery = token->livery;
  gboolean rogue = livery.emblem == WT_EMBLEM_AUTO;
  const char *outline = rogue ? RAG : SHIELD;
  gboolean detailed = size >= LEAST_FOR_EMBLEM;
  gboolean pale = token->veiled || token->age;
  gboolean inked = wt_is_monochrome (cr) && (!rogue || pale);
  WtColour field = pale ? wt_colour_mix (livery.colour, WT_COLOUR_IVORY, 0.72) : livery.colour;
  WtColour charge = pale ? wt_colour_mix (livery.colour, 0, 0.2) : wt_colour_on (field);

  if (inked || token->age)
    field = WT_COLOUR_IVORY;
  if (inked)
    charge = 0;
  if (token->age)
    charge = wt_colour_mix (charge, 0xffffff, 0.4);
  cairo_save (cr);
  cairo_translate (cr, x - size / 2, y - size / 2);
  cairo_scale (cr, size / 100, size / 100);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  if (detailed && !pale && !inked) {
    cairo_translate (cr, 4, 4);
    fill_part (cr, outline, 0, 0.28);
    cairo_translate (cr, -4, -4);
  }
  fill_part (cr, outline, field, pale ? 0.85 : 1);
  if (inked && !pale)
    hatch_field (cr, outline, livery);
  stroke_outline (cr, token, size);
  if (detailed && !rogue && !inked && !token->age)
    fill_part (cr, SHIELD_SINISTER, 0, 0.13);
  if (detailed)
    wt_glyph_draw (cr, wt_emblem_glyph (livery.emblem), (WtInks){ .ink = charge }, 50, 43,
                   inked && !pale ? 48 : 56);
  cairo_new_path (cr);
  cairo_restore (cr);
}

void
wt_draw_shield (cairo_t *cr, WtLivery livery, double x, double y, double size)
{
  draw_arms (cr, &(WtToken){ .livery = livery }, x, y, size);
}

void
wt_trace_plate (cairo_t *cr, WtBox box, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, box.x1 - radius, box.y0 + radius, radius, -G_PI_2, 0);
  cairo_arc (cr, box.x1 - radius, box.y1 - radius, radius, 0, G_PI_2);
  cairo_arc (cr, box.x0 + radius, box.y1 - radius, radius, G_PI_2, G_PI);
  cairo_arc (cr, box.x0 + radius, box.y0 + radius, radius, G_PI, 3 * G_PI_2);
  cairo_close_path (cr);
}

static void
draw_plate (cairo_t *cr, const WtToken *token, double x, double bottom, double size)
{
  char figures[16];
  gboolean with_arm =
      size >= WT_LEAST_TOKEN_FOR_ARM && token->size < 100 && !token->age && !token->stacked;
  double height = MAX (11, size * 0.33);
  double half = size * (with_arm || token->stacked || token->size > 9 ? 0.38 : 0.26);
  double y = bottom - height / 2;

  wt_trace_plate (cr, (WtBox){ x - half, bottom - height, x + half, bottom }, height * 0.25);
  wt_set_colour (cr, WT_COLOUR_IVORY, 1);
  cairo_fill_preserve (cr);
  wt_set_colour (cr, WT_COLOUR_SABLE, token->veiled || token->age ? 0.55 : 1);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);

  if (with_arm)
    wt_draw_arm (cr, token->arm, WT_COLOUR_SABLE, x - half * 0.47, y, height * 0.76);
  g_snprintf (figures, sizeof figures, token->stacked ? "×%d" : "%d", token->size);
  if (token->size == WT_SIZE_UNKNOWN)
    g_strlcpy (figures, "?", sizeof figures);
  WtText text = { figures, -1, WT_FACE_FIGURES, height * (token->size > 9 ? 0.92 : 1.02) };
  wt_text_draw (cr, text, with_arm ? x + half * 0.42 : x, y, WT_COLOUR_SABLE, NULL);
}

void
wt_draw_token (cairo_t *cr, const WtToken *token, double x, double y, double size)
{
  if (size < LEAST_FOR_PLATE) {
    draw_arms (cr, token, x, y, size * 0.9);
    return;
  }
  cairo_save (cr);
  draw_arms (cr, token, x, y - size * 0.11, size * 0.78);
  draw_plate (cr, token, x, y + size / 2 - 0.5, size);
  cairo_restore (cr);
}

void
wt_draw_arm (cairo_t *cr, WtArm arm, WtColour ink, double x, double y, double size)
{
  wt_glyph_draw (cr, wt_arm_glyph (arm), (WtInks){ .ink = ink }, x, y, size);
}

void
wt_draw_roundel (cairo_t *cr, WtColour colour, double x, double y, double size)
{
  cairo_new_path (cr);
  cairo_arc (cr, x, y, size / 2, 0, 2 * G_PI);
  wt_set_colour (cr, WT_COLOUR_IVORY, 1);
  cairo_fill (cr);
  cairo_arc (cr, x, y, size / 2 - 0.9, 0, 2 * G_PI);
  wt_set_colour (cr, colour, 1);
  cairo_fill (cr);
}

void
wt_draw_status (cairo_t *cr, WtStatus status, double x, double y, double size)
{
  const WtStatus ills =
      WT_STATUS_DESPAIR | WT_STATUS_DISARRAY | WT_STATUS_FATIGUED | WT_STATUS_OUT_OF_SUPPLY;

  cairo_save (cr);
  wt_draw_roundel (cr, status & ills ? WT_COLOUR_BLOOD : 0x2f4654, x, y, size);
  wt_glyph_draw (cr, wt_status_glyph (status), (WtInks){ .ink = WT_COLOUR_IVORY }, x, y,
                 size * 0.58);
  cairo_restore (cr);
}

double
wt_age_width (int age, double height)
{
  return ceil (height * (1.08 + 0.44 * floor (log10 (MAX (age, 1)) + 1)));
}

void
wt_draw_age (cairo_t *cr, int age, WtBox box)
{
  const WtColour ink = 0x4a443c;
  double height = box.y1 - box.y0;
  double y = box.y0 + height / 2;
  char figures[16];

  cairo_save (cr);
  cairo_new_path (cr);
  wt_trace_plate (cr, wt_box_grow (box, -0.5), height * 0.3);
  wt_set_colour (cr, WT_COLOUR_IVORY, 0.8);
  cairo_fill_preserve (cr);
  wt_set_colour (cr, ink, 0.55);
  cairo_set_line_width (cr, 0.7);
  cairo_stroke (cr);
  wt_glyph_draw (cr, wt_icon_glyph (WT_ICON_AGE), (WtInks){ .ink = ink }, box.x0 + height * 0.46, y,
                 height * 0.62);
  g_snprintf (figures, sizeof figures, "%d", age);
  wt_text_draw (cr, (WtText){ figures, -1, WT_FACE_FIGURES, height * 0.88 },
                (box.x0 + height * 0.62 + box.x1) / 2, y, ink, NULL);
  cairo_restore (cr);
}
