#include "wt-realms-check.h"

#include "wt-encounter.h"
#include "wt-error.h"

#include <glib/gi18n-lib.h>

typedef gboolean (*Check) (const WtCampaign *campaign, gconstpointer *culprit, GError **error);

static gboolean
check_system (const WtCampaign *campaign, gconstpointer *culprit, GError **error)
{
  if (campaign->system == WT_SYSTEM_KINGDOM)
    return TRUE;
  *culprit = campaign->realms;
  g_set_error_literal (error, WT_ERROR, WT_ERROR_INVALID,
                       _ ("<realms> belongs in a kingdom campaign; set system=\"kingdom\", or "
                          "remove it"));
  return FALSE;
}

static gboolean
check_potions (const WtCampaign *campaign, gconstpointer *culprit, GError **error)
{
  WT_FOREACH (WtArmy, army, campaign->realms->armies) {
    WT_FOREACH_ID (id, army->gear) {
      if (!wt_realms_gear (campaign->realms, id)->potion)
        continue;
      *culprit = army;
      g_set_error (error, WT_ERROR, WT_ERROR_INVALID,
                   _ ("army '%s' lists '%s' as gear; count it in 'potions' instead"), army->id, id);
      return FALSE;
    }
  }
  return TRUE;
}

gboolean
wt_realms_check (const WtCampaign *campaign, gconstpointer *culprit, GError **error)
{
  static const Check checks[] = {
    check_system,
    check_potions,
    wt_encounters_check,
  };
  for (gsize i = 0; campaign->realms && i < G_N_ELEMENTS (checks); i++)
    if (!checks[i](campaign, culprit, error))
      return FALSE;
  return TRUE;
}
