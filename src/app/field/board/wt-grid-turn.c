/* The turn that is yet to be played: whose it is, and its orders with their chances. */
#include "wt-grid-page-private.h"

static int
index_of (const WtList *orders, gconstpointer order)
{
  int index = (int) wt_list_len (orders) - 1;

  while (index >= 0 && orders->items[index] != order)
    index--;
  return index;
}

static void
remove_order (WtGridPage *self, gconstpointer order)
{
  g_autoptr (WtList) orders = wt_list_ref (wt_grid_page_view (self)->orders);
  int index = index_of (orders, order);

  if (index < 0)
    return;
  wt_list_remove (&orders, index);
  wt_grid_page_set_orders (self, orders);
}

static void
toggle_else_hold (WtGridPage *self, gconstpointer order)
{
  g_autoptr (WtList) orders = wt_list_ref (wt_grid_page_view (self)->orders);
  int index = index_of (orders, order);

  if (index < 0)
    return;
  ((WtGridOrder *) wt_list_edit (&orders, index))->else_hold ^= TRUE;
  wt_grid_page_set_orders (self, orders);
}

static void
move_earlier (WtGridPage *self, gconstpointer order)
{
  g_autoptr (WtList) orders = wt_list_ref (wt_grid_page_view (self)->orders);
  int index = index_of (orders, order);

  if (index < 1)
    return;
  wt_list_insert (&orders, index - 1, wt_record_ref (order));
  wt_list_remove (&orders, index + 1);
  wt_grid_page_set_orders (self, orders);
}

static void
select_unit (WtGridPage *self, gconstpointer unit)
{
  wt_grid_page_select (self, ((const WtGridUnit *) unit)->number);
  gtk_widget_grab_focus (GTK_WIDGET (self->board));
}

static GtkWidget *
tool_new (WtGridPage *self, const char *icon, const char *label, const char *name, guint index,
          const WtGridOrder *order, void (*run) (WtGridPage *, gconstpointer))
{
  GtkWidget *button = wt_grid_button_new (self, gtk_image_new_from_icon_name (icon), order, run);
  g_autofree char *numbered = g_strdup_printf ("%s-%u", name, index + 1);

  g_object_set (button, "tooltip-text", label, "name", numbered, "valign", GTK_ALIGN_START, NULL);
  gtk_widget_add_css_class (button, "tool");
  wt_widget_set_label (button, label);
  return button;
}

static GtkWidget *
step_new (WtGridPage *self, const WtGridStep *step, guint index)
{
  const WtGridBattle *view = wt_grid_page_view (self);
  const WtGridOrder *order = view->orders->items[index];
  g_autofree char *deed = wt_grid_deed_text (view, order);
  g_autofree char *chances = wt_grid_step_text (view, step);
  GtkWidget *texts = wt_box_new (GTK_ORIENTATION_VERTICAL, 0, wt_paragraph_new (deed, NULL), NULL);
  GtkWidget *row = wt_box_new (GTK_ORIENTATION_HORIZONTAL, 0, texts, NULL);

  if (*chances)
    gtk_box_append (
        GTK_BOX (texts),
        wt_paragraph_new (chances, step->refusal ? "caption error" : "caption dim-label"));
  g_object_set (texts, "hexpand", TRUE, "tooltip-text", order->typed, NULL);
  wt_widget_add_style (row, step->complex ? "step complex" : "step");
  if (!wt_grid_page_is_editable (self))
    return row;
  if (order->unit && (step->complex || order->else_hold)) {
    GtkWidget *hold = tool_new (self, "media-playback-pause-symbolic", _ ("If That Fails, Hold"),
                                "else-hold", index, order, toggle_else_hold);
    wt_widget_set_style (hold, "on", order->else_hold);
    gtk_accessible_update_state (GTK_ACCESSIBLE (hold), GTK_ACCESSIBLE_STATE_PRESSED,
                                 order->else_hold, -1);
    gtk_box_append (GTK_BOX (row), hold);
  }
  if (index > 0 && order->unit == self->selected)
    gtk_box_append (GTK_BOX (row), tool_new (self, "go-up-symbolic", _ ("Carry Out Earlier"),
                                             "earlier", index, order, move_earlier));
  gtk_box_append (GTK_BOX (row), tool_new (self, "window-close-symbolic", _ ("Remove Order"),
                                           "remove-order", index, order, remove_order));
  return row;
}

