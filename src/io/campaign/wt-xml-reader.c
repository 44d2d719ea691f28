#include "wt-xml-reader.h"

#include "wt-bulk.h"
#include "wt-campaign.h"
#include "wt-check.h"
#include "wt-delta.h"
#include "wt-error.h"
#include "wt-libxml.h"
#include "wt-suggest.h"
#include "wt-xml-value.h"

#include <glib/gi18n-lib.h>
#include <libxml/SAX2.h>
#include <libxml/parserInternals.h>
#include <string.h>

#define MAX_DEPTH 32
#define XSI "http://www.w3.org/2001/XMLSchema-instance"

/* An open element: a record, or a wrapper such as <map> inside that record. */
typedef struct {
  WtRecord *record;
  const char *element;
  const char *wrapper;
} Frame;

typedef struct {
  xmlParserCtxt *parser;
  const WtRecordType *root_type;
  WtRecord *root;
  Frame frames[MAX_DEPTH];
  int depth;
  GString *value;
  GError *error;
  guint line;
} Reader;

/* Call once reader->error is set. */
static void
stop_at (Reader *reader, guint line)
{
  reader->line = line;
  xmlStopParser (reader->parser);
}

static void G_GNUC_PRINTF (3, 4) fail (Reader *reader, guint line, const char *format, ...)
{
  va_list arguments;
  va_start (arguments, format);
  if (!reader->error) {
    reader->error = g_error_new_valist (WT_ERROR, WT_ERROR_INVALID, format, arguments);
    stop_at (reader, line);
  }
  va_end (arguments);
}

/* Returns: the line of @place in the tag just read; with NULL, the line where that tag begins. */
static guint
line_in_tag (const Reader *reader, const xmlChar *place)
{
  const xmlParserInput *input = reader->parser->input;
  guint line = (guint) input->line;
  for (const xmlChar *at = input->cur; at > input->base && at != place && *at != '<';)
    line -= *--at == '\n';
  return line;
}

static const WtField *
find_attribute (const WtRecordType *type, const char *name)
{
  WT_FOREACH_FIELD (field, type)
    if (wt_field_is_attribute (field) && field->name[0] == name[0] &&
        strcmp (field->name, name) == 0)
      return field;
  return NULL;
}

static void
refuse_attribute (Reader *reader, const Frame *frame, const char *name, guint line)
{
  WtSuggestion suggestion = { .typed = name };
  g_autoptr (GString) known = g_string_new (NULL);

  WT_FOREACH_FIELD (field, frame->record->type) {
    if (!frame->wrapper && wt_field_is_attribute (field)) {
      wt_suggestion_offer (&suggestion, field->name);
      g_string_append_printf (known, "%s%s", known->len ? ", " : "", field->name);
    }
  }
  g_autofree char *quoted = wt_excerpt (name);
  g_autofree char *problem =
      g_strdup_printf (_ ("<%s> has no attribute '%s'"), frame->element, quoted);
  g_autofree char *advice =
      known->len ? g_strdup_printf (_ ("it takes %s"), known->str) : g_strdup (_ ("remove it"));
  wt_suggestion_set_error (&suggestion, problem, advice, &reader->error);
  stop_at (reader, line);
}

/* libxml2 gives five pointers for each attribute. */
typedef struct {
  const xmlChar *name, *prefix, *uri, *value, *end;
} Attribute;

static char *
attribute_text (Reader *reader, const Attribute *attribute)
{
  g_string_truncate (reader->value, 0);
  g_string_append_len (reader->value, (const char *) attribute->value,
                       attribute->end - attribute->value);
  /* With entities left unexpanded, libxml2 hands over every ampersand in this form. */
  if (memchr (reader->value->str, '&', reader->value->len))
    g_string_replace (reader->value, "&#38;", "&", 0);
  return reader->value->str;
}

