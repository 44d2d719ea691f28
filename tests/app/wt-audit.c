#include "wt-audit.h"

#include "wt-line-view.h"
#include "wt-unit-card.h"
#include "wt-window.h"

#define MOST_TAB_STOPS 250

/* NOLINTBEGIN(bugprone-macro-parentheses): a name being declared */
#define FOREACH_CHILD(child, parent)                                                               \
  for (GtkWidget *child = gtk_widget_get_first_child (parent); child;                              \
       child = gtk_widget_get_next_sibling (child))
/* NOLINTEND(bugprone-macro-parentheses) */

void
wt_audit_fail (const char *where, const char *format, ...)
{
  static GHashTable *told;
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *fault = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  told = told ? told : g_hash_table_new (NULL, NULL);
  if (g_hash_table_add (told, (gpointer) g_intern_string (fault)))
    g_test_message ("FAULT at %s: %s", where, fault);
  g_test_fail ();
}

/* Returns: (nullable): the first text in sight under @widget. */
static const char *
text_within (GtkWidget *widget)
{
  const char *text = GTK_IS_LABEL (widget) ? gtk_label_get_text (GTK_LABEL (widget)) : NULL;

  FOREACH_CHILD (child, widget)
  if (!(text && *text) && gtk_widget_get_mapped (child))
    text = text_within (child);
  return text && *text ? text : NULL;
}

static gboolean
has_label (GtkWidget *widget)
{
  GtkAccessible *accessible = GTK_ACCESSIBLE (widget);

  if (gtk_test_accessible_has_property (accessible, GTK_ACCESSIBLE_PROPERTY_LABEL)) {
    g_autofree char *other =
        gtk_test_accessible_check_property (accessible, GTK_ACCESSIBLE_PROPERTY_LABEL, "");
    if (other)
      return TRUE;
  }
  return gtk_test_accessible_has_relation (accessible, GTK_ACCESSIBLE_RELATION_LABELLED_BY) ||
         gtk_widget_get_tooltip_text (widget);
}

static gboolean
is_row (GtkWidget *widget)
{
  return GTK_IS_LIST_BOX_ROW (widget) || GTK_IS_FLOW_BOX_CHILD (widget);
}

/* The part that takes the focus goes by the name of its entry, menu button or drop-down, and a
 * screen reader reads out the text in a box's row. */
static gboolean
has_name (GtkWidget *widget)
{
  GtkWidget *parent = gtk_widget_get_parent (widget);
  GtkWidget *drop_down = gtk_widget_get_ancestor (widget, GTK_TYPE_DROP_DOWN);

  if (GTK_IS_TEXT (widget) || drop_down)
    return has_label (widget) || has_label (drop_down ? drop_down : parent);
  return has_label (widget) || (GTK_IS_MENU_BUTTON (parent) && has_label (parent)) ||
         (is_row (widget) && text_within (widget));
}

/* These pass the focus on to what they hold. */
static gboolean
is_container (GtkWidget *widget)
{
  return GTK_IS_SCROLLED_WINDOW (widget) || GTK_IS_LIST_BOX (widget) || GTK_IS_FLOW_BOX (widget) ||
         GTK_IS_PANED (widget);
}

char *
wt_audit_describe (GtkWidget *widget)
{
  GString *path = g_string_new (gtk_widget_get_name (widget));

  for (GtkWidget *at = gtk_widget_get_parent (widget); at; at = gtk_widget_get_parent (at)) {
    g_string_append_printf (path, " < %s", gtk_widget_get_name (at));
    if (g_str_has_prefix (G_OBJECT_TYPE_NAME (at), "Wt"))
      break;
  }
  return g_string_free (path, FALSE);
}

