#include "wt-recovery.h"

#include "wt-campaign-file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#ifdef G_OS_UNIX
#include <sys/file.h>
#endif

#define SUFFIX ".wartable"
#define ABOUT "about.ini"
#define LOCK "lock"
#define GROUP "Campaign"
#define GENERATION_US (60 * G_TIME_SPAN_SECOND)

static char *
root_path (void)
{
  return g_build_filename (g_get_user_state_dir (), "wartable", "recovery", NULL);
}

/* The system lets go of the lock when the process ends, however it ends.
 * Returns: a file descriptor, or -1 where another window holds it. */
static int
take_lock (const char *folder)
{
  g_autofree char *path = g_build_filename (folder, LOCK, NULL);
#ifdef G_OS_UNIX
  int fd = g_open (path, O_RDWR | O_CREAT, 0600);
  if (fd >= 0 && flock (fd, LOCK_EX | LOCK_NB) != 0) {
    g_close (fd, NULL);
    return -1;
  }
  return fd;
#else
  /* A file that is open cannot be removed. */
  g_remove (path);
  return g_open (path, O_RDWR | O_CREAT | O_EXCL, 0600);
#endif
}

static int
compare_newest_first (gconstpointer a, gconstpointer b)
{
  return g_strcmp0 (*(char *const *) b, *(char *const *) a);
}

/* Folders and copies are named for when they were made.
 * Returns: (transfer full): the paths in @folder that end in @suffix, the newest first. */
static GStrv
list_folder (const char *folder, const char *suffix)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  GPtrArray *paths = g_ptr_array_new ();

  for (const char *name; dir && (name = g_dir_read_name (dir));)
    if (g_str_has_suffix (name, suffix))
      g_ptr_array_add (paths, g_build_filename (folder, name, NULL));
  g_ptr_array_sort (paths, compare_newest_first);
  g_ptr_array_add (paths, NULL);
  return (GStrv) g_ptr_array_free (paths, FALSE);
}

static char *
path_for_time (const char *folder, gint64 time, const char *suffix)
{
  g_autofree char *name = g_strdup_printf ("%018" G_GINT64_FORMAT "%s", time, suffix);
  return g_build_filename (folder, name, NULL);
}

gint64
wt_recovery_time (const char *copy)
{
  g_autofree char *name = g_path_get_basename (copy);
  return g_ascii_strtoll (name, NULL, 10);
}

WtRecovery *
wt_recovery_new (void)
{
  g_autofree char *root = root_path ();
  g_autofree char *unique = g_strdup_printf ("-%08x", g_random_int ());
  WtRecovery *recovery = g_new0 (WtRecovery, 1);

  recovery->folder = path_for_time (root, g_get_real_time (), unique);
  recovery->lock = -1;
  return recovery;
}

static gboolean
write_about (const WtRecovery *recovery, GError **error)
{
  g_autoptr (GKeyFile) about = g_key_file_new ();
  g_autofree char *path = g_build_filename (recovery->folder, ABOUT, NULL);
  g_autofree char *uri = recovery->path ? g_filename_to_uri (recovery->path, NULL, NULL) : NULL;

  g_key_file_set_string (about, GROUP, "Name", recovery->name);
  if (uri)
    g_key_file_set_string (about, GROUP, "File", uri);
  if (recovery->stamp)
    g_key_file_set_string (about, GROUP, "Stamp", recovery->stamp);
  return g_key_file_save_to_file (about, path, error);
}

/* Keeps the last two copies, and before those one for each minute of work. */
static void
thin_out (WtRecovery *recovery)
{
  g_auto (GStrv) copies = list_folder (recovery->folder, SUFFIX);
  guint count = g_strv_length (copies);

  if (count > 3 && wt_recovery_time (copies[2]) - wt_recovery_time (copies[3]) < GENERATION_US)
    (void) g_remove (copies[2]);
  else if (count > WT_AUTOSAVE_GENERATIONS)
    (void) g_remove (copies[count - 1]);
  g_strfreev (recovery->copies);
  recovery->copies = list_folder (recovery->folder, SUFFIX);
}

gboolean
wt_recovery_add (WtRecovery *recovery, const WtCampaign *campaign, GError **error)
{
  /* Later than the last even if the clock has been put back. */
  gint64 last =
      recovery->copies && recovery->copies[0] ? wt_recovery_time (recovery->copies[0]) : 0;
  gint64 now = g_get_real_time ();
  g_autofree char *path = path_for_time (recovery->folder, MAX (now, last + 1), SUFFIX);

  if (g_mkdir_with_parents (recovery->folder, 0700) != 0) {
    int problem = errno;
    g_autofree char *name = g_filename_display_name (recovery->folder);
    g_set_error (error, G_FILE_ERROR, g_file_error_from_errno (problem), _ ("%s: %s"), name,
                 g_strerror (problem));
    return FALSE;
  }
  if (recovery->lock < 0)
    recovery->lock = take_lock (recovery->folder);
  if (!write_about (recovery, error) || !wt_campaign_save (campaign, path, error))
    return FALSE;
  thin_out (recovery);
  return TRUE;
}

static WtRecovery *
claim (const char *folder)
{
  g_autoptr (WtRecovery) recovery = g_new0 (WtRecovery, 1);
  g_autoptr (GKeyFile) about = g_key_file_new ();
  g_autofree char *path = g_build_filename (folder, ABOUT, NULL);

  recovery->folder = g_strdup (folder);
  recovery->copies = list_folder (folder, SUFFIX);
  recovery->lock = recovery->copies[0] ? take_lock (folder) : -1;
  if (recovery->lock < 0)
    return NULL;
  g_key_file_load_from_file (about, path, G_KEY_FILE_NONE, NULL);
  g_autofree char *uri = g_key_file_get_string (about, GROUP, "File", NULL);
  recovery->name = g_key_file_get_string (about, GROUP, "Name", NULL);
  recovery->path = uri ? g_filename_from_uri (uri, NULL, NULL) : NULL;
  recovery->stamp = g_key_file_get_string (about, GROUP, "Stamp", NULL);
  return g_steal_pointer (&recovery);
}

WtRecovery *
wt_recovery_find (void)
{
  g_autofree char *root = root_path ();
  g_auto (GStrv) folders = list_folder (root, "");
  WtRecovery *recovery = NULL;

  for (char **folder = folders; *folder && !recovery; folder++)
    recovery = claim (*folder);
  return recovery;
}

void
wt_recovery_delete (const WtRecovery *recovery)
{
  g_auto (GStrv) files = list_folder (recovery->folder, "");
  for (char **file = files; *file; file++)
    (void) g_remove (*file);
  (void) g_rmdir (recovery->folder);
}

void
wt_recovery_free (WtRecovery *recovery)
{
  if (recovery->lock >= 0)
    g_close (recovery->lock, NULL);
  g_free (recovery->folder);
  g_free (recovery->name);
  g_free (recovery->path);
  g_free (recovery->stamp);
  g_strfreev (recovery->copies);
  g_free (recovery);
}
