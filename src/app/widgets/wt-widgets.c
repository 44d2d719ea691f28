#include "wt-widgets.h"

#include "wt-id.h"

#include <glib/gi18n-lib.h>

#define LEAST_CHARS 16

void
wt_widget_add_style (GtkWidget *widget, const char *style)
{
  g_auto (GStrv) classes = g_strsplit (style ? style : "", " ", -1);
  for (int i = 0; classes[i]; i++)
    gtk_widget_add_css_class (widget, classes[i]);
}

void
wt_widget_set_style (GtkWidget *widget, const char *css_class, gboolean on)
{
  if (on)
    gtk_widget_add_css_class (widget, css_class);
  else
    gtk_widget_remove_css_class (widget, css_class);
}

void
wt_widget_set_label (GtkWidget *widget, const char *label)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                  -1);
  /* It is the button inside that takes the focus. */
  if (GTK_IS_COLOR_BUTTON (widget))
    wt_widget_set_label (gtk_widget_get_first_child (widget), label);
}

void
wt_widget_ignore_wheel (GtkWidget *widget)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++) {
    g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);
    if (GTK_IS_EVENT_CONTROLLER_SCROLL (controller))
      gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (controller),
                                                  GTK_PHASE_NONE);
  }
}

GtkWidget *
wt_widget_find (GtkWidget *root, const char *name)
{
  GtkWidget *found = NULL;

  if (!gtk_widget_get_visible (root) || !gtk_widget_get_child_visible (root))
    return NULL;
  if (g_str_equal (gtk_widget_get_name (root), name) ||
      g_strcmp0 (gtk_buildable_get_buildable_id (GTK_BUILDABLE (root)), name) == 0)
    return root;
  for (GtkWidget *child = gtk_widget_get_first_child (root); child && !found;
       child = gtk_widget_get_next_sibling (child))
    found = wt_widget_find (child, name);
  return found;
}

static GtkLabel *
label_new (const char *text, const char *style)
{
  GtkLabel *label = GTK_LABEL (gtk_label_new (text));
  gtk_label_set_xalign (label, 0);
  wt_widget_add_style (GTK_WIDGET (label), style);
  return label;
}

GtkWidget *
wt_line_new (const char *text, const char *style)
{
  GtkLabel *label = label_new (text, style);
  gtk_label_set_ellipsize (label, PANGO_ELLIPSIZE_END);
  return GTK_WIDGET (label);
}

/* Given no least width, GTK finds one by wrapping after every letter, which is very slow. It must
 * be less than the whole text's, however narrow the letters. */
static void
limit_narrowing (GtkLabel *label)
{
  int chars = (int) g_utf8_strlen (gtk_label_get_label (label), -1) / 3;
  gtk_label_set_width_chars (label, chars > 2 ? MIN (chars, LEAST_CHARS) : -1);
}

/* A row asks its children's widths for its height, and a label answers by wrapping its text a dozen
 * times over. A paragraph's height follows its width, so it answers for any height. */
static void
measure_paragraph (GtkWidget *label, GtkOrientation orientation, int for_size, int *minimum,
                   int *natural, int *minimum_baseline, int *natural_baseline)
{
  GTK_WIDGET_GET_CLASS (label)->measure (label, orientation,
                                         orientation == GTK_ORIENTATION_HORIZONTAL ? -1 : for_size,
                                         minimum, natural, minimum_baseline, natural_baseline);
}

GtkWidget *
wt_paragraph_new (const char *text, const char *style)
{
  GtkLabel *label = label_new (text, style);
  gtk_label_set_wrap (label, TRUE);
  gtk_label_set_wrap_mode (label, PANGO_WRAP_WORD_CHAR);
  limit_narrowing (label);
  GtkWidgetClass *class = GTK_WIDGET_GET_CLASS (label);
  gtk_widget_set_layout_manager (
      GTK_WIDGET (label),
      gtk_custom_layout_new (class->get_request_mode, measure_paragraph, class->size_allocate));
  return GTK_WIDGET (label);
}

void
wt_label_show (GtkWidget *label, const char *text)
{
  gtk_label_set_label (GTK_LABEL (label), text ? text : "");
  if (gtk_label_get_wrap (GTK_LABEL (label)))
    limit_narrowing (GTK_LABEL (label));
  gtk_widget_set_visible (label, text && *text);
}

GtkWidget *
wt_button_new (const char *label, const char *name, const char *style, GCallback on_click,
               gpointer data)
{
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "label", label, "use-underline", TRUE, "name", name, NULL);

  wt_widget_add_style (button, style);
  g_signal_connect_swapped (button, "clicked", on_click, data);
  return button;
}

GtkWidget *
wt_action_button_new (const char *label, const char *action, const char *style)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "label", label, "use-underline", TRUE,
                                    "action-name", action, "name", action, NULL);

  wt_widget_add_style (button, style);
  return button;
}

