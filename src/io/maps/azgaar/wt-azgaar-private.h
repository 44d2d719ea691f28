#pragma once

#include "wt-azgaar.h"
#include "wt-cells.h"
#include "wt-namer.h"

/* What an export says of one cell, besides its shape. */
typedef struct {
  WtTerrain terrain;
  gboolean lake;
  const char *lake_name;          /* (nullable) */
  guint state, province, culture; /* 0 for none */
} WtAzgaarGround;

typedef struct {
  WtDraft *draft;
  const json_t *pack, *settings, *name_bases; /* all NULL for GeoJSON */
  WtCells *cells;
  GArray *ground;     /* WtAzgaarGround, by cell */
  GHashTable *by_id;  /* a cell's id → its index + 1 */
  GHashTable *states; /* a state's id → its faction's name, or NULL */
  WtNamer namer;
} WtAzgaar;

static inline const WtAzgaarGround *
wt_azgaar_ground (const WtAzgaar *map, guint cell)
{
  return &g_array_index (map->ground, WtAzgaarGround, cell);
}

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
/* Returns: which of our tongues stands in for that culture's. */
WtCulture wt_azgaar_tongue (guint culture);

/* These need the cells to have their regions. */
void wt_azgaar_add_burgs (WtAzgaar *map);
void wt_azgaar_name_the_rest (WtAzgaar *map);
void wt_azgaar_add_states (WtAzgaar *map);
