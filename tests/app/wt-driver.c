#include "wt-driver.h"

#include "wt-map-view.h"
#include "wt-widgets.h"

#include <gdk/x11/gdkx.h>

#define WHEEL_UP 4
#define WHEEL_DOWN 5

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>

/* GLib drops its first table of quarks on purpose, once a process outgrows it. This leaves out of
 * the leak check what shared libraries allocate as they are loaded, and nothing else. */
__attribute__ ((used, section (".preinit_array"))) static void (*before_libraries) (void) =
    __lsan_disable;

__attribute__ ((constructor)) static void
after_libraries (void)
{
  __lsan_enable ();
}
#endif

static AdwApplication *application;
static GtkWindow *main_window; /* (weak) */
static GHashTable *living;     /* a set of the objects that must come to be finalised */

static void
forget (gpointer unused, GObject *object)
{
  g_hash_table_remove (living, object);
}

static void
track (gpointer object)
{
  if (g_hash_table_add (living, object))
    g_object_weak_ref (object, forget, NULL);
}

static void
track_tree (GtkWidget *widget)
{
  if (g_str_has_prefix (G_OBJECT_TYPE_NAME (widget), "Wt") || ADW_IS_WINDOW (widget) ||
      ADW_IS_MESSAGE_DIALOG (widget))
    track (widget);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    track_tree (child);
}

void
wt_driver_init (int *argc, char ***argv)
{
  g_test_init (argc, argv, NULL);
  living = g_hash_table_new (NULL, NULL);
  application = adw_application_new (WT_APP_ID, G_APPLICATION_NON_UNIQUE);
  g_assert_true (g_application_register (G_APPLICATION (application), NULL, NULL));
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, "gtk-cursor-blink",
                FALSE, "gtk-recent-files-enabled", FALSE, NULL);
}

WtDocument *
wt_driver_start (void)
{
  g_autoptr (WtDocument) document = wt_document_new ();

  g_set_weak_pointer (&main_window,
                      GTK_WINDOW (wt_window_new (GTK_APPLICATION (application), document)));
  track (document);
  gtk_window_present (main_window);
  return document;
}

WtDocument *
wt_driver_start_sample (void)
{
  WtDocument *document = wt_driver_start ();

  wt_driver_click ("Try the Sample War");
  WT_WAIT_UNTIL (wt_document_is_planned (document));
  return document;
}

void
wt_driver_finish (void)
{
  gint64 deadline = wt_test_deadline ();
  GHashTableIter survivors;
  gpointer survivor = NULL;

  while (g_hash_table_size (living) > 0) {
    g_hash_table_iter_init (&survivors, living);
    g_hash_table_iter_next (&survivors, &survivor, NULL);
    while (GTK_IS_WIDGET (survivor) && gtk_widget_get_parent (survivor))
      survivor = gtk_widget_get_parent (survivor);
    g_autofree char *what = g_strdup_printf ("a %s is finalised", G_OBJECT_TYPE_NAME (survivor));
    wt_test_turn (deadline, what);
  }
}

void
wt_driver_abandon (void)
{
  track_tree (GTK_WIDGET (main_window));
  gtk_window_destroy (main_window);
  wt_driver_finish ();
}

GtkWindow *
wt_driver_top (void)
{
  GListModel *windows = gtk_window_get_toplevels ();

  for (guint i = g_list_model_get_n_items (windows); i-- > 0;) {
    g_autoptr (GtkWindow) window = g_list_model_get_item (windows, i);
    if (gtk_widget_get_visible (GTK_WIDGET (window)))
      return window;
  }
  return NULL;
}

static GtkWidget *
find_label (GtkWidget *root, const char *text, gboolean whole)
{
  GtkWidget *found = NULL;

  if (!gtk_widget_get_mapped (root))
    return NULL;
  if (GTK_IS_LABEL (root)) {
    const char *has = gtk_label_get_text (GTK_LABEL (root));
    return (whole ? g_str_equal (has, text) : strstr (has, text) != NULL) ? root : NULL;
  }
  /* From the last, so that a toast comes before what it covers. */
  for (GtkWidget *child = gtk_widget_get_last_child (root); child && !found;
       child = gtk_widget_get_prev_sibling (child))
    found = find_label (child, text, whole);
  return found;
}

