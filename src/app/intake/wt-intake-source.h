/* The page on which a sheet of orders is pasted, dropped or chosen. Its buttons activate
 * "intake.paste" and "intake.choose".
 *
 * Signals:
 *   "sheet" (GBytes *bytes) */
#pragma once

#include <adwaita.h>

#define WT_TYPE_INTAKE_SOURCE (wt_intake_source_get_type ())
G_DECLARE_FINAL_TYPE (WtIntakeSource, wt_intake_source, WT, INTAKE_SOURCE, AdwBin)

/* Each leads to "sheet", or shows why there is none. */
void wt_intake_source_paste (WtIntakeSource *self);
void wt_intake_source_choose (WtIntakeSource *self);
/* @dropped: a GFile or a string, from the target of wt_intake_drop_target_new(). */
void wt_intake_source_take_dropped (WtIntakeSource *self, const GValue *dropped);

/* Returns: (transfer none) (nullable): what the latest sheet is called. */
const char *wt_intake_source_get_name (WtIntakeSource *self);
/* Shows why that sheet will not do. */
void wt_intake_source_fail (WtIntakeSource *self, const char *message);

/* Returns: (transfer full): a target for a file or text, which calls @on_drop with @data, swapped.
 */
GtkEventController *wt_intake_drop_target_new (GCallback on_drop, gpointer data);
