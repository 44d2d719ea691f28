/* A field battle's dispatch (F34), or one turn of its replay. */
#include "wt-report-parts.h"

#include "wt-grid-dispatch.h"
#include "wt-grid-text.h"

static const WtGridBattle *
battle_of (const WtReport *report)
{
  return report->view->campaign->field;
}

static gboolean
is_readers_turn (const WtReport *report)
{
  return report->view->commander && battle_of (report)->turn == report->view->commander;
}

static void
add_opening (WtReport *report)
{
  const WtGridBattle *battle = battle_of (report);
  const WtGridCommander *reader = wt_grid_commander (battle, report->view->commander);
  const WtGridArmy *army = wt_grid_army_of (battle, report->view->commander);
  g_autofree char *standing = wt_grid_standing_text (battle);
  g_autofree char *weather = wt_grid_weather_text (battle->weather);
  g_autoptr (GString) prose = g_string_new (NULL);

  if (battle->phase == WT_GRID_OVER) {
    wt_prose_add (prose, "%s", standing);
  } else if (is_readers_turn (report)) {
    int allowance = wt_grid_allowance (battle, reader);
    wt_prose_add (prose,
                  WT_PLURAL ("It is your turn, and you have %d complex action.",
                             "It is your turn, and you have %d complex actions.", allowance),
                  allowance);
    g_autofree char *bonus = wt_signed_text (reader->battle);
    if (wt_grid_has_fallen (battle, reader))
      wt_prose_add (prose, _ ("With its commander fallen, the battaile has no saves or messages."));
    else if (reader->battle != 0)
      wt_prose_add (prose, _ ("Your Battle gives %s to their rolls."), bonus);
  } else if (reader && battle->phase == WT_GRID_FIGHTING) {
    wt_prose_add (prose, _ ("It is not your turn."));
  } else if (army && battle->phase == WT_GRID_DEPLOYMENT && battle->deploying == army->id) {
    wt_prose_add (prose, _ ("It is your army’s turn to deploy, from the %s edge."),
                  wt_grid_heading_word (army->home));
    wt_prose_add (prose, _ ("Give each unit a square and a facing. The battaile must stand in one "
                            "chain, with each unit at most 2 squares from the next (F6)."));
  } else if (battle->phase < WT_GRID_FIGHTING) {
    wt_prose_add (prose, _ ("The battle has yet to begin."));
  }
  if (battle->weather && battle->phase != WT_GRID_OVER)
    wt_prose_add (prose, _ ("The weather: %s."), weather);
  if (prose->len > 0)
    wt_report_add (report, WT_BLOCK_PARAGRAPH, NULL, "%s", prose->str);
}

static void
add_briefings (WtReport *report)
{
  const WtGridBattle *battle = battle_of (report);

  wt_report_add (report, WT_BLOCK_SECTION, NULL, _ ("The Field"));
  WT_FOREACH (WtGridBriefing, briefing, battle->briefings) {
    g_auto (GStrv) paragraphs = g_strsplit (briefing->text ? briefing->text : "", "\n", -1);
    if (wt_report_is_gms (report))
      wt_report_add (report, WT_BLOCK_HEADING, NULL, _ ("As told to %s"),
                     wt_grid_side_name (battle, briefing->side));
    for (char **paragraph = paragraphs; *paragraph; paragraph++)
      if (*g_strstrip (*paragraph))
        wt_report_add (report, WT_BLOCK_PARAGRAPH, NULL, "%s", *paragraph);
  }
  wt_report_close_section (report);
}

static void
add_messages (WtReport *report, const WtList *events)
{
  wt_report_add (report, WT_BLOCK_SECTION, NULL, _ ("Messengers"));
  WT_FOREACH (WtGridEvent, event, events) {
    if (event->kind != WT_GRID_EVENT_MESSAGE_ARRIVED)
      continue;
    g_autofree char *label = g_strdup_printf (
        _ ("From %s, in round %d"), wt_grid_commander_name (battle_of (report), event->commander),
        event->amount);
    wt_report_add (report, WT_BLOCK_TALE, label, "%s", event->text ? event->text : "");
  }
  wt_report_close_section (report);
}

