/* The report's pictures: tokens, formations and battles. */
#include "wt-compositor.h"

#define TOKEN_SIZE 27.0
#define CARD_HEIGHT 28.0
#define LEAST_CARD 40.5
#define MOST_CARD 58.0
#define CARD_GAP 2.0
#define PICTURE_SCALE 0.48
#define WIDEST_PICTURE 1400.0
#define LEAST_PICTURE_SCALE 0.28
#define MOST_PICTURE_SCALE 0.5
#define LANE_SHARE 0.55 /* of the way from a picture's least height to its natural one */

void
wt_compose_force (const WtCompositor *compositor, const WtBlock *block)
{
  const WtCampaign *campaign = compositor->report->view->campaign;
  WtGalley *galley = compositor->galley;
  double x = TOKEN_SIZE * WT_TOKEN_ASPECT + 5;
  WtCopy name = {
    { WT_CUT_ROMAN, 12.5, compositor->inks->text }, block->label, x, .width = compositor->column - x
  };
  WtCopy facts = name;

  facts.type = (WtType){ WT_CUT_ITALIC, 9.6, compositor->inks->text };
  facts.text = block->text;
  wt_galley_begin (galley, 7, 0, 0);
  wt_galley_ink (galley, (WtInk){ WT_INK_TOKEN, .box = { 0, 0, x - 5, TOKEN_SIZE },
                                  .token = wt_token_of (campaign, block->force) });
  double y = wt_galley_write (galley, name, 0, 3).y - 0.5;
  y += wt_galley_write (galley, facts, y, 6).y;
  wt_galley_last (galley)->height = MAX (y, TOKEN_SIZE);
}

static void
add_card (const WtCompositor *compositor, const WtUnit *unit, WtBox box, gboolean front)
{
  const WtCampaign *campaign = compositor->report->view->campaign;
  const WtUnitType *type = wt_campaign_unit_type (campaign, unit->type);
  const WtPageInks *inks = compositor->inks;
  WtGalley *galley = compositor->galley;
  int bonus = campaign->rules->equipment_bonus;
  g_autofree char *name = wt_report_clean (unit->name ? unit->name : wt_name (type));
  g_autofree char *figures = g_strdup_printf ("%d/%d", type->strength + (unit->weapons ? bonus : 0),
                                              type->fortitude + (unit->armor ? bonus : 0));
  double width = box.x1 - box.x0;
  WtCopy copy = { { WT_CUT_FINE, 6.6, inks->text }, name, box.x0 + 1, width - 2, .align = 0.5 };

  if (front && !compositor->grey)
    wt_galley_fill (galley, wt_box_grow (box, -0.4), inks->tint);
  if (front)
    wt_galley_fill (galley, (WtBox){ box.x0 + 1, box.y0, box.x1 - 1, box.y0 + 1 }, inks->faint);
  wt_galley_ink (galley, (WtInk){ WT_INK_FRAME, front ? inks->faint : inks->rule, .box = box });
  wt_galley_ink (galley,
                 (WtInk){ WT_INK_ARM, inks->text,
                          wt_box_around ((WtPoint){ box.x0 + width / 2 - 9, box.y0 + 8.6 }, 12, 12),
                          .token.arm = wt_unit_type_arm (type) });
  copy.type.size *= CLAMP (0.99 * copy.width / wt_type_measure (copy.type, name), 0.8, 1);
  wt_galley_write (galley, copy, box.y1 - 4.6 - copy.type.size * 0.88, 1);
  copy = (WtCopy){
    { WT_CUT_ROMAN, 9, inks->text }, figures, box.x0 + width / 2 - 1, .width = width / 2
  };
  wt_galley_write (galley, copy, box.y0 + 3.6, 1);
}

/* The files stand side by side, the top one at the left, with the front rank above. */
void
wt_compose_formation (const WtCompositor *compositor, const WtBlock *block)
{
  guint n_files = wt_list_len (block->force->files);
  guint most = (guint) ((compositor->column + CARD_GAP) / LEAST_CARD);
  guint n_rows = (n_files + most - 1) / most;
  guint abreast = n_rows ? (n_files + n_rows - 1) / n_rows : 1;
  double pitch = MIN ((compositor->column + CARD_GAP) / abreast, MOST_CARD);

  for (guint i = 0; i < n_files; i++) {
    const WtFile *file = wt_list_get (block->force->files, i);
    double x = pitch * (i % abreast);
    if (i % abreast == 0) {
      wt_galley_last (compositor->galley)->flags |= WT_STRIP_KEEP;
      wt_galley_begin (compositor->galley, i > 0 ? 5 : 3, 0, 0);
    }
    for (guint rank = 0; rank < wt_list_len (file->units); rank++) {
      double y = rank * (CARD_HEIGHT + CARD_GAP);
      add_card (compositor, wt_list_get (file->units, rank),
                (WtBox){ x, y, x + pitch - CARD_GAP, y + CARD_HEIGHT }, rank == 0);
      WtStrip *strip = wt_galley_last (compositor->galley);
      strip->height = MAX (strip->height, y + CARD_HEIGHT + CARD_GAP);
    }
  }
}

/* The first volley, in which the lines still stand as they were drawn up. A line too long to be
 * read on a page has only its table. */
static void
add_picture (const WtCompositor *compositor, const WtBattle *battle)
{
  g_autoptr (WtBattlePicture) picture = wt_battle_picture_new (compositor->report->names, battle);
  const WtBox *page = &compositor->measure->box;
  double least = wt_battle_picture_least_height (picture);
  WtBattleLook look = {
    .width = CLAMP (compositor->width / PICTURE_SCALE, WT_BATTLE_WIDTH, WIDEST_PICTURE),
    .height = least + LANE_SHARE * (wt_battle_picture_natural_height (picture) - least),
    .moment = MIN (1, wt_battle_picture_last_step (picture)),
    .inks = compositor->grey ? WT_BATTLE_IN_GREY : WT_BATTLE_BY_DAY,
  };
  double scale = MIN (compositor->width / look.width, 0.6 * (page->y1 - page->y0) / look.height);
  scale = MIN (scale, MOST_PICTURE_SCALE);
  double x = (compositor->width - look.width * scale) / 2;
  WtBox box = { x, 0, compositor->width - x, look.height * scale };

  if (scale < LEAST_PICTURE_SCALE)
    return;
  wt_galley_begin (compositor->galley, 4, box.y1, WT_STRIP_WIDE | WT_STRIP_KEEP | WT_STRIP_SEAM);
  wt_galley_ink (compositor->galley, (WtInk){ WT_INK_BATTLE, .box = box,
                                              .battle = { g_steal_pointer (&picture), look } });
  wt_galley_ink (compositor->galley, (WtInk){ WT_INK_FRAME, compositor->inks->rule, .box = box });
}

void
wt_compose_battle (const WtCompositor *compositor, const WtBlock *block)
{
  WtCopy copy = { { WT_CUT_ROMAN, 13.5, compositor->inks->text },
                  block->label,
                  .width = compositor->width };

  wt_galley_paragraph (compositor->galley, copy, 7, WT_STRIP_WIDE | WT_STRIP_KEEP, NULL);
  copy.type.size = WT_BODY_SIZE;
  copy.text = block->text;
  wt_galley_paragraph (compositor->galley, copy, 0, WT_STRIP_WIDE | WT_STRIP_KEEP, NULL);
  add_picture (compositor, block->battle);
}
