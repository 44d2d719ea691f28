#include "wt-place-dialog.h"

#include "wt-commander-form.h"
#include "wt-formation.h"
#include "wt-picker.h"
#include "wt-roster-form.h"
#include "wt-subjects.h"
#include "wt-templates.h"
#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

struct _WtPlaceDialog {
  WtPanel parent;
  GtkWidget *name, *province, *pattern, *levy, *verdict, *place;
  WtCommanderForm *commander;
  WtRosterForm *roster;
  AdwBin *preview;
};

G_DEFINE_FINAL_TYPE (WtPlaceDialog, wt_place_dialog, WT_TYPE_PANEL)

/* What the form comes to. */
typedef struct {
  WtList *leaders; /* a new faction and commander, if any */
  WtForce *force;
  const char *missing;
  WtCommand commands[2];
} Draft;

static void
draft_clear (Draft *draft)
{
  wt_list_unref (draft->leaders);
  wt_record_unref (draft->force);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Draft, draft_clear)

static gboolean
is_levy (WtPlaceDialog *self)
{
  return gtk_switch_get_active (GTK_SWITCH (self->levy));
}

static const WtTemplate *
chosen_template (WtPlaceDialog *self)
{
  return wt_list_find (wt_panel_get_shown (self)->templates, wt_picker_get (self->pattern));
}

static Draft
make_draft (WtPlaceDialog *self)
{
  const WtCampaign *campaign = wt_panel_get_shown (self);
  g_autoptr (WtList) units = wt_roster_form_build (self->roster, campaign);
  const char *typed = wt_entry_get_name (self->name);
  WtForce *force = wt_record_new (&wt_force_type);
  Draft draft = { .force = force };

  draft.missing = wt_commander_form_build (self->commander, &force->commander, &draft.leaders);
  force->name = typed ? typed : wt_id (gtk_entry_get_placeholder_text (GTK_ENTRY (self->name)));
  force->id = wt_id_from_name (force->name, "force", wt_list_has_id, campaign->forces);
  force->province = wt_picker_get (self->province);
  force->levied = force->commander != NULL;
  force->files = chosen_template (self)
                     ? wt_template_apply (chosen_template (self), campaign, units)
                     : wt_formation_arrange (campaign, units);
  if (!force->province)
    draft.missing = _ ("Choose a province.");
  else if (!draft.missing && !units)
    draft.missing = _ ("Add at least one unit.");
  draft.commands[0] = (WtCommand){ .kind = WT_COMMAND_PUT, .more = draft.leaders };
  draft.commands[1] =
      (WtCommand){ .kind = is_levy (self) ? WT_COMMAND_LEVY : WT_COMMAND_PUT, .record = force };
  return draft;
}

static const WtSettlement *
city_of (const WtCampaign *campaign, const WtForce *force)
{
  const WtProvince *province = wt_campaign_province (campaign, force->province);
  return wt_list_get (province->settlements, (guint) wt_province_city (province));
}

/* The cost is read off a rehearsal, so that it is the engine's own. */
static char *
levy_cost (const WtCampaign *before, const WtCampaign *after, const WtForce *force)
{
  const WtFaction *had = wt_campaign_faction_of (before, force);
  const WtFaction *has = wt_campaign_faction_of (after, force);
  g_autoptr (GString) cost = g_string_new (NULL);

  wt_facts_printf (cost, _ ("%d population"),
                   city_of (before, force)->population - city_of (after, force)->population);
  wt_facts_printf (cost, _ ("%d Requisition"),
                   city_of (before, force)->requisition - city_of (after, force)->requisition);
  WT_FOREACH (WtStock, stock, had ? had->stock : NULL)
    if (stock->amount > wt_faction_stock (has, stock->good))
      wt_facts_printf (cost, "%d %s", stock->amount - wt_faction_stock (has, stock->good),
                       stock->good);
  return g_strdup_printf (_ ("The Levy costs: %s"), cost->str);
}

static char *
rehearse_levy (const WtCampaign *campaign, const Draft *draft, GError **error)
{
  g_autoptr (WtCampaign) before = wt_campaign_apply (campaign, &draft->commands[0], error);
  g_autoptr (WtCampaign) after =
      before ? wt_campaign_apply (before, &draft->commands[1], error) : NULL;

  return after ? levy_cost (before, after, draft->force) : NULL;
}

static void
show_verdict (WtPlaceDialog *self, const char *text, const GError *error)
{
  gtk_label_set_label (GTK_LABEL (self->verdict), error ? error->message : text);
  wt_widget_set_style (self->verdict, "error", error != NULL);
}

static void
suggest_name (WtPlaceDialog *self)
{
  const char *place =
      wt_subject_name ((WtSubject){ WT_SUBJECT_PROVINCE, wt_picker_get (self->province) },
                       wt_panel_get_shown (self));
  g_autofree char *name =
      place ? g_strdup_printf (_ ("Army of %s"), place) : g_strdup (_ ("New Army"));

  gtk_entry_set_placeholder_text (GTK_ENTRY (self->name), name);
}

static void
wt_place_dialog_update (WtPanel *panel, WtChanges changes)
{
  WtPlaceDialog *self = WT_PLACE_DIALOG (panel);
  const WtCampaign *campaign = wt_panel_get_shown (self);
  g_autoptr (GError) error = NULL;

  suggest_name (self);
  g_auto (Draft) draft = make_draft (self);
  g_autofree char *summary = !draft.missing && is_levy (self)
                                 ? rehearse_levy (campaign, &draft, &error)
                                 : wt_units_text (wt_force_size (draft.force));
  show_verdict (self, draft.missing ? draft.missing : summary, error);
  gtk_widget_set_sensitive (self->place, !draft.missing && !error);
  adw_bin_set_child (self->preview,
                     draft.force->files ? wt_formation_new (campaign, draft.force->files) : NULL);
}

