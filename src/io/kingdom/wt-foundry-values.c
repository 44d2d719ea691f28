#include "wt-foundry-private.h"

#include "wt-check.h"

#include <libxml/HTMLparser.h>
#include <string.h>

json_t *
wt_foundry_at (const json_t *object, const char *path)
{
  g_auto (GStrv) keys = g_strsplit (path, ".", -1);
  json_t *value = (json_t *) object;

  for (char **key = keys; *key; key++)
    value = json_object_get (value, *key);
  return json_is_null (value) ? NULL : value;
}

static const char *
plain (const char *text)
{
  g_autoptr (GString) out = g_string_new (NULL);
  gboolean gap = FALSE;

  for (; *text && out->len < WT_MAX_TEXT - 8; text = g_utf8_next_char (text)) {
    gunichar letter = g_utf8_get_char (text);
    gboolean blank = g_unichar_isspace (letter) || g_unichar_iscntrl (letter) || letter == 0xfffe ||
                     letter == 0xffff;
    if (!blank)
      g_string_append_unichar (gap && out->len > 0 ? g_string_append_c (out, ' ') : out, letter);
    gap = blank;
  }
  return out->len > 0 ? wt_id (out->str) : NULL;
}

const char *
wt_foundry_text (const json_t *value)
{
  return json_is_string (value) ? plain (json_string_value (value)) : NULL;
}

static gboolean
is_named (const xmlNode *node, const char *const *names)
{
  return node->name && g_strv_contains (names, (const char *) node->name);
}

/* Foundry shows a section of the class "secret" to the GM alone. */
static gboolean
is_secret (const xmlNode *node)
{
  xmlChar *classes = xmlGetProp (node, BAD_CAST "class");
  xmlChar *readers = xmlGetProp (node, BAD_CAST "data-visibility");
  gboolean secret = xmlStrstr (classes, BAD_CAST "secret") || xmlStrEqual (readers, BAD_CAST "gm");

  xmlFree (classes);
  xmlFree (readers);
  return secret;
}

static void
gather_text (const xmlNode *node, GString *text, GString *secrets)
{
  static const char *const blocks[] = { "p",  "br", "li", "div", "section", "hr",
                                        "td", "h1", "h2", "h3",  NULL };
  static const char *const unseen[] = { "script", "style", NULL };

  for (; node; node = node->next) {
    if (node->type == XML_TEXT_NODE)
      g_string_append (text, (const char *) node->content);
    if (node->type != XML_ELEMENT_NODE || is_named (node, unseen))
      continue;
    GString *into = is_secret (node) ? secrets : text;
    const char *gap = is_named (node, blocks) || into != text ? " " : "";
    g_string_append (into, xmlStrEqual (node->name, BAD_CAST "li") ? " • " : gap);
    gather_text (node->children, into, secrets);
    g_string_append (into, gap);
  }
}

/* @terms: such as "type:morale|dc:24", or "morale|dc:24". */
static void
append_check (GString *text, const char *terms)
{
  g_auto (GStrv) parts = g_strsplit (terms, "|", -1);
  const char *statistic = parts[0] ? parts[0] : "";
  const char *dc = NULL;

  for (char **part = parts; *part; part++) {
    if (g_str_has_prefix (*part, "type:"))
      statistic = *part + strlen ("type:");
    else if (g_str_has_prefix (*part, "dc:") && g_ascii_isdigit ((*part)[strlen ("dc:")]))
      dc = *part + strlen ("dc:");
  }
  if (*statistic)
    g_string_append (
        g_string_append_unichar (text, g_unichar_totitle (g_utf8_get_char (statistic))),
        g_utf8_next_char (statistic));
  if (dc)
    g_string_append_printf (text, " (DC %s)", dc);
}

static gboolean
append_link (const GMatchInfo *match, GString *text, gpointer unused)
{
  g_autofree char *kind = g_match_info_fetch (match, 1);
  g_autofree char *target = g_match_info_fetch (match, 2);
  g_autofree char *label = g_match_info_fetch (match, 3);
  const char *dot = strrchr (target, '.');

  if (label && *label)
    g_string_append (text, label);
  else if (g_str_equal (kind, "Check"))
    append_check (text, target);
  else
    g_string_append (text, dot ? dot + 1 : target);
  return FALSE;
}

/* A link reads "@UUID[Compendium.Item.Weary]{Weary 1}", and may lack its label. */
static const char *
unlinked (const GString *text)
{
  g_autoptr (GRegex) link =
      g_regex_new ("@(\\w++)\\[([^][]{0,600}+)\\](?:\\{([^{}]{0,300}+)\\})?", 0, 0, NULL);
  g_autofree char *valid = g_utf8_make_valid (text->str, MIN ((gssize) text->len, WT_MAX_TEXT));
  g_autofree char *words = g_regex_replace_eval (link, valid, -1, 0, 0, append_link, NULL, NULL);

  return plain (words ? words : valid);
}

const char *
wt_foundry_prose (WtFoundryReader *reader, const json_t *html)
{
  if (!wt_foundry_text (html))
    return NULL;
  htmlDocPtr page =
      htmlReadMemory (json_string_value (html), (int) json_string_length (html), NULL, "UTF-8",
                      HTML_PARSE_NONET | HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING);
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GString) secrets = g_string_new (NULL);
  const char **note = &reader->army->notes.secret;

  gather_text (xmlDocGetRootElement (page), text, secrets);
  xmlFreeDoc (page);
  if (secrets->len > 0)
    *note = unlinked (g_string_prepend (secrets, *note ? *note : ""));
  return unlinked (text);
}

void
wt_foundry_note (WtFoundryReader *reader, const char *format, ...)
{
  va_list arguments;
  va_start (arguments, format);
  g_ptr_array_add (reader->found->notes, g_strdup_vprintf (format, arguments));
  va_end (arguments);
}

WtId
wt_foundry_add_rule (WtFoundryReader *reader, gpointer rule)
{
  WtFeature *feature = rule;
  const WtRecordType *type = feature->record.type;
  g_autoptr (WtList) all = wt_realms_catalogue (reader->campaign->realms, type);

  WT_FOREACH (WtFeature, other, all) {
    feature->id = other->id;
    if (wt_record_equal (feature, other)) {
      wt_record_unref (rule);
      return other->id;
    }
  }
  feature->id = wt_id_from_name (feature->name, type->name, wt_list_has_id, all);
  wt_list_append (&reader->found->rules, wt_record_ref (rule));
  wt_list_put (wt_realms_list (wt_record_edit (&reader->campaign->realms), type), rule);
  return feature->id;
}
