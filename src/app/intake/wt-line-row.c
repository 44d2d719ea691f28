#include "wt-line-row.h"

#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

/* Any other is reached by correcting the line. */
#define MOST_CANDIDATES 16
/* Laying out a pasted essay would stall the list. */
#define MOST_CHARACTERS 400

typedef struct {
  GtkWidget *line, *number, *raw, *mark, *reading, *candidates, *correct, *skip;
} Parts;

/* @target: (transfer floating) */
static void
aim_button (GtkWidget *button, const char *verb, GVariant *target, const char *suffix)
{
  g_autofree char *action = g_strconcat ("intake.", verb, NULL);
  g_autofree char *name = g_strconcat (verb, "-", suffix, NULL);

  gtk_widget_set_name (button, name);
  gtk_actionable_set_action_target_value (GTK_ACTIONABLE (button), target);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
}

void
wt_line_button_aim (GtkWidget *button, const char *verb, guint index, gboolean visible)
{
  g_autofree char *suffix = g_strdup_printf ("%u", index);

  aim_button (button, verb, g_variant_new_uint32 (index), suffix);
  gtk_widget_set_visible (button, visible);
}

/* The buttons are kept, as one of them may be in the middle of its click. */
static GtkWidget *
candidate_slot (GtkFlowBox *box, guint place)
{
  if (!gtk_flow_box_get_child_at_index (box, (int) place)) {
    GtkWidget *button =
        g_object_new (GTK_TYPE_BUTTON, "child", wt_paragraph_new (NULL, NULL), NULL);
    gtk_flow_box_append (
        box, g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", button, "focusable", FALSE, NULL));
  }
  return GTK_WIDGET (gtk_flow_box_get_child_at_index (box, (int) place));
}

static void
fill_candidates (GtkWidget *box, const GPtrArray *candidates, guint index)
{
  guint count = candidates ? MIN (candidates->len, MOST_CANDIDATES) : 0;

  gtk_widget_set_visible (box, count > 0);
  for (guint i = 0; i < count; i++) {
    const WtCandidate *candidate = g_ptr_array_index (candidates, i);
    GtkWidget *button = gtk_widget_get_first_child (candidate_slot (GTK_FLOW_BOX (box), i));
    g_autofree char *suffix = g_strdup_printf ("%u-%u", index, i);
    wt_label_show (gtk_button_get_child (GTK_BUTTON (button)), candidate->label);
    wt_widget_set_label (button, candidate->label);
    aim_button (button, "answer", g_variant_new ("(uu)", index, i), suffix);
  }
  guint place = 0;
  for (GtkWidget *slot = gtk_widget_get_first_child (box); slot;
       slot = gtk_widget_get_next_sibling (slot))
    gtk_widget_set_visible (slot, place++ < count);
}

static const char *
reading_of (const WtLineRow *line)
{
  switch (line->state) {
  case WT_LINE_READ:
  case WT_LINE_QUESTION:
    return line->reading;
  case WT_LINE_REPLACED:
    return C_ ("line", "Replaced");
  case WT_LINE_REFUSED:
    return C_ ("line", "Refused");
  default:
    return line->answered ? C_ ("line", "Skipped") : _ ("No order");
  }
}

static void
show_cut (GtkWidget *label, const char *text)
{
  g_autofree char *start = g_utf8_strlen (text, -1) > MOST_CHARACTERS
                               ? g_utf8_substring (text, 0, MOST_CHARACTERS)
                               : NULL;
  g_autofree char *cut = start ? g_strconcat (start, "…", NULL) : NULL;

  wt_label_show (label, cut ? cut : text);
}

static const char *
icon_of (const WtLineRow *line)
{
  if (line->state == WT_LINE_READ)
    return line->doomed ? "dialog-warning-symbolic" : "object-select-symbolic";
  return line->state == WT_LINE_QUESTION ? "dialog-question-symbolic" : "list-remove-symbolic";
}

void
wt_line_row_fill (GtkWidget *row, const WtLineRow *line)
{
  const Parts *parts = g_object_get_data (G_OBJECT (row), "parts");
  gboolean read = line->state == WT_LINE_READ;
  gboolean question = line->state == WT_LINE_QUESTION;
  gboolean struck = line->state == WT_LINE_REPLACED || line->state == WT_LINE_REFUSED;
  g_autofree char *number = g_strdup_printf ("%u", line->number);

  gtk_label_set_label (GTK_LABEL (parts->number), number);
  show_cut (parts->raw, line->raw);
  (read ? wt_label_show : show_cut) (parts->reading, reading_of (line));
  gtk_label_set_attributes (GTK_LABEL (parts->reading), line->emphasis);
  gtk_image_set_from_icon_name (GTK_IMAGE (parts->mark), icon_of (line));
  wt_widget_set_style (row, "read", read);
  wt_widget_set_style (row, "doomed", line->doomed);
  wt_widget_set_style (row, "question", question);
  wt_widget_set_style (row, "struck", struck);
  g_object_set (parts->candidates, "min-children-per-line", 2 - line->stacked,
                "max-children-per-line", 2 - line->stacked, "homogeneous", !line->stacked, NULL);
  fill_candidates (parts->candidates, line->candidates, line->index);
  wt_line_button_aim (parts->correct, "correct", line->index, !struck);
  wt_line_button_aim (parts->skip, "skip", line->index, read || question);
}

static GtkWidget *
build_reading (Parts *parts)
{
  parts->mark = g_object_new (GTK_TYPE_IMAGE, "valign", GTK_ALIGN_START, NULL);
  parts->reading = wt_paragraph_new (NULL, "reading");
  parts->candidates =
      g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, "homogeneous", TRUE,
                    "min-children-per-line", 2, "max-children-per-line", 2, NULL);
  parts->correct = wt_icon_button_new ("document-edit-symbolic", _ ("Correct the Line"));
  parts->skip = wt_icon_button_new ("window-close-symbolic", _ ("Skip the Line"));

  GtkWidget *texts =
      wt_box_new (GTK_ORIENTATION_VERTICAL, 0, parts->reading, parts->candidates, NULL);
  gtk_widget_set_hexpand (texts, TRUE);
  return wt_box_new (GTK_ORIENTATION_HORIZONTAL, 8, parts->mark, texts, NULL);
}

