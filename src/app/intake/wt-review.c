#include "wt-review.h"

struct _WtReview {
  GObject parent;
  WtReading *reading;
  WtNames *names;
  gboolean only_questions;
  GArray *rows;           /* WtReviewRow */
  GPtrArray *overwritten; /* WtId */
};

G_DEFINE_FINAL_TYPE (WtReview, wt_review, G_TYPE_OBJECT)

/* Returns: (transfer full): for each sender as they first come, an array of their lines' indices.
 */
static GPtrArray *
group_by_sender (const WtReading *reading)
{
  GPtrArray *groups = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  g_autoptr (GHashTable) by_sender = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < wt_reading_len (reading); i++) {
    WtId sender = wt_reading_line (reading, i)->commander;
    GArray *group = g_hash_table_lookup (by_sender, sender);
    if (!group) {
      group = g_array_new (FALSE, FALSE, sizeof (guint));
      g_hash_table_insert (by_sender, (gpointer) sender, group);
      g_ptr_array_insert (groups, sender ? -1 : 0, group);
    }
    g_array_append_val (group, i);
  }
  return groups;
}

static gboolean
share_a_heading (const WtOrderLine *a, const WtOrderLine *b)
{
  return a->submission == b->submission &&
         (a->state == WT_LINE_REPLACED) == (b->state == WT_LINE_REPLACED) &&
         (a->state == WT_LINE_REFUSED) == (b->state == WT_LINE_REFUSED);
}

static const WtOrderLine *
line_in (WtReview *self, const GArray *group, guint place)
{
  return wt_reading_line (self->reading, g_array_index (group, guint, place));
}

/* Adds the lines of @group from @first until @end. Returns: how many are orders. */
static guint
add_submission (WtReview *self, const GArray *group, guint first, guint end)
{
  guint top = self->rows->len;
  WtReviewRow heading = { .heading = TRUE, .index = g_array_index (group, guint, first) };

  for (guint i = first; i < end; i++) {
    const WtOrderLine *line = line_in (self, group, i);
    WtReviewRow row = { .index = g_array_index (group, guint, i) };
    heading.n_orders += line->state == WT_LINE_READ && line->order;
    if (!self->only_questions || line->state == WT_LINE_QUESTION)
      g_array_append_val (self->rows, row);
  }
  if (self->rows->len > top)
    g_array_insert_val (self->rows, top, heading);
  return heading.n_orders;
}

static void
add_sender (WtReview *self, const GArray *group)
{
  WtId sender = line_in (self, group, 0)->commander;
  guint n_orders = 0;

  for (guint first = 0, end = 1; end <= group->len; end++) {
    if (end < group->len &&
        share_a_heading (line_in (self, group, first), line_in (self, group, end)))
      continue;
    n_orders += add_submission (self, group, first, end);
    first = end;
  }
  if (n_orders > 0 && wt_campaign_orders (wt_review_get_campaign (self), sender))
    g_ptr_array_add (self->overwritten, (gpointer) sender);
}

void
wt_review_refresh (WtReview *self)
{
  g_autoptr (GPtrArray) groups = group_by_sender (self->reading);

  g_array_set_size (self->rows, 0);
  g_ptr_array_set_size (self->overwritten, 0);
  for (guint i = 0; i < groups->len; i++)
    add_sender (self, g_ptr_array_index (groups, i));
  g_signal_emit_by_name (self, "changed");
}

void
wt_review_set_campaign (WtReview *self, const WtCampaign *campaign)
{
  if (campaign == wt_review_get_campaign (self))
    return;
  wt_names_free (self->names);
  self->names = wt_names_new (campaign, NULL);
  wt_reading_set_campaign (self->reading, campaign);
  wt_review_refresh (self);
}

void
wt_review_show_only_questions (WtReview *self, gboolean only)
{
  self->only_questions = only;
  wt_review_refresh (self);
}

WtReading *
wt_review_get_reading (WtReview *self)
{
  return self->reading;
}

WtNames *
wt_review_get_names (WtReview *self)
{
  return self->names;
}

const WtCampaign *
wt_review_get_campaign (WtReview *self)
{
  return wt_names_campaign (self->names);
}

guint
wt_review_len (WtReview *self)
{
  return self->rows->len;
}

const WtReviewRow *
wt_review_row (WtReview *self, guint position)
{
  return &g_array_index (self->rows, WtReviewRow, position);
}

const GPtrArray *
wt_review_get_overwritten (WtReview *self)
{
  return self->overwritten;
}

char *
wt_review_line_text (WtReview *self, const WtOrderLine *line)
{
  gconstpointer record = line->order ? (gconstpointer) line->order : line->downtime;
  return record ? wt_reading_record_text (self->names, record) : NULL;
}

static void
wt_review_finalize (GObject *object)
{
  WtReview *self = WT_REVIEW (object);

  wt_reading_free (self->reading);
  wt_names_free (self->names);
  g_array_unref (self->rows);
  g_ptr_array_unref (self->overwritten);
  G_OBJECT_CLASS (wt_review_parent_class)->finalize (object);
}

static void
wt_review_class_init (WtReviewClass *class)
{
  G_OBJECT_CLASS (class)->finalize = wt_review_finalize;
  g_signal_new ("changed", WT_TYPE_REVIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
wt_review_init (WtReview *self)
{
  self->rows = g_array_new (FALSE, FALSE, sizeof (WtReviewRow));
  self->overwritten = g_ptr_array_new ();
}

WtReview *
wt_review_new (WtReading *reading, const WtCampaign *campaign)
{
  WtReview *self = g_object_new (WT_TYPE_REVIEW, NULL);

  self->reading = reading;
  self->names = wt_names_new (campaign, NULL);
  wt_review_refresh (self);
  return self;
}
