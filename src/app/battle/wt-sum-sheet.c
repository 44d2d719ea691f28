#include "wt-sum-sheet.h"

#include "wt-labels.h"
#include "wt-rulebook.h"
#include "wt-ruling-dialog.h"
#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

typedef struct {
  const WtBattleCase *of;
  const WtBattle *battle;
  WtNames *names;
  GtkWidget *column;
  WtPartOpen open;
  gpointer data;
} Sheet;

typedef struct {
  WtPartOpen open;
  gpointer data;
  WtBattlePart part;
} Link;

static void
follow (const Link *link)
{
  link->open (link->data, &link->part);
}

static void
free_link (gpointer link, GClosure *closure)
{
  g_free (link);
}

/* Returns: @text, as a button if there is a @part for it to open. */
static GtkWidget *
words_new (const Sheet *sheet, const char *text, WtBattlePart part)
{
  GtkWidget *words = wt_paragraph_new (text, NULL);

  if (part.kind != WT_PART_NONE) {
    const Link link = { sheet->open, sheet->data, part };
    words = g_object_new (GTK_TYPE_BUTTON, "child", words, NULL);
    wt_widget_add_style (words, "flat source");
    g_signal_connect_data (words, "clicked", G_CALLBACK (follow), g_memdup2 (&link, sizeof link),
                           free_link, G_CONNECT_SWAPPED);
  }
  gtk_widget_set_hexpand (words, TRUE);
  return words;
}

static GtkWidget *
add_card (const Sheet *sheet)
{
  GtkWidget *card = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  wt_widget_add_style (card, "card sum");
  gtk_box_append (GTK_BOX (sheet->column), card);
  return card;
}

/* @number, @rule: (nullable) */
static GtkWidget *
add_line (GtkWidget *card, const char *rule, GtkWidget *words, const char *number)
{
  GtkWidget *line = wt_box_new (GTK_ORIENTATION_HORIZONTAL, 8, words, NULL);

  if (rule)
    gtk_box_prepend (GTK_BOX (line), wt_rule_link_new (rule));
  if (number)
    gtk_box_append (GTK_BOX (line), g_object_new (GTK_TYPE_LABEL, "label", number, "css-classes",
                                                  (const char *[]){ "numeric", NULL }, NULL));
  gtk_box_append (GTK_BOX (card), line);
  return line;
}

static void
add_remark (const Sheet *sheet, GtkWidget *card, const char *rule, const char *text)
{
  add_line (card, rule, words_new (sheet, text, (WtBattlePart){ .kind = WT_PART_NONE }), NULL);
}

/* @addends: (transfer full). Returns: (transfer none): the card. */
static GtkWidget *
add_sum (const Sheet *sheet, const char *title, GArray *addends)
{
  g_autoptr (GArray) sum = addends;
  g_autofree char *total = g_strdup_printf ("%d", wt_sum_total (sum));
  GtkWidget *card = add_card (sheet);

  gtk_widget_add_css_class (
      add_line (card, NULL, words_new (sheet, title, (WtBattlePart){ .kind = WT_PART_NONE }),
                total),
      "total");
  for (guint i = 0; i < sum->len; i++) {
    const WtAddend *addend = &g_array_index (sum, WtAddend, i);
    g_autofree char *value =
        i > 0 ? wt_signed_text (addend->value) : g_strdup_printf ("%d", addend->value);
    add_line (card, addend->rule, words_new (sheet, addend->label, addend->source), value);
  }
  return card;
}

static void
add_title (const Sheet *sheet, const char *title, const char *subtitle)
{
  gtk_box_append (GTK_BOX (sheet->column),
                  wt_box_new (GTK_ORIENTATION_VERTICAL, 2, wt_paragraph_new (title, "title-4"),
                              wt_paragraph_new (subtitle, "caption dim-label"), NULL));
}

static const char *
leader (const Sheet *sheet, WtSide side)
{
  return wt_names_force (sheet->names, sheet->battle->leader[side]);
}

static void
open_edges (const Sheet *sheet)
{
  g_autofree char *advantage = wt_advantage_text (sheet->names, sheet->battle);

  add_title (sheet, _ ("Edges"), _ ("The side with more has Advantage"));
  for (WtSide side = WT_SIDE_ATTACKER; side <= WT_SIDE_DEFENDER; side++)
    add_sum (sheet, leader (sheet, side), wt_edges_sum (sheet->battle, side));
  add_remark (sheet, add_card (sheet), "B3", advantage);
}

static void
open_fighter (const Sheet *sheet, WtBattlePart part)
{
  const WtFighter *fighter = part.fighter;
  const WtUnitType *type = wt_campaign_unit_type (wt_names_campaign (sheet->names), fighter->type);
  g_autofree char *traits = wt_traits_text (type ? type->traits : 0);
  g_autofree char *about = g_strjoin (" · ", wt_names_force (sheet->names, fighter->force),
                                      *traits ? traits : NULL, NULL);
  g_autofree char *fate = wt_fate_text (sheet->names, sheet->battle, fighter);

  add_title (sheet, wt_names_fighter (sheet->names, sheet->battle, fighter), about);
  add_sum (sheet, _ ("Strength"),
           wt_figure_sum (sheet->names, sheet->battle, fighter, WT_FIGURE_STRENGTH));
  add_sum (sheet, _ ("Fortitude"),
           wt_figure_sum (sheet->names, sheet->battle, fighter, WT_FIGURE_FORTITUDE));
  add_sum (sheet, _ ("Damage by the end"), wt_damage_sum (sheet->names, sheet->battle, part));
  if (fighter->fate != WT_FATE_FIGHTING)
    add_sum (sheet, _ ("The most that it survives"), wt_endurance_sum (fighter));
  add_remark (sheet, add_card (sheet), fighter->fate == WT_FATE_FIGHTING ? "B7" : "B10", fate);
}

