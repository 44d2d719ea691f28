#include "wt-view-plan.h"

#include "wt-theater.h"

/* Returns: a commander of @faction's with no orders, whose id no real one can have. */
static WtId
add_stranger (WtCampaign *campaign, WtId faction)
{
  g_autofree char *id = g_strdup_printf ("(%s)", faction);
  WtCommander *stranger = wt_record_new (&wt_commander_type);

  stranger->id = wt_id (id);
  stranger->faction = faction;
  wt_list_put (&campaign->commanders, stranger);
  return wt_id (id);
}

/* The rules need whole forces, so one that is only sighted gets a leader and enough units of any
 * type to be seen. */
static void
make_whole (WtCampaign *campaign, WtForce *force)
{
  WtId type = wt_record_id (wt_list_get (campaign->built_in->unit_types, 0));

  force->known = WT_KNOWN_WHOLLY;
  force->commander = force->seen_faction ? add_stranger (campaign, force->seen_faction) : NULL;
  force->levied = FALSE;
  for (int i = wt_force_size (force); i < force->seen_size; i++) {
    WtUnit *unit = wt_record_new (&wt_unit_type);
    g_autofree char *id = g_strdup_printf ("(%d)", i);
    unit->id = wt_id (id);
    unit->type = type;
    wt_files_append (&force->files, unit, NULL);
  }
}

/* A player's orders are rehearsed on what they know, since the truth would bend their arrows toward
 * forces that they cannot see. That is too little to foretell a refusal by, so none is shown. */
static WtList *
plan_for_player (const WtCampaign *known)
{
  g_autoptr (WtCampaign) campaign = wt_record_copy (known);

  for (guint i = 0; i < wt_list_len (campaign->forces); i++)
    if (((const WtForce *) wt_list_get (campaign->forces, i))->known != WT_KNOWN_WHOLLY)
      make_whole (campaign, wt_list_edit (&campaign->forces, i));
  WtList *plan = wt_theater_plan (campaign);
  for (guint i = 0; i < wt_list_len (plan); i++)
    wt_record_take (&((WtPlanned *) wt_list_edit (&plan, i))->refusal, NULL);
  return plan;
}

WtList *
wt_view_plan (const WtView *view)
{
  if (!view->campaign->orders)
    return NULL;
  return view->faction ? plan_for_player (view->campaign) : wt_theater_plan (view->campaign);
}
