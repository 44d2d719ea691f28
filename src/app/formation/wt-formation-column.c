/* The heading over each force: its token, which drags the whole force, its name and commander. */
#include "wt-formation-private.h"

#include "wt-picker.h"
#include "wt-sigil.h"
#include "wt-subjects.h"
#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

static const WtForce *
force_of (const WtColumn *column)
{
  return wt_list_get (column->editor->regroup->lineup, column->index);
}

static void
on_name (WtColumn *column)
{
  if (column->editor->showing)
    return;
  wt_regroup_rename (column->editor->regroup, column->index, wt_entry_get_name (column->name));
  wt_panel_queue_update (column->editor, WT_CHANGED_VIEW);
}

static void
on_named (WtColumn *column)
{
  GtkWidget *first = wt_line_view_get_card (column->line, (WtSpot){ 0 });

  if (first)
    gtk_widget_grab_focus (first);
}

/* T20: an order hands a force only to a commander of the same faction. */
static void
choose_commander (GArray *choices, const WtCampaign *shown, gpointer editor)
{
  const WtCommander *giver = WT_FORMATION_EDITOR (editor)->regroup->commander;
  g_autoptr (WtList) commanders = NULL;

  WT_FOREACH (WtCommander, commander, shown->commanders)
    if (!giver || commander->faction == giver->faction)
      wt_list_append (&commanders, wt_record_ref (commander));
  wt_choices_add_all (choices, WT_SUBJECT_COMMANDER, commanders);
}

static void
on_commander (WtColumn *column)
{
  WtList *lineup = wt_list_ref (column->editor->regroup->lineup);

  ((WtForce *) wt_list_edit (&lineup, column->index))->commander =
      wt_picker_get (column->commander);
  wt_regroup_change (column->editor->regroup, lineup);
  wt_panel_queue_update (column->editor, WT_CHANGED_VIEW);
}

static void
on_merge (WtColumn *column)
{
  WtFormationEditor *editor = column->editor;

  wt_formation_editor_drop (
      editor, (WtCargo){ WT_CARGO_FORCE, force_of (column)->id },
      (WtTarget){ WT_TARGET_SPOT, wt_lineup_end (editor->regroup->lineup, 0) });
}

void
wt_formation_column_show (WtColumn *column)
{
  const WtRegroup *regroup = column->editor->regroup;
  const WtForce *force = force_of (column);
  const WtForce *source = wt_list_get (regroup->sources, column->index);
  const WtForce *first = wt_list_get (regroup->lineup, 0);
  const WtCommander *commander = wt_campaign_commander (regroup->then, force->commander);
  g_autofree char *size = wt_units_text (wt_force_size (force));
  g_autofree char *merge = g_strdup_printf (_ ("Merge into “%s”"), wt_name (first));

  if (wt_entry_get_name (column->name) != force->name)
    gtk_editable_set_text (GTK_EDITABLE (column->name), force->name ? force->name : "");
  gtk_entry_set_placeholder_text (GTK_ENTRY (column->name), source ? wt_name (source) : _ ("Name"));
  wt_picker_set (column->commander, force->commander,
                 commander ? wt_name (commander) : _ ("Rogue"));
  wt_sigil_show_force (WT_SIGIL (column->handle), regroup->then, force);
  gtk_label_set_label (GTK_LABEL (column->size), size);
  gtk_widget_set_tooltip_text (column->merge, merge);
  gtk_widget_set_sensitive (column->merge, force->files != NULL);
  wt_widget_set_style (column->heading, "gone", !force->files);
}

static GtkWidget *
name_control (const WtColumn *column, GtkWidget *control, const char *stem)
{
  g_autofree char *name = g_strdup_printf ("%s-%u", stem, column->index);

  gtk_widget_set_name (control, name);
  return control;
}

static void
build_controls (WtColumn *column)
{
  WtDocument *document = wt_panel_get_document (column->editor);

  column->handle = name_control (column, wt_sigil_new (46), "token");
  gtk_widget_set_cursor_from_name (column->handle, "grab");
  gtk_widget_set_tooltip_text (column->handle, _ ("Drag onto another force to merge"));

  column->name = name_control (column, wt_entry_new (NULL, NULL, NULL), "name");
  g_object_set (column->name, "width-chars", 4, "max-width-chars", 4, "hexpand", TRUE, NULL);
  gtk_widget_add_css_class (column->name, "name");
  wt_widget_set_label (column->name, _ ("Name of the Force"));
  g_signal_connect_swapped (column->name, "changed", G_CALLBACK (on_name), column);
  g_signal_connect_swapped (column->name, "activate", G_CALLBACK (on_named), column);

  column->commander = name_control (
      column, wt_picker_new (document, choose_commander, column->editor), "commander");
  wt_widget_set_label (column->commander, _ ("Commander"));
  g_signal_connect_swapped (column->commander, "picked", G_CALLBACK (on_commander), column);

  column->merge =
      name_control (column, wt_icon_button_new ("go-first-symbolic", _ ("Merge")), "merge");
  gtk_widget_set_visible (column->merge, column->index > 0);
  g_signal_connect_swapped (column->merge, "clicked", G_CALLBACK (on_merge), column);

  column->size = g_object_new (GTK_TYPE_LABEL, "hexpand", TRUE, "xalign", 1.0, NULL);
  wt_widget_add_style (column->size, "caption dim-label size");
}

WtColumn *
wt_formation_column_add (WtFormationEditor *editor)
{
  WtColumn *column = g_new0 (WtColumn, 1);

  column->editor = editor;
  column->index = editor->columns->len;
  build_controls (column);
  GtkWidget *templates = name_control (column, wt_formation_templates_new (column), "templates");
  GtkWidget *title = wt_box_new (
      GTK_ORIENTATION_HORIZONTAL, 2, column->handle,
      wt_box_new (
          GTK_ORIENTATION_VERTICAL, 0,
          wt_box_new (GTK_ORIENTATION_HORIZONTAL, 0, column->name, column->merge, templates, NULL),
          wt_box_new (GTK_ORIENTATION_HORIZONTAL, 4, column->commander, column->size, NULL), NULL),
      NULL);
  column->heading = wt_formation_heading_new (title, FALSE);
  column->line = WT_LINE_VIEW (name_control (column, wt_line_view_new (editor->down), "line"));
  gtk_box_append (GTK_BOX (editor->headings), column->heading);
  gtk_box_append (GTK_BOX (editor->lines), GTK_WIDGET (column->line));
  g_ptr_array_add (editor->columns, column);
  return column;
}

GtkWidget *
wt_formation_heading_new (GtkWidget *title, gboolean enemy)
{
  GtkWidget *front = gtk_label_new (_ ("Front"));
  GtkWidget *behind = gtk_label_new (_ ("Behind"));
  GtkWidget *rows = wt_box_new (GTK_ORIENTATION_HORIZONTAL, 6, enemy ? behind : front,
                                enemy ? front : behind, NULL);
  GtkWidget *heading = wt_box_new (GTK_ORIENTATION_VERTICAL, 2, title, rows, NULL);

  gtk_box_set_homogeneous (GTK_BOX (rows), TRUE);
  gtk_widget_set_vexpand (title, TRUE);
  wt_widget_add_style (rows, enemy ? "rows enemy caption dim-label" : "rows caption dim-label");
  gtk_widget_add_css_class (title, "force-title");
  return heading;
}
