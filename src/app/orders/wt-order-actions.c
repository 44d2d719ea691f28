/* The window's actions for orders. */
#include "wt-window-private.h"

#include "wt-widgets.h"

/* How a dialog hands its order over to the map. */
static void
aim_order (WtWindow *self, GVariant *parameter)
{
  const char *commander = NULL;
  const char *force = NULL;
  guint index = 0;
  guint kind = 0;

  g_variant_get (parameter, "(&su&su)", &commander, &index, &force, &kind);
  g_return_if_fail (kind < WT_N_ORDER_KINDS &&
                    wt_campaign_commander (wt_document_get_campaign (self->document), commander));
  wt_window_show_page (self, "map");
  wt_document_select (self->document, (WtSubject){ WT_SUBJECT_FORCE, wt_id (force) });
  WtId province = wt_document_get_selected_place (self->document);
  wt_map_view_select (wt_map_page_get_map (self->map_page), wt_id (force), province);
  wt_map_view_reveal (wt_map_page_get_map (self->map_page), province);
  wt_map_orders_give (wt_map_page_get_orders (self->map_page),
                      (WtOrderPlace){ wt_id (commander), index }, wt_id (force), kind);
}

const WtWindowAction wt_order_actions[] = {
  { "aim-order", aim_order, NULL, WT_NEEDS_EDITABLE, "(susu)" },
  { 0 },
};
