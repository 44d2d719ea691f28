/* Ruled matter: a battle's working, and the order slip. */
#include "wt-compositor.h"

#define PADDING 5.0
#define LEAST_TABLE_SIZE 6.4
#define MOST_CELL_LINES 12
#define SLOT_HEIGHT 18.0
#define PHASE_WIDTH 52.0

typedef struct {
  const WtCompositor *compositor;
  guint first, end; /* its blocks */
  guint n_columns;
  double *widths; /* with their padding */
  double size;
} Table;

static WtType
cell_type (const Table *table, const WtBlock *block)
{
  const WtPageInks *inks = table->compositor->inks;
  if (block->kind == WT_BLOCK_COLUMNS)
    return (WtType){ WT_CUT_SMALL_CAPS, table->size * 1.08, inks->text };
  return (WtType){ WT_CUT_FINE, table->size,
                   block->kind == WT_BLOCK_GROUP ? inks->accent : inks->text };
}

static double
total_width (const Table *table, double cap)
{
  double total = 0;
  for (guint i = 0; i < table->n_columns; i++)
    total += MIN (table->widths[i], cap);
  return total;
}

/* The type shrinks a little to save cells from wrapping; then the widest columns give way. */
static void
fit_columns (Table *table)
{
  double room = table->compositor->width - PADDING * table->n_columns;

  for (guint row = table->first; row < table->end; row++) {
    const WtBlock *block = wt_report_block (table->compositor->report, row);
    for (guint i = block->kind == WT_BLOCK_GROUP; block->cells[i]; i++) {
      double width =
          *block->cells[i] ? wt_type_measure (cell_type (table, block), block->cells[i]) : 0;
      table->widths[i] = MAX (table->widths[i], width + 0.1);
    }
  }
  double shrink = CLAMP (room / total_width (table, INFINITY), LEAST_TABLE_SIZE / table->size, 1);
  double cap = room;
  table->size *= shrink;
  while (total_width (table, cap) * shrink > room + 0.01)
    cap--;
  double spare = (room - total_width (table, cap) * shrink) / table->n_columns;
  for (guint i = 0; i < table->n_columns; i++)
    table->widths[i] = MIN (table->widths[i], cap) * shrink + spare + PADDING;
}

static void
add_row (const Table *table, const WtBlock *block, guint heading)
{
  const WtCompositor *compositor = table->compositor;
  WtGalley *galley = compositor->galley;
  gboolean heads = block->kind != WT_BLOCK_ROW;
  WtCopy copy = { .type = cell_type (table, block) };
  double height = 0;

  wt_galley_begin (galley, block->kind == WT_BLOCK_COLUMNS ? 5 : 0, 0,
                   WT_STRIP_WIDE | WT_STRIP_KEEP);
  for (guint i = 0; block->cells[i];) {
    copy.text = block->cells[i];
    copy.width = table->widths[i++] - PADDING / 2;
    while (block->kind == WT_BLOCK_GROUP && block->cells[i] && !*block->cells[i])
      copy.width += table->widths[i++];
    double taken =
        *copy.text ? wt_galley_write (galley, copy, heads ? 2 : 0.9, MOST_CELL_LINES).y : 0;
    height = MAX (height, taken + (heads ? 2.2 : 1));
    copy.x += copy.width + PADDING / 2;
  }
  gboolean top = block->kind == WT_BLOCK_COLUMNS;
  wt_galley_fill (galley, (WtBox){ 0, height - (top ? 0.5 : 0.2), compositor->width, height },
                  top ? compositor->inks->text : compositor->inks->rule);
  wt_galley_last (galley)->height = height;
  wt_galley_last (galley)->reprise = top ? 0 : heading + 1;
}

guint
wt_compose_table (const WtCompositor *compositor, guint first)
{
  guint n_columns = g_strv_length (wt_report_block (compositor->report, first)->cells);
  g_autofree double *widths = g_new0 (double, n_columns);
  Table table = { compositor, first, first + 1, n_columns, widths, WT_SMALL_SIZE };
  guint heading = compositor->galley->strips->len;
  const WtBlock *block;

  while ((block = wt_report_block (compositor->report, table.end)) &&
         (block->kind == WT_BLOCK_GROUP || block->kind == WT_BLOCK_ROW))
    table.end++;
  fit_columns (&table);
  for (guint row = first; row < table.end; row++)
    add_row (&table, wt_report_block (compositor->report, row), heading);
  wt_galley_last (compositor->galley)->flags &= ~WT_STRIP_KEEP;
  return table.end;
}

static void
add_slip_title (const WtCompositor *compositor, const WtBlock *block)
{
  WtGalley *galley = compositor->galley;
  WtCopy date = { { WT_CUT_ITALIC, 10.5, compositor->inks->text },
                  block->text,
                  .width = compositor->width,
                  .align = 1 };

  wt_galley_begin (galley, 14, 25, WT_STRIP_WIDE | WT_STRIP_KEEP | WT_STRIP_SINK);
  wt_galley_ink (galley, (WtInk){ WT_INK_DASHES, compositor->inks->faint,
                                  .box = { 0, 0, compositor->width, 0 } });
  double taken = wt_galley_write (galley, date, 10.2, 1).x;
  WtCopy title = { { WT_CUT_SMALL_CAPS, 13, compositor->inks->accent },
                   block->label,
                   .width = compositor->width - taken - 12 };
  wt_galley_write (galley, title, 8, 1);
}

/* The row of headings, or one to be filled in. @blanks: the headings. */
static void
add_slip_row (const WtCompositor *compositor, const WtBlock *block, char **blanks)
{
  const WtPageInks *inks = compositor->inks;
  WtGalley *galley = compositor->galley;
  guint n_blanks = g_strv_length (blanks);
  gboolean heads = block->kind == WT_BLOCK_BLANKS;
  double pitch = (compositor->width - PHASE_WIDTH) / n_blanks;
  double height = heads ? 11.5 : SLOT_HEIGHT;

  wt_galley_begin (galley, 0, height, WT_STRIP_WIDE | WT_STRIP_KEEP);
  for (guint i = 0; i < n_blanks; i++) {
    double x = PHASE_WIDTH + pitch * i;
    WtCopy heading = { { WT_CUT_SMALL_CAPS, 8, inks->text }, blanks[i], x + 3, .width = pitch - 6 };
    if (heads)
      wt_galley_write (galley, heading, 1, 1);
    else if (i == 0 || !*block->text)
      wt_galley_fill (galley, (WtBox){ x, 0, x + 0.3, height }, inks->rule);
  }
  if (!heads) {
    WtCopy label = { { WT_CUT_ROMAN, WT_BODY_SIZE, inks->text },
                     block->label,
                     .width = PHASE_WIDTH };
    WtCopy hint = { { WT_CUT_ITALIC, 8, inks->faint }, block->text, .width = compositor->width, 1 };
    wt_galley_write (galley, label, 3.5, 1);
    wt_galley_write (galley, hint, 7, 1);
  }
  wt_galley_fill (galley, (WtBox){ 0, height - 0.4, compositor->width, height },
                  heads ? inks->text : inks->rule);
}

guint
wt_compose_slip (const WtCompositor *compositor, guint first)
{
  const WtReport *report = compositor->report;
  char **blanks = wt_report_block (report, first + 1)->cells;
  guint next = first + 1;

  add_slip_title (compositor, wt_report_block (report, first));
  do
    add_slip_row (compositor, wt_report_block (report, next++), blanks);
  while (wt_report_block (report, next)->kind == WT_BLOCK_SLOT);
  return next;
}
