/* The list of sides, armies, commanders and units. */
#include "wt-grid-page-private.h"

#include "wt-grid-dialogs.h"
#include "wt-grid-output.h"

static void
list_units (WtList **listed, const WtGridBattle *view, const WtGridSide *side, WtId commander)
{
  WT_FOREACH (WtGridUnit, unit, view->units)
    if (unit->commander == commander && wt_grid_side_of (view, unit) == side &&
        (commander ? wt_grid_unit_is_listed (view, unit) : wt_grid_on_field (unit)))
      wt_list_append (listed, wt_record_ref (unit));
}

static WtList *
list_all (const WtGridBattle *view)
{
  g_autoptr (WtList) armies = wt_grid_arrivals (view);
  g_autoptr (WtList) commanders = wt_grid_deployment_order (view);
  WtList *listed = NULL;

  WT_FOREACH (WtGridSide, side, view->sides) {
    wt_list_append (&listed, wt_record_ref (side));
    WT_FOREACH (WtGridArmy, army, armies) {
      if (army->side != side->id)
        continue;
      wt_list_append (&listed, wt_record_ref (army));
      WT_FOREACH (WtGridCommander, commander, commanders)
        if (commander->army == army->id) {
          wt_list_append (&listed, wt_record_ref (commander));
          list_units (&listed, view, side, commander->id);
        }
    }
    list_units (&listed, view, side, NULL);
  }
  return listed;
}

static void
describe_commander (GString *facts, const WtGridBattle *view, const WtGridCommander *commander)
{
  if (wt_grid_chief (view, commander->army) == commander)
    wt_facts_add (facts, C_ ("commander-in-chief", "In Chief"));
  if (!view->viewer || view->viewer == commander->id)
    wt_facts_printf (facts, _ ("Battle %d"), commander->battle);
  wt_facts_add (facts, commander->unfit ? C_ ("commander", "Unfit") : NULL);
  wt_facts_add (facts, commander->battaile);
  wt_facts_add (facts, commander->computer ? _ ("Computer") : commander->player);
}

static char *
describe (const WtGridBattle *view, gconstpointer record)
{
  const WtRecordType *type = wt_record_type (record);

  if (type == &wt_grid_unit_record_type)
    return wt_grid_unit_facts (view, record);
  GString *facts = g_string_new (NULL);
  if (type == &wt_grid_commander_type)
    describe_commander (facts, view, record);
  if (type == &wt_grid_army_type) {
    const WtGridArmy *army = record;
    wt_facts_printf (facts, _ ("Arrival %d"), army->arrival);
    wt_facts_printf (facts, _ ("Home: %s"), wt_grid_heading_word ((int) army->home));
  }
  return g_string_free (facts, FALSE);
}

/* Returns: (nullable): none for an army that would repeat its side's. */
static const char *
title_of (const WtGridBattle *view, gconstpointer record)
{
  const WtGridArmy *army = wt_record_type (record) == &wt_grid_army_type ? record : NULL;

  if (wt_record_type (record) == &wt_grid_unit_record_type)
    return wt_grid_unit_name (view, ((const WtGridUnit *) record)->number);
  return army && wt_name (army) == wt_name (wt_grid_side (view, army->side))
             ? NULL
             : wt_name ((const WtNamed *) record);
}

static gconstpointer
record_of (GtkWidget *row)
{
  return g_object_get_data (G_OBJECT (row), "record");
}

static WtGridPage *
page_of (GtkWidget *row)
{
  return WT_GRID_PAGE (gtk_widget_get_ancestor (row, WT_TYPE_GRID_PAGE));
}

static void
on_edit (GtkWidget *row)
{
  wt_grid_edit_record (row, wt_panel_get_document (page_of (row)), record_of (row));
}

static GdkContentProvider *
on_prepare_drag (GtkWidget *row, double x, double y, GtkDragSource *source)
{
  const WtGridUnit *unit = record_of (row);

  if (wt_record_type (unit) != &wt_grid_unit_record_type ||
      !wt_grid_page_is_editable (page_of (row)))
    return NULL;
  g_autoptr (GdkPaintable) icon = gtk_widget_paintable_new (gtk_widget_get_first_child (row));
  gtk_drag_source_set_icon (source, icon, 14, 14);
  return gdk_content_provider_new_typed (G_TYPE_INT, unit->number);
}

