/* A war encounter's vocabulary in the GM's language. All of it is plain text. */
#pragma once

#include "wt-encounter.h"

/* Each returns (transfer none), with the capital that a menu would give it. */
const char *wt_war_verb_label (WtWarVerb verb);
/* (nullable): what it does, in one line. */
const char *wt_war_verb_hint (WtWarVerb verb);
const char *wt_war_camp_label (WtWarCamp camp);
const char *wt_war_light_label (WtWarLight light);
const char *wt_war_weather_label (WtWarWeather weather);
const char *wt_war_wind_label (WtWarWind wind);
const char *wt_war_setting_label (WtWarSetting setting);

/* Each returns (transfer full). */
/* "Round 2", "Victory for Oakhold" and the like. */
char *wt_encounter_stage_text (const WtCampaign *campaign, const WtEncounter *encounter);
/* "Dim light · Rain"; "" for a clear day on good ground. */
char *wt_war_ground_text (const WtWarGround *ground);
/* "Shaken 2". @value: 0 for an effect that has none. */
char *wt_war_effect_text (WtWarEffectKind kind, int value);
