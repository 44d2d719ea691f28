/* What a player remembers (T32), read from the campaign's history. */
#pragma once

#include "wt-view.h"

/* Whether @commander (nullable) of @campaign, past or present, is the viewer or one of them. */
gboolean wt_view_includes (const WtView *view, const WtCampaign *campaign, WtId commander);

gboolean wt_view_is_told (const WtView *view, const WtChapter *chapter, const WtEvent *event);

/* What the viewer's forces and scouts make out in one state of the campaign. */
typedef struct {
  GHashTable *surveyed; /* provinces */
  GHashTable *located;  /* forces */
  GHashTable *traced;   /* the forces whose supply lines are located */
} WtSight;

WtSight wt_sight_take (const WtView *view, const WtCampaign *state);
void wt_sight_clear (WtSight *sight);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (WtSight, wt_sight_clear)
/* For a force that is not the viewer's. @known: (out): how much of it, where it is seen at all. */
gboolean wt_sight_sees (const WtSight *sight, const WtCampaign *state, const WtForce *force,
                        WtKnown *known);

/* Gives view->campaign its provinces as last known, and @view its old sightings. Its forces and
 * factions must be there already. */
void wt_view_recall (WtView *view, const WtCampaign *campaign);
