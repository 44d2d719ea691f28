#include "wt-cli.h"
#include "wt-error.h"
#include "wt-file.h"
#include "wt-handout.h"
#include "wt-pages.h"
#include "wt-painting.h"
#include "wt-plate.h"
#include "wt-views.h"

typedef struct {
  char *viewer, *output, *paper;
  gboolean gm, all, tokens;
  int chapter, poster, dpi;
  WtHandoutExport export;
} Request;

static void
request_clear (Request *request)
{
  g_free (request->viewer);
  g_free (request->output);
  g_free (request->paper);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Request, request_clear)

static gboolean
parse (WtCli *cli, Request *request, GError **error)
{
  WtHandoutOptions *page = &request->export.options;
  const GOptionEntry options[] = {
    { "for", 0, 0, G_OPTION_ARG_STRING, &request->viewer, N_ ("For this commander or faction"),
      "ID" },
    { "gm", 0, 0, G_OPTION_ARG_NONE, &request->gm, N_ ("The GM’s copy, with every secret"), NULL },
    { "all", 0, 0, G_OPTION_ARG_NONE, &request->all,
      N_ ("A PDF for each player, in the folder OUT"), NULL },
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &request->output,
      N_ ("The file to save: .pdf, .svg, .png, .txt, .md or .bbcode"), "OUT" },
    { "chapter", 0, 0, G_OPTION_ARG_INT, &request->chapter,
      N_ ("Reissue the report of a past chapter or turn"), "N" },
    { "paper", 0, 0, G_OPTION_ARG_STRING, &request->paper, N_ ("a4 (the default), letter or a3"),
      "SIZE" },
    { "landscape", 0, 0, G_OPTION_ARG_NONE, &page->landscape, N_ ("Turn the paper sideways"),
      NULL },
    { "grey", 0, 0, G_OPTION_ARG_NONE, &page->grey, N_ ("Black and white, to save ink"), NULL },
    { "duplex", 0, 0, G_OPTION_ARG_NONE, &page->duplex, N_ ("Give a PDF an even number of pages"),
      NULL },
    { "dpi", 0, 0, G_OPTION_ARG_INT, &request->dpi, N_ ("The resolution of a PNG (150)"), "N" },
    { "poster", 0, 0, G_OPTION_ARG_INT, &request->poster,
      N_ ("Only the map, as a PDF poster N sheets across"), "N" },
    { "tokens", 0, 0, G_OPTION_ARG_NONE, &request->tokens, N_ ("Only a PDF of tokens to cut out"),
      NULL },
    G_OPTION_ENTRY_NULL,
  };
  return wt_cli_parse (cli, "FILE", options, error) &&
         wt_cli_require (request->output, "-o OUT", error);
}

/* Checks the options against each other, and fills in the export. */
static gboolean
settle (Request *request, GError **error)
{
  static const char *const papers[WT_N_PAPERS] = { "a4", "letter", "a3" };
  WtHandoutExport *export = &request->export;
  gboolean poster = request->poster != WT_CLI_UNSET;

  export->path = request->output;
  export->folder = request->all;
  export->dpi = request->dpi == WT_CLI_UNSET ? 0 : request->dpi;
  if ((request->viewer != NULL) + request->gm + request->all != 1)
    return wt_cli_misuse (error, _ ("give one of --for ID, --gm and --all"));
  if (!request->all && !wt_handout_format_of (request->output, &export->format))
    return wt_cli_misuse (error, _ ("OUT must end in .pdf, .svg, .png, .txt, .md or .bbcode"));
  if (poster && request->tokens)
    return wt_cli_misuse (error, _ ("give --poster or --tokens, not both"));
  if ((poster || request->tokens) && (request->all || export->format != WT_FORMAT_PDF))
    return wt_cli_misuse (
        error, _ ("--poster and --tokens make one PDF: give --for ID or --gm, and -o OUT.pdf"));
  return wt_cli_parse_word (request->paper, "--paper", &(WtWords){ papers, WT_N_PAPERS },
                            &export->options.paper, error) &&
         (request->dpi == WT_CLI_UNSET ||
          wt_cli_check_range ("--dpi", request->dpi, WT_LEAST_DPI, WT_MOST_DPI, error)) &&
         (!poster ||
          wt_cli_check_range ("--poster", request->poster, 1, WT_POSTER_MOST_ACROSS, error));
}

