/* A turn's dice, for the GM to replace with real ones, beside what comes of them. */
#include "wt-grid-dialogs.h"

#include "wt-grid-account.h"
#include "wt-grid-text.h"
#include "wt-grid.h"
#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

G_DECLARE_FINAL_TYPE (WtGridDice, wt_grid_dice, WT, GRID_DICE, AdwBin)

struct _WtGridDice {
  AdwBin parent;
  WtDocument *document;
  WtGridAction *rewind; /* (nullable) */
  WtGridBattle *before; /* with the turn pending */
  WtList *given;        /* WtGridRoll: the GM's */
  WtList *rolls;        /* WtGridRoll: one for each row */
  GPtrArray *entries;   /* likewise */
  GtkWidget *list, *problem, *accept;
  WtGridAccount *account;
};

G_DEFINE_FINAL_TYPE (WtGridDice, wt_grid_dice, ADW_TYPE_BIN)

static void on_typed (WtGridDice *self, GtkEditable *entry);

static gboolean
same_occasion (const WtGridRoll *a, const WtGridRoll *b)
{
  return a && b && a->use == b->use && a->unit == b->unit && a->nth == b->nth;
}

static int
find_given (WtGridDice *self, const WtGridRoll *roll)
{
  int index = (int) wt_list_len (self->given) - 1;

  while (index >= 0 && !same_occasion (self->given->items[index], roll))
    index--;
  return index;
}

static WtGridAction *
edit_new (WtGridDice *self)
{
  WtGridAction *edit = wt_grid_action_new (WT_GRID_EDIT, NULL);

  edit->without = wt_list_ref (self->before->dice);
  edit->records = wt_list_ref (self->given);
  return edit;
}

static void
focus_next (WtGridDice *self, GtkWidget *entry)
{
  guint index = 0;

  g_ptr_array_find (self->entries, entry, &index);
  gtk_widget_grab_focus (index + 1 < self->entries->len ? self->entries->pdata[index + 1]
                                                        : self->accept);
}

static void
append_row (WtGridDice *self, const WtGridRoll *roll)
{
  g_autofree char *title = wt_grid_roll_title (self->before, roll);
  g_autofree char *die = g_strdup_printf (_ ("d%d"), wt_grid_die_sides (roll->use));
  g_autofree char *name = g_strdup_printf ("die-%u", self->entries->len + 1);
  g_autofree char *face = g_strdup_printf ("%d", roll->face);
  GtkWidget *entry =
      g_object_new (GTK_TYPE_ENTRY, "name", name, "width-chars", 3, "max-width-chars", 3,
                    "max-length", 2, "xalign", 0.5F, "input-purpose", GTK_INPUT_PURPOSE_DIGITS,
                    "text", find_given (self, roll) >= 0 ? face : "", NULL);

  wt_widget_set_label (entry, title);
  gtk_widget_set_focusable (
      wt_row_append (self->list, title, NULL,
                     wt_box_new (GTK_ORIENTATION_HORIZONTAL, 8, gtk_label_new (die), entry, NULL)),
      FALSE);
  g_signal_connect_swapped (entry, "changed", G_CALLBACK (on_typed), self);
  g_signal_connect_swapped (entry, "activate", G_CALLBACK (focus_next), self);
  g_ptr_array_add (self->entries, entry);
}

/* Takes @rolls. The rows before the first that differs are left alone, since one is being typed in.
 */
static void
show_rolls (WtGridDice *self, WtList *rolls)
{
  guint kept = 0;

  while (same_occasion (wt_list_get (self->rolls, kept), wt_list_get (rolls, kept)))
    kept++;
  while (self->entries->len > kept)
    gtk_list_box_remove (
        GTK_LIST_BOX (self->list),
        gtk_widget_get_ancestor (g_ptr_array_steal_index (self->entries, self->entries->len - 1),
                                 GTK_TYPE_LIST_BOX_ROW));
  wt_list_take (&self->rolls, rolls);
  for (guint i = 0; i < wt_list_len (rolls); i++) {
    const WtGridRoll *roll = rolls->items[i];
    g_autofree char *face = g_strdup_printf ("%d", roll->face);
    if (i >= kept)
      append_row (self, roll);
    gtk_entry_set_placeholder_text (self->entries->pdata[i], face);
  }
  gtk_widget_set_visible (self->list, rolls != NULL);
}

