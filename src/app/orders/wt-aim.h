/* What pointing at the map would do to the campaign. An aim changes nothing itself. */
#pragma once

#include "wt-map-view.h"
#include "wt-odds.h"
#include "wt-order-edits.h"

typedef struct {
  WtMapOverlay overlay; /* owns its parts */
  gpointer record;      /* (nullable): to be put in the campaign */
  char *news;           /* (nullable): a line that says that it was */
  WtMatch match; /* the battle that an Attack would bring, if it has a campaign; the aim holds it */
} WtProposal;

void wt_proposal_clear (WtProposal *proposal);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (WtProposal, wt_proposal_clear)

typedef struct WtAim WtAim;
struct WtAim {
  /* Fills in an empty @proposal. */
  void (*propose) (WtAim *aim, WtMapAim at, WtProposal *proposal);
  void (*free) (WtAim *aim);
};

/* The order that suits what is aimed at, as the modifier keys alter it. */
#define WT_ANY_ORDER WT_N_ORDER_KINDS

/* Each holds @campaign, and returns (transfer full). */
/* @kind: one that asks for a target or a province, or WT_ANY_ORDER. */
WtAim *wt_order_aim_new (const WtCampaign *campaign, WtOrderPlace place, WtId force,
                         WtOrderKind kind);
/* The GM's own move, which is no order. */
WtAim *wt_move_aim_new (const WtCampaign *campaign, WtId force);
/* Moves a waypoint of @force's supply line, or adds one. */
WtAim *wt_supply_aim_new (const WtCampaign *campaign, WtId force, WtMapHandle handle);

/* @province: (nullable): NULL to remove the waypoint. */
void wt_propose_waypoint (const WtCampaign *campaign, WtId force, WtMapHandle handle, WtId province,
                          WtProposal *proposal);

/* Returns: (nullable): where @force's supply line starts; NULL if it needs none (T26). */
WtId wt_supply_depot (const WtCampaign *campaign, const WtForce *force);
/* Returns: (transfer full) (element-type WtMapHandle): those of @force's supply line. */
GArray *wt_supply_handles (const WtView *view, const WtForce *force);
