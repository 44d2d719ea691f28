/* What happened in a chapter, as data. Sentences are made from it in src/io/report. */
#pragma once

#include "wt-ruling.h"

/* X (NAME, word, rule), each with the fields that it fills. Every event of an order has that
 * order's `commander` and `order`. A NULL rule is the order's own. */
#define WT_EVENT_KINDS(X)                                                                          \
  /* force, other, status (gained); for a march ids (its route), amount (cost), limit (Movement);  \
   * for Dismiss amount (units) */                                                                 \
  X (ORDER_DONE, "order-done", NULL)                                                               \
  /* force, reason, and the figures that the reason names */                                       \
  X (ORDER_REFUSED, "order-refused", NULL)                                                         \
  /* force, province; amount is the works added, limit the works now */                            \
  X (FORTIFIED, "fortified", "T21")                                                                \
  /* force, province (its home), amount (Requisition), limit (Military Defense) */                 \
  X (DISMISSED, "dismissed", "T21")                                                                \
  /* force (a resulting one), province, other (its commander), amount (units), limit (files) */    \
  X (FORMED, "formed", "T20")                                                                      \
  /* faction, good, amount (negative where it came back) */                                        \
  X (SUPPLY_SPENT, "supply-spent", "T20")                                                          \
  /* force, faction (the raider's), good, amount */                                                \
  X (SUPPLY_SEIZED, "supply-seized", "T20")                                                        \
  /* force, ids (the route, from where it stood), amount (its cost), limit (Movement) */           \
  X (MARCHED, "marched", "T22")                                                                    \
  /* force, other (its target), province, reason */                                                \
  X (HALTED, "halted", "T22")                                                                      \
  /* force (the attacker), other (the defender), province, reason */                               \
  X (MET, "met", "T23")                                                                            \
  /* force, other (whom it supports), province, ids (its route), amount, limit */                  \
  X (JOINED, "joined", "T24")                                                                      \
  /* force, other, province, reason, amount, limit */                                              \
  X (STAYED_AWAY, "stayed-away", "T24")                                                            \
  /* force (the attacker), other (the defender), province, battle */                               \
  X (BATTLE, "battle", "B10")                                                                      \
  /* province, amount (fallen), limit (standing) */                                                \
  X (WALLS_FELL, "walls-fell", "B7")                                                               \
  /* force, ids (units), amount (units left) */                                                    \
  X (UNITS_DESTROYED, "units-destroyed", "B10")                                                    \
  /* force, amount (its experience now) */                                                         \
  X (VICTORIOUS, "victorious", "B11")                                                              \
  /* force, province */                                                                            \
  X (DEFEATED, "defeated", "B11")                                                                  \
  X (DISARRAYED, "disarrayed", "B11")                                                              \
  /* force, from, province */                                                                      \
  X (WENT_BACK, "went-back", "B11")                                                                \
  /* force, from, province, reason */                                                              \
  X (RETREATED, "retreated", "B12")                                                                \
  /* force, province, reason, amount (units) */                                                    \
  X (ANNIHILATED, "annihilated", NULL)                                                             \
  /* force, reason, ids (units), amount (units left), limit (the Fortitude lost) */                \
  X (DISBANDED, "disbanded", "T9")                                                                 \
  /* commander, force, amount (gained), limit (now) */                                             \
  X (VANITY, "vanity", "B11")                                                                      \
  /* reason, province, and the commander where there is one */                                     \
  X (RISK, "risk", NULL)                                                                           \
  /* province, amount (dead added), limit (dead now) */                                            \
  X (CHARNEL, "charnel", "T30")                                                                    \
  /* force, province */                                                                            \
  X (RAIDED, "raided", "T12")                                                                      \
  /* force, province, reason */                                                                    \
  X (RAID_FAILED, "raid-failed", "T12")                                                            \
  /* force (whose line), other (the raider), faction (the raider's), province, amount (rations     \
   * taken), limit (hunger now), reason (NEWCOMER, where it carries its own food) */               \
  X (LINE_CUT, "line-cut", "T26")                                                                  \
  /* force, province, amount */                                                                    \
  X (WORKS_RAZED, "works-razed", "T12")                                                            \
  /* force, province, good, amount */                                                              \
  X (VILLAGE_SACKED, "village-sacked", "T12")                                                      \
  /* force, province, amount (population), limit (buildings) */                                    \
  X (CITY_SACKED, "city-sacked", "T12")                                                            \
  /* force, province, amount */                                                                    \
  X (TREASURY_TAKEN, "treasury-taken", "T12")                                                      \
  /* force, province, amount (quality lost), limit (left) */                                       \
  X (SITE_SPOILED, "site-spoiled", "T12")                                                          \
  /* force, province, faction, other (the faction that lost it, or NULL) */                        \
  X (CONTROL, "control", "T25")                                                                    \
  /* force, province */                                                                            \
  X (WINTER_TOLL, "winter-toll", "T28")                                                            \
  /* force, reason (NONE where it ate), amount (rations), limit (left in stock) */                 \
  X (FED, "fed", "T27")                                                                            \
  /* force, reason, amount (hunger now), limit (rations needed) */                                 \
  X (UNFED, "unfed", "T27")                                                                        \
  /* force, other (the rogue force), province, amount (units) */                                   \
  X (WENT_ROGUE, "went-rogue", "T27")                                                              \
  /* force, status */                                                                              \
  X (STATUS_ENDED, "status-ended", "T9")                                                           \
  /* commander, province, amount (Vigilance), ids (forces found) */                                \
  X (SCOUTED, "scouted", "T33")                                                                    \
  /* commander, province, ids (the forces whose lines were found) */                               \
  X (LINES_FOUND, "lines-found", "T33")                                                            \
  /* commander, province, amount (Vigilance), limit (the Morale that it needed) */                 \
  X (SCOUT_FAILED, "scout-failed", "T33")                                                          \
  /* commander, province, amount (weapons), limit (dead) */                                        \
  X (LOOTED, "looted", "T30")                                                                      \
  /* province; the commander for Labor, none for Ceremonies */                                     \
  X (BURIED, "buried", "T30")                                                                      \
  /* commander, province, amount */                                                                \
  X (FORGIVEN, "forgiven", "T30")                                                                  \
  /* province, reason, and the commander where there is one */                                     \
  X (DOWNTIME_WASTED, "downtime-wasted", "T30")                                                    \
  /* province, amount (dead), limit (chapters unburied) */                                         \
  X (DEAD_MAY_RISE, "dead-may-rise", "T30")                                                        \
  /* ruling, reason (UNUSED, where its occasion never came) */                                     \
  X (RULED, "ruled", "GM")                                                                         \
  /* Only among the GM's chores. The first is as DEAD_MAY_RISE; the second has force and amount.   \
   */                                                                                              \
  X (DEAD_STIRRING, "dead-stirring", "T30")                                                        \
  X (STARVING, "starving", "T27")

