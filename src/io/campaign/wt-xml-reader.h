/* XML into records, by their field tables. */
#pragma once

#include "wt-record.h"

/* Reads a document whose root is a @type. It has no DOCTYPE, and so no entities and nothing to
 * fetch. Each record's own fields are checked, but not what its ids name.
 * @line: (out): where it went wrong. Returns: (transfer full) (nullable) */
gpointer wt_xml_read (const WtRecordType *type, const char *xml, gsize length, guint *line,
                      GError **error);
