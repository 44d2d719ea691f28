#include "wt-details.h"

#include "wt-inspector.h"
#include "wt-order-list.h"
#include "wt-sigil.h"
#include "wt-subject-row.h"

#include <glib/gi18n-lib.h>

#define LINKS_AT_FIRST 12

/* What a control acts on. */
typedef struct {
  WtDocument *document;
  WtSubject subject;
  WtDetailsSetter set;
  const char *name; /* as a name field was given it */
} Binding;

static Binding *
attach (gpointer widget, Binding binding)
{
  Binding *kept = g_memdup2 (&binding, sizeof binding);

  g_object_set_data_full (widget, "binding", kept, g_free);
  return kept;
}

static const Binding *
binding_of (gpointer widget)
{
  return g_object_get_data (widget, "binding");
}

static gboolean
change (const Binding *binding, WtDetailsSetter set, WtId value)
{
  const WtCampaign *campaign = wt_document_get_campaign (binding->document);
  gconstpointer record =
      binding->subject.id ? (gconstpointer) wt_subject_find (binding->subject, campaign) : campaign;

  if (!record)
    return FALSE;
  gpointer copy = wt_record_copy (record);
  set (copy, value);
  gboolean done = wt_document_change (binding->document, WT_COMMAND_PUT, copy);
  wt_record_unref (copy);
  return done;
}

static void
set_name (gpointer record, const char *name)
{
  if (wt_record_type (record) == &wt_campaign_type)
    ((WtCampaign *) record)->name = name;
  else
    ((WtNamed *) record)->name = name;
}

static void
commit_name (GtkWidget *entry)
{
  Binding *binding = g_object_get_data (G_OBJECT (entry), "binding");
  const char *name = wt_entry_get_name (entry);

  if (!name)
    gtk_editable_set_text (GTK_EDITABLE (entry), binding->name ? binding->name : "");
  if (!name || name == binding->name || !wt_document_is_editable (binding->document))
    return;
  binding->name = name;
  GtkWidget *inspector = gtk_widget_get_ancestor (entry, WT_TYPE_INSPECTOR);
  if (change (binding, set_name, name) && inspector)
    wt_inspector_keep_sheet (WT_INSPECTOR (inspector));
}

static GtkWidget *
name_field_new (const WtDetails *sheet, const char *name)
{
  GtkWidget *entry = wt_entry_new (_ ("Name"), NULL, NULL);
  GtkEventController *focus = gtk_event_controller_focus_new ();

  g_object_set (entry, "text", name, "name", "rename", "width-chars", 1, "tooltip-text",
                _ ("Rename"), NULL);
  wt_widget_add_style (entry, "sheet-title");
  wt_widget_set_label (entry, _ ("Name"));
  attach (entry, (Binding){ sheet->document, sheet->subject, NULL, wt_entry_get_name (entry) });
  g_signal_connect (entry, "activate", G_CALLBACK (commit_name), NULL);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (commit_name), entry);
  gtk_widget_add_controller (entry, focus);
  return entry;
}

void
wt_details_add_title (const WtDetails *sheet, const char *subtitle)
{
  const char *name = sheet->subject.id ? wt_subject_name (sheet->subject, sheet->campaign)
                                       : wt_campaign_title (sheet->campaign);
  GtkWidget *sigil = wt_sigil_new (52);
  GtkWidget *texts = wt_box_new (GTK_ORIENTATION_VERTICAL, 0,
                                 sheet->editable ? name_field_new (sheet, name)
                                                 : wt_paragraph_new (name, "sheet-title"),
                                 wt_paragraph_new (subtitle, "dim-label sheet-subtitle"), NULL);

  wt_sigil_show_subject (WT_SIGIL (sigil), sheet->campaign, sheet->subject);
  gtk_widget_set_visible (sigil, sheet->subject.kind == WT_SUBJECT_FORCE ||
                                     wt_subject_faction (sheet->subject, sheet->campaign));
  gtk_widget_set_hexpand (texts, TRUE);
  gtk_box_append (GTK_BOX (sheet->box),
                  wt_box_new (GTK_ORIENTATION_HORIZONTAL, 4, sigil, texts, NULL));
}

void
wt_details_add_heading (const WtDetails *sheet, const char *heading)
{
  gtk_box_append (GTK_BOX (sheet->box), wt_line_new (heading, "heading section"));
}

GtkWidget *
wt_details_add_action (const WtDetails *sheet, const char *label, const char *action)
{
  if (!sheet->editable)
    return NULL;
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "label", label, "action-name", action, "name", action, NULL);
  gtk_box_append (GTK_BOX (sheet->box), button);
  return button;
}

