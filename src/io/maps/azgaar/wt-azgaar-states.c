/* States, their burgs and their regiments. */
#include "wt-azgaar-private.h"

#include "wt-draft-war.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define SMALLEST_CITY 5000
#define USUAL_POPULATION_RATE 1000
/* A regiment of the median size becomes this many units. */
#define USUAL_UNITS 4
#define MOST_UNITS 20
#define MOST_ARMS 32

/* Returns: the region that holds @entry's "cell", or WT_NO_REGION. */
static guint
region_of (const WtAzgaar *map, const json_t *entry)
{
  const json_t *cell = json_object_get (entry, "cell");
  guint found =
      GPOINTER_TO_UINT (g_hash_table_lookup (map->by_id, GUINT_TO_POINTER (wt_azgaar_id (cell))));
  return cell && found > 0 ? wt_cells_at (map->cells, found - 1)->region : WT_NO_REGION;
}

static gboolean
is_name_taken (gpointer id, gpointer name, gpointer wanted)
{
  return name == wanted;
}

const char *
wt_azgaar_state (WtAzgaar *map, guint id)
{
  const json_t *state = wt_azgaar_entry (map, "states", id);
  const char *name = g_hash_table_lookup (map->states, GUINT_TO_POINTER (id));

  if (name || id == 0 || (map->pack && !state))
    return name;
  name = wt_azgaar_name (state);
  name = name ? name : wt_namer_word (&map->namer, wt_azgaar_tongue (id));
  /* Factions are told apart by name, and two states may share one. */
  if (g_hash_table_find (map->states, is_name_taken, (gpointer) name)) {
    g_autofree char *numbered = g_strdup_printf ("%s %u", name, id);
    name = wt_id (numbered);
  }
  g_hash_table_insert (map->states, GUINT_TO_POINTER (id), (gpointer) name);
  return name;
}

static int
compare_burgs (gconstpointer one, gconstpointer other)
{
  double a = wt_azgaar_number (*(const json_t *const *) one, "population");
  double b = wt_azgaar_number (*(const json_t *const *) other, "population");
  return (a < b) - (a > b);
}

static double
setting (const WtAzgaar *map, const char *key, double fallback)
{
  double value = wt_azgaar_number (map->settings, key);
  return value > 0 ? value : fallback;
}

/* Each region's largest comes first. */
void
wt_azgaar_add_burgs (WtAzgaar *map)
{
  g_autoptr (GPtrArray) burgs = g_ptr_array_new ();
  double rate =
      setting (map, "populationRate", USUAL_POPULATION_RATE) * setting (map, "urbanization", 1);

  for (guint id = 1; id < json_array_size (json_object_get (map->pack, "burgs")); id++)
    if (region_of (map, wt_azgaar_entry (map, "burgs", id)) != WT_NO_REGION)
      g_ptr_array_add (burgs, (gpointer) wt_azgaar_entry (map, "burgs", id));
  g_ptr_array_sort (burgs, compare_burgs);
  for (guint i = 0; i < burgs->len; i++) {
    const json_t *burg = burgs->pdata[i];
    WtRegion *region = wt_draft_region (map->draft, region_of (map, burg));
    double people = wt_azgaar_number (burg, "population") * MIN (rate, 1e9);
    gboolean city =
        wt_azgaar_number (burg, "capital") > 0 || (people >= SMALLEST_CITY && !region->settlements);
    int walls = (wt_azgaar_number (burg, "walls") > 0) + (wt_azgaar_number (burg, "citadel") > 0);

    wt_region_settle (region, city ? WT_SETTLEMENT_CITY : WT_SETTLEMENT_VILLAGE,
                      wt_azgaar_name (burg), people / 1000);
    region->capital |= wt_azgaar_number (burg, "capital") > 0;
    region->walls = MAX (region->walls, city ? walls : 0);
  }
  if (burgs->len > 0)
    wt_draft_note (map->draft,
                   _ ("Capitals became cities, as did a province's largest burg if it has 5,000 "
                      "people; their walls and citadels are its walls. The other burgs became "
                      "villages that grow rations."));
}

static gboolean
is_fleet (const json_t *regiment)
{
  return wt_azgaar_number (regiment, "n") > 0;
}

static double
strength_of (const json_t *regiment)
{
  return MAX (wt_azgaar_number (regiment, "a"), 1);
}

