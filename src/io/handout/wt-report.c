#include "wt-report-parts.h"

#define LEFT_TO_RIGHT_MARK "\u200e"

static gboolean
is_right_to_left (gunichar letter)
{
  return ((letter >= 0x0590 && letter <= 0x08ff) || (letter >= 0xfb1d && letter <= 0xfdff) ||
          (letter >= 0xfe70 && letter <= 0xfefc));
}

static gboolean
is_direction_mark (gunichar letter)
{
  return (letter >= 0x202a && letter <= 0x202e) || (letter >= 0x2066 && letter <= 0x2069) ||
         letter == 0x200e || letter == 0x200f;
}

/* Returns: (transfer full) */
static char *
make_plain (const char *text)
{
  GString *out = g_string_sized_new (strlen (text));

  for (const char *at = text; *at; at = g_utf8_next_char (at)) {
    gunichar letter = g_utf8_get_char (at);
    gboolean space = g_unichar_iscntrl (letter) || letter == 0x2028 || letter == 0x2029;
    if (!is_direction_mark (letter))
      g_string_append_unichar (out, space ? ' ' : letter);
  }
  return g_strstrip (g_string_free (out, FALSE));
}

/* Without marks round it, a name in Hebrew would turn its whole line about, or swallow the figure
 * or the name that follows it. */
char *
wt_report_clean (const char *text)
{
  g_autofree char *plain = make_plain (text);
  GString *out = g_string_sized_new (strlen (plain));
  gsize leftward = 0; /* where the last right-to-left word ends, until it is marked */

  for (const char *at = plain; *at; at = g_utf8_next_char (at)) {
    gunichar letter = g_utf8_get_char (at);
    gboolean backward = is_right_to_left (letter);
    if (backward && !leftward)
      g_string_append (out, LEFT_TO_RIGHT_MARK);
    if (leftward && letter != ' ' && !backward) {
      g_string_insert (out, (gssize) leftward, LEFT_TO_RIGHT_MARK);
      leftward = 0;
    }
    g_string_append_unichar (out, letter);
    if (backward)
      leftward = out->len;
  }
  return g_string_free (g_string_append (out, leftward ? LEFT_TO_RIGHT_MARK : ""), FALSE);
}

WtBlock *
wt_report_add (WtReport *report, WtBlockKind kind, const char *label, const char *format, ...)
{
  va_list arguments;
  va_start (arguments, format);
  g_autofree char *text = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  /* A tale may be right to left throughout, and then reads well as it is. */
  WtBlock block = { kind, label ? wt_report_clean (label) : NULL,
                    .text = kind == WT_BLOCK_TALE ? make_plain (text) : wt_report_clean (text) };
  g_array_append_val (report->blocks, block);
  return &g_array_index (report->blocks, WtBlock, report->blocks->len - 1);
}

void
wt_report_add_cells (WtReport *report, WtBlockKind kind, GPtrArray *cells)
{
  GStrv clean = g_new0 (char *, cells->len + 1);
  for (guint i = 0; i < cells->len; i++)
    clean[i] = wt_report_clean (cells->pdata[i]);
  wt_report_add (report, kind, NULL, "%s", "")->cells = clean;
  g_ptr_array_unref (cells);
}

void
wt_report_close_section (WtReport *report)
{
  if (wt_report_block (report, report->blocks->len - 1)->kind == WT_BLOCK_SECTION)
    g_array_set_size (report->blocks, report->blocks->len - 1);
}

const char *
wt_report_side (const WtReport *report, WtId faction)
{
  return faction ? wt_names_faction (report->present, faction) : _ ("no banner");
}

static void
tell_orders (GString *prose, const WtReport *report)
{
  int given = 0;
  int refused = 0;

  WT_FOREACH (WtEvent, event, wt_report_events (report)) {
    given += event->kind == WT_EVENT_ORDER_DONE || event->kind == WT_EVENT_ORDER_REFUSED;
    refused += event->kind == WT_EVENT_ORDER_REFUSED;
  }
  if (given == 0)
    wt_prose_add (prose, _ ("No orders were given."));
  else if (refused == 0)
    wt_prose_add (prose,
                  WT_PLURAL ("%d order was given, and it was obeyed.",
                             "%d orders were given, and all were obeyed.", given),
                  given);
  else
    wt_prose_add (prose,
                  WT_PLURAL ("%d order was given, and %d could not be obeyed.",
                             "%d orders were given, and %d could not be obeyed.", given),
                  given, refused);
}

/* Returns: the side of @battle on which the reader's forces fought. */
static WtSide
readers_side (const WtReport *report, const WtBattle *battle)
{
  const WtChapter *chapter = report->view->report;

  WT_FOREACH (WtFighter, fighter, battle->fighters) {
    const WtForce *was = wt_campaign_force (chapter->before, fighter->force);
    const WtForce *now = wt_campaign_force (chapter->after, fighter->force);
    if ((was && was->commander) || (now && now->commander))
      return fighter->side;
  }
  return WT_SIDE_NONE;
}

static void
tell_battles (GString *prose, const WtReport *report)
{
  g_autoptr (GString) won = g_string_new (NULL);
  g_autoptr (GString) lost = g_string_new (NULL);
  g_autoptr (GString) fought = g_string_new (NULL);

  WT_FOREACH (WtEvent, event, wt_report_events (report)) {
    if (!event->battle)
      continue;
    WtSide side = wt_report_is_gms (report) ? WT_SIDE_NONE : readers_side (report, event->battle);
    gboolean decided = side != WT_SIDE_NONE && event->battle->result < WT_RESULT_DRAW;
    GString *outcome = event->battle->result == (WtResult) side ? won : lost;
    wt_text_list_add (decided ? outcome : fought,
                      wt_names_province (report->names, event->battle->province));
  }
  if (won->len > 0)
    wt_prose_add (prose, _ ("The day was yours at %s."), won->str);
  if (lost->len > 0)
    wt_prose_add (prose, _ ("The day went against you at %s."), lost->str);
  if (fought->len > 0)
    wt_prose_add (prose, _ ("There was battle at %s."), fought->str);
}