void
wt_tally_append (GtkWidget *box, guint count, const char *style, const char *format, ...)
{
  va_list arguments;

  if (count == 0)
    return;
  va_start (arguments, format);
  g_autofree char *text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  GtkWidget *label = wt_line_new (text, "tally");
  wt_widget_add_style (label, style);
  gtk_widget_set_valign (label, GTK_ALIGN_CENTER);
  gtk_box_append (GTK_BOX (box), label);
}

GtkWidget *
wt_icon_button_new (const char *icon, const char *label)
{
  GtkWidget *button = gtk_button_new_from_icon_name (icon);
  gtk_widget_add_css_class (button, "flat");
  gtk_widget_set_valign (button, GTK_ALIGN_CENTER);
  gtk_widget_set_tooltip_text (button, label);
  wt_widget_set_label (button, label);
  return button;
}

GtkWidget *
wt_entry_new (const char *placeholder, GCallback on_change, gpointer data)
{
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "placeholder-text", placeholder,
                                   "truncate-multiline", TRUE, "width-chars", 22, NULL);
  if (on_change)
    g_signal_connect_object (entry, "changed", on_change, data, G_CONNECT_SWAPPED);
  return entry;
}

const char *
wt_entry_get_name (GtkWidget *entry)
{
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (GTK_EDITABLE (entry))));
  return *text ? wt_id (text) : NULL;
}

GtkWidget *
wt_box_new (GtkOrientation orientation, int spacing, ...)
{
  GtkWidget *box = gtk_box_new (orientation, spacing);
  va_list children;

  va_start (children, spacing);
  for (GtkWidget *child; (child = va_arg (children, GtkWidget *));)
    gtk_box_append (GTK_BOX (box), child);
  va_end (children);
  return box;
}

void
wt_box_clear (GtkWidget *box)
{
  for (GtkWidget *child; (child = gtk_widget_get_first_child (box));)
    gtk_box_remove (GTK_BOX (box), child);
}

char *
wt_widget_focused_name (GtkWidget *root)
{
  for (GtkWidget *at = gtk_widget_get_focus_child (root); at; at = gtk_widget_get_focus_child (at))
    if (!g_str_equal (gtk_widget_get_name (at), G_OBJECT_TYPE_NAME (at)))
      return g_strdup (gtk_widget_get_name (at));
  return NULL;
}

void
wt_bin_replace (AdwBin *bin, GtkWidget *child)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (bin));
  g_autofree char *name = wt_widget_focused_name (GTK_WIDGET (bin));

  if (root && gtk_widget_get_focus_child (GTK_WIDGET (bin)))
    gtk_root_set_focus (root, NULL);
  adw_bin_set_child (bin, child);
  GtkWidget *heir = name ? wt_widget_find (child, name) : NULL;
  /* A text field is left alone: it would select its text, for the next key to wipe out. */
  if (heir && !GTK_IS_EDITABLE (heir))
    gtk_widget_grab_focus (heir);
}

void
wt_sidebars_toggle (GtkWidget *left, GtkWidget *right)
{
  gboolean show = !gtk_widget_get_visible (left) && !gtk_widget_get_visible (right);

  gtk_widget_set_visible (left, show);
  gtk_widget_set_visible (right, show);
}

GtkWidget *
wt_scroller_new (GtkWidget *child)
{
  GtkWidget *scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                      GTK_POLICY_NEVER, "vexpand", TRUE, "child", child, NULL);
  GtkWidget *viewport = gtk_scrolled_window_get_child (GTK_SCROLLED_WINDOW (scroller));

  if (GTK_IS_VIEWPORT (viewport))
    gtk_viewport_set_scroll_to_focus (GTK_VIEWPORT (viewport), TRUE);
  return scroller;
}

GtkWidget *
wt_group_append (GtkWidget *box, const char *heading)
{
  GtkWidget *list = gtk_list_box_new ();

  gtk_list_box_set_selection_mode (GTK_LIST_BOX (list), GTK_SELECTION_NONE);
  gtk_widget_add_css_class (list, "boxed-list");
  if (heading) {
    gtk_box_append (GTK_BOX (box), wt_line_new (heading, "heading section"));
    wt_widget_set_label (list, heading);
  }
  gtk_box_append (GTK_BOX (box), list);
  return list;
}

