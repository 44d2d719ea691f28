#include "wt-record.h"

#include "wt-list.h"
#include "wt-shape.h"

#include <string.h>

gpointer
wt_record_new (const WtRecordType *type)
{
  WtRecord *record = g_malloc0 (type->size);
  g_atomic_ref_count_init (&record->refs);
  record->type = type;
  WT_FOREACH_FIELD (field, type)
    if (field->fallback != 0)
      WT_FIELD_VALUE (int, record, field) = field->fallback;
  return record;
}

gpointer
wt_record_copy (gconstpointer record)
{
  const WtRecord *original = record;
  const WtRecordType *type = original->type;
  WtRecord *copy = g_malloc (type->size);

  /* Another thread may be counting references to the original, so its count is not read. */
  memcpy (copy + 1, original + 1, type->size - sizeof (WtRecord));
  g_atomic_ref_count_init (&copy->refs);
  copy->line = original->line;
  copy->type = type;
  WT_FOREACH_FIELD (field, type) {
    if (field->kind == WT_FIELD_IDS)
      wt_ids_ref (WT_FIELD_VALUE (WtIds *, copy, field));
    else if (field->kind == WT_FIELD_SHAPE)
      wt_shape_ref (WT_FIELD_VALUE (WtShape *, copy, field));
    else if (field->kind == WT_FIELD_CELLS && WT_FIELD_VALUE (char *, copy, field))
      g_ref_string_acquire (WT_FIELD_VALUE (char *, copy, field));
    else if (field->kind == WT_FIELD_CHILD)
      wt_record_ref (WT_FIELD_VALUE (WtRecord *, copy, field));
    else if (field->kind == WT_FIELD_CHILDREN)
      wt_list_ref (WT_FIELD_VALUE (WtList *, copy, field));
  }
  return copy;
}

gpointer
wt_record_ref (gconstpointer record)
{
  WtRecord *shared = (WtRecord *) record;
  if (shared)
    g_atomic_ref_count_inc (&shared->refs);
  return shared;
}

void
wt_record_unref (gconstpointer record)
{
  WtRecord *shared = (WtRecord *) record;
  if (!shared || !g_atomic_ref_count_dec (&shared->refs))
    return;
  WT_FOREACH_FIELD (field, shared->type) {
    if (field->kind == WT_FIELD_IDS)
      wt_ids_unref (WT_FIELD_VALUE (WtIds *, shared, field));
    else if (field->kind == WT_FIELD_SHAPE)
      wt_shape_unref (WT_FIELD_VALUE (WtShape *, shared, field));
    else if (field->kind == WT_FIELD_CELLS && WT_FIELD_VALUE (char *, shared, field))
      g_ref_string_release (WT_FIELD_VALUE (char *, shared, field));
    else if (field->kind == WT_FIELD_CHILD)
      wt_record_unref (WT_FIELD_VALUE (WtRecord *, shared, field));
    else if (field->kind == WT_FIELD_CHILDREN)
      wt_list_unref (WT_FIELD_VALUE (WtList *, shared, field));
  }
  g_free (shared);
}

void
wt_record_take (gpointer slot, gpointer record)
{
  gpointer *held = slot;
  wt_record_unref (*held);
  *held = record;
}

gpointer
wt_record_edit (gpointer slot)
{
  WtRecord **held = slot;
  if (g_atomic_int_get (&(*held)->refs) != 1)
    wt_record_take (slot, wt_record_copy (*held));
  return *held;
}

#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

static int
compare_text (const char *a, const char *b)
{
  return a == b ? 0 : g_strcmp0 (a, b);
}

static int
compare_id_lists (const WtIds *a, const WtIds *b)
{
  const WtId *x = wt_ids_items (a);
  const WtId *y = wt_ids_items (b);
  for (; *x && *x == *y; x++)
    y++;
  return compare_text (*x, *y);
}

static int
compare_field (const WtField *field, gconstpointer a, gconstpointer b)
{
  switch (field->kind) {
  case WT_FIELD_ID:
  case WT_FIELD_TEXT:
  case WT_FIELD_CELLS:
    return compare_text (WT_FIELD_VALUE (WtId, a, field), WT_FIELD_VALUE (WtId, b, field));
  case WT_FIELD_IDS:
    return compare_id_lists (WT_FIELD_VALUE (WtIds *, a, field),
                             WT_FIELD_VALUE (WtIds *, b, field));
  case WT_FIELD_SEED:
    return COMPARE (WT_FIELD_VALUE (guint64, a, field), WT_FIELD_VALUE (guint64, b, field));
  case WT_FIELD_SHAPE: {
    const WtShape *x = WT_FIELD_VALUE (WtShape *, a, field);
    const WtShape *y = WT_FIELD_VALUE (WtShape *, b, field);
    return compare_text (x ? x->wkt : NULL, y ? y->wkt : NULL);
  }
  case WT_FIELD_CHILD:
    return wt_record_compare (WT_FIELD_VALUE (gpointer, a, field),
                              WT_FIELD_VALUE (gpointer, b, field));
  case WT_FIELD_CHILDREN:
    return wt_list_compare (WT_FIELD_VALUE (WtList *, a, field),
                            WT_FIELD_VALUE (WtList *, b, field));
  default:
    return COMPARE (WT_FIELD_VALUE (int, a, field), WT_FIELD_VALUE (int, b, field));
  }
}

int
wt_record_compare (gconstpointer a, gconstpointer b)
{
  if (a == b || !a || !b)
    return COMPARE (a != NULL, b != NULL);
  const WtRecordType *type = wt_record_type (a);
  if (type != wt_record_type (b))
    return strcmp (type->name, wt_record_type (b)->name);
  WT_FOREACH_FIELD (field, type) {
    int order = compare_field (field, a, b);
    if (order != 0)
      return order;
  }
  return 0;
}

gboolean
wt_field_holds (const WtField *field, const WtRecordType *type)
{
  for (const WtRecordType *const *held = field->types; held && *held; held++)
    if (*held == type)
      return TRUE;
  return FALSE;
}

int
wt_words_find (const WtWords *words, const char *word)
{
  for (int i = 0; i < words->len; i++)
    if (g_ascii_strcasecmp (words->words[i], word) == 0)
      return i;
  return -1;
}
