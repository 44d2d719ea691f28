#include "wt-battle-canvas.h"

#define MOST_SCALE 1.7
#define SCROLL_STEP 48.0
/* What is scrolled to is kept this far from the top, and so clear of the banners. */
#define HEADROOM 124.0

struct _WtBattleCanvas {
  GtkWidget parent;
  const WtBattlePicture *picture;
  WtBattlePart marked;
  double moment;
  AdwAnimation *motion;
  GtkAdjustment *scroll;
};

G_DEFINE_FINAL_TYPE (WtBattleCanvas, wt_battle_canvas, GTK_TYPE_WIDGET)

/* It grows with a large window, as long as the lanes still fit. */
static double
scale_of (WtBattleCanvas *self)
{
  double across = gtk_widget_get_width (GTK_WIDGET (self)) / (double) WT_BATTLE_WIDTH;
  double down =
      gtk_widget_get_height (GTK_WIDGET (self)) / wt_battle_picture_natural_height (self->picture);
  return CLAMP (MIN (across, MAX (down, 1)), 0.1, MOST_SCALE);
}

static WtBattleLook
look_of (WtBattleCanvas *self)
{
  return (WtBattleLook){
    .width = gtk_widget_get_width (GTK_WIDGET (self)) / scale_of (self),
    .height = gtk_widget_get_height (GTK_WIDGET (self)) / scale_of (self),
    .scroll = gtk_adjustment_get_value (self->scroll),
    .moment = self->moment,
    .inks = adw_style_manager_get_dark (adw_style_manager_get_default ()) ? WT_BATTLE_BY_NIGHT
                                                                          : WT_BATTLE_BY_DAY,
    .marked = self->marked,
  };
}

static void
wt_battle_canvas_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  WtBattleCanvas *self = WT_BATTLE_CANVAS (widget);
  if (!self->picture)
    return;
  const WtBattleLook look = look_of (self);
  cairo_t *cr =
      gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget),
                                                                gtk_widget_get_height (widget)));

  cairo_scale (cr, scale_of (self), scale_of (self));
  wt_battle_picture_draw (self->picture, cr, &look);
  cairo_destroy (cr);
}

/* Keeps the same lanes in the middle, and starts with lane 0 there. */
static void
fit_scroll (WtBattleCanvas *self)
{
  if (!self->picture || gtk_widget_get_height (GTK_WIDGET (self)) == 0)
    return;
  double page = look_of (self).height;
  double whole = MAX (page, wt_battle_picture_least_height (self->picture));
  double range =
      gtk_adjustment_get_upper (self->scroll) - gtk_adjustment_get_page_size (self->scroll);
  double share = range > 0 ? gtk_adjustment_get_value (self->scroll) / range : 0.5;

  gtk_adjustment_configure (self->scroll, share * (whole - page), 0, whole, SCROLL_STEP, page / 2,
                            page);
}

static void
wt_battle_canvas_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  fit_scroll (WT_BATTLE_CANVAS (widget));
}

static void
set_moment (double moment, gpointer canvas)
{
  WT_BATTLE_CANVAS (canvas)->moment = moment;
  gtk_widget_queue_draw (canvas);
}

void
wt_battle_canvas_set_picture (WtBattleCanvas *self, const WtBattlePicture *picture, guint step)
{
  adw_animation_reset (self->motion);
  self->picture = picture;
  self->marked = (WtBattlePart){ .kind = WT_PART_NONE };
  set_moment (step, self);
  fit_scroll (self);
}

void
wt_battle_canvas_go_to (WtBattleCanvas *self, guint step)
{
  AdwTimedAnimation *motion = ADW_TIMED_ANIMATION (self->motion);
  double from = self->moment;
  double time = from < step ? WT_STEP_TIME : WT_STEP_TIME / 2;

  /* Whoever steps faster than it moves wants to see where they are. */
  if (fabs (from - step) > 1)
    from = step;
  adw_animation_reset (self->motion);
  adw_timed_animation_set_value_from (motion, from);
  adw_timed_animation_set_value_to (motion, step);
  adw_timed_animation_set_duration (motion, (guint) (fabs (from - step) * time));
  set_moment (from, self);
  if (from != step)
    adw_animation_play (self->motion);
}

