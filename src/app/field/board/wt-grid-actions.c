/* The window's actions for a field battle. */
#include "wt-grid-dialogs.h"
#include "wt-grid-page-private.h"
#include "wt-window-private.h"

#define ZOOM_STEP 1.5

static WtGridPage *
page_of (WtWindow *self)
{
  return wt_window_show_page (self, "field");
}

static const WtGridBattle *
battle_of (WtWindow *self)
{
  return wt_document_get_campaign (self->document)->field;
}

static gboolean
act (WtWindow *self, WtGridActionKind kind, WtId who)
{
  WtGridPage *page = page_of (self);

  wt_window_commit_typing (self);
  gtk_widget_grab_focus (GTK_WIDGET (page->board));
  return wt_grid_page_act (page, kind, who, NULL);
}

static WtGridActionKind
next_step (const WtGridBattle *battle)
{
  const WtGridCommander *commander = wt_grid_commander (battle, battle->turn);

  if (battle->phase < WT_GRID_FIGHTING)
    return WT_GRID_ADVANCE;
  return commander && commander->computer && !battle->orders ? WT_GRID_COMPUTER : WT_GRID_PLAY;
}

const char *
wt_grid_next_label (const WtGridBattle *battle)
{
  g_autoptr (WtList) arrivals = wt_grid_arrivals (battle);
  const WtGridArmy *last = wt_list_get (arrivals, wt_list_len (arrivals) - 1);

  if (battle->phase == WT_GRID_OVER || battle->viewer)
    return NULL;
  if (battle->phase == WT_GRID_PLANNING)
    return _ ("_Begin Deployment");
  if (battle->phase == WT_GRID_DEPLOYMENT)
    return last && last->id != battle->deploying ? _ ("_Next Army") : _ ("_Begin Battle");
  return next_step (battle) == WT_GRID_COMPUTER ? _ ("_Run Computer’s Turn") : _ ("_Resolve Turn");
}

static void
next (WtWindow *self, GVariant *unused)
{
  if (act (self, next_step (battle_of (self)), NULL) &&
      gtk_widget_get_visible (page_of (self)->right))
    wt_grid_page_show_tab (page_of (self), "account");
}

#define PLAIN_ACTION(name, kind)                                                                   \
  static void name (WtWindow *self, GVariant *unused)                                              \
  {                                                                                                \
    act (self, kind, NULL);                                                                        \
  }
PLAIN_ACTION (advise, WT_GRID_ADVISE)
PLAIN_ACTION (clear_orders, WT_GRID_SET_ORDERS)
PLAIN_ACTION (roll_weather, WT_GRID_ROLL_WEATHER)
PLAIN_ACTION (deploy_rest, WT_GRID_AUTO_DEPLOY)
PLAIN_ACTION (begin, WT_GRID_BEGIN)

/* A GM who runs the battle by post stays on that page, where the next dispatch then is. */
static void
pass_turn (WtWindow *self, WtGridActionKind kind)
{
  if (g_strcmp0 (adw_view_stack_get_visible_child_name (self->pages), "dispatches") != 0) {
    act (self, kind, NULL);
    return;
  }
  const WtGridBattle *battle = battle_of (self);
  g_autoptr (WtGridAction) action = wt_grid_action_new (kind, NULL);
  g_autofree char *news =
      g_strdup_printf (_ ("Resolved %s’s turn"), wt_grid_commander_name (battle, battle->turn));

  if (wt_document_change (self->document, WT_COMMAND_FIELD, action))
    wt_window_toast (self, news, TRUE);
}

static void
hold (WtWindow *self, GVariant *unused)
{
  pass_turn (self, WT_GRID_HOLD);
}

static void
computer (WtWindow *self, GVariant *unused)
{
  pass_turn (self, WT_GRID_COMPUTER);
}

static void
play_out (WtWindow *self, GVariant *unused)
{
  if (act (self, WT_GRID_PLAY_OUT, NULL))
    wt_window_toast (self, _ ("The computer fought the battle to its end"), TRUE);
}

static void
roll_dice (WtWindow *self, GVariant *unused)
{
  wt_grid_dice_present (GTK_WIDGET (self), self->document, FALSE);
}

static gboolean
has_played (WtWindow *self)
{
  if (wt_list_len (battle_of (self)->turns) < 2)
    wt_window_toast (self, _ ("No turn has been played yet"), FALSE);
  return wt_list_len (battle_of (self)->turns) >= 2;
}

