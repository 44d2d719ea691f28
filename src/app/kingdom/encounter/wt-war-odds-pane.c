#include "wt-war-panes.h"

#include "wt-chance-text.h"
#include "wt-heraldry.h"
#include "wt-task.h"
#include "wt-war-text.h"
#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

#define BAR_WIDTH 350
/* A rough answer comes first, since a large battle takes seconds to reckon well. */
#define FIRST_RUNS 600

/* One reckoning, shared with the thread that does it. */
typedef struct {
  WtCampaign *campaign;
  const WtEncounter *encounter;
  int runs, cancelled;
  WtWarOdds odds;
} Job;

struct _WtWarOddsPane {
  WtPanel parent;
  GtkWidget *button, *bar, *sides[WT_N_WAR_CAMPS];
  AdwBin *details;
  Job *asked, *answered; /* (nullable) */
};

G_DEFINE_FINAL_TYPE (WtWarOddsPane, wt_war_odds_pane, WT_TYPE_PANEL)

static void
job_clear (gpointer job)
{
  wt_record_unref (((Job *) job)->campaign);
}

static void
job_release (gpointer job)
{
  g_atomic_rc_box_release_full (job, job_clear);
}

static void
stop (WtWarOddsPane *self)
{
  if (self->asked)
    g_atomic_int_set (&self->asked->cancelled, TRUE);
  g_clear_pointer (&self->asked, job_release);
}

static void
reckon (GTask *task, gpointer source, gpointer data, GCancellable *unused)
{
  Job *job = data;
  g_autoptr (WtWar) war = wt_war_new (job->campaign, job->encounter);

  g_task_return_boolean (task, wt_war_odds (war, job->runs, &job->cancelled, &job->odds));
}

static const WtFaction *
faction_of (const Job *job, WtWarCamp camp)
{
  return wt_campaign_faction (job->campaign, job->encounter->sides[camp]->faction);
}

static void
draw_bar (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer pane)
{
  const Job *job = WT_WAR_ODDS_PANE (pane)->answered;

  wt_trace_plate (cr, (WtBox){ 0, 0, width, height }, height / 2.0);
  cairo_clip (cr);
  wt_set_colour (cr, 0x808080, 0.3);
  cairo_paint (cr);
  for (WtWarCamp camp = 0; job && camp < WT_N_WAR_CAMPS; camp++) {
    double share = width * job->odds.results[wt_war_victory_of (camp)] - 1;
    cairo_rectangle (cr, camp == WT_WAR_ATTACKERS ? 0 : width - share, 0, MAX (share, 0), height);
    wt_set_colour (cr, wt_livery_of (job->campaign, faction_of (job, camp)).colour, 1);
    cairo_fill (cr);
  }
}

/* @text: (transfer full) */
static void
add_cell (GtkWidget *grid, int column, int row, char *text, const char *style)
{
  GtkWidget *label = gtk_label_new (text);

  wt_widget_add_style (label, style);
  gtk_label_set_xalign (GTK_LABEL (label), column > 0 ? 1 : 0);
  if (column == 0)
    g_object_set (label, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 24, "hexpand", TRUE,
                  NULL);
  gtk_grid_attach (GTK_GRID (grid), label, column, row, 1, 1);
  g_free (text);
}

/* Returns: the next row. */
static int
add_side (GtkWidget *grid, int row, const Job *job, WtWarCamp camp)
{
  const char *const headings[] = { wt_name (faction_of (job, camp)), _ ("HP lost"), _ ("Routed"),
                                   _ ("Defeated"), _ ("Destroyed") };

  for (int column = 0; column < (int) G_N_ELEMENTS (headings); column++)
    add_cell (grid, column, row, g_strdup (headings[column]),
              column > 0 ? "caption dim-label" : "heading");
  for (const WtWarArmyOdds *army = job->odds.armies; army < job->odds.armies + job->odds.n_armies;
       army++) {
    if (army->camp != camp)
      continue;
    add_cell (grid, 0, ++row,
              g_strdup (wt_name (wt_realms_army (job->campaign->realms, army->army))), NULL);
    add_cell (grid, 1, row, g_strdup_printf ("%.1f", army->hp_lost), "numeric");
    add_cell (grid, 2, row, wt_chance_text (army->routed), "numeric");
    add_cell (grid, 3, row, wt_chance_text (army->defeated), "numeric");
    add_cell (grid, 4, row, wt_chance_text (army->destroyed), "numeric");
  }
  return row + 1;
}

static GtkWidget *
details_new (const Job *job)
{
  const WtWarOdds *odds = &job->odds;
  GtkWidget *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 12, "row-spacing", 4, NULL);
  g_autofree char *neither =
      wt_chance_text (odds->results[WT_WAR_DRAWN] + odds->results[WT_WAR_STALEMATED]);
  g_autofree char *margin = wt_error_text (odds->error);
  g_autofree char *note =
      g_strdup_printf (_ ("A draw or stalemate: %s. Rounds, on average: %.1f. The computer played "
                          "both sides from here on, with other dice than the real ones (%s)."),
                       neither, odds->rounds, margin);
  GtkWidget *footer = wt_paragraph_new (note, "caption dim-label");

  add_side (grid, add_side (grid, 0, job, WT_WAR_ATTACKERS), job, WT_WAR_DEFENDERS);
  gtk_label_set_max_width_chars (GTK_LABEL (footer), 50);
  return wt_box_new (GTK_ORIENTATION_VERTICAL, 10, grid, footer, NULL);
}

