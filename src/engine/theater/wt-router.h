/* Routes (T4). Provinces are numbered by their place in the campaign, which is by id. */
#pragma once

#include "wt-campaign.h"

#define WT_NOWHERE (-1)
#define WT_NO_ROUTE (-1)

/* The terrains that may be entered: a bit for each WtTerrain. */
typedef guint WtPassage;

/* The terrains that are not closed in this season. */
WtPassage wt_open_terrain (const WtCampaign *campaign);

typedef struct WtRouter WtRouter;

/* Takes the geography and costs of @campaign. */
WtRouter *wt_router_new (const WtCampaign *campaign);
void wt_router_free (WtRouter *router);

/* Returns: WT_NOWHERE for NULL, or for what is not on the map. */
int wt_router_index (const WtRouter *router, WtId province);
/* Returns: (transfer none): *@count neighbours, by id. */
const int *wt_router_neighbours (const WtRouter *router, int province, guint *count);
/* Returns: the cost to enter @province, or 0 where @passage forbids it. */
int wt_router_step (const WtRouter *router, WtPassage passage, int province);

/* Finds the route through the waypoints @via (NULL-terminated). It is quickest when calls with one
 * start follow each other, since each takes up the last one's search.
 * @route: (element-type int): set to the provinces entered, in order.
 * Returns: its cost, or WT_NO_ROUTE. */
int wt_router_find (WtRouter *router, WtPassage passage, int from, const WtId *via, int to,
                    GArray *route);
