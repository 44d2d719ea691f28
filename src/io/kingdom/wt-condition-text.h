/* Whole sentences on an army that is mired, shaken or weary (K81). */
#pragma once

#include "wt-war-terms.h"

/* In each, @condition is one of the first WT_N_WAR_CONDITIONS. Each returns (transfer full). */
char *wt_condition_value_text (WtWarEffectKind condition, const char *army, int value);
/* For a reader who may not know the value. */
char *wt_condition_change_text (WtWarEffectKind condition, const char *army, gboolean worse);
char *wt_condition_brief_text (WtWarEffectKind condition, const char *army, int value);
char *wt_condition_expiry_text (WtWarEffectKind condition, const char *army);
