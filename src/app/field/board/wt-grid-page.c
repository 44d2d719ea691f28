#include "wt-grid-page-private.h"

#define LEFT_WIDTH 270
#define RIGHT_WIDTH 300
#define TURNS_IN_ACCOUNT 12

G_DEFINE_FINAL_TYPE (WtGridPage, wt_grid_page, WT_TYPE_PANEL)

const WtGridBattle *
wt_grid_page_view (WtGridPage *self)
{
  const WtCampaign *shown = wt_panel_get_shown (self);
  return shown ? shown->field : NULL;
}

const WtGridUnit *
wt_grid_page_unit (WtGridPage *self)
{
  return wt_grid_page_view (self) ? wt_grid_unit (wt_grid_page_view (self), self->selected) : NULL;
}

gboolean
wt_grid_page_is_editable (WtGridPage *self)
{
  return wt_document_is_editable (wt_panel_get_document (self));
}

void
wt_grid_page_select (WtGridPage *self, int number)
{
  self->selected = number;
  self->commander = NULL;
  const WtGridUnit *unit = wt_grid_page_unit (self);

  if (unit)
    wt_grid_page_set_brush (self, WT_BRUSH_NONE);
  if (unit && wt_grid_on_field (unit) && !self->drag.before)
    wt_grid_board_go_to (self->board, unit->at);
  wt_panel_queue_update (self, WT_CHANGED_SELECTION);
}

/* With the ground before it, where its orders will go. */
static void
reveal_battaile (WtGridPage *self, WtId commander, gboolean glide)
{
  const int ahead = 5;
  WtPoint sum = { 0 };
  int count = 0;

  WT_FOREACH (WtGridUnit, unit, wt_grid_page_view (self)->units)
    if (commander && unit->commander == commander && wt_grid_on_field (unit)) {
      sum.x += wt_square_centre (unit->at).x + ahead * wt_grid_dx[unit->facing];
      sum.y += wt_square_centre (unit->at).y + ahead * wt_grid_dy[unit->facing];
      count++;
    }
  if (count > 0)
    wt_grid_board_look_at (self->board, wt_point_scale (sum, 1.0 / count), glide);
}

void
wt_grid_page_choose_commander (WtGridPage *self, WtId commander)
{
  wt_grid_page_select (self, 0);
  self->commander = commander;
  reveal_battaile (self, commander, TRUE);
}

void
wt_grid_page_say (WtGridPage *self, const char *text)
{
  wt_label_show (self->caption, text);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->board), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  text ? text : "", -1);
}

static GtkStackPage *
tab_of (GtkStack *stack, const char *name)
{
  return gtk_stack_get_page (stack, gtk_stack_get_child_by_name (stack, name));
}

void
wt_grid_page_show_tab (WtGridPage *self, const char *name)
{
  gtk_widget_show (self->right);
  if (gtk_stack_page_get_visible (tab_of (self->rights, name)))
    gtk_stack_set_visible_child_name (self->rights, name);
}

void
wt_grid_page_toggle_sidebars (WtGridPage *self)
{
  wt_sidebars_toggle (self->left, self->right);
}

void
wt_grid_page_show_field (WtGridPage *self)
{
  const WtGridBattle *view = wt_grid_page_view (self);
  const WtGridTurn *last = wt_list_get (view->turns, wt_list_len (view->turns) - 1);
  WtGridExtras extras = {
    .orders = TRUE,
    .events = last ? last->events : view->events,
    .selected = self->selected,
    .commander = self->commander ? self->commander : view->turn,
  };
  g_autoptr (WtGridBattle) shown = wt_record_ref (self->drag.draft ? self->drag.draft : view);

  /* A unit that is picked up loses its orders, so its reach is from where it stands. */
  if (self->drag.unit && !self->drag.placing)
    wt_list_take (&((WtGridBattle *) wt_record_edit (&shown))->orders,
                  wt_list_ref (self->drag.orders));
  wt_grid_board_show (self->board, shown, extras);
}