static gboolean
is_readers (const WtReport *report, int number)
{
  const WtGridUnit *unit = wt_grid_unit (battle_of (report), number);
  return unit && unit->commander &&
         (!report->view->commander || unit->commander == report->view->commander);
}

/* F34 asks for a short account. What others did that shed no blood shows in the picture. */
static gboolean
is_news (const WtReport *report, const WtGridEvent *event)
{
  switch (event->kind) {
  case WT_GRID_EVENT_MESSAGE_ARRIVED: /* they have a section of their own */
    return FALSE;
  case WT_GRID_EVENT_TRIED:
    return event->rolls != NULL;
  case WT_GRID_EVENT_FACED:
  case WT_GRID_EVENT_MOVED:
  case WT_GRID_EVENT_HALTED:
  case WT_GRID_EVENT_TURNED:
  case WT_GRID_EVENT_FORMED:
  case WT_GRID_EVENT_UNFORMED:
  case WT_GRID_EVENT_STAKED:
  case WT_GRID_EVENT_SPATTERED:
  case WT_GRID_EVENT_FLED:
    return is_readers (report, event->unit);
  case WT_GRID_EVENT_SHOT:
  case WT_GRID_EVENT_PARTING:
    return is_readers (report, event->unit) || is_readers (report, event->other);
  default:
    return TRUE;
  }
}

/* @whole: with nothing left out, and no heading for each round. */
static void
add_account (WtReport *report, const char *title, const WtList *events, gboolean whole)
{
  const WtGridEvent *first = wt_list_get (events, 0);
  int round = first && first->round == battle_of (report)->round ? first->round : -1;

  wt_report_add (report, WT_BLOCK_SECTION, NULL, "%s", title);
  WT_FOREACH (WtGridEvent, event, events) {
    if (!whole && !is_news (report, event))
      continue;
    g_autofree char *text = wt_grid_event_text (battle_of (report), event);
    g_auto (GStrv) lines = wt_grid_event_working (battle_of (report), event);
    g_autofree char *working = g_strjoinv (C_ ("between the clauses of a list", "; "), lines);
    if (!whole && event->round != round && event->round > 0)
      wt_report_add (report, WT_BLOCK_HEADING, NULL, _ ("Round %d"), event->round);
    round = event->round;
    WtBlock *block = wt_report_add (report, WT_BLOCK_EVENT, NULL, "%s", text);
    block->rule = wt_grid_event_rule (event);
    block->working = *working ? wt_report_clean (working) : NULL;
  }
  wt_report_close_section (report);
}

/* Takes the cells before the first NULL. */
#define cells_new(...) copy_cells ((const char *const[]){ __VA_ARGS__ })

static GPtrArray *
copy_cells (const char *const *texts)
{
  GPtrArray *cells = g_ptr_array_new_with_free_func (g_free);

  for (; *texts; texts++)
    g_ptr_array_add (cells, g_strdup (*texts));
  return cells;
}

/* The rank of a target that a bare order reaches: above any chance. */
#define AT_ONCE 101

/* Returns: (transfer full): the enemies that a unit can strike that way, the surest first. */
static char *
targets_text (const WtGridBattle *battle, const WtGridOptions *options, WtGridReachKind kind)
{
  GString *text = g_string_new (NULL);

  for (int chance = AT_ONCE, next = 0; options && chance > 0; chance = next, next = 0) {
    g_autoptr (GString) list = g_string_new (NULL);
    for (guint i = 0; i < options->reach->len; i++) {
      const WtGridReach *reach = &g_array_index (options->reach, WtGridReach, i);
      const WtGridUnit *enemy =
          reach->kind == kind ? wt_grid_unit_at (battle, reach->square) : NULL;
      int rank = reach->at_once ? AT_ONCE : reach->chance;
      if (enemy && rank == chance)
        wt_text_list_add (list, wt_grid_unit_label (enemy->number).text);
      else if (enemy && rank < chance)
        next = MAX (next, rank);
    }
    if (list->len > 0)
      wt_text_clause_begin (text);
    if (list->len > 0 && chance < AT_ONCE)
      /* Translators: a list of units, and the chance of the turns or sidesteps that must come
       * first. */
      g_string_append_printf (text, _ ("%s after manoeuvring (%d%%)"), list->str, chance);
    else
      g_string_append (text, list->str);
  }
  return g_string_free (text, FALSE);
}

