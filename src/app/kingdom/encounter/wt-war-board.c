#include "wt-war-board.h"

#include "wt-war-drop.h"
#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

#define DRAG_THRESHOLD 6.0
#define LEAST_WIDTH 640
#define MOST_SCALE 1.6

struct _WtWarBoard {
  WtWarDisplay parent;
  WtDocument *document;
  const WtEncounter *encounter; /* (nullable): the picture's, which holds it */
  const WtCampaign *campaign;
  WtId viewer;
  WtId selected;
  gboolean fort_selected;

  WtId held; /* (nullable): the token under the pressed button */
  gboolean dragging;
  WtPoint pressed, hand; /* in the picture's units */
  WtWarDrop drop;
};

G_DEFINE_FINAL_TYPE (WtWarBoard, wt_war_board, WT_TYPE_WAR_DISPLAY)

static void
wt_war_board_dress (WtWarDisplay *display, WtWarLook *look)
{
  WtWarBoard *self = WT_WAR_BOARD (display);

  look->selected = self->selected;
  look->fort_selected = self->fort_selected;
  look->carried = self->dragging ? self->held : NULL;
  look->hand = self->hand;
  look->hint = self->drop.hint;
}

WtPoint
wt_war_board_locate (WtWarBoard *self, WtWarSpot spot)
{
  const WtWarLook look = wt_war_display_get_look (WT_WAR_DISPLAY (self));
  return wt_point_scale (wt_box_centre (wt_war_picture_locate (
                             wt_war_display_get_picture (WT_WAR_DISPLAY (self)), &look, spot)),
                         wt_war_display_get_scale (WT_WAR_DISPLAY (self)));
}

static WtWarSpot
spot_at (WtWarBoard *self, WtPoint point)
{
  if (!self->encounter)
    return (WtWarSpot){ 0 };
  const WtWarLook look = wt_war_display_get_look (WT_WAR_DISPLAY (self));
  return wt_war_picture_hit (wt_war_display_get_picture (WT_WAR_DISPLAY (self)), &look, point);
}

static WtPoint
to_picture (WtWarBoard *self, double x, double y)
{
  return wt_point_scale ((WtPoint){ x, y },
                         self->encounter ? 1 / wt_war_display_get_scale (WT_WAR_DISPLAY (self))
                                         : 1);
}

static void
let_go (WtWarBoard *self)
{
  self->held = NULL;
  self->dragging = FALSE;
  wt_war_drop_clear (&self->drop);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
renew_picture (WtWarBoard *self, const WtWarTable *table)
{
  gboolean goes_on = self->encounter && table->encounter &&
                     self->encounter->id == table->encounter->id && self->viewer == table->viewer;

  let_go (self);
  self->encounter = table->encounter;
  self->campaign = table->encounter ? table->shown : NULL;
  self->viewer = table->viewer;
  WtWarPicture *picture =
      table->encounter ? wt_war_picture_new (table->shown, table->encounter, table->news) : NULL;
  /* A tall line-up is drawn a little smaller before it is scrolled. */
  if (picture)
    gtk_widget_set_size_request (GTK_WIDGET (self), LEAST_WIDTH,
                                 (int) (0.8 * wt_war_picture_least_height (picture)));
  wt_war_display_show (WT_WAR_DISPLAY (self), picture, goes_on);
}

static void
bring_into_sight (WtWarBoard *self, WtId army)
{
  GtkWidget *viewport = gtk_widget_get_parent (GTK_WIDGET (self));

  if (!GTK_IS_SCROLLABLE (viewport) || gtk_widget_get_height (GTK_WIDGET (self)) == 0 || self->held)
    return;
  double y = wt_war_board_locate (self, (WtWarSpot){ .army = army }).y;
  gtk_adjustment_clamp_page (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport)), y - 40,
                             y + 50);
}

