#include "wt-edition.h"

#include "wt-command.h"
#include "wt-grid-dispatch.h"
#include "wt-plate.h"
#include "wt-views.h"

#include <glib/gi18n-lib.h>

struct WtEdition {
  WtCommission commission;
  double width, height;
  WtList *views;
  GPtrArray *parts; /* by view: a WtHandout or a WtPoster; none for tokens */
  GArray *leaves;   /* WtLeaf */
};

const char *
wt_reader_name (const WtView *view)
{
  const WtCommander *commander = wt_campaign_commander (view->campaign, view->commander);
  const WtFaction *faction = wt_campaign_faction (view->campaign, view->faction);

  if (commander)
    return wt_name (commander);
  return faction ? wt_name (faction) : _ ("Game Master");
}

void
wt_progress_set (double share, gpointer progress)
{
  if (progress)
    g_atomic_int_set (&((WtProgress *) progress)->thousandths, (int) (share * 1000));
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return g_utf8_collate (wt_name (*(const WtNamed *const *) a),
                         wt_name (*(const WtNamed *const *) b));
}

/* Those who had a command in that chapter, who need not be today's. */
static WtList *
every_players_view (const WtCampaign *campaign, const WtCommission *commission,
                    GCancellable *cancellable, GError **error)
{
  int chapter = commission->chapter;
  g_auto (GStrv) only = commission->only ? g_strsplit (commission->only, " ", -1) : NULL;
  g_autoptr (WtView) whole = wt_campaign_report_view (campaign, chapter, NULL, error);
  g_autoptr (GPtrArray) sorted = g_ptr_array_new ();
  g_autoptr (WtList) views = NULL;

  if (!whole)
    return NULL;
  g_autoptr (WtList) players = wt_campaign_players (whole->campaign);
  WT_FOREACH (WtNamed, player, players)
    if (!only || g_strv_contains ((const char *const *) only, player->id))
      g_ptr_array_add (sorted, (gpointer) player);
  g_ptr_array_sort (sorted, compare_names);
  for (guint i = 0; i < sorted->len; i++) {
    const WtNamed *player = sorted->pdata[i];
    WtView *view = g_cancellable_set_error_if_cancelled (cancellable, error)
                       ? NULL
                       : wt_campaign_report_view (campaign, chapter, player->id, error);
    if (!view)
      return NULL;
    wt_list_append (&views, view);
  }
  if (!views)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                         _ ("There are no players to hand anything to."));
  return g_steal_pointer (&views);
}

static WtList *
field_views (const WtCommission *commission, const WtCampaign *campaign, GError **error)
{
  WtList *views = NULL;

  if (commission->field == WT_FIELD_WORK_REPLAY)
    return wt_grid_replay (campaign, commission->viewer, error);
  WtGridDispatch *dispatch =
      wt_grid_dispatch_new (campaign, commission->viewer, WT_GRID_NOW, error);
  if (!dispatch)
    return NULL;
  dispatch->newcomer = commission->newcomer;
  wt_list_append (&views, dispatch);
  return views;
}

WtList *
wt_commission_views (const WtCommission *commission, const WtCampaign *campaign,
                     GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail ((commission->audience == WT_FOR_ONE) == (commission->viewer != NULL), NULL);
  if (commission->field)
    return field_views (commission, campaign, error);
  g_autoptr (WtCampaign) source =
      commission->options.draft
          ? wt_campaign_apply (campaign, &(WtCommand){ .kind = WT_COMMAND_RESOLVE }, error)
          : wt_record_ref (campaign);
  WtList *views = NULL;

  if (!source)
    return NULL;
  if (commission->audience == WT_FOR_EVERY_PLAYER)
    return every_players_view (source, commission, cancellable, error);
  WtView *view = wt_campaign_report_view (source, commission->chapter, commission->viewer, error);
  if (view)
    wt_list_append (&views, view);
  return views;
}

static WtPlateStyle
style_of (const WtEdition *edition)
{
  const WtHandoutOptions *options = &edition->commission.options;
  return (WtPlateStyle){ .grey = options->grey, .draft = options->draft };
}

/* Returns: how many pages it has. */
static guint
add_part (WtEdition *edition, const WtView *view)
{
  const WtCommission *commission = &edition->commission;

  if (commission->work == WT_WORK_TOKENS)
    return wt_counters_n_pages (view, edition->width, edition->height);
  if (commission->work == WT_WORK_POSTER) {
    WtPoster *poster = wt_poster_new (view, style_of (edition), edition->width, edition->height,
                                      commission->across);
    g_ptr_array_add (edition->parts, poster);
    return wt_poster_n_pages (poster);
  }
  WtHandout *handout = wt_handout_new (view, &commission->options);
  g_ptr_array_add (edition->parts, handout);
  return wt_handout_n_pages (handout);
}

WtEdition *
wt_edition_new (const WtCommission *commission, const WtList *views, WtProgress *progress,
                GCancellable *cancellable, GError **error)
{
  g_autoptr (WtEdition) edition = g_atomic_rc_box_new0 (WtEdition);

  edition->commission = *commission;
  edition->views = wt_list_ref (views);
  edition->leaves = g_array_new (FALSE, FALSE, sizeof (WtLeaf));
  edition->parts = g_ptr_array_new_with_free_func (commission->work == WT_WORK_POSTER
                                                       ? (GDestroyNotify) wt_poster_free
                                                       : (GDestroyNotify) wt_handout_unref);
  wt_handout_page_size (&commission->options, &edition->width, &edition->height);
  for (guint i = 0; i < wt_list_len (views); i++) {
    if (g_cancellable_set_error_if_cancelled (cancellable, error))
      return NULL;
    WtLeaf leaf = { views->items[i], i, 0, add_part (edition, views->items[i]) };
    for (; leaf.number < leaf.len; leaf.number++)
      g_array_append_val (edition->leaves, leaf);
    wt_progress_set ((i + 1.0) / views->len, progress);
  }
  return g_steal_pointer (&edition);
}

WtEdition *
wt_edition_ref (const WtEdition *edition)
{
  return g_atomic_rc_box_acquire ((WtEdition *) edition);
}

static void
clear_edition (gpointer data)
{
  WtEdition *edition = data;
  g_ptr_array_unref (edition->parts);
  g_array_unref (edition->leaves);
  wt_list_unref (edition->views);
}

void
wt_edition_unref (WtEdition *edition)
{
  g_atomic_rc_box_release_full (edition, clear_edition);
}

const WtCommission *
wt_edition_commission (const WtEdition *edition)
{
  return &edition->commission;
}

guint
wt_edition_n_pages (const WtEdition *edition)
{
  return edition->leaves->len;
}

WtLeaf
wt_edition_leaf (const WtEdition *edition, guint page)
{
  return g_array_index (edition->leaves, WtLeaf, page);
}

void
wt_edition_draw_page (const WtEdition *edition, cairo_t *cr, guint page)
{
  WtLeaf leaf = wt_edition_leaf (edition, page);

  switch (edition->commission.work) {
  case WT_WORK_HANDOUTS:
    wt_handout_draw_page (edition->parts->pdata[leaf.part], cr, leaf.number);
    break;
  case WT_WORK_POSTER:
    wt_poster_draw_page (cr, edition->parts->pdata[leaf.part], leaf.number);
    break;
  case WT_WORK_TOKENS:
    wt_counters_draw_page (cr, leaf.view, style_of (edition), edition->width, edition->height,
                           leaf.number);
    break;
  }
}
