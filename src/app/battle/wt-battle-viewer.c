#include "wt-battle-viewer.h"

#include "wt-battle-view.h"
#include "wt-labels.h"
#include "wt-ruling-dialog.h"
#include "wt-subjects.h"

#include <glib/gi18n-lib.h>

#define WT_TYPE_BATTLE_VIEWER (wt_battle_viewer_get_type ())
G_DECLARE_FINAL_TYPE (WtBattleViewer, wt_battle_viewer, WT, BATTLE_VIEWER, WtBattleView)

struct _WtBattleViewer {
  WtBattleView parent;
  gboolean gone; /* the latest draft has no such battle */
};

G_DEFINE_FINAL_TYPE (WtBattleViewer, wt_battle_viewer, WT_TYPE_BATTLE_VIEW)

/* Returns: (nullable): the battle of @chapter with the same stage, attacker and defender. */
static const WtEvent *
find_same (const WtChapter *chapter, const WtEvent *battle)
{
  const WtEvent *found = NULL;

  WT_FOREACH (WtEvent, event, chapter->events)
    if (event == battle || (!found && event->battle && event->stage == battle->stage &&
                            event->force == battle->force && event->other == battle->other))
      found = event;
  return found;
}

static void
show_title (WtBattleViewer *self)
{
  const WtBattleCase *battle = wt_battle_view_get_battle (self);
  const WtProvince *province =
      wt_campaign_province (battle->chapter->before, battle->event->province);
  g_autofree char *title = g_strdup_printf (
      _ ("Battle of %s"), wt_names_province (battle->names, battle->event->province));
  g_autofree char *chapter = wt_chapter_title (battle->chapter->before);
  g_autoptr (GString) facts = g_string_new (chapter);

  wt_facts_add (facts, wt_stage_label (battle->event->stage));
  wt_facts_add (facts, province ? wt_terrain_label (province->terrain) : NULL);
  wt_facts_add (facts, battle->say == WT_SAY_ALL ? _ ("Draft") : NULL);
  wt_battle_view_set_title (self, title, facts->str);
}

static void
show (WtBattleViewer *self, const WtChapter *chapter, const WtEvent *was)
{
  WtDocument *document = wt_panel_get_document (self);
  const WtBattleCase *shown = wt_battle_view_get_battle (self);
  const WtEvent *event = find_same (chapter, was);
  WtSay say = wt_chapter_takes_rulings (chapter, document) ? WT_SAY_ALL : WT_SAY_NOTHING;
  const WtList *rulings =
      (say == WT_SAY_ALL ? wt_document_get_campaign (document) : chapter->before)->rulings;

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "battle.undo",
                                 say == WT_SAY_ALL && wt_document_can_undo (document));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "battle.redo",
                                 say == WT_SAY_ALL && wt_document_can_redo (document));
  if (!event) {
    wt_battle_view_show_none (self, _ ("This Battle No Longer Happens"),
                              _ ("As the draft now runs, these forces do not meet in this phase."));
  } else if (self->gone || event != shown->event || say != shown->say ||
             rulings != shown->rulings) {
    wt_battle_view_show (self, chapter, event, rulings, say);
    show_title (self);
  }
  self->gone = !event;
}

static void
wt_battle_viewer_update (WtPanel *panel, WtChanges changes)
{
  WtDocument *document = wt_panel_get_document (panel);
  const WtBattleCase *shown = wt_battle_view_get_battle (panel);
  const WtChapter *draft = wt_document_get_draft (document);
  gboolean follows = draft && wt_chapter_takes_rulings (shown->chapter, document);

  if (follows || !WT_BATTLE_VIEWER (panel)->gone)
    show (WT_BATTLE_VIEWER (panel), follows ? draft : shown->chapter, shown->event);
}

static void
give (WtBattleView *view, const WtRuling *roll)
{
  wt_document_change (wt_panel_get_document (view), WT_COMMAND_PUT, roll);
}

static void
withdraw (WtBattleView *view, const WtRuling *roll)
{
  wt_document_change (wt_panel_get_document (view), WT_COMMAND_REMOVE, roll);
}

static void
undo (GtkWidget *view, const char *action, GVariant *unused)
{
  wt_document_undo (wt_panel_get_document (view));
}

static void
redo (GtkWidget *view, const char *action, GVariant *unused)
{
  wt_document_redo (wt_panel_get_document (view));
}

static void
wt_battle_viewer_class_init (WtBattleViewerClass *class)
{
  WT_PANEL_CLASS (class)->update = wt_battle_viewer_update;
  WT_BATTLE_VIEW_CLASS (class)->give = give;
  WT_BATTLE_VIEW_CLASS (class)->withdraw = withdraw;
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (class), "battle.undo", NULL, undo);
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (class), "battle.redo", NULL, redo);
}

static void
wt_battle_viewer_init (WtBattleViewer *self)
{
}

void
wt_battle_viewer_present (GtkWindow *parent, WtDocument *document, const WtChapter *chapter,
                          const WtEvent *battle_event)
{
  WtBattleViewer *self = WT_BATTLE_VIEWER (wt_panel_new (WT_TYPE_BATTLE_VIEWER, document));

  if (wt_chapter_takes_rulings (chapter, document)) {
    wt_battle_view_add_tool (self, "battle.undo", "edit-undo-symbolic", _ ("Undo"), WT_UNDO_KEYS);
    wt_battle_view_add_tool (self, "battle.redo", "edit-redo-symbolic", _ ("Redo"), WT_REDO_KEYS);
  }
  show (self, chapter, battle_event);
  wt_battle_view_present (self, parent, _ ("Battle"));
}
