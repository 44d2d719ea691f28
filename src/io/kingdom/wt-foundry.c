/* Foundry stores an army's totals, less its tactics. They become offsets to K12, so that it goes on
 * rising with its level. */
#include "wt-foundry-private.h"

#include "wt-error.h"
#include "wt-file.h"
#include "wt-training.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define MOST_ITEMS 500
#define ABSENT G_MININT

/* The numbers under "system". */
typedef enum {
  LEVEL,
  SCOUTING,
  RECRUITMENT,
  CONSUMPTION,
  MANEUVER,
  MORALE,
  AC,
  ARMOR,
  HP,
  MAX_HP,
  ROUT,
  MELEE,
  RANGED,
  POTIONS,
  N_NUMBERS,
} Number;

static const struct {
  const char *path;
  int least, most;
} numbers[N_NUMBERS] = {
  { "details.level.value", 1, WT_MAX_LEVEL },
  { "scouting", -50, 99 },
  { "recruitmentDC", 0, 99 },
  { "consumption", 0, 99 },
  { "saves.maneuver", -50, 99 },
  { "saves.morale", -50, 99 },
  { "ac.value", 0, 99 },
  { "ac.potency", 0, 3 },
  { "attributes.hp.value", 0, 999 },
  { "attributes.hp.max", 1, 99 },
  { "attributes.hp.routThreshold", 0, 99 },
  { "weapons.melee.potency", 0, 3 },
  { "weapons.ranged.potency", 0, 3 },
  { "resources.potions.value", 0, WT_MAX_POTIONS },
};

void
wt_foundry_army_clear (WtFoundryArmy *found)
{
  wt_record_unref (found->army);
  wt_list_unref (found->rules);
  g_clear_pointer (&found->notes, g_ptr_array_unref);
}

/* @line: (out). Returns: (transfer full) (nullable) */
static json_t *
parse (GBytes *bytes, guint *line, GError **error)
{
  gsize length;
  const char *text = g_bytes_get_data (bytes, &length);
  gsize mark = length >= 3 && memcmp (text, "\357\273\277", 3) == 0 ? 3 : 0;
  json_error_t problem;
  json_t *root =
      json_loadb (length ? text + mark : "", length - mark, JSON_DECODE_INT_AS_REAL, &problem);

  if (!root) {
    g_autofree char *reason = g_utf8_make_valid (problem.text, -1);
    g_set_error (error, WT_ERROR, WT_ERROR_INVALID,
                 _ ("not well-formed JSON (%s); export the army from Foundry again"), reason);
    *line = (guint) MAX (problem.line, 0);
  }
  return root;
}

gboolean
wt_foundry_recognise (const char *path)
{
  g_autoptr (GBytes) bytes = g_file_test (path, G_FILE_TEST_IS_REGULAR)
                                 ? wt_file_read (path, WT_MAX_FOUNDRY_MIB, NULL)
                                 : NULL;
  gsize length = 0;
  const char *text = bytes ? g_bytes_get_data (bytes, &length) : NULL;
  guint line;

  /* This spares a map a second parsing. */
  if (!text || !g_strstr_len (text, (gssize) length, "\"system\""))
    return FALSE;
  g_autoptr (json_t) root = parse (bytes, &line, NULL);
  if (!root)
    return g_strstr_len (text, (gssize) length, "\"army\"") != NULL;
  return json_is_string (wt_foundry_at (root, "type")) &&
         json_is_object (wt_foundry_at (root, "system"));
}

static gboolean
read_numbers (const json_t *system, int *values, GError **error)
{
  for (Number i = 0; i < N_NUMBERS; i++) {
    const json_t *value = wt_foundry_at (system, numbers[i].path);
    double number = json_number_value (value);
    values[i] = ABSENT;
    if (!value && i != LEVEL)
      continue;
    if (!json_is_number (value) || number < numbers[i].least || number > numbers[i].most ||
        number != (int) number) {
      g_set_error (error, WT_ERROR, WT_ERROR_INVALID,
                   _ ("'system.%s' must be a whole number from %d to %d"), numbers[i].path,
                   numbers[i].least, numbers[i].most);
      return FALSE;
    }
    values[i] = (int) number;
  }
  return TRUE;
}