static void
build_line (Parts *parts)
{
  GtkWidget *reading = build_reading (parts);
  GtkWidget *tools = wt_box_new (GTK_ORIENTATION_HORIZONTAL, 0, parts->correct, parts->skip, NULL);

  parts->number = g_object_new (GTK_TYPE_LABEL, "xalign", 1.0, "valign", GTK_ALIGN_START, NULL);
  parts->raw = wt_paragraph_new (NULL, "raw");
  wt_widget_add_style (parts->number, "number numeric dim-label");
  wt_widget_add_style (tools, "tools");
  gtk_widget_set_valign (tools, GTK_ALIGN_START);
  gtk_widget_set_valign (parts->raw, GTK_ALIGN_START);

  /* Equal cells, so that the columns line up from row to row whatever their texts. */
  GtkGrid *columns = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, "column-spacing", 12,
                                   "hexpand", TRUE, NULL);
  gtk_grid_attach (columns, parts->raw, 0, 0, 2, 1);
  gtk_grid_attach (columns, reading, 2, 0, 3, 1);
  parts->line = wt_box_new (GTK_ORIENTATION_HORIZONTAL, 10, parts->number, columns, tools, NULL);
  gtk_widget_add_css_class (parts->line, "line");
}

GtkWidget *
wt_line_row_new (void)
{
  Parts *parts = g_new0 (Parts, 1);

  build_line (parts);
  g_object_set_data_full (G_OBJECT (parts->line), "parts", parts, g_free);
  return parts->line;
}

GtkWidget *
wt_remember_check_new (void)
{
  return g_object_new (GTK_TYPE_CHECK_BUTTON, "name", "remember", "label",
                       _ ("Re_member answers as nicknames"), "use-underline", TRUE, "active", TRUE,
                       NULL);
}
