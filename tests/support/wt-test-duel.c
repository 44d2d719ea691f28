#include "wt-test-duel.h"

#include "wt-test-crowd.h"

/* Those that can strike from behind are mostly put there, as a player would. */
static void
add_force (GString *xml, GRand *rand, const WtList *roster, const char *id, int units)
{
  gboolean room_behind = FALSE;

  g_string_append_printf (
      xml, "<faction id='%s'/><commander id='%s' faction='%s' morale='%d' wages-war='%d'/>", id, id,
      id, g_rand_int_range (rand, 1, 6), g_rand_int_range (rand, 0, 5) == 0);
  g_string_append_printf (xml, "<force id='%s' commander='%s' province='p' status='%s'><file>", id,
                          id, g_rand_int_range (rand, 0, 4) == 0 ? "defensive" : "");
  for (int i = 0; i < units; i++) {
    const WtUnitType *type = wt_list_get (roster, g_rand_int_range (rand, 0, (gint32) roster->len));
    gboolean behind =
        room_behind && g_rand_double (rand) <
                           (type->traits & (WT_TRAIT_RANGED | WT_TRAIT_OPPORTUNIST) ? 0.9 : 0.2);
    g_string_append_printf (xml, "%s<unit id='%s%d' type='%s'/>",
                            behind || i == 0 ? "" : "</file><file>", id, i, type->id);
    room_behind = !behind;
  }
  g_string_append (xml, "</file></force>");
}

WtCampaign *
wt_test_duel_new (GRand *rand, int attackers, int defenders)
{
  g_autoptr (WtCampaign) empty = wt_test_parse ("<campaign/>");
  g_autoptr (GString) xml = g_string_new (NULL);
  const char *season = wt_season_words.words[g_rand_int_range (rand, 0, WT_N_SEASONS)];
  const char *terrain = wt_terrain_words.words[g_rand_int_range (rand, 0, WT_TERRAIN_WATER)];
  int walls = g_rand_int_range (rand, 0, 4) == 0 ? g_rand_int_range (rand, 1, 4) : 0;

  g_string_printf (xml,
                   "<campaign season='%s'><map><province id='p' terrain='%s' walls='%d'/></map>",
                   season, terrain, walls);
  add_force (xml, rand, empty->built_in->unit_types, "a", attackers);
  add_force (xml, rand, empty->built_in->unit_types, "b", defenders);
  g_string_append (xml, "</campaign>");
  return wt_test_parse (xml->str);
}
