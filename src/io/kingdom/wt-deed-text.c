#include "wt-deed-text.h"

#include "wt-labels.h"
#include "wt-realm-labels.h"
#include "wt-roll-text.h"

#include <glib/gi18n-lib.h>

const char *
wt_deed_label (WtDeedKind kind)
{
  static const char *const labels[WT_N_DEEDS] = {
    N_ ("Upkeep"),           N_ ("Recruit"),          N_ ("Deploy"),         N_ ("Garrison"),
    N_ ("Offensive Gambit"), N_ ("Outfit"),           N_ ("Recover"),        N_ ("Train"),
    N_ ("Disband"),          N_ ("Ease a Condition"), N_ ("Pass Gear"),      N_ ("Join the Party"),
    N_ ("Leave the Party"),  N_ ("Move the Party"),   N_ ("Attack at Once"), N_ ("Move Outright"),
    N_ ("Level Up"),         N_ ("End Turn"),
  };
  return _ (labels[kind]);
}

const char *
wt_affliction_label (WtAffliction affliction)
{
  static const char *const labels[WT_N_AFFLICTIONS] = {
    N_ ("Lost"), N_ ("Defeated"), N_ ("Damaged"), N_ ("Mired"), N_ ("Shaken"), N_ ("Weary"),
  };
  return _ (labels[affliction]);
}

/* Each from a critical failure up. */
typedef const char *const Outcomes[WT_N_DEGREES];

static Outcomes outcomes[WT_N_DEEDS] = {
  [WT_DEED_RECRUIT] = { N_ ("+1 Unrest, and no more recruiting this turn"), N_ ("No army"),
                        N_ ("Recruited"), N_ ("Recruited, and efficient") },
  [WT_DEED_DEPLOY] = { N_ ("Lost; +1d4 Unrest; flat DC 11 or −1 HP"),
                       N_ ("Arrives; weary +1; flat DC 6 or −1 HP"), N_ ("Arrives"),
                       N_ ("Arrives, and is efficient") },
  [WT_DEED_GARRISON] = { N_ ("+1 Unrest, and turned away for four turns"),
                         N_ ("Fortified until the next turn"), N_ ("Fortified until deployed"),
                         N_ ("Fortified until deployed; Consumption −2") },
  [WT_DEED_GAMBIT] = { N_ ("Battle; the enemy has +4 to initiative"), N_ ("Battle"),
                       N_ ("Battle, with +2 to initiative"),
                       N_ ("Battle, with +2 to initiative; one enemy is shaken") },
  [WT_DEED_OUTFIT] = { N_ ("No gear, and any RP are lost"), N_ ("No gear, and nothing is spent"),
                       N_ ("Gets the gear"), N_ ("Gets the gear, and is efficient") },
  [WT_DEED_RECOVER] = { N_ ("+1 Unrest"), N_ ("No change"), N_ ("The condition falls by 1"),
                        N_ ("The condition falls by 2") },
  [WT_DEED_TRAIN] = { N_ ("Weary +1"), N_ ("No change"), N_ ("Learns the tactic"),
                      N_ ("Learns the tactic, and is efficient") },
};

static Outcomes forced_march = { N_ ("Lost; weary +2; +1d4 Unrest; flat DC 11 or −1 HP"),
                                 N_ ("Arrives; weary +3; flat DC 6 or −1 HP"),
                                 N_ ("Arrives; weary +1"),
                                 N_ ("Arrives, and is efficient; weary +1") };

static Outcomes cures[WT_AFFLICTION_MIRED] = {
  [WT_AFFLICTION_LOST] = { N_ ("+1 Unrest"), N_ ("No change"), N_ ("Found"), N_ ("Found") },
  [WT_AFFLICTION_DEFEATED] = { N_ ("Destroyed; +1 Unrest"), N_ ("No change"), N_ ("Back at 1 HP"),
                               N_ ("Back at 1 HP") },
  [WT_AFFLICTION_DAMAGED] = { N_ ("+1 Unrest"), N_ ("No change"), N_ ("+1 HP"), N_ ("+2 HP") },
};

