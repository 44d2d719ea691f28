/* Records into XML, by their field tables. */
#pragma once

#include "wt-record.h"

/* Returns: (transfer full): a UTF-8 document whose root is @record, with one element to a line.
 * Attributes at their defaults are left out. */
GBytes *wt_xml_write (gconstpointer record);
