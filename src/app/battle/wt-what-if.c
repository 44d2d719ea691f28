#include "wt-what-if.h"

#include "wt-battle-view.h"
#include "wt-labels.h"
#include "wt-odds-view.h"
#include "wt-picker.h"
#include "wt-supposition.h"
#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

#define WT_TYPE_WHAT_IF (wt_what_if_get_type ())
G_DECLARE_FINAL_TYPE (WtWhatIf, wt_what_if, WT, WHAT_IF, WtBattleView)

/* Those that tell in a battle. Out of Supply comes with hunger. */
static const WtStatus statuses[] = {
  WT_STATUS_DEFENSIVE,  WT_STATUS_INSPIRED,   WT_STATUS_DESPAIR,       WT_STATUS_FATIGUED,
  WT_STATUS_LAST_STAND, WT_STATUS_GARRISONED, WT_STATUS_LYING_IN_WAIT,
};

typedef struct {
  GtkWidget *force, *hunger, *statuses[G_N_ELEMENTS (statuses)];
} SideForm;

struct _WtWhatIf {
  WtBattleView parent;
  WtSupposition supposed;
  SideForm sides[2];
  GtkWidget *verdict, *province, *season, *walls, *ambush;
  WtOddsView *odds;
  gboolean filling;
};

G_DEFINE_FINAL_TYPE (WtWhatIf, wt_what_if, WT_TYPE_BATTLE_VIEW)

static void
fight_again (gpointer self)
{
  wt_panel_queue_update (self, WT_CHANGED_VIEW);
}

static void
fill_form (WtWhatIf *self)
{
  const WtSupposition *supposed = &self->supposed;

  self->filling = TRUE;
  for (WtSide side = WT_SIDE_ATTACKER; side <= WT_SIDE_DEFENDER; side++) {
    const SideForm *form = &self->sides[side];
    wt_picker_set_subject (form->force, WT_SUBJECT_FORCE, supposed->sides[side].force);
    gtk_spin_button_set_value (GTK_SPIN_BUTTON (form->hunger), supposed->sides[side].hunger);
    for (gsize i = 0; i < G_N_ELEMENTS (statuses); i++)
      gtk_check_button_set_active (GTK_CHECK_BUTTON (form->statuses[i]),
                                   (supposed->sides[side].status & statuses[i]) != 0);
  }
  wt_picker_set_subject (self->province, WT_SUBJECT_PROVINCE, supposed->province);
  gtk_spin_button_set_value (GTK_SPIN_BUTTON (self->walls), supposed->walls);
  gtk_drop_down_set_selected (GTK_DROP_DOWN (self->season), supposed->season);
  self->filling = FALSE;
}

static void
read_form (WtWhatIf *self)
{
  WtSupposition *supposed = &self->supposed;

  if (self->filling)
    return;
  for (WtSide side = WT_SIDE_ATTACKER; side <= WT_SIDE_DEFENDER; side++) {
    const SideForm *form = &self->sides[side];
    supposed->sides[side].hunger =
        gtk_spin_button_get_value_as_int (GTK_SPIN_BUTTON (form->hunger));
    supposed->sides[side].status = 0;
    for (gsize i = 0; i < G_N_ELEMENTS (statuses); i++)
      if (gtk_check_button_get_active (GTK_CHECK_BUTTON (form->statuses[i])))
        supposed->sides[side].status |= statuses[i];
  }
  supposed->walls = gtk_spin_button_get_value_as_int (GTK_SPIN_BUTTON (self->walls));
  supposed->season = (WtSeason) gtk_drop_down_get_selected (GTK_DROP_DOWN (self->season));
  supposed->ambush = gtk_switch_get_active (GTK_SWITCH (self->ambush));
  fight_again (self);
}

static void
suppose_province (WtWhatIf *self, WtId id)
{
  const WtProvince *province = wt_campaign_province (wt_panel_get_shown (self), id);

  self->supposed.province = id;
  self->supposed.walls =
      province ? MIN (province->walls + province->works, WT_MAX_SUPPOSED_WALLS) : 0;
}

/* A force comes as it is, and the defender where it stands. */
static void
suppose_force (WtWhatIf *self, WtSide side, const WtForce *force)
{
  if (!force)
    return;
  self->supposed.sides[side] = (WtContender){ force->id, force->status, force->hunger };
  wt_list_take (&self->supposed.rolls, NULL);
  if (side == WT_SIDE_DEFENDER)
    suppose_province (self, force->province);
}

