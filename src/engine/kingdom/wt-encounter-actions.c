#include "wt-encounter-actions.h"

#include "wt-fields.h"
#include "wt-kingdom-private.h"
#include "wt-suggest.h"

#include <glib/gi18n-lib.h>

#define SMITE_LEVELS 5 /* K106 */
#define MOST_PARTY_LEVEL 30

#define RECORD WtWarOrder
static const WtField order_fields[] = {
  { F_ID ("encounter", encounter) },
  { F_ENUM ("action", verb, wt_war_verb_words) },
  { F_ID ("army", army) },
  { F_ID ("target", target) },
  { F_ID ("ally", ally) },
  { F_BOOL ("at-fortification", at_fort) },
  { F_INT ("party-level", party_level, 0, MOST_PARTY_LEVEL) },
  WT_WAR_RULING_FIELDS,
};
const WtRecordType wt_war_order_type = { DESCRIBE ("war-order", order_fields) };
#undef RECORD

#define RECORD WtWarOverride
static const WtField override_fields[] = {
  { F_ID ("encounter", encounter) }, { F_ENUM ("setting", setting, wt_war_setting_words) },
  { F_ID ("army", army) },           { F_ID ("other", other) },
  { F_FIGURE ("value", value) },
};
const WtRecordType wt_war_override_type = { DESCRIBE ("war-override", override_fields) };
#undef RECORD

WtWarOrder *
wt_war_order_new (const WtWar *war, const WtWarMove *move)
{
  WtWarOrder *order = wt_record_new (&wt_war_order_type);

  order->encounter = war->encounter->id;
  order->verb = move->verb;
  order->target = wt_war_id (war, move->target);
  order->at_fort = move->target == WT_WAR_FORT;
  order->ally = wt_war_id (war, move->ally);
  order->ruling = move->ruling;
  return order;
}

const WtEncounter *
wt_campaign_encounter (const WtCampaign *campaign, const char *id, GError **error)
{
  if (!campaign->realms) {
    wt_refuse (error, NULL, _ ("this is not a kingdom campaign"));
    return NULL;
  }
  if (id)
    return wt_kingdom_find (campaign->realms->encounters, &wt_encounter_type, wt_id (id), error);

  const WtEncounter *pending = wt_realms_pending_encounter (campaign->realms);
  if (!pending)
    wt_refuse (error, NULL, _ ("no war encounter is pending; begin one first"));
  return pending;
}

/* @id: (nullable). @army: (out) */
static gboolean
find_army (const WtWar *war, WtId id, int *army, GError **error)
{
  *army = wt_war_index (war, id);
  if (*army >= 0 || !id)
    return TRUE;

  WtSuggestion suggestion = { .typed = id };
  g_autofree char *quoted = wt_excerpt (id);
  g_autofree char *problem = g_strdup_printf (_ ("no army '%s' is in this encounter"), quoted);
  for (int i = 0; i < war->n_armies; i++)
    wt_suggestion_offer (&suggestion, wt_war_id (war, i));
  wt_suggestion_set_error (&suggestion, problem, NULL, error);
  return FALSE;
}

static const char *
name_of (const WtWar *war, int army)
{
  return wt_name (war->armies[army].profile->army);
}

static gboolean
start (WtWar *war, GError **error)
{
  for (WtWarCamp camp = 0; camp < WT_N_WAR_CAMPS; camp++)
    if (!(war->hosts[camp].armies & war->standing))
      return wt_refuse (error, "K62", _ ("each side needs an army that can fight"));
  for (int army = 0; army < war->n_armies; army++)
    if (wt_realms_is_fighting (war->campaign->realms, wt_war_id (war, army)))
      return wt_refuse (error, NULL, _ ("%s is in another encounter; finish that one first"),
                        name_of (war, army));
  wt_war_start (war);
  return TRUE;
}

static gboolean
smite (WtWar *war, int target, int party_level, GError **error)
{
  if (!wt_war_has (war->standing, target))
    return wt_refuse (error, "K106", _ ("great magic needs a target that is still in the fight"));

  const WtKingdom *kingdom = war->hosts[wt_war_other_camp (war->armies[target].camp)].kingdom;
  int level = party_level == 0 && kingdom ? kingdom->level : party_level;
  if (level == 0)
    return wt_refuse (error, "K106", _ ("give the level of those who work the magic"));
  if (war->armies[target].profile->army->level > level - SMITE_LEVELS)
    return wt_refuse (error, "K106", _ ("%s is not 5 or more levels below a party of level %d"),
                      name_of (war, target), level);
  wt_war_smite (war, target);
  return TRUE;
}