static void
tell_strength (GString *prose, const WtReport *report)
{
  int forces = 0;
  int units = 0;
  int hungry = 0;

  WT_FOREACH (WtForce, force, report->view->campaign->forces) {
    forces += force->known == WT_KNOWN_WHOLLY;
    units += force->known == WT_KNOWN_WHOLLY ? wt_force_size (force) : 0;
    hungry += force->hunger > 0;
  }
  g_autofree char *size = g_strdup_printf (WT_PLURAL ("%d unit", "%d units", units), units);
  if (forces == 0)
    wt_prose_add (prose, wt_report_is_gms (report) ? _ ("No force is in the field.")
                                                   : _ ("You have no force in the field."));
  else if (wt_report_is_gms (report))
    wt_prose_add (prose,
                  WT_PLURAL ("%d force is in the field, of %s.",
                             "%d forces are in the field, with %s in all.", forces),
                  forces, size);
  else
    wt_prose_add (prose,
                  WT_PLURAL ("You have %d force in the field, of %s.",
                             "You have %d forces in the field, with %s in all.", forces),
                  forces, size);
  if (hungry > 0)
    wt_prose_add (prose,
                  WT_PLURAL ("%d force is going hungry.", "%d forces are going hungry.", hungry),
                  hungry);
}

static void
add_opening (WtReport *report)
{
  static const char *const turns[WT_N_SEASONS] = {
    N_ ("The snows are gone, and spring is here."),
    N_ ("Spring has given way to summer."),
    N_ ("Summer is spent, and autumn is upon us."),
    N_ ("The leaves are down, and winter has come."),
  };
  static const char *const beginnings[WT_N_SEASONS] = {
    N_ ("It is spring, and the war lies ahead."),
    N_ ("It is summer, and the war lies ahead."),
    N_ ("It is autumn, and the war lies ahead."),
    N_ ("It is winter, and the war lies ahead."),
  };
  const WtView *view = report->view;
  g_autoptr (GString) prose = g_string_new (NULL);

  wt_prose_add (prose, "%s", _ ((view->report ? turns : beginnings)[view->campaign->season]));
  if (view->report)
    tell_orders (prose, report);
  tell_battles (prose, report);
  tell_strength (prose, report);
  wt_report_add (report, WT_BLOCK_PARAGRAPH, NULL, "%s", prose->str);
}

static void
address (WtReport *report)
{
  const WtView *view = report->view;
  const WtCampaign *told = view->report ? view->report->before : view->campaign;
  const WtGridDispatch *dispatch = wt_view_as_dispatch (view);
  g_autofree char *date = dispatch ? wt_report_field_date (dispatch)
                          : told->realms
                              ? g_strdup_printf (_ ("The report of turn %d"), told->chapter - 1)
                              : g_strdup_printf (view->report ? _ ("The report of chapter %d, %s")
                                                              : _ ("The eve of chapter %d, %s"),
                                                 told->chapter, wt_season_word (told->season));

  report->war = wt_report_clean (view->campaign->name ? view->campaign->name : _ ("The war"));
  report->date = wt_report_clean (date);
  if (wt_report_is_gms (report)) {
    report->warning = _ ("GM ONLY: this copy holds every secret");
    report->reader = g_strdup (_ ("GM ONLY"));
    report->title = g_strdup (_ ("The GM’s copy"));
    return;
  }
  report->reader =
      wt_report_clean (view->commander ? wt_names_commander (report->present, view->commander)
                                       : wt_names_faction (report->present, view->faction));
  report->title = g_strdup_printf (_ ("To %s"), report->reader);
}

static void
clear_block (gpointer data)
{
  WtBlock *block = data;
  g_free (block->label);
  g_free (block->text);
  g_free (block->working);
  g_strfreev (block->cells);
}

WtReport *
wt_report_new (const WtView *view)
{
  WtReport *report = g_new0 (WtReport, 1);

  report->view = wt_record_ref (view);
  report->names = wt_names_new (view->report ? view->report->before : view->campaign,
                                view->report ? view->report->after : NULL);
  report->present = wt_names_new (view->campaign, NULL);
  report->blocks = g_array_new (FALSE, FALSE, sizeof (WtBlock));
  g_array_set_clear_func (report->blocks, clear_block);
  address (report);
  if (wt_view_as_dispatch (view)) {
    wt_report_add_field (report);
    return report;
  }
  if (view->campaign->realms) {
    wt_report_add_kingdom (report);
    return report;
  }
  add_opening (report);
  wt_report_add_forces (report);
  wt_report_add_account (report);
  wt_report_add_battles (report);
  wt_report_add_watch (report);
  wt_report_add_news (report);
  wt_report_add_received (report);
  wt_report_add_slips (report);
  return report;
}

void
wt_report_free (WtReport *report)
{
  g_array_unref (report->blocks);
  wt_names_free (report->names);
  wt_names_free (report->present);
  wt_record_unref (report->view);
  g_free (report->title);
  g_free (report->reader);
  g_free (report->war);
  g_free (report->date);
  g_free (report);
}
