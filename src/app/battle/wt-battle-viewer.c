#include "wt-battle-viewer.h"

#include "wt-account.h"
#include "wt-widgets.h"

void
wt_battle_viewer_present (GtkWindow *parent, WtDocument *document, const WtChapter *chapter,
                          const WtEvent *battle_event)
{
  g_autoptr (WtNames) names = wt_names_new (chapter->before, chapter->after);
  g_autoptr (GArray) working = wt_battle_working (names, battle_event->battle);
  GtkWidget *column = wt_column_new ();

  for (guint i = 0; i < working->len; i++) {
    const WtWorkingLine *line = &g_array_index (working, WtWorkingLine, i);
    gtk_box_append (GTK_BOX (column),
                    wt_paragraph_new (line->text, line->depth ? NULL : "heading"));
  }
  wt_dialog_present (parent, wt_names_province (names, battle_event->province),
                     wt_box_new (GTK_ORIENTATION_VERTICAL, 0, adw_header_bar_new (),
                                 wt_scroller_new (column), NULL),
                     720, 600);
}
