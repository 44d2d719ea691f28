/* The import command, for a Foundry VTT army. */
#pragma once

#include "wt-cli.h"

typedef struct {
  const char *output;
  const char *campaign;      /* (nullable): the file to add it to; else it gets a new campaign */
  const char *faction, *hex; /* (nullable) */
} WtArmyDestination;

gboolean wt_cli_import_army (const WtCli *cli, const WtArmyDestination *to, GError **error);
