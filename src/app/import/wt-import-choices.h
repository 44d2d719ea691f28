/* A drop-down for each choice that an import offered. */
#pragma once

#include <adwaita.h>

#include "wt-import.h"

typedef void (*WtImportChosen) (gpointer data, WtImportOption option, const char *value);

/* Appends nothing to @box where the format has no choices. @data must outlive @box. */
void wt_import_choices_append (GtkWidget *box, const WtImport *import, WtImportChosen chosen,
                               gpointer data);