/* Returns: how many men, or for @fleets how many ships, make one unit. */
static double
unit_size (const WtAzgaar *map, gboolean fleets)
{
  g_autoptr (GArray) sizes = g_array_new (FALSE, FALSE, sizeof (double));

  for (guint id = 1; id < json_array_size (json_object_get (map->pack, "states")); id++) {
    const json_t *military = json_object_get (wt_azgaar_entry (map, "states", id), "military");
    for (gsize i = 0; i < json_array_size (military); i++) {
      double size = strength_of (json_array_get (military, i));
      if (is_fleet (json_array_get (military, i)) == fleets)
        g_array_append_val (sizes, size);
    }
  }
  return sizes->len ? ceil (wt_median ((double *) sizes->data, sizes->len) / USUAL_UNITS) : 1;
}

/* Each unit in turn goes to the arm with the most men yet to be counted.
 * @types: each arm's name → its unit type, as far as they have been looked up. */
static WtIds *
share_out_units (const json_t *regiment, double size, GHashTable *types)
{
  int count = (int) CLAMP (round (strength_of (regiment) / size), 1, MOST_UNITS);
  const json_t *arms = json_object_get (regiment, "u");
  const char *names[MOST_ARMS] = { "" };
  double men[MOST_ARMS] = { 0 };
  WtIds *units = NULL;
  int n_arms = 0;

  for (void *at = json_object_iter ((json_t *) arms); at && n_arms < MOST_ARMS;
       at = json_object_iter_next ((json_t *) arms, at)) {
    names[n_arms] = json_object_iter_key (at);
    men[n_arms++] = json_number_value (json_object_iter_value (at));
  }
  for (int unit = 0; unit < count; unit++) {
    int most = 0;
    for (int i = 1; i < n_arms; i++)
      most = men[i] > men[most] ? i : most;
    men[most] -= strength_of (regiment) / count;
    if (!g_hash_table_contains (types, names[most]))
      g_hash_table_insert (types, (gpointer) names[most],
                           (gpointer) wt_unit_type_like (names[most], is_fleet (regiment)));
    wt_ids_append (&units, g_hash_table_lookup (types, names[most]));
  }
  return units;
}

/* Returns: how many men, or for @fleets how many ships, make one unit. */
static double
add_regiments (WtAzgaar *map, gboolean fleets)
{
  g_autoptr (GHashTable) types = g_hash_table_new (g_str_hash, g_str_equal);
  double size = unit_size (map, fleets);

  for (guint id = 1; id < json_array_size (json_object_get (map->pack, "states")); id++) {
    const json_t *military = json_object_get (wt_azgaar_entry (map, "states", id), "military");
    for (gsize i = 0; i < json_array_size (military); i++) {
      const json_t *regiment = json_array_get (military, i);
      WtDraftForce army = { wt_azgaar_name (regiment), wt_azgaar_state (map, id),
                            region_of (map, regiment), NULL };
      if (is_fleet (regiment) != fleets || army.region == WT_NO_REGION)
        continue;
      army.name = army.name ? army.name : army.owner;
      army.units = share_out_units (regiment, size, types);
      g_array_append_val (map->draft->armies, army);
    }
  }
  return size;
}

static void
add_realm (WtAzgaar *map, guint id, const json_t *state)
{
  static const char *const bonds[] = { "Ally", "Vassal", "Suzerain", NULL };
  const json_t *diplomacy = json_object_get (state, "diplomacy");
  const char *colour = json_string_value (json_object_get (state, "color"));
  WtRealm realm = { wt_azgaar_state (map, id), wt_draft_colour (colour), NULL };

  for (guint other = 1; other < json_array_size (diplomacy); other++) {
    const char *bond = json_string_value (json_array_get (diplomacy, other));
    if (bond && g_strv_contains (bonds, bond) && wt_azgaar_state (map, other))
      wt_ids_append (&realm.allies, wt_azgaar_state (map, other));
  }
  g_array_append_val (map->draft->realms, realm);
}

void
wt_azgaar_add_states (WtAzgaar *map)
{
  for (guint id = 1; id < json_array_size (json_object_get (map->pack, "states")); id++)
    if (wt_azgaar_entry (map, "states", id))
      add_realm (map, id, wt_azgaar_entry (map, "states", id));

  double men = add_regiments (map, FALSE);
  double ships = add_regiments (map, TRUE);
  if (map->draft->armies->len > 0)
    wt_draft_note (map->draft,
                   _ ("Regiments became forces of up to %d units, and fleets put to sea. Men to a "
                      "unit: %.0f. Ships to a unit: %.0f."),
                   MOST_UNITS, men, ships);
}
