/* An army (K9), and what lasts of its state from one battle to the next. No total is stored here:
 * see wt-profile.h. */
#pragma once

#include "wt-army-rules.h"

#define WT_MAX_ARMIES 2000
#define WT_MAX_TACTICS 20

/* K24. Anything but WT_GARRISON_NONE is fortified (K88). */
typedef enum {
  WT_GARRISON_NONE,
  WT_GARRISON_BRIEF,   /* until the next turn starts */
  WT_GARRISON_HELD,    /* until it is deployed */
  WT_GARRISON_THRIFTY, /* likewise, and its Consumption is 2 less */
} WtGarrison;

/* What other factions know of an army. */
typedef enum {
  WT_EXPOSURE_USUAL,  /* its name, class and hex, while it is in or beside what they hold */
  WT_EXPOSURE_HIDDEN, /* nothing: it lies in ambush (K9) */
  WT_EXPOSURE_KNOWN,  /* its hex and its stat block, wherever it is */
} WtExposure;

extern const WtWords wt_garrison_words, wt_exposure_words;

/* K24: a hex in which an army may not garrison, up to and including a turn. */
typedef struct {
  WtRecord record;
  WtId hex;
  int until;
} WtGarrisonBan;
WT_DECLARE_RECORD (WtGarrisonBan, wt_garrison_ban_type)

typedef struct {
  WtRecord record;
  WtId id;
  const char *name; /* (nullable) */
  WtId faction;
  WtId hex; /* (nullable): a province */
  WtId type;
  int level;
  int damage;               /* HP below its maximum; defeated (K83) once that is all of them */
  WtIds *tactics;           /* besides its type's; a repeatable one as often as it was taken */
  WtIds *free_tactics;      /* the GM's gifts, which fill no slot */
  WtIds *gear;              /* never potions */
  int potions;              /* K33 */
  int mired, shaken, weary; /* K81: the lasting values */
  WtGarrison garrison;
  WtList *bans;        /* WtGarrisonBan, by hex */
  int activities;      /* that it has taken this turn (K19) */
  gboolean efficient;  /* K86 */
  gboolean lost;       /* K89 */
  gboolean with_party; /* K22 */
  const char *heroes;  /* (nullable): K105: the player characters who fight in it */
  WtExposure exposure;

  /* Each of these stands in for its type's. */
  const char *description, *alignment, *melee_name, *ranged_name; /* (nullable) */
  WtRarity rarity;                                                /* where it is the rarer */

  WtKnacks knacks;   /* the GM's additions */
  WtList *modifiers; /* WtModifier: the GM's overrides */
  WtList *abilities; /* WtAbility, after its type's */
  WtNotes notes;

  /* In a player's view alone: only its id, name, faction, hex, public note and garrison are true,
   * and its type is the basic one of its class. Show none of its figures. */
  gboolean veiled;
} WtArmy;
WT_DECLARE_RECORD (WtArmy, wt_army_type)

/* K81. Returns: a condition's @value after @change. */
static inline int
wt_condition_add (int value, int change)
{
  return CLAMP (value + change, 0, WT_MAX_CONDITION);
}
