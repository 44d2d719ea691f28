#include "wt-recipe-form.h"

#include "wt-army.h"
#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

/* A seed that is drawn by lot is short enough to tell to somebody. */
#define DRAWN_SEEDS 100000
#define SLIDER_WIDTH 170

static void
draw_seed (GtkSpinButton *seed)
{
  int step = g_random_int_range (1, DRAWN_SEEDS);
  gtk_spin_button_set_value (
      seed, (double) (((guint64) gtk_spin_button_get_value (seed) + step) % DRAWN_SEEDS));
}

static GtkWidget *
number_new (GtkAdjustment *adjustment)
{
  GtkWidget *spin = g_object_new (GTK_TYPE_SPIN_BUTTON, "adjustment", adjustment, "numeric", TRUE,
                                  "valign", GTK_ALIGN_CENTER, "width-chars", 6, NULL);
  wt_widget_ignore_wheel (spin);
  return spin;
}

static GtkWidget *
slider_new (GtkAdjustment *adjustment)
{
  return g_object_new (GTK_TYPE_SCALE, "adjustment", adjustment, "digits", 0, "round-digits", 0,
                       "draw-value", TRUE, "value-pos", GTK_POS_LEFT, "width-request", SLIDER_WIDTH,
                       NULL);
}

static void
add_dial (GtkWidget *list, WtDial dial, const WtRecipe *usual, GCallback on_change, GObject *data)
{
  WtDialInfo info = wt_dial_info (dial, usual->kingdom);
  GtkAdjustment *adjustment = gtk_adjustment_new (usual->dials[dial], info.least, info.most,
                                                  dial == WT_DIAL_PROVINCES ? 10 : 1, 10, 0);
  GtkWidget *control = dial < WT_DIAL_SEA ? number_new (adjustment) : slider_new (adjustment);

  wt_control_append (list, _ (info.label), info.key, control);
  gtk_widget_set_tooltip_text (control, _ (info.help));
  g_signal_connect_object (adjustment, "value-changed", on_change, data, G_CONNECT_SWAPPED);
}

static GtkSpinButton *
add_number (GtkWidget *list, const char *label, const char *name, GtkAdjustment *adjustment,
            GCallback on_change, GObject *data)
{
  g_signal_connect_object (adjustment, "value-changed", on_change, data, G_CONNECT_SWAPPED);
  return GTK_SPIN_BUTTON (wt_control_append (list, label, name, number_new (adjustment)));
}

static void
add_level (GtkWidget *list, GCallback on_change, GObject *data)
{
  add_number (list, _ ("Level"), "level",
              gtk_adjustment_new (wt_recipe_usual_kingdom (0).level, 1, WT_MAX_LEVEL, 1, 5, 0),
              on_change, data);
}

GtkWidget *
wt_fit_form_new (GCallback on_change, GObject *data)
{
  GtkWidget *form = wt_column_new ();
  GtkWidget *list = wt_group_append (form, _ ("The Hexes"));
  GtkSpinButton *across =
      add_number (list, _ ("Hexes Across"), "across",
                  gtk_adjustment_new (WT_USUAL_HEXES_ACROSS, 2, WT_MOST_HEXES_ACROSS, 0.1, 1, 0),
                  on_change, data);

  gtk_spin_button_set_digits (across, 2);
  add_number (list, _ ("Shift Right, in %"), "offset-x",
              gtk_adjustment_new (0, -100, 100, 2, 10, 0), on_change, data);
  add_number (list, _ ("Shift Down, in %"), "offset-y", gtk_adjustment_new (0, -100, 100, 2, 10, 0),
              on_change, data);
  g_signal_connect_object (wt_control_append (list, _ ("Flat Tops"), "flat", gtk_switch_new ()),
                           "notify::active", on_change, data, G_CONNECT_SWAPPED);
  add_level (wt_group_append (form, _ ("The War")), on_change, data);
  gtk_box_append (
      GTK_BOX (form),
      wt_paragraph_new (
          _ ("Match the top left hex with the shifts, and then the right edge with the count. "
             "Every hex begins as plains; brush on the rest in Edit Map."),
          "caption dim-label"));
  return form;
}

GtkWidget *
wt_recipe_form_new (gboolean kingdom, GCallback on_change, GObject *data)
{
  WtRecipe usual = kingdom ? wt_recipe_usual_kingdom (0) : wt_recipe_usual (0);
  GtkWidget *form = wt_column_new ();
  GtkWidget *another = gtk_button_new_with_mnemonic (_ ("_Another Country"));
  GtkWidget *seed = number_new (gtk_adjustment_new (0, 0, G_MAXUINT32, 1, 10, 0));

  draw_seed (GTK_SPIN_BUTTON (seed));
  gtk_widget_set_name (another, "another");
  g_signal_connect_object (another, "clicked", G_CALLBACK (draw_seed), seed, G_CONNECT_SWAPPED);
  g_signal_connect_object (seed, "value-changed", on_change, data, G_CONNECT_SWAPPED);
  gtk_box_append (GTK_BOX (form), another);

  GtkWidget *land = wt_group_append (form, _ ("The Country"));
  GtkWidget *war = wt_group_append (form, _ ("The War"));
  wt_control_append (land, _ ("Seed"), "seed", seed);
  for (WtDial dial = 0; dial < WT_N_DIALS; dial++)
    add_dial (dial == WT_DIAL_FORCES || dial == WT_DIAL_FACTIONS ? war : land, dial, &usual,
              on_change, data);
  if (kingdom)
    add_level (war, on_change, data);
  gtk_box_append (GTK_BOX (form),
                  wt_paragraph_new (_ ("With 0 factions, their number suits the size of the map."),
                                    "caption dim-label"));
  return form;
}

static double
read_control (GtkWidget *form, const char *name)
{
  GtkWidget *control = wt_widget_find (form, name);
  return GTK_IS_RANGE (control) ? gtk_range_get_value (GTK_RANGE (control))
                                : gtk_spin_button_get_value (GTK_SPIN_BUTTON (control));
}

WtRecipe
wt_recipe_form_read (GtkWidget *form)
{
  WtRecipe recipe = { .kingdom = wt_widget_find (form, "level") != NULL };
  gboolean dialled = wt_widget_find (form, "seed") != NULL;

  recipe.seed = dialled ? (guint64) read_control (form, "seed") : g_random_int ();
  recipe.level = recipe.kingdom ? (int) read_control (form, "level") : 0;
  for (WtDial dial = 0; dialled && dial < WT_N_DIALS; dial++)
    recipe.dials[dial] = (int) read_control (form, wt_dials[dial].key);
  return recipe;
}

WtHexFit
wt_fit_form_read (GtkWidget *form)
{
  return (WtHexFit){ read_control (form, "across"),
                     { read_control (form, "offset-x"), read_control (form, "offset-y") },
                     gtk_switch_get_active (GTK_SWITCH (wt_widget_find (form, "flat"))) };
}

void
wt_recipe_form_finish_typing (GtkWidget *form)
{
  if (GTK_IS_SPIN_BUTTON (form))
    gtk_spin_button_update (GTK_SPIN_BUTTON (form));
  for (GtkWidget *child = gtk_widget_get_first_child (form); child;
       child = gtk_widget_get_next_sibling (child))
    wt_recipe_form_finish_typing (child);
}
