/* Forces and their formations (T2). */
#pragma once

#include "wt-list.h"
#include "wt-terms.h"

#define WT_MAX_UNITS 500
#define WT_MAX_HUNGER 9999
#define WT_MAX_WAYPOINTS 100
#define WT_AS_TYPE (-1)

typedef struct {
  WtRecord record;
  WtId id;
  const char *name;
  WtId type;
  int raised_for;          /* its Requisition, where a refit has changed its type; or WT_AS_TYPE */
  gboolean weapons, armor; /* a Warlord's equipment (T20) */
} WtUnit;
WT_DECLARE_RECORD (WtUnit, wt_unit_type)

typedef struct {
  WtRecord record;
  WtList *units; /* WtUnit: the front one, and at most one behind it */
} WtFile;
WT_DECLARE_RECORD (WtFile, wt_file_type)

/* How much of a force a view holds. In a campaign itself it is always WT_KNOWN_WHOLLY. */
typedef enum {
  WT_KNOWN_WHOLLY,
  WT_KNOWN_FORMATION, /* located by a scout: place, faction and files */
  WT_KNOWN_SIZE,      /* surveyed: place, faction and the number of units */
} WtKnown;

typedef struct {
  WtRecord record;
  WtId id;
  const char *name;
  WtId commander; /* NULL for a rogue, and for a force that is not wholly known */
  WtId province;
  WtStatus status; /* without what hunger implies: see wt_force_status() */
  WtId supports;   /* whom it is Supporting */
  int hunger, experience;
  gboolean levied;
  int arrived;
  WtId home;
  WtIds *supply_via;
  WtNotes notes;
  WtList *files; /* WtFile, from the top */

  WtKnown known;
  WtId seen_faction; /* these two stand in for what a view leaves out */
  int seen_size;
} WtForce;
WT_DECLARE_RECORD (WtForce, wt_force_type)

/* A formation kept for reuse. Its files are of wt_template_file_type, and their units of
 * wt_template_unit_type, which have a `type` alone. */
typedef struct {
  WtRecord record;
  WtId id;
  const char *name;
  WtList *files;
} WtTemplate;
WT_DECLARE_RECORD (WtTemplate, wt_template_type)
extern const WtRecordType wt_template_file_type, wt_template_unit_type;

int wt_force_size (const WtForce *force);
/* Its statuses with those that hunger implies. */
WtStatus wt_force_status (const WtForce *force);

/* Adds a file at the bottom of @files. @front, @back: (transfer full); @back may be NULL. */
void wt_files_append (WtList **files, WtUnit *front, WtUnit *back);
/* Takes out the units with these ids: back units step forward, and empty files close up. */
void wt_files_remove_units (WtList **files, const WtIds *units);

typedef struct {
  const gconstpointer *file;
  guint row;
} WtUnitCursor;

static inline const WtUnit *
wt_unit_cursor_next (WtUnitCursor *cursor)
{
  for (; *cursor->file; cursor->file++, cursor->row = 0) {
    const WtUnit *unit = wt_list_get (((const WtFile *) *cursor->file)->units, cursor->row++);
    if (unit)
      return unit;
  }
  return NULL;
}

/* Visits the units of a list of files from the top, front before back. */
/* NOLINTBEGIN(bugprone-macro-parentheses): the argument is a name being declared */
#define WT_FOREACH_UNIT(unit, files)                                                               \
  for (const WtUnit *unit,                                                                         \
       *unit##_at = (gconstpointer) & (WtUnitCursor){ wt_list_items (files), 0 };                  \
       (unit = wt_unit_cursor_next ((WtUnitCursor *) unit##_at)) != NULL;)
/* NOLINTEND(bugprone-macro-parentheses) */
