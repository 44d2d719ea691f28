/* Borders: keeping them true to the shapes, setting them by hand, and what they leave cut off. */
#include "wt-survey.h"

#include "wt-adjacency.h"
#include "wt-graph.h"

/* From a province to the WtIds of those that its shape runs along. */
typedef GHashTable Contacts;

static gboolean
touches (Contacts *contacts, WtId a, WtId b)
{
  return wt_ids_contain (g_hash_table_lookup (contacts, a), b);
}

static void
add_contact (Contacts *contacts, WtId a, WtId b)
{
  WtIds *ids = wt_ids_ref (g_hash_table_lookup (contacts, a));
  wt_ids_add (&ids, b);
  g_hash_table_insert (contacts, (gpointer) a, ids);
}

/* Returns: what brings the provinces in @box to the size that wt_find_adjacent() expects. */
static double
usual_scale (const WtList *provinces, WtBox box)
{
  g_autoptr (GArray) widths = g_array_new (FALSE, FALSE, sizeof (double));

  WT_FOREACH (WtProvince, province, provinces) {
    WtBox bounds = province->shape->bounds;
    double width = MAX (MAX (bounds.x1 - bounds.x0, bounds.y1 - bounds.y0), 1e-9);
    if (wt_boxes_touch (bounds, box))
      g_array_append_val (widths, width);
  }
  return widths->len ? WT_USUAL_WIDTH / wt_median ((double *) widths->data, widths->len) : 1;
}

/* By the importers' measure, so that a loosely drawn border is not taken for a ferry. */
static Contacts *
find_contacts (const WtList *provinces, WtBox box, double scale)
{
  Contacts *contacts = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) wt_ids_unref);
  g_autoptr (WtDraft) draft = wt_draft_new (NULL);
  g_autoptr (GPtrArray) ids = g_ptr_array_new ();

  WT_FOREACH (WtProvince, province, provinces) {
    if (!wt_boxes_touch (province->shape->bounds, box))
      continue;
    WtOutline *outline = wt_draft_add (draft, ids->len + 1)->outline;
    wt_outline_set (outline, province->shape);
    wt_outline_scale (outline, scale);
    g_ptr_array_add (ids, (gpointer) province->id);
  }
  g_autoptr (GArray) pairs = wt_find_adjacent (draft->regions);
  for (guint i = 0; i < pairs->len; i++) {
    WtPair pair = g_array_index (pairs, WtPair, i);
    add_contact (contacts, ids->pdata[pair.a], ids->pdata[pair.b]);
    add_contact (contacts, ids->pdata[pair.b], ids->pdata[pair.a]);
  }
  return contacts;
}

/* Wide enough to take in a neighbour across a gap that counts as a border. */
static void
widen_round (WtBox *box, const WtProvince *province)
{
  WtBox b = province->shape->bounds;
  double gap = 0.02 * MAX (b.x1 - b.x0, b.y1 - b.y0);
  *box = wt_box_join (*box, wt_box_grow (b, gap));
}

static void
set_member (WtIds **ids, WtId id, gboolean member)
{
  if (member && !wt_ids_contain (*ids, id))
    wt_ids_add (ids, id);
  else if (!member && wt_ids_contain (*ids, id))
    wt_ids_remove (ids, id);
}

static void
set_border (WtList **provinces, WtId a, WtId b, gboolean joined, gboolean pinned)
{
  const WtId ends[] = { a, b };

  for (int i = 0; i < 2; i++) {
    WtProvince *province = wt_list_edit_id (provinces, ends[i]);
    set_member (&province->borders, ends[!i], joined);
    set_member (&province->pinned, ends[!i], pinned);
  }
}

static gboolean
is_pinned (const WtProvince *a, const WtProvince *b)
{
  return wt_ids_contain (a->pinned, b->id) || wt_ids_contain (b->pinned, a->id);
}