static void
on_changed (WtPlaceDialog *self)
{
  wt_panel_queue_update (self, WT_CHANGED_VIEW);
}

static void
choose_template (GArray *choices, const WtCampaign *shown, gpointer unused)
{
  wt_choices_add (choices, WT_SUBJECT_NONE, NULL, _ ("None"));
  wt_choices_add_all (choices, WT_SUBJECT_NONE, shown->templates);
}

static void
on_template (WtPlaceDialog *self)
{
  if (chosen_template (self))
    wt_roster_form_count (self->roster, chosen_template (self)->files);
  on_changed (self);
}

static void
add_templates (WtPlaceDialog *self, GtkWidget *list)
{
  self->pattern =
      wt_control_append (list, _ ("Template"), "template",
                         wt_picker_new (wt_panel_get_document (self), choose_template, NULL));
  wt_picker_set (self->pattern, NULL, _ ("None"));
  wt_control_set_visible (self->pattern, wt_panel_get_shown (self)->templates != NULL);
  g_signal_connect_swapped (self->pattern, "picked", G_CALLBACK (on_template), self);
}

static void
on_place (WtPlaceDialog *self)
{
  WtDocument *document = wt_panel_get_document (self);
  g_auto (Draft) draft = make_draft (self);
  g_autoptr (GError) error = NULL;

  if (!wt_document_apply (document, draft.commands, G_N_ELEMENTS (draft.commands), &error)) {
    show_verdict (self, NULL, error);
    return;
  }
  wt_document_select (document, (WtSubject){ WT_SUBJECT_FORCE, draft.force->id });
  wt_document_reveal (document, draft.force->province);
  wt_dialog_close (GTK_WIDGET (self));
}

static GtkWidget *
build_header (WtPlaceDialog *self)
{
  AdwHeaderBar *header = g_object_new (ADW_TYPE_HEADER_BAR, "show-start-title-buttons", FALSE,
                                       "show-end-title-buttons", FALSE, NULL);

  self->place = g_object_new (GTK_TYPE_BUTTON, "label", _ ("_Place"), "use-underline", TRUE, "name",
                              "place", NULL);
  gtk_widget_add_css_class (self->place, "suggested-action");
  g_signal_connect_swapped (self->place, "clicked", G_CALLBACK (on_place), self);
  adw_header_bar_pack_start (header,
                             g_object_new (GTK_TYPE_BUTTON, "label", _ ("_Cancel"), "use-underline",
                                           TRUE, "action-name", "window.close", NULL));
  adw_header_bar_pack_end (header, self->place);
  return GTK_WIDGET (header);
}

static GtkWidget *
build_particulars (WtPlaceDialog *self)
{
  WtDocument *document = wt_panel_get_document (self);
  GtkWidget *sheet = wt_column_new ();
  GtkWidget *list = wt_group_append (sheet, NULL);

  self->name = wt_control_append (list, _ ("Name"), "name", wt_entry_new (NULL, NULL, NULL));
  self->province = wt_control_append (list, _ ("Province"), "province",
                                      wt_picker_new (document, wt_choose_province, NULL));
  add_templates (self, list);
  self->levy = wt_control_append (list, _ ("Raise by Levy (T29)"), "levy", gtk_switch_new ());
  self->commander = WT_COMMANDER_FORM (wt_commander_form_new (document));
  self->preview = ADW_BIN (adw_bin_new ());
  self->verdict = wt_paragraph_new (NULL, "foot");
  gtk_box_append (GTK_BOX (sheet), GTK_WIDGET (self->commander));
  gtk_box_append (GTK_BOX (sheet), GTK_WIDGET (self->preview));
  wt_picker_set_subject (self->province, WT_SUBJECT_PROVINCE,
                         wt_document_get_selected_place (document));
  g_signal_connect_swapped (self->province, "picked", G_CALLBACK (on_changed), self);
  g_signal_connect_swapped (self->levy, "notify::active", G_CALLBACK (on_changed), self);
  g_signal_connect_swapped (self->commander, "changed", G_CALLBACK (on_changed), self);
  return wt_box_new (GTK_ORIENTATION_VERTICAL, 0, wt_scroller_new (sheet), self->verdict, NULL);
}

static void
wt_place_dialog_class_init (WtPlaceDialogClass *class)
{
  WT_PANEL_CLASS (class)->update = wt_place_dialog_update;
}

static void
wt_place_dialog_init (WtPlaceDialog *self)
{
}

void
wt_place_dialog_present (GtkWindow *parent, WtDocument *document)
{
  WtPlaceDialog *self = WT_PLACE_DIALOG (wt_panel_new (WT_TYPE_PLACE_DIALOG, document));

  self->roster = WT_ROSTER_FORM (wt_roster_form_new (wt_document_get_shown (document)));
  g_signal_connect_swapped (self->roster, "changed", G_CALLBACK (on_changed), self);
  adw_bin_set_child (ADW_BIN (self), wt_columns_new (build_header (self), build_particulars (self),
                                                     GTK_WIDGET (self->roster)));
  wt_dialog_present (parent, _ ("Place a Force"), GTK_WIDGET (self), 900, 610);
  gtk_widget_grab_focus (self->name);
}
