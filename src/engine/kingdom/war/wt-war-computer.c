/* The computer's war actions. It weighs each by what it is expected to win, together with what the
 * rest of the turn could then still win. It never looks at the dice. */
#include "wt-war-computer.h"

#define SHOT_VALUE 0.2F    /* what a shot is likely to do if it is kept for later */
#define CONTACT_VALUE 0.3F /* of being engaged as the turn ends */
#define GUARD_VALUE 0.3F   /* the damage that +2 AC saves in one enemy's turn */
#define NERVE_VALUE 0.15F  /* of a point of shaken on an army near its Rout Threshold */
#define COUNTER_RISK 0.6F  /* the chance that a Counterattack hits */
#define STUMBLE_COST 0.2F  /* of a critical failure that leaves it mired or outflanked */
#define LEAST_VALUE 0.01F

/* A Strike that could be made again and again. */
typedef struct {
  WtWarVerb verb;
  int target;
  int margin;    /* its modifier less the AC, before the multiple attack penalty */
  float harm[4]; /* the value of each amount of damage */
  float cost;
} Blow;

typedef struct {
  const WtWar *war;
  const WtWarArmy *self;
  int army;
  WtWarSet enemies; /* that are standing */
  float worth;      /* of one of its own HP */
  float risk;       /* of starting a Maneuver action */
  Blow blow;        /* the best that it has now; its target may be WT_WAR_NOBODY */
  float spare;      /* what an action is worth that is not spent on a Strike */
  WtWarMove best;
  float score;
} Plan;

#define WIDEST_MARGIN 31

/* @margin: a modifier less its DC. */
static inline const WtWarChances *
chances_at (int margin)
{
  static WtWarChances table[2 * WIDEST_MARGIN + 1];
  static gsize filled;

  if (g_once_init_enter (&filled)) {
    for (int i = 0; i <= 2 * WIDEST_MARGIN; i++) {
      WtDegreeOdds odds = wt_degree_odds (i - WIDEST_MARGIN, 0, 0);
      for (int degree = 0; degree < WT_N_DEGREES; degree++)
        table[i].of[degree] = (float) odds.faces[degree] / 20;
    }
    g_once_init_leave (&filled, 1);
  }
  return &table[CLAMP (margin, -WIDEST_MARGIN, WIDEST_MARGIN) + WIDEST_MARGIN];
}

const WtWarChances *
wt_war_chances (const WtWar *war, int army, WtWarVerb verb, int target)
{
  const WtWarMove move = wt_war_move (verb, target);
  const WtWarTask check = wt_war_check_of (war, army, &move);
  WtSum modifier = { 0 };
  WtSum dc = { 0 };

  wt_war_figure (war, &check, &modifier, &dc);
  return chances_at (wt_sum_value (&modifier) - wt_sum_value (&dc));
}

/* Bringing it down exposes everybody inside, if the shots will last that long. */
static float
worth_of_fort_hp (const Plan *plan)
{
  float inside = 0;

  if (plan->war->fort_hp > 2 * wt_war_shots (plan->self))
    return 0;
  WT_FOREACH_ARMY (army, wt_war_occupants (plan->war) & plan->enemies)
  inside += plan->war->armies[army].might;
  return 3 * inside / (float) plan->war->fort_hp;
}

