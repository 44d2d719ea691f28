#include "wt-turn-output.h"

#include "wt-army-labels.h"
#include "wt-deed-text.h"
#include "wt-plain-text.h"
#include "wt-realm-labels.h"
#include "wt-roll-text.h"

#include <glib/gi18n-lib.h>

void
wt_turn_to_text (const WtCampaign *campaign, GString *out)
{
  wt_text_add_line (out, 0, _ ("Turn %d"), campaign->realms->turn);
  WT_FOREACH (WtKingdom, kingdom, campaign->realms->kingdoms) {
    wt_text_add_line (out, 0, _ ("%s · %s · Consumption: %d. Food: %d. RP: %d."),
                      wt_name (wt_campaign_faction (campaign, kingdom->id)),
                      wt_turn_step_label (kingdom->step),
                      wt_kingdom_upkeep (campaign, kingdom).total, kingdom->food, kingdom->rp);
    WT_FOREACH (WtArmy, army, campaign->realms->armies) {
      g_autofree char *duty = wt_army_duty_text (army);
      if (army->faction == kingdom->id)
        wt_text_add_line (out, 1, "%-22s %-5s %s", army->id, army->hex ? army->hex : "", duty);
    }
  }
}

static json_t *
activities_open_to (const WtCampaign *campaign, const WtArmy *army)
{
  json_t *open = json_array ();

  for (WtDeedKind kind = 0; kind < WT_N_DEEDS; kind++)
    if (wt_deed_is_activity (kind) && wt_army_may_act (campaign, army, kind, NULL))
      json_array_append_new (open, json_string (wt_deed_words.words[kind]));
  return open;
}

json_t *
wt_turn_to_json (const WtCampaign *campaign)
{
  json_t *kingdoms = json_object ();
  json_t *armies = json_object ();

  WT_FOREACH (WtKingdom, kingdom, campaign->realms->kingdoms)
    json_object_set_new (kingdoms, kingdom->id,
                         json_pack ("{ss si}", "step", wt_turn_step_words.words[kingdom->step],
                                    "consumption", wt_kingdom_upkeep (campaign, kingdom).total));
  WT_FOREACH (WtArmy, army, campaign->realms->armies)
    json_object_set_new (armies, army->id,
                         json_pack ("{si sb so}", "activities", army->activities, "efficient",
                                    army->efficient, "may", activities_open_to (campaign, army)));
  return json_pack ("{si so so}", "turn", campaign->realms->turn, "kingdoms", kingdoms, "armies",
                    armies);
}

static void
add_check (const WtProspect *prospect, GString *out)
{
  WtDegreeOdds odds = wt_prospect_odds (prospect);
  g_autofree char *check = wt_prospect_check_text (prospect);
  g_autofree char *modifier = wt_summands_text (prospect->modifier.summands);
  g_autofree char *dc = wt_summands_text (prospect->dc.summands);

  wt_text_add_line (out, 1, "%s", check);
  wt_text_add_line (out, 2, _ ("Modifier: %s"), *modifier ? modifier : "0");
  wt_text_add_line (out, 2, _ ("DC: %s"), dc);
  for (int degree = WT_CRITICAL_SUCCESS; degree >= WT_CRITICAL_FAILURE; degree--)
    /* Translators: a chance, a degree of success, and what it brings. */
    wt_text_add_line (out, 1, _ ("%3d%% %s: %s"), odds.faces[degree] * 5, wt_degree_label (degree),
                      wt_prospect_outcome (prospect, degree));
}

void
wt_prospect_to_text (const WtProspect *prospect, GString *out)
{
  const char *rule = wt_deed_rule (prospect->deed->kind);
  g_autofree char *terms = wt_prospect_terms_text (prospect);

  wt_text_add_line (out, 0, "%-5s%s", rule ? rule : "", wt_deed_label (prospect->deed->kind));
  if (terms)
    wt_text_add_line (out, 1, "%s", terms);
  if (prospect->march.route) {
    g_autofree char *route = g_strjoinv (" → ", (char **) prospect->march.route->ids);
    wt_text_add_line (out, 2, "%s", route);
  }
  if (prospect->rolls)
    add_check (prospect, out);
}

static json_t *
check_to_json (const WtProspect *prospect)
{
  WtDegreeOdds odds = wt_prospect_odds (prospect);
  json_t *chances = json_object ();

  for (int degree = WT_CRITICAL_SUCCESS; degree >= WT_CRITICAL_FAILURE; degree--)
    json_object_set_new (chances, wt_degree_words.words[degree],
                         json_real (odds.faces[degree] / 20.0));
  return json_pack ("{ss si si si so}", "skill", wt_skill_words.words[prospect->skill], "modifier",
                    wt_sum_value (&prospect->modifier), "dc", wt_sum_value (&prospect->dc), "shift",
                    prospect->shift, "chances", chances);
}

json_t *
wt_prospect_to_json (const WtProspect *prospect)
{
  json_t *route = json_array ();

  WT_FOREACH_ID (hex, prospect->march.route)
    json_array_append_new (route, json_string (hex));
  return json_pack ("{ss ss? so? so si si}", "deed", wt_deed_words.words[prospect->deed->kind],
                    "rule", wt_deed_rule (prospect->deed->kind), "check",
                    prospect->rolls ? check_to_json (prospect) : NULL, "route", route, "hexes",
                    prospect->march.cost, "price", prospect->price);
}
