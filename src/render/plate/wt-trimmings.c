/* A plate's heading, frame and compass. */
#include "wt-plate-private.h"

#include "wt-labels.h"
#include "wt-realms.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define LEAST_SHRINK 0.7
#define LONGEST_LINE 200
#define FRAME_DASH 30

void
wt_draw_line_in (cairo_t *cr, WtText text, WtBox box, WtFlush flush, WtColour ink)
{
  double room = box.x1 - box.x0;
  double width = wt_text_width (text);
  g_autofree char *shortened = NULL;

  if (width > room)
    text.size *= MAX (room / width * 0.999, LEAST_SHRINK);
  const char *whole = text.text;
  for (glong kept = MIN (g_utf8_strlen (whole, -1), LONGEST_LINE);
       (width = wt_text_width (text)) > room && kept-- > 0;) {
    g_autofree char *start = g_utf8_substring (whole, 0, kept);
    g_free (shortened);
    text.text = shortened = g_strconcat (start, "…", NULL);
  }
  wt_text_draw (cr, text, box.x0 + width / 2 + (room - width) * flush / 2, wt_box_centre (box).y,
                ink, NULL);
}

static char *
describe_viewer (const WtView *view)
{
  const WtCommander *commander = wt_campaign_commander (view->campaign, view->commander);
  const WtFaction *faction = wt_campaign_faction (view->campaign, view->faction);

  if (commander)
    return g_strdup_printf (_ ("As known to %s"), wt_name (commander));
  if (faction)
    return g_strdup_printf (_ ("As known to %s"), wt_name (faction));
  return g_strdup (_ ("GAME MASTER’S COPY: NOT FOR PLAYERS"));
}

void
wt_draw_warning (cairo_t *cr, const WtPalette *palette, const char *warning, WtBox box)
{
  wt_fill_box (cr, box, palette->alarm, 1);
  wt_draw_line_in (cr, (WtText){ warning, -1, WT_FACE_ROMAN, 19 }, wt_box_grow (box, -6),
                   WT_CENTRED, 0xffffff);
}

void
wt_draw_heading (cairo_t *cr, const WtScene *scene, gboolean draft, WtBox box)
{
  const WtView *view = scene->view;
  const WtPalette *palette = scene->palette;
  const char *title = view->campaign->name ? view->campaign->name : _ ("The Theater of War");
  g_autofree char *viewer = describe_viewer (view);
  const WtRealms *realms = view->campaign->realms;
  g_autofree char *chapter =
      realms ? g_strdup_printf (_ ("As it stands in turn %d"), realms->turn)
             : g_strdup_printf (_ ("As Chapter %d opens"), view->campaign->chapter);
  double left = box.x0 + (view->faction ? 62 : 0);
  double divide = box.x1 - 200;
  WtBox second = { left, box.y0 + 41, divide - 10, box.y0 + 65 };

  if (view->faction)
    wt_draw_shield (cr, wt_scene_livery (scene, view->faction), box.x0 + 26, box.y0 + 34, 58);
  wt_draw_line_in (cr, (WtText){ title, -1, WT_FACE_ROMAN, 34 },
                   (WtBox){ left, box.y0, divide - 10, box.y0 + 40 }, WT_FLUSH_LEFT, palette->ink);
  if (view->faction)
    wt_draw_line_in (cr, (WtText){ viewer, -1, WT_FACE_ITALIC, 20 }, second, WT_FLUSH_LEFT,
                     palette->ink);
  else
    wt_draw_warning (cr, palette, viewer, second);

  WtBox season = { divide, box.y0 + 8, box.x1, box.y0 + 40 };
  if (draft)
    wt_draw_warning (cr, palette, _ ("DRAFT: NOT FOR ISSUE"), wt_box_grow (season, -3));
  else if (!realms)
    wt_draw_line_in (cr,
                     (WtText){ wt_season_label (view->campaign->season), -1, WT_FACE_ROMAN, 24 },
                     season, WT_FLUSH_RIGHT, palette->ink);
  wt_draw_line_in (cr, (WtText){ chapter, -1, WT_FACE_ITALIC, 17 },
                   (WtBox){ divide, second.y0, box.x1, second.y1 }, WT_FLUSH_RIGHT, palette->ink);
}

void
wt_draw_running_head (cairo_t *cr, const WtView *view, gboolean draft, WtBox box)
{
  g_autofree char *viewer = describe_viewer (view);
  gboolean secret = draft || !view->faction;

  if (secret)
    wt_fill_box (cr, box, WT_COLOUR_BLOOD, 1);
  wt_draw_line_in (cr,
                   (WtText){ draft ? _ ("DRAFT: NOT FOR ISSUE") : viewer, -1, WT_FACE_ROMAN, 9 },
                   box, WT_CENTRED, secret ? 0xffffff : 0);
}

static void
stroke_box (cairo_t *cr, WtBox box, WtColour colour, double width)
{
  wt_trace_box (cr, box);
  wt_set_colour (cr, colour, 1);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

/* A player's frame is ruled. The GM's is barred, so that it shows at the edge of a pile. */
void
wt_draw_frame (cairo_t *cr, const WtScene *scene, WtBox map)
{
  WtColour ink = scene->view->faction ? scene->palette->ink : scene->palette->alarm;

  cairo_save (cr);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_MITER);
  stroke_box (cr, map, ink, 0.9);
  stroke_box (cr, wt_box_grow (map, WT_FRAME_WIDTH - 1.2), ink, 2.2);
  if (!scene->view->faction) {
    cairo_set_dash (cr, (const double[]){ FRAME_DASH, FRAME_DASH / 2.0 }, 2, 0);
    stroke_box (cr, wt_box_grow (map, WT_FRAME_WIDTH / 2.0), ink, WT_FRAME_WIDTH);
  }
  cairo_restore (cr);
}

void
wt_draw_compass (cairo_t *cr, const WtPalette *palette, WtBox box)
{
  static const WtGlyph ring = { .lines = "O50 50 31 O50 50 27", .pen = 1 };
  static const WtGlyph lesser = {
    .accent = "M24 24 50 43 76 24 57 50 76 76 50 57 24 76 43 50 Z",
    .pen = 1,
  };
  static const WtGlyph greater = {
    .body = "M50 0 58 42 100 50 58 58 50 100 42 58 0 50 42 42 Z",
    .solid = "M50 0 58 42 50 50 Z M100 50 58 58 50 50 Z M50 100 42 58 50 50 Z M0 50 42 42 50 50 Z",
    .pen = 1,
  };
  WtInks inks = { palette->ink, WT_COLOUR_IVORY, palette->roof };
  double side = box.y1 - box.y0;
  double x = wt_box_centre (box).x;

  for (const WtGlyph *const *part = (const WtGlyph *const[]){ &ring, &lesser, &greater, NULL };
       *part; part++)
    wt_glyph_draw (cr, *part, inks, x, box.y1 - side * 0.4, side * 0.8);
  /* Translators: north, on a compass. */
  wt_text_draw (cr, (WtText){ C_ ("compass", "N"), -1, WT_FACE_ROMAN, side * 0.2 }, x,
                box.y0 + side * 0.09, palette->ink, NULL);
}