static void
on_picked (WtWhatIf *self, GtkWidget *picker)
{
  if (picker == self->province)
    suppose_province (self, wt_picker_get (picker));
  else
    suppose_force (self, picker == self->sides[WT_SIDE_DEFENDER].force,
                   wt_campaign_force (wt_panel_get_shown (self), wt_picker_get (picker)));
  fill_form (self);
  fight_again (self);
}

static void
swap (GtkWidget *widget, const char *action, GVariant *unused)
{
  WtSupposition *supposed = &WT_WHAT_IF (widget)->supposed;
  WtContender attacker = supposed->sides[WT_SIDE_ATTACKER];

  supposed->sides[WT_SIDE_ATTACKER] = supposed->sides[WT_SIDE_DEFENDER];
  supposed->sides[WT_SIDE_DEFENDER] = attacker;
  wt_list_take (&supposed->rolls, NULL);
  fill_form (WT_WHAT_IF (widget));
  fight_again (widget);
}

static void
reroll (GtkWidget *widget, const char *action, GVariant *unused)
{
  WT_WHAT_IF (widget)->supposed.rerolls++;
  fight_again (widget);
}

static void
withdraw (WtBattleView *view, const WtRuling *roll)
{
  WtList **rolls = &WT_WHAT_IF (view)->supposed.rolls;
  const WtRuling *earlier = wt_rulings_find (*rolls, roll);

  for (guint i = wt_list_len (*rolls); i-- > 0;)
    if (wt_list_get (*rolls, i) == earlier)
      wt_list_remove (rolls, i);
  fight_again (view);
}

static void
give (WtBattleView *view, const WtRuling *roll)
{
  withdraw (view, roll);
  wt_list_append (&WT_WHAT_IF (view)->supposed.rolls, wt_record_ref (roll));
}

/* @scratch: (nullable): the campaign as it is supposed to be. */
static void
show_odds (WtWhatIf *self, const WtCampaign *scratch)
{
  WtMatch match = { .campaign = scratch, .ambush = self->supposed.ambush };

  for (WtSide side = WT_SIDE_ATTACKER; scratch && side <= WT_SIDE_DEFENDER; side++)
    match.forces[side] = wt_campaign_force (scratch, self->supposed.sides[side].force);
  wt_odds_view_show (self->odds, scratch ? &match : NULL);
}

static void
wt_what_if_update (WtPanel *panel, WtChanges changes)
{
  WtWhatIf *self = WT_WHAT_IF (panel);
  if (!(changes & WT_CHANGED_VIEW))
    return;
  g_autoptr (WtChapter) chapter = wt_supposition_fight (&self->supposed, wt_panel_get_shown (self));
  const WtEvent *event = chapter ? wt_list_get (chapter->events, 0) : NULL;

  if (event)
    wt_battle_view_show (self, chapter, event, self->supposed.rolls, WT_SAY_DICE);
  else
    wt_battle_view_show_none (
        self, _ ("Choose Two Forces"),
        wt_document_get_viewer (wt_panel_get_document (self))
            ? _ ("A player knows the formations of their own forces, and of those that scouts have "
                 "located.")
            : _ ("A battle needs an attacker, a different defender and a province."));
  g_autofree char *verdict =
      event ? wt_battle_text (wt_battle_view_get_battle (self)->names, event->battle) : NULL;
  wt_label_show (self->verdict, verdict);
  show_odds (self, chapter ? chapter->before : NULL);
}

/* Returns: (transfer full): the forces whose formations the viewer knows. */
static WtList *
list_formed (const WtCampaign *shown)
{
  WtList *forces = NULL;
  WT_FOREACH (WtForce, force, shown->forces)
    if (force->files)
      wt_list_append (&forces, wt_record_ref (force));
  return forces;
}

static void
choose_force (GArray *choices, const WtCampaign *shown, gpointer data)
{
  g_autoptr (WtList) forces = list_formed (shown);
  wt_choices_add_all (choices, WT_SUBJECT_FORCE, forces);
}

static GtkWidget *
add_picker (WtWhatIf *self, GtkWidget *list, const char *title, const char *name, WtPickerFill fill)
{
  GtkWidget *picker = wt_control_append (list, title, name,
                                         wt_picker_new (wt_panel_get_document (self), fill, NULL));

  g_signal_connect_swapped (picker, "picked", G_CALLBACK (on_picked), self);
  return picker;
}

