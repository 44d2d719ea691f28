#include "wt-labels.h"

#include <glib/gi18n-lib.h>

static const char *
label (const char *context, const char *text)
{
  return g_dpgettext2 (GETTEXT_PACKAGE, context, text);
}

const char *
wt_terrain_label (WtTerrain terrain)
{
  static const char *const labels[WT_N_TERRAINS] = {
    NC_ ("terrain", "Plains"), NC_ ("terrain", "Hills"),     NC_ ("terrain", "Forest"),
    NC_ ("terrain", "Swamp"),  NC_ ("terrain", "Mountains"), NC_ ("terrain", "Water"),
  };
  return label ("terrain", labels[terrain]);
}

const char *
wt_season_label (WtSeason season)
{
  static const char *const labels[WT_N_SEASONS] = {
    NC_ ("season", "Spring"),
    NC_ ("season", "Summer"),
    NC_ ("season", "Autumn"),
    NC_ ("season", "Winter"),
  };
  return label ("season", labels[season]);
}

const char *
wt_season_word (WtSeason season)
{
  static const char *const words[WT_N_SEASONS] = {
    NC_ ("season, after a comma", "Spring"),
    NC_ ("season, after a comma", "Summer"),
    NC_ ("season, after a comma", "Autumn"),
    NC_ ("season, after a comma", "Winter"),
  };
  return label ("season, after a comma", words[season]);
}

const char *
wt_culture_label (WtCulture culture)
{
  static const char *const labels[WT_N_CULTURES] = {
    NC_ ("culture", "None"),     NC_ ("culture", "Gothic"),     NC_ ("culture", "Rogalian"),
    NC_ ("culture", "Dunnick"),  NC_ ("culture", "Hestralian"), NC_ ("culture", "Njordic"),
    NC_ ("culture", "Capacian"), NC_ ("culture", "Shariqyn"),
  };
  return label ("culture", labels[culture]);
}

const char *
wt_settlement_label (WtSettlementKind kind)
{
  static const char *const labels[] = {
    NC_ ("settlement", "City"),
    NC_ ("settlement", "Village"),
    NC_ ("settlement", "Resource Site"),
  };
  return label ("settlement", labels[kind]);
}

const char *
wt_order_label (WtOrderKind kind)
{
  static const char *const labels[WT_N_ORDER_KINDS] = {
    NC_ ("order", "Attack"),     NC_ ("order", "Deploy"),     NC_ ("order", "Raid"),
    NC_ ("order", "Garrison"),   NC_ ("order", "Support"),    NC_ ("order", "Rally"),
    NC_ ("order", "Lay Ambush"), NC_ ("order", "Defend"),     NC_ ("order", "Forced March"),
    NC_ ("order", "Last Stand"), NC_ ("order", "Reorganize"), NC_ ("order", "Fortify"),
    NC_ ("order", "Dismiss"),    NC_ ("order", "Hold"),
  };
  return label ("order", labels[kind]);
}

const char *
wt_stage_label (WtStage stage)
{
  static const char *const labels[WT_N_STAGES] = {
    NC_ ("stage", "Opening"), NC_ ("stage", "Phase 0"), NC_ ("stage", "Phase 1"),
    NC_ ("stage", "Phase 2"), NC_ ("stage", "Phase 3"), NC_ ("stage", "Phase 4"),
    NC_ ("stage", "Phase 5"), NC_ ("stage", "Supply"),  NC_ ("stage", "Downtime"),
  };
  return label ("stage", labels[stage]);
}

const char *
wt_trait_label (WtTraits trait)
{
  static const char *const labels[WT_N_TRAITS] = {
    NC_ ("trait", "Light"),       NC_ ("trait", "Heavy"),        NC_ ("trait", "Cavalry"),
    NC_ ("trait", "Skirmisher"),  NC_ ("trait", "Ranged"),       NC_ ("trait", "Flanking"),
    NC_ ("trait", "Opportunist"), NC_ ("trait", "Black Powder"), NC_ ("trait", "Naval"),
    NC_ ("trait", "Seabound"),
  };
  return label ("trait", labels[g_bit_storage (trait) - 1]);
}

const char *
wt_status_label (WtStatus status)
{
  static const char *const labels[WT_N_STATUSES] = {
    NC_ ("status", "Defensive"),     NC_ ("status", "Despair"),    NC_ ("status", "Disarray"),
    NC_ ("status", "Fast"),          NC_ ("status", "Fatigued"),   NC_ ("status", "Garrisoned"),
    NC_ ("status", "Inspired"),      NC_ ("status", "Last Stand"), NC_ ("status", "Lying in Wait"),
    NC_ ("status", "Out of Supply"), NC_ ("status", "Supporting"), NC_ ("status", "Unseen"),
  };
  return label ("status", labels[g_bit_storage (status) - 1]);
}

void
wt_text_list_add (GString *list, const char *item)
{
  if (list->len > 0)
    g_string_append (list, C_ ("between the items of a list", ", "));
  g_string_append (list, item);
}

void
wt_text_clause_begin (GString *list)
{
  if (list->len > 0)
    g_string_append (list, C_ ("between the clauses of a list", "; "));
}

char *
wt_traits_text (WtTraits traits)
{
  GString *text = g_string_new (NULL);
  for (int bit = 0; bit < WT_N_TRAITS; bit++)
    if (traits >> bit & 1)
      wt_text_list_add (text, wt_trait_label (1U << bit));
  return g_string_free (text, FALSE);
}

char *
wt_statuses_text (WtStatus statuses)
{
  GString *text = g_string_new (NULL);
  for (int bit = 0; bit < WT_N_STATUSES; bit++)
    if (statuses >> bit & 1)
      wt_text_list_add (text, wt_status_label (1U << bit));
  return g_string_free (text, FALSE);
}

static const char *const goods[] = {
  NC_ ("good", "rations"), NC_ ("good", "weapons"), NC_ ("good", "horses"),
  NC_ ("good", "armor"),   NC_ ("good", "powder"),  NC_ ("good", "timber"),
};

const char *
wt_good_label (WtId good)
{
  return good ? label ("good", good) : NULL;
}

WtId
wt_good_labelled (const char *text)
{
  g_autofree char *wanted = g_utf8_casefold (text, -1);

  for (gsize i = 0; i < G_N_ELEMENTS (goods); i++) {
    g_autofree char *folded = g_utf8_casefold (label ("good", goods[i]), -1);
    if (g_str_equal (folded, wanted))
      return wt_id (goods[i]);
  }
  return NULL;
}

/* A campaign's own goods have only the one word that the GM gave them. */
char *
wt_goods_text (int amount, WtId good)
{
  if (g_strcmp0 (good, "rations") == 0)
    return g_strdup_printf (WT_PLURAL ("%d ration", "%d rations", amount), amount);
  if (g_strcmp0 (good, "weapons") == 0)
    return g_strdup_printf (WT_PLURAL ("%d weapon", "%d weapons", amount), amount);
  if (g_strcmp0 (good, "horses") == 0)
    return g_strdup_printf (WT_PLURAL ("%d horse", "%d horses", amount), amount);
  if (g_strcmp0 (good, "armor") == 0)
    return g_strdup_printf (WT_PLURAL ("%d armor", "%d armor", amount), amount);
  if (g_strcmp0 (good, "powder") == 0)
    return g_strdup_printf (WT_PLURAL ("%d powder", "%d powder", amount), amount);
  if (g_strcmp0 (good, "timber") == 0)
    return g_strdup_printf (WT_PLURAL ("%d timber", "%d timber", amount), amount);
  return g_strdup_printf ("%d %s", amount, good ? good : "");
}