static void
show_answer (WtWarOddsPane *self)
{
  const Job *job = self->answered;
  g_autoptr (GString) spoken = g_string_new (_ ("Odds and Likely Losses"));

  for (WtWarCamp camp = 0; camp < WT_N_WAR_CAMPS; camp++) {
    g_autofree char *chance =
        job ? wt_chance_text (job->odds.results[wt_war_victory_of (camp)]) : NULL;
    g_autofree char *text =
        job ? g_strdup_printf (_ ("%s wins: %s"), wt_name (faction_of (job, camp)), chance)
            : g_strdup ("");
    gtk_label_set_text (GTK_LABEL (self->sides[camp]), text);
    g_string_append_printf (spoken, " · %s", text);
  }
  wt_widget_set_label (self->button, spoken->str);
  adw_bin_set_child (self->details, job ? details_new (job) : NULL);
  gtk_widget_queue_draw (self->bar);
}

static void on_answer (gpointer pane, GTask *task);

static void
ask (WtWarOddsPane *self, const WtCampaign *campaign, const WtEncounter *encounter, int runs)
{
  stop (self);
  self->asked = g_atomic_rc_box_new0 (Job);
  self->asked->campaign = wt_record_ref (campaign);
  self->asked->encounter = encounter;
  self->asked->runs = runs;
  wt_task_run (self, reckon, g_atomic_rc_box_acquire (self->asked), job_release, NULL, on_answer);
}

static void
on_answer (gpointer pane, GTask *task)
{
  WtWarOddsPane *self = pane;

  if (g_task_get_task_data (task) != self->asked)
    return;
  g_clear_pointer (&self->answered, job_release);
  self->answered = g_atomic_rc_box_acquire (self->asked);
  gtk_widget_remove_css_class (self->button, "stale");
  show_answer (self);
  if (self->answered->runs < WT_WAR_ODDS_RUNS)
    ask (self, self->answered->campaign, self->answered->encounter, WT_WAR_ODDS_RUNS);
}

static gboolean
has_odds (const WtWar *war)
{
  return war && war->result == WT_WAR_UNDECIDED &&
         (war->hosts[WT_WAR_ATTACKERS].armies & war->standing) &&
         (war->hosts[WT_WAR_DEFENDERS].armies & war->standing);
}

static void
wt_war_odds_pane_update (WtPanel *panel, WtChanges changes)
{
  WtWarOddsPane *self = WT_WAR_ODDS_PANE (panel);
  WtWarTable *table = wt_war_table_of_panel (self);

  if (self->asked && self->asked->campaign == table->shown &&
      self->asked->encounter == table->encounter)
    return;
  stop (self);
  gtk_widget_set_visible (self->button, has_odds (table->war));
  if (!has_odds (table->war) ||
      (self->answered && self->answered->encounter->id != table->encounter->id)) {
    g_clear_pointer (&self->answered, job_release);
    show_answer (self);
  }
  if (!has_odds (table->war))
    return;
  gtk_widget_add_css_class (self->button, "stale");
  ask (self, table->shown, table->encounter, FIRST_RUNS);
}

static void
wt_war_odds_pane_constructed (GObject *object)
{
  WtWarOddsPane *self = WT_WAR_ODDS_PANE (object);

  G_OBJECT_CLASS (wt_war_odds_pane_parent_class)->constructed (object);
  for (WtWarCamp camp = 0; camp < WT_N_WAR_CAMPS; camp++) {
    self->sides[camp] = wt_line_new (NULL, "caption-heading numeric");
    g_object_set (self->sides[camp], "hexpand", TRUE, "xalign", (double) camp, "ellipsize",
                  PANGO_ELLIPSIZE_MIDDLE, NULL);
  }
  self->bar = g_object_new (GTK_TYPE_DRAWING_AREA, "content-height", 8, "accessible-role",
                            GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->bar), draw_bar, self, NULL);
  self->details = ADW_BIN (adw_bin_new ());

  GtkWidget *scroller = wt_scroller_new (GTK_WIDGET (self->details));
  GtkWidget *face =
      wt_box_new (GTK_ORIENTATION_VERTICAL, 3,
                  wt_box_new (GTK_ORIENTATION_HORIZONTAL, 8, self->sides[0], self->sides[1], NULL),
                  self->bar, NULL);
  gtk_widget_set_size_request (face, BAR_WIDTH, -1);
  g_object_set (scroller, "propagate-natural-height", TRUE, "propagate-natural-width", TRUE,
                "max-content-height", 520, NULL);
  self->button =
      g_object_new (GTK_TYPE_MENU_BUTTON, "child", face, "has-frame", FALSE, "name", "war-odds",
                    "direction", GTK_ARROW_UP, "tooltip-text", _ ("Odds and Likely Losses"),
                    "popover", g_object_new (GTK_TYPE_POPOVER, "child", scroller, NULL), NULL);
  gtk_widget_add_css_class (self->button, "war-odds");
  adw_bin_set_child (ADW_BIN (self), self->button);
  wt_war_table_watch (self);
}

static void
wt_war_odds_pane_dispose (GObject *object)
{
  stop (WT_WAR_ODDS_PANE (object));
  g_clear_pointer (&WT_WAR_ODDS_PANE (object)->answered, job_release);
  G_OBJECT_CLASS (wt_war_odds_pane_parent_class)->dispose (object);
}

static void
wt_war_odds_pane_class_init (WtWarOddsPaneClass *class)
{
  G_OBJECT_CLASS (class)->constructed = wt_war_odds_pane_constructed;
  G_OBJECT_CLASS (class)->dispose = wt_war_odds_pane_dispose;
  WT_PANEL_CLASS (class)->update = wt_war_odds_pane_update;
}

static void
wt_war_odds_pane_init (WtWarOddsPane *self)
{
}
