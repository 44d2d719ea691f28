/* What must hold of every chapter, tried on seeded campaigns. "-m thorough" tries many more. */
#include "wt-command.h"
#include "wt-history.h"
#include "wt-outlook.h"
#include "wt-plain-text.h"
#include "wt-replay.h"
#include "wt-test-crowd.h"
#include "wt-test-secrets.h"
#include "wt-theater.h"
#include "wt-validate.h"

#include <libxml/parser.h>
#include <string.h>

#define N_CHAPTERS 4

typedef void (*Property) (const WtCampaign *before, const WtCampaign *after, GRand *rand);

static void
for_many_chapters (gconstpointer property)
{
  for (guint seed = 0; seed < (g_test_thorough () ? 2500U : 60U); seed++) {
    g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
    g_autoptr (WtCampaign) campaign = wt_test_crowd_new (rand);
    for (int chapter = 0; chapter < N_CHAPTERS; chapter++) {
      g_autoptr (WtCampaign) next = wt_test_resolve (campaign);
      (*(const Property *) property) (campaign, next, rand);
      wt_record_take (&campaign, wt_test_crowd_give_orders (next, rand));
    }
  }
}

static void
assert_same (const WtCampaign *a, const WtCampaign *b)
{
  g_autofree char *a_xml = wt_test_to_xml (a);
  g_autofree char *b_xml = wt_test_to_xml (b);
  g_assert_cmpstr (a_xml, ==, b_xml);
  g_assert_true (wt_record_equal (a, b));
}

static void
save_then_load_is_the_identity (const WtCampaign *before, const WtCampaign *after, GRand *rand)
{
  const WtCampaign *campaigns[] = { before, after };
  for (gsize i = 0; i < G_N_ELEMENTS (campaigns); i++) {
    g_autofree char *xml = wt_test_to_xml (campaigns[i]);
    g_autoptr (WtCampaign) loaded = wt_test_parse (xml);
    assert_same (loaded, campaigns[i]);
  }
}

static gboolean
keeps_its_order (const xmlNode *element)
{
  static const char *const names[] = { "orders", "force", "file", "history", NULL };
  return g_strv_contains (names, (const char *) element->name);
}

static void
shuffle (xmlNode *element, GRand *rand)
{
  g_autoptr (GPtrArray) children = g_ptr_array_new ();
  for (xmlNode *child = xmlFirstElementChild (element); child;
       child = xmlNextElementSibling (child)) {
    if (strcmp ((const char *) child->name, "history") != 0)
      shuffle (child, rand);
    g_ptr_array_add (children, child);
  }
  while (!keeps_its_order (element) && children->len > 0) {
    xmlNode *child = g_ptr_array_remove_index_fast (
        children, g_rand_int_range (rand, 0, (gint32) children->len));
    xmlUnlinkNode (child);
    xmlAddChild (element, child);
  }
}

static void
shuffling_changes_nothing (const WtCampaign *before, const WtCampaign *after, GRand *rand)
{
  g_autofree char *xml = wt_test_to_xml (before);
  xmlDoc *document = xmlReadMemory (xml, (int) strlen (xml), NULL, NULL, XML_PARSE_NOBLANKS);
  xmlChar *plain;
  xmlChar *shuffled;
  int length;

  xmlDocDumpMemory (document, &plain, &length);
  shuffle (xmlDocGetRootElement (document), rand);
  xmlDocDumpMemory (document, &shuffled, &length);
  g_assert_cmpstr ((const char *) shuffled, !=, (const char *) plain);
  g_autoptr (WtCampaign) loaded = wt_test_parse ((const char *) shuffled);
  g_autoptr (WtCampaign) resolved = wt_test_resolve (loaded);
  assert_same (resolved, after);
  xmlFree (plain);
  xmlFree (shuffled);
  xmlFreeDoc (document);
}

static int
count_units (const WtCampaign *campaign)
{
  int count = 0;
  WT_FOREACH (WtForce, force, campaign->forces)
    count += wt_force_size (force);
  return count;
}

