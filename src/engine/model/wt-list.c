#include "wt-list.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

WtList *
wt_list_ref (const WtList *list)
{
  WtList *shared = (WtList *) list;
  if (shared)
    g_atomic_ref_count_inc (&shared->refs);
  return shared;
}

void
wt_list_unref (WtList *list)
{
  if (!list || !g_atomic_ref_count_dec (&list->refs))
    return;
  for (guint i = 0; i < list->len; i++)
    wt_record_unref (list->items[i]);
  g_free (list);
}

void
wt_list_take (WtList **list, WtList *replacement)
{
  wt_list_unref (*list);
  *list = replacement;
}

static gsize
bytes_for (guint room)
{
  return sizeof (WtList) + (room + 1) * sizeof (gpointer);
}

/* Returns: *@slot, unshared and with room for @extra more records. */
static WtList *
own (WtList **slot, guint extra)
{
  WtList *list = *slot;
  guint len = wt_list_len (list);

  if (!list || g_atomic_int_get (&list->refs) != 1) {
    WtList *copy = g_malloc (bytes_for (len + extra));
    g_atomic_ref_count_init (&copy->refs);
    copy->len = len;
    copy->room = len + extra;
    for (guint i = 0; i <= len; i++)
      copy->items[i] = wt_record_ref (wt_list_get (list, i));
    wt_list_take (slot, copy);
  } else if (len + extra > list->room) {
    list->room = MAX (len + extra, 2 * list->room);
    *slot = g_realloc (list, bytes_for (list->room));
  }
  return *slot;
}

void
wt_list_insert (WtList **list, guint index, gpointer record)
{
  WtList *mine = own (list, 1);
  g_assert (index <= mine->len);
  memmove (mine->items + index + 1, mine->items + index,
           (mine->len - index + 1) * sizeof (gpointer));
  mine->items[index] = record;
  mine->len++;
}

void
wt_list_append (WtList **list, gpointer record)
{
  wt_list_insert (list, wt_list_len (*list), record);
}

gpointer
wt_list_add_new (WtList **list, const WtRecordType *type)
{
  gpointer record = wt_record_new (type);
  wt_list_append (list, record);
  return record;
}

void
wt_list_set (WtList **list, guint index, gpointer record)
{
  g_assert (index < wt_list_len (*list));
  wt_record_take (&own (list, 0)->items[index], record);
}

void
wt_list_remove (WtList **list, guint index)
{
  WtList *mine = own (list, 0);
  g_assert (index < mine->len);
  wt_record_unref (mine->items[index]);
  memmove (mine->items + index, mine->items + index + 1, (mine->len - index) * sizeof (gpointer));
  if (--mine->len == 0)
    wt_list_take (list, NULL);
}

gpointer
wt_list_edit (WtList **list, guint index)
{
  g_assert (index < wt_list_len (*list));
  return wt_record_edit (&own (list, 0)->items[index]);
}

int
wt_list_compare (const WtList *a, const WtList *b)
{
  for (guint i = 0; a != b && i < MAX (wt_list_len (a), wt_list_len (b)); i++) {
    int order = wt_record_compare (wt_list_get (a, i), wt_list_get (b, i));
    if (order != 0)
      return order;
  }
  return 0;
}

static int
compare_items (const void *a, const void *b)
{
  return wt_record_compare (*(const gconstpointer *) a, *(const gconstpointer *) b);
}

void
wt_list_sort (WtList **list)
{
  for (guint i = 1; i < wt_list_len (*list); i++) {
    if (wt_record_compare ((*list)->items[i - 1], (*list)->items[i]) > 0) {
      WtList *mine = own (list, 0);
      qsort (mine->items, mine->len, sizeof (gpointer), compare_items);
      return;
    }
  }
}

/* Returns: the index of the first record whose id is not before @id. */
static guint
lower_bound (const WtList *list, const char *id)
{
  guint low = 0;
  for (guint high = wt_list_len (list); low < high;) {
    guint middle = low + (high - low) / 2;
    if (g_strcmp0 (wt_record_id (list->items[middle]), id) < 0)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

static gboolean
has_id_at (const WtList *list, guint index, const char *id)
{
  return index < wt_list_len (list) && g_strcmp0 (wt_record_id (list->items[index]), id) == 0;
}

/* Where each id was last found in a long list, which is nearly always where it still is. A hint is
 * checked before it is trusted, so any thread may overwrite any of them. */
#define HINT_BITS 16
#define SHORTEST_HINTED 8
static atomic_uint hints[1 << HINT_BITS];

static atomic_uint *
hint_for (const WtList *list, const char *id)
{
  guint64 key = (guint64) (guintptr) id + list->len;
  return &hints[key * G_GUINT64_CONSTANT (0x9E3779B97F4A7C15) >> (64 - HINT_BITS)];
}

int
wt_list_index (const WtList *list, const char *id)
{
  if (!id)
    return -1;
  atomic_uint *hint = wt_list_len (list) >= SHORTEST_HINTED ? hint_for (list, id) : NULL;
  guint index = hint ? atomic_load_explicit (hint, memory_order_relaxed) : 0;
  if (index < wt_list_len (list) && wt_record_id (list->items[index]) == id)
    return (int) index;

  index = lower_bound (list, id);
  if (!has_id_at (list, index, id))
    return -1;
  if (hint)
    atomic_store_explicit (hint, index, memory_order_relaxed);
  return (int) index;
}

gconstpointer
wt_list_find (const WtList *list, const char *id)
{
  int index = wt_list_index (list, id);
  return index < 0 ? NULL : wt_list_get (list, index);
}

gboolean
wt_list_has_id (WtId id, gconstpointer list)
{
  return wt_list_index (list, id) >= 0;
}

gpointer
wt_list_edit_id (WtList **list, const char *id)
{
  int index = wt_list_index (*list, id);
  return index < 0 ? NULL : wt_list_edit (list, index);
}

void
wt_list_put (WtList **list, gpointer record)
{
  guint index = lower_bound (*list, wt_record_id (record));
  if (has_id_at (*list, index, wt_record_id (record)))
    wt_list_set (list, index, record);
  else
    wt_list_insert (list, index, record);
}

void
wt_list_remove_id (WtList **list, const char *id)
{
  int index = wt_list_index (*list, id);
  if (index >= 0)
    wt_list_remove (list, index);
}