static Blow
blow_on (const Plan *plan, WtWarVerb verb, int target)
{
  const WtWar *war = plan->war;
  gboolean ranged = verb == WT_WAR_SHOOT;
  int hp = target >= 0 ? war->armies[target].hp : war->fort_hp;
  float worth = target >= 0 ? wt_war_worth_of_hp (&war->armies[target]) : worth_of_fort_hp (plan);
  int flames = ranged && target >= 0 && wt_war_has_knack (plan->self, WT_KNACK_FLAMING_SHOT);
  Blow blow = { .verb = verb, .target = target };
  WtSum modifier = { 0 };
  WtSum ac = { 0 };

  wt_war_add_strike (war, plan->army, target, ranged, 0, &modifier, &ac);
  blow.margin = wt_sum_value (&modifier) - wt_sum_value (&ac);
  for (int damage = 1; damage < 4; damage++)
    blow.harm[damage] = worth * (float) (MIN (damage, hp) + MIN (damage + flames, hp)) / 2;
  /* A shot is never kept back from the best chance that it will have. */
  if (ranged) {
    float best = 0.9F * blow.harm[1] * wt_war_passing (chances_at (blow.margin));
    blow.cost = MIN (SHOT_VALUE * plan->self->might, best);
  }
  return blow;
}

/* @earlier: the Attack actions before it this turn. */
static inline float
value_of (const Plan *plan, const Blow *blow, WtWarVerb verb, int earlier)
{
  const int *damage = wt_war_verb_rules[verb].damage;
  int step = wt_war_has_knack (plan->self, WT_KNACK_PRESSURE) ? 4 : 5;
  const WtWarChances *chances = chances_at (blow->margin - step * MIN (earlier, 2));

  return chances->of[WT_FAILURE] * blow->harm[damage[WT_FAILURE]] +
         chances->of[WT_SUCCESS] * blow->harm[damage[WT_SUCCESS]] +
         chances->of[WT_CRITICAL_SUCCESS] * blow->harm[damage[WT_CRITICAL_SUCCESS]] - blow->cost;
}

/* The Strike that costs two actions, of the same sort as @blow. */
static inline WtWarVerb
heavy_verb (const Blow *blow)
{
  if (blow->target == WT_WAR_FORT)
    return WT_WAR_BOMBARD;
  return blow->verb == WT_WAR_MELEE ? WT_WAR_ASSAULT : WT_WAR_COVERING_FIRE;
}

/* What @actions are worth, if they go on @blow (nullable) and at most one on something else. */
static float
value_of_rest (const Plan *plan, const Blow *blow, int actions, int earlier)
{
  if (actions <= 0)
    return 0;
  if (!blow || blow->target == WT_WAR_NOBODY)
    return plan->spare;

  float first = value_of (plan, blow, blow->verb, earlier);
  if (actions == 1)
    return MAX (first, plan->spare);
  float value = MAX (first, 0) + value_of_rest (plan, blow, actions - 1, earlier + 1);
  if (!wt_war_knows (plan->self, heavy_verb (blow)))
    return value;
  float heavy = value_of (plan, blow, heavy_verb (blow), earlier);
  return MAX (value, heavy);
}

/* Likewise, for what is left of this turn after @verb. */
static inline float
value_after (const Plan *plan, const Blow *blow, WtWarVerb verb)
{
  return value_of_rest (plan, blow, plan->war->actions - wt_war_verb_rules[verb].cost,
                        plan->war->attacks + wt_war_is_strike (verb));
}

static inline void
offer (Plan *plan, WtWarVerb verb, int target, float score)
{
  if (score > plan->score) {
    plan->score = score;
    plan->best = wt_war_move (verb, target);
  }
}

static inline gboolean
may (const Plan *plan, WtWarVerb verb)
{
  return wt_war_knows (plan->self, verb) && !wt_war_refuse_verb (plan->war, plan->army, verb);
}

static inline gboolean
may_aim (const Plan *plan, WtWarVerb verb, int target)
{
  return !wt_war_refuse_target (plan->war, plan->army, verb, target);
}

/* @highest: (inout) */
static void
try_blow (Plan *plan, WtWarVerb verb, int target, float *highest)
{
  if (!may_aim (plan, verb, target))
    return;
  Blow blow = blow_on (plan, verb, target);
  float value = value_of (plan, &blow, verb, plan->war->attacks);
  if (value > *highest) {
    *highest = value;
    plan->blow = blow;
  }
}

