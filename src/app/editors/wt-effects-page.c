/* T3's table: what each terrain and season does to units with a trait. */
#include "wt-campaign-dialog.h"

#include "wt-controls.h"
#include "wt-error.h"
#include "wt-record-dialog.h"
#include "wt-subjects.h"

#include <glib/gi18n-lib.h>

struct _WtEffectsPage {
  WtPanel parent;
  AdwBin *holder;
};

G_DEFINE_FINAL_TYPE (WtEffectsPage, wt_effects_page, WT_TYPE_PANEL)

static const WtEffect *
find (const WtRules *rules, int setting, int trait)
{
  WT_FOREACH (WtEffect, effect, rules->effects)
    if (effect->setting == setting && effect->trait == trait)
      return effect;
  return NULL;
}

static const WtEffect *
in_force (const WtCampaign *campaign, int setting, int trait)
{
  const WtEffect *own = find (campaign->rules, setting, trait);

  return own ? own : find (campaign->built_in, setting, trait);
}

static gboolean
does_nothing (const WtEffect *effect)
{
  return !effect || (!effect->strength && !effect->fortitude && !effect->lose_all);
}

static void
drop (WtRules *rules, const WtEffect *like)
{
  for (guint i = wt_list_len (rules->effects); i-- > 0;)
    if (wt_list_get (rules->effects, i) == find (rules, like->setting, like->trait))
      wt_list_remove (&rules->effects, i);
}

/* The campaign keeps only what differs from the built-in table. */
static void
set (WtRules *rules, const WtRules *built_in, const WtEffect *effect)
{
  const WtEffect *usual = find (built_in, effect->setting, effect->trait);

  drop (rules, effect);
  if (usual ? !wt_record_equal (usual, effect) : !does_nothing (effect))
    wt_list_append (&rules->effects, wt_record_ref (effect));
}

static WtEffect *
blank_effect (int setting, int trait)
{
  WtEffect *effect = wt_record_new (&wt_effect_type);

  effect->setting = setting;
  effect->trait = trait;
  return effect;
}

static gboolean
accept_effect (const WtRecordDialog *dialog, WtDocument *document, gpointer record, GError **error)
{
  const WtCampaign *campaign = wt_document_get_campaign (document);
  const WtEffect *was = dialog->record;
  const WtEffect *now = record;
  g_autoptr (WtRules) rules = wt_record_copy (campaign->rules);
  g_autoptr (WtEffect) nothing = blank_effect (was->setting, was->trait);

  if (now && (dialog->is_new || now->setting != was->setting || now->trait != was->trait) &&
      !does_nothing (in_force (campaign, now->setting, now->trait))) {
    g_set_error_literal (error, WT_ERROR, WT_ERROR_INVALID,
                         _ ("That trait already has an effect there. Edit that one instead."));
    return FALSE;
  }
  if (!dialog->is_new)
    set (rules, campaign->built_in, nothing);
  if (now)
    set (rules, campaign->built_in, now);
  return wt_document_apply (document, &(WtCommand){ .kind = WT_COMMAND_PUT, .record = rules }, 1,
                            error);
}

static void
edit (WtEffectsPage *self, const WtEffect *effect, gboolean is_new)
{
  wt_record_dialog_present (GTK_WIDGET (self), wt_panel_get_document (self),
                            &(WtRecordDialog){ .title = _ ("Effect"),
                                               .fields = "in trait strength fortitude lose-all",
                                               .record = effect,
                                               .is_new = is_new,
                                               .accept = accept_effect });
}

static const WtEffect *
effect_of (GtkWidget *widget)
{
  return g_object_get_data (G_OBJECT (gtk_widget_get_ancestor (widget, GTK_TYPE_LIST_BOX_ROW)),
                            "effect");
}

static void
on_row_activated (WtEffectsPage *self, GtkWidget *row)
{
  edit (self, effect_of (row), FALSE);
}

static void
on_add (WtEffectsPage *self)
{
  g_autoptr (WtEffect) effect = blank_effect (0, 0);

  edit (self, effect, TRUE);
}

static void
on_reset (WtEffectsPage *self, GtkWidget *button)
{
  g_autoptr (WtRules) rules = wt_record_copy (wt_panel_get_shown (self)->rules);

  drop (rules, effect_of (button));
  wt_document_change (wt_panel_get_document (self), WT_COMMAND_PUT, rules);
}

