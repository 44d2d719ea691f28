/* Opening, importing, saving and closing, with the questions that keep work from being lost. */
#include "wt-window-private.h"

#include "wt-choose-file.h"
#include "wt-foundry.h"
#include "wt-generate-dialog.h"
#include "wt-import-dialog.h"
#include "wt-import.h"
#include "wt-recent.h"
#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

#define SUFFIX ".wartable"

/* What the GM is on the way to, through however many questions. It lives on the window, and the
 * next errand replaces it, so one that is cancelled needs no more than to be left. */
typedef struct {
  enum { THEN_STAY, THEN_CLOSE, THEN_LOAD, THEN_ADOPT } then;
  WtSource source;
  char *path;
  WtCampaign *campaign;
} Errand;

static void
errand_free (gpointer errand)
{
  g_free (((Errand *) errand)->path);
  wt_record_unref (((Errand *) errand)->campaign);
  g_free (errand);
}

static void
set_errand (WtWindow *self, Errand errand)
{
  g_object_set_data_full (G_OBJECT (self), "errand", g_memdup2 (&errand, sizeof errand),
                          errand_free);
}

static const Errand *
get_errand (WtWindow *self)
{
  return g_object_get_data (G_OBJECT (self), "errand");
}

static void
finish_errand (WtWindow *self)
{
  const Errand *errand = get_errand (self);

  if (errand->then == THEN_CLOSE) {
    gtk_window_destroy (GTK_WINDOW (self));
    return;
  }
  if (errand->then == THEN_LOAD)
    wt_document_load (self->document, errand->source, errand->path);
  else if (errand->then == THEN_ADOPT)
    wt_document_adopt (self->document, errand->campaign);
  set_errand (self, (Errand){ .then = THEN_STAY });
}

static void
list_recent (WtWindow *self)
{
  g_auto (GStrv) paths = wt_recent_list ();

  g_menu_remove_all (self->recent_menu);
  for (int i = 0; paths[i]; i++) {
    g_autofree char *name = g_filename_display_basename (paths[i]);
    g_autoptr (GString) label = g_string_new (name);
    g_string_replace (label, "_", "__", 0);
    g_autoptr (GMenuItem) item = g_menu_item_new (label->str, NULL);
    g_menu_item_set_action_and_target (item, "win.open-recent", "^ay", paths[i]);
    g_menu_append_item (self->recent_menu, item);
  }
}

static void
remember_file (WtWindow *self)
{
  if (!wt_document_get_path (self->document))
    return;
  wt_recent_add (wt_document_get_path (self->document));
  list_recent (self);
}

