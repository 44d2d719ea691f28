/* K107: nothing that a faction cannot know changes its view, or any byte of its handout. */
#include "wt-army-actions.h"
#include "wt-campaign-file.h"
#include "wt-encounter-actions.h"
#include "wt-handout.h"
#include "wt-kingdom-output.h"
#include "wt-test-armies.h"
#include "wt-test-campaign.h"
#include "wt-views.h"

#include <string.h>

#define VIEWER "averlyn"
#define AWKWARD "<b>&\"Æ %s"

static WtCampaign *
sample (void)
{
  return wt_test_load (
      g_test_get_filename (G_TEST_DIST, "data", "samples", "kingdom.wartable", NULL));
}

static gconstpointer
any_of (GRand *rand, const WtList *list)
{
  return wt_list_get (list, g_rand_int_range (rand, 0, (int) list->len));
}

/* Gives every number, flag and text of @record another value, but those named in @kept. So a field
 * that is added later is tried too. */
static void
scramble (GRand *rand, gpointer record, const char *kept)
{
  g_auto (GStrv) names = g_strsplit (kept, " ", -1);

  WT_FOREACH_FIELD (field, wt_record_type (record)) {
    gpointer value = G_STRUCT_MEMBER_P (record, field->offset);
    if ((field->flags & WT_FIELD_UNSAVED) || !field->name ||
        g_strv_contains ((const char *const *) names, field->name))
      continue;
    if (field->kind == WT_FIELD_INT)
      *(int *) value = g_rand_int_range (rand, MAX (field->min, -9), MIN (field->max, 20) + 1);
    else if (field->kind == WT_FIELD_BOOL)
      *(gboolean *) value = g_rand_boolean (rand);
    else if (field->kind == WT_FIELD_ENUM)
      *(int *) value = g_rand_int_range (rand, 0, field->words->len);
    else if (field->kind == WT_FIELD_FLAGS)
      *(int *) value = g_rand_int_range (rand, 0, 1 << field->words->len);
    else if (field->kind == WT_FIELD_TEXT)
      *(const char **) value = wt_id (g_rand_boolean (rand) ? AWKWARD : "Another text");
  }
}

static void
play (WtCampaign **campaign, gpointer action)
{
  wt_record_take (campaign,
                  wt_test_command (*campaign, (WtCommand){ WT_COMMAND_KINGDOM, .record = action }));
  wt_record_unref (action);
}

static void
fight_on (WtCampaign **campaign)
{
  WtWarOrder *order = wt_record_new (&wt_war_order_type);

  order->verb = wt_realms_pending_encounter ((*campaign)->realms)->phase == WT_WAR_MUSTERING
                    ? WT_WAR_START
                    : WT_WAR_AUTO_TURN;
  play (campaign, order);
}

/* The sample, with armies of every exposure strewn about, its battle at any stage, and a log. */
static WtCampaign *
strewn (GRand *rand)
{
  WtCampaign *campaign = sample ();

  for (int turns = g_rand_int_range (rand, -8, 25); turns > 0; turns--)
    if (wt_realms_pending_encounter (campaign->realms))
      fight_on (&campaign);
  WtRealms *realms = wt_record_edit (&campaign->realms);
  for (guint i = 0; i < realms->armies->len; i++) {
    WtArmy *army = wt_list_edit (&realms->armies, i);
    scramble (rand, army, "");
    army->hex = wt_record_id (any_of (rand, campaign->provinces));
  }
  for (int i = 0; i < 12; i++) {
    WtArmyCheck *check = wt_record_new (&wt_army_check_type);
    WtLogNote *note = wt_record_new (&wt_log_note_type);
    check->army = wt_record_id (any_of (rand, campaign->realms->armies));
    scramble (rand, note, "");
    note->faction = wt_record_id (any_of (rand, campaign->factions));
    play (&campaign, check);
    play (&campaign, note);
    WtList **log = &((WtRealms *) wt_record_edit (&campaign->realms))->log;
    if (g_rand_boolean (rand))
      wt_ids_add (&((WtLogEntry *) wt_list_edit (log, (*log)->len - 2))->witnesses, wt_id (VIEWER));
  }
  return campaign;
}

static void
change_armies (GRand *rand, WtRealms *realms, const WtRealms *known)
{
  for (guint i = 0; i < realms->armies->len; i++) {
    WtArmy *army = wt_list_edit (&realms->armies, i);
    const WtArmy *seen = wt_realms_army (known, army->id);
    army->notes.secret = wt_id ("A new secret");
    if (seen && !seen->veiled)
      continue;
    scramble (rand, army, seen ? "name garrison exposure lost public-note" : "exposure lost");
    wt_ids_take (&army->gear, NULL);
    wt_ids_append (&army->tactics, wt_id ("secret-drill"));
    if (!seen)
      army->type = wt_id ("siege");
  }
}