static void
change_dice (WtWindow *self, GVariant *unused)
{
  if (has_played (self))
    wt_grid_dice_present (GTK_WIDGET (self), self->document, TRUE);
}

/* Unlike Undo, this works in a battle that has been saved and opened again. */
static void
take_back (WtWindow *self, GVariant *unused)
{
  g_autoptr (WtGridAction) action = wt_grid_action_new (WT_GRID_REWIND, NULL);

  action->index = (int) wt_list_len (battle_of (self)->turns) - 1;
  if (action->index < 0)
    has_played (self);
  else if (wt_document_change (self->document, WT_COMMAND_FIELD, action))
    wt_window_toast (
        self, action->index ? _ ("The last turn is pending again") : _ ("Back to the deployment"),
        TRUE);
}

static void
write_message (WtWindow *self, GVariant *unused)
{
  wt_grid_write_message (GTK_WIDGET (self), self->document);
}

static void
concede (WtWindow *self, GVariant *unused)
{
  g_autoptr (WtList) orders = wt_list_ref (battle_of (self)->orders);

  wt_grid_order_add (&orders, WT_GRID_ORDER_CONCEDE, 0);
  wt_grid_page_set_orders (page_of (self), orders);
}

static void
on_ending (WtWindow *self, const char *response)
{
  const WtGridSide *winner =
      response[0] == 's' ? wt_list_get (battle_of (self)->sides, response[1] - '0') : NULL;

  if (!g_str_equal (response, "cancel"))
    act (self, WT_GRID_END, winner ? winner->id : NULL);
}

