/* A side under Setup: its faction, its armies, and how it is played. */
#include "wt-war-setup.h"

#include "wt-encounter-setup.h"
#include "wt-stat-block.h"
#include "wt-war-labels.h"
#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

static void
list_factions (GArray *choices, const WtCampaign *shown, gpointer unused)
{
  wt_choices_add_all (choices, WT_SUBJECT_FACTION, shown->factions);
}

static void
list_armies (GArray *choices, const WtCampaign *shown, gpointer self)
{
  const WtEncounter *encounter = wt_war_table_of_panel (self)->encounter;

  WT_FOREACH (WtArmy, army, encounter ? shown->realms->armies : NULL) {
    g_autofree char *label = g_strjoin (" · ", wt_name (army),
                                        wt_name (wt_campaign_faction (shown, army->faction)), NULL);
    if (!wt_encounter_find (encounter, army->id, NULL) &&
        !wt_realms_is_fighting (shown->realms, army->id))
      wt_choices_add (choices, WT_SUBJECT_NONE, army->id, wt_id (label));
  }
}

/* Picking the other side's faction changes the two over. */
static void
on_faction (GtkWidget *picker, const WtWarPlace *place)
{
  g_autoptr (WtEncounter) encounter = wt_war_setup_begin_edit (place->pane);
  WtWarCamp other = wt_war_other_camp ((WtWarCamp) place->camp);

  if (!encounter)
    return;
  if (encounter->sides[other]->faction == wt_picker_get (picker)) {
    WtWarSide *side = encounter->sides[other];
    encounter->sides[other] = encounter->sides[place->camp];
    encounter->sides[place->camp] = side;
    encounter->holder = wt_war_other_camp (encounter->holder);
  } else {
    ((WtWarSide *) wt_record_edit (&encounter->sides[place->camp]))->faction =
        wt_picker_get (picker);
  }
  wt_war_setup_put (place->pane, encounter);
}

static void
on_enlist (GtkWidget *picker, const WtWarPlace *place)
{
  g_autoptr (WtEncounter) encounter = wt_war_setup_begin_edit (place->pane);

  if (encounter && wt_encounter_enlist (encounter, (WtWarCamp) place->camp, wt_picker_get (picker)))
    wt_war_setup_put (place->pane, encounter);
}

static void
on_withdraw (GtkWidget *button, WtWarSetupPane *self)
{
  g_autoptr (WtEncounter) encounter = wt_war_setup_begin_edit (self);

  if (!encounter)
    return;
  wt_encounter_withdraw (encounter, g_object_get_data (G_OBJECT (button), "army"));
  wt_war_setup_put (self, encounter);
}

static void
add_army (WtWarSetupPane *self, GtkWidget *list, const WtWar *war, const WtArmy *army)
{
  g_autofree char *kind = wt_army_kind_text (war->campaign->realms, army);
  g_autofree char *label = g_strdup_printf (_ ("Take %s Out of the Encounter"), wt_name (army));
  g_autofree char *name = g_strconcat ("withdraw-", army->id, NULL);
  GtkWidget *button = wt_icon_button_new ("list-remove-symbolic", label);

  gtk_widget_set_name (button, name);
  g_object_set_data (G_OBJECT (button), "army", (gpointer) army->id);
  g_signal_connect (button, "clicked", G_CALLBACK (on_withdraw), self);
  gtk_widget_set_focusable (wt_row_append (list, wt_name (army), kind, button), FALSE);
}

void
wt_war_setup_add_side (WtWarSetupPane *self, GtkWidget *column, const WtWar *war, WtWarCamp camp)
{
  const WtEncounter *encounter = war->encounter;
  const char *faction = wt_name (wt_campaign_faction (war->campaign, war->hosts[camp].faction));
  g_autofree char *heading = g_strjoin (" · ", wt_war_camp_label (camp), faction, NULL);
  GtkWidget *list = wt_group_append (column, heading);

  if (encounter->phase == WT_WAR_MUSTERING)
    wt_war_setup_add_picker (list, _ ("Faction"), "faction", list_factions, faction,
                             G_CALLBACK (on_faction), WT_IN_SIDE (faction));
  WT_FOREACH_ARMY (army, war->hosts[camp].armies)
  add_army (self, list, war, war->armies[army].profile->army);
  if (wt_war_count (war->hosts[camp].armies) < WT_WAR_MAX_SIDE)
    wt_war_setup_add_picker (list, _ ("Add an Army"), "enlist", list_armies, NULL,
                             G_CALLBACK (on_enlist), WT_IN_SIDE (combatants));
  wt_war_setup_add_switch (list, _ ("The Computer Plays"), "computer", encounter,
                           WT_IN_SIDE (computer));
  wt_war_setup_add_switch (list, _ ("Its Dice Are Typed In"), "typed-dice", encounter,
                           WT_IN_SIDE (typed_dice));
  if (encounter->phase == WT_WAR_MUSTERING)
    wt_war_setup_add_bonus (list, _ ("Initiative from a Gambit"), "gambit", 4, encounter,
                            WT_IN_SIDE (gambit));
  wt_war_setup_add_bonus (list, _ ("Great Magic on Its Checks"), "great-magic", 2, encounter,
                          WT_IN_SIDE (magic));
  if (war->hosts[camp].kingdom)
    wt_war_setup_add_switch (list, _ ("Its Heroes Duel Afterwards"), "duel", encounter,
                             WT_IN_SIDE (duel));
}
