#include "wt-odds-view.h"

#include "wt-chance-text.h"
#include "wt-palette.h"
#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

#define BAR_HEIGHT 10
#define DETAILS_HEIGHT 440

struct _WtOddsView {
  AdwBin parent;
  WtReckoner *reckoner;
  double results[WT_N_RESULTS]; /* as drawn */
  GtkWidget *figures, *attacker, *neither, *defender, *bar, *more, *details, *absence;
};

G_DEFINE_FINAL_TYPE (WtOddsView, wt_odds_view, ADW_TYPE_BIN)

/* In the order of the figures over it, whose colours in odds.css go with these. */
static void
draw_bar (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer view)
{
  static const struct {
    WtResult result;
    WtColour colour;
  } parts[WT_N_RESULTS] = {
    { WT_RESULT_ATTACKER, 0xc8402f },
    { WT_RESULT_DRAW, 0x9a9996 },
    { WT_RESULT_STALEMATE, 0xc0bfbc },
    { WT_RESULT_DEFENDER, 0x3576c4 },
  };
  double x = 0;

  for (int i = 0; i < WT_N_RESULTS; i++) {
    double length = width * WT_ODDS_VIEW (view)->results[parts[i].result];
    wt_set_colour (cr, parts[i].colour, 1);
    cairo_rectangle (cr, x, 0, length, height);
    cairo_fill (cr);
    x += length;
  }
}

static void
show_details (WtOddsView *self)
{
  const WtOdds *odds = wt_odds_view_get_odds (self);

  gtk_scrolled_window_set_child (
      GTK_SCROLLED_WINDOW (self->details),
      odds ? wt_odds_details_new (wt_reckoner_get_match (self->reckoner), odds)
           : gtk_label_new (_ ("Reckoning the odds…")));
}

static void
show_figures (WtOddsView *self, const double results[WT_N_RESULTS])
{
  g_autofree char *won = wt_chance_text (results[WT_RESULT_ATTACKER]);
  g_autofree char *lost = wt_chance_text (results[WT_RESULT_DEFENDER]);
  g_autofree char *drawn = wt_chance_text (results[WT_RESULT_DRAW]);
  g_autofree char *stuck = wt_chance_text (results[WT_RESULT_STALEMATE]);
  g_autofree char *attacker = g_strdup_printf (_ ("Attacker %s"), won);
  g_autofree char *defender = g_strdup_printf (_ ("Defender %s"), lost);
  g_autofree char *neither = results[WT_RESULT_STALEMATE] > 0
                                 ? g_strdup_printf (_ ("Draw %s · Stalemate %s"), drawn, stuck)
                                 : g_strdup_printf (_ ("Draw %s"), drawn);

  gtk_label_set_label (GTK_LABEL (self->attacker), attacker);
  gtk_label_set_label (GTK_LABEL (self->defender), defender);
  gtk_label_set_label (GTK_LABEL (self->neither), neither);
  gtk_widget_set_tooltip_text (self->figures, neither);
}

static void
on_answered (WtOddsView *self)
{
  const WtOdds *odds = wt_odds_view_get_odds (self);
  g_autofree char *error = wt_error_text (odds->error);

  for (int i = 0; i < WT_N_RESULTS; i++)
    self->results[i] = odds->results[i];
  show_figures (self, odds->results);
  gtk_menu_button_set_label (GTK_MENU_BUTTON (self->more), error);
  gtk_widget_remove_css_class (self->figures, "stale");
  gtk_widget_queue_draw (self->bar);
  if (gtk_widget_get_mapped (self->details))
    show_details (self);
}

static char *
absence_text (const WtMatch *match)
{
  const WtForce *attacker = match->forces[WT_SIDE_ATTACKER];
  const WtForce *force = wt_list_len (attacker->files) ? match->forces[WT_SIDE_DEFENDER] : attacker;

  return g_strdup_printf (force->seen_size > 0 ? _ ("No odds: the formation of %s is not known.")
                                               : _ ("No odds: there are no units in %s."),
                          wt_name (force));
}

