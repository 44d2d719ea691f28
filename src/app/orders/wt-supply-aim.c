/* Re-routing a supply line by its waypoints (T26). */
#include "wt-aim.h"

#include "wt-router.h"

#include <glib/gi18n-lib.h>

typedef struct {
  WtAim parent;
  WtCampaign *campaign;
  WtRouter *router;
  const WtForce *force;
  WtMapHandle handle;
} SupplyAim;

WtId
wt_supply_depot (const WtCampaign *campaign, const WtForce *force)
{
  const WtFaction *faction = wt_campaign_faction_of (campaign, force);

  return faction && force->levied ? faction->depot : NULL;
}

GArray *
wt_supply_handles (const WtView *view, const WtForce *force)
{
  const WtSupplyLine *line = wt_list_find (view->lines, force->id);
  const WtId *via = wt_ids_items (force->supply_via);
  GArray *handles = g_array_new (FALSE, FALSE, sizeof (WtMapHandle));
  guint next = 0;

  WT_FOREACH_ID (province, line ? line->route : NULL) {
    WtMapHandle handle = { province, next, province == via[next] };
    next += handle.pinned;
    /* The line's end is the token's to be dragged by. */
    if (handle.pinned || province != force->province)
      g_array_append_val (handles, handle);
  }
  /* Those that no route reaches must still be there to be moved. */
  for (; via[next]; next++)
    g_array_append_val (handles, ((WtMapHandle){ via[next], next, TRUE }));
  return handles;
}

static WtIds *
waypoints_with (const WtIds *via, WtMapHandle handle, WtId province)
{
  WtIds *changed = NULL;

  for (guint i = 0; i <= wt_ids_len (via); i++) {
    if (i == handle.waypoint && province)
      wt_ids_append (&changed, province);
    if (i < wt_ids_len (via) && !(i == handle.waypoint && handle.pinned))
      wt_ids_append (&changed, via->ids[i]);
  }
  return changed;
}

void
wt_propose_waypoint (const WtCampaign *campaign, WtId force, WtMapHandle handle, WtId province,
                     WtProposal *proposal)
{
  WtForce *changed = proposal->record = wt_record_copy (wt_campaign_force (campaign, force));
  const WtProvince *named = wt_campaign_province (campaign, province ? province : handle.province);

  wt_ids_take (&changed->supply_via, waypoints_with (changed->supply_via, handle, province));
  proposal->news = g_strdup_printf (province ? _ ("%s: supplied by way of %s")
                                             : _ ("%s: no supply waypoint at %s"),
                                    wt_name (changed), wt_name (named));
}

static void
show_line (const SupplyAim *self, const WtForce *force, WtMapOverlay *overlay)
{
  g_autoptr (GArray) route = g_array_new (FALSE, FALSE, sizeof (int));
  WtId depot = wt_supply_depot (self->campaign, force);
  int cost = wt_router_find (
      self->router, wt_open_terrain (self->campaign), wt_router_index (self->router, depot),
      wt_ids_items (force->supply_via), wt_router_index (self->router, force->province), route);

  if (cost == WT_NO_ROUTE) {
    overlay->warning = g_strdup (_ ("There is no such route, so the force would go unfed (T27)."));
    return;
  }
  wt_ids_append (&overlay->route, depot);
  for (guint i = 0; i < route->len; i++)
    wt_ids_append (&overlay->route, wt_record_id (wt_list_get (self->campaign->provinces,
                                                               g_array_index (route, int, i))));
  overlay->arrow = WT_STROKE_SUPPORT;
  overlay->colour =
      wt_livery_of (self->campaign, wt_campaign_faction_of (self->campaign, force)).colour;
  overlay->notes =
      g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "The line runs through %u province.",
                                    "The line runs through %u provinces.", overlay->route->len),
                       overlay->route->len);
}

static void
propose (WtAim *aim, WtMapAim at, WtProposal *proposal)
{
  SupplyAim *self = (SupplyAim *) aim;
  WtId province = at.pick.province;
  gboolean at_an_end = province == self->force->province ||
                       province == wt_supply_depot (self->campaign, self->force);

  proposal->overlay.hint =
      g_strdup (self->handle.pinned
                    ? _ ("Drop on the depot or the force to remove the waypoint · Esc: cancel")
                    : _ ("Choose a province for the supply line to pass through · Esc: cancel"));
  if (!province ||
      (self->handle.pinned ? province == self->handle.province && !at_an_end : at_an_end))
    return;
  wt_propose_waypoint (self->campaign, self->force->id, self->handle, at_an_end ? NULL : province,
                       proposal);
  proposal->overlay.caption = g_strdup (proposal->news);
  show_line (self, proposal->record, &proposal->overlay);
}

static void
supply_aim_free (WtAim *aim)
{
  wt_router_free (((SupplyAim *) aim)->router);
  wt_record_unref (((SupplyAim *) aim)->campaign);
  g_free (aim);
}

WtAim *
wt_supply_aim_new (const WtCampaign *campaign, WtId force, WtMapHandle handle)
{
  SupplyAim *self = g_new (SupplyAim, 1);

  *self = (SupplyAim){ { propose, supply_aim_free },
                       wt_record_ref (campaign),
                       wt_router_new (campaign),
                       wt_campaign_force (campaign, force),
                       handle };
  return &self->parent;
}