static GtkWidget *
unit_new (WtGridPage *self, const WtGridUnit *unit, gboolean with_facts)
{
  const WtGridBattle *view = wt_grid_page_view (self);
  const char *name = wt_grid_unit_name (view, unit->number);
  g_autofree char *facts = wt_grid_own_unit_facts (view, unit);
  g_autofree char *id = g_strdup_printf ("unit-%d", unit->number);
  GtkWidget *texts =
      wt_box_new (GTK_ORIENTATION_VERTICAL, 0, wt_line_new (name, NULL),
                  with_facts ? wt_line_new (facts, "caption dim-label") : NULL, NULL);
  GtkWidget *icon = wt_grid_icon_show (wt_grid_icon_new (28), view, unit);
  GtkWidget *button = wt_grid_button_new (
      self, wt_box_new (GTK_ORIENTATION_HORIZONTAL, 8, icon, texts, NULL), unit, select_unit);

  gtk_widget_set_valign (texts, GTK_ALIGN_CENTER);
  gtk_widget_set_name (button, id);
  wt_widget_set_label (button, name);
  wt_widget_add_style (button, unit->number == self->selected ? "troop chosen" : "troop");
  if (unit->number == self->selected)
    wt_grid_scroll_to (button);
  return button;
}

static gboolean
has_orders (const WtGridBattle *view, int number)
{
  WT_FOREACH (WtGridOrder, order, view->orders)
    if (order->unit == number)
      return TRUE;
  return FALSE;
}

static void
append_messengers (GtkBox *list, const WtGridBattle *view)
{
  const char *heading = _ ("Messengers on the Way");

  WT_FOREACH (WtGridMessage, message, view->messages) {
    if (message->arrived || view->viewer)
      continue;
    g_autofree char *text = g_strdup_printf (
        _ ("From %s to %s, due in round %d"), wt_grid_commander_name (view, message->from),
        wt_grid_commander_name (view, message->to), message->due);
    GtkWidget *line = wt_paragraph_new (text, "step");

    if (heading)
      gtk_box_append (
          list, wt_line_new (g_steal_pointer (&heading), "caption-heading dim-label divider"));
    gtk_widget_set_tooltip_text (line, message->text);
    gtk_box_append (list, line);
  }
}

/* Returns: (transfer full) */
static char *
loss_text (WtGridLoss loss)
{
  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%d dead or routed, of %d man",
                                       "%d dead or routed, of %d men", loss.men),
                          loss.lost, loss.men);
}

/* What the battle has cost each battaile. */
static GtkWidget *
reckoning_new (const WtGridBattle *battle)
{
  g_autoptr (WtList) commanders = wt_grid_deployment_order (battle);
  GtkWidget *column = wt_column_new ();

  gtk_box_append (GTK_BOX (column),
                  wt_action_button_new (_ ("Re_play…"), "win.replay-battle", NULL));
  WT_FOREACH (WtGridCommander, commander, commanders) {
    g_autoptr (WtList) units = wt_grid_battaile (battle, commander->id);
    WtGridLoss loss = { 0 };

    WT_FOREACH (WtGridUnit, unit, units) {
      loss.men += unit->at ? unit->full : 0;
      loss.lost += unit->at ? wt_grid_unit_loss (unit) : 0;
    }
    if (loss.men == 0)
      continue;
    g_autofree char *lost = loss_text (loss);
    g_autoptr (GString) facts = g_string_new (lost);
    wt_facts_add (facts,
                  wt_grid_has_fallen (battle, commander) ? C_ ("commander", "Fallen") : NULL);
    GtkWidget *texts =
        wt_box_new (GTK_ORIENTATION_VERTICAL, 0, wt_line_new (wt_name (commander), NULL),
                    wt_paragraph_new (facts->str, "caption dim-label"), NULL);
    gtk_box_append (GTK_BOX (column),
                    wt_box_new (GTK_ORIENTATION_HORIZONTAL, 8,
                                wt_grid_icon_show (wt_grid_icon_new (28), battle, commander), texts,
                                NULL));
  }
  return column;
}

