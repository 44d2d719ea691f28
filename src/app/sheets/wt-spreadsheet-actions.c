/* The Spreadsheets menu. A chooser or the clipboard may answer after the viewer has changed, so
 * each answer checks again that the GM is looking. */
#include "wt-choose-file.h"
#include "wt-file.h"
#include "wt-spreadsheet-preview.h"
#include "wt-table.h"
#include "wt-widgets.h"
#include "wt-window-private.h"

#include <glib/gi18n-lib.h>
#include <string.h>

static void
save_sheet (GtkWindow *window, const char *path)
{
  WtWindow *self = WT_WINDOW (window);
  WtSpreadsheet sheet = GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (self), "sheet"));
  g_autoptr (GError) error = NULL;

  if (!wt_document_is_open_to_gm (self->document))
    return;
  if (!wt_file_check_spares (path, wt_document_get_path (self->document), &error) ||
      !wt_spreadsheet_save (wt_document_get_campaign (self->document), sheet, path, &error))
    wt_alert (window, _ ("The Sheet Was Not Saved"), error->message);
  else if (sheet == WT_SPREADSHEET_FORCES || sheet == WT_SPREADSHEET_COMMANDERS)
    wt_window_toast (self, _ ("Sheet saved. It holds secrets, so keep it from the players."),
                     FALSE);
  else
    wt_window_toast (self, _ ("Sheet saved"), FALSE);
}

static void
export_sheet (WtWindow *self, WtSpreadsheet sheet)
{
  wt_window_commit_typing (self);
  g_autofree char *name = g_strdup_printf ("%s-%d.csv", wt_spreadsheet_words.words[sheet],
                                           wt_document_get_campaign (self->document)->chapter);
  g_object_set_data (G_OBJECT (self), "sheet", GINT_TO_POINTER (sheet));
  wt_choose_file (GTK_WINDOW (self),
                  &(WtFileQuestion){ .title = _ ("Export a Sheet"),
                                     .kind = _ ("Spreadsheets (CSV)"),
                                     .patterns = "*.csv",
                                     .save_as = name },
                  save_sheet);
}

static void
export_orders (WtWindow *self, GVariant *unused)
{
  export_sheet (self, WT_SPREADSHEET_ORDERS);
}

static void
export_forces (WtWindow *self, GVariant *unused)
{
  export_sheet (self, WT_SPREADSHEET_FORCES);
}

static void
export_roster (WtWindow *self, GVariant *unused)
{
  export_sheet (self, WT_SPREADSHEET_ROSTER);
}

static void
export_commanders (WtWindow *self, GVariant *unused)
{
  export_sheet (self, WT_SPREADSHEET_COMMANDERS);
}

static void
refuse (WtWindow *self, const GError *error)
{
  if (wt_document_is_open_to_gm (self->document))
    wt_alert (GTK_WINDOW (self), _ ("Nothing Was Imported"), error->message);
}

void
wt_spreadsheet_offer (WtWindow *window, const char *text, const char *source)
{
  g_autoptr (GError) error = NULL;

  if (!wt_document_is_open_to_gm (window->document))
    return;
  wt_window_commit_typing (window);

  WtSpreadsheetImport *import =
      wt_spreadsheet_import (wt_document_get_campaign (window->document), text, source, &error);
  if (import)
    wt_spreadsheet_preview_present (window, import);
  else
    refuse (window, error);
}

static void
offer_file (GtkWindow *window, const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = wt_table_read_text (path, &error);

  if (text)
    wt_spreadsheet_offer (WT_WINDOW (window), text, path);
  else
    refuse (WT_WINDOW (window), error);
}

static void
import_sheet (WtWindow *self, GVariant *parameter G_GNUC_UNUSED)
{
  wt_choose_file (GTK_WINDOW (self),
                  &(WtFileQuestion){ .title = _ ("Import the Roster or Commanders"),
                                     .kind = _ ("Spreadsheets (CSV)"),
                                     .patterns = "*.csv *.CSV *.tsv *.txt" },
                  offer_file);
}

static void
on_pasted (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkWindow) window = data;
  g_autofree char *pasted =
      gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (!gtk_widget_get_visible (GTK_WIDGET (window)))
    return;
  if (!pasted) {
    wt_alert (window, _ ("Nothing Was Imported"),
              _ ("Copy the cells in your spreadsheet first, with their row of headings."));
    return;
  }
  const char *source = _ ("Clipboard");
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = g_bytes_new_static (pasted, strlen (pasted));
  g_autofree char *text = wt_table_decode (bytes, source, &error);
  if (text)
    wt_spreadsheet_offer (WT_WINDOW (window), text, source);
  else
    refuse (WT_WINDOW (window), error);
}

static void
paste_sheet (WtWindow *self, GVariant *parameter G_GNUC_UNUSED)
{
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (GTK_WIDGET (self)), NULL, on_pasted,
                                 g_object_ref (self));
}

#define NEEDS (WT_NEEDS_EDITABLE | WT_NEEDS_THEATER)
const WtWindowAction wt_spreadsheet_actions[] = {
  { "export-orders", export_orders, "<Control><Alt>1", NEEDS, NULL },
  { "export-forces", export_forces, "<Control><Alt>2", NEEDS, NULL },
  { "export-roster", export_roster, "<Control><Alt>3", NEEDS, NULL },
  { "export-commanders", export_commanders, "<Control><Alt>4", NEEDS, NULL },
  { "import-sheet", import_sheet, "<Control><Alt>u", NEEDS, NULL },
  { "paste-sheet", paste_sheet, "<Control><Shift>v", NEEDS, NULL },
  { 0 },
};
