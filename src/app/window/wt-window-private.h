#pragma once

#include "wt-autosave.h"
#include "wt-map-page.h"
#include "wt-orders-page.h"
#include "wt-window.h"

struct _WtWindow {
  AdwApplicationWindow parent;
  WtDocument *document;
  WtAutosave *autosave;
  gboolean offers_recovery; /* once it is idle */
  WtId viewer;              /* (nullable): whose view was last shown */
  WtMapPage *map_page;
  AdwToast *undo_toast; /* (weak) */
  guint present_timeout;

  AdwWindowTitle *title;
  GtkWidget *start_tools, *end_tools, *switcher, *banner, *banner_label, *spinner;
  GtkWidget *resolve, *publish;
  AdwBin *viewer_slot, *start_slot;
  AdwToastOverlay *toasts;
  GtkStack *screens;
  AdwViewStack *pages;
  GMenu *recent_menu;
};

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
  WT_NEEDS_GM = 1 << 14,
  WT_NEEDS_DRAFT = 1 << 13,
  WT_NEEDS_SELECTION = 1 << 12,
} WtNeeds;

/* An action "win.NAME". Each also has an item in ui/wt-window.ui and one in ui/wt-shortcuts.ui. */
typedef struct {
  const char *name;
  void (*run) (WtWindow *self, GVariant *parameter);
  const char *keys; /* (nullable): as gtk_shortcut_trigger_parse_string() reads them */
  WtNeeds needs;
  const char *parameter_type; /* (nullable) */
} WtWindowAction;

/* Each ends with an action that has no name, and is listed in wt-window-actions.c. */
extern const WtWindowAction wt_intake_actions[];
extern const WtWindowAction wt_file_actions[], wt_edit_actions[], wt_view_actions[],
    wt_chapter_actions[], wt_handout_actions[], wt_order_actions[], wt_map_actions[],
    wt_spreadsheet_actions[];

void wt_window_add_actions (WtWindow *self);
void wt_window_update_actions (WtWindow *self);

/* Sets up dropping, the list of recent files, and the question on closing. */
void wt_window_watch_files (WtWindow *self);
/* Gives @page its button for reading orders, and has it read what is dropped on it. */
void wt_window_take_orders_on (WtWindow *self, WtOrdersPage *page);
/* Returns: (transfer none): the campaign's name, as the title has it. */
const char *wt_window_get_campaign_name (WtWindow *self);
/* Puts whatever is being typed in the campaign. */
void wt_window_commit_typing (WtWindow *self);
void wt_window_show_page (WtWindow *self, const char *name);
void wt_window_announce_published (WtWindow *self, const WtIds *stale_reports);
void wt_window_offer_recovery (WtWindow *self);