void
wt_odds_view_show (WtOddsView *self, const WtMatch *match)
{
  gboolean known = match && wt_match_is_known (match);
  g_autofree char *absence = match && !known ? absence_text (match) : NULL;

  if (known)
    wt_reckoner_ask_odds (self->reckoner, match);
  else
    wt_reckoner_stop (self->reckoner);
  wt_label_show (self->absence, absence);
  gtk_widget_set_visible (self->figures, known);
  gtk_widget_set_visible (self->more, known);
  gtk_widget_set_visible (GTK_WIDGET (self), match != NULL);
  wt_widget_set_style (self->figures, "stale", !wt_odds_view_get_odds (self));
}

const WtMatch *
wt_odds_view_get_match (WtOddsView *self)
{
  return wt_reckoner_get_match (self->reckoner);
}

const WtOdds *
wt_odds_view_get_odds (WtOddsView *self)
{
  return wt_reckoner_get_odds (self->reckoner);
}

static void
wt_odds_view_finalize (GObject *object)
{
  g_object_unref (WT_ODDS_VIEW (object)->reckoner);
  G_OBJECT_CLASS (wt_odds_view_parent_class)->finalize (object);
}

static void
wt_odds_view_class_init (WtOddsViewClass *class)
{
  G_OBJECT_CLASS (class)->finalize = wt_odds_view_finalize;
}

static GtkWidget *
figures_new (WtOddsView *self)
{
  self->attacker = g_object_new (GTK_TYPE_LABEL, NULL);
  self->defender = g_object_new (GTK_TYPE_LABEL, NULL);
  self->neither = wt_line_new (_ ("Reckoning the odds…"), "caption dim-label");
  self->bar = g_object_new (GTK_TYPE_DRAWING_AREA, "content-height", BAR_HEIGHT, "overflow",
                            GTK_OVERFLOW_HIDDEN, NULL);
  wt_widget_add_style (self->attacker, "attacker numeric");
  wt_widget_add_style (self->defender, "defender numeric");
  wt_widget_add_style (self->bar, "bar");
  g_object_set (self->neither, "hexpand", TRUE, "xalign", 0.5, NULL);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->bar), draw_bar, self, NULL);
  return wt_box_new (GTK_ORIENTATION_VERTICAL, 3,
                     wt_box_new (GTK_ORIENTATION_HORIZONTAL, 4, self->attacker, self->neither,
                                 self->defender, NULL),
                     self->bar, NULL);
}

static GtkWidget *
more_new (WtOddsView *self)
{
  self->details = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                                "propagate-natural-width", TRUE, "propagate-natural-height", TRUE,
                                "max-content-height", DETAILS_HEIGHT, NULL);
  GtkWidget *popover = g_object_new (GTK_TYPE_POPOVER, "child", self->details, NULL);
  GtkWidget *button =
      g_object_new (GTK_TYPE_MENU_BUTTON, "name", "odds-details", "label", "…", "popover", popover,
                    "tooltip-text", _ ("Each Unit’s Chances, and the Losses"), "has-frame", FALSE,
                    "valign", GTK_ALIGN_CENTER, NULL);

  g_signal_connect_swapped (popover, "show", G_CALLBACK (show_details), self);
  return button;
}

static void
wt_odds_view_init (WtOddsView *self)
{
  self->reckoner = wt_reckoner_new (G_CALLBACK (on_answered), self);
  self->figures = figures_new (self);
  self->more = more_new (self);
  self->absence = wt_line_new (NULL, "dim-label");
  gtk_widget_set_valign (self->figures, GTK_ALIGN_CENTER);
  gtk_widget_set_name (GTK_WIDGET (self), "odds");
  gtk_widget_add_css_class (GTK_WIDGET (self), "odds");
  adw_bin_set_child (ADW_BIN (self), wt_box_new (GTK_ORIENTATION_HORIZONTAL, 6, self->figures,
                                                 self->more, self->absence, NULL));
}
