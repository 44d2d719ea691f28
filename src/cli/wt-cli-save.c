#include "wt-cli-save.h"

#include "wt-campaign-file.h"
#include "wt-file.h"

#include <glib/gi18n-lib.h>
#include <stdio.h>
#include <string.h>

#define SUFFIX ".wartable"

static gboolean
is_unplayed (GBytes *bytes, const char *path)
{
  g_autoptr (WtCampaign) campaign =
      wt_campaign_parse (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), path, NULL);

  return campaign && campaign->system == WT_SYSTEM_THEATER && campaign->chapter == 1;
}

/* Someone who tries seed after seed wants no heap of copies, so those share one name. */
static char *
name_copy (GBytes *old, const char *path)
{
  if (is_unplayed (old, path))
    return g_strconcat (path, "~", NULL);

  g_autofree char *stem =
      g_strndup (path, strlen (path) - (g_str_has_suffix (path, SUFFIX) ? strlen (SUFFIX) : 0));
  for (guint number = 1;; number++) {
    g_autofree char *name = g_strdup_printf ("%s.old-%u" SUFFIX, stem, number);
    if (!g_file_test (name, G_FILE_TEST_EXISTS))
      return g_steal_pointer (&name);
  }
}

static gboolean
copy_aside (const char *path, const WtCampaign *campaign, GError **error)
{
  g_autoptr (GBytes) coming = wt_campaign_to_bytes (campaign);
  g_autoptr (GBytes) old = wt_file_read (path, WT_MAX_FILE_MIB, error);

  if (!old || g_bytes_get_size (old) == 0 || g_bytes_equal (old, coming))
    return old != NULL;

  g_autofree char *copy = name_copy (old, path);
  if (!wt_file_write (copy, old, error))
    return FALSE;

  g_autofree char *name = g_filename_display_name (path);
  g_autofree char *copy_name = g_filename_display_name (copy);
  g_autofree char *line =
      g_strdup_printf (_ ("%s: the file that was there is kept as %s"), name, copy_name);
  (void) fprintf (stderr, "%s\n", line);
  return TRUE;
}

gboolean
wt_cli_save_new (const WtCampaign *campaign, const char *path, GError **error)
{
  return wt_file_check_writable (path, error) &&
         (!g_file_test (path, G_FILE_TEST_EXISTS) || copy_aside (path, campaign, error)) &&
         wt_campaign_save (campaign, path, error);
}
