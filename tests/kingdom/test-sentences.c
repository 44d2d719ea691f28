/* The log's sentences on conditions, which share their words between a battle and the turn. */
#include "wt-log-text.h"
#include "wt-test-armies.h"

static void
test_conditions (void)
{
  static const struct {
    const char *entry, *text;
  } cases[] = {
    { "realm-event kind='condition' thing='weary' amount='2'", "a is now weary 2." },
    { "realm-event kind='condition' thing='mired'", "a is no longer mired." },
    { "realm-event kind='recovered' thing='defeated' note='politics'",
      "a fails to recover from its defeat (Politics)." },
    { "realm-event kind='recovered' thing='lost' note='wilderness'",
      "a is not found (Wilderness)." },
    { "realm-event kind='ruin' thing='decay' amount='3'", "Decay in us rises to 3." },
    { "war-event kind='worsened' thing='shaken' amount='1'", "a is now shaken 1." },
    { "war-event kind='affected' thing='weary' amount='2'", "a is briefly weary 2." },
    { "war-event kind='unaffected' thing='weary' amount='2'", "a is no longer briefly weary." },
    { "war-event kind='unaffected' thing='outflanked' other='x'",
      "a is no longer outflanked by x." },
    { "war-event kind='acted' thing='shoot'", "a shoots at the fortification." },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *xml =
        g_strdup_printf ("<log><%s army='a' faction='us'/></log>", cases[i].entry);
    g_autoptr (WtCampaign) campaign = wt_test_realms (xml);
    g_autofree char *text = wt_log_text (campaign, wt_list_get (campaign->realms->log, 0));
    g_assert_cmpstr (text, ==, cases[i].text);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sentences/conditions", test_conditions);
  return g_test_run ();
}