static void
find_blow (Plan *plan)
{
  float highest = 0;

  if (wt_war_has_knack (plan->self, WT_KNACK_MELEE))
    WT_FOREACH_ARMY (enemy, plan->self->engaged)
  try_blow (plan, WT_WAR_MELEE, enemy, &highest);
  if (wt_war_shots (plan->self) == 0)
    return;
  WT_FOREACH_ARMY (enemy, plan->enemies)
  try_blow (plan, WT_WAR_SHOOT, enemy, &highest);
  try_blow (plan, WT_WAR_SHOOT, WT_WAR_FORT, &highest);
}

static void
offer_strikes (Plan *plan)
{
  const Blow *blow = &plan->blow;
  WtWarVerb heavy = heavy_verb (blow);

  if (blow->target == WT_WAR_NOBODY)
    return;
  offer (plan, blow->verb, blow->target,
         value_of (plan, blow, blow->verb, plan->war->attacks) +
             value_after (plan, blow, blow->verb));
  if (!may (plan, heavy))
    return;
  float splash =
      heavy == WT_WAR_BOMBARD ? wt_war_passing (chances_at (blow->margin)) * plan->self->might : 0;
  offer (plan, heavy, blow->target,
         value_of (plan, blow, heavy, plan->war->attacks) + splash +
             value_after (plan, blow, heavy));
}

/* What starting any Maneuver action brings: a potion, and Counterattacks. */
static float
value_of_maneuvering (const Plan *plan)
{
  const WtWarArmy *self = plan->self;
  return (self->potions > 0 && self->hp < self->profile->max_hp ? plan->worth : 0) - plan->risk;
}

/* Returns: the enemy that is likeliest to Strike it. @threats: (out): about how many will. */
static int
find_threat (const Plan *plan, float *threats)
{
  int worst = WT_WAR_NOBODY;
  float highest = 0;

  *threats = 0;
  WT_FOREACH_ARMY (enemy, plan->enemies & ~plan->war->routed)
  {
    const WtWarArmy *other = &plan->war->armies[enemy];
    gboolean free = wt_war_shots (other) > 0 ||
                    (!other->engaged && !other->fortified && wt_war_can_hurt (other));
    float threat = wt_war_has (plan->self->engaged, enemy) ? 1 : 0.25F * (float) free;
    *threats += threat;
    if (worst < 0 || threat > highest) {
      worst = enemy;
      highest = threat;
    }
  }
  return worst;
}

/* Returns: its value. @target: (out) */
static float
weigh_guard (const Plan *plan, int *target)
{
  float threats;

  *target = plan->self->fortified || !may (plan, WT_WAR_GUARD) ? WT_WAR_NOBODY
                                                               : find_threat (plan, &threats);
  if (*target < 0)
    return 0;
  if (plan->self->marked[WT_WAR_EFFECT_GUARDED] || threats == 0)
    return value_of_maneuvering (plan);

  const WtWarChances *chances = wt_war_chances (plan->war, plan->army, WT_WAR_GUARD, *target);
  float one = MIN (threats, wt_war_has (plan->self->engaged, *target) ? 1 : 0.25F);
  return GUARD_VALUE * plan->worth *
             (chances->of[WT_CRITICAL_SUCCESS] * threats + chances->of[WT_SUCCESS] * one) -
         chances->of[WT_CRITICAL_FAILURE] * STUMBLE_COST * plan->self->might +
         value_of_maneuvering (plan);
}

static float
strength_of (const WtWar *war, WtWarSet armies)
{
  float strength = 0;

  WT_FOREACH_ARMY (army, armies & war->standing & ~war->routed)
  strength += wt_war_can_hurt (&war->armies[army])
                  ? war->armies[army].might * (float) war->armies[army].hp
                  : 0;
  return strength;
}

