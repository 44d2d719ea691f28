#include "wt-war-tokens.h"

#include "wt-encounter-log.h"
#include "wt-labels.h"
#include "wt-plain-text.h"
#include "wt-war-labels.h"
#include "wt-war.h"

#include <glib/gi18n-lib.h>

static void
badge_clear (gpointer badge)
{
  g_free (((WtWarBadge *) badge)->text);
}

static void
token_clear (gpointer data)
{
  WtWarToken *token = data;

  wt_record_unref (token->army);
  wt_record_unref (token->combatant);
  g_array_unref (token->badges);
}

/* @wanted: anything but 0, such as a flag. */
static void
add_badge (WtWarToken *token, guint wanted, gboolean harmful, const char *text)
{
  if (!wanted)
    return;
  const WtWarBadge badge = { g_strdup (text), harmful };
  g_array_append_val (token->badges, badge);
}

/* Returns: WT_BIT (WtWarEffectKind) of all that is on it. */
static guint
take_effects (WtWarToken *token, const WtEncounter *encounter)
{
  int *const values[WT_N_WAR_CONDITIONS] = { &token->stance.mired, &token->stance.shaken,
                                             &token->stance.weary };
  guint kinds = 0;

  WT_FOREACH (WtWarEffect, effect, encounter->effects) {
    if (effect->army != token->army->id)
      continue;
    kinds |= WT_BIT (effect->kind);
    if (effect->kind < WT_N_WAR_CONDITIONS)
      *values[effect->kind] = MAX (*values[effect->kind], effect->value);
    else if (effect->kind == WT_WAR_EFFECT_OUTFLANKED && !effect->against)
      token->stance.when |= WT_IF_OUTFLANKED;
    else if (effect->kind == WT_WAR_EFFECT_GUARDED && !effect->against)
      token->stance.when |= WT_IF_GUARDED;
  }
  return kinds;
}

static void
add_badges (WtWarToken *token, guint effects)
{
  WtWarState state = token->combatant->state;
  const int values[WT_N_WAR_CONDITIONS] = { token->stance.mired, token->stance.shaken,
                                            token->stance.weary };

  add_badge (token, state & WT_WAR_IS_DESTROYED, TRUE, wt_war_setting_label (WT_WAR_SET_DESTROYED));
  add_badge (token, token->defeated && !(state & WT_WAR_IS_DESTROYED), TRUE,
             C_ ("war encounter", "Defeated"));
  add_badge (token, state & WT_WAR_IS_ROUTED, TRUE,
             wt_war_setting_label (state & WT_WAR_IS_FLED ? WT_WAR_SET_FLED : WT_WAR_SET_ROUTED));
  add_badge (token, token->stance.mired == WT_MAX_CONDITION, TRUE, C_ ("war encounter", "Pinned"));
  for (WtWarEffectKind kind = 0; kind < WT_N_WAR_EFFECTS; kind++) {
    int value = kind < WT_N_WAR_CONDITIONS ? values[kind] : 0;
    g_autofree char *text = wt_war_effect_text (kind, value);
    add_badge (token, value > 0 || (effects & WT_BIT (kind)),
               kind != WT_WAR_EFFECT_GUARDED && kind < WT_WAR_EFFECT_AMBUSHING, text);
  }
  add_badge (token, token->army->garrison != WT_GARRISON_NONE, FALSE,
             wt_war_setting_label (WT_WAR_SET_FORTIFIED));
  add_badge (token, state & WT_WAR_IS_CONCEALED, FALSE,
             wt_war_setting_label (WT_WAR_SET_CONCEALED));
  add_badge (token, state & WT_WAR_IS_RECKLESS, FALSE, C_ ("war encounter", "Reckless"));
  add_badge (token, (state & WT_WAR_IS_RESOLUTE) && !token->defeated, FALSE,
             C_ ("war encounter", "Resolute"));
  add_badge (token, token->stance.when & WT_IF_HEROES, FALSE, C_ ("war encounter", "Heroes"));
  add_badge (token, token->can_react && !(effects & WT_BIT (WT_WAR_EFFECT_DISORDERED)), FALSE,
             C_ ("war encounter", "Can React"));
}

/* A veiled army has no HP to read, but its fall was seen. */
static gboolean
was_seen_to_fall (const WtRealms *realms, const WtEncounter *encounter, WtId army)
{
  for (guint i = wt_list_len (realms->log); i-- > 0;) {
    const WtLogEntry *entry = wt_list_get (realms->log, i);
    if (entry->encounter != encounter->id)
      continue;
    int kind = wt_log_kind (entry);
    if (kind == WT_ENCOUNTER_LOG_BEGAN)
      break;
    if (entry->army == army &&
        (kind == WT_ENCOUNTER_LOG_DEFEATED || kind == WT_ENCOUNTER_LOG_SMITTEN))
      return TRUE;
    if (entry->army == army && (kind == WT_ENCOUNTER_LOG_HEALED || kind == WT_ENCOUNTER_LOG_TURN))
      break;
  }
  return FALSE;
}

static void
take_figures (WtWarToken *token, const WtCampaign *campaign)
{
  g_autoptr (WtProfile) profile = wt_profile_new (campaign, token->army);
  WtWarState state = token->combatant->state;

  token->hp = profile->hp;
  token->max_hp = profile->max_hp;
  token->rout_threshold = profile->rout_threshold;
  token->max_shots = profile->knacks & WT_KNACK_RANGED ? profile->shots : 0;
  token->shots = MAX (token->max_shots - token->combatant->shots_spent, 0);
  token->defeated = profile->hp == 0;
  token->can_react = profile->hp > 0 && !(state & (WT_WAR_HAS_REACTED | WT_WAR_IS_FLED)) &&
                     (wt_war_known_verbs (profile) &
                      (WT_BIT (WT_WAR_COUNTERATTACK) | WT_BIT (WT_WAR_FALSE_RETREAT)));
  token->stance = wt_profile_stance (profile);
  token->stance.when |= (state & WT_WAR_IS_ROUTED ? WT_IF_ROUTED : 0) |
                        (state & WT_WAR_IS_RECKLESS ? WT_IF_RECKLESS : 0) |
                        (state & WT_WAR_IS_CONCEALED ? WT_IF_CONCEALED : 0);
}

