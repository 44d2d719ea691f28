#include "wt-xsd.h"

#include "wt-campaign.h"
#include "wt-check.h"
#include "wt-xml-value.h"

static void G_GNUC_PRINTF (3, 4) line (GString *out, int depth, const char *format, ...)
{
  va_list arguments;
  va_start (arguments, format);
  g_string_append_printf (out, "%*s", 2 * depth, "");
  g_string_append_vprintf (out, format, arguments);
  g_string_append_c (out, '\n');
  va_end (arguments);
}

static const char *
named_type (const WtField *field)
{
  switch (field->kind) {
  case WT_FIELD_ID:
  case WT_FIELD_SQUARE:
    return "xs:NMTOKEN";
  case WT_FIELD_IDS:
    return "ids";
  case WT_FIELD_TEXT:
  case WT_FIELD_SHAPE:
  case WT_FIELD_CELLS:
    return "xs:string";
  case WT_FIELD_SEED:
    return "xs:unsignedLong";
  case WT_FIELD_BOOL:
    return "xs:boolean";
  case WT_FIELD_COLOUR:
    return "colour";
  default:
    return NULL;
  }
}

static void
write_restriction (GString *out, int depth, const WtField *field)
{
  line (out, depth, "<xs:simpleType>");
  line (out, depth + 1, "<xs:restriction base=\"%s\">", field->words ? "xs:token" : "xs:int");
  for (int i = 0; field->words && i < field->words->len; i++)
    line (out, depth + 2, "<xs:enumeration value=\"%s\"/>", field->words->words[i]);
  if (!field->words)
    line (out, depth + 2, "<xs:minInclusive value=\"%d\"/><xs:maxInclusive value=\"%d\"/>",
          field->min, field->max);
  line (out, depth + 1, "</xs:restriction>");
  line (out, depth, "</xs:simpleType>");
}

static void
write_attribute (GString *out, const WtField *field, gconstpointer blank)
{
  g_autoptr (GString) use = g_string_new (NULL);

  if (field->flags & WT_FIELD_REQUIRED) {
    g_string_append (use, " use=\"required\"");
  } else if (field->kind == WT_FIELD_INT || field->kind == WT_FIELD_BOOL || field->words) {
    g_string_append (use, " default=\"");
    wt_xml_value_write (field, blank, use);
    g_string_append_c (use, '"');
  }
  if (named_type (field)) {
    line (out, 2, "<xs:attribute name=\"%s\" type=\"%s\"%s/>", field->name, named_type (field),
          use->str);
    return;
  }
  line (out, 2, "<xs:attribute name=\"%s\"%s>", field->name, use->str);
  if (field->kind == WT_FIELD_FLAGS) {
    line (out, 3, "<xs:simpleType><xs:list>");
    write_restriction (out, 4, field);
    line (out, 3, "</xs:list></xs:simpleType>");
  } else {
    write_restriction (out, 3, field);
  }
  line (out, 2, "</xs:attribute>");
}

static void
write_elements (GString *out, const WtField *field, GPtrArray *types)
{
  if (field->wrapper)
    line (out, 3,
          "<xs:element name=\"%s\"><xs:complexType><xs:choice minOccurs=\"0\" "
          "maxOccurs=\"unbounded\">",
          field->wrapper);
  for (const WtRecordType *const *type = field->types; *type; type++) {
    line (out, field->wrapper ? 4 : 3, "<xs:element name=\"%s\" type=\"%s\"/>",
          wt_field_element (field, *type), (*type)->name);
    if (!g_ptr_array_find (types, *type, NULL))
      g_ptr_array_add (types, (gpointer) *type);
  }
  if (field->wrapper)
    line (out, 3, "</xs:choice></xs:complexType></xs:element>");
}

/* Children come in any order, which a schema can combine with a count only where they are all of
 * one field. */
static void
write_content (GString *out, const WtRecordType *type, GPtrArray *types)
{
  const WtField *only = NULL;
  int count = 0;

  WT_FOREACH_FIELD (field, type) {
    if (wt_field_is_element (field)) {
      only = field;
      count++;
    }
  }
  if (count == 0) {
    /* Not an empty type, which would refuse a line end between the tags. */
    line (out, 2, "<xs:sequence><xs:sequence/></xs:sequence>");
    return;
  }
  gboolean single = count == 1 && only->kind == WT_FIELD_CHILD;
  int least = count > 1 ? 0 : only->min + (single && (only->flags & WT_FIELD_REQUIRED));
  if (single || (count == 1 && only->max <= 2))
    line (out, 2, "<xs:choice minOccurs=\"%d\" maxOccurs=\"%d\">", least, single ? 1 : only->max);
  else
    line (out, 2, "<xs:choice minOccurs=\"%d\" maxOccurs=\"unbounded\">", least);
  WT_FOREACH_FIELD (field, type)
    if (wt_field_is_element (field))
      write_elements (out, field, types);
  line (out, 2, "</xs:choice>");
}

char *
wt_xsd_write (void)
{
  g_autoptr (GPtrArray) types = g_ptr_array_new ();
  GString *out = g_string_new (
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
      "<!-- A Wartable campaign: see docs/file-format.md. Made by \"wartable-cli schema\".\n"
      "     \"wartable-cli check\" also checks that ids are unique and name something. -->\n"
      "<xs:schema xmlns:xs=\"http://www.w3.org/2001/XMLSchema\">\n"
      "  <xs:element name=\"campaign\" type=\"campaign\"/>\n"
      "  <xs:simpleType name=\"ids\"><xs:list itemType=\"xs:NMTOKEN\"/></xs:simpleType>\n"
      "  <xs:simpleType name=\"colour\">\n"
      "    <xs:restriction base=\"xs:token\"><xs:pattern "
      "value=\"#[0-9a-fA-F]{6}\"/></xs:restriction>\n"
      "  </xs:simpleType>\n");

  g_ptr_array_add (types, (gpointer) &wt_campaign_type);
  for (guint i = 0; i < types->len; i++) {
    const WtRecordType *type = types->pdata[i];
    gpointer blank = wt_record_new (type);
    g_string_append_c (out, '\n');
    line (out, 1, "<xs:complexType name=\"%s\">", type->name);
    write_content (out, type, types);
    WT_FOREACH_FIELD (field, type)
      if (wt_field_is_attribute (field))
        write_attribute (out, field, blank);
    line (out, 1, "</xs:complexType>");
    wt_record_unref (blank);
  }
  g_string_append (out, "</xs:schema>\n");
  return g_string_free (out, FALSE);
}
