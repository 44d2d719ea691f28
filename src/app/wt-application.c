#include "wt-application.h"

#include "wt-import.h"
#include "wt-window.h"

#include <glib/gi18n-lib.h>

#define EXIT_USAGE 2
#define KEEP_GOING (-1)
#define ROOMY_WIDTH 1600
#define ROOMY_HEIGHT 1000
#define PERCENT_OF_MONITOR 88

struct _WtApplication {
  AdwApplication parent;
  char *map;            /* (nullable): a path to import, once there is a window */
  WtDocument *document; /* until the window takes it */
};

G_DEFINE_FINAL_TYPE (WtApplication, wt_application, ADW_TYPE_APPLICATION)

/* This runs before GTK starts, so that the two go on side by side. */
static int
wt_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  WtApplication *self = WT_APPLICATION (application);
  gboolean sample = g_variant_dict_contains (options, "sample");
  g_autofree const char **files = NULL;

  if (g_variant_dict_contains (options, "version")) {
    g_print ("Wartable %s\n", WT_VERSION);
    return EXIT_SUCCESS;
  }
  g_variant_dict_lookup (options, G_OPTION_REMAINING, "^a&ay", &files);
  if (files && (sample || files[1])) {
    g_printerr ("%s\n", _ ("Give one campaign file, or --sample."));
    return EXIT_USAGE;
  }
  if (files && wt_import_recognise (files[0]))
    self->map = g_strdup (files[0]);
  else if (files)
    wt_document_load (self->document, WT_SOURCE_FILE, files[0]);
  else if (sample)
    wt_document_load (self->document, WT_SOURCE_SAMPLE, NULL);
  return KEEP_GOING;
}

/* Which monitor it will open on is not known, so it must fit each. */
void
wt_enlarge_to_monitor (GtkWindow *window)
{
  GListModel *monitors = gdk_display_get_monitors (gtk_widget_get_display (GTK_WIDGET (window)));
  int width = ROOMY_WIDTH;
  int height = ROOMY_HEIGHT;
  int least_width;
  int least_height;

  for (guint i = 0; i < g_list_model_get_n_items (monitors); i++) {
    g_autoptr (GdkMonitor) monitor = g_list_model_get_item (monitors, i);
    GdkRectangle area;
    gdk_monitor_get_geometry (monitor, &area);
    width = MIN (width, area.width * PERCENT_OF_MONITOR / 100);
    height = MIN (height, area.height * PERCENT_OF_MONITOR / 100);
  }
  gtk_window_get_default_size (window, &least_width, &least_height);
  gtk_window_set_default_size (window, MAX (width, least_width), MAX (height, least_height));
}

static void
wt_application_activate (GApplication *application)
{
  g_autoptr (WtDocument) document = g_steal_pointer (&WT_APPLICATION (application)->document);

  gtk_window_set_default_icon_name (WT_APP_ID);
  if (!document)
    return;

  WtWindow *window = wt_window_new (GTK_APPLICATION (application), document);
  wt_enlarge_to_monitor (GTK_WINDOW (window));
  wt_window_present_when_loaded (window);
  if (WT_APPLICATION (application)->map)
    wt_window_open_path (GTK_WINDOW (window), WT_APPLICATION (application)->map);
}

static void
wt_application_finalize (GObject *object)
{
  g_clear_object (&WT_APPLICATION (object)->document);
  g_free (WT_APPLICATION (object)->map);
  G_OBJECT_CLASS (wt_application_parent_class)->finalize (object);
}

static void
wt_application_class_init (WtApplicationClass *class)
{
  G_OBJECT_CLASS (class)->finalize = wt_application_finalize;
  G_APPLICATION_CLASS (class)->handle_local_options = wt_application_handle_local_options;
  G_APPLICATION_CLASS (class)->activate = wt_application_activate;
}

static void
wt_application_init (WtApplication *self)
{
  const GOptionEntry options[] = {
    { "sample", 0, 0, G_OPTION_ARG_NONE, NULL, _ ("Open a copy of the sample war"), NULL },
    { "version", 0, 0, G_OPTION_ARG_NONE, NULL, _ ("Print the version"), NULL },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, NULL, NULL, _ ("[FILE]") },
    { 0 },
  };

  self->document = wt_document_new ();
  g_set_application_name (_ ("Wartable"));
  g_application_add_main_option_entries (G_APPLICATION (self), options);
}

WtApplication *
wt_application_new (void)
{
  return g_object_new (WT_TYPE_APPLICATION, "application-id", WT_APP_ID, "flags",
                       G_APPLICATION_NON_UNIQUE, NULL);
}