/* Comes before every other check, since a newer file may hold anything. */
static void
refuse_newer_format (Reader *reader, const Attribute *attributes, int count)
{
  for (const Attribute *attribute = attributes; attribute < attributes + count; attribute++) {
    gint64 format = strcmp ((const char *) attribute->name, "format") == 0
                        ? g_ascii_strtoll (attribute_text (reader, attribute), NULL, 10)
                        : 0;
    if (format > WT_FORMAT) {
      g_autofree char *quoted = wt_excerpt (reader->value->str);
      fail (reader, line_in_tag (reader, NULL),
            _ ("this campaign is in format %s, from a newer Wartable; this one reads format %d, so "
               "update it"),
            quoted, WT_FORMAT);
    }
  }
}

static void
read_attributes (Reader *reader, const Frame *frame, const Attribute *attributes, int count)
{
  const WtRecordType *type = frame->record->type;
  guint64 given = 0;

  g_assert (type->n_fields <= 64);
  for (const Attribute *attribute = attributes; attribute < attributes + count; attribute++) {
    const char *name = (const char *) attribute->name;
    if (attribute->uri && strcmp ((const char *) attribute->uri, XSI) == 0)
      continue; /* an editor's pointer to the schema */
    const WtField *field = frame->wrapper || attribute->prefix ? NULL : find_attribute (type, name);
    if (!field) {
      refuse_attribute (reader, frame, name, line_in_tag (reader, attribute->value));
      return;
    }
    if (!wt_xml_value_read (field, frame->record, attribute_text (reader, attribute),
                            &reader->error)) {
      stop_at (reader, line_in_tag (reader, attribute->value));
      return;
    }
    given |= G_GUINT64_CONSTANT (1) << (field - type->fields);
  }
  WT_FOREACH_FIELD (field, type)
    if (!frame->wrapper && (field->flags & WT_FIELD_REQUIRED) && wt_field_is_attribute (field) &&
        !(given >> (field - type->fields) & 1))
      fail (reader, frame->record->line, _ ("<%s> has no '%s'; add one"), frame->element,
            field->name);
}

static void
refuse_element (Reader *reader, const Frame *parent, const char *name)
{
  WtSuggestion suggestion = { .typed = name };
  g_autoptr (GString) known = g_string_new (NULL);
  g_autofree char *advice = NULL;

  WT_FOREACH_FIELD (field, parent->record->type) {
    for (int i = 0; wt_field_is_element (field) && field->types[i]; i++) {
      const char *element = wt_field_element (field, field->types[i]);
      gboolean here = g_strcmp0 (field->wrapper, parent->wrapper) == 0;
      if (!advice && !here && strcmp (element, name) == 0)
        advice = g_strdup_printf (_ ("it belongs directly in <%s>"),
                                  field->wrapper ? field->wrapper : parent[-1].element);
      const char *offered = here ? element : !parent->wrapper && i == 0 ? field->wrapper : NULL;
      if (offered && field->types[i] != &wt_gone_type) {
        wt_suggestion_offer (&suggestion, offered);
        g_string_append_printf (known, "%s<%s>", known->len ? ", " : "", offered);
      }
    }
  }
  if (advice)
    suggestion.best = NULL;
  else
    advice = known->len ? g_strdup_printf (_ ("it holds %s"), known->str)
                        : g_strdup_printf (_ ("close <%s> before it"), parent->element);
  g_autofree char *quoted = wt_excerpt (name);
  g_autofree char *problem = g_strdup_printf (_ ("<%s> cannot hold <%s>"), parent->element, quoted);
  wt_suggestion_set_error (&suggestion, problem, advice, &reader->error);
  stop_at (reader, line_in_tag (reader, NULL));
}

