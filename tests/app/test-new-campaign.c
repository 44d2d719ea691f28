/* New Campaign, in the real window. */
#include "wt-driver.h"
#include "wt-generate.h"

static void
open_dialog (void)
{
  wt_driver_press ("ctrl+alt+n");
  wt_driver_await ("generate-accept");
}

static void
test_same_as_generated (void)
{
  WtDocument *document = wt_driver_start ();
  WtRecipe recipe = wt_recipe_usual (77);

  wt_driver_click ("New Campaign…");
  wt_driver_fill ("seed", "77");
  wt_driver_fill ("provinces", "45");
  wt_driver_click ("sea");
  wt_driver_press ("End");
  WT_WAIT_UNTIL (wt_driver_shows ("Provinces: 45."));
  /* The last number is still being typed, so its map has yet to be made. */
  wt_driver_fill ("forces", "7");
  wt_driver_press ("alt+b");
  WT_WAIT_UNTIL (wt_document_get_campaign (document));

  recipe.dials[WT_DIAL_PROVINCES] = 45;
  recipe.dials[WT_DIAL_FORCES] = 7;
  recipe.dials[WT_DIAL_SEA] = wt_dials[WT_DIAL_SEA].most;
  g_autoptr (WtCampaign) expected = wt_generate (&recipe, NULL);
  g_assert_true (wt_record_equal (wt_document_get_campaign (document), expected));
  g_assert_true (wt_document_is_modified (document));
  g_assert_null (wt_document_get_path (document));
  wt_driver_abandon ();
}

static void
test_unsaved_changes (void)
{
  WtDocument *document = wt_driver_start ();

  open_dialog ();
  wt_driver_click ("generate-accept");
  WT_WAIT_UNTIL (wt_document_get_campaign (document) && !wt_document_is_busy (document));
  wt_driver_await_main ();
  g_autoptr (WtCampaign) first = wt_record_ref (wt_document_get_campaign (document));

  open_dialog ();
  wt_driver_click ("generate-accept");
  wt_driver_await ("Save Changes?");
  wt_driver_click ("Cancel");
  wt_driver_await_main ();
  g_assert_true (wt_document_get_campaign (document) == first);

  open_dialog ();
  wt_driver_fill ("provinces", "20");
  wt_driver_click ("another");
  wt_driver_click ("generate-accept");
  wt_driver_click ("Discard");
  WT_WAIT_UNTIL (wt_list_len (wt_document_get_campaign (document)->provinces) == 20);
  wt_driver_abandon ();
}

static void
test_cancel (void)
{
  WtDocument *document = wt_driver_start ();

  open_dialog ();
  wt_driver_click ("another");
  wt_driver_press ("Escape");
  wt_driver_await_main ();
  g_assert_null (wt_document_get_campaign (document));
  wt_driver_abandon ();
}

int
main (int argc, char **argv)
{
  wt_driver_init (&argc, &argv);
  g_test_add_func ("/generate/same-as-generated", test_same_as_generated);
  g_test_add_func ("/generate/unsaved-changes", test_unsaved_changes);
  g_test_add_func ("/generate/cancel", test_cancel);
  return g_test_run ();
}
