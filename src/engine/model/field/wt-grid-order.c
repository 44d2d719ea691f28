#include "wt-grid-order.h"

#include "wt-fields.h"

const WtWords wt_grid_order_words =
    WORDS ("hold", "move", "turn", "attack", "shoot", "disengage", "retreat", "form", "unform",
           "stakes", "save", "message", "concede");

#define RECORD WtGridOrder
static const WtField order_fields[] = {
  { F_INT ("unit", unit, 0, WT_GRID_MAX_NUMBER) },
  { F_ENUM ("do", kind, wt_grid_order_words), .flags = WT_FIELD_REQUIRED },
  { F_INT ("target", target, 0, WT_GRID_MAX_NUMBER) },
  { AT ("to", to, WT_FIELD_SQUARE) },
  { F_ENUM ("heading", heading, wt_grid_heading_words), .fallback = WT_GRID_NO_HEADING },
  { F_INT ("distance", distance, 0, WT_MAX_SQUARES) },
  { F_ID ("formation", formation) },
  { F_BOOL ("unformed", unformed) },
  { F_BOOL ("else-hold", else_hold) },
  { F_ID ("recipient", recipient) },
  { F_TEXT ("text", text) },
  { F_TEXT ("typed", typed) },
};
const WtRecordType wt_grid_order_type = { DESCRIBE ("field-order", order_fields) };
#undef RECORD

#define RECORD WtGridMessage
static const WtField message_fields[] = {
  { F_KEY ("from", from) },
  { F_KEY ("to", to) },
  { F_INT ("sent", sent, 0, WT_GRID_MAX_ROUND) },
  { F_INT ("due", due, 0, 2 * WT_GRID_MAX_ROUND) },
  { F_INT ("arrived", arrived, 0, WT_GRID_MAX_ROUND) },
  { F_TEXT ("text", text) },
};
const WtRecordType wt_grid_message_type = { DESCRIBE ("field-message", message_fields) };
#undef RECORD

WtGridOrder *
wt_grid_order_add (WtList **orders, WtGridOrderKind kind, int unit)
{
  WtGridOrder *order = wt_list_add_new (orders, &wt_grid_order_type);
  order->kind = kind;
  order->unit = unit;
  return order;
}
