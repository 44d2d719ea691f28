/* Sheets of counters to cut out: one for each force or army, on a grid that straight cuts divide.
 */
#include "wt-plate-private.h"

#include "wt-hex-marks.h"

#include <glib/gi18n-lib.h>

#define MARGIN 40
#define SIDE 85.04 /* 30 mm */
#define CUT_MARK 7

static guint
fit (double side)
{
  return (guint) MAX (1, floor ((side - 2 * MARGIN) / SIDE));
}

static const WtList *
pieces_of (const WtCampaign *campaign)
{
  return campaign->realms ? campaign->realms->armies : campaign->forces;
}

guint
wt_counters_n_pages (const WtView *view, double width, double height)
{
  guint on_page = fit (width) * fit (height);
  return MAX (1, (wt_list_len (pieces_of (view->campaign)) + on_page - 1) / on_page);
}

static void
draw_counter (cairo_t *cr, WtToken token, const char *name, const char *side, WtPoint corner)
{
  WtBox line = { corner.x + 4, corner.y + 61, corner.x + SIDE - 4, corner.y + 72 };

  /* A counter outlasts the chapter, and a status does not. */
  token.veiled = FALSE;
  wt_draw_token (cr, &token, corner.x + SIDE / 2, corner.y + 32, 54);
  wt_draw_line_in (cr, (WtText){ name, -1, WT_FACE_ROMAN, 10 }, line, WT_CENTRED, 0);
  wt_draw_line_in (cr, (WtText){ side, -1, WT_FACE_ITALIC, 8 },
                   wt_box_move (line, (WtPoint){ 0, 10 }), WT_CENTRED, 0);
}

static void
draw_force (cairo_t *cr, const WtCampaign *campaign, const WtForce *force, WtPoint corner)
{
  const WtCommander *commander = wt_campaign_commander (campaign, force->commander);
  const WtFaction *faction = wt_campaign_faction_of (campaign, force);
  const char *side = faction ? wt_name (faction) : _ ("Rogues");

  draw_counter (cr, wt_token_of (campaign, force), force->name || commander ? wt_name (force) : "",
                commander ? wt_name (commander) : side, corner);
}

static void
draw_army (cairo_t *cr, const WtCampaign *campaign, const WtArmy *army, WtPoint corner)
{
  const WtFaction *faction = wt_campaign_faction (campaign, army->faction);

  draw_counter (cr, wt_army_token (campaign, army, wt_livery_of (campaign, faction)),
                wt_name (army), wt_name (faction), corner);
}

static void
draw_grid (cairo_t *cr, WtPoint origin, guint columns, guint rows)
{
  for (guint i = 0; i <= columns; i++) {
    cairo_move_to (cr, origin.x + i * SIDE, origin.y - CUT_MARK);
    cairo_rel_line_to (cr, 0, rows * SIDE + 2 * CUT_MARK);
  }
  for (guint i = 0; i <= rows; i++) {
    cairo_move_to (cr, origin.x - CUT_MARK, origin.y + i * SIDE);
    cairo_rel_line_to (cr, columns * SIDE + 2 * CUT_MARK, 0);
  }
  wt_set_colour (cr, 0x888888, 1);
  cairo_set_line_width (cr, 0.4);
  cairo_stroke (cr);
}

void
wt_counters_draw_page (cairo_t *cr, const WtView *view, WtPlateStyle style, double width,
                       double height, guint page)
{
  const WtList *forces = pieces_of (view->campaign);
  guint columns = fit (width);
  guint first = page * columns * fit (height);
  guint count =
      MIN (wt_list_len (forces) - MIN (first, wt_list_len (forces)), columns * fit (height));
  WtPoint origin = { (width - columns * SIDE) / 2, MARGIN + CUT_MARK };
  gboolean was_monochrome = wt_set_monochrome (cr, style.grey);

  cairo_save (cr);
  cairo_new_path (cr);
  wt_draw_running_head (cr, view, style.draft,
                        (WtBox){ MARGIN, MARGIN - 18, width - MARGIN, MARGIN - 6 });
  if (count > 0)
    draw_grid (cr, origin, MIN (columns, count), (count + columns - 1) / columns);
  for (guint i = 0; i < count; i++) {
    guint row = i / columns;
    WtPoint corner = { origin.x + (i % columns) * SIDE, origin.y + row * SIDE };
    if (view->campaign->realms)
      draw_army (cr, view->campaign, wt_list_get (forces, first + i), corner);
    else
      draw_force (cr, view->campaign, wt_list_get (forces, first + i), corner);
  }
  cairo_restore (cr);
  wt_set_monochrome (cr, was_monochrome);
}
