/* The controls under the palette, each shown for the tools that use it. */
#include "wt-map-editor-private.h"

#include "wt-labels.h"
#include "wt-picker.h"
#include "wt-realm-labels.h"

#include <glib/gi18n-lib.h>

#define LARGEST_BRUSH 80
#define USUAL_BRUSH 6

static void
on_chip_toggled (GtkToggleButton *chip, int *choice)
{
  if (gtk_toggle_button_get_active (chip))
    *choice = GPOINTER_TO_INT (g_object_get_data (G_OBJECT (chip), "value"));
}

/* Buttons in two columns, of which one is down: that whose place in @labels is *@choice. */
static GtkWidget *
chips_new (const char *const *labels, int len, int *choice)
{
  GtkWidget *grid = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, "row-spacing", 4,
                                  "column-spacing", 4, NULL);
  GtkWidget *first = NULL;

  wt_widget_add_style (grid, "map-chips");
  for (int i = 0; i < len; i++) {
    GtkWidget *chip = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", labels[i], "group", first,
                                    "active", i == *choice, "focus-on-click", FALSE, NULL);
    first = first ? first : chip;
    g_object_set_data (G_OBJECT (chip), "value", GINT_TO_POINTER (i));
    g_signal_connect (chip, "toggled", G_CALLBACK (on_chip_toggled), choice);
    gtk_grid_attach (GTK_GRID (grid), chip, i % 2, i / 2, 1, 1);
  }
  return grid;
}

static GtkWidget *
terrain_chips_new (WtMapEditor *self)
{
  const char *labels[WT_N_TERRAINS];

  for (WtTerrain terrain = 0; terrain < WT_N_TERRAINS; terrain++)
    labels[terrain] = wt_terrain_label (terrain);
  return chips_new (labels, WT_N_TERRAINS, &self->terrain);
}

static GtkWidget *
building_chips_new (WtMapEditor *self)
{
  const char *labels[] = { wt_settlement_label (WT_SETTLEMENT_CITY),
                           wt_settlement_label (WT_SETTLEMENT_VILLAGE),
                           wt_settlement_label (WT_SETTLEMENT_RESOURCE), C_ ("of a city", "Wall") };
  return chips_new (labels, G_N_ELEMENTS (labels), &self->building);
}

static GtkWidget *
site_chips_new (WtMapEditor *self)
{
  const char *labels[WT_SITE_REFUGE + 1] = { [WT_SITE_REFUGE] = _ ("Refuge") };

  for (int i = 0; i < WT_SITE_REFUGE; i++)
    labels[i] = i < WT_SITE_FIRST_WORK ? wt_town_label (i + 1)
                                       : wt_work_site_label (i - WT_SITE_FIRST_WORK + 1);
  return chips_new (labels, G_N_ELEMENTS (labels), &self->site);
}

static void
choose_fort (GArray *choices, const WtCampaign *shown, gpointer unused)
{
  g_autoptr (WtList) types = wt_realms_catalogue (shown->realms, &wt_fort_type_type);
  wt_choices_add_all (choices, WT_SUBJECT_NONE, types);
}

static GtkWidget *
fort_picker_new (WtMapEditor *self)
{
  GtkWidget *picker = wt_picker_new (wt_panel_get_document (self), choose_fort, NULL);

  gtk_widget_set_name (picker, "brush-fortification");
  wt_widget_set_label (picker, _ ("Fortification"));
  return picker;
}

static void
choose_owner (GArray *choices, const WtCampaign *shown, gpointer unused)
{
  wt_choices_add (choices, WT_SUBJECT_NONE, NULL, _ ("Nobody"));
  wt_choices_add_all (choices, WT_SUBJECT_FACTION, shown->factions);
}

static GtkWidget *
owner_row_new (WtMapEditor *self)
{
  GtkWidget *add = wt_icon_button_new ("list-add-symbolic", _ ("Add a Faction"));

  self->owner = wt_picker_new (wt_panel_get_document (self), choose_owner, NULL);
  gtk_widget_set_name (self->owner, "brush-owner");
  gtk_widget_set_hexpand (self->owner, TRUE);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (add), "win.add-faction");
  return wt_box_new (GTK_ORIENTATION_HORIZONTAL, 4, self->owner, add, NULL);
}