/* The orders as they will be carried out, and then the units that have none. */
static GtkWidget *
list_new (WtGridPage *self, const WtGridRehearsal *rehearsal)
{
  const WtGridBattle *view = wt_grid_page_view (self);
  GtkBox *list = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
  const char *heading = view->orders ? _ ("Holding") : NULL;
  WtId commander = view->turn ? view->turn : view->viewer;
  int last = 0;

  for (guint i = 0; rehearsal && i < rehearsal->n_steps; i++) {
    int number = rehearsal->steps[i].order->unit;
    if (number != last && wt_grid_unit (view, number))
      gtk_box_append (list, unit_new (self, wt_grid_unit (view, number), FALSE));
    else if (number != last)
      gtk_box_append (list, wt_line_new (number ? wt_grid_unit_label (number).text
                                                : wt_grid_commander_name (view, commander),
                                         "caption-heading divider"));
    gtk_box_append (list, step_new (self, &rehearsal->steps[i], i));
    last = number;
  }
  WT_FOREACH (WtGridUnit, unit, view->units) {
    if (!commander || unit->commander != commander || !wt_grid_on_field (unit) ||
        has_orders (view, unit->number))
      continue;
    if (heading)
      gtk_box_append (
          list, wt_line_new (g_steal_pointer (&heading), "caption-heading dim-label divider"));
    gtk_box_append (list, unit_new (self, unit, TRUE));
  }
  append_messengers (list, view);
  return GTK_WIDGET (list);
}

static GtkWidget *
allowance_new (const WtGridRehearsal *rehearsal)
{
  g_autofree char *text = wt_grid_allowance_text (rehearsal);
  GtkWidget *bar =
      g_object_new (GTK_TYPE_LEVEL_BAR, "mode", GTK_LEVEL_BAR_MODE_DISCRETE, "max-value",
                    (double) MAX (rehearsal->allowed, 1), "value", (double) rehearsal->used, NULL);

  gtk_level_bar_remove_offset_value (GTK_LEVEL_BAR (bar), GTK_LEVEL_BAR_OFFSET_LOW);
  gtk_level_bar_remove_offset_value (GTK_LEVEL_BAR (bar), GTK_LEVEL_BAR_OFFSET_HIGH);
  gtk_level_bar_remove_offset_value (GTK_LEVEL_BAR (bar), GTK_LEVEL_BAR_OFFSET_FULL);
  wt_widget_set_label (bar, text);
  return wt_box_new (GTK_ORIENTATION_VERTICAL, 3, bar, wt_line_new (text, "caption"), NULL);
}

static void
append_commander (GtkWidget *box, const WtGridBattle *view, const WtGridCommander *commander)
{
  g_autoptr (GString) facts = g_string_new (commander->battaile);

  if (wt_grid_has_fallen (view, commander))
    wt_facts_add (facts, C_ ("commander", "Fallen"));
  else
    wt_facts_printf (facts, _ ("Battle %d"), commander->battle);
  wt_facts_add (facts, commander->computer ? _ ("Computer") : commander->player);
  GtkWidget *texts =
      wt_box_new (GTK_ORIENTATION_VERTICAL, 0, wt_line_new (wt_name (commander), "heading"),
                  wt_paragraph_new (facts->str, "caption dim-label"), NULL);
  gtk_widget_set_hexpand (texts, TRUE);
  gtk_box_append (GTK_BOX (box),
                  wt_box_new (GTK_ORIENTATION_HORIZONTAL, 8,
                              wt_grid_icon_show (wt_grid_icon_new (34), view,
                                                 wt_grid_army_of (view, commander->id)),
                              texts, NULL));
}

