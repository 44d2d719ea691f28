#include "wt-place-dialog.h"

#include "wt-commander-form.h"
#include "wt-formation.h"
#include "wt-labels.h"
#include "wt-picker.h"
#include "wt-roster-form.h"
#include "wt-subjects.h"
#include "wt-templates.h"
#include "wt-theater.h"
#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

struct _WtPlaceDialog {
  WtPanel parent;
  GtkWidget *name, *province, *pattern, *levy, *verdict, *place;
  GtkWidget *means;
  gboolean cities_only;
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
  gboolean led; /* nothing is missing about its commander */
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
  draft.led = !draft.missing;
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
    if (stock->amount > wt_faction_stock (has, stock->good)) {
      g_autofree char *text =
          wt_goods_text (stock->amount - wt_faction_stock (has, stock->good), stock->good);
      wt_facts_add (cost, text);
    }
  return g_strdup_printf (_ ("The Levy costs: %s"), cost->str);
}

static void
show_means (WtPlaceDialog *self, const WtCampaign *left, const WtForce *force, gboolean overspent)
{
  const WtSettlement *city = city_of (left, force);
  const WtFaction *faction = wt_campaign_faction_of (left, force);
  g_autoptr (GString) stock = g_string_new (NULL);

  WT_FOREACH (WtStock, goods, faction->stock) {
    g_autofree char *held = wt_goods_text (goods->amount, goods->good);
    wt_facts_add (stock, held);
  }
  g_autofree char *text = g_strdup_printf (
      _ ("Left in the city: %d population · %d Requisition\nLeft in stock: %s"), city->population,
      city->requisition, stock->len ? stock->str : _ ("nothing"));
  wt_label_show (self->means, text);
  wt_roster_form_show_prices (self->roster, left, force->province, faction->id, overspent);
}

/* Returns: (transfer full) (nullable): the cost, where there is a force to pay for.
 * @priced: (out): whether the means are shown. */
static char *
rehearse_levy (WtPlaceDialog *self, const Draft *draft, gboolean *priced, GError **error)
{
  const WtForce *force = draft->force;
  g_autoptr (WtCampaign) before =
      wt_campaign_apply (wt_panel_get_shown (self), &draft->commands[0], error);

  *priced =
      before && wt_theater_levy_room (before, wt_campaign_province (before, force->province),
                                      wt_campaign_faction_of (before, force), NULL, error) >= 0;
  if (!*priced)
    return NULL;
  g_autoptr (WtCampaign) after =
      force->files ? wt_campaign_apply (before, &draft->commands[1], error) : NULL;
  show_means (self, after ? after : before, force, force->files && !after);
  return after ? levy_cost (before, after, force) : NULL;
}

static gboolean
has_owned_city (const WtProvince *province)
{
  return province && province->owner && wt_province_city (province) >= 0;
}

static void
choose_site (GArray *choices, const WtCampaign *shown, gpointer self)
{
  g_autoptr (WtList) sites = NULL;

  WT_FOREACH (WtProvince, province, shown->provinces)
    if (!WT_PLACE_DIALOG (self)->cities_only || has_owned_city (province))
      wt_list_append (&sites, wt_record_ref (province));
  wt_choices_add_all (choices, WT_SUBJECT_PROVINCE, sites);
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
  gboolean priced = FALSE;
  g_autofree char *summary = is_levy (self) && draft.force->province && draft.led
                                 ? rehearse_levy (self, &draft, &priced, &error)
                                 : wt_units_text (wt_force_size (draft.force));
  if (!priced) {
    wt_label_show (self->means, NULL);
    wt_roster_form_show_prices (self->roster, campaign, NULL, NULL, FALSE);
  }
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
on_site (WtPlaceDialog *self)
{
  const WtProvince *province =
      wt_campaign_province (wt_panel_get_shown (self), wt_picker_get (self->province));

  if (self->cities_only)
    wt_commander_form_suggest (self->commander, province->owner);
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
  self->place =
      wt_button_new (_ ("_Place"), "place", "suggested-action", G_CALLBACK (on_place), self);
  return wt_cancel_header_new (self->place);
}

static GtkWidget *
build_particulars (WtPlaceDialog *self)
{
  WtDocument *document = wt_panel_get_document (self);
  GtkWidget *sheet = wt_column_new ();
  GtkWidget *list = wt_group_append (sheet, NULL);

  self->name = wt_control_append (list, _ ("Name"), "name", wt_entry_new (NULL, NULL, NULL));
  self->province = wt_control_append (list, _ ("Province"), "province",
                                      wt_picker_new (document, choose_site, self));
  add_templates (self, list);
  self->levy = wt_control_append (list, _ ("Raise by Levy (T29)"), "levy", gtk_switch_new ());
  self->commander = WT_COMMANDER_FORM (wt_commander_form_new (document));
  self->preview = ADW_BIN (adw_bin_new ());
  self->verdict = wt_paragraph_new (NULL, "foot");
  gtk_box_append (GTK_BOX (sheet), GTK_WIDGET (self->commander));
  gtk_box_append (GTK_BOX (sheet), GTK_WIDGET (self->preview));
  wt_picker_set_subject (self->province, WT_SUBJECT_PROVINCE,
                         wt_document_get_selected_place (document));
  g_signal_connect_swapped (self->province, "picked", G_CALLBACK (on_site), self);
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

static WtPlaceDialog *
present (GtkWindow *parent, WtDocument *document, const char *title)
{
  WtPlaceDialog *self = WT_PLACE_DIALOG (wt_panel_new (WT_TYPE_PLACE_DIALOG, document));

  self->roster = WT_ROSTER_FORM (wt_roster_form_new (wt_document_get_shown (document)));
  self->means = wt_paragraph_new (NULL, "levy-means");
  g_signal_connect_swapped (self->roster, "changed", G_CALLBACK (on_changed), self);
  GtkWidget *units = wt_box_new (GTK_ORIENTATION_VERTICAL, 0, self->means, self->roster, NULL);
  adw_bin_set_child (ADW_BIN (self),
                     wt_columns_new (build_header (self), build_particulars (self), units));
  wt_dialog_present (parent, title, GTK_WIDGET (self), 900, 610);
  gtk_widget_grab_focus (self->name);
  return self;
}

void
wt_place_dialog_present (GtkWindow *parent, WtDocument *document)
{
  present (parent, document, _ ("Place a Force"));
}

/* Returns: (nullable): a city of the selected faction, where the selected place has none. */
static WtId
likely_city (WtDocument *document)
{
  const WtCampaign *campaign = wt_document_get_shown (document);
  const WtFaction *faction = wt_subject_faction (wt_document_get_selection (document), campaign);

  if (has_owned_city (wt_campaign_province (campaign, wt_document_get_selected_place (document))))
    return wt_document_get_selected_place (document);
  WT_FOREACH (WtProvince, province, faction ? campaign->provinces : NULL)
    if (province->owner == faction->id && has_owned_city (province))
      return province->id;
  return NULL;
}

void
wt_levy_dialog_present (GtkWindow *parent, WtDocument *document)
{
  WtPlaceDialog *self = present (parent, document, _ ("Raise a Levy"));

  self->cities_only = TRUE;
  gtk_button_set_label (GTK_BUTTON (self->place), _ ("_Raise"));
  wt_picker_set_subject (self->province, WT_SUBJECT_PROVINCE, likely_city (document));
  gtk_switch_set_active (GTK_SWITCH (self->levy), TRUE);
  wt_control_set_visible (self->levy, FALSE);
}
