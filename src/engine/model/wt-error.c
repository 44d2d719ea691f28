#include "wt-error.h"

G_DEFINE_QUARK (wt_error, wt_error)
