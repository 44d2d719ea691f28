/* The linker takes three functions here in place of the real ones. */
#include "wt-monkey.h"

#include "wt-choose-file.h"
#include "wt-file.h"
#include "wt-test-folder.h"

static const struct {
  const char *source, *name;
} furniture[] = {
  { "orders/chat", "orders.txt" },        { "orders/form", "form.csv" },
  { "spreadsheet/roster", "roster.csv" }, { "geojson/flat", "map.geojson" },
  { "azgaar/full", "world.json" },        { "foundry/army", "army.json" },
  { "theater/war", "small.wartable" },
};

static const char *folder;

static struct {
  GtkWindow *parent; /* (weak) */
  void (*use) (GtkWindow *, const char *);
  char *name; /* (nullable): NULL to open any file */
} request;

void
wt_choose_file (GtkWindow *parent, const WtFileQuestion *question,
                void (*use) (GtkWindow *parent, const char *path))
{
  g_set_weak_pointer (&request.parent, parent);
  request.use = use;
  g_clear_pointer (&request.name, g_free);
  if (question->folder || question->save_as)
    request.name = g_path_get_basename (question->folder ? "." : question->save_as);
}

GtkPrintOperationResult
gtk_print_operation_run (GtkPrintOperation *op, GtkPrintOperationAction action, GtkWindow *parent,
                         GError **error)
{
  return GTK_PRINT_OPERATION_RESULT_CANCEL;
}

void
g_app_info_launch_default_for_uri_async (const char *uri, GAppLaunchContext *context,
                                         GCancellable *cancellable, GAsyncReadyCallback callback,
                                         gpointer user_data)
{
  g_task_report_new_error (NULL, callback, user_data, NULL, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                           "no link is followed");
}

const char *
wt_cage_furnish (void)
{
  folder = wt_test_file ("");
  for (gsize i = 0; i < G_N_ELEMENTS (furniture); i++) {
    g_autofree char *source =
        g_test_build_filename (G_TEST_DIST, "tests", "fuzz", "corpus", furniture[i].source, NULL);
    g_autofree char *copy = g_build_filename (folder, furniture[i].name, NULL);
    g_autoptr (GBytes) bytes = wt_file_read (source, 1, NULL);
    g_assert_true (bytes && wt_file_write (copy, bytes, NULL));
  }
  return folder;
}

static const char *
any_name (GRand *rand)
{
  return furniture[g_rand_int_range (rand, 0, G_N_ELEMENTS (furniture))].name;
}

void
wt_cage_answer (GRand *rand)
{
  GtkWindow *parent = request.parent;
  g_autofree char *name = g_steal_pointer (&request.name);

  g_clear_weak_pointer (&request.parent);
  if (!parent || !gtk_widget_get_visible (GTK_WIDGET (parent)))
    return;
  g_autofree char *path = g_build_filename (folder, name ? name : any_name (rand), NULL);
  g_test_message ("choose %s", path);
  request.use (parent, path);
}

void
wt_cage_copy (GRand *rand)
{
  g_autofree char *path = g_build_filename (folder, any_name (rand), NULL);
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  gdk_clipboard_set_text (gdk_display_get_clipboard (gdk_display_get_default ()), text);
}
