#include "wt-xml-writer.h"

#include "wt-check.h"
#include "wt-list.h"
#include "wt-xml-value.h"

#include <string.h>

static void
begin_tag (GString *out, int depth, const char *opening, const char *name)
{
  gsize start = out->len;
  g_string_set_size (out, start + 2 * (gsize) depth);
  memset (out->str + start, ' ', out->len - start);
  g_string_append (out, opening);
  g_string_append (out, name);
}

static void
write_tag (GString *out, int depth, const char *opening, const char *name)
{
  begin_tag (out, depth, opening, name);
  g_string_append_len (out, ">\n", 2);
}

static void write_record (GString *out, int depth, gconstpointer record, const char *element);

static void
write_children (GString *out, int depth, gconstpointer record, const WtField *field)
{
  gconstpointer held = WT_FIELD_VALUE (gpointer, record, field);
  if (field->kind == WT_FIELD_CHILD) {
    write_record (out, depth, held, wt_field_element (field, wt_record_type (held)));
    return;
  }
  if (field->wrapper)
    write_tag (out, depth++, "<", field->wrapper);
  WT_FOREACH (WtRecord, child, held)
    write_record (out, depth, child, wt_field_element (field, child->type));
  if (field->wrapper)
    write_tag (out, depth - 1, "</", field->wrapper);
}

static void
write_record (GString *out, int depth, gconstpointer record, const char *element)
{
  gboolean open = FALSE;

  begin_tag (out, depth, "<", element);
  WT_FOREACH_FIELD (field, wt_record_type (record)) {
    if (wt_field_is_attribute (field) && ((field->flags & (WT_FIELD_ALWAYS | WT_FIELD_REQUIRED)) ||
                                          !wt_xml_value_is_default (field, record))) {
      g_string_append_c (out, ' ');
      g_string_append (out, field->name);
      g_string_append_len (out, "=\"", 2);
      wt_xml_value_write (field, record, out);
      g_string_append_c (out, '"');
    }
  }
  WT_FOREACH_FIELD (field, wt_record_type (record)) {
    if (wt_field_is_element (field) && WT_FIELD_VALUE (gpointer, record, field)) {
      if (!open)
        g_string_append_len (out, ">\n", 2);
      open = TRUE;
      write_children (out, depth + 1, record, field);
    }
  }
  if (open)
    write_tag (out, depth, "</", element);
  else
    g_string_append_len (out, "/>\n", 3);
}

GBytes *
wt_xml_write (gconstpointer record)
{
  GString *out = g_string_new ("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
  write_record (out, 0, record, wt_record_type (record)->name);
  return g_string_free_to_bytes (out);
}
