/* The editor's frame: which of the two things it makes, its verdict, saving and closing. */
#include "wt-formation-private.h"

#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

#define WIDTH 1240
#define HEIGHT 680

G_DEFINE_FINAL_TYPE (WtFormationEditor, wt_formation_editor, WT_TYPE_PANEL)

static GtkWindow *
get_window (WtFormationEditor *self)
{
  return GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));
}

AdwToast *
wt_formation_toast_new (const char *text)
{
  g_autofree char *markup = g_markup_escape_text (text, -1);
  AdwToast *toast = adw_toast_new (markup);

  adw_toast_set_priority (toast, ADW_TOAST_PRIORITY_HIGH);
  return toast;
}

static const char *
save_label (const WtRegroup *regroup)
{
  if (!regroup->outlook)
    return _ ("_Apply Now");
  return regroup->replaces ? _ ("_Change Order") : _ ("_Give Order");
}

static void
show_purpose (WtFormationEditor *self)
{
  const WtCommander *giver = self->regroup->commander;
  g_autofree char *title =
      giver ? g_strdup_printf (_ ("Order %u of %s"), self->regroup->index + 1, wt_name (giver))
            : g_strdup (_ ("The GM’s direct edit"));

  wt_widget_set_style (GTK_WIDGET (self), "direct", !giver);
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (giver ? self->as_order : self->as_edit), TRUE);
  gtk_button_set_label (GTK_BUTTON (self->save), save_label (self->regroup));
  gtk_image_set_from_icon_name (GTK_IMAGE (self->banner_icon),
                                giver ? "mail-send-symbolic" : "document-edit-symbolic");
  gtk_label_set_label (GTK_LABEL (self->banner_title), title);
  gtk_label_set_label (
      GTK_LABEL (self->banner_text),
      giver ? _ ("Carried out when the chapter resolves, with the units that will then be there "
                 "(T20).")
            : _ ("Changes the campaign now, outside the rules. Units may be added and removed."));
}

static void
show_verdict (WtFormationEditor *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  g_auto (WtVerdict) verdict = wt_regroup_judge (self->regroup);

  gtk_label_set_label (GTK_LABEL (self->headline), verdict.headline);
  gtk_widget_set_tooltip_text (self->headline, verdict.headline);
  wt_label_show (self->detail, verdict.detail);
  gtk_widget_set_tooltip_text (self->detail, verdict.detail);
  wt_widget_set_style (self->verdict, "alarming", verdict.alarming);
  gtk_image_set_from_icon_name (GTK_IMAGE (self->verdict_icon), verdict.alarming
                                                                    ? "dialog-warning-symbolic"
                                                                    : "object-select-symbolic");
  wt_formation_roster_show_stock (self, verdict.planned);
  gtk_widget_action_set_enabled (widget, "formation.save", verdict.can_save);
  gtk_widget_action_set_enabled (widget, "formation.undo", self->regroup->past->len > 0);
  gtk_widget_action_set_enabled (widget, "formation.redo", self->regroup->future->len > 0);
}

static void
show (WtFormationEditor *self)
{
  self->showing = TRUE;
  show_purpose (self);
  wt_formation_board_show (self);
  show_verdict (self);
  self->showing = FALSE;
}

static void
wt_formation_editor_update (WtPanel *panel, WtChanges changes)
{
  if (changes & WT_CHANGED_VIEW && !WT_FORMATION_EDITOR (panel)->closing)
    show (WT_FORMATION_EDITOR (panel));
}

void
wt_formation_editor_refresh (WtFormationEditor *self, WtId unit)
{
  wt_formation_carry_cancel (self);
  /* GTK is not to choose an heir for the focus of a card or heading that goes. */
  gtk_window_set_focus (get_window (self), NULL);
  show (self);
  wt_formation_board_focus (self, unit);
}

gboolean
wt_formation_editor_drop (WtFormationEditor *self, WtCargo cargo, WtTarget target)
{
  g_auto (WtDrop) drop = wt_regroup_try (self->regroup, cargo, target);

  if (!drop.lineup) {
    if (drop.hint)
      adw_toast_overlay_add_toast (ADW_TOAST_OVERLAY (self->toasts),
                                   wt_formation_toast_new (drop.hint));
    return FALSE;
  }
  wt_regroup_change (self->regroup, g_steal_pointer (&drop.lineup));
  wt_formation_editor_refresh (self, drop.unit);
  if (target.kind == WT_TARGET_NEW_FORCE)
    gtk_widget_grab_focus (wt_formation_column (self, self->current.force)->name);
  return TRUE;
}

