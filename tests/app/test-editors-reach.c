/* That every saved field has an editor, and that every editor can be reached on a small screen. */
#include "wt-driver.h"
#include "wt-form.h"
#include "wt-widgets.h"

#define SCREEN_WIDTH 1280
#define SCREEN_HEIGHT 720
#define N_UNIT_TYPES 50

/* What the editors leave alone, and why. */
static const struct {
  const WtRecordType *type;
  const char *fields;
} elsewhere[] = {
  /* An id is made from the first name and never changes. */
  { &wt_faction_type, "id" },
  { &wt_commander_type, "id" },
  { &wt_unit_type_type, "id" },
  /* Files are the formation editor's, and a shape comes with the map. */
  { &wt_force_type, "id file" },
  { &wt_province_type, "id shape" },
  /* The map editor's, which test-map-editor.c works. */
  { &wt_province_type, "pinned label" },
  { &wt_campaign_type, "picture" },
  /* The other systems' state, which has pages of its own. */
  { &wt_campaign_type, "realms field-battle" },
  /* A force is located where it stands. */
  { &wt_located_type, "province" },
  /* The course of the war. Its lists have a sheet for each record, or a page of their own;
   * nicknames, and the raw lines and notes of orders, come from reading a sheet of orders. */
  { &wt_campaign_type, "format system chapter draft ticked rules" },
};

static gboolean
is_elsewhere (const WtRecordType *type, const WtField *field)
{
  if ((field->flags & WT_FIELD_UNSAVED) ||
      (type == &wt_campaign_type && field->kind == WT_FIELD_CHILDREN))
    return TRUE;
  for (gsize i = 0; i < G_N_ELEMENTS (elsewhere); i++) {
    g_auto (GStrv) names = g_strsplit (elsewhere[i].fields, " ", -1);
    if (elsewhere[i].type == type && g_strv_contains ((const char **) names, field->name))
      return TRUE;
  }
  return FALSE;
}

static void
collect (GHashTable *edited, GtkWidget *widget)
{
  g_hash_table_add (edited, (gpointer) wt_control_field (widget));
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    collect (edited, child);
}

static void
collect_once_shown (GHashTable *edited, const char *name)
{
  wt_driver_await (name);
  collect (edited, GTK_WIDGET (wt_driver_top ()));
}

static void
assert_edited (GHashTable *edited, const WtRecordType *type)
{
  WT_FOREACH_FIELD (field, type) {
    if (is_elsewhere (type, field))
      continue;
    if (!g_hash_table_contains (edited, field))
      g_test_fail_printf ("'%s' of <%s> has no editor", field->name, type->name);
    for (const WtRecordType *const *held = field->types; held && *held; held++)
      assert_edited (edited, *held);
  }
}

static void
collect_places (GHashTable *edited)
{
  static const char *const places[] = { "village", "command post", "charnel", "point of" };

  for (gsize i = 0; i < G_N_ELEMENTS (places); i++) {
    wt_driver_pick ("add-place", places[i]);
    wt_driver_await ("accept");
    if (wt_driver_find ("add-commander"))
      wt_driver_pick ("add-commander", "maud");
    collect_once_shown (edited, "accept");
    wt_driver_click ("accept");
    wt_driver_await_main ();
  }
}

static void
collect_campaign (GHashTable *edited)
{
  wt_driver_press ("ctrl+comma");
  wt_driver_click ("House Rules");
  wt_driver_click ("Unit Roster");
  wt_driver_click ("Terrain and Season");
  collect_once_shown (edited, "add-effect");
  GtkWindow *dialog = wt_driver_top ();
  wt_driver_click ("add-effect");
  collect_once_shown (edited, "lose-all");
  wt_driver_click ("Cancel");
  WT_WAIT_UNTIL (wt_driver_top () == dialog);
  wt_driver_press ("Escape");
  wt_driver_await_main ();
}

static void
test_every_field_has_an_editor (void)
{
  static const struct {
    WtSubjectKind kind;
    const char *id;
  } subjects[] = { { WT_SUBJECT_FACTION, "crown" },
                   { WT_SUBJECT_COMMANDER, "maud" },
                   { WT_SUBJECT_FORCE, "royal-host" },
                   { WT_SUBJECT_PROVINCE, "aldermoor" } };
  static const WtRecordType *const types[] = {
    &wt_campaign_type,  &wt_rules_type, &wt_faction_type,
    &wt_commander_type, &wt_force_type, &wt_province_type
  };
  g_autoptr (GHashTable) edited = g_hash_table_new (NULL, NULL);
  WtDocument *document = wt_driver_start_sample ();

  for (gsize i = 0; i < G_N_ELEMENTS (subjects); i++) {
    wt_document_select (document, (WtSubject){ subjects[i].kind, wt_id (subjects[i].id) });
    collect_once_shown (edited, "rename");
  }
  collect_places (edited);
  collect_once_shown (edited, "rename");
  collect_campaign (edited);
  for (gsize i = 0; i < G_N_ELEMENTS (types); i++)
    assert_edited (edited, types[i]);
  wt_driver_abandon ();
}

