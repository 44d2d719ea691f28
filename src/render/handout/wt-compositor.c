#include "wt-compositor.h"

#include "wt-grid-dispatch.h"

#define RULE_WIDTH 19.0 /* of the margin in which an event's rule stands */
#define SHIELD_SIZE 46.0

WtCompositor
wt_compositor_new (WtGalley *galley, const WtReport *report, const WtMeasure *measure,
                   gboolean grey)
{
  static const WtPageInks colours = { 0x1f1812, 0x8c2318, 0x6f6455, 0xb3a58c, 0xf7f1e1 };
  static const WtPageInks greys = { 0x000000, 0x000000, 0x555555, 0x999999, 0xffffff };

  return (WtCompositor){ galley,
                         report,
                         measure,
                         grey,
                         grey ? &greys : &colours,
                         wt_measure_width (measure),
                         wt_measure_column (measure) };
}

static void
add_masthead (const WtCompositor *compositor)
{
  const WtReport *report = compositor->report;
  const WtPageInks *inks = compositor->inks;
  const WtFaction *faction = wt_campaign_faction (report->view->campaign, report->view->faction);
  WtGalley *galley = compositor->galley;
  double x = faction ? SHIELD_SIZE + 6 : 0;
  double width = compositor->width - x;

  wt_galley_begin (galley, 0, 0, WT_STRIP_WIDE | WT_STRIP_KEEP);
  if (faction)
    wt_galley_ink (galley,
                   (WtInk){ WT_INK_SHIELD, .box = { -2, 2, SHIELD_SIZE - 2, SHIELD_SIZE + 2 },
                            .token.livery = wt_livery_of (report->view->campaign, faction) });
  WtCopy war = { { WT_CUT_SMALL_CAPS, 10, inks->accent }, report->war, x, .width = width };
  WtCopy title = { { WT_CUT_ROMAN, 24, inks->text }, report->title, x, .width = width };
  WtCopy date = { { WT_CUT_ITALIC, 11.5, inks->faint }, report->date, x, .width = width };
  double y = wt_galley_write (galley, war, 0, 1).y - 2;
  y += wt_galley_write (galley, title, y, 2).y - 2;
  y += wt_galley_write (galley, date, y, 1).y + 5;
  wt_galley_fill (galley, (WtBox){ 0, y, compositor->width, y + 1.1 }, inks->text);
  wt_galley_fill (galley, (WtBox){ 0, y + 2.3, compositor->width, y + 2.6 }, inks->text);
  wt_galley_last (galley)->height = y + 3;
}

static void
add_section (const WtCompositor *compositor, const WtBlock *block)
{
  WtCopy copy = { { WT_CUT_SMALL_CAPS, 13, compositor->inks->accent },
                  block->text,
                  .width = compositor->width };

  wt_galley_begin (compositor->galley, 12, 15, WT_STRIP_WIDE | WT_STRIP_KEEP);
  double x = wt_galley_write (compositor->galley, copy, 0, 1).x + 7;
  double end = compositor->width;
  if (block->label) {
    WtCopy key = {
      { WT_CUT_ITALIC, 8.4, compositor->inks->faint }, block->label, x, end - x, .align = 1
    };
    end -= wt_galley_write (compositor->galley, key, 3.4, 1).x + 6;
  }
  if (x < end)
    wt_galley_fill (compositor->galley, (WtBox){ x, 8.4, end, 8.9 }, compositor->inks->rule);
}

static WtCopy
body_copy (const WtCompositor *compositor, const WtBlock *block)
{
  return (WtCopy){ { WT_CUT_ROMAN, WT_BODY_SIZE, compositor->inks->text },
                   block->text,
                   .width = compositor->column,
                   .label = block->label,
                   .label_type = { WT_CUT_SMALL_CAPS, WT_BODY_SIZE, compositor->inks->text } };
}

