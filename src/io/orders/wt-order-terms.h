/* A line's words, grouped into terms with everything that each may mean to its sender. */
#pragma once

#include "wt-gazetteer.h"

/* What reading needs to know of a campaign. */
typedef struct {
  const WtCampaign *campaign;
  const WtList *nicknames; /* WtNicknames */
  WtGazetteer *gazetteer;
  GHashTable *forces; /* commander → GPtrArray of WtForce */
  GHashTable *moved;  /* force → where the orders read so far leave it, or NULL if nobody knows */
  GHashTable *sights; /* commander → WtSight */
  /* (nullable): whether @words, before a colon, are part of an order in another rule system. */
  gboolean (*is_label) (const char *words, gconstpointer data);
  gconstpointer label_data;
} WtScope;

/* Borrows @campaign. */
WtScope *wt_scope_new (const WtCampaign *campaign);
void wt_scope_free (WtScope *scope);
/* Returns: (transfer none) (element-type WtForce) */
const GPtrArray *wt_scope_forces (WtScope *scope, WtId commander);
/* Whether @commander knows where @force is. */
gboolean wt_scope_sees (WtScope *scope, WtId commander, const WtForce *force);
/* Returns: (transfer full) (element-type WtSense): the commanders who may sign as @name. */
GArray *wt_scope_senders (const WtScope *scope, const char *name);

typedef struct {
  char *text;
  guint first; /* its first token */
  WtCell cell;
  gboolean is_choice; /* between names, which an answer would settle for good */
  gboolean is_vague;  /* it fits more than its senses list */
  gboolean is_guess;  /* it fits a name, but is as likely an ordinary word */
  GArray *senses;     /* WtSense; at least one */
} WtOrderTerm;

/* Returns: (transfer full) (element-type WtOrderTerm) */
GArray *wt_terms_new (WtScope *scope, WtId commander, const GArray *tokens);
/* Returns: (nullable): the first of the term's senses with that role. */
const WtSense *wt_term_as (const WtOrderTerm *term, WtRole role);
