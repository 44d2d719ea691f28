#include "wt-note-bar.h"

#include "wt-army-actions.h"
#include "wt-picker.h"
#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

/* No faction can have this id. */
#define EVERYONE "every faction"

static void
choose_reader (GArray *choices, const WtCampaign *shown, gpointer unused)
{
  wt_choices_add (choices, WT_SUBJECT_NONE, NULL, _ ("Only Me"));
  wt_choices_add (choices, WT_SUBJECT_NONE, wt_id (EVERYONE), _ ("Everyone"));
  wt_choices_add_all (choices, WT_SUBJECT_FACTION, shown->factions);
}

static void
on_entered (GtkWidget *entry, WtDocument *document)
{
  g_autoptr (WtLogNote) note = wt_record_new (&wt_log_note_type);
  WtId reader = wt_picker_get (gtk_widget_get_next_sibling (entry));

  note->text = wt_entry_get_name (entry);
  if (reader == wt_id (EVERYONE))
    note->told = WT_TOLD_ALL;
  else if (reader)
    note->faction = reader;
  else
    note->told = WT_TOLD_GM;
  if (!note->text || !wt_document_change (document, WT_COMMAND_KINGDOM, note))
    return;
  /* The next line may be a secret. */
  gtk_editable_set_text (GTK_EDITABLE (entry), "");
  wt_picker_set (gtk_widget_get_next_sibling (entry), NULL, _ ("Only Me"));
}

GtkWidget *
wt_note_bar_new (WtDocument *document)
{
  GtkWidget *entry = wt_entry_new (_ ("Add a line to this turn, then press Enter"), NULL, NULL);
  GtkWidget *reader = wt_picker_new (document, choose_reader, NULL);
  GtkWidget *bar = wt_box_new (GTK_ORIENTATION_HORIZONTAL, 6, entry, reader, NULL);

  g_object_set (entry, "name", "note", "hexpand", TRUE, NULL);
  g_object_set (reader, "name", "reader", "tooltip-text", _ ("Who Is Told"), NULL);
  wt_widget_set_label (entry, _ ("Add a line to this turn"));
  wt_widget_set_label (reader, _ ("Who Is Told"));
  wt_picker_set (reader, NULL, _ ("Only Me"));
  g_signal_connect (entry, "activate", G_CALLBACK (on_entered), document);
  gtk_widget_add_css_class (bar, "foot");
  return bar;
}