static void
end_battle (WtWindow *self, GVariant *unused)
{
  const WtGridBattle *battle = battle_of (self);
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (
      adw_message_dialog_new (GTK_WINDOW (self), _ ("End the Battle"), _ ("Who holds the field?")));

  adw_message_dialog_add_responses (dialog, "cancel", _ ("_Cancel"), "draw", _ ("_Nobody"), NULL);
  for (guint i = 0; i < wt_list_len (battle->sides); i++) {
    g_autoptr (GString) label =
        g_string_new (wt_name ((const WtGridSide *) battle->sides->items[i]));
    g_string_replace (label, "_", "__", 0);
    adw_message_dialog_add_response (dialog, i ? "s1" : "s0", label->str);
  }
  adw_message_dialog_set_close_response (dialog, "cancel");
  g_signal_connect_object (dialog, "response", G_CALLBACK (on_ending), self, G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
edit_chosen (WtWindow *self, GVariant *unused)
{
  gconstpointer chosen = wt_grid_armies_get_chosen (page_of (self));

  if (chosen)
    wt_grid_edit_record (GTK_WIDGET (self), self->document, chosen);
  else
    wt_window_toast (self, _ ("Select a unit, a commander or an army first"), FALSE);
}

/* Returns: (nullable): the commander who is chosen, or whose unit is. */
static WtId
chosen_commander (WtGridPage *page)
{
  return wt_grid_page_unit (page) ? wt_grid_page_unit (page)->commander : page->commander;
}

static WtId
chosen_army (WtGridPage *page)
{
  gconstpointer chosen = wt_grid_armies_get_chosen (page);
  const WtGridBattle *view = wt_grid_page_view (page);

  WT_FOREACH (WtGridArmy, army, view->armies)
    if (army == chosen || wt_grid_side (view, army->side) == chosen ||
        army == wt_grid_army_of (view, chosen_commander (page)))
      return army->id;
  return view->deploying;
}

static void
add_army (WtWindow *self, GVariant *unused)
{
  wt_grid_add_army (GTK_WIDGET (self), self->document);
}

static void
add_commander (WtWindow *self, GVariant *unused)
{
  wt_grid_add_commander (GTK_WIDGET (self), self->document, chosen_army (page_of (self)));
}

static void
add_units (WtWindow *self, GVariant *unused)
{
  if (battle_of (self)->commanders)
    wt_grid_add_units (GTK_WIDGET (self), self->document, chosen_commander (page_of (self)));
  else
    wt_window_toast (self, _ ("Units need a commander. Add one first."), FALSE);
}

static void
generate (WtWindow *self, GVariant *unused)
{
  wt_grid_generate_present (GTK_WIDGET (self), self->document);
}

static void
paint (WtWindow *self, GVariant *unused)
{
  WtGridPage *page = page_of (self);

  wt_grid_page_show_tab (page, "ground");
  gtk_widget_grab_focus (page->brushes[page->brush]);
}

static void
edit_rules (WtWindow *self, GVariant *unused)
{
  wt_grid_rules_present (GTK_WIDGET (self), self->document);
}

static void
edit_battle (WtWindow *self, GVariant *unused)
{
  wt_grid_edit_battle (GTK_WIDGET (self), self->document);
}

static void
zoom_in (WtWindow *self, GVariant *unused)
{
  wt_tiled_view_zoom_by (WT_TILED_VIEW (page_of (self)->board), ZOOM_STEP);
}

static void
zoom_out (WtWindow *self, GVariant *unused)
{
  wt_tiled_view_zoom_by (WT_TILED_VIEW (page_of (self)->board), 1 / ZOOM_STEP);
}

static void
zoom_to_fit (WtWindow *self, GVariant *unused)
{
  wt_tiled_view_zoom_to_fit (WT_TILED_VIEW (page_of (self)->board));
}

static void
toggle_sidebars (WtWindow *self, GVariant *unused)
{
  wt_grid_page_toggle_sidebars (page_of (self));
}

static void
new_battle (WtWindow *self, GVariant *unused)
{
  wt_grid_new_present (GTK_WIDGET (self), self->document, wt_window_adopt);
}

#define LOOKING WT_NEEDS_FIELD_PAGE
#define EDITING (WT_NEEDS_FIELD_PAGE | WT_NEEDS_EDITABLE)
#define SETTING_UP (EDITING | WT_NEEDS_FIELD_SETUP)
#define PLAYING (EDITING | WT_NEEDS_FIELD_TURN)

const WtWindowAction wt_grid_actions[] = {
  { "new-field", new_battle, "<Control><Alt>f", WT_NEEDS_IDLE, NULL },
  { "field-next", next, "<Control>Return", SETTING_UP, NULL },
  { "field-next", next, NULL, PLAYING, NULL },
  { "field-dice", roll_dice, "<Control><Shift>Return", PLAYING, NULL },
  { "field-hold", hold, "<Control>h", PLAYING, NULL },
  { "field-advise", advise, "<Control>j", PLAYING, NULL },
  { "field-computer", computer, "<Control><Shift>j", PLAYING, NULL },
  { "field-message", write_message, "<Control>m", PLAYING, NULL },
  { "field-clear", clear_orders, "<Control>Delete", PLAYING, NULL },
  { "field-concede", concede, "<Control><Shift>x", PLAYING, NULL },
  { "field-play-out", play_out, "<Control><Alt>j", PLAYING, NULL },
  { "field-end", end_battle, "<Control><Shift>e", PLAYING, NULL },
  { "field-end", end_battle, NULL, SETTING_UP, NULL },
  { "field-change-dice", change_dice, "<Control><Shift>d", EDITING, NULL },
  { "field-take-back", take_back, "<Control><Shift>BackSpace", EDITING, NULL },
  { "field-weather", roll_weather, "<Control><Alt>w", SETTING_UP, NULL },
  { "field-deploy", deploy_rest, "<Control>d", SETTING_UP, NULL },
  { "field-begin", begin, "<Control><Shift>space", SETTING_UP, NULL },
  { "field-generate", generate, "<Control><Shift>g", SETTING_UP, NULL },
  { "field-paint", paint, "<Control>g", EDITING, NULL },
  { "field-edit", edit_chosen, "<Control>e", EDITING, NULL },
  { "field-add-units", add_units, "<Control>n", EDITING, NULL },
  { "field-add-commander", add_commander, "<Control><Shift>m", EDITING, NULL },
  { "field-add-army", add_army, "<Control><Shift>a", EDITING, NULL },
  { "field-rules", edit_rules, "<Control>u", EDITING, NULL },
  { "field-battle", edit_battle, "<Control>comma", EDITING, NULL },
  { "zoom-in", zoom_in, NULL, LOOKING, NULL },
  { "zoom-out", zoom_out, NULL, LOOKING, NULL },
  { "zoom-to-fit", zoom_to_fit, NULL, LOOKING, NULL },
  { "sidebars", toggle_sidebars, NULL, LOOKING, NULL },
  { 0 },
};