/* Returns: (nullable): what held the ground of @id before the edit. */
static const WtProvince *
forebear (const WtSurvey *survey, WtId id)
{
  WtId parent = g_hash_table_lookup (survey->parents, id);
  return wt_list_find (survey->before, parent ? parent : id);
}

static void
mend_border (WtSurvey *survey, Contacts *earlier, WtId a, WtId b, gboolean touching)
{
  const WtProvince *was_a = forebear (survey, a);
  const WtProvince *was_b = forebear (survey, b);
  gboolean known = was_a && was_b && was_a != was_b;
  gboolean touched = known && touches (earlier, was_a->id, was_b->id);
  gboolean joined = known && wt_ids_contain (was_a->borders, was_b->id);
  /* A ferry or a cliff from a file is as deliberate as one made here. */
  gboolean deliberate = known && (joined != touched || is_pinned (was_a, was_b));

  if (known && was_a->id == a && was_b->id == b && touched == touching)
    return;
  set_border (&survey->after, a, b, deliberate ? joined : touching, deliberate);
}

void
wt_survey_mend_borders (WtSurvey *survey)
{
  g_autoptr (GPtrArray) changed = g_ptr_array_new ();
  WtBox box = WT_BOX_EMPTY;

  WT_FOREACH (WtProvince, province, survey->after) {
    const WtProvince *was = wt_list_find (survey->before, province->id);
    if (was && was->shape == province->shape)
      continue;
    g_ptr_array_add (changed, (gpointer) province->id);
    widen_round (&box, province);
    widen_round (&box, was ? was : province);
  }
  double scale = usual_scale (survey->after, box);
  g_autoptr (GHashTable) earlier = find_contacts (survey->before, box, scale);
  g_autoptr (GHashTable) now = find_contacts (survey->after, box, scale);

  for (guint i = 0; i < changed->len; i++) {
    WtId id = changed->pdata[i];
    WT_FOREACH_ID (other, g_hash_table_lookup (now, id))
      mend_border (survey, earlier, id, other, TRUE);
    WT_FOREACH_ID (other, g_hash_table_lookup (earlier, id))
      if (!touches (now, id, other))
        mend_border (survey, earlier, id, other, FALSE);
  }
}

WtMapEdit *
wt_map_toggle_border (const WtCampaign *campaign, WtId a, WtId b)
{
  const WtProvince *one = wt_campaign_province (campaign, a);
  const WtProvince *other = wt_campaign_province (campaign, b);
  gboolean joined = !wt_ids_contain (one->borders, b);
  WtMapEdit *edit = g_new0 (WtMapEdit, 1);
  gboolean pinned = FALSE;

  wt_list_put (&edit->put, wt_record_ref (one));
  wt_list_put (&edit->put, wt_record_ref (other));
  /* One that agrees with the shapes again goes back to following them. */
  if (one->shape && other->shape) {
    WtBox box = one->shape->bounds;
    box = wt_box_join (box, other->shape->bounds);
    g_autoptr (GHashTable) contacts = find_contacts (edit->put, box, usual_scale (edit->put, box));
    pinned = joined != touches (contacts, a, b);
  }
  set_border (&edit->put, a, b, joined, pinned);
  return edit;
}

GArray *
wt_map_find_stranded (const WtList *provinces)
{
  GArray *stranded = g_array_new (FALSE, FALSE, sizeof (WtStranded));
  g_autoptr (WtGraph) graph = wt_graph_new (provinces);
  guint largest;
  g_autofree guint *groups = wt_graph_groups (graph, &largest);
  g_autofree guint *sizes = g_new0 (guint, graph->len);

  for (guint i = 0; i < graph->len; i++)
    sizes[groups[i]]++;
  for (guint i = 0; i < graph->len; i++) {
    WtStranded group = { wt_graph_province (graph, i)->id, sizes[i] };
    if (group.len > 0 && i != largest)
      g_array_append_val (stranded, group);
  }
  return stranded;
}