static GtkWidget *
create_row (void)
{
  GtkWidget *texts = wt_box_new (GTK_ORIENTATION_VERTICAL, 0, wt_line_new (NULL, "name"),
                                 wt_line_new (NULL, "caption dim-label"), NULL);
  GtkWidget *edit = wt_icon_button_new ("document-edit-symbolic", _ ("Edit"));
  GtkWidget *row =
      wt_box_new (GTK_ORIENTATION_HORIZONTAL, 8, wt_grid_icon_new (28), texts, edit, NULL);
  GtkDragSource *source = gtk_drag_source_new ();

  g_object_set (texts, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
  wt_widget_add_style (edit, "tool");
  gtk_widget_set_focusable (edit, FALSE);
  g_signal_connect_swapped (edit, "clicked", G_CALLBACK (on_edit), row);
  g_signal_connect_swapped (source, "prepare", G_CALLBACK (on_prepare_drag), row);
  gtk_widget_add_controller (row, GTK_EVENT_CONTROLLER (source));
  return row;
}

static void
fill_row (GtkWidget *row, guint position, gpointer owner)
{
  WtGridPage *self = owner;
  const WtGridBattle *view = self->was;
  const WtNamed *record = wt_list_get (self->listed, position);

  if (!view || !record)
    return;
  const WtGridUnit *unit =
      wt_record_type (record) == &wt_grid_unit_record_type ? (gconstpointer) record : NULL;
  GtkWidget *icon = gtk_widget_get_first_child (row);
  GtkWidget *texts = gtk_widget_get_next_sibling (icon);
  g_autofree char *facts = describe (view, record);

  g_object_set_data_full (G_OBJECT (row), "record", wt_record_ref (record),
                          (GDestroyNotify) wt_record_unref);
  gtk_widget_set_css_classes (
      row, (const char *[]){ "horizontal", "subject", wt_record_type (record)->name,
                             unit && !wt_grid_on_field (unit) ? "absent" : NULL, NULL });
  wt_grid_icon_show (icon, view, record);
  gtk_widget_set_visible (icon, wt_record_type (record) != &wt_grid_army_type);
  wt_label_show (gtk_widget_get_first_child (texts), title_of (view, record));
  wt_label_show (gtk_widget_get_last_child (texts), facts);
  gtk_widget_set_visible (gtk_widget_get_last_child (row), !view->viewer);
}

static void
on_selected (WtGridPage *self, guint position)
{
  gconstpointer record = wt_list_get (self->listed, position);

  if (wt_record_type (record) == &wt_grid_unit_record_type)
    wt_grid_page_select (self, ((const WtGridUnit *) record)->number);
  else
    wt_grid_page_choose_commander (
        self, wt_record_type (record) == &wt_grid_commander_type ? wt_record_id (record) : NULL);
  self->listed_at = position;
}

static void
on_activated (WtGridPage *self, guint position)
{
  if (wt_grid_page_is_editable (self))
    wt_grid_edit_record (GTK_WIDGET (self), wt_panel_get_document (self),
                         wt_list_get (self->listed, position));
}

/* Returns: the row of the selected unit or commander, or else of a side or army last chosen. */
static guint
chosen_row (WtGridPage *self)
{
  gconstpointer chosen = self->selected ? (gconstpointer) wt_grid_page_unit (self)
                                        : wt_grid_commander (self->was, self->commander);
  gconstpointer last = wt_list_get (self->listed, self->listed_at);

  for (guint i = 0; chosen && i < wt_list_len (self->listed); i++)
    if (self->listed->items[i] == chosen)
      return i;
  return last && (wt_record_type (last) == &wt_grid_side_type ||
                  wt_record_type (last) == &wt_grid_army_type)
             ? self->listed_at
             : GTK_INVALID_LIST_POSITION;
}

void
wt_grid_armies_update (WtGridPage *self)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self->armies)) &&
      self->listed_viewer == self->was->viewer)
    return;
  self->listed_viewer = self->was->viewer;
  wt_list_take (&self->listed, list_all (self->was));
  wt_row_list_refill (self->armies, wt_list_len (self->listed));
  guint row = chosen_row (self);
  wt_row_list_select (self->armies, row);
  if (row != self->listed_at)
    wt_row_list_scroll_to (self->armies, row);
  self->listed_at = row;
  gtk_widget_set_visible (self->armies_foot, !self->was->viewer);
}

gconstpointer
wt_grid_armies_get_chosen (WtGridPage *self)
{
  const WtGridBattle *view = wt_grid_page_view (self);

  if (self->selected || self->commander)
    return self->selected ? (gconstpointer) wt_grid_page_unit (self)
                          : wt_grid_commander (view, self->commander);
  return gtk_widget_get_mapped (GTK_WIDGET (self->armies))
             ? wt_list_get (self->listed, self->listed_at)
             : NULL;
}

static void
on_map (WtGridPage *self)
{
  if (self->was)
    wt_grid_armies_update (self);
}

GtkWidget *
wt_grid_armies_new (WtGridPage *self)
{
  self->listed_at = GTK_INVALID_LIST_POSITION;
  self->armies = wt_row_list_new (WT_ROWS_SELECTED, _ ("Armies"), create_row, fill_row, self);
  self->armies_foot =
      wt_box_new (GTK_ORIENTATION_HORIZONTAL, 4,
                  wt_action_button_new (_ ("+ _Units"), "win.field-add-units", NULL),
                  wt_action_button_new (_ ("+ C_ommander"), "win.field-add-commander", NULL),
                  wt_action_button_new (_ ("+ _Army"), "win.field-add-army", NULL), NULL);
  for (GtkWidget *button = gtk_widget_get_first_child (self->armies_foot); button;
       button = gtk_widget_get_next_sibling (button))
    gtk_widget_set_hexpand (button, TRUE);
  gtk_widget_add_css_class (self->armies_foot, "foot");
  g_signal_connect_swapped (self->armies, "selected", G_CALLBACK (on_selected), self);
  g_signal_connect_swapped (self->armies, "activated", G_CALLBACK (on_activated), self);
  g_signal_connect_swapped (self->armies, "map", G_CALLBACK (on_map), self);
  return wt_box_new (GTK_ORIENTATION_VERTICAL, 0, self->armies, self->armies_foot, NULL);
}
