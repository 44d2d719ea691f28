/* Battles, each with its whole working as a table: a row for each unit, a column for each round. */
#include "wt-battle-sums.h"
#include "wt-report-parts.h"

/* The first table has the units' figures too, and so has room for fewer rounds. */
#define FIRST_ROUNDS 6
#define LATER_ROUNDS 10
/* More marks than for this volley would not fit a cell. */
#define LAST_VOLLEY_MARKED 6

typedef struct {
  WtReport *report;
  const WtBattle *battle;
  GHashTable *places; /* a unit's id to 1 + its place among the fighters */
  guint first, end;   /* the rounds of the table in hand */
  gboolean slid, doubled;
} Working;

static GPtrArray *
new_cells (void)
{
  return g_ptr_array_new_with_free_func (g_free);
}

#define ADD_CELL(cells, ...) g_ptr_array_add (cells, g_strdup_printf (__VA_ARGS__))

static char *
blow_text (Working *working, const WtStrike *strike, const WtFighter *striker)
{
  guint number = GPOINTER_TO_UINT (g_hash_table_lookup (working->places, strike->at));
  const WtFighter *target = wt_list_get (working->battle->fighters, number - 1);
  int fortitude = target ? target->fortitude : working->battle->wall_fortitude;
  gboolean breaks = strike->total >= fortitude && strike->total - fortitude < strike->damage;
  g_autofree char *lane = wt_lane_text (strike->lane);
  g_autofree char *at = target ? wt_fighter_key (working->battle, target)
                               : g_strdup_printf (_ ("wall\u00a0%s"), lane);
  GString *text = g_string_new (NULL);

  for (int volley = 1; volley < MIN (strike->volley, LAST_VOLLEY_MARKED); volley++)
    g_string_append (text, "»");
  /* Translators: a blow's damage, and the unit or wall that took it. */
  g_string_append_printf (text, _ ("%d on %s"), strike->damage, at);
  working->slid |= strike->volley > 1;
  working->doubled |= strike->base != striker->strength;
  return g_string_free (g_string_append (text, breaks ? "†" : ""), FALSE);
}

static void
add_blows (Working *working, GPtrArray *cells, const WtFighter *fighter)
{
  for (guint i = working->first; i < working->end; i++) {
    const WtRound *round = wt_list_get (working->battle->rounds, i);
    char *text = NULL;
    WT_FOREACH (WtStrike, strike, round->strikes)
      if (strike->by == fighter->id && !text)
        text = blow_text (working, strike, fighter);
    g_ptr_array_add (cells, text ? text : g_strdup (""));
  }
}

static void
add_figures (const Working *working, GPtrArray *cells, const WtFighter *fighter)
{
  WtNames *names = working->report->names;
  g_autofree char *lane = wt_lane_text (fighter->lane);

  ADD_CELL (cells, fighter->back ? _ ("%s\u00a0behind") : "%s", lane);
  for (WtFighterFigure figure = WT_FIGURE_STRENGTH; figure <= WT_FIGURE_FORTITUDE; figure++)
    g_ptr_array_add (cells, wt_sum_text (wt_figure_sum (names, working->battle, fighter, figure)));
  if (working->battle->advantage != WT_SIDE_NONE)
    g_ptr_array_add (cells, fighter->bonus ? wt_signed_text (fighter->bonus) : g_strdup (""));
}

/* Returns: (transfer full): a row, with only its first cell. */
static GPtrArray *
row_cells (const Working *working, const WtFighter *fighter)
{
  GPtrArray *cells = new_cells ();
  g_autofree char *key = wt_fighter_key (working->battle, fighter);

  ADD_CELL (cells, "%s %s", key,
            wt_names_unit_briefly (working->report->names, fighter->id, fighter->type));
  return cells;
}

static void
add_row (Working *working, const WtFighter *fighter)
{
  GPtrArray *cells = row_cells (working, fighter);

  if (working->first == 0)
    add_figures (working, cells, fighter);
  add_blows (working, cells, fighter);
  if (working->end == wt_list_len (working->battle->rounds)) {
    if (fighter->fate == WT_FATE_FIGHTING)
      ADD_CELL (cells, _ ("%d, stood"), fighter->damage);
    else
      ADD_CELL (cells, fighter->fate == WT_FATE_FLED ? _ ("%d, fled") : _ ("%d, Destroyed"),
                fighter->damage);
  }
  wt_report_add_cells (working->report, WT_BLOCK_ROW, cells);
}

