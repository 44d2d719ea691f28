/* What a commander could order next, by the same checks that resolve the chapter.
 *
 * An outlook is the chapter rehearsed, with no battles, up to one place in a commander's orders.
 * Making one takes about half as long as resolving; asking it anything is quick. It is for one
 * thread at a time. A battle may yet save an order that it refuses, so its refusals are advice. */
#pragma once

#include "wt-view.h"

typedef struct WtOutlook WtOutlook;

#define WT_NEXT_ORDER G_MAXUINT

/* @index: how many of the commander's orders come first; WT_NEXT_ORDER for all. */
WtOutlook *wt_outlook_new (const WtCampaign *campaign, WtId commander, guint index);
void wt_outlook_free (WtOutlook *outlook);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WtOutlook, wt_outlook_free)

/* Returns: (transfer none): the provinces, stocks and forces as they would then stand. */
const WtCampaign *wt_outlook_campaign (const WtOutlook *outlook);

/* Returns: (transfer full): how @order would go there. It changes nothing. */
WtPlanned *wt_outlook_try (WtOutlook *outlook, const WtOrder *order);

/* Returns: (transfer full): the provinces that one Deploy would bring @force to, sorted; with
 * @forced, one by Forced March. */
WtIds *wt_outlook_reach (WtOutlook *outlook, WtId force, gboolean forced);
