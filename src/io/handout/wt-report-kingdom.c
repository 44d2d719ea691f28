/* The report of a kingdom's turn: its sheet, its armies, and what happened. */
#include "wt-report-parts.h"

#include "wt-encounter-log.h"
#include "wt-kingdom-sums.h"
#include "wt-log-text.h"
#include "wt-realm-labels.h"
#include "wt-roll-text.h"
#include "wt-stat-block.h"

/* @value, @aside: (transfer full); the second is (nullable). */
static void
add_cell (GPtrArray *cells, const char *label, char *value, char *aside)
{
  g_ptr_array_add (cells, g_strdup (label));
  g_ptr_array_add (cells, value);
  g_ptr_array_add (cells, aside ? aside : g_strdup (""));
}

static void
add_number (GPtrArray *cells, const char *label, int value)
{
  add_cell (cells, label, g_strdup_printf ("%d", value), NULL);
}

static void
add_skills (WtReport *report, const WtKingdom *kingdom)
{
  for (WtRank rank = WT_N_RANKS; rank-- > 0;) {
    g_autoptr (GString) skills = g_string_new (NULL);
    for (WtSkill skill = 0; skill < WT_N_SKILLS; skill++) {
      g_autofree char *modifier = wt_modifier_text (kingdom->modifiers[skill]);
      g_autofree char *item = g_strconcat (wt_skill_label (skill), "\u00a0", modifier, NULL);
      if (kingdom->ranks[skill] == rank)
        wt_text_list_add (skills, item);
    }
    if (skills->len > 0)
      wt_report_add (report, WT_BLOCK_PARAGRAPH, wt_rank_label (rank), "%s", skills->str);
  }
}

static void
add_sheet (WtReport *report, const WtKingdom *kingdom)
{
  const WtCampaign *campaign = report->view->campaign;
  int hexes = wt_kingdom_size (campaign, kingdom);
  WtSum control = { 0 };

  wt_kingdom_add_control_dc (campaign, kingdom, &control);
  g_autofree char *size =
      g_strdup_printf (WT_PLURAL ("%d hex · Control DC %d", "%d hexes · Control DC %d", hexes),
                       hexes, wt_sum_value (&control));
  GPtrArray *cells = g_ptr_array_new_with_free_func (g_free);
  WtBlock *head = wt_report_add (report, WT_BLOCK_CARD, wt_report_side (report, kingdom->id),
                                 _ ("Kingdom %d"), kingdom->level);

  head->faction = kingdom->id;
  head->cells = g_strdupv ((char *[]){ size, NULL });
  add_number (cells, _ ("RP"), kingdom->rp);
  add_number (cells, _ ("Food"), kingdom->food);
  add_number (cells, _ ("Consumption"), wt_kingdom_upkeep (campaign, kingdom).total);
  add_number (cells, kingdom->infamous ? _ ("Infamy") : _ ("Fame"), kingdom->fame);
  add_number (cells, _ ("XP"), kingdom->xp);
  wt_report_add_cells (report, WT_BLOCK_FIGURES, cells);
  cells = g_ptr_array_new_with_free_func (g_free);
  add_number (cells, _ ("Unrest"), kingdom->unrest);
  for (WtRuin ruin = 0; ruin < WT_N_RUINS; ruin++)
    add_number (cells, wt_ruin_label (ruin), kingdom->ruins[ruin]);
  wt_report_add_cells (report, WT_BLOCK_FIGURES, cells);
  add_skills (report, kingdom);
}

/* @stats: ends with WT_N_STATS. */
static void
add_figures (WtReport *report, const WtStatBlock *block, const WtStat *stats)
{
  GPtrArray *cells = g_ptr_array_new_with_free_func (g_free);

  for (; *stats != WT_N_STATS; stats++) {
    const WtStatFigure *figure = &block->figures[*stats];
    add_cell (cells, figure->label, g_strdup (figure->text), g_strdup (figure->aside));
  }
  wt_report_add_cells (report, WT_BLOCK_FIGURES, cells);
}