static void
change_log (GRand *rand, WtRealms *realms, const WtRealms *known)
{
  for (guint i = realms->log->len; i-- > 0;) {
    WtLogEntry *entry = wt_list_edit (&realms->log, i);
    const WtArmy *army = wt_realms_army (known, entry->army);
    const WtArmy *other = wt_realms_army (known, entry->other);
    gboolean own = entry->faction == wt_id (VIEWER);
    if (entry->told == WT_TOLD_GM || (entry->told == WT_TOLD_INVOLVED && !own &&
                                      !wt_ids_contain (entry->witnesses, wt_id (VIEWER)))) {
      wt_list_remove (&realms->log, i);
    } else if (entry->roll && !own && (!army || army->veiled)) {
      WtRoll *roll = wt_record_edit (&entry->roll);
      scramble (rand, roll, entry->other_faction ? "kind degree dc" : "kind degree");
      wt_list_take (&roll->summands, NULL);
    } else if (entry->roll && entry->other_faction && entry->other_faction != wt_id (VIEWER) &&
               entry->roll->kind == WT_ROLL_CHECK && (!other || other->veiled)) {
      WtRoll *roll = wt_record_edit (&entry->roll);
      roll->dc++;
      wt_list_take (&roll->dc_summands, NULL);
    }
  }
}

static WtCampaign *
with_other_secrets (GRand *rand, const WtCampaign *campaign, const WtView *view)
{
  WtCampaign *other = wt_record_copy (campaign);
  WtRealms *realms = wt_record_edit (&other->realms);
  WtTactic *drill = wt_record_new (&wt_tactic_type);

  other->seed++;
  other->notes.secret = wt_id ("A new secret");
  drill->id = wt_id ("secret-drill");
  wt_list_put (wt_realms_list (realms, &wt_tactic_type), drill);
  for (guint i = 0; i < other->provinces->len; i++)
    ((WtProvince *) wt_list_edit (&other->provinces, i))->notes.secret = other->notes.secret;
  for (guint i = 0; i < other->factions->len; i++)
    ((WtFaction *) wt_list_edit (&other->factions, i))->notes.secret = other->notes.secret;
  for (guint i = 0; i < realms->kingdoms->len; i++)
    if (wt_record_id (realms->kingdoms->items[i]) != view->faction)
      scramble (rand, wt_list_edit (&realms->kingdoms, i), "");
  if (!view->campaign->realms->encounters)
    scramble (rand, wt_list_edit (&realms->encounters, 0), "phase");
  change_armies (rand, realms, view->campaign->realms);
  change_log (rand, realms, view->campaign->realms);
  return other;
}

static WtView *
view_of (const WtCampaign *campaign, const char *viewer)
{
  return wt_campaign_report_view (campaign, wt_campaign_last_report (campaign), viewer, NULL);
}

static void
test_views (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (107);
  int veiled = 0;
  int unseen = 0;

  for (int trial = 0; trial < 40; trial++) {
    g_autoptr (WtCampaign) campaign = strewn (rand);
    g_autoptr (WtView) view = view_of (campaign, VIEWER);
    g_autoptr (WtCampaign) other = with_other_secrets (rand, campaign, view);
    g_autoptr (WtView) same = view_of (other, VIEWER);
    g_autofree char *text = wt_report_text (view, WT_MARKUP_MARKDOWN);
    g_assert_true (wt_record_equal (view, same));
    g_assert_null (strstr (text, "(null)"));
    json_decref (wt_realms_to_json (view));
    json_decref (wt_log_to_json (view->campaign, 0));
    WT_FOREACH (WtArmy, army, view->campaign->realms->armies)
      veiled += army->veiled;
    unseen += (int) (campaign->realms->armies->len - view->campaign->realms->armies->len);
  }
  g_assert_cmpint (veiled, >, 5);
  g_assert_cmpint (unseen, >, 40);
}

/* Whatever the GM deletes, at any stage of a battle, it is refused or every report can be made. */
static void
test_deletions (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (84);
  int done = 0;

  for (int trial = 0; trial < 12; trial++) {
    g_autoptr (WtCampaign) campaign = strewn (rand);
    while (campaign->realms->armies) {
      gconstpointer doomed = g_rand_int_range (rand, 0, 8) == 0
                                 ? wt_campaign_faction (campaign, "korvane")
                                 : any_of (rand, campaign->realms->armies);
      WtCampaign *next =
          wt_campaign_apply (campaign, &(WtCommand){ WT_COMMAND_REMOVE, .record = doomed }, NULL);
      if (!next)
        break;
      wt_record_take (&campaign, next);
      g_autoptr (WtView) view = view_of (campaign, done++ % 2 ? VIEWER : NULL);
      g_autofree char *text = wt_report_text (view, WT_MARKUP_PLAIN);
      g_assert_null (strstr (text, "(null)"));
    }
  }
  g_assert_cmpint (done, >, 30);
}