static void
show_tabs (WtGridPage *self, const WtGridBattle *view)
{
  gboolean begun = view->phase >= WT_GRID_FIGHTING;
  const struct {
    GtkStack *stack;
    const char *name;
    gboolean visible;
  } tabs[] = {
    { self->lefts, "turn", begun },
    { self->rights, "account", begun || view->viewer },
    { self->rights, "deployment", !begun && !view->viewer },
    { self->rights, "ground", !view->viewer },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (tabs); i++)
    gtk_stack_page_set_visible (tab_of (tabs[i].stack, tabs[i].name), tabs[i].visible);
  gtk_widget_set_visible (gtk_widget_get_prev_sibling (GTK_WIDGET (self->lefts)), begun);
  if (self->was && self->was->phase == view->phase && self->was->viewer == view->viewer)
    return;
  const char *before = view->phase == WT_GRID_PLANNING ? "ground" : "deployment";
  gtk_stack_set_visible_child_name (self->lefts, begun ? "turn" : "armies");
  gtk_stack_set_visible_child_name (self->rights, begun || view->viewer ? "account" : before);
}

/* Returns: the first unit of the army that is deploying that has no square yet, or 0. */
static int
first_to_place (const WtGridBattle *view)
{
  g_autoptr (WtList) commanders = wt_grid_deployment_order (view);

  WT_FOREACH (WtGridCommander, commander, commanders)
    WT_FOREACH (WtGridUnit, unit, commander->army == view->deploying ? view->units : NULL)
      if (unit->commander == commander->id && !unit->at && !unit->gone)
        return unit->number;
  return 0;
}

/* What was chosen for one turn or one viewer means nothing to the next. */
static void
follow_view (WtGridPage *self, const WtGridBattle *view)
{
  const WtGridBattle *was = self->was;

  if (!was || was->viewer != view->viewer || was->turn != view->turn || was->round != view->round ||
      was->phase != view->phase) {
    self->selected = 0;
    self->commander = NULL;
    g_clear_pointer (&self->menu, gtk_widget_unparent);
    wt_grid_page_set_brush (self, WT_BRUSH_NONE);
    wt_grid_drag_clear (&self->drag);
    wt_grid_page_show_field (self);
    if (view->turn && (!was || was->phase != view->phase))
      wt_grid_board_come_near (self->board);
    reveal_battaile (self, view->viewer ? view->viewer : view->turn, was != NULL);
  }
  if (was && !was->viewer && !view->viewer && was->deploying != view->deploying)
    self->selected = first_to_place (view);
  if (self->drag.before != view) {
    wt_grid_drag_clear (&self->drag);
    wt_grid_board_sketch (self->board,
                          (WtGridSketch){ .brush = self->brush ? self->brush_width : 0 });
    wt_grid_page_say (self, NULL);
  }
  show_tabs (self, view);
  wt_record_take (&self->was, wt_record_ref (view));
}

static void
wt_grid_page_update (WtPanel *panel, WtChanges changes)
{
  WtGridPage *self = WT_GRID_PAGE (panel);
  const WtGridBattle *view = wt_grid_page_view (self);

  if (!view || !(changes & (WT_CHANGED_VIEW | WT_CHANGED_SELECTION | WT_CHANGED_STATE)))
    return;
  if (changes & WT_CHANGED_VIEW || !self->was)
    follow_view (self, view);
  if (!wt_grid_page_unit (self))
    self->selected = 0;
  wt_grid_page_show_field (self);
  wt_grid_card_update (self);
  wt_grid_strip_update (self);
  wt_grid_armies_update (self);
  wt_grid_turn_update (self);
  wt_grid_ground_tab_update (self);
  wt_grid_deployment_update (self);
  wt_grid_account_show (self->account, view, TURNS_IN_ACCOUNT);
}

static void
on_loaded (WtGridPage *self)
{
  wt_record_take (&self->was, NULL);
  wt_tiled_view_zoom_to_fit (WT_TILED_VIEW (self->board));
  wt_panel_queue_update (self, WT_CHANGED_VIEW);
}

static void
on_event_chosen (WtGridPage *self, const WtGridEvent *event)
{
  const WtGridUnit *unit = wt_grid_unit (wt_grid_page_view (self), event->unit);

  if (unit)
    wt_grid_board_go_to (self->board, unit->at);
}

static void
on_right_tab (WtGridPage *self)
{
  if (gtk_stack_get_visible_child (self->rights) != self->ground)
    wt_grid_page_set_brush (self, WT_BRUSH_NONE);
}

