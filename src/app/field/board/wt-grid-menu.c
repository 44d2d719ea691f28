/* A unit's menu: every order that the rules would take now, with its chance. */
#include "wt-grid-page-private.h"

#include "wt-prose.h"

#define FIRST_TARGETS 5
#define MOST_TARGETS 20

typedef struct {
  const WtGridBattle *view;
  const WtGridUnit *unit;
  GPtrArray *choices; /* WtList: the whole turn's orders, with that item's */
} Menu;

/* A menu reads an underscore as a mnemonic. */
static char *
label_of (const Menu *menu, const WtGridOrder *order, int chance)
{
  g_autofree char *deed = wt_grid_deed_text (menu->view, order);
  GString *label = g_string_new (deed);

  g_string_replace (label, "_", "__", 0);
  if (chance < 100)
    wt_facts_printf (label, _ ("%d%%"), chance);
  return g_string_free (label, FALSE);
}

/* Offers @more, unless any of them would be refused. */
static void
offer (Menu *menu, GMenu *section, const WtList *more)
{
  g_autoptr (WtList) orders = wt_list_ref (menu->view->orders);
  guint len = wt_list_len (more);
  double chance = 100;

  WT_FOREACH (WtGridOrder, order, more)
    wt_grid_orders_append (&orders, wt_record_ref (order));
  g_autoptr (WtGridRehearsal) rehearsal = len ? wt_grid_rehearse (menu->view, orders) : NULL;
  for (guint i = 1; rehearsal && i <= MIN (len, rehearsal->n_steps); i++)
    chance *= rehearsal->steps[rehearsal->n_steps - i].chance / 100.0;
  if (!rehearsal || rehearsal->steps[rehearsal->n_steps - 1].refusal)
    return;
  g_autofree char *label = label_of (menu, more->items[len - 1], (int) round (chance));
  g_autofree char *action = g_strdup_printf ("unit.order(%u)", menu->choices->len);
  g_menu_append (section, label, action);
  g_ptr_array_add (menu->choices, g_steal_pointer (&orders));
}

static void
offer_one (Menu *menu, GMenu *section, WtGridOrder wanted)
{
  g_autoptr (WtList) more = NULL;
  WtGridOrder *order = wt_grid_order_add (&more, wanted.kind, menu->unit->number);

  order->target = wanted.target;
  order->formation = wanted.formation;
  order->unformed = wanted.unformed;
  if (wanted.kind == WT_GRID_ORDER_TURN || wanted.kind == WT_GRID_ORDER_MOVE)
    order->heading = wanted.heading;
  offer (menu, section, more);
}

/* Returns: (transfer none) */
static GMenu *
section_new (GMenu *model)
{
  g_autoptr (GMenu) section = g_menu_new ();

  g_menu_append_section (model, NULL, G_MENU_MODEL (section));
  return section;
}

static void
offer_strike (Menu *menu, GMenu *section, const WtGridReach *reach, const WtGridUnit *after)
{
  const WtGridBattle *view = menu->view;
  const WtGridUnit *enemy = wt_grid_unit_at (view, reach->square);
  WtGridOrderKind kind =
      reach->kind == WT_GRID_REACH_SHOOT ? WT_GRID_ORDER_SHOOT : WT_GRID_ORDER_ATTACK;
  g_autoptr (WtList) more = wt_grid_orders_for (view, view->orders, after->number, reach->square);
  const WtGridOrder *last = wt_list_get (more, wt_list_len (more) - 1);

  if (last && last->kind == kind)
    offer (menu, section, more);
  else
    offer_one (menu, section, (WtGridOrder){ .kind = kind, .target = enemy->number });
  if (kind == WT_GRID_ORDER_ATTACK && after->formation)
    offer_one (menu, section,
               (WtGridOrder){ .kind = kind, .target = enemy->number, .unformed = TRUE });
}

/* The surest first, and of those the nearest. */
static int
compare_reach (gconstpointer a, gconstpointer b, gpointer from)
{
  const WtGridReach *x = a;
  const WtGridReach *y = b;

  if (x->chance != y->chance)
    return y->chance - x->chance;
  return wt_square_distance (x->square, GPOINTER_TO_INT (from)) -
         wt_square_distance (y->square, GPOINTER_TO_INT (from));
}

static void
offer_targets (Menu *menu, GMenu *section)
{
  const WtGridBattle *view = menu->view;
  g_autoptr (WtGridOptions) options = wt_grid_options (view, view->orders, menu->unit->number);
  g_autoptr (WtGridUnit) after = wt_grid_unit_after (view, view->orders, menu->unit->number);
  g_autoptr (GMenu) rest = g_menu_new ();

  if (!options)
    return;
  g_array_sort_with_data (options->reach, compare_reach, GINT_TO_POINTER (options->at));
  for (guint i = 0; i < options->reach->len && menu->choices->len < MOST_TARGETS; i++) {
    const WtGridReach *reach = &g_array_index (options->reach, WtGridReach, i);
    if (reach->kind != WT_GRID_REACH_MOVE && wt_grid_unit_at (view, reach->square))
      offer_strike (menu, menu->choices->len < FIRST_TARGETS ? section : rest, reach, after);
  }
  if (g_menu_model_get_n_items (G_MENU_MODEL (rest)) > 0)
    g_menu_append_submenu (section, _ ("_Other Targets"), G_MENU_MODEL (rest));
}

