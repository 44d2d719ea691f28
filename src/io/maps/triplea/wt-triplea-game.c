#include "wt-triplea-private.h"

#include "wt-campaign-file.h"
#include "wt-draft-war.h"
#include "wt-error.h"
#include "wt-file.h"
#include "wt-source.h"
#include "wt-terrain-words.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define THOUSANDS_PER_PRODUCTION 2

typedef enum {
  UNIT_SHIP = 1 << 0,
  UNIT_MOVES = 1 << 1,
  UNIT_NO_TROOP = 1 << 2,
  UNIT_DESCRIBED = 1 << 3,
} UnitFacts;

typedef struct {
  const char *path;
  WtDraft *draft;
  GHashTable *regions;
  GHashTable *alliances; /* a name → its members' WtIds */
  GHashTable *units;     /* a unit's name → its UnitFacts */
  GHashTable *types;     /* a unit's name → its unit type */
  GHashTable *armies;    /* an army's key → its index */
  GPtrArray *terrains;   /* by region */
  GPtrArray *impassable, *left_out;
  gboolean has_water;
  GError **error;
} Game;

/* Players' names have underscores for spaces. */
static const char *
player (const xmlNode *node, const char *name)
{
  g_autofree char *text = g_strdup (wt_triplea_attribute (node, name));
  return text ? wt_draft_text (g_strdelimit (text, "_", ' ')) : NULL;
}

static gboolean
is_true (const char *text)
{
  return text && g_ascii_strcasecmp (text, "true") == 0;
}

static int
to_number (const char *text)
{
  gint64 number = text ? g_ascii_strtoll (text, NULL, 10) : 0;
  return (int) CLAMP (number, 0, 1000000);
}

static gboolean
is_option (const xmlNode *node, const char *name)
{
  return wt_triplea_is_named (node, "option") &&
         g_strcmp0 (wt_triplea_attribute (node, "name"), name) == 0;
}

/* Returns: (nullable): the value of an attachment's option. */
static const char *
option (const xmlNode *attachment, const char *name)
{
  for (const xmlNode *node = attachment->children; node; node = node->next)
    if (is_option (node, name))
      return wt_triplea_attribute (node, "value");
  return NULL;
}

static gboolean
find_region (const Game *game, const xmlNode *node, const char *key, guint *index)
{
  const char *name = wt_triplea_attribute (node, key);
  gpointer found = NULL;

  if (g_hash_table_lookup_extended (game->regions, name, NULL, &found)) {
    *index = GPOINTER_TO_UINT (found);
    return TRUE;
  }
  wt_source_fail (game->error, WT_ERROR_INVALID, game->path, (guint) xmlGetLineNo (node),
                  _ ("there is no territory “%s”; correct '%s', or add the territory to <map>"),
                  name ? name : "", key);
  return FALSE;
}

static gboolean
read_info (Game *game, const xmlNode *node)
{
  if (wt_triplea_attribute (node, "name"))
    game->draft->name = wt_triplea_attribute (node, "name");
  return TRUE;
}

/* Some games write every name as "NorthSea" or "North_Sea". */
static void
space_names (const WtDraft *draft)
{
  g_autoptr (GRegex) joints =
      g_regex_new ("_+|(?<=\\p{Ll})(?<!\\bMc|\\bMac)(?=\\p{Lu})", 0, 0, NULL);

  for (guint i = 0; i < draft->regions->len; i++)
    if (strchr (wt_draft_region (draft, i)->name, ' '))
      return;
  for (guint i = 0; i < draft->regions->len; i++) {
    WtRegion *region = wt_draft_region (draft, i);
    g_autofree char *spaced = g_regex_replace_literal (joints, region->name, -1, 0, " ", 0, NULL);
    region->name = wt_draft_text (spaced) ? wt_draft_text (spaced) : region->name;
  }
}

