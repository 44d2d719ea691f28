#include "wt-stat-block.h"

#include "wt-army-labels.h"
#include "wt-deed-text.h"
#include "wt-labels.h"
#include "wt-roll-text.h"

#include <glib/gi18n-lib.h>

const WtStat wt_stat_block_lines[][4] = {
  { WT_STAT_SCOUTING, WT_N_STATS },
  { WT_STAT_RECRUITMENT_DC, WT_STAT_CONSUMPTION, WT_N_STATS },
  { WT_STAT_AC, WT_STAT_MANEUVER, WT_STAT_MORALE, WT_N_STATS },
  { WT_STAT_MAX_HP, WT_N_STATS },
  { WT_STAT_MELEE, WT_N_STATS },
  { WT_STAT_RANGED, WT_N_STATS },
  { WT_N_STATS },
};

static void
add_bits (GString *list, guint bits, const char *(*label) (int) )
{
  for (int bit = 0; bits >> bit; bit++)
    if (bits & WT_BIT (bit))
      wt_text_list_add (list, label (bit));
}

static const char *
stat_label (int stat)
{
  return wt_stat_label (stat);
}

static const char *
opponent_label (int army_class)
{
  static const char *const labels[WT_N_ARMY_CLASSES] = {
    N_ ("Against infantry"),
    N_ ("Against cavalry"),
    N_ ("Against skirmishers"),
    N_ ("Against siege armies"),
  };
  return _ (labels[army_class]);
}

static void
add_occasion (GString *list, WtSituation when, guint against)
{
  /* "On checks" goes without saying beside "To Rally". */
  add_bits (list, when == WT_IF_CHECK ? when : when & ~WT_IF_CHECK, wt_situation_label);
  add_bits (list, against, opponent_label);
}

char *
wt_standing_modifier_text (const WtRealms *realms, const WtModifier *modifier)
{
  const WtTactic *unless = wt_realms_tactic (realms, modifier->unless);
  g_autofree char *value = wt_modifier_text (modifier->value);
  g_autoptr (GString) stats = g_string_new (NULL);
  g_autoptr (GString) terms = g_string_new (NULL);

  add_bits (stats, modifier->to, stat_label);
  if (modifier->type != WT_UNTYPED)
    wt_text_list_add (terms, wt_bonus_type_label (modifier->type));
  add_occasion (terms, modifier->when, modifier->against);
  if (modifier->from_level > 1 || modifier->to_level < WT_MAX_LEVEL) {
    g_autofree char *levels =
        g_strdup_printf (_ ("Levels %d–%d"), modifier->from_level, modifier->to_level);
    wt_text_list_add (terms, levels);
  }
  if (unless) {
    g_autofree char *lifted = g_strdup_printf (_ ("Without %s"), wt_name (unless));
    wt_text_list_add (terms, lifted);
  }
  /* Translators: a modifier, then statistics, then a list of conditions. */
  return terms->len
             ? g_strdup_printf (_ ("%s to %s (%s)"), value, stats->str, terms->str)
             : g_strdup_printf (C_ ("modifier to statistics", "%s to %s"), value, stats->str);
}

static WtList *
list_sometimes (const WtProfile *profile, WtStat stat, const WtStance *stance)
{
  WtList *list = NULL;

  for (guint i = profile->first[stat]; i < profile->first[stat + 1]; i++) {
    const WtActive *active = &profile->actives[i];
    if (wt_active_holds (active, stance))
      continue;
    g_autoptr (GString) occasion = g_string_new (NULL);
    add_occasion (occasion, active->when, active->against);
    g_autofree char *name = g_strdup_printf (
        "%s · %s", active->name ? active->name : wt_cause_label (active->cause), occasion->str);
    WtSummand *summand = wt_list_add_new (&list, &wt_summand_type);
    summand->cause = active->cause;
    summand->value = active->value;
    summand->type = active->type;
    summand->name = wt_id (name);
    summand->rule = wt_id (active->rule);
  }
  return list;
}

static int
value_at_ease (const WtProfile *profile, WtStat stat, WtSituation when)
{
  WtSum sum = { 0 };
  wt_profile_add (profile, stat, &(WtStance){ .when = when }, &sum);
  return wt_sum_value (&sum);
}

