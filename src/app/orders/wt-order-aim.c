/* Aiming an order, and the GM's own move. */
#include "wt-aim.h"

#include "wt-account.h"
#include "wt-order-kinds.h"

#include <glib/gi18n-lib.h>

#define OUTRIGHT (GDK_SHIFT_MASK | GDK_CONTROL_MASK)

typedef struct {
  WtAim parent;
  WtCampaign *campaign;
  WtId force;
  WtOrderPlace place; /* this and the rest are not for a move */
  WtOrderKind kind;
  WtOutlook *outlook;
  WtNames *names;
  WtIds *reach, *further; /* by Movement, and only by Forced March */
  WtForce *attacker;      /* (nullable): as it would come to the battle last proposed */
} ForceAim;

void
wt_proposal_clear (WtProposal *proposal)
{
  wt_map_overlay_clear (&proposal->overlay);
  wt_record_take (&proposal->record, NULL);
  g_clear_pointer (&proposal->news, g_free);
}

static void
propose_move_to (const WtCampaign *campaign, WtId force, WtId province, WtProposal *proposal)
{
  const WtForce *standing = wt_campaign_force (campaign, force);
  const WtProvince *goal = wt_campaign_province (campaign, province);
  WtMapOverlay *overlay = &proposal->overlay;

  overlay->outright = TRUE;
  overlay->carried = force;
  overlay->hint = g_strdup (_ ("Moving outright, by the GM’s hand · Esc: cancel"));
  if (!standing || !goal || province == standing->province)
    return;
  WtForce *moved = proposal->record = wt_record_copy (standing);
  moved->province = province;
  moved->status &= ~WT_STATUS_GARRISONED;
  proposal->news = g_strdup_printf (_ ("%s moved outright to %s"), wt_name (moved), wt_name (goal));
  overlay->caption = g_strdup_printf (_ ("Move %s to %s now"), wt_name (moved), wt_name (goal));
  overlay->notes = g_strdup (_ ("Not an order: no slot, no route, no battle."));
}

static const char *
hint_for (WtOrderKind kind)
{
  switch (kind) {
  case WT_ORDER_DEPLOY:
    return _ ("Click a province to Deploy to · Shift: Forced March · Esc: cancel");
  case WT_ORDER_RAID:
    return _ ("Click a province to Raid · Esc: cancel");
  case WT_ORDER_ATTACK:
    return _ ("Click a force to Attack · Shift: Forced March · Esc: cancel");
  case WT_ORDER_SUPPORT:
    return _ ("Click a force to Support · Shift: Forced March · Esc: cancel");
  case WT_ORDER_FORCED_MARCH:
    return _ ("Forced March: click a province, an enemy or a friend · Esc: cancel");
  default:
    return _ ("Shift: Forced March · Ctrl: Raid · Ctrl+Shift: move outright · Esc: cancel");
  }
}

static WtOrderKind
kind_for (const ForceAim *self, WtMapAim at)
{
  const WtForce *force = wt_campaign_force (self->campaign, self->force);
  const WtForce *target = wt_campaign_force (self->campaign, at.pick.force);

  if (self->kind != WT_ANY_ORDER && self->kind != WT_ORDER_FORCED_MARCH)
    return self->kind;
  if (self->kind == WT_ANY_ORDER && at.modifiers & GDK_CONTROL_MASK)
    return WT_ORDER_RAID;
  if (!force)
    force = wt_campaign_force (wt_outlook_campaign (self->outlook), self->force);
  return force && target && target->id != self->force
             ? wt_order_kind_toward (self->campaign, force, target)
             : WT_ORDER_DEPLOY;
}

/* Returns: (nullable): where @force stands when the order is taken up. */
static WtId
whereabouts (const ForceAim *self, WtId force)
{
  const WtForce *then = wt_campaign_force (wt_outlook_campaign (self->outlook), force);

  return then ? then->province : NULL;
}

