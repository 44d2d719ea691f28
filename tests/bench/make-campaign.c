/* Writes a test world as a campaign file. */
#include "wt-campaign-file.h"
#include "wt-test-world.h"

static gboolean
make_campaign (char **arguments, GError **error)
{
  guint64 n_provinces;
  guint64 n_forces;
  guint64 seed;

  if (!g_ascii_string_to_unsigned (arguments[0], 10, 1, WT_MAX_PROVINCES, &n_provinces, error) ||
      !g_ascii_string_to_unsigned (arguments[1], 10, 0, WT_MAX_FORCES, &n_forces, error) ||
      !g_ascii_string_to_unsigned (arguments[2], 10, 0, G_MAXUINT64, &seed, error))
    return FALSE;
  g_autoptr (WtCampaign) campaign = wt_test_world_new ((guint) n_provinces, (guint) n_forces, seed);
  return wt_campaign_save (campaign, arguments[3], error);
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;

  if (argc != 5) {
    g_printerr ("Usage: make-campaign PROVINCES FORCES SEED OUT\n");
    return 2;
  }
  if (!make_campaign (argv + 1, &error)) {
    g_printerr ("%s\n", error->message);
    return 1;
  }
  return 0;
}
