/* An army's statistics (K9-K16, K32-K57), and what its conditions do to them (K81-K95, K105).
 *
 * A profile gathers all that an army's type, tactics, gear and overrides say. Make one for each
 * army of a battle, once; sums from it then allocate nothing unless they are to be explained.
 *
 *   WtStance stance = wt_profile_stance (profile);
 *   stance.when |= WT_IF_CHECK | WT_IF_RALLY;
 *   WtSum sum = { 0 };
 *   wt_profile_add (profile, WT_STAT_MORALE, &stance, &sum);
 */
#pragma once

#include "wt-realms.h"
#include "wt-sum.h"

/* A row of K12. */
typedef struct {
  int scouting, dc, ac, high_save, low_save, attack, tactics;
} WtLevelRow;

/* @level is held between 1 and WT_MAX_LEVEL. */
const WtLevelRow *wt_level_row (int level);

/* The moment for which a figure is wanted. */
typedef struct {
  WtSituation when;
  guint against;            /* WT_BIT (the opponent's WtArmyClass), or 0 */
  int mired, shaken, weary; /* the values that apply (K81) */
} WtStance;

/* A modifier that an army has at its level. */
typedef struct {
  WtSituation when;
  guint against;
  WtBonusType type;
  int value;
  WtCause cause;
  const char *name, *rule;
} WtActive;

static inline gboolean
wt_active_holds (const WtActive *active, const WtStance *stance)
{
  return !(active->when & ~stance->when) &&
         (!active->against || (active->against & stance->against));
}

/* Whether @stat is a modifier to a d20, and so has a DC (K3). */
static inline gboolean
wt_stat_is_rolled (WtStat stat)
{
  return stat <= WT_STAT_RANGED && stat != WT_STAT_AC;
}

typedef struct {
  WtArmy *army;
  WtArmyType *type;
  WtList *tactics; /* WtTactic: its type's, then those that it learned, then the free ones */
  WtList *gear;    /* WtGear */
  WtArmyClass army_class;
  WtKnacks knacks; /* WT_KNACK_MELEE and WT_KNACK_RANGED tell which Strikes it has */
  WtGrants grants; /* before K63's limits by class */
  int max_hp, hp;
  int rout_threshold; /* 0 for a fearless army */
  int shots;
  int slots, slots_used; /* K12, K36 */
  gboolean foraging;     /* K51 */
  /* For each WtStat, the situations that some modifier of its own asks about; with the conditions,
   * they are all that a cache of sums need be keyed by. */
  WtSituation depends[WT_N_STATS];

  int base[WT_N_STATS];
  guint first[WT_N_STATS + 1]; /* where each statistic's `actives` begin */
  WtActive *actives;
} WtProfile;

/* @army need not be in @campaign, but what it names must be. Returns: (transfer full) */
WtProfile *wt_profile_new (const WtCampaign *campaign, const WtArmy *army);
void wt_profile_free (WtProfile *profile);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WtProfile, wt_profile_free)

/* Returns: the army as it stands on the map: its lasting conditions, and whether it is bloodied,
 * fortified, foraging or has heroes. */
WtStance wt_profile_stance (const WtProfile *profile);

/* Adds the base figure of @stat, every modifier that holds in @stance, and its conditions'. With
 * WT_IF_DC, a Scouting, Maneuver, Morale or Strike modifier becomes its DC (K3). What comes of the
 * opponent or the battlefield (K6, K58, K96-K99) is the caller's to add. */
void wt_profile_add (const WtProfile *profile, WtStat stat, const WtStance *stance, WtSum *sum);

/* Returns: @stat as the army stands, with @when besides: 0 gives its stat block's figure. */
int wt_profile_value (const WtProfile *profile, WtStat stat, WtSituation when);
/* The same. Returns: (transfer full): its WtSummand. */
WtList *wt_profile_explain (const WtProfile *profile, WtStat stat, WtSituation when);

/* K38, K61 */
static inline gboolean
wt_profile_is_bloodied (const WtProfile *profile, int hp)
{
  return hp <= profile->rout_threshold;
}

/* K10. Gives @army, which @profile describes, @hp, held between 0 and its maximum. */
static inline void
wt_army_set_hp (WtArmy *army, const WtProfile *profile, int hp)
{
  army->damage = profile->max_hp - CLAMP (hp, 0, profile->max_hp);
}
