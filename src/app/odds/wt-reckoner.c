#include "wt-reckoner.h"

#include "wt-task.h"

typedef enum {
  ASK_ODDS,
  ASK_ADVICE,
  ASK_FORECAST,
} Topic;

/* Shared with the thread at work on it. */
typedef struct {
  Topic topic;
  WtMatch match; /* holds its records */
  WtSide side;
  WtOddsEffort effort; /* changed only between tasks */
  gint stop, done;
} Question;

struct _WtReckoner {
  GObject parent;
  Question *question; /* (nullable) */
  GCancellable *cancellable;
  gpointer answer; /* (nullable) */
};

G_DEFINE_FINAL_TYPE (WtReckoner, wt_reckoner, G_TYPE_OBJECT)

static const GDestroyNotify free_answer[] = {
  [ASK_ODDS] = (GDestroyNotify) wt_odds_free,
  [ASK_ADVICE] = (GDestroyNotify) wt_advice_free,
  [ASK_FORECAST] = (GDestroyNotify) wt_forecast_free,
};

static void
question_clear (gpointer data)
{
  const WtMatch *match = &((Question *) data)->match;

  wt_record_unref ((gpointer) match->campaign);
  wt_record_unref ((gpointer) match->forces[WT_SIDE_ATTACKER]);
  wt_record_unref ((gpointer) match->forces[WT_SIDE_DEFENDER]);
}

static void
question_unref (gpointer question)
{
  g_atomic_rc_box_release_full (question, question_clear);
}

static gpointer
work_out (Question *question)
{
  if (wt_is_stopped (&question->stop))
    return NULL;
  if (question->topic == ASK_ODDS)
    return wt_theater_odds (&question->match, question->effort, &question->stop);
  if (question->topic == ASK_ADVICE)
    return wt_theater_advise (&question->match, question->side, &question->stop);
  return wt_theater_forecast (question->match.campaign, WT_FORECAST_RUNS, &question->done,
                              &question->stop);
}

static void
work (GTask *task, gpointer unused, gpointer data, GCancellable *cancellable)
{
  Question *question = data;
  gpointer answer = work_out (question);

  g_task_return_pointer (task, answer, answer ? free_answer[question->topic] : NULL);
}

static void
forget_answer (WtReckoner *self)
{
  if (self->answer)
    free_answer[self->question->topic](g_steal_pointer (&self->answer));
}

static void on_done (gpointer owner, GTask *task);

static void
start (WtReckoner *self)
{
  wt_task_run (self, work, g_atomic_rc_box_acquire (self->question), question_unref,
               self->cancellable, on_done);
}

static void
on_done (gpointer owner, GTask *task)
{
  WtReckoner *self = owner;

  forget_answer (self);
  self->answer = g_task_propagate_pointer (task, NULL);
  const WtOdds *odds = wt_reckoner_get_odds (self);
  if (odds && !odds->exact && self->question->effort == WT_ODDS_QUICK) {
    self->question->effort = WT_ODDS_BEST;
    start (self);
  }
  g_signal_emit_by_name (self, "answered");
}

void
wt_reckoner_stop (WtReckoner *self)
{
  if (!self->question)
    return;
  forget_answer (self);
  wt_task_stop (&self->cancellable);
  g_atomic_int_set (&self->question->stop, TRUE);
  g_clear_pointer (&self->question, question_unref);
}

static gboolean
same_match (const WtMatch *a, const WtMatch *b)
{
  return a->campaign == b->campaign && a->ambush == b->ambush &&
         wt_record_equal (a->forces[WT_SIDE_ATTACKER], b->forces[WT_SIDE_ATTACKER]) &&
         wt_record_equal (a->forces[WT_SIDE_DEFENDER], b->forces[WT_SIDE_DEFENDER]);
}

static void
ask (WtReckoner *self, Topic topic, const WtMatch *match, WtSide side)
{
  const Question *last = self->question;

  if (last && last->topic == topic && last->side == side && same_match (&last->match, match))
    return;
  Question *question = g_atomic_rc_box_new (Question);
  *question = (Question){
    .topic = topic,
    .match = { wt_record_ref (match->campaign),
               { wt_record_ref (match->forces[WT_SIDE_ATTACKER]),
                 wt_record_ref (match->forces[WT_SIDE_DEFENDER]) },
               match->ambush },
    .side = side,
    .effort = WT_ODDS_QUICK,
  };
  wt_reckoner_stop (self);
  self->question = question;
  self->cancellable = g_cancellable_new ();
  start (self);
}

gboolean
wt_match_is_known (const WtMatch *match)
{
  return wt_list_len (match->forces[WT_SIDE_ATTACKER]->files) > 0 &&
         wt_list_len (match->forces[WT_SIDE_DEFENDER]->files) > 0;
}

void
wt_reckoner_ask_odds (WtReckoner *self, const WtMatch *match)
{
  ask (self, ASK_ODDS, match, WT_SIDE_ATTACKER);
}

void
wt_reckoner_ask_advice (WtReckoner *self, const WtMatch *match, WtSide side)
{
  ask (self, ASK_ADVICE, match, side);
}

void
wt_reckoner_ask_forecast (WtReckoner *self, const WtCampaign *campaign)
{
  ask (self, ASK_FORECAST, &(WtMatch){ .campaign = campaign }, WT_SIDE_ATTACKER);
}

const WtMatch *
wt_reckoner_get_match (WtReckoner *self)
{
  return self->question ? &self->question->match : NULL;
}

static gconstpointer
answer_on (WtReckoner *self, Topic topic)
{
  return self->question && self->question->topic == topic ? self->answer : NULL;
}

const WtOdds *
wt_reckoner_get_odds (WtReckoner *self)
{
  return answer_on (self, ASK_ODDS);
}

const WtAdvice *
wt_reckoner_get_advice (WtReckoner *self)
{
  return answer_on (self, ASK_ADVICE);
}

const WtForecast *
wt_reckoner_get_forecast (WtReckoner *self)
{
  return answer_on (self, ASK_FORECAST);
}

double
wt_reckoner_get_progress (WtReckoner *self)
{
  return self->question ? (double) g_atomic_int_get (&self->question->done) / WT_FORECAST_RUNS : 0;
}

static void
wt_reckoner_finalize (GObject *object)
{
  wt_reckoner_stop (WT_RECKONER (object));
  G_OBJECT_CLASS (wt_reckoner_parent_class)->finalize (object);
}

static void
wt_reckoner_class_init (WtReckonerClass *class)
{
  G_OBJECT_CLASS (class)->finalize = wt_reckoner_finalize;
  g_signal_new ("answered", WT_TYPE_RECKONER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
}

static void
wt_reckoner_init (WtReckoner *self)
{
}

WtReckoner *
wt_reckoner_new (GCallback on_answer, gpointer owner)
{
  WtReckoner *self = g_object_new (WT_TYPE_RECKONER, NULL);

  g_signal_connect_object (self, "answered", on_answer, owner, G_CONNECT_SWAPPED);
  return self;
}