static void
add_lines (WtReport *report, const WtStatBlock *block)
{
  const WtStatFigure *figures = block->figures;

  for (WtStat stat = WT_STAT_MELEE; stat <= WT_STAT_RANGED; stat++) {
    g_autofree char *text = figures[stat].label ? wt_stat_figure_text (&figures[stat]) : NULL;
    if (text)
      wt_report_add (report, WT_BLOCK_PARAGRAPH, figures[stat].label, "%s", text);
  }
  wt_report_add (report, WT_BLOCK_PARAGRAPH, figures[WT_STAT_CONSUMPTION].label,
                 C_ ("a figure; another's name and figure", "%s; %s %s"),
                 figures[WT_STAT_CONSUMPTION].text, figures[WT_STAT_RECRUITMENT_DC].label,
                 figures[WT_STAT_RECRUITMENT_DC].text);
  for (WtItemList list = 0; list < WT_N_ITEM_LISTS; list++) {
    for (guint i = 0; i < block->items[list]->len; i++) {
      const WtStatItem *item = &g_array_index (block->items[list], WtStatItem, i);
      wt_report_add (report, WT_BLOCK_PARAGRAPH, item->name, "%s", item->text ? item->text : "");
    }
  }
}

static void
add_army (WtReport *report, const WtArmy *army)
{
  static const WtStat defences[] = { WT_STAT_AC,     WT_STAT_MAX_HP,   WT_STAT_MANEUVER,
                                     WT_STAT_MORALE, WT_STAT_SCOUTING, WT_N_STATS };
  g_autoptr (WtStatBlock) block = wt_stat_block_new (report->view->campaign, army, NULL);
  g_autoptr (GString) traits = g_string_new (NULL);

  for (guint i = 0; i < block->traits->len; i++)
    wt_text_list_add (traits, block->traits->pdata[i]);
  g_string_append_printf (traits, " · %s", block->whereabouts);
  g_autofree char *line = wt_report_clean (traits->str);
  WtBlock *head = wt_report_add (report, WT_BLOCK_CARD, block->name, "%s", block->rank);
  head->faction = army->faction;
  head->cells = g_strdupv ((char *[]){ line, NULL });
  add_figures (report, block, defences);
  if (army->description)
    wt_report_add (report, WT_BLOCK_TALE, NULL, "%s", army->description);
  add_lines (report, block);
}

static void
add_sighting (WtReport *report, const WtArmy *army)
{
  const WtCampaign *campaign = report->view->campaign;
  g_autoptr (WtStatBlock) block = wt_stat_block_new (campaign, army, NULL);
  g_autofree char *kind = wt_army_kind_text (campaign->realms, army);
  g_autofree char *conditions = wt_stat_block_list (block, WT_ITEMS_CONDITIONS);

  wt_report_add (report, WT_BLOCK_EVENT, block->name, "%s · %s%s%s", kind, block->whereabouts,
                 *conditions ? " · " : "", conditions);
}

static void
add_armies (WtReport *report)
{
  const WtView *view = report->view;

  WT_FOREACH (WtFaction, faction, view->campaign->factions) {
    const WtKingdom *kingdom = wt_campaign_kingdom (view->campaign, faction->id);
    if (view->faction && faction->id != view->faction)
      continue;
    wt_report_add (report, WT_BLOCK_SECTION, NULL, _ ("%s and its armies"), wt_name (faction));
    if (kingdom)
      add_sheet (report, kingdom);
    WT_FOREACH (WtArmy, army, view->campaign->realms->armies)
      if (army->faction == faction->id)
        add_army (report, army);
    wt_report_close_section (report);
  }
  wt_report_add (report, WT_BLOCK_SECTION, NULL, "%s", _ ("Other armies"));
  WT_FOREACH (WtArmy, army, view->campaign->realms->armies)
    if (army->veiled)
      add_sighting (report, army);
  WT_FOREACH (WtArmy, army, view->campaign->realms->armies)
    if (!army->veiled && view->faction && army->faction != view->faction)
      add_army (report, army);
  wt_report_close_section (report);
}