GtkWidget *
wt_driver_find (const char *name)
{
  GtkWidget *focus = gtk_window_get_focus (wt_driver_top ());
  GtkWidget *popover = focus ? gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER) : NULL;
  GtkWidget *top =
      popover && gtk_widget_get_mapped (popover) ? popover : GTK_WIDGET (wt_driver_top ());
  GtkWidget *found = wt_widget_find (top, name);

  return found && gtk_widget_get_mapped (found) ? found : find_label (top, name, TRUE);
}

gboolean
wt_driver_shows (const char *text)
{
  return find_label (GTK_WIDGET (wt_driver_top ()), text, FALSE) != NULL;
}

static void
set_flag (gboolean *flag)
{
  *flag = TRUE;
}

void
wt_driver_settle (void)
{
  gboolean painted = FALSE;

  gdk_display_sync (gdk_display_get_default ());
  WT_WAIT_UNTIL (!g_main_context_pending (NULL));
  if (!wt_driver_top ())
    return;
  g_autoptr (GtkWindow) top = g_object_ref (wt_driver_top ());
  g_autoptr (GdkFrameClock) clock = g_object_ref (gtk_widget_get_frame_clock (GTK_WIDGET (top)));
  gulong handler = g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (set_flag), &painted);

  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
  WT_WAIT_UNTIL (painted || !gtk_widget_get_mapped (GTK_WIDGET (top)));
  if (g_signal_handler_is_connected (clock, handler))
    g_signal_handler_disconnect (clock, handler);
  if (gtk_widget_get_mapped (GTK_WIDGET (top)))
    track_tree (GTK_WIDGET (top));
}

GtkWidget *
wt_driver_await (const char *name)
{
  for (gint64 deadline = wt_test_deadline ();; wt_test_turn (deadline, name)) {
    wt_driver_settle ();
    GtkWidget *widget = wt_driver_find (name);
    if (widget && gtk_widget_is_sensitive (widget))
      return widget;
  }
}

void
wt_driver_await_main (void)
{
  WT_WAIT_UNTIL (wt_driver_top () == main_window);
  wt_driver_settle ();
}

/* @last: (nullable): one more argument, which may have spaces. */
static void G_GNUC_PRINTF (2, 3) xdotool (const char *last, const char *format, ...)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autoptr (GError) error = NULL;
  va_list arguments;
  int status = 0;

  va_start (arguments, format);
  g_autofree char *line = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  g_auto (GStrv) words = g_strsplit (line, " ", -1);
  g_strv_builder_add (builder, "xdotool");
  g_strv_builder_addv (builder, (const char **) words);
  if (last)
    g_strv_builder_add (builder, last);
  g_auto (GStrv) argv = g_strv_builder_end (builder);
  gdk_display_sync (gdk_display_get_default ());
  /* With the descriptors left open GLib need not fork, which is slow under ASan. */
  if (g_spawn_sync (NULL, argv, NULL, G_SPAWN_SEARCH_PATH | G_SPAWN_LEAVE_DESCRIPTORS_OPEN, NULL,
                    NULL, NULL, NULL, &status, &error))
    g_spawn_check_wait_status (status, &error);
  g_assert_no_error (error);
  wt_driver_settle ();
}

static unsigned long
xid_of (gpointer native)
{
  return gdk_x11_surface_get_xid (gtk_native_get_surface (native));
}

static void
point_and (GtkWidget *widget, double x, double y, const char *then)
{
  GtkNative *native = gtk_widget_get_native (widget);
  int scale = gtk_widget_get_scale_factor (widget);
  double left = 0;
  double top = 0;

  gtk_native_get_surface_transform (native, &left, &top);
  gtk_widget_translate_coordinates (widget, GTK_WIDGET (native), x, y, &x, &y);
  xdotool (NULL, "mousemove --window %lu %d %d%s", xid_of (native), (int) ((x + left) * scale),
           (int) ((y + top) * scale), then);
}

void
wt_driver_click_at (GtkWidget *widget, double x, double y, int button)
{
  g_autofree char *click = g_strdup_printf (" click --delay 0 %d", button);
  point_and (widget, x, y, click);
}