static gboolean
read_territory (Game *game, const xmlNode *node)
{
  const char *name = wt_triplea_attribute (node, "name");
  guint index = game->draft->regions->len;

  if (!name || g_hash_table_contains (game->regions, name))
    return TRUE;
  if (index >= WT_MAX_PROVINCES)
    return wt_source_fail (game->error, WT_ERROR_LIMIT, game->path, 0,
                           _ ("the map has too many provinces; the limit is %d, so merge some"),
                           WT_MAX_PROVINCES);
  WtRegion *region = wt_draft_add (game->draft, index + 1);
  region->name = name;
  region->terrain =
      is_true (wt_triplea_attribute (node, "water")) ? WT_TERRAIN_WATER : WT_TERRAIN_PLAINS;
  game->has_water |= region->terrain == WT_TERRAIN_WATER;
  g_hash_table_insert (game->regions, (gpointer) name, GUINT_TO_POINTER (index));
  g_ptr_array_add (game->terrains, NULL);
  return TRUE;
}

static gboolean
read_connection (Game *game, const xmlNode *node)
{
  WtPair pair;
  if (!find_region (game, node, "t1", &pair.a) || !find_region (game, node, "t2", &pair.b))
    return FALSE;
  wt_draft_join (game->draft, pair.a, pair.b);
  return TRUE;
}

static gboolean
read_player (Game *game, const xmlNode *node)
{
  WtRealm realm = { player (node, "name"), WT_NO_COLOUR, NULL };
  if (realm.name)
    g_array_append_val (game->draft->realms, realm);
  return TRUE;
}

static gboolean
read_alliance (Game *game, const xmlNode *node)
{
  const char *name = player (node, "player");
  gpointer alliance = (gpointer) wt_triplea_attribute (node, "alliance");
  WtIds *members = wt_ids_ref (g_hash_table_lookup (game->alliances, alliance));

  for (guint i = 0; i < game->draft->realms->len; i++) {
    WtRealm *realm = &g_array_index (game->draft->realms, WtRealm, i);
    if (realm->name != name)
      continue;
    WT_FOREACH_ID (member, members)
      wt_ids_add (&realm->allies, member);
    wt_ids_add (&members, name);
  }
  g_hash_table_insert (game->alliances, alliance, members);
  return TRUE;
}

static void
describe_territory (Game *game, guint index, const xmlNode *node)
{
  WtRegion *region = wt_draft_region (game->draft, index);

  if (region->terrain == WT_TERRAIN_WATER)
    return;
  /* Of several effects, such as a river and a forest, the one that is a terrain counts. */
  for (const xmlNode *each = node->children; each; each = each->next) {
    const char *effect =
        is_option (each, "territoryEffect") ? wt_triplea_attribute (each, "value") : NULL;
    int terrain = effect ? wt_terrain_from_words (effect) : -1;
    /* Land that a channel or a lake affects is still land. */
    if (effect && terrain != WT_TERRAIN_WATER &&
        (!game->terrains->pdata[index] || terrain > WT_TERRAIN_PLAINS))
      game->terrains->pdata[index] = (gpointer) effect;
  }
  if (is_true (option (node, "isImpassable")) || is_true (option (node, "isImpassible"))) {
    game->terrains->pdata[index] = (gpointer) wt_id ("mountains");
    g_ptr_array_add (game->impassable, (gpointer) region->name);
  }
  region->capital |= option (node, "capital") != NULL;
  if (!region->settlements && (option (node, "capital") || is_true (option (node, "victoryCity")) ||
                               to_number (option (node, "victoryCity")) > 0))
    wt_region_settle (region, WT_SETTLEMENT_CITY, region->name,
                      THOUSANDS_PER_PRODUCTION * to_number (option (node, "production")));
}

static UnitFacts
describe_unit (const xmlNode *node)
{
  gboolean no_troop = is_true (option (node, "isAir")) || is_true (option (node, "isFactory")) ||
                      is_true (option (node, "isInfrastructure")) ||
                      is_true (option (node, "isAA"));

  return UNIT_DESCRIBED | (is_true (option (node, "isSea")) ? UNIT_SHIP : 0) |
         (to_number (option (node, "movement")) > 0 ? UNIT_MOVES : 0) |
         (no_troop ? UNIT_NO_TROOP : 0);
}

