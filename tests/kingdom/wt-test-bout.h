/* One encounter, played with fixed dice. Play waits at every roll that a test has not given a die,
 * and the campaign goes through a file after every step.
 *
 * An army is "ID TYPE LEVEL [XML attributes]". Those whose ids come before "m" are the attackers,
 * "us", who have the players' kingdom; the rest are "them". An order is "VERB [TARGET [ALLY]]", and
 * then after a colon its dice. */
#pragma once

#include "wt-encounter-actions.h"

/* The XML attributes of the encounter and of its two sides; any may be NULL. */
typedef struct {
  const char *encounter, *attackers, *defenders;
} WtBoutSetup;

/* @armies: with ";" between. Each replaces the encounter before it. */
void wt_bout_muster (WtBoutSetup setup, const char *armies);
/* Also starts it, with the armies in the order given. */
void wt_bout_start (WtBoutSetup setup, const char *armies);

typedef struct {
  const char *path;
  GTestFunc run;
} WtBoutTest;

/* The whole of a main(). @tests end with one that has no path. */
int wt_bout_run_tests (int argc, char **argv, const WtBoutTest *tests);

/* Every die must be used. */
void wt_bout_do (const char *order);
void wt_bout_do_ruled (const char *order, WtWarRuling ruling);
/* The order must be refused, citing @rule. */
void wt_bout_refused (const char *order, const char *rule);
/* Any action of WT_COMMAND_KINGDOM. */
void wt_bout_apply (gconstpointer action);
/* @subject: "ARMY [OTHER]" */
void wt_bout_set (const char *subject, WtWarSetting setting, int value);
/* Ends turns until it is that of @army. */
void wt_bout_skip_to (const char *army);
/* Gives @order the die that makes its check come out as @degree. */
void wt_bout_get (const char *order, WtDegree degree);

/* Each returns (transfer none), good until the next step. */
const WtCampaign *wt_bout_campaign (void);
const WtWar *wt_bout_war (void);
const WtWarArmy *wt_bout_army (const char *id);
/* "KIND ARMY", or with no army "KIND SIDE"; "" for nothing. */
const char *wt_bout_waits (void);
/* The legal orders, with commas between. */
const char *wt_bout_options (void);
/* "+MODIFIER/DC" of the roll that @order leads to. */
const char *wt_bout_sum (const char *order);

gboolean wt_bout_engaged (const char *army, const char *other);
/* Whether an effect on @army holds against @other. */
gboolean wt_bout_marked (const char *army, WtWarEffectKind kind, const char *other);

#define assert_waits(text) g_assert_cmpstr (wt_bout_waits (), ==, text)
#define assert_options(text) g_assert_cmpstr (wt_bout_options (), ==, text)
#define assert_sum(order, text) g_assert_cmpstr (wt_bout_sum (order), ==, text)
#define assert_hp(id, value) g_assert_cmpint (wt_bout_army (id)->hp, ==, value)
#define assert_state(id, flag, on)                                                                 \
  g_assert_cmpint ((wt_bout_army (id)->state & WT_WAR_##flag) != 0, ==, on)
#define assert_lasting(id, kind, value)                                                            \
  g_assert_cmpint (wt_bout_army (id)->lasting[WT_WAR_EFFECT_##kind], ==, value)
#define assert_brief(id, kind, value)                                                              \
  g_assert_cmpint (wt_bout_army (id)->brief[WT_WAR_EFFECT_##kind], ==, value)
#define assert_marked(id, kind, other, on)                                                         \
  g_assert_cmpint (wt_bout_marked (id, WT_WAR_EFFECT_##kind, other), ==, on)
