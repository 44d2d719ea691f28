#include "wt-chronicle-index.h"

#include "wt-account.h"
#include "wt-subjects.h"

#include <string.h>

typedef struct {
  WtAccountLine line;
  char *folded;
} Entry;

struct WtChronicleIndex {
  WtList *chapters;
  GArray *entries;
};

static void
clear_entry (gpointer entry)
{
  g_free (((Entry *) entry)->folded);
}

static void
add_chapter (WtChronicleIndex *index, const WtChapter *chapter)
{
  g_autoptr (WtNames) names = wt_names_new (chapter->before, chapter->after);

  WT_FOREACH (WtEvent, event, chapter->events) {
    g_autofree char *sentence = wt_event_text (names, event);
    g_autofree char *text = g_strconcat (event->rule, " ", sentence, NULL);
    Entry entry = { { chapter, event, WT_LINE_PLAIN }, wt_search_fold (text) };
    g_array_append_val (index->entries, entry);
  }
}

WtChronicleIndex *
wt_chronicle_index_new (const WtList *chapters, GCancellable *cancellable)
{
  WtChronicleIndex *index = g_new0 (WtChronicleIndex, 1);

  index->chapters = wt_list_ref (chapters);
  index->entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  g_array_set_clear_func (index->entries, clear_entry);
  for (guint i = wt_list_len (chapters); index && i-- > 0;) {
    add_chapter (index, wt_list_get (chapters, i));
    if (g_cancellable_is_cancelled (cancellable))
      g_clear_pointer (&index, wt_chronicle_index_free);
  }
  return index;
}

void
wt_chronicle_index_free (WtChronicleIndex *index)
{
  wt_list_unref (index->chapters);
  g_array_unref (index->entries);
  g_free (index);
}

guint
wt_chronicle_index_search (const WtChronicleIndex *index, const char *query, WtAccountList *list)
{
  g_autofree char *folded = wt_search_fold (query);
  g_auto (GStrv) words = g_strsplit (folded, " ", -1);
  guint found = 0;

  for (guint i = 0; i < index->entries->len; i++) {
    const Entry *entry = &g_array_index (index->entries, Entry, i);
    char **word = words;
    while (*word && strstr (entry->folded, *word))
      word++;
    if (!*word) {
      wt_account_list_add (list, entry->line);
      found++;
    }
  }
  return found;
}