/* Old games spell it "attatchment" throughout. */
static gboolean
read_attachment (Game *game, const xmlNode *node)
{
  const char *kind = wt_triplea_attribute (node, "name");
  const char *target = wt_triplea_attribute (
      node, wt_triplea_attribute (node, "attachTo") ? "attachTo" : "attatchTo");
  gpointer found;

  if (kind && g_str_has_prefix (kind, "territoryAtta") &&
      g_hash_table_lookup_extended (game->regions, target, NULL, &found))
    describe_territory (game, GPOINTER_TO_UINT (found), node);
  else if (kind && g_str_has_prefix (kind, "unitAtta"))
    g_hash_table_insert (
        game->units, (gpointer) target,
        GUINT_TO_POINTER (GPOINTER_TO_UINT (g_hash_table_lookup (game->units, target)) |
                          describe_unit (node)));
  return TRUE;
}

static gboolean
read_owner (Game *game, const xmlNode *node)
{
  guint index;
  if (!find_region (game, node, "territory", &index))
    return FALSE;
  wt_draft_region (game->draft, index)->owner = player (node, "owner");
  return TRUE;
}

/* A player's ships in a territory are one force, and their troops there another. */
static WtDraftForce *
army_for (Game *game, guint region, const char *owner, gboolean ships)
{
  g_autofree char *key = g_strdup_printf ("%u %d %s", region, ships, owner ? owner : "");
  gpointer index;

  if (!g_hash_table_lookup_extended (game->armies, key, NULL, &index)) {
    const char *place = wt_draft_region (game->draft, region)->name;
    g_autofree char *name =
        ships ? g_strdup_printf ("Fleet of %s", place) : g_strdup_printf ("Army of %s", place);
    WtDraftForce army = { wt_draft_text (name), owner, region, NULL };
    index = GUINT_TO_POINTER (game->draft->armies->len);
    g_hash_table_insert (game->armies, g_steal_pointer (&key), index);
    g_array_append_val (game->draft->armies, army);
  }
  return &g_array_index (game->draft->armies, WtDraftForce, GPOINTER_TO_UINT (index));
}

static gboolean
read_placement (Game *game, const xmlNode *node)
{
  gpointer unit = (gpointer) wt_triplea_attribute (node, "unitType");
  UnitFacts facts = GPOINTER_TO_UINT (g_hash_table_lookup (game->units, unit));
  int quantity = to_number (wt_triplea_attribute (node, "quantity"));
  gboolean ship = (facts & UNIT_SHIP) != 0;
  guint region;

  if (!find_region (game, node, "territory", &region))
    return FALSE;
  if (!unit || quantity == 0)
    return TRUE;
  if (facts & UNIT_NO_TROOP || (facts && !(facts & UNIT_MOVES))) {
    if (!g_ptr_array_find (game->left_out, unit, NULL))
      g_ptr_array_add (game->left_out, unit);
    return TRUE;
  }
  if (!g_hash_table_contains (game->types, unit))
    g_hash_table_insert (game->types, unit, (gpointer) wt_unit_type_like (unit, ship));

  WtDraftForce *army = army_for (game, region, player (node, "owner"), ship);
  if (wt_ids_len (army->units) < WT_MAX_UNITS &&
      wt_ids_len (army->units) + (guint) quantity > WT_MAX_UNITS)
    wt_draft_note (game->draft,
                   _ ("“%s” was cut down to %d units, the most that a force can have."), army->name,
                   WT_MAX_UNITS);
  for (int i = 0; i < quantity && wt_ids_len (army->units) < WT_MAX_UNITS; i++)
    wt_ids_append (&army->units, g_hash_table_lookup (game->types, unit));
  return TRUE;
}

/* In the order in which they depend on each other, whatever order the file has. */
static const struct {
  const char *parent, *element;
  gboolean (*read) (Game *game, const xmlNode *node);
} readers[] = {
  { "game", "info", read_info },
  { "map", "territory", read_territory },
  { "map", "connection", read_connection },
  { "playerList", "player", read_player },
  { "playerList", "alliance", read_alliance },
  { "attachmentList", "attachment", read_attachment },
  { "attatchmentList", "attatchment", read_attachment },
  { "ownerInitialize", "territoryOwner", read_owner },
  { "unitInitialize", "unitPlacement", read_placement },
};

