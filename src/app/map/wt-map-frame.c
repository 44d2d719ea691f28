#include "wt-map-frame.h"

#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

#define MENU_CLEARANCE 16 /* so that a menu leaves its token in sight */

static GtkWidget *
button_new (const char *icon, const char *label, const char *action)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "icon-name", icon, "tooltip-text", label,
                                    "action-name", action, NULL);
  wt_widget_set_label (button, label);
  return button;
}

WtMapView *
wt_map_frame_fill (AdwBin *frame)
{
  WtMapView *map = g_object_new (WT_TYPE_MAP_VIEW, "name", "map", "hexpand", TRUE, "vexpand", TRUE,
                                 "width-request", 200, NULL);
  GtkWidget *overlay = g_object_new (GTK_TYPE_OVERLAY, "child", map, NULL);
  GtkWidget *buttons =
      wt_box_new (GTK_ORIENTATION_VERTICAL, 0,
                  button_new ("document-edit-symbolic", _ ("Edit Map"), "win.edit-map"),
                  button_new ("zoom-in-symbolic", _ ("Zoom In"), "win.zoom-in"),
                  button_new ("zoom-out-symbolic", _ ("Zoom Out"), "win.zoom-out"),
                  button_new ("zoom-fit-best-symbolic", _ ("Whole Map"), "win.zoom-to-fit"), NULL);

  g_object_set (buttons, "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_END, NULL);
  gtk_widget_add_css_class (buttons, "zoom");
  gtk_overlay_add_overlay (GTK_OVERLAY (overlay), buttons);
  adw_bin_set_child (frame, overlay);
  return map;
}

void
wt_map_frame_pop_up (GtkWidget *frame, WtMapView *map, GtkWidget *menu, double x, double y)
{
  gtk_popover_set_has_arrow (GTK_POPOVER (menu), FALSE);
  /* Beside the pointer, since a force's menu is too tall to go above or below it. */
  gtk_popover_set_position (GTK_POPOVER (menu), GTK_POS_RIGHT);
  gtk_widget_set_valign (menu, GTK_ALIGN_START);
  gtk_widget_set_parent (menu, frame);
  g_signal_connect_object (menu, "closed", G_CALLBACK (gtk_widget_grab_focus), map,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  gtk_popover_set_pointing_to (GTK_POPOVER (menu),
                               &(GdkRectangle){ (int) x, (int) y, MENU_CLEARANCE, 1 });
  gtk_popover_popup (GTK_POPOVER (menu));
}
