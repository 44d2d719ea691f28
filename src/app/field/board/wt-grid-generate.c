/* The dialog that makes ground: for a new battle, with armies if wanted, or for the open one. */
#include "wt-grid-dialogs.h"

#include "wt-campaign-file.h"
#include "wt-grid-board.h"
#include "wt-grid-setup.h"
#include "wt-grid.h"
#include "wt-labels.h"
#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

#define LEAST_SIDE 8
#define MOST_BATTAILES 12

/* What the ground may be, after the kinds of country. */
enum { BARE = WT_TERRAIN_MOUNTAINS + 1, AS_IT_IS };

G_DECLARE_FINAL_TYPE (WtGridMaker, wt_grid_maker, WT, GRID_MAKER, AdwBin)

struct _WtGridMaker {
  AdwBin parent;
  WtDocument *document;
  void (*open) (GtkWindow *parent, const WtCampaign *campaign); /* NULL for the open battle */
  guint64 seed;
  WtGridBattle *made;
  GtkWidget *board, *name, *country, *columns, *rows, *battailes, *units;
};

G_DEFINE_FINAL_TYPE (WtGridMaker, wt_grid_maker, ADW_TYPE_BIN)

static int
number_in (GtkWidget *spin)
{
  return gtk_spin_button_get_value_as_int (GTK_SPIN_BUTTON (spin));
}

static WtGridGround *
make_ground (WtGridMaker *self, guint country)
{
  int columns = number_in (self->columns);
  int rows = number_in (self->rows);

  if (country == AS_IT_IS)
    return wt_grid_ground_resize (wt_document_get_campaign (self->document)->field->ground, columns,
                                  rows);
  return country == BARE ? wt_grid_ground_new (columns, rows)
                         : wt_grid_ground_generate (columns, rows, country, self->seed);
}

/* Takes @ground. A unit that it has no room for goes back to the list. */
static void
lay_ground (WtGridBattle *battle, WtGridGround *ground)
{
  wt_record_take (&battle->ground, ground);
  for (guint i = 0; i < wt_list_len (battle->units); i++) {
    const WtGridUnit *unit = battle->units->items[i];
    if (unit->at && wt_grid_cover (ground, unit->at) == WT_GRID_IMPASSABLE)
      ((WtGridUnit *) wt_list_edit (&battle->units, i))->at = WT_NO_SQUARE;
  }
}

static void
remake (WtGridMaker *self)
{
  guint country = gtk_drop_down_get_selected (GTK_DROP_DOWN (self->country));
  int battailes = self->open ? number_in (self->battailes) : 0;
  WtGridBattle *made = NULL;

  if (battailes > 0)
    made = wt_grid_battle_generate (wt_built_in_grid_rules (), number_in (self->columns),
                                    number_in (self->rows),
                                    country == BARE ? WT_TERRAIN_PLAINS : country, battailes,
                                    number_in (self->units), self->seed);
  else if (self->open)
    made = wt_grid_battle_new (wt_built_in_grid_rules (), number_in (self->columns),
                               number_in (self->rows));
  else
    made = wt_record_copy (wt_document_get_campaign (self->document)->field);
  if (battailes == 0 || country == BARE)
    lay_ground (made, make_ground (self, country));
  wt_record_take (&self->made, made);
  wt_grid_board_show (WT_GRID_BOARD (self->board), made, (WtGridExtras){ 0 });
  if (self->open)
    gtk_widget_set_sensitive (self->units, battailes > 0);
}

static void
on_another (WtGridMaker *self)
{
  self->seed = g_random_int ();
  remake (self);
}

static void
open_battle (WtGridMaker *self)
{
  GtkWindow *parent = wt_dialog_get_parent (GTK_WIDGET (self));
  g_autoptr (WtCampaign) blank = wt_campaign_new (wt_built_in_rules ());
  g_autoptr (GError) error = NULL;
  void (*open) (GtkWindow *, const WtCampaign *) = self->open;

  blank->system = WT_SYSTEM_FIELD;
  blank->seed = self->seed;
  blank->name = wt_entry_get_name (self->name);
  blank->name = blank->name ? blank->name : wt_id ("The Field of Battle");
  g_autoptr (WtCampaign) campaign = wt_campaign_apply (
      blank, &(WtCommand){ .kind = WT_COMMAND_PUT, .record = self->made }, &error);
  wt_dialog_close (GTK_WIDGET (self));
  if (campaign)
    open (parent, campaign);
  else
    wt_alert (parent, _ ("Could Not Make the Battle"), error->message);
}

static void
on_accept (WtGridMaker *self)
{
  GtkWidget *spins[] = { self->columns, self->rows, self->battailes, self->units };

  for (gsize i = 0; i < G_N_ELEMENTS (spins) && spins[i]; i++)
    gtk_spin_button_update (GTK_SPIN_BUTTON (spins[i]));
  if (self->open) {
    open_battle (self);
    return;
  }
  g_autoptr (WtGridAction) edit = wt_grid_action_new (WT_GRID_EDIT, self->made->ground);
  WT_FOREACH (WtGridUnit, unit, self->made->units)
    wt_list_append (&edit->records, wt_record_ref (unit));
  if (wt_document_change (self->document, WT_COMMAND_FIELD, edit))
    wt_dialog_close (GTK_WIDGET (self));
}

