#pragma once

#include "wt-azgaar.h"
#include "wt-cells.h"

/* What an export says of one cell, besides its shape. */
typedef struct {
  WtTerrain terrain;
  gboolean lake;
  guint state, province; /* 0 for none */
} WtAzgaarGround;

typedef struct {
  WtDraft *draft;
  const json_t *pack, *settings; /* both NULL for GeoJSON */
  WtCells *cells;
  GArray *ground;     /* WtAzgaarGround, by cell */
  GHashTable *by_id;  /* a cell's id → its index + 1 */
  GHashTable *states; /* a state's id → its faction's name, or NULL */
} WtAzgaar;

/* Returns: a number, which the export may have written as text, or a truth as 0 or 1; else 0. */
double wt_azgaar_number (const json_t *object, const char *key);
/* Returns: @value as an id; 0 for what is none. */
guint wt_azgaar_id (const json_t *value);
/* Returns: (nullable): the pack's entry in @list, unless it is the 0th or has been removed. */
const json_t *wt_azgaar_entry (const WtAzgaar *map, const char *list, guint id);
const char *wt_azgaar_name (const json_t *entry);

gboolean wt_azgaar_read_pack (WtAzgaar *map, GError **error);
gboolean wt_azgaar_read_features (WtAzgaar *map, const json_t *features, GError **error);

/* Returns: (nullable): the name of that state's faction. */
const char *wt_azgaar_state (WtAzgaar *map, guint id);
/* These two need the cells to have their regions. */
void wt_azgaar_add_burgs (WtAzgaar *map);
void wt_azgaar_add_states (WtAzgaar *map);