/* Returns: (nullable): the basic type of the army's class. */
static const WtArmyType *
check_kind (const WtCampaign *campaign, const json_t *root, GError **error)
{
  const char *kind = wt_foundry_text (wt_foundry_at (root, "type"));
  const char *word = wt_foundry_text (wt_foundry_at (root, "system.traits.type"));
  int army_class = word ? wt_words_find (&wt_army_class_words, word) : -1;

  if (g_strcmp0 (kind, "army") != 0)
    g_set_error_literal (error, WT_ERROR, WT_ERROR_INVALID,
                         _ ("this is not an army; in Foundry, right-click an army among the Actors "
                            "and choose Export Data"));
  else if (army_class < 0)
    g_set_error_literal (error, WT_ERROR, WT_ERROR_INVALID,
                         _ ("'system.traits.type' must be infantry, cavalry, skirmisher or siege"));
  else if (json_array_size (wt_foundry_at (root, "items")) > MOST_ITEMS)
    g_set_error (error, WT_ERROR, WT_ERROR_LIMIT, _ ("it has too many items; the limit is %d"),
                 MOST_ITEMS);
  else
    return wt_realms_army_type (campaign->realms, wt_army_class_words.words[army_class]);
  return NULL;
}

static gboolean
is_name_taken (const WtRealms *realms, const char *name)
{
  WT_FOREACH (WtArmy, army, realms->armies)
    if (g_str_equal (wt_name (army), name))
      return TRUE;
  return FALSE;
}

static void
read_words (WtFoundryReader *reader, const json_t *root)
{
  WtArmy *army = reader->army;
  const char *rarity = wt_foundry_text (wt_foundry_at (root, "system.traits.rarity"));
  const char *given = wt_foundry_text (wt_foundry_at (root, "name"));

  reader->type->name = army->name = given ? given : wt_id ("Imported Army");
  for (int n = 2; is_name_taken (reader->campaign->realms, army->name); n++) {
    g_autofree char *name = g_strdup_printf ("%s %d", reader->type->name, n);
    army->name = wt_id (name);
  }
  army->rarity = rarity ? MAX (wt_words_find (&wt_rarity_words, rarity), 0) : WT_RARITY_COMMON;
  army->description = wt_foundry_prose (reader, wt_foundry_at (root, "system.details.description"));
  army->melee_name = wt_foundry_text (wt_foundry_at (root, "system.weapons.melee.name"));
  army->ranged_name = wt_foundry_text (wt_foundry_at (root, "system.weapons.ranged.name"));
}

static void
add_gear (WtFoundryReader *reader, const char *stem, int potency)
{
  g_autofree char *id = g_strdup_printf ("%s-%d", stem, potency);

  if (potency > 0)
    wt_army_equip (reader->campaign->realms, reader->army,
                   wt_realms_gear (reader->campaign->realms, id));
}

static void
add_offset (WtList **modifiers, guint stats, int value)
{
  if (value == 0)
    return;
  WtModifier *modifier = wt_list_add_new (modifiers, &wt_modifier_type);
  modifier->to = stats;
  modifier->value = CLAMP (value, -WT_MAX_MODIFIER, WT_MAX_MODIFIER);
}

/* What an army of @basic type has at the reader's level, with no tactics or gear. */
static WtProfile *
bare_profile (const WtFoundryReader *reader, const WtArmyType *basic)
{
  g_autoptr (WtArmy) bare = wt_record_new (&wt_army_type);

  bare->type = basic->id;
  bare->level = reader->army->level;
  return wt_profile_new (reader->campaign, bare);
}

/* Fills in the draft of a specialized type. Returns: whether @basic has the same figures. */
static gboolean
draft_type (WtFoundryReader *reader, const WtArmyType *basic, int *values)
{
  static const struct {
    Number number;
    WtStat stat;
  } totals[] = {
    { CONSUMPTION, WT_STAT_CONSUMPTION },
    { MAX_HP, WT_STAT_MAX_HP },
    { SCOUTING, WT_STAT_SCOUTING },
    { RECRUITMENT, WT_STAT_RECRUITMENT_DC },
    { AC, WT_STAT_AC },
    { MANEUVER, WT_STAT_MANEUVER },
    { MORALE, WT_STAT_MORALE },
  };
  g_autoptr (WtProfile) usual = bare_profile (reader, basic);
  const WtLevelRow *row = wt_level_row (reader->army->level);
  WtArmyType *type = reader->type;
  gboolean same = reader->attack == 0;

  for (gsize i = 0; i < G_N_ELEMENTS (totals); i++) {
    int *value = &values[totals[i].number];
    int expected = wt_profile_value (usual, totals[i].stat, 0);
    if (*value == ABSENT) {
      *value = expected;
      wt_foundry_note (reader, _ ("It has no 'system.%s', so the usual %d was taken."),
                       numbers[totals[i].number].path, expected);
    }
    same = same && *value == expected;
  }
  gboolean nimble = values[MANEUVER] >= values[MORALE];
  type->hp = values[MAX_HP];
  type->consumption = values[CONSUMPTION];
  type->high_save = nimble ? WT_HIGH_MANEUVER : WT_HIGH_MORALE;
  add_offset (&type->modifiers, WT_BIT (WT_STAT_SCOUTING), values[SCOUTING] - row->scouting);
  add_offset (&type->modifiers, WT_BIT (WT_STAT_RECRUITMENT_DC), values[RECRUITMENT] - row->dc);
  add_offset (&type->modifiers, WT_BIT (WT_STAT_AC), values[AC] - row->ac);
  add_offset (&type->modifiers, WT_BIT (WT_STAT_MANEUVER),
              values[MANEUVER] - (nimble ? row->high_save : row->low_save));
  add_offset (&type->modifiers, WT_BIT (WT_STAT_MORALE),
              values[MORALE] - (nimble ? row->low_save : row->high_save));
  add_offset (&type->modifiers, WT_BIT (WT_STAT_MELEE) | WT_BIT (WT_STAT_RANGED), reader->attack);
  return same && !(basic->knacks & ~type->knacks) &&
         wt_ids_len (type->tactics) == wt_ids_len (basic->tactics) &&
         (type->knacks == basic->knacks || !(usual->knacks & WT_KNACK_NO_GEAR));
}