static WtStatFigure *
add_figure (WtStatBlock *block, const WtProfile *profile, WtStat stat, WtStance stance)
{
  WtStatFigure *figure = &block->figures[stat];
  WtSituation use = wt_stat_is_rolled (stat) ? WT_IF_CHECK : 0;
  WtSum sum = { .explain = TRUE };

  stance.when |= use;
  wt_profile_add (profile, stat, &stance, &sum);
  int value = wt_sum_value (&sum);
  figure->label = wt_stat_label (stat);
  figure->text =
      use || stat == WT_STAT_ACTIVITY ? wt_modifier_text (value) : g_strdup_printf ("%d", value);
  figure->swing = value - value_at_ease (profile, stat, use);
  figure->summands = sum.summands;
  figure->sometimes = list_sometimes (profile, stat, &stance);
  return figure;
}

static void
add_dc (WtStatFigure *figure, const WtProfile *profile, WtStat stat, WtStance stance)
{
  WtSum sum = { .explain = TRUE };

  stance.when |= WT_IF_DC;
  wt_profile_add (profile, stat, &stance, &sum);
  figure->aside = g_strdup_printf (_ ("DC %d"), wt_sum_value (&sum));
  figure->dc_summands = sum.summands;
}

static void
add_endurance (WtStatBlock *block, const WtProfile *profile)
{
  WtStatFigure *hp = add_figure (block, profile, WT_STAT_MAX_HP, (WtStance){ 0 });
  WtStatFigure *slots = add_figure (block, profile, WT_STAT_TACTIC_SLOTS, (WtStance){ 0 });

  block->hp = profile->hp;
  block->max_hp = profile->max_hp;
  block->rout_threshold = profile->rout_threshold;
  g_free (slots->text);
  slots->text = g_strdup_printf ("%d/%d", profile->slots_used, profile->slots);
  if (profile->hp < profile->max_hp) {
    g_free (hp->text);
    hp->text = g_strdup_printf ("%d/%d", profile->hp, profile->max_hp);
    hp->swing = profile->hp - profile->max_hp;
  }
  if (!(profile->knacks & WT_KNACK_FEARLESS)) {
    add_figure (block, profile, WT_STAT_ROUT_THRESHOLD, (WtStance){ 0 });
    /* Translators: RT is the Rout Threshold. */
    hp->aside = g_strdup_printf (_ ("RT %d"), profile->rout_threshold);
  }
}

static const char *
either (const char *own, const char *usual)
{
  return own && *own ? own : usual;
}

static void
add_figures (WtStatBlock *block, const WtProfile *profile, WtStance stance)
{
  static const WtStat with_dc[] = { WT_STAT_SCOUTING, WT_STAT_MANEUVER, WT_STAT_MORALE };
  static const WtStat plain[] = { WT_STAT_AC, WT_STAT_CONSUMPTION, WT_STAT_RECRUITMENT_DC,
                                  WT_STAT_ACTIVITY };

  for (gsize i = 0; i < G_N_ELEMENTS (with_dc); i++)
    add_dc (add_figure (block, profile, with_dc[i], stance), profile, with_dc[i], stance);
  for (gsize i = 0; i < G_N_ELEMENTS (plain); i++)
    add_figure (block, profile, plain[i], stance);
  add_endurance (block, profile);
  if (profile->knacks & WT_KNACK_MELEE)
    add_figure (block, profile, WT_STAT_MELEE, stance)->arms =
        either (profile->army->melee_name, profile->type->melee_name);
  if (profile->knacks & WT_KNACK_RANGED) {
    WtStatFigure *ranged = add_figure (block, profile, WT_STAT_RANGED, stance);
    ranged->arms = either (profile->army->ranged_name, profile->type->ranged_name);
    ranged->aside =
        g_strdup_printf (WT_PLURAL ("%d shot", "%d shots", profile->shots), profile->shots);
    add_figure (block, profile, WT_STAT_SHOTS, (WtStance){ 0 });
  }
}

/* @name: (transfer full) */
static void
add_item (WtStatBlock *block, WtItemList list, char *name, const char *text, const char *rule,
          gboolean harmful)
{
  WtStatItem item = { .text = text, .rule = rule, .harmful = harmful };

  item.name = name;
  g_array_append_val (block->items[list], item);
}

