/* A card in the hand: its picture, and the hints of where it would land and what that would do. */
#include "wt-formation-private.h"

#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

#define GHOST_OFFSET 14
#define GHOST_WIDTH 176

WtCargo
wt_formation_cargo_of (WtFormationEditor *self, GtkWidget *source)
{
  if (WT_IS_UNIT_CARD (source))
    return wt_unit_card_get_face (WT_UNIT_CARD (source))->cargo;
  for (guint i = 0; i < self->columns->len; i++) {
    const WtForce *force = wt_list_get (self->regroup->lineup, i);
    if (wt_formation_column (self, i)->handle == source && force && force->files)
      return (WtCargo){ WT_CARGO_FORCE, force->id };
  }
  return (WtCargo){ 0 };
}

/* Returns: the place on the stage that the card is held at, while the keys move it. */
static graphene_point_t
target_point (WtFormationEditor *self)
{
  WtTarget target = self->carry.target;
  GtkWidget *widget = self->new_force;
  double x = 0;
  double y = 0;

  if (target.kind == WT_TARGET_SPOT) {
    WtLineView *line = wt_formation_column (self, target.spot.force)->line;
    GdkRectangle box = wt_line_view_locate (line, target.spot);
    widget = GTK_WIDGET (line);
    x = box.x + box.width / 2.0;
    y = box.y + box.height / 2.0;
  }
  gtk_widget_translate_coordinates (widget, self->stage, x, y, &x, &y);
  return GRAPHENE_POINT_INIT ((float) x, (float) y);
}

/* It keeps clear of the pointer, so as not to hide the target. */
static void
move_ghost (WtFormationEditor *self)
{
  WtCarry *carry = &self->carry;
  graphene_point_t at = carry->by_keys ? target_point (self)
                                       : GRAPHENE_POINT_INIT ((float) carry->x, (float) carry->y);
  GtkRequisition size;

  gtk_widget_get_preferred_size (self->ghost, NULL, &size);
  at.x =
      roundf (MIN (at.x + GHOST_OFFSET, (float) (gtk_widget_get_width (self->stage) - size.width)));
  at.y = roundf (
      MIN (at.y + GHOST_OFFSET, (float) (gtk_widget_get_height (self->stage) - size.height)));
  if (!graphene_point_equal (&at, &carry->shown_at))
    gtk_fixed_move (GTK_FIXED (self->hand), self->ghost, at.x, at.y);
  carry->shown_at = at;
}

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  WtFormationEditor *self = WT_FORMATION_EDITOR (widget);

  if (!self->carry.by_keys)
    wt_formation_pointer_follow (self);
  move_ghost (self);
  return G_SOURCE_CONTINUE;
}

static void
show_hints (WtFormationEditor *self, WtTarget target, const WtDrop *drop)
{
  gboolean marked = drop->hint || (self->carry.by_keys && target.kind != WT_TARGET_NONE);

  for (guint i = 0; i < self->columns->len; i++) {
    gboolean here = marked && target.kind == WT_TARGET_SPOT && target.spot.force == i;
    wt_line_view_hint (wt_formation_column (self, i)->line, here ? &target.spot : NULL,
                       drop->alarming);
  }
  wt_widget_set_style (self->new_force, "aimed-at",
                       drop->lineup && target.kind == WT_TARGET_NEW_FORCE);
  wt_widget_set_style (self->bin, "aimed-at", drop->lineup && target.kind == WT_TARGET_ROSTER);
  wt_widget_set_style (self->ghost_hint, "alarming", drop->alarming);
  wt_label_show (self->ghost_hint, drop->hint);
}

static gboolean
is_same_target (WtTarget a, WtTarget b)
{
  return a.kind == b.kind && a.spot.force == b.spot.force && a.spot.file == b.spot.file &&
         a.spot.kind == b.spot.kind;
}

