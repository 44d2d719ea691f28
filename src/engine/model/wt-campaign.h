/* A campaign: the whole state of a war, and its past. Change one only by wt_campaign_apply(). */
#pragma once

#include "wt-event.h"
#include "wt-faction.h"
#include "wt-nickname.h"
#include "wt-order.h"
#include "wt-picture.h"
#include "wt-province.h"
#include "wt-rules.h"
#include "wt-ruling.h"
#include "wt-story.h"

#define WT_FORMAT 1
#define WT_MAX_CHAPTER 9999
#define WT_MAX_PROVINCES 100000
#define WT_MAX_FORCES 20000

typedef struct WtRealms WtRealms;         /* kingdom/wt-realms.h */
typedef struct WtGridBattle WtGridBattle; /* field/wt-grid-battle.h */

typedef struct {
  WtRecord record;
  int format;
  WtSystem system;
  const char *name;
  guint64 seed;
  int chapter; /* the one that is yet to be resolved */
  WtSeason season;
  WtNotes notes;
  gboolean draft;      /* the GM has run the pending chapter, and has yet to publish it */
  WtIds *ticked;       /* the chores that are done: see wt-chores.h */
  WtRules *rules;      /* the numbers in force, and this campaign's own effects and unit types */
  WtRules *built_in;   /* the effects and unit types that those add to */
  WtList *provinces;   /* WtProvince; this list and the next four are sorted by id */
  WtList *factions;    /* WtFaction */
  WtList *commanders;  /* WtCommander */
  WtList *forces;      /* WtForce */
  WtList *orders;      /* WtOrders */
  WtList *downtime;    /* WtDowntime */
  WtList *rulings;     /* WtRuling */
  WtList *templates;   /* WtTemplate, by id */
  WtList *stories;     /* WtStory, by id */
  WtList *nicknames;   /* WtNicknames, by commander */
  WtPicture *picture;  /* (nullable) */
  WtRealms *realms;    /* (nullable): the kingdom system's state */
  WtGridBattle *field; /* (nullable): a field campaign's battle, or the one a chapter waits for */
  WtList *gone;        /* only in a delta: see wt-delta.h */
  WtList *history;     /* WtChapter, oldest first */
} WtCampaign;
WT_DECLARE_RECORD (WtCampaign, wt_campaign_type)

/* The campaign at the end of a stage, with no orders or downtime. */
typedef struct {
  WtRecord record;
  WtStage stage;
  WtCampaign *state;
} WtMoment;
WT_DECLARE_RECORD (WtMoment, wt_moment_type)

/* A resolved chapter. Its campaigns have no history of their own. */
typedef struct {
  WtRecord record;
  WtCampaign *before; /* with its orders */
  WtList *moments;    /* WtMoment: for the opening and each phase, where anything happened in it */
  WtCampaign *after;
  WtList *events; /* WtEvent, in the order in which they happened */
} WtChapter;
WT_DECLARE_RECORD (WtChapter, wt_chapter_type)

/* Returns: (transfer full): an empty campaign. See wt_built_in_rules() for @built_in. */
WtCampaign *wt_campaign_new (const WtRules *built_in);

/* Each returns (transfer none) (nullable), and takes a NULL id. */
const WtProvince *wt_campaign_province (const WtCampaign *campaign, const char *id);
const WtFaction *wt_campaign_faction (const WtCampaign *campaign, const char *id);
const WtCommander *wt_campaign_commander (const WtCampaign *campaign, const char *id);
const WtForce *wt_campaign_force (const WtCampaign *campaign, const char *id);
const WtUnitType *wt_campaign_unit_type (const WtCampaign *campaign, const char *id);
const WtList *wt_campaign_orders (const WtCampaign *campaign, const char *commander); /* WtOrder */
const WtChapter *wt_campaign_last_chapter (const WtCampaign *campaign);
/* NULL for a rogue. Works in views too. */
const WtFaction *wt_campaign_faction_of (const WtCampaign *campaign, const WtForce *force);

/* Returns: (transfer full): every WtUnitType, built in or the campaign's own, by id. */
WtList *wt_campaign_roster (const WtCampaign *campaign);

/* Returns: (transfer full): @count ids, "u1" and the like, that no unit has. */
WtIds *wt_campaign_new_unit_ids (const WtCampaign *campaign, guint count);

/* The name of a province, faction, commander, force, unit or unit type, or else its id. */
#define wt_name(record) ((record)->name ? (record)->name : (record)->id)
