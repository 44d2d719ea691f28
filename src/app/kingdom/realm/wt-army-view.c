/* The selected army: its card, and what it can do this turn. */
#include "wt-realm-views.h"

#include "wt-army-card.h"
#include "wt-deed-door.h"
#include "wt-deed-text.h"
#include "wt-prospect-view.h"
#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

#define COLUMNS 2

static const WtDeedKind errands[] = { WT_DEED_EASE,  WT_DEED_PASS_GEAR, WT_DEED_JOIN,
                                      WT_DEED_LEAVE, WT_DEED_CONFRONT,  WT_DEED_PLACE };

static GVariant *
target_of (WtDeedKind kind, WtId army)
{
  return g_variant_new_take_string (g_strjoin (" ", wt_deed_words.words[kind], army, NULL));
}

static gboolean
is_open (const WtCampaign *campaign, const WtArmy *army, WtDeedKind kind, GError **error)
{
  g_autoptr (WtDeed) deed = wt_deed_new (kind, army->id);
  return wt_deed_is_open (campaign, deed, error);
}

GtkWidget *
wt_deed_button_new (const char *label, WtDeedKind kind, WtId army)
{
  GtkWidget *button = gtk_button_new_with_label (label);
  g_autofree char *name = g_strconcat ("deed-", wt_deed_words.words[kind], NULL);

  gtk_widget_set_name (button, name);
  gtk_actionable_set_action_target_value (GTK_ACTIONABLE (button), target_of (kind, army));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "win.deed");
  return button;
}

static void
add_item (GMenu *section, const WtCampaign *campaign, const WtArmy *army, WtDeedKind kind)
{
  g_autoptr (GMenuItem) item = g_menu_item_new (wt_deed_label (kind), NULL);

  g_menu_item_set_action_and_target_value (item, "win.deed", target_of (kind, army->id));
  if (is_open (campaign, army, kind, NULL))
    g_menu_append_item (section, item);
}

GMenuModel *
wt_army_menu_new (const WtCampaign *campaign, const WtArmy *army)
{
  GMenu *menu = g_menu_new ();
  g_autoptr (GMenu) activities = g_menu_new ();
  g_autoptr (GMenu) others = g_menu_new ();
  g_autoptr (GMenuItem) edit = g_menu_item_new (_ ("Edit the Army"), NULL);

  for (WtDeedKind kind = 0; kind < WT_N_DEEDS; kind++)
    if (wt_deed_is_activity (kind))
      add_item (activities, campaign, army, kind);
  for (gsize i = 0; i < G_N_ELEMENTS (errands); i++)
    add_item (others, campaign, army, errands[i]);
  g_menu_item_set_action_and_target (edit, "win.show-army", "s", army->id);
  g_menu_append_item (others, edit);
  g_menu_append_section (menu, NULL, G_MENU_MODEL (activities));
  g_menu_append_section (menu, NULL, G_MENU_MODEL (others));
  return G_MENU_MODEL (menu);
}

static void
add_button (GtkWidget *grid, int *count, GtkWidget *button)
{
  gtk_grid_attach (GTK_GRID (grid), button, *count % COLUMNS, *count / COLUMNS, 1, 1);
  ++*count;
}

/* An activity that is out of the question stays, faintly, so that it can say why. */
static GtkWidget *
deeds_new (const WtCampaign *campaign, const WtArmy *army)
{
  GtkWidget *grid = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, "row-spacing", 4,
                                  "column-spacing", 4, NULL);
  GtkWidget *edit =
      g_object_new (GTK_TYPE_BUTTON, "label", _ ("Edit the Army"), "name", "edit-army", NULL);
  int count = 0;

  wt_widget_add_style (grid, "deeds");
  for (WtDeedKind kind = 0; kind < WT_N_DEEDS; kind++) {
    if (!wt_deed_is_activity (kind))
      continue;
    GtkWidget *button = wt_deed_button_new (wt_deed_label (kind), kind, army->id);
    g_autoptr (GError) refusal = NULL;
    g_autofree char *reason =
        is_open (campaign, army, kind, &refusal) ? NULL : wt_refusal_sentence (refusal);
    wt_widget_set_style (button, "barred", reason != NULL);
    gtk_widget_set_tooltip_text (button, reason);
    add_button (grid, &count, button);
  }
  for (gsize i = 0; i < G_N_ELEMENTS (errands); i++)
    if (is_open (campaign, army, errands[i], NULL))
      add_button (grid, &count,
                  wt_deed_button_new (wt_deed_label (errands[i]), errands[i], army->id));
  gtk_actionable_set_action_target (GTK_ACTIONABLE (edit), "s", army->id);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (edit), "win.show-army");
  add_button (grid, &count, edit);
  return grid;
}

GtkWidget *
wt_army_view_new (const WtCampaign *campaign, const WtArmy *army, gboolean gm)
{
  GtkWidget *column = wt_column_new ();
  GtkWidget *card = wt_army_card_new (WT_ARMY_CARD_COMPACT);
  g_autofree char *duty = wt_army_duty_text (army);

  wt_army_card_show (WT_ARMY_CARD (card), campaign, army, NULL);
  gtk_box_append (GTK_BOX (column), card);
  if (gm) {
    gtk_box_append (GTK_BOX (column), wt_line_new (duty, "heading"));
    gtk_box_append (GTK_BOX (column), deeds_new (campaign, army));
  }
  return column;
}