static gboolean
read_elements (Game *game, const xmlNode *parent, gsize reader)
{
  for (const xmlNode *node = parent->children; node; node = node->next) {
    if (node->type != XML_ELEMENT_NODE)
      continue;
    if (wt_triplea_is_named (node, readers[reader].element) &&
                wt_triplea_is_named (parent, readers[reader].parent)
            ? !readers[reader].read (game, node)
            : !read_elements (game, node, reader))
      return FALSE;
  }
  return TRUE;
}

/* Some games, such as Diplomacy, mark no territory as water. */
static void
guess_water (WtDraft *draft)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new ();

  for (guint i = 0; i < draft->regions->len; i++) {
    WtRegion *region = wt_draft_region (draft, i);
    if (wt_terrain_from_words (region->name) == WT_TERRAIN_WATER && !region->settlements) {
      region->terrain = WT_TERRAIN_WATER;
      g_ptr_array_add (names, (gpointer) region->name);
    }
  }
  WT_DRAFT_NOTE_NAMES (
      draft, names,
      g_dngettext (
          GETTEXT_PACKAGE, "The game marks no water, so %u territory was taken for it by name: %s.",
          "The game marks no water, so %u territories were taken for it by name: %s.", names->len));
}

static void
conclude (Game *game)
{
  WtDraft *draft = game->draft;

  wt_draft_read_terrain (draft, game->terrains);
  if (!game->has_water)
    guess_water (draft);
  wt_draft_note (draft,
                 _ ("Capitals and victory cities became cities. Land with no territory effect "
                    "is plains. Each unit became the most similar in Wartable's roster."));
  WT_DRAFT_NOTE_NAMES (
      draft, game->impassable,
      g_dngettext (GETTEXT_PACKAGE,
                   "%u impassable territory became mountains, and keeps its borders: %s.",
                   "%u impassable territories became mountains, and keep their borders: %s.",
                   game->impassable->len));
  WT_DRAFT_NOTE_NAMES (
      draft, game->left_out,
      g_dngettext (GETTEXT_PACKAGE,
                   "%u kind of unit is a building or an aircraft, and was left out: %s.",
                   "%u kinds of unit are buildings or aircraft, and were left out: %s.",
                   game->left_out->len));
}

gboolean
wt_triplea_read_xml (const char *path, WtDraft *draft, GHashTable *regions, GError **error)
{
  g_autoptr (GBytes) bytes = wt_file_read (path, WT_MAX_COMPANION_MIB, error);
  g_autoptr (GHashTable) alliances =
      g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) wt_ids_unref);
  g_autoptr (GHashTable) units = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) types = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) armies = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GPtrArray) terrains = g_ptr_array_new ();
  g_autoptr (GPtrArray) impassable = g_ptr_array_new ();
  g_autoptr (GPtrArray) left_out = g_ptr_array_new ();
  Game game = { path,   draft,    regions,    alliances, units, types,
                armies, terrains, impassable, left_out,  FALSE, error };

  /* This also sets libxml2 up, once for all threads. */
  wt_built_in_rules ();
  xmlDoc *document = bytes ? wt_triplea_parse (path, bytes, error) : NULL;
  gboolean ok = document && (wt_triplea_expand (xmlDocGetRootElement (document)) ||
                             wt_source_fail (error, WT_ERROR_LIMIT, path, 0,
                                             _ ("the game’s variables repeat its attachments too "
                                                "often; shorten the lists in <variableList>")));

  for (gsize i = 0; ok && i < G_N_ELEMENTS (readers); i++) {
    ok = read_elements (&game, xmlDocGetRootElement (document), i);
    if (readers[i].read == read_territory)
      space_names (draft);
  }
  xmlFreeDoc (document);
  if (ok && draft->regions->len == 0)
    return wt_source_fail (error, WT_ERROR_INVALID, path, 0,
                           _ ("the game has no <territory>; choose one of the XML files in the "
                              "map's folder “games”"));
  if (ok)
    conclude (&game);
  return ok;
}
