/* A dispatch: all that one reader is sent of a field battle. It is a WtView, so that reports,
 * handouts and their files take it as they take any other. Every call is safe on any thread. */
#pragma once

#include "wt-grid-battle.h"
#include "wt-view.h"

typedef struct {
  /* Its campaign has only a name, the two sides as factions, the reader as a commander, and as its
   * `field` what wt_grid_view() gives the reader. For the GM that is the battle itself. */
  WtView view;
  WtList *events; /* WtGridEvent: those that it tells of, as the reader knows them */
  gboolean
      newcomer; /* it explains the rules; so at first does every dispatch before his first turn */
  const char
      *scene; /* (nullable): for one turn of a replay, whose it was, or "" if that is secret */
} WtGridDispatch;
WT_DECLARE_RECORD (WtGridDispatch, wt_grid_dispatch_type)

/* Returns: (transfer none) (nullable): @view, if it is a dispatch. */
static inline const WtGridDispatch *
wt_view_as_dispatch (const WtView *view)
{
  return wt_record_type (view) == &wt_grid_dispatch_type ? (const WtGridDispatch *) view : NULL;
}

/* F3: until the armies deploy, a player is told of the field in words alone. */
static inline gboolean
wt_grid_dispatch_has_picture (const WtGridDispatch *dispatch)
{
  return dispatch->view.campaign->field->phase != WT_GRID_PLANNING || !dispatch->view.faction;
}

/* In each of these @campaign has a `field`, and @reader is a commander, a side, or NULL for the GM.
 * Each returns (transfer full), or NULL with @error set if there is no such reader. */
/* @n_turns: how many had been played, the opening among them; or WT_GRID_NOW. */
#define WT_GRID_NOW G_MININT
WtGridDispatch *wt_grid_dispatch_new (const WtCampaign *campaign, const char *reader, int n_turns,
                                      GError **error);
/* A scene of a replay: the field as `turns[index]` left it, and the events of that turn alone. */
WtGridDispatch *wt_grid_scene_dispatch (const WtCampaign *campaign, const char *reader, guint index,
                                        GError **error);
/* Returns: a WtGridDispatch for each of wt_grid_scenes(). It fails too where there is none. */
WtList *wt_grid_replay (const WtCampaign *campaign, const char *reader, GError **error);

/* Returns: (transfer full) (element-type guint): the index of each turn of which @reader learnt
 * anything. The others are left out, as their number would count the enemy's commanders. */
GArray *wt_grid_scenes (const WtGridBattle *battle, const char *reader);
/* Returns: (nullable): the commander whose orders are awaited, the chief of the army that is to
 * deploy, or else the chief of the first to arrive. */
WtId wt_grid_next_reader (const WtGridBattle *battle);
