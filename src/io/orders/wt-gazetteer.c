#include "wt-gazetteer.h"

#include <string.h>

#define SHORTEST_PIECE 3
#define SHORTEST_WITH_TYPO 5

typedef struct {
  const char *key;
  WtSense sense;
} Entry;

struct WtGazetteer {
  GStringChunk *keys;
  gsize longest;              /* key, in bytes */
  GArray *forward, *backward; /* Entry, by key; in the second each key is reversed */
};

static gboolean
is_particle (const WtToken *token)
{
  return !token->is_word || strcmp (token->text, "the") == 0 || strcmp (token->text, "of") == 0;
}

char *
wt_name_key (const GArray *tokens, guint first, guint len)
{
  GString *key = g_string_new (NULL);

  for (guint i = first; i < first + len; i++)
    if (!is_particle (&g_array_index (tokens, WtToken, i)))
      g_string_append (key, g_array_index (tokens, WtToken, i).text);
  if (g_str_has_suffix (key->str, "lves"))
    g_string_append_c (g_string_truncate (key, key->len - 3), 'f');
  else if (key->len > 3 && g_str_has_suffix (key->str, "s") && !g_str_has_suffix (key->str, "ss"))
    g_string_truncate (key, key->len - 1);
  return g_string_free (key, FALSE);
}

static void
add_key (WtGazetteer *self, const char *key, WtSense sense, WtFit fit)
{
  Entry entry = { g_string_chunk_insert (self->keys, key), sense };

  entry.sense.fit = fit;
  self->longest = MAX (self->longest, strlen (key));
  g_array_append_val (self->forward, entry);
  entry.key = g_strreverse (g_string_chunk_insert (self->keys, key));
  g_array_append_val (self->backward, entry);
}

static void
add_initials (WtGazetteer *self, const GArray *tokens, gboolean particles, WtSense sense)
{
  g_autoptr (GString) initials = g_string_new (NULL);

  for (guint i = 0; i < tokens->len; i++) {
    const WtToken *token = &g_array_index (tokens, WtToken, i);
    if (token->is_word && (particles || !is_particle (token)))
      g_string_append_unichar (initials, g_utf8_get_char (token->text));
  }
  if (g_utf8_strlen (initials->str, -1) > 1)
    add_key (self, initials->str, sense, WT_FIT_PART);
}

static void
add_names (WtGazetteer *self, const WtList *records, WtRole role)
{
  WT_FOREACH (WtNamed, record, records) {
    g_autoptr (GArray) tokens = wt_tokens_new (wt_name (record));
    g_autofree char *whole = wt_name_key (tokens, 0, tokens->len);
    WtSense sense = { .role = role, .id = record->id };

    add_key (self, whole, sense, WT_FIT_FULL);
    add_initials (self, tokens, FALSE, sense);
    add_initials (self, tokens, TRUE, sense);
    for (guint first = 0; first < tokens->len; first++) {
      for (guint len = 1; len < WT_LONGEST_PHRASE && first + len <= tokens->len; len++) {
        g_autofree char *key = wt_name_key (tokens, first, len);
        if (strlen (key) > 1 && strcmp (key, whole) != 0)
          add_key (self, key, sense, WT_FIT_PART);
      }
    }
  }
}

static int
compare_entries (gconstpointer first, gconstpointer second)
{
  const Entry *a = first;
  const Entry *b = second;
  int order = strcmp (a->key, b->key);
  return order ? order : (int) a->sense.fit - (int) b->sense.fit;
}

static WtGazetteer *
begin (void)
{
  WtGazetteer *self = g_new0 (WtGazetteer, 1);

  self->keys = g_string_chunk_new (4096);
  self->forward = g_array_new (TRUE, FALSE, sizeof (Entry));
  self->backward = g_array_new (TRUE, FALSE, sizeof (Entry));
  return self;
}

static WtGazetteer *
finish (WtGazetteer *self)
{
  g_array_sort (self->forward, compare_entries);
  g_array_sort (self->backward, compare_entries);
  return self;
}

WtGazetteer *
wt_gazetteer_new (const WtCampaign *campaign)
{
  WtGazetteer *self = begin ();

  add_names (self, campaign->commanders, WT_ROLE_COMMANDER);
  add_names (self, campaign->forces, WT_ROLE_FORCE);
  add_names (self, campaign->provinces, WT_ROLE_PROVINCE);
  return finish (self);
}

