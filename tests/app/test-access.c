/* Walks every page of each sample, and every dialog that an action opens there: see wt-look.h.
 * It names no label, so it runs in the language of tests/languages/with-locale too. */
#include "wt-audit.h"
#include "wt-battle-viewer.h"
#include "wt-downtime-dialog.h"
#include "wt-driver.h"
#include "wt-grid.h"
#include "wt-help-topics.h"
#include "wt-labels.h"
#include "wt-language.h"
#include "wt-look.h"
#include "wt-war-table.h"
#include "wt-widgets.h"

/* These end the walk's campaign, or open a dialog that is the desktop's own. */
#define NOT_WALKED                                                                                 \
  "^(quit|open.*|save.*|print|export.*|import.*|new.*|add-picture|paste.*|page-.*|undo|redo|"      \
  "publish)$"

typedef struct {
  const char *system;
  WtDocument *document;
  GtkWindow *window;
  GtkWidget *shortcuts;
  GHashTable *opened; /* the actions whose dialogs have been seen */
} Walk;

/* Returns: whether there was a dialog. */
static gboolean
look_at_dialog (const Walk *walk, const char *name)
{
  g_autofree char *where = g_strdup_printf ("%s-%s-dialog", walk->system, name);

  wt_driver_settle ();
  if (wt_driver_top () == walk->window)
    return FALSE;
  wt_look (where);
  wt_look_at_tabs (GTK_WIDGET (wt_driver_top ()), where);
  while (wt_driver_top () != walk->window)
    gtk_window_destroy (wt_driver_top ());
  return TRUE;
}

static void
look_at_page (const Walk *walk, const char *name)
{
  g_autofree char *where = g_strdup_printf ("%s-%s", walk->system, name);

  WT_WAIT_UNTIL (!wt_document_is_busy (walk->document));
  wt_look (where);
  wt_audit_actions (walk->window, walk->shortcuts, where);
  if (!wt_help_topic_for (walk->window))
    wt_audit_fail (where, "wt-help-topics.c has nothing for %s", where);
}

static void
act (const Walk *walk, const char *action)
{
  g_action_group_activate_action (G_ACTION_GROUP (walk->window), action, NULL);
  WT_WAIT_UNTIL (!wt_document_is_busy (walk->document));
}

/* Whether @menu has an item for @action whose dots promise a dialog. */
static gboolean
opens_dialog (GMenuModel *menu, const char *action)
{
  gboolean opens = FALSE;

  for (int i = 0; menu && !opens && i < g_menu_model_get_n_items (menu); i++) {
    g_autoptr (GMenuItem) item = g_menu_item_new_from_model (menu, i);
    g_autoptr (GMenuModel) section = g_menu_item_get_link (item, G_MENU_LINK_SECTION);
    g_autoptr (GMenuModel) submenu = g_menu_item_get_link (item, G_MENU_LINK_SUBMENU);
    const char *name = "win.";
    const char *label = "";
    g_menu_item_get_attribute (item, G_MENU_ATTRIBUTE_ACTION, "&s", &name);
    g_menu_item_get_attribute (item, G_MENU_ATTRIBUTE_LABEL, "&s", &label);
    opens = (g_str_equal (name + strlen ("win."), action) && strstr (label, "…")) ||
            opens_dialog (section, action) || opens_dialog (submenu, action);
  }
  return opens;
}

static void
open_dialogs (const Walk *walk)
{
  g_auto (GStrv) actions = g_action_group_list_actions (G_ACTION_GROUP (walk->window));

  for (char **action = actions; *action; action++) {
    if (g_hash_table_contains (walk->opened, *action) ||
        g_regex_match_simple (NOT_WALKED, *action, 0, 0) || g_str_equal (*action, "view-as") ||
        !g_action_group_get_action_enabled (G_ACTION_GROUP (walk->window), *action) ||
        g_action_group_get_action_parameter_type (G_ACTION_GROUP (walk->window), *action) ||
        !opens_dialog (wt_window_get_menu (WT_WINDOW (walk->window)), *action))
      continue;
    act (walk, *action);
    if (look_at_dialog (walk, *action))
      g_hash_table_add (walk->opened, g_strdup (*action));
  }
}

static void
walk_pages (const Walk *walk, const char *state, gboolean deeply)
{
  AdwViewStack *stack = ADW_VIEW_STACK (wt_widget_find (GTK_WIDGET (walk->window), "pages"));
  g_autoptr (GtkSelectionModel) pages = adw_view_stack_get_pages (stack);

  for (guint i = g_list_model_get_n_items (G_LIST_MODEL (pages)); i-- > 0;) {
    gtk_selection_model_select_item (pages, i, TRUE);
    g_autofree char *name =
        g_strconcat (state, adw_view_stack_get_visible_child_name (stack), NULL);
    g_autofree char *where = g_strdup_printf ("%s-%s", walk->system, name);
    look_at_page (walk, name);
    if (deeply) {
      wt_look_at_tabs (GTK_WIDGET (stack), where);
      open_dialogs (walk);
    }
  }
}

