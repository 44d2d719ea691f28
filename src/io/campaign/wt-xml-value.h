/* One field's value to and from the text of an attribute. */
#pragma once

#include "wt-record.h"

static inline gboolean
wt_field_is_attribute (const WtField *field)
{
  return field->kind != WT_FIELD_CHILD && field->kind != WT_FIELD_CHILDREN &&
         !(field->flags & WT_FIELD_UNSAVED);
}

static inline gboolean
wt_field_is_element (const WtField *field)
{
  return field->types && !(field->flags & WT_FIELD_UNSAVED);
}

/* @text is cut up in the reading. */
gboolean wt_xml_value_read (const WtField *field, gpointer record, char *text, GError **error);

gboolean wt_xml_value_is_default (const WtField *field, gconstpointer record);
/* Appends the value, escaped for an attribute in double quotes. */
void wt_xml_value_write (const WtField *field, gconstpointer record, GString *out);
