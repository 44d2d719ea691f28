#include "wt-command.h"
#include "wt-reading-private.h"
#include "wt-table.h"

#include <string.h>

G_STATIC_ASSERT (WT_MAX_SHEET_MIB == WT_TABLE_MAX_MIB);

/* @lesson: one commander's one new word, which replaces what it meant before. */
static void
teach (WtReading *self, const WtNicknames *lesson)
{
  const WtNickname *nickname = wt_list_get (lesson->list, 0);

  if (!wt_campaign_commander (self->campaign, lesson->commander) ||
      (nickname->force && !wt_campaign_force (self->campaign, nickname->force)) ||
      (nickname->province && !wt_campaign_province (self->campaign, nickname->province)))
    return;
  WtNicknames *own = wt_list_edit_id (&self->nicknames, lesson->commander);
  if (!own) {
    wt_list_put (&self->nicknames, wt_record_ref (lesson));
    return;
  }
  for (guint i = wt_list_len (own->list); i-- > 0;)
    if (((const WtNickname *) wt_list_get (own->list, i))->word == nickname->word)
      wt_list_remove (&own->list, i);
  wt_list_append (&own->list, wt_record_ref (nickname));
}

static void
recall_nicknames (WtReading *self)
{
  wt_list_take (&self->nicknames, wt_list_ref (self->campaign->nicknames));
  WT_FOREACH (WtNicknames, lesson, self->learned)
    teach (self, lesson);
  self->scope->nicknames = self->nicknames;
}

static void
take_campaign (WtReading *self, const WtCampaign *campaign)
{
  g_hash_table_remove_all (self->looked_up);
  g_clear_pointer (&self->scope, wt_scope_free);
  g_clear_pointer (&self->names, wt_names_free);
  wt_record_take (&self->campaign, wt_record_ref (campaign));
  self->scope = wt_scope_new (campaign);
  self->names = wt_names_new (campaign, NULL);
  recall_nicknames (self);
}

/* One thing that the GM has said: a value for a key of one of the reading's tables. */
typedef struct {
  GHashTable *table;
  gconstpointer key, value;
  GDestroyNotify free_value; /* (nullable) */
  gboolean teaches;          /* the last of self->learned, when it is the last step */
} Step;

static void
clear_step (gpointer data)
{
  Step *step = data;

  if (step->free_value)
    step->free_value ((gpointer) step->value);
}

static void
put_step (const Step *step)
{
  g_hash_table_insert (step->table, (gpointer) step->key, (gpointer) step->value);
}

/* @nickname: (nullable): what the step teaches, as a word of @commander's. */
static void
take_step (WtReading *self, Step step, WtId commander, const WtNickname *nickname)
{
  step.teaches = nickname != NULL;
  if (nickname) {
    WtNicknames *lesson = wt_list_add_new (&self->learned, &wt_nicknames_type);
    lesson->commander = commander;
    wt_list_append (&lesson->list, wt_record_ref (nickname));
    teach (self, lesson);
  }
  g_array_append_val (self->steps, step);
  put_step (&step);
  wt_reading_run (self);
}

WtReading *
wt_reading_new (const WtCampaign *campaign, GBytes *bytes, const char *source, GError **error)
{
  g_autofree char *text = wt_table_decode (bytes, source, error);
  if (!text)
    return NULL;

  g_autoptr (WtReading) self = g_new0 (WtReading, 1);
  self->lines = g_ptr_array_new_with_free_func (wt_line_free);
  self->looked_up = g_hash_table_new_full (NULL, NULL, NULL, wt_looked_up_free);
  self->answers = g_hash_table_new (NULL, NULL);
  self->senders = g_hash_table_new (NULL, NULL);
  self->verdicts = g_hash_table_new (NULL, NULL);
  self->wordings = g_hash_table_new (NULL, NULL);
  self->steps = g_array_new (FALSE, FALSE, sizeof (Step));
  g_array_set_clear_func (self->steps, clear_step);
  take_campaign (self, campaign);
  self->entries = wt_sheet_split (self->scope, text, source, error);
  if (!self->entries)
    return NULL;
  wt_reading_run (self);
  return g_steal_pointer (&self);
}