void
wt_war_board_refresh (WtWarBoard *self)
{
  WtWarTable *table = wt_war_table_of (self->document);
  const WtWarToken *token = wt_war_table_get_token (table);
  g_autofree char *standing = token ? wt_war_token_text (table->tokens, token) : NULL;

  if (table->encounter != self->encounter || table->shown != self->campaign)
    renew_picture (self, table);
  self->selected = table->selected;
  self->fort_selected = table->fort_selected;
  if (token)
    bring_into_sight (self, token->army->id);
  wt_widget_set_label (GTK_WIDGET (self), standing ? standing : _ ("The board"));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_drag_begin (WtWarBoard *self, double x, double y)
{
  self->pressed = to_picture (self, x, y);
  self->held = spot_at (self, self->pressed).army;
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
on_drag_update (WtWarBoard *self, double dx, double dy, GtkEventController *drag)
{
  WtWarTable *table = wt_war_table_of (self->document);
  WtPoint by = to_picture (self, dx, dy);

  if (!self->held || !table->war || (!self->dragging && hypot (dx, dy) < DRAG_THRESHOLD))
    return;
  self->dragging = TRUE;
  self->hand = (WtPoint){ self->pressed.x + by.x, self->pressed.y + by.y };
  wt_war_drop_clear (&self->drop);
  const WtWarLook look = wt_war_display_get_look (WT_WAR_DISPLAY (self));
  if (wt_box_holds ((WtBox){ 0, 0, look.width, look.height }, self->hand))
    self->drop = wt_war_drop_at (
        table, self->held, spot_at (self, self->hand),
        (gtk_event_controller_get_current_event_state (drag) & GDK_SHIFT_MASK) != 0);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_drag_end (WtWarBoard *self, double dx, double dy)
{
  WtWarTable *table = wt_war_table_of (self->document);
  WtWarSpot spot = spot_at (self, self->pressed);

  if (self->dragging)
    wt_war_drop_carry_out (table, &self->drop);
  else if (hypot (dx, dy) < DRAG_THRESHOLD)
    wt_war_table_select (table, spot.army, spot.fort);
  let_go (self);
}

static void
on_pressed (WtWarBoard *self, int count, double x, double y)
{
  if (count == 2 && spot_at (self, to_picture (self, x, y)).army)
    g_signal_emit_by_name (self, "opened");
}

static void
on_motion (WtWarBoard *self, double x, double y)
{
  const char *cursor = spot_at (self, to_picture (self, x, y)).army ? "grab" : NULL;
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), self->dragging ? "grabbing" : cursor);
}

static gboolean
wt_war_board_query_tooltip (GtkWidget *widget, int x, int y, gboolean by_keyboard,
                            GtkTooltip *tooltip)
{
  WtWarBoard *self = WT_WAR_BOARD (widget);
  WtWarTable *table = wt_war_table_of (self->document);
  WtId army =
      self->dragging || !table->encounter ? NULL : spot_at (self, to_picture (self, x, y)).army;

  for (guint i = 0; army && i < table->tokens->len; i++) {
    const WtWarToken *token = &g_array_index (table->tokens, WtWarToken, i);
    if (token->army->id != army)
      continue;
    g_autofree char *text = wt_war_token_text (table->tokens, token);
    gtk_tooltip_set_text (tooltip, text);
    return TRUE;
  }
  return FALSE;
}

/* Selects the nearest token that lies that way. */
static gboolean
on_arrow (GtkWidget *widget, GVariant *way, gpointer unused)
{
  WtWarBoard *self = WT_WAR_BOARD (widget);
  WtWarTable *table = wt_war_table_of (self->document);
  const WtWarToken *from = wt_war_table_get_token (table);
  WtId best = NULL;
  double least = INFINITY;
  int dx;
  int dy;

  g_variant_get (way, "(ii)", &dx, &dy);
  for (guint i = 0; self->encounter && table->encounter && i < table->tokens->len; i++) {
    WtId army = g_array_index (table->tokens, WtWarToken, i).army->id;
    WtPoint a = wt_war_board_locate (self, (WtWarSpot){ .army = from ? from->army->id : army });
    WtPoint b = wt_war_board_locate (self, (WtWarSpot){ .army = army });
    double along = (b.x - a.x) * dx + (b.y - a.y) * dy;
    double effort = along + 2 * fabs ((b.x - a.x) * dy + (b.y - a.y) * dx);
    if ((along > 1 || !from) && effort < least) {
      least = effort;
      best = army;
    }
  }
  if (best)
    wt_war_table_select (table, best, FALSE);
  return TRUE;
}

static gboolean
on_escape (GtkWidget *widget, GVariant *unused, gpointer data)
{
  WtWarBoard *self = WT_WAR_BOARD (widget);

  if (self->dragging)
    let_go (self);
  else
    wt_war_table_select (wt_war_table_of (self->document), NULL, FALSE);
  return TRUE;
}

GtkWidget *
wt_war_board_new (WtDocument *document)
{
  WtWarBoard *self = g_object_new (WT_TYPE_WAR_BOARD, NULL);

  self->document = document;
  return GTK_WIDGET (self);
}

static void
wt_war_board_dispose (GObject *object)
{
  wt_war_drop_clear (&WT_WAR_BOARD (object)->drop);
  G_OBJECT_CLASS (wt_war_board_parent_class)->dispose (object);
}

static void
wt_war_board_class_init (WtWarBoardClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = wt_war_board_dispose;
  WT_WAR_DISPLAY_CLASS (class)->dress = wt_war_board_dress;
  WT_WAR_DISPLAY_CLASS (class)->most_scale = MOST_SCALE;
  widget_class->query_tooltip = wt_war_board_query_tooltip;
  gtk_widget_class_set_css_name (widget_class, "warboard");
  g_signal_new ("opened", WT_TYPE_WAR_BOARD, G_SIGNAL_RUN_LAST | G_SIGNAL_ACTION, 0, NULL, NULL,
                NULL, G_TYPE_NONE, 0);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Left, 0, on_arrow, "(ii)", -1, 0);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Right, 0, on_arrow, "(ii)", 1, 0);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Up, 0, on_arrow, "(ii)", 0, -1);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Down, 0, on_arrow, "(ii)", 0, 1);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, on_escape, NULL);
  gtk_widget_class_add_binding_signal (widget_class, GDK_KEY_Return, 0, "opened", NULL);
}

static void
wt_war_board_init (WtWarBoard *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkGesture *click = gtk_gesture_click_new ();
  GtkEventController *motion = gtk_event_controller_motion_new ();

  g_object_set (self, "name", "war-board", "focusable", TRUE, "has-tooltip", TRUE, NULL);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  g_signal_connect_swapped (drag, "cancel", G_CALLBACK (let_go), self);
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (on_pressed), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (click));
  gtk_widget_add_controller (widget, motion);
}