const char *
wt_prospect_outcome (const WtProspect *prospect, WtDegree degree)
{
  WtDeedKind kind = prospect->deed->kind;

  /* K86: a second activity cannot make an army efficient again. */
  if (degree == WT_CRITICAL_SUCCESS && prospect->profile->army->activities > 0 &&
      (kind == WT_DEED_DEPLOY || kind == WT_DEED_OUTFIT || kind == WT_DEED_TRAIN))
    degree = WT_SUCCESS;
  if (kind == WT_DEED_DEPLOY && prospect->deed->forced)
    return _ (forced_march[degree]);
  if (kind == WT_DEED_RECOVER && prospect->affliction < WT_AFFLICTION_MIRED)
    return _ (cures[prospect->affliction][degree]);
  return _ (outcomes[kind][degree]);
}

char *
wt_prospect_check_text (const WtProspect *prospect)
{
  g_autofree char *modifier = wt_modifier_text (wt_sum_value (&prospect->modifier));
  /* Translators: a skill, its modifier, and a DC. */
  return g_strdup_printf (_ ("%s %s against DC %d"), wt_skill_label (prospect->skill), modifier,
                          wt_sum_value (&prospect->dc));
}

static void
add_fact (GString *text, const char *fact)
{
  g_string_append_printf (text, "%s%s", text->len > 0 ? " · " : "", fact);
}

static char *
march_text (const WtMarch *march)
{
  GString *text = g_string_new (NULL);

  g_string_printf (text,
                   g_dngettext (GETTEXT_PACKAGE, "%d hex of %d", "%d hexes of %d", march->cost),
                   march->cost, march->range);
  if (march->by_road)
    add_fact (text, _ ("By road: one degree better"));
  if (march->crossing != WT_CROSSING_NONE)
    add_fact (text, march->crossing == WT_CROSSING_ENEMY ? _ ("Crosses an enemy’s border")
                                                         : _ ("Crosses the border"));
  return g_string_free (text, FALSE);
}

static char *
upkeep_text (const WtProspect *prospect)
{
  WtUpkeep upkeep = prospect->upkeep;

  if (prospect->unpaid)
    return g_strdup_printf (
        _ ("%d Food short: +1d4 Unrest, and every army is more shaken and weary"),
        upkeep.total - upkeep.food);
  if (upkeep.rp > 0)
    return g_strdup_printf (_ ("%d Food, and %d RP for the rest"), upkeep.food, upkeep.rp);
  return g_strdup_printf (_ ("%d Food of %d"), upkeep.food, prospect->kingdom->food);
}

char *
wt_prospect_terms_text (const WtProspect *prospect)
{
  if (prospect->march.route)
    return march_text (&prospect->march);
  if (prospect->foe && prospect->rolls)
    return g_strdup_printf (_ ("Against the Scouting DC of %s"), wt_name (prospect->foe));
  if (prospect->price > 0)
    return g_strdup_printf (_ ("%d RP of %d"), prospect->price, prospect->kingdom->rp);
  if (prospect->deed->kind == WT_DEED_UPKEEP && prospect->kingdom)
    return upkeep_text (prospect);
  return NULL;
}

char *
wt_hex_title (const WtProvince *hex)
{
  return hex->name ? g_strdup_printf (C_ ("name (hex)", "%s (%s)"), hex->name, hex->id)
                   : g_strdup (hex->id);
}

char *
wt_hex_features_text (const WtCampaign *campaign, const WtProvince *province)
{
  const WtHex *hex = wt_hexes_get (campaign->realms->hexes, province->id);
  const WtFortType *fort = wt_realms_fort_type (campaign->realms, hex->fort);
  GString *text = g_string_new (wt_terrain_label (province->terrain));

  if (hex->settlement)
    add_fact (text, wt_town_label (hex->settlement));
  if (fort)
    add_fact (text, wt_name (fort));
  if (hex->work_site)
    add_fact (text, wt_work_site_label (hex->work_site));
  if (hex->refuge)
    add_fact (text, _ ("Refuge"));
  for (WtWay way = 0; way < WT_N_WAYS; way++) {
    gboolean present = FALSE;
    WT_FOREACH_ID (other, province->borders)
      present |= wt_hexes_joined (campaign->realms->hexes, way, province->id, other);
    if (present)
      add_fact (text, wt_way_label (way));
  }
  return g_string_free (text, FALSE);
}

char *
wt_army_duty_text (const WtArmy *army)
{
  if (army->activities == 0)
    return g_strdup (army->efficient ? _ ("Ready, and efficient") : _ ("Ready"));
  return g_strdup (army->efficient ? _ ("Efficient: may act again") : _ ("Has acted"));
}
