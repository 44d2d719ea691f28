/* Pure chance would spend its time on blank space and dead keys. So the monkey aims at what can be
 * worked, and presses the shortcuts that are in force, whatever pages the window has. */
#include "wt-monkey.h"

#include "wt-driver.h"
#include "wt-map-view.h"

#define WHEEL_UP 4
#define DRAG_STEPS 4
#define AIMING_TRIES 20

#define ANY_OF(array, rand) ((array)[g_rand_int_range (rand, 0, G_N_ELEMENTS (array))])

/* A point in a window or a popover. */
typedef struct {
  GtkWidget *surface;
  double x, y;
  const char *what;
} Aim;

static gboolean
one_in (int count, GRand *rand)
{
  return g_rand_int_range (rand, 0, count) == 0;
}

static gpointer
any_item (const GPtrArray *all, GRand *rand)
{
  return all->pdata[g_rand_int_range (rand, 0, (int) all->len)];
}

/* An open popover holds the pointer, so what is found in one replaces the rest. */
static gboolean
gather (GtkWidget *widget, GPtrArray *found)
{
  gboolean holds = GTK_IS_POPOVER (widget) && gtk_popover_get_autohide (GTK_POPOVER (widget));

  if (!gtk_widget_get_mapped (widget) || !gtk_widget_get_sensitive (widget))
    return FALSE;
  if (holds)
    g_ptr_array_set_size (found, 0);
  if (GTK_IS_NATIVE (widget) || gtk_widget_get_focusable (widget) || GTK_IS_DRAWING_AREA (widget) ||
      g_str_has_prefix (G_OBJECT_TYPE_NAME (widget), "Wt"))
    g_ptr_array_add (found, widget);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    if (gather (child, found))
      return TRUE;
  return holds;
}

gboolean
wt_monkey_is_in_popover (void)
{
  g_autoptr (GPtrArray) widgets = g_ptr_array_new ();
  return gather (GTK_WIDGET (wt_driver_top ()), widgets);
}

/* Half of the time each type is as likely as another, so that a long list does not hide a button.
 */
static GtkWidget *
any_widget (const GPtrArray *widgets, GRand *rand)
{
  g_autoptr (GHashTable) types = g_hash_table_new (NULL, NULL);
  g_autoptr (GPtrArray) distinct = g_ptr_array_new ();
  guint start = (guint) g_rand_int_range (rand, 0, (int) widgets->len);

  for (guint i = 0; i < widgets->len; i++) {
    GtkWidget *widget = widgets->pdata[(start + i) % widgets->len];
    if (g_hash_table_add (types, GTK_WIDGET_GET_CLASS (widget)))
      g_ptr_array_add (distinct, widget);
  }
  return any_item (g_rand_boolean (rand) ? distinct : widgets, rand);
}

static void
aim_at_force (WtMapView *map, double *x, double *y, GRand *rand)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (map));
  const WtCampaign *shown = WT_IS_WINDOW (root)
                                ? wt_document_get_shown (wt_window_get_document (WT_WINDOW (root)))
                                : NULL;
  guint count = shown ? wt_list_len (shown->forces) : 0;

  if (count > 0) {
    const WtForce *force = wt_list_get (shown->forces, g_rand_int_range (rand, 0, (int) count));
    wt_map_view_locate (map, force->id, force->province, x, y);
  }
}

static gboolean
is_within (GtkWidget *inner, GtkWidget *outer)
{
  return inner == outer || gtk_widget_is_ancestor (inner, outer);
}

static Aim
take_aim (GRand *rand)
{
  g_autoptr (GPtrArray) widgets = g_ptr_array_new ();
  Aim aim = { GTK_WIDGET (wt_driver_top ()), 0, 0, "nothing" };

  gather (aim.surface, widgets);
  for (int tries = 0; widgets->len > 0 && tries < AIMING_TRIES; tries++) {
    GtkWidget *widget = one_in (6, rand) ? widgets->pdata[0] : any_widget (widgets, rand);
    double x = g_rand_double (rand) * gtk_widget_get_width (widget);
    double y = g_rand_double (rand) * gtk_widget_get_height (widget);

    if (WT_IS_MAP_VIEW (widget) && g_rand_boolean (rand))
      aim_at_force (WT_MAP_VIEW (widget), &x, &y, rand);
    aim.surface = GTK_WIDGET (gtk_widget_get_native (widget));
    gtk_widget_translate_coordinates (widget, aim.surface, x, y, &aim.x, &aim.y);
    GtkWidget *hit = gtk_widget_pick (aim.surface, aim.x, aim.y, GTK_PICK_DEFAULT);
    if (hit && is_within (hit, widget)) {
      aim.what = g_intern_string (GTK_IS_LABEL (hit) ? gtk_label_get_text (GTK_LABEL (hit))
                                                     : gtk_widget_get_name (widget));
      break;
    }
  }
  return aim;
}

