/* What the commands of wartable-cli share. */
#pragma once

#include "wt-campaign-file.h"
#include "wt-dice.h"
#include "wt-json.h"

#include "wt-plain-text.h"

#include <glib/gi18n-lib.h>

typedef enum {
  WT_EXIT_OK,
  WT_EXIT_BAD_INPUT,
  WT_EXIT_BAD_USAGE,
} WtExit;

/* One run of one command. */
typedef struct {
  const char *summary;
  char **arguments; /* the command's name, then what followed it */

  char *path; /* set by wt_cli_parse(): the one argument that is no option */
  gboolean json;
  gboolean takes_sheet; /* set before wt_cli_parse(), which then wants a second file */
  char *sheet;
} WtCli;

/* Each returns TRUE, or FALSE with @error set: in G_OPTION_ERROR for bad usage. */
gboolean wt_cli_check (WtCli *cli, GError **error);
gboolean wt_cli_show (WtCli *cli, GError **error);
gboolean wt_cli_resolve (WtCli *cli, GError **error);
gboolean wt_cli_battle (WtCli *cli, GError **error);
gboolean wt_cli_odds (WtCli *cli, GError **error);
gboolean wt_cli_advise (WtCli *cli, GError **error);
gboolean wt_cli_forecast (WtCli *cli, GError **error);
gboolean wt_cli_rewind (WtCli *cli, GError **error);
gboolean wt_cli_orders (WtCli *cli, GError **error);
gboolean wt_cli_handout (WtCli *cli, GError **error);
gboolean wt_cli_import (WtCli *cli, GError **error);
gboolean wt_cli_generate (WtCli *cli, GError **error);
gboolean wt_cli_export (WtCli *cli, GError **error);
gboolean wt_cli_update (WtCli *cli, GError **error);
gboolean wt_cli_army (WtCli *cli, GError **error);
gboolean wt_cli_turn (WtCli *cli, GError **error);
gboolean wt_cli_field (WtCli *cli, GError **error);
gboolean wt_cli_encounter (WtCli *cli, GError **error);
gboolean wt_cli_schema (WtCli *cli, GError **error);

typedef struct {
  const char *name;
  gboolean (*run) (WtCli *cli, GError **error);
  const char *summary; /* untranslated */
} WtCliCommand;

/* Runs the one of @commands, which end in one with no name, that the first argument names. */
gboolean wt_cli_dispatch (WtCli *cli, const WtCliCommand *commands, GError **error);
/* Likewise, for a command that has commands of its own. */
gboolean wt_cli_dispatch_within (WtCli *cli, const WtCliCommand *commands, GError **error);

/* Reads @options (nullable), --json and the file's name. @file: what the help calls that file,
 * or NULL for a command that reads none. */
gboolean wt_cli_parse (WtCli *cli, const char *file, const GOptionEntry *options, GError **error);
/* Opens a campaign for a command that only @system has. Returns: (transfer full) (nullable) */
WtCampaign *wt_cli_load (const char *path, WtSystem system, GError **error);
/* Its check, for a campaign that is open. */
gboolean wt_cli_is_for (const char *path, const WtCampaign *campaign, WtSystem system,
                        GError **error);
/* Sets a usage error unless @value was given. */
gboolean wt_cli_require (gconstpointer value, const char *option, GError **error);

#define WT_CLI_DICE_OPTION(text)                                                                    \
  {                                                                                                 \
    "dice", 0, 0, G_OPTION_ARG_STRING, (text),                                                      \
        N_ ("The 2d6 totals for Chaos, in the order rolled; then the seeded dice go on"), "N,N,…" \
  }
/* @text: (nullable). Returns: (transfer full) (nullable) (element-type int) */
GArray *wt_cli_parse_dice (const char *text, GError **error);
/* Likewise, for single dice of at most @sides. */
GArray *wt_cli_parse_faces (const char *text, int sides, GError **error);

/* Leaves @seed as it is if @text is NULL. */
gboolean wt_cli_parse_seed (const char *text, guint64 *seed, GError **error);

/* Each writes to stdout. @json: (transfer full) */
gboolean wt_cli_print (const GString *text, GError **error);
gboolean wt_cli_print_json (json_t *json, GError **error);
