#include "wt-roll-text.h"

#include "wt-army-labels.h"

#include <glib/gi18n-lib.h>

const char *
wt_summand_label (const WtSummand *summand)
{
  return summand->name ? summand->name : wt_cause_label (summand->cause);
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
    g_string_append_printf (text, "%d %s", ABS (summand->value), wt_summand_label (summand));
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
  const char *degree = wt_degree_label (roll->degree);
  g_autofree char *total = total_text (roll);

  if (roll->veiled && roll->dc_veiled)
    return g_strdup (degree);
  if (roll->veiled)
    /* Translators: a DC, then a degree of success. */
    return g_strdup_printf (_ ("Against DC %d: %s"), roll->dc, degree);
  if (roll->dc_veiled)
    return g_strdup_printf (C_ ("total: degree of success", "%s: %s"), total, degree);
  /* Translators: a sum such as "16 + 13 = 29", a DC, then a degree of success. */
  return g_strdup_printf (_ ("%s against DC %d: %s"), total, roll->dc, degree);
}

char *
wt_roll_text (const WtRoll *roll)
{
  if (roll->kind == WT_ROLL_CHECK)
    return check_text (roll);
  if (roll->veiled)
    return g_strdup (roll->kind == WT_ROLL_FLAT ? wt_degree_label (roll->degree)
                                                : _ ("A secret roll"));
  if (roll->kind == WT_ROLL_FLAT)
    return g_strdup_printf (_ ("%d against flat DC %d: %s"), roll->die, roll->dc,
                            wt_degree_label (roll->degree));
  if (roll->kind == WT_ROLL_DIE)
    return g_strdup_printf (_ ("%d on a d%d"), roll->die, roll->sides);
  return total_text (roll);
}