static void
click (GRand *rand, int button, int times)
{
  Aim aim = take_aim (rand);
  g_autoptr (GtkWidget) surface = g_object_ref (aim.surface);

  g_test_message ("button %d, %d times, at %.0f %.0f: %s", button, times, aim.x, aim.y, aim.what);
  for (int i = 0; i < times && gtk_widget_get_mapped (surface); i++)
    wt_driver_click_at (surface, aim.x, aim.y, button);
}

static void
drag (GRand *rand)
{
  Aim from = take_aim (rand);
  Aim to = take_aim (rand);
  g_autoptr (GtkWidget) surface = g_object_ref (from.surface);
  GtkWidget *held = gtk_widget_pick (surface, from.x, from.y, GTK_PICK_DEFAULT);

  /* To move a window is a window manager's work, and without one GTK loses count of presses. */
  if (!held || gtk_widget_get_ancestor (held, GTK_TYPE_WINDOW_HANDLE))
    return;
  /* A spin button's arrow repeats while it is held, so a slow machine would never settle. */
  if (gtk_widget_get_ancestor (held, GTK_TYPE_SPIN_BUTTON) &&
      gtk_widget_get_ancestor (held, GTK_TYPE_BUTTON))
    return;
  /* GTK 4.8 leaks the event when gtk_event_controller_handle_event() is entered twice for it. */
  if (gtk_widget_get_ancestor (held, GTK_TYPE_SEARCH_ENTRY))
    return;
  g_test_message ("drag from %.0f %.0f to %.0f %.0f: %s to %s", from.x, from.y, to.x, to.y,
                  from.what, to.what);
  for (int step = 0; step <= DRAG_STEPS && gtk_widget_get_mapped (surface); step++) {
    double share = (double) step / DRAG_STEPS;
    wt_driver_point (surface, from.x + share * (to.x - from.x), from.y + share * (to.y - from.y));
    if (step == 0)
      wt_driver_hold (TRUE);
  }
  wt_driver_hold (FALSE);
}

/* Adds the keys of @trigger, as xdotool names them. */
static void
add_keys (GtkShortcutTrigger *trigger, GPtrArray *keys)
{
  if (GTK_IS_ALTERNATIVE_TRIGGER (trigger)) {
    add_keys (gtk_alternative_trigger_get_first (GTK_ALTERNATIVE_TRIGGER (trigger)), keys);
  } else if (GTK_IS_KEYVAL_TRIGGER (trigger)) {
    GdkModifierType held = gtk_keyval_trigger_get_modifiers (GTK_KEYVAL_TRIGGER (trigger));
    guint key = gtk_keyval_trigger_get_keyval (GTK_KEYVAL_TRIGGER (trigger));
    g_ptr_array_add (keys, g_strconcat (held & GDK_CONTROL_MASK ? "ctrl+" : "",
                                        held & GDK_ALT_MASK ? "alt+" : "",
                                        held & GDK_SHIFT_MASK ? "shift+" : "",
                                        gdk_keyval_name (key), NULL));
  }
}