static void
select_each_kind (const Walk *walk)
{
  const WtCampaign *campaign = wt_document_get_campaign (walk->document);
  const struct {
    WtSubjectKind kind;
    const char *name;
    const WtList *records;
  } kinds[] = { { WT_SUBJECT_PROVINCE, "province", campaign->provinces },
                { WT_SUBJECT_FACTION, "faction", campaign->factions },
                { WT_SUBJECT_COMMANDER, "commander", campaign->commanders },
                { WT_SUBJECT_FORCE, "force", campaign->forces } };

  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++) {
    if (!kinds[i].records)
      continue;
    wt_document_select (
        walk->document,
        (WtSubject){ kinds[i].kind, wt_record_id (wt_list_get (kinds[i].records, 0)) });
    look_at_page (walk, kinds[i].name);
  }
  open_dialogs (walk);
}

/* Presses @keys in @name, for its context menu. */
static void
look_at_menu (const Walk *walk, const char *name, const char *keys)
{
  g_autofree char *where = g_strdup_printf ("%s-%s-menu", walk->system, name);

  gtk_widget_grab_focus (wt_driver_await (name));
  wt_driver_press (keys);
  WT_WAIT_UNTIL (gtk_widget_get_ancestor (gtk_window_get_focus (walk->window), GTK_TYPE_POPOVER));
  wt_look_at_popover (
      gtk_widget_get_ancestor (gtk_window_get_focus (walk->window), GTK_TYPE_POPOVER), where);
}

/* Pastes @text into the window, as a player's orders. */
static void
paste (const Walk *walk, const char *text)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (walk->window)), text);
  act (walk, "paste-orders");
  WT_WAIT_UNTIL (wt_driver_top () != walk->window);
}

static void
walk_orders (const Walk *walk)
{
  look_at_menu (walk, "map", "Menu");
  wt_downtime_dialog_present (walk->window, walk->document, wt_id ("aldric"), NULL);
  g_assert_true (look_at_dialog (walk, "downtime"));
  paste (walk, "Aldric: Iron Host attack Royal Host\nMaud: deploy to Harow\nIdris: dance\n");
  wt_driver_await ("correct-0");
  wt_look ("theater-review-dialog");
  wt_driver_click ("correct-0");
  wt_driver_await ("wording");
  g_assert_true (look_at_dialog (walk, "correct"));
}

/* What only a chapter under way has to show. */
static void
walk_chapter (const Walk *walk)
{
  act (walk, "page-1");
  walk_orders (walk);
  act (walk, "edit-map");
  look_at_page (walk, "edit-map");
  act (walk, "edit-map");
  act (walk, "forecast");
  look_at_page (walk, "forecast");
  act (walk, "forecast");
  act (walk, "resolve");
  WT_WAIT_UNTIL (wt_document_is_drafted (walk->document));
  look_at_page (walk, "draft");
  wt_driver_click ("battles");
  wt_driver_click ("overrule");
  g_assert_true (look_at_dialog (walk, "ruling"));
  const WtChapter *draft = wt_document_get_draft (walk->document);
  WT_FOREACH (WtEvent, event, draft->events)
    if (event->battle) {
      wt_battle_viewer_present (walk->window, walk->document, draft, event);
      break;
    }
  g_assert_true (look_at_dialog (walk, "battle"));
  act (walk, "fight-on-field");
  g_assert_true (look_at_dialog (walk, "fight-on-field"));
  act (walk, "publish");
  walk_pages (walk, "published-", FALSE);
}

static void
look_deeply (const Walk *walk, const char *name)
{
  g_autofree char *where = g_strdup_printf ("%s-%s", walk->system, name);

  look_at_page (walk, name);
  wt_look_at_tabs (wt_widget_find (GTK_WIDGET (walk->window), "pages"), where);
  open_dialogs (walk);
}

static void
walk_deeds (const Walk *walk)
{
  static const char *const deeds[] = { "outfit crown-guard", "train crown-guard",
                                       "recover saltmere-levy", "gambit ford-wardens" };

  for (gsize i = 0; i < G_N_ELEMENTS (deeds); i++) {
    gtk_widget_activate_action (GTK_WIDGET (walk->window), "win.deed", "s", deeds[i]);
    g_assert_true (look_at_dialog (walk, deeds[i]));
  }
}

/* An army's deeds; then an encounter from its first roll, through each kind of choice that comes up
 * for a person or the computer, to its end. */
static void
walk_kingdom (const Walk *walk)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  walk_deeds (walk);
  act (walk, "page-3");
  act (walk, "encounter-turn");
  for (const WtWarTask *task;
       (task = wt_war_table_of (walk->document)->task) && task->kind != WT_WAR_STEP_DUEL;) {
    gboolean computer = wt_war_table_is_computers_turn (wt_war_table_of (walk->document));
    g_autofree char *name =
        g_strconcat (computer ? "computer-" : "person-", wt_war_step_words.words[task->kind], NULL);
    if (g_hash_table_add (seen, g_strdup (name)))
      (computer ? look_at_page : look_deeply) (walk, name);
    act (walk, computer ? "encounter-continue" : "encounter-turn");
  }
  g_assert_cmpuint (g_hash_table_size (seen), >, 1);
  act (walk, "encounter-auto");
  walk_pages (walk, "fought-", FALSE);
}