static WtWarToken
token_new (const WtCampaign *campaign, const WtEncounter *encounter, WtWarCamp camp,
           const WtArmy *army, const WtCombatant *combatant)
{
  const WtFortType *fort = wt_realms_fort_type (campaign->realms, encounter->fort);
  WtWarToken token = {
    .army = wt_record_ref (army),
    .combatant = wt_record_ref (combatant),
    .camp = camp,
    .army_class = wt_realms_army_type (campaign->realms, army->type)->army_class,
    .acting = encounter->acting == army->id,
    .inside = fort && encounter->fort_damage < fort->hp && encounter->holder == camp &&
              army->garrison != WT_GARRISON_NONE,
    .badges = g_array_new (FALSE, FALSE, sizeof (WtWarBadge)),
  };

  g_array_set_clear_func (token.badges, badge_clear);
  if (army->veiled)
    token.defeated = (combatant->state & WT_WAR_IS_DESTROYED) ||
                     was_seen_to_fall (campaign->realms, encounter, army->id);
  else
    take_figures (&token, campaign);
  token.can_react &= encounter->phase > WT_WAR_MUSTERING && encounter->phase < WT_WAR_AFTERMATH;
  add_badges (&token, take_effects (&token, encounter));
  return token;
}

static WtWarToken
fallen_token_new (const WtCampaign *campaign, const WtEncounter *encounter, WtWarCamp camp,
                  const WtFallen *fallen)
{
  g_autoptr (WtArmy) army = wt_record_new (&wt_army_type);
  g_autoptr (WtCombatant) combatant = wt_record_new (&wt_combatant_type);

  army->veiled = TRUE;
  army->id = combatant->army = fallen->army;
  army->name = fallen->name;
  army->faction = fallen->faction;
  army->type = wt_id (wt_army_class_words.words[fallen->army_class]);
  combatant->state = WT_WAR_IS_DESTROYED;
  combatant->initiative = fallen->initiative;
  combatant->wounds = fallen->wounds;
  return token_new (campaign, encounter, camp, army, combatant);
}

static void
add_side (GArray *tokens, const WtCampaign *campaign, const WtEncounter *encounter, WtWarCamp camp)
{
  const WtWarSide *side = encounter->sides[camp];
  guint first = tokens->len;

  WT_FOREACH (WtCombatant, combatant, side->combatants) {
    WtWarToken token = token_new (campaign, encounter, camp,
                                  wt_realms_army (campaign->realms, combatant->army), combatant);
    g_array_append_val (tokens, token);
  }
  WT_FOREACH (WtFallen, fallen, encounter->phase == WT_WAR_OVER ? side->fallen : NULL) {
    if (tokens->len - first == WT_WAR_MAX_SIDE)
      break;
    WtWarToken token = fallen_token_new (campaign, encounter, camp, fallen);
    g_array_insert_val (tokens, MIN (first + (guint) fallen->place, tokens->len), token);
  }
}

GArray *
wt_war_tokens_new (const WtCampaign *campaign, const WtEncounter *encounter)
{
  GArray *tokens = g_array_new (FALSE, FALSE, sizeof (WtWarToken));

  g_array_set_clear_func (tokens, token_clear);
  for (WtWarCamp camp = 0; camp < WT_N_WAR_CAMPS; camp++)
    add_side (tokens, campaign, encounter, camp);
  for (guint i = 0; i < tokens->len; i++) {
    WtWarToken *token = &g_array_index (tokens, WtWarToken, i);
    for (guint j = 0; j < tokens->len && !token->defeated; j++) {
      const WtWarToken *other = &g_array_index (tokens, WtWarToken, j);
      if (!other->defeated && wt_encounter_engaged (encounter, token->army->id, other->army->id))
        token->engaged |= WT_BIT (j);
    }
  }
  return tokens;
}

char *
wt_war_token_text (const GArray *tokens, const WtWarToken *token)
{
  GString *text = g_string_new (wt_name (token->army));
  g_autoptr (GString) enemies = g_string_new (NULL);

  g_string_append (text, " · ");
  if (token->army->veiled)
    g_string_append_printf (text, _ ("%d HP lost"), token->combatant->wounds);
  else
    g_string_append_printf (text, _ ("HP %d/%d"), token->hp, token->max_hp);
  if (token->max_shots > 0) {
    g_string_append (text, " · ");
    g_string_append_printf (text, WT_PLURAL ("%d shot", "%d shots", token->shots), token->shots);
  }
  if (token->combatant->state & WT_WAR_IS_DISTANT)
    g_string_append_printf (text, " · %s", wt_war_setting_label (WT_WAR_SET_DISTANT));
  for (guint i = 0; i < token->badges->len; i++)
    g_string_append_printf (text, " · %s", g_array_index (token->badges, WtWarBadge, i).text);
  for (guint i = 0; i < tokens->len; i++)
    if (token->engaged & WT_BIT (i))
      wt_text_list_add (enemies, wt_name (g_array_index (tokens, WtWarToken, i).army));
  if (enemies->len > 0) {
    g_string_append (text, " · ");
    g_string_append_printf (text, _ ("Engaged with %s"), enemies->str);
  }
  return g_string_free (text, FALSE);
}
