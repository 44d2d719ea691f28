/* Orders: an arrow for each march, and a numbered mark for every order. */
#include "wt-curve.h"
#include "wt-placer.h"

#define LEAST_TOKEN_FOR_ORDERS 18
#define SHORTEST_ARROW 14
#define POINTS_IN_END 8

static const WtGlyph *
order_sign (WtOrderKind kind)
{
  static const WtStatus brings[WT_N_ORDER_KINDS] = {
    [WT_ORDER_DEPLOY] = WT_STATUS_FAST,
    [WT_ORDER_GARRISON] = WT_STATUS_GARRISONED,
    [WT_ORDER_SUPPORT] = WT_STATUS_SUPPORTING,
    [WT_ORDER_RALLY] = WT_STATUS_INSPIRED,
    [WT_ORDER_LAY_AMBUSH] = WT_STATUS_LYING_IN_WAIT,
    [WT_ORDER_DEFEND] = WT_STATUS_DEFENSIVE,
    [WT_ORDER_LAST_STAND] = WT_STATUS_LAST_STAND,
  };
  static const WtGlyph signs[WT_N_ORDER_KINDS] = {
    [WT_ORDER_REORGANIZE] = { .lines = "M10 30 88 30 66 10 M90 70 12 70 34 90", .pen = 13 },
    [WT_ORDER_FORTIFY] = { .lines = "M18 90 18 26 M50 90 50 10 M82 90 82 26 M4 62 96 62",
                           .pen = 15 },
    [WT_ORDER_DISMISS] = { .solid = "M50 4 98 50 84 50 84 94 16 94 16 50 2 50 Z" },
  };

  if (kind == WT_ORDER_ATTACK)
    return wt_arm_glyph (WT_ARM_FOOT);
  if (kind == WT_ORDER_RAID)
    return wt_emblem_glyph (WT_EMBLEM_FLAME);
  return brings[kind] ? wt_status_glyph (brings[kind]) : &signs[kind];
}

static WtStrokeKind
arrow_kind (WtOrderKind kind)
{
  switch (kind) {
  case WT_ORDER_ATTACK:
    return WT_STROKE_ATTACK;
  case WT_ORDER_RAID:
    return WT_STROKE_RAID;
  case WT_ORDER_SUPPORT:
    return WT_STROKE_SUPPORT;
  default:
    return WT_STROKE_DEPLOY;
  }
}

/* Returns: @force's token if it is in @province, or else where a token would stand there. */
static WtPoint
stop_in (const WtSheet *sheet, WtId province, WtId force)
{
  const WtMark *token = wt_sheet_token (sheet, force);
  if (token && token->province == province)
    return wt_token_centre (token);
  return wt_sheet_stand (sheet, wt_atlas_index (sheet->scene->atlas, province));
}

static gboolean
on_map (const WtPlacer *placer, WtId province)
{
  return wt_atlas_index (placer->scene->atlas, province) >= 0;
}

/* Returns: (transfer full): of several curves through @stops, the one that runs over least text.
 * Most keep to the left, so that two forces which march on each other stay apart. */
static GArray *
sweep_past_names (const WtPlacer *placer, const GArray *stops)
{
  static const double sweeps[] = { 1, 1.7, 0.4, 2.5, -1, -1.8, 3.4, -2.8 };
  double size = placer->sheet->token_size;
  GArray *best = NULL;
  guint least = G_MAXUINT;

  for (guint i = 0; i < G_N_ELEMENTS (sweeps) && least > 0; i++) {
    g_autoptr (GArray) curve =
        wt_curve_bowed (WT_CURVE (stops), size * 0.5 * sweeps[i], 0.2 * sweeps[i]);
    guint crossings = wt_placer_count_crossings (placer, WT_CURVE (curve), size * 0.2, least);
    if (crossings < least) {
      least = crossings;
      g_clear_pointer (&best, g_array_unref);
      best = g_steal_pointer (&curve);
    }
  }
  return best;
}