/* A field battle in the thick of it, at its end, and taken back to its deployment. */
static void
walk_field (const Walk *walk)
{
  act (walk, "page-1");
  gtk_widget_grab_focus (wt_driver_await ("board"));
  wt_driver_press ("Next");
  look_at_menu (walk, "board", "o");
  act (walk, "field-edit");
  g_assert_true (look_at_dialog (walk, "unit"));
  paste (walk, "archers forward 2, if that fails hold\npikes dance\n");
  g_assert_true (look_at_dialog (walk, "typed-orders"));
  for (int i = 0; i < 12; i++)
    act (walk, "field-computer");
  act (walk, "field-advise");
  look_deeply (walk, "fighting");
  act (walk, "field-play-out");
  walk_pages (walk, "fought-", FALSE);
  act (walk, "page-1");
  g_autoptr (WtGridAction) rewind = wt_grid_action_new (WT_GRID_REWIND, NULL);
  g_assert_true (wt_document_change (walk->document, WT_COMMAND_FIELD, rewind));
  look_deeply (walk, "deploying");
}

/* The ways to a new campaign. */
static void
test_start (void)
{
  Walk walk = { "start", wt_driver_start (), .window = wt_driver_top () };

  wt_look ("start");
  act (&walk, "new");
  wt_driver_await ("generate-accept");
  g_assert_true (look_at_dialog (&walk, "new"));
  act (&walk, "new-field");
  g_assert_true (look_at_dialog (&walk, "new-field"));
  wt_window_open_path (walk.window,
                       g_test_get_filename (G_TEST_DIST, "tests", "app", "vale.geojson", NULL));
  wt_driver_await ("import-accept");
  g_assert_true (look_at_dialog (&walk, "import"));
  wt_driver_abandon ();
}

static void
test_sample (gconstpointer system)
{
  static void (*const plays[WT_N_SYSTEMS]) (const Walk *) = {
    [WT_SYSTEM_THEATER] = walk_chapter,
    [WT_SYSTEM_KINGDOM] = walk_kingdom,
    [WT_SYSTEM_FIELD] = walk_field,
  };
  g_autoptr (GHashTable) opened = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Walk walk = { system, wt_driver_start (), wt_driver_top (), .opened = opened };
  g_autofree char *section = NULL;

  gtk_widget_activate_action (GTK_WIDGET (walk.window), "win.open-sample", "s", system);
  WT_WAIT_UNTIL (wt_document_get_view (walk.document) && !wt_document_is_busy (walk.document));
  act (&walk, "shortcuts");
  GtkWidget *shortcuts = walk.shortcuts = GTK_WIDGET (wt_driver_top ());
  g_object_get (shortcuts, "section-name", &section, NULL);
  if (g_strcmp0 (section, system) != 0)
    wt_audit_fail (system, "the shortcuts window opens at “%s”", section);
  g_autofree char *where = g_strconcat (system, "-shortcuts", NULL);
  wt_look (where);
  gtk_widget_hide (shortcuts);

  walk_pages (&walk, "", TRUE);
  select_each_kind (&walk);
  act (&walk, "help");
  g_assert_true (look_at_dialog (&walk, "help"));
  plays[wt_document_get_campaign (walk.document)->system](&walk);
  const WtList *factions = wt_document_get_campaign (walk.document)->factions;
  if (factions) {
    wt_document_set_viewer (walk.document, wt_record_id (wt_list_get (factions, 0)));
    walk_pages (&walk, "player-", FALSE);
  }
  g_assert_cmpuint (g_hash_table_size (opened), >, 0);
  gtk_window_destroy (GTK_WINDOW (shortcuts));
  wt_driver_abandon ();
}

int
main (int argc, char **argv)
{
  /* With none, widgets keep no names. */
  g_setenv ("GTK_A11Y", "test", TRUE);
  g_autofree char *program = g_build_filename (g_getenv ("G_TEST_BUILDDIR"), "wartable", NULL);
  if (g_getenv ("WT_TEST_LOCALE"))
    g_setenv ("LC_ALL", g_getenv ("WT_TEST_LOCALE"), TRUE);
  wt_language_init (program);
  wt_driver_init (&argc, &argv);
  if (g_getenv ("WT_TEST_LOCALE"))
    g_assert_cmpstr (wt_season_label (0), !=, "Spring");
  g_test_add_func ("/access/start", test_start);
  for (int i = 0; i < WT_N_SYSTEMS; i++) {
    g_autofree char *path = g_strconcat ("/access/", wt_system_words.words[i], NULL);
    g_test_add_data_func (path, wt_system_words.words[i], test_sample);
  }
  return g_test_run ();
}
