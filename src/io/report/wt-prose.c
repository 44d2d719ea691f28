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

char *
wt_refusal_sentence (const GError *refusal)
{
  GString *text = g_string_new (g_utf8_next_char (refusal->message));

  g_string_prepend_unichar (text, g_unichar_totitle (g_utf8_get_char (refusal->message)));
  return g_string_free (text, FALSE);
}
