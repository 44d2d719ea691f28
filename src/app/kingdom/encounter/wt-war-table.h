/* What the parts of the Encounter page share: the encounter in sight, what is selected in it, and
 * the GM's word on the next roll.
 *
 * Signals:
 *   "changed" (): the selection, or the choice of encounter.
 *   "ruled" (): `ruling`. */
#pragma once

#include "wt-encounter-actions.h"
#include "wt-panel.h"
#include "wt-war-tokens.h"

#define WT_TYPE_WAR_TABLE (wt_war_table_get_type ())
G_DECLARE_FINAL_TYPE (WtWarTable, wt_war_table, WT, WAR_TABLE, GObject)

/* As the ruling's die, it holds up the GM's play until it is corrected. */
#define WT_WAR_MISTYPED_DIE (-1)

/* Read its fields only straight after wt_war_table_of(). */
struct _WtWarTable {
  GObject parent;
  WtDocument *document;         /* (weak): its owner */
  WtCampaign *shown;            /* (nullable) */
  const WtEncounter *encounter; /* (nullable): with none, the next four are NULL too */
  GArray *tokens;               /* WtWarToken */
  WtWar *war;                   /* (nullable): only for the GM, and until the encounter is over */
  const WtWarTask *task;        /* (nullable): what `war` waits for */
  WtId selected;                /* (nullable): an army of the encounter */
  gboolean fort_selected;
  guint news; /* the place in the log of what the last change added */
  WtWarRuling ruling;

  /*< private >*/
  WtId chosen, viewer;
};

/* Returns: (transfer none): the document's table, brought up to date with what it shows. */
WtWarTable *wt_war_table_of (WtDocument *document);
WtWarTable *wt_war_table_of_panel (gpointer panel);
/* Has @panel, a WtPanel, updated with WT_CHANGED_SELECTION on each "changed". */
void wt_war_table_watch (gpointer panel);

/* @encounter: (nullable): NULL for the pending one, or else the last. */
void wt_war_table_choose (WtWarTable *self, WtId encounter);
/* @army: (nullable) */
void wt_war_table_select (WtWarTable *self, WtId army, gboolean fort);
void wt_war_table_rule (WtWarTable *self, WtWarRuling ruling);
/* Returns: (transfer none) (nullable): the selected army's token, or else that of the one that
 * acts. */
const WtWarToken *wt_war_table_get_token (WtWarTable *self);
/* Whether the computer is about to play a turn. */
gboolean wt_war_table_is_computers_turn (WtWarTable *self);

/* Returns: (transfer full): the order that answers `task` with @move. */
WtWarOrder *wt_war_table_order_new (WtWarTable *self, const WtWarMove *move);
/* Each is one step of undo, and the document reports a refusal. */
/* Gives @order the table's `ruling`, which is then spent. */
void wt_war_table_play (WtWarTable *self, const WtWarOrder *order);
void wt_war_table_say (WtWarTable *self, WtWarVerb verb);
gboolean wt_war_table_override (WtWarTable *self, WtWarSetting setting, WtId army, WtId other,
                                int value);
