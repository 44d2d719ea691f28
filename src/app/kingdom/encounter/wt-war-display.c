#include "wt-war-display.h"

#define SLIDE_TIME 320

typedef struct {
  WtWarPicture *picture, *earlier; /* (nullable) */
  AdwAnimation *motion;
  double moved;
} WtWarDisplayPrivate;

G_DEFINE_TYPE_WITH_PRIVATE (WtWarDisplay, wt_war_display, GTK_TYPE_WIDGET)

const WtWarPicture *
wt_war_display_get_picture (WtWarDisplay *self)
{
  const WtWarDisplayPrivate *priv = wt_war_display_get_instance_private (self);
  return priv->picture;
}

/* It shrinks to a narrow widget, and grows with a wide one only as far as its rows still fit. */
double
wt_war_display_get_scale (WtWarDisplay *self)
{
  double across = gtk_widget_get_width (GTK_WIDGET (self)) / (double) WT_WAR_PICTURE_WIDTH;
  double down = gtk_widget_get_height (GTK_WIDGET (self)) /
                wt_war_picture_least_height (wt_war_display_get_picture (self));
  double fitting = MIN (across, down);
  return CLAMP (fitting, 0.1, WT_WAR_DISPLAY_GET_CLASS (self)->most_scale);
}

WtWarLook
wt_war_display_get_look (WtWarDisplay *self)
{
  const WtWarDisplayPrivate *priv = wt_war_display_get_instance_private (self);
  WtWarLook look = {
    .width = gtk_widget_get_width (GTK_WIDGET (self)) / wt_war_display_get_scale (self),
    .height = gtk_widget_get_height (GTK_WIDGET (self)) / wt_war_display_get_scale (self),
    .night = adw_style_manager_get_dark (adw_style_manager_get_default ()),
    .earlier = priv->earlier,
    .moved = priv->moved,
  };

  if (WT_WAR_DISPLAY_GET_CLASS (self)->dress)
    WT_WAR_DISPLAY_GET_CLASS (self)->dress (self, &look);
  return look;
}

static void
wt_war_display_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  WtWarDisplay *self = WT_WAR_DISPLAY (widget);
  if (!wt_war_display_get_picture (self))
    return;
  const WtWarLook look = wt_war_display_get_look (self);
  cairo_t *cr =
      gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget),
                                                                gtk_widget_get_height (widget)));

  cairo_scale (cr, wt_war_display_get_scale (self), wt_war_display_get_scale (self));
  wt_war_picture_draw (wt_war_display_get_picture (self), cr, &look);
  cairo_destroy (cr);
}

static void
set_moved (double moved, gpointer self)
{
  WtWarDisplayPrivate *priv = wt_war_display_get_instance_private (self);

  priv->moved = moved;
  gtk_widget_queue_draw (self);
}

void
wt_war_display_show (WtWarDisplay *self, WtWarPicture *picture, gboolean goes_on)
{
  WtWarDisplayPrivate *priv = wt_war_display_get_instance_private (self);

  adw_animation_reset (priv->motion);
  g_clear_pointer (&priv->earlier, wt_war_picture_free);
  if (goes_on && picture)
    priv->earlier = g_steal_pointer (&priv->picture);
  g_clear_pointer (&priv->picture, wt_war_picture_free);
  priv->picture = picture;
  if (priv->earlier && wt_war_picture_differs (picture, priv->earlier))
    adw_animation_play (priv->motion);
  else
    set_moved (1, self);
}

static void
wt_war_display_dispose (GObject *object)
{
  WtWarDisplayPrivate *priv = wt_war_display_get_instance_private (WT_WAR_DISPLAY (object));

  g_clear_object (&priv->motion);
  g_clear_pointer (&priv->picture, wt_war_picture_free);
  g_clear_pointer (&priv->earlier, wt_war_picture_free);
  G_OBJECT_CLASS (wt_war_display_parent_class)->dispose (object);
}

static void
wt_war_display_class_init (WtWarDisplayClass *class)
{
  G_OBJECT_CLASS (class)->dispose = wt_war_display_dispose;
  GTK_WIDGET_CLASS (class)->snapshot = wt_war_display_snapshot;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (class), GTK_ACCESSIBLE_ROLE_IMG);
  class->most_scale = G_MAXDOUBLE;
}

static void
wt_war_display_init (WtWarDisplay *self)
{
  WtWarDisplayPrivate *priv = wt_war_display_get_instance_private (self);

  priv->motion =
      adw_timed_animation_new (GTK_WIDGET (self), 0, 1, SLIDE_TIME,
                               adw_callback_animation_target_new (set_moved, self, NULL));
  g_object_set (self, "hexpand", TRUE, "vexpand", TRUE, NULL);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark",
                           G_CALLBACK (gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
}
