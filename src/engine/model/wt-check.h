/* Whether a record's own fields are within their types and limits. */
#pragma once

#include "wt-record.h"

#define WT_MAX_TEXT 100000

/* Checks @record's fields, but not its children's, nor what its ids name.
 * @element: what a file calls it, for the message. */
gboolean wt_record_check (gconstpointer record, const char *element, GError **error);

/* Checks one number, before it is narrowed to an int. */
gboolean wt_field_check_number (const WtField *field, gint64 value, GError **error);
/* Checks that a list may have @len items. */
gboolean wt_field_check_length (const WtField *field, guint len, const char *element,
                                GError **error);

/* Returns: what a file calls a child of @type in @field. */
static inline const char *
wt_field_element (const WtField *field, const WtRecordType *type)
{
  return field->name ? field->name : type->name;
}