void
wt_driver_point (GtkWidget *widget, double x, double y)
{
  point_and (widget, x, y, "");
}

void
wt_driver_hold (gboolean down)
{
  xdotool (NULL, "%s %d", down ? "mousedown" : "mouseup", GDK_BUTTON_PRIMARY);
}

/* Returns: the way to turn the wheel toward @widget's middle, or 0 if it is in sight. */
static int
wheel_toward (GtkWidget *widget, GtkWidget *scroller)
{
  double x = 0;
  double y = 0;

  gtk_widget_translate_coordinates (widget, scroller, 0, gtk_widget_get_height (widget) / 2.0, &x,
                                    &y);
  if (y < 1)
    return WHEEL_UP;
  return y >= gtk_widget_get_height (scroller) - 1 ? WHEEL_DOWN : 0;
}

/* Returns: (nullable): what scrolls @widget into sight: not a text's own scroller, nor one behind
 * a popover. */
static GtkWidget *
page_of (GtkWidget *widget)
{
  GtkWidget *page = NULL;

  for (GtkWidget *at = widget; !GTK_IS_NATIVE (at); at = gtk_widget_get_parent (at))
    if (GTK_IS_SCROLLED_WINDOW (at) && (!page || GTK_IS_TEXT_VIEW (widget)))
      page = at;
  return page;
}

static void
click_across (GtkWidget *widget, double share)
{
  GtkWidget *scroller = page_of (widget);
  gint64 deadline = wt_test_deadline ();

  for (int wheel; scroller && (wheel = wheel_toward (widget, scroller));) {
    wt_driver_click_at (scroller, 4, 4, wheel);
    wt_test_turn (deadline, "the widget scrolls into sight");
  }
  wt_driver_click_at (widget, gtk_widget_get_width (widget) * share,
                      gtk_widget_get_height (widget) / 2.0, GDK_BUTTON_PRIMARY);
}

void
wt_driver_click_widget (GtkWidget *widget)
{
  click_across (widget, 0.5);
}

void
wt_driver_click (const char *name)
{
  wt_driver_click_widget (wt_driver_await (name));
}

/* Whether the place is where it was a frame ago, so that the map has stopped gliding. */
static gboolean
is_still (WtMapView *map, WtId force, WtId province, double *x, double *y)
{
  double was_x = *x;
  double was_y = *y;

  wt_driver_settle ();
  return wt_map_view_locate (map, force, province, x, y) && *x == was_x && *y == was_y;
}

void
wt_driver_click_map (const char *force, const char *province, int button)
{
  WtMapView *map = WT_MAP_VIEW (wt_driver_await ("map"));
  double x = -1;
  double y = -1;

  WT_WAIT_UNTIL (is_still (map, wt_id (force), wt_id (province), &x, &y));
  wt_driver_click_at (GTK_WIDGET (map), x, y, button);
}

/* With no window manager, nobody else moves the keyboard's focus. */
static void
focus_top (void)
{
  wt_driver_settle ();
  if (wt_driver_top () && !gtk_window_is_active (wt_driver_top ()))
    xdotool (NULL, "windowfocus %lu", xid_of (wt_driver_top ()));
}

void
wt_driver_press (const char *keys)
{
  focus_top ();
  xdotool (keys, "key --delay 0");
}

void
wt_driver_hold_key (const char *key, gboolean down)
{
  focus_top ();
  xdotool (key, "%s --delay 0", down ? "keydown" : "keyup");
}

void
wt_driver_type (const char *text)
{
  focus_top ();
  xdotool (text, "type --delay 0 --");
}

gboolean
wt_driver_is_typing_in (GType type)
{
  GtkWidget *focus = gtk_window_get_focus (wt_driver_top ());
  return GTK_IS_TEXT (focus) && gtk_widget_get_ancestor (focus, type);
}

void
wt_driver_fill (const char *name, const char *text)
{
  click_across (wt_driver_await (name), 0.1);
  wt_driver_press ("ctrl+a");
  wt_driver_type (text);
}

void
wt_driver_pick (const char *name, const char *search)
{
  wt_driver_click (name);
  WT_WAIT_UNTIL (wt_driver_is_typing_in (GTK_TYPE_POPOVER));
  wt_driver_type (search);
  wt_driver_press ("Return");
}