static gboolean
answer (WtWar *war, int army, const WtWarMove *move, GError **error)
{
  const WtWarTask *task = wt_war_next (war);

  if (!task)
    return wt_refuse (error, "K62", _ ("the encounter is over"));
  if (army >= 0 && army != task->army)
    return wt_refuse (error, "K60", _ ("it is not for %s to act now"), name_of (war, army));
  if (!wt_war_check_move (war, task, move, error))
    return FALSE;
  wt_war_answer (war, move);
  return TRUE;
}

static gboolean
carry_out (WtWar *war, const WtWarOrder *order, int army, const WtWarMove *move, GError **error)
{
  gboolean plays_on = order->verb >= WT_WAR_START && order->verb <= WT_WAR_AUTO;

  if (war->phase == WT_WAR_MUSTERING)
    return plays_on ? start (war, error)
                    : wt_refuse (error, "K59", _ ("the encounter has yet to start"));
  if (order->verb == WT_WAR_START)
    return wt_refuse (error, "K59", _ ("the encounter has already started"));
  if (plays_on)
    return TRUE;
  if (order->verb < WT_WAR_START)
    return answer (war, army, move, error);
  if (war->result != WT_WAR_UNDECIDED)
    return wt_refuse (error, "K62", _ ("the encounter is already decided"));
  if (order->verb == WT_WAR_SMITE)
    return smite (war, move->target, order->party_level, error);
  wt_war_call_stalemate (war);
  return TRUE;
}

static WtWarPace
pace_after (WtWarVerb verb)
{
  switch (verb) {
  case WT_WAR_CONTINUE:
    return WT_WAR_TO_HUMAN;
  case WT_WAR_AUTO_TURN:
    return WT_WAR_THROUGH_TURN;
  case WT_WAR_AUTO:
    return WT_WAR_TO_END;
  default:
    return WT_WAR_TO_NEXT_TURN;
  }
}

/* An encounter that is set out to be played and logged. */
typedef struct {
  WtWar *war;
  WtIds *witnesses;
} Session;

static void
session_clear (Session *session)
{
  if (session->war) {
    session->war->play->witnesses = NULL;
    wt_war_free (session->war);
  }
  wt_ids_unref (session->witnesses);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Session, session_clear)

static gboolean
session_open (Session *session, WtPlay *play, WtId id, GError **error)
{
  const WtEncounter *encounter = wt_campaign_encounter (play->campaign, id, error);

  if (!encounter)
    return FALSE;
  if (encounter->phase == WT_WAR_OVER) {
    wt_refuse (error, "K62", _ ("the encounter is over"));
    return FALSE;
  }
  /* The kernel reads a copy, since the action's own campaign changes as it is logged. */
  g_autoptr (WtCampaign) before = wt_record_copy (play->campaign);
  WtWar *war = session->war = wt_war_new (before, encounter);
  for (WtWarCamp camp = 0; camp < WT_N_WAR_CAMPS; camp++)
    wt_ids_add (&session->witnesses, war->hosts[camp].faction);
  for (int army = 0; army < war->n_armies; army++)
    wt_ids_add (&session->witnesses, war->armies[army].profile->army->faction);
  play->encounter = encounter->id;
  play->witnesses = session->witnesses;
  war->play = play;
  war->roller.script = play->roller.script;
  return TRUE;
}

static void
session_finish (const Session *session, WtPlay *play)
{
  play->roller = session->war->roller;
  wt_war_store (session->war, play);
}

gboolean
wt_play_war_order (WtPlay *play, gconstpointer action, GError **error)
{
  const WtWarOrder *order = action;
  g_auto (Session) session = { 0 };
  WtWarMove move = { .verb = order->verb, .ruling = order->ruling };
  int army;

  if (!session_open (&session, play, order->encounter, error) ||
      !find_army (session.war, order->army, &army, error) ||
      !find_army (session.war, order->target, &move.target, error) ||
      !find_army (session.war, order->ally, &move.ally, error))
    return FALSE;
  if (order->at_fort)
    move.target = WT_WAR_FORT;
  if (!carry_out (session.war, order, army, &move, error))
    return FALSE;
  wt_war_run (session.war, pace_after (order->verb));
  session_finish (&session, play);
  return TRUE;
}

gboolean
wt_play_war_override (WtPlay *play, gconstpointer action, GError **error)
{
  const WtWarOverride *override = action;
  g_auto (Session) session = { 0 };
  int army;
  int other;

  if (!session_open (&session, play, override->encounter, error) ||
      !find_army (session.war, override->army, &army, error) ||
      !find_army (session.war, override->other, &other, error))
    return FALSE;
  /* An earlier override may have ended a turn, and the actions are then those of the next. */
  if (override->setting == WT_WAR_SET_ACTIONS)
    wt_war_next (session.war);
  if (!wt_war_override (session.war, override->setting, army, other, override->value, error))
    return FALSE;
  /* Play does not go on, so that the GM can set several figures before anything follows. */
  session_finish (&session, play);
  return TRUE;
}
