/* All that has changed since a draft first ran. */
#pragma once

#include "wt-document.h"

/* As wt_document_get_rerun(), but against the chapter as it was published, or else its first run.
 * Returns: (transfer none) (nullable): NULL unless that is earlier than the run before. */
const WtRerun *wt_document_get_overall_rerun (WtDocument *self);