static GtkWidget *
counter_new (WtWhatIf *self, int most)
{
  GtkWidget *counter = gtk_spin_button_new_with_range (0, most, 1);

  gtk_editable_set_width_chars (GTK_EDITABLE (counter), 2);
  gtk_editable_set_max_width_chars (GTK_EDITABLE (counter), 2);
  wt_widget_ignore_wheel (counter);
  g_signal_connect_swapped (counter, "value-changed", G_CALLBACK (read_form), self);
  return counter;
}

static void
add_ground (WtWhatIf *self, GtkWidget *list)
{
  const char *seasons[WT_N_SEASONS + 1] = { NULL };

  for (WtSeason season = 0; season < WT_N_SEASONS; season++)
    seasons[season] = wt_season_label (season);
  self->province = add_picker (self, list, _ ("Province"), "province", wt_choose_province);
  self->season =
      wt_control_append (list, _ ("Season"), "season", gtk_drop_down_new_from_strings (seasons));
  self->walls =
      wt_control_append (list, _ ("Walls"), "walls", counter_new (self, WT_MAX_SUPPOSED_WALLS));
  self->ambush = wt_control_append (list, _ ("Ambush"), "ambush", gtk_switch_new ());
  g_signal_connect_swapped (self->season, "notify::selected", G_CALLBACK (read_form), self);
  g_signal_connect_swapped (self->ambush, "notify::active", G_CALLBACK (read_form), self);
}

static GtkWidget *
attach (GtkGrid *grid, WtSide side, int row, const char *word, const char *title,
        GtkWidget *control)
{
  g_autofree char *name = g_strconcat (wt_side_words.words[side], "-", word, NULL);
  g_autofree char *label =
      g_strdup_printf (side == WT_SIDE_ATTACKER ? _ ("Attacker: %s") : _ ("Defender: %s"), title);

  if (side == WT_SIDE_ATTACKER)
    gtk_grid_attach (
        grid, g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 0.0, "hexpand", TRUE, NULL),
        0, row, 1, 1);
  g_object_set (control, "name", name, "halign", GTK_ALIGN_CENTER, NULL);
  wt_widget_set_label (control, label);
  gtk_grid_attach (grid, control, (int) side + 1, row, 1, 1);
  return control;
}

static GtkWidget *
statuses_new (WtWhatIf *self)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 6, NULL);

  wt_widget_add_style (GTK_WIDGET (grid), "card statuses");
  for (WtSide side = WT_SIDE_ATTACKER; side <= WT_SIDE_DEFENDER; side++) {
    SideForm *form = &self->sides[side];
    GtkWidget *heading = gtk_label_new (side == WT_SIDE_ATTACKER ? _ ("Attacker") : _ ("Defender"));
    int row = 0;

    gtk_widget_add_css_class (heading, "caption-heading");
    gtk_grid_attach (grid, heading, (int) side + 1, row++, 1, 1);
    for (gsize i = 0; i < G_N_ELEMENTS (statuses); i++) {
      form->statuses[i] =
          attach (grid, side, row++, wt_status_words.words[g_bit_nth_lsf (statuses[i], -1)],
                  wt_status_label (statuses[i]), gtk_check_button_new ());
      g_signal_connect_swapped (form->statuses[i], "toggled", G_CALLBACK (read_form), self);
    }
    form->hunger =
        attach (grid, side, row, "hunger", _ ("Hunger"), counter_new (self, WT_MAX_HUNGER));
  }
  return GTK_WIDGET (grid);
}

static GtkWidget *
form_new (WtWhatIf *self)
{
  GtkWidget *column = wt_column_new ();
  GtkWidget *list = wt_group_append (column, NULL);

  self->odds = g_object_new (WT_TYPE_ODDS_VIEW, NULL);
  self->verdict = wt_paragraph_new (NULL, "verdict");
  gtk_widget_set_name (self->verdict, "verdict");
  self->sides[WT_SIDE_ATTACKER].force =
      add_picker (self, list, _ ("Attacker"), "attacker", choose_force);
  self->sides[WT_SIDE_DEFENDER].force =
      add_picker (self, list, _ ("Defender"), "defender", choose_force);
  add_ground (self, list);
  gtk_box_append (GTK_BOX (column), statuses_new (self));
  return wt_box_new (GTK_ORIENTATION_VERTICAL, 0, wt_scroller_new (column), self->odds,
                     self->verdict, NULL);
}

