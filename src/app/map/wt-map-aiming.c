/* Choosing something on the map for the caller, by a drag, a click or the keys. */
#include "wt-map-view-private.h"

#define MODIFIERS (GDK_SHIFT_MASK | GDK_CONTROL_MASK)

static void
aim_at (WtMapView *self, WtMapAim aim)
{
  gboolean same = aim.pick.force == self->aim.pick.force &&
                  aim.pick.province == self->aim.pick.province &&
                  aim.modifiers == self->aim.modifiers;

  self->aim = aim;
  gtk_widget_queue_draw (GTK_WIDGET (self));
  if (!same)
    g_signal_emit_by_name (self, "aimed");
}

void
wt_map_aiming_follow (WtMapView *self, WtPoint pointer, GdkModifierType modifiers)
{
  GtkWidget *widget = GTK_WIDGET (self);
  gboolean inside = gtk_widget_contains (widget, pointer.x, pointer.y);

  self->base.pointer = self->aimed_at = pointer;
  aim_at (self, (WtMapAim){ inside ? wt_map_view_pick (self, pointer.x, pointer.y) : (WtPick){ 0 },
                            modifiers & MODIFIERS });
}

void
wt_map_aiming_step (WtMapView *self, WtMapSignal signal, WtPick pick)
{
  self->selected = pick;
  wt_map_view_locate (self, pick.force, pick.province, &self->aimed_at.x, &self->aimed_at.y);
  aim_at (self, (WtMapAim){ pick, self->aim.modifiers });
  if (signal != WT_MAP_PICKED)
    wt_map_aiming_end (self, signal == WT_MAP_ACTIVATED);
}

void
wt_map_aiming_end (WtMapView *self, gboolean taken)
{
  self->aiming = FALSE;
  self->hovered = (WtPick){ 0 };
  wt_map_view_select (self, self->selected_before.force, self->selected_before.province);
  wt_tiled_view_set_cursor (&self->base, NULL);
  g_signal_emit_by_name (self, "aim-ended", taken);
}

void
wt_map_view_begin_aim (WtMapView *self)
{
  g_return_if_fail (!self->aiming);
  self->aiming = TRUE;
  self->aim = (WtMapAim){ 0 };
  self->selected_before = self->selected;
  wt_tiled_view_set_cursor (&self->base, "crosshair");
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

void
wt_map_view_cancel_aim (WtMapView *self)
{
  if (self->aiming)
    wt_map_aiming_end (self, FALSE);
}

WtMapAim
wt_map_view_get_aim (WtMapView *self)
{
  return self->aim;
}

static GdkModifierType
modifier_of (guint key)
{
  if (key == GDK_KEY_Shift_L || key == GDK_KEY_Shift_R)
    return GDK_SHIFT_MASK;
  return key == GDK_KEY_Control_L || key == GDK_KEY_Control_R ? GDK_CONTROL_MASK : 0;
}

/* A key's event has the modifiers as they were before it. */
static gboolean
on_key_pressed (WtMapView *self, guint key, guint code, GdkModifierType state)
{
  if (!self->aiming)
    return GDK_EVENT_PROPAGATE;
  if (key == GDK_KEY_Escape) {
    wt_map_aiming_end (self, FALSE);
  } else if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter) {
    wt_map_aiming_end (self, TRUE);
  } else {
    aim_at (self, (WtMapAim){ self->aim.pick, (state | modifier_of (key)) & MODIFIERS });
    return GDK_EVENT_PROPAGATE;
  }
  return GDK_EVENT_STOP;
}

static void
on_key_released (WtMapView *self, guint key, guint code, GdkModifierType state)
{
  if (self->aiming)
    aim_at (self, (WtMapAim){ self->aim.pick, state & ~modifier_of (key) & MODIFIERS });
}

void
wt_map_aiming_init (WtMapView *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  g_signal_connect_swapped (keys, "key-released", G_CALLBACK (on_key_released), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  g_signal_connect (self, "unmap", G_CALLBACK (wt_map_view_cancel_aim), NULL);
}
