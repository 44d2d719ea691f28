#include "wt-libxml.h"

#include <glib.h>
#include <libxml/parser.h>

/* A failure to decode is told of twice: here, with no line, and then to the parser's handler. */
static void
ignore_error (void *data, xmlError *error)
{
}

void
wt_libxml_prepare (void)
{
  static gsize initialised;

  if (g_once_init_enter (&initialised)) {
    xmlInitParser ();
    g_once_init_leave (&initialised, 1);
  }
  xmlSetStructuredErrorFunc (NULL, (xmlStructuredErrorFunc) ignore_error);
}
