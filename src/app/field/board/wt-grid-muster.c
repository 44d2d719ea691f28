/* The dialog that adds units to a battaile. */
#include "wt-grid-dialogs.h"

#include "wt-grid-caption.h"
#include "wt-grid-icon.h"
#include "wt-grid-setup.h"
#include "wt-grid.h"
#include "wt-labels.h"
#include "wt-picker.h"
#include "wt-prose.h"
#include "wt-spin.h"
#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

typedef struct {
  WtDocument *document;
  WtList *types;     /* WtGridUnitType */
  GPtrArray *counts; /* GtkSpinButton, for each */
  GtkWidget *commander, *problem;
} Muster;

static void
muster_free (gpointer data)
{
  Muster *muster = data;

  g_object_unref (muster->document);
  wt_list_unref (muster->types);
  g_ptr_array_unref (muster->counts);
  g_free (muster);
}

static void
choose_commander (GArray *choices, const WtCampaign *shown, gpointer unused)
{
  WT_FOREACH (WtGridCommander, commander, shown->field->commanders)
    wt_choices_add (choices, WT_SUBJECT_NONE, commander->id, wt_name (commander));
}

static void
on_accept (Muster *muster)
{
  const WtCampaign *campaign = wt_document_get_campaign (muster->document);
  g_autoptr (WtGridBattle) battle = wt_record_copy (campaign->field);
  g_autoptr (WtGridAction) action = wt_grid_action_new (WT_GRID_EDIT, NULL);
  g_autoptr (GError) error = NULL;

  for (guint i = 0; i < muster->counts->len; i++) {
    gtk_spin_button_update (muster->counts->pdata[i]);
    for (int n = gtk_spin_button_get_value_as_int (muster->counts->pdata[i]); n > 0; n--) {
      WtGridUnit *unit =
          wt_grid_enlist (battle, wt_record_id (muster->types->items[i]),
                          wt_picker_get (muster->commander), wt_dice_key (campaign->seed));
      wt_list_append (&action->records, wt_record_ref (unit));
      wt_grid_units_put (&battle->units, unit);
    }
  }
  if (wt_document_apply (muster->document,
                         &(WtCommand){ .kind = WT_COMMAND_FIELD, .record = action }, 1, &error))
    wt_dialog_close (muster->problem);
  else
    wt_label_show (muster->problem, error->message);
}

static void
append_type (Muster *muster, GtkWidget *list, const WtGridBattle *battle,
             const WtGridUnitType *type)
{
  GtkWidget *count = gtk_spin_button_new_with_range (0, WT_GRID_MAX_BATTAILE, 1);
  g_autofree char *figures = wt_grid_type_caption (type, type->move);
  g_autoptr (GString) facts = g_string_new (NULL);
  g_autoptr (WtGridUnit) sample =
      wt_grid_unit_new (battle, type->id, wt_picker_get (muster->commander));

  wt_facts_printf (facts, WT_PLURAL ("%d man", "%d men", type->men), type->men);
  wt_facts_add (facts, figures);
  GtkWidget *row = wt_row_append (list, wt_name (type), facts->str, count);
  sample->number = 0;
  gtk_box_prepend (GTK_BOX (gtk_list_box_row_get_child (GTK_LIST_BOX_ROW (row))),
                   wt_grid_icon_show (wt_grid_icon_new (30), battle, sample));
  gtk_widget_set_focusable (row, FALSE);
  gtk_widget_set_name (count, type->id);
  wt_widget_set_label (count, wt_name (type));
  wt_widget_ignore_wheel (count);
  wt_spin_activates_default (count);
  g_ptr_array_add (muster->counts, count);
}

/* Returns: the first commander of all, where each has some. */
static const WtGridCommander *
first_without_units (const WtGridBattle *battle)
{
  WT_FOREACH (WtGridCommander, commander, battle->commanders) {
    gboolean leads = FALSE;
    WT_FOREACH (WtGridUnit, unit, battle->units)
      leads = leads || unit->commander == commander->id;
    if (!leads)
      return commander;
  }
  return wt_list_get (battle->commanders, 0);
}

void
wt_grid_add_units (GtkWidget *near, WtDocument *document, WtId commander)
{
  const WtGridBattle *battle = wt_document_get_campaign (document)->field;
  const WtGridCommander *first =
      commander ? wt_grid_commander (battle, commander) : first_without_units (battle);
  Muster *muster = g_new0 (Muster, 1);
  GtkWidget *column = wt_column_new ();
  GtkWidget *accept = g_object_new (GTK_TYPE_BUTTON, "label", _ ("_Add"), "use-underline", TRUE,
                                    "name", "accept", NULL);

  *muster = (Muster){ g_object_ref (document), wt_list_ref (battle->rules->unit_types),
                      g_ptr_array_new (), wt_picker_new (document, choose_commander, NULL),
                      wt_paragraph_new (NULL, "foot error") };
  wt_picker_set (muster->commander, first->id, wt_name (first));
  wt_control_append (wt_group_append (column, NULL), _ ("Commander"), "commander",
                     muster->commander);
  GtkWidget *list = wt_group_append (column, NULL);
  WT_FOREACH (WtGridUnitType, type, muster->types)
    append_type (muster, list, battle, type);
  wt_label_show (muster->problem, NULL);
  gtk_widget_add_css_class (accept, "suggested-action");
  g_signal_connect_swapped (accept, "clicked", G_CALLBACK (on_accept), muster);

  GtkWidget *content = wt_box_new (GTK_ORIENTATION_VERTICAL, 0, wt_cancel_header_new (accept),
                                   wt_scroller_new (column), muster->problem, NULL);
  g_object_set_data_full (G_OBJECT (content), "muster", muster, muster_free);
  gtk_window_set_default_widget (wt_dialog_present (GTK_WINDOW (gtk_widget_get_root (near)),
                                                    _ ("Add Units"), content, 580, 640),
                                 accept);
  gtk_widget_grab_focus (muster->counts->pdata[0]);
}
