/* The tokens and icons that stand for a kingdom's armies and works. */
#pragma once

#include "wt-heraldry.h"
#include "wt-icons.h"
#include "wt-realms.h"

/* An army's conditions borrow the badges of a force's statuses. */
#define WT_BADGE_FORTIFIED WT_STATUS_GARRISONED
#define WT_BADGE_SHAKEN WT_STATUS_DESPAIR
#define WT_BADGE_WEARY WT_STATUS_FATIGUED
#define WT_BADGE_MIRED WT_STATUS_DISARRAY

/* Its plate has the army's type and its HP. @livery: its faction's. */
WtToken wt_army_token (const WtCampaign *campaign, const WtArmy *army, WtLivery livery);

/* Neither takes its enum's NONE. */
WtIcon wt_town_icon (WtTown town);
WtIcon wt_work_site_icon (WtWorkSite site);
/* A type of the GM's own looks like a keep. */
WtIcon wt_fort_icon (WtId fort);

/* For a legend. Each returns (transfer none), and NULL for what a kingdom's map never has. */
const char *wt_army_arm_label (WtArm arm);
const char *wt_army_badge_label (WtStatus badge);
const char *wt_hex_icon_label (WtIcon icon);
