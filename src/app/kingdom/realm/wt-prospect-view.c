#include "wt-prospect-view.h"

#include "wt-deed-text.h"
#include "wt-prose.h"
#include "wt-sum-view.h"
#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

static GtkWidget *
chances_new (const WtProspect *prospect)
{
  const char *outcomes[WT_N_DEGREES];

  for (int degree = 0; degree < WT_N_DEGREES; degree++)
    outcomes[degree] = wt_prospect_outcome (prospect, degree);
  return wt_outcomes_view_new (wt_prospect_odds (prospect), outcomes);
}

GtkWidget *
wt_upkeep_view_new (const WtCampaign *campaign, const WtKingdom *kingdom)
{
  g_auto (WtSum) sum = { .explain = TRUE };

  wt_sum_add_named (&sum, WT_CAUSE_BASE, WT_UNTYPED, kingdom->consumption, _ ("Settlements"),
                    "K20");
  WT_FOREACH (WtArmy, army, campaign->realms->armies) {
    g_autoptr (WtProfile) profile =
        army->faction == kingdom->id ? wt_profile_new (campaign, army) : NULL;
    if (profile)
      wt_sum_add_named (&sum, WT_CAUSE_BASE, WT_UNTYPED,
                        wt_profile_value (profile, WT_STAT_CONSUMPTION, 0), wt_name (army), "K20");
  }
  return wt_sum_view_new (sum.summands, _ ("Consumption"), FALSE);
}

/* Returns: (nullable): the rules' own words for the tactic or gear in question. */
static const char *
description_of (const WtProspect *prospect)
{
  const WtDeed *deed = prospect->deed;
  const WtFeature *feature =
      wt_realms_rule (prospect->campaign->realms,
                      deed->kind == WT_DEED_TRAIN ? &wt_tactic_type : &wt_gear_type, deed->thing);

  return feature && deed->kind != WT_DEED_RECRUIT ? feature->text : NULL;
}

static void
add_deserters (GtkWidget *box, const WtProspect *prospect)
{
  WT_FOREACH (WtArmy, army, prospect->campaign->realms->armies) {
    g_autofree char *text =
        g_strdup_printf (_ ("%s will disband: +1d4 Unrest, and +1 to a Ruin"), wt_name (army));
    if (army->faction == prospect->kingdom->id && wt_army_would_desert (army))
      gtk_box_append (GTK_BOX (box), wt_paragraph_new (text, "refusal"));
  }
}

GtkWidget *
wt_prospect_view_new (const WtProspect *prospect, const GError *refusal)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 12);
  g_autofree char *terms = wt_prospect_terms_text (prospect);
  g_autofree char *heading = prospect->rolls ? wt_prospect_check_text (prospect) : NULL;
  g_autofree char *reason = refusal ? wt_refusal_sentence (refusal) : NULL;
  const struct {
    const char *text, *style;
  } lines[] = {
    { reason, "refusal" },
    { heading, "title-4" },
    { terms, NULL },
    { description_of (prospect), "dim-label" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (lines); i++)
    if (lines[i].text)
      gtk_box_append (GTK_BOX (box), wt_paragraph_new (lines[i].text, lines[i].style));
  if (prospect->unpaid)
    add_deserters (box, prospect);
  if (prospect->deed->kind == WT_DEED_UPKEEP)
    gtk_box_append (GTK_BOX (box), wt_upkeep_view_new (prospect->campaign, prospect->kingdom));
  if (prospect->rolls) {
    g_autoptr (WtRoll) roll = wt_roll_preview (&prospect->modifier, &prospect->dc, prospect->shift);
    gtk_box_append (GTK_BOX (box), chances_new (prospect));
    gtk_box_append (GTK_BOX (box), wt_roll_view_new (roll));
  }
  return box;
}