/* Returns: (transfer full) */
static char *
place_text (const WtGridUnit *unit)
{
  return wt_grid_on_field (unit)
             ? g_strdup_printf (_ ("%s, facing %s"), wt_square_label (unit->at).text,
                                wt_grid_heading_word (unit->facing))
             : g_strdup ("");
}

/* A unit's place and state read well without their headings. */
static void
add_columns (WtReport *report, GPtrArray *cells)
{
  wt_report_add_cells (report, WT_BLOCK_COLUMNS, cells);
  g_array_index (report->blocks, WtBlock, report->blocks->len - 1).n_evident = 3;
}

static void
add_own_unit (WtReport *report, const WtGridUnit *unit)
{
  const WtGridBattle *battle = battle_of (report);
  g_autoptr (WtGridOptions) options = is_readers_turn (report) && wt_grid_on_field (unit)
                                          ? wt_grid_options (battle, NULL, unit->number)
                                          : NULL;
  g_autofree char *known = wt_grid_own_unit_facts (battle, unit);
  g_autoptr (GString) facts = g_string_new (known);
  g_autofree char *move = g_strdup_printf ("%d", wt_grid_move (battle, unit));
  g_autofree char *attack = targets_text (battle, options, WT_GRID_REACH_ATTACK);
  g_autofree char *shoot = targets_text (battle, options, WT_GRID_REACH_SHOOT);
  g_autofree char *place = place_text (unit);

  if (unit->number == wt_grid_commander (battle, unit->commander)->personal)
    wt_facts_add (facts, _ ("Your own unit"));
  wt_report_add_cells (report, WT_BLOCK_ROW,
                       cells_new (wt_grid_unit_name (battle, unit->number), place, facts->str,
                                  unit->gone ? "" : move, is_readers_turn (report) ? attack : NULL,
                                  shoot, NULL));
}

static void
add_battaile (WtReport *report, const WtList *units)
{
  wt_report_add (report, WT_BLOCK_SECTION, NULL, _ ("Your Battaile"));
  add_columns (report, cells_new (_ ("Unit"), C_ ("unit", "Place"), C_ ("unit", "State"),
                                  C_ ("statistic", "Move"),
                                  is_readers_turn (report) ? _ ("Can attack") : NULL,
                                  _ ("Can shoot"), NULL));
  WT_FOREACH (WtGridUnit, unit, units)
    add_own_unit (report, unit);
}

/* F25: the wind makes them differ from one direction to the next. */
static void
add_range (WtReport *report, WtId type)
{
  const WtGridBattle *battle = battle_of (report);
  WtGridRange across = wt_grid_range (battle, type, 1, 1);
  g_autoptr (GString) text = g_string_new (NULL);

  for (WtGridDirection way = WT_GRID_NORTH; way < WT_GRID_N_DIRECTIONS; way += 2) {
    WtGridRange range = wt_grid_range (battle, type, wt_grid_dx[way], wt_grid_dy[way]);
    if (range.most != across.most || range.close != across.close)
      wt_prose_add (text, _ ("Shooting %s, %d squares, and deadly to %d."),
                    wt_grid_heading_word (way), range.most, range.close);
  }
  if (across.most == 0 && text->len == 0)
    wt_prose_add (text, _ ("No use in this weather."));
  else
    wt_prose_add (text,
                  text->len ? _ ("Any other way, %d squares, and deadly to %d.")
                            : _ ("%d squares, and deadly to %d."),
                  across.most, across.close);
  wt_report_add (report, WT_BLOCK_EVENT, wt_grid_type_name (battle, type), "%s", text->str)->rule =
      "F25";
}