static void
settle_type (WtFoundryReader *reader, const WtArmyType *basic, int *values)
{
  WtArmyType *type = reader->type;

  if (draft_type (reader, basic, values)) {
    reader->army->type = basic->id;
    if (type->knacks != basic->knacks)
      wt_ids_add (&reader->army->gear, wt_id ("additional-weapon"));
    return;
  }
  type->group = type->name;
  type->level = reader->army->level;
  reader->army->type = wt_foundry_add_rule (reader, wt_record_ref (type));
  wt_foundry_note (reader, _ ("It is no basic army, so “%s” is a specialized type (K16)."),
                   type->name);
}

/* A threshold that is not half its HP is bravery or timidity, which a rise in HP leaves alone.
 * Hold the Line sets one of its own, so only a lower one survives that. */
static void
settle_endurance (WtFoundryReader *reader, const int *values)
{
  WtArmy *army = reader->army;
  g_autoptr (WtProfile) profile = wt_profile_new (reader->campaign, army);
  int offset = values[ROUT] == ABSENT ? 0 : values[ROUT] - values[MAX_HP] / 2;

  if (offset != 0 && (values[ROUT] == 0 || (profile->knacks & WT_KNACK_STEADFAST)))
    offset = MIN (values[ROUT] - profile->rout_threshold, 0);
  add_offset (&army->modifiers, WT_BIT (WT_STAT_ROUT_THRESHOLD), offset);
  if (values[HP] != ABSENT)
    wt_army_set_hp (army, profile, values[HP]);
}

static gboolean
read_army (WtFoundryReader *reader, const json_t *root, GError **error)
{
  const WtArmyType *basic = check_kind (reader->campaign, root, error);
  const json_t *weapons = wt_foundry_at (root, "system.weapons");
  int values[N_NUMBERS];

  if (!basic || !read_numbers (wt_foundry_at (root, "system"), values, error))
    return FALSE;
  reader->army->level = values[LEVEL];
  reader->army->potions = MAX (values[POTIONS], 0);
  reader->type->army_class = basic->army_class;
  reader->type->tactics = wt_ids_ref (basic->tactics);
  reader->type->knacks = (wt_foundry_at (weapons, "melee") ? WT_KNACK_MELEE : 0) |
                         (wt_foundry_at (weapons, "ranged") ? WT_KNACK_RANGED : 0);
  if (!reader->type->knacks) {
    reader->type->knacks = basic->knacks;
    wt_foundry_note (reader, _ ("It has no weapons, so it was given the usual Strike."));
  }
  read_words (reader, root);
  wt_foundry_read_items (reader, wt_foundry_at (root, "items"));
  settle_type (reader, basic, values);
  add_gear (reader, "magic-armor", values[ARMOR]);
  add_gear (reader, "magic-weapons", values[MELEE]);
  add_gear (reader, "magic-ranged-weapons", values[RANGED]);
  settle_endurance (reader, values);
  return TRUE;
}

gboolean
wt_foundry_read (const WtCampaign *campaign, const char *path, WtFoundryArmy *found, GError **error)
{
  g_autoptr (GBytes) bytes = wt_file_read (path, WT_MAX_FOUNDRY_MIB, error);
  guint line = 0;

  if (!bytes)
    return FALSE;
  g_autoptr (json_t) root = parse (bytes, &line, error);
  g_autoptr (WtCampaign) trial = wt_record_copy (campaign);
  g_autoptr (WtArmyType) type = wt_record_new (&wt_army_type_type);
  found->army = wt_record_new (&wt_army_type);
  found->notes = g_ptr_array_new_with_free_func (g_free);
  if (root && read_army (&(WtFoundryReader){ trial, found, found->army, type, 0 }, root, error))
    return TRUE;
  wt_file_prefix_error (error, path, line);
  return FALSE;
}
