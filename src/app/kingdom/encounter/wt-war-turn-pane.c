#include "wt-war-panes.h"

#include "wt-encounter-log.h"
#include "wt-log-text.h"
#include "wt-roll-text.h"
#include "wt-rulebook.h"
#include "wt-sum-view.h"
#include "wt-war-labels.h"
#include "wt-war-text.h"
#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

#define TARGETS_ABREAST 3
#define N_KEYS 9

struct _WtWarTurnPane {
  WtPanel parent;
  AdwBin *slot;
  GtkWidget *ruling_bar;
  /* These are in the slot's child. */
  GtkWidget *moves;   /* (nullable) */
  GtkWidget *primary; /* (nullable): where the focus goes */
  int next_target;
  WtWarRuling previewed;
};

G_DEFINE_FINAL_TYPE (WtWarTurnPane, wt_war_turn_pane, WT_TYPE_PANEL)

typedef struct {
  WtWarMove moves[WT_WAR_MAX_OPTIONS];
  int len;
  WtWarMove advised;
} Options;

static void
aim_at (WtWarTurnPane *self, int target)
{
  WtWarTable *table = wt_war_table_of_panel (self);

  if (table->war && target != WT_WAR_NOBODY && target < table->war->n_armies)
    wt_war_table_select (table, wt_war_id (table->war, target), target == WT_WAR_FORT);
}

static void
on_target (GtkWidget *button, WtWarTurnPane *self)
{
  aim_at (self, GPOINTER_TO_INT (g_object_get_data (G_OBJECT (button), "target")));
}

static gboolean
is_target (const Options *options, int target)
{
  for (int i = 0; i < options->len && target != WT_WAR_NOBODY; i++)
    if (options->moves[i].target == target)
      return TRUE;
  return FALSE;
}

/* The one that is selected, or else the computer's, or else the first. */
static int
choose_target (const WtWarTable *table, const Options *options)
{
  int selected = table->fort_selected ? WT_WAR_FORT : wt_war_index (table->war, table->selected);

  if (is_target (options, selected))
    return selected;
  return options->advised.target != WT_WAR_NOBODY ? options->advised.target
                                                  : options->moves[0].target;
}

static GtkWidget *
target_button_new (WtWarTurnPane *self, const WtWar *war, int target, gboolean chosen)
{
  g_autofree char *name =
      g_strconcat ("target-", target >= 0 ? wt_war_id (war, target) : WT_WAR_FORT_WORD, NULL);
  GtkWidget *label = wt_line_new (wt_war_name (war, target), NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", label, "active", chosen,
                                    "name", name, "tooltip-text", wt_war_name (war, target), NULL);

  g_object_set (label, "xalign", 0.5, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, NULL);
  wt_widget_set_label (button, wt_war_name (war, target));
  g_object_set_data (G_OBJECT (button), "target", GINT_TO_POINTER (target));
  g_signal_connect (button, "clicked", G_CALLBACK (on_target), self);
  return button;
}

static GtkWidget *
targets_new (WtWarTurnPane *self, const WtWar *war, const Options *options, int chosen)
{
  GtkWidget *grid = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, "column-spacing", 4,
                                  "row-spacing", 4, NULL);
  int count = 0;

  gtk_widget_add_css_class (grid, "targets");
  for (int target = WT_WAR_FORT; target < war->n_armies; target++) {
    if (!is_target (options, target))
      continue;
    if (count == 0 || (target > chosen && self->next_target <= chosen))
      self->next_target = target;
    gtk_grid_attach (GTK_GRID (grid), target_button_new (self, war, target, target == chosen),
                     count % TARGETS_ABREAST, count / TARGETS_ABREAST, 1, 1);
    count++;
  }
  return grid;
}

static gboolean
awaits_die (WtWarTurnPane *self)
{
  const WtWarTable *table = wt_war_table_of_panel (self);
  return self->moves && table->task && wt_war_step_is_roll (table->task->kind);
}

static void
on_move (WtWarTurnPane *self, GtkListBoxRow *row)
{
  gtk_widget_grab_focus (GTK_WIDGET (row));
  wt_war_table_play (wt_war_table_of_panel (self), wt_war_move_row_get_order (row));
}

