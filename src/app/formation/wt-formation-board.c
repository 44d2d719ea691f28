/* The board: the forces side by side, and the enemy's line opposite the first of them. */
#include "wt-formation-private.h"

#include "wt-labels.h"
#include "wt-picker.h"
#include "wt-replay.h"
#include "wt-sigil.h"
#include "wt-subjects.h"
#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

#define MAX_COLUMN_WIDTH 420
#define REVEAL_MARGIN 8
/* A force with more files than this opens with compact cards. */
#define ROOMY_FILES 8

static const WtForce *
chosen_force (WtFormationEditor *self)
{
  return wt_list_get (self->regroup->lineup, 0);
}

/* Those here or next door come first. */
static void
choose_enemy (GArray *choices, const WtCampaign *shown, gpointer editor)
{
  const WtCampaign *then = WT_FORMATION_EDITOR (editor)->regroup->then;
  const WtForce *ours = wt_list_get (WT_FORMATION_EDITOR (editor)->regroup->sources, 0);
  const WtFaction *faction = wt_campaign_faction_of (then, ours);
  const WtProvince *here = wt_campaign_province (then, ours->province);
  g_autoptr (WtList) near = NULL;
  g_autoptr (WtList) far = NULL;

  WT_FOREACH (WtForce, force, then->forces) {
    gboolean is_near =
        force->province == here->id || wt_ids_contain (here->borders, force->province);
    if (force->commander != ours->commander &&
        !wt_factions_friendly (faction, wt_campaign_faction_of (then, force)))
      wt_list_append (is_near ? &near : &far, wt_record_ref (force));
  }
  wt_choices_add (choices, WT_SUBJECT_NONE, NULL, _ ("No Enemy"));
  wt_choices_add_all (choices, WT_SUBJECT_FORCE, near);
  wt_choices_add_all (choices, WT_SUBJECT_FORCE, far);
}

static void
show_ground (WtFormationEditor *self, const WtGround *ground, int walls)
{
  g_autoptr (GString) facts = g_string_new (wt_name (ground->province));

  wt_facts_add (facts, wt_terrain_label (ground->province->terrain));
  wt_facts_add (facts, wt_season_label (ground->campaign->season));
  if (walls)
    wt_facts_printf (facts,
                     WT_PLURAL ("%d wall of Fortitude %d", "%d walls of Fortitude %d", walls),
                     walls, ground->campaign->rules->wall_fortitude);
  gtk_label_set_label (GTK_LABEL (self->ground), facts->str);
}

static void
show_enemy (WtFormationEditor *self, const WtLine *line)
{
  const WtForce *enemy = line->force;

  gtk_widget_set_visible (self->enemy_heading, enemy != NULL);
  gtk_widget_set_visible (self->enemy_line, enemy != NULL);
  gtk_widget_set_visible (self->sides, enemy != NULL);
  wt_picker_set (self->enemy, enemy ? enemy->id : NULL, enemy ? wt_name (enemy) : _ ("No Enemy"));
  if (!enemy)
    return;
  g_autofree char *size = wt_units_text (wt_force_size (enemy));
  g_autofree char *statuses = wt_statuses_text (wt_force_status (enemy));
  g_autoptr (GString) facts = g_string_new (size);
  wt_facts_add (facts, *statuses ? statuses : NULL);
  wt_sigil_show_force (WT_SIGIL (self->enemy_sigil), line->ground->campaign, enemy);
  gtk_label_set_label (GTK_LABEL (self->enemy_name), wt_name (enemy));
  gtk_label_set_label (GTK_LABEL (self->enemy_detail), facts->str);
  gtk_widget_set_tooltip_text (self->enemy_detail, facts->str);
  wt_line_view_show (WT_LINE_VIEW (self->enemy_line), line);
}

static void
fit_columns (WtFormationEditor *self, gboolean with_enemy)
{
  guint wanted = wt_list_len (self->regroup->lineup);
  int width = MAX_COLUMN_WIDTH * ((int) wanted + with_enemy);

  while (self->columns->len > wanted) {
    WtColumn *last = wt_formation_column (self, self->columns->len - 1);
    gtk_box_remove (GTK_BOX (self->headings), last->heading);
    gtk_box_remove (GTK_BOX (self->lines), GTK_WIDGET (last->line));
    g_ptr_array_remove_index (self->columns, self->columns->len - 1);
  }
  while (self->columns->len < wanted)
    wt_formation_column_add (self);
  g_object_set (self->clamp, "maximum-size", width, "tightening-threshold", width, NULL);
}

static int
width_of (const WtForce *force)
{
  return force ? (int) wt_list_len (force->files) : 0;
}

