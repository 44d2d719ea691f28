/* The inside of a battle's window, and the base of the viewer and the what-if: a header, the
 * picture over its transport, and pages for the working, the dice and the outcome. */
#pragma once

#include "wt-battle-case.h"
#include "wt-panel.h"

#define WT_TYPE_BATTLE_VIEW (wt_battle_view_get_type ())
G_DECLARE_DERIVABLE_TYPE (WtBattleView, wt_battle_view, WT, BATTLE_VIEW, WtPanel)

struct _WtBattleViewClass {
  WtPanelClass parent_class;
  /* Each takes a roll that the GM typed, or took back. */
  void (*give) (WtBattleView *self, const WtRuling *roll);
  void (*withdraw) (WtBattleView *self, const WtRuling *roll);
};

/* Each takes a WtBattleView. */
/* Holds @chapter and @rulings, and stays at the same step. @event: one of @chapter's battles. */
void wt_battle_view_show (gpointer view, const WtChapter *chapter, const WtEvent *event,
                          const WtList *rulings, WtSay say);
/* Shows why there is no battle, in place of it. Both texts are markup. */
void wt_battle_view_show_none (gpointer view, const char *heading, const char *reason);
/* Returns: (transfer none): the last that was shown; its event is NULL before the first. */
const WtBattleCase *wt_battle_view_get_battle (gpointer view);
void wt_battle_view_set_title (gpointer view, const char *title, const char *subtitle);
/* Puts a page of the subclass's own before the others. It stays when there is no battle. */
void wt_battle_view_set_first_page (gpointer view, GtkWidget *page, const char *title);
/* Puts in the header a button for the @action, with its @keys. */
void wt_battle_view_add_tool (gpointer view, const char *action, const char *icon,
                              const char *label, const char *keys);
/* Shows it in a window, in place of any other of its type over @parent. */
void wt_battle_view_present (gpointer view, GtkWindow *parent, const char *title);
