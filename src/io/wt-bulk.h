/* Refusing, at a glance, text on which a parser would spend minutes or gigabytes. */
#pragma once

#include <glib.h>

#define WT_MAX_XML_ATTRIBUTES 200

/* Returns: how many bytes of @text are among @marks. */
gsize wt_bulk_count (const char *text, gsize length, const char *marks);

/* libxml2 compares each attribute of a tag with every other before it tells of any.
 * @line: (out): set on failure. The error names no file. */
gboolean wt_bulk_check_attributes (const char *xml, gsize length, guint *line, GError **error);
