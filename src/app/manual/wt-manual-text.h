/* The pages of docs/, as docs/README.md lists them. Each is read when first wanted, and kept. */
#pragma once

#include "wt-markdown.h"

typedef struct {
  guint number;     /* its place in wt_manual_pages() */
  char *path;       /* within docs/ */
  char *title;      /* as the contents give it */
  const char *part; /* (nullable): the heading that it stands under there */
} WtManualPage;

typedef struct {
  const WtManualPage *page; /* NULL for nowhere */
  int passage;
} WtManualPlace;

/* Returns: (transfer none) (element-type WtManualPage): the contents, and then what they list. */
const GPtrArray *wt_manual_pages (void);
/* Returns: (transfer none) (element-type WtPassage): the first has the page's title. */
const GPtrArray *wt_manual_passages (const WtManualPage *page);
const WtPassage *wt_manual_passage (WtManualPlace place);
gboolean wt_manual_is_rulebook (const WtManualPage *page);

/* Returns: where a link such as "orders.md#the-orders-page" leads @from a page, or from the
 * contents if that is NULL. */
WtManualPlace wt_manual_find (const WtManualPage *from, const char *address);
/* Returns: (transfer full): the path of the resource that @address names on the page @from. */
char *wt_manual_resource (const WtManualPage *from, const char *address);
