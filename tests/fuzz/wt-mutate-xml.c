#include "wt-mutate.h"

#include "wt-campaign-file.h"
#include "wt-check.h"
#include "wt-fuzz-play.h"
#include "wt-fuzz.h"
#include "wt-square.h"
#include "wt-xml-value.h"

#include <libxml/parser.h>
#include <string.h>

#define DEEPEST_NEW 3

/* Each element's _private is its WtRecordType, or NULL where it has none. */
typedef struct {
  GPtrArray *elements;
  GRand *rand;
} Tree;

static gboolean
is_named (const xmlNode *node, const char *name)
{
  return g_strcmp0 ((const char *) node->name, name) == 0;
}

/* @parent: (nullable): the type of the record that holds @node. */
static void
gather (Tree *tree, xmlNode *node, const WtRecordType *parent)
{
  const WtRecordType *type = NULL;
  gboolean wrapper = FALSE;

  for (guint i = 0; parent && i < parent->n_fields; i++) {
    const WtField *field = &parent->fields[i];
    wrapper |= is_named (node, field->wrapper);
    for (int t = 0; wt_field_is_element (field) && field->types[t]; t++)
      if (is_named (node, wt_field_element (field, field->types[t])))
        type = field->types[t];
  }
  if (tree->elements->len == 0 && is_named (node, wt_campaign_type.name))
    type = &wt_campaign_type;
  node->_private = (gpointer) type;
  g_ptr_array_add (tree->elements, node);
  for (xmlNode *child = xmlFirstElementChild (node); child; child = xmlNextElementSibling (child))
    gather (tree, child, wrapper ? parent : type);
}

/* @element: (nullable): any. Returns: (nullable): a value that @attribute has somewhere. */
static const char *
any_value (const Tree *tree, const char *element, const char *attribute)
{
  const char *found = NULL;
  gsize seen = 0;

  for (guint i = 0; i < tree->elements->len; i++) {
    const xmlNode *node = tree->elements->pdata[i];
    const xmlAttr *has =
        !element || is_named (node, element) ? xmlHasProp (node, BAD_CAST attribute) : NULL;
    if (has && has->children && wt_any_below (++seen, tree->rand) == 0)
      found = (const char *) has->children->content;
  }
  return found;
}

static const char *
any_id (const Tree *tree, const WtField *field)
{
  static const char *const elements[WT_N_REFERS] = {
    [WT_REFERS_PROVINCE] = "province",   [WT_REFERS_FACTION] = "faction",
    [WT_REFERS_COMMANDER] = "commander", [WT_REFERS_FORCE] = "force",
    [WT_REFERS_ORDERED_FORCE] = "force", [WT_REFERS_ARMY] = "army",
  };
  const char *element = elements[field->refers] ? elements[field->refers] : field->name;
  const char *id = any_value (tree, element, "id");

  if (!id || wt_any_below (8, tree->rand) == 0)
    id = any_value (tree, NULL, g_rand_boolean (tree->rand) ? field->name : "id");
  return id ? id : "x";
}

static int
any_int (const WtField *field, GRand *rand)
{
  int small = g_rand_int_range (rand, -2, 13);

  switch (wt_any_below (6, rand)) {
  case 0:
    return field->min;
  case 1:
    return field->max;
  default:
    return CLAMP (small, field->min, field->max);
  }
}

/* @old: (nullable). Returns: (transfer full): a value that is likely to be taken. */
static char *
new_value (const Tree *tree, const WtField *field, const char *old)
{
  GRand *rand = tree->rand;
  const char *kept = old && g_rand_boolean (rand) ? old : "";
  const char *word =
      field->words ? field->words->words[wt_any_below (field->words->len, rand)] : "";

  switch (field->kind) {
  case WT_FIELD_ID:
    if (strcmp (field->name, "id") == 0 && wt_any_below (4, rand) > 0)
      return g_strdup_printf ("n%u", wt_any_below (100, rand));
    return g_strdup (any_id (tree, field));
  case WT_FIELD_IDS:
    return g_strconcat (kept, " ", any_id (tree, field), NULL);
  case WT_FIELD_TEXT:
    return g_strconcat (kept, wt_mutate_name (rand), NULL);
  case WT_FIELD_INT:
    return g_strdup_printf ("%d", any_int (field, rand));
  case WT_FIELD_SEED:
    return g_strdup_printf ("%u", g_rand_int (rand));
  case WT_FIELD_BOOL:
    return g_strdup (g_rand_boolean (rand) ? "true" : "false");
  case WT_FIELD_ENUM:
    return g_strdup (word);
  case WT_FIELD_FLAGS:
    return g_strconcat (kept, " ", word, NULL);
  case WT_FIELD_COLOUR:
    return g_strdup_printf ("#%06x", wt_any_below (1 << 24, rand));
  case WT_FIELD_SQUARE:
    return g_strdup_printf ("%c%u", 'A' + wt_any_below (12, rand), 1 + wt_any_below (12, rand));
  default:
    return wt_mutate_text (old ? old : "POLYGON((0 0,10 0,10 10,0 10,0 0))", rand);
  }
}