WtReading *
wt_reading_new_from_text (const WtCampaign *campaign, const char *text, const char *source,
                          GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));
  return wt_reading_new (campaign, bytes, source, error);
}

void
wt_reading_free (WtReading *self)
{
  g_ptr_array_unref (self->lines);
  g_clear_pointer (&self->entries, g_array_unref);
  g_hash_table_unref (self->looked_up);
  g_hash_table_unref (self->answers);
  g_hash_table_unref (self->senders);
  g_hash_table_unref (self->verdicts);
  g_hash_table_unref (self->wordings);
  g_array_unref (self->steps);
  wt_list_unref (self->nicknames);
  wt_list_unref (self->learned);
  wt_names_free (self->names);
  wt_scope_free (self->scope);
  wt_record_unref (self->campaign);
  g_free (self);
}

guint
wt_reading_len (const WtReading *self)
{
  return self->lines->len;
}

const WtOrderLine *
wt_reading_line (const WtReading *self, guint index)
{
  g_return_val_if_fail (index < self->lines->len, NULL);
  return self->lines->pdata[index];
}

guint
wt_reading_count (const WtReading *self, WtLineState state)
{
  guint count = 0;

  for (guint i = 0; i < self->lines->len; i++)
    count += wt_reading_line (self, i)->state == state;
  return count;
}

gboolean
wt_reading_has_answers (const WtReading *self)
{
  return self->steps->len > 0;
}

static void
free_answer (gpointer records)
{
  wt_list_unref (records);
}

void
wt_reading_answer (WtReading *self, guint index, guint candidate, gboolean remember)
{
  const WtLine *line = self->lines->pdata[index];
  const WtCandidate *chosen = line->line.candidates->pdata[candidate];
  Step step = { self->answers, line->key, wt_list_ref (chosen->records), free_answer, FALSE };

  if (chosen->records)
    take_step (self, step, chosen->commander, remember ? chosen->nickname : NULL);
  else
    wt_reading_set_sender (self, index, chosen->commander, remember);
}

void
wt_reading_skip (WtReading *self, guint index)
{
  const WtLine *line = self->lines->pdata[index];
  WtList *rest = NULL;

  /* The other orders of "both" or "twice" stand. */
  for (guint i = 0; i < self->lines->len; i++) {
    const WtLine *other = self->lines->pdata[i];
    if (other != line && other->key == line->key)
      wt_list_append (&rest, wt_record_ref (other->line.order));
  }
  take_step (self, (Step){ self->answers, line->key, rest, free_answer, FALSE }, NULL, NULL);
}

void
wt_reading_reword (WtReading *self, guint index, const char *wording)
{
  const WtLine *line = self->lines->pdata[index];

  take_step (self, (Step){ self->wordings, line->entry, wt_id (wording), NULL, FALSE }, NULL, NULL);
}

void
wt_reading_set_sender (WtReading *self, guint index, WtId commander, gboolean remember)
{
  const WtEntry *entry = ((const WtLine *) self->lines->pdata[index])->entry;
  g_autoptr (WtNickname) nickname = remember ? wt_signature_new (entry->sender, commander) : NULL;

  take_step (self, (Step){ self->senders, wt_entry_sender_key (entry), commander, NULL, FALSE },
             commander, nickname);
}

void
wt_reading_judge (WtReading *self, guint index, gboolean accept, const char *note)
{
  const WtLine *line = self->lines->pdata[index];
  const char *key = wt_entry_sheet_key (line->entry, line->line.commander);
  WtVerdict verdict = { accept, note && *note ? wt_id (note) : NULL };

  if (key)
    take_step (self,
               (Step){ self->verdicts, key, g_memdup2 (&verdict, sizeof verdict), g_free, FALSE },
               NULL, NULL);
}

