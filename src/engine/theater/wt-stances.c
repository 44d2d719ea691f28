#include "wt-stances.h"

#include <string.h>

#define TOP_BIT 0x8000
/* Damage so far below 0 that no volley breaks anything. */
#define UNBREAKABLE (G_MININT / 2)

static WtMembers
member_bit (int member)
{
  return (WtMembers) 1 << (member % 4 * 16 + member / 4);
}

gboolean
wt_members_contain (WtMembers members, int member)
{
  return (members & member_bit (member)) != 0;
}

static void
pack (guint64 *hurts, int member, int figure)
{
  hurts[member / 4] |= (guint64) figure << (member % 4 * 16);
}

static int *
damage_of (const WtStances *stances, int member)
{
  WtLineup *lineup = stances->lineup;
  int wall = member - wt_lineup_size (lineup);
  return wall < 0 ? &lineup->units[member].damage
                  : &lineup->kernel.wall_damage[stances->first_wall + wall];
}

static int
fortitude_of (const WtStances *stances, int member)
{
  const WtLineup *lineup = stances->lineup;
  return member < wt_lineup_size (lineup) ? lineup->units[member].fortitude
                                          : lineup->kernel.rules->wall_fortitude;
}

static void
mark_struck (const WtStances *stances, WtMembers struck)
{
  for (int i = 0; i < wt_lineup_size (stances->lineup); i++)
    stances->lineup->units[i].last_round = wt_members_contain (struck, i);
}

static WtMembers
who_struck (const WtStances *stances)
{
  WtMembers struck = 0;
  for (int i = 0; i < wt_lineup_size (stances->lineup); i++)
    struck |= stances->lineup->units[i].last_round ? member_bit (i) : 0;
  return struck;
}

/* Puts the kernel in a stance, with everybody who still stands unbreakable. */
static void
enter (const WtStances *stances, const WtStanceKey *key)
{
  WtKernel *kernel = &stances->lineup->kernel;

  wt_lineup_reset (stances->lineup);
  for (int i = 0; i < stances->n_members; i++) {
    gboolean gone = wt_members_contain (key->gone, i);
    gboolean wall = i >= wt_lineup_size (stances->lineup);
    int broken = wall ? WT_FALLEN : fortitude_of (stances, i);
    *damage_of (stances, i) = gone ? broken : UNBREAKABLE;
    kernel->walls_standing -= gone && wall;
  }
  for (WtSide side = WT_SIDE_ATTACKER; side <= WT_SIDE_DEFENDER; side++) {
    /* Once for those who fled from the front row, and once for those who stepped up and fled. */
    wt_kernel_slide (&kernel->lines[side]);
    wt_kernel_slide (&kernel->lines[side]);
    kernel->lines[side].top = key->top[side];
  }
  mark_struck (stances, key->struck);
}

/* Returns: whether anybody strikes. */
static gboolean
learn_blows (const WtStances *stances, WtStance *stance)
{
  WtLineup *lineup = stances->lineup;
  const WtSpread *spreads = stances->spreads;

  for (int chaos = 0; chaos < MAX (spreads[0].count, spreads[1].count); chaos++) {
    mark_struck (stances, stance->key.struck);
    wt_kernel_volley (&lineup->kernel, stance->key.free,
                      (const int[]){ spreads[0].value[chaos], spreads[1].value[chaos] });
    if (chaos == 0 && who_struck (stances) == stance->key.struck)
      return FALSE;
    for (int i = 0; i < stances->n_members; i++) {
      int *damage = damage_of (stances, i);
      if (*damage == UNBREAKABLE || wt_members_contain (stance->key.gone, i))
        continue;
      WtSide by = i < lineup->n_units[WT_SIDE_ATTACKER] ? WT_SIDE_DEFENDER : WT_SIDE_ATTACKER;
      pack ((guint64 *) wt_stance_blows (stance, stances->width, by, chaos), i,
            MIN (*damage - UNBREAKABLE, fortitude_of (stances, i)));
      *damage = UNBREAKABLE;
    }
  }
  return TRUE;
}

static WtStance *
add_stance (WtStances *stances, const WtStanceKey *key)
{
  WtStance *stance =
      g_malloc0 (sizeof (WtStance) + sizeof (guint64) * 2 * WT_MOST_CHAOS_VALUES * stances->width);

  stance->key = *key;
  stance->settled = stance;
  g_ptr_array_add (stances->all, stance);
  g_hash_table_add (stances->by_key, stance);
  return stance;
}

/* Returns: the stance in which a round begins with the lines as @key has them. */
static WtStance *
find_settled (WtStances *stances, const WtStanceKey *key)
{
  WtStanceKey settled = { .gone = key->gone, .top = { key->top[0], key->top[1] } };
  WtStance *stance = g_hash_table_lookup (stances->by_key, &settled);

  if (stance)
    return stance;
  stance = add_stance (stances, &settled);
  enter (stances, &settled);
  stance->over = wt_kernel_is_over (&stances->lineup->kernel, &stance->result);
  if (!stance->over)
    learn_blows (stances, stance);
  return stance;
}

