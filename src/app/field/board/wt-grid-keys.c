/* The keys that work while the field has the focus. */
#include "wt-grid-page-private.h"

static gboolean
on_order_key (WtGridPage *self, guint key)
{
  static const struct {
    guint key;
    WtGridOrderKind kind;
  } keys[] = {
    { GDK_KEY_h, WT_GRID_ORDER_HOLD },    { GDK_KEY_d, WT_GRID_ORDER_DISENGAGE },
    { GDK_KEY_r, WT_GRID_ORDER_RETREAT }, { GDK_KEY_s, WT_GRID_ORDER_STAKES },
    { GDK_KEY_v, WT_GRID_ORDER_SAVE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    if (keys[i].key == key) {
      wt_grid_page_order (self, keys[i].kind);
      return GDK_EVENT_STOP;
    }
  return GDK_EVENT_PROPAGATE;
}

static void
let_go (WtGridPage *self)
{
  wt_grid_page_set_brush (self, WT_BRUSH_NONE);
  wt_grid_page_select (self, 0);
  wt_panel_queue_update (self, WT_CHANGED_VIEW);
}

static gboolean
on_key (WtGridPage *self, guint key, guint code, GdkModifierType state)
{
  key = gdk_keyval_to_lower (key);
  if (state & (GDK_CONTROL_MASK | GDK_ALT_MASK) || self->drag.before)
    return GDK_EVENT_PROPAGATE;
  if (key == GDK_KEY_Page_Down || key == GDK_KEY_space || key == GDK_KEY_Page_Up)
    wt_grid_page_step (self, key == GDK_KEY_Page_Up || state & GDK_SHIFT_MASK ? -1 : 1);
  else if (key == GDK_KEY_q || key == GDK_KEY_e)
    wt_grid_page_turn_unit (self, key == GDK_KEY_q ? -1 : 1);
  else if (key == GDK_KEY_f)
    wt_grid_page_form_next (self);
  else if (key == GDK_KEY_x)
    wt_grid_page_toggle_else_hold (self);
  else if (key == GDK_KEY_o && self->selected)
    wt_grid_menu_present (self, wt_grid_page_unit (self)->at);
  else if (key == GDK_KEY_BackSpace || key == GDK_KEY_Delete)
    wt_grid_page_take_back (self);
  else if (key == GDK_KEY_Escape)
    let_go (self);
  else
    return on_order_key (self, key);
  return GDK_EVENT_STOP;
}

void
wt_grid_keys_init (WtGridPage *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key), self);
  gtk_widget_add_controller (GTK_WIDGET (self->board), keys);
}
