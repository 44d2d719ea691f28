#include "wt-bulk.h"

#include "wt-error.h"

#include <glib/gi18n-lib.h>
#include <string.h>

gsize
wt_bulk_count (const char *text, gsize length, const char *marks)
{
  guint8 is_mark[G_MAXUINT8 + 1] = { 0 };
  gsize count = 0;

  for (; *marks; marks++)
    is_mark[(guint8) *marks] = 1;
  for (gsize i = 0; i < length; i++)
    count += is_mark[(guint8) text[i]];
  return count;
}

static guint
count_attributes (const char *tag, const char *end)
{
  guint count = 0;

  for (const char *at = tag; at < end && *at != '>'; at++) {
    if (*at != '"' && *at != '\'')
      continue;
    at = memchr (at + 1, *at, (gsize) (end - at - 1));
    if (!at)
      break;
    count++;
  }
  return count;
}

gboolean
wt_bulk_check_attributes (const char *xml, gsize length, guint *line, GError **error)
{
  const gssize shortest = (gssize) strlen (" a=''") * WT_MAX_XML_ATTRIBUTES;

  for (const char *tag = xml, *next; length > 0 && tag < xml + length; tag = next) {
    next = memchr (tag + 1, '<', (gsize) (xml + length - tag - 1));
    next = next ? next : xml + length;
    if (next - tag > shortest && tag[0] == '<' && tag[1] != '!' && tag[1] != '?' &&
        count_attributes (tag, next) > WT_MAX_XML_ATTRIBUTES) {
      *line = 1 + (guint) wt_bulk_count (xml, (gsize) (tag - xml), "\n");
      g_set_error (error, WT_ERROR, WT_ERROR_LIMIT,
                   _ ("an element has too many attributes; the limit is %d"),
                   WT_MAX_XML_ATTRIBUTES);
      return FALSE;
    }
  }
  return TRUE;
}
