/* The Setup tab: which encounter is in sight, and its battlefield. */
#include "wt-war-setup.h"

#include "wt-encounter-setup.h"
#include "wt-log-text.h"
#include "wt-war-labels.h"
#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

struct _WtWarSetupPane {
  WtPanel parent;
  AdwBin *slot;
  GtkWidget *name; /* (nullable): the entry in the slot's child */
  WtId named;      /* the encounter that it is for */
};

G_DEFINE_FINAL_TYPE (WtWarSetupPane, wt_war_setup_pane, WT_TYPE_PANEL)

static void
list_encounters (GArray *choices, const WtCampaign *shown, gpointer unused)
{
  WT_FOREACH (WtEncounter, encounter, shown->realms->encounters) {
    g_autofree char *heading = wt_encounter_heading (shown, encounter->id);
    g_autofree char *stage = wt_encounter_stage_text (shown, encounter);
    g_autofree char *label =
        g_strdup_printf (_ ("%s · Turn %d · %s"), heading, encounter->turn, stage);
    wt_choices_add (choices, WT_SUBJECT_NONE, encounter->id, wt_id (label));
  }
}

/* Those with armies in them come first. */
static void
list_hexes (GArray *choices, const WtCampaign *shown, gpointer unused)
{
  g_autoptr (WtList) occupied = NULL;
  g_autoptr (WtList) others = NULL;

  WT_FOREACH (WtArmy, army, shown->realms->armies)
    if (army->hex)
      wt_list_put (&occupied, wt_record_ref (wt_campaign_province (shown, army->hex)));
  WT_FOREACH (WtProvince, hex, shown->provinces)
    if (!wt_list_find (occupied, hex->id))
      wt_list_append (&others, wt_record_ref (hex));
  wt_choices_add_all (choices, WT_SUBJECT_PROVINCE, occupied);
  wt_choices_add (choices, WT_SUBJECT_NONE, NULL, _ ("Off the map"));
  wt_choices_add_all (choices, WT_SUBJECT_PROVINCE, others);
}

static void
list_forts (GArray *choices, const WtCampaign *shown, gpointer unused)
{
  g_autoptr (WtList) all = wt_realms_catalogue (shown->realms, &wt_fort_type_type);

  wt_choices_add (choices, WT_SUBJECT_NONE, NULL, C_ ("fortification", "None"));
  wt_choices_add_all (choices, WT_SUBJECT_NONE, all);
}

static void
on_encounter (GtkWidget *picker, const WtWarPlace *place)
{
  wt_war_table_choose (wt_war_table_of_panel (place->pane), wt_picker_get (picker));
}

/* Where there is a battle to be had in the new hex, its armies take the field. */
static void
on_hex (GtkWidget *picker, const WtWarPlace *place)
{
  g_autoptr (WtEncounter) encounter = wt_war_setup_begin_edit (place->pane);
  const WtCampaign *campaign = wt_panel_get_shown (place->pane);

  if (!encounter)
    return;
  g_autoptr (WtEncounter) there = wt_encounter_new_in_hex (
      campaign, wt_picker_get (picker), encounter->sides[WT_WAR_ATTACKERS]->faction, NULL);
  for (WtWarCamp camp = 0; there && camp < WT_N_WAR_CAMPS; camp++)
    wt_record_take (&encounter->sides[camp], wt_record_ref (there->sides[camp]));
  wt_encounter_set_hex (encounter, campaign, wt_picker_get (picker));
  wt_war_setup_put (place->pane, encounter);
}

static void
on_fort (GtkWidget *picker, const WtWarPlace *place)
{
  g_autoptr (WtEncounter) encounter = wt_war_setup_begin_edit (place->pane);

  if (!encounter || encounter->fort == wt_picker_get (picker))
    return;
  encounter->fort = wt_picker_get (picker);
  encounter->fort_damage = 0;
  wt_war_setup_put (place->pane, encounter);
}

static void
on_fort_hp (GtkSpinButton *spin, WtWarSetupPane *self)
{
  wt_war_table_override (wt_war_table_of_panel (self), WT_WAR_SET_FORT_HP, NULL, NULL,
                         gtk_spin_button_get_value_as_int (spin));
}

static void
finish_name (WtWarSetupPane *self)
{
  g_autoptr (WtEncounter) encounter = self->name ? wt_war_setup_begin_edit (self) : NULL;

  if (!encounter || encounter->id != self->named ||
      !g_object_steal_data (G_OBJECT (self->name), "typed"))
    return;
  encounter->name = wt_entry_get_name (self->name);
  wt_war_setup_put (self, encounter);
}

static void
on_name_typed (GObject *entry)
{
  g_object_set_data (entry, "typed", entry);
}

static void
add_name (WtWarSetupPane *self, GtkWidget *list, const WtEncounter *encounter)
{
  GtkEventController *focus = gtk_event_controller_focus_new ();

  self->name = wt_control_append (
      list, _ ("Name"), "encounter-name",
      g_object_new (GTK_TYPE_ENTRY, "text", encounter->name ? encounter->name : "", "width-chars",
                    24, "placeholder-text", _ ("After its hex"), NULL));
  self->named = encounter->id;
  g_signal_connect (self->name, "changed", G_CALLBACK (on_name_typed), NULL);
  g_signal_connect_swapped (self->name, "activate", G_CALLBACK (finish_name), self);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (finish_name), self);
  gtk_widget_add_controller (self->name, focus);
}