/* Every unit that is gone is in the account, and none comes from nowhere. */
static void
units_are_conserved (const WtCampaign *before, const WtCampaign *after, GRand *rand)
{
  g_autoptr (GHashTable) known = g_hash_table_new (NULL, NULL);
  int expected = count_units (before);

  WT_FOREACH (WtForce, force, before->forces)
    WT_FOREACH_UNIT (unit, force->files)
      g_hash_table_add (known, (gpointer) unit->id);
  WT_FOREACH (WtEvent, event, wt_campaign_last_chapter (after)->events) {
    if (event->kind == WT_EVENT_UNITS_DESTROYED ||
        (event->kind == WT_EVENT_DISBANDED && event->reason == WT_REASON_DESPAIR)) {
      WT_FOREACH_ID (unit, event->ids)
        g_assert_true (g_hash_table_remove (known, unit));
      expected -= (int) wt_ids_len (event->ids);
    }
    if (event->kind == WT_EVENT_ANNIHILATED)
      expected -= event->amount;
    if (event->kind == WT_EVENT_ORDER_DONE &&
        wt_order_kind (wt_list_get (wt_campaign_orders (before, event->commander),
                                    event->order - 1)) == WT_ORDER_DISMISS)
      expected -= event->amount;
  }
  WT_FOREACH (WtForce, force, after->forces)
    WT_FOREACH_UNIT (unit, force->files)
      g_assert_true (g_hash_table_remove (known, unit->id));
  g_assert_cmpint (count_units (after), ==, expected);
}

static void
resolving_is_pure (const WtCampaign *before, const WtCampaign *after, GRand *rand)
{
  g_autofree char *xml = wt_test_to_xml (before);
  g_autoptr (WtCampaign) again = wt_test_resolve (before);
  g_autofree char *xml_since = wt_test_to_xml (before);
  g_assert_cmpstr (xml, ==, xml_since);
  assert_same (again, after);
}

static void
every_order_has_one_fate (const WtCampaign *before, const WtCampaign *after, GRand *rand)
{
  g_autoptr (WtList) plan = wt_theater_plan (before);
  WT_FOREACH (WtPlanned, planned, plan) {
    int fates = 0;
    WT_FOREACH (WtEvent, event, wt_campaign_last_chapter (after)->events) {
      if (event->commander != planned->commander || event->order != planned->index + 1)
        continue;
      fates++;
      g_assert_cmpint (wt_stage_phase (event->stage), ==, planned->phase);
      if (planned->refusal) /* a warning is never a false alarm */
        g_assert_cmpint (event->kind, ==, WT_EVENT_ORDER_REFUSED);
    }
    g_assert_cmpint (fates, ==, 1);
  }
}

static void
check_sums (const WtCampaign *campaign, const WtBattle *battle)
{
  WT_FOREACH (WtFighter, fighter, battle->fighters) {
    const WtUnitType *type = wt_campaign_unit_type (campaign, fighter->type);
    int strength = type->strength;
    int fortitude = type->fortitude;
    int damage = 0;
    WT_FOREACH (WtTerm, term, fighter->terms) {
      strength += term->strength;
      fortitude += term->fortitude;
    }
    WT_FOREACH (WtRound, round, battle->rounds)
      WT_FOREACH (WtStrike, strike, round->strikes)
        damage += strike->at == fighter->id ? strike->damage : 0;
    g_assert_cmpint (strength, ==, fighter->strength);
    g_assert_cmpint (fortitude, ==, fighter->fortitude);
    g_assert_cmpint (damage, ==, fighter->damage);
  }
}

static void
every_number_is_explained (const WtCampaign *before, const WtCampaign *after, GRand *rand)
{
  const WtChapter *chapter = wt_campaign_last_chapter (after);
  g_autoptr (GString) account = g_string_new (NULL);

  WT_FOREACH (WtEvent, event, chapter->events) {
    g_assert_true (g_regex_match_simple ("^[TB][0-9]+$", event->rule, 0, 0));
    if (event->battle)
      check_sums (before, event->battle);
  }
  wt_chapter_to_text (chapter, TRUE, account);
  g_assert_true (g_utf8_validate (account->str, -1, NULL));
  g_assert_null (strstr (account->str, "(null)"));
  g_assert_null (strstr (account->str, " ."));
}

