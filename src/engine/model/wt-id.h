/* Ids, and immutable lists of them. */
#pragma once

#include <glib.h>

/* An interned string: equal ids are the same pointer, and none is ever freed. NULL is "none".
 * Never pass a literal or a GTK string where a WtId is wanted: go through wt_id(). */
typedef const char *WtId;

/* @text: (nullable) */
WtId wt_id (const char *text);

/* Whether @text is an XML name token of at most WT_ID_MAX bytes. */
gboolean wt_id_is_valid (const char *text);
#define WT_ID_MAX 200

typedef gboolean (*WtIdTaken) (WtId id, gconstpointer data);

/* Returns: @stem if it is free, else the first free one of stem-2, stem-3, … */
WtId wt_id_unique (const char *stem, WtIdTaken taken, gconstpointer data);

/* Returns: a free id that reads like @name ("Port Sable" gives "port-sable"), or like @fallback
 * where nothing of the name is usable. */
WtId wt_id_from_name (const char *name, const char *fallback, WtIdTaken taken, gconstpointer data);

/* A shared list of ids. NULL is the empty list. */
typedef struct {
  gatomicrefcount refs;
  guint len;
  WtId ids[]; /* NULL-terminated */
} WtIds;

/* Returns: (transfer full) (nullable) */
WtIds *wt_ids_new (const WtId *ids, guint len);
/* Returns: (transfer full) (nullable): @ids in byte order, each once. */
WtIds *wt_ids_new_set (const WtId *ids, guint len);
WtIds *wt_ids_ref (const WtIds *ids);
void wt_ids_unref (WtIds *ids);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WtIds, wt_ids_unref)

/* Each replaces *@ids with a new list. */
void wt_ids_take (WtIds **ids, WtIds *replacement);
void wt_ids_append (WtIds **ids, WtId id);
void wt_ids_add (WtIds **ids, WtId id); /* keeps a set sorted */
void wt_ids_remove (WtIds **ids, WtId id);

gboolean wt_ids_contain (const WtIds *ids, WtId id);

static inline guint
wt_ids_len (const WtIds *ids)
{
  return ids ? ids->len : 0;
}

static inline const WtId *
wt_ids_items (const WtIds *ids)
{
  static const WtId none[] = { NULL };
  return ids ? ids->ids : none;
}

/* NOLINTBEGIN(bugprone-macro-parentheses): the argument is a name being declared */
#define WT_FOREACH_ID(id, list)                                                                    \
  for (const char *const *id##_at = wt_ids_items (list), *id; (id = *id##_at) != NULL; id##_at++)
/* NOLINTEND(bugprone-macro-parentheses) */