static void
add_event (const WtCompositor *compositor, const WtBlock *block)
{
  WtCopy copy = body_copy (compositor, block);
  WtCopy rule = { { WT_CUT_ROMAN, 7, compositor->inks->faint },
                  block->rule ? block->rule : "",
                  .width = RULE_WIDTH };

  copy.x = RULE_WIDTH;
  copy.width -= RULE_WIDTH;
  copy.label_type = (WtType){ WT_CUT_ITALIC, WT_BODY_SIZE, compositor->inks->accent };
  wt_galley_paragraph (compositor->galley, copy, 1.5, 0, &rule);
  if (!block->working)
    return;
  wt_galley_last (compositor->galley)->flags |= WT_STRIP_KEEP;
  WtCopy dice = { { WT_CUT_FINE, WT_SMALL_SIZE, compositor->inks->faint },
                  block->working,
                  copy.x,
                  .width = copy.width };
  wt_galley_paragraph (compositor->galley, dice, 0, 0, NULL);
}

static void
add_text (const WtCompositor *compositor, const WtBlock *block, gboolean of_force)
{
  const WtPageInks *inks = compositor->inks;
  WtCopy copy = body_copy (compositor, block);
  WtStripFlags flags = 0;
  double gap = of_force ? 1 : 3;

  if (of_force) {
    wt_galley_last (compositor->galley)->flags |= WT_STRIP_KEEP;
    copy.type.size = 9.4;
    flags = WT_STRIP_KEEP;
  } else if (block->kind == WT_BLOCK_HEADING) {
    copy.type = (WtType){ WT_CUT_SMALL_CAPS, 10.5, inks->accent };
    flags = WT_STRIP_KEEP;
    gap = 5;
  } else if (block->kind == WT_BLOCK_TALE) {
    copy.type = (WtType){ WT_CUT_ITALIC, 10.8, inks->text };
    copy.label_type.ink = inks->accent;
  } else if (block->kind == WT_BLOCK_NOTE) {
    copy.type = (WtType){ WT_CUT_FINE, WT_SMALL_SIZE, inks->faint };
    copy.width = compositor->width;
    wt_galley_last (compositor->galley)->flags |= WT_STRIP_KEEP;
    flags = WT_STRIP_WIDE | WT_STRIP_KEEP;
  } else if (block == wt_report_block (compositor->report, 0)) {
    copy.type.size = 12;
    copy.width = compositor->width;
    flags = WT_STRIP_WIDE;
    gap = 7;
  }
  wt_galley_paragraph (compositor->galley, copy, gap, flags, NULL);
  if (block->kind != WT_BLOCK_HEADING)
    wt_galley_last (compositor->galley)->flags &= ~WT_STRIP_KEEP;
}

void
wt_compose_report (const WtCompositor *compositor, gboolean masthead)
{
  gboolean of_force = FALSE;
  const WtBlock *block;

  if (masthead)
    add_masthead (compositor);
  else if (!wt_view_as_dispatch (compositor->report->view))
    add_section (compositor, &(WtBlock){ .text = compositor->report->date });
  for (guint next = 0; (block = wt_report_block (compositor->report, next++));) {
    of_force = block->force || block->kind == WT_BLOCK_FIGURES ||
               (of_force && block->kind == WT_BLOCK_PARAGRAPH);
    switch (block->kind) {
    case WT_BLOCK_SECTION:
      add_section (compositor, block);
      break;
    case WT_BLOCK_EVENT:
      add_event (compositor, block);
      break;
    case WT_BLOCK_FORCE:
      wt_compose_force (compositor, block);
      break;
    case WT_BLOCK_FORMATION:
      wt_compose_formation (compositor, block);
      break;
    case WT_BLOCK_BATTLE:
      wt_compose_battle (compositor, block);
      break;
    case WT_BLOCK_CARD:
      wt_compose_card (compositor, block);
      break;
    case WT_BLOCK_FIGURES:
      wt_compose_figures (compositor, block);
      break;
    case WT_BLOCK_COLUMNS:
      next = wt_compose_table (compositor, next - 1);
      break;
    case WT_BLOCK_SLIP:
      next = wt_compose_slip (compositor, next - 1);
      break;
    default:
      add_text (compositor, block, of_force);
    }
  }
}
