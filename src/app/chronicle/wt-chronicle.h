/* The page that holds every chapter, to be read, searched and rewound to. */
#pragma once

#include "wt-panel.h"

#define WT_TYPE_CHRONICLE (wt_chronicle_get_type ())
G_DECLARE_FINAL_TYPE (WtChronicle, wt_chronicle, WT, CHRONICLE, WtPanel)
