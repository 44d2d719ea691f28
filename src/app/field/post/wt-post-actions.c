/* The window's actions for a field battle by post. */
#include "wt-window-private.h"

#include "wt-briefing-dialog.h"
#include "wt-dispatches-page.h"
#include "wt-grid-replay.h"
#include "wt-intake-dialog.h"
#include "wt-typed-orders.h"

static WtDispatchesPage *
show_page (WtWindow *self)
{
  wt_window_commit_typing (self);
  return wt_window_show_page (self, "dispatches");
}

static void
show_next (WtWindow *self, GVariant *unused)
{
  wt_dispatches_page_show_next (show_page (self));
}

static void
copy_picture (WtWindow *self, GVariant *unused)
{
  wt_dispatches_page_copy_picture (show_page (self));
}

static void
copy_message (WtWindow *self, GVariant *unused)
{
  wt_dispatches_page_copy_message (show_page (self));
}

static void
copy_for_chat (WtWindow *self, GVariant *unused)
{
  wt_dispatches_page_copy_for_chat (show_page (self));
}

static void
save (WtWindow *self, GVariant *unused)
{
  wt_dispatches_page_save (show_page (self));
}

static void
print (WtWindow *self, GVariant *unused)
{
  wt_dispatches_page_print (show_page (self));
}

static void
describe (WtWindow *self, GVariant *unused)
{
  gpointer page = adw_view_stack_get_child_by_name (self->pages, "dispatches");

  wt_window_commit_typing (self);
  wt_briefing_dialog_present (GTK_WINDOW (self), self->document,
                              wt_dispatches_page_get_side (page));
}

static void
replay (WtWindow *self, GVariant *unused)
{
  wt_grid_replay_present (GTK_WINDOW (self), self->document, NULL);
}

static WtTypedOrders *
open_orders (WtWindow *self)
{
  wt_window_commit_typing (self);
  return wt_typed_orders_present (GTK_WINDOW (self), self->document);
}

static void
read_orders (WtWindow *self, GVariant *unused)
{
  open_orders (self);
}

static void
paste_orders (WtWindow *self, GVariant *unused)
{
  WtTypedOrders *orders = open_orders (self);

  if (orders)
    wt_typed_orders_paste (orders);
}

static gboolean
on_drop (WtWindow *self, const GValue *dropped)
{
  const char *path =
      G_VALUE_HOLDS_OBJECT (dropped) ? g_file_peek_path (g_value_get_object (dropped)) : NULL;
  WtTypedOrders *orders = NULL;

  if (path && g_str_has_suffix (path, ".wartable"))
    wt_window_open_path (GTK_WINDOW (self), path);
  else if (wt_document_is_open_to_gm (self->document) && (orders = open_orders (self)))
    wt_typed_orders_read_dropped (orders, dropped);
  return TRUE;
}

void
wt_window_take_typed_orders_on (WtWindow *self, GtkWidget *page)
{
  gtk_widget_add_controller (page, wt_intake_drop_target_new (G_CALLBACK (on_drop), self));
}

/* Those that the theater has too are the field's only while one of its pages is in sight. */
#define HERE (WT_NEEDS_FIELD_PAGE | WT_NEEDS_IDLE)

const WtWindowAction wt_post_actions[] = {
  { "dispatch", show_next, "F6", WT_NEEDS_CAMPAIGN, NULL },
  { "copy-picture", copy_picture, "<Control><Alt>c", HERE, NULL },
  { "copy-message", copy_message, "<Control><Shift>c", HERE, NULL },
  { "copy-handouts", copy_for_chat, "<Control><Alt>p", HERE, NULL },
  { "export-handouts", save, "<Control><Shift>p", HERE, NULL },
  { "print", print, "<Control>p", HERE, NULL },
  { "briefing", describe, "<Control><Shift>b", HERE | WT_NEEDS_GM, NULL },
  { "replay-battle", replay, "<Shift>F5", HERE, NULL },
  { "read-orders", read_orders, "<Control>r", HERE | WT_NEEDS_GM, NULL },
  { "paste-orders", paste_orders, "<Control>v", HERE | WT_NEEDS_GM, NULL },
  { 0 },
};