/* A garrison comes out to help its friends in the open, or when it is plainly the stronger. */
static gboolean
would_sally (const Plan *plan)
{
  const WtWar *war = plan->war;

  if (plan->blow.target != WT_WAR_NOBODY)
    return FALSE;
  WT_FOREACH_ARMY (ally, wt_war_allies (war, plan->army) & war->standing & ~war->routed)
  if (war->armies[ally].engaged)
    return TRUE;
  return strength_of (war, war->hosts[plan->self->camp].armies) >
         1.25F * strength_of (war, plan->enemies);
}

/* @verb: Advance or Outflank. */
static void
offer_charge (Plan *plan, WtWarVerb verb, Blow blow)
{
  const WtWarArmy *enemy = &plan->war->armies[blow.target];
  const WtWarChances *chances = wt_war_chances (plan->war, plan->army, verb, blow.target);
  gboolean far = verb == WT_WAR_ADVANCE && (wt_war_is (enemy, WT_WAR_IS_DISTANT) ||
                                            wt_war_is (plan->self, WT_WAR_IS_DISTANT));
  /* Closing on a distant army is half the way there. */
  float reach = far ? chances->of[WT_CRITICAL_SUCCESS] + chances->of[WT_SUCCESS] / 2
                    : wt_war_passing (chances);
  float contact = plan->self->engaged & ~plan->war->routed ? 0 : CONTACT_VALUE * blow.harm[1];

  if (verb == WT_WAR_OUTFLANK) {
    blow.margin += 2;
    contact += GUARD_VALUE * blow.harm[1] * (float) wt_war_count (enemy->engaged);
  }
  float won = contact + value_after (plan, &blow, verb);
  float lost = value_after (plan, &plan->blow, verb);
  /* After a failure it can try again. */
  if (plan->war->actions > wt_war_cost (verb))
    lost = MAX (lost, reach * won / 2);
  offer (plan, verb, blow.target,
         reach * won + (1 - reach) * lost + value_of_maneuvering (plan) + LEAST_VALUE);
}

/* Returns: the best Strike that it could make by first engaging; its target may be WT_WAR_NOBODY.
 */
static Blow
find_prey (const Plan *plan, WtWarSet among, gboolean by_advance)
{
  Blow prey = { .target = WT_WAR_NOBODY };
  float highest = -1;

  WT_FOREACH_ARMY (enemy, among)
  {
    Blow blow = blow_on (plan, WT_WAR_MELEE, enemy);
    float value = value_of (plan, &blow, WT_WAR_MELEE, 0);
    /* Joining an ally's fight brings that enemy down sooner. */
    value *= plan->war->armies[enemy].engaged ? 1.25F : 1;
    value *= wt_war_is (&plan->war->armies[enemy], WT_WAR_IS_DISTANT) ? 0.5F : 1;
    if (by_advance)
      value *=
          wt_war_passing (wt_war_chances (plan->war, plan->army, WT_WAR_ADVANCE, enemy)) + 0.1F;
    if (value > highest) {
      highest = value;
      prey = blow;
    }
  }
  return prey;
}

static void
offer_charges (Plan *plan)
{
  const WtWarArmy *self = plan->self;
  gboolean busy = (self->engaged & ~plan->war->routed) != 0;
  WtWarSet among = 0;

  if (!wt_war_has_knack (self, WT_KNACK_MELEE) || (busy && plan->war->actions < 2) ||
      wt_war_count (self->engaged) == WT_WAR_MAX_LINKS || !may (plan, WT_WAR_ADVANCE) ||
      (self->fortified && !would_sally (plan)))
    return;
  WT_FOREACH_ARMY (enemy, plan->enemies & ~self->engaged)
  {
    const WtWarArmy *other = &plan->war->armies[enemy];
    if (wt_war_has_room (other) &&
        (!busy || wt_war_worth_of_hp (other) > 1.5F * plan->blow.harm[1]))
      among |= WT_BIT (enemy);
  }
  if (!among)
    return;
  Blow prey = find_prey (plan, among, TRUE);
  offer_charge (plan, WT_WAR_ADVANCE, prey);
  if (may (plan, WT_WAR_OUTFLANK) && may_aim (plan, WT_WAR_OUTFLANK, prey.target))
    offer_charge (plan, WT_WAR_OUTFLANK, prey);
}

