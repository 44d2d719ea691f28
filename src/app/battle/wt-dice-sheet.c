#include "wt-dice-sheet.h"

#include "wt-ruling-dialog.h"
#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

/* The rolls of a longer battle are replaced from their sums. */
#define MOST_ROUNDS 200

struct _WtDiceSheet {
  AdwBin parent;
  const WtBattleCase *battle;
  GtkWidget *grid, *note, *leaders[2];
  GPtrArray *cells;  /* entries: two for each round, from the free round */
  GtkWidget *typing; /* (nullable): the cell that holds something not yet given */
  gboolean filling;
};

G_DEFINE_FINAL_TYPE (WtDiceSheet, wt_dice_sheet, ADW_TYPE_BIN)

static guint
index_of (WtDiceSheet *self, GtkWidget *cell)
{
  guint index = 0;
  g_ptr_array_find (self->cells, cell, &index);
  return index;
}

static WtRuling *
occasion_new (WtDiceSheet *self, guint index)
{
  return wt_roll_ruling_new (self->battle->event, (int) (index / 2), (WtSide) (index % 2));
}

static const WtRuling *
given_in (WtDiceSheet *self, guint index)
{
  g_autoptr (WtRuling) occasion = occasion_new (self, index);
  return wt_rulings_find (self->battle->rulings, occasion);
}

static void
fill_cell (WtDiceSheet *self, guint index)
{
  const WtBattle *battle = self->battle->event->battle;
  GtkWidget *cell = self->cells->pdata[index];
  const WtRuling *given = given_in (self, index);
  const WtRound *round = wt_list_get (battle->rounds, index / 2 - !battle->ambush);
  int roll = round ? round->roll[index % 2] : 0;
  g_autofree char *rolled = roll ? g_strdup_printf ("%d", roll) : g_strdup ("–");
  g_autofree char *total = given ? g_strdup_printf ("%d", given->total) : g_strdup ("");

  gtk_entry_set_placeholder_text (GTK_ENTRY (cell), rolled);
  if (cell == self->typing)
    return;
  self->filling = TRUE;
  if (!g_str_equal (gtk_editable_get_text (GTK_EDITABLE (cell)), total))
    gtk_editable_set_text (GTK_EDITABLE (cell), total);
  self->filling = FALSE;
  gtk_widget_set_tooltip_text (cell, given ? given->note : NULL);
  wt_widget_set_style (cell, "ruled", given != NULL);
  gtk_widget_remove_css_class (cell, "error");
}

/* An empty cell withdraws its ruling, and anything else that was not a roll is dropped. */
static void
finish_typing (WtDiceSheet *self)
{
  GtkWidget *cell = g_steal_pointer (&self->typing);
  if (!cell)
    return;
  const WtRuling *given = given_in (self, index_of (self, cell));

  if (given && !*gtk_editable_get_text (GTK_EDITABLE (cell)))
    g_signal_emit_by_name (self, "withdrawn", given);
  else
    fill_cell (self, index_of (self, cell));
}

static void show_rounds (WtDiceSheet *self, guint last);

static void
advance (WtDiceSheet *self, GtkWidget *cell)
{
  guint next = MAX (index_of (self, cell) + 1, 2);

  finish_typing (self);
  if (next >= self->cells->len || !gtk_widget_get_visible (self->cells->pdata[next]))
    show_rounds (self, next / 2);
  if (next < self->cells->len)
    gtk_widget_grab_focus (self->cells->pdata[next]);
}

/* No roll begins with another, so each is given at its last digit and the next cell follows. */
static void
on_typed (WtDiceSheet *self, GtkWidget *cell)
{
  const char *text = gtk_editable_get_text (GTK_EDITABLE (cell));
  gint64 total;

  if (self->filling)
    return;
  gboolean whole = g_ascii_string_to_signed (text, 10, 2, 12, &total, NULL);
  wt_widget_set_style (cell, "error", !whole && *text && !g_str_equal (text, "1"));
  self->typing = whole ? NULL : cell;
  if (!whole)
    return;
  const WtRuling *earlier = given_in (self, index_of (self, cell));
  g_autoptr (WtRuling) ruling = occasion_new (self, index_of (self, cell));
  ruling->total = (int) total;
  ruling->note = wt_entry_get_name (self->note);
  if (!ruling->note && earlier)
    ruling->note = earlier->note;
  advance (self, cell);
  g_signal_emit_by_name (self, "given", ruling);
}

