#include "wt-story.h"

#include "wt-campaign.h"
#include "wt-fields.h"

#define RECORD WtStory
static const WtWords story_words = WORDS ("story", "rumour");
static const WtField story_fields[] = {
  { F_KEY ("id", id) },
  { F_INT ("chapter", chapter, 0, WT_MAX_CHAPTER), .flags = WT_FIELD_REQUIRED },
  { F_ENUM ("kind", kind, story_words) },
  { F_BOOL ("everyone", everyone) },
  { F_IDS ("commanders", commanders, COMMANDER, 20000), .flags = WT_FIELD_SORTED },
  { F_IDS ("factions", factions, FACTION, 10000), .flags = WT_FIELD_SORTED },
  { F_TEXT ("text", text) },
};
const WtRecordType wt_story_type = { DESCRIBE ("story", story_fields), .keyed = TRUE };
#undef RECORD
