#include "wt-look.h"

#include "wt-audit.h"
#include "wt-driver.h"
#include "wt-picker.h"

static GHashTable *popped; /* the kinds of menu button that have been opened */

static void
take_picture (GtkWidget *window, const char *where)
{
  g_autofree char *path = g_strdup_printf ("%s/%s.png", g_getenv ("WT_PICTURES"), where);
  g_autoptr (GdkPaintable) paintable = gtk_widget_paintable_new (window);
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  float scale = (float) gtk_widget_get_scale_factor (window);
  gint64 until = g_get_monotonic_time () + G_USEC_PER_SEC / 4;

  WT_WAIT_UNTIL (g_get_monotonic_time () > until);
  gtk_snapshot_scale (snapshot, scale, scale);
  gdk_paintable_snapshot (paintable, snapshot, gdk_paintable_get_intrinsic_width (paintable),
                          gdk_paintable_get_intrinsic_height (paintable));
  g_autoptr (GskRenderNode) node = gtk_snapshot_free_to_node (snapshot);
  g_autoptr (GdkTexture) texture =
      node ? gsk_renderer_render_texture (gtk_native_get_renderer (GTK_NATIVE (window)), node, NULL)
           : NULL;
  if (texture)
    gdk_texture_save_to_png (texture, path);
}

static void
list_cut_labels (GtkWidget *widget, const char *where)
{
  if (!gtk_widget_get_mapped (widget))
    return;
  if (GTK_IS_LABEL (widget) &&
      pango_layout_is_ellipsized (gtk_label_get_layout (GTK_LABEL (widget))))
    g_test_message ("cut short at %s: %s", where, gtk_label_get_text (GTK_LABEL (widget)));
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    list_cut_labels (child, where);
}

static void
look_at (GtkWidget *surface, const char *where)
{
  wt_driver_settle ();
  wt_audit_surface (surface, where);
  if (g_getenv ("WT_PICTURES")) {
    take_picture (surface, where);
    list_cut_labels (surface, where);
  }
}

void
wt_look_at_popover (GtkWidget *popover, const char *where)
{
  g_autofree char *its = g_strdup_printf ("%s-popover%u", where, g_hash_table_size (popped));

  WT_WAIT_UNTIL (gtk_widget_get_width (popover) > 0);
  look_at (popover, its);
  gtk_popover_popdown (GTK_POPOVER (popover));
}

static gboolean
is_in_sight (GtkWidget *widget)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (widget));
  graphene_rect_t place;

  return gtk_widget_compute_bounds (widget, window, &place) && place.origin.y >= 0 &&
         place.origin.y + place.size.height <= (float) gtk_widget_get_height (window);
}

/* Opens one of each kind of menu button under @widget. */
static void
open_popovers (GtkWidget *widget, const char *where)
{
  if (!gtk_widget_get_mapped (widget) || !gtk_widget_is_sensitive (widget))
    return;
  if (GTK_IS_MENU_BUTTON (widget)) {
    GtkWidget *parent = gtk_widget_get_parent (widget);
    g_autofree char *kind =
        WT_IS_PICKER (parent) ? g_strdup ("picker") : wt_audit_describe (widget);
    if (!is_in_sight (widget) || !g_hash_table_add (popped, (gpointer) g_intern_string (kind)))
      return;
    gtk_menu_button_popup (GTK_MENU_BUTTON (widget));
    wt_look_at_popover (GTK_WIDGET (gtk_menu_button_get_popover (GTK_MENU_BUTTON (widget))), where);
    return;
  }
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    open_popovers (child, where);
}

void
wt_look (const char *where)
{
  wt_driver_settle ();
  GtkWindow *top = wt_driver_top ();
  popped = popped ? popped : g_hash_table_new (NULL, NULL);
  look_at (GTK_WIDGET (top), where);
  open_popovers (GTK_WIDGET (top), where);
  wt_audit_tab (top, where);
}

void
wt_look_at_tabs (GtkWidget *widget, const char *where)
{
  g_autoptr (GObject) stack = NULL;
  g_autoptr (GtkSelectionModel) pages = NULL;

  if (!gtk_widget_get_mapped (widget))
    return;
  if (GTK_IS_STACK_SWITCHER (widget) || GTK_IS_STACK_SIDEBAR (widget) ||
      (ADW_IS_VIEW_SWITCHER (widget) && !WT_IS_WINDOW (gtk_widget_get_root (widget)))) {
    g_object_get (widget, "stack", &stack, NULL);
    g_object_get (stack, "pages", &pages, NULL);
  }
  for (guint i = pages ? g_list_model_get_n_items (G_LIST_MODEL (pages)) : 0; i-- > 0;) {
    g_autoptr (GObject) page = g_list_model_get_item (G_LIST_MODEL (pages), i);
    g_autoptr (GtkWidget) child = NULL;
    g_autofree char *name = NULL;
    g_object_get (page, "name", &name, NULL);
    g_autofree char *tab =
        name ? g_strdup_printf ("%s-%s", where, name) : g_strdup_printf ("%s-%u", where, i + 1);
    gboolean offered = FALSE;
    g_object_get (page, "child", &child, "visible", &offered, NULL);
    if (!offered || !gtk_widget_get_visible (child) || gtk_widget_get_mapped (child))
      continue;
    gtk_selection_model_select_item (pages, i, TRUE);
    wt_look (tab);
  }
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    wt_look_at_tabs (child, where);
}
