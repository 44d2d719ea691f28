/* Small field battles, written in a line or two.
 *
 * The field is 40 by 40. Blue, whose home is south, has the commanders "ann" (its chief) and "bob";
 * red has "rex". It is Ann's turn in round 1, and theirs follow in that order. Ann's own unit is
 * #91 and Rex's #92, which stand out of the way in the east unless the scene places them. */
#pragma once

#include "wt-grid.h"

typedef struct {
  /* "1 spearmen ann E5 north men='62'; …": number, type, commander, square, facing, attributes. */
  const char *units;
  const char *orders; /* "1 attack target='2'; …": unit, what it does, attributes */
  const char *ground; /* "E4f E5~ E6^2": a square and its cover, or ^ and its height */
  const char *more;   /* further elements of the battle */
  int battle;         /* Ann's Battle trait */
} WtScene;

/* Each returns (transfer full), and fails the test where the call under it would fail. */
WtCampaign *wt_scene_new (WtScene scene);
/* Likewise, but in planning, and with no initiative rolled. */
WtCampaign *wt_scene_planning (WtScene scene);
/* @dice: "9 6 7", which must be exactly those that the action rolls; or NULL for the seeded ones.
 */
WtCampaign *wt_scene_act (const WtCampaign *campaign, WtGridActionKind kind, gconstpointer record,
                          const char *dice);
/* Likewise, in place. */
void wt_scene_do (WtCampaign **campaign, WtGridActionKind kind, gconstpointer record,
                  const char *dice);
/* Plays the pending turn by @orders, written as a scene's are. */
void wt_scene_play (WtCampaign **campaign, const char *orders, const char *dice);
/* Has everybody hold, until it is that @commander's turn in that @round or a later. */
void wt_scene_hold_until (WtCampaign **campaign, int round, const char *commander);
WtList *wt_scene_orders (const char *orders);
/* A battle on generated ground, begun. */
WtCampaign *wt_scene_generated (int columns, int rows, WtTerrain terrain, int battailes, int units,
                                guint64 seed);

/* "melee shock:beaten": each event's kind, and its reason if it has one. Returns: (transfer full)
 */
char *wt_scene_events (const WtList *events);
void wt_scene_assert_events (const WtList *events, const char *expected);
/* What @viewer has in sight now. */
gboolean wt_scene_sees (const WtCampaign *campaign, const char *viewer, int number);
WtGridCover wt_scene_cover_for (const WtCampaign *campaign, const char *viewer, const char *square);
const WtGridTurn *wt_scene_last_turn (const WtGridBattle *battle);
/* @facts: "1 men=236 at=E5; 2 state=routed formation=": units' attributes, as a file has them. */
void wt_scene_assert_units (const WtGridBattle *battle, const char *facts);
/* F2: one side has odd numbers and the other even, of two digits at most and with gaps. */
void wt_scene_assert_drawn_numbers (const WtGridBattle *battle);
