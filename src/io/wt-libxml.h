/* What every user of libxml2's parser does first. */
#pragma once

/* Call it on the thread that will parse. */
void wt_libxml_prepare (void);