/* X (NAME, word, rule). A NULL rule leaves the event's own. */
#define WT_REASONS(X)                                                                              \
  X (NONE, "none", NULL)                                                                           \
  /* Why an order is refused. */                                                                   \
  X (NO_SLOT, "no-slot", "T7") /* limit: the slots */                                              \
  X (FORCE_GONE, "force-gone", "T8")                                                               \
  X (NOT_THEIRS, "not-theirs", "T8")                                                               \
  X (DISARRAY, "disarray", NULL)                                                                   \
  X (TARGET_GONE, "target-gone", NULL)                                                             \
  X (TARGET_UNSEEN, "target-unseen", NULL)                                                         \
  X (TARGET_LOST, "target-lost", NULL) /* what a player is told for gone, Unseen or too far */     \
  X (TARGET_NOT_HOSTILE, "target-not-hostile", NULL)                                               \
  X (TARGET_NOT_FRIENDLY, "target-not-friendly", NULL)                                             \
  X (NO_ROUTE, "no-route", NULL)                                                                   \
  X (TOO_FAR, "too-far", NULL)       /* amount: the cost, limit: Movement */                       \
  X (FIRST_STEP, "first-step", NULL) /* likewise, into province */                                 \
  X (GUARDED, "guarded", NULL)                                                                     \
  X (NOT_FRIENDLY, "not-friendly", NULL)                                                           \
  X (NO_POST, "no-post", NULL)                                                                     \
  X (OPEN_GROUND, "open-ground", NULL)                                                             \
  X (FATIGUED, "fatigued", "T18")                                                                  \
  X (ON_WATER, "on-water", NULL)                                                                   \
  X (APART, "apart", NULL)                   /* other */                                           \
  X (WRONG_UNITS, "wrong-units", NULL)       /* ids: those missing, foreign or placed twice */     \
  X (OTHER_FACTION, "other-faction", NULL)   /* other: the commander */                            \
  X (ID_TAKEN, "id-taken", NULL)             /* other */                                           \
  X (FOREIGN_TYPE, "foreign-type", NULL)     /* other: the unit type */                            \
  X (SHORT_OF_STOCK, "short-of-stock", NULL) /* good, amount (needed), limit (in stock) */         \
  X (SLIPPED_AWAY, "slipped-away", NULL)                                                           \
  X (NOT_WARLORD, "not-warlord", NULL)                                                             \
  /* A Rally that ended Despair or Disarray. */                                                    \
  X (RESTORED, "restored", NULL)                                                                   \
  /* How two forces met. */                                                                        \
  X (TARGET, "target", NULL)                                                                       \
  X (AMBUSH, "ambush", NULL)                                                                       \
  X (BLUNDER, "blunder", NULL)                                                                     \
  X (HESTRALIAN, "hestralian", "T31")                                                              \
  X (PRESSED_ON, "pressed-on", NULL)                                                               \
  /* Why a supporter stayed away, or a raid failed. */                                             \
  X (BLOCKED, "blocked", NULL)                                                                     \
  X (HAS_FOUGHT, "has-fought", NULL)                                                               \
  /* Where a force retreated, or why it could not. */                                              \
  X (THE_WAY_IT_CAME, "the-way-it-came", NULL)                                                     \
  X (ALONG_SUPPLY, "along-supply", NULL)                                                           \
  X (BY_LOT, "by-lot", NULL)                                                                       \
  X (NEUTRAL_REFUGE, "neutral-refuge", NULL)                                                       \
  X (NO_RETREAT, "no-retreat", "B12")                                                              \
  X (LAST_STAND, "last-stand", "B11")                                                              \
  /* Why units disbanded. */                                                                       \
  X (DESPAIR, "despair", NULL)                                                                     \
  X (HUNGER, "hunger", NULL)                                                                       \
  /* Who faces Risk. */                                                                            \
  X (WAGED_WAR, "waged-war", "B11")                                                                \
  X (WAGED_WAR_AND_LOST, "waged-war-and-lost", "B11")                                              \
  X (SCOUTING, "scouting", "T33")                                                                  \
  X (RAID, "raid", "T12")                                                                          \
  /* How a force was fed, or why not. */                                                           \
  X (NEWCOMER, "newcomer", NULL)                                                                   \
  X (POST, "post", NULL)                                                                           \
  X (CUT, "cut", NULL)                                                                             \
  X (DEPOT_LOST, "depot-lost", NULL)                                                               \
  /* Why downtime came to nothing. */                                                              \
  X (NO_CHARNEL, "no-charnel", NULL)                                                               \
  X (ALREADY_LOOTED, "already-looted", NULL)                                                       \
  /* The GM's rulings. */                                                                          \
  X (RULING, "ruling", "GM")                                                                       \
  X (UNUSED, "unused", NULL)

