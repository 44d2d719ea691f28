/* Reading cells as people type them: names for ids, capitals, and "yes" for "true". */
#pragma once

#include "wt-campaign.h"

/* Finds WtNamed records by id or name, whatever the letter case. */
typedef GHashTable WtNameIndex;
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WtNameIndex, g_hash_table_unref)

/* Returns: (transfer full) */
WtNameIndex *wt_name_index_new (const WtList *records);
void wt_name_index_add (WtNameIndex *index, const WtNamed *record);
/* @id: (out): NULL where nothing is so called. Returns: FALSE where several are. */
gboolean wt_name_index_find (WtNameIndex *index, const char *text, WtId *id, GError **error);

typedef struct {
  const WtList *factions;
  WtNameIndex *faction_index;
  GHashTable *goods; /* WtId: those that the campaign has heard of */
} WtCellReader;

void wt_cell_reader_init (WtCellReader *reader, const WtCampaign *campaign);
void wt_cell_reader_clear (WtCellReader *reader);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (WtCellReader, wt_cell_reader_clear)

/* An empty @cell empties a text or a list, and leaves any other field as it is. */
gboolean wt_cell_read (const WtCellReader *reader, const WtField *field, gpointer record,
                       const char *cell, GError **error);
