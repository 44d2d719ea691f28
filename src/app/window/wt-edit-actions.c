/* The actions that change the campaign. */
#include "wt-window-private.h"

#include "wt-additions.h"
#include "wt-campaign-dialog.h"
#include "wt-deletion.h"
#include "wt-formation-editor.h"
#include "wt-orders-dialog.h"
#include "wt-place-dialog.h"

#include <glib/gi18n-lib.h>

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
delete_selected (WtWindow *self, GVariant *unused)
{
  wt_window_commit_typing (self);
  wt_delete (GTK_WINDOW (self), self->document,
             wt_subject_find (wt_document_get_selection (self->document),
                              wt_document_get_campaign (self->document)));
}

static void
raise_levy (WtWindow *self, GVariant *unused)
{
  wt_levy_dialog_present (GTK_WINDOW (self), self->document);
}

static void
add_faction (WtWindow *self, GVariant *unused)
{
  wt_add_faction (GTK_WIDGET (self), self->document);
}

static void
add_commander (WtWindow *self, GVariant *unused)
{
  if (wt_document_get_campaign (self->document)->factions)
    wt_add_commander (GTK_WIDGET (self), self->document);
  else
    wt_window_toast (self, _ ("A commander needs a faction. Add one first."), FALSE);
}

static void
edit_campaign (WtWindow *self, GVariant *unused)
{
  wt_campaign_dialog_present (GTK_WINDOW (self), self->document, "general");
}

static void
edit_roster (WtWindow *self, GVariant *unused)
{
  wt_campaign_dialog_present (GTK_WINDOW (self), self->document, "roster");
}

const WtWindowAction wt_edit_actions[] = {

  { "place-force", place_force, "<Control>n", WT_NEEDS_EDITABLE, NULL },
  { "orders", give_orders, "<Control>e", WT_NEEDS_EDITABLE, NULL },
  { "edit-formation", edit_formation, "<Control><Shift>f", WT_NEEDS_EDITABLE | WT_NEEDS_FORCE,
    NULL },
  { "remove-force", delete_selected, NULL, WT_NEEDS_EDITABLE | WT_NEEDS_FORCE, NULL },
  { "delete", delete_selected, "Delete", WT_NEEDS_EDITABLE | WT_NEEDS_SELECTION, NULL },
  { "levy", raise_levy, "<Control><Shift>n", WT_NEEDS_EDITABLE, NULL },
  { "add-faction", add_faction, "<Control><Shift>a", WT_NEEDS_EDITABLE, NULL },
  { "add-commander", add_commander, "<Control><Shift>m", WT_NEEDS_EDITABLE, NULL },
  { "campaign", edit_campaign, "<Control>comma", WT_NEEDS_EDITABLE, NULL },
  { "roster", edit_roster, "<Control>u", WT_NEEDS_EDITABLE, NULL },
  { 0 },
};
