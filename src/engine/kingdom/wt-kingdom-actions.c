#include "wt-kingdom-actions.h"

#include "wt-army-actions.h"
#include "wt-check.h"
#include "wt-deed.h"
#include "wt-encounter-actions.h"
#include "wt-error.h"
#include "wt-validate.h"

#include <glib/gi18n-lib.h>

static const struct {
  const WtRecordType *type;
  WtPlayFunc play;
} actions[] = {
  { &wt_army_check_type, wt_play_army_check },     { &wt_deed_type, wt_play_deed },
  { &wt_log_note_type, wt_play_log_note },         { &wt_war_order_type, wt_play_war_order },
  { &wt_war_override_type, wt_play_war_override },
};

static WtPlayFunc
find_play (const WtRecordType *type)
{
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    if (actions[i].type == type)
      return actions[i].play;
  g_assert_not_reached ();
}

static gboolean
check_action (gconstpointer action, GError **error)
{
  const WtRecordType *type = wt_record_type (action);

  if (!wt_record_check (action, type->name, error))
    return FALSE;
  WT_FOREACH_FIELD (field, type)
    WT_FOREACH (WtRecord, child,
                field->kind == WT_FIELD_CHILDREN ? WT_FIELD_VALUE (WtList *, action, field) : NULL)
      if (!check_action (child, error))
        return FALSE;
  return TRUE;
}

WtCampaign *
wt_kingdom_apply (const WtCampaign *campaign, gconstpointer action, WtDiceScript *dice,
                  GError **error)
{
  if (!campaign->realms) {
    wt_refuse (error, NULL, _ ("this is not a kingdom campaign"));
    return NULL;
  }
  g_autoptr (WtCampaign) next = wt_record_copy (campaign);
  WtPlay play = { .campaign = next, .roller = { .script = dice } };

  wt_play_key (&play, wt_record_type (action)->name, NULL, 0);
  if (!check_action (action, error) || !find_play (wt_record_type (action)) (&play, action, error))
    return NULL;
  if (play.roller.misfit != 0) {
    g_set_error (error, WT_ERROR, WT_ERROR_INVALID, _ ("a d%d cannot show %d; give 1 to %d"),
                 play.roller.misfit_sides, play.roller.misfit, play.roller.misfit_sides);
    return NULL;
  }
  return wt_campaign_resettle (next, campaign, error) ? g_steal_pointer (&next) : NULL;
}