/* Returns: (nullable): a new record of @type, which @parent now holds in @field. */
static WtRecord *
add_child (Reader *reader, const Frame *parent, const WtField *field, const WtRecordType *type)
{
  guint line = line_in_tag (reader, NULL);
  WtRecord *child;

  if (field->kind == WT_FIELD_CHILD) {
    WtRecord **slot = &WT_FIELD_VALUE (WtRecord *, parent->record, field);
    if (*slot) {
      fail (reader, line,
            _ ("<%s> cannot hold <%s> as well as the one on line %u; keep one of them"),
            parent->element, wt_field_element (field, type), (*slot)->line);
      return NULL;
    }
    child = *slot = wt_record_new (type);
  } else {
    WtList **list = &WT_FIELD_VALUE (WtList *, parent->record, field);
    if (!wt_field_check_length (field, wt_list_len (*list) + 1, parent->element, &reader->error)) {
      stop_at (reader, line);
      return NULL;
    }
    child = wt_list_add_new (list, type);
  }
  child->line = line;
  return child;
}

static Frame
open_child (Reader *reader, const Frame *parent, const char *name)
{
  WT_FOREACH_FIELD (field, parent->record->type) {
    if (!wt_field_is_element (field))
      continue;
    if (field->wrapper && !parent->wrapper && strcmp (field->wrapper, name) == 0)
      return (Frame){ parent->record, field->wrapper, field->wrapper };
    if (field->wrapper != parent->wrapper && g_strcmp0 (field->wrapper, parent->wrapper) != 0)
      continue;
    for (const WtRecordType *const *type = field->types; *type; type++)
      if (strcmp (wt_field_element (field, *type), name) == 0)
        return (Frame){ add_child (reader, parent, field, *type), wt_field_element (field, *type),
                        NULL };
  }
  refuse_element (reader, parent, name);
  return (Frame){ 0 };
}

static Frame
open_root (Reader *reader, const char *name, const Attribute *attributes, int count)
{
  guint line = line_in_tag (reader, NULL);
  if (strcmp (name, reader->root_type->name) != 0) {
    g_autofree char *quoted = wt_excerpt (name);
    fail (reader, line, _ ("this is not a campaign: it begins with <%s> in place of <%s>"), quoted,
          reader->root_type->name);
    return (Frame){ 0 };
  }
  reader->root = wt_record_new (reader->root_type);
  reader->root->line = line;
  refuse_newer_format (reader, attributes, count);
  return (Frame){ reader->root, reader->root_type->name, NULL };
}

static void
on_start (void *data, const xmlChar *local_name, const xmlChar *prefix, const xmlChar *uri,
          int n_namespaces, const xmlChar **namespaces, int n_attributes, int n_defaulted,
          const xmlChar **pointers)
{
  Reader *reader = data;
  const char *name = (const char *) local_name;
  const Attribute *attributes = (const Attribute *) pointers;

  if (reader->depth == MAX_DEPTH)
    fail (reader, line_in_tag (reader, NULL), _ ("elements are nested more than %d deep"),
          MAX_DEPTH);
  else if (uri)
    fail (reader, line_in_tag (reader, NULL),
          _ ("a campaign uses no XML namespace; remove 'xmlns'"));
  if (reader->error)
    return;

  Frame frame = reader->depth == 0 ? open_root (reader, name, attributes, n_attributes)
                                   : open_child (reader, &reader->frames[reader->depth - 1], name);
  if (!frame.record || reader->error)
    return;
  reader->frames[reader->depth++] = frame;
  read_attributes (reader, &frame, attributes, n_attributes);
}

static void
on_end (void *data, const xmlChar *local_name, const xmlChar *prefix, const xmlChar *uri)
{
  Reader *reader = data;
  if (reader->error)
    return;
  const Frame *frame = &reader->frames[--reader->depth];
  if (!frame->wrapper && !wt_record_check (frame->record, frame->element, &reader->error))
    stop_at (reader, frame->record->line);
}

static void
on_text (void *data, const xmlChar *text, int length)
{
  Reader *reader = data;
  int start = 0;
  while (start < length && g_ascii_isspace (text[start]))
    start++;
  if (start == length || reader->error)
    return;

  guint line = (guint) reader->parser->input->line;
  for (int i = start; i < length; i++)
    line -= text[i] == '\n';
  g_autofree char *stray = g_strndup ((const char *) text + start, length - start);
  g_autofree char *quoted = wt_excerpt (g_strchomp (stray));
  fail (reader, line, _ ("stray text '%s' in <%s>; put it in an attribute or a comment"), quoted,
        reader->frames[reader->depth - 1].element);
}

