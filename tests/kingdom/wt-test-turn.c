#include "wt-test-turn.h"

#include "wt-campaign-file.h"
#include "wt-error.h"
#include "wt-hex-grid.h"
#include "wt-log-text.h"
#include "wt-validate.h"

#include <stdlib.h>

WtCampaign *country;
static WtDeed *weighed;
static WtProspect prospect;

WtRealms *
realms (void)
{
  return wt_record_edit (&country->realms);
}

WtKingdom *
kingdom (void)
{
  return wt_list_edit_id (&realms ()->kingdoms, "us");
}

WtArmy *
army (const char *id)
{
  return wt_list_edit_id (&realms ()->armies, id);
}

WtHex *
hex (const char *id)
{
  return wt_hexes_edit (&realms ()->hexes, wt_id (id));
}

WtProvince *
province (const char *id)
{
  return wt_list_edit_id (&country->provinces, id);
}

WtArmy *
add_army (const char *id, const char *faction, const char *place)
{
  WtArmy *fresh = wt_record_new (&wt_army_type);

  fresh->id = wt_id (id);
  fresh->faction = wt_id (faction);
  fresh->hex = wt_id (place);
  fresh->type = wt_id ("infantry");
  fresh->level = 5;
  wt_list_put (&realms ()->armies, fresh);
  return fresh;
}

void
join (WtWay way, const char *path)
{
  g_auto (GStrv) ids = g_strsplit (path, " ", -1);

  for (int i = 1; ids[i]; i++) {
    g_assert_true (wt_ids_contain (province (ids[i])->borders, wt_id (ids[i - 1])));
    wt_hexes_join (&realms ()->hexes, way, wt_id (ids[i - 1]), wt_id (ids[i]), TRUE);
  }
}

static void
make_country (void)
{
  WtHexGrid grid = { 100, { 50, 30 }, FALSE };

  country = wt_campaign_new (wt_built_in_rules ());
  country->system = WT_SYSTEM_KINGDOM;
  wt_campaign_add_realms (country);
  g_array_unref (wt_hex_grid_lay (&grid, (WtBox){ 0, 0, 2560, 400 }, &country->provinces));
  for (guint i = 0; i < country->provinces->len; i++) {
    WtProvince *each = wt_list_edit (&country->provinces, i);
    if (each->id[0] <= 'D' || each->id[0] >= 'W')
      each->owner = wt_id (each->id[0] <= 'D' ? "us" : "them");
  }
  ((WtFaction *) wt_list_add_new (&country->factions, &wt_faction_type))->id = wt_id ("them");
  ((WtFaction *) wt_list_add_new (&country->factions, &wt_faction_type))->id = wt_id ("us");

  WtKingdom *ours = wt_list_add_new (&realms ()->kingdoms, &wt_kingdom_type);
  ours->id = wt_id ("us");
  ours->players = TRUE;
  ours->level = 5;
  ours->size = 1;
  ours->rp = 100;
  ours->step = WT_TURN_LEADERSHIP;
  for (WtSkill skill = 0; skill < WT_N_SKILLS; skill++) {
    ours->modifiers[skill] = 10;
    ours->ranks[skill] = WT_RANK_EXPERT;
  }
  hex ("B3")->settlement = WT_TOWN_TOWN;
  add_army ("foot", "us", "B3");
  g_assert_true (wt_campaign_settle (country, NULL, NULL));
}

static void
run (gconstpointer test)
{
  make_country ();
  (*(void (*const *) (void)) test) ();
  wt_prospect_clear (&prospect);
  wt_record_take (&weighed, NULL);
  wt_record_take (&country, NULL);
}

void
wt_turn_test_add (const char *path, void (*test) (void))
{
  g_test_add_data_func_full (path, g_memdup2 (&test, sizeof test), run, g_free);
}

static WtDeed *
intern (WtDeed sketch)
{
  sketch.record.type = &wt_deed_type;
  WtDeed *deed = wt_record_copy (&sketch);

  WT_FOREACH_FIELD (field, &wt_deed_type)
    if (field->kind == WT_FIELD_TEXT)
      WT_FIELD_VALUE (WtId, deed, field) = wt_id (WT_FIELD_VALUE (WtId, deed, field));
  return deed;
}

void
play (WtDeed sketch, const char *dice)
{
  g_autoptr (WtDeed) deed = intern (sketch);
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) words = g_strsplit (dice, " ", -1);
  int faces[16] = { 0 };
  WtDiceScript script = { faces, g_strv_length (words), 0 };
  guint first = wt_list_len (country->realms->log);
  guint rolls = 0;

  for (guint i = 0; i < script.len; i++)
    faces[i] = (int) g_ascii_strtoll (words[i], NULL, 10);
  WtCampaign *next = wt_campaign_apply (
      country, &(WtCommand){ WT_COMMAND_KINGDOM, deed, .dice = &script }, &error);
  g_assert_no_error (error);
  wt_record_take (&country, next);
  for (const WtLogEntry *entry; (entry = wt_list_get (country->realms->log, first)); first++) {
    g_autofree char *text = wt_log_text (country, entry);
    g_test_message ("%s", text);
    rolls += entry->roll != NULL;
  }
  g_assert_cmpuint (rolls, ==, script.len);
}

void
refuse (WtDeed sketch, const char *rule)
{
  g_autoptr (WtDeed) deed = intern (sketch);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) before = wt_campaign_to_bytes (country);
  g_autofree char *ending = g_strdup_printf (" (%s)", rule);

  g_assert_null (wt_campaign_apply (
      country, &(WtCommand){ .kind = WT_COMMAND_KINGDOM, .record = deed }, &error));
  g_test_message ("%s", error->message);
  g_assert_error (error, WT_ERROR, WT_ERROR_REFUSED);
  g_assert_true (g_str_has_suffix (error->message, ending));

  g_autoptr (GBytes) after = wt_campaign_to_bytes (country);
  g_assert_true (g_bytes_equal (before, after));
}

const WtProspect *
weigh (WtDeed sketch)
{
  g_autoptr (GError) error = NULL;

  wt_prospect_clear (&prospect);
  wt_record_take (&weighed, intern (sketch));
  wt_deed_weigh (country, weighed, &prospect, &error);
  g_assert_no_error (error);
  return &prospect;
}

void
next_turn (void)
{
  play (DEED (END_TURN), "");
  kingdom ()->step = WT_TURN_LEADERSHIP;
}
