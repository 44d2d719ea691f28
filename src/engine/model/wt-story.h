/* Story and rumours that the GM adds to players' reports. */
#pragma once

#include "wt-record.h"

typedef enum {
  WT_STORY_TALE,
  WT_STORY_RUMOUR,
} WtStoryKind;

/* In a player's view it has only its chapter, kind and text, and an id by its place there. */
typedef struct {
  WtRecord record;
  WtId id;
  int chapter; /* whose report it is in; the one before the first, for an opening handout */
  WtStoryKind kind;
  gboolean everyone; /* else it is for these alone */
  WtIds *commanders, *factions;
  const char *text;
} WtStory;
WT_DECLARE_RECORD (WtStory, wt_story_type)
