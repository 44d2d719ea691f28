/* What the editors call the fields of a kingdom's sheet and of a hex. */
#include "wt-field-labels.h"

#include "wt-realms.h"

#include <glib/gi18n-lib.h>

static const WtFieldEntry kingdom_labels[] = {
  { "players", { .title = N_ ("The Players Rule It") } },
  { "level", { .title = N_ ("Level") } },
  { "size", { .title = N_ ("Size"), .hint = N_ ("0 counts its hexes on the map") } },
  { "no-ruler", { .title = N_ ("Has No Ruler") } },
  { "rp", { .title = N_ ("RP") } },
  { "food", { .title = N_ ("Food") } },
  { "consumption", { .title = N_ ("Consumption"), .hint = N_ ("Besides its armies’") } },
  { "unrest", { .title = N_ ("Unrest") } },
  { "corruption", { .title = N_ ("Corruption") } },
  { "crime", { .title = N_ ("Crime") } },
  { "decay", { .title = N_ ("Decay") } },
  { "strife", { .title = N_ ("Strife") } },
  { "fame", { .title = N_ ("Fame or Infamy") } },
  { "infamous", { .title = N_ ("Infamous") } },
  { "xp", { .title = N_ ("XP") } },
  { "relations",
    { .title = N_ ("Specialized Armies That It May Recruit"),
      .none = N_ ("Add Relations With a Group"),
      .loss = N_ ("Loses its relations with a group") } },
  { "party",
    { .title = N_ ("The Party Is In"),
      .none = N_ ("No Hex"),
      .loss = N_ ("Its party leaves the map") } },
  { "triumphs", { .title = N_ ("Triumphs"), .hint = N_ ("K102 · Fame as the next turn starts") } },
  { "step", { .title = N_ ("Step") } },
  { "recruiting-barred", { .title = N_ ("Can Recruit No More") } },
  { 0 },
};

static const WtFieldEntry hex_labels[] = {
  { "roads", { .loss = N_ ("Loses a road") } },
  { "rivers", { .loss = N_ ("Loses a river") } },
  { "bridges", { .loss = N_ ("Loses a bridge") } },
  { "settlement", { .title = N_ ("Settlement") } },
  { "work-site", { .title = N_ ("Work Site") } },
  { "refuge", { .title = N_ ("Refuge") } },
  { "fortification",
    { .title = N_ ("Fortification"),
      .none = N_ ("None"),
      .loss = N_ ("Loses its fortification") } },
  { "fortification-damage", { .title = N_ ("Its Damage") } },
  { 0 },
};

const WtFieldTable wt_realm_field_tables[] = {
  { &wt_kingdom_type, kingdom_labels },
  { &wt_hex_type, hex_labels },
  { 0 },
};