WtGazetteer *
wt_gazetteer_new_of (const WtList *records, WtRole role)
{
  WtGazetteer *self = begin ();

  add_names (self, records, role);
  return finish (self);
}

void
wt_gazetteer_free (WtGazetteer *self)
{
  g_string_chunk_free (self->keys);
  g_array_unref (self->forward);
  g_array_unref (self->backward);
  g_free (self);
}

/* Returns: the first entry that is not before the first @len bytes of @key. */
static const Entry *
seek (const GArray *entries, const char *key, gsize len)
{
  static const Entry end = { 0 };
  guint low = 0;

  for (guint high = entries->len; low < high;) {
    guint middle = (low + high) / 2;
    if (strncmp (g_array_index (entries, Entry, middle).key, key, len) < 0)
      low = middle + 1;
    else
      high = middle;
  }
  return low < entries->len ? &g_array_index (entries, Entry, low) : &end;
}

static gboolean
begins (const Entry *entry, const char *key, gsize len)
{
  return entry->key && strncmp (entry->key, key, len) == 0;
}

static void
offer (GArray *senses, WtSense sense, WtFit fit)
{
  for (guint i = 0; i < senses->len; i++)
    if (g_array_index (senses, WtSense, i).id == sense.id &&
        g_array_index (senses, WtSense, i).role == sense.role)
      return;
  sense.fit = fit;
  g_array_append_val (senses, sense);
}

/* Whether a typo runs on further as the beginning of some other name than of the one it is near. */
static gboolean
strays (const WtGazetteer *self, const char *key, const char *near)
{
  gsize shared = 0;

  while (key[shared] && key[shared] == near[shared])
    shared++;
  return shared >= SHORTEST_PIECE && key[shared] &&
         begins (seek (self->forward, key, shared + 1), key, shared + 1);
}

/* Whether @key, a slip away from @near, may well be a word of its own: "table" is no typo for
 * "Sable", nor "store" for "Stone". Two letters swapped, or one doubled, seldom make a word. */
static gboolean
may_be_meant (const char *key, const char *near)
{
  gsize len = strlen (key);
  gsize at = 0;

  while (key[at] && key[at] == near[at])
    at++;
  gboolean swapped = key[at] && near[at] && key[at] == near[at + 1] && key[at + 1] == near[at];
  gboolean doubled = at > 0 && len > strlen (near) && key[at] == key[at - 1];
  return !swapped && !doubled && (at == 0 || len <= SHORTEST_WITH_TYPO);
}

/* One slip leaves one half of a word whole, so the two directions between them find every one. */
static void
find_loosely (const WtGazetteer *self, const char *key, gboolean backward, GArray *senses)
{
  g_autofree char *sought = backward ? g_strreverse (g_strdup (key)) : g_strdup (key);
  gsize len = strlen (key);
  gsize half = len < SHORTEST_WITH_TYPO ? len : (len - backward) / 2;

  for (const Entry *entry = seek (backward ? self->backward : self->forward, sought, half);
       begins (entry, sought, half) && senses->len <= WT_MAX_SENSES; entry++) {
    if (begins (entry, sought, len)) {
      offer (senses, entry->sense, WT_FIT_LOOSE);
    } else if (wt_is_one_slip (sought, entry->key)) {
      g_autofree char *near = g_strdup (entry->key);
      if (backward)
        g_strreverse (near);
      offer (senses, entry->sense,
             strays (self, key, near) || may_be_meant (key, near) ? WT_FIT_UNSURE : WT_FIT_LOOSE);
    }
  }
}

void
wt_gazetteer_find (const WtGazetteer *self, const char *key, gboolean loosely, GArray *senses)
{
  gsize size = strlen (key) + 1;
  gboolean full = FALSE;

  if (size > self->longest + 2)
    return;
  for (const Entry *entry = seek (self->forward, key, size);
       size > 1 && begins (entry, key, size) && senses->len <= WT_MAX_SENSES; entry++) {
    if (full && entry->sense.fit != WT_FIT_FULL)
      break;
    full = entry->sense.fit == WT_FIT_FULL;
    offer (senses, entry->sense, entry->sense.fit);
  }
  if (loosely && !full && size > SHORTEST_PIECE) {
    find_loosely (self, key, FALSE, senses);
    find_loosely (self, key, TRUE, senses);
  }
}