static gboolean
is_control (GtkWidget *widget)
{
  return GTK_IS_EDITABLE (widget) || GTK_IS_BUTTON (widget) || GTK_IS_SWITCH (widget) ||
         GTK_IS_TEXT_VIEW (widget);
}

/* Whether a click on its middle would land on it. */
static gboolean
is_under_pointer (GtkWidget *control)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (control));
  double x = 0;
  double y = 0;

  gtk_widget_translate_coordinates (control, window, gtk_widget_get_width (control) / 2.0,
                                    gtk_widget_get_height (control) / 2.0, &x, &y);
  GtkWidget *hit = gtk_widget_pick (window, x, y, GTK_PICK_INSENSITIVE);
  return hit && (hit == control || gtk_widget_is_ancestor (hit, control));
}

/* Returns: how many controls there are. The focus scrolls each into sight, as Tab would. */
static int
reach_controls (GtkWidget *widget)
{
  int count = 0;

  if (!gtk_widget_get_mapped (widget) || !gtk_widget_is_sensitive (widget) ||
      GTK_IS_WINDOW_CONTROLS (widget))
    return 0;
  if (is_control (widget)) {
    g_assert_true (gtk_widget_grab_focus (widget));
    WT_WAIT_UNTIL (is_under_pointer (widget));
    return 1;
  }
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    count += reach_controls (child);
  return count;
}

static void
assert_reachable (const char *once_shown, int at_least)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (wt_driver_await (once_shown)));
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (window));

  g_assert_cmpint (reach_controls (window), >=, at_least);
  g_assert_cmpint (gdk_surface_get_width (surface), <=, SCREEN_WIDTH);
  g_assert_cmpint (gdk_surface_get_height (surface), <=, SCREEN_HEIGHT);
}

static void
fill_roster (WtDocument *document)
{
  g_autoptr (WtList) roster = wt_campaign_roster (wt_document_get_campaign (document));

  for (guint i = wt_list_len (roster); i < N_UNIT_TYPES; i++) {
    g_autoptr (WtUnitType) type = wt_record_new (&wt_unit_type_type);
    g_autofree char *id = g_strdup_printf ("type-%u", i);
    g_autofree char *name = g_strdup_printf ("Zouaves of the Very Long and Winding Road %u", i);

    type->id = wt_id (id);
    type->name = wt_id (name);
    type->traits = (1 << WT_N_TRAITS) - 1;
    g_assert_true (wt_document_change (document, WT_COMMAND_PUT, type));
  }
}

static void
reach_campaign_dialog (WtDocument *document)
{
  wt_driver_press ("ctrl+comma");
  assert_reachable ("seed", 5);
  wt_driver_click ("House Rules");
  assert_reachable ("minimum-move", (int) wt_rules_type.n_fields - 2);
  wt_driver_click ("Terrain and Season");
  assert_reachable ("add-effect", 1);
  wt_driver_click ("Unit Roster");
  wt_driver_click ("Arquebusiers");
  wt_driver_press ("End");
  wt_driver_fill ("weapons", "3");
  g_assert_cmpuint (
      wt_ids_len (wt_campaign_unit_type (wt_document_get_campaign (document), "type-49")->needs),
      ==, 3);
  assert_reachable ("delete-type", (int) wt_unit_type_type.n_fields);
  wt_driver_press ("Escape");
  wt_driver_await_main ();
}

static void
test_small_screen (void)
{
  WtDocument *document = wt_driver_start_sample ();
  GtkWindow *window = wt_driver_top ();

  gtk_window_set_default_size (window, SCREEN_WIDTH, SCREEN_HEIGHT);
  WT_WAIT_UNTIL (gdk_surface_get_height (gtk_native_get_surface (GTK_NATIVE (window))) <=
                 SCREEN_HEIGHT);
  fill_roster (document);
  reach_campaign_dialog (document);

  wt_document_select (document, (WtSubject){ WT_SUBJECT_FORCE, wt_id ("royal-host") });
  g_assert_cmpint (reach_controls (gtk_widget_get_parent (wt_driver_await ("win.delete"))), >=, 14);
  wt_driver_press ("ctrl+shift+n");
  assert_reachable ("type-49", N_UNIT_TYPES);
  wt_driver_press ("Escape");
  wt_driver_await_main ();
  wt_driver_abandon ();
}

int
main (int argc, char **argv)
{
  wt_driver_init (&argc, &argv);
  g_test_add_func ("/editors/every-field-has-an-editor", test_every_field_has_an_editor);
  g_test_add_func ("/editors/small-screen", test_small_screen);
  return g_test_run ();
}