static GBytes *
pdf_of (const WtCampaign *campaign, const char *viewer)
{
  g_autoptr (WtList) views = NULL;

  wt_list_append (&views, view_of (campaign, viewer));
  g_autoptr (GPtrArray) files =
      wt_handouts_make (views, &(WtHandoutExport){ .path = "a.pdf" }, NULL);
  return g_bytes_ref (((WtReportFile *) files->pdata[0])->bytes);
}

static void
test_pdf (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);
  g_autoptr (WtCampaign) campaign = strewn (rand);
  g_autoptr (WtView) view = view_of (campaign, VIEWER);
  g_autoptr (WtCampaign) other = with_other_secrets (rand, campaign, view);
  g_autoptr (GBytes) first = pdf_of (campaign, VIEWER);
  g_autoptr (GBytes) second = pdf_of (other, VIEWER);

  g_assert_true (g_bytes_equal (first, second));
  ((WtKingdom *) wt_list_edit_id (&other->realms->kingdoms, VIEWER))->rp++;
  g_autoptr (GBytes) richer = pdf_of (other, VIEWER);
  g_assert_false (g_bytes_equal (first, richer));
}

static void
test_sight (void)
{
  g_autoptr (WtCampaign) campaign = wt_test_parse (
      "<campaign system='kingdom'><faction id='us' allies='them'/><faction id='them'/><map>"
      "<province id='home' owner='us' borders='march'/><province id='march' borders='far'/>"
      "<province id='far'/></map><realms><army-rules><army-type id='trolls' class='siege'/>"
      "<army-type id='giants'/></army-rules><kingdom faction='them'/>"
      "<army id='near' faction='them' type='trolls' level='9' hex='march'/>"
      "<army id='lurking' faction='them' type='infantry' hex='home' exposure='hidden'/>"
      "<army id='distant' faction='them' type='infantry' hex='far'/>"
      "<army id='famous' faction='them' type='giants' level='8' hex='far' exposure='known'/>"
      "</realms></campaign>");
  g_autoptr (WtView) view = wt_campaign_view (campaign, "us", NULL);
  const WtRealms *known = view->campaign->realms;
  g_autoptr (GError) error = NULL;

  g_assert_cmpuint (known->armies->len, ==, 2);
  g_assert_true (wt_realms_army (known, "near")->veiled);
  g_assert_cmpstr (wt_realms_army (known, "near")->type, ==, "siege");
  g_assert_cmpint (wt_realms_army (known, "famous")->level, ==, 8);
  g_assert_null (wt_realms_army_type (known, "trolls"));
  g_assert_nonnull (wt_realms_army_type (known, "giants"));
  g_assert_null (known->kingdoms);
  g_assert_null (wt_campaign_view (campaign, "thme", &error));
  g_assert_nonnull (strstr (error->message, "no faction 'thme'"));
}

/* Not even the viewer's own roll against an army in hiding names it. */
static void
test_hidden_target (void)
{
  g_autoptr (WtCampaign) campaign = wt_test_realms (
      "<army id='wolves' faction='them' type='infantry' hex='moor' exposure='hidden'/><log>"
      "<realm-event kind='gambit' faction='us' other='wolves' other-faction='them'>"
      "<dice die='9' dc='17'/></realm-event></log>");
  g_autoptr (WtView) view = wt_campaign_view (campaign, "us", NULL);
  const WtLogEntry *entry = wt_list_get (view->campaign->realms->log, 0);

  g_assert_null (entry->other);
  g_assert_cmpint (entry->roll->die, ==, 9);
  g_assert_cmpint (entry->roll->dc, ==, 0);
}

static void
test_report (void)
{
  g_autoptr (WtCampaign) campaign = sample ();
  g_autoptr (WtView) own = view_of (campaign, VIEWER);
  g_autoptr (WtView) whole = view_of (campaign, NULL);
  g_autofree char *text = wt_report_text (own, WT_MARKUP_PLAIN);
  g_autofree char *gms = wt_report_text (whole, WT_MARKUP_PLAIN);
  g_autoptr (WtList) players = wt_campaign_players (campaign);

  g_assert_nonnull (strstr (text, "HP 5 (RT 2)"));
  g_assert_nonnull (strstr (text, "Iron Company"));
  g_assert_null (strstr (text, "Merciless"));
  g_assert_null (strstr (text, "Night Wolves"));
  g_assert_nonnull (strstr (gms, "Night Wolves"));
  g_assert_cmpuint (players->len, ==, 1);
  g_assert_null (wt_campaign_report_view (campaign, 99, VIEWER, NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/kingdom-secrecy/K107-sight", test_sight);
  g_test_add_func ("/kingdom-secrecy/hidden-target", test_hidden_target);
  g_test_add_func ("/kingdom-secrecy/views", test_views);
  g_test_add_func ("/kingdom-secrecy/deletions", test_deletions);
  g_test_add_func ("/kingdom-secrecy/pdf", test_pdf);
  g_test_add_func ("/kingdom-secrecy/report", test_report);
  return g_test_run ();
}
