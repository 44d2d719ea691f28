/* What the selected army can do this turn. */
#include "wt-realm-views.h"

#include "wt-deed-door.h"
#include "wt-deed-text.h"
#include "wt-prose.h"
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

/* Returns: (transfer full): what it could do that is no activity. */
static GMenuModel *
errands_new (const WtCampaign *campaign, const WtArmy *army)
{
  GMenu *menu = g_menu_new ();
  g_autoptr (GMenuItem) edit = g_menu_item_new (_ ("Edit the Army"), NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (errands); i++)
    add_item (menu, campaign, army, errands[i]);
  g_menu_item_set_action_and_target (edit, "win.show-army", "s", army->id);
  g_menu_append_item (menu, edit);
  return G_MENU_MODEL (menu);
}

GMenuModel *
wt_army_menu_new (const WtCampaign *campaign, const WtArmy *army)
{
  GMenu *menu = g_menu_new ();
  g_autoptr (GMenu) activities = g_menu_new ();
  g_autoptr (GMenuModel) others = errands_new (campaign, army);

  for (WtDeedKind kind = 0; kind < WT_N_DEEDS; kind++)
    if (wt_deed_is_activity (kind))
      add_item (activities, campaign, army, kind);
  g_menu_append_section (menu, NULL, G_MENU_MODEL (activities));
  g_menu_append_section (menu, NULL, others);
  return G_MENU_MODEL (menu);
}

static void
add_button (GtkWidget *grid, int *count, GtkWidget *button)
{
  gtk_grid_attach (GTK_GRID (grid), button, *count % COLUMNS, *count / COLUMNS, 1, 1);
  ++*count;
}

/* An activity that is out of the question stays, faintly, so that it can say why. */
GtkWidget *
wt_army_activities_new (const WtCampaign *campaign, const WtArmy *army)
{
  GtkWidget *grid = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, "row-spacing", 4,
                                  "column-spacing", 4, NULL);
  g_autoptr (GMenuModel) others = errands_new (campaign, army);
  g_autofree char *duty = wt_army_duty_text (army);
  int count = 0;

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
  add_button (grid, &count,
              g_object_new (GTK_TYPE_MENU_BUTTON, "label", C_ ("what an army can do", "More"),
                            "name", "errands", "direction", GTK_ARROW_UP, "menu-model", others,
                            NULL));

  GtkWidget *box =
      wt_box_new (GTK_ORIENTATION_VERTICAL, 6, wt_line_new (duty, "heading"), grid, NULL);
  wt_widget_add_style (box, "activities deeds");
  return box;
}
