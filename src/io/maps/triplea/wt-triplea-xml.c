#include "wt-triplea-private.h"

#include "wt-bulk.h"
#include "wt-error.h"
#include "wt-file.h"
#include "wt-libxml.h"
#include "wt-source.h"

#include <glib/gi18n-lib.h>
#include <libxml/parser.h>

#define MOST_NODES 2000000

static void
refuse_entity (void *context, const xmlChar *name, int type, const xmlChar *public_id,
               const xmlChar *system_id, xmlChar *content)
{
  xmlParserCtxt *parser = context;
  parser->_private = GINT_TO_POINTER (MAX (parser->input->line, 1));
  xmlStopParser (parser);
}

/* Keeps the first fatal error, which the rest follow from. */
static void
keep_error (void *context, xmlError *problem)
{
  xmlError *first = ((xmlParserCtxt *) context)->sax->_private;
  if (problem->level == XML_ERR_FATAL && !first->message)
    xmlCopyError (problem, first);
}

static gboolean
check_bulk (const char *path, GBytes *bytes, GError **error)
{
  gsize length;
  const char *xml = g_bytes_get_data (bytes, &length);
  guint line = 0;

  if (wt_bulk_count (xml, length, "<=") > MOST_NODES)
    return wt_source_fail (error, WT_ERROR_LIMIT, path, 0,
                           _ ("the game has too many elements and attributes; the limit is %d"),
                           MOST_NODES);
  if (wt_bulk_check_attributes (xml, length, &line, error))
    return TRUE;
  wt_file_prefix_error (error, path, line);
  return FALSE;
}

/* Without XML_PARSE_DTDLOAD, the DTD that every game names is never opened. */
xmlDoc *
wt_triplea_parse (const char *path, GBytes *bytes, GError **error)
{
  wt_libxml_prepare ();
  if (!check_bulk (path, bytes, error))
    return NULL;

  xmlParserCtxt *parser = xmlNewParserCtxt ();
  xmlError problem = { 0 };

  parser->sax->entityDecl = refuse_entity;
  parser->sax->serror = (xmlStructuredErrorFunc) keep_error;
  parser->sax->_private = &problem;

  xmlDoc *document =
      xmlCtxtReadMemory (parser, g_bytes_get_data (bytes, NULL), (int) g_bytes_get_size (bytes),
                         NULL, NULL, XML_PARSE_NONET | XML_PARSE_BIG_LINES);
  if (parser->_private) {
    g_clear_pointer (&document, xmlFreeDoc);
    wt_source_fail (error, WT_ERROR_INVALID, path, (guint) GPOINTER_TO_INT (parser->_private),
                    _ ("the game declares an entity, and those are never read; write its text in "
                       "place, and remove the declaration"));
  } else if (!document) {
    g_autofree char *detail = g_utf8_make_valid (problem.message ? problem.message : "", -1);
    wt_source_fail (error, WT_ERROR_INVALID, path, (guint) MAX (problem.line, 0),
                    _ ("broken XML (%s); correct it, or download the map again"),
                    g_strstrip (g_strdelimit (detail, "\r\n", ' ')));
  }
  xmlResetError (&problem);
  xmlFreeParserCtxt (parser);
  return document;
}
