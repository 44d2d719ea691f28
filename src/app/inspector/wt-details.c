#include "wt-details.h"

#include "wt-order-list.h"
#include "wt-sigil.h"
#include "wt-subject-row.h"

#include <glib/gi18n-lib.h>

#define LINKS_AT_FIRST 12

/* What a control acts on. */
typedef struct {
  WtDocument *document;
  WtSubject subject;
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

gboolean
wt_details_is_kept (GtkWidget *part)
{
  return g_object_get_data (G_OBJECT (part), "kept") != NULL;
}

/* Returns: (nullable): the part that was kept under @key. What has just been appended is moved in
 * ahead of it, since moving the part itself would have it measured again. */
static GtkWidget *
recall (const WtDetails *sheet, const char *key)
{
  GtkWidget *part = g_object_get_data (G_OBJECT (sheet->box), key);
  GtkWidget *ahead = part ? gtk_widget_get_prev_sibling (part) : NULL;

  for (GtkWidget *fresh;
       part && !wt_details_is_kept (fresh = gtk_widget_get_last_child (sheet->box));)
    gtk_box_reorder_child_after (GTK_BOX (sheet->box), fresh, ahead);
  return part;
}

static GtkWidget *
keep (const WtDetails *sheet, const char *key, GtkWidget *part)
{
  g_object_set_data (G_OBJECT (sheet->box), key, part);
  g_object_set_data (G_OBJECT (part), "kept", part);
  gtk_box_append (GTK_BOX (sheet->box), part);
  return part;
}

void
wt_details_add_editors (const WtDetails *sheet, const char *heading, const char *fields)
{
  if (!sheet->editable || recall (sheet, fields))
    return;
  GtkWidget *part = keep (sheet, fields, gtk_box_new (GTK_ORIENTATION_VERTICAL, 8));
  wt_form_add_group (sheet->form, part, heading, fields);
}

void
wt_details_add_notes (const WtDetails *sheet, WtNotes notes)
{
  if (sheet->editable && !recall (sheet, "notes")) {
    wt_form_add_notes (sheet->form,
                       keep (sheet, "notes", gtk_box_new (GTK_ORIENTATION_VERTICAL, 8)));
  } else if (!sheet->editable && notes.shared) {
    wt_details_add_heading (sheet, _ ("Notes"));
    gtk_box_append (GTK_BOX (sheet->box), wt_paragraph_new (notes.shared, "card read-note"));
  }
}

void
wt_details_add_delete (const WtDetails *sheet, const char *label)
{
  if (sheet->editable)
    wt_widget_add_style (wt_details_add_action (sheet, label, "win.delete"), "flat error section");
}

static GtkWidget *
name_field_new (const WtDetails *sheet)
{
  GtkWidget *entry = wt_text_control_new (sheet->form, wt_form_field (sheet->form, "name"));

  g_object_set (entry, "name", "rename", "width-chars", 1, "tooltip-text", _ ("Rename"),
                "placeholder-text", sheet->subject.id ? NULL : _ ("Untitled Campaign"), NULL);
  wt_widget_add_style (entry, "sheet-title");
  wt_widget_set_label (entry, _ ("Name"));
  return entry;
}

static GtkWidget *
title_new (const WtDetails *sheet)
{
  GtkWidget *texts =
      wt_box_new (GTK_ORIENTATION_VERTICAL, 0,
                  sheet->editable ? name_field_new (sheet) : wt_paragraph_new (NULL, "sheet-title"),
                  wt_paragraph_new (NULL, "dim-label sheet-subtitle"), NULL);

  gtk_widget_set_hexpand (texts, TRUE);
  return wt_box_new (GTK_ORIENTATION_HORIZONTAL, 4, wt_sigil_new (52), texts, NULL);
}

void
wt_details_add_title (const WtDetails *sheet, const char *subtitle)
{
  GtkWidget *kept = recall (sheet, "title");
  GtkWidget *title = kept ? kept : keep (sheet, "title", title_new (sheet));
  GtkWidget *sigil = gtk_widget_get_first_child (title);
  GtkWidget *texts = gtk_widget_get_last_child (title);

  if (!sheet->editable)
    wt_label_show (gtk_widget_get_first_child (texts),
                   sheet->subject.id ? wt_subject_name (sheet->subject, sheet->campaign)
                                     : wt_campaign_title (sheet->campaign));
  wt_label_show (gtk_widget_get_last_child (texts), subtitle);
  wt_sigil_show_subject (WT_SIGIL (sigil), sheet->campaign, sheet->subject);
  gtk_widget_set_visible (sigil, sheet->subject.kind == WT_SUBJECT_FORCE ||
                                     wt_subject_faction (sheet->subject, sheet->campaign));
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