/* Units of one type differ only in their places, which must therefore be spoken. */
static void
check_cards (GtkWidget *line, const char *where)
{
  g_autoptr (GHashTable) names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  FOREACH_CHILD (card, line)
  {
    char *name = WT_IS_UNIT_CARD (card)
                     ? gtk_test_accessible_check_property (GTK_ACCESSIBLE (card),
                                                           GTK_ACCESSIBLE_PROPERTY_LABEL, "")
                     : NULL;
    if (name && !g_hash_table_add (names, name))
      wt_audit_fail (where, "two cards of a line have one name");
  }
}

static void
check_widget (GtkWidget *widget, GHashTable *mnemonics, const char *where)
{
  guint key = GTK_IS_LABEL (widget) ? gtk_label_get_mnemonic_keyval (GTK_LABEL (widget))
                                    : GDK_KEY_VoidSymbol;
  const char *rival = g_hash_table_lookup (mnemonics, GUINT_TO_POINTER (key));

  if (gtk_widget_get_focusable (widget) && gtk_widget_get_can_focus (widget) &&
      !is_container (widget) && !has_name (widget)) {
    g_autofree char *what = wt_audit_describe (widget);
    wt_audit_fail (where, "no accessible name: %s", what);
  }
  if (WT_IS_LINE_VIEW (widget))
    check_cards (widget, where);
  if (GTK_IS_TEXT_VIEW (widget) && gtk_text_view_get_editable (GTK_TEXT_VIEW (widget)) &&
      gtk_text_view_get_accepts_tab (GTK_TEXT_VIEW (widget))) {
    g_autofree char *what = wt_audit_describe (widget);
    wt_audit_fail (where, "Tab is typed into %s", what);
  }
  if (rival)
    wt_audit_fail (where, "“%s” and “%s” have one mnemonic", rival, text_within (widget));
  /* Where a label could have a mnemonic and has none, GTK gives the key for the letter 0. */
  if (gdk_keyval_to_unicode (key) != 0)
    g_hash_table_insert (mnemonics, GUINT_TO_POINTER (key), (gpointer) text_within (widget));
  FOREACH_CHILD (child, widget)
  if (gtk_widget_get_mapped (child))
    check_widget (child, mnemonics, where);
}

void
wt_audit_surface (GtkWidget *surface, const char *where)
{
  g_autoptr (GHashTable) mnemonics = g_hash_table_new (NULL, NULL);
  int width = gtk_widget_get_width (surface);
  int height = gtk_widget_get_height (surface);

  check_widget (surface, mnemonics, where);
  if (width > WT_SCREEN_WIDTH || height > WT_SCREEN_HEIGHT)
    wt_audit_fail (where, "a %s is %d by %d", G_OBJECT_TYPE_NAME (surface), width, height);
}

/* Adds to @stops each widget that Tab comes to in @direction, on its way round @window. */
static void
tab_round (GtkWindow *window, GtkDirectionType direction, GPtrArray *stops, const char *where)
{
  guint first = stops->len;

  gtk_window_set_focus (window, NULL);
  while (gtk_widget_child_focus (GTK_WIDGET (window), direction) && gtk_window_get_focus (window)) {
    GtkWidget *focus = gtk_window_get_focus (window);
    g_autofree char *what = wt_audit_describe (focus);
    /* It stays in a label for each of its links. */
    gboolean next_link =
        GTK_IS_LABEL (focus) && stops->len > first && stops->pdata[stops->len - 1] == focus;
    for (guint i = first; i < stops->len && !next_link; i++) {
      if (stops->pdata[i] != focus)
        continue;
      if (i > first)
        wt_audit_fail (where, "%s is trapped at %s",
                       direction == GTK_DIR_TAB_FORWARD ? "Tab" : "Shift+Tab", what);
      return;
    }
    g_ptr_array_add (stops, g_object_ref (focus));
    if (stops->len - first > MOST_TAB_STOPS) {
      wt_audit_fail (where, "Tab has too far to go, through %s", what);
      return;
    }
  }
}

/* Tab stops once in each of these, and the arrows do the rest. */
static gboolean
is_among_peers (GtkWidget *widget)
{
  return is_row (widget) || GTK_IS_CHECK_BUTTON (widget) || WT_IS_UNIT_CARD (widget) ||
         gtk_widget_get_ancestor (widget, GTK_TYPE_LIST_VIEW);
}

