/* A field battle: its ground, its armies and its turns. Change one by the actions of wt-grid.h. */
#pragma once

#include "wt-campaign.h"
#include "wt-grid-event.h"
#include "wt-grid-ground.h"
#include "wt-grid-rules.h"

typedef enum {
  WT_GRID_PLANNING,   /* F3, F4 */
  WT_GRID_DEPLOYMENT, /* F5-F8 */
  WT_GRID_FIGHTING,
  WT_GRID_OVER,
} WtGridPhase;

/* F3: the GM's copy of what a side was told of the field. By custom its id is the side's. */
typedef struct {
  WtRecord record;
  WtId id;
  WtId side;
  const char *text;
} WtGridBriefing;
WT_DECLARE_RECORD (WtGridBriefing, wt_grid_briefing_type)

/* A turn that has been played. The first of a battle's is its opening, of round 0 and no commander:
 * the weather, the initiative and every unit as deployed. */
typedef struct {
  WtRecord record;
  int round;
  WtId commander;
  int last_loss;  /* the battle's, afterwards */
  WtList *orders; /* WtGridOrder */
  WtList *events; /* WtGridEvent */
  WtList *units;  /* WtGridUnit, afterwards: those that differ from the turn before */
} WtGridTurn;
WT_DECLARE_RECORD (WtGridTurn, wt_grid_turn_type)

/* The theater battle that a field battle stands for, named as a WtRuling names it. */
typedef struct {
  WtRecord record;
  int chapter;
  WtStage stage;
  WtId attacker, defender; /* the leading forces */
  WtId province;
  WtId attacking_side; /* of the field battle */
  gboolean returned; /* its result is among the campaign's rulings, so the chapter waits no more */
} WtGridOrigin;
WT_DECLARE_RECORD (WtGridOrigin, wt_grid_origin_type)

struct WtGridBattle {
  WtRecord record;
  const char *name; /* (nullable) */
  WtGridPhase phase;
  gboolean wintry; /* F4: it is the year's start or end, so rain is snow */
  WtId deploying;  /* in deployment: the army whose turn that is */
  int round;       /* from 1, once the fighting begins */
  WtId turn;       /* while fighting: whose it is. In a view, NULL unless it is the viewer's. */
  int last_loss;   /* the last round in which either side's loss grew (F38) */
  WtId winner;     /* once over: a side, or NULL for a draw */
  WtGridReason ending;
  WtId viewer; /* only in a view: the commander or side whose it is */

  WtGridRules *built_in;
  WtGridRules *own_rules; /* (nullable): what this battle adds or changes */
  WtGridRules *rules;     /* the two together, which is the one to read */
  WtGridOrigin *origin;   /* (nullable) */
  WtGridWeather *weather; /* NULL until it is rolled or set */
  WtList *sides;          /* two WtGridSide; this list and the next three are sorted by id */
  WtList *armies;         /* WtGridArmy */
  WtList *commanders;     /* WtGridCommander */
  WtList *briefings;      /* WtGridBriefing */
  WtList *units;          /* WtGridUnit, by number; those that are gone stay here */
  WtList *messages;       /* WtGridMessage, as sent */
  WtList *orders;         /* WtGridOrder: for the turn that is yet to be played */
  WtList *dice;           /* WtGridRoll: the GM's own, for that turn */
  /* WtGridEvent: what has opened that turn (F10), or before the fighting the weather's roll. In a
   * view, all that the viewer has learnt since he last gave orders, oldest first. */
  WtList *events;
  WtGridGround *ground;
  /* (nullable): only in a view that remembers: the part of its `ground` that is in sight now. */
  WtGridGround *in_sight;
  WtList *turns; /* WtGridTurn, oldest first; none in a view */
  /* WtGridBattle: the others that its chapter has fought, put by. Each is settled only when it is
   * taken up again: see wt-grid-join.h. */
  WtList *others;
};
WT_DECLARE_RECORD (WtGridBattle, wt_grid_battle_type)

extern const WtWords wt_grid_phase_words;

/* Returns: (transfer full): open ground, and two sides, "red" and "blue", each with an army of that
 * id and no commander. See wt_built_in_grid_rules() for @built_in. */
WtGridBattle *wt_grid_battle_new (const WtGridRules *built_in, int columns, int rows);

/* Each returns (transfer none) (nullable), and takes NULL or 0. wt_name() works on all but units.
 */
const WtGridSide *wt_grid_side (const WtGridBattle *battle, const char *id);
const WtGridArmy *wt_grid_army (const WtGridBattle *battle, const char *id);
const WtGridCommander *wt_grid_commander (const WtGridBattle *battle, const char *id);
const WtGridUnitType *wt_grid_unit_type (const WtGridBattle *battle, const char *id);
const WtGridFormation *wt_grid_formation (const WtGridBattle *battle, const char *id);
const WtGridUnit *wt_grid_unit (const WtGridBattle *battle, int number);
const WtGridUnit *wt_grid_unit_at (const WtGridBattle *battle, WtSquare square);
const WtGridArmy *wt_grid_army_of (const WtGridBattle *battle, const char *commander);
const WtGridSide *wt_grid_side_of (const WtGridBattle *battle, const WtGridUnit *unit);
const WtGridSide *wt_grid_other_side (const WtGridBattle *battle, WtId side);
/* F8, F36: the appointee, or else the first in rank; passing over any who is unfit or has fallen.
 */
const WtGridCommander *wt_grid_chief (const WtGridBattle *battle, WtId army);

/* F36 */
gboolean wt_grid_has_fallen (const WtGridBattle *battle, const WtGridCommander *commander);
#define WT_GRID_BASE_ACTIONS 3
/* F13: how many complex actions he has in a turn. */
int wt_grid_allowance (const WtGridBattle *battle, const WtGridCommander *commander);

/* Each returns (transfer full). */
WtList *wt_grid_arrivals (const WtGridBattle *battle); /* WtGridArmy, in order of arrival (F5) */
/* WtGridUnit: his, whether on the field or not. */
WtList *wt_grid_battaile (const WtGridBattle *battle, WtId commander);
/* WtGridCommander: by their armies' arrival, then by rank. */
WtList *wt_grid_deployment_order (const WtGridBattle *battle);
/* WtGridCommander: those who have rolled initiative, in the order of their turns (F9). */
WtList *wt_grid_turn_order (const WtGridBattle *battle);
/* A unit at full strength, with the next free number, facing away from home and not deployed. */
WtGridUnit *wt_grid_unit_new (const WtGridBattle *battle, WtId type, WtId commander);

/* F37: a side's starting men, and its dead and routed. Means nothing in a view. */
typedef struct {
  int men, lost;
} WtGridLoss;
WtGridLoss wt_grid_loss (const WtGridBattle *battle, WtId side);

/* Whether @campaign's chapter is waiting for its field battle. */
static inline gboolean
wt_campaign_waits (const WtCampaign *campaign)
{
  return campaign->field && campaign->field->origin && !campaign->field->origin->returned;
}