/* Asks whether to "cancel", to go on with a "risky" loss, or to take the "safe" way. */
static void
ask (WtWindow *self, const char *heading, const char *body, const char *risky, const char *safe,
     void (*on_risky) (WtWindow *), void (*on_safe) (WtWindow *))
{
  AdwMessageDialog *dialog =
      ADW_MESSAGE_DIALOG (adw_message_dialog_new (GTK_WINDOW (self), heading, body));

  adw_message_dialog_add_responses (dialog, "cancel", _ ("_Cancel"), "risky", risky, "safe", safe,
                                    NULL);
  adw_message_dialog_set_response_appearance (dialog, "risky", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_response_appearance (dialog, "safe", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, "safe");
  adw_message_dialog_set_close_response (dialog, "cancel");
  g_signal_connect_object (dialog, "response::risky", G_CALLBACK (on_risky), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (dialog, "response::safe", G_CALLBACK (on_safe), self, G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void on_saved (GObject *document, GAsyncResult *result, gpointer window);
static void pursue_errand (WtWindow *self);

/* The chooser has already asked about replacing a file. */
static void
save_to (WtWindow *self, const char *path)
{
  wt_document_save_async (self->document, path, TRUE, on_saved, g_object_ref (self));
}

static void
save_to_chosen (GtkWindow *window, const char *path)
{
  g_autofree char *name = g_path_get_basename (path);
  g_autofree char *suffixed = g_strconcat (path, SUFFIX, NULL);
  /* The suffix is added only where that replaces nothing which the GM was not asked about. */
  gboolean bare = !strchr (name, '.') && !g_file_test (path, G_FILE_TEST_EXISTS) &&
                  !g_file_test (suffixed, G_FILE_TEST_EXISTS);

  save_to (WT_WINDOW (window), bare ? suffixed : path);
}

static void
save_elsewhere (WtWindow *self)
{
  const char *path = wt_document_get_path (self->document);
  g_autofree char *name = g_strconcat (wt_window_get_campaign_name (self), SUFFIX, NULL);
  const WtFileQuestion question = { _ ("Save Campaign"), _ ("Campaigns"), "*" SUFFIX,
                                    path ? path : g_strdelimit (name, "/\\", '-'), FALSE };

  wt_choose_file (GTK_WINDOW (self), &question, save_to_chosen);
}

static void
overwrite (WtWindow *self)
{
  save_to (self, wt_document_get_path (self->document));
}

static void
on_saved (GObject *document, GAsyncResult *result, gpointer window)
{
  g_autoptr (WtWindow) self = window;
  g_autoptr (GError) error = NULL;
  gboolean saved = wt_document_save_finish (WT_DOCUMENT (document), result, &error);

  if (!gtk_widget_get_realized (GTK_WIDGET (self)))
    return;
  if (saved) {
    remember_file (self);
    if (get_errand (self)->then == THEN_STAY)
      wt_window_toast (self, _ ("Campaign saved"), FALSE);
    else
      pursue_errand (self); /* it may have been changed again meanwhile */
  } else if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG)) {
    ask (self, _ ("Replace the Changed File?"), error->message, _ ("_Replace"), _ ("Save _As…"),
         overwrite, save_elsewhere);
  } else {
    wt_alert (GTK_WINDOW (self), _ ("Could Not Save the Campaign"), error->message);
  }
}

static void
save_in_place (WtWindow *self)
{
  const char *path = wt_document_get_path (self->document);

  if (path)
    wt_document_save_async (self->document, path, FALSE, on_saved, g_object_ref (self));
  else
    save_elsewhere (self);
}

static void
pursue_errand (WtWindow *self)
{
  wt_window_commit_typing (self);
  if (!wt_document_is_modified (self->document)) {
    finish_errand (self);
    return;
  }
  g_autofree char *body =
      g_strdup_printf (_ ("“%s” has changes that will be lost unless they are saved."),
                       wt_window_get_campaign_name (self));
  ask (self, _ ("Save Changes?"), body, _ ("_Discard"), _ ("_Save"), finish_errand, save_in_place);
}

static void
load (WtWindow *self, WtSource source, const char *path)
{
  set_errand (self, (Errand){ .then = THEN_LOAD, .source = source, .path = g_strdup (path) });
  pursue_errand (self);
}

void
wt_window_adopt (GtkWindow *window, const WtCampaign *campaign)
{
  set_errand (WT_WINDOW (window),
              (Errand){ .then = THEN_ADOPT, .campaign = wt_record_ref (campaign) });
  pursue_errand (WT_WINDOW (window));
}

static void
import_path (GtkWindow *window, const char *path)
{
  WtWindow *self = WT_WINDOW (window);

  if (!wt_foundry_recognise (path))
    wt_import_dialog_present (window, path, wt_window_adopt);
  else if (g_action_group_get_action_enabled (G_ACTION_GROUP (self), "import-army"))
    wt_window_import_army (window, path);
  else
    wt_alert (window, _ ("That Is an Army"),
              _ ("Open a kingdom campaign as its GM, and then import the army into it."));
}

void
wt_window_open_path (GtkWindow *window, const char *path)
{
  if (wt_import_recognise (path))
    import_path (window, path);
  else
    load (WT_WINDOW (window), WT_SOURCE_FILE, path);
}

static gboolean
on_drop (WtWindow *self, const GValue *value)
{
  const char *path = g_file_peek_path (g_value_get_object (value));

  if (!path || wt_document_is_busy (self->document))
    return FALSE;
  wt_window_open_path (GTK_WINDOW (self), path);
  return TRUE;
}

static gboolean
on_close_request (WtWindow *self)
{
  set_errand (self, (Errand){ .then = THEN_CLOSE });
  pursue_errand (self);
  return GDK_EVENT_STOP;
}

void
wt_window_watch_files (WtWindow *self)
{
  GtkDropTarget *drop = gtk_drop_target_new (G_TYPE_FILE, GDK_ACTION_COPY);

  g_signal_connect_swapped (drop, "drop", G_CALLBACK (on_drop), self);
  gtk_widget_add_controller (GTK_WIDGET (self->toasts), GTK_EVENT_CONTROLLER (drop));
  g_signal_connect (self, "close-request", G_CALLBACK (on_close_request), NULL);
  g_signal_connect_object (self->document, "loaded", G_CALLBACK (remember_file), self,
                           G_CONNECT_SWAPPED);
  list_recent (self);
}

static void
new_campaign (WtWindow *self, GVariant *unused)
{
  wt_generate_dialog_present (GTK_WINDOW (self), wt_window_adopt);
}

static void
open_campaign (WtWindow *self, GVariant *unused)
{
  const WtFileQuestion question = { _ ("Open Campaign"), _ ("Campaigns"), "*" SUFFIX, NULL, FALSE };
  wt_choose_file (GTK_WINDOW (self), &question, wt_window_open_path);
}

static void
open_recent (WtWindow *self, GVariant *path)
{
  load (self, WT_SOURCE_FILE, g_variant_get_bytestring (path));
}

static void
open_sample (WtWindow *self, GVariant *system)
{
  load (self, WT_SOURCE_SAMPLE, g_variant_get_string (system, NULL));
}

static void
import_map (WtWindow *self, GVariant *unused)
{
  const WtFileQuestion question = { _ ("Import Map"), _ ("Maps"),
                                    "*.geojson *.json *.xml polygons.txt *.png *.bmp *.map", NULL,
                                    FALSE };
  wt_choose_file (GTK_WINDOW (self), &question, import_path);
}

static void
save (WtWindow *self, GVariant *unused)
{
  wt_window_commit_typing (self);
  set_errand (self, (Errand){ .then = THEN_STAY });
  save_in_place (self);
}

static void
save_as (WtWindow *self, GVariant *unused)
{
  wt_window_commit_typing (self);
  set_errand (self, (Errand){ .then = THEN_STAY });
  save_elsewhere (self);
}

static void
quit (WtWindow *self, GVariant *unused)
{
  gtk_window_close (GTK_WINDOW (self));
}

const WtWindowAction wt_file_actions[] = {
  { "new", new_campaign, "<Control><Alt>n", WT_NEEDS_IDLE, NULL },
  { "open", open_campaign, "<Control>o", WT_NEEDS_IDLE, NULL },
  { "open-recent", open_recent, NULL, WT_NEEDS_IDLE, "ay" },
  { "open-sample", open_sample, NULL, WT_NEEDS_IDLE, "s" },
  { "import", import_map, "<Control>i", WT_NEEDS_IDLE, NULL },
  { "save", save, "<Control>s", WT_NEEDS_CAMPAIGN, NULL },
  { "save-as", save_as, "<Control><Shift>s", WT_NEEDS_CAMPAIGN, NULL },
  { "quit", quit, "<Control>q|<Control>w", WT_NEEDS_NOTHING, NULL },
  { 0 },
};