static void
wt_what_if_finalize (GObject *object)
{
  wt_list_unref (WT_WHAT_IF (object)->supposed.rolls);
  G_OBJECT_CLASS (wt_what_if_parent_class)->finalize (object);
}

static void
wt_what_if_class_init (WtWhatIfClass *class)
{
  G_OBJECT_CLASS (class)->finalize = wt_what_if_finalize;
  WT_PANEL_CLASS (class)->update = wt_what_if_update;
  WT_BATTLE_VIEW_CLASS (class)->give = give;
  WT_BATTLE_VIEW_CLASS (class)->withdraw = withdraw;
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (class), "battle.reroll", NULL, reroll);
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (class), "battle.swap", NULL, swap);
}

static void
wt_what_if_init (WtWhatIf *self)
{
}

/* Returns: (nullable): a hostile force before a friendly one, and a neighbour before the rest. */
static const WtForce *
likeliest_enemy (const WtCampaign *campaign, const WtForce *force)
{
  const WtProvince *home = wt_campaign_province (campaign, force->province);
  const WtFaction *faction = wt_campaign_faction_of (campaign, force);
  const WtForce *likeliest = NULL;
  int best = -1;

  WT_FOREACH (WtForce, other, campaign->forces) {
    int score = 2 * !wt_factions_friendly (faction, wt_campaign_faction_of (campaign, other)) +
                (other->province == home->id || wt_ids_contain (home->borders, other->province));
    if (other != force && other->files && score > best) {
      likeliest = other;
      best = score;
    }
  }
  return likeliest;
}

/* @by: (nullable): any force will do. Returns: (nullable): the first Attack ordered that can be
 * supposed. */
static const WtOrder *
ordered_attack (const WtCampaign *campaign, const WtList *formed, WtId by)
{
  WT_FOREACH (WtOrders, orders, campaign->orders) {
    WT_FOREACH (WtOrder, given, orders->list) {
      const WtOrder *order = wt_order_core (given);
      if (wt_order_kind (order) == WT_ORDER_ATTACK && (!by || order->force == by) &&
          wt_list_find (formed, order->force) && wt_list_find (formed, order->target))
        return order;
    }
  }
  return NULL;
}

/* Begins with the selected force, and with a battle that has been ordered where there is one. */
static void
suppose_likeliest (WtWhatIf *self, WtDocument *document)
{
  const WtCampaign *campaign = wt_document_get_shown (document);
  g_autoptr (WtList) formed = list_formed (campaign);
  const WtForce *first =
      wt_list_find (formed, wt_document_get_selected (document, WT_SUBJECT_FORCE));
  const WtOrder *attack = ordered_attack (campaign, formed, first ? first->id : NULL);

  self->supposed.season = campaign->season;
  if (!first)
    first = attack ? wt_list_find (formed, attack->force) : wt_list_get (formed, 0);
  if (!first)
    return;
  suppose_force (self, WT_SIDE_ATTACKER, first);
  suppose_force (self, WT_SIDE_DEFENDER,
                 attack ? wt_list_find (formed, attack->target)
                        : likeliest_enemy (campaign, first));
}

void
wt_what_if_present (GtkWindow *parent, WtDocument *document)
{
  WtWhatIf *self = WT_WHAT_IF (wt_panel_new (WT_TYPE_WHAT_IF, document));

  suppose_likeliest (self, document);
  wt_battle_view_set_first_page (self, form_new (self), _ ("Suppose"));
  fill_form (self);
  wt_battle_view_set_title (self, _ ("What-If Battle"),
                            wt_document_get_viewer (document)
                                ? _ ("On what this player knows, and no more")
                                : _ ("Nothing here changes the campaign"));
  wt_battle_view_add_tool (self, "battle.reroll", "view-refresh-symbolic",
                           _ ("Roll Again (Ctrl+R)"), "<Control>r");
  wt_battle_view_add_tool (self, "battle.swap", "object-flip-horizontal-symbolic",
                           _ ("Swap Sides (Ctrl+T)"), "<Control>t");
  wt_battle_view_present (self, parent, _ ("What-If Battle"));
}