static void
add_conditions (WtStatBlock *block, const WtProfile *profile, const WtStance *stance)
{
  const WtArmy *army = profile->army;
  const struct {
    int value;
    gboolean counted, harmful;
    const char *name, *text, *rule;
  } all[] = {
    { profile->hp == 0, FALSE, TRUE, _ ("Defeated"),
      _ ("Takes no war actions, and may be destroyed if it is damaged."), "K83" },
    { army->lost, FALSE, TRUE, _ ("Lost"), _ ("Can only Recover."), "K89" },
    { (int) stance->when & WT_IF_ROUTED, FALSE, TRUE, _ ("Routed"),
      _ ("−2 to Morale checks, and must Retreat."), "K93" },
    { stance->shaken, TRUE, TRUE, _ ("Shaken"), _ ("A penalty to Morale checks; routs at 4."),
      "K94" },
    { stance->weary, TRUE, TRUE, _ ("Weary"),
      _ ("A penalty to AC, Maneuver checks and activities."), "K95" },
    { stance->mired, TRUE, TRUE, _ ("Mired"), _ ("A penalty to Maneuver checks and to Deploy."),
      "K90" },
    { stance->mired >= WT_MAX_CONDITION, FALSE, TRUE, _ ("Pinned"),
      _ ("Outflanked, and can neither maneuver nor Deploy."), "K92" },
    { (int) stance->when & WT_IF_OUTFLANKED, FALSE, TRUE, _ ("Outflanked"), _ ("−2 to AC."),
      "K91" },
    { (int) stance->when & WT_IF_FORTIFIED, FALSE, FALSE, _ ("Fortified"),
      _ ("+4 to AC and to Rally; cannot be engaged."), "K88" },
    { (int) stance->when & WT_IF_CONCEALED, FALSE, FALSE, _ ("Concealed"),
      _ ("+2 to Maneuver checks; attacks on it take −2."), "K82" },
    { army->efficient, FALSE, FALSE, _ ("Efficient"),
      _ ("May take a second activity, or lower a condition."), "K86" },
    { army->with_party, FALSE, FALSE, _ ("With the party"),
      _ ("Travels with the player characters."), "K22" },
    { army->exposure == WT_EXPOSURE_HIDDEN, FALSE, FALSE, _ ("Hidden"),
      _ ("No other faction sees it."), "K107" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (all); i++)
    if (all[i].value > 0)
      add_item (block, WT_ITEMS_CONDITIONS,
                all[i].counted ? g_strdup_printf (C_ ("condition and value", "%s %d"), all[i].name,
                                                  all[i].value)
                               : g_strdup (all[i].name),
                all[i].text, all[i].rule, all[i].harmful);
}

/* Returns: (nullable): its description, or for want of one its modifiers. */
static const char *
feature_text (const WtRealms *realms, const WtFeature *feature)
{
  if (feature->text && *feature->text)
    return feature->text;
  g_autoptr (GString) text = g_string_new (NULL);
  WT_FOREACH (WtModifier, modifier, feature->modifiers) {
    g_autofree char *one = wt_standing_modifier_text (realms, modifier);
    wt_text_clause_begin (text);
    g_string_append (text, one);
  }
  return text->len ? wt_id (text->str) : NULL;
}

static void
add_feature (WtStatBlock *block, const WtRealms *realms, WtItemList list, gconstpointer record,
             int count)
{
  const WtFeature *feature = record;
  add_item (block, list,
            count > 1 ? g_strdup_printf ("%s ×%d", wt_name (feature), count)
                      : g_strdup (wt_name (feature)),
            feature_text (realms, feature), feature->rule, FALSE);
}

static void
add_tactics (WtStatBlock *block, const WtRealms *realms, const WtList *tactics)
{
  for (guint i = 0; i < wt_list_len (tactics); i++) {
    int before = 0;
    int count = 0;
    for (guint j = 0; j < tactics->len; j++) {
      count += tactics->items[j] == tactics->items[i];
      before += j < i && tactics->items[j] == tactics->items[i];
    }
    if (before == 0)
      add_feature (block, realms, WT_ITEMS_TACTICS, tactics->items[i], count);
  }
}

static void
add_abilities (WtStatBlock *block, const WtList *abilities)
{
  WT_FOREACH (WtAbility, ability, abilities)
    add_item (block, WT_ITEMS_ABILITIES, g_strdup (either (ability->name, _ ("Special"))),
              ability->text, NULL, FALSE);
}

static void
add_items (WtStatBlock *block, const WtRealms *realms, const WtProfile *profile)
{
  const WtArmy *army = profile->army;

  add_tactics (block, realms, profile->tactics);
  WT_FOREACH (WtGear, gear, profile->gear)
    add_feature (block, realms, WT_ITEMS_GEAR, gear, 1);
  if (army->potions > 0)
    add_feature (block, realms, WT_ITEMS_GEAR, wt_realms_gear (realms, "healing-potion"),
                 army->potions);
  add_abilities (block, profile->type->abilities);
  add_abilities (block, army->abilities);
  if (profile->knacks & WT_KNACK_FEARLESS)
    add_item (block, WT_ITEMS_ABILITIES, g_strdup (_ ("Fearless")), _ ("Makes no rout checks."),
              "K10", FALSE);
  if (army->heroes && *army->heroes)
    add_item (block, WT_ITEMS_ABILITIES, g_strdup_printf (_ ("Led by %s"), army->heroes),
              _ ("+1 to Morale checks."), "K105", FALSE);
}

static void
add_traits (WtStatBlock *block, const WtArmy *army, const WtArmyType *type)
{
  WtRarity rarity = MAX (army->rarity, type->rarity);
  const char *alignment = either (army->alignment, type->alignment);

  if (rarity != WT_RARITY_COMMON)
    g_ptr_array_add (block->traits, (gpointer) wt_rarity_label (rarity));
  if (alignment && *alignment)
    g_ptr_array_add (block->traits, (gpointer) alignment);
  g_ptr_array_add (block->traits, (gpointer) wt_army_class_label (type->army_class));
  if (wt_words_find (&wt_army_class_words, type->id) < 0)
    g_ptr_array_add (block->traits, (gpointer) wt_name (type));
}

static char *
whereabouts_text (const WtCampaign *campaign, const WtArmy *army)
{
  const WtFaction *faction = wt_campaign_faction (campaign, army->faction);
  const WtProvince *hex = wt_campaign_province (campaign, army->hex);
  g_autofree char *place = hex ? wt_hex_title (hex) : NULL;

  return g_strjoin (" · ", faction ? wt_name (faction) : "", place, NULL);
}

static void
clear_item (gpointer item)
{
  g_free (((WtStatItem *) item)->name);
}

WtStatBlock *
wt_stat_block_new (const WtCampaign *campaign, const WtArmy *army, const WtStance *stance)
{
  g_autoptr (WtProfile) profile = wt_profile_new (campaign, army);
  WtStance standing = stance ? *stance : wt_profile_stance (profile);
  WtStatBlock *block = g_new0 (WtStatBlock, 1);

  block->name = wt_name (army);
  block->whereabouts = whereabouts_text (campaign, army);
  block->army_class = profile->army_class;
  block->veiled = army->veiled;
  block->traits = g_ptr_array_new ();
  for (int list = 0; list < WT_N_ITEM_LISTS; list++) {
    block->items[list] = g_array_new (FALSE, FALSE, sizeof (WtStatItem));
    g_array_set_clear_func (block->items[list], clear_item);
  }
  add_traits (block, army, profile->type);
  add_conditions (block, profile, &standing);
  if (army->veiled)
    return block;

  /* Translators: the heading of a stat block, with the army's level. */
  block->rank = g_strdup_printf (_ ("Army %d"), army->level);
  block->description = either (army->description, profile->type->text);
  add_figures (block, profile, standing);
  add_items (block, campaign->realms, profile);
  return block;
}

void
wt_stat_block_free (WtStatBlock *block)
{
  for (WtStatFigure *figure = block->figures; figure < block->figures + WT_N_STATS; figure++) {
    g_free (figure->text);
    g_free (figure->aside);
    wt_list_unref (figure->summands);
    wt_list_unref (figure->dc_summands);
    wt_list_unref (figure->sometimes);
  }
  for (int list = 0; list < WT_N_ITEM_LISTS; list++)
    g_array_unref (block->items[list]);
  g_ptr_array_unref (block->traits);
  g_free (block->rank);
  g_free (block->whereabouts);
  g_free (block);
}

const char *
wt_item_list_label (WtItemList list)
{
  static const char *const labels[WT_N_ITEM_LISTS] = {
    N_ ("Conditions"),
    N_ ("Tactics"),
    N_ ("Gear"),
    N_ ("Special Abilities"),
  };
  return _ (labels[list]);
}

char *
wt_stat_block_list (const WtStatBlock *block, WtItemList list)
{
  GString *names = g_string_new (NULL);
  for (guint i = 0; i < block->items[list]->len; i++)
    wt_text_list_add (names, g_array_index (block->items[list], WtStatItem, i).name);
  return g_string_free (names, FALSE);
}

char *
wt_stat_figure_text (const WtStatFigure *figure)
{
  GString *text = g_string_new (figure->arms);

  g_string_append_printf (text, "%s%s", text->len ? " " : "", figure->text);
  if (figure->aside)
    g_string_append_printf (text, " (%s)", figure->aside);
  return g_string_free (text, FALSE);
}

char *
wt_army_kind_text (const WtRealms *realms, const WtArmy *army)
{
  const WtArmyType *type = wt_realms_army_type (realms, army->type);
  const char *kind = type->name == army->name && type->group
                         ? wt_army_class_label (type->army_class)
                         : wt_name (type);

  /* Translators: a level, then a type of army. */
  return army->veiled ? g_strdup (kind) : g_strdup_printf (_ ("Level %d %s"), army->level, kind);
}
