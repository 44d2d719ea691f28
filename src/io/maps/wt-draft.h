/* A map on its way in: what any importer gathers, and how that becomes a campaign. */
#pragma once

#include "wt-import.h"
#include "wt-outline.h"

/* Outlines are brought to a scale at which a usual province is WT_USUAL_WIDTH wide, and rounded. */
#define WT_DRAFT_DECIMALS 2
#define WT_DRAFT_STEP 0.01

/* A province to be. Its texts are from wt_draft_text(). */
typedef struct {
  guint number;      /* its place in the file, from 1; 0 if it has none there */
  const char *name;  /* (nullable) */
  const char *owner; /* (nullable): a faction's name */
  WtTerrain terrain;
  WtOutline *outline;
  WtList *settlements;
  int walls;
  gboolean capital;

  /* If a name has to be made up: a word for it (nullable), or else the word's tongue, or 0. */
  const char *root;
  WtCulture tongue;
  gboolean lake;

  /* Set by wt_draft_finish(). */
  gboolean name_is_made_up;
  WtId id;
} WtRegion;

typedef struct {
  guint a, b;
} WtPair;

/* Orders two of them by @a, and then by @b. */
int wt_pair_compare (gconstpointer one, gconstpointer other);

/* A faction that the file describes. Any other owner becomes one with only a name. */
typedef struct {
  const char *name;
  int colour;
  WtIds *allies; /* the names of other realms */
} WtRealm;

/* A force to be. */
typedef struct {
  const char *name;
  const char *owner; /* (nullable): NULL for a rogue */
  guint region;      /* an index */
  WtIds *units;      /* a unit type for each: all ships, or none */
} WtDraftForce;

typedef struct {
  const char *name;
  GPtrArray *regions; /* WtRegion, with y downward, at any scale */
  GArray *realms;     /* WtRealm */
  /* No outlines overlap, and the borders are stated. No region is then dropped, even for want of
   * a shape, so the next two can refer to regions by index. */
  gboolean tiled;
  GArray *borders;    /* WtPair, in any order and with any repeats */
  GArray *armies;     /* WtDraftForce */
  double girth;       /* the distance in x at which the map comes round to itself, or 0 */
  gboolean fictional; /* made-up names would be at home among its own */
  WtPicture *picture; /* (nullable): to lie under the map, at @picture_box */
  WtBox picture_box;
  GPtrArray *notes; /* the caller's */
  WtImport *import; /* (nullable): the caller's */
} WtDraft;

WtDraft *wt_draft_new (GPtrArray *notes);
void wt_draft_free (WtDraft *draft);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WtDraft, wt_draft_free)

/* Returns: (transfer none): a new last region, with an empty outline. */
WtRegion *wt_draft_add (WtDraft *draft, guint number);

static inline WtRegion *
wt_draft_region (const WtDraft *draft, guint index)
{
  return draft->regions->pdata[index];
}

void wt_draft_join (WtDraft *draft, guint a, guint b);
/* Adds a settlement, by wt_settlement_new_usual(). */
void wt_region_settle (WtRegion *region, WtSettlementKind kind, const char *name, double thousands);

/* Returns: (nullable): @text interned, as one trimmed line of modest length; NULL if blank. */
const char *wt_draft_text (const char *text);
/* @text: (nullable): "RRGGBB", with or without a "#". Returns: that colour, or WT_NO_COLOUR. */
int wt_draft_colour (const char *text);
/* Returns: its name, or the one that it will be given for want of its own. */
const char *wt_region_name (const WtRegion *region);
WtBox wt_regions_bounds (const GPtrArray *regions);

void wt_draft_note (WtDraft *draft, const char *format, ...) G_GNUC_PRINTF (2, 3);
/* Returns: (transfer full): the first few of @names, for a note. */
char *wt_draft_list (const GPtrArray *names);

/* Notes that something holds for @names, if there are any. @format takes their count, then a list.
 * It is a macro so that the compiler still checks the format. */
#define WT_DRAFT_NOTE_NAMES(draft, names, format)                                                  \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *list = wt_draft_list (names);                                                 \
    if ((names)->len > 0)                                                                          \
      wt_draft_note (draft, format, (names)->len, list);                                           \
  }                                                                                                \
  G_STMT_END

/* Gives out an id that reads like @name. @taken: a direct table, empty at first. */
WtId wt_draft_claim_id (GHashTable *taken, const char *name, const char *fallback);

/* Scales and mends the outlines, finds the borders, and gives out ids.
 * Returns: (transfer full) (nullable): a settled campaign. */
WtCampaign *wt_draft_finish (WtDraft *draft, GError **error);
