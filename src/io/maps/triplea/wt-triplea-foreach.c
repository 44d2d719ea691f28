/* Newer games write one attachment for many territories or units:
 * <attachment foreach="$Peaks$:$Yields$" attachTo="@Peaks@">, over the lists in <variableList>. */
#include "wt-triplea-private.h"

#include <string.h>

/* Lists may name lists, so a short file could otherwise grow without end. */
#define MOST_WORK 2000000

typedef struct {
  GHashTable *lists; /* "$Name$", interned → a GPtrArray of interned texts */
  guint work;
} Expander;

static void
read_variable (Expander *expander, const xmlNode *variable)
{
  const char *name = wt_triplea_attribute (variable, "name");
  g_autofree char *key = g_strconcat ("$", name ? name : "", "$", NULL);
  GPtrArray *list = g_ptr_array_new ();

  for (const xmlNode *node = variable->children; node; node = node->next) {
    const char *element =
        wt_triplea_is_named (node, "element") ? wt_triplea_attribute (node, "name") : NULL;
    GPtrArray *inner = g_hash_table_lookup (expander->lists, element);
    expander->work += inner ? inner->len : 0;
    if (inner && expander->work <= MOST_WORK)
      g_ptr_array_extend (list, inner, NULL, NULL);
    else if (element)
      g_ptr_array_add (list, (gpointer) element);
    expander->work = MIN (expander->work, MOST_WORK + 1);
  }
  g_hash_table_insert (expander->lists, (gpointer) wt_id (key), list);
}

static void
fill_in (const Expander *expander, xmlNode *node, const char *key, GStrv variables, guint index)
{
  const char *value = wt_triplea_attribute (node, key);
  if (!value || !strchr (value, '@'))
    return;

  g_autoptr (GString) text = g_string_new (value);
  for (; *variables; variables++) {
    const GPtrArray *list = g_hash_table_lookup (expander->lists, wt_id (*variables));
    g_autofree char *blank = g_strdelimit (g_strdup (*variables), "$", '@');
    if (list && index < list->len && text->len < 1000)
      g_string_replace (text, blank, list->pdata[index], 0);
  }
  xmlSetProp (node, (const xmlChar *) key, (const xmlChar *) text->str);
}

static void
expand (Expander *expander, xmlNode *attachment)
{
  const char *kind = wt_triplea_attribute (attachment, "name");
  const char *foreach = wt_triplea_attribute (attachment, "foreach");
  if (!kind || !foreach ||
      !(g_str_has_prefix (kind, "territoryAtta") || g_str_has_prefix (kind, "unitAtta")))
    return;

  g_auto (GStrv) variables = g_strsplit (foreach, ":", -1);
  const GPtrArray *first = g_hash_table_lookup (expander->lists, wt_id (variables[0]));
  for (guint i = 0; first && i < first->len && expander->work <= MOST_WORK; i++) {
    xmlNode *copy = xmlAddPrevSibling (attachment, xmlCopyNode (attachment, 2));
    fill_in (expander, copy, "attachTo", variables, i);
    for (xmlNode *node = attachment->children; node; node = node->next) {
      expander->work += 5;
      if (wt_triplea_is_named (node, "option"))
        fill_in (expander, xmlAddChild (copy, xmlCopyNode (node, 2)), "value", variables, i);
    }
    expander->work += 5;
  }
}

gboolean
wt_triplea_expand (xmlNode *game)
{
  g_autoptr (GHashTable) lists =
      g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_ptr_array_unref);
  Expander expander = { lists, 0 };

  for (const xmlNode *list = game->children; list; list = list->next)
    for (const xmlNode *node = list->children; node; node = node->next)
      if (wt_triplea_is_named (node, "variable"))
        read_variable (&expander, node);
  for (const xmlNode *list = game->children; list; list = list->next)
    for (xmlNode *node = list->children; node; node = node->next)
      if (wt_triplea_is_named (node, "attachment"))
        expand (&expander, node);
  return expander.work <= MOST_WORK;
}