/* Returns: the stance of a volley that is not an open round's first; or, where nobody is left to
 * strike in it, that of the next round. */
static WtStance *
find_unsettled (WtStances *stances, const WtStanceKey *key)
{
  WtStance *stance = g_hash_table_lookup (stances->by_key, key);

  if (stance)
    return stance->over ? stance->settled : stance;
  WtStance *settled = find_settled (stances, key);
  if (settled->over && settled->result != WT_RESULT_STALEMATE)
    return settled;
  stance = add_stance (stances, key);
  stance->settled = settled;
  enter (stances, key);
  stance->over = !learn_blows (stances, stance);
  return stance->over ? settled : stance;
}

static WtStanceKey
key_of_lines (const WtKernel *kernel)
{
  return (WtStanceKey){ .top = { (gint16) kernel->lines[0].top, (gint16) kernel->lines[1].top } };
}

WtStance *
wt_stances_learn_step (WtStances *stances, WtStance *stance, WtMembers broken)
{
  WtKernel *kernel = &stances->lineup->kernel;

  /* They are all struck in this volley, so the kernel takes them out. */
  enter (stances, &stance->key);
  for (int i = 0; i < stances->n_members; i++)
    if (wt_members_contain (broken, i))
      *damage_of (stances, i) = fortitude_of (stances, i);
  wt_kernel_volley (kernel, stance->key.free, (const int[]){ 0, 0 });

  WtStanceKey key = key_of_lines (kernel);
  key.gone = stance->key.gone | broken;
  key.struck = who_struck (stances) & ~key.gone;
  key.free = stance->key.free;
  key.midround = TRUE;
  WtStanceStep step = { broken, find_unsettled (stances, &key) };
  if (stance->n_steps % 8 == 0)
    stance->steps = g_renew (WtStanceStep, stance->steps, stance->n_steps + 8);
  stance->steps[stance->n_steps++] = step;
  return step.next;
}

static WtSpread
spread_of (const WtKernel *kernel, WtSide side)
{
  WtSpread spread = { 0 };
  for (int roll = 2; roll <= 12; roll++) {
    int chaos = wt_kernel_chaos (kernel, side, roll);
    if (spread.count == 0 || spread.value[spread.count - 1] != chaos)
      spread.value[spread.count++] = chaos;
    spread.chance[spread.count - 1] += (6 - ABS (roll - 7)) / 36.0;
  }
  return spread;
}

static guint
hash_key (gconstpointer data)
{
  const WtStanceKey *key = data;
  const guint64 odd = G_GUINT64_CONSTANT (0x9E3779B97F4A7C15);
  guint64 rest = (guint16) (key->top[0] * 64 + key->top[1] * 2 + key->midround);
  guint64 hash = (key->gone ^ key->gone >> 29 ^ rest << 8) * odd;
  return (guint) ((hash ^ hash >> 29 ^ key->struck) * odd >> 32);
}

static gboolean
same_key (gconstpointer a, gconstpointer b)
{
  return memcmp (a, b, sizeof (WtStanceKey)) == 0;
}

static void
free_stance (gpointer stance)
{
  g_free (((WtStance *) stance)->steps);
  g_free (stance);
}

WtStances *
wt_stances_new (WtLineup *lineup)
{
  g_autoptr (WtStances) stances = g_new0 (WtStances, 1);
  const WtKernel *kernel = &lineup->kernel;
  /* No line reaches further from lane 0 than it has units. */
  int reach = MAX (lineup->n_units[0], lineup->n_units[1]);
  int centre = -wt_top_lane (kernel->n_walls);

  stances->lineup = lineup;
  stances->all = g_ptr_array_new_with_free_func (free_stance);
  stances->by_key = g_hash_table_new (hash_key, same_key);
  stances->first_wall = MAX (0, centre - reach);
  stances->n_members =
      wt_lineup_size (lineup) + MIN (kernel->n_walls, centre + reach + 1) - stances->first_wall;
  stances->width = (guint) (stances->n_members + 3) / 4;
  if (stances->width > WT_MOST_HURT_WORDS)
    return NULL;
  for (int i = 0; i < stances->n_members; i++) {
    if (fortitude_of (stances, i) >= TOP_BIT)
      return NULL;
    pack (stances->unhurt, i, TOP_BIT - fortitude_of (stances, i));
    stances->total_fortitude += fortitude_of (stances, i);
  }
  for (WtSide side = WT_SIDE_ATTACKER; side <= WT_SIDE_DEFENDER; side++)
    stances->spreads[side] = spread_of (kernel, side);

  wt_lineup_reset (lineup);
  WtStanceKey key = key_of_lines (kernel);
  stances->first = find_settled (stances, &key);
  key.free = TRUE;
  if (lineup->ambush && !stances->first->over)
    stances->first = find_unsettled (stances, &key);
  return g_steal_pointer (&stances);
}

void
wt_stances_free (WtStances *stances)
{
  g_hash_table_unref (stances->by_key);
  g_ptr_array_unref (stances->all);
  g_free (stances);
}