/* Returns: (transfer full) (nullable): WtView */
static WtList *
take_views (const WtCampaign *campaign, const Request *request, GError **error)
{
  int chapter =
      request->chapter == WT_CLI_UNSET ? wt_campaign_last_report (campaign) : request->chapter;
  g_autoptr (WtView) whole = wt_campaign_report_view (campaign, chapter, request->viewer, error);
  g_autoptr (WtList) views = NULL;

  if (!whole)
    return NULL;
  if (!request->all)
    wt_list_append (&views, wt_record_ref (whole));
  g_autoptr (WtList) players = request->all ? wt_campaign_players (whole->campaign) : NULL;
  WT_FOREACH (WtNamed, player, players) {
    WtView *view = wt_campaign_report_view (campaign, chapter, player->id, error);
    if (!view)
      return NULL;
    wt_list_append (&views, view);
  }
  if (!views)
    g_set_error (error, WT_ERROR, WT_ERROR_INVALID,
                 _ ("the campaign has no commanders; --gm gives the GM’s copy"));
  return g_steal_pointer (&views);
}

typedef struct {
  const WtView *view;
  WtPlateStyle style;
  const WtPoster *poster; /* NULL for tokens */
  WtPages pages;
} Sheets;

static void
draw_sheet (cairo_t *cr, guint page, gconstpointer data)
{
  const Sheets *sheets = data;
  if (sheets->poster)
    wt_poster_draw_page (cr, sheets->poster, page);
  else
    wt_counters_draw_page (cr, sheets->view, sheets->style, sheets->pages.width,
                           sheets->pages.height, page);
}

/* Saves a poster or tokens. Returns: (transfer full) (nullable) (element-type WtReportFile) */
static GPtrArray *
export_sheets (const WtView *view, const Request *request, GError **error)
{
  const WtHandoutExport *export = &request->export;
  Sheets sheets = { view, { .grey = export->options.grey }, .pages = { .draw = draw_sheet } };
  WtPages *pages = &sheets.pages;
  g_autoptr (GPtrArray) files = g_ptr_array_new_full (1, (GDestroyNotify) wt_report_file_free);

  wt_handout_page_size (&export->options, &pages->width, &pages->height);
  g_autoptr (WtPoster) poster = request->tokens ? NULL
                                                : wt_poster_new (view, sheets.style, pages->width,
                                                                 pages->height, request->poster);
  sheets.poster = poster;
  pages->data = &sheets;
  pages->len =
      poster ? wt_poster_n_pages (poster) : wt_counters_n_pages (view, pages->width, pages->height);
  GBytes *bytes = wt_pages_to_pdf (pages, NULL, error);
  if (!bytes)
    return NULL;
  g_ptr_array_add (files, wt_report_file_new (g_strdup (export->path), bytes));
  return wt_report_files_write (files, NULL, export->keep, error) ? g_steal_pointer (&files) : NULL;
}

static gboolean
print_files (const WtCli *cli, const GPtrArray *files, const WtView *view, GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (json_t) paths = json_array ();

  for (guint i = 0; i < files->len; i++) {
    g_autofree char *name = g_filename_display_name (((WtReportFile *) files->pdata[i])->path);
    wt_text_add_line (text, 0, _ ("Saved to %s."), name);
    json_array_append_new (paths, json_string (name));
  }
  return cli->json ? wt_cli_print_json (json_pack ("{si sO}", "chapter",
                                                   view->campaign->chapter - 1, "files", paths),
                                        error)
                   : wt_cli_print (text, error);
}

gboolean
wt_cli_handout (WtCli *cli, GError **error)
{
  g_auto (Request)
      request = { .chapter = WT_CLI_UNSET, .poster = WT_CLI_UNSET, .dpi = WT_CLI_UNSET };
  if (!parse (cli, &request, error) || !settle (&request, error))
    return FALSE;

  g_autoptr (WtCampaign) campaign = wt_campaign_load (cli->path, error);
  if (!campaign)
    return FALSE;
  if (campaign->system == WT_SYSTEM_FIELD && (request.tokens || request.poster != WT_CLI_UNSET))
    return wt_cli_misuse (error, _ ("a field battle has no poster or tokens"));
  g_autoptr (WtList) views = take_views (campaign, &request, error);
  G_GNUC_UNUSED g_autoptr (WtPainting) painting = wt_painting_get (campaign->picture);
  gboolean has_map = request.export.format < WT_FORMAT_TEXT && !request.tokens;
  if (!views || (has_map && !wt_painting_check (campaign->picture, error))) {
    wt_file_prefix_error (error, cli->path, 0);
    return FALSE;
  }

  request.export.keep = cli->path;
  g_autoptr (GPtrArray) files = request.tokens || request.poster != WT_CLI_UNSET
                                    ? export_sheets (wt_list_get (views, 0), &request, error)
                                    : wt_handouts_export (views, &request.export, error);
  return files && print_files (cli, files, wt_list_get (views, 0), error);
}
