#include "wt-standing.h"

#include <string.h>

#define WATER (1U << WT_TERRAIN_WATER)
#define ANYWHERE ((1U << WT_N_TERRAINS) - 1)

WtPassage
wt_open_terrain (const WtCampaign *campaign)
{
  return ANYWHERE & ~(campaign->season == WT_SEASON_WINTER ? campaign->rules->winter_closes : 0);
}

int
wt_force_speed (const WtCampaign *campaign, const WtForce *force, WtPassage *passage)
{
  int slowest = force->files ? G_MAXINT : 0;

  *passage = wt_open_terrain (campaign);
  WT_FOREACH_UNIT (unit, force->files) {
    const WtUnitType *type = wt_campaign_unit_type (campaign, unit->type);
    slowest = MIN (slowest, type->movement);
    if (!(type->traits & WT_TRAIT_NAVAL))
      *passage &= ~WATER;
    if (type->traits & WT_TRAIT_SEABOUND)
      *passage &= WATER;
  }
  return campaign->season == WT_SEASON_WINTER ? campaign->rules->winter_movement : slowest;
}

int
wt_unit_requisition (const WtCampaign *campaign, const WtUnit *unit)
{
  return unit->raised_for != WT_AS_TYPE ? unit->raised_for
                                        : wt_campaign_unit_type (campaign, unit->type)->requisition;
}

static int
pace (const WtRules *rules, const WtForce *force)
{
  return force->status & WT_STATUS_FAST ? rules->fast_multiplier : 1;
}

int
wt_theater_movement (const WtCampaign *campaign, const WtForce *force)
{
  WtPassage passage;
  return wt_force_speed (campaign, force, &passage) * pace (campaign->rules, force);
}

int
wt_army_movement (const WtBoard *board, const WtBoardForce *army)
{
  return army->speed * pace (board->rules, army->force);
}

static gboolean
is_waiting (const WtBoardForce *army, const WtProvince *province)
{
  return (army->force->status & WT_STATUS_LYING_IN_WAIT) ||
         (wt_army_culture (army) == WT_CULTURE_DUNNICK && !army->marched && !army->fought &&
          province->terrain != WT_TERRAIN_WATER);
}

static gboolean
is_unseen (const WtRules *rules, const WtBoardForce *army, const WtProvince *province)
{
  return army->size <= rules->unseen_size || (army->force->status & WT_STATUS_UNSEEN) ||
         is_waiting (army, province);
}

gboolean
wt_army_is_waiting (const WtBoard *board, const WtBoardForce *army)
{
  return is_waiting (army, wt_board_province (board, army->at));
}

gboolean
wt_army_is_seen (const WtBoard *board, const WtBoardForce *army)
{
  return !is_unseen (board->rules, army, wt_board_province (board, army->at));
}

gboolean
wt_theater_is_unseen (const WtCampaign *campaign, const WtForce *force)
{
  const WtBoardForce at_rest = {
    .force = (WtForce *) force,
    .commander = wt_campaign_commander (campaign, force->commander),
    .size = wt_force_size (force),
  };
  return is_unseen (campaign->rules, &at_rest, wt_campaign_province (campaign, force->province));
}

gboolean
wt_army_is_located (const WtBoardForce *army, const WtFaction *by, gboolean line)
{
  for (guint i = 0; army->marks && i < army->marks->len; i++) {
    const WtMark *mark = &g_array_index (army->marks, WtMark, i);
    if (mark->faction == by->id && mark->line == line)
      return TRUE;
  }
  return FALSE;
}

gboolean
wt_armies_hostile (const WtBoardForce *a, const WtBoardForce *b)
{
  return a->faction != b->faction && !wt_factions_friendly (a->faction, b->faction);
}

gboolean
wt_army_is_larger (const WtBoardForce *a, const WtBoardForce *b)
{
  return !b || a->size > b->size || (a->size == b->size && strcmp (a->force->id, b->force->id) < 0);
}

const WtPost *
wt_army_post (const WtBoard *board, const WtBoardForce *army)
{
  return wt_army_has (army, WT_STATUS_GARRISONED) ? wt_board_province (board, army->at)->post
                                                  : NULL;
}

gboolean
wt_province_is_friendly (const WtBoard *board, int province, const WtBoardForce *army)
{
  WtId owner = wt_board_province (board, province)->owner;
  return wt_factions_friendly (wt_campaign_faction (board->start, owner), army->faction);
}

WtBoardForce *
wt_seen_enemy_in (const WtBoard *board, int province, const WtBoardForce *army)
{
  WtBoardForce *largest = NULL;
  WT_FOREACH_HERE (other, board, province)
    if (wt_armies_hostile (army, other) && wt_army_is_seen (board, other) &&
        wt_army_is_larger (other, largest))
      largest = other;
  return largest;
}