static GtkWidget *
size_row_new (WtMapEditor *self)
{
  self->size = gtk_scale_new_with_range (GTK_ORIENTATION_HORIZONTAL, 0, LARGEST_BRUSH, 2);
  gtk_range_set_value (GTK_RANGE (self->size), USUAL_BRUSH);
  gtk_widget_set_hexpand (self->size, TRUE);
  gtk_widget_set_focus_on_click (self->size, FALSE);
  wt_widget_set_label (self->size, _ ("Size"));
  return wt_box_new (GTK_ORIENTATION_HORIZONTAL, 4, gtk_label_new (_ ("Size")), self->size, NULL);
}

/* Puts what has been typed in the campaign. */
static void
save_name (WtMapEditor *self)
{
  GtkWidget *entry = self->options[WT_OPTION_NAME];
  WtDocument *document = wt_panel_get_document (self);
  WtId id = self->naming;
  const WtProvince *named = id && wt_document_is_editable (document)
                                ? wt_campaign_province (wt_map_editor_campaign (self), id)
                                : NULL;
  const char *name = wt_entry_get_name (entry);

  if (!named || !name || name == wt_name (named))
    return;
  g_autoptr (WtProvince) province = wt_record_copy (named);
  province->name = name;
  wt_document_change (document, WT_COMMAND_PUT, province);
}

void
wt_map_editor_begin_naming (WtMapEditor *self, const WtProvince *province)
{
  GtkWidget *entry = self->options[WT_OPTION_NAME];

  self->naming = province ? province->id : NULL;
  gtk_editable_set_text (GTK_EDITABLE (entry), province ? wt_name (province) : "");
  gtk_widget_set_sensitive (entry, province != NULL);
  if (!province)
    return;
  wt_document_select (wt_panel_get_document (self),
                      (WtSubject){ WT_SUBJECT_PROVINCE, province->id });
  gtk_widget_grab_focus (entry);
}

static void
on_name_entered (WtMapEditor *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->map));
  wt_map_editor_begin_naming (self, NULL);
}

static gboolean
on_name_key (WtMapEditor *self, guint key)
{
  if (key != GDK_KEY_Escape)
    return GDK_EVENT_PROPAGATE;
  self->naming = NULL;
  on_name_entered (self);
  return GDK_EVENT_STOP;
}

static void
on_name_left (WtMapEditor *self)
{
  if (!g_cancellable_is_cancelled (self->closed))
    save_name (self);
}

static GtkWidget *
name_entry_new (WtMapEditor *self)
{
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "name", "province-name", "placeholder-text",
                                   _ ("Name"), "sensitive", FALSE, NULL);
  GtkEventController *focus = gtk_event_controller_focus_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();

  wt_widget_set_label (entry, _ ("Name"));
  g_signal_connect_swapped (entry, "activate", G_CALLBACK (save_name), self);
  g_signal_connect_swapped (entry, "activate", G_CALLBACK (on_name_entered), self);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (on_name_left), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_name_key), self);
  g_signal_connect_object (wt_panel_get_document (self), "finish-typing", G_CALLBACK (save_name),
                           self, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (entry, focus);
  gtk_widget_add_controller (entry, keys);
  return entry;
}

static GtkWidget *
grow_button_new (WtMapEditor *self)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "name", "grow", "focus-on-click", FALSE, NULL);

  wt_widget_add_style (button, "suggested-action");
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (wt_map_editor_grow), self);
  return button;
}

void
wt_map_editor_add_options (WtMapEditor *self, GtkBox *box)
{
  self->options[WT_OPTION_TERRAIN] = terrain_chips_new (self);
  self->options[WT_OPTION_OWNER] = owner_row_new (self);
  self->options[WT_OPTION_SIZE] = size_row_new (self);
  self->options[WT_OPTION_BUILDING] = building_chips_new (self);
  self->options[WT_OPTION_SITE] = site_chips_new (self);
  self->options[WT_OPTION_FORT] = fort_picker_new (self);
  self->options[WT_OPTION_NAME] = name_entry_new (self);
  self->options[WT_OPTION_GROW] = grow_button_new (self);
  for (int i = 0; i < WT_N_OPTIONS; i++)
    gtk_box_append (box, self->options[i]);
}