void
wt_formation_carry_aim (WtFormationEditor *self, WtTarget target)
{
  if (is_same_target (target, self->carry.target))
    return;
  g_auto (WtDrop) drop = wt_regroup_try (self->regroup, self->carry.cargo, target);
  self->carry.target = target;
  show_hints (self, target, &drop);
  if (self->carry.by_keys) {
    gtk_accessible_update_property (GTK_ACCESSIBLE (self->carry.source),
                                    GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, drop.hint ? drop.hint : "",
                                    -1);
    if (target.kind == WT_TARGET_SPOT)
      wt_formation_board_reveal (self, target.spot);
  }
}

static WtFace
face_of_force (WtFormationEditor *self, WtId id)
{
  guint index = (guint) wt_lineup_index (self->regroup->lineup, id);
  const WtForce *force = wt_list_get (self->regroup->lineup, index);
  GtkWidget *first = wt_line_view_get_card (wt_formation_column (self, index)->line, (WtSpot){ 0 });
  const WtFace *model = wt_unit_card_get_face (WT_UNIT_CARD (first));

  return (WtFace){
    .cargo.kind = WT_CARGO_FORCE,
    .colour = model->colour,
    .arm = model->arm,
    .name = wt_name (force),
    .traits = g_strdup (gtk_label_get_text (GTK_LABEL (wt_formation_column (self, index)->size))),
  };
}

static void
show_carrying (WtFormationEditor *self, gboolean carrying)
{
  const WtCarry *carry = &self->carry;
  gboolean removable = carry->cargo.kind == WT_CARGO_UNIT && !self->regroup->outlook;

  wt_widget_set_style (carry->source, "lifted", carrying);
  gtk_widget_set_visible (self->ghost, carrying);
  gtk_widget_set_visible (self->bin, carrying && removable && !carry->by_keys);
  /* The hand covers the stage, so that no card shows a tooltip or takes a click meanwhile. */
  gtk_widget_set_can_target (self->hand, carrying);
  gtk_label_set_label (GTK_LABEL (self->keys),
                       carrying ? (carry->by_keys ? _ ("Arrows move · Space drops · Esc cancels")
                                                  : _ ("Esc cancels"))
                                : _ ("Space picks up a card · N splits it off"));
}

void
wt_formation_carry_begin (WtFormationEditor *self, GtkWidget *source, gboolean by_keys)
{
  WtCarry *carry = &self->carry;

  carry->cargo = wt_formation_cargo_of (self, source);
  carry->source = source;
  carry->by_keys = by_keys;
  carry->shown_at = GRAPHENE_POINT_INIT (-1, -1);
  carry->tick = gtk_widget_add_tick_callback (GTK_WIDGET (self), on_tick, NULL, NULL);
  WtFace face = carry->cargo.kind == WT_CARGO_FORCE
                    ? face_of_force (self, carry->cargo.id)
                    : wt_face_copy (wt_unit_card_get_face (WT_UNIT_CARD (source)));
  face.cargo.id = NULL;
  gtk_widget_set_size_request (self->ghost_card, MAX (gtk_widget_get_width (source), GHOST_WIDTH),
                               WT_CARD_HEIGHT);
  wt_unit_card_show (WT_UNIT_CARD (self->ghost_card), face);
  show_carrying (self, TRUE);
}

void
wt_formation_carry_cancel (WtFormationEditor *self)
{
  if (self->carry.cargo.kind != WT_CARGO_NONE) {
    gtk_widget_remove_tick_callback (GTK_WIDGET (self), self->carry.tick);
    gtk_accessible_reset_property (GTK_ACCESSIBLE (self->carry.source),
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION);
    show_hints (self, (WtTarget){ 0 }, &(WtDrop){ 0 });
    show_carrying (self, FALSE);
  }
  self->carry = (WtCarry){ 0 };
}

void
wt_formation_carry_drop (WtFormationEditor *self)
{
  WtCarry carry = self->carry;

  wt_formation_carry_cancel (self);
  if (carry.cargo.kind != WT_CARGO_NONE)
    wt_formation_editor_drop (self, carry.cargo, carry.target);
}
