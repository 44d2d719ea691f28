/* What the files of WtWindow, and every table of window actions, share. */
#pragma once

#include "wt-autosave.h"
#include "wt-map-page.h"
#include "wt-orders-page.h"
#include "wt-window.h"

/* What must hold for an action to be enabled. */
typedef enum {
  WT_NEEDS_NOTHING = 0,
  WT_NEEDS_IDLE = 1 << 0,
  WT_NEEDS_CAMPAIGN = 1 << 1,
  WT_NEEDS_EDITABLE = 1 << 2, /* as WT_NEEDS_GM, and the action first brings back the present */
  WT_NEEDS_FORCE = 1 << 3,    /* a selected one */
  WT_NEEDS_UNDO = 1 << 4,
  WT_NEEDS_REDO = 1 << 5,
  WT_NEEDS_PLAYER = 1 << 6, /* a player's view */
  WT_NEEDS_GM = 1 << 7,
  WT_NEEDS_DRAFT = 1 << 8,
  WT_NEEDS_SELECTION = 1 << 9,
  WT_NEEDS_THEATER = 1 << 10,
  WT_NEEDS_KINGDOM = 1 << 11,
  WT_NEEDS_FIELD = 1 << 12,       /* a field campaign, or a chapter that waits for a field battle */
  WT_NEEDS_FIELD_PAGE = 1 << 13,  /* and one of the field's pages is in sight */
  WT_NEEDS_FIELD_SETUP = 1 << 14, /* a field battle that has not begun */
  WT_NEEDS_FIELD_TURN = 1 << 15,  /* one that is being fought */
} WtNeeds;

struct _WtWindow {
  AdwApplicationWindow parent;
  WtDocument *document;
  WtAutosave *autosave;
  gboolean offers_recovery; /* once it is idle */
  WtId viewer;              /* (nullable): whose view was last shown */
  WtMapPage *map_page;      /* (nullable): in a theater campaign */
  WtNeeds systems;          /* those whose pages and menu it has */
  guint present_timeout;

  AdwWindowTitle *title;
  GtkWidget *start_tools, *end_tools, *switcher, *banner, *banner_label, *spinner;
  GtkWidget *resolve, *publish;
  AdwBin *viewer_slot, *start_slot;
  AdwToastOverlay *toasts;
  GtkStack *screens;
  AdwViewStack *pages;
  GtkMenuButton *main_menu;
  GMenuModel *menu;
  GMenu *recent_menu, *system_menu;
};

/* An action "win.NAME". Each also has a menu item, and an entry in ui/wt-shortcuts.ui. Where
 * tables share a name, the first whose needs are met is run. */
typedef struct {
  const char *name;
  void (*run) (WtWindow *self, GVariant *parameter);
  const char *keys; /* (nullable): as gtk_shortcut_trigger_parse_string() reads them */
  WtNeeds needs;
  const char *parameter_type; /* (nullable) */
} WtWindowAction;

/* Each ends with an action that has no name, and is listed in wt-window-actions.c. */
extern const WtWindowAction wt_file_actions[], wt_general_actions[], wt_map_actions[];
/* The theater's. The kingdom has the handouts' too. */
extern const WtWindowAction wt_edit_actions[], wt_view_actions[], wt_chapter_actions[],
    wt_handout_actions[], wt_order_actions[], wt_intake_actions[], wt_spreadsheet_actions[],
    wt_field_join_actions[];
/* The kingdom's. */
extern const WtWindowAction wt_realm_window_actions[], wt_army_window_actions[],
    wt_war_window_actions[];
/* The field's. */
extern const WtWindowAction wt_grid_actions[], wt_post_actions[];

void wt_window_add_actions (WtWindow *self);
void wt_window_update_actions (WtWindow *self);

/* Offers to add a Foundry VTT army to the open kingdom campaign. */
void wt_window_import_army (GtkWindow *window, const char *path);
/* Sets up dropping, the list of recent files, and the question on closing. */
void wt_window_watch_files (WtWindow *self);
/* Gives @page its button for reading orders, and has it read what is dropped on it. */
void wt_window_take_orders_on (WtWindow *self, WtOrdersPage *page);
/* Has one of the field's pages read the orders that are dropped on it. */
void wt_window_take_typed_orders_on (WtWindow *self, GtkWidget *page);
/* Returns: (transfer none): the campaign's name, as the title has it. */
const char *wt_window_get_campaign_name (WtWindow *self);
/* Puts whatever is being typed in the campaign. */
void wt_window_commit_typing (WtWindow *self);
/* Gives the window the pages, menu and primary button of its campaign's system. */
void wt_window_follow_system (WtWindow *self);
void wt_window_arrange_pages (WtWindow *self);
/* Returns: the systems of the page in sight. */
WtNeeds wt_window_get_page_systems (WtWindow *self);
/* Returns: (transfer none): that page. */
gpointer wt_window_show_page (WtWindow *self, const char *name);
/* @index: from 0, among the pages that the campaign has. */
void wt_window_show_nth_page (WtWindow *self, guint index);
/* Puts the focus where work on the page in sight begins. */
void wt_window_focus_page (WtWindow *self);
void wt_window_announce_published (WtWindow *self, const WtIds *stale_reports);
void wt_window_offer_recovery (WtWindow *self);
