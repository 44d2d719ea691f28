/* Recover, Train and Disband, and an efficient army's rest. */
#include "wt-deed-private.h"

#include "wt-suggest.h"
#include "wt-training.h"

#include <glib/gi18n-lib.h>

/* Takes the affliction that the deed names, or else the army's first from @first on. */
static gboolean
choose_affliction (WtProspect *prospect, WtAffliction first, GError **error)
{
  const char *rule = wt_deed_rule (prospect->deed->kind);
  const WtArmy *army = prospect->profile->army;
  WtId named = prospect->deed->thing;

  for (WtAffliction each = first; each < WT_N_AFFLICTIONS; each++)
    if (wt_army_affliction (prospect->profile, each) > 0 &&
        (!named || wt_words_find (&wt_affliction_words, named) == (int) each)) {
      prospect->affliction = each;
      return TRUE;
    }
  g_autofree char *quoted = named ? wt_excerpt (named) : NULL;
  if (named)
    return wt_refuse (error, rule, _ ("%s has no '%s' to recover from in this way"), wt_name (army),
                      quoted);
  return wt_refuse (error, rule, _ ("%s has nothing to recover from"), wt_name (army));
}

gboolean
wt_weigh_recover (WtProspect *prospect, GError **error)
{
  static const WtMeans cures[WT_N_AFFLICTIONS][2] = {
    [WT_AFFLICTION_LOST] = { { .skill = WT_SKILL_EXPLORATION },
                             { WT_SKILL_WILDERNESS, WT_RANK_EXPERT } },
    [WT_AFFLICTION_DEFEATED] = { { WT_SKILL_POLITICS, WT_RANK_MASTER },
                                 { WT_SKILL_WARFARE, WT_RANK_EXPERT } },
    [WT_AFFLICTION_DAMAGED] = { { .skill = WT_SKILL_DEFENSE },
                                { WT_SKILL_FOLKLORE, WT_RANK_EXPERT } },
    [WT_AFFLICTION_MIRED] = { { .skill = WT_SKILL_ENGINEERING },
                              { WT_SKILL_MAGIC, WT_RANK_EXPERT } },
    [WT_AFFLICTION_SHAKEN] = { { .skill = WT_SKILL_ARTS }, { WT_SKILL_WARFARE, WT_RANK_EXPERT } },
    [WT_AFFLICTION_WEARY] = { { .skill = WT_SKILL_DEFENSE }, { WT_SKILL_ARTS, WT_RANK_EXPERT } },
  };
  const WtArmy *army = prospect->profile->army;

  if (!choose_affliction (prospect, WT_AFFLICTION_LOST, error))
    return FALSE;
  if (army->lost && prospect->affliction != WT_AFFLICTION_LOST)
    return wt_refuse (error, "K89", _ ("%s must be found before anything else"), wt_name (army));
  wt_prospect_add_control_dc (prospect, WT_CROSSING_NONE);
  if (prospect->affliction == WT_AFFLICTION_DEFEATED)
    wt_sum_add (&prospect->dc, WT_CAUSE_DEFEATED, WT_UNTYPED, 5);
  return wt_prospect_choose_skill (prospect, cures[prospect->affliction], 2, error) &&
         (!army->lost || !prospect->deed->hex ||
          wt_prospect_find_land (prospect, prospect->deed->hex, error));
}

gboolean
wt_enact_recover (WtDoing *doing, GError **error)
{
  WtAffliction affliction = doing->prospect->affliction;
  WtLogEntry *entry = wt_doing_roll (doing, WT_REALM_LOG_RECOVERED);
  int relief = (int) doing->degree - WT_FAILURE;

  entry->thing = wt_id (wt_affliction_words.words[affliction]);
  if (relief < 0) {
    wt_doing_add_unrest (doing, 1);
    if (affliction == WT_AFFLICTION_DEFEATED)
      wt_doing_remove (doing, WT_REALM_LOG_DESTROYED);
  } else if (relief > 0 && affliction == WT_AFFLICTION_LOST) {
    doing->army->lost = FALSE;
    entry->hex = doing->deed->hex ? doing->deed->hex : doing->army->hex;
    wt_doing_move (doing, entry->hex);
  } else if (relief > 0 && affliction < WT_AFFLICTION_MIRED) {
    wt_doing_add_hp (doing, affliction == WT_AFFLICTION_DEFEATED ? 1 : relief);
    if (affliction == WT_AFFLICTION_DEFEATED)
      wt_play_reinforce (doing->play, doing->army);
  } else if (relief > 0) {
    wt_doing_add_condition (doing, affliction, -relief);
  }
  return TRUE;
}

gboolean
wt_weigh_ease (WtProspect *prospect, GError **error)
{
  const WtArmy *army = prospect->profile->army;

  if (!army->efficient)
    return wt_refuse (error, "K86", _ ("%s is not efficient"), wt_name (army));
  return choose_affliction (prospect, WT_AFFLICTION_MIRED, error);
}

gboolean
wt_enact_ease (WtDoing *doing, GError **error)
{
  doing->army->efficient = FALSE;
  wt_doing_add_condition (doing, doing->prospect->affliction, -1);
  return TRUE;
}

gboolean
wt_weigh_train (WtProspect *prospect, GError **error)
{
  static const WtMeans means[] = { { .skill = WT_SKILL_WARFARE },
                                   { .skill = WT_SKILL_SCHOLARSHIP } };
  const WtProfile *profile = prospect->profile;

  if (!wt_prospect_choose_skill (prospect, means, G_N_ELEMENTS (means), error))
    return FALSE;
  const WtTactic *tactic =
      wt_prospect_find_rule (prospect, &wt_tactic_type, prospect->deed->thing, error);
  if (!tactic || !wt_army_may_learn (profile, tactic, prospect->deed->other, error))
    return FALSE;
  wt_sum_add_named (&prospect->dc, WT_CAUSE_FEATURE, WT_UNTYPED, wt_level_row (tactic->level)->dc,
                    wt_name (tactic), "K29");
  return TRUE;
}

gboolean
wt_enact_train (WtDoing *doing, GError **error)
{
  const WtDeed *deed = doing->deed;

  wt_doing_roll (doing, WT_REALM_LOG_TRAINED);
  if (doing->degree == WT_CRITICAL_FAILURE)
    wt_doing_add_condition (doing, WT_AFFLICTION_WEARY, 1);
  if (doing->degree < WT_SUCCESS)
    return TRUE;
  if (deed->other)
    wt_doing_log (doing, WT_REALM_LOG_FORGOT)->thing = deed->other;
  wt_army_learn (doing->play->campaign, doing->army, deed->thing, deed->other);
  wt_doing_grant_efficient (doing);
  return TRUE;
}

gboolean
wt_enact_disband (WtDoing *doing, GError **error)
{
  wt_doing_remove (doing, WT_REALM_LOG_DISBANDED);
  return TRUE;
}
