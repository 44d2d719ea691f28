/* Small builders for widgets that are made in code. Every text is plain, never markup, and every
 * new widget is floating. */
#pragma once

#include <adwaita.h>

#define WT_RESOURCE(name) "/org/wartable/Wartable/" name

/* @style: (nullable): CSS classes, with spaces between. */
void wt_widget_add_style (GtkWidget *widget, const char *style);
void wt_widget_set_style (GtkWidget *widget, const char *css_class, gboolean on);
/* Gives the name that a screen reader speaks. */
void wt_widget_set_label (GtkWidget *widget, const char *label);
/* Leaves the wheel to scroll the page under a spin button, whose number it would change. */
void wt_widget_ignore_wheel (GtkWidget *widget);
/* Returns: (transfer none) (nullable): the first visible widget under @root whose
 * gtk_widget_set_name(), or id in a template, is @name. */
GtkWidget *wt_widget_find (GtkWidget *root, const char *name);
/* Returns: (transfer full) (nullable): the name of the control inside @root that has the focus. */
char *wt_widget_focused_name (GtkWidget *root);

/* One line, cut short where there is no room. */
GtkWidget *wt_line_new (const char *text, const char *style);
/* As many lines as it takes. */
GtkWidget *wt_paragraph_new (const char *text, const char *style);
/* Sets a label's text, and hides it where there is none. */
void wt_label_show (GtkWidget *label, const char *text);

/* A flat button, with @label as its tooltip and spoken name. */
GtkWidget *wt_icon_button_new (const char *icon, const char *label);

/* A button with a mnemonic, which calls @on_click with @data, swapped. @style: (nullable) */
GtkWidget *wt_button_new (const char *label, const char *name, const char *style,
                          GCallback on_click, gpointer data);
/* A button with a mnemonic, whose @action is also its name. @style: (nullable) */
GtkWidget *wt_action_button_new (const char *label, const char *action, const char *style);
/* Appends to @box a small rounded label, unless @count is 0. @style: (nullable) */
void wt_tally_append (GtkWidget *box, guint count, const char *style, const char *format, ...)
    G_GNUC_PRINTF (4, 5);

/* @on_change is called with @data, swapped. */
GtkWidget *wt_entry_new (const char *placeholder, GCallback on_change, gpointer data);
/* Returns: (nullable): the interned text without spaces at its ends; NULL for none. */
const char *wt_entry_get_name (GtkWidget *entry);

/* The children end with NULL. */
GtkWidget *wt_box_new (GtkOrientation orientation, int spacing, ...) G_GNUC_NULL_TERMINATED;
void wt_box_clear (GtkWidget *box);
/* Gives @bin a new @child. The focus passes to the widget there that has the same name. */
void wt_bin_replace (AdwBin *bin, GtkWidget *child);
/* Hides both sidebars, or shows both where neither is in sight. */
void wt_sidebars_toggle (GtkWidget *left, GtkWidget *right);
/* Scrolls @child up and down only. */
GtkWidget *wt_scroller_new (GtkWidget *child);

/* A padded column, for groups. */
GtkWidget *wt_column_new (void);
/* Appends to @box a @heading (nullable) and a boxed list. Returns: (transfer none): the list. */
GtkWidget *wt_group_append (GtkWidget *box, const char *heading);
/* Appends to a boxed @list. @subtitle, @suffix: (nullable). Returns: (transfer none): the row. */
GtkWidget *wt_row_append (GtkWidget *list, const char *title, const char *subtitle,
                          GtkWidget *suffix);
/* Likewise, with a @control that has @name for wt_widget_find() and @title for a screen reader.
 * Returns: (transfer none): @control. */
GtkWidget *wt_control_append (GtkWidget *list, const char *title, const char *name,
                              GtkWidget *control);
/* Marks such a row as one that opens an editor. */
void wt_row_add_edit_icon (GtkWidget *row);
/* Shows or hides the row that holds @control. */
void wt_control_set_visible (GtkWidget *control, gboolean visible);

/* Shows @content, which has its own header bar, in a modal window that Escape closes. */
GtkWindow *wt_dialog_present (GtkWindow *parent, const char *title, GtkWidget *content, int width,
                              int height);
/* Returns: (transfer none): the window over which the dialog that holds @widget stands. */
GtkWindow *wt_dialog_get_parent (GtkWidget *widget);
/* Closes the dialog that holds @widget. */
void wt_dialog_close (GtkWidget *widget);
/* Returns: a dialog's header bar, with Cancel and the @accept button. */
GtkWidget *wt_cancel_header_new (GtkWidget *accept);
/* Returns: two columns that scroll apart, under @header: the inside of a dialog. */
GtkWidget *wt_columns_new (GtkWidget *header, GtkWidget *first, GtkWidget *second);
/* Shows a message with a Close button. */
void wt_alert (GtkWindow *parent, const char *heading, const char *message);