/* Returns: (transfer full) (nullable) */
static WtOrder *
order_for (const ForceAim *self, WtOrderKind kind, WtMapAim at)
{
  gboolean on_target = (wt_order_kind_asks (kind) & WT_ASKS_TARGET) != 0;
  WtId goal = on_target ? whereabouts (self, at.pick.force) : at.pick.province;
  gboolean forced = self->kind == WT_ORDER_FORCED_MARCH || at.modifiers & GDK_SHIFT_MASK ||
                    (self->kind == WT_ANY_ORDER && kind != WT_ORDER_SUPPORT &&
                     wt_ids_contain (self->further, goal));

  /* A token that is put down where it was taken up gives no order. */
  if (at.pick.force == self->force && (on_target || self->kind == WT_ANY_ORDER))
    return NULL;
  if (on_target ? !at.pick.force : !goal)
    return NULL;
  if (kind == WT_ORDER_DEPLOY && goal == whereabouts (self, self->force))
    return NULL;
  return wt_order_compose (kind, self->force, at.pick.force, at.pick.province, forced);
}

static void G_GNUC_PRINTF (2, 3) add_note (GString *notes, const char *format, ...)
{
  va_list arguments;

  g_string_append_c (notes, '\n');
  va_start (arguments, format);
  g_string_append_vprintf (notes, format, arguments);
  va_end (arguments);
}

static char *
notes_on (const ForceAim *self, const WtPlanned *planned, WtPick pick)
{
  const WtForce *force = wt_campaign_force (self->campaign, self->force);
  g_autofree char *figures = wt_planned_figures (planned);
  GString *notes = g_string_new (figures);
  WtId end = planned->route ? planned->route->ids[planned->route->len - 1] : planned->toward;

  if (planned->from && force && planned->from != force->province)
    add_note (notes, _ ("From %s, where earlier orders leave it."),
              wt_names_province (self->names, planned->from));
  if (planned->toward && planned->toward != pick.province)
    add_note (notes, _ ("By then %s will be in %s."), wt_names_force (self->names, pick.force),
              wt_names_province (self->names, planned->toward));
  if (end != planned->toward)
    add_note (notes, _ ("It gets as far as %s."), wt_names_province (self->names, end));
  if (planned->order->inner && !planned->refusal)
    add_note (notes, "%s", _ ("It becomes Fatigued (T18)."));
  return g_string_free (notes, FALSE);
}

static void
show_planned (const ForceAim *self, const WtPlanned *planned, WtPick pick, WtMapOverlay *overlay)
{
  static const WtStrokeKind arrows[WT_N_ORDER_KINDS] = {
    [WT_ORDER_ATTACK] = WT_STROKE_ATTACK,
    [WT_ORDER_DEPLOY] = WT_STROKE_DEPLOY,
    [WT_ORDER_RAID] = WT_STROKE_RAID,
    [WT_ORDER_SUPPORT] = WT_STROKE_SUPPORT,
  };
  const WtCommander *commander = wt_campaign_commander (self->campaign, self->place.commander);

  if (planned->route)
    overlay->route = wt_ids_ref (planned->route);
  else if (planned->from && planned->toward && planned->from != planned->toward)
    overlay->route = wt_ids_new ((const WtId[]){ planned->from, planned->toward }, 2);
  overlay->arrow = arrows[wt_order_kind (wt_order_core (planned->order))];
  overlay->colour =
      wt_livery_of (self->campaign, wt_campaign_faction (self->campaign, commander->faction))
          .colour;
  overlay->forced = planned->order->inner != NULL;
  overlay->doomed = planned->refusal != NULL;
  overlay->caption = wt_order_text (self->names, planned->order);
  overlay->notes = notes_on (self, planned, pick);
  overlay->warning = wt_planned_warning (self->names, planned);
}

