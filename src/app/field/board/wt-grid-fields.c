/* What the editors call the fields of a battle's records. */
#include "wt-field-labels.h"
#include "wt-grid-battle.h"

#include <glib/gi18n-lib.h>

static const WtFieldEntry battle_labels[] = {
  { "name", { .title = N_ ("Name") } },
  { "wintry",
    { .title = N_ ("The Year’s Start or End"), .hint = N_ ("F4 · Rolled rain falls as snow") } },
  { 0 },
};

static const WtFieldEntry side_labels[] = {
  { "name", { .title = N_ ("Name") } },
  { "colour", { .title = N_ ("Colour") } },
  { "emblem", { .title = N_ ("Emblem") } },
  { 0 },
};

static const WtFieldEntry army_labels[] = {
  { "name", { .title = N_ ("Name") } },
  { "side", { .title = N_ ("Side") } },
  { "arrival", { .title = N_ ("Arrival"), .hint = N_ ("F5 · The lowest deploys first") } },
  { "home", { .title = N_ ("Home Edge"), .hint = N_ ("F24 · Where its broken units run") } },
  { "chief", { .title = N_ ("Commander-in-Chief"), .none = N_ ("The First in Rank") } },
  { 0 },
};

static const WtFieldEntry commander_labels[] = {
  { "name", { .title = N_ ("Name") } },
  { "battaile", { .title = N_ ("Battaile’s Name") } },
  { "player", { .title = N_ ("Player") } },
  { "army", { .title = N_ ("Army") } },
  { "rank", { .title = N_ ("Rank"), .hint = N_ ("F8 · 1 is the highest") } },
  { "battle",
    { .title = N_ ("Battle Trait"), .hint = N_ ("F9, F13 · Initiative and complex actions") } },
  { "personal", { .title = N_ ("Personal Unit"), .none = N_ ("The Lowest Number") } },
  { "computer", { .title = N_ ("The Computer Commands") } },
  { "unfit", { .title = N_ ("Absent or Unfit") } },
  { "lends", { .title = N_ ("Lends the Retinue"), .hint = N_ ("F7 · Others may lead it") } },
  { "initiative",
    { .title = N_ ("Initiative Die"), .hint = N_ ("Your own d20, or 0 to have it rolled") } },
  { 0 },
};

static const WtFieldEntry unit_labels[] = {
  { "type", { .title = N_ ("Type") } },
  { "name", { .title = N_ ("Name") } },
  { "commander", { .title = N_ ("Commander") } },
  { "retinue", { .title = N_ ("Retinue Of"), .none = N_ ("Its Commander") } },
  { "facing", { .title = N_ ("Facing") } },
  { "men", { .title = N_ ("Men Left") } },
  { "full", { .title = N_ ("Starting Men") } },
  { "combat",
    { .title = N_ ("Combat Modifier"), .hint = N_ ("F39 · To its melee and Hit rolls") } },
  { "morale", { .title = N_ ("Morale Modifier"), .hint = N_ ("F39 · To its shocks and saves") } },
  { "state", { .title = N_ ("State") } },
  { "gone", { .title = N_ ("Gone from the Field") } },
  { "formation", { .title = N_ ("Formation"), .none = N_ ("None") } },
  { "stakes", { .title = N_ ("Behind Stakes") } },
  { "volleys-shot", { .title = N_ ("Volleys Shot") } },
  { 0 },
};

static const WtFieldEntry type_labels[] = {
  { "name", { .title = N_ ("Name") } },
  { "men", { .title = N_ ("Men") } },
  { "melee", { .title = N_ ("Melee") } },
  { "armour", { .title = N_ ("Armour") } },
  { "morale", { .title = N_ ("Morale") } },
  { "move", { .title = N_ ("Move") } },
  { "traits", { .title = N_ ("Traits") } },
  { "arm", { .title = N_ ("Picture") } },
  { 0 },
};

static const WtFieldEntry trait_labels[] = {
  { "name", { .title = N_ ("Name") } },
  { "mounted", { .title = N_ ("Mounted") } },
  { "range", { .title = N_ ("Range"), .hint = N_ ("0 if it is no weapon") } },
  { "close", { .title = N_ ("Deadly Range") } },
  { "close-divisor", { .title = N_ ("Divisor at Deadly Range"), .hint = N_ ("F26 · Of Hit × M") } },
  { "far-divisor", { .title = N_ ("Divisor at Long Range") } },
  { "armour", { .title = N_ ("Armour Counts") } },
  { "volleys", { .title = N_ ("Volleys"), .hint = N_ ("0 if it never runs out") } },
  { "spread", { .title = N_ ("Neighbours Hit") } },
  { "reload", { .title = N_ ("Turns to Reload") } },
  { "lobbed",
    { .title = N_ ("Lobbed"), .hint = N_ ("It flies over units, and weather changes its range") } },
  { "gunpowder", { .title = N_ ("Gunpowder"), .hint = N_ ("Rain and snow silence it") } },
  { "stakes",
    { .title = N_ ("Stakes’ Bonus"), .hint = N_ ("F32 · Against mounted; 0 for no stakes") } },
  { "stakes-need", { .title = N_ ("Roll to Plant Them") } },
  { 0 },
};

static const WtFieldEntry formation_labels[] = {
  { "name", { .title = N_ ("Name") } },
  { "difficulty", { .title = N_ ("Difficulty") } },
  { "needs", { .title = N_ ("Needs the Trait"), .none = N_ ("None") } },
  { "by", { .title = N_ ("Taken By") } },
  { "melee", { .title = N_ ("Melee") } },
  { "charge", { .title = N_ ("After a Charge"), .hint = N_ ("The formation then ends") } },
  { "against-wall", { .title = N_ ("Against a Wall") } },
  { "move", { .title = N_ ("Move") } },
  { "wall", { .title = N_ ("Is a Wall") } },
  { "all-round", { .title = N_ ("Cannot Be Flanked") } },
  { 0 },
};

static const WtFieldEntry victory_labels[] = {
  { "enemy-loss",
    { .title = N_ ("Enemy’s Loss, at Least"), .hint = N_ ("F37 · Percent, for a decisive win") } },
  { "own-loss",
    { .title = N_ ("Own Loss, at Most"), .hint = N_ ("F37 · Percent, for a decisive win") } },
  { "collapse", { .title = N_ ("Loss That Ends the Battle"), .hint = N_ ("F38 · Percent") } },
  { "quiet-rounds", { .title = N_ ("Rounds Without Loss"), .hint = N_ ("F38 · They end it too") } },
  { "round-limit", { .title = N_ ("Last Round"), .hint = N_ ("0 for no limit") } },
  { 0 },
};

static const WtFieldEntry order_labels[] = {
  { "recipient", { .title = N_ ("Recipient") } },
  { "text", { .title = N_ ("Message") } },
  { 0 },
};

const WtFieldTable wt_grid_field_tables[] = {
  { &wt_grid_battle_type, battle_labels },
  { &wt_grid_side_type, side_labels },
  { &wt_grid_army_type, army_labels },
  { &wt_grid_commander_type, commander_labels },
  { &wt_grid_unit_record_type, unit_labels },
  { &wt_grid_unit_type_type, type_labels },
  { &wt_grid_trait_type, trait_labels },
  { &wt_grid_formation_type, formation_labels },
  { &wt_grid_victory_type, victory_labels },
  { &wt_grid_order_type, order_labels },
  { 0 },
};
