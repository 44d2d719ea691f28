#include "wt-kingdom-output.h"

#include "wt-labels.h"
#include "wt-log-text.h"
#include "wt-plain-text.h"
#include "wt-roll-text.h"
#include "wt-stat-block.h"

#include <glib/gi18n-lib.h>

static void
add_sum (GString *out, int indent, const char *label, const WtList *summands)
{
  g_autofree char *sum = wt_summands_text (summands);
  if (*sum)
    wt_text_add_line (out, indent, "%s = %s", label, sum);
}

static void
add_figures (GString *out, const WtStatBlock *block, const WtStat *stats, gboolean explain)
{
  g_autoptr (GString) line = g_string_new (NULL);

  for (const WtStat *stat = stats; *stat != WT_N_STATS; stat++) {
    const WtStatFigure *figure = &block->figures[*stat];
    if (!figure->label)
      return;
    g_autofree char *text = wt_stat_figure_text (figure);
    wt_text_clause_begin (line);
    g_string_append_printf (line, "%s %s", figure->label, text);
  }
  wt_text_add_line (out, 1, "%s", line->str);
  for (const WtStat *stat = stats; explain && *stat != WT_N_STATS; stat++)
    add_sum (out, 2, block->figures[*stat].label, block->figures[*stat].summands);
}

void
wt_army_to_text (const WtCampaign *campaign, const WtArmy *army, gboolean explain, GString *out)
{
  g_autoptr (WtStatBlock) block = wt_stat_block_new (campaign, army, NULL);
  g_autofree char *kind = wt_army_kind_text (campaign->realms, army);

  if (army->faction)
    wt_text_add_line (out, 0, "%s · %s · %s", block->name, kind, block->whereabouts);
  else
    wt_text_add_line (out, 0, "%s", kind);
  for (int line = 0; wt_stat_block_lines[line][0] != WT_N_STATS; line++)
    add_figures (out, block, wt_stat_block_lines[line], explain);
  for (WtItemList list = 0; list < WT_N_ITEM_LISTS; list++) {
    g_autofree char *names = wt_stat_block_list (block, list);
    if (*names)
      wt_text_add_line (out, 1, C_ ("heading: list", "%s: %s"), wt_item_list_label (list), names);
  }
}

void
wt_log_to_text (const WtCampaign *campaign, guint first, gboolean explain, GString *out)
{
  const WtLogEntry *entry;

  for (guint i = first; (entry = wt_list_get (campaign->realms->log, i)); i++) {
    g_autofree char *text = wt_log_text (campaign, entry);
    g_autofree char *dice = entry->roll ? wt_roll_text (entry->roll) : NULL;
    wt_text_add_line (out, 0, dice ? "%-5s%s [%s]" : "%-5s%s%s", entry->rule ? entry->rule : "",
                      text, dice ? dice : "");
    if (explain && entry->roll) {
      add_sum (out, 3, _ ("Modifier"), entry->roll->summands);
      add_sum (out, 3, _ ("DC"), entry->roll->dc_summands);
    }
  }
}

static void
add_kingdom (GString *out, const WtCampaign *campaign, const WtKingdom *kingdom)
{
  wt_text_add_line (out, 0, _ ("%s · Level %d, size %d. RP: %d. Food: %d. Unrest: %d. XP: %d."),
                    wt_name (wt_campaign_faction (campaign, kingdom->id)), kingdom->level,
                    wt_kingdom_size (campaign, kingdom), kingdom->rp, kingdom->food,
                    kingdom->unrest, kingdom->xp);
}

void
wt_realms_to_text (const WtView *view, GString *out)
{
  const WtCampaign *campaign = view->campaign;

  if (campaign->name)
    wt_text_add_line (out, 0, "%s", campaign->name);
  wt_text_add_line (out, 0, _ ("Turn %d"), campaign->realms->turn);
  if (view->faction)
    wt_text_add_line (out, 0, _ ("As known to %s"),
                      wt_name (wt_campaign_faction (campaign, view->faction)));
  else
    wt_text_add_line (out, 0, _ ("The GM’s copy: it holds every secret"));
  if (campaign->realms->kingdoms)
    g_string_append_c (out, '\n');
  WT_FOREACH (WtKingdom, kingdom, campaign->realms->kingdoms)
    add_kingdom (out, campaign, kingdom);
  WT_FOREACH (WtArmy, army, campaign->realms->armies) {
    g_string_append_c (out, '\n');
    wt_army_to_text (campaign, army, FALSE, out);
  }
}
