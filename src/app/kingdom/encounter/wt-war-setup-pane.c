#include "wt-war-panes.h"

#include "wt-encounter-setup.h"
#include "wt-log-text.h"
#include "wt-picker.h"
#include "wt-roll-text.h"
#include "wt-stat-block.h"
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

/* The figure or id that a control edits: in the encounter, or with a camp in that side. */
typedef struct {
  WtWarSetupPane *pane;
  int camp;
  gsize offset;
} Place;

#define WHOLE (-1)
#define IN_ENCOUNTER(member) ((Place){ self, WHOLE, offsetof (WtEncounter, member) })
#define IN_SIDE(member) ((Place){ self, (int) camp, offsetof (WtWarSide, member) })

/* Returns: (transfer full) (nullable): a copy of the encounter in sight. */
static WtEncounter *
begin_edit (WtWarSetupPane *self)
{
  WtWarTable *table = wt_war_table_of_panel (self);
  return table->war ? wt_record_copy (table->encounter) : NULL;
}

/* A refused change is taken back by the update. */
static void
put (WtWarSetupPane *self, const WtEncounter *encounter)
{
  wt_document_change (wt_panel_get_document (self), WT_COMMAND_PUT, encounter);
  wt_panel_queue_update (self, WT_CHANGED_VIEW);
}

static gpointer
address_in (WtEncounter *encounter, const Place *place)
{
  return G_STRUCT_MEMBER_P (place->camp == WHOLE ? encounter
                                                 : wt_record_edit (&encounter->sides[place->camp]),
                            place->offset);
}

static int
figure_at (const WtEncounter *encounter, Place place)
{
  return G_STRUCT_MEMBER (
      int, place.camp == WHOLE ? (gconstpointer) encounter : encounter->sides[place.camp],
      place.offset);
}

static void
free_place (gpointer place, GClosure *unused)
{
  g_free (place);
}

static void
connect_at (GtkWidget *control, const char *signal, GCallback handler, Place place)
{
  g_signal_connect_data (control, signal, handler, g_memdup2 (&place, sizeof place), free_place, 0);
}

static void
on_figure (GtkWidget *control, GParamSpec *unused, const Place *place)
{
  g_autoptr (WtEncounter) encounter = begin_edit (place->pane);

  if (!encounter)
    return;
  *(int *) address_in (encounter, place) =
      GTK_IS_SWITCH (control) ? gtk_switch_get_active (GTK_SWITCH (control))
                              : (int) gtk_drop_down_get_selected (GTK_DROP_DOWN (control));
  put (place->pane, encounter);
}

static GtkWidget *
add_control (GtkWidget *list, const char *title, const char *word, int camp, GtkWidget *control)
{
  g_autofree char *name =
      camp == WHOLE ? g_strdup (word) : g_strjoin ("-", wt_war_camp_words.words[camp], word, NULL);
  return wt_control_append (list, title, name, control);
}

static void
add_switch (GtkWidget *list, const char *title, const char *word, const WtEncounter *encounter,
            Place place)
{
  GtkWidget *control = g_object_new (GTK_TYPE_SWITCH, "active", figure_at (encounter, place), NULL);
  connect_at (add_control (list, title, word, place.camp, control), "notify::active",
              G_CALLBACK (on_figure), place);
}

/* @labels: one for each value from 0, and NULL. */
static void
add_choice (GtkWidget *list, const char *title, const char *word, const char *const *labels,
            const WtEncounter *encounter, Place place)
{
  GtkWidget *control = gtk_drop_down_new_from_strings (labels);

  gtk_drop_down_set_selected (GTK_DROP_DOWN (control), (guint) figure_at (encounter, place));
  connect_at (add_control (list, title, word, place.camp, control), "notify::selected",
              G_CALLBACK (on_figure), place);
}

static void
add_bonus (GtkWidget *list, const char *title, const char *word, int most,
           const WtEncounter *encounter, Place place)
{
  g_auto (GStrv) labels = g_new0 (char *, most + 2);

  for (int bonus = 0; bonus <= most; bonus++)
    labels[bonus] = wt_modifier_text (bonus);
  add_choice (list, title, word, (const char *const *) labels, encounter, place);
}

static void
add_picker (GtkWidget *list, const char *title, const char *word, WtPickerFill fill,
            const char *label, GCallback on_picked, Place place)
{
  GtkWidget *picker = wt_picker_new (wt_panel_get_document (place.pane), fill, place.pane);

  wt_picker_set (picker, NULL, label);
  connect_at (add_control (list, title, word, place.camp, picker), "picked", on_picked, place);
}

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

static void
on_encounter (GtkWidget *picker, const Place *place)
{
  wt_war_table_choose (wt_war_table_of_panel (place->pane), wt_picker_get (picker));
}

/* Where there is a battle to be had in the new hex, its armies take the field. */
static void
on_hex (GtkWidget *picker, const Place *place)
{
  g_autoptr (WtEncounter) encounter = begin_edit (place->pane);
  const WtCampaign *campaign = wt_panel_get_shown (place->pane);

  if (!encounter)
    return;
  g_autoptr (WtEncounter) there = wt_encounter_new_in_hex (
      campaign, wt_picker_get (picker), encounter->sides[WT_WAR_ATTACKERS]->faction, NULL);
  for (WtWarCamp camp = 0; there && camp < WT_N_WAR_CAMPS; camp++)
    wt_record_take (&encounter->sides[camp], wt_record_ref (there->sides[camp]));
  wt_encounter_set_hex (encounter, campaign, wt_picker_get (picker));
  put (place->pane, encounter);
}

