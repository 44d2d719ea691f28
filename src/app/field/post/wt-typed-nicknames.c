#include "wt-typed-nicknames.h"

#include "wt-grid-labels.h"
#include "wt-line-row.h"
#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

#define MOST_HEIGHT 360

GtkWidget *
wt_typed_nicknames_new (void)
{
  GtkWidget *scroller = g_object_new (
      GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER, "propagate-natural-height",
      TRUE, "propagate-natural-width", TRUE, "max-content-height", MOST_HEIGHT, NULL);

  return g_object_new (GTK_TYPE_MENU_BUTTON, "name", "nicknames", "label", _ ("Nicknames"),
                       "popover", g_object_new (GTK_TYPE_POPOVER, "child", scroller, NULL), NULL);
}

static GtkWidget *
row_new (const WtGridBattle *view, const WtGridNickname *nickname, guint index)
{
  g_autofree char *text = g_strdup_printf (_ ("“%s” means %s"), nickname->word,
                                           wt_grid_nickname_meaning (view, nickname));
  GtkWidget *line = wt_line_new (text, NULL);
  GtkWidget *forget = gtk_button_new_with_label (_ ("Forget"));

  g_object_set (line, "hexpand", TRUE, "width-chars", 34, "max-width-chars", 60, NULL);
  wt_line_button_aim (forget, "forget", index, TRUE);
  return wt_box_new (GTK_ORIENTATION_HORIZONTAL, 10, line, forget, NULL);
}

void
wt_typed_nicknames_show (GtkWidget *button, const WtGridReading *reading)
{
  const WtList *nicknames = wt_grid_reading_nicknames (reading);
  GtkPopover *popover = gtk_menu_button_get_popover (GTK_MENU_BUTTON (button));
  GtkWidget *list = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);

  gtk_popover_popdown (popover);
  for (guint i = 0; i < wt_list_len (nicknames); i++)
    gtk_box_append (GTK_BOX (list),
                    row_new (wt_grid_reading_view (reading), nicknames->items[i], i));
  gtk_scrolled_window_set_child (GTK_SCROLLED_WINDOW (gtk_popover_get_child (popover)), list);
  gtk_widget_set_visible (button, wt_list_len (nicknames) > 0);
}