static void
offer_feint (Plan *plan)
{
  Blow blow = plan->blow;

  if (blow.target < 0 || blow.verb != WT_WAR_MELEE || plan->war->actions < 2 ||
      !may (plan, WT_WAR_FEINT) ||
      wt_war_is_outflanked (&plan->war->armies[blow.target], plan->army, TRUE))
    return;
  const WtWarChances *chances = wt_war_chances (plan->war, plan->army, WT_WAR_FEINT, blow.target);
  float plain = value_after (plan, &blow, WT_WAR_FEINT);
  float one = -value_of (plan, &blow, WT_WAR_MELEE, plan->war->attacks);

  blow.margin += 2;
  one += value_of (plan, &blow, WT_WAR_MELEE, plan->war->attacks);
  offer (plan, WT_WAR_FEINT, blow.target,
         plain + chances->of[WT_SUCCESS] * one +
             chances->of[WT_CRITICAL_SUCCESS] * (value_after (plan, &blow, WT_WAR_FEINT) - plain) -
             chances->of[WT_CRITICAL_FAILURE] * STUMBLE_COST * plan->worth +
             value_of_maneuvering (plan));
}

static gboolean
faces_rout_checks (const WtWarArmy *army, int within)
{
  return army->profile->rout_threshold > 0 && army->hp <= army->profile->rout_threshold + within &&
         !wt_war_is (army, WT_WAR_IS_ROUTED | WT_WAR_IS_RESOLUTE);
}

static void
offer_taunts (Plan *plan)
{
  WT_FOREACH_ARMY (enemy, may (plan, WT_WAR_TAUNT) ? plan->enemies : 0)
  {
    const WtWarArmy *other = &plan->war->armies[enemy];
    if (!faces_rout_checks (other, 0) || wt_war_condition (other, WT_WAR_EFFECT_SHAKEN) > 0)
      continue;
    const WtWarChances *chances = wt_war_chances (plan->war, plan->army, WT_WAR_TAUNT, enemy);
    float points = wt_war_passing (chances) + chances->of[WT_CRITICAL_SUCCESS];
    offer (plan, WT_WAR_TAUNT, enemy,
           NERVE_VALUE * points * wt_war_worth_of_hp (other) +
               value_after (plan, &plan->blow, WT_WAR_TAUNT));
  }
}

int
wt_war_easiest (const WtWar *war, int army, WtWarVerb verb, WtWarSet among)
{
  int best = WT_WAR_NOBODY;
  float highest = -2;

  WT_FOREACH_ARMY (enemy, among)
  {
    const WtWarChances *chances = wt_war_chances (war, army, verb, enemy);
    float value = wt_war_passing (chances) + chances->of[WT_CRITICAL_SUCCESS] -
                  chances->of[WT_CRITICAL_FAILURE];
    if (value > highest) {
      highest = value;
      best = enemy;
    }
  }
  return best;
}

static void
offer_rally (Plan *plan)
{
  int shaken = plan->self->lasting[WT_WAR_EFFECT_SHAKEN];

  if (shaken == 0 || !may (plan, WT_WAR_RALLY))
    return;
  int enemy = wt_war_easiest (plan->war, plan->army, WT_WAR_RALLY, plan->enemies);
  const WtWarChances *chances = wt_war_chances (plan->war, plan->army, WT_WAR_RALLY, enemy);
  float points = wt_war_passing (chances) +
                 chances->of[WT_CRITICAL_SUCCESS] * (float) (shaken > 1) -
                 chances->of[WT_CRITICAL_FAILURE];

  if (points > 0)
    offer (plan, WT_WAR_RALLY, enemy,
           NERVE_VALUE * (float) shaken * points * plan->worth +
               value_after (plan, &plan->blow, WT_WAR_RALLY));
}

