#include "wt-start-page.h"

#include "wt-recent.h"
#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

#define COLUMN_WIDTH 410

static GtkActionable *
add_choice (GtkWidget *list, const char *title, const char *subtitle, const char *action)
{
  GtkWidget *row =
      wt_row_append (list, title, subtitle, gtk_image_new_from_icon_name ("go-next-symbolic"));

  gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (row), TRUE);
  gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (row), action);
  return GTK_ACTIONABLE (row);
}

static GtkWidget *
recent_new (char **paths)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 8);
  GtkWidget *list = wt_group_append (box, _ ("Recent Campaigns"));

  for (int i = 0; paths[i]; i++) {
    g_autofree char *name = g_filename_display_basename (paths[i]);
    g_autofree char *folder = g_path_get_dirname (paths[i]);
    g_autofree char *place = g_filename_display_name (folder);
    gtk_actionable_set_action_target (add_choice (list, name, place, "win.open-recent"), "^ay",
                                      paths[i]);
  }
  return box;
}

static GtkWidget *
samples_new (void)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 8);
  GtkWidget *list = wt_group_append (box, _ ("Samples"));

  add_choice (list, _ ("Try the Sample War"), _ ("The orders are in, and ready to be resolved"),
              "win.open-sample::theater");
  add_choice (list, _ ("Try the Sample Kingdom"),
              _ ("Armies on a hex map, with a battle about to begin"), "win.open-sample::kingdom");
  add_choice (list, _ ("Try the Sample Field Battle"),
              _ ("Two armies drawn up on a grid, to fight turn by turn"), "win.open-sample::field");
  return box;
}

static GtkWidget *
beginnings_new (void)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 8);
  GtkWidget *list = wt_group_append (box, _ ("Begin"));

  add_choice (list, _ ("New Campaign…"), _ ("Make up a country, and a war in it"), "win.new");
  add_choice (list, _ ("New Field Battle…"), _ ("Make the ground, and muster two sides"),
              "win.new-field");
  add_choice (list, _ ("Open a Campaign…"), _ ("Or drop its file on this window"), "win.open");
  add_choice (list, _ ("Import a Map…"),
              _ ("From Azgaar’s generator, GeoJSON, TripleA or a bitmap"), "win.import");
  add_choice (list, _ ("Begin on a Picture…"),
              _ ("Click the provinces of a painted or scanned map"), "win.new-on-picture");
  add_choice (list, _ ("Draw a Map"), _ ("Begin with the open sea"), "win.new-blank");
  return box;
}

GtkWidget *
wt_start_page_new (void)
{
  g_auto (GStrv) paths = wt_recent_list ();
  GtkWidget *columns = g_object_new (GTK_TYPE_BOX, "spacing", 24, "homogeneous", TRUE, NULL);
  int width = (paths[0] ? 3 : 2) * COLUMN_WIDTH;

  if (paths[0])
    gtk_box_append (GTK_BOX (columns), recent_new (paths));
  gtk_box_append (GTK_BOX (columns), samples_new ());
  gtk_box_append (GTK_BOX (columns), beginnings_new ());
  return g_object_new (ADW_TYPE_STATUS_PAGE, "icon-name", WT_APP_ID, "title", _ ("Wartable"),
                       "description", _ ("Run a war for your players"), "child",
                       g_object_new (ADW_TYPE_CLAMP, "maximum-size", width, "tightening-threshold",
                                     width, "child", columns, NULL),
                       NULL);
}
