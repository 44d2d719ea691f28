/* "Did you mean…?" */
#pragma once

#include "wt-list.h"

typedef struct {
  const char *typed;
  const char *best; /* NULL while nothing offered is close */
  int distance;
} WtSuggestion;

/* Start with { .typed = … }, and offer each candidate, which must outlive the suggestion. */
void wt_suggestion_offer (WtSuggestion *suggestion, const char *candidate);

/* Offers the ids of WtNamed @records; one whose name was typed in place of its id is the best. */
void wt_suggestion_offer_records (WtSuggestion *suggestion, const WtList *records);

/* Sets @error to "@problem; did you mean 'best'?", or with nothing close to "@problem; @advice".
 * @advice: (nullable) */
void wt_suggestion_set_error (const WtSuggestion *suggestion, const char *problem,
                              const char *advice, GError **error);

/* Returns: (transfer full): @text fit to quote in a one-line message. */
char *wt_excerpt (const char *text);