static void
add_round (WtDiceSheet *self, int number)
{
  g_autofree char *title = wt_round_title (number ? WT_ROUND_OPEN : WT_ROUND_FREE, number);

  gtk_grid_attach (GTK_GRID (self->grid), wt_line_new (title, NULL), 0, number + 1, 1, 1);
  for (WtSide side = WT_SIDE_ATTACKER; side <= WT_SIDE_DEFENDER; side++) {
    g_autofree char *name = g_strdup_printf ("roll-%d-%s", number, wt_side_words.words[side]);
    g_autofree char *label = g_strdup_printf (
        side == WT_SIDE_ATTACKER ? _ ("%s: the attacker’s roll") : _ ("%s: the defender’s roll"),
        title);
    GtkWidget *cell = g_object_new (GTK_TYPE_ENTRY, "name", name, "xalign", 0.5, "max-length", 2,
                                    "width-chars", 3, "max-width-chars", 3, "enable-undo", FALSE,
                                    "input-purpose", GTK_INPUT_PURPOSE_DIGITS, NULL);
    GtkEventController *focus = gtk_event_controller_focus_new ();

    wt_widget_set_label (cell, label);
    g_signal_connect_swapped (cell, "changed", G_CALLBACK (on_typed), self);
    g_signal_connect_swapped (cell, "activate", G_CALLBACK (advance), self);
    g_signal_connect_swapped (focus, "leave", G_CALLBACK (finish_typing), self);
    gtk_widget_add_controller (cell, focus);
    gtk_grid_attach (GTK_GRID (self->grid), cell, (int) side + 1, number + 1, 1, 1);
    g_ptr_array_add (self->cells, cell);
    fill_cell (self, self->cells->len - 1);
  }
}

static void
show_rounds (WtDiceSheet *self, guint last)
{
  gboolean ambush = self->battle->event->battle->ambush;

  while (self->cells->len / 2 <= MIN (last, MOST_ROUNDS))
    add_round (self, (int) self->cells->len / 2);
  for (guint i = 0; i < self->cells->len; i++) {
    gboolean shown = i / 2 > 0 ? i / 2 <= last : ambush;
    gtk_widget_set_visible (gtk_grid_get_child_at (GTK_GRID (self->grid), 0, (int) i / 2 + 1),
                            shown);
    gtk_widget_set_visible (self->cells->pdata[i], shown && i != 1);
  }
}

void
wt_dice_sheet_set_battle (WtDiceSheet *self, const WtBattleCase *battle)
{
  GtkWidget *focus = gtk_widget_get_focus_child (self->grid);
  int last = MAX (battle->event->battle->n_rounds, focus ? (int) index_of (self, focus) / 2 : 1);

  self->battle = battle;
  WT_FOREACH (WtRuling, ruling, battle->rulings)
    if (wt_ruling_is_of_battle (ruling, battle->event))
      last = MAX (last, ruling->round);
  for (WtSide side = WT_SIDE_ATTACKER; side <= WT_SIDE_DEFENDER; side++)
    wt_label_show (self->leaders[side],
                   wt_names_force (battle->names, battle->event->battle->leader[side]));
  gtk_widget_set_visible (self->note, battle->say == WT_SAY_ALL);
  for (guint i = 0; i < self->cells->len; i++)
    fill_cell (self, i);
  show_rounds (self, last);
}

/* So that totals can be typed as soon as the sheet is shown. */
static gboolean
wt_dice_sheet_grab_focus (GtkWidget *widget)
{
  const GPtrArray *cells = WT_DICE_SHEET (widget)->cells;

  for (guint i = 0; i < cells->len; i++)
    if (gtk_widget_get_visible (cells->pdata[i]))
      return gtk_widget_grab_focus (cells->pdata[i]);
  return FALSE;
}

