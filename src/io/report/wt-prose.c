#include "wt-prose.h"

void
wt_prose_add (GString *prose, const char *format, ...)
{
  va_list arguments;
  va_start (arguments, format);
  if (prose->len > 0)
    g_string_append_c (prose, ' ');
  g_string_append_vprintf (prose, format, arguments);
  va_end (arguments);
}

void
wt_facts_add (GString *facts, const char *part)
{
  if (part && *part)
    g_string_append_printf (facts, "%s%s", facts->len ? " · " : "", part);
}

void
wt_facts_printf (GString *facts, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *part = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  wt_facts_add (facts, part);
}