static void
on_history (GtkWidget *widget, const char *action, GVariant *unused)
{
  WtFormationEditor *self = WT_FORMATION_EDITOR (widget);
  const WtUnit *unit = wt_lineup_unit_at (self->regroup->lineup, self->current);
  WtId id = unit ? unit->id : NULL;

  if (g_str_equal (action, "formation.undo"))
    wt_regroup_undo (self->regroup);
  else
    wt_regroup_redo (self->regroup);
  wt_formation_editor_refresh (self, id);
}

static void
on_find (GtkWidget *widget, const char *action, GVariant *unused)
{
  GtkWidget *search = WT_FORMATION_EDITOR (widget)->search;

  gtk_widget_grab_focus (search);
  gtk_editable_select_region (GTK_EDITABLE (search), 0, -1);
}

static void
close_for_good (WtFormationEditor *self)
{
  self->closing = TRUE;
  gtk_window_close (get_window (self));
}

static void
on_save (GtkWidget *widget, const char *action, GVariant *unused)
{
  WtFormationEditor *self = WT_FORMATION_EDITOR (widget);
  g_autoptr (WtList) more = NULL;
  g_autoptr (WtList) without = NULL;
  g_autoptr (GError) error = NULL;

  wt_regroup_records (self->regroup, &more, &without);
  const WtCommand command = { .kind = WT_COMMAND_PUT, .more = more, .without = without };
  if (wt_document_apply (wt_panel_get_document (self), &command, 1, &error))
    close_for_good (self);
  else
    wt_alert (get_window (self), _ ("Could Not Save the Formation"), error->message);
}

static AdwMessageDialog *
ask (WtFormationEditor *self, const char *heading, const char *body, GCallback on_response)
{
  AdwMessageDialog *dialog =
      ADW_MESSAGE_DIALOG (adw_message_dialog_new (get_window (self), heading, body));

  adw_message_dialog_add_responses (dialog, "cancel", _ ("_Keep Editing"), "discard",
                                    _ ("_Discard"), NULL);
  adw_message_dialog_set_response_appearance (dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_default_response (dialog, "cancel");
  adw_message_dialog_set_close_response (dialog, "cancel");
  g_signal_connect_object (dialog, "response", on_response, self, G_CONNECT_SWAPPED);
  return dialog;
}

static void
on_close_response (WtFormationEditor *self, const char *response, GtkWindow *dialog)
{
  /* The dialog outlives this call, and GTK would leave it pointing at a window that has gone. */
  gtk_window_set_transient_for (dialog, NULL);
  if (g_str_equal (response, "discard"))
    close_for_good (self);
  else if (g_str_equal (response, "save"))
    on_save (GTK_WIDGET (self), NULL, NULL);
}

static gboolean
on_close_request (WtFormationEditor *self)
{
  wt_formation_carry_cancel (self);
  if (self->closing || !wt_regroup_is_modified (self->regroup))
    return FALSE;
  AdwMessageDialog *dialog =
      ask (self, _ ("Save the Formation?"), _ ("Changes that are not saved will be lost."),
           G_CALLBACK (on_close_response));
  adw_message_dialog_add_response (dialog, "save", save_label (self->regroup));
  adw_message_dialog_set_response_appearance (dialog, "save", ADW_RESPONSE_SUGGESTED);
  gtk_window_present (GTK_WINDOW (dialog));
  return TRUE;
}

static WtRegroup *
begin (const WtCampaign *campaign, WtFormationRequest request, gboolean as_order, GError **error)
{
  if (!as_order)
    return wt_regroup_new_direct (campaign, request.force, error);
  if (request.purpose == WT_FORMATION_CHANGE_ORDER)
    return wt_regroup_new_change (campaign, request.commander, request.index, error);
  return wt_regroup_new_order (campaign, request.force, request.commander, request.index, error);
}

static void on_switch_response (WtFormationEditor *self, const char *response);

/* Goes from an order to a direct edit or back, with the work so far where it fits. */
static void
switch_purpose (WtFormationEditor *self, gboolean discard)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (WtRegroup) other = begin (wt_document_get_campaign (wt_panel_get_document (self)),
                                       self->request, !self->regroup->outlook, &error);

  if (!other) {
    wt_alert (get_window (self), _ ("Cannot Switch"), error->message);
  } else if (discard || !wt_regroup_is_modified (self->regroup) ||
             wt_regroup_adopt (other, self->regroup)) {
    wt_regroup_free (self->regroup);
    self->regroup = g_steal_pointer (&other);
    wt_formation_carry_cancel (self);
    wt_formation_roster_fill (self);
  } else {
    gtk_window_present (GTK_WINDOW (
        ask (self, _ ("Discard These Changes?"),
             other->outlook
                 ? _ ("An order cannot make them: it lays out exactly the units that will be there "
                      "when it is taken up.")
                 : _ ("They are to forces that earlier orders change, so they cannot be made now."),
             G_CALLBACK (on_switch_response))));
  }
  wt_formation_editor_refresh (self, NULL);
}

