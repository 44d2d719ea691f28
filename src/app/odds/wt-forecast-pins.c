/* What the map shows of a forecast. */
#include "wt-forecast-list.h"

#include "wt-heraldry.h"
#include "wt-odds.h"

#include <glib/gi18n-lib.h>

#define LIKELY 0.25
#define HUNGER_COLOUR 0x8a5a00
#define DEEPEST_WASH 0.35

static WtId
place_of (const WtCampaign *campaign, const WtForecast *forecast, WtForecastPart part, guint index)
{
  if (part == WT_FORECAST_BATTLES)
    return g_array_index (forecast->battles, WtLikelyBattle, index).province;
  if (part == WT_FORECAST_OWNERS)
    return g_array_index (forecast->owners, WtLikelyOwner, index).province;
  const WtForce *force = wt_campaign_force (
      campaign, g_array_index (forecast->hardships, WtLikelyHardship, index).force);
  return force ? force->province : NULL;
}

/* Each of these three leaves @pin without text where it has nothing to say. */
static void
pin_battle (WtMapPin *pin, WtNames *names, const WtForecast *forecast, guint index)
{
  const WtLikelyBattle *battle = &g_array_index (forecast->battles, WtLikelyBattle, index);
  double chance = (double) battle->runs / forecast->runs;
  WtResult likeliest = WT_RESULT_ATTACKER;

  if (chance < LIKELY)
    return;
  for (WtResult result = 0; result < WT_N_RESULTS; result++)
    if (battle->results[result] > battle->results[likeliest])
      likeliest = result;
  g_autofree char *fought = wt_chance_text (chance);
  g_autofree char *result = wt_likely_result_text (names, battle, likeliest);
  g_autofree char *share = wt_chance_text ((double) battle->results[likeliest] / battle->runs);
  pin->plate = WT_COLOUR_BLOOD;
  /* Translators: the chance of a battle, then its likeliest result and the chance of that. */
  pin->text = g_strdup_printf (_ ("Battle %s\n%s\u00a0%s"), fought, result, share);
}

static void
pin_owner (WtMapPin *pin, WtNames *names, const WtForecast *forecast, guint index)
{
  const WtCampaign *campaign = wt_names_campaign (names);
  const WtLikelyOwner *owner = &g_array_index (forecast->owners, WtLikelyOwner, index);
  double chance = (double) owner->runs / forecast->runs;

  if (chance < LIKELY || owner->faction == wt_campaign_province (campaign, owner->province)->owner)
    return;
  g_autofree char *held = wt_chance_text (chance);
  pin->plate = WT_COLOUR_SABLE;
  pin->wash = wt_livery_of (campaign, wt_campaign_faction (campaign, owner->faction)).colour;
  pin->depth = DEEPEST_WASH * chance;
  pin->text = owner->faction
                  ? g_strdup_printf (_ ("To %s %s"), wt_names_faction (names, owner->faction), held)
                  : g_strdup_printf (_ ("To nobody %s"), held);
}

static void
pin_hunger (WtMapPin *pin, WtNames *names, const WtForecast *forecast, guint index)
{
  const WtLikelyHardship *hardship = &g_array_index (forecast->hardships, WtLikelyHardship, index);
  double chance = (double) hardship->hungry / forecast->runs;

  if (chance < LIKELY)
    return;
  g_autofree char *hungry = wt_chance_text (chance);
  pin->plate = HUNGER_COLOUR;
  pin->text = g_strdup_printf (_ ("%s hungry %s"), wt_names_force (names, hardship->force), hungry);
}

static void
pin_clear (gpointer pin)
{
  g_free (((WtMapPin *) pin)->text);
}

GArray *
wt_forecast_pins (WtNames *names, const WtForecast *forecast)
{
  static void (*const fill[WT_N_FORECAST_PARTS]) (WtMapPin *, WtNames *, const WtForecast *,
                                                  guint) = { pin_battle, pin_owner, pin_hunger };
  GArray *pins = g_array_new (FALSE, FALSE, sizeof (WtMapPin));

  g_array_set_clear_func (pins, pin_clear);
  for (WtForecastPart part = 0; part < WT_N_FORECAST_PARTS; part++) {
    for (guint i = 0; i < wt_forecast_part (forecast, part)->len; i++) {
      WtMapPin pin = { .province = place_of (wt_names_campaign (names), forecast, part, i) };
      fill[part](&pin, names, forecast, i);
      if (pin.text)
        g_array_append_val (pins, pin);
    }
  }
  return pins;
}