/* With one order changed, a battle between the same forces in the same phase has the same dice. */
static void
dice_are_keyed (const WtCampaign *before, const WtCampaign *after, GRand *rand)
{
  if (!before->orders)
    return;
  g_autoptr (WtCampaign) changed = wt_record_copy (before);
  wt_list_set (&((WtOrders *) wt_list_edit (&changed->orders, 0))->list, 0,
               wt_order_new (WT_ORDER_HOLD));
  g_autoptr (WtChapter) rerun = wt_theater_resolve (changed, NULL);

  WT_FOREACH (WtEvent, first, wt_campaign_last_chapter (after)->events) {
    WT_FOREACH (WtEvent, second, first->battle ? rerun->events : NULL) {
      if (!second->battle || first->stage != second->stage || first->force != second->force ||
          first->other != second->other)
        continue;
      WT_FOREACH (WtRound, a, first->battle->rounds)
        WT_FOREACH (WtRound, b, second->battle->rounds)
          if (a->kind == b->kind && a->number == b->number)
            g_assert_cmpmem (a->roll, sizeof a->roll, b->roll, sizeof b->roll);
    }
  }
}

static char *
tell (const WtCampaign *campaign, WtId viewer)
{
  g_autoptr (WtView) view = wt_theater_view (campaign, viewer, NULL);
  g_autofree char *xml = wt_test_to_xml (view->campaign);
  GString *text = g_string_new (xml);
  wt_view_to_text (view, text);
  return g_string_free (text, FALSE);
}

static void
secrets_change_no_view (const WtCampaign *before, const WtCampaign *after, GRand *rand)
{
  WtId viewer = wt_record_id (
      wt_list_get (after->commanders, g_rand_int_range (rand, 0, (gint32) after->commanders->len)));
  g_autoptr (WtCampaign) truth = wt_test_crowd_give_orders (after, rand);
  g_autoptr (WtView) view = wt_theater_view (truth, viewer, NULL);
  g_autoptr (WtCampaign) other = wt_record_copy (truth);

  wt_test_change_secrets (other, view);
  g_autofree char *told = tell (truth, viewer);
  g_autofree char *told_otherwise = tell (other, viewer);
  g_assert_cmpstr (told, ==, told_otherwise);

  /* The window rehearses a player's orders on their view alone. */
  g_autoptr (WtList) plan = wt_theater_plan (view->campaign);
  g_assert_cmpuint (wt_list_len (plan), ==, wt_list_len (wt_campaign_orders (truth, viewer)));

  ((WtCommander *) wt_list_edit_id (&other->commanders, viewer))->vanity++;
  g_autofree char *told_of_a_change = tell (other, viewer);
  g_assert_cmpstr (told, !=, told_of_a_change);
}

static void
anything_can_be_removed (const WtCampaign *before, const WtCampaign *after, GRand *rand)
{
  const WtList *lists[] = { before->forces, before->commanders, before->factions, before->provinces,
                            before->orders };
  for (gsize i = 0; i < G_N_ELEMENTS (lists); i++) {
    if (!lists[i])
      continue;
    gconstpointer record =
        wt_list_get (lists[i], g_rand_int_range (rand, 0, (gint32) lists[i]->len));
    g_autoptr (GError) error = NULL;
    g_autoptr (WtCampaign) less = wt_campaign_apply (
        before, &(WtCommand){ .kind = WT_COMMAND_REMOVE, .record = record }, &error);
    g_assert_no_error (error);
    g_assert_false (wt_record_equal (less, before));
    g_autofree char *xml = wt_test_to_xml (less);
    g_autoptr (WtCampaign) loaded = wt_test_parse (xml);
    assert_same (loaded, less);
  }
}

