/* What the parts of the formation editor share. */
#pragma once

#include "wt-formation-editor.h"
#include "wt-line-view.h"
#include "wt-odds-view.h"

/* One force on the board. */
typedef struct {
  WtFormationEditor *editor;
  guint index; /* in the lineup */
  GtkWidget *heading, *handle, *name, *commander, *size, *merge;
  WtLineView *line;
} WtColumn;

/* A card in the hand, by pointer or by keys. */
typedef struct {
  WtCargo cargo; /* of WT_CARGO_NONE while the hand is empty */
  WtTarget target;
  gboolean by_keys;
  GtkWidget *source; /* what was pressed or picked up */
  double x, y;       /* the pointer, on the stage */
  graphene_point_t shown_at;
  guint tick;
} WtCarry;

struct _WtFormationEditor {
  WtPanel parent;
  WtFormationRequest request;
  WtRegroup *regroup;
  gboolean showing; /* controls are being set, and their signals mean nothing */
  gboolean closing; /* the work is saved or given up */

  /* The frame, from the template. */
  GtkWidget *as_order, *as_edit, *save, *banner_icon, *banner_title, *banner_text;
  GtkWidget *toasts, *stage, *verdict, *verdict_icon, *headline, *detail, *keys;

  GtkWidget *roster, *search, *roster_help, *shelf, *bin, *stock_box, *stock_title, *stock;
  GtkWidget *enemy_slot, *enemy, *sides, *attacking, *ground, *compact;
  GtkWidget *across, *down, *clamp, *headings, *lines, *new_force;
  GtkWidget *enemy_heading, *enemy_sigil, *enemy_name, *enemy_detail, *enemy_line;
  GtkWidget *hand, *ghost, *ghost_card, *ghost_hint;

  GPtrArray *columns; /* WtColumn, one for each force of the lineup */
  WtSpot current;     /* where the GM last worked */
  int reveals;        /* frames in which it has yet to be scrolled into sight */
  gboolean centring;  /* and to the middle */
  WtCarry carry;

  struct {
    WtOddsView *view;
    GtkWidget *advise;
    WtReckoner *adviser;
    WtSide side; /* the first force's */
  } odds;
};

/* wt-formation-editor.c */
/* Shows the regrouping as it now is, with the focus on @unit (nullable) if it is there. */
void wt_formation_editor_refresh (WtFormationEditor *self, WtId unit);
/* Returns: whether it changed anything. Where it is not allowed, a toast says why. */
gboolean wt_formation_editor_drop (WtFormationEditor *self, WtCargo cargo, WtTarget target);
/* Returns: (transfer full): a toast of plain @text. */
AdwToast *wt_formation_toast_new (const char *text);

/* wt-formation-board.c */
void wt_formation_board_init (WtFormationEditor *self);
void wt_formation_board_show (WtFormationEditor *self);
void wt_formation_board_focus (WtFormationEditor *self, WtId unit);
/* Makes @spot the current one, and scrolls to it. */
void wt_formation_board_reveal (WtFormationEditor *self, WtSpot spot);

/* odds/wt-formation-odds.c */
void wt_formation_odds_init (WtFormationEditor *self);
/* For the first force on this @side, against @enemy (nullable). It stops the adviser. */
void wt_formation_odds_show (WtFormationEditor *self, const WtForce *enemy, WtSide side);

/* wt-formation-column.c */
/* Appends a heading and a line to the board. */
WtColumn *wt_formation_column_add (WtFormationEditor *editor);
void wt_formation_column_show (WtColumn *column);
/* Returns: (transfer floating): @title over the names of the two rows. */
GtkWidget *wt_formation_heading_new (GtkWidget *title, gboolean enemy);

/* wt-formation-templates.c */
/* Returns: (transfer floating): the button whose popover has @column's templates. */
GtkWidget *wt_formation_templates_new (WtColumn *column);

/* wt-formation-roster.c */
void wt_formation_roster_init (WtFormationEditor *self);
/* For a new regrouping. */
void wt_formation_roster_fill (WtFormationEditor *self);
/* @planned: (nullable) */
void wt_formation_roster_show_stock (WtFormationEditor *self, const WtPlanned *planned);

/* wt-formation-carry.c */
/* Returns: what @source, a card or a force's token, would carry. */
WtCargo wt_formation_cargo_of (WtFormationEditor *self, GtkWidget *source);
void wt_formation_carry_begin (WtFormationEditor *self, GtkWidget *source, gboolean by_keys);
void wt_formation_carry_aim (WtFormationEditor *self, WtTarget target);
void wt_formation_carry_drop (WtFormationEditor *self);
/* Puts back whatever is in the hand. */
void wt_formation_carry_cancel (WtFormationEditor *self);

/* wt-formation-pointer.c */
void wt_formation_pointer_init (WtFormationEditor *self);
/* Scrolls the board under a pointer that is at its edge, and aims at what is then there. */
void wt_formation_pointer_follow (WtFormationEditor *self);

/* wt-formation-keys.c */
void wt_formation_keys_init (WtFormationEditor *self, GtkWindow *window);
/* Picks up @card, to be moved with the arrow keys. */
void wt_formation_keys_pick_up (WtFormationEditor *self, GtkWidget *card);

static inline WtColumn *
wt_formation_column (WtFormationEditor *self, guint index)
{
  return g_ptr_array_index (self->columns, index);
}
