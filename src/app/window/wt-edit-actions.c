/* The actions that change the campaign. */
#include "wt-window-private.h"

#include "wt-formation-editor.h"
#include "wt-orders-dialog.h"
#include "wt-place-dialog.h"

#include <glib/gi18n-lib.h>

static void
undo (WtWindow *self, GVariant *unused)
{
  wt_document_undo (self->document);
}

static void
redo (WtWindow *self, GVariant *unused)
{
  wt_document_redo (self->document);
}

static void
place_force (WtWindow *self, GVariant *unused)
{
  wt_place_dialog_present (GTK_WINDOW (self), self->document);
}

static void
give_orders (WtWindow *self, GVariant *unused)
{
  if (wt_document_get_campaign (self->document)->commanders)
    wt_orders_dialog_present (GTK_WINDOW (self), self->document);
  else
    wt_window_toast (self, _ ("There is no commander yet. Place a force first."), FALSE);
}

static void
edit_formation (WtWindow *self, GVariant *unused)
{
  wt_window_commit_typing (self);
  wt_formation_editor_present (
      GTK_WINDOW (self), self->document,
      (WtFormationRequest){ .force = wt_document_get_selected (self->document, WT_SUBJECT_FORCE) });
}

static void
remove_force (WtWindow *self, GVariant *unused)
{
  const WtForce *force =
      wt_campaign_force (wt_document_get_campaign (self->document),
                         wt_document_get_selected (self->document, WT_SUBJECT_FORCE));
  g_autofree char *text = g_strdup_printf (_ ("“%s” removed"), wt_name (force));

  if (wt_document_change (self->document, WT_COMMAND_REMOVE, force))
    wt_window_toast (self, text, TRUE);
}

const WtWindowAction wt_edit_actions[] = {
  { "undo", undo, "<Control>z", WT_NEEDS_UNDO, NULL },
  { "redo", redo, "<Control><Shift>z|<Control>y", WT_NEEDS_REDO, NULL },

  { "place-force", place_force, "<Control>n", WT_NEEDS_EDITABLE, NULL },
  { "orders", give_orders, "<Control>e", WT_NEEDS_EDITABLE, NULL },
  { "edit-formation", edit_formation, "<Control><Shift>f", WT_NEEDS_EDITABLE | WT_NEEDS_FORCE,
    NULL },
  { "remove-force", remove_force, "Delete", WT_NEEDS_EDITABLE | WT_NEEDS_FORCE, NULL },
  { 0 },
};