static void
check_reached (GtkWidget *widget, GPtrArray *stops, const char *where)
{
  if (!gtk_widget_get_mapped (widget) || !gtk_widget_is_sensitive (widget) ||
      !gtk_widget_get_can_focus (widget))
    return;
  if (gtk_widget_get_focusable (widget) && !is_container (widget) && !GTK_IS_LABEL (widget) &&
      !is_among_peers (widget) && !g_ptr_array_find (stops, widget, NULL)) {
    g_autofree char *what = wt_audit_describe (widget);
    wt_audit_fail (where, "Tab does not reach %s", what);
  }
  FOREACH_CHILD (child, widget)
  check_reached (child, stops, where);
}

void
wt_audit_tab (GtkWindow *window, const char *where)
{
  g_autoptr (GPtrArray) stops = g_ptr_array_new_with_free_func (g_object_unref);

  tab_round (window, GTK_DIR_TAB_FORWARD, stops, where);
  check_reached (GTK_WIDGET (window), stops, where);
  tab_round (window, GTK_DIR_TAB_BACKWARD, stops, where);
  gtk_window_set_focus (window, NULL);
}

static void
check_item (GMenuModel *menu, int index, GHashTable *letters, GHashTable *actions,
            const char *where)
{
  g_autofree char *label = NULL;
  g_autofree char *action = NULL;

  if (g_menu_model_get_item_attribute (menu, index, G_MENU_ATTRIBUTE_ACTION, "s", &action))
    g_hash_table_add (actions, (gpointer) g_intern_string (action));
  g_menu_model_get_item_attribute (menu, index, G_MENU_ATTRIBUTE_LABEL, "s", &label);
  const char *mark = label ? strchr (label, '_') : NULL;
  if (!mark)
    return;
  gpointer letter = GUINT_TO_POINTER (g_unichar_tolower (g_utf8_get_char (mark + 1)));
  const char *rival = g_hash_table_lookup (letters, letter);
  if (rival)
    wt_audit_fail (where, "the menu's “%s” and “%s” have one mnemonic", rival, label);
  g_hash_table_insert (letters, letter, (gpointer) g_intern_string (label));
}

/* Adds @menu's to @actions. @letters: (nullable): the mnemonics of the menu that it is part of. */
static void
check_menu (GMenuModel *menu, GHashTable *letters, GHashTable *actions, const char *where)
{
  g_autoptr (GHashTable) own = letters ? g_hash_table_ref (letters) : g_hash_table_new (NULL, NULL);

  for (int i = 0; i < g_menu_model_get_n_items (menu); i++) {
    g_autoptr (GMenuModel) section = g_menu_model_get_item_link (menu, i, G_MENU_LINK_SECTION);
    g_autoptr (GMenuModel) submenu = g_menu_model_get_item_link (menu, i, G_MENU_LINK_SUBMENU);
    check_item (menu, i, own, actions, where);
    if (section)
      check_menu (section, own, actions, where);
    if (submenu)
      check_menu (submenu, NULL, actions, where);
  }
}

static const char *
key_name (guint key, GdkModifierType modifiers)
{
  g_autofree char *name = gtk_accelerator_name (key, modifiers);
  return g_intern_string (name);
}

/* @range: a key, or several such as "<Alt>1...5". */
static void
add_keys (GHashTable *keys, const char *range)
{
  g_auto (GStrv) ends = g_strsplit (range, "...", 2);
  GdkModifierType modifiers = 0;
  guint first = 0;
  guint last = 0;

  if (!ends[0] || !gtk_accelerator_parse (ends[0], &first, &modifiers))
    return;
  if (ends[1])
    gtk_accelerator_parse (ends[1], &last, NULL);
  for (guint key = first; key <= MAX (first, last); key++)
    g_hash_table_add (keys, (gpointer) key_name (key, modifiers));
}