/* Returns: what the colours of the chances stand for. */
static GtkWidget *
key_new (const WtWarTable *table)
{
  WtWarMove move = wt_war_move (WT_WAR_ROLL, WT_WAR_NOBODY);
  const char *outcomes[WT_N_DEGREES];
  WtDegreeOdds odds;

  for (int degree = 0; degree < WT_N_DEGREES; degree++)
    outcomes[degree] = wt_war_task_outcome (table->war, table->task, degree);
  if (!outcomes[WT_SUCCESS])
    return wt_degree_legend_new ();
  move.ruling = table->ruling;
  g_autoptr (WtRoll) roll = wt_war_preview (table->war, table->task, &move);
  wt_preview_odds (roll, &odds);
  return wt_outcomes_view_new (odds, outcomes);
}

/* An army's actions are listed for one target at a time. */
static void
add_moves (WtWarTurnPane *self, WtWarTable *table, GtkWidget *column)
{
  g_autofree Options *options = g_new (Options, 1);
  gboolean acting = table->task->kind == WT_WAR_STEP_ACTION;
  int key = 1;

  options->len = wt_war_options (table->war, table->task, options->moves);
  options->advised = wt_war_choose (table->war, table->task);
  int target = choose_target (table, options);
  if (acting)
    gtk_box_append (GTK_BOX (column), targets_new (self, table->war, options, target));
  self->moves = wt_group_append (column, NULL);
  gtk_widget_add_css_class (self->moves, "moves");
  wt_widget_set_label (self->moves, _ ("What can be done"));
  g_signal_connect_swapped (self->moves, "row-activated", G_CALLBACK (on_move), self);

  for (const WtWarMove *move = options->moves; move < options->moves + options->len; move++) {
    if (acting && move->target != target && move->target != WT_WAR_NOBODY)
      continue;
    gboolean advised = move->verb == options->advised.verb &&
                       move->target == options->advised.target &&
                       move->ally == options->advised.ally;
    GtkWidget *row = wt_war_move_row_new (
        table, move, key <= N_KEYS && !awaits_die (self) ? key : 0, !acting || move->ally >= 0,
        advised && options->len > 1 && table->task->kind != WT_WAR_STEP_DUEL);
    gtk_list_box_append (GTK_LIST_BOX (self->moves), row);
    if (advised || key == 1)
      self->primary = row;
    key++;
  }
  if (acting || (awaits_die (self) && table->task->kind != WT_WAR_STEP_INITIATIVE))
    gtk_box_append (GTK_BOX (column), key_new (table));
  if (awaits_die (self))
    gtk_box_append (GTK_BOX (column),
                    wt_paragraph_new (_ ("Type what the die shows, and press Enter. With nothing "
                                         "typed, it is rolled for you."),
                                      "dim-label"));
}

static void
add_button (WtWarTurnPane *self, GtkWidget *column, const char *label, const char *action)
{
  GtkWidget *button =
      wt_action_button_new (label, action, self->primary ? NULL : "suggested-action");

  gtk_box_append (GTK_BOX (column), button);
  if (!self->primary)
    self->primary = button;
}

static void
add_heading (GtkWidget *column, const char *text, const char *rule)
{
  GtkWidget *words = wt_paragraph_new (text, "question");
  GtkWidget *link = wt_rule_link_new (rule);

  gtk_widget_set_hexpand (words, TRUE);
  gtk_widget_set_valign (link, GTK_ALIGN_START);
  gtk_box_append (GTK_BOX (column), wt_box_new (GTK_ORIENTATION_HORIZONTAL, 8, words, link, NULL));
}

static void
add_task (WtWarTurnPane *self, WtWarTable *table, GtkWidget *column)
{
  g_autofree char *question = wt_war_task_text (table->war, table->task);

  add_heading (column, question, wt_war_step_rule (table->task->kind));
  if (!wt_war_table_is_computers_turn (table)) {
    const char *caution = wt_war_task_caution (table->war, table->task);
    add_moves (self, table, column);
    if (caution)
      gtk_box_append (GTK_BOX (column), wt_paragraph_new (caution, "refusal"));
    return;
  }
  gtk_box_append (
      GTK_BOX (column),
      wt_paragraph_new (
          _ ("The computer plays this side. To play it yourself, turn that off under Setup."),
          "dim-label"));
  add_button (self, column, _ ("Play This _Turn"), "win.encounter-turn");
  if (!table->war->hosts[wt_war_other_camp (table->task->camp)].computer)
    add_button (self, column, _ ("Play _Until There Is a Choice"), "win.encounter-continue");
  add_button (self, column, _ ("Play to the _End"), "win.encounter-auto");
}

