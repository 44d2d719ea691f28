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

/* Opens a campaign for a command that only @system has. Returns: (transfer full) (nullable) */
WtCampaign *wt_cli_load (const char *path, WtSystem system, GError **error);
/* Its check, for a campaign that is open. */
gboolean wt_cli_is_for (const char *path, const WtCampaign *campaign, WtSystem system,
                        GError **error);

/* wt-cli-options.c */

/* What the number of an option holds until it is given. */
#define WT_CLI_UNSET G_MININT

/* Reads @options (nullable), --json and the file's name. @file: what the help calls that file,
 * or NULL for a command that reads none. */
gboolean wt_cli_parse (WtCli *cli, const char *file, const GOptionEntry *options, GError **error);

/* Sets a usage error. Returns: FALSE */
gboolean wt_cli_misuse (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);
/* Each sets one unless @value was given, or is in range. */
gboolean wt_cli_require (gconstpointer value, const char *option, GError **error);
gboolean wt_cli_require_number (int value, const char *option, GError **error);
gboolean wt_cli_check_range (const char *option, int value, int least, int most, GError **error);

#define WT_CLI_DICE_OPTION(text)                                                                    \
  {                                                                                                 \
    "dice", 0, 0, G_OPTION_ARG_STRING, (text),                                                      \
        N_ ("The 2d6 totals for Chaos, in the order rolled; then the seeded dice go on"), "N,N,…" \
  }
/* @text: (nullable). Returns: (transfer full) (nullable) (element-type int): 2d6 totals. */
GArray *wt_cli_parse_dice (const char *text, GError **error);
/* Likewise, for single dice. */
GArray *wt_cli_parse_faces (const char *text, GError **error);

/* Returns: a script that borrows @rolls. */
static inline WtDiceScript
wt_cli_script (const GArray *rolls)
{
  return (WtDiceScript){ (const int *) rolls->data, rolls->len, 0 };
}

/* Each leaves its result as it is if @text or @word is NULL. @value: an enum. */
gboolean wt_cli_parse_seed (const char *text, guint64 *seed, GError **error);
gboolean wt_cli_parse_word (const char *word, const char *option, const WtWords *words,
                            gpointer value, GError **error);

/* Returns: (transfer none) (nullable): the one of the WtNamed @records that has this @id. The error
 * is @missing, whose %s stands for the id, with a likely id or else @advice (nullable). */
gconstpointer wt_cli_find (const WtList *records, const char *id, const char *missing,
                           const char *advice, GError **error);
/* Likewise, where they are few enough for the advice to list. */
gconstpointer wt_cli_choose (const WtList *records, const char *id, const char *missing,
                             GError **error);

/* wt-cli-print.c */

/* Each writes to stdout. @json: (transfer full) */
gboolean wt_cli_print (const GString *text, GError **error);
gboolean wt_cli_print_json (json_t *json, GError **error);
/* What `check` found: @json with its @warnings, or else those on stderr and @summary on stdout.
 * Each warning has a "line" and a "text", and may have a "rule". */
gboolean wt_cli_print_check (const WtCli *cli, json_t *json, json_t *warnings, const char *summary,
                             GError **error);
/* Says where the campaign went; with no @output, that this was a dry run. */
void wt_cli_add_saved (GString *text, const char *output);
