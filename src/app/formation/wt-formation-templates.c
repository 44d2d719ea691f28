/* The popover in which a force is drawn up by a template, or kept as one. */
#include "wt-formation-private.h"

#include "wt-formation.h"
#include "wt-labels.h"
#include "wt-subjects.h"
#include "wt-templates.h"
#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

#define LIST_HEIGHT 260

static const WtList *
files_of (const WtColumn *column)
{
  return ((const WtForce *) wt_list_get (column->editor->regroup->lineup, column->index))->files;
}

static void
close_popover (GtkWidget *inside)
{
  gtk_popover_popdown (GTK_POPOVER (gtk_widget_get_ancestor (inside, GTK_TYPE_POPOVER)));
}

/* With no template, the units are drawn up as the Place a Force dialog would. */
static void
on_apply (GtkWidget *button, WtColumn *column)
{
  WtRegroup *regroup = column->editor->regroup;
  const WtTemplate *pattern = g_object_get_data (G_OBJECT (button), "template");
  g_autoptr (WtList) units = wt_files_units (files_of (column));
  WtList *lineup = wt_list_ref (regroup->lineup);

  wt_list_take (&((WtForce *) wt_list_edit (&lineup, column->index))->files,
                pattern ? wt_template_apply (pattern, regroup->then, units)
                        : wt_formation_arrange (regroup->then, units));
  wt_regroup_change (regroup, lineup);
  close_popover (button);
  wt_formation_editor_refresh (column->editor, NULL);
}

static void
attach_template (gpointer object, const WtTemplate *pattern)
{
  g_object_set_data_full (object, "template", wt_record_ref (pattern),
                          (GDestroyNotify) wt_record_unref);
}

static void
on_restore (GObject *toast, WtFormationEditor *editor)
{
  wt_document_change (wt_panel_get_document (editor), WT_COMMAND_PUT,
                      g_object_get_data (toast, "template"));
}

/* @lost: (nullable): the template that the toast offers to bring back. */
static void
announce (WtFormationEditor *editor, const char *text, const WtTemplate *lost)
{
  AdwToast *toast = wt_formation_toast_new (text);

  if (lost) {
    adw_toast_set_button_label (toast, _ ("_Undo"));
    attach_template (toast, lost);
    g_signal_connect_object (toast, "button-clicked", G_CALLBACK (on_restore), editor, 0);
  }
  adw_toast_overlay_add_toast (ADW_TOAST_OVERLAY (editor->toasts), toast);
}

static void
on_delete (GtkWidget *button, WtColumn *column)
{
  const WtTemplate *pattern = g_object_get_data (G_OBJECT (button), "template");
  g_autofree char *text = g_strdup_printf (_ ("Template “%s” deleted"), wt_name (pattern));

  close_popover (button);
  if (wt_document_change (wt_panel_get_document (column->editor), WT_COMMAND_REMOVE, pattern))
    announce (column->editor, text, pattern);
}

static void
on_keep (GtkWidget *entry, WtColumn *column)
{
  const WtCampaign *campaign = wt_document_get_campaign (wt_panel_get_document (column->editor));
  const char *name = wt_entry_get_name (entry);

  if (!name) {
    gtk_widget_grab_focus (entry);
    return;
  }
  g_autoptr (WtTemplate) pattern = wt_template_new (campaign, name, files_of (column));
  g_autoptr (WtTemplate) old = wt_record_ref (wt_list_find (campaign->templates, pattern->id));
  g_autofree char *text =
      g_strdup_printf (old ? _ ("Template “%s” replaced") : _ ("Template “%s” kept"), name);
  close_popover (entry);
  if (wt_document_change (wt_panel_get_document (column->editor), WT_COMMAND_PUT, pattern))
    announce (column->editor, text, old);
}

static void
on_keep_clicked (GtkWidget *button, WtColumn *column)
{
  on_keep (gtk_widget_get_prev_sibling (button), column);
}