static void
tell (GString *prose, const WtCampaign *campaign, const WtLogEntry *entry)
{
  const WtRoll *roll = entry->roll;
  g_autofree char *text = wt_log_text (campaign, entry);
  gboolean bare = roll && (roll->kind == WT_ROLL_DIE || roll->kind == WT_ROLL_TOTAL);
  g_autofree char *dice = !roll || (bare && roll->veiled) ? NULL : wt_roll_text (roll);

  wt_prose_add (prose, dice ? "%s [%s]" : "%s%s", text, dice ? dice : "");
}

/* Whether @entry tells what came of the action or roll before it in a battle. */
static gboolean
follows_from (const WtLogEntry *entry, const WtLogEntry *cause)
{
  return entry && entry->encounter && entry->encounter == cause->encounter && !entry->roll &&
         !wt_log_is_marker (entry) && wt_log_kind (entry) != WT_ENCOUNTER_LOG_ACTED &&
         wt_log_kind (entry) != WT_ENCOUNTER_LOG_WON &&
         wt_log_kind (entry) != WT_ENCOUNTER_LOG_DRAWN;
}

static void
add_account (WtReport *report)
{
  const WtCampaign *campaign = report->view->campaign;
  const WtList *log = campaign->realms->log;
  const WtLogEntry *entry;
  WtId encounter = NULL;

  wt_report_add (report, WT_BLOCK_SECTION, NULL, _ ("The account of turn %d"),
                 campaign->chapter - 1);
  for (guint next = 0; (entry = wt_list_get (log, next++)); encounter = entry->encounter) {
    if (entry->encounter != encounter) {
      g_autofree char *title =
          entry->encounter ? wt_encounter_heading (campaign, entry->encounter) : NULL;
      wt_report_add (report, WT_BLOCK_HEADING, NULL, "%s", title ? title : _ ("Afterwards"));
    }
    if (wt_log_kind (entry) == WT_ENCOUNTER_LOG_ROUND)
      wt_report_add (report, WT_BLOCK_HEADING, NULL, _ ("Round %d"), entry->round);
    if (wt_log_is_marker (entry))
      continue;
    g_autoptr (GString) prose = g_string_new (NULL);
    tell (prose, campaign, entry);
    while (follows_from (wt_list_get (log, next), entry))
      tell (prose, campaign, wt_list_get (log, next++));
    wt_report_add (report, WT_BLOCK_EVENT, NULL, "%s", prose->str)->rule = entry->rule;
  }
  wt_report_close_section (report);
}

static void
add_opening (WtReport *report)
{
  const WtView *view = report->view;
  int own = 0;
  int others = 0;

  WT_FOREACH (WtArmy, army, view->campaign->realms->armies) {
    own += !view->faction || army->faction == view->faction;
    others += view->faction && army->faction != view->faction;
  }
  g_autoptr (GString) prose = g_string_new (NULL);
  wt_prose_add (prose, _ ("It is turn %d."), view->campaign->realms->turn);
  wt_prose_add (prose,
                view->faction
                    ? WT_PLURAL ("You have %d army.", "You have %d armies.", own)
                    : WT_PLURAL ("%d army is in the field.", "%d armies are in the field.", own),
                own);
  if (others > 0)
    wt_prose_add (prose, WT_PLURAL ("You know of %d other.", "You know of %d others.", others),
                  others);
  wt_report_add (report, WT_BLOCK_PARAGRAPH, NULL, "%s", prose->str);
}

void
wt_report_add_kingdom (WtReport *report)
{
  if (report->view->campaign->realms->unrecorded)
    wt_report_add (report, WT_BLOCK_PARAGRAPH, NULL, "%s",
                   _ ("Only the account of this turn was kept, so the map shows the bare land."));
  else
    add_opening (report);
  wt_report_add_news (report);
  add_armies (report);
  add_account (report);
}