static void
on_fort (GtkWidget *picker, const Place *place)
{
  g_autoptr (WtEncounter) encounter = begin_edit (place->pane);

  if (!encounter || encounter->fort == wt_picker_get (picker))
    return;
  encounter->fort = wt_picker_get (picker);
  encounter->fort_damage = 0;
  put (place->pane, encounter);
}

/* Picking the other side's faction changes the two over. */
static void
on_faction (GtkWidget *picker, const Place *place)
{
  g_autoptr (WtEncounter) encounter = begin_edit (place->pane);
  WtWarCamp other = wt_war_other_camp ((WtWarCamp) place->camp);

  if (!encounter)
    return;
  if (encounter->sides[other]->faction == wt_picker_get (picker)) {
    WtWarSide *side = encounter->sides[other];
    encounter->sides[other] = encounter->sides[place->camp];
    encounter->sides[place->camp] = side;
    encounter->holder = wt_war_other_camp (encounter->holder);
  } else {
    *(WtId *) address_in (encounter, place) = wt_picker_get (picker);
  }
  put (place->pane, encounter);
}

static void
on_enlist (GtkWidget *picker, const Place *place)
{
  g_autoptr (WtEncounter) encounter = begin_edit (place->pane);

  if (encounter && wt_encounter_enlist (encounter, (WtWarCamp) place->camp, wt_picker_get (picker)))
    put (place->pane, encounter);
}

static void
on_withdraw (GtkWidget *button, WtWarSetupPane *self)
{
  g_autoptr (WtEncounter) encounter = begin_edit (self);

  if (!encounter)
    return;
  wt_encounter_withdraw (encounter, g_object_get_data (G_OBJECT (button), "army"));
  put (self, encounter);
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
  g_autoptr (WtEncounter) encounter = self->name ? begin_edit (self) : NULL;

  if (!encounter || encounter->id != self->named ||
      !g_object_steal_data (G_OBJECT (self->name), "typed"))
    return;
  encounter->name = wt_entry_get_name (self->name);
  put (self, encounter);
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

  add_picker (list, _ ("Fortification"), "fortification", list_forts,
              war->fort ? wt_name (war->fort) : C_ ("fortification", "None"), G_CALLBACK (on_fort),
              IN_ENCOUNTER (fort));
  if (!war->fort)
    return;
  add_choice (list, _ ("Held By"), "held-by", camps, war->encounter, IN_ENCOUNTER (holder));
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
    add_picker (list, _ ("Hex"), "encounter-hex", list_hexes,
                hex ? wt_name (hex) : _ ("Off the map"), G_CALLBACK (on_hex), IN_ENCOUNTER (hex));
  add_choice (list, _ ("Light"), "light", lights, encounter, IN_ENCOUNTER (ground.light));
  add_choice (list, _ ("Weather"), "weather", weathers, encounter, IN_ENCOUNTER (ground.weather));
  add_choice (list, _ ("Wind"), "wind", winds, encounter, IN_ENCOUNTER (ground.wind));
  add_switch (list, _ ("Difficult Terrain"), "difficult", encounter,
              IN_ENCOUNTER (ground.difficult));
  add_fort (self, list, war);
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

static void
add_side (WtWarSetupPane *self, GtkWidget *column, const WtWar *war, WtWarCamp camp)
{
  const WtEncounter *encounter = war->encounter;
  const char *faction = wt_name (wt_campaign_faction (war->campaign, war->hosts[camp].faction));
  g_autofree char *heading = g_strjoin (" · ", wt_war_camp_label (camp), faction, NULL);
  GtkWidget *list = wt_group_append (column, heading);

  if (encounter->phase == WT_WAR_MUSTERING)
    add_picker (list, _ ("Faction"), "faction", list_factions, faction, G_CALLBACK (on_faction),
                IN_SIDE (faction));
  WT_FOREACH_ARMY (army, war->hosts[camp].armies)
  add_army (self, list, war, war->armies[army].profile->army);
  if (wt_war_count (war->hosts[camp].armies) < WT_WAR_MAX_SIDE)
    add_picker (list, _ ("Add an Army"), "enlist", list_armies, NULL, G_CALLBACK (on_enlist),
                IN_SIDE (combatants));
  add_switch (list, _ ("The Computer Plays"), "computer", encounter, IN_SIDE (computer));
  add_switch (list, _ ("Its Dice Are Typed In"), "typed-dice", encounter, IN_SIDE (typed_dice));
  if (encounter->phase == WT_WAR_MUSTERING)
    add_bonus (list, _ ("Initiative from a Gambit"), "gambit", 4, encounter, IN_SIDE (gambit));
  add_bonus (list, _ ("Great Magic on Its Checks"), "great-magic", 2, encounter, IN_SIDE (magic));
  if (war->hosts[camp].kingdom)
    add_switch (list, _ ("Its Heroes Duel Afterwards"), "duel", encounter, IN_SIDE (duel));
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
    add_picker (wt_group_append (column, NULL), _ ("Show"), "encounters", list_encounters,
                wt_id (heading), G_CALLBACK (on_encounter), IN_ENCOUNTER (id));
  }
  for (WtWarCamp camp = 0; table->war && camp < WT_N_WAR_CAMPS; camp++) {
    if (camp == WT_WAR_ATTACKERS)
      add_field (self, column, table->war);
    add_side (self, column, table->war, camp);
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
