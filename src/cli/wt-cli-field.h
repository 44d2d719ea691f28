/* What the subcommands of “wartable-cli field” share. */
#pragma once

#include "wt-cli.h"
#include "wt-grid.h"

/* Each is as a command of wt-cli.h. */
gboolean wt_cli_field_play (WtCli *cli, GError **error);
gboolean wt_cli_field_orders (WtCli *cli, GError **error);
gboolean wt_cli_field_view (WtCli *cli, GError **error);
gboolean wt_cli_field_take (WtCli *cli, GError **error);
gboolean wt_cli_field_return (WtCli *cli, GError **error);
gboolean wt_cli_field_melee (WtCli *cli, GError **error);
gboolean wt_cli_field_volley (WtCli *cli, GError **error);
gboolean wt_cli_field_weather (WtCli *cli, GError **error);

#define WT_CLI_FIELD_DICE_OPTION(text)                                                             \
  {                                                                                                \
    "dice", 0, 0, G_OPTION_ARG_STRING, (text),                                                     \
        N_ ("Single dice, in the rulebook’s order; then the seeded dice go on"), "N,N,…"         \
  }
#define WT_CLI_FIELD_SEED_OPTION(text)                                                             \
  {                                                                                                \
    "seed", 0, 0, G_OPTION_ARG_STRING, (text), N_ ("Roll the seeded dice from this seed"), "N"     \
  }

/* Opens a field campaign, or a theater one that has a battle on the field.
 * Returns: (transfer full) (nullable) */
WtCampaign *wt_cli_load_field (const char *path, GError **error);

/* What `generate --system field` is given. */
typedef struct {
  char *terrain;                       /* (nullable) */
  int columns, rows, battailes, units; /* each WT_CLI_UNSET unless given */
} WtCliFieldRecipe;

gboolean wt_cli_generate_field (const WtCli *cli, const WtCliFieldRecipe *recipe, guint64 seed,
                                const char *output, GError **error);

/* For `show` and `check`, on a field campaign. */
gboolean wt_cli_show_field (const WtCli *cli, const WtGridBattle *battle, gboolean log,
                            GError **error);
gboolean wt_cli_check_field (const WtCli *cli, const WtGridBattle *battle, GError **error);