static GtkWidget *
choice_new (WtColumn *column, const char *title, const char *subtitle)
{
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "hexpand", TRUE, "has-frame", FALSE, "child",
                    wt_box_new (GTK_ORIENTATION_VERTICAL, 0, wt_line_new (title, NULL),
                                wt_line_new (subtitle, "caption dim-label"), NULL),
                    NULL);

  wt_widget_set_label (button, title);
  g_signal_connect (button, "clicked", G_CALLBACK (on_apply), column);
  return button;
}

static GtkWidget *
row_new (WtColumn *column, const WtTemplate *pattern)
{
  g_autoptr (WtList) units = wt_files_units (pattern->files);
  g_autofree char *size = wt_units_text ((int) wt_list_len (units));
  g_autofree char *name = g_strconcat ("delete-", pattern->id, NULL);
  g_autoptr (GString) facts = g_string_new (size);
  guint n_files = wt_list_len (pattern->files);

  wt_facts_printf (facts, WT_PLURAL ("%u file", "%u files", n_files), n_files);
  GtkWidget *apply = choice_new (column, wt_name (pattern), facts->str);
  GtkWidget *delete = wt_icon_button_new ("user-trash-symbolic", _ ("Delete Template"));
  attach_template (apply, pattern);
  attach_template (delete, pattern);
  gtk_widget_set_name (delete, name);
  g_signal_connect (delete, "clicked", G_CALLBACK (on_delete), column);
  return wt_box_new (GTK_ORIENTATION_HORIZONTAL, 0, apply, delete, NULL);
}

static GtkWidget *
keeper_new (WtColumn *column)
{
  GtkWidget *entry = wt_entry_new (_ ("Name for this formation"), NULL, NULL);
  GtkWidget *keep = gtk_button_new_with_label (C_ ("verb", "Keep"));
  GtkWidget *box = wt_box_new (GTK_ORIENTATION_HORIZONTAL, 0, entry, keep, NULL);

  gtk_widget_set_name (entry, "template-name");
  wt_widget_set_label (entry, _ ("Name of the Template"));
  gtk_widget_add_css_class (box, "linked");
  g_signal_connect (entry, "activate", G_CALLBACK (on_keep), column);
  g_signal_connect (keep, "clicked", G_CALLBACK (on_keep_clicked), column);
  return box;
}

static void
fill_popover (GtkMenuButton *button, gpointer data)
{
  WtColumn *column = data;
  GtkWidget *list = wt_box_new (
      GTK_ORIENTATION_VERTICAL, 0,
      choice_new (column, _ ("The Usual Way"), _ ("Shooters behind the toughest")), NULL);
  GtkWidget *scroller = wt_scroller_new (list);

  WT_FOREACH (WtTemplate, pattern,
              wt_document_get_campaign (wt_panel_get_document (column->editor))->templates)
    gtk_box_append (GTK_BOX (list), row_new (column, pattern));
  g_object_set (scroller, "propagate-natural-height", TRUE, "max-content-height", LIST_HEIGHT,
                NULL);
  GtkWidget *content =
      wt_box_new (GTK_ORIENTATION_VERTICAL, 6, wt_line_new (_ ("Draw Up"), "heading"), scroller,
                  wt_line_new (_ ("Keep as a Template"), "heading"), keeper_new (column), NULL);
  gtk_widget_add_css_class (content, "templates");
  gtk_widget_set_sensitive (content, files_of (column) != NULL);
  if (!gtk_menu_button_get_popover (button))
    gtk_menu_button_set_popover (button, gtk_popover_new ());
  gtk_popover_set_child (gtk_menu_button_get_popover (button), content);
}

GtkWidget *
wt_formation_templates_new (WtColumn *column)
{
  GtkWidget *button =
      g_object_new (GTK_TYPE_MENU_BUTTON, "icon-name", "view-grid-symbolic", "has-frame", FALSE,
                    "tooltip-text", _ ("Templates"), "valign", GTK_ALIGN_CENTER, NULL);

  wt_widget_set_label (button, _ ("Templates"));
  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (button), fill_popover, column, NULL);
  return button;
}