#define WT_EVENT_ENUM(name, word, rule) WT_EVENT_##name,
#define WT_REASON_ENUM(name, word, rule) WT_REASON_##name,
typedef enum { WT_EVENT_KINDS (WT_EVENT_ENUM) } WtEventKind;
typedef enum { WT_REASONS (WT_REASON_ENUM) } WtReason;

/* Stands in a player's report for a figure that only the GM may know. */
#define WT_UNTOLD (-1)

extern const WtWords wt_event_words, wt_reason_words;

typedef struct {
  WtRecord record;
  WtEventKind kind;
  WtStage stage;
  WtId rule; /* "T23" */
  WtReason reason;
  WtId commander;
  int order; /* its place in the commander's list, from 1; else 0 */
  WtId force, other, faction, from, province, good;
  WtIds *ids;
  int amount, limit;
  WtStatus status;
  WtIds *known_to;  /* the commanders who learn of it (T32); the GM learns of all */
  WtBattle *battle; /* (nullable) */
  WtRuling *ruling; /* (nullable) */
} WtEvent;
WT_DECLARE_RECORD (WtEvent, wt_event_type)

/* Returns: (nullable): the rule behind an event; NULL where it is an order's own. */
const char *wt_event_rule (WtEventKind kind, WtReason reason);
