#include "wt-order-table.h"

#include "wt-subjects.h"
#include "wt-theater.h"

typedef struct {
  WtOrderTable *table;
  gboolean planned;     /* the plan is of this very campaign */
  GHashTable *plans;    /* from a commander to 1 + the place of their first order in the plan */
  GHashTable *downtime; /* from a commander, or NULL for nobody, to a GPtrArray */
  GHashTable *leaders;  /* a set of the commanders who have a force */
  WtLivery *liveries;
  char *search;
  gboolean troubled;
} Builder;

static void
index_campaign (Builder *builder)
{
  const WtCampaign *campaign = builder->table->view->campaign;

  for (guint i = wt_list_len (builder->table->plan); i-- > 0;) {
    const WtPlanned *planned = wt_list_get (builder->table->plan, i);
    g_hash_table_insert (builder->plans, (gpointer) planned->commander, GUINT_TO_POINTER (i + 1));
  }
  WT_FOREACH (WtDowntime, downtime, campaign->downtime) {
    if (!g_hash_table_contains (builder->downtime, downtime->commander))
      g_hash_table_insert (builder->downtime, (gpointer) downtime->commander, g_ptr_array_new ());
    g_ptr_array_add (g_hash_table_lookup (builder->downtime, downtime->commander),
                     (gpointer) downtime);
  }
  WT_FOREACH (WtForce, force, campaign->forces)
    g_hash_table_add (builder->leaders, (gpointer) force->commander);
}

/* While the plan lags an edit, an order keeps what was known of it, so that marks do not blink. */
static const WtPlanned *
find_planned (const Builder *builder, WtId commander, guint index, const WtOrder *order)
{
  guint first = GPOINTER_TO_UINT (g_hash_table_lookup (builder->plans, commander));
  const WtPlanned *planned = NULL;

  if (first == 0)
    return NULL;
  if (builder->planned)
    return wt_list_get (builder->table->plan, first - 1 + index);
  for (guint i = first - 1;
       (planned = wt_list_get (builder->table->plan, i)) && planned->commander == commander; i++)
    if (planned->order == order)
      return planned;
  return NULL;
}

static void
add_orders (const Builder *builder, WtTableRow *row, GArray *cards)
{
  WtId commander = row->commander->id;
  int unfilled = WT_N_PHASES - wt_theater_slots (row->commander);
  guint index = 0;

  WT_FOREACH (WtOrder, order, wt_campaign_orders (builder->table->view->campaign, commander)) {
    const WtPlanned *planned = find_planned (builder, commander, index, order);
    gboolean is_free = planned && planned->free;
    int phase = is_free ? MIN (unfilled, WT_N_PHASES - 1) : unfilled;
    if (planned && builder->planned)
      phase = planned->phase == WT_NO_PHASE ? WT_COLUMN_EXCESS : planned->phase;
    WtCard card = { WT_CARD_ORDER, .column = phase, .index = index++, .order = order,
                    .planned = planned };
    g_array_append_val (cards, card);
    unfilled += !is_free && unfilled < WT_N_PHASES;
    row->tally.orders++;
    row->tally.free += is_free;
    row->tally.excess += phase == WT_COLUMN_EXCESS;
    row->tally.doomed += phase != WT_COLUMN_EXCESS && planned && planned->refusal;
  }
  for (; unfilled < WT_N_PHASES; unfilled++) {
    g_array_append_val (cards, ((WtCard){ WT_CARD_SLOT, .column = unfilled, .index = index++ }));
    row->tally.missing += g_hash_table_contains (builder->leaders, commander);
  }
}

static void
add_downtime (const Builder *builder, const WtCommander *commander, GArray *cards)
{
  const GPtrArray *given =
      g_hash_table_lookup (builder->downtime, commander ? commander->id : NULL);

  if (commander && commander->wages_war)
    g_array_append_val (cards, ((WtCard){ WT_CARD_WAR, .column = WT_COLUMN_DOWNTIME }));
  for (guint i = 0; given && i < given->len; i++)
    g_array_append_val (cards, ((WtCard){ WT_CARD_DOWNTIME, .column = WT_COLUMN_DOWNTIME,
                                          .downtime = given->pdata[i] }));
  if (builder->table->editable)
    g_array_append_val (cards, ((WtCard){ WT_CARD_MORE_DOWNTIME, .column = WT_COLUMN_DOWNTIME }));
}

static int
compare_columns (gconstpointer a, gconstpointer b)
{
  return ((const WtCard *) a)->column - ((const WtCard *) b)->column;
}

static void
add_row (WtOrderTable *table, WtTableRow row, GArray *cards)
{
  row.first = table->cards->len;
  row.n_cards = cards ? cards->len : 0;
  if (cards)
    g_array_sort (cards, compare_columns);
  for (guint i = 0; i < row.n_cards; i++) {
    WtCard *card = &g_array_index (cards, WtCard, i);
    card->row = table->rows->len;
    card->level = i > 0 && card[-1].column == card->column ? card[-1].level + 1 : 0;
    g_array_append_val (table->cards, *card);
  }
  g_array_append_val (table->rows, row);
}

