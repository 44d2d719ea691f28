/* A field battle as part of a campaign. */
#include "wt-error.h"
#include "wt-grid-join.h"
#include "wt-grid.h"
#include "wt-suggest.h"
#include "wt-validate.h"

#include <glib/gi18n-lib.h>

/* Gives the chapter its field battle's result, or takes that away. */
static void
report_back (WtCampaign *campaign)
{
  g_autoptr (WtRuling) ruling = wt_grid_result (campaign->field);
  const WtRuling *earlier = wt_rulings_find (campaign->rulings, ruling);

  for (guint i = wt_list_len (campaign->rulings); i-- > 0;)
    if (wt_list_get (campaign->rulings, i) == earlier)
      wt_list_remove (&campaign->rulings, i);
  if (!wt_campaign_waits (campaign))
    wt_list_append (&campaign->rulings, g_steal_pointer (&ruling));
}

WtCampaign *
wt_grid_command (const WtCampaign *campaign, const WtGridAction *action, WtDiceScript *dice,
                 GError **error)
{
  if (!campaign->field) {
    g_set_error_literal (error, WT_ERROR, WT_ERROR_REFUSED, _ ("there is no battle on the field"));
    return NULL;
  }
  g_autoptr (WtCampaign) next = wt_record_copy (campaign);
  wt_record_take (&next->field,
                  wt_grid_apply (campaign->field, action, campaign->seed, dice, error));
  if (next->field && wt_campaign_waits (next) != wt_campaign_waits (campaign))
    report_back (next);
  return next->field && wt_campaign_resettle (next, campaign, error) ? g_steal_pointer (&next)
                                                                     : NULL;
}

static void
refuse_viewer (const WtGridBattle *battle, const char *viewer, GError **error)
{
  WtSuggestion suggestion = { .typed = viewer };
  g_autofree char *quoted = wt_excerpt (viewer);
  g_autofree char *problem = g_strdup_printf (_ ("no commander or side '%s'"), quoted);

  wt_suggestion_offer_records (&suggestion, battle->commanders);
  wt_suggestion_offer_records (&suggestion, battle->sides);
  wt_suggestion_set_error (&suggestion, problem, NULL, error);
}

WtView *
wt_grid_campaign_recall (const WtCampaign *campaign, const char *viewer, WtGridMemory *memory,
                         GError **error)
{
  g_autoptr (WtView) view = wt_record_new (&wt_view_type);

  if (!viewer) {
    view->campaign = wt_record_ref (campaign);
    return g_steal_pointer (&view);
  }
  WtCampaign *known = view->campaign = wt_campaign_new (campaign->built_in);
  known->system = WT_SYSTEM_FIELD;
  known->name = campaign->name;
  known->notes.shared = campaign->notes.shared;
  known->field = wt_grid_memory_view (memory, campaign->field, viewer);
  if (!known->field) {
    refuse_viewer (campaign->field, viewer, error);
    return NULL;
  }
  const WtGridArmy *army = wt_grid_army_of (known->field, viewer);
  view->commander = army ? known->field->viewer : NULL;
  view->faction = army ? army->side : known->field->viewer;
  return g_steal_pointer (&view);
}

WtView *
wt_grid_campaign_view (const WtCampaign *campaign, const char *viewer, GError **error)
{
  g_autoptr (WtGridMemory) memory = wt_grid_memory_new ();

  return wt_grid_campaign_recall (campaign, viewer, memory, error);
}
