/* The ways from the window into reading orders. */
#include "wt-window-private.h"

#include "wt-intake-dialog.h"
#include "wt-nickname-dialog.h"
#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

static WtIntakeSource *
open_dialog (WtWindow *self)
{
  wt_window_commit_typing (self);
  wt_window_show_page (self, "orders");
  return wt_intake_dialog_present (GTK_WINDOW (self), self->document);
}

static void
read_orders (WtWindow *self, GVariant *unused)
{
  open_dialog (self);
}

static void
paste_orders (WtWindow *self, GVariant *unused)
{
  wt_intake_source_paste (open_dialog (self));
}

static void
show_nicknames (WtWindow *self, GVariant *unused)
{
  wt_nickname_dialog_present (GTK_WINDOW (self), self->document);
}

static gboolean
on_drop (WtWindow *self, const GValue *dropped)
{
  const char *path =
      G_VALUE_HOLDS_OBJECT (dropped) ? g_file_peek_path (g_value_get_object (dropped)) : NULL;

  if (!wt_document_is_editable (self->document))
    return FALSE;
  if (path && g_str_has_suffix (path, ".wartable"))
    wt_window_open_path (GTK_WINDOW (self), path);
  else
    wt_intake_source_take_dropped (open_dialog (self), dropped);
  return TRUE;
}

void
wt_window_take_orders_on (WtWindow *self, WtOrdersPage *page)
{
  GtkWidget *button = wt_action_button_new (_ ("Rea_d Orders…"), "win.read-orders", NULL);

  gtk_widget_set_tooltip_text (button, _ ("Paste players’ orders (Ctrl+V), or drop a file here"));
  wt_orders_page_add_tool (page, button);
  gtk_widget_add_controller (GTK_WIDGET (page),
                             wt_intake_drop_target_new (G_CALLBACK (on_drop), self));
}

const WtWindowAction wt_intake_actions[] = {
  { "read-orders", read_orders, "<Control>r", WT_NEEDS_EDITABLE, NULL },
  { "paste-orders", paste_orders, "<Control>v", WT_NEEDS_EDITABLE, NULL },
  { "nicknames", show_nicknames, "<Control><Shift>r", WT_NEEDS_EDITABLE, NULL },
  { 0 },
};