static gboolean
is_listed (const Builder *builder, const WtTableRow *row)
{
  if (builder->troubled && row->tally.missing + row->tally.excess + row->tally.doomed == 0)
    return FALSE;
  return !*builder->search || wt_search_find (wt_name (row->commander), builder->search) >= 0 ||
         (row->faction && wt_search_find (wt_name (row->faction), builder->search) >= 0);
}

static void
count_in (WtOrderTable *table, const WtTally *tally, const GArray *cards)
{
  table->tally.orders += tally->orders;
  table->tally.missing += tally->missing;
  table->tally.free += tally->free;
  table->tally.excess += tally->excess;
  table->tally.doomed += tally->doomed;
  for (guint i = 0; i < cards->len; i++)
    table->used[g_array_index (cards, WtCard, i).column] = TRUE;
}

static void
add_commander (const Builder *builder, const WtCommander *commander)
{
  WtOrderTable *table = builder->table;
  const WtList *factions = table->view->campaign->factions;
  int faction = wt_list_index (factions, commander->faction);
  WtTableRow row = { WT_ROW_COMMANDER, wt_list_get (factions, faction), builder->liveries[faction],
                     .commander = commander };
  g_autoptr (GArray) cards = g_array_new (FALSE, FALSE, sizeof (WtCard));

  add_orders (builder, &row, cards);
  add_downtime (builder, commander, cards);
  count_in (table, &row.tally, cards);
  if (!is_listed (builder, &row))
    return;
  if (table->rows->len == 0 ||
      wt_order_table_row (table, table->rows->len - 1)->faction != row.faction)
    add_row (table, (WtTableRow){ WT_ROW_FACTION, .faction = row.faction, .livery = row.livery },
             NULL);
  add_row (table, row, cards);
}

/* As in the force list, which goes by the campaign's own order. The sort is stable. */
static int
compare_commanders (gconstpointer first, gconstpointer second, gpointer factions)
{
  const WtCommander *a = *(const WtCommander *const *) first;
  const WtCommander *b = *(const WtCommander *const *) second;

  return wt_list_index (factions, a->faction) - wt_list_index (factions, b->faction);
}

static void
add_rows (const Builder *builder)
{
  const WtView *view = builder->table->view;
  g_autoptr (GPtrArray) commanders = g_ptr_array_new ();
  g_autoptr (GArray) ceremonies = g_array_new (FALSE, FALSE, sizeof (WtCard));

  /* A player's view names other commanders, and has none of their orders. */
  WT_FOREACH (WtCommander, commander, view->campaign->commanders)
    if (view->commander ? commander->id == view->commander
                        : !view->faction || commander->faction == view->faction)
      g_ptr_array_add (commanders, (gpointer) commander);
  g_ptr_array_sort_with_data (commanders, compare_commanders, view->campaign->factions);
  for (guint i = 0; i < commanders->len; i++)
    add_commander (builder, commanders->pdata[i]);

  add_downtime (builder, NULL, ceremonies);
  if (ceremonies->len > 0 && commanders->len > 0 && !builder->troubled && !*builder->search)
    add_row (builder->table, (WtTableRow){ .kind = WT_ROW_CEREMONIES }, ceremonies);
}

WtOrderTable *
wt_order_table_new (WtDocument *document, const char *search, gboolean troubled)
{
  WtOrderTable *table = g_new (WtOrderTable, 1);
  const WtCampaign *campaign = wt_document_get_shown (document);
  const WtChapter *draft = wt_document_get_draft (document);
  g_autoptr (GHashTable) plans = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) leaders = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) downtime =
      g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_ptr_array_unref);
  g_autofree WtLivery *liveries = wt_liveries_new (campaign);
  g_autofree char *folded = wt_search_fold (search);
  Builder builder = {
    table, wt_document_is_planned (document), plans, downtime, leaders, liveries, folded, troubled
  };

  *table = (WtOrderTable){
    .view = wt_record_ref (wt_document_get_view (document)),
    .plan = wt_list_ref (wt_document_get_plan (document)),
    .draft = wt_record_ref (draft),
    .names = wt_names_new (campaign, draft ? draft->after : NULL),
    .editable = wt_document_is_editable (document),
    .rows = g_array_new (FALSE, FALSE, sizeof (WtTableRow)),
    .cards = g_array_new (FALSE, FALSE, sizeof (WtCard)),
  };
  for (int column = 1; column < WT_N_COLUMNS; column++)
    table->used[column] = column != WT_COLUMN_EXCESS;
  index_campaign (&builder);
  add_rows (&builder);
  if (draft)
    wt_order_table_add_fates (table);
  return table;
}

void
wt_order_table_free (WtOrderTable *table)
{
  wt_record_unref (table->view);
  wt_list_unref (table->plan);
  wt_record_unref (table->draft);
  wt_names_free (table->names);
  g_array_unref (table->rows);
  g_array_unref (table->cards);
  g_free (table);
}