static void
play (WtGridDice *self)
{
  guint64 seed = wt_document_get_campaign (self->document)->seed;
  g_autoptr (WtGridAction) edit = edit_new (self);
  g_autoptr (WtGridAction) action = wt_grid_action_new (WT_GRID_PLAY, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (WtGridBattle) loaded = wt_grid_apply (self->before, edit, seed, NULL, &error);
  g_autoptr (WtGridBattle) after =
      loaded ? wt_grid_apply (loaded, action, seed, NULL, &error) : NULL;
  WtList *rolls = NULL;

  wt_label_show (self->problem, error ? error->message : NULL);
  if (!after)
    return;
  const WtGridTurn *turn = wt_list_get (after->turns, wt_list_len (self->before->turns));
  WT_FOREACH (WtGridEvent, event, turn->events)
    WT_FOREACH (WtGridRoll, roll, event->rolls)
      wt_list_append (&rolls, wt_record_ref (roll));
  show_rolls (self, rolls);
  wt_grid_account_begin (self->account, after);
  wt_grid_account_add (self->account, _ ("What Comes of Them"), turn->events);
  wt_grid_account_end (self->account, _ ("Nothing happens."));
}

static gboolean
has_bad_die (WtGridDice *self)
{
  for (guint i = 0; i < self->entries->len; i++)
    if (gtk_widget_has_css_class (self->entries->pdata[i], "error"))
      return TRUE;
  return FALSE;
}

static void
on_typed (WtGridDice *self, GtkEditable *entry)
{
  guint row = 0;
  guint64 face = 0;

  if (!g_ptr_array_find (self->entries, entry, &row))
    return;
  const WtGridRoll *roll = self->rolls->items[row];
  const char *text = gtk_editable_get_text (entry);
  gboolean valid =
      g_ascii_string_to_unsigned (text, 10, 1, wt_grid_die_sides (roll->use), &face, NULL);

  if (find_given (self, roll) >= 0)
    wt_list_remove (&self->given, find_given (self, roll));
  if (valid) {
    WtGridRoll *own = wt_list_add_new (&self->given, &wt_grid_roll_type);
    own->use = roll->use;
    own->unit = roll->unit;
    own->nth = roll->nth;
    own->face = (int) face;
  }
  wt_widget_set_style (GTK_WIDGET (entry), "error", *text && !valid);
  play (self);
  gtk_widget_set_sensitive (self->accept, !has_bad_die (self));
}

static void
on_accept (WtGridDice *self)
{
  g_autoptr (WtGridAction) edit = edit_new (self);
  g_autoptr (WtGridAction) action = wt_grid_action_new (WT_GRID_PLAY, NULL);
  g_autoptr (GError) error = NULL;
  const WtCommand commands[] = {
    { .kind = WT_COMMAND_FIELD, .record = self->rewind },
    { .kind = WT_COMMAND_FIELD, .record = edit },
    { .kind = WT_COMMAND_FIELD, .record = action },
  };
  guint first = self->rewind ? 0 : 1;

  if (wt_document_apply (self->document, commands + first, G_N_ELEMENTS (commands) - first, &error))
    wt_dialog_close (GTK_WIDGET (self));
  else
    wt_label_show (self->problem, error->message);
}

static void
wt_grid_dice_finalize (GObject *object)
{
  WtGridDice *self = WT_GRID_DICE (object);

  g_object_unref (self->document);
  wt_record_unref (self->rewind);
  wt_record_unref (self->before);
  wt_list_unref (self->given);
  wt_list_unref (self->rolls);
  g_ptr_array_unref (self->entries);
  G_OBJECT_CLASS (wt_grid_dice_parent_class)->finalize (object);
}

static void
wt_grid_dice_class_init (WtGridDiceClass *class)
{
  G_OBJECT_CLASS (class)->finalize = wt_grid_dice_finalize;
}

static void
wt_grid_dice_init (WtGridDice *self)
{
  GtkWidget *column = wt_column_new ();

  self->entries = g_ptr_array_new ();
  self->account = wt_grid_account_new ();
  self->accept = g_object_new (GTK_TYPE_BUTTON, "label", _ ("_Play Turn"), "use-underline", TRUE,
                               "name", "accept", NULL);
  self->problem = wt_paragraph_new (NULL, "error");
  gtk_box_append (
      GTK_BOX (column),
      wt_paragraph_new (
          _ ("Type each die that you rolled, and press Enter. One left blank falls as shown."),
          "dim-label"));
  gtk_box_append (GTK_BOX (column), self->problem);
  self->list = wt_group_append (column, NULL);
  gtk_widget_add_css_class (self->accept, "suggested-action");
  g_signal_connect_swapped (self->accept, "clicked", G_CALLBACK (on_accept), self);
  adw_bin_set_child (ADW_BIN (self),
                     wt_columns_new (wt_cancel_header_new (self->accept), wt_scroller_new (column),
                                     GTK_WIDGET (self->account)));
}

void
wt_grid_dice_present (GtkWidget *near, WtDocument *document, gboolean again)
{
  const WtCampaign *campaign = wt_document_get_campaign (document);
  g_autoptr (WtGridAction) rewind = again ? wt_grid_action_new (WT_GRID_REWIND, NULL) : NULL;
  g_autoptr (GError) error = NULL;

  if (rewind)
    rewind->index = (int) wt_list_len (campaign->field->turns) - 1;
  WtGridBattle *before = rewind
                             ? wt_grid_apply (campaign->field, rewind, campaign->seed, NULL, &error)
                             : wt_record_ref (campaign->field);
  if (error) {
    g_signal_emit_by_name (document, "failed", _ ("Could Not Make the Change"), error->message);
    return;
  }
  WtGridDice *self = g_object_new (wt_grid_dice_get_type (), NULL);
  g_autofree char *title = wt_grid_standing_text (before);

  self->document = g_object_ref (document);
  self->rewind = g_steal_pointer (&rewind);
  self->before = before;
  self->given = wt_list_ref (before->dice);
  play (self);
  wt_dialog_present (GTK_WINDOW (gtk_widget_get_root (near)), title, GTK_WIDGET (self), 900, 620);
  gtk_widget_grab_focus (self->entries->len ? self->entries->pdata[0] : self->accept);
}