static char *
wall_title (int lane)
{
  g_autofree char *number = wt_lane_text (lane);
  return g_strdup_printf (_ ("The wall in lane %s"), number);
}

static void
open_wall (const Sheet *sheet, WtBattlePart part)
{
  g_autofree char *title = wall_title (part.lane);
  g_autofree char *falls = g_strdup_printf (
      _ ("It falls when its damage reaches its Fortitude of %d."), sheet->battle->wall_fortitude);

  add_title (sheet, title, wt_names_province (sheet->names, sheet->battle->province));
  add_sum (sheet, _ ("Damage by the end"), wt_damage_sum (sheet->names, sheet->battle, part));
  add_remark (sheet, add_card (sheet), "B1", falls);
}

static void
replace_roll (GtkWidget *button, const WtBattleCase *battle)
{
  wt_ruling_dialog_present_for (button, battle->document, battle->chapter,
                                g_object_get_data (G_OBJECT (button), "proposal"));
}

static void
add_roll_ruling (const Sheet *sheet, WtBattlePart part)
{
  WtRuling *proposal = wt_roll_ruling_new (sheet->of->event, part.round->number, part.side);
  const WtRuling *given = wt_rulings_find (sheet->of->rulings, proposal);
  GtkWidget *button =
      gtk_button_new_with_label (given ? _ ("Change or Withdraw…") : _ ("Replace with Real Dice…"));

  if (given && given->note)
    add_remark (sheet, add_card (sheet), "GM", given->note);
  proposal->total = part.round->roll[part.side];
  g_object_set_data_full (G_OBJECT (button), "proposal", proposal,
                          (GDestroyNotify) wt_record_unref);
  gtk_widget_set_name (button, "replace-roll");
  gtk_widget_set_visible (button, sheet->of->say == WT_SAY_ALL);
  g_signal_connect (button, "clicked", G_CALLBACK (replace_roll), (gpointer) sheet->of);
  gtk_box_append (GTK_BOX (sheet->column), button);
}

static void
open_roll (const Sheet *sheet, WtBattlePart part)
{
  const WtRules *rules = wt_names_campaign (sheet->names)->rules;
  g_autofree char *round = wt_round_title (part.round->kind, part.round->number);
  g_autofree char *chaos = wt_signed_text (part.round->chaos[part.side]);
  g_autofree char *table = g_strdup_printf (
      _ ("Up to %d gives −%d, up to %d gives −%d, from %d gives +%d, and from %d gives +%d."),
      rules->chaos_dire, 2 * rules->chaos_step, rules->chaos_poor, rules->chaos_step,
      rules->chaos_good, rules->chaos_step, rules->chaos_great, 2 * rules->chaos_step);

  add_title (sheet, leader (sheet, part.side), round);
  add_sum (sheet, _ ("Roll"), wt_roll_sum (sheet->battle, part.round, part.side));
  GtkWidget *card = add_card (sheet);
  gtk_widget_add_css_class (
      add_line (card, NULL, words_new (sheet, _ ("Chaos"), (WtBattlePart){ .kind = WT_PART_NONE }),
                chaos),
      "total");
  add_remark (sheet, card, "B5", table);
  add_roll_ruling (sheet, part);
}

static void
open_blow (const Sheet *sheet, WtBattlePart part)
{
  const WtStrike *strike = part.strike;
  const WtFighter *striker = wt_battle_fighter (sheet->battle, strike->by);
  const WtFighter *target = wt_battle_fighter (sheet->battle, strike->at);
  const WtBattlePart struck = target ? (WtBattlePart){ .kind = WT_PART_FIGHTER, .fighter = target }
                                     : (WtBattlePart){ .kind = WT_PART_WALL, .lane = strike->lane };
  g_autofree char *round = wt_round_title (part.round->kind, part.round->number);
  g_autofree char *wall = wall_title (strike->lane);
  g_autofree char *damage =
      g_strdup_printf (_ ("Its damage is now %d of %d."), strike->total,
                       target ? target->fortitude : sheet->battle->wall_fortitude);

  if (!striker)
    return;
  add_title (sheet, wt_names_fighter (sheet->names, sheet->battle, striker), round);
  add_sum (sheet, _ ("Blow"), wt_blow_sum (sheet->names, part.round, strike, striker));
  gtk_box_append (GTK_BOX (sheet->column), wt_line_new (_ ("Its target"), "heading section"));
  GtkWidget *card = add_card (sheet);
  add_line (card, part.round->kind == WT_ROUND_PURSUIT ? "B10" : "B6",
            words_new (sheet,
                       target ? wt_names_fighter (sheet->names, sheet->battle, target) : wall,
                       struck),
            NULL);
  add_remark (sheet, card, "B7", damage);
}

GtkWidget *
wt_sum_sheet_new (const WtBattleCase *battle, WtBattlePart part, WtPartOpen open, gpointer data)
{
  const Sheet sheet = {
    battle, battle->event->battle, battle->names, wt_column_new (), open, data
  };

  if (part.kind == WT_PART_FIGHTER)
    open_fighter (&sheet, part);
  else if (part.kind == WT_PART_WALL)
    open_wall (&sheet, part);
  else if (part.kind == WT_PART_ROLL)
    open_roll (&sheet, part);
  else if (part.kind == WT_PART_BLOW)
    open_blow (&sheet, part);
  else
    open_edges (&sheet);
  return sheet.column;
}
