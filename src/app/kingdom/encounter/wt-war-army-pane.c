#include "wt-war-panes.h"

#include "wt-army-card.h"
#include "wt-war-labels.h"
#include "wt-war-text.h"
#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

struct _WtWarArmyPane {
  WtPanel parent;
  GtkWidget *nobody, *card, *standing, *powers, *heroes, *party_level;
  GtkWidget *controls[WT_N_WAR_SETTINGS]; /* refreshed in place, so that they keep the focus */
  AdwBin *links;
  WtId army; /* (nullable) */
  gboolean refreshing;
};

G_DEFINE_FINAL_TYPE (WtWarArmyPane, wt_war_army_pane, WT_TYPE_PANEL)

static const WtWarSetting listed[] = {
  WT_WAR_SET_HP,         WT_WAR_SET_SHAKEN,     WT_WAR_SET_WEARY,   WT_WAR_SET_MIRED,
  WT_WAR_SET_SHOTS,      WT_WAR_SET_POTIONS,    WT_WAR_SET_ACTIONS, WT_WAR_SET_MODIFIER,
  WT_WAR_SET_INITIATIVE, WT_WAR_SET_REACTION,   WT_WAR_SET_DISTANT, WT_WAR_SET_FORTIFIED,
  WT_WAR_SET_CONCEALED,  WT_WAR_SET_OUTFLANKED, WT_WAR_SET_ROUTED,  WT_WAR_SET_FLED,
  WT_WAR_SET_DESTROYED,  WT_WAR_SET_EFFECTS,
};

static void
on_set (GtkWidget *control, WtWarArmyPane *self)
{
  if (self->refreshing)
    return;
  WtWarTable *table = wt_war_table_of_panel (self);
  WtWarSetting setting = GPOINTER_TO_INT (g_object_get_data (G_OBJECT (control), "setting"));
  int value = GTK_IS_SPIN_BUTTON (control)
                  ? gtk_spin_button_get_value_as_int (GTK_SPIN_BUTTON (control))
                  : gtk_check_button_get_active (GTK_CHECK_BUTTON (control));
  WtId army = self->army;

  wt_war_table_override (table, setting, army, g_object_get_data (G_OBJECT (control), "other"),
                         value);
  /* It stays in sight even if that ends its turn, and a refused change is taken back. */
  wt_war_table_select (wt_war_table_of_panel (self), army, FALSE);
}

static GtkWidget *
add_control (WtWarArmyPane *self, GtkWidget *list, WtWarSetting setting, const char *title,
             const char *word, gboolean on)
{
  gboolean figure = setting < WT_WAR_SET_REACTION;
  GtkWidget *control = figure ? gtk_spin_button_new_with_range (0, 1, 1)
                              : g_object_new (GTK_TYPE_CHECK_BUTTON, "active", on, NULL);
  g_autofree char *name = g_strconcat ("set-", word, NULL);

  if (figure) {
    wt_widget_ignore_wheel (control);
    gtk_editable_set_width_chars (GTK_EDITABLE (control), 3);
  }
  g_object_set_data (G_OBJECT (control), "setting", GINT_TO_POINTER (setting));
  g_signal_connect (control, figure ? "value-changed" : "toggled", G_CALLBACK (on_set), self);
  return wt_control_append (list, title, name, control);
}

static void
show_setting (WtWarArmyPane *self, const WtWar *war, WtWarSetting setting, int army)
{
  GtkWidget *control = self->controls[setting];
  int least;
  int most;
  int value = wt_war_setting (war, setting, army, WT_WAR_NOBODY, &least, &most);

  wt_control_set_visible (control, most > least);
  if (GTK_IS_SPIN_BUTTON (control)) {
    gtk_spin_button_set_range (GTK_SPIN_BUTTON (control), least, most);
    gtk_spin_button_set_value (GTK_SPIN_BUTTON (control), value);
  } else {
    gtk_check_button_set_active (GTK_CHECK_BUTTON (control), value);
  }
}

static GtkWidget *
links_new (WtWarArmyPane *self, const WtWar *war, int army)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 8);
  WtWarSet enemies = war->hosts[wt_war_other_camp (war->armies[army].camp)].armies & war->standing;
  GtkWidget *list = enemies && wt_war_has (war->standing, army)
                        ? wt_group_append (box, _ ("Engaged With"))
                        : NULL;

  WT_FOREACH_ARMY (enemy, list ? enemies : 0)
  {
    g_autofree char *word = g_strconcat ("engaged-", wt_war_id (war, enemy), NULL);
    GtkWidget *control = add_control (self, list, WT_WAR_SET_ENGAGED, wt_war_name (war, enemy),
                                      word, wt_war_has (war->armies[army].engaged, enemy));
    g_object_set_data (G_OBJECT (control), "other", (gpointer) wt_war_id (war, enemy));
  }
  return box;
}

static void
show_powers (WtWarArmyPane *self, const WtWar *war, const WtWarToken *token)
{
  int army = wt_war_index (war, token->army->id);

  for (gsize i = 0; i < G_N_ELEMENTS (listed); i++)
    show_setting (self, war, listed[i], army);
  gtk_check_button_set_active (GTK_CHECK_BUTTON (self->heroes),
                               (token->stance.when & WT_IF_HEROES) != 0);
  wt_bin_replace (self->links, links_new (self, war, army));
}

