#include "wt-review-row.h"

#include "wt-labels.h"
#include "wt-sigil.h"
#include "wt-subjects.h"
#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

/* Any other is reached by correcting the line. */
#define MOST_CANDIDATES 12
/* Laying out a pasted essay would stall the list. */
#define MOST_CHARACTERS 400

typedef struct {
  GtkWidget *heading, *sigil, *sender, *facts, *warning, *judge;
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

static void
aim_at_line (GtkWidget *button, const char *verb, guint index, gboolean visible)
{
  g_autofree char *suffix = g_strdup_printf ("%u", index);

  aim_button (button, verb, g_variant_new_uint32 (index), suffix);
  gtk_widget_set_visible (button, visible);
}

static char *
heading_facts (const WtOrderLine *line, guint n_orders)
{
  GString *facts = g_string_new (NULL);

  wt_facts_add (facts, line->time);
  if (line->state == WT_LINE_REPLACED)
    wt_facts_add (facts, _ ("Replaced by a later submission"));
  else if (line->state == WT_LINE_REFUSED)
    wt_facts_add (facts, C_ ("sheet", "Refused"));
  else if (line->commander)
    wt_facts_printf (facts, WT_PLURAL ("%u order", "%u orders", n_orders), n_orders);
  if (line->note)
    wt_facts_printf (facts, _ ("Note: %s"), line->note);
  return g_string_free (facts, FALSE);
}

static char *
heading_warning (const WtCampaign *campaign, guint n_given)
{
  if (n_given > 0)
    return g_strdup_printf (
        WT_PLURAL ("Replaces %u order already given", "Replaces %u orders already given", n_given),
        n_given);
  return campaign->draft ? g_strdup (_ ("Late: the draft will run again")) : NULL;
}

static void
fill_heading (const Parts *parts, WtReview *review, const WtReviewRow *row, const WtOrderLine *line)
{
  const WtCampaign *campaign = wt_review_get_campaign (review);
  guint n_given = wt_list_len (wt_campaign_orders (campaign, line->commander));
  gboolean may_be_late = n_given > 0 || campaign->draft || line->time;
  g_autofree char *facts = heading_facts (line, row->n_orders);
  g_autofree char *warning = row->n_orders > 0 ? heading_warning (campaign, n_given) : NULL;

  wt_sigil_show_subject (WT_SIGIL (parts->sigil), campaign,
                         (WtSubject){ WT_SUBJECT_COMMANDER, line->commander });
  wt_label_show (parts->sender, line->commander ? wt_names_commander (wt_review_get_names (review),
                                                                      line->commander)
                                                : _ ("Sender not known"));
  gtk_label_set_label (GTK_LABEL (parts->facts), facts);
  wt_label_show (parts->warning, warning);
  aim_at_line (parts->judge, "judge", row->index,
               line->commander && may_be_late && line->state != WT_LINE_REPLACED);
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
fill_candidates (GtkWidget *box, const WtOrderLine *line, guint index)
{
  guint count = line->state == WT_LINE_QUESTION ? MIN (line->candidates->len, MOST_CANDIDATES) : 0;

  gtk_widget_set_visible (box, count > 0);
  for (guint i = 0; i < count; i++) {
    const WtCandidate *candidate = g_ptr_array_index (line->candidates, i);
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
why_no_order (const WtOrderLine *line)
{
  switch (line->state) {
  case WT_LINE_QUESTION:
    return line->problem;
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

static void
fill_line (const Parts *parts, WtReview *review, guint index, const WtOrderLine *line)
{
  gboolean read = line->state == WT_LINE_READ;
  gboolean question = line->state == WT_LINE_QUESTION;
  gboolean struck = line->state == WT_LINE_REPLACED || line->state == WT_LINE_REFUSED;
  g_autofree char *number = g_strdup_printf ("%u", line->number);
  g_autofree char *text = read ? wt_review_line_text (review, line) : NULL;
  g_autofree char *reworded = g_strdup_printf (_ ("%s\nCorrected to: %s"), line->raw, line->words);
  const char *icon = question ? "dialog-question-symbolic" : "list-remove-symbolic";

  gtk_label_set_label (GTK_LABEL (parts->number), number);
  show_cut (parts->raw, line->reworded ? reworded : line->raw);
  show_cut (parts->reading, read ? text : why_no_order (line));
  gtk_image_set_from_icon_name (GTK_IMAGE (parts->mark), read ? "object-select-symbolic" : icon);
  wt_widget_set_style (parts->line, "read", read);
  wt_widget_set_style (parts->line, "question", question);
  wt_widget_set_style (parts->line, "struck", struck);
  fill_candidates (parts->candidates, line, index);
  aim_at_line (parts->correct, "correct", index, !struck);
  aim_at_line (parts->skip, "skip", index, read || question);
}

void
wt_review_row_fill (GtkWidget *row, WtReview *review, guint position)
{
  const Parts *parts = g_object_get_data (G_OBJECT (row), "parts");
  const WtReviewRow *shown = wt_review_row (review, position);
  const WtOrderLine *line = wt_reading_line (wt_review_get_reading (review), shown->index);

  gtk_widget_set_visible (parts->heading, shown->heading);
  gtk_widget_set_visible (parts->line, !shown->heading);
  if (shown->heading)
    fill_heading (parts, review, shown, line);
  else
    fill_line (parts, review, shown->index, line);
}

static void
build_heading (Parts *parts)
{
  parts->sigil = wt_sigil_new (22);
  parts->sender = wt_line_new (NULL, "heading");
  parts->facts = wt_line_new (NULL, "dim-label");
  parts->warning = wt_line_new (NULL, "tally warning");
  parts->judge = gtk_button_new_with_label (_ ("Accept or Refuse…"));
  gtk_widget_set_hexpand (parts->facts, TRUE);
  gtk_widget_set_valign (parts->warning, GTK_ALIGN_CENTER);
  parts->heading = wt_box_new (GTK_ORIENTATION_HORIZONTAL, 10, parts->sigil, parts->sender,
                               parts->facts, parts->warning, parts->judge, NULL);
  gtk_widget_add_css_class (parts->heading, "sender");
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
wt_review_row_new (void)
{
  Parts *parts = g_new0 (Parts, 1);

  build_heading (parts);
  build_line (parts);
  GtkWidget *row = wt_box_new (GTK_ORIENTATION_VERTICAL, 0, parts->heading, parts->line, NULL);
  g_object_set_data_full (G_OBJECT (row), "parts", parts, g_free);
  return row;
}