static GtkWidget *
head_new (const WtGridBattle *view, const WtGridRehearsal *rehearsal)
{
  const WtGridCommander *commander =
      wt_grid_commander (view, view->turn ? view->turn : view->viewer);
  const WtGridSide *winner = wt_grid_side (view, view->winner);
  GtkWidget *box = wt_column_new ();
  g_autofree char *standing = wt_grid_standing_text (view);

  if (commander)
    append_commander (box, view, commander);
  if (winner)
    gtk_box_append (GTK_BOX (box), wt_grid_icon_show (wt_grid_icon_new (96), view, winner));
  gtk_box_append (
      GTK_BOX (box),
      rehearsal ? allowance_new (rehearsal)
                : wt_paragraph_new (standing, view->phase == WT_GRID_OVER ? "title-3" : NULL));
  return box;
}

static void
append_losses (GtkWidget *box, const WtGridBattle *view)
{
  WT_FOREACH (WtGridSide, side, view->sides) {
    WtGridLoss loss = wt_grid_loss (view, side->id);
    g_autofree char *text =
        g_strdup_printf (_ ("%s: %d%% lost"), wt_name (side), 100 * loss.lost / MAX (loss.men, 1));
    g_autofree char *detail = loss_text (loss);
    GtkWidget *line = wt_box_new (GTK_ORIENTATION_HORIZONTAL, 6,
                                  wt_grid_icon_show (wt_grid_icon_new (18), view, side),
                                  wt_line_new (text, "caption"), NULL);

    gtk_widget_set_tooltip_text (line, detail);
    gtk_box_append (GTK_BOX (box), line);
  }
}

void
wt_grid_turn_update (WtGridPage *self)
{
  const WtGridBattle *view = wt_grid_page_view (self);
  g_autoptr (WtGridRehearsal) rehearsal = view->turn ? wt_grid_rehearse (view, view->orders) : NULL;

  wt_bin_replace (self->turn_head, head_new (view, rehearsal));
  wt_bin_replace (self->turn_list, view->phase == WT_GRID_OVER && !view->viewer
                                       ? reckoning_new (view)
                                       : list_new (self, rehearsal));
  wt_box_clear (self->losses);
  if (!view->viewer)
    append_losses (self->losses, view);
  gtk_widget_set_visible (self->losses, !view->viewer);
  gtk_widget_set_visible (self->turn_foot, view->turn && !view->viewer);
}

static GtkWidget *
foot_new (void)
{
  const struct {
    const char *label, *action, *tip;
  } buttons[] = {
    { _ ("_Paste…"), "win.paste-orders", _ ("Read the orders that the player typed") },
    { _ ("_Message…"), "win.field-message", _ ("Send a messenger to another commander") },
    { _ ("_Dice…"), "win.field-dice", _ ("Play the turn with dice that you rolled") },
    { _ ("_Hold"), "win.field-hold", _ ("The player is absent: play the turn with no orders") },
    { _ ("_Suggest"), "win.field-advise",
      _ ("Have the computer write orders for you to look over") },
    { _ ("_Computer"), "win.field-computer", _ ("Let the computer play this turn") },
  };
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 4, "column-spacing", 4,
                                "column-homogeneous", TRUE, NULL);

  for (int i = 0; i < (int) G_N_ELEMENTS (buttons); i++) {
    GtkWidget *button = wt_action_button_new (buttons[i].label, buttons[i].action, NULL);
    g_object_set (button, "tooltip-text", buttons[i].tip, "focus-on-click", FALSE, NULL);
    gtk_label_set_ellipsize (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button))),
                             PANGO_ELLIPSIZE_END);
    gtk_grid_attach (grid, button, i % 3, i / 3, 1, 1);
  }
  gtk_widget_add_css_class (GTK_WIDGET (grid), "foot");
  return GTK_WIDGET (grid);
}

GtkWidget *
wt_grid_turn_new (WtGridPage *self)
{
  self->turn_head = ADW_BIN (adw_bin_new ());
  self->turn_list = ADW_BIN (adw_bin_new ());
  self->turn_foot = foot_new ();
  self->losses = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
  gtk_widget_add_css_class (self->losses, "foot");
  return wt_box_new (GTK_ORIENTATION_VERTICAL, 0, self->turn_head,
                     wt_scroller_new (GTK_WIDGET (self->turn_list)), self->turn_foot, self->losses,
                     NULL);
}
