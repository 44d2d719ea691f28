/* What the files that read a Foundry VTT army share. */
#pragma once

#include "wt-foundry.h"
#include "wt-json.h"

typedef struct {
  WtCampaign *campaign; /* a copy, which is given each new rule as it is made */
  WtFoundryArmy *found;
  WtArmy *army;
  WtArmyType *type; /* a draft of a specialized type, kept only if a basic one will not do */
  int attack;       /* the offset that its items give to both Strikes */
} WtFoundryReader;

/* @path: keys with dots between. Returns: (transfer none) (nullable): NULL also for JSON's null. */
json_t *wt_foundry_at (const json_t *object, const char *path);
/* Each returns (nullable) interned text that a campaign can hold; NULL where there is none. */
const char *wt_foundry_text (const json_t *value);
/* What only the GM was to read is added to the army's secret note instead. */
const char *wt_foundry_prose (WtFoundryReader *reader, const json_t *html);

void wt_foundry_note (WtFoundryReader *reader, const char *format, ...) G_GNUC_PRINTF (2, 3);
/* Gives @rule (transfer full) an id from its name, and adds it; unless the campaign has its like.
 * Returns: the id of whichever it is. */
WtId wt_foundry_add_rule (WtFoundryReader *reader, gpointer rule);

/* Tactics, conditions and abilities. */
void wt_foundry_read_items (WtFoundryReader *reader, const json_t *items);