void
wt_reading_undo (WtReading *self)
{
  g_return_if_fail (wt_reading_has_answers (self));
  const Step *last = &g_array_index (self->steps, Step, self->steps->len - 1);

  g_hash_table_remove (last->table, last->key);
  if (last->teaches)
    wt_list_remove (&self->learned, wt_list_len (self->learned) - 1);
  g_array_set_size (self->steps, self->steps->len - 1);
  for (guint i = 0; i < self->steps->len; i++)
    put_step (&g_array_index (self->steps, Step, i));
  recall_nicknames (self);
  wt_reading_run (self);
}

void
wt_reading_set_campaign (WtReading *self, const WtCampaign *campaign)
{
  take_campaign (self, campaign);
  wt_reading_run (self);
}

void
wt_reading_set_entered (WtReading *self, const char *time)
{
  self->entered = wt_id (time);
}

/* Returns: (transfer none): @commander's entry in @all (WtOrders), made with @list if need be. */
static WtOrders *
orders_of (WtList **all, WtId commander, const WtList *list)
{
  if (!wt_list_has_id (commander, *all)) {
    WtOrders *orders = wt_record_new (&wt_orders_type);
    orders->commander = commander;
    orders->list = wt_list_ref (list);
    wt_list_put (all, orders);
  }
  return wt_list_edit_id (all, commander);
}

/* Returns: (transfer full): WtOrders. Built from the end, where a question needs no Hold. */
static WtList *
collect_orders (const WtReading *self)
{
  WtList *all = NULL;

  for (guint i = self->lines->len; i-- > 0;) {
    const WtOrderLine *line = wt_reading_line (self, i);
    guint slots = line->order || wt_list_find (all, line->commander) ? wt_line_slots (line) : 0;
    for (guint slot = 0; slot < slots; slot++) {
      WtOrder *order = line->order ? wt_record_copy (line->order) : wt_order_new (WT_ORDER_HOLD);
      order->raw = line->raw;
      order->sent = line->time;
      order->entered = self->entered;
      order->note = line->note;
      wt_list_insert (&orders_of (&all, line->commander, NULL)->list, 0, order);
    }
  }
  return all;
}

static void
note_refusal (const WtReading *self, WtList **all, const WtOrderLine *line)
{
  WtOrders *orders =
      orders_of (all, line->commander, wt_campaign_orders (self->campaign, line->commander));

  if (!orders->list)
    wt_list_append (&orders->list, wt_order_new (WT_ORDER_HOLD));
  for (guint i = 0; i < wt_list_len (orders->list); i++)
    ((WtOrder *) wt_list_edit (&orders->list, i))->note = line->note;
}

static gboolean
contains (const WtList *list, gconstpointer record)
{
  WT_FOREACH (WtRecord, item, list)
    if (wt_record_equal (item, record))
      return TRUE;
  return FALSE;
}

WtList *
wt_reading_changes (const WtReading *self)
{
  WtList *changes = collect_orders (self);
  g_autoptr (WtList) downtime = NULL;

  for (guint i = 0; i < self->lines->len; i++) {
    const WtOrderLine *line = wt_reading_line (self, i);
    if (line->state == WT_LINE_REFUSED && line->note && line->commander)
      note_refusal (self, &changes, line);
    if (line->downtime && !contains (self->campaign->downtime, line->downtime) &&
        !contains (downtime, line->downtime))
      wt_list_append (&downtime, wt_record_ref (line->downtime));
  }
  WT_FOREACH (WtDowntime, one, downtime)
    wt_list_append (&changes, wt_record_ref (one));
  WT_FOREACH (WtNicknames, own, self->nicknames)
    if (own != wt_list_find (self->campaign->nicknames, own->commander))
      wt_list_append (&changes, wt_record_ref (own));
  return changes;
}

WtCampaign *
wt_reading_apply (const WtReading *self, GError **error)
{
  g_autoptr (WtList) changes = wt_reading_changes (self);
  return wt_campaign_apply (self->campaign, &(WtCommand){ .kind = WT_COMMAND_PUT, .more = changes },
                            error);
}
