/* The keys: a card is picked up, moved and dropped just as by the pointer. */
#include "wt-formation-private.h"

static GtkWidget *
get_focus (WtFormationEditor *self)
{
  return gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));
}

void
wt_formation_keys_pick_up (WtFormationEditor *self, GtkWidget *card)
{
  const WtList *lineup = self->regroup->lineup;
  WtCargo cargo = wt_formation_cargo_of (self, card);
  WtSnap snap = wt_regroup_snap (self->regroup, cargo);
  WtSpot spot = wt_lineup_step (lineup, self->current, 0, 0, snap);

  if (cargo.kind == WT_CARGO_UNIT)
    wt_lineup_find (lineup, cargo.id, &spot);
  else if (snap == WT_SNAP_ALL)
    spot = wt_lineup_end (lineup, spot.force);
  wt_formation_carry_begin (self, card, TRUE);
  wt_formation_carry_aim (self, (WtTarget){ WT_TARGET_SPOT, spot });
}

/* A step to the right of the last force is the New Force area. */
static void
step (WtFormationEditor *self, int across, int down)
{
  const WtList *lineup = self->regroup->lineup;
  WtTarget target = self->carry.target;
  WtSnap snap = wt_regroup_snap (self->regroup, self->carry.cargo);
  gboolean at_edge =
      target.spot.force + 1 == wt_list_len (lineup) && target.spot.kind != WT_SPOT_FRONT;

  if (target.kind == WT_TARGET_NEW_FORCE)
    target.kind = across < 0 ? WT_TARGET_SPOT : WT_TARGET_NEW_FORCE;
  else if (across > 0 && at_edge && snap == WT_SNAP_ALL)
    target.kind = WT_TARGET_NEW_FORCE;
  else
    target.spot = wt_lineup_step (lineup, target.spot, across, down, snap);
  wt_formation_carry_aim (self, target);
}

static gboolean
is_pick_key (guint key)
{
  return key == GDK_KEY_space || key == GDK_KEY_Return || key == GDK_KEY_KP_Enter;
}

static void
press_while_carrying (WtFormationEditor *self, guint key)
{
  int across = (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
  int down = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);

  if (key == GDK_KEY_Escape)
    wt_formation_carry_cancel (self);
  else if (self->carry.by_keys && is_pick_key (key))
    wt_formation_carry_drop (self);
  else if (self->carry.by_keys && (across || down))
    step (self, across, down);
}

static gboolean
press_on_card (WtFormationEditor *self, GtkWidget *card, guint key)
{
  WtCargo cargo = wt_formation_cargo_of (self, card);

  if (cargo.kind == WT_CARGO_NONE)
    return FALSE;
  if (is_pick_key (key))
    wt_formation_keys_pick_up (self, card);
  else if (key == GDK_KEY_Delete || key == GDK_KEY_BackSpace)
    wt_formation_editor_drop (self, cargo, (WtTarget){ .kind = WT_TARGET_ROSTER });
  else if (gdk_keyval_to_lower (key) == GDK_KEY_n)
    wt_formation_editor_drop (self, cargo, (WtTarget){ .kind = WT_TARGET_NEW_FORCE });
  else
    return FALSE;
  return TRUE;
}

static gboolean
on_key (WtFormationEditor *self, guint key, guint code, GdkModifierType state)
{
  GtkWidget *focus = get_focus (self);

  if (self->carry.cargo.kind != WT_CARGO_NONE) {
    press_while_carrying (self, key);
    return TRUE;
  }
  return !(state & (GDK_CONTROL_MASK | GDK_ALT_MASK)) && WT_IS_UNIT_CARD (focus) &&
         press_on_card (self, focus, key);
}

static void
on_focus (WtFormationEditor *self)
{
  GtkWidget *focus = gtk_widget_get_root (GTK_WIDGET (self)) ? get_focus (self) : NULL;
  WtSpot spot = { 0 };

  if (!focus || self->showing)
    return;
  WtCargo cargo = wt_formation_cargo_of (self, focus);
  if (cargo.kind == WT_CARGO_UNIT && wt_lineup_find (self->regroup->lineup, cargo.id, &spot))
    wt_formation_board_reveal (self, spot);
  for (guint i = 0; i < self->columns->len; i++)
    if (i != self->current.force &&
        gtk_widget_is_ancestor (focus, wt_formation_column (self, i)->heading))
      wt_formation_board_reveal (self, (WtSpot){ .force = i });
}

static void
add_shortcuts (WtFormationEditor *self)
{
  static const struct {
    const char *keys, *action;
  } shortcuts[] = {
    { "<Control>z", "formation.undo" },
    { "<Control><Shift>z|<Control>y", "formation.redo" },
    { "<Control>Return|<Control>s", "formation.save" },
    { "<Control>f", "formation.find" },
  };
  GtkEventController *controller = gtk_shortcut_controller_new ();

  /* Ahead of the name fields, since typing a name is part of the editor's own undo. */
  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  for (gsize i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    gtk_shortcut_controller_add_shortcut (
        GTK_SHORTCUT_CONTROLLER (controller),
        gtk_shortcut_new (gtk_shortcut_trigger_parse_string (shortcuts[i].keys),
                          gtk_named_action_new (shortcuts[i].action)));
  gtk_widget_add_controller (GTK_WIDGET (self), controller);
}

void
wt_formation_keys_init (WtFormationEditor *self, GtkWindow *window)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_object (keys, "key-pressed", G_CALLBACK (on_key), self, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (GTK_WIDGET (window), keys);
  g_signal_connect_object (window, "notify::focus-widget", G_CALLBACK (on_focus), self,
                           G_CONNECT_SWAPPED);
  add_shortcuts (self);
}
