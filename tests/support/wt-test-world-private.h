#pragma once

#include "wt-campaign.h"

typedef struct {
  WtCampaign *campaign;
  GRand *rand;
} WtTestWorld;

static inline guint
wt_test_world_pick (WtTestWorld *world, guint count)
{
  return (guint) g_rand_int_range (world->rand, 0, (gint32) count);
}

/* Returns: an id that sorts by @number, so that records can be appended in order. */
WtId wt_test_world_id (char letter, guint number);
/* Returns: an interned, made-up name. */
const char *wt_test_world_name (WtTestWorld *world);

void wt_test_world_add_map (WtTestWorld *world, guint n_provinces);
void wt_test_world_add_war (WtTestWorld *world, guint n_forces);
