/* What the header bar offers in each rule system. */
#include "wt-window-private.h"

#include "wt-deed.h"
#include "wt-encounter.h"
#include "wt-grid-page.h"
#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

/* The primary button. */
typedef struct {
  const char *label, *action;
} Primary;

typedef struct {
  WtNeeds system;
  const char *menu;
  /* Returns: the next thing to do in @campaign. */
  Primary (*primary) (const WtCampaign *campaign);
} System;

static Primary
theater_primary (const WtCampaign *campaign)
{
  return (Primary){ _ ("_Resolve Chapter"), "win.resolve" };
}

/* K22: a battle that the party has met with comes even before Upkeep. */
static Primary
kingdom_primary (const WtCampaign *campaign)
{
  if (wt_realms_pending_encounter (campaign->realms))
    return (Primary){ _ ("To _Battle"), "win.battle" };
  if (wt_realms_upkeep_due (campaign->realms))
    return (Primary){ _ ("Pay _Upkeep"), "win.upkeep" };
  return (Primary){ _ ("_End Turn"), "win.end-turn" };
}

static Primary
field_primary (const WtCampaign *campaign)
{
  return (Primary){ campaign->field ? wt_grid_next_label (campaign->field) : NULL,
                    "win.field-next" };
}

static const System systems[WT_N_SYSTEMS] = {
  [WT_SYSTEM_THEATER] = { WT_NEEDS_THEATER, WT_RESOURCE ("wt-menu-theater.ui"), theater_primary },
  [WT_SYSTEM_KINGDOM] = { WT_NEEDS_KINGDOM, WT_RESOURCE ("wt-menu-kingdom.ui"), kingdom_primary },
  [WT_SYSTEM_FIELD] = { WT_NEEDS_FIELD, WT_RESOURCE ("wt-menu-field.ui"), field_primary },
};

static void
append_page_menu (WtWindow *self)
{
  g_autoptr (GtkSelectionModel) pages = adw_view_stack_get_pages (self->pages);
  g_autoptr (GMenu) menu = g_menu_new ();

  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (pages)); i++) {
    g_autoptr (AdwViewStackPage) page = g_list_model_get_item (G_LIST_MODEL (pages), i);
    g_autofree char *action = g_strdup_printf ("win.page-%u", i + 1);
    g_menu_append (menu, adw_view_stack_page_get_title (page), action);
  }
  g_menu_append_submenu (self->system_menu, _ ("Pa_ges"), G_MENU_MODEL (menu));
}

static void
show_menu (WtWindow *self, const System *system)
{
  if (g_object_get_data (G_OBJECT (self->system_menu), "system") == system)
    return;
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (system->menu);
  g_object_set_data (G_OBJECT (self->system_menu), "system", (gpointer) system);
  /* GTK 4.8 keeps the page of a submenu that is removed, so the popover is made anew. */
  gtk_menu_button_set_menu_model (self->main_menu, NULL);
  g_menu_remove_all (self->system_menu);
  g_menu_append_section (self->system_menu, NULL,
                         G_MENU_MODEL (gtk_builder_get_object (builder, "menu")));
  append_page_menu (self);
}

/* Returns: the way between a chapter and its field battle, where that is the next thing to do. */
static Primary
join_primary (const System *system, const WtCampaign *shown)
{
  gboolean on_field = system->system == WT_NEEDS_FIELD;

  if (!shown->field || !shown->field->origin || !(on_field || wt_campaign_waits (shown)))
    return (Primary){ 0 };
  if (shown->field->phase == WT_GRID_OVER)
    return (Primary){ _ ("_Return from the Field"), "win.return-from-field" };
  return (Primary){ on_field ? NULL : _ ("To the _Field"), "win.fight-on-field" };
}

static void
show_primary (WtWindow *self, const System *system, const WtCampaign *shown)
{
  gboolean draft =
      system->system == WT_NEEDS_THEATER && wt_document_get_campaign (self->document)->draft;
  Primary primary = draft ? (Primary){ 0 } : system->primary (shown);
  Primary joining = join_primary (system, shown);

  if (joining.label)
    primary = joining;
  /* The button that leads to the Encounter page is no use on it. */
  if (g_strcmp0 (primary.action, "win.battle") == 0 &&
      g_strcmp0 (adw_view_stack_get_visible_child_name (self->pages), "encounter") == 0)
    primary.label = NULL;
  gtk_widget_set_visible (self->publish, draft && !joining.label);
  gtk_widget_set_visible (self->resolve, primary.label != NULL);
  if (!primary.label)
    return;
  gtk_button_set_label (GTK_BUTTON (self->resolve), primary.label);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->resolve), primary.action);
}

void
wt_window_follow_system (WtWindow *self)
{
  const WtCampaign *shown = wt_document_get_shown (self->document);
  const System *system = &systems[shown ? shown->system : WT_SYSTEM_THEATER];
  WtNeeds wanted = system->system | (shown && shown->field ? WT_NEEDS_FIELD : 0);

  if (self->systems != wanted) {
    self->systems = wanted;
    wt_window_arrange_pages (self);
    g_object_set_data (G_OBJECT (self->system_menu), "system", NULL);
  }
  if (wt_window_get_page_systems (self) == WT_NEEDS_FIELD)
    system = &systems[WT_SYSTEM_FIELD];
  show_menu (self, system);
  if (shown)
    show_primary (self, system, shown);
}
