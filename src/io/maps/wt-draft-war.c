#include "wt-draft-war.h"

#include "wt-temper.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define FORCES_PER_COMMANDER 4
#define STARTING_MORALE 3

typedef struct {
  WtFaction *faction;
  WtId commander; /* the latest */
  guint forces;
} Side;

typedef struct {
  WtCampaign *campaign;
  GHashTable *sides;     /* by folded name */
  GHashTable *provinces; /* by id, since their list is not yet sorted */
  GHashTable *faction_ids, *other_ids;
  GHashTable *namesakes; /* the names that several armies bear */
  guint units;
} War;

WtId
wt_unit_type_like (const char *name, gboolean ship)
{
  static const struct {
    gboolean ship;
    const char *words, *type;
  } likenesses[] = {
    { TRUE, "battle|cruiser|carrier|line|galleon|carrack|dread|frigate", "carracks" },
    { TRUE, "", "galleys" },
    { FALSE, "knight|armou?r|tank|panzer|elephant|chariot", "knights" },
    { FALSE, "cav|horse|mount|hussar|lancer|rider|dragoon", "light-horse" },
    { FALSE, "artil|cannon|gun|siege|catapult|machin|mortar|ballist", "cannon" },
    { FALSE, "arch|bow|ranged|sling", "archers" },
    { FALSE, "musket|rifle|fusil", "arquebusiers" },
    { FALSE, "pike|hoplite", "pikemen" },
    { FALSE, "militia|conscript|peasant|levy", "militia" },
    { FALSE, "", "spearmen" },
  };
  gsize i = 0;

  while (likenesses[i].ship != !!ship ||
         !g_regex_match_simple (likenesses[i].words, name, G_REGEX_CASELESS, 0))
    i++;
  return wt_id (likenesses[i].type);
}

static Side *
side_named (War *war, const char *name)
{
  g_autofree char *folded = g_utf8_casefold (name, -1);
  Side *side = g_hash_table_lookup (war->sides, folded);

  if (!side) {
    side = g_new0 (Side, 1);
    side->faction = wt_list_add_new (&war->campaign->factions, &wt_faction_type);
    side->faction->id = wt_draft_claim_id (war->faction_ids, name, "faction");
    side->faction->name = name;
    /* A viewer is named by id alone, so no commander may take a faction's. */
    g_hash_table_insert (war->other_ids, (gpointer) side->faction->id, GUINT_TO_POINTER (1));
    g_hash_table_insert (war->sides, g_steal_pointer (&folded), side);
  }
  return side;
}

static void
add_realm (War *war, const WtRealm *realm)
{
  WtFaction *faction = side_named (war, realm->name)->faction;

  faction->colour = realm->colour == WT_NO_COLOUR ? WT_NO_COLOUR : wt_temper_colour (realm->colour);
  WT_FOREACH_ID (name, realm->allies) {
    const WtFaction *ally = side_named (war, name)->faction;
    if (ally != faction)
      wt_ids_add (&faction->allies, ally->id);
  }
}

static WtId
next_commander (War *war, Side *side)
{
  guint number = side->forces / FORCES_PER_COMMANDER;

  if (side->forces++ % FORCES_PER_COMMANDER == 0) {
    WtCommander *commander = wt_list_add_new (&war->campaign->commanders, &wt_commander_type);
    g_autofree char *name = number == 0
                                ? g_strdup_printf ("Marshal of %s", side->faction->name)
                                : g_strdup_printf ("General %u of %s", number, side->faction->name);
    commander->name = wt_draft_text (name);
    commander->id = side->commander = wt_draft_claim_id (war->other_ids, name, "commander");
    commander->faction = side->faction->id;
    commander->morale = STARTING_MORALE;
  }
  return side->commander;
}

static gboolean
has_trait (const War *war, WtId type, WtTraits trait)
{
  return (wt_campaign_unit_type (war->campaign, type)->traits & trait) != 0;
}

/* Fleets in port put to sea, and troops on board go ashore, at home if they can.
 * Returns: (nullable) */
static const WtProvince *
find_footing (const War *war, const WtDraftForce *army, WtId faction)
{
  const WtProvince *start = wt_list_get (war->campaign->provinces, army->region);
  gboolean afloat = has_trait (war, army->units->ids[0], WT_TRAIT_SEABOUND);
  const WtProvince *best = NULL;

  if ((start->terrain == WT_TERRAIN_WATER) == afloat)
    return start;
  WT_FOREACH_ID (id, start->borders) {
    const WtProvince *next = g_hash_table_lookup (war->provinces, id);
    if ((next->terrain == WT_TERRAIN_WATER) == afloat &&
        (!best || (afloat ? wt_ids_len (next->borders) > wt_ids_len (best->borders)
                          : next->owner == faction)))
      best = next;
  }
  return best;
}

