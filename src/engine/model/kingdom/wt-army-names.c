#include "wt-army-names.h"

static GHashTable *to_english;
static GHashTable *from_english;

void
wt_army_names_add (const char *english, const char *translated)
{
  if (english == translated)
    return;
  if (!to_english) {
    to_english = g_hash_table_new (NULL, NULL);
    from_english = g_hash_table_new (NULL, NULL);
  }
  g_hash_table_insert (to_english, (gpointer) translated, (gpointer) english);
  g_hash_table_insert (from_english, (gpointer) english, (gpointer) translated);
}

static const char *
look_up (GHashTable *table, const char *name)
{
  const char *found = table ? g_hash_table_lookup (table, name) : NULL;
  return found ? found : name;
}

const char *
wt_army_name_in_english (const char *name)
{
  return look_up (to_english, name);
}

const char *
wt_army_name_translated (const char *name)
{
  return look_up (from_english, name);
}
