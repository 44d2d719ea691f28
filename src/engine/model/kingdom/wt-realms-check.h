/* What the records inside <realms> must say of each other, beyond their own field tables. */
#pragma once

#include "wt-realms.h"

/* Runs on opening a file and after every command, once each field and reference has passed.
 * @culprit: (out): the record at fault, whose line the message is given. */
gboolean wt_realms_check (const WtCampaign *campaign, gconstpointer *culprit, GError **error);
