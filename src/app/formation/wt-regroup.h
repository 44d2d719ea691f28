/* A regrouping: the work in the formation editor, with its undo and what saving it would do.
 * It knows nothing of widgets. */
#pragma once

#include "wt-command.h"
#include "wt-lineup.h"
#include "wt-names.h"
#include "wt-outlook.h"

/* Every field is read-only outside wt-regroup*.c. */
typedef struct {
  WtCampaign *now;
  WtCampaign *then; /* as the order would find it; for a direct edit, @now */
  WtNames *names;
  WtOutlook *outlook;           /* NULL for a direct edit */
  const WtCommander *commander; /* who gives the order; likewise */
  guint index;                  /* of the order in their list */
  gboolean replaces;            /* the order that is there now */
  gboolean mended;              /* which did not lay out the units that it would find */
  WtList *sources;              /* the forces in the province, the chosen one first */
  WtList *lineup;               /* those, in the same places, and then the new ones */
  WtList *opened;               /* the lineup before any change */
  GPtrArray *past, *future;     /* lineups */
  WtId renaming;                /* the force whose name the last change was to */
} WtRegroup;

/* Each returns (transfer full), or NULL with @error set where the force is not there. */
WtRegroup *wt_regroup_new_direct (const WtCampaign *campaign, WtId force, GError **error);
/* @commander: (nullable): the force's own. @index: as for wt_outlook_new(). */
WtRegroup *wt_regroup_new_order (const WtCampaign *campaign, WtId force, WtId commander,
                                 guint index, GError **error);
/* Starts from the Reorganize at @index in @commander's list. */
WtRegroup *wt_regroup_new_change (const WtCampaign *campaign, WtId commander, guint index,
                                  GError **error);
void wt_regroup_free (WtRegroup *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WtRegroup, wt_regroup_free)

/* Takes @lineup (transfer full) as one step of undo, unless it changes nothing. */
void wt_regroup_change (WtRegroup *self, WtList *lineup);
/* @name: (nullable): interned. Renaming one force again and again is one step. */
void wt_regroup_rename (WtRegroup *self, guint force, const char *name);
void wt_regroup_undo (WtRegroup *self);
void wt_regroup_redo (WtRegroup *self);
gboolean wt_regroup_is_modified (const WtRegroup *self);
/* Takes over @other's changes. Returns: FALSE, changing nothing, unless all of them fit. */
gboolean wt_regroup_adopt (WtRegroup *self, const WtRegroup *other);

/* Adds to @lineup an empty force, which has no valid id until it is saved. */
void wt_regroup_add_force (const WtRegroup *self, WtList **lineup, guint parent);
/* Returns: (transfer full): the force at this place in the condition that saving would give it. */
WtForce *wt_regroup_force (const WtRegroup *self, guint index);
/* Whether the force at this place in @lineup is new, or differs from its source. */
gboolean wt_regroup_touches (const WtRegroup *self, const WtList *lineup, guint index);

/* wt-regroup-save.c */

/* Returns: (transfer full): the Reorganize that would bring about @lineup. */
WtOrder *wt_regroup_order (const WtRegroup *self, const WtList *lineup);
/* Returns: (transfer full): the lineup that @order asks for, as far as the units are there. Those
 * that it leaves out go to the bottom of their own force. */
WtList *wt_regroup_read (const WtRegroup *self, const WtOrder *order);
/* What one WT_COMMAND_PUT must have as its `more` and `without`: both (out) (transfer full). */
void wt_regroup_records (const WtRegroup *self, WtList **more, WtList **without);

/* wt-regroup-verdict.c */

typedef struct {
  gboolean can_save;
  gboolean alarming; /* the order will be refused, or the change cannot be made */
  char *headline, *detail;
  WtPlanned *planned; /* NULL for a direct edit */
} WtVerdict;

WtVerdict wt_regroup_judge (const WtRegroup *self);
void wt_verdict_clear (WtVerdict *verdict);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (WtVerdict, wt_verdict_clear)
/* Returns: (transfer full): "2 weapons, 1 armor", for a list of goods with repeats. */
char *wt_needs_text (const WtIds *needs);

/* wt-regroup-drop.c */

typedef enum {
  WT_CARGO_NONE,
  WT_CARGO_UNIT,
  WT_CARGO_FORCE,
  WT_CARGO_TYPE,
  WT_CARGO_WEAPONS,
  WT_CARGO_ARMOR,
} WtCargoKind;

/* What is being dragged. */
typedef struct {
  WtCargoKind kind;
  WtId id;
} WtCargo;

typedef enum {
  WT_TARGET_NONE,
  WT_TARGET_SPOT,
  WT_TARGET_NEW_FORCE,
  WT_TARGET_ROSTER,
} WtTargetKind;

typedef struct {
  WtTargetKind kind;
  WtSpot spot;
} WtTarget;

typedef struct {
  WtList *lineup; /* NULL where the drop is not allowed, or would change nothing */
  char *hint;     /* (nullable): what it would do, or why it is not allowed */
  gboolean alarming;
  WtId unit; /* (nullable): the one to go on working from */
} WtDrop;

WtSnap wt_regroup_snap (const WtRegroup *self, WtCargo cargo);
/* Returns: what dropping @cargo on @target would come to. It changes nothing. */
WtDrop wt_regroup_try (const WtRegroup *self, WtCargo cargo, WtTarget target);
void wt_drop_clear (WtDrop *drop);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (WtDrop, wt_drop_clear)