static GtkWidget *
sidebar_new (GtkStack **stack, int width, const char *style)
{
  *stack = g_object_new (GTK_TYPE_STACK, "vexpand", TRUE, "hhomogeneous", FALSE, "vhomogeneous",
                         FALSE, NULL);
  GtkWidget *column =
      wt_box_new (GTK_ORIENTATION_VERTICAL, 0,
                  g_object_new (GTK_TYPE_STACK_SWITCHER, "stack", *stack, NULL), *stack, NULL);
  GtkWidget *sidebar =
      g_object_new (ADW_TYPE_CLAMP, "maximum-size", width - 1, "tightening-threshold", width - 1,
                    "width-request", width, "hexpand", FALSE, "child", column, NULL);

  wt_widget_add_style (sidebar, style);
  return sidebar;
}

static GtkWidget *
field_new (WtGridPage *self)
{
  GtkWidget *overlay = gtk_overlay_new ();

  self->board = g_object_new (WT_TYPE_GRID_BOARD, "name", "board", "hexpand", TRUE, "vexpand", TRUE,
                              "width-request", 200, NULL);
  self->caption = wt_paragraph_new (NULL, "field-caption");
  g_object_set (self->caption, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_END, "can-target",
                FALSE, "visible", FALSE, NULL);
  gtk_overlay_set_child (GTK_OVERLAY (overlay), GTK_WIDGET (self->board));
  gtk_overlay_add_overlay (GTK_OVERLAY (overlay), self->caption);
  /* A bin, which can hold a menu. */
  return g_object_new (ADW_TYPE_BIN, "child", overlay, NULL);
}

static void
wt_grid_page_constructed (GObject *object)
{
  WtGridPage *self = WT_GRID_PAGE (object);

  G_OBJECT_CLASS (wt_grid_page_parent_class)->constructed (object);
  GtkWidget *field = field_new (self);
  self->brush_width = 1;
  self->left = sidebar_new (&self->lefts, LEFT_WIDTH, "left-sidebar");
  self->right = sidebar_new (&self->rights, RIGHT_WIDTH, "right-sidebar");
  self->card = ADW_BIN (adw_bin_new ());
  self->deployment = ADW_BIN (adw_bin_new ());
  self->account = wt_grid_account_new ();
  gtk_box_append (GTK_BOX (adw_clamp_get_child (ADW_CLAMP (self->right))), GTK_WIDGET (self->card));
  gtk_stack_add_titled (self->lefts, wt_grid_turn_new (self), "turn", C_ ("of a battle", "Turn"));
  gtk_stack_add_titled (self->lefts, wt_grid_armies_new (self), "armies", _ ("Armies"));
  gtk_stack_add_titled (self->rights, GTK_WIDGET (self->account), "account", _ ("Account"));
  gtk_stack_add_titled (self->rights, wt_grid_ground_tab_new (self), "ground", _ ("Ground"));
  gtk_stack_add_titled (self->rights, wt_scroller_new (GTK_WIDGET (self->deployment)), "deployment",
                        _ ("Deployment"));
  adw_bin_set_child (ADW_BIN (self), wt_box_new (GTK_ORIENTATION_VERTICAL, 0,
                                                 wt_box_new (GTK_ORIENTATION_HORIZONTAL, 0,
                                                             self->left, field, self->right, NULL),
                                                 wt_grid_strip_new (self), NULL));
  gtk_widget_add_css_class (GTK_WIDGET (self), "field-page");
  wt_grid_pointer_init (self);
  wt_grid_keys_init (self);
  g_signal_connect_swapped (self->account, "chosen", G_CALLBACK (on_event_chosen), self);
  g_signal_connect_swapped (self->rights, "notify::visible-child", G_CALLBACK (on_right_tab), self);
  g_signal_connect_object (wt_panel_get_document (self), "loaded", G_CALLBACK (on_loaded), self,
                           G_CONNECT_SWAPPED);
}

static void
wt_grid_page_dispose (GObject *object)
{
  WtGridPage *self = WT_GRID_PAGE (object);

  if (self->rights)
    g_signal_handlers_disconnect_by_data (g_steal_pointer (&self->rights), self);
  g_clear_pointer (&self->menu, gtk_widget_unparent);
  wt_grid_drag_clear (&self->drag);
  wt_record_take (&self->was, NULL);
  G_OBJECT_CLASS (wt_grid_page_parent_class)->dispose (object);
  wt_list_take (&self->listed, NULL);
}

static void
wt_grid_page_class_init (WtGridPageClass *class)
{
  G_OBJECT_CLASS (class)->constructed = wt_grid_page_constructed;
  G_OBJECT_CLASS (class)->dispose = wt_grid_page_dispose;
  WT_PANEL_CLASS (class)->update = wt_grid_page_update;
}

static void
wt_grid_page_init (WtGridPage *self)
{
}
