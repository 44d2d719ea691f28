#include "wt-bitmap-lines.h"

#include <glib/gi18n-lib.h>

#define THICKEST_LINE 12
/* Fewer places than this at which a colour parts two others do not make it a line. */
#define FEWEST_CROSSINGS 8

/* Returns: how many sides of pixels part two colours. */
static gsize
count_pixels (const WtRaster *raster, WtSwatch *swatches)
{
  gsize sides = 0;

  for (int y = 0; y < raster->height; y++) {
    const guint *row = wt_raster_row (raster, y);
    const guint *above = wt_raster_row (raster, MAX (y - 1, 0));
    for (int x = 0, start = 0; x < raster->width; x++) {
      if (row[x] != above[x]) {
        swatches[row[x]].sides++;
        swatches[above[x]].sides++;
        sides++;
      }
      if (x + 1 < raster->width && row[x + 1] == row[x])
        continue;
      gsize run = (gsize) (x + 1 - start);
      gsize inner_ends = (gsize) (start > 0) + (x + 1 < raster->width);
      swatches[row[x]].pixels += run;
      swatches[row[x]].sides += inner_ends;
      swatches[row[x]].frame += y == 0 || y == raster->height - 1 ? run : 2 - inner_ends;
      sides += start > 0;
      start = x + 1;
    }
  }
  return sides;
}

/* Counts the gap that begins at @first, if it is thin and has two different colours at its ends.
 * @room: how many pixels there are from it to the edge. */
static void
count_crossing (const guint *first, gssize step, int room, guint line, gsize *widths)
{
  int width = 1;

  if (first[-step] == line)
    return;
  while (width < MIN (room, THICKEST_LINE + 1) && first[width * step] == line)
    width++;
  if (width < room && width <= THICKEST_LINE && first[width * step] != first[-step])
    widths[width]++;
}

/* Returns: how thick the lines of this colour usually are; 0 if it parts provinces less often than
 * they touch. */
static int
measure_lines (const WtRaster *raster, guint line, gsize touching)
{
  gsize widths[THICKEST_LINE + 1] = { 0 };
  gsize crossings = 0;
  int usual = 1;

  for (int y = 1; y < raster->height; y++) {
    const guint *row = wt_raster_row (raster, y);
    for (int x = 1; x < raster->width; x++) {
      if (row[x] == line) {
        count_crossing (row + x, 1, raster->width - x, line, widths);
        count_crossing (row + x, raster->width, raster->height - y, line, widths);
      }
    }
  }
  for (int width = 1; width <= THICKEST_LINE; width++) {
    crossings += widths[width];
    usual = widths[width] > widths[usual] ? width : usual;
  }
  return crossings >= FEWEST_CROSSINGS && 2 * crossings > touching ? usual : 0;
}

/* Whether on the whole it is no thicker than this. */
static gboolean
is_thin (const WtSwatch *swatch, int thickness)
{
  return 2 * swatch->pixels <= (gsize) thickness * swatch->sides;
}

void
wt_bitmap_erase_lines (WtRaster *raster, GArray *swatches, gboolean has_table, WtDraft *draft)
{
  WtSwatch *all = (WtSwatch *) swatches->data;
  g_autofree gboolean *is_gap = g_new0 (gboolean, swatches->len);
  gsize sides = count_pixels (raster, all);
  gboolean any_erased = FALSE;
  guint line = 0;

  for (guint i = 0; i < swatches->len; i++)
    line = all[i].sides > all[line].sides ? i : line;
  /* A listed colour can be a sea whose colour the lines share, but never only a line. */
  int thickness =
      2 * all[line].sides > sides && !(all[line].listed && is_thin (&all[line], THICKEST_LINE))
          ? measure_lines (raster, line, sides - all[line].sides)
          : 0;
  /* Wide enough to cross a line that runs aslant. */
  int widest = thickness * 3 / 2 + 1;

  for (guint i = 0; i < swatches->len && (thickness > 0 || has_table); i++) {
    is_gap[i] = all[i].erased = !all[i].listed && is_thin (&all[i], i == line ? widest + 1 : 1);
    any_erased |= all[i].erased;
  }
  if (thickness > 0) {
    is_gap[line] = TRUE;
    wt_raster_bridge (raster, is_gap, widest, all[line].erased);
    wt_raster_bridge (raster, is_gap, widest, all[line].erased);
    is_gap[line] = all[line].erased;
    wt_draft_note (
        draft,
        g_dngettext (GETTEXT_PACKAGE,
                     "Drawn lines part the provinces, so gaps of up to %d pixel were closed. "
                     "A strait as narrow has become a border.",
                     "Drawn lines part the provinces, so gaps of up to %d pixels were closed. "
                     "A strait as narrow has become a border.",
                     (gulong) widest),
        widest);
  }
  if (any_erased) {
    wt_raster_bridge (raster, is_gap, 2, TRUE);
    wt_raster_bridge (raster, is_gap, 2 * THICKEST_LINE, TRUE);
  }
}
