#include "wt-army-sheet.h"

#include "wt-army-controls.h"
#include "wt-profile.h"

#include <glib/gi18n-lib.h>

static WtProfile *
profile_of (GtkWidget *control)
{
  WtForm *form = wt_control_form (control);
  return wt_profile_new (wt_form_get_campaign (form), wt_form_get (form));
}

static void
edit_hp (GtkWidget *spin, int hp)
{
  WtArmy *army = wt_control_begin (spin);

  if (!army)
    return;
  g_autoptr (WtProfile) profile = profile_of (spin);
  wt_army_set_hp (army, profile, hp);
  wt_form_put (wt_control_form (spin), army, spin, NULL);
}

static void
show_hp (GtkWidget *spin)
{
  g_autoptr (WtProfile) profile = profile_of (spin);

  gtk_spin_button_set_range (GTK_SPIN_BUTTON (spin), 0, profile->max_hp);
  wt_number_show (spin, profile->hp);
}

static GtkWidget *
state_new (WtForm *form)
{
  GtkWidget *column = wt_column_new ();
  GtkWidget *hp = wt_number_new (form, 0, 1, edit_hp);

  wt_control_append (wt_group_append (column, NULL), _ ("HP"), "hp", hp);
  wt_form_watch (form, wt_form_field (form, "damage"), hp, show_hp);
  wt_form_add_group (form, column, NULL, "shaken weary mired efficient lost");
  wt_form_add_group (form, column, _ ("Whereabouts"), "hex garrison exposure with-party heroes");
  return column;
}

static GtkWidget *
build_new (WtForm *form)
{
  GtkWidget *column = wt_column_new ();

  wt_form_add_group (form, column, NULL, "name faction type level");
  wt_features_control_append (form, column, "tactics");
  wt_features_control_append (form, column, "gear");
  wt_form_add_group (form, column, NULL, "potions");
  return column;
}

static GtkWidget *
overrides_new (WtForm *form)
{
  GtkWidget *column = wt_column_new ();

  wt_parts_control_append (form, column, "modifier");
  wt_features_control_append (form, column, "free-tactics");
  wt_parts_control_append (form, column, "ability");
  wt_form_add_group (form, column, NULL, "knacks");
  return column;
}

static GtkWidget *
story_new (WtForm *form)
{
  GtkWidget *column = wt_column_new ();

  wt_form_add_group (form, column, NULL, "rarity alignment melee-name ranged-name");
  wt_form_add_passage (form, column, "description");
  wt_form_add_notes (form, column);
  return column;
}

GtkWidget *
wt_army_sheet_new (WtForm *form)
{
  GtkStack *stack = g_object_new (GTK_TYPE_STACK, "name", "army-sheet", "vexpand", TRUE, NULL);
  GtkWidget *sheet =
      wt_box_new (GTK_ORIENTATION_VERTICAL, 0,
                  g_object_new (GTK_TYPE_STACK_SWITCHER, "stack", stack, NULL), stack, NULL);

  gtk_stack_add_titled (stack, wt_scroller_new (build_new (form)), "build", C_ ("army", "Make-up"));
  gtk_stack_add_titled (stack, wt_scroller_new (state_new (form)), "state", C_ ("army", "State"));
  gtk_stack_add_titled (stack, wt_scroller_new (overrides_new (form)), "overrides",
                        C_ ("army", "Overrides"));
  gtk_stack_add_titled (stack, wt_scroller_new (story_new (form)), "story", C_ ("army", "Story"));
  g_object_set (sheet, "width-request", 372, "hexpand", FALSE, NULL);
  gtk_widget_add_css_class (sheet, "right-sidebar");
  return sheet;
}
