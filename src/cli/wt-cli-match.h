/* Two forces named on the command line. */
#pragma once

#include "wt-cli.h"
#include "wt-odds.h"

typedef struct {
  char *ids[2]; /* by WtSide */
  gboolean ambush;
} WtCliMatch;

void wt_cli_match_clear (WtCliMatch *given);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (WtCliMatch, wt_cli_match_clear)

/* As wt_cli_parse(), with --attacker, --defender, --ambush and @one_more option. */
gboolean wt_cli_parse_match (WtCli *cli, GOptionEntry one_more, WtCliMatch *given, GError **error);

/* Opens the file, and fills in @match. Returns: (transfer full) (nullable): its campaign. */
WtCampaign *wt_cli_load_match (const WtCli *cli, const WtCliMatch *given, WtMatch *match,
                               GError **error);
