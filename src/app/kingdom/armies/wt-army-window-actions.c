/* The window's actions for armies and their rules. */
#include "wt-window-private.h"

#include "wt-additions.h"
#include "wt-armies-page.h"
#include "wt-campaign-dialog.h"
#include "wt-check-dialog.h"
#include "wt-choose-file.h"
#include "wt-deletion.h"
#include "wt-encounter.h"
#include "wt-foundry.h"
#include "wt-play.h"
#include "wt-record-dialog.h"
#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

static WtArmiesPage *
show_page (WtWindow *self)
{
  wt_window_commit_typing (self);
  return wt_window_show_page (self, "armies");
}

static void
show_army (WtWindow *self, GVariant *id)
{
  wt_armies_page_choose (show_page (self), wt_id (g_variant_get_string (id, NULL)));
  wt_window_focus_page (self);
}

/* Returns: (nullable). From another page it only brings the army into sight, so that nothing is
 * done to one that the GM cannot see. */
static const WtArmy *
army_in_sight (WtWindow *self)
{
  gboolean in_sight = WT_IS_ARMIES_PAGE (adw_view_stack_get_visible_child (self->pages));
  WtArmiesPage *page = show_page (self);

  return in_sight ? wt_armies_page_get_chosen (page) : NULL;
}

/* Returns: (transfer full) (nullable): basic infantry, beside the chosen army. */
static WtArmy *
begin_army (WtWindow *self)
{
  const WtArmy *beside = wt_armies_page_get_chosen (show_page (self));
  const WtCampaign *campaign = wt_document_get_campaign (self->document);

  if (!campaign->factions) {
    wt_window_toast (self, _ ("An army needs a faction. Add one first."), FALSE);
    wt_add_faction (GTK_WIDGET (self), self->document);
    return NULL;
  }
  WtArmy *army = wt_record_new (&wt_army_type);
  army->faction = beside ? beside->faction : wt_record_id (wt_list_get (campaign->factions, 0));
  const WtKingdom *kingdom = wt_campaign_kingdom (campaign, army->faction);
  army->type = wt_id (wt_army_class_words.words[WT_INFANTRY]);
  army->hex = beside ? beside->hex : NULL;
  army->level = kingdom ? kingdom->level : 1;
  return army;
}

/* Gives @army an id, and puts it in the campaign with any @rules that it needs. */
static gboolean
enlist (WtWindow *self, WtArmy *army, const WtList *rules, GError **error)
{
  const WtRealms *realms = wt_document_get_campaign (self->document)->realms;
  WtCommand command = { .kind = WT_COMMAND_PUT, .record = army, .more = rules };

  if (!army->name)
    return wt_refuse (error, NULL, _ ("Give the army a name."));
  army->id = wt_realms_new_army_id (realms, army->name);
  if (!wt_document_apply (self->document, &command, 1, error))
    return FALSE;
  wt_armies_page_choose (show_page (self), army->id);
  return TRUE;
}

static gboolean
accept_army (const WtRecordDialog *dialog, WtDocument *document, gpointer now, GError **error)
{
  return enlist (dialog->data, now, g_object_get_data (dialog->data, "army-rules"), error);
}

/* @rules: (transfer full) (nullable) */
static void
ask_for_army (WtWindow *self, WtRecordDialog dialog, WtList *rules)
{
  dialog.is_new = TRUE;
  dialog.accept = accept_army;
  dialog.data = self;
  g_object_set_data_full (G_OBJECT (self), "army-rules", rules, (GDestroyNotify) wt_list_unref);
  wt_record_dialog_present (GTK_WIDGET (self), self->document, &dialog);
}

static void
add_army (WtWindow *self, GVariant *unused)
{
  g_autoptr (WtArmy) army = begin_army (self);

  if (army)
    ask_for_army (self,
                  (WtRecordDialog){ _ ("New Army"), "name faction type level hex", .record = army },
                  NULL);
}

void
wt_window_import_army (GtkWindow *window, const char *path)
{
  WtWindow *self = WT_WINDOW (window);
  g_autoptr (WtArmy) usual = begin_army (self);
  g_autoptr (GError) error = NULL;
  g_auto (WtFoundryArmy) found = { 0 };

  if (!usual)
    return;
  if (!wt_foundry_read (wt_document_get_campaign (self->document), path, &found, &error)) {
    wt_alert (window, _ ("Could Not Import the Army"), error->message);
    return;
  }
  g_ptr_array_add (found.notes, NULL);
  g_autofree char *notes = g_strjoinv ("\n", (char **) found.notes->pdata);
  found.army->faction = usual->faction;
  found.army->hex = usual->hex;
  ask_for_army (self,
                (WtRecordDialog){ _ ("Import Army"), "name faction hex", .record = found.army,
                                  .note = notes },
                g_steal_pointer (&found.rules));
}

static void
import_army (WtWindow *self, GVariant *unused)
{
  const WtFileQuestion question = { _ ("Import Army"), _ ("Foundry VTT Exports"), "*.json", NULL,
                                    FALSE };
  wt_choose_file (GTK_WINDOW (self), &question, wt_window_import_army);
}

static void
duplicate_army (WtWindow *self, GVariant *unused)
{
  const WtArmy *army = army_in_sight (self);

  if (!army)
    return;
  g_autoptr (WtArmy) twin = wt_record_copy (army);
  g_autofree char *name = g_strdup_printf (_ ("%s (Copy)"), wt_name (army));
  twin->name = wt_id (name);
  ask_for_army (self, (WtRecordDialog){ _ ("Duplicate Army"), "name faction hex", .record = twin },
                NULL);
}

static void
delete_army (WtWindow *self, GVariant *unused)
{
  const WtArmy *army = army_in_sight (self);

  if (army && wt_realms_is_fighting (wt_document_get_campaign (self->document)->realms, army->id))
    wt_window_toast (self, _ ("That army is in a battle. End the encounter first."), FALSE);
  else if (army)
    wt_delete (GTK_WINDOW (self), self->document, (const WtNamed *) army);
}

static void
roll_check (WtWindow *self, GVariant *unused)
{
  const WtArmy *army = army_in_sight (self);

  if (army)
    wt_check_dialog_present (self, army);
}

static void
edit_campaign (WtWindow *self, GVariant *unused)
{
  wt_campaign_dialog_present (GTK_WINDOW (self), self->document, "general");
}

static void
edit_rules (WtWindow *self, GVariant *unused)
{
  wt_campaign_dialog_present (GTK_WINDOW (self), self->document, "army-types");
}

const WtWindowAction wt_army_window_actions[] = {
  { "show-army", show_army, NULL, WT_NEEDS_CAMPAIGN, "s" },
  { "add-army", add_army, "<Control>n", WT_NEEDS_EDITABLE, NULL },
  { "import-army", import_army, "<Control><Alt>a", WT_NEEDS_EDITABLE, NULL },
  { "duplicate-army", duplicate_army, "<Control><Alt>d", WT_NEEDS_EDITABLE, NULL },
  { "delete-army", delete_army, "<Shift>Delete", WT_NEEDS_EDITABLE, NULL },
  { "army-check", roll_check, "<Control>k", WT_NEEDS_EDITABLE, NULL },
  { "campaign", edit_campaign, "<Control>comma", WT_NEEDS_EDITABLE, NULL },
  { "army-rules", edit_rules, "<Control>u", WT_NEEDS_EDITABLE, NULL },
  { 0 },
};
