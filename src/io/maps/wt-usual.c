#include "wt-usual.h"

#include <math.h>

WtSettlement *
wt_settlement_new_usual (WtSettlementKind kind, double thousands)
{
  WtSettlement *settlement = wt_record_new (&wt_settlement_type);

  settlement->kind = kind;
  settlement->quality = kind == WT_SETTLEMENT_RESOURCE;
  if (kind == WT_SETTLEMENT_VILLAGE)
    settlement->produces = wt_id ("rations");
  if (kind == WT_SETTLEMENT_CITY) {
    settlement->population = (int) CLAMP (round (thousands), 1, WT_MAX_AMOUNT);
    settlement->buildings = (settlement->population + 2) / 3;
    settlement->requisition = (settlement->population + 1) / 2;
  }
  return settlement;
}

void
wt_allow_neutral_refuge (WtCampaign *campaign)
{
  WtRules *rules = wt_record_copy (campaign->rules);

  rules->neutral_refuge = TRUE;
  wt_record_take (&campaign->rules, rules);
}