/* By default Tab would grab the sheet's focus, and so keep coming back to the first cell. */
static gboolean
wt_dice_sheet_focus (GtkWidget *widget, GtkDirectionType direction)
{
  return gtk_widget_child_focus (gtk_widget_get_first_child (widget), direction);
}

static void
wt_dice_sheet_unroot (GtkWidget *widget)
{
  WT_DICE_SHEET (widget)->typing = NULL;
  GTK_WIDGET_CLASS (wt_dice_sheet_parent_class)->unroot (widget);
}

static void
wt_dice_sheet_finalize (GObject *object)
{
  g_ptr_array_unref (WT_DICE_SHEET (object)->cells);
  G_OBJECT_CLASS (wt_dice_sheet_parent_class)->finalize (object);
}

static void
wt_dice_sheet_class_init (WtDiceSheetClass *class)
{
  const char *signals[] = { "given", "withdrawn" };

  G_OBJECT_CLASS (class)->finalize = wt_dice_sheet_finalize;
  GTK_WIDGET_CLASS (class)->focus = wt_dice_sheet_focus;
  GTK_WIDGET_CLASS (class)->grab_focus = wt_dice_sheet_grab_focus;
  GTK_WIDGET_CLASS (class)->unroot = wt_dice_sheet_unroot;
  for (gsize i = 0; i < G_N_ELEMENTS (signals); i++)
    g_signal_new (signals[i], WT_TYPE_DICE_SHEET, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                  G_TYPE_NONE, 1, G_TYPE_POINTER);
}

/* A cell would swallow these keys, although what is typed in it is a step of the campaign's undo.
 */
static void
pass_on_undo (GtkWidget *grid)
{
  GtkShortcutController *keys = GTK_SHORTCUT_CONTROLLER (gtk_shortcut_controller_new ());

  gtk_shortcut_controller_add_shortcut (
      keys, gtk_shortcut_new (gtk_shortcut_trigger_parse_string (WT_UNDO_KEYS),
                              gtk_named_action_new ("battle.undo")));
  gtk_shortcut_controller_add_shortcut (
      keys, gtk_shortcut_new (gtk_shortcut_trigger_parse_string (WT_REDO_KEYS),
                              gtk_named_action_new ("battle.redo")));
  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (keys), GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (grid, GTK_EVENT_CONTROLLER (keys));
}

static void
wt_dice_sheet_init (WtDiceSheet *self)
{
  GtkWidget *column = wt_column_new ();

  self->cells = g_ptr_array_new ();
  self->note = wt_entry_new (_ ("A note for the rolls that you type"), NULL, NULL);
  self->grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 5, "column-spacing", 6,
                             "column-homogeneous", TRUE, NULL);
  for (WtSide side = WT_SIDE_ATTACKER; side <= WT_SIDE_DEFENDER; side++) {
    self->leaders[side] = wt_paragraph_new (NULL, "caption-heading");
    g_object_set (self->leaders[side], "xalign", 0.5, "justify", GTK_JUSTIFY_CENTER,
                  "max-width-chars", 8, NULL);
    gtk_grid_attach (GTK_GRID (self->grid), self->leaders[side], (int) side + 1, 0, 1, 1);
  }
  gtk_widget_set_name (self->note, "dice-note");
  wt_widget_set_label (self->note, _ ("Note"));
  gtk_widget_add_css_class (self->grid, "dice");
  pass_on_undo (self->grid);
  gtk_box_append (GTK_BOX (column),
                  wt_paragraph_new (_ ("Type the totals of your own dice, one after another. Empty "
                                       "a box to take yours back."),
                                    "caption dim-label"));
  gtk_box_append (GTK_BOX (column), self->note);
  gtk_box_append (GTK_BOX (column), self->grid);
  adw_bin_set_child (ADW_BIN (self), wt_scroller_new (column));
}
