#include "wt-handout.h"

#include "wt-map.h"

struct WtHandout {
  WtHandoutOptions options;
  WtScene *scene;
};

void
wt_handout_page_size (const WtHandoutOptions *options, double *width, double *height)
{
  static const double sizes[WT_N_PAPERS][2] = {
    [WT_PAPER_A4] = { 595.276, 841.89 },
    [WT_PAPER_LETTER] = { 612, 792 },
    [WT_PAPER_A3] = { 841.89, 1190.551 },
  };
  *width = sizes[options->paper][!!options->landscape];
  *height = sizes[options->paper][!options->landscape];
}

WtHandout *
wt_handout_new (const WtView *view, const WtHandoutOptions *options)
{
  WtHandout *handout = g_atomic_rc_box_new0 (WtHandout);
  handout->options = *options;
  handout->scene = wt_scene_new (view, NULL, wt_palette_get (FALSE), NULL);
  return handout;
}

WtHandout *
wt_handout_ref (const WtHandout *handout)
{
  return g_atomic_rc_box_acquire ((WtHandout *) handout);
}

static void
clear (gpointer data)
{
  wt_scene_unref (((WtHandout *) data)->scene);
}

void
wt_handout_unref (WtHandout *handout)
{
  if (handout)
    g_atomic_rc_box_release_full (handout, clear);
}

guint
wt_handout_n_pages (const WtHandout *handout)
{
  return handout->options.duplex ? 2 : 1;
}

void
wt_handout_draw_page (const WtHandout *handout, cairo_t *cr, guint page)
{
  double width, height;
  wt_handout_page_size (&handout->options, &width, &height);
  WtViewport viewport = wt_viewport_fit (handout->scene->atlas->bounds, width, height, 36);
  g_autoptr (WtSheet) sheet = wt_sheet_new (handout->scene, viewport.scale);
  if (page == 0)
    wt_map_draw (cr, sheet, &viewport);
}