static void
offer_headings (Menu *menu, GMenu *section, const char *title, WtGridOrderKind kind)
{
  g_autoptr (GMenu) ways = g_menu_new ();

  for (int way = 0; way < WT_GRID_N_DIRECTIONS; way++)
    offer_one (menu, ways, (WtGridOrder){ .kind = kind, .heading = (WtGridHeading) way });
  if (g_menu_model_get_n_items (G_MENU_MODEL (ways)) > 0)
    g_menu_append_submenu (section, title, G_MENU_MODEL (ways));
}

static void
offer_orders (Menu *menu, GMenu *model)
{
  static const WtGridOrderKind plain[] = { WT_GRID_ORDER_UNFORM, WT_GRID_ORDER_STAKES,
                                           WT_GRID_ORDER_DISENGAGE, WT_GRID_ORDER_RETREAT,
                                           WT_GRID_ORDER_HOLD };

  offer_targets (menu, section_new (model));
  GMenu *section = section_new (model);
  offer_headings (menu, section, C_ ("order", "_Move"), WT_GRID_ORDER_MOVE);
  offer_headings (menu, section, C_ ("order", "_Turn"), WT_GRID_ORDER_TURN);
  WT_FOREACH (WtGridFormation, formation, menu->view->rules->formations)
    offer_one (menu, section,
               (WtGridOrder){ .kind = WT_GRID_ORDER_FORM, .formation = formation->id });
  for (gsize i = 0; i < G_N_ELEMENTS (plain); i++)
    offer_one (menu, section, (WtGridOrder){ .kind = plain[i] });
}

static void
on_order (GSimpleAction *action, GVariant *index, gpointer page)
{
  const GPtrArray *choices = g_object_get_data (G_OBJECT (action), "choices");
  wt_grid_page_set_orders (page, choices->pdata[g_variant_get_int32 (index)]);
}

static GtkWidget *
menu_new (WtGridPage *self)
{
  Menu menu = { wt_grid_page_view (self), wt_grid_page_unit (self),
                g_ptr_array_new_with_free_func ((GDestroyNotify) wt_list_unref) };
  g_autoptr (GMenu) model = g_menu_new ();
  g_autoptr (GSimpleAction) action = g_simple_action_new ("order", G_VARIANT_TYPE_INT32);
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();

  if (wt_grid_page_commands (self, menu.unit))
    offer_orders (&menu, model);
  if (menu.unit->state == WT_GRID_SHATTERED && menu.view->turn)
    offer_one (&menu, section_new (model), (WtGridOrder){ .kind = WT_GRID_ORDER_SAVE });
  g_menu_append (section_new (model), _ ("_Edit Unit…"), "win.field-edit");

  GtkWidget *popover = gtk_popover_menu_new_from_model (G_MENU_MODEL (model));
  g_object_set_data_full (G_OBJECT (action), "choices", menu.choices,
                          (GDestroyNotify) g_ptr_array_unref);
  g_signal_connect_object (action, "activate", G_CALLBACK (on_order), self, 0);
  g_action_map_add_action (G_ACTION_MAP (group), G_ACTION (action));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "unit", G_ACTION_GROUP (group));
  return popover;
}

void
wt_grid_menu_present (WtGridPage *self, WtSquare square)
{
  const WtGridUnit *unit = wt_grid_unit_at (wt_grid_page_view (self), square);

  if (unit)
    wt_grid_page_select (self, unit->number);
  g_clear_pointer (&self->menu, gtk_widget_unparent);
  if (!square || !wt_grid_page_unit (self) || !wt_grid_page_is_editable (self))
    return;
  WtBox box = wt_grid_board_locate (self->board, square);
  int size = (int) (box.x1 - box.x0);

  self->menu = menu_new (self);
  g_object_set (self->menu, "has-arrow", FALSE, "position", GTK_POS_RIGHT, NULL);
  gtk_widget_set_parent (self->menu,
                         gtk_widget_get_ancestor (GTK_WIDGET (self->board), ADW_TYPE_BIN));
  g_signal_connect_object (self->menu, "closed", G_CALLBACK (gtk_widget_grab_focus), self->board,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  gtk_popover_set_pointing_to (GTK_POPOVER (self->menu),
                               &(GdkRectangle){ (int) box.x0, (int) box.y0, size + 4, size });
  gtk_popover_popup (GTK_POPOVER (self->menu));
}