static void
rewinding_undoes_resolving (const WtCampaign *before, const WtCampaign *after, GRand *rand)
{
  g_autoptr (WtCampaign) rewound = wt_campaign_apply (
      after, &(WtCommand){ .kind = WT_COMMAND_REWIND, .chapter = before->chapter }, NULL);
  assert_same (rewound, before);
  for (WtStage stage = 0; stage < WT_N_STAGES; stage++) {
    g_autoptr (GError) error = NULL;
    g_autoptr (WtCampaign) then =
        wt_campaign_during (after, after->history->len - 1, stage, &error);
    g_assert_no_error (error);
    g_assert_cmpint (count_units (then), >=, count_units (after));
  }
}

/* Each order, tried from the outlook at its place, fares as the plan says wherever the plan
 * refuses it; and trying one changes nothing for the next. */
static void
outlook_agrees_with_plan (const WtCampaign *before, const WtCampaign *after, GRand *rand)
{
  g_autoptr (WtList) plan = wt_theater_plan (before);
  WT_FOREACH (WtPlanned, planned, plan) {
    g_autoptr (WtOutlook) outlook = wt_outlook_new (before, planned->commander, planned->index);
    g_autoptr (WtPlanned) tried = wt_outlook_try (outlook, planned->order);
    g_autoptr (WtPlanned) again = wt_outlook_try (outlook, planned->order);
    g_assert_true (wt_record_equal (tried, again));
    g_assert_cmpint (tried->phase, ==, planned->phase);
    if (planned->refusal && !planned->free && !wt_order_core (planned->order)->target)
      g_assert_nonnull (tried->refusal);
  }
}

static void
check_replay (const WtBattle *battle)
{
  g_autoptr (GArray) beats = wt_battle_replay (battle);
  const WtBeat *beat = &g_array_index (beats, WtBeat, 0);
  const WtBeat *last = &g_array_index (beats, WtBeat, beats->len - 1);

  for (guint i = 0; i < battle->fighters->len; i++) {
    const WtFighter *fighter = wt_list_get (battle->fighters, i);
    g_assert_cmpint (beat->places[i].lane, ==, fighter->lane);
    g_assert_cmpint (last->places[i].damage, ==, fighter->damage);
    g_assert_cmpint (last->places[i].fled, ==, fighter->fate != WT_FATE_FIGHTING);
    for (const WtBeat *next = beat + 1; next <= last; next++) {
      for (guint n = 0; n < next->n_strikes; n++) {
        const WtStrike *strike = wt_list_get (next->round->strikes, next->first_strike + n);
        if (strike->at == fighter->id)
          g_assert_cmpint (next[-1].places[i].lane, ==, strike->lane);
      }
    }
  }
}

static void
replays_match_their_battles (const WtCampaign *before, const WtCampaign *after, GRand *rand)
{
  WT_FOREACH (WtEvent, event, wt_campaign_last_chapter (after)->events)
    if (event->battle)
      check_replay (event->battle);
}

int
main (int argc, char **argv)
{
  static const struct {
    const char *path;
    Property property;
  } properties[] = {
    { "/properties/save-then-load", save_then_load_is_the_identity },
    { "/properties/shuffling", shuffling_changes_nothing },
    { "/properties/units-conserved", units_are_conserved },
    { "/properties/pure", resolving_is_pure },
    { "/properties/fates", every_order_has_one_fate },
    { "/properties/explained", every_number_is_explained },
    { "/properties/keyed-dice", dice_are_keyed },
    { "/properties/secrecy", secrets_change_no_view },
    { "/properties/removal", anything_can_be_removed },
    { "/properties/rewind", rewinding_undoes_resolving },
    { "/properties/outlook", outlook_agrees_with_plan },
    { "/properties/replay", replays_match_their_battles },
  };

  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (properties); i++)
    g_test_add_data_func (properties[i].path, &properties[i].property, for_many_chapters);
  return g_test_run ();
}
