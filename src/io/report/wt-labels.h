/* The rules' vocabulary in the GM's language. Each call returns (transfer none) plain text, with
 * the capital that a menu would give it. */
#pragma once

#include "wt-campaign.h"

const char *wt_terrain_label (WtTerrain terrain);
const char *wt_season_label (WtSeason season);
/* As it is written in the middle of a sentence. */
const char *wt_season_word (WtSeason season);
const char *wt_culture_label (WtCulture culture);
const char *wt_settlement_label (WtSettlementKind kind);
const char *wt_order_label (WtOrderKind kind);
const char *wt_stage_label (WtStage stage);
/* For one bit. */
const char *wt_trait_label (WtTraits trait);
const char *wt_status_label (WtStatus status);

/* Each returns (transfer full) the labels joined by commas; "" for none. */
char *wt_traits_text (WtTraits traits);
char *wt_statuses_text (WtStatus statuses);

/* Appends @item to a list in prose, after a comma unless it is the first. */
void wt_text_list_add (GString *list, const char *item);
/* Appends a semicolon, unless @list is empty. */
void wt_text_clause_begin (GString *list);

/* With no capital in English. A campaign's own good keeps its id. @good: (nullable) */
const char *wt_good_label (WtId good);
/* Returns: (nullable): the built-in good whose label is @text, in any case. */
WtId wt_good_labelled (const char *text);
/* Returns: (transfer full): "1 weapon", "3 rations". @good: (nullable) */
char *wt_goods_text (int amount, WtId good);

#define WT_PLURAL(one, many, count) g_dngettext (GETTEXT_PACKAGE, one, many, (gulong) (count))
