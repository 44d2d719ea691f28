#pragma once

#include "wt-triplea.h"

#include <libxml/tree.h>

/* Adds a region for each territory, and the game's borders, realms and armies.
 * @regions: gains each territory's name, by wt_draft_text() → its region's index. */
gboolean wt_triplea_read_xml (const char *path, WtDraft *draft, GHashTable *regions,
                              GError **error);
gboolean wt_triplea_read_polygons (const char *path, WtDraft *draft, GHashTable *regions,
                                   GError **error);

static inline gboolean
wt_triplea_is_named (const xmlNode *node, const char *name)
{
  return node->type == XML_ELEMENT_NODE && xmlStrEqual (node->name, (const xmlChar *) name);
}

/* Returns: (nullable): by wt_draft_text(). */
static inline const char *
wt_triplea_attribute (const xmlNode *node, const char *name)
{
  xmlChar *value = xmlGetNoNsProp (node, (const xmlChar *) name);
  const char *text = wt_draft_text ((const char *) value);
  xmlFree (value);
  return text;
}

/* Returns: (transfer full) (nullable) */
xmlDoc *wt_triplea_parse (const char *path, GBytes *bytes, GError **error);
/* Writes out each attachment that is repeated over a list. Returns: FALSE if that is too many. */
gboolean wt_triplea_expand (xmlNode *game);
