/* A field battle by post: a turn's orders in, and the next commander's dispatch out. */
#include "wt-cli-field.h"
#include "wt-command.h"
#include "wt-error.h"
#include "wt-file.h"
#include "wt-grid-briefing.h"
#include "wt-grid-dispatch.h"
#include "wt-grid-output.h"
#include "wt-grid-reader.h"
#include "wt-grid-text.h"
#include "wt-handout.h"

typedef struct {
  GStrv paths;
  char *reader, *output, *dice;
  gboolean gm, replay, draft, rules, no_rules;
  int turn;
  WtHandoutOptions options;
} Request;

static void
request_clear (Request *request)
{
  g_strfreev (request->paths);
  g_free (request->reader);
  g_free (request->output);
  g_free (request->dice);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Request, request_clear)

static gboolean
check_paths (const Request *request, GError **error)
{
  WtHandoutFormat format = WT_FORMAT_PDF;

  for (char **path = request->paths; path && *path; path++) {
    if (!wt_handout_format_of (*path, &format))
      return wt_cli_misuse (
          error, _ ("a dispatch’s file must end in .pdf, .svg, .png, .txt, .md or .bbcode"));
    if (request->replay && (format == WT_FORMAT_SVG || format == WT_FORMAT_PNG))
      return wt_cli_misuse (
          error, _ ("a replay is a PDF or a text; for one turn’s picture, give --turn N"));
    if (g_strcmp0 (*path, request->output) == 0)
      return wt_cli_misuse (error, _ ("the campaign and the dispatch cannot be the same file"));
  }
  return TRUE;
}

/* Returns: (transfer full) (nullable): WtGridDispatch */
static WtList *
take_dispatches (const WtCampaign *campaign, const Request *request, const char *reader,
                 GError **error)
{
  WtList *one = NULL;

  if (request->replay)
    return wt_grid_replay (campaign, reader, error);
  WtGridDispatch *dispatch = wt_grid_dispatch_new (campaign, reader, request->turn, error);
  if (!dispatch)
    return NULL;
  dispatch->newcomer = request->rules || (dispatch->newcomer && !request->no_rules);
  wt_list_append (&one, dispatch);
  return one;
}

/* Writes all of the files or none, and adds their names to @text and @json. */
static gboolean
write_files (const WtCli *cli, const Request *request, const WtList *dispatches, GString *text,
             json_t *json, GError **error)
{
  g_autoptr (GPtrArray) all = g_ptr_array_new_with_free_func ((GDestroyNotify) wt_report_file_free);
  const WtView *view = wt_list_get (dispatches, 0);
  const WtGridBattle *battle = view->campaign->field;
  json_t *names = json_array ();

  json_object_set_new (json, "for", battle->viewer ? json_string (battle->viewer) : json_null ());
  json_object_set_new (json, "files", names);
  for (char **path = request->paths; path && *path; path++) {
    WtHandoutExport export = { request->options, .path = *path };
    wt_handout_format_of (*path, &export.format);
    GPtrArray *files = wt_handouts_make (dispatches, &export, error);
    if (!files)
      return FALSE;
    g_ptr_array_extend_and_steal (all, files);
  }
  for (guint i = 0; i < all->len; i++) {
    g_autofree char *name = g_filename_display_name (((WtReportFile *) all->pdata[i])->path);
    if (!view->faction)
      wt_text_add_line (text, 0, _ ("Saved to %s, for the GM alone."), name);
    else
      wt_text_add_line (text, 0, _ ("Saved to %s, for %s."), name,
                        view->commander ? wt_grid_commander_name (battle, view->commander)
                                        : wt_grid_side_name (battle, view->faction));
    json_array_append_new (names, json_string (name));
  }
  return wt_report_files_write (all, NULL, cli->path, error);
}

static gboolean
print (const WtCli *cli, const GString *text, json_t *json, GError **error)
{
  return cli->json ? wt_cli_print_json (json_incref (json), error) : wt_cli_print (text, error);
}

