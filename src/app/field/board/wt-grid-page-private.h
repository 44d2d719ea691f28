/* The parts of the Field page. Each has a `new` that builds it and an `update` that fills it from
 * the view, which is all that any of them reads. */
#pragma once

#include "wt-grid-account.h"
#include "wt-grid-caption.h"
#include "wt-grid-icon.h"
#include "wt-grid-page.h"
#include "wt-grid.h"
#include "wt-row-list.h"
#include "wt-subjects.h"
#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

typedef enum {
  WT_BRUSH_NONE,
  WT_BRUSH_OPEN,
  WT_BRUSH_FOREST,
  WT_BRUSH_WETLAND,
  WT_BRUSH_RIVER,
  WT_BRUSH_IMPASSABLE,
  WT_BRUSH_RAISE,
  WT_BRUSH_LOWER,
  WT_N_BRUSHES,
} WtBrush;

/* What a drag on the field is doing. */
typedef struct {
  WtGridBattle *before; /* NULL between drags */
  WtGridBattle *draft;  /* (nullable): as painting has left it so far */
  int unit;
  WtList *orders;   /* those that the unit's new ones will follow */
  WtSquare last;    /* where the brush was */
  gboolean placing; /* the unit is being put somewhere, and not ordered there */
} WtGridDrag;

struct _WtGridPage {
  WtPanel parent;
  WtGridBoard *board;
  GtkWidget *left, *right, *caption;
  GtkStack *lefts, *rights;
  GtkWidget *menu; /* (nullable) */

  int selected;      /* a unit, or 0 */
  WtId commander;    /* (nullable): one chosen in a list */
  WtGridBattle *was; /* (nullable): the view at the last update */
  WtGridDrag drag;
  WtBrush brush;
  int brush_width;

  AdwBin *card, *turn_head, *turn_list, *deployment, *strip;
  GtkWidget *turn_foot, *losses, *round_label, *weather_icon, *weather_label;
  WtGridAccount *account;
  WtRowList *armies;
  GtkWidget *armies_foot;
  WtList *listed; /* the records of that list */
  guint listed_at;
  WtId listed_viewer;
  GtkWidget *ground, *brushes[WT_N_BRUSHES], *skies, *winds, *ways;
};

/* Returns: (transfer none) (nullable): the battle as it is shown. */
const WtGridBattle *wt_grid_page_view (WtGridPage *self);
/* Returns: (transfer none) (nullable) */
const WtGridUnit *wt_grid_page_unit (WtGridPage *self);
gboolean wt_grid_page_is_editable (WtGridPage *self);
void wt_grid_page_choose_commander (WtGridPage *self, WtId commander);
/* One of those on the right. */
void wt_grid_page_show_tab (WtGridPage *self, const char *name);
void wt_grid_page_toggle_sidebars (WtGridPage *self);
/* Shows @text (nullable) over the field, and has it spoken. */
void wt_grid_page_say (WtGridPage *self, const char *text);
void wt_grid_page_show_field (WtGridPage *self);

/* wt-grid-deeds.c. Each is one step of undo, and reports its own failure. */
gboolean wt_grid_page_act (WtGridPage *self, WtGridActionKind kind, WtId who,
                           const WtList *records);
gboolean wt_grid_page_edit (WtGridPage *self, gconstpointer record);
void wt_grid_page_set_orders (WtGridPage *self, const WtList *orders);
/* Whether @unit (nullable) can be given orders now. */
gboolean wt_grid_page_commands (WtGridPage *self, const WtGridUnit *unit);
/* Returns: (transfer full): @orders without those of the unit @number. */
WtList *wt_grid_orders_without (const WtList *orders, int number);
/* Returns: (transfer full): the unit as its pending orders would leave it. */
WtGridUnit *wt_grid_unit_after (const WtGridBattle *view, const WtList *orders, int number);
/* Appends @order, which it takes. That replaces a Turn or Form Up just before it, since a unit
 * tries each once (F14); and a Hold replaces all. */
void wt_grid_orders_append (WtList **orders, WtGridOrder *order);
/* Each is for the selected unit. */
void wt_grid_page_turn_unit (WtGridPage *self, int eighths);
void wt_grid_page_order (WtGridPage *self, WtGridOrderKind kind);
void wt_grid_page_form_next (WtGridPage *self);
void wt_grid_page_take_back (WtGridPage *self);
void wt_grid_page_toggle_else_hold (WtGridPage *self);
/* Selects the next or the previous of the units that there is something to do with. */
void wt_grid_page_step (WtGridPage *self, int by);

/* wt-grid-pointer.c, wt-grid-keys.c and wt-grid-menu.c */
void wt_grid_pointer_init (WtGridPage *self);
void wt_grid_drag_clear (WtGridDrag *drag);
void wt_grid_keys_init (WtGridPage *self);
void wt_grid_menu_present (WtGridPage *self, WtSquare square);

/* wt-grid-brush.c */
WtGridCover wt_brush_cover (WtBrush brush);
/* Paints @ground from one square to another. Heights are one from those of @before. */
void wt_brush_paint (WtBrush brush, int width, WtGridGround *ground, const WtGridGround *before,
                     WtSquare from, WtSquare to);

GtkWidget *wt_grid_turn_new (WtGridPage *self);
void wt_grid_turn_update (WtGridPage *self);
void wt_grid_card_update (WtGridPage *self);
GtkWidget *wt_grid_strip_new (WtGridPage *self);
void wt_grid_strip_update (WtGridPage *self);
GtkWidget *wt_grid_armies_new (WtGridPage *self);
void wt_grid_armies_update (WtGridPage *self);
/* Returns: (transfer none) (nullable): the side, army, commander or unit that is chosen. */
gconstpointer wt_grid_armies_get_chosen (WtGridPage *self);
GtkWidget *wt_grid_ground_tab_new (WtGridPage *self);
void wt_grid_ground_tab_update (WtGridPage *self);
void wt_grid_page_set_brush (WtGridPage *self, WtBrush brush);
void wt_grid_deployment_update (WtGridPage *self);

/* Returns: (transfer floating): a flat button round @child, which calls @run with the page and
 * @record (nullable). */
GtkWidget *wt_grid_button_new (WtGridPage *self, GtkWidget *child, gconstpointer record,
                               void (*run) (WtGridPage *self, gconstpointer record));
/* Brings a new child of the box in a scrolled window into sight, once it has a place. */
void wt_grid_scroll_to (GtkWidget *widget);
