#include "wt-sum.h"

#include "wt-army-names.h"

/* Of two equal modifiers of a type, the earlier counts. */
static gboolean
outdoes (const WtSum *sum, WtBonusType type, int value)
{
  return type == WT_UNTYPED || value > sum->bonus[type] || value < sum->penalty[type];
}

static void
ignore_rivals (WtSum *sum, WtBonusType type, int value)
{
  for (guint i = 0; type != WT_UNTYPED && i < wt_list_len (sum->summands); i++) {
    const WtSummand *rival = wt_list_get (sum->summands, i);
    if (rival->type == type && (rival->value > 0) == (value > 0))
      ((WtSummand *) wt_list_edit (&sum->summands, i))->ignored = TRUE;
  }
}

void
wt_sum_record (WtSum *sum, WtCause cause, WtBonusType type, int value, const char *name,
               const char *rule)
{
  if (value == 0)
    return;
  gboolean counts = outdoes (sum, type, value);
  if (counts)
    ignore_rivals (sum, type, value);

  WtSummand *summand = wt_list_add_new (&sum->summands, &wt_summand_type);
  summand->cause = cause;
  summand->type = type;
  summand->value = value;
  summand->ignored = !counts;
  summand->name = wt_army_name_in_english (wt_id (name));
  summand->rule = wt_id (rule);
}

void
wt_sum_add_bonuses (WtSum *sum, const WtList *bonuses)
{
  WT_FOREACH (WtBonus, bonus, bonuses)
    wt_sum_add_named (sum, WT_CAUSE_GM, bonus->type, bonus->value, bonus->name, NULL);
}
