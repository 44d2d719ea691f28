/* The players' own words for things, learned from the GM's answers. Never in a player's view. */
#pragma once

#include "wt-list.h"

/* A word, and the one thing that it means. */
typedef struct {
  WtRecord record;
  const char *word;
  WtId force, province, commander;
} WtNickname;
WT_DECLARE_RECORD (WtNickname, wt_nickname_type)

/* One commander's words. One that means that commander is also a name that they sign with. */
typedef struct {
  WtRecord record;
  WtId commander;
  WtList *list; /* WtNickname */
} WtNicknames;
WT_DECLARE_RECORD (WtNicknames, wt_nicknames_type)

/* Drops from @nicknames (WtNicknames) each word for a force that is not among @forces. */
void wt_nicknames_keep_to (WtList **nicknames, const WtList *forces);
