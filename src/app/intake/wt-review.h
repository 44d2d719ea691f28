/* A sheet under review, as rows: each commander's lines under a heading for what they sent.
 *
 * Signals:
 *   "changed" (): the rows are new. */
#pragma once

#include <glib-object.h>

#include "wt-names.h"
#include "wt-order-reader.h"

typedef struct {
  gboolean heading;
  guint index;    /* of the line in the reading; for a heading, of the first under it */
  guint n_orders; /* of a heading: those read under it */
} WtReviewRow;

#define WT_TYPE_REVIEW (wt_review_get_type ())
G_DECLARE_FINAL_TYPE (WtReview, wt_review, WT, REVIEW, GObject)

/* @reading: (transfer full): made against @campaign. Returns: (transfer full) */
WtReview *wt_review_new (WtReading *reading, const WtCampaign *campaign);
/* Each returns (transfer none). Whoever changes the reading then calls wt_review_refresh(). */
WtReading *wt_review_get_reading (WtReview *self);
WtNames *wt_review_get_names (WtReview *self);
const WtCampaign *wt_review_get_campaign (WtReview *self);
void wt_review_refresh (WtReview *self);

void wt_review_set_campaign (WtReview *self, const WtCampaign *campaign);
void wt_review_show_only_questions (WtReview *self, gboolean only);

guint wt_review_len (WtReview *self);
const WtReviewRow *wt_review_row (WtReview *self, guint position);
/* Returns: (transfer none) (element-type WtId): those whose given orders the sheet replaces. */
const GPtrArray *wt_review_get_overwritten (WtReview *self);

/* Returns: (transfer full) (nullable): the order or downtime that @line was read as. */
char *wt_review_line_text (WtReview *self, const WtOrderLine *line);
