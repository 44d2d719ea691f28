/* The dice behind an event, and the sums that were made of them. */
#include "wt-grid-text.h"

#include "wt-labels.h"

#include <glib/gi18n-lib.h>

/* A unit's own figures need no rule beside the event's. */
static gboolean
is_statistic (WtGridCause cause)
{
  return cause <= WT_GRID_BY_MORALE || cause == WT_GRID_BY_ARMOUR || cause == WT_GRID_BY_WET;
}

/* "d10 6 + 4 Melee + 4 High ground (F18) = 14", and for a test what it needed. */
static char *
roll_text (const WtGridRoll *roll)
{
  g_autoptr (GString) text = g_string_new (NULL);
  int total = wt_grid_roll_total (roll);
  gboolean modified = FALSE;

  /* Translators: a die's sides, and the face that it showed. */
  g_string_printf (text, roll->ruled ? _ ("d%d %d (the GM’s)") : _ ("d%d %d"),
                   wt_grid_die_sides (roll->use), roll->face);
  for (WtGridCause cause = 0; cause < WT_GRID_N_CAUSES; cause++) {
    int by = roll->by[cause];
    if (by)
      g_string_append_printf (text, " %s %d %s", by < 0 ? "−" : "+", ABS (by),
                              wt_grid_cause_label (cause));
    if (by && !is_statistic (cause))
      g_string_append_printf (text, " (%s)", wt_grid_cause_rule (cause));
    modified = modified || by;
  }
  if (modified)
    g_string_append_printf (text, " = %s%d", total < 0 ? "−" : "", ABS (total));
  return roll->need ? g_strdup_printf (_ ("%s, needing %d"), text->str, roll->need)
                    : g_strdup (text->str);
}

char *
wt_grid_roll_title (const WtGridBattle *battle, const WtGridRoll *roll)
{
  if (!roll->unit)
    return g_strdup (wt_grid_die_label (roll->use));
  return g_strdup_printf (C_ ("a die and whose it is", "%s, %s"), wt_grid_die_label (roll->use),
                          wt_grid_unit_name (battle, roll->unit));
}

static const WtGridRoll *
find_roll (const WtGridEvent *event, WtGridDieUse use)
{
  WT_FOREACH (WtGridRoll, roll, event->rolls)
    if (roll->use == use)
      return roll;
  return NULL;
}

#define ADD(lines, ...) g_ptr_array_add (lines, g_strdup_printf (__VA_ARGS__))

static void
add_melee (GPtrArray *lines, int margin, int casualty)
{
  if (margin == 0)
    ADD (lines, _ ("Each loses %d × 2 = %d"), casualty, 2 * casualty);
  else
    ADD (lines, _ ("The loser loses %d × %d × 2 = %d, and the winner %d × 2 = %d"), margin,
         casualty, 2 * margin * casualty, casualty, 2 * casualty);
}

static void
add_sum (GPtrArray *lines, const WtGridEvent *event)
{
  const WtGridRoll *casualty = find_roll (event, WT_GRID_DIE_CASUALTY);
  const WtGridRoll *hit = find_roll (event, WT_GRID_DIE_HIT);
  const WtGridRoll *multiplier = find_roll (event, WT_GRID_DIE_MULTIPLIER);
  int margin = ABS (CLAMP (event->amount, -1000, 1000));

  if (casualty && event->kind == WT_GRID_EVENT_MELEE)
    add_melee (lines, margin, casualty->face);
  else if (casualty && event->amount < 0)
    ADD (lines, _ ("Beaten by %d, the leaver loses %d × %d = %d"), margin, margin, casualty->face,
         margin * casualty->face);
  else if (casualty)
    ADD (lines, _ ("Not beaten, the leaver loses %d"), casualty->face);
  else if (hit && multiplier && event->limit > 0)
    ADD (lines, _ ("The target loses %d × %d ÷ %d = %d"), wt_grid_roll_total (hit),
         multiplier->face, event->limit,
         wt_grid_roll_total (hit) * multiplier->face / event->limit);
  else if (event->kind == WT_GRID_EVENT_MESSAGE_SENT && event->limit > 0 && event->amount >= 0)
    ADD (lines,
         WT_PLURAL ("A distance of %d ÷ 10 delays it by %d round",
                    "A distance of %d ÷ 10 delays it by %d rounds", event->amount),
         event->limit, event->amount);
}

/* Whether the loss that is told falls short of its sum. */
static gboolean
is_capped (const WtGridEvent *event)
{
  const WtGridRoll *casualty = find_roll (event, WT_GRID_DIE_CASUALTY);
  const WtGridRoll *hit = find_roll (event, WT_GRID_DIE_HIT);
  const WtGridRoll *multiplier = find_roll (event, WT_GRID_DIE_MULTIPLIER);
  int margin = CLAMP (event->amount, -1000, 1000);

  if (casualty && event->kind == WT_GRID_EVENT_MELEE)
    return event->loss < 2 * casualty->face * MAX (-margin, 1) ||
           event->other_loss < 2 * casualty->face * MAX (margin, 1);
  if (casualty)
    return event->loss < casualty->face * MAX (-margin, 1);
  return hit && multiplier && event->limit > 0 &&
         event->other_loss < wt_grid_roll_total (hit) * multiplier->face / event->limit;
}

GStrv
wt_grid_event_working (const WtGridBattle *battle, const WtGridEvent *event)
{
  GPtrArray *lines = g_ptr_array_new ();

  WT_FOREACH (WtGridRoll, roll, event->rolls) {
    g_autofree char *text = roll_text (roll);
    ADD (lines, C_ ("a die and its roll", "%s: %s"), wt_grid_die_label (roll->use), text);
  }
  add_sum (lines, event);
  if (is_capped (event))
    ADD (lines, _ ("A unit cannot lose more men than it has (F2)"));
  g_ptr_array_add (lines, NULL);
  return (GStrv) g_ptr_array_free (lines, FALSE);
}
