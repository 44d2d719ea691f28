/* What a deed's dialog offers for each of its blanks. */
#pragma once

#include "wt-deed.h"
#include "wt-picker.h"

typedef enum {
  WT_BLANK_THING,
  WT_BLANK_OTHER,
  WT_BLANK_HEX,
  WT_BLANK_SKILL,
  WT_BLANK_THINGS, /* this and each number after it: the next of the deed's `things` */
} WtBlank;
#define WT_MOST_THINGS 8

/* Appends the WtChoices that make sense for @blank, given the rest of @deed; the likeliest first.
 */
void wt_deed_add_choices (const WtCampaign *campaign, const WtDeed *deed, WtBlank blank,
                          GArray *choices);