static void
wt_war_army_pane_update (WtPanel *panel, WtChanges changes)
{
  WtWarArmyPane *self = WT_WAR_ARMY_PANE (panel);
  WtWarTable *table = wt_war_table_of_panel (self);
  const WtWarToken *token = wt_war_table_get_token (table);

  if (!(changes & (WT_CHANGED_VIEW | WT_CHANGED_SELECTION)))
    return;
  g_autofree char *standing = token ? wt_war_token_text (table->tokens, token) : NULL;
  self->army = token ? token->army->id : NULL;
  gtk_widget_set_visible (self->nobody, !token);
  gtk_widget_set_visible (self->powers, token && table->war);
  wt_label_show (self->standing, standing);
  /* One of the fallen has no card. */
  wt_army_card_show (WT_ARMY_CARD (self->card), table->shown,
                     token ? wt_realms_army (table->shown->realms, self->army) : NULL,
                     token ? &token->stance : NULL);
  self->refreshing = TRUE;
  if (token && table->war)
    show_powers (self, table->war, token);
  else
    adw_bin_set_child (self->links, NULL);
  self->refreshing = FALSE;
}

/* K105 */
static void
on_heroes (WtWarArmyPane *self)
{
  const WtArmy *now =
      self->refreshing ? NULL : wt_realms_army (wt_panel_get_shown (self)->realms, self->army);
  g_autoptr (WtArmy) army = now ? wt_record_copy (now) : NULL;

  if (!army)
    return;
  army->heroes = gtk_check_button_get_active (GTK_CHECK_BUTTON (self->heroes))
                     ? wt_id (_ ("The party"))
                     : NULL;
  wt_document_change (wt_panel_get_document (self), WT_COMMAND_PUT, army);
}

/* K106 */
static void
on_smite (WtWarArmyPane *self)
{
  WtWarTable *table = wt_war_table_of_panel (self);
  g_autoptr (WtWarOrder) order = wt_record_new (&wt_war_order_type);

  gtk_spin_button_update (GTK_SPIN_BUTTON (self->party_level));
  order->encounter = table->encounter ? table->encounter->id : NULL;
  order->verb = WT_WAR_SMITE;
  order->target = self->army;
  order->party_level = gtk_spin_button_get_value_as_int (GTK_SPIN_BUTTON (self->party_level));
  wt_war_table_play (table, order);
}

static void
build_powers (WtWarArmyPane *self)
{
  GtkWidget *list = wt_group_append (self->powers, _ ("Override"));
  GtkWidget *smite = g_object_new (GTK_TYPE_BUTTON, "label", wt_war_verb_label (WT_WAR_SMITE),
                                   "name", "great-magic", NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (listed); i++)
    self->controls[listed[i]] =
        add_control (self, list, listed[i], wt_war_setting_label (listed[i]),
                     wt_war_setting_words.words[listed[i]], FALSE);
  gtk_box_append (GTK_BOX (self->powers), GTK_WIDGET (self->links));
  list = wt_group_append (self->powers, _ ("Heroes and Great Magic"));
  self->heroes = wt_control_append (list, _ ("Player Characters Fight in It"), "heroes",
                                    gtk_check_button_new ());
  self->party_level = wt_control_append (list, _ ("The Casters’ Level, or 0 for Their Kingdom’s"),
                                         "party-level", gtk_spin_button_new_with_range (0, 30, 1));
  wt_widget_ignore_wheel (self->party_level);
  gtk_box_append (GTK_BOX (self->powers), smite);
  g_signal_connect_swapped (self->heroes, "toggled", G_CALLBACK (on_heroes), self);
  g_signal_connect_swapped (smite, "clicked", G_CALLBACK (on_smite), self);
}

static void
wt_war_army_pane_constructed (GObject *object)
{
  WtWarArmyPane *self = WT_WAR_ARMY_PANE (object);
  GtkWidget *column = wt_column_new ();

  G_OBJECT_CLASS (wt_war_army_pane_parent_class)->constructed (object);
  self->nobody = wt_paragraph_new (_ ("Select an army on the board."), "dim-label");
  self->card = wt_army_card_new (WT_ARMY_CARD_COMPACT);
  self->standing = wt_paragraph_new (NULL, "caption");
  self->powers = gtk_box_new (GTK_ORIENTATION_VERTICAL, 8);
  self->links = ADW_BIN (adw_bin_new ());
  build_powers (self);
  gtk_box_append (GTK_BOX (column), self->nobody);
  gtk_box_append (GTK_BOX (column), self->card);
  gtk_box_append (GTK_BOX (column), self->standing);
  gtk_box_append (GTK_BOX (column), self->powers);
  adw_bin_set_child (ADW_BIN (self), wt_scroller_new (column));
  wt_war_table_watch (self);
}

static void
wt_war_army_pane_class_init (WtWarArmyPaneClass *class)
{
  G_OBJECT_CLASS (class)->constructed = wt_war_army_pane_constructed;
  WT_PANEL_CLASS (class)->update = wt_war_army_pane_update;
}

static void
wt_war_army_pane_init (WtWarArmyPane *self)
{
}