/* All that was logged from the result on. */
static void
add_repercussions (const WtWarTable *table, GtkWidget *column)
{
  gboolean decided = FALSE;
  GtkWidget *list = NULL;

  WT_FOREACH (WtLogEntry, entry, table->shown->realms->log) {
    int kind = entry->encounter == table->encounter->id ? wt_log_kind (entry) : -1;
    if (decided && kind >= 0) {
      g_autofree char *text = wt_log_text (table->shown, entry);
      g_autofree char *dice = entry->roll ? wt_roll_text (entry->roll) : NULL;
      list = list ? list : wt_group_append (column, _ ("Repercussions"));
      wt_row_append (list, text, dice, wt_rule_link_new (entry->rule ? entry->rule : "GM"));
    }
    if (kind == WT_ENCOUNTER_LOG_WON || kind == WT_ENCOUNTER_LOG_DRAWN ||
        kind == WT_ENCOUNTER_LOG_STALEMATE)
      decided = TRUE;
  }
}

static void
add_stage (WtWarTurnPane *self, const WtWarTable *table, GtkWidget *column)
{
  g_autofree char *stage = wt_encounter_stage_text (table->shown, table->encounter);
  const WtArmy *acting = wt_realms_army (table->shown->realms, table->encounter->acting);
  gboolean over = table->encounter->phase == WT_WAR_OVER;

  add_heading (column, stage, table->encounter->result != WT_WAR_UNDECIDED ? "K62" : "K60");
  if (acting && !table->war) {
    g_autofree char *turn = g_strdup_printf (_ ("It is the turn of %s."), wt_name (acting));
    gtk_box_append (GTK_BOX (column), wt_paragraph_new (turn, NULL));
  }
  if (table->war)
    add_button (self, column,
                table->encounter->phase == WT_WAR_MUSTERING ? _ ("_Roll Initiative")
                                                            : _ ("_Continue"),
                "win.encounter-turn");
  if (table->war && table->encounter->phase == WT_WAR_MUSTERING)
    gtk_box_append (GTK_BOX (column),
                    wt_paragraph_new (_ ("The armies, the weather, who plays each side and whose "
                                         "dice are typed in are under Setup."),
                                      "dim-label"));
  if (over && wt_realms_pending_encounter (table->shown->realms))
    add_button (self, column, _ ("_Next Encounter"), "win.encounter-turn");
  add_repercussions (table, column);
}

static void
wt_war_turn_pane_update (WtPanel *panel, WtChanges changes)
{
  WtWarTurnPane *self = WT_WAR_TURN_PANE (panel);
  WtWarTable *table = wt_war_table_of_panel (self);

  if (!(changes & (WT_CHANGED_VIEW | WT_CHANGED_SELECTION)))
    return;
  GtkWidget *column = wt_column_new ();
  gboolean had_focus = gtk_widget_get_focus_child (GTK_WIDGET (self)) ||
                       !gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));
  GtkWidget *board = wt_widget_find (
      gtk_widget_get_ancestor (GTK_WIDGET (self), WT_TYPE_ENCOUNTER_PAGE), "war-board");

  self->moves = self->primary = NULL;
  self->next_target = WT_WAR_NOBODY;
  self->previewed = table->ruling;
  if (table->task)
    add_task (self, table, column);
  else if (table->encounter)
    add_stage (self, table, column);
  wt_bin_replace (self->slot, column);
  gtk_widget_set_visible (self->ruling_bar, self->moves != NULL);
  if ((had_focus || (awaits_die (self) && (changes & WT_CHANGED_VIEW))) && self->primary &&
      ((changes & WT_CHANGED_VIEW) || !gtk_widget_get_focus_child (GTK_WIDGET (self))))
    gtk_widget_grab_focus (awaits_die (self) ? wt_widget_find (self->ruling_bar, "die")
                                             : self->primary);
  else if (had_focus && !self->primary && board)
    gtk_widget_grab_focus (board);
}

