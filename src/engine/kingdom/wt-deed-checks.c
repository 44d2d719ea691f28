/* The parts of weighing that several deeds share. */
#include "wt-deed-private.h"

#include "wt-encounter.h"
#include "wt-suggest.h"

#include <glib/gi18n-lib.h>

gconstpointer
wt_prospect_find_rule (const WtProspect *prospect, const WtRecordType *type, WtId id,
                       GError **error)
{
  g_autoptr (WtList) catalogue = wt_realms_catalogue (prospect->campaign->realms, type);
  return wt_kingdom_find (catalogue, type, id, error);
}

const WtProvince *
wt_prospect_find_land (const WtProspect *prospect, WtId id, GError **error)
{
  const WtProvince *hex =
      wt_kingdom_find (prospect->campaign->provinces, &wt_province_type, id, error);

  if (!hex || hex->terrain != WT_TERRAIN_WATER)
    return hex;
  wt_refuse (error, "K23", _ ("%s is water, where no army can halt"), wt_name (hex));
  return NULL;
}

static gboolean
refuse_skill (const WtProspect *prospect, const WtMeans *means, guint len, GError **error)
{
  g_autoptr (GString) list = g_string_new (NULL);
  g_autofree char *quoted = wt_excerpt (prospect->deed->skill);

  for (guint i = 0; i < len; i++)
    g_string_append_printf (list, "%s%s", i ? ", " : "", wt_skill_words.words[means[i].skill]);
  return wt_refuse (error, wt_deed_rule (prospect->deed->kind),
                    _ ("'%s' does not serve here; choose from: %s"), quoted, list->str);
}

static gboolean
refuse_rank (const WtProspect *prospect, WtMeans means, GError **error)
{
  return wt_refuse (error, wt_deed_rule (prospect->deed->kind),
                    means.rank == WT_RANK_MASTER ? _ ("the kingdom must be a master of %s")
                                                 : _ ("the kingdom must be an expert in %s"),
                    wt_skill_words.words[means.skill]);
}

gboolean
wt_prospect_choose_skill (WtProspect *prospect, const WtMeans *means, guint len, GError **error)
{
  const WtKingdom *kingdom = prospect->kingdom;
  WtId named = prospect->deed->skill;
  const WtMeans *best = NULL;
  const WtMeans *beyond = NULL;

  for (const WtMeans *each = means; each < means + len; each++) {
    prospect->skills |= WT_BIT (each->skill);
    if (named && wt_words_find (&wt_skill_words, named) != (int) each->skill)
      continue;
    if (kingdom->ranks[each->skill] < each->rank)
      beyond = each;
    else if (!best || kingdom->modifiers[each->skill] > kingdom->modifiers[best->skill])
      best = each;
  }
  if (!best)
    return beyond ? refuse_rank (prospect, *beyond, error)
                  : refuse_skill (prospect, means, len, error);
  prospect->skill = best->skill;
  prospect->rolls = TRUE;
  return TRUE;
}

void
wt_prospect_add_control_dc (WtProspect *prospect, WtCrossing crossing)
{
  wt_kingdom_add_control_dc (prospect->campaign, prospect->kingdom, &prospect->dc);
  wt_sum_add_named (&prospect->dc,
                    crossing == WT_CROSSING_ENEMY ? WT_CAUSE_ENEMY_LAND : WT_CAUSE_ABROAD,
                    WT_UNTYPED, 5 * (int) crossing, NULL, wt_deed_rule (prospect->deed->kind));
}

gboolean
wt_army_is_out_of_battle (const WtRealms *realms, const WtArmy *army, const char *rule,
                          GError **error)
{
  return !wt_realms_is_fighting (realms, army->id) ||
         wt_refuse (error, rule, _ ("%s is in the middle of a battle"), wt_name (army));
}

gboolean
wt_army_is_on_map (const WtArmy *army, const char *rule, GError **error)
{
  return army->hex ||
         wt_refuse (error, rule, _ ("%s is in no hex; place it first"), wt_name (army));
}

int
wt_army_affliction (const WtProfile *profile, WtAffliction affliction)
{
  const WtArmy *army = profile->army;
  const int values[WT_N_AFFLICTIONS] = {
    army->lost,  profile->hp == 0, profile->hp > 0 ? profile->max_hp - profile->hp : 0,
    army->mired, army->shaken,     army->weary,
  };
  return values[affliction];
}
