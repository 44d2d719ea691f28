/* The colour and emblem of a faction, or of a field battle's side. */
#include "wt-controls.h"

#include "wt-gdk.h"
#include "wt-grid-picture.h"
#include "wt-sigil.h"

#define SHIELDS_ACROSS 4

/* Returns: the livery that the form's faction would have with @emblem. */
static WtLivery
livery_with (WtForm *form, WtEmblem emblem)
{
  if (wt_record_type (wt_form_get (form)) == &wt_grid_side_type) {
    g_autoptr (WtGridSide) side = wt_record_copy (wt_form_get (form));
    side->emblem = emblem;
    return wt_grid_livery (wt_form_get_campaign (form)->field, side);
  }
  g_autoptr (WtCampaign) campaign = wt_record_copy (wt_form_get_campaign (form));
  WtFaction *faction = wt_record_copy (wt_form_get (form));

  faction->emblem = emblem;
  faction->id = faction->id ? faction->id : wt_id ("~");
  wt_list_put (&campaign->factions, faction);
  return wt_livery_of (campaign, faction);
}

static void
show_colour (GtkWidget *button)
{
  GdkRGBA colour =
      wt_colour_to_rgba (livery_with (wt_control_form (button), WT_EMBLEM_AUTO).colour);

  gtk_color_chooser_set_rgba (GTK_COLOR_CHOOSER (button), &colour);
}

static void
on_colour_set (GtkWidget *button)
{
  gpointer faction = wt_control_begin (button);
  GdkRGBA colour;

  if (!faction)
    return;
  gtk_color_chooser_get_rgba (GTK_COLOR_CHOOSER (button), &colour);
  WT_FIELD_VALUE (int, faction, wt_control_field (button)) = (int) wt_colour_from_rgba (&colour);
  wt_form_put (wt_control_form (button), faction, NULL, NULL);
}

GtkWidget *
wt_colour_control_new (WtForm *form, const WtField *field)
{
  GtkWidget *button = g_object_new (GTK_TYPE_COLOR_BUTTON, "modal", TRUE, "use-alpha", FALSE, NULL);

  g_signal_connect (button, "color-set", G_CALLBACK (on_colour_set), NULL);
  return wt_form_watch (form, field, button, show_colour);
}

static WtEmblem
emblem_of (GtkWidget *button)
{
  return (WtEmblem) wt_words_find (&wt_emblem_words, gtk_widget_get_name (button));
}

static void
on_shield_clicked (GtkWidget *button, GtkWidget *control)
{
  gpointer faction = wt_control_begin (control);

  gtk_menu_button_popdown (GTK_MENU_BUTTON (control));
  if (!faction)
    return;
  WT_FIELD_VALUE (WtEmblem, faction, wt_control_field (control)) = emblem_of (button);
  wt_form_put (wt_control_form (control), faction, NULL, NULL);
}

static GtkWidget *
shield_button_new (GtkWidget *control, WtEmblem emblem)
{
  const char *label = wt_word_label (&wt_emblem_words, (int) emblem);
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "name", wt_emblem_words.words[emblem],
                                    "has-frame", FALSE, "label", label, "active",
                                    emblem == WT_CONTROL_VALUE (WtEmblem, control), NULL);

  if (emblem != WT_EMBLEM_AUTO) {
    GtkWidget *shield = wt_sigil_new (44);
    wt_sigil_show_livery (WT_SIGIL (shield), livery_with (wt_control_form (control), emblem));
    g_object_set (button, "child", shield, "tooltip-text", label, NULL);
    wt_widget_set_label (button, label);
  }
  g_signal_connect (button, "clicked", G_CALLBACK (on_shield_clicked), control);
  return button;
}

static void
prepare_shields (GtkMenuButton *control, gpointer unused)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 2, "column-spacing", 2, NULL);

  gtk_grid_attach (grid, shield_button_new (GTK_WIDGET (control), WT_EMBLEM_AUTO), 0, WT_N_EMBLEMS,
                   SHIELDS_ACROSS, 1);
  for (int i = 0; i < WT_N_EMBLEMS - 1; i++)
    gtk_grid_attach (grid, shield_button_new (GTK_WIDGET (control), (WtEmblem) (i + 1)),
                     i % SHIELDS_ACROSS, i / SHIELDS_ACROSS, 1, 1);
  gtk_menu_button_set_popover (
      control, g_object_new (GTK_TYPE_POPOVER, "has-arrow", FALSE, "child", grid, NULL));
}

static void
show_emblem (GtkWidget *control)
{
  wt_sigil_show_livery (
      WT_SIGIL (gtk_menu_button_get_child (GTK_MENU_BUTTON (control))),
      livery_with (wt_control_form (control), WT_CONTROL_VALUE (WtEmblem, control)));
}

GtkWidget *
wt_emblem_control_new (WtForm *form, const WtField *field)
{
  GtkWidget *control = g_object_new (GTK_TYPE_MENU_BUTTON, "child", wt_sigil_new (26),
                                     "always-show-arrow", TRUE, NULL);

  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (control), prepare_shields, NULL, NULL);
  return wt_form_watch (form, field, control, show_emblem);
}
