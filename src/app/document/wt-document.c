#include "wt-document-private.h"

#include "wt-error.h"
#include "wt-grid-battle.h"
#include "wt-prose.h"
#include "wt-theater.h"
#include "wt-viewer.h"

#include <glib/gi18n-lib.h>

G_DEFINE_FINAL_TYPE (WtDocument, wt_document, G_TYPE_OBJECT)

const WtList *
wt_subjects_of_kind (WtSubjectKind kind, const WtCampaign *campaign)
{
  if (!campaign)
    return NULL;
  const WtList *lists[] = {
    [WT_SUBJECT_NONE] = NULL,
    [WT_SUBJECT_FORCE] = campaign->forces,
    [WT_SUBJECT_PROVINCE] = campaign->provinces,
    [WT_SUBJECT_COMMANDER] = campaign->commanders,
    [WT_SUBJECT_FACTION] = campaign->factions,
  };
  return lists[kind];
}

const WtNamed *
wt_subject_find (WtSubject subject, const WtCampaign *campaign)
{
  return wt_list_find (wt_subjects_of_kind (subject.kind, campaign), subject.id);
}

void
wt_document_emit_changed (WtDocument *self, WtChanges changes)
{
  g_signal_emit_by_name (self, "changed", changes);
}

void
wt_document_refresh_view (WtDocument *self, const WtView *gm_view, WtChanges changes)
{
  changes |= WT_CHANGED_VIEW | WT_CHANGED_PLAN | WT_CHANGED_STATE;
  wt_record_take (&self->view, gm_view && !self->viewer && !self->looking_back
                                   ? wt_record_ref (gm_view)
                                   : wt_document_build_view (self));
  if (self->selection.id && !wt_subject_find (self->selection, self->view->campaign)) {
    self->selection = (WtSubject){ 0 };
    changes |= WT_CHANGED_SELECTION;
  }
  wt_document_replan (self);
  wt_document_emit_changed (self, changes);
}

static void
show (WtDocument *self, const WtCampaign *campaign, const WtView *gm_view)
{
  /* A ruling leaves the GM where they were in the draft. Any other change shows the present. */
  gboolean ruled = self->campaign && self->campaign->rulings != campaign->rulings &&
                   wt_document_is_in_draft_moment (self);
  gboolean drafting = wt_document_keep_draft (self, campaign);

  if (self->looking_back && !(ruled && drafting)) {
    self->looking_back = FALSE;
    wt_list_take (&self->plan, NULL);
  }
  wt_record_take (&self->campaign, wt_record_ref (campaign));
  wt_document_redraft (self);
  wt_document_refresh_view (self, gm_view, drafting ? 0 : WT_CHANGED_DRAFT);
}

void
wt_document_start_over (WtDocument *self, const WtCampaign *campaign, const WtView *gm_view)
{
  g_ptr_array_set_size (self->earlier, 0);
  g_ptr_array_set_size (self->later, 0);
  wt_list_take (&self->plan, NULL);
  self->viewer = NULL;
  wt_document_select (self, (WtSubject){ 0 });
  wt_record_take (&self->campaign, NULL);
  wt_record_take (&self->superseded, NULL);
  show (self, campaign, gm_view);
}

void
wt_document_step_to (WtDocument *self, const WtCampaign *campaign, const WtView *gm_view)
{
  g_ptr_array_add (self->earlier, wt_record_ref (self->campaign));
  g_ptr_array_set_size (self->later, 0);
  show (self, campaign, gm_view);
}

const WtView *
wt_document_get_view (WtDocument *self)
{
  return self->view;
}

const WtCampaign *
wt_document_get_shown (WtDocument *self)
{
  return self->view ? self->view->campaign : NULL;
}

const WtCampaign *
wt_document_get_campaign (WtDocument *self)
{
  return self->campaign;
}

static gboolean
is_on_field (const WtGridBattle *field, WtId viewer)
{
  return field && (wt_grid_commander (field, viewer) || wt_grid_side (field, viewer));
}

void
wt_document_set_viewer (WtDocument *self, WtId viewer)
{
  g_return_if_fail (self->campaign);

  /* A list of viewers may have been open while another campaign was loaded. */
  if (viewer && !wt_campaign_commander (self->campaign, viewer) &&
      !wt_viewer_faction (self->campaign, viewer) && !is_on_field (self->campaign->field, viewer))
    return;
  if (viewer == self->viewer)
    return;
  wt_document_finish_typing (self);
  self->viewer = viewer;
  wt_list_take (&self->plan, NULL);
  wt_document_refresh_view (self, NULL, WT_CHANGED_DRAFT);
}

WtId
wt_document_get_viewer (WtDocument *self)
{
  return self->viewer;
}

void
wt_document_select (WtDocument *self, WtSubject subject)
{
  self->selection =
      wt_subject_find (subject, wt_document_get_shown (self)) ? subject : (WtSubject){ 0 };
  wt_document_emit_changed (self, WT_CHANGED_SELECTION);
}

WtSubject
wt_document_get_selection (WtDocument *self)
{
  return self->selection;
}

WtId
wt_document_get_selected (WtDocument *self, WtSubjectKind kind)
{
  return self->selection.kind == kind ? self->selection.id : NULL;
}

WtId
wt_document_get_selected_place (WtDocument *self)
{
  if (self->selection.kind == WT_SUBJECT_FORCE)
    return wt_campaign_force (self->view->campaign, self->selection.id)->province;
  return wt_document_get_selected (self, WT_SUBJECT_PROVINCE);
}

