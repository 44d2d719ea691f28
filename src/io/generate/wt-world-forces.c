/* Commanders and their forces, in camps that face each other across the frontiers. */
#include "wt-world.h"

#define CAMP_RIVALS 8

typedef enum { PART_MAIN, PART_WING, PART_RESERVE, PART_FLEET, N_PARTS } Part;

static WtUnit *
new_unit (WtWorld *world, const char *type)
{
  WtUnit *unit = wt_record_new (&wt_unit_type);
  char id[16];

  g_snprintf (id, sizeof id, "u%u", ++world->n_units);
  unit->id = wt_id (id);
  unit->type = wt_id (type);
  return unit;
}

/* Foot hold the middle, with those that can strike from the back row behind, and horse the ends. */
static void
add_file (WtWorld *world, WtForce *force, WtCulture culture, gboolean end)
{
  static const struct {
    const char *horse, *foot, *shot;
  } favourites[WT_N_CULTURES] = {
    [WT_CULTURE_GOTHIC] = { "knights", "flamberges", "cannon" },
    [WT_CULTURE_ROGALIAN] = { "knights", "men-at-arms", "longbowmen" },
    [WT_CULTURE_DUNNICK] = { "skirmishers", "tacksmen", "skirmishers" },
    [WT_CULTURE_HESTRALIAN] = { "dragoons", "marines", "arquebusiers" },
    [WT_CULTURE_NJORDIC] = { "spearmen", "vaeringjar", "archers" },
    [WT_CULTURE_CAPACIAN] = { "cuirassiers", "knights", "crossbowmen" },
    [WT_CULTURE_SHARIQYN] = { "fedayeen", "fedayeen", "archers" },
  };
  const char *const horse[] = { "light-horse", favourites[culture].horse };
  const char *const foot[] = { "spearmen", "pikemen", "men-at-arms", favourites[culture].foot,
                               favourites[culture].foot };
  const char *const shot[] = { "archers", "crossbowmen", favourites[culture].shot,
                               favourites[culture].shot };
  WtUnit *front =
      new_unit (world, end ? WT_WORLD_PICK_FROM (world, horse) : WT_WORLD_PICK_FROM (world, foot));
  gboolean backed = !end && wt_world_pick (world, 4) > 0;

  wt_files_append (&force->files, front,
                   backed ? new_unit (world, WT_WORLD_PICK_FROM (world, shot)) : NULL);
}

static void
form_up (WtWorld *world, WtForce *force, WtCulture culture, Part part)
{
  static const guint narrowest[N_PARTS] = { 5, 3, 3, 2 };
  guint width = narrowest[part] + wt_world_pick (world, 3);

  for (guint file = 0; file < width; file++) {
    gboolean end = width > 3 && (file == 0 || file == width - 1);
    if (part == PART_FLEET) {
      WtUnit *front = new_unit (world, "galleys");
      wt_files_append (&force->files, front, end ? NULL : new_unit (world, "carracks"));
    } else {
      add_file (world, force, culture, end);
    }
  }
}

static void
add_force (WtWorld *world, WtCamp *camp, WtSite *site)
{
  static const char *const patterns[N_PARTS][3] = {
    { "The Host of *", "The Army of *", "The * Banners" },
    { "The * Company", "The * Lances", "The * Vanguard" },
    { "The * Levy", "The * Guard", "The Wardens of *" },
    { "The * Fleet", "The * Squadron", "The Sails of *" },
  };
  const WtRealm *realm = (camp->len > 0 ? camp->sites[0] : site)->realm;
  Part part = wt_site_is (site, WT_TERRAIN_WATER) ? PART_FLEET : (Part) camp->len;
  WtForce *force = wt_list_add_new (&world->campaign->forces, &wt_force_type);
  const char *word =
      site->n_forces > 0 ? wt_namer_word (&world->namer, realm->culture) : site->root;

  force->name = wt_name_after (WT_WORLD_PICK_FROM (world, patterns[part]), word);
  force->id = wt_world_new_id (world, force->name + sizeof "The");
  force->commander = camp->commander->id;
  force->province = site->province->id;
  force->home = realm->faction->depot;
  form_up (world, force, camp->commander->culture, part);
  wt_faction_add_stock (realm->faction, wt_id ("rations"),
                        WT_CHAPTERS_OF_RATIONS * wt_force_size (force));
  site->n_forces++;
  camp->sites[camp->len] = site;
  camp->forces[camp->len++] = force;
}

/* Swamps and mountains are too slow for most armies to attack into, or to be helped in. */
static gboolean
is_open (const WtSite *site)
{
  return wt_site_is (site, WT_TERRAIN_PLAINS) || wt_site_is (site, WT_TERRAIN_HILLS) ||
         wt_site_is (site, WT_TERRAIN_FOREST);
}