static void
on_switch_response (WtFormationEditor *self, const char *response)
{
  if (g_str_equal (response, "discard"))
    switch_purpose (self, TRUE);
}

static void
on_purpose (WtFormationEditor *self, GtkToggleButton *button)
{
  gboolean as_order = GTK_WIDGET (button) == self->as_order;

  if (!self->showing && as_order != (self->regroup->outlook != NULL))
    switch_purpose (self, FALSE);
}

static void
wt_formation_editor_finalize (GObject *object)
{
  WtFormationEditor *self = WT_FORMATION_EDITOR (object);

  g_clear_pointer (&self->regroup, wt_regroup_free);
  g_ptr_array_unref (self->columns);
  G_OBJECT_CLASS (wt_formation_editor_parent_class)->finalize (object);
}

static void
bind_children (GtkWidgetClass *class)
{
#define CHILD(name)                                                                                \
  {                                                                                                \
#name, G_STRUCT_OFFSET(WtFormationEditor, name)                                                \
  }
  static const struct {
    const char *name;
    gssize offset;
  } children[] = {
    CHILD (as_order),     CHILD (as_edit),      CHILD (save),       CHILD (banner_icon),
    CHILD (banner_title), CHILD (banner_text),  CHILD (toasts),     CHILD (stage),
    CHILD (verdict),      CHILD (verdict_icon), CHILD (headline),   CHILD (detail),
    CHILD (keys),         CHILD (roster),       CHILD (search),     CHILD (roster_help),
    CHILD (shelf),        CHILD (bin),          CHILD (stock_box),  CHILD (stock_title),
    CHILD (stock),        CHILD (enemy_slot),   CHILD (sides),      CHILD (attacking),
    CHILD (ground),       CHILD (compact),      CHILD (across),     CHILD (down),
    CHILD (clamp),        CHILD (headings),     CHILD (lines),      CHILD (new_force),
    CHILD (hand),         CHILD (ghost),        CHILD (ghost_card), CHILD (ghost_hint),
  };
#undef CHILD

  for (gsize i = 0; i < G_N_ELEMENTS (children); i++)
    gtk_widget_class_bind_template_child_full (class, children[i].name, FALSE, children[i].offset);
}

static void
wt_formation_editor_class_init (WtFormationEditorClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  g_type_ensure (WT_TYPE_UNIT_CARD);
  G_OBJECT_CLASS (class)->finalize = wt_formation_editor_finalize;
  WT_PANEL_CLASS (class)->update = wt_formation_editor_update;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               WT_RESOURCE ("wt-formation-editor.ui"));
  bind_children (widget_class);
  gtk_widget_class_install_action (widget_class, "formation.undo", NULL, on_history);
  gtk_widget_class_install_action (widget_class, "formation.redo", NULL, on_history);
  gtk_widget_class_install_action (widget_class, "formation.find", NULL, on_find);
  gtk_widget_class_install_action (widget_class, "formation.save", NULL, on_save);
}

static void
wt_formation_editor_init (WtFormationEditor *self)
{
  self->columns = g_ptr_array_new_with_free_func (g_free);
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_swapped (self->as_order, "clicked", G_CALLBACK (on_purpose), self);
  g_signal_connect_swapped (self->as_edit, "clicked", G_CALLBACK (on_purpose), self);
  wt_formation_pointer_init (self);
  wt_formation_roster_init (self);
}

void
wt_formation_editor_present (GtkWindow *parent, WtDocument *document, WtFormationRequest request)
{
  g_autoptr (GError) error = NULL;
  WtRegroup *regroup = begin (wt_document_get_campaign (document), request,
                              request.purpose != WT_FORMATION_DIRECT, &error);

  if (!regroup) {
    wt_alert (parent, _ ("Cannot Edit the Formation"), error->message);
    return;
  }
  WtFormationEditor *self = WT_FORMATION_EDITOR (wt_panel_new (WT_TYPE_FORMATION_EDITOR, document));
  self->regroup = regroup;
  self->request = request;
  self->request.force = wt_record_id (wt_list_get (regroup->sources, 0));
  if (request.purpose == WT_FORMATION_DIRECT)
    self->request.index = WT_NEXT_ORDER;
  wt_formation_board_init (self);
  wt_formation_roster_fill (self);

  GtkWindow *window = wt_dialog_present (parent, _ ("Formation"), GTK_WIDGET (self), WIDTH, HEIGHT);
  g_signal_connect_object (window, "close-request", G_CALLBACK (on_close_request), self,
                           G_CONNECT_SWAPPED);
  wt_formation_keys_init (self, window);
  wt_formation_editor_refresh (self, NULL);
}