static void
list_keys (GtkWidget *widget, GHashTable *keys)
{
  g_autofree char *text = NULL;

  if (GTK_IS_SHORTCUTS_SHORTCUT (widget))
    g_object_get (widget, "accelerator", &text, NULL);
  g_auto (GStrv) ranges = g_strsplit (text ? text : "", " ", -1);
  for (char **range = ranges; *range; range++)
    add_keys (keys, *range);
  FOREACH_CHILD (child, widget)
  list_keys (child, keys);
}

/* Adds to @bound, from a key to its action, those of @controller's actions that are enabled. */
static void
check_keys (GtkWindow *window, GListModel *controller, GHashTable *bound, const char *where)
{
  for (guint i = 0; i < g_list_model_get_n_items (controller); i++) {
    g_autoptr (GtkShortcut) shortcut = g_list_model_get_item (controller, i);
    GtkShortcutAction *does = gtk_shortcut_get_action (shortcut);
    const char *action = GTK_IS_NAMED_ACTION (does)
                             ? gtk_named_action_get_action_name (GTK_NAMED_ACTION (does))
                             : "";
    if (!g_str_has_prefix (action, "win.") ||
        !g_action_group_get_action_enabled (G_ACTION_GROUP (window), action + strlen ("win.")))
      continue;
    GtkKeyvalTrigger *trigger = GTK_KEYVAL_TRIGGER (gtk_shortcut_get_trigger (shortcut));
    const char *key = key_name (gtk_keyval_trigger_get_keyval (trigger),
                                gtk_keyval_trigger_get_modifiers (trigger));
    const char *rival = g_hash_table_lookup (bound, key);
    if (rival && !g_str_equal (rival, action))
      wt_audit_fail (where, "%s and %s both have %s", rival, action, key);
    g_hash_table_insert (bound, (gpointer) key, (gpointer) g_intern_string (action));
  }
}

static void
check_listed (const char *action, GHashTable *bound, GHashTable *listed, const char *where)
{
  GHashTableIter keys;
  gpointer key;
  gpointer bound_to;
  const char *unlisted = NULL;

  for (g_hash_table_iter_init (&keys, bound); g_hash_table_iter_next (&keys, &key, &bound_to);) {
    if (bound_to == action && g_hash_table_contains (listed, key))
      return;
    unlisted = bound_to == action ? key : unlisted;
  }
  if (unlisted)
    wt_audit_fail (where, "the shortcuts window lacks %s for %s", unlisted, action);
}

void
wt_audit_actions (GtkWindow *window, GtkWidget *shortcuts, const char *where)
{
  GActionGroup *group = G_ACTION_GROUP (window);
  g_autoptr (GHashTable) in_menu = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) listed = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) bound = g_hash_table_new (NULL, NULL);
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (GTK_WIDGET (window));
  g_auto (GStrv) names = g_action_group_list_actions (group);

  check_menu (wt_window_get_menu (WT_WINDOW (window)), NULL, in_menu, where);
  /* That is in a force's context menu. In the main menu, Delete does the same. */
  g_hash_table_add (in_menu, (gpointer) g_intern_string ("win.remove-force"));
  list_keys (shortcuts, listed);
  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++) {
    g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);
    if (GTK_IS_SHORTCUT_CONTROLLER (controller))
      check_keys (window, G_LIST_MODEL (controller), bound, where);
  }
  g_assert_cmpuint (g_hash_table_size (bound), >, 0);
  for (char **name = names; *name; name++) {
    g_autofree char *full = g_strconcat ("win.", *name, NULL);
    const char *action = g_intern_string (full);
    if (g_action_group_get_action_enabled (group, *name) &&
        !g_action_group_get_action_parameter_type (group, *name) &&
        !g_hash_table_contains (in_menu, action))
      wt_audit_fail (where, "%s has no menu item", action);
    check_listed (action, bound, listed, where);
  }
}
