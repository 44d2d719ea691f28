#include "wt-roll-text.h"

#include "wt-army-labels.h"
#include "wt-army-names.h"

#include <glib/gi18n-lib.h>

const char *
wt_summand_label (const WtSummand *summand)
{
  return summand->name ? wt_army_name_translated (summand->name) : wt_cause_label (summand->cause);
}

const char *
wt_summand_rule (const WtSummand *summand)
{
  return summand->rule ? summand->rule : wt_cause_rule (summand->cause);
}

int
wt_summands_total (const WtList *summands)
{
  gint64 total = 0;
  WT_FOREACH (WtSummand, summand, summands)
    total += summand->ignored ? 0 : summand->value;
  return (int) CLAMP (total, -G_MAXINT, G_MAXINT);
}

static const char *
sign (int value)
{
  return value < 0 ? "−" : "+";
}

char *
wt_modifier_text (int value)
{
  return g_strdup_printf ("%s%d", sign (value), ABS (value));
}

char *
wt_summands_text (const WtList *summands)
{
  GString *text = g_string_new (NULL);

  WT_FOREACH (WtSummand, summand, summands) {
    if (summand->ignored)
      continue;
    if (text->len > 0)
      g_string_append_printf (text, " %s ", sign (summand->value));
    else if (summand->value < 0)
      g_string_append (text, sign (summand->value));
    g_string_append_printf (text, "%d (%s)", ABS (summand->value), wt_summand_label (summand));
  }
  return g_string_free (text, FALSE);
}

static char *
total_text (const WtRoll *roll)
{
  int total = roll->die + roll->modifier;
  return g_strdup_printf ("%d %s %d = %s%d", roll->die, sign (roll->modifier), ABS (roll->modifier),
                          total < 0 ? sign (total) : "", ABS (total));
}

static char *
check_text (const WtRoll *roll)
{
  g_autofree char *total = roll->veiled ? NULL : total_text (roll);

  if (roll->dc_veiled)
    return g_steal_pointer (&total);
  /* Translators: a sum such as "16 + 13 = 29", then a DC. */
  return total ? g_strdup_printf (_ ("%s against DC %d"), total, roll->dc)
               : g_strdup_printf (_ ("Against DC %d"), roll->dc);
}

char *
wt_roll_figures_text (const WtRoll *roll)
{
  if (roll->kind == WT_ROLL_CHECK)
    return check_text (roll);
  if (roll->veiled)
    return roll->kind == WT_ROLL_FLAT ? NULL : g_strdup (_ ("A secret roll"));
  if (roll->kind == WT_ROLL_FLAT)
    return g_strdup_printf (_ ("%d against flat DC %d"), roll->die, roll->dc);
  if (roll->kind == WT_ROLL_DIE)
    return g_strdup_printf (_ ("%d on a d%d"), roll->die, roll->sides);
  return total_text (roll);
}

char *
wt_roll_text (const WtRoll *roll)
{
  g_autofree char *figures = wt_roll_figures_text (roll);
  const char *degree = wt_degree_label (roll->degree);

  if (roll->kind != WT_ROLL_CHECK && roll->kind != WT_ROLL_FLAT)
    return g_steal_pointer (&figures);
  return figures ? g_strdup_printf (C_ ("dice: degree of success", "%s: %s"), figures, degree)
                 : g_strdup (degree);
}