static void
set_field (const Tree *tree, xmlNode *node, const WtField *field)
{
  xmlChar *old = xmlGetProp (node, BAD_CAST field->name);
  g_autofree char *value = new_value (tree, field, (const char *) old);

  xmlSetProp (node, BAD_CAST field->name, BAD_CAST value);
  xmlFree (old);
}

/* Adds a record with all that it needs, and a little more. */
static void
add_child (const Tree *tree, xmlNode *parent, const WtField *holder, int depth)
{
  gsize n_types = 0;

  while (holder->types[n_types])
    n_types++;
  const WtRecordType *type = holder->types[wt_any_below (n_types, tree->rand)];
  if (holder->wrapper)
    parent = xmlNewChild (parent, NULL, BAD_CAST holder->wrapper, NULL);
  xmlNode *node = xmlNewChild (parent, NULL, BAD_CAST wt_field_element (holder, type), NULL);

  WT_FOREACH_FIELD (field, type) {
    gboolean wanted = (field->flags & WT_FIELD_REQUIRED) || field->min > field->fallback ||
                      wt_any_below (type->n_fields, tree->rand) < 2;
    if (wanted && wt_field_is_attribute (field))
      set_field (tree, node, field);
    else if (wanted && wt_field_is_element (field) && depth < DEEPEST_NEW)
      add_child (tree, node, field, depth + 1);
  }
}

static void
change_field (const Tree *tree, xmlNode *node)
{
  const WtRecordType *type = node->_private;
  const WtField *field = &type->fields[wt_any_below (type->n_fields, tree->rand)];

  if (wt_field_is_attribute (field))
    set_field (tree, node, field);
  else if (wt_field_is_element (field))
    add_child (tree, node, field, 0);
}

static void
change_attribute (const Tree *tree, xmlNode *node)
{
  g_autoptr (GPtrArray) all = g_ptr_array_new ();

  for (xmlAttr *each = node->properties; each; each = each->next)
    if (each->children)
      g_ptr_array_add (all, each);
  xmlAttr *attribute = wt_any_of (all, tree->rand);
  if (!attribute)
    return;

  const char *other = any_value (tree, NULL, (const char *) attribute->name);
  guint way = wt_any_below (4, tree->rand);
  g_autofree char *value =
      way == 1 || !other ? wt_mutate_text ((const char *) attribute->children->content, tree->rand)
                         : g_strdup (other);
  if (way == 0)
    xmlRemoveProp (attribute);
  else
    xmlSetProp (node, attribute->name, BAD_CAST value);
}

/* Puts a copy of @node beside it, or beside another of its name. */
static void
repeat (const Tree *tree, xmlNode *node)
{
  const WtRecordType *type = node->_private;
  xmlNode *copy = xmlCopyNode (node, 1);
  xmlNode *place = wt_any_of (tree->elements, tree->rand);

  xmlAddNextSibling (
      place != tree->elements->pdata[0] && xmlStrEqual (place->name, node->name) ? place : node,
      copy);
  if (type && xmlHasProp (copy, BAD_CAST "id"))
    set_field (tree, copy, &type->fields[0]);
}

static void
change (const Tree *tree)
{
  xmlNode *node = wt_any_of (tree->elements, tree->rand);
  guint way = wt_any_below (10, tree->rand);
  gboolean root = node == tree->elements->pdata[0];

  if (way == 0 && !root) {
    xmlUnlinkNode (node);
    xmlFreeNode (node);
  } else if (way == 1 && !root) {
    repeat (tree, node);
  } else if (way < 4 || !node->_private) {
    change_attribute (tree, node);
  } else {
    change_field (tree, node);
  }
}

/* Histories and logs are too intricate to come by chance. */
static char *
play_on (const char *text)
{
  g_autoptr (WtCampaign) campaign = wt_campaign_parse (text, strlen (text), "input", NULL);
  g_autoptr (WtCampaign) next = campaign ? wt_fuzz_play (campaign) : NULL;
  g_autoptr (GBytes) saved = next ? wt_campaign_to_bytes (next) : NULL;

  return saved ? wt_fuzz_text (saved) : NULL;
}

char *
wt_mutate_xml (const char *text, GRand *rand)
{
  char *changed = wt_any_below (30, rand) == 0 ? play_on (text) : NULL;
  if (changed)
    return changed;

  xmlDoc *document = xmlReadMemory (text, (int) strlen (text), NULL, NULL,
                                    XML_PARSE_NONET | XML_PARSE_NOERROR | XML_PARSE_NOWARNING |
                                        XML_PARSE_NOBLANKS);
  if (!document)
    return NULL;
  g_autoptr (GPtrArray) elements = g_ptr_array_new ();
  Tree tree = { elements, rand };
  xmlChar *xml = NULL;
  int size = 0;

  gather (&tree, xmlDocGetRootElement (document), NULL);
  change (&tree);
  xmlDocDumpFormatMemoryEnc (document, &xml, &size, "UTF-8", 1);
  changed = g_strdup ((const char *) xml);
  xmlFree (xml);
  xmlFreeDoc (document);
  return changed;
}