static WtUnit *
new_unit (War *war, WtId type)
{
  WtUnit *unit = wt_record_new (&wt_unit_type);
  g_autofree char *id = g_strdup_printf ("u%u", ++war->units);

  unit->id = wt_id (id);
  unit->type = type;
  return unit;
}

/* Those who shoot stand behind the others, as long as there are any. */
static void
form_files (War *war, const WtIds *types, WtList **files)
{
  g_autoptr (GPtrArray) front = g_ptr_array_new ();
  g_autoptr (GPtrArray) back = g_ptr_array_new ();

  WT_FOREACH_ID (type, types)
    g_ptr_array_add (has_trait (war, type, WT_TRAIT_RANGED) ? back : front, (gpointer) type);
  for (guint i = 0; i < MAX (front->len, back->len); i++) {
    WtUnit *first = new_unit (war, (i < front->len ? front : back)->pdata[i]);
    wt_files_append (files, first,
                     i < MIN (front->len, back->len) ? new_unit (war, back->pdata[i]) : NULL);
  }
}

/* Every state has a "1st Fleet", and an order must be able to say which. */
static const char *
name_force (const War *war, const WtDraftForce *army)
{
  if (!army->owner || !g_hash_table_contains (war->namesakes, army->name))
    return army->name;
  g_autofree char *name = g_strdup_printf ("%s (%s)", army->name, army->owner);
  return wt_draft_text (name);
}

static gboolean
add_force (War *war, const WtDraftForce *army)
{
  Side *side = army->owner ? side_named (war, army->owner) : NULL;
  const WtProvince *province = find_footing (war, army, side ? side->faction->id : NULL);

  if (!province)
    return FALSE;
  WtForce *force = wt_list_add_new (&war->campaign->forces, &wt_force_type);
  force->id = wt_draft_claim_id (war->other_ids, army->name, "force");
  force->name = name_force (war, army);
  force->province = province->id;
  force->commander = side ? next_commander (war, side) : NULL;
  form_files (war, army->units, &force->files);
  return TRUE;
}

static void
add_forces (War *war, WtDraft *draft)
{
  g_autoptr (GPtrArray) stranded = g_ptr_array_new ();

  for (guint i = 0; i < draft->armies->len; i++) {
    const WtDraftForce *army = &g_array_index (draft->armies, WtDraftForce, i);
    if (!add_force (war, army))
      g_ptr_array_add (stranded, (gpointer) army->name);
  }
  if (war->campaign->commanders)
    wt_draft_note (draft, _ ("Commanders were made up, with Morale %d and up to %d forces each."),
                   STARTING_MORALE, FORCES_PER_COMMANDER);
  WT_DRAFT_NOTE_NAMES (
      draft, stranded,
      g_dngettext (GETTEXT_PACKAGE,
                   "%u force is a fleet far inland or an army far at sea, and was left out: %s.",
                   "%u forces are fleets far inland or armies far at sea, and were left out: %s.",
                   stranded->len));
}

static GHashTable *
find_namesakes (const GArray *armies)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  GHashTable *namesakes = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < armies->len; i++) {
    gpointer name = (gpointer) g_array_index (armies, WtDraftForce, i).name;
    if (!g_hash_table_add (seen, name))
      g_hash_table_add (namesakes, name);
  }
  return namesakes;
}

void
wt_draft_add_war (WtDraft *draft, WtCampaign *campaign)
{
  g_autoptr (GHashTable) sides = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr (GHashTable) provinces = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) faction_ids = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) other_ids = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) namesakes = find_namesakes (draft->armies);
  War war = { campaign, sides, provinces, faction_ids, other_ids, namesakes, 0 };

  for (guint i = 0; i < draft->realms->len; i++)
    add_realm (&war, &g_array_index (draft->realms, WtRealm, i));
  for (guint i = 0; i < draft->regions->len; i++) {
    WtProvince *province = wt_list_edit (&campaign->provinces, i);
    const char *owner = wt_draft_region (draft, i)->owner;
    province->owner = owner ? side_named (&war, owner)->faction->id : NULL;
    g_hash_table_insert (provinces, (gpointer) province->id, province);
  }
  add_forces (&war, draft);
}