/* Adds ours, and not those of GTK's classes, which open its inspector among other things. */
static void
gather_shortcuts (GtkWidget *widget, GPtrArray *keys)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++) {
    g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);
    const char *name = gtk_event_controller_get_name (controller);
    if (!GTK_IS_SHORTCUT_CONTROLLER (controller) || (name && g_str_has_prefix (name, "gtk-")))
      continue;
    for (guint j = 0; j < g_list_model_get_n_items (G_LIST_MODEL (controller)); j++) {
      g_autoptr (GtkShortcut) shortcut = g_list_model_get_item (G_LIST_MODEL (controller), j);
      GtkShortcutAction *action = gtk_shortcut_get_action (shortcut);
      const char *named = GTK_IS_NAMED_ACTION (action)
                              ? gtk_named_action_get_action_name (GTK_NAMED_ACTION (action))
                              : "";
      if (!G_IS_ACTION_GROUP (widget) || !g_str_has_prefix (named, "win.") ||
          g_action_group_get_action_enabled (G_ACTION_GROUP (widget), named + strlen ("win.")))
        add_keys (gtk_shortcut_get_trigger (shortcut), keys);
    }
  }
}

static void
press (GRand *rand, gboolean shortcut)
{
  static const char *const plain[] = {
    "Tab",       "Tab",         "shift+Tab", "Return",      "Return",  "space",     "Escape",
    "Up",        "Down",        "Down",      "Left",        "Right",   "Home",      "End",
    "Page_Down", "Delete",      "BackSpace", "shift+Right", "ctrl+Up", "ctrl+Left", "alt+Down",
    "ctrl+a",    "ctrl+c",      "ctrl+v",    "ctrl+z",      "ctrl+z",  "F2",        "Menu",
    "plus",      "ctrl+Return", "minus",     "alt+1",       "alt+2",   "alt+3",     "alt+4",
  };
  g_autoptr (GPtrArray) keys = g_ptr_array_new_with_free_func (g_free);
  GtkWidget *focus = gtk_window_get_focus (wt_driver_top ());

  for (GtkWidget *at = focus ? focus : GTK_WIDGET (wt_driver_top ()); at && shortcut;
       at = gtk_widget_get_parent (at))
    gather_shortcuts (at, keys);
  const char *key = keys->len > 0 ? any_item (keys, rand) : ANY_OF (plain, rand);
  /* GTK 4.8's gtk_text_layout_move_iter_visually() leaks a line at either end of the text. */
  if (GTK_IS_TEXT_VIEW (focus) &&
      (g_str_has_suffix (key, "Left") || g_str_has_suffix (key, "Right")))
    return;
  g_test_message ("press %s", key);
  wt_driver_press (key);
}

static void
type (GRand *rand)
{
  static const char *const words[] = {
    "0", "7", "-1", "12", "99999999999", "<b>&\"", "%s%n", "../x", " ", "host", "rally", "C4", "_",
  };
  char letter[] = { (char) g_rand_int_range (rand, 'a', 'z' + 1), '\0' };
  const char *text =
      wt_driver_is_typing_in (GTK_TYPE_WIDGET) || one_in (3, rand) ? ANY_OF (words, rand) : letter;

  g_test_message ("type %s", text);
  wt_driver_type (text);
}

/* A button that a key has pressed acts a quarter of a second later. */
static gboolean
is_activating (GtkWidget *widget)
{
  if (!widget || !gtk_widget_get_mapped (widget))
    return FALSE;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    if (is_activating (child))
      return TRUE;
  return gtk_widget_has_css_class (widget, "keyboard-activating");
}

void
wt_monkey_act (GRand *rand)
{
  /* GTK 4.8 leaks the widget that the pointer is holding when its window closes. */
  WT_WAIT_UNTIL (!is_activating (GTK_WIDGET (wt_driver_top ())));
  if (!wt_driver_top ())
    return;

  int percent = g_rand_int_range (rand, 0, 100);
  GtkWidget *focus = gtk_window_get_focus (wt_driver_top ());

  /* It is GTK's own, and slow. */
  if (focus && gtk_widget_get_ancestor (focus, GTK_TYPE_EMOJI_CHOOSER))
    wt_driver_press ("Escape");
  else if (percent < 45)
    click (rand, GDK_BUTTON_PRIMARY, one_in (10, rand) ? 2 : 1);
  else if (percent < 49)
    click (rand, GDK_BUTTON_SECONDARY, 1);
  else if (percent < 54)
    click (rand, WHEEL_UP + !one_in (3, rand), 2);
  else if (percent < 60)
    drag (rand);
  else if (percent < 90)
    press (rand, percent < 73);
  else
    type (rand);
}