static void
propose_match (ForceAim *self, const WtPlanned *planned, WtMatch *match)
{
  const WtCampaign *then = wt_outlook_campaign (self->outlook);
  const WtOrder *core = wt_order_core (planned->order);
  const WtForce *attacker = wt_campaign_force (then, self->force);
  const WtForce *defender = wt_campaign_force (then, core->target);

  if (wt_order_kind (core) != WT_ORDER_ATTACK || planned->refusal || !attacker || !defender ||
      (planned->route && planned->route->ids[planned->route->len - 1] != planned->toward))
    return;
  wt_record_take (&self->attacker, wt_record_copy (attacker));
  if (planned->order->inner) /* it is Fatigued before it sets out (T18) */
    self->attacker->status |= WT_STATUS_FATIGUED;
  *match = (WtMatch){ then, { self->attacker, defender }, FALSE };
}

static void
propose_order (WtAim *aim, WtMapAim at, WtProposal *proposal)
{
  ForceAim *self = (ForceAim *) aim;

  if (self->kind == WT_ANY_ORDER && at.modifiers == OUTRIGHT) {
    propose_move_to (self->campaign, self->force, at.pick.province, proposal);
    return;
  }
  WtOrderKind kind = kind_for (self, at);
  g_autoptr (WtOrder) order = order_for (self, kind, at);
  proposal->overlay = (WtMapOverlay){
    .tinted = wt_ids_ref (self->reach),
    .further = kind == WT_ORDER_RAID ? NULL : wt_ids_ref (self->further),
    .carried = self->force,
    .hint = g_strdup (hint_for (self->kind)),
  };
  if (!order)
    return;
  g_autoptr (WtPlanned) planned = wt_outlook_try (self->outlook, order);
  show_planned (self, planned, at.pick, &proposal->overlay);
  propose_match (self, planned, &proposal->match);
  proposal->record = wt_orders_with (self->campaign, self->place, order);
  proposal->news = planned->refusal
                       ? g_strdup_printf (_ ("%s (will be refused)"), proposal->overlay.caption)
                       : g_strdup (proposal->overlay.caption);
}

static void
propose_move (WtAim *aim, WtMapAim at, WtProposal *proposal)
{
  propose_move_to (((ForceAim *) aim)->campaign, ((ForceAim *) aim)->force, at.pick.province,
                   proposal);
}

static void
force_aim_free (WtAim *aim)
{
  ForceAim *self = (ForceAim *) aim;

  g_clear_pointer (&self->outlook, wt_outlook_free);
  g_clear_pointer (&self->names, wt_names_free);
  wt_record_unref (self->attacker);
  wt_ids_unref (self->reach);
  wt_ids_unref (self->further);
  wt_record_unref (self->campaign);
  g_free (self);
}

WtAim *
wt_move_aim_new (const WtCampaign *campaign, WtId force)
{
  ForceAim *self = g_new0 (ForceAim, 1);

  self->parent = (WtAim){ propose_move, force_aim_free };
  self->campaign = wt_record_ref (campaign);
  self->force = force;
  return &self->parent;
}

static WtIds *
find_further (const ForceAim *self)
{
  g_autofree char *obstacle =
      wt_order_kind_obstacle (self->outlook, self->names, WT_ORDER_FORCED_MARCH, self->force);
  g_autoptr (WtIds) forced = obstacle ? NULL : wt_outlook_reach (self->outlook, self->force, TRUE);
  g_autoptr (GPtrArray) further = g_ptr_array_new ();

  WT_FOREACH_ID (province, forced)
    if (!wt_ids_contain (self->reach, province))
      g_ptr_array_add (further, (gpointer) province);
  return wt_ids_new ((const WtId *) further->pdata, further->len);
}

WtAim *
wt_order_aim_new (const WtCampaign *campaign, WtOrderPlace place, WtId force, WtOrderKind kind)
{
  ForceAim *self = (ForceAim *) wt_move_aim_new (campaign, force);

  self->parent.propose = propose_order;
  self->place = place;
  self->kind = kind;
  self->outlook = wt_outlook_at (campaign, place);
  self->names = wt_names_new (campaign, wt_outlook_campaign (self->outlook));
  self->reach = wt_outlook_reach (self->outlook, force, FALSE);
  self->further = find_further (self);
  return &self->parent;
}
