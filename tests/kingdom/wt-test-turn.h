/* A small country for the tests of a kingdom turn: plains from A1 to Z5, of which "us" owns columns
 * A to D and "them" owns W to Z. The town B3 holds the infantry "foot". Our kingdom is level 5,
 * with a Control DC of 20 and every skill at +10, expert; so a die of 20, 10, 9 or 1 gives each
 * degree. */
#pragma once

#include "wt-command.h"
#include "wt-deed.h"

#define CS "20"
#define SUCCESS "10"
#define FAILURE "9"
#define CF "1"

extern WtCampaign *country;

/* Adds a test that begins with a fresh country, its Upkeep paid. */
void wt_turn_test_add (const char *path, void (*test) (void));

/* Each gives an unshared record of the country, to read or to change by hand. */
WtRealms *realms (void);
WtKingdom *kingdom (void);
WtArmy *army (const char *id); /* (nullable) */
WtHex *hex (const char *id);
WtProvince *province (const char *id);
WtArmy *add_army (const char *id, const char *faction, const char *place);
/* @path: ids with spaces between. */
void join (WtWay way, const char *path);

/* The ids of @sketch need not be interned. @dice: such as "20 3", all of which must be used. */
void play (WtDeed sketch, const char *dice);
/* Checks that it is refused for @rule, and that nothing changes. */
void refuse (WtDeed sketch, const char *rule);
/* Returns: how it would go, good until the next call. It must be allowed. */
const WtProspect *weigh (WtDeed sketch);
/* Ends the turn, and skips the next Upkeep. */
void next_turn (void);

#define DEED(what, ...) ((WtDeed){ .kind = WT_DEED_##what, __VA_ARGS__ })
#define FOOT(what, ...) DEED (what, .army = "foot", __VA_ARGS__)
