#include "wt-spreadsheet-preview.h"

#include "wt-labels.h"
#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

/* More rows than this would be slow to lay out, and nobody would read them. */
#define MOST_SHOWN 100

static void
append_group (GtkWidget *column, const WtSpreadsheetImport *import, gboolean added)
{
  guint count = added ? import->added : import->changed;
  guint shown = 0;

  if (count == 0)
    return;
  GtkWidget *list = wt_group_append (column, added ? _ ("New") : _ ("Changed"));
  WT_FOREACH (WtNamed, record, import->records) {
    if (wt_spreadsheet_import_adds (import, record) == added && shown < MOST_SHOWN) {
      g_autofree char *details = wt_spreadsheet_import_describe (import, record);
      wt_row_append (list, wt_name (record), details, NULL);
      shown++;
    }
  }
  if (count > shown) {
    g_autofree char *rest =
        g_strdup_printf (WT_PLURAL ("And %u more", "And %u more", count - shown), count - shown);
    wt_row_append (list, rest, NULL, NULL);
  }
}

static void
on_accept (GtkWidget *button, WtWindow *window)
{
  const WtSpreadsheetImport *import = g_object_get_data (G_OBJECT (button), "import");
  const char *done = import->sheet == WT_SPREADSHEET_ROSTER ? _ ("The roster was updated")
                                                            : _ ("The commanders were updated");
  WtCommand command = wt_spreadsheet_import_command (import);

  if (!wt_document_change_all (wt_window_get_document (window), &command))
    return;
  wt_dialog_close (button);
  wt_window_toast (window, done, TRUE);
}

void
wt_spreadsheet_preview_present (WtWindow *window, WtSpreadsheetImport *import)
{
  g_autofree char *summary = wt_spreadsheet_import_summary (import);
  GtkWidget *accept = gtk_button_new_with_mnemonic (_ ("_Import"));
  GtkWidget *column = wt_column_new ();
  GtkWidget *scroller = wt_scroller_new (column);

  gtk_box_append (GTK_BOX (column),
                  wt_paragraph_new (summary, import->unread->len ? "warning" : NULL));
  append_group (column, import, TRUE);
  append_group (column, import, FALSE);
  gtk_widget_set_vexpand (scroller, TRUE);

  gtk_widget_set_name (accept, "import-sheet");
  gtk_widget_add_css_class (accept, "suggested-action");
  gtk_widget_set_sensitive (accept, import->records != NULL);
  g_object_set_data_full (G_OBJECT (accept), "import", import,
                          (GDestroyNotify) wt_spreadsheet_import_free);
  g_signal_connect_object (accept, "clicked", G_CALLBACK (on_accept), window, 0);
  wt_dialog_present (
      GTK_WINDOW (window),
      import->sheet == WT_SPREADSHEET_ROSTER ? _ ("Import the Roster") : _ ("Import Commanders"),
      wt_box_new (GTK_ORIENTATION_VERTICAL, 0, wt_cancel_header_new (accept), scroller, NULL), 560,
      480);
  gtk_widget_grab_focus (accept);
}
