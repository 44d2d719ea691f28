/* The editors of a campaign's army types, tactics, gear and fortifications. */
#include "wt-catalogue-page.h"

#include "wt-army-controls.h"
#include "wt-army-labels.h"
#include "wt-realms.h"
#include "wt-subjects.h"

#include <glib/gi18n-lib.h>

static WtList *
list (const WtCampaign *campaign, const WtRecordType *type)
{
  return wt_realms_catalogue (campaign->realms, type);
}

static char *
description (gconstpointer record)
{
  return g_strdup (((const WtFeature *) record)->text);
}

static GString *
facts_new (gconstpointer feature)
{
  GString *facts = g_string_new (NULL);
  wt_facts_printf (facts, _ ("Level %d"), ((const WtFeature *) feature)->level);
  return facts;
}

static char *
type_detail (gconstpointer record)
{
  const WtArmyType *type = record;
  GString *facts = facts_new (type);

  wt_facts_add (facts, type->group ? _ ("Specialized") : _ ("Basic"));
  return g_string_free (facts, FALSE);
}

static WtArm
type_arm (gconstpointer record)
{
  return wt_army_class_arm (((const WtArmyType *) record)->army_class);
}

static void
begin_type (gpointer record)
{
  ((WtArmyType *) record)->knacks = WT_KNACK_MELEE;
}

static void
add_effects (WtForm *form, GtkWidget *column)
{
  wt_parts_control_append (form, column, "modifier");
  wt_form_add_group (form, column, NULL, "knacks grants");
}

static void
add_type_controls (WtForm *form, GtkWidget *column)
{
  wt_form_add_group (form, column, NULL, "name class group level hp consumption high-save");
  add_effects (form, column);
  wt_features_control_append (form, column, "tactics");
  wt_form_add_group (form, column, _ ("Stat Block"), "rarity alignment melee-name ranged-name");
  wt_form_add_passage (form, column, "text");
  wt_parts_control_append (form, column, "ability");
}

static char *
tactic_detail (gconstpointer record)
{
  const WtTactic *tactic = record;
  GString *facts = facts_new (tactic);

  for (WtArmyClass army_class = 0; army_class < WT_N_ARMY_CLASSES; army_class++)
    if (tactic->classes & WT_BIT (army_class))
      wt_facts_add (facts, wt_army_class_label (army_class));
  return g_string_free (facts, FALSE);
}

static void
add_tactic_controls (WtForm *form, GtkWidget *column)
{
  wt_form_add_group (form, column, NULL, "name level for repeatable unique");
  add_effects (form, column);
  wt_form_add_passage (form, column, "text");
}

static char *
gear_detail (gconstpointer record)
{
  GString *facts = facts_new (record);

  wt_facts_printf (facts, _ ("%d RP"), ((const WtGear *) record)->price);
  return g_string_free (facts, FALSE);
}

static void
add_gear_controls (WtForm *form, GtkWidget *column)
{
  wt_form_add_group (form, column, NULL, "name level price magical slot");
  add_effects (form, column);
  wt_form_add_passage (form, column, "text");
}

static char *
fort_detail (gconstpointer record)
{
  const WtFortType *fort = record;
  return g_strdup_printf (_ ("AC %d · %d HP"), fort->ac, fort->hp);
}

static void
add_fort_controls (WtForm *form, GtkWidget *column)
{
  wt_form_add_group (form, column, NULL, "name ac hp armies");
}

const WtCatalogue wt_army_catalogues[] = {
  { &wt_army_type_type, "army-types", N_ ("Army Types"), N_ ("Add an Army Type"),
    N_ ("New Army Type"), N_ ("Name or description"), list, type_detail, description, type_arm,
    begin_type, add_type_controls },
  { &wt_tactic_type, "all-tactics", N_ ("Tactics"), N_ ("Add a Tactic"), N_ ("New Tactic"),
    N_ ("Name or description"), list, tactic_detail, description, NULL, NULL, add_tactic_controls },
  { &wt_gear_type, "all-gear", N_ ("Gear"), N_ ("Add Gear"), N_ ("New Gear"),
    N_ ("Name or description"), list, gear_detail, description, NULL, NULL, add_gear_controls },
  { &wt_fort_type_type, "fortifications", N_ ("Fortifications"), N_ ("Add a Fortification"),
    N_ ("New Fortification"), N_ ("Name"), list, fort_detail, NULL, NULL, NULL, add_fort_controls },
};
