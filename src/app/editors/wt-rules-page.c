/* The switches and numbers of the rules, by topic. */
#include "wt-campaign-dialog.h"

#include "wt-controls.h"
#include "wt-labels.h"

#include <glib/gi18n-lib.h>

struct _WtRulesPage {
  WtPanel parent;
  WtForm *form;
  GtkWidget *count, *reset;
};

G_DEFINE_FINAL_TYPE (WtRulesPage, wt_rules_page, WT_TYPE_PANEL)

static const struct {
  const char *heading, *fields;
} topics[] = {
  { N_ ("Optional Rules"), "minimum-move neutral-refuge" },
  { N_ ("Movement"), "plains-cost hills-cost forest-cost swamp-cost mountains-cost water-cost "
                     "fast-multiplier winter-movement winter-closes" },
  { N_ ("Hiding and Ambush"), "unseen-size ambush-terrain ambush-multiplier" },
  { N_ ("Statuses"), "inspired-bonus despair-penalty hunger-penalty fatigue-divisor" },
  { N_ ("Raids"), "village-yield city-losses units-per-quality" },
  { N_ ("Supply and the Levy"),
    "rations-per-unit levy-population dismiss-defense equipment-bonus" },
  { N_ ("Edges"), "ambush-edges mountain-ambush-edges fatigue-edges caught-waiting-edges "
                  "defensive-edges blunder-edges culture-edges advantage-bonus" },
  { N_ ("Walls"), "wall-fortitude units-per-work" },
  { N_ ("The Chaos Roll"), "chaos-dire chaos-poor chaos-good chaos-great chaos-step" },
  { N_ ("After a Battle"), "victory-experience defeat-vanity dead-per-weapon charnel-chapters" },
};

static gboolean
is_changed (WtForm *form, const WtField *field)
{
  return field->kind != WT_FIELD_CHILDREN &&
         wt_field_differs (field, wt_form_get (form), wt_form_get_usual (form));
}

static void
reset_all (WtRulesPage *self)
{
  WtRules *rules = wt_record_copy (wt_form_get (self->form));

  WT_FOREACH_FIELD (field, &wt_rules_type)
    if (is_changed (self->form, field))
      wt_field_copy (field, rules, wt_form_get_usual (self->form));
  if (wt_form_put (self->form, rules, NULL, NULL))
    gtk_widget_activate_action (GTK_WIDGET (self), "win.offer-undo", "s", _ ("House rules reset"));
}

static void
build (WtRulesPage *self)
{
  GtkWidget *column = wt_column_new ();

  self->form = wt_form_new (wt_panel_get_document (self), &wt_rules_type, NULL);
  self->count = wt_line_new (NULL, "dim-label");
  self->reset = wt_button_new (_ ("_Reset All"), "reset-all", NULL, G_CALLBACK (reset_all), self);
  gtk_widget_set_hexpand (self->count, TRUE);
  for (gsize i = 0; i < G_N_ELEMENTS (topics); i++)
    wt_form_add_group (self->form, column, _ (topics[i].heading), topics[i].fields);

  GtkWidget *foot = wt_box_new (GTK_ORIENTATION_HORIZONTAL, 12, self->count, self->reset, NULL);
  gtk_widget_add_css_class (foot, "foot");
  adw_bin_set_child (ADW_BIN (self), wt_box_new (GTK_ORIENTATION_VERTICAL, 0,
                                                 wt_settings_page_new (column), foot, NULL));
}

static void
wt_rules_page_update (WtPanel *panel, WtChanges changes)
{
  WtRulesPage *self = WT_RULES_PAGE (panel);
  int changed = 0;

  if (!(changes & WT_CHANGED_VIEW))
    return;
  if (!self->form)
    build (self);
  wt_form_refresh (self->form);
  WT_FOREACH_FIELD (field, &wt_rules_type)
    changed += is_changed (self->form, field);
  g_autofree char *count = g_strdup_printf (
      WT_PLURAL ("%d rule differs from the rulebook", "%d rules differ from the rulebook", changed),
      changed);
  wt_label_show (self->count, changed ? count : _ ("Every rule is as in the rulebook"));
  gtk_widget_set_sensitive (self->reset, changed > 0);
}

static void
wt_rules_page_finalize (GObject *object)
{
  g_clear_object (&WT_RULES_PAGE (object)->form);
  G_OBJECT_CLASS (wt_rules_page_parent_class)->finalize (object);
}

static void
wt_rules_page_class_init (WtRulesPageClass *class)
{
  G_OBJECT_CLASS (class)->finalize = wt_rules_page_finalize;
  WT_PANEL_CLASS (class)->update = wt_rules_page_update;
}

static void
wt_rules_page_init (WtRulesPage *self)
{
}