/* Returns: (nullable): the emptiest open province beside @site, of its realm or else of another. */
static WtSite *
emptiest_beside (const WtSite *site, gboolean own)
{
  WtSite *best = NULL;

  WT_FOREACH_SITE (other, site->neighbours)
  if (is_open (other) && (other->realm == site->realm) == own &&
      (!best || other->n_forces < best->n_forces ||
       (other->n_forces == best->n_forces &&
        other->realm->n_commanders < best->realm->n_commanders)))
    best = other;
  return best;
}

static WtSite *
behind (WtSite *site)
{
  WtSite *other = emptiest_beside (site, TRUE);
  return other ? other : site;
}

static WtSite *
place_reserve (const WtCamp *camp)
{
  WtSite *capital = camp->sites[0]->realm->capital;

  for (guint i = 0; i < camp->len; i++)
    WT_FOREACH_SITE (sea, camp->sites[i]->neighbours)
  if (wt_site_is (sea, WT_TERRAIN_WATER) && !sea->lake && sea->n_forces == 0 &&
      sea->realm == capital->realm)
    return sea;
  return capital->n_forces == 0 ? capital : behind (camp->sites[1]);
}

/* Once each realm has a commander of its own people, hired ones bring in the other cultures. */
static WtCulture
choose_culture (const WtWorld *world, const WtRealm *realm)
{
  gboolean met[WT_N_CULTURES] = { FALSE };

  if (realm->n_commanders == 0 || world->n_realms >= WT_N_CULTURES - 1)
    return realm->culture;
  for (guint i = 0; i < world->n_realms; i++)
    met[world->realms[i].culture] = TRUE;
  for (guint i = 0; i < MIN (world->n_camps, 2 * WT_N_CULTURES); i++)
    if (world->camps[i].commander)
      met[world->camps[i].commander->culture] = TRUE;
  for (WtCulture culture = 1; culture < WT_N_CULTURES; culture++)
    if (!met[culture])
      return culture;
  return realm->culture;
}

static WtCamp *
add_camp (WtWorld *world, WtSite *site, guint n_forces)
{
  WtCommander *commander = wt_list_add_new (&world->campaign->commanders, &wt_commander_type);

  commander->culture = choose_culture (world, site->realm);
  commander->name = wt_namer_person (&world->namer, commander->culture);
  commander->id = wt_world_new_id (world, commander->name);
  commander->faction = site->realm->faction->id;
  commander->morale = 3 + (int) wt_world_pick (world, 3);
  commander->warlord = wt_world_pick (world, 12) == 0;
  commander->wages_war = wt_world_pick (world, 5) == 0;
  site->realm->n_commanders++;

  WtCamp *camp = &world->camps[world->n_camps++];
  camp->commander = commander;
  add_force (world, camp, site);
  if (n_forces > 1)
    add_force (world, camp, behind (site));
  if (n_forces > 2)
    add_force (world, camp, place_reserve (camp));
  return camp;
}

/* Each realm has one commander before any has two; after that, long frontiers draw more. */
static const WtRealm *
neediest_realm (const WtWorld *world)
{
  const WtRealm *best = world->realms;

  for (const WtRealm *realm = best; realm < world->realms + world->n_realms; realm++) {
    guint has = realm->n_commanders * (best->fronts->len + 4);
    guint rival = best->n_commanders * (realm->fronts->len + 4);
    if (has < rival || (has == rival && realm->fronts->len > best->fronts->len))
      best = realm;
  }
  return best;
}

static WtSite *
choose_camp (WtWorld *world)
{
  const WtRealm *realm = neediest_realm (world);
  WtSite *best = realm->capital;
  guint least = G_MAXUINT;

  for (int tries = 0; tries < CAMP_RIVALS && realm->fronts->len > 0; tries++) {
    WtSite *site = wt_world_pick_item (world, realm->fronts);
    const WtSite *foe = emptiest_beside (site, FALSE);
    guint crowding = 8 * (site->n_forces + foe->n_forces) + MIN (foe->realm->n_commanders, 7);
    if (crowding < least) {
      least = crowding;
      best = site;
    }
  }
  return best;
}

void
wt_world_muster (WtWorld *world)
{
  guint left = (guint) world->dials[WT_DIAL_FORCES];
  /* Few forces are spread thin, so that every realm has some. */
  guint size = CLAMP (left / MAX (world->n_realms + 1, 2), 1, WT_FORCES_IN_CAMP);
  WtSite *facing = NULL;
  WtCamp *last = NULL;

  world->camps = g_new0 (WtCamp, left);
  WT_FOREACH_SITE (site, world->land)
  if (is_open (site) && emptiest_beside (site, FALSE))
    g_ptr_array_add (site->realm->fronts, site);
  for (; left > 0; left -= last->len) {
    WtSite *site = facing ? facing : choose_camp (world);
    WtCamp *camp = add_camp (world, site, MIN (size, left));
    if (facing)
      last->quarry = camp;
    facing = facing ? NULL : emptiest_beside (site, FALSE);
    last = camp;
  }
}