static char *
roll_text (const WtBattle *battle, const WtRound *round, WtSide side)
{
  g_autofree char *chaos = wt_signed_text (round->chaos[side]);
  g_autofree char *roll = battle->wage_war[side] > 0
                              ? g_strdup_printf ("%d+%d", round->roll[side], battle->wage_war[side])
                              : g_strdup_printf ("%d", round->roll[side]);

  if (round->roll[side] == 0)
    return g_strdup ("");
  /* Translators: the dice, and the Chaos that they give. */
  return g_strdup_printf (round->ruled[side] ? _ ("GM’s %s: %s") : _ ("roll %s: %s"), roll, chaos);
}

/* Heads the rows of @fighter's force. The side's rolls go with its leading force. */
static void
add_group (const Working *working, const WtFighter *fighter, guint n_figures)
{
  const WtBattle *battle = working->battle;
  gboolean leads = fighter->force == battle->leader[fighter->side];
  GPtrArray *cells = new_cells ();

  ADD_CELL (cells,
            fighter->side == WT_SIDE_ATTACKER ? _ ("Attacking: %s, Morale %d")
                                              : _ ("Defending: %s, Morale %d"),
            wt_names_force (working->report->names, fighter->force), fighter->morale);
  for (guint i = 0; i < n_figures; i++)
    g_ptr_array_add (cells, g_strdup (""));
  for (guint i = working->first; leads && i < working->end; i++)
    g_ptr_array_add (cells, roll_text (battle, wt_list_get (battle->rounds, i), fighter->side));
  wt_report_add_cells (working->report, WT_BLOCK_GROUP, cells);
}

static void
add_table (Working *working)
{
  const WtBattle *battle = working->battle;
  GPtrArray *cells = new_cells ();
  WtId force = NULL;

  ADD_CELL (cells, _ ("Unit"));
  if (working->first == 0) {
    ADD_CELL (cells, _ ("Lane"));
    ADD_CELL (cells, _ ("Strength"));
    ADD_CELL (cells, _ ("Fortitude"));
    if (battle->advantage != WT_SIDE_NONE)
      ADD_CELL (cells, C_ ("Advantage", "Adv."));
  }
  guint n_figures = cells->len - 1;
  for (guint i = working->first; i < working->end; i++) {
    const WtRound *round = wt_list_get (battle->rounds, i);
    g_ptr_array_add (cells, wt_round_title (round->kind, round->number));
  }
  if (working->end == wt_list_len (battle->rounds))
    ADD_CELL (cells, _ ("Damage"));
  wt_report_add_cells (working->report, WT_BLOCK_COLUMNS, cells);
  WT_FOREACH (WtFighter, fighter, battle->fighters) {
    if (fighter->force != force)
      add_group (working, fighter, n_figures);
    force = fighter->force;
    add_row (working, fighter);
  }
}

static void
add_key (const Working *working)
{
  const WtBattle *battle = working->battle;
  g_autoptr (GString) prose = g_string_new (NULL);

  wt_prose_add (
      prose,
      _ ("Each roll is followed by its Chaos. A blow is Strength + Advantage + Chaos, and at "
         "least 0 (B5)."));
  if (battle->wage_war[WT_SIDE_ATTACKER] > 0 || battle->wage_war[WT_SIDE_DEFENDER] > 0)
    wt_prose_add (prose, _ ("A commander who Wages War adds Morale to the roll."));
  if (working->doubled)
    wt_prose_add (prose, _ ("In the free round, light units strike with Strength ×%d (B9)."),
                  working->report->view->campaign->rules->ambush_multiplier);
  wt_prose_add (prose, _ ("†\u00a0The target’s damage reached its Fortitude, and it broke (B7)."));
  if (working->slid)
    wt_prose_add (prose, _ ("»\u00a0Struck after the lines slid (B8)."));
  wt_prose_add (prose, _ ("Damage beyond Fortitude + Morale destroys a unit (B10)."));
  wt_report_add (working->report, WT_BLOCK_NOTE, NULL, "%s", prose->str);
}