static GtkWidget *
append_number (WtGridMaker *self, GtkWidget *list, const char *title, const char *name, int least,
               int most, int value)
{
  GtkWidget *spin = gtk_spin_button_new_with_range (MIN (least, value), most, 1);

  gtk_spin_button_set_value (GTK_SPIN_BUTTON (spin), value);
  gtk_editable_set_width_chars (GTK_EDITABLE (spin), 3);
  g_signal_connect_object (spin, "value-changed", G_CALLBACK (remake), self, G_CONNECT_SWAPPED);
  return wt_control_append (list, title, name, spin);
}

static GtkWidget *
form_new (WtGridMaker *self, int columns, int rows)
{
  const char *countries[AS_IT_IS + 2] = {
    [BARE] = _ ("Bare, to Paint"), [AS_IT_IS] = self->open ? NULL : _ ("As It Is")
  };
  GtkWidget *column = wt_column_new ();
  GtkWidget *another = g_object_new (GTK_TYPE_BUTTON, "label", _ ("_Another"), "use-underline",
                                     TRUE, "name", "another", NULL);

  for (int terrain = 0; terrain < BARE; terrain++)
    countries[terrain] = wt_terrain_label (terrain);
  if (self->open)
    self->name = wt_control_append (wt_group_append (column, NULL), _ ("Name"), "name",
                                    wt_entry_new (NULL, NULL, NULL));
  GtkWidget *list = wt_group_append (column, _ ("Ground"));
  self->country = wt_control_append (list, _ ("Country"), "country",
                                     gtk_drop_down_new_from_strings (countries));
  gtk_drop_down_set_selected (GTK_DROP_DOWN (self->country), WT_TERRAIN_HILLS);
  self->columns = append_number (self, list, _ ("Squares Across"), "columns", LEAST_SIDE,
                                 WT_MAX_SQUARES, columns);
  self->rows =
      append_number (self, list, _ ("Squares Down"), "rows", LEAST_SIDE, WT_MAX_SQUARES, rows);
  gtk_box_append (GTK_BOX (column), another);
  if (self->open) {
    list = wt_group_append (column, _ ("Armies"));
    self->battailes =
        append_number (self, list, _ ("Battailes a Side"), "battailes", 0, MOST_BATTAILES, 0);
    self->units =
        append_number (self, list, _ ("Units in Each"), "units", 1, WT_GRID_MAX_BATTAILE, 6);
    gtk_box_append (GTK_BOX (column),
                    wt_paragraph_new (_ ("With no battailes, you muster the armies yourself."),
                                      "caption dim-label"));
  }
  g_signal_connect_object (self->country, "notify::selected", G_CALLBACK (remake), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_swapped (another, "clicked", G_CALLBACK (on_another), self);
  return column;
}

static void
wt_grid_maker_finalize (GObject *object)
{
  g_object_unref (WT_GRID_MAKER (object)->document);
  wt_record_unref (WT_GRID_MAKER (object)->made);
  G_OBJECT_CLASS (wt_grid_maker_parent_class)->finalize (object);
}

static void
wt_grid_maker_class_init (WtGridMakerClass *class)
{
  G_OBJECT_CLASS (class)->finalize = wt_grid_maker_finalize;
}

static void
wt_grid_maker_init (WtGridMaker *self)
{
  self->board = g_object_new (WT_TYPE_GRID_BOARD, "hexpand", TRUE, "vexpand", TRUE, NULL);
}

void
wt_grid_new_present (GtkWidget *near, WtDocument *document,
                     void (*accept) (GtkWindow *parent, const WtCampaign *campaign))
{
  WtGridMaker *self = g_object_new (wt_grid_maker_get_type (), NULL);
  const WtGridGround *ground = accept ? NULL : wt_document_get_campaign (document)->field->ground;
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "label", accept ? _ ("_Begin") : _ ("_Use This Ground"),
                    "use-underline", TRUE, "name", "accept", NULL);

  self->document = g_object_ref (document);
  self->open = accept;
  GtkWidget *sidebar =
      wt_scroller_new (form_new (self, ground ? ground->columns : 28, ground ? ground->rows : 22));
  g_object_set (sidebar, "width-request", 340, "hexpand", FALSE, NULL);
  gtk_widget_add_css_class (sidebar, "right-sidebar");
  gtk_widget_add_css_class (button, "suggested-action");
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_accept), self);
  adw_bin_set_child (
      ADW_BIN (self),
      wt_box_new (GTK_ORIENTATION_VERTICAL, 0, wt_cancel_header_new (button),
                  wt_box_new (GTK_ORIENTATION_HORIZONTAL, 0, self->board, sidebar, NULL), NULL));
  on_another (self);
  if (self->name)
    g_signal_connect_swapped (self->name, "activate", G_CALLBACK (on_accept), self);
  wt_dialog_present (GTK_WINDOW (gtk_widget_get_root (near)),
                     accept ? _ ("New Field Battle") : _ ("Generate or Resize the Ground"),
                     GTK_WIDGET (self), 1160, 680);
  gtk_widget_grab_focus (wt_widget_find (sidebar, accept ? "name" : "another"));
}

void
wt_grid_generate_present (GtkWidget *near, WtDocument *document)
{
  wt_grid_new_present (near, document, NULL);
}
