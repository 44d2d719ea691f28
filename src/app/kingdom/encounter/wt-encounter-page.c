#include "wt-war-panes.h"

#include "wt-war-board.h"
#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

#define SIDEBAR_WIDTH 380
#define LOG_HEIGHT 190

struct _WtEncounterPage {
  WtPanel parent;
  GtkStack *screens, *tabs;
  GtkWidget *board, *begin;
  AdwStatusPage *nothing;
  gboolean was_mustering;
};

G_DEFINE_FINAL_TYPE (WtEncounterPage, wt_encounter_page, WT_TYPE_PANEL)

void
wt_encounter_page_show_tab (WtEncounterPage *self, const char *tab)
{
  gtk_stack_set_visible_child_name (self->tabs, tab);
}

static void
wt_encounter_page_update (WtPanel *panel, WtChanges changes)
{
  WtEncounterPage *self = WT_ENCOUNTER_PAGE (panel);
  WtWarTable *table = wt_war_table_of_panel (self);
  gboolean for_gm = !wt_document_get_viewer (table->document);
  gboolean mustering = table->encounter && table->encounter->phase == WT_WAR_MUSTERING;

  gtk_stack_set_visible_child_name (self->screens, table->encounter ? "table" : "nothing");
  gtk_widget_set_visible (self->begin, for_gm);
  adw_status_page_set_description (
      self->nothing, for_gm ? _ ("An Offensive Gambit orders one, or you can set one up here.")
                            : _ ("This faction has been in none."));
  if (self->was_mustering && !mustering)
    wt_encounter_page_show_tab (self, "play");
  self->was_mustering = mustering;
  wt_war_board_refresh (WT_WAR_BOARD (self->board));
}

static void
on_opened (WtEncounterPage *self)
{
  gboolean open = g_str_equal (gtk_stack_get_visible_child_name (self->tabs), "army");
  wt_encounter_page_show_tab (self, open ? "play" : "army");
}

static void
add_tab (WtEncounterPage *self, GType type, const char *name, const char *title)
{
  GtkStackPage *page = gtk_stack_add_titled (
      self->tabs, wt_panel_new (type, wt_panel_get_document (self)), name, title);
  gtk_stack_page_set_use_underline (page, TRUE);
}

static GtkWidget *
sidebar_new (WtEncounterPage *self)
{
  self->tabs = g_object_new (GTK_TYPE_STACK, "vexpand", TRUE, NULL);
  add_tab (self, WT_TYPE_WAR_TURN_PANE, "play", C_ ("war encounter", "_Play"));
  add_tab (self, WT_TYPE_WAR_ARMY_PANE, "army", C_ ("war encounter", "_Army"));
  add_tab (self, WT_TYPE_WAR_SETUP_PANE, "setup", C_ ("war encounter", "_Setup"));

  GtkWidget *sidebar =
      wt_box_new (GTK_ORIENTATION_VERTICAL, 0,
                  g_object_new (GTK_TYPE_STACK_SWITCHER, "stack", self->tabs, NULL), self->tabs,
                  wt_panel_new (WT_TYPE_WAR_ODDS_PANE, wt_panel_get_document (self)), NULL);
  /* The clamp keeps long names and paragraphs from widening it. */
  GtkWidget *clamp = g_object_new (ADW_TYPE_CLAMP, "child", sidebar, "maximum-size", SIDEBAR_WIDTH,
                                   "tightening-threshold", SIDEBAR_WIDTH, "width-request",
                                   SIDEBAR_WIDTH, "hexpand", FALSE, NULL);
  wt_widget_add_style (clamp, "right-sidebar war-sidebar");
  return clamp;
}

static GtkWidget *
table_new (WtEncounterPage *self)
{
  GtkWidget *log = wt_panel_new (WT_TYPE_WAR_LOG_PANE, wt_panel_get_document (self));

  self->board = wt_war_board_new (wt_panel_get_document (self));
  g_signal_connect_swapped (self->board, "opened", G_CALLBACK (on_opened), self);
  gtk_widget_set_size_request (log, -1, LOG_HEIGHT);

  GtkWidget *scroller = wt_scroller_new (self->board);
  gtk_viewport_set_scroll_to_focus (GTK_VIEWPORT (gtk_widget_get_parent (self->board)), FALSE);
  GtkWidget *paned =
      g_object_new (GTK_TYPE_PANED, "orientation", GTK_ORIENTATION_VERTICAL, "start-child",
                    scroller, "end-child", log, "resize-end-child", FALSE, "shrink-start-child",
                    FALSE, "shrink-end-child", FALSE, "hexpand", TRUE, NULL);
  return wt_box_new (GTK_ORIENTATION_HORIZONTAL, 0, paned, sidebar_new (self), NULL);
}

static void
wt_encounter_page_constructed (GObject *object)
{
  WtEncounterPage *self = WT_ENCOUNTER_PAGE (object);

  G_OBJECT_CLASS (wt_encounter_page_parent_class)->constructed (object);
  self->begin =
      wt_action_button_new (_ ("_New Encounter"), "win.new-encounter", "pill suggested-action");
  gtk_widget_set_halign (self->begin, GTK_ALIGN_CENTER);
  self->nothing = g_object_new (ADW_TYPE_STATUS_PAGE, "icon-name", "security-high-symbolic",
                                "title", _ ("No War Encounter"), "child", self->begin, NULL);
  self->screens = GTK_STACK (gtk_stack_new ());
  gtk_stack_add_named (self->screens, table_new (self), "table");
  gtk_stack_add_named (self->screens, GTK_WIDGET (self->nothing), "nothing");
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->screens));
  wt_war_table_watch (self);
}

static void
wt_encounter_page_class_init (WtEncounterPageClass *class)
{
  G_OBJECT_CLASS (class)->constructed = wt_encounter_page_constructed;
  WT_PANEL_CLASS (class)->update = wt_encounter_page_update;
}

static void
wt_encounter_page_init (WtEncounterPage *self)
{
}
