#include "wt-report-text.h"

#include "wt-plain-text.h"

char *
wt_report_text (const WtView *view, WtMarkup markup)
{
  GString *out = g_string_new (NULL);
  wt_view_to_text (view, out);
  return g_string_free (out, FALSE);
}

GStrv
wt_report_pieces (const WtView *view, WtMarkup markup, guint limit)
{
  g_autofree char *text = wt_report_text (view, markup);
  return g_strsplit (text, "\n\n", -1);
}
