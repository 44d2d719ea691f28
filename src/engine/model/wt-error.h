/* The one error domain. Every message is a translated sentence for the GM. */
#pragma once

#include <glib.h>

#define WT_ERROR (wt_error_quark ())

typedef enum {
  WT_ERROR_INVALID, /* the input breaks the format or names something that is not there */
  WT_ERROR_LIMIT,   /* the input is past a stated limit */
  WT_ERROR_REFUSED, /* the rules do not allow the command */
  WT_ERROR_IO,      /* a file could not be read or written */
} WtErrorCode;

GQuark wt_error_quark (void);
