/* Building up a paragraph, or a line of facts. */
#pragma once

#include <glib.h>

/* Appends a sentence to a paragraph. */
void wt_prose_add (GString *prose, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Each appends to a line whose facts are parted by dots. @part: (nullable) */
void wt_facts_add (GString *facts, const char *part);
void wt_facts_printf (GString *facts, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Returns: (transfer full): its message, with a capital. */
char *wt_refusal_sentence (const GError *refusal);
