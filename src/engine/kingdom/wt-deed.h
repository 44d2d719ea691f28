/* Whatever is done in a kingdom turn (K17-K31). A deed is played by WT_COMMAND_KINGDOM, and can be
 * weighed beforehand by the same code. */
#pragma once

#include "wt-kingdom-sums.h"
#include "wt-march.h"
#include "wt-play.h"
#include "wt-profile.h"

/* Each with the fields that it reads. Any that rolls reads `skill` and `bonuses` too, and what is
 * in brackets may be left out. */
typedef enum {
  WT_DEED_UPKEEP,    /* faction, [withhold], [things: a Ruin for each army that disbands] */
  WT_DEED_RECRUIT,   /* faction, thing (its type), name, [things: tactics], [hex] */
  WT_DEED_DEPLOY,    /* army, hex, [forced] */
  WT_DEED_GARRISON,  /* army */
  WT_DEED_GAMBIT,    /* army, [other: whom a critical success shakes], [unchecked] */
  WT_DEED_OUTFIT,    /* army, thing; the skill says whether it is bought, crafted or spoils */
  WT_DEED_RECOVER,   /* army, [thing: an affliction], [hex: where a lost army turns up] */
  WT_DEED_TRAIN,     /* army, thing, [other: the tactic given up] */
  WT_DEED_DISBAND,   /* army */
  WT_DEED_EASE,      /* army, [thing: the condition on which it spends being efficient] */
  WT_DEED_PASS_GEAR, /* army, other, thing */
  WT_DEED_JOIN,      /* army: the party */
  WT_DEED_LEAVE,     /* army */
  WT_DEED_TRAVEL,    /* faction, hex: its party does, with its armies */
  WT_DEED_CONFRONT,  /* army: its side starts a battle in the party's hex */
  WT_DEED_PLACE,     /* army, hex: by the GM's own hand */
  WT_DEED_LEVEL,     /* faction, [level] */
  WT_DEED_END_TURN,
} WtDeedKind;
#define WT_N_DEEDS 18
extern const WtWords wt_deed_words;

/* K27, in the order in which they are seen to. */
typedef enum {
  WT_AFFLICTION_LOST,
  WT_AFFLICTION_DEFEATED,
  WT_AFFLICTION_DAMAGED,
  WT_AFFLICTION_MIRED, /* this and the rest have values */
  WT_AFFLICTION_SHAKEN,
  WT_AFFLICTION_WEARY,
} WtAffliction;
#define WT_N_AFFLICTIONS 6
extern const WtWords wt_affliction_words;

typedef struct {
  WtRecord record;
  WtDeedKind kind;
  WtId faction; /* (nullable): the players' kingdom, unless given */
  WtId army, other, hex, thing;
  WtIds *things;
  WtId skill;       /* (nullable): a WtSkill's word; else the best that serves */
  const char *name; /* (nullable) */
  int level;        /* 0 for the next */
  gboolean forced, unchecked;
  gboolean withhold; /* no RP make up for missing Food */
  WtList *bonuses;   /* WtBonus */
} WtDeed;
WT_DECLARE_RECORD (WtDeed, wt_deed_type)

/* Returns: (transfer full). @army: (nullable) */
WtDeed *wt_deed_new (WtDeedKind kind, WtId army);
/* Returns: (nullable): not interned. */
const char *wt_deed_rule (WtDeedKind kind);
/* Whether it is one of the army activities that an army takes one of in a turn. */
gboolean wt_deed_is_activity (WtDeedKind kind);
gboolean wt_deed_needs_army (WtDeedKind kind);

/* How a deed would go. A refusal leaves filled in what was found before it. */
typedef struct {
  const WtCampaign *campaign;
  const WtDeed *deed;
  const WtKingdom *kingdom; /* (nullable) */
  WtProfile *profile; /* (nullable): of its army; for Recruit, of the one that it would raise */

  guint skills; /* WT_BIT (WtSkill): those that might be rolled, ranks aside */
  gboolean rolls;
  WtSkill skill;
  WtSum modifier, dc;
  int shift; /* degrees */

  WtMarch march;
  int price; /* RP */
  WtAffliction affliction;
  const WtArmy *foe; /* (nullable): whose Scouting DC a Gambit is against */
  WtUpkeep upkeep;
  gboolean unpaid;
} WtProspect;

/* @prospect: (out): to be cleared in any case; it borrows @campaign and @deed.
 * Returns: FALSE with the reason and its rule in @error (optional), if @deed would be refused. */
gboolean wt_deed_weigh (const WtCampaign *campaign, const WtDeed *deed, WtProspect *prospect,
                        GError **error);
void wt_prospect_clear (WtProspect *prospect);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (WtProspect, wt_prospect_clear)
/* For one that rolls. */
WtDegreeOdds wt_prospect_odds (const WtProspect *prospect);

/* Whether @army may take this activity now, whatever its particulars. */
gboolean wt_army_may_act (const WtCampaign *campaign, const WtArmy *army, WtDeedKind kind,
                          GError **error);
gboolean wt_kingdom_may_recruit (const WtCampaign *campaign, const WtKingdom *kingdom,
                                 GError **error);
/* Returns: how bad it is: a condition's value, the HP lost, or 1; 0 if the army is free of it. */
int wt_army_affliction (const WtProfile *profile, WtAffliction affliction);
/* Returns: (transfer none) (nullable): the first kingdom that the players rule, else the first. */
const WtKingdom *wt_realms_chief_kingdom (const WtRealms *realms);
/* Returns: (transfer none) (nullable): a kingdom of the players' that has yet to pay its Upkeep. */
const WtKingdom *wt_realms_upkeep_due (const WtRealms *realms);

gboolean wt_play_deed (WtPlay *play, gconstpointer action, GError **error);
