#include "wt-id.h"

#include <stdlib.h>
#include <string.h>

/* Not g_intern_string(), which abandons its table each time that it grows: for a large campaign
 * that is memory quadratic in the number of ids. */
WtId
wt_id (const char *text)
{
  static GMutex lock;
  static GStringChunk *interned;

  if (!text)
    return NULL;
  g_mutex_lock (&lock);
  if (!interned)
    interned = g_string_chunk_new (1 << 16);
  WtId id = g_string_chunk_insert_const (interned, text);
  g_mutex_unlock (&lock);
  return id;
}

/* The NameChar production of XML 1.0, beyond ASCII. */
static gboolean
is_wide_name_char (gunichar c)
{
  static const gunichar ranges[][2] = {
    { 0xB7, 0xB7 },       { 0xC0, 0xD6 },     { 0xD8, 0xF6 },     { 0xF8, 0x37D },
    { 0x37F, 0x1FFF },    { 0x200C, 0x200D }, { 0x203F, 0x2040 }, { 0x2070, 0x218F },
    { 0x2C00, 0x2FEF },   { 0x3001, 0xD7FF }, { 0xF900, 0xFDCF }, { 0xFDF0, 0xFFFD },
    { 0x10000, 0xEFFFF },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (ranges); i++)
    if (c >= ranges[i][0] && c <= ranges[i][1])
      return TRUE;
  return FALSE;
}

gboolean
wt_id_is_valid (const char *text)
{
  const char *at = text;
  for (; *at; at = g_utf8_next_char (at)) {
    if (g_ascii_isalnum (*at) || *at == '-' || *at == '_' || *at == '.' || *at == ':')
      continue;
    if (!is_wide_name_char (g_utf8_get_char_validated (at, -1)))
      return FALSE;
  }
  return at > text && at - text <= WT_ID_MAX;
}

WtId
wt_id_unique (const char *stem, WtIdTaken taken, gconstpointer data)
{
  WtId id = wt_id (stem);
  for (guint n = 2; taken (id, data); n++) {
    g_autofree char *numbered = g_strdup_printf ("%s-%u", stem, n);
    id = wt_id (numbered);
  }
  return id;
}

/* Returns: (transfer full): @name with Latin letters as ASCII. Other scripts are kept, since an id
 * may hold them and they would have no spelling otherwise. */
static char *
spell_for_id (const char *name)
{
  GString *spelt = g_string_new (NULL);
  gboolean foreign = FALSE;

  for (const char *at = name; *at; at = g_utf8_next_char (at)) {
    gunichar c = g_unichar_tolower (g_utf8_get_char (at));
    char letter[8] = { 0 };
    if (!g_unichar_ismark (c))
      foreign = g_unichar_isalnum (c) && g_unichar_get_script (c) != G_UNICODE_SCRIPT_LATIN &&
                g_unichar_type (c) != G_UNICODE_OTHER_NUMBER && c > 0x36F;
    if (c < 0x80 || (foreign && is_wide_name_char (c))) {
      g_string_append_unichar (spelt, c);
    } else if (!g_unichar_ismark (c)) {
      g_unichar_to_utf8 (c, letter);
      g_autofree char *ascii = g_str_to_ascii (letter, "C");
      g_string_append (spelt, ascii);
    }
  }
  return g_string_free (spelt, FALSE);
}

WtId
wt_id_from_name (const char *name, const char *fallback, WtIdTaken taken, gconstpointer data)
{
  const gsize longest = 40;
  g_autofree char *spelt = spell_for_id (name);
  g_autoptr (GString) stem = g_string_new (NULL);
  gboolean gap = FALSE;

  for (const char *at = spelt; *at && stem->len < longest; at = g_utf8_next_char (at)) {
    gboolean kept = g_ascii_isalnum (*at) || (guchar) *at >= 0x80;
    if (kept) {
      if (gap && stem->len > 0)
        g_string_append_c (stem, '-');
      g_string_append_unichar (stem, g_unichar_tolower (g_utf8_get_char (at)));
    }
    if (*at != '\'')
      gap = !kept;
  }
  return wt_id_unique (stem->len > 0 ? stem->str : fallback, taken, data);
}

static WtIds *
allocate (guint room)
{
  WtIds *ids = g_malloc0 (sizeof (WtIds) + (room + 1) * sizeof (WtId));
  g_atomic_ref_count_init (&ids->refs);
  return ids;
}

WtIds *
wt_ids_new (const WtId *ids, guint len)
{
  if (len == 0)
    return NULL;
  WtIds *list = allocate (len);
  memcpy (list->ids, ids, len * sizeof (WtId));
  list->len = len;
  return list;
}

static int
compare_ids (const void *a, const void *b)
{
  return strcmp (*(const WtId *) a, *(const WtId *) b);
}

WtIds *
wt_ids_new_set (const WtId *ids, guint len)
{
  WtIds *set = wt_ids_new (ids, len);
  if (!set)
    return NULL;
  qsort (set->ids, len, sizeof (WtId), compare_ids);
  set->len = 1;
  for (guint i = 1; i < len; i++)
    if (set->ids[i] != set->ids[set->len - 1])
      set->ids[set->len++] = set->ids[i];
  set->ids[set->len] = NULL;
  return set;
}

WtIds *
wt_ids_ref (const WtIds *ids)
{
  WtIds *shared = (WtIds *) ids;
  if (shared)
    g_atomic_ref_count_inc (&shared->refs);
  return shared;
}

void
wt_ids_unref (WtIds *ids)
{
  if (ids && g_atomic_ref_count_dec (&ids->refs))
    g_free (ids);
}

void
wt_ids_take (WtIds **ids, WtIds *replacement)
{
  wt_ids_unref (*ids);
  *ids = replacement;
}

static void
insert (WtIds **ids, guint index, WtId id)
{
  const WtId *old = wt_ids_items (*ids);
  guint len = wt_ids_len (*ids);
  WtIds *longer = allocate (len + 1);

  memcpy (longer->ids, old, index * sizeof (WtId));
  longer->ids[index] = id;
  memcpy (longer->ids + index + 1, old + index, (len - index) * sizeof (WtId));
  longer->len = len + 1;
  wt_ids_take (ids, longer);
}

void
wt_ids_append (WtIds **ids, WtId id)
{
  insert (ids, wt_ids_len (*ids), id);
}

void
wt_ids_add (WtIds **ids, WtId id)
{
  guint index = 0;
  WT_FOREACH_ID (other, *ids) {
    if (other == id)
      return;
    index += strcmp (other, id) < 0;
  }
  insert (ids, index, id);
}

void
wt_ids_remove (WtIds **ids, WtId id)
{
  WtIds *rest = allocate (wt_ids_len (*ids));
  WT_FOREACH_ID (other, *ids)
    if (other != id)
      rest->ids[rest->len++] = other;
  if (rest->len == 0)
    g_clear_pointer (&rest, wt_ids_unref);
  wt_ids_take (ids, rest);
}

gboolean
wt_ids_contain (const WtIds *ids, WtId id)
{
  WT_FOREACH_ID (other, ids)
    if (other == id)
      return TRUE;
  return FALSE;
}
