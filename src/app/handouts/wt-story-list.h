/* Where the GM writes the story and rumours of one chapter's reports. */
#pragma once

#include "wt-panel.h"

#define WT_TYPE_STORY_LIST (wt_story_list_get_type ())
G_DECLARE_FINAL_TYPE (WtStoryList, wt_story_list, WT, STORY_LIST, WtPanel)

/* @reader: (nullable): the commander or faction to offer for a story that is not yet begun. */
void wt_story_list_show (WtStoryList *self, int chapter, WtId reader);
