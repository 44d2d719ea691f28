/* A shared, copy-on-write list of records. NULL is the empty list. */
#pragma once

#include "wt-record.h"

typedef struct {
  gatomicrefcount refs;
  guint len;
  guint room;
  gconstpointer items[]; /* NULL-terminated */
} WtList;

WtList *wt_list_ref (const WtList *list);
void wt_list_unref (WtList *list);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WtList, wt_list_unref)

static inline guint
wt_list_len (const WtList *list)
{
  return list ? list->len : 0;
}

/* Returns: (transfer none) (nullable): NULL past the end. */
static inline gconstpointer
wt_list_get (const WtList *list, guint index)
{
  return index < wt_list_len (list) ? list->items[index] : NULL;
}

static inline const gconstpointer *
wt_list_items (const WtList *list)
{
  static const gconstpointer none[] = { NULL };
  return list ? list->items : none;
}

int wt_list_compare (const WtList *a, const WtList *b);

static inline gboolean
wt_list_equal (const WtList *a, const WtList *b)
{
  return wt_list_compare (a, b) == 0;
}

/* Calls that change a list take its address, and copy it first if it is shared. Those that take
 * a @record take the caller's reference to it. */
void wt_list_take (WtList **list, WtList *replacement);
void wt_list_append (WtList **list, gpointer record);
void wt_list_insert (WtList **list, guint index, gpointer record);
void wt_list_set (WtList **list, guint index, gpointer record);
void wt_list_remove (WtList **list, guint index);
/* Appends a new record. Returns: (transfer none): it, to be filled in. */
gpointer wt_list_add_new (WtList **list, const WtRecordType *type);
/* Returns: (transfer none): the record at @index, now unshared. */
gpointer wt_list_edit (WtList **list, guint index);
/* Sorts by wt_record_compare(), which puts keyed records in byte order of their ids. */
void wt_list_sort (WtList **list);

/* For sorted lists of keyed records. @id may be NULL, and need not be interned. */
int wt_list_index (const WtList *list, const char *id); /* -1 if absent */
gconstpointer wt_list_find (const WtList *list, const char *id);
gpointer wt_list_edit_id (WtList **list, const char *id); /* NULL if absent */
void wt_list_put (WtList **list, gpointer record);        /* adds, or replaces by id */
void wt_list_remove_id (WtList **list, const char *id);
/* A WtIdTaken whose data is such a list. */
gboolean wt_list_has_id (WtId id, gconstpointer list);

/* The list must not change inside the loop. */
/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments are a type and a name being declared */
#define WT_FOREACH(Type, item, list)                                                               \
  for (const Type *const *item##_at = (const Type *const *) wt_list_items (list), *item;           \
       (item = *item##_at) != NULL; item##_at++)
/* NOLINTEND(bugprone-macro-parentheses) */