static void
on_doctype (void *data, const xmlChar *name, const xmlChar *public_id, const xmlChar *system_id)
{
  Reader *reader = data;
  fail (reader, (guint) reader->parser->input->line, _ ("a campaign has no DOCTYPE; remove it"));
}

static const char *
advice_for (xmlParserErrors code)
{
  switch (code) {
  case XML_ERR_DOCUMENT_EMPTY:
    return _ ("a campaign is XML that begins with <campaign>");
  case XML_ERR_UNDECLARED_ENTITY:
  case XML_ERR_ENTITYREF_SEMICOL_MISSING:
  case XML_ERR_NAME_REQUIRED:
  case XML_ERR_LT_IN_ATTRIBUTE:
    return _ ("check the quotes, and in text write & as &amp; and < as &lt;");
  case XML_ERR_ATTRIBUTE_NOT_STARTED:
  case XML_ERR_ATTRIBUTE_WITHOUT_VALUE:
    return _ ("write each attribute as name=\"value\", with straight quotes");
  case XML_ERR_TAG_NAME_MISMATCH:
  case XML_ERR_TAG_NOT_FINISHED:
    return _ ("close each element, with /> or an end tag");
  case XML_ERR_RESERVED_XML_NAME:
    return _ ("remove whatever stands before <?xml");
  case XML_ERR_INVALID_CHAR:
  case XML_ERR_INVALID_ENCODING:
    return _ ("save the file as UTF-8 text");
  default:
    return _ ("correct the XML there");
  }
}

static void
on_error (void *data, xmlError *error)
{
  Reader *reader = data;
  if (error->level < XML_ERR_ERROR || reader->error)
    return;
  g_autofree char *message = g_utf8_make_valid (error->message ? error->message : "", -1);
  message[strcspn (message, "\n")] = '\0';
  /* The parser is left to stop itself: it still reads its input after some errors. */
  g_set_error (&reader->error, WT_ERROR, WT_ERROR_INVALID, _ ("not well-formed XML (%s); %s"),
               g_strchomp (message), advice_for (error->code));
  reader->line = (guint) MAX (error->line, 1);
}

gpointer
wt_xml_read (const WtRecordType *type, const char *xml, gsize length, guint *line, GError **error)
{
  wt_libxml_prepare ();
  if (!wt_bulk_check_attributes (xml, length, line, error))
    return NULL;

  g_autoptr (GString) value = g_string_new (NULL);
  Reader reader = { .root_type = type, .value = value, .line = 1 };
  reader.parser = length > 0 ? xmlCreateMemoryParserCtxt (xml, (int) length) : NULL;
  if (reader.parser) {
    xmlCtxtUseOptions (reader.parser, XML_PARSE_NONET | XML_PARSE_BIG_LINES);
    *reader.parser->sax = (xmlSAXHandler){
      .initialized = XML_SAX2_MAGIC,
      .startElementNs = on_start,
      .endElementNs = on_end,
      .characters = on_text,
      .cdataBlock = on_text,
      .internalSubset = on_doctype,
      .serror = (xmlStructuredErrorFunc) on_error,
    };
    reader.parser->userData = &reader;
    xmlParseDocument (reader.parser);
    if (!reader.parser->wellFormed)
      fail (&reader, (guint) reader.parser->input->line,
            _ ("not well-formed XML; save the file as UTF-8 text"));
    xmlFreeParserCtxt (reader.parser);
  }

  if (!reader.error && !reader.root)
    g_set_error (&reader.error, WT_ERROR, WT_ERROR_INVALID, _ ("the file is empty; %s"),
                 advice_for (XML_ERR_DOCUMENT_EMPTY));
  if (!reader.error)
    return reader.root;
  wt_record_unref (reader.root);
  *line = reader.line;
  g_propagate_error (error, reader.error);
  return NULL;
}