/* Returns: (transfer full) (nullable): the way that the order goes; NULL if it goes nowhere. */
static GArray *
trace_march (WtPlacer *placer, const WtPlanned *planned, WtStroke stroke)
{
  const WtSheet *sheet = placer->sheet;
  const WtOrder *order = wt_order_core (planned->order);
  g_autoptr (GArray) stops = g_array_new (FALSE, FALSE, sizeof (WtPoint));
  WtPoint stop = stop_in (sheet, planned->from, order->force);
  WtId reached = planned->from;

  if (!on_map (placer, planned->toward))
    return NULL;
  g_array_append_val (stops, stop);
  WT_FOREACH_ID (id, planned->route)
    if (id != reached && on_map (placer, id)) {
      stop = stop_in (sheet, id, order->target);
      wt_sheet_add_detour (sheet, stops, reached, id, stop);
      reached = id;
      g_array_append_val (stops, stop);
    }

  WtPoint onward[] = { stop, stop_in (sheet, planned->toward, order->target) };
  if (reached != planned->toward && stops->len > 1) {
    g_autoptr (GArray) rest = wt_curve_through (onward, 2, 0);
    stroke.kind = WT_STROKE_ONWARD;
    wt_placer_add_stroke (placer, stroke, WT_CURVE (rest));
  } else if (reached != planned->toward) {
    g_array_append_val (stops, onward[1]);
  }
  return stops->len > 1 ? sweep_past_names (placer, stops) : NULL;
}

/* Returns: (transfer full) (nullable): @march, ending where its head is clear of any token. */
static GArray *
trim_march (const WtPlacer *placer, const GArray *march)
{
  double whole = wt_curve_length (WT_CURVE (march));
  double length = whole - 3;
  double shortest = MAX (whole - placer->sheet->token_size * 1.2, whole / 2);

  while (length > shortest &&
         !wt_placer_is_free (placer, wt_box_around (wt_curve_at (WT_CURVE (march), length), 2, 2)))
    length -= 3;
  return length < SHORTEST_ARROW ? NULL : wt_curve_part (WT_CURVE (march), 3, length);
}

static void
put_on_arrow (WtPlacer *placer, WtMark *mark, const GArray *arrow)
{
  static const double shares[] = { 0.52, 0.44, 0.6, 0.36, 0.68, 0.28, 0.76, 0.2, 0.5 };
  double length = wt_curve_length (WT_CURVE (arrow));

  for (guint i = 0; i < G_N_ELEMENTS (shares); i++) {
    WtPoint point = wt_curve_at (WT_CURVE (arrow), length * shares[i]);
    mark->box = wt_box_around (point, mark->size, mark->size);
    if (wt_placer_put (placer, mark))
      return;
  }
  wt_placer_put_near (placer, mark, mark->size * 2);
}

static void
put_order (WtPlacer *placer, const WtPlanned *planned)
{
  const WtOrder *order = wt_order_core (planned->order);
  const WtCommander *commander = wt_campaign_commander (placer->campaign, planned->commander);
  WtStroke stroke = {
    .kind = arrow_kind (wt_order_kind (order)),
    .colour = wt_scene_livery (placer->scene, commander ? commander->faction : NULL).colour,
    .forced = order != planned->order,
    .doomed = planned->refusal != NULL,
  };
  WtMark mark = {
    .kind = WT_MARK_ORDER,
    .province = planned->from,
    .size = round (MAX (14, placer->sheet->token_size * 0.4)),
    .colour = stroke.colour,
    .order = { NULL, planned->phase, stroke.doomed },
  };
  g_autoptr (GArray) march = trace_march (placer, planned, stroke);
  g_autoptr (GArray) arrow = march ? trim_march (placer, march) : NULL;

  if (arrow) {
    wt_placer_add_stroke (placer, stroke, WT_CURVE (arrow));
    put_on_arrow (placer, &mark, arrow);
    return;
  }
  mark.order.sign = order_sign (wt_order_kind (order));
  mark.box = wt_box_around (stop_in (placer->sheet, planned->from, order->force), mark.size * 1.7,
                            mark.size);
  wt_placer_put_near (placer, &mark, placer->sheet->token_size * 1.8);
}

/* Keeps later marks off the ends of the arrows, which are by the tokens. */
static void
reserve_arrow_ends (WtPlacer *placer)
{
  const WtSheet *sheet = placer->sheet;

  for (guint i = 0; i < sheet->strokes->len; i++) {
    const WtStroke *stroke = &g_array_index (sheet->strokes, WtStroke, i);
    const WtPoint *points = &g_array_index (sheet->points, WtPoint, stroke->first);
    for (guint at = 0; stroke->kind >= WT_STROKE_SUPPORT && at < stroke->len; at++)
      if (at < POINTS_IN_END || at + POINTS_IN_END >= stroke->len)
        wt_placer_reserve (placer, wt_box_around (points[at], 6, 6));
  }
}

void
wt_place_orders (WtPlacer *placer)
{
  if (placer->sheet->token_size < LEAST_TOKEN_FOR_ORDERS)
    return;
  WT_FOREACH (WtPlanned, planned, placer->scene->plan)
    if (on_map (placer, planned->from))
      put_order (placer, planned);
  reserve_arrow_ends (placer);
}
