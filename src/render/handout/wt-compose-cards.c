/* Stat blocks: a head, rows of figures, and lines of text, which stay in one column if they fit. */
#include "wt-compositor.h"

#define SHIELD 25.0
#define TILE_GAP 2.0
#define CELLS_A_FIGURE 3

void
wt_compose_card (const WtCompositor *compositor, const WtBlock *block)
{
  const WtCampaign *campaign = compositor->report->view->campaign;
  const WtPageInks *inks = compositor->inks;
  WtGalley *galley = compositor->galley;
  double width = compositor->column;
  double x = SHIELD + 3;

  wt_galley_begin (galley, 11, 0, WT_STRIP_KEEP);
  wt_galley_ink (galley, (WtInk){ WT_INK_SHIELD, .box = { -1, 1, SHIELD - 1, SHIELD + 1 },
                                  .token.livery = wt_livery_of (
                                      campaign, wt_campaign_faction (campaign, block->faction)) });
  WtCopy rank = { { WT_CUT_SMALL_CAPS, 11.5, inks->accent }, block->text, 0, width, .align = 1 };
  double taken = wt_galley_write (galley, rank, 2.4, 1).x + 6;
  WtCopy name = { { WT_CUT_ROMAN, 14, inks->text }, block->label, x, .width = width - x - taken };
  WtCopy traits = { { WT_CUT_ITALIC, 9, inks->faint }, block->cells[0], x, .width = width - x };
  double y = wt_galley_write (galley, name, 0, 3).y - 1;
  y += wt_galley_write (galley, traits, y, 3).y + 1.5;
  wt_galley_fill (galley, (WtBox){ 0, y, width, y + 1 }, inks->accent);
  wt_galley_last (galley)->height = y + 1.5;
}

void
wt_compose_figures (const WtCompositor *compositor, const WtBlock *block)
{
  const WtPageInks *inks = compositor->inks;
  WtGalley *galley = compositor->galley;
  guint count = g_strv_length (block->cells) / CELLS_A_FIGURE;
  double pitch = (compositor->column + TILE_GAP) / count;
  double height = 26;

  for (gsize i = 0; i < count; i++)
    if (*block->cells[i * CELLS_A_FIGURE + 2])
      height = 34;
  wt_galley_begin (galley, TILE_GAP, height + 1, WT_STRIP_KEEP);
  for (gsize i = 0; i < count; i++) {
    char *const *cell = block->cells + i * CELLS_A_FIGURE;
    WtBox tile = { (double) i * pitch, 0, (double) (i + 1) * pitch - TILE_GAP, height };
    WtCopy copy = {
      { WT_CUT_FINE, 7, inks->faint }, cell[0], tile.x0, tile.x1 - tile.x0, .align = 0.5
    };

    wt_galley_ink (galley, compositor->grey ? (WtInk){ WT_INK_FRAME, inks->rule, .box = tile }
                                            : (WtInk){ WT_INK_FILL, inks->tint, .box = tile });
    wt_galley_write (galley, copy, 1.5, 1);
    copy.text = cell[2];
    if (*copy.text)
      wt_galley_write (galley, copy, 24, 1);
    copy.text = cell[1];
    copy.type = (WtType){ WT_CUT_FINE, 12.5, inks->text };
    wt_galley_write (galley, copy, 9.5, 1);
  }
}
