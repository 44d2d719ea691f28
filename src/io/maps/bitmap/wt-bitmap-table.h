/* What the files beside a bitmap say of its colours. */
#pragma once

#include "wt-draft.h"

/* Its texts are from wt_draft_text(). */
typedef struct {
  const char *id;
  const char *name, *terrain, *owner; /* (nullable) */
  guint rgb;
  guint region; /* WT_NO_REGION until the picture is found to have it */
} WtDefinition;

typedef struct {
  GPtrArray *rows; /* WtDefinition; empty where there is no table */
  GHashTable *by_id, *by_colour;
  GPtrArray *links; /* WtDefinition, two by two: borders that the picture does not show */
} WtBitmapTable;

/* Returns: (transfer full) (nullable) */
WtBitmapTable *wt_bitmap_table_read (const char *picture, WtDraft *draft, GError **error);
void wt_bitmap_table_free (WtBitmapTable *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WtBitmapTable, wt_bitmap_table_free)

/* The games write semicolons, and a spreadsheet may save a table with commas or tabs. */
char wt_bitmap_find_separator (GStrv lines);
gboolean wt_bitmap_row_is_blank (const char *line);
/* Reads the default.map, adjacencies.csv and province terrain of the map in @folder. */
gboolean wt_bitmap_read_extras (WtBitmapTable *table, const char *folder, WtDraft *draft,
                                GError **error);
