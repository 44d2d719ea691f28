/* Turns the tables of actions into actions and keys, and decides which are enabled. */
#include "wt-window-private.h"

#include "wt-grid-battle.h"

typedef struct {
  const WtWindowAction *actions;
  WtNeeds needs; /* besides each action's own */
} Table;

/* The field's come first, since its pages can stand beside the theater's. */
/* clang-format off */
static const Table tables[] = {
  { wt_grid_actions, WT_NEEDS_NOTHING },
  { wt_file_actions, WT_NEEDS_NOTHING },
  { wt_general_actions, WT_NEEDS_NOTHING },
  { wt_map_actions, WT_NEEDS_NOTHING },
  { wt_post_actions, WT_NEEDS_FIELD },
  { wt_edit_actions, WT_NEEDS_THEATER },
  { wt_view_actions, WT_NEEDS_THEATER },
  { wt_chapter_actions, WT_NEEDS_THEATER },
  { wt_handout_actions, WT_NEEDS_THEATER },
  { wt_order_actions, WT_NEEDS_THEATER },
  { wt_intake_actions, WT_NEEDS_THEATER },
  { wt_spreadsheet_actions, WT_NEEDS_THEATER },
  { wt_field_join_actions, WT_NEEDS_THEATER },
  { wt_realm_window_actions, WT_NEEDS_KINGDOM },
  { wt_army_window_actions, WT_NEEDS_KINGDOM },
  { wt_handout_actions, WT_NEEDS_KINGDOM },
  { wt_war_window_actions, WT_NEEDS_KINGDOM },
};
/* clang-format on */

static gboolean
shows_forecast (WtWindow *self)
{
  return self->map_page && wt_map_page_shows_forecast (self->map_page);
}

/* An action whose menu item has a tick. */
typedef struct {
  const char *name;
  gboolean (*is_on) (WtWindow *self);
} Switch;

static const Switch switches[] = { { "forecast", shows_forecast } };

static void
update_ticks (WtWindow *self)
{
  for (const Switch *at = switches; at < switches + G_N_ELEMENTS (switches); at++)
    g_simple_action_set_state (
        G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), at->name)),
        g_variant_new_boolean (at->is_on (self)));
}

static GSimpleAction *
action_new (const WtWindowAction *entry)
{
  for (const Switch *at = switches; at < switches + G_N_ELEMENTS (switches); at++)
    if (g_str_equal (at->name, entry->name))
      return g_simple_action_new_stateful (entry->name, NULL, g_variant_new_boolean (FALSE));
  return g_simple_action_new (entry->name, (const GVariantType *) entry->parameter_type);
}

static WtNeeds
needs_met (WtWindow *self)
{
  WtDocument *document = self->document;
  const WtCampaign *campaign = wt_document_get_campaign (document);
  const WtGridBattle *field = campaign ? campaign->field : NULL;

  return self->systems | (field && field->phase < WT_GRID_FIGHTING ? WT_NEEDS_FIELD_SETUP : 0) |
         (field && field->phase == WT_GRID_FIGHTING ? WT_NEEDS_FIELD_TURN : 0) |
         (wt_document_is_busy (document) ? 0 : WT_NEEDS_IDLE) |
         (wt_window_get_page_systems (self) == WT_NEEDS_FIELD ? WT_NEEDS_FIELD_PAGE : 0) |
         (wt_document_get_view (document) ? WT_NEEDS_CAMPAIGN : 0) |
         (wt_document_is_open_to_gm (document) ? WT_NEEDS_EDITABLE | WT_NEEDS_GM : 0) |
         (campaign && campaign->draft ? WT_NEEDS_DRAFT : 0) |
         (wt_document_get_selected (document, WT_SUBJECT_FORCE) ? WT_NEEDS_FORCE : 0) |
         (wt_document_get_selection (document).id ? WT_NEEDS_SELECTION : 0) |
         (wt_document_can_undo (document) ? WT_NEEDS_UNDO : 0) |
         (wt_document_can_redo (document) ? WT_NEEDS_REDO : 0) |
         (wt_document_get_viewer (document) ? WT_NEEDS_PLAYER : 0);
}

/* Whether @name is "page-N", for a page past the last. */
static gboolean
lacks_page (WtWindow *self, const char *name)
{
  guint64 number =
      g_str_has_prefix (name, "page-") ? g_ascii_strtoull (name + strlen ("page-"), NULL, 10) : 0;
  g_autoptr (GtkSelectionModel) pages = number ? adw_view_stack_get_pages (self->pages) : NULL;

  return pages && number > g_list_model_get_n_items (G_LIST_MODEL (pages));
}

/* Returns: (nullable): what the action of this @name does now. */
static const WtWindowAction *
find_entry (const char *name, WtNeeds met)
{
  for (const Table *table = tables; table < tables + G_N_ELEMENTS (tables); table++)
    for (const WtWindowAction *entry = table->actions; entry->name; entry++)
      if (((table->needs | entry->needs) & ~met) == 0 && g_str_equal (entry->name, name))
        return entry;
  return NULL;
}

static void
on_activate (GAction *action, GVariant *parameter, gpointer window)
{
  const WtWindowAction *entry = find_entry (g_action_get_name (action), needs_met (window));

  if (entry && entry->needs & WT_NEEDS_EDITABLE)
    wt_document_show_present (WT_WINDOW (window)->document);
  /* What was selected in the past may be gone from the present. */
  if (entry && g_action_get_enabled (action))
    entry->run (window, parameter);
  /* Only a switch is sure to leave the window open. */
  if (g_action_get_state_type (action))
    update_ticks (window);
}

static void
add_action (WtWindow *self, const WtWindowAction *entry, GtkShortcutController *keys)
{
  g_autoptr (GSimpleAction) action = action_new (entry);
  g_autofree char *name = g_strconcat ("win.", entry->name, NULL);
  g_auto (GStrv) triggers = g_strsplit (entry->keys ? entry->keys : "", "|", -1);

  g_signal_connect (action, "activate", G_CALLBACK (on_activate), self);
  g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (action));
  /* A menu shows the last to be added. */
  for (guint i = g_strv_length (triggers); i-- > 0;)
    gtk_shortcut_controller_add_shortcut (
        keys, gtk_shortcut_new (gtk_shortcut_trigger_parse_string (triggers[i]),
                                gtk_named_action_new (name)));
}

void
wt_window_add_actions (WtWindow *self)
{
  /* Not the application's accelerators, which would take Delete and Ctrl+Z from a text field. */
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  for (guint i = 0; i < G_N_ELEMENTS (tables); i++)
    for (const WtWindowAction *entry = tables[i].actions; entry->name; entry++)
      add_action (self, entry, GTK_SHORTCUT_CONTROLLER (keys));
}

void
wt_window_update_actions (WtWindow *self)
{
  WtNeeds met = needs_met (self);

  update_ticks (self);
  for (guint i = 0; i < G_N_ELEMENTS (tables); i++)
    for (const WtWindowAction *entry = tables[i].actions; entry->name; entry++)
      g_simple_action_set_enabled (
          G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), entry->name)),
          find_entry (entry->name, met) && !lacks_page (self, entry->name));
}