void
wt_document_reveal (WtDocument *self, WtId province)
{
  if (province)
    g_signal_emit_by_name (self, "reveal", province);
}

gboolean
wt_document_is_open_to_gm (WtDocument *self)
{
  return self->campaign && !self->viewer && !wt_document_is_busy (self);
}

gboolean
wt_document_is_editable (WtDocument *self)
{
  return wt_document_is_open_to_gm (self) && !self->looking_back;
}

gboolean
wt_document_apply (WtDocument *self, const WtCommand *commands, guint n_commands, GError **error)
{
  if (!wt_document_is_open_to_gm (self)) {
    g_set_error_literal (error, WT_ERROR, WT_ERROR_REFUSED,
                         self->viewer ? _ ("Nothing can be changed in a player’s view.")
                                      : _ ("The campaign is still being opened or published."));
    return FALSE;
  }
  g_autoptr (WtCampaign) next = wt_record_ref (self->campaign);
  for (guint i = 0; i < n_commands; i++) {
    wt_record_take (&next, wt_campaign_apply (next, &commands[i], error));
    if (!next)
      return FALSE;
  }
  if (!wt_record_equal (next, self->campaign))
    wt_document_step_to (self, next, NULL);
  return TRUE;
}

gboolean
wt_document_change (WtDocument *self, WtCommandKind kind, gconstpointer record)
{
  return wt_document_change_all (self, &(WtCommand){ .kind = kind, .record = record });
}

gboolean
wt_document_change_all (WtDocument *self, const WtCommand *command)
{
  g_autoptr (GError) error = NULL;
  if (wt_document_apply (self, command, 1, &error))
    return TRUE;
  g_autofree char *reason = wt_refusal_sentence (error);
  g_signal_emit_by_name (self, "failed", _ ("Could Not Make the Change"), reason);
  /* The control that asked for it must show the old value again. */
  wt_document_emit_changed (self, WT_CHANGED_VIEW);
  return FALSE;
}

gboolean
wt_document_can_undo (WtDocument *self)
{
  return wt_document_is_open_to_gm (self) && self->earlier->len > 0;
}

gboolean
wt_document_can_redo (WtDocument *self)
{
  return wt_document_is_open_to_gm (self) && self->later->len > 0;
}

static void
travel (WtDocument *self, GPtrArray *from, GPtrArray *to)
{
  g_autoptr (WtCampaign) campaign = g_ptr_array_steal_index (from, from->len - 1);
  g_ptr_array_add (to, wt_record_ref (self->campaign));
  show (self, campaign, NULL);
}

gboolean
wt_document_join_steps (WtDocument *self)
{
  g_return_val_if_fail (self->earlier->len >= 2, FALSE);

  g_ptr_array_remove_index (self->earlier, self->earlier->len - 1);
  if (!wt_record_equal (self->earlier->pdata[self->earlier->len - 1], self->campaign))
    return TRUE;
  g_autoptr (WtCampaign) same = g_ptr_array_steal_index (self->earlier, self->earlier->len - 1);
  show (self, same, NULL);
  return FALSE;
}

void
wt_document_finish_typing (WtDocument *self)
{
  g_signal_emit_by_name (self, "finish-typing");
}

void
wt_document_undo (WtDocument *self)
{
  wt_document_finish_typing (self);
  if (wt_document_can_undo (self))
    travel (self, self->earlier, self->later);
}

void
wt_document_redo (WtDocument *self)
{
  wt_document_finish_typing (self);
  if (wt_document_can_redo (self))
    travel (self, self->later, self->earlier);
}

static void
wt_document_finalize (GObject *object)
{
  WtDocument *self = WT_DOCUMENT (object);

  wt_record_unref (self->campaign);
  wt_record_unref (self->view);
  wt_record_unref (self->saved);
  wt_record_unref (self->drafted);
  wt_record_unref (self->outcome);
  wt_record_unref (self->superseded);
  wt_rerun_clear (&self->rerun);
  wt_rerun_clear (&self->overall);
  wt_list_unref (self->plan);
  g_ptr_array_unref (self->earlier);
  g_ptr_array_unref (self->later);
  g_free (self->path);
  g_free (self->stamp);
  G_OBJECT_CLASS (wt_document_parent_class)->finalize (object);
}

static void
add_signal (const char *name, guint n_parameters, GType first, GType second)
{
  g_signal_new (name, WT_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                n_parameters, first, second);
}

static void
wt_document_class_init (WtDocumentClass *class)
{
  G_OBJECT_CLASS (class)->finalize = wt_document_finalize;
  add_signal ("changed", 1, G_TYPE_UINT, 0);
  add_signal ("failed", 2, G_TYPE_STRING, G_TYPE_STRING);
  add_signal ("finish-typing", 0, 0, 0);
  add_signal ("loaded", 0, 0, 0);
  add_signal ("resolved", 0, 0, 0);
  add_signal ("published", 1, G_TYPE_POINTER, 0);
  /* As a pointer, since a copy of an id is not an id. */
  add_signal ("reveal", 1, G_TYPE_POINTER, 0);
}

static void
wt_document_init (WtDocument *self)
{
  self->earlier = g_ptr_array_new_with_free_func ((GDestroyNotify) wt_record_unref);
  self->later = g_ptr_array_new_with_free_func ((GDestroyNotify) wt_record_unref);
}

WtDocument *
wt_document_new (void)
{
  return g_object_new (WT_TYPE_DOCUMENT, NULL);
}