static void
add_ranges (WtReport *report, const WtList *units)
{
  const WtGridBattle *battle = battle_of (report);
  g_autoptr (WtIds) types = NULL;

  wt_report_add (report, WT_BLOCK_SECTION, NULL, _ ("Ranges Today"));
  WT_FOREACH (WtGridUnit, unit, units)
    if (!unit->gone && wt_grid_kit (battle->rules, wt_grid_unit_type (battle, unit->type)).weapon)
      wt_ids_add (&types, unit->type);
  WT_FOREACH_ID (type, types)
    add_range (report, type);
  wt_report_close_section (report);
}

static void
add_sighted (WtReport *report, const WtGridSide *side, const char *title)
{
  const WtGridBattle *battle = battle_of (report);
  gboolean begun = FALSE;

  WT_FOREACH (WtGridUnit, unit, battle->units) {
    gboolean own = unit->commander && unit->commander == report->view->commander;
    if (own || !wt_grid_on_field (unit) || wt_grid_side_of (battle, unit) != side)
      continue;
    g_autofree char *facts = wt_grid_unit_facts (battle, unit);
    g_autofree char *place = place_text (unit);
    if (!begun) {
      wt_report_add (report, WT_BLOCK_SECTION, NULL, "%s", title);
      add_columns (report, cells_new (_ ("Unit"), C_ ("unit", "Place"), C_ ("unit", "State"),
                                      unit->commander ? _ ("Under") : NULL, NULL));
    }
    begun = TRUE;
    wt_report_add_cells (
        report, WT_BLOCK_ROW,
        cells_new (wt_grid_unit_name (battle, unit->number), place, facts,
                   unit->commander ? wt_grid_commander_name (battle, unit->commander) : NULL,
                   NULL));
  }
}

static void
add_sight (WtReport *report)
{
  const WtGridBattle *battle = battle_of (report);

  if (wt_report_is_gms (report)) {
    WT_FOREACH (WtGridSide, side, battle->sides)
      add_sighted (report, side, wt_name (side));
    return;
  }
  add_sighted (report, wt_grid_other_side (battle, report->view->faction), _ ("Enemies in Sight"));
  add_sighted (report, wt_grid_side (battle, report->view->faction),
               report->view->commander ? _ ("Friends in Sight") : _ ("Your Units"));
}

char *
wt_report_field_date (const WtGridDispatch *dispatch)
{
  const WtGridBattle *battle = dispatch->view.campaign->field;
  const WtGridTurn turn = { .round = battle->round, .commander = dispatch->scene };

  if (dispatch->scene)
    return wt_grid_turn_title (battle, &turn);
  if (battle->phase == WT_GRID_OVER)
    return g_strdup (_ ("After the battle"));
  return wt_grid_standing_text (battle);
}

void
wt_report_add_field (WtReport *report)
{
  const WtGridDispatch *dispatch = wt_view_as_dispatch (report->view);
  const WtGridBattle *battle = battle_of (report);
  g_autoptr (WtList) units =
      report->view->commander ? wt_grid_battaile (battle, report->view->commander) : NULL;

  if (dispatch->scene) {
    add_account (report, report->date, dispatch->events, TRUE);
    return;
  }
  add_opening (report);
  if (battle->phase < WT_GRID_FIGHTING)
    add_briefings (report);
  if (!wt_report_is_gms (report))
    add_messages (report, dispatch->events);
  if (battle->phase >= WT_GRID_FIGHTING)
    add_account (report, wt_report_is_gms (report) ? _ ("The Last Turn") : _ ("What Has Happened"),
                 dispatch->events, wt_report_is_gms (report));
  if (units)
    add_battaile (report, units);
  if (battle->phase != WT_GRID_OVER && battle->weather)
    add_ranges (report, units);
  add_sight (report);
  if (battle->phase != WT_GRID_OVER && !wt_report_is_gms (report))
    wt_report_add_field_rules (report, dispatch->newcomer, is_readers_turn (report));
}