/* A die changes no sum, so the list is left under the pointer that is about to click it. */
static void
on_ruled (WtWarTurnPane *self)
{
  const WtWarRuling *now = &wt_war_table_of_panel (self)->ruling;

  if (now->bonus != self->previewed.bonus || now->bonus_type != self->previewed.bonus_type ||
      now->area != self->previewed.area)
    wt_panel_queue_update (self, WT_CHANGED_SELECTION);
}

static void
on_die_entered (WtWarTurnPane *self)
{
  WtWarTable *table = wt_war_table_of_panel (self);

  if (table->task && wt_war_step_is_roll (table->task->kind))
    wt_war_table_say (table, WT_WAR_ROLL);
  else if (self->primary)
    gtk_widget_grab_focus (self->primary);
}

static gboolean
on_digit (GtkWidget *widget, GVariant *unused, gpointer index)
{
  WtWarTurnPane *self = WT_WAR_TURN_PANE (widget);
  GtkListBoxRow *row = self->moves ? gtk_list_box_get_row_at_index (GTK_LIST_BOX (self->moves),
                                                                    GPOINTER_TO_INT (index))
                                   : NULL;

  /* The digit begins what was thrown. Taken as the key of a row, it would have the die rolled. */
  if (awaits_die (self)) {
    GtkWidget *die = wt_widget_find (self->ruling_bar, "die");
    gtk_editable_set_text (GTK_EDITABLE (die),
                           (const char[]){ (char) ('1' + GPOINTER_TO_INT (index)), 0 });
    gtk_entry_grab_focus_without_selecting (GTK_ENTRY (die));
    gtk_editable_set_position (GTK_EDITABLE (die), -1);
    return TRUE;
  }
  if (row)
    on_move (self, row);
  return row != NULL;
}

static gboolean
on_next_target (GtkWidget *widget, GVariant *unused, gpointer data)
{
  aim_at (WT_WAR_TURN_PANE (widget), WT_WAR_TURN_PANE (widget)->next_target);
  return TRUE;
}

/* They work wherever the focus is, while the pane is in sight and no text field takes them. */
static void
add_keys (WtWarTurnPane *self)
{
  GtkShortcutController *keys = GTK_SHORTCUT_CONTROLLER (gtk_shortcut_controller_new ());

  gtk_shortcut_controller_set_scope (keys, GTK_SHORTCUT_SCOPE_MANAGED);
  for (int i = 0; i < N_KEYS; i++)
    gtk_shortcut_controller_add_shortcut (
        keys, gtk_shortcut_new (
                  gtk_alternative_trigger_new (gtk_keyval_trigger_new (GDK_KEY_1 + i, 0),
                                               gtk_keyval_trigger_new (GDK_KEY_KP_1 + i, 0)),
                  gtk_callback_action_new (on_digit, GINT_TO_POINTER (i), NULL)));
  gtk_shortcut_controller_add_shortcut (
      keys, gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_t, 0),
                              gtk_callback_action_new (on_next_target, NULL, NULL)));
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (keys));
}

static void
wt_war_turn_pane_constructed (GObject *object)
{
  WtWarTurnPane *self = WT_WAR_TURN_PANE (object);

  G_OBJECT_CLASS (wt_war_turn_pane_parent_class)->constructed (object);
  self->slot = ADW_BIN (adw_bin_new ());
  self->ruling_bar = wt_war_ruling_bar_new (wt_panel_get_document (self));
  adw_bin_set_child (ADW_BIN (self), wt_box_new (GTK_ORIENTATION_VERTICAL, 0,
                                                 wt_scroller_new (GTK_WIDGET (self->slot)),
                                                 self->ruling_bar, NULL));
  gtk_widget_add_css_class (GTK_WIDGET (self), "war-turn");
  g_signal_connect_swapped (wt_widget_find (self->ruling_bar, "die"), "activate",
                            G_CALLBACK (on_die_entered), self);
  g_signal_connect_object (wt_war_table_of_panel (self), "ruled", G_CALLBACK (on_ruled), self,
                           G_CONNECT_SWAPPED);
  wt_war_table_watch (self);
  add_keys (self);
}

static void
wt_war_turn_pane_class_init (WtWarTurnPaneClass *class)
{
  G_OBJECT_CLASS (class)->constructed = wt_war_turn_pane_constructed;
  WT_PANEL_CLASS (class)->update = wt_war_turn_pane_update;
}

static void
wt_war_turn_pane_init (WtWarTurnPane *self)
{
}
