/* What the editors call the fields of armies, and of their types, tactics and gear. */
#include "wt-field-labels.h"

#include "wt-army-labels.h"

#include <glib/gi18n-lib.h>

/* clang-format off */
#define NAME { "name", { .title = N_ ("Name") } }
#define MODIFIERS(heading) { "modifier", { .title = (heading), .none = N_ ("Add a Modifier") } }
#define STAT_BLOCK                                                                                 \
  { "rarity", { .title = N_ ("Rarity") } },                                                        \
  { "alignment", { .title = N_ ("Alignment") } },                                                  \
  { "melee-name", { .title = N_ ("Melee Weapons") } },                                             \
  { "ranged-name", { .title = N_ ("Ranged Weapons") } },                                           \
  { "ability", { .title = N_ ("Special Abilities"), .none = N_ ("Add an Ability") } }
#define FEATURE                                                                                    \
  NAME,                                                                                            \
  MODIFIERS (N_ ("Modifiers")),                                                                    \
  { "level", { .title = N_ ("Minimum Level") } },                                                  \
  { "knacks", { .title = N_ ("Special Rules") } },                                                 \
  { "grants", { .title = N_ ("War Actions Granted") } },                                           \
  { "text", { .title = N_ ("Description") } }
/* clang-format on */

static const WtFieldEntry army_labels[] = {
  NAME,
  MODIFIERS (N_ ("Your Overrides")),
  STAT_BLOCK,
  { "faction", { .title = N_ ("Faction") } },
  { "hex", { .title = N_ ("Hex"), .none = N_ ("Off the Map"), .loss = N_ ("Leaves the map") } },
  { "type", { .title = N_ ("Type") } },
  { "level", { .title = N_ ("Level") } },
  { "tactics",
    { .title = N_ ("Tactics"), .none = N_ ("Add a Tactic"), .loss = N_ ("Loses a tactic") } },
  { "free-tactics",
    { .title = N_ ("Tactics That Fill No Slot"),
      .none = N_ ("Add a Free Tactic"),
      .loss = N_ ("Loses a tactic") } },
  { "gear", { .title = N_ ("Gear"), .none = N_ ("Add Gear"), .loss = N_ ("Loses gear") } },
  { "potions", { .title = N_ ("Healing Potions") } },
  { "mired", { .title = N_ ("Mired") } },
  { "shaken", { .title = N_ ("Shaken") } },
  { "weary", { .title = N_ ("Weary") } },
  { "garrison", { .title = N_ ("Garrison") } },
  { "efficient", { .title = N_ ("Efficient") } },
  { "lost", { .title = N_ ("Lost") } },
  { "with-party", { .title = N_ ("Travels With the Party") } },
  { "heroes", { .title = N_ ("Player Characters"), .hint = N_ ("K105 · Who fight in it") } },
  { "exposure", { .title = N_ ("To Other Factions"), .hint = "K107" } },
  { "knacks", { .title = N_ ("Special Rules") } },
  { "description", { .title = N_ ("Description") } },
  { 0 },
};

static const WtFieldEntry type_labels[] = {
  FEATURE,
  STAT_BLOCK,
  { "class", { .title = N_ ("Class") } },
  { "group",
    { .title = N_ ("Supplied By"), .hint = N_ ("K16 · Name a group to make it specialized") } },
  { "consumption", { .title = N_ ("Consumption") } },
  { "hp", { .title = N_ ("HP") } },
  { "high-save", { .title = N_ ("High Save") } },
  { "tactics",
    { .title = N_ ("Tactics That It Always Has"),
      .none = N_ ("Add a Tactic"),
      .loss = N_ ("Loses a tactic") } },
  { 0 },
};

static const WtFieldEntry tactic_labels[] = {
  FEATURE,
  { "for", { .title = N_ ("For"), .none = N_ ("Any Army") } },
  { "repeatable", { .title = N_ ("Can Be Taken Again") } },
  { "unique", { .title = N_ ("Unique"), .hint = N_ ("Comes with a type, and cannot be trained") } },
  { 0 },
};

static const WtFieldEntry gear_labels[] = {
  FEATURE,
  { "price", { .title = N_ ("Price in RP") } },
  { "magical", { .title = N_ ("Magical") } },
  { "slot",
    { .title = N_ ("Slot"), .hint = N_ ("K31 · It replaces gear that has the same slot") } },
  { 0 },
};

static const WtFieldEntry fort_labels[] = {
  NAME,
  { "ac", { .title = N_ ("AC") } },
  { "hp", { .title = N_ ("HP") } },
  { "armies", { .title = N_ ("Most Armies Inside") } },
  { 0 },
};

static const WtFieldEntry modifier_labels[] = {
  { "to", { .title = N_ ("Applies To") } },
  { "value", { .title = N_ ("Bonus or Penalty") } },
  { "type", { .title = N_ ("Type"), .hint = N_ ("K2 · A type does not stack") } },
  { "when", { .title = N_ ("When"), .none = N_ ("Always") } },
  { "against", { .title = N_ ("Against"), .none = N_ ("Any Army") } },
  { "from-level", { .title = N_ ("From Level") } },
  { "to-level", { .title = N_ ("Up to Level") } },
  { "unless", { .title = N_ ("Unless It Knows"), .none = N_ ("No Exception") } },
  { "name", { .title = N_ ("Reason"), .hint = N_ ("Its player sees it") } },
  { 0 },
};

static const WtFieldEntry ability_labels[] = {
  NAME,
  { "text", { .title = N_ ("What It Does") } },
  { 0 },
};

const WtFieldTable wt_army_field_tables[] = {
  { &wt_army_type, army_labels },       { &wt_army_type_type, type_labels },
  { &wt_tactic_type, tactic_labels },   { &wt_gear_type, gear_labels },
  { &wt_fort_type_type, fort_labels },  { &wt_modifier_type, modifier_labels },
  { &wt_ability_type, ability_labels }, { 0 },
};