void
wt_formation_board_show (WtFormationEditor *self)
{
  const WtRegroup *regroup = self->regroup;
  const WtForce *ours = chosen_force (self);
  const WtForce *enemy = wt_campaign_force (regroup->then, wt_picker_get (self->enemy));
  gboolean attacking = enemy && gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (self->attacking));
  const WtGround home = { regroup->names, regroup->then,
                          wt_campaign_province (regroup->then, ours->province) };
  const WtGround field = { regroup->names, regroup->then,
                           attacking ? wt_campaign_province (regroup->then, enemy->province)
                                     : home.province };
  int walls = field.province->walls + field.province->works;
  WtLine line = {
    .ground = &field,
    .force = enemy,
    .sources = regroup->sources,
    .enemy = TRUE,
    .faced = enemy != NULL,
    .compact = gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (self->compact)),
    .top_lane = wt_top_lane (MAX (walls, MAX (width_of (ours), width_of (enemy)))),
    .walls = attacking ? walls : 0,
  };

  fit_columns (self, enemy != NULL);
  show_ground (self, &field, walls);
  show_enemy (self, &line);
  wt_formation_odds_show (self, enemy, attacking ? WT_SIDE_ATTACKER : WT_SIDE_DEFENDER);
  line.enemy = FALSE;
  line.walls = attacking ? 0 : walls;
  for (guint i = 0; i < self->columns->len; i++) {
    g_autoptr (WtForce) force = wt_regroup_force (regroup, i);
    line.force = force;
    if (i > 0) {
      line.top_lane = wt_top_lane (width_of (force));
      line.walls = 0;
      line.faced = FALSE;
    }
    wt_formation_column_show (wt_formation_column (self, i));
    wt_line_view_show (wt_formation_column (self, i)->line, &line);
  }
}

static void
scroll_to_current (WtFormationEditor *self)
{
  GtkWidget *line = GTK_WIDGET (wt_formation_column (self, self->current.force)->line);
  GdkRectangle box = wt_line_view_locate (WT_LINE_VIEW (line), self->current);
  int margin =
      self->centring ? (gtk_widget_get_height (self->down) - box.height) / 2 : REVEAL_MARGIN;
  graphene_rect_t column;

  gtk_adjustment_clamp_page (gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (self->down)),
                             box.y - margin, box.y + box.height + margin);
  if (gtk_widget_get_width (line) > 0 && gtk_widget_compute_bounds (line, self->clamp, &column))
    gtk_adjustment_clamp_page (
        gtk_scrolled_window_get_hadjustment (GTK_SCROLLED_WINDOW (self->across)), column.origin.x,
        column.origin.x + column.size.width);
}

static gboolean
on_reveal_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  WtFormationEditor *self = WT_FORMATION_EDITOR (widget);

  if (self->current.force < self->columns->len)
    scroll_to_current (self);
  return --self->reveals > 0;
}

/* A tick comes before layout, so only the second sees a line or a file that was just added. */
void
wt_formation_board_reveal (WtFormationEditor *self, WtSpot spot)
{
  if (self->reveals == 0)
    gtk_widget_add_tick_callback (GTK_WIDGET (self), on_reveal_tick, NULL, NULL);
  self->current = spot;
  self->reveals = 2;
  self->centring = FALSE;
}

void
wt_formation_board_focus (WtFormationEditor *self, WtId unit)
{
  const WtList *lineup = self->regroup->lineup;
  WtSpot spot = wt_lineup_step (lineup, self->current, 0, 0, WT_SNAP_CARDS);

  if (!wt_lineup_find (lineup, unit, &spot) && !wt_lineup_unit_at (lineup, spot))
    spot.kind = WT_SPOT_FRONT;
  GtkWidget *card = wt_line_view_get_card (wt_formation_column (self, spot.force)->line, spot);
  gtk_widget_grab_focus (card ? card : self->search);
  wt_formation_board_reveal (self, spot);
}

static void
on_view_changed (WtFormationEditor *self)
{
  wt_formation_carry_cancel (self);
  wt_panel_queue_update (self, WT_CHANGED_VIEW);
}

/* The lines meet in the middle, which in a long one is out of sight. */
static void
on_enemy (WtFormationEditor *self)
{
  on_view_changed (self);
  wt_formation_board_reveal (
      self, (WtSpot){ .file = (guint) -wt_top_lane (width_of (chosen_force (self))) });
  self->centring = TRUE;
}

static void
build_enemy (WtFormationEditor *self)
{
  self->enemy_sigil = wt_sigil_new (46);
  self->enemy_name = wt_line_new (NULL, "heading");
  self->enemy_detail = wt_line_new (NULL, "caption dim-label");
  GtkWidget *texts =
      wt_box_new (GTK_ORIENTATION_VERTICAL, 4, self->enemy_name, self->enemy_detail, NULL);
  gtk_widget_set_valign (texts, GTK_ALIGN_CENTER);
  self->enemy_heading = wt_formation_heading_new (
      wt_box_new (GTK_ORIENTATION_HORIZONTAL, 8, self->enemy_sigil, texts, NULL), TRUE);
  self->enemy_line = wt_line_view_new (self->down);
  gtk_widget_set_name (self->enemy_line, "enemy-line");
  gtk_box_append (GTK_BOX (self->headings), self->enemy_heading);
  gtk_box_append (GTK_BOX (self->lines), self->enemy_line);
}

void
wt_formation_board_init (WtFormationEditor *self)
{
  int widest = 0;

  WT_FOREACH (WtForce, force, self->regroup->lineup)
    widest = MAX (widest, width_of (force));
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (self->compact), widest > ROOMY_FILES);
  self->enemy = wt_picker_new (wt_panel_get_document (self), choose_enemy, self);
  gtk_widget_set_name (self->enemy, "enemy");
  wt_widget_set_label (self->enemy, _ ("Enemy Opposite"));
  adw_bin_set_child (ADW_BIN (self->enemy_slot), self->enemy);
  build_enemy (self);
  wt_formation_odds_init (self);
  g_signal_connect_swapped (self->enemy, "picked", G_CALLBACK (on_enemy), self);
  g_signal_connect_swapped (self->attacking, "toggled", G_CALLBACK (on_view_changed), self);
  g_signal_connect_swapped (self->compact, "toggled", G_CALLBACK (on_view_changed), self);
}
