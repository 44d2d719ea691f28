#include "wt-review-row.h"

#include "wt-labels.h"
#include "wt-line-row.h"
#include "wt-sheet-times.h"
#include "wt-sigil.h"
#include "wt-subjects.h"
#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

typedef struct {
  GtkWidget *heading, *sigil, *sender, *facts, *warning, *judge;
  GtkWidget *line;
} Parts;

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
heading_warning (const WtCampaign *campaign, const WtOrderLine *line)
{
  const WtList *given = wt_campaign_orders (campaign, line->commander);
  const WtOrder *first = wt_list_get (given, 0);
  guint n_given = wt_list_len (given);
  int later = 0;

  if (first && first->sent && wt_sheet_compare_times (line->time, first->sent, &later) && later < 0)
    return g_strdup_printf (_ ("Replaces newer orders, dated %s"), first->sent);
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
  g_autofree char *warning = row->n_orders > 0 ? heading_warning (campaign, line) : NULL;

  wt_sigil_show_subject (WT_SIGIL (parts->sigil), campaign,
                         (WtSubject){ WT_SUBJECT_COMMANDER, line->commander });
  wt_label_show (parts->sender, line->commander ? wt_names_commander (wt_review_get_names (review),
                                                                      line->commander)
                                                : _ ("Sender not known"));
  gtk_label_set_label (GTK_LABEL (parts->facts), facts);
  wt_label_show (parts->warning, warning);
  wt_line_button_aim (parts->judge, "judge", row->index,
                      line->commander && may_be_late && line->state != WT_LINE_REPLACED);
}

static void
fill_line (const Parts *parts, WtReview *review, guint index, const WtOrderLine *line)
{
  g_autofree char *text = line->state == WT_LINE_READ ? wt_review_line_text (review, line) : NULL;
  g_autofree char *reworded = g_strdup_printf (_ ("%s\nCorrected to: %s"), line->raw, line->words);

  wt_line_row_fill (
      parts->line,
      &(WtLineRow){ index, line->number, line->state, line->answered,
                    .raw = line->reworded ? reworded : line->raw,
                    .reading = text ? text : line->problem,
                    .candidates = line->state == WT_LINE_QUESTION ? line->candidates : NULL });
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

GtkWidget *
wt_review_row_new (void)
{
  Parts *parts = g_new0 (Parts, 1);

  build_heading (parts);
  parts->line = wt_line_row_new ();
  GtkWidget *row = wt_box_new (GTK_ORIENTATION_VERTICAL, 0, parts->heading, parts->line, NULL);
  g_object_set_data_full (G_OBJECT (row), "parts", parts, g_free);
  return row;
}
