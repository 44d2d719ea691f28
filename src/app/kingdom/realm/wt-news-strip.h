/* The last lines of a kingdom's log, under its map, so that what a roll brought is seen at once. */
#pragma once

#include "wt-panel.h"

#define WT_TYPE_NEWS_STRIP (wt_news_strip_get_type ())
G_DECLARE_FINAL_TYPE (WtNewsStrip, wt_news_strip, WT, NEWS_STRIP, WtPanel)
