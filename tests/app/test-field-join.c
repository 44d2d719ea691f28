/* A theater battle goes to the field and back, in the real window. */
#include "wt-account.h"
#include "wt-driver.h"
#include "wt-grid-join.h"
#include "wt-grid.h"
#include "wt-report-text.h"
#include "wt-test-crowd.h"
#include "wt-views.h"

#include <string.h>

static const WtCampaign *
campaign_of (WtDocument *document)
{
  return wt_document_get_campaign (document);
}

static WtDocument *
take_first_battle (void)
{
  WtDocument *document = wt_driver_start_sample ();

  wt_driver_click ("resolve");
  WT_WAIT_UNTIL (wt_document_is_drafted (document));
  wt_driver_press ("ctrl+alt+b");
  wt_driver_click ("to-the-field");
  wt_driver_await_main ();
  WT_WAIT_UNTIL (wt_campaign_waits (campaign_of (document)));
  return document;
}

static const WtBattle *
find_battle (const WtChapter *chapter, const WtGridBattle *field)
{
  WT_FOREACH (WtEvent, event, chapter->events)
    if (wt_grid_stands_for (field, event))
      return event->battle;
  g_assert_not_reached ();
}

static void
test_there_and_back (void)
{
  WtDocument *document = take_first_battle ();
  g_autoptr (WtGridAction) play_out = wt_grid_action_new (WT_GRID_PLAY_OUT, NULL);

  /* The primary button leads through both deployments to the first turn. */
  while (campaign_of (document)->field->phase < WT_GRID_FIGHTING) {
    g_autoptr (WtGridBattle) before = wt_record_ref (campaign_of (document)->field);
    wt_driver_click ("resolve");
    WT_WAIT_UNTIL (campaign_of (document)->field != before);
  }
  g_autofree char *saved = wt_test_to_xml (campaign_of (document));
  g_autoptr (WtCampaign) reopened = wt_test_parse (saved);
  g_assert_true (wt_campaign_waits (reopened) && reopened->draft);

  wt_driver_press ("alt+1");
  g_assert_null (wt_driver_find ("publish"));
  wt_driver_click ("To the Field");
  g_assert_true (wt_document_change (document, WT_COMMAND_FIELD, play_out));
  g_autoptr (WtGridBattle) field = wt_record_ref (campaign_of (document)->field);
  g_autoptr (WtRuling) result = wt_grid_result (field);
  wt_driver_click ("Return from the Field");
  WT_WAIT_UNTIL (!wt_campaign_waits (campaign_of (document)) && wt_document_is_drafted (document));
  g_assert_true (find_battle (wt_document_get_draft (document), field)->on_field);

  wt_driver_press ("ctrl+shift+Return");
  WT_WAIT_UNTIL (!campaign_of (document)->draft && !wt_document_is_busy (document));
  const WtCampaign *after = campaign_of (document);
  g_assert_cmpint (find_battle (wt_campaign_last_chapter (after), field)->result, ==,
                   result->result);
  g_assert_nonnull (result->destroyed);
  WT_FOREACH (WtForce, force, after->forces)
    WT_FOREACH_UNIT (unit, force->files)
      g_assert_false (wt_ids_contain (result->destroyed, unit->id));
  g_assert_null (after->field);

  /* A reopened campaign's past is not yet ready to be drawn. */
  g_autofree char *kept = wt_test_to_xml (after);
  g_autoptr (WtCampaign) published = wt_test_parse (kept);
  wt_document_adopt (document, published);
  WT_WAIT_UNTIL (!wt_document_is_busy (document));
  after = campaign_of (document);
  wt_record_take (&published, wt_record_ref (after));
  const WtChapter *chapter = wt_campaign_last_chapter (after);
  g_autoptr (WtNames) names = wt_names_new (chapter->before, chapter->after);
  g_autofree char *line = wt_battle_text (names, find_battle (chapter, field));
  g_autoptr (WtView) view = wt_campaign_report_view (after, chapter->before->chapter, NULL, NULL);
  g_autofree char *report = wt_report_text (view, WT_MARKUP_PLAIN);
  g_assert_true (strstr (report, "Outcome: Destroyed") && strstr (report, "(F40)"));
  g_assert_null (strstr (report, "Damage: 0, Destroyed"));
  wt_driver_press ("alt+3");
  wt_driver_press ("ctrl+f");
  wt_driver_type ("on the field defeated");
  wt_driver_click (line);
  wt_driver_click ("Outcome");
  wt_driver_click ("Replay It on the Field");
  wt_driver_pick ("whose", wt_name ((const WtGridCommander *) field->commanders->items[0]));
  wt_driver_press ("Escape");
  wt_driver_await_main ();
  g_assert_true (campaign_of (document) == published);
  wt_driver_abandon ();
}

static void
test_calling_off (void)
{
  WtDocument *document = take_first_battle ();

  wt_driver_press ("ctrl+alt+x");
  WT_WAIT_UNTIL (!campaign_of (document)->field);
  wt_driver_await ("publish");
  wt_driver_press ("ctrl+z");
  WT_WAIT_UNTIL (wt_campaign_waits (campaign_of (document)));
  wt_driver_await ("To the Field");
  wt_driver_abandon ();
}

static void
test_from_the_battle (void)
{
  WtDocument *document = take_first_battle ();

  wt_driver_press ("alt+1");
  wt_driver_click ("Result");
  wt_driver_click ("Battles");
  WT_WAIT_UNTIL (wt_document_is_drafted (document));
  const WtChapter *draft = wt_document_get_draft (document);
  g_autoptr (WtNames) names = wt_names_new (draft->before, draft->after);
  g_autofree char *result =
      wt_battle_text (names, find_battle (draft, campaign_of (document)->field));
  g_autofree char *line = g_strconcat ("Waiting for the field. Until it returns: ", result, NULL);

  wt_driver_click (line);
  wt_driver_click ("Outcome");
  wt_driver_click ("Show It on the Field");
  wt_driver_await_main ();
  wt_driver_await ("Begin Deployment");
  wt_driver_abandon ();
}

int
main (int argc, char **argv)
{
  wt_driver_init (&argc, &argv);
  g_test_add_func ("/field-join/there-and-back", test_there_and_back);
  g_test_add_func ("/field-join/calling-off", test_calling_off);
  g_test_add_func ("/field-join/from-the-battle", test_from_the_battle);
  return g_test_run ();
}