static gboolean
parse_view (WtCli *cli, Request *request, GError **error)
{
  const GOptionEntry options[] = {
    { "for", 0, 0, G_OPTION_ARG_STRING, &request->reader,
      N_ ("For this commander or side, and not the next to play"), "ID" },
    { "gm", 0, 0, G_OPTION_ARG_NONE, &request->gm, N_ ("The GM’s copy, with every secret"), NULL },
    { "output", 'o', 0, G_OPTION_ARG_FILENAME_ARRAY, &request->paths,
      N_ ("A file to save: the picture as .png or .svg, the message as .txt, .md or .bbcode, or "
          "both as .pdf; may be repeated"),
      "OUT" },
    { "turn", 0, 0, G_OPTION_ARG_INT, &request->turn, N_ ("Reissue it as it was before that turn"),
      "N" },
    { "replay", 0, 0, G_OPTION_ARG_NONE, &request->replay, N_ ("The whole battle, turn by turn"),
      NULL },
    { "draft", 0, 0, G_OPTION_ARG_NONE, &request->draft,
      N_ ("Print a description of the field for that reader’s side"), NULL },
    { "rules", 0, 0, G_OPTION_ARG_NONE, &request->rules,
      N_ ("With the rules in brief, as before a first turn"), NULL },
    { "no-rules", 0, 0, G_OPTION_ARG_NONE, &request->no_rules, N_ ("Without them"), NULL },
    { "grey", 0, 0, G_OPTION_ARG_NONE, &request->options.grey, N_ ("Black and white, to save ink"),
      NULL },
    G_OPTION_ENTRY_NULL,
  };

  if (!wt_cli_parse (cli, "FILE", options, error))
    return FALSE;
  if (request->gm && (request->reader || request->draft))
    return wt_cli_misuse (error, _ ("--gm goes with neither --for nor --draft"));
  if (request->replay + request->draft + (request->turn != WT_GRID_NOW) > 1)
    return wt_cli_misuse (error, _ ("give at most one of --turn, --replay and --draft"));
  if (request->draft && request->paths)
    return wt_cli_misuse (error, _ ("--draft only prints"));
  if (request->replay && !request->gm && !request->reader)
    return wt_cli_misuse (error, _ ("--replay needs --for ID or --gm"));
  return check_paths (request, error);
}

/* Before a past turn, the next to play was whoever played it. */
static const char *
reader_of (const WtGridBattle *battle, const Request *request)
{
  const WtGridTurn *turn = request->turn >= 0 ? wt_list_get (battle->turns, request->turn) : NULL;

  if (request->gm)
    return NULL;
  if (request->reader)
    return request->reader;
  WtId next = turn && turn->commander ? turn->commander : wt_grid_next_reader (battle);
  return next ? next : wt_record_id (wt_list_get (battle->sides, 0));
}

gboolean
wt_cli_field_view (WtCli *cli, GError **error)
{
  g_auto (Request) request = { .turn = WT_GRID_NOW };
  g_autoptr (WtCampaign) campaign =
      parse_view (cli, &request, error) ? wt_cli_load_field (cli->path, error) : NULL;
  if (!campaign)
    return FALSE;
  const char *reader = reader_of (campaign->field, &request);
  g_autoptr (WtList) dispatches = take_dispatches (campaign, &request, reader, error);
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (json_t) json = json_object ();

  if (!dispatches) {
    wt_file_prefix_error (error, cli->path, 0);
    return FALSE;
  }
  if (!write_files (cli, &request, dispatches, text, json, error))
    return FALSE;
  WT_FOREACH (WtView, view, request.paths ? NULL : dispatches) {
    g_autofree char *part = request.draft ? wt_grid_briefing_draft (campaign->field, view->faction)
                                          : wt_report_text (view, WT_MARKUP_PLAIN);
    g_string_append_printf (text, "%s%s%s", text->len ? "\n" : "", part, request.draft ? "\n" : "");
  }
  if (!request.paths)
    json_object_set_new (json, "text", json_string (text->str));
  return print (cli, text, json, error);
}

static json_t *
tell_step (const WtGridBattle *view, const WtGridStep *step, GString *text)
{
  const WtGridOrder *order = step->order;
  g_autofree char *words = wt_grid_order_text (view, order);
  g_autofree char *check = wt_grid_step_text (view, step);

  wt_text_add_line (text, 1, "%s", words);
  if (*check)
    wt_text_add_line (text, 2, "%s", check);
  return json_pack ("{ss si si ss ss sb si ss?}", "order", wt_grid_order_words.words[order->kind],
                    "unit", order->unit, "target", order->target, "text", words, "check", check,
                    "complex", step->complex, "chance", step->chance, "refused",
                    step->refusal ? wt_grid_reason_words.words[step->refusal->reason] : NULL);
}

static json_t *
tell_line (const WtGridBattle *view, const WtGridLine *line, GString *text)
{
  json_t *orders = json_array ();
  json_t *candidates = json_array ();

  wt_text_add_line (text, 0, _ ("Line %u: “%s”"), line->number, line->words);
  for (guint i = 0; i < wt_list_len (line->orders); i++)
    json_array_append_new (orders, tell_step (view, &line->steps[i], text));
  if (line->problem)
    wt_text_add_line (text, 1, "%s", line->problem);
  else if (!line->orders)
    wt_text_add_line (text, 1,
                      line->state == WT_LINE_REPLACED ? _ ("Replaced by a later sheet.")
                                                      : _ ("No order."));
  for (guint i = 0; i < line->candidates->len; i++) {
    const WtCandidate *candidate = line->candidates->pdata[i];
    wt_text_add_line (text, 2, _ ("Perhaps: %s"), candidate->label);
    json_array_append_new (candidates, json_string (candidate->label));
  }
  return json_pack ("{si ss so ss? so}", "line", (int) line->number, "raw", line->raw, "orders",
                    orders, "problem", line->problem, "candidates", candidates);
}