static void
offer_medicine (Plan *plan)
{
  WT_FOREACH_ARMY (ally, may (plan, WT_WAR_MEDICINE) ? wt_war_allies (plan->war, plan->army) : 0)
  {
    if (!may_aim (plan, WT_WAR_MEDICINE, ally))
      continue;
    const WtWarArmy *patient = &plan->war->armies[ally];
    const WtWarChances *chances = wt_war_chances (plan->war, plan->army, WT_WAR_MEDICINE, ally);
    float hp = wt_war_passing (chances) + chances->of[WT_CRITICAL_SUCCESS] *
                                              (float) (patient->hp + 2 <= patient->profile->max_hp);
    offer (plan, WT_WAR_MEDICINE, ally,
           hp * wt_war_worth_of_hp (patient) * (patient->hp > 0 ? 0.7F : 1));
  }
}

/* K93 */
static WtWarMove
choose_when_routed (const Plan *plan)
{
  if (may (plan, WT_WAR_RALLY)) {
    int enemy = wt_war_easiest (plan->war, plan->army, WT_WAR_RALLY, plan->enemies);
    if (wt_war_chances (plan->war, plan->army, WT_WAR_RALLY, enemy)->of[WT_CRITICAL_SUCCESS] > 0.1F)
      return wt_war_move (WT_WAR_RALLY, enemy);
  }
  if (plan->self->engaged && may (plan, WT_WAR_DISENGAGE))
    return wt_war_move (WT_WAR_DISENGAGE, wt_war_easiest (plan->war, plan->army, WT_WAR_DISENGAGE,
                                                          plan->self->engaged));
  return wt_war_move (may (plan, WT_WAR_RETREAT) ? WT_WAR_RETREAT : WT_WAR_END_TURN, WT_WAR_NOBODY);
}

static Plan
plan_for (const WtWar *war, int army)
{
  Plan plan = {
    .war = war,
    .self = &war->armies[army],
    .army = army,
    .enemies = wt_war_enemies (war, army) & war->standing,
    .worth = wt_war_worth_of_hp (&war->armies[army]),
    .blow.target = WT_WAR_NOBODY,
    .best = wt_war_move (WT_WAR_END_TURN, WT_WAR_NOBODY),
  };
  WT_FOREACH_ARMY (enemy, plan.self->engaged)
  if (wt_war_knows (&war->armies[enemy], WT_WAR_COUNTERATTACK) &&
      wt_war_can_counter (war, enemy, army))
    plan.risk += COUNTER_RISK * plan.worth;
  return plan;
}

WtWarMove
wt_war_choose_action (const WtWar *war, int army)
{
  Plan plan = plan_for (war, army);
  int guard = WT_WAR_NOBODY;

  if (wt_war_is (plan.self, WT_WAR_IS_ROUTED))
    return choose_when_routed (&plan);
  find_blow (&plan);
  /* Guard is as good last as first, so it waits, unless there is a potion to drink with it. */
  if (war->actions == 1 || plan.blow.target == WT_WAR_NOBODY || value_of_maneuvering (&plan) > 0)
    plan.spare = weigh_guard (&plan, &guard);
  plan.spare = MAX (plan.spare, 0);
  offer_strikes (&plan);
  offer_charges (&plan);
  offer_feint (&plan);
  offer_taunts (&plan);
  offer_rally (&plan);
  offer_medicine (&plan);
  if (plan.spare > 0 &&
      (war->actions == 1 || plan.best.verb == WT_WAR_END_TURN || plan.spare > plan.score / 2))
    offer (&plan, WT_WAR_GUARD, guard, war->actions == 1 ? plan.spare : G_MAXFLOAT);
  return plan.best;
}

int
wt_war_choose_prey (const WtWar *war, int army, WtWarSet among)
{
  const Plan plan = plan_for (war, army);
  return find_prey (&plan, among, FALSE).target;
}
