/* Bringing in a map from another tool (docs/import.md). */
#pragma once

#include "wt-campaign.h"

#include <gio/gio.h>

#define WT_MAX_IMPORT_MIB 100
#define WT_MAX_IMPORT_MEGAPIXELS 50

/* What a format may leave to the GM. */
typedef enum {
  WT_IMPORT_NAME, /* this and the next two are GeoJSON properties; "" is none */
  WT_IMPORT_OWNER,
  WT_IMPORT_TERRAIN,
  WT_IMPORT_Y,        /* WT_CHOICE_UP or WT_CHOICE_DOWN, on a flat map */
  WT_IMPORT_GAME,     /* one of a TripleA map's games */
  WT_IMPORT_UNLISTED, /* WT_UNLISTED_DROP or WT_UNLISTED_KEEP */
  WT_IMPORT_ENCODING, /* of a bitmap's definition table */
  WT_IMPORT_UNNAMED,  /* WT_CHOICE_INVENT or WT_CHOICE_NUMBER */
  WT_IMPORT_WAR,      /* WT_CHOICE_NONE or WT_CHOICE_INVENT, where a map has no forces */
  WT_N_IMPORT_OPTIONS,
} WtImportOption;

#define WT_UNLISTED_DROP "drop"
#define WT_UNLISTED_KEEP "keep"
#define WT_CHOICE_INVENT "invent"
#define WT_CHOICE_NUMBER "number"
#define WT_CHOICE_NONE "none"
#define WT_CHOICE_UP "up"
#define WT_CHOICE_DOWN "down"

/* Its texts are interned. */
typedef struct {
  const char *wanted; /* (nullable): set by the caller; NULL leaves it to be guessed */
  const char *chosen;
  GPtrArray *offered; /* empty where the format has no such choice */
} WtImportChoice;

/* One run of an importer. */
typedef struct {
  WtImportChoice choices[WT_N_IMPORT_OPTIONS];
  GCancellable *cancellable;
  GPtrArray *notes; /* a sentence for each thing that was guessed or left out */
  int permille;     /* atomic */
} WtImport;

WtImport *wt_import_new (void);
void wt_import_free (WtImport *import);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WtImport, wt_import_free)

/* Reads the map at @path, a file or a folder, whose format is told from its content. Safe on any
 * thread. Returns: (transfer full): a settled campaign; or NULL with G_IO_ERROR_CANCELLED, or with
 * an error that names the file. */
WtCampaign *wt_import_run (WtImport *import, const char *path, GError **error);
/* Returns: from 0 to 1. It may be asked on another thread while the import runs. */
double wt_import_get_progress (const WtImport *import);

/* Whether @path looks like another tool's map, and not like a campaign, by how it begins. */
gboolean wt_import_recognise (const char *path);
/* Refuses to let a campaign replace such a map, or any file that goes with one. */
gboolean wt_import_check_output (const char *path, GError **error);

/* How much a campaign holds, for a summary. */
typedef struct {
  guint provinces, water, borders, factions, settlements, forces;
} WtImportCounts;

WtImportCounts wt_import_count (const WtCampaign *campaign);