static json_t *
tell_reading (const WtGridReading *reading, GString *text)
{
  const WtGridBattle *view = wt_grid_reading_view (reading);
  const WtGridRehearsal *rehearsal = wt_grid_reading_rehearsal (reading);
  g_autofree char *standing = wt_grid_standing_text (view);
  g_autofree char *allowance = wt_grid_allowance_text (rehearsal);
  json_t *lines = json_array ();

  wt_text_add_line (text, 0, "%s", standing);
  for (guint i = 0; i < wt_grid_reading_len (reading); i++)
    json_array_append_new (lines, tell_line (view, wt_grid_reading_line (reading, i), text));
  wt_text_add_line (text, 0, "%s", allowance);
  return json_pack ("{ss so si si}", "commander", view->viewer, "lines", lines, "complex",
                    rehearsal->used, "allowed", rehearsal->allowed);
}

static gboolean
play (const WtCli *cli, const Request *request, const WtCampaign *campaign, const WtList *orders,
      GString *text, json_t *json, GError **error)
{
  g_autoptr (GArray) faces = wt_cli_parse_faces (request->dice, error);
  g_autoptr (WtGridAction) action = wt_grid_action_new (orders ? WT_GRID_PLAY : WT_GRID_HOLD, NULL);

  if (!faces)
    return FALSE;
  action->records = wt_list_ref (orders);
  WtDiceScript dice = wt_cli_script (faces);
  WtCommand command = { WT_COMMAND_FIELD, action, .dice = &dice };
  g_autoptr (WtCampaign) next = wt_campaign_apply (campaign, &command, error);
  g_autoptr (WtList) dispatches =
      next ? take_dispatches (next, request, wt_grid_next_reader (next->field), error) : NULL;
  if (!dispatches) {
    wt_file_prefix_error (error, cli->path, 0);
    return FALSE;
  }
  guint first = wt_list_len (campaign->field->turns);
  json_object_set_new (json, "log", wt_grid_log_to_json (next->field, first));
  g_string_append_c (text, '\n');
  wt_grid_log_to_text (next->field, first, TRUE, text);
  g_string_append_c (text, '\n');
  wt_cli_add_saved (text, request->output);
  /* The turn is saved last, so that after any failure the same command can be given again. */
  return wt_file_check_writable (request->output, error) &&
         write_files (cli, request, dispatches, text, json, error) &&
         wt_campaign_save (next, request->output, error);
}

static gboolean
check_understood (const WtGridReading *reading, const char *path, GError **error)
{
  for (guint i = 0; i < wt_grid_reading_len (reading); i++) {
    const WtGridLine *line = wt_grid_reading_line (reading, i);
    if (!line->problem)
      continue;
    g_set_error (error, WT_ERROR, WT_ERROR_INVALID,
                 _ ("%s Reword the line, or answer it in the window. Questions in all: %u."),
                 line->problem, wt_grid_reading_count (reading, WT_LINE_QUESTION));
    wt_file_prefix_error (error, path, line->number);
    return FALSE;
  }
  return TRUE;
}

static gboolean
parse_orders (WtCli *cli, Request *request, GError **error)
{
  const GOptionEntry options[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &request->output,
      N_ ("Play the turn, and save the campaign to this file"), "OUT" },
    { "view", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &request->paths,
      N_ ("Save the next commander’s dispatch too, as “field view -o” does; may be repeated"),
      "FILE" },
    WT_CLI_FIELD_DICE_OPTION (&request->dice),
    G_OPTION_ENTRY_NULL,
  };

  cli->takes_sheet = TRUE;
  return wt_cli_parse (cli, "FILE SHEET", options, error) &&
         ((!request->paths && !request->dice) ||
          wt_cli_require (request->output, "-o OUT", error)) &&
         check_paths (request, error);
}

gboolean
wt_cli_field_orders (WtCli *cli, GError **error)
{
  g_auto (Request) request = { .turn = WT_GRID_NOW };
  g_autoptr (WtCampaign) campaign =
      parse_orders (cli, &request, error) ? wt_cli_load_field (cli->path, error) : NULL;
  g_autoptr (WtGridReading) reading =
      campaign ? wt_grid_reading_new (campaign->field, error) : NULL;

  if (campaign && !reading)
    wt_file_prefix_error (error, cli->path, campaign->field->record.line);
  g_autoptr (GBytes) bytes = reading ? wt_file_read (cli->sheet, WT_MAX_SHEET_MIB, error) : NULL;
  if (!bytes || !wt_grid_reading_set_text (reading, bytes, cli->sheet, error))
    return FALSE;

  if (wt_grid_reading_len (reading) == 0) {
    g_set_error_literal (error, WT_ERROR, WT_ERROR_INVALID,
                         _ ("there is no line to read; for an absent player, write “hold”"));
    wt_file_prefix_error (error, cli->sheet, 1);
    return FALSE;
  }
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (json_t) json = tell_reading (reading, text);
  gboolean understood = wt_grid_reading_count (reading, WT_LINE_QUESTION) == 0;
  if (understood && !request.output)
    wt_text_add_line (text, 0,
                      _ ("Nothing was rolled. Add “-o FILE” to play the turn and save it."));
  else if (understood &&
           !play (cli, &request, campaign, wt_grid_reading_orders (reading), text, json, error))
    return FALSE;
  return print (cli, text, json, error) && check_understood (reading, cli->sheet, error);
}