static void
add_fort (WtWarSetupPane *self, GtkWidget *list, const WtWar *war)
{
  const char *const camps[] = { wt_war_camp_label (WT_WAR_ATTACKERS),
                                wt_war_camp_label (WT_WAR_DEFENDERS), NULL };

  wt_war_setup_add_picker (list, _ ("Fortification"), "fortification", list_forts,
                           war->fort ? wt_name (war->fort) : C_ ("fortification", "None"),
                           G_CALLBACK (on_fort), WT_IN_ENCOUNTER (fort));
  if (!war->fort)
    return;
  wt_war_setup_add_choice (list, _ ("Held By"), "held-by", camps, war->encounter,
                           WT_IN_ENCOUNTER (holder));
  GtkWidget *hp =
      wt_control_append (list, wt_war_setting_label (WT_WAR_SET_FORT_HP), "fortification-hp",
                         gtk_spin_button_new_with_range (0, war->fort->hp, 1));
  gtk_spin_button_set_value (GTK_SPIN_BUTTON (hp), war->fort_hp);
  wt_widget_ignore_wheel (hp);
  g_signal_connect (hp, "value-changed", G_CALLBACK (on_fort_hp), self);
}

static void
add_field (WtWarSetupPane *self, GtkWidget *column, const WtWar *war)
{
  const char *const lights[] = { wt_war_light_label (WT_WAR_DAYLIGHT),
                                 wt_war_light_label (WT_WAR_DIM_LIGHT),
                                 wt_war_light_label (WT_WAR_DARKNESS), NULL };
  const char *const weathers[] = { wt_war_weather_label (WT_WAR_CLEAR),
                                   wt_war_weather_label (WT_WAR_RAIN),
                                   wt_war_weather_label (WT_WAR_LIGHT_FOG),
                                   wt_war_weather_label (WT_WAR_HEAVY_FOG), NULL };
  const char *const winds[] = { wt_war_wind_label (WT_WAR_CALM),
                                wt_war_wind_label (WT_WAR_STRONG_WIND),
                                wt_war_wind_label (WT_WAR_WINDSTORM), NULL };
  const WtEncounter *encounter = war->encounter;
  const WtProvince *hex = wt_campaign_province (war->campaign, encounter->hex);
  GtkWidget *list = wt_group_append (column, _ ("Battlefield"));

  add_name (self, list, encounter);
  if (encounter->phase == WT_WAR_MUSTERING)
    wt_war_setup_add_picker (list, _ ("Hex"), "encounter-hex", list_hexes,
                             hex ? wt_name (hex) : _ ("Off the map"), G_CALLBACK (on_hex),
                             WT_IN_ENCOUNTER (hex));
  wt_war_setup_add_choice (list, _ ("Light"), "light", lights, encounter,
                           WT_IN_ENCOUNTER (ground.light));
  wt_war_setup_add_choice (list, _ ("Weather"), "weather", weathers, encounter,
                           WT_IN_ENCOUNTER (ground.weather));
  wt_war_setup_add_choice (list, _ ("Wind"), "wind", winds, encounter,
                           WT_IN_ENCOUNTER (ground.wind));
  wt_war_setup_add_switch (list, _ ("Difficult Terrain"), "difficult", encounter,
                           WT_IN_ENCOUNTER (ground.difficult));
  add_fort (self, list, war);
}

static void
wt_war_setup_pane_update (WtPanel *panel, WtChanges changes)
{
  WtWarSetupPane *self = WT_WAR_SETUP_PANE (panel);

  if (!(changes & (WT_CHANGED_VIEW | WT_CHANGED_SELECTION)))
    return;
  finish_name (self);
  self->name = NULL;

  WtWarTable *table = wt_war_table_of_panel (self);
  GtkWidget *column = wt_column_new ();
  if (table->encounter && (!table->war || wt_list_len (table->shown->realms->encounters) > 1)) {
    g_autofree char *heading = wt_encounter_heading (table->shown, table->encounter->id);
    wt_war_setup_add_picker (wt_group_append (column, NULL), _ ("Show"), "encounters",
                             list_encounters, wt_id (heading), G_CALLBACK (on_encounter),
                             WT_IN_ENCOUNTER (id));
  }
  for (WtWarCamp camp = 0; table->war && camp < WT_N_WAR_CAMPS; camp++) {
    if (camp == WT_WAR_ATTACKERS)
      add_field (self, column, table->war);
    wt_war_setup_add_side (self, column, table->war, camp);
  }
  if (!wt_document_get_viewer (table->document))
    gtk_box_append (GTK_BOX (column),
                    wt_action_button_new (_ ("_New Encounter"), "win.new-encounter", NULL));
  wt_bin_replace (self->slot, column);
}

static void
wt_war_setup_pane_constructed (GObject *object)
{
  WtWarSetupPane *self = WT_WAR_SETUP_PANE (object);

  G_OBJECT_CLASS (wt_war_setup_pane_parent_class)->constructed (object);
  self->slot = ADW_BIN (adw_bin_new ());
  adw_bin_set_child (ADW_BIN (self), wt_scroller_new (GTK_WIDGET (self->slot)));
  g_signal_connect_object (wt_panel_get_document (self), "finish-typing", G_CALLBACK (finish_name),
                           self, G_CONNECT_SWAPPED);
  wt_war_table_watch (self);
}

static void
wt_war_setup_pane_dispose (GObject *object)
{
  WT_WAR_SETUP_PANE (object)->name = NULL;
  G_OBJECT_CLASS (wt_war_setup_pane_parent_class)->dispose (object);
}

static void
wt_war_setup_pane_class_init (WtWarSetupPaneClass *class)
{
  G_OBJECT_CLASS (class)->constructed = wt_war_setup_pane_constructed;
  G_OBJECT_CLASS (class)->dispose = wt_war_setup_pane_dispose;
  WT_PANEL_CLASS (class)->update = wt_war_setup_pane_update;
}

static void
wt_war_setup_pane_init (WtWarSetupPane *self)
{
}
