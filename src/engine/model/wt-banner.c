#include "wt-banner.h"

WtFaction *
wt_faction_as_known_to (const WtFaction *truth, const WtFaction *viewer)
{
  WtFaction *faction = wt_record_new (&wt_faction_type);

  faction->id = truth->id;
  faction->name = truth->name;
  faction->notes.shared = truth->notes.shared;
  faction->colour = truth->colour;
  faction->emblem = truth->emblem;
  if (truth != viewer && wt_factions_friendly (truth, viewer))
    wt_ids_add (&faction->allies, viewer->id);
  return faction;
}