static char *
describe (const WtEffect *effect)
{
  GString *facts = g_string_new (does_nothing (effect) ? _ ("No effect") : NULL);

  if (effect->lose_all)
    wt_facts_add (facts, _ ("Loses all Strength"));
  if (effect->strength)
    wt_facts_printf (facts, _ ("Strength %+d"), effect->strength);
  if (effect->fortitude)
    wt_facts_printf (facts, _ ("Fortitude %+d"), effect->fortitude);
  return g_string_free (facts, FALSE);
}

static void
add_row (WtEffectsPage *self, GtkWidget *list, const WtEffect *effect)
{
  g_autofree char *facts = describe (effect);
  g_autofree char *name = g_strjoin ("-", "reset", wt_setting_words.words[effect->setting],
                                     wt_trait_words.words[effect->trait], NULL);
  GtkWidget *suffix = wt_box_new (GTK_ORIENTATION_HORIZONTAL, 6, wt_line_new (facts, NULL), NULL);
  GtkWidget *row =
      wt_row_append (list, wt_word_label (&wt_trait_words, effect->trait), NULL, suffix);

  g_object_set (row, "activatable", TRUE, "name", strchr (name, '-') + 1, NULL);
  g_object_set_data_full (G_OBJECT (row), "effect", wt_record_ref (effect),
                          (GDestroyNotify) wt_record_unref);
  wt_row_add_edit_icon (row);
  if (!find (wt_panel_get_shown (self)->rules, effect->setting, effect->trait))
    return;
  GtkWidget *reset = wt_icon_button_new ("edit-undo-symbolic", _ ("Reset to the Usual Value"));
  gtk_widget_set_name (reset, name);
  gtk_widget_add_css_class (row, "changed");
  g_signal_connect_swapped (reset, "clicked", G_CALLBACK (on_reset), self);
  gtk_box_prepend (GTK_BOX (suffix), reset);
}

static void
wt_effects_page_update (WtPanel *panel, WtChanges changes)
{
  WtEffectsPage *self = WT_EFFECTS_PAGE (panel);

  if (!(changes & WT_CHANGED_VIEW))
    return;
  GtkWidget *column = wt_column_new ();
  for (int setting = 0; setting < wt_setting_words.len; setting++) {
    GtkWidget *list = NULL;
    for (int trait = 0; trait < WT_N_TRAITS; trait++) {
      const WtEffect *effect = in_force (wt_panel_get_shown (self), setting, trait);
      if (effect && !list) {
        list = wt_group_append (column, wt_word_label (&wt_setting_words, setting));
        g_signal_connect_swapped (list, "row-activated", G_CALLBACK (on_row_activated), self);
      }
      if (effect)
        add_row (self, list, effect);
    }
  }
  wt_bin_replace (self->holder, column);
}

static void
wt_effects_page_class_init (WtEffectsPageClass *class)
{
  WT_PANEL_CLASS (class)->update = wt_effects_page_update;
}

static void
wt_effects_page_init (WtEffectsPage *self)
{
  GtkWidget *hint =
      wt_line_new (_ ("T3 · In battle, a unit takes every change that one of its traits calls for"),
                   "dim-label");
  GtkWidget *add = g_object_new (GTK_TYPE_BUTTON, "label", _ ("_Add an Effect…"), "use-underline",
                                 TRUE, "name", "add-effect", NULL);
  GtkWidget *foot = wt_box_new (GTK_ORIENTATION_HORIZONTAL, 12, hint, add, NULL);

  self->holder = ADW_BIN (adw_bin_new ());
  gtk_widget_set_hexpand (hint, TRUE);
  gtk_widget_add_css_class (foot, "foot");
  wt_control_set_field (add, wt_field_named (&wt_rules_type, "effect"));
  g_signal_connect_swapped (add, "clicked", G_CALLBACK (on_add), self);
  adw_bin_set_child (ADW_BIN (self),
                     wt_box_new (GTK_ORIENTATION_VERTICAL, 0,
                                 wt_settings_page_new (GTK_WIDGET (self->holder)), foot, NULL));
}
