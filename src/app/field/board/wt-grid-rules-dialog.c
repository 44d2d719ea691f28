/* The battle's unit types, traits, formations and victory conditions. */
#include "wt-grid-dialogs.h"

#include "wt-grid-caption.h"
#include "wt-panel.h"
#include "wt-subjects.h"
#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

G_DECLARE_FINAL_TYPE (WtGridRulesPanel, wt_grid_rules_panel, WT, GRID_RULES_PANEL, WtPanel)

struct _WtGridRulesPanel {
  WtPanel parent;
  AdwBin *types, *others;
};

G_DEFINE_FINAL_TYPE (WtGridRulesPanel, wt_grid_rules_panel, WT_TYPE_PANEL)

static void
describe_type (GString *facts, const WtGridRules *rules, gconstpointer record)
{
  const WtGridUnitType *type = record;
  g_autofree char *figures = wt_grid_type_caption (type, type->move);

  wt_facts_printf (facts, g_dngettext (GETTEXT_PACKAGE, "%d man", "%d men", type->men), type->men);
  wt_facts_add (facts, figures);
  WT_FOREACH (WtGridTrait, trait, rules->traits)
    wt_facts_add (facts, wt_ids_contain (type->traits, trait->id) ? wt_name (trait) : NULL);
}

static void
describe_trait (GString *facts, const WtGridRules *rules, gconstpointer record)
{
  const WtGridTrait *trait = record;

  if (trait->range)
    wt_facts_printf (facts, _ ("Range %d, deadly to %d"), trait->range, trait->close);
  if (trait->stakes)
    wt_facts_printf (facts, _ ("%+d against mounted"), trait->stakes);
  WT_FOREACH (WtGridFormation, formation, rules->formations)
    wt_facts_add (facts, formation->needs == trait->id ? wt_name (formation) : NULL);
}

static void
describe_formation (GString *facts, const WtGridRules *rules, gconstpointer record)
{
  const WtGridFormation *formation = record;

  wt_facts_printf (facts, _ ("Difficulty %d"), formation->difficulty);
  if (formation->melee)
    wt_facts_printf (facts, _ ("Melee %+d"), formation->melee);
  if (formation->charge)
    wt_facts_printf (facts, _ ("%+d after a charge"), formation->charge);
  if (formation->against_wall)
    wt_facts_printf (facts, _ ("%+d against a wall"), formation->against_wall);
  if (formation->move)
    wt_facts_printf (facts, _ ("Move %+d"), formation->move);
  wt_facts_add (facts, formation->all_round ? _ ("Cannot Be Flanked") : NULL);
}

static void
on_row (WtGridRulesPanel *self, GObject *row)
{
  wt_grid_edit_record (GTK_WIDGET (self), wt_panel_get_document (self),
                       g_object_get_data (row, "record"));
}

static GtkWidget *
group_append (WtGridRulesPanel *self, GtkWidget *column, const char *heading)
{
  GtkWidget *list = wt_group_append (column, heading);

  g_signal_connect_swapped (list, "row-activated", G_CALLBACK (on_row), self);
  return list;
}

/* Takes @record. */
static void
append_row (GtkWidget *list, const char *title, const char *facts, const char *name,
            gpointer record)
{
  GtkWidget *row = wt_row_append (list, title, facts, NULL);

  g_object_set (row, "activatable", TRUE, "name", name, NULL);
  g_object_set_data_full (G_OBJECT (row), "record", record, (GDestroyNotify) wt_record_unref);
  wt_row_add_edit_icon (row);
}

static void
append_all (GtkWidget *list, const WtGridRules *rules, const WtList *records,
            const WtRecordType *type, const char *adder,
            void (*describe) (GString *, const WtGridRules *, gconstpointer))
{
  WT_FOREACH (WtNamed, record, records) {
    g_autoptr (GString) facts = g_string_new (NULL);
    g_autofree char *name = g_strconcat (type->name, "-", record->id, NULL);
    describe (facts, rules, record);
    append_row (list, wt_name (record), facts->str, name, wt_record_ref (record));
  }
  append_row (list, adder, NULL, type->name, wt_record_new (type));
}

static void
wt_grid_rules_panel_update (WtPanel *panel, WtChanges changes)
{
  WtGridRulesPanel *self = WT_GRID_RULES_PANEL (panel);
  const WtGridBattle *battle = wt_panel_get_shown (self)->field;

  if (!battle || !(changes & WT_CHANGED_VIEW))
    return;
  const WtGridRules *rules = battle->rules;
  GtkWidget *types = wt_column_new ();
  GtkWidget *others = wt_column_new ();
  g_autofree char *victory = g_strdup_printf (
      _ ("Decisive with the enemy’s loss at %d%% and one’s own at no more than %d%%"),
      rules->victory->enemy_loss, rules->victory->own_loss);

  append_all (group_append (self, types, _ ("Unit Types")), rules, rules->unit_types,
              &wt_grid_unit_type_type, _ ("New Unit Type…"), describe_type);
  append_row (group_append (self, others, _ ("Victory")), _ ("Victory Conditions"), victory,
              "victory", wt_record_ref (rules->victory));
  append_all (group_append (self, others, _ ("Formations")), rules, rules->formations,
              &wt_grid_formation_type, _ ("New Formation…"), describe_formation);
  append_all (group_append (self, others, _ ("Traits")), rules, rules->traits, &wt_grid_trait_type,
              _ ("New Trait…"), describe_trait);
  wt_bin_replace (self->types, types);
  wt_bin_replace (self->others, others);
}

static void
wt_grid_rules_panel_class_init (WtGridRulesPanelClass *class)
{
  WT_PANEL_CLASS (class)->update = wt_grid_rules_panel_update;
}

static void
wt_grid_rules_panel_init (WtGridRulesPanel *self)
{
  self->types = ADW_BIN (adw_bin_new ());
  self->others = ADW_BIN (adw_bin_new ());
  adw_bin_set_child (ADW_BIN (self), wt_columns_new (adw_header_bar_new (),
                                                     wt_scroller_new (GTK_WIDGET (self->types)),
                                                     wt_scroller_new (GTK_WIDGET (self->others))));
}

void
wt_grid_rules_present (GtkWidget *near, WtDocument *document)
{
  wt_dialog_present (GTK_WINDOW (gtk_widget_get_root (near)), _ ("Units and Rules"),
                     wt_panel_new (wt_grid_rules_panel_get_type (), document), 940, 660);
}