/* It had no lanes, blows or damage. */
static void
add_field_fates (WtReport *report, const WtBattle *battle)
{
  static const char *const fates[] = { [WT_FATE_FIGHTING] = NC_ ("unit", "stood"),
                                       [WT_FATE_FLED] = NC_ ("unit", "fled"),
                                       [WT_FATE_DESTROYED] = NC_ ("unit", "Destroyed") };
  const Working working = { report, .battle = battle };
  GPtrArray *cells = new_cells ();
  WtId force = NULL;

  ADD_CELL (cells, _ ("Unit"));
  ADD_CELL (cells, _ ("Outcome"));
  wt_report_add_cells (report, WT_BLOCK_COLUMNS, cells);
  WT_FOREACH (WtFighter, fighter, battle->fighters) {
    if (fighter->force != force)
      add_group (&working, fighter, 1);
    force = fighter->force;
    cells = row_cells (&working, fighter);
    ADD_CELL (cells, "%s", g_dpgettext2 (GETTEXT_PACKAGE, "unit", fates[fighter->fate]));
    wt_report_add_cells (report, WT_BLOCK_ROW, cells);
  }
  wt_report_add (
      report, WT_BLOCK_NOTE, NULL, "%s",
      _ ("This battle was fought square by square. A unit is Destroyed if it surrendered "
         "or lost seven men in ten, and otherwise has fled if it was broken (F40)."));
}

static void
add_battle_heading (WtReport *report, const WtEvent *event)
{
  const WtBattle *battle = event->battle;
  g_autofree char *title = g_strdup_printf (_ ("The battle of %s, Phase %d"),
                                            wt_names_province (report->names, battle->province),
                                            wt_stage_phase (event->stage));
  g_autofree char *result = wt_battle_text (report->names, battle);
  g_autofree char *advantage = wt_advantage_text (report->names, battle);
  g_autoptr (GString) prose = g_string_new (result);

  WT_FOREACH (WtEdge, edge, battle->edges)
    wt_prose_add (prose, WT_PLURAL ("%d Edge to %s: %s.", "%d Edges to %s: %s.", edge->count),
                  edge->count,
                  wt_names_force (report->names, battle->leader[edge->side == WT_SIDE_DEFENDER]),
                  wt_edge_label (edge->cause));
  wt_prose_add (prose, "%s", advantage);
  if (battle->walls_before > 0)
    wt_prose_add (
        prose,
        WT_PLURAL ("The defender had %d wall or field work of Fortitude %d, and %d fell.",
                   "The defender had %d walls or field works of Fortitude %d, and %d fell.",
                   battle->walls_before),
        battle->walls_before, battle->wall_fortitude, battle->walls_before - battle->walls_after);
  wt_report_add (report, WT_BLOCK_BATTLE, title, "%s", prose->str)->battle = battle;
}

static void
add_battle (WtReport *report, const WtEvent *event)
{
  g_autoptr (GHashTable) places = g_hash_table_new (NULL, NULL);
  Working working = { report, event->battle, .places = places };
  guint n_rounds = wt_list_len (event->battle->rounds);

  WT_FOREACH (WtFighter, fighter, event->battle->fighters)
    g_hash_table_insert (places, (gpointer) fighter->id,
                         GUINT_TO_POINTER (g_hash_table_size (places) + 1));
  add_battle_heading (report, event);
  if (event->battle->on_field) {
    add_field_fates (report, event->battle);
    return;
  }
  do {
    working.first = working.end;
    working.end = MIN (n_rounds, working.first + (working.first ? LATER_ROUNDS : FIRST_ROUNDS));
    add_table (&working);
  } while (working.end < n_rounds);
  add_key (&working);
}

void
wt_report_add_battles (WtReport *report)
{
  wt_report_add (report, WT_BLOCK_SECTION, NULL,
                 wt_report_is_gms (report) ? _ ("The battles") : _ ("Your battles"));
  WT_FOREACH (WtEvent, event, wt_report_events (report))
    if (event->battle)
      add_battle (report, event);
  wt_report_close_section (report);
}