/* Not an AdwActionRow, which would read a name as markup and takes three times as long to make. */
GtkWidget *
wt_row_append (GtkWidget *list, const char *title, const char *subtitle, GtkWidget *suffix)
{
  GtkWidget *row = gtk_list_box_row_new ();
  GtkWidget *texts = wt_box_new (GTK_ORIENTATION_VERTICAL, 2, wt_paragraph_new (title, NULL), NULL);

  if (subtitle && *subtitle)
    gtk_box_append (GTK_BOX (texts), wt_paragraph_new (subtitle, "caption dim-label"));
  gtk_widget_set_hexpand (texts, TRUE);
  gtk_widget_set_valign (texts, GTK_ALIGN_CENTER);
  gtk_widget_add_css_class (texts, "texts");
  if (suffix)
    gtk_widget_set_valign (suffix, GTK_ALIGN_CENTER);
  gtk_list_box_row_set_child (GTK_LIST_BOX_ROW (row),
                              wt_box_new (GTK_ORIENTATION_HORIZONTAL, 10, texts, suffix, NULL));
  gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (row), FALSE);
  gtk_widget_add_css_class (row, "plain");
  wt_widget_set_label (row, title);
  gtk_list_box_append (GTK_LIST_BOX (list), row);
  return row;
}

void
wt_row_add_edit_icon (GtkWidget *row)
{
  gtk_box_append (GTK_BOX (gtk_list_box_row_get_child (GTK_LIST_BOX_ROW (row))),
                  g_object_new (GTK_TYPE_IMAGE, "icon-name", "document-edit-symbolic", "margin-end",
                                8, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
}

GtkWidget *
wt_control_append (GtkWidget *list, const char *title, const char *name, GtkWidget *control)
{
  gtk_widget_set_name (control, name);
  wt_widget_set_label (control, title);
  GtkWidget *row = wt_row_append (list, title, NULL, control);
  /* At a row where nothing takes the focus, Tab would skip the rest of the list. */
  if (!GTK_IS_LABEL (control))
    g_object_bind_property (control, "sensitive", row, "focusable",
                            G_BINDING_SYNC_CREATE | G_BINDING_INVERT_BOOLEAN);
  return control;
}

void
wt_control_set_visible (GtkWidget *control, gboolean visible)
{
  gtk_widget_set_visible (gtk_widget_get_ancestor (control, GTK_TYPE_LIST_BOX_ROW), visible);
}

static gboolean
ask_for_help (GtkWidget *dialog, GVariant *arguments, gpointer unused)
{
  GtkWindow *window = GTK_WINDOW (dialog);

  while (gtk_window_get_transient_for (window))
    window = gtk_window_get_transient_for (window);
  return gtk_widget_activate_action (GTK_WIDGET (window), "win.help", NULL);
}

GtkWindow *
wt_dialog_present (GtkWindow *parent, const char *title, GtkWidget *content, int width, int height)
{
  GtkWindow *dialog = g_object_new (ADW_TYPE_WINDOW, "title", title, "transient-for", parent,
                                    "modal", TRUE, "destroy-with-parent", TRUE, "default-width",
                                    width, "default-height", height, "content", content, NULL);
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys), gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Escape, 0),
                                                        gtk_named_action_new ("window.close")));
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_F1, 0),
                        gtk_callback_action_new (ask_for_help, NULL, NULL)));
  gtk_widget_add_controller (GTK_WIDGET (dialog), keys);
  gtk_window_present (dialog);
  return dialog;
}

GtkWindow *
wt_dialog_get_parent (GtkWidget *widget)
{
  return gtk_window_get_transient_for (GTK_WINDOW (gtk_widget_get_root (widget)));
}

void
wt_dialog_close (GtkWidget *widget)
{
  gtk_window_close (GTK_WINDOW (gtk_widget_get_root (widget)));
}

GtkWidget *
wt_cancel_header_new (GtkWidget *accept)
{
  AdwHeaderBar *header = g_object_new (ADW_TYPE_HEADER_BAR, "show-start-title-buttons", FALSE,
                                       "show-end-title-buttons", FALSE, NULL);

  adw_header_bar_pack_start (header,
                             g_object_new (GTK_TYPE_BUTTON, "label", _ ("_Cancel"), "use-underline",
                                           TRUE, "action-name", "window.close", NULL));
  adw_header_bar_pack_end (header, accept);
  return GTK_WIDGET (header);
}

GtkWidget *
wt_columns_new (GtkWidget *header, GtkWidget *first, GtkWidget *second)
{
  GtkWidget *columns = wt_box_new (GTK_ORIENTATION_HORIZONTAL, 0, first, second, NULL);

  gtk_box_set_homogeneous (GTK_BOX (columns), TRUE);
  gtk_widget_add_css_class (second, "right-sidebar");
  return wt_box_new (GTK_ORIENTATION_VERTICAL, 0, header, columns, NULL);
}

void
wt_alert (GtkWindow *parent, const char *heading, const char *message)
{
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (parent, heading, message));

  adw_message_dialog_add_response (dialog, "close", _ ("_Close"));
  adw_message_dialog_set_default_response (dialog, "close");
  gtk_window_present (GTK_WINDOW (dialog));
}

GtkWidget *
wt_column_new (void)
{
  GtkWidget *sheet = gtk_box_new (GTK_ORIENTATION_VERTICAL, 8);
  gtk_widget_add_css_class (sheet, "sheet");
  return sheet;
}