void
wt_details_add_orders (const WtDetails *sheet, WtId commander, WtId force)
{
  GtkWidget *orders = wt_order_list_new (sheet->document, FALSE);

  wt_order_list_show (WT_ORDER_LIST (orders), commander, force);
  wt_details_add_heading (sheet, _ ("Orders"));
  gtk_box_append (GTK_BOX (sheet->box), orders);
  wt_details_add_action (sheet, _ ("Give Orders…"), "win.orders");
}

static void
follow_link (GtkWidget *widget)
{
  const Binding *binding = binding_of (widget);

  if (!binding)
    return;
  wt_document_select (binding->document, binding->subject);
  wt_document_reveal (binding->document, wt_document_get_selected_place (binding->document));
}

static void
on_row_activated (GtkListBox *list, GtkWidget *row)
{
  follow_link (row);
}

static void
append_links (GtkWidget *list, guint first, guint end)
{
  const Binding *binding = binding_of (list);
  const WtIds *ids = g_object_get_data (G_OBJECT (list), "ids");

  for (guint i = first; i < MIN (end, ids->len); i++) {
    WtSubject subject = { binding->subject.kind, ids->ids[i] };
    GtkWidget *inside = wt_subject_row_new ();
    GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", inside, NULL);
    const WtCampaign *campaign = wt_document_get_shown (binding->document);

    wt_subject_row_fill (inside, campaign, subject, NULL);
    wt_widget_set_label (row, wt_subject_name (subject, campaign));
    attach (row, (Binding){ .document = binding->document, .subject = subject });
    gtk_list_box_append (GTK_LIST_BOX (list), row);
  }
}

static void
show_more_links (GtkWidget *list, GtkWidget *button)
{
  const WtIds *ids = g_object_get_data (G_OBJECT (list), "ids");
  guint shown =
      (guint) gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (gtk_widget_get_last_child (list))) + 1;

  append_links (list, shown, 4 * shown);
  gtk_widget_set_visible (button, 4 * shown < ids->len);
}

void
wt_details_add_links (const WtDetails *sheet, const char *heading, WtSubjectKind kind,
                      const WtIds *ids)
{
  if (!ids)
    return;
  GtkWidget *list = wt_group_append (sheet->box, heading);

  attach (list, (Binding){ .document = sheet->document, .subject.kind = kind });
  g_object_set_data_full (G_OBJECT (list), "ids", wt_ids_ref (ids), (GDestroyNotify) wt_ids_unref);
  g_signal_connect (list, "row-activated", G_CALLBACK (on_row_activated), NULL);
  append_links (list, 0, LINKS_AT_FIRST);
  if (ids->len > LINKS_AT_FIRST) {
    GtkWidget *more = gtk_button_new_with_label (_ ("Show More"));
    g_signal_connect_swapped (more, "clicked", G_CALLBACK (show_more_links), list);
    gtk_box_append (GTK_BOX (sheet->box), more);
  }
}

void
wt_details_add_fact (GtkWidget *list, const char *title, const char *value)
{
  GtkWidget *label = wt_paragraph_new (value, "dim-label");

  g_object_set (label, "xalign", 1.0F, "justify", GTK_JUSTIFY_RIGHT, NULL);
  wt_row_append (list, title, NULL, label);
}

void
wt_details_add_number (GtkWidget *list, const char *title, int value)
{
  g_autofree char *text = g_strdup_printf ("%d", value);
  wt_details_add_fact (list, title, text);
}

void
wt_details_add_link (const WtDetails *sheet, GtkWidget *list, const char *title, WtSubject subject)
{
  const char *name = wt_subject_name (subject, sheet->campaign);

  if (!name)
    return;
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", wt_line_new (name, NULL), NULL);
  wt_widget_add_style (button, "flat jump");
  wt_widget_set_label (button, name);
  attach (button, (Binding){ .document = sheet->document, .subject = subject });
  g_signal_connect (button, "clicked", G_CALLBACK (follow_link), NULL);
  gtk_widget_set_focusable (wt_row_append (list, title, NULL, button), FALSE);
}

static void
on_picked (GtkWidget *picker)
{
  change (binding_of (picker), binding_of (picker)->set, wt_picker_get (picker));
}

void
wt_details_add_choice (const WtDetails *sheet, GtkWidget *list, const char *title, const char *name,
                       const char *value, WtPickerFill fill, WtDetailsSetter set)
{
  if (!sheet->editable) {
    wt_details_add_fact (list, title, value);
    return;
  }
  GtkWidget *picker = wt_picker_new (sheet->document, fill, NULL);
  wt_picker_set (picker, NULL, value);
  attach (picker, (Binding){ sheet->document, sheet->subject, set, NULL });
  g_signal_connect (picker, "picked", G_CALLBACK (on_picked), NULL);
  wt_control_append (list, title, name, picker);
}