void
wt_battle_canvas_mark (WtBattleCanvas *self, WtBattlePart part)
{
  const WtBattleLook look = look_of (self);
  WtBox box = wt_battle_picture_locate (self->picture, &look, part);

  self->marked = part;
  if (box.x0 < box.x1 && part.kind != WT_PART_EDGES && part.kind != WT_PART_ROLL)
    gtk_adjustment_clamp_page (self->scroll, look.scroll + box.y0 - HEADROOM,
                               look.scroll + box.y1 + SCROLL_STEP / 2);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

WtBox
wt_battle_canvas_locate (WtBattleCanvas *self, WtBattlePart part)
{
  const WtBattleLook look = look_of (self);
  return wt_box_scale (wt_battle_picture_locate (self->picture, &look, part), scale_of (self));
}

GtkAdjustment *
wt_battle_canvas_get_scroll (WtBattleCanvas *self)
{
  return self->scroll;
}

static WtBattlePart
part_at (WtBattleCanvas *self, double x, double y)
{
  if (!self->picture)
    return (WtBattlePart){ .kind = WT_PART_NONE };
  const WtBattleLook look = look_of (self);
  return wt_battle_picture_hit (self->picture, &look,
                                wt_point_scale ((WtPoint){ x, y }, 1 / scale_of (self)));
}

static void
on_pressed (WtBattleCanvas *self, int count, double x, double y)
{
  const WtBattlePart part = part_at (self, x, y);

  gtk_widget_grab_focus (GTK_WIDGET (self));
  g_signal_emit_by_name (self, "picked", &part);
}

static void
on_motion (WtBattleCanvas *self, double x, double y)
{
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self),
                                   part_at (self, x, y).kind != WT_PART_NONE ? "pointer" : NULL);
}

static void
scroll_by (WtBattleCanvas *self, double steps)
{
  gtk_adjustment_set_value (self->scroll,
                            gtk_adjustment_get_value (self->scroll) + steps * SCROLL_STEP);
}

static gboolean
on_scroll (WtBattleCanvas *self, double dx, double dy, GtkEventControllerScroll *wheel)
{
  gboolean smooth = gtk_event_controller_scroll_get_unit (wheel) == GDK_SCROLL_UNIT_SURFACE;
  scroll_by (self, smooth ? dy / SCROLL_STEP : dy);
  return TRUE;
}

static gboolean
on_scroll_key (GtkWidget *widget, GVariant *steps, gpointer unused)
{
  scroll_by (WT_BATTLE_CANVAS (widget), g_variant_get_int32 (steps));
  return TRUE;
}

static void
wt_battle_canvas_dispose (GObject *object)
{
  g_clear_object (&WT_BATTLE_CANVAS (object)->motion);
  g_clear_object (&WT_BATTLE_CANVAS (object)->scroll);
  G_OBJECT_CLASS (wt_battle_canvas_parent_class)->dispose (object);
}

static void
wt_battle_canvas_class_init (WtBattleCanvasClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = wt_battle_canvas_dispose;
  widget_class->snapshot = wt_battle_canvas_snapshot;
  widget_class->size_allocate = wt_battle_canvas_size_allocate;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Up, 0, on_scroll_key, "i", -1);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Down, 0, on_scroll_key, "i", 1);
  g_signal_new ("picked", WT_TYPE_BATTLE_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
add_controller (WtBattleCanvas *self, gpointer controller, const char *signal, GCallback handler)
{
  g_signal_connect_swapped (controller, signal, handler, self);
  gtk_widget_add_controller (GTK_WIDGET (self), controller);
}

static void
wt_battle_canvas_init (WtBattleCanvas *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  self->scroll = g_object_ref_sink (gtk_adjustment_new (0, 0, 0, 0, 0, 0));
  self->motion = adw_timed_animation_new (
      widget, 0, 0, 0, adw_callback_animation_target_new (set_moment, self, NULL));
  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (self->motion), ADW_LINEAR);
  g_object_set (self, "focusable", TRUE, "hexpand", TRUE, "vexpand", TRUE, "width-request", 480,
                "height-request", 240, NULL);
  add_controller (self, gtk_gesture_click_new (), "pressed", G_CALLBACK (on_pressed));
  add_controller (self, gtk_event_controller_motion_new (), "motion", G_CALLBACK (on_motion));
  add_controller (self, gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL),
                  "scroll", G_CALLBACK (on_scroll));
  g_signal_connect_object (self->scroll, "value-changed", G_CALLBACK (gtk_widget_queue_draw), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark",
                           G_CALLBACK (gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
}
