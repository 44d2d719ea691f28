#include "wt-foundry-private.h"

#include <glib/gi18n-lib.h>

#define MOST_ABILITIES 50

static gboolean
never_taken (WtId id, gconstpointer unused)
{
  return FALSE;
}

static gboolean
says (const json_t *object, const char *path, const char *word)
{
  return g_strcmp0 (json_string_value (wt_foundry_at (object, path)), word) == 0;
}

/* @text: (nullable) */
static WtId
slug_of (const char *text)
{
  return wt_id_from_name (text ? text : "", "item", never_taken, NULL);
}

static int
small_number (const json_t *value, int most)
{
  return (int) CLAMP (json_number_value (value), -most, most);
}

static gboolean
selects_attacks (const json_t *selector)
{
  for (size_t i = 0; i < json_array_size (selector); i++)
    if (g_strcmp0 (json_string_value (json_array_get (selector, i)), "attack-roll") == 0)
      return TRUE;
  return g_strcmp0 (json_string_value (selector), "attack-roll") == 0;
}

/* Returns: how many of the item's rules are something other than an offset to its attacks. */
static int
read_rules (WtFoundryReader *reader, const json_t *item)
{
  int others = 0;
  size_t i;
  json_t *rule;

  json_array_foreach (wt_foundry_at (item, "system.rules"), i, rule) {
    const json_t *value = wt_foundry_at (rule, "value");
    if (says (rule, "key", "FlatModifier") && selects_attacks (wt_foundry_at (rule, "selector")) &&
        json_array_size (wt_foundry_at (rule, "predicate")) == 0 && json_is_number (value))
      reader->attack = CLAMP (reader->attack + small_number (value, WT_MAX_MODIFIER),
                              -WT_MAX_MODIFIER, WT_MAX_MODIFIER);
    else
      others++;
  }
  return others;
}

static WtId
add_own_tactic (WtFoundryReader *reader, const json_t *item, const char *name, int automated)
{
  WtTactic *tactic = wt_record_new (&wt_tactic_type);

  tactic->name = name;
  tactic->text = wt_foundry_prose (reader, wt_foundry_at (item, "system.description.value"));
  tactic->unique = TRUE;
  wt_foundry_note (reader,
                   automated > 0 ? _ ("The tactic “%s” is new. Its text was kept, but not its "
                                      "effects: add those under Army Rules.")
                                 : _ ("The tactic “%s” is new, and was kept as text."),
                   name);
  return wt_foundry_add_rule (reader, tactic);
}

static void
read_tactic (WtFoundryReader *reader, const json_t *item, const char *name, WtId slug,
             int automated)
{
  WtArmy *army = reader->army;
  const WtTactic *tactic = wt_realms_tactic (reader->campaign->realms, slug);

  if (!tactic)
    tactic = wt_realms_tactic (reader->campaign->realms, slug_of (name));
  if (wt_ids_len (army->tactics) + wt_ids_len (army->free_tactics) +
          wt_ids_len (reader->type->tactics) >=
      WT_MAX_TACTICS) {
    wt_foundry_note (reader, _ ("The tactic “%s” was left out: the limit is %d."), name,
                     WT_MAX_TACTICS);
    return;
  }
  WtId id = tactic ? tactic->id : add_own_tactic (reader, item, name, automated);
  tactic = wt_realms_tactic (reader->campaign->realms, id);
  if (wt_ids_contain (reader->type->tactics, id) ||
      (!tactic->repeatable &&
       (wt_ids_contain (army->tactics, id) || wt_ids_contain (army->free_tactics, id))))
    return;
  if (!wt_foundry_at (item, "system.location"))
    wt_ids_append (&army->free_tactics, id);
  else
    wt_ids_append (tactic->unique ? &reader->type->tactics : &army->tactics, id);
}

/* Returns: whether it is one that lasts from battle to battle. */
static gboolean
read_condition (WtArmy *army, const json_t *item, const char *slug)
{
  const json_t *badge = wt_foundry_at (item, "system.badge.value");
  int value = json_is_number (badge) ? MAX (small_number (badge, WT_MAX_CONDITION), 0) : 1;

  if (g_str_equal (slug, "shaken"))
    army->shaken = MAX (army->shaken, value);
  else if (g_str_equal (slug, "weary"))
    army->weary = MAX (army->weary, value);
  else if (g_str_equal (slug, "mired"))
    army->mired = MAX (army->mired, value);
  else if (g_str_equal (slug, "pinned"))
    army->mired = WT_MAX_CONDITION;
  else if (g_str_equal (slug, "fortified"))
    army->garrison = WT_GARRISON_HELD;
  else if (g_str_equal (slug, "efficient"))
    army->efficient = TRUE;
  else if (g_str_equal (slug, "lost"))
    army->lost = TRUE;
  else
    return g_str_equal (slug, "defeated"); /* which its HP tell */
  return TRUE;
}

static gboolean
is_usual_action (const char *slug)
{
  static const char *const basic[] = { "advance", "battle",  "disengage", "guard",
                                       "rally",   "retreat", NULL };
  return g_strv_contains (basic, slug) || wt_words_find (&wt_grant_words, slug) >= 0;
}

static void
read_item (WtFoundryReader *reader, const json_t *item)
{
  const char *given = wt_foundry_text (wt_foundry_at (item, "name"));
  const char *stated = wt_foundry_text (wt_foundry_at (item, "system.slug"));
  WtId slug = slug_of (stated ? stated : given);
  const char *name = given ? given : slug;
  int automated = read_rules (reader, item);

  if (says (item, "type", "effect")) {
    if (!read_condition (reader->army, item, slug) &&
        !read_condition (reader->army, item, slug_of (name)))
      wt_foundry_note (reader, _ ("The effect “%s” is no lasting condition, and was left out."),
                       name);
  } else if (says (item, "system.category", "army-tactic")) {
    read_tactic (reader, item, name, slug, automated);
  } else if (is_usual_action (slug)) {
    return;
  } else if (wt_list_len (reader->army->abilities) < MOST_ABILITIES) {
    WtAbility *ability = wt_list_add_new (&reader->army->abilities, &wt_ability_type);
    ability->name = name;
    ability->text = wt_foundry_prose (reader, wt_foundry_at (item, "system.description.value"));
    wt_foundry_note (reader, _ ("“%s” was kept as a special ability, for you to apply."), name);
  } else {
    wt_foundry_note (reader, _ ("The ability “%s” was left out: the limit is %d."), name,
                     MOST_ABILITIES);
  }
}

void
wt_foundry_read_items (WtFoundryReader *reader, const json_t *items)
{
  size_t i;
  json_t *item;

  json_array_foreach (items, i, item)
    if (json_is_object (item))
      read_item (reader, item);
}
