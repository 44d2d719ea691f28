/* Choosing whose dispatch or replay to show. Under "View as" it is that viewer's alone. */
#pragma once

#include "wt-edition.h"
#include "wt-picker.h"

/* As a picker's id, which no commander or side can have. */
#define WT_GM_READER wt_id ("the GM")

/* Returns: (transfer floating): a WtPicker of the battle's commanders, its sides and the GM.
 * @past: (nullable): where a campaign may be kept, whose battle it is in place of the document's.
 */
GtkWidget *wt_reader_picker_new (WtDocument *document, WtCampaign **past);
/* Shows @reader as chosen: a commander, a side, or NULL for the GM. */
void wt_reader_picker_show (GtkWidget *picker, WtDocument *document, const WtGridBattle *battle,
                            WtId reader);
/* Returns: (nullable): the name of that commander or side, or of the GM for NULL. */
const char *wt_grid_reader_name (const WtGridBattle *battle, WtId reader);

/* Returns: a commission of @work for @reader, on the locale's paper. */
WtCommission wt_field_commission (WtFieldWork work, WtId reader);
/* Returns: (transfer full): the name to offer for its file, such as "maud-round-2.pdf". */
char *wt_field_file_name (const WtCampaign *campaign, const WtCommission *commission);
