/* Saves that are cut short. "-m thorough" kills the program 1,000 times. */
/* NOLINTNEXTLINE(bugprone-reserved-identifier): POSIX names it */
#define _POSIX_C_SOURCE 200809L

#include "wt-campaign-file.h"
#include "wt-error.h"
#include "wt-file.h"
#include "wt-test-folder.h"
#include "wt-test-world.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#define NOBODY 65534

typedef struct {
  WtCampaign *campaigns[2]; /* the old one, then the new */
  GBytes *bytes[2];
  const char *path;
  char *folder;
} Fixture;

static void
set_up (Fixture *fixture, gconstpointer unused)
{
  for (guint i = 0; i < 2; i++) {
    fixture->campaigns[i] = wt_test_world_new (60 + 20 * i, 10, i);
    fixture->bytes[i] = wt_campaign_to_bytes (fixture->campaigns[i]);
  }
  fixture->path = wt_test_file ("war.wartable");
  fixture->folder = g_path_get_dirname (fixture->path);
  g_assert_true (wt_campaign_save (fixture->campaigns[0], fixture->path, NULL));
}

static void
tear_down (Fixture *fixture, gconstpointer unused)
{
  for (guint i = 0; i < 2; i++) {
    wt_record_unref (fixture->campaigns[i]);
    g_bytes_unref (fixture->bytes[i]);
  }
  g_free (fixture->folder);
}

/* Returns: which of the two campaigns the file holds, whole. */
static guint
assert_whole (const Fixture *fixture)
{
  g_autoptr (GBytes) found = wt_file_read (fixture->path, WT_MAX_FILE_MIB, NULL);

  g_assert_nonnull (found);
  guint which = g_bytes_equal (found, fixture->bytes[1]);
  g_assert_true (g_bytes_equal (found, fixture->bytes[which]));
  return which;
}

/* Returns: how many files there were beside the campaign. */
static guint
sweep (const Fixture *fixture)
{
  g_autoptr (GDir) folder = g_dir_open (fixture->folder, 0, NULL);
  guint count = 0;

  for (const char *name; (name = g_dir_read_name (folder));) {
    g_autofree char *path = g_build_filename (fixture->folder, name, NULL);
    count += strcmp (path, fixture->path) != 0 && g_remove (path) == 0;
  }
  return count;
}

G_NORETURN static void
save_for_ever (const Fixture *fixture, guint turn)
{
  while (wt_campaign_save (fixture->campaigns[turn % 2], fixture->path, NULL))
    turn++;
  _exit (1);
}

static void
test_killed (Fixture *fixture, gconstpointer unused)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  guint seen[2] = { 0 };
  guint caught_writing = 0;

  /* On a slow disk it goes on until the kills have fallen at every stage of a save. */
  for (int i = 0; i < (g_test_thorough () ? 1000 : 50) || !seen[0] || !seen[1] || !caught_writing;
       i++) {
    pid_t child = fork ();
    int status = 0;
    g_assert_cmpint (child, >=, 0);
    if (child == 0)
      save_for_ever (fixture, (guint) i);
    g_usleep (g_rand_int_range (rand, 0, 20000 + 100 * i));
    g_assert_no_errno (kill (child, SIGKILL));
    g_assert_no_errno (waitpid (child, &status, 0));
    g_assert_true (WIFSIGNALED (status));
    seen[assert_whole (fixture)]++;
    caught_writing += sweep (fixture) > 0;
  }
  g_test_message ("old %u, new %u; %u killed while writing", seen[0], seen[1], caught_writing);
}

static void
assert_refused (const Fixture *fixture, const char *cause)
{
  g_autoptr (GError) error = NULL;

  g_assert_false (wt_campaign_save (fixture->campaigns[1], fixture->path, &error));
  g_assert_error (error, WT_ERROR, WT_ERROR_IO);
  g_assert_true (g_str_has_prefix (error->message, fixture->path));
  g_assert_nonnull (strstr (error->message, cause));
}

/* A limit on the size of files runs out part of the way through, as a full disk does. */
static void
test_no_room (Fixture *fixture, gconstpointer unused)
{
  struct rlimit usual;

  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &usual));
  g_assert_true (signal (SIGXFSZ, SIG_IGN) != SIG_ERR);
  g_assert_no_errno (setrlimit (
      RLIMIT_FSIZE, &(struct rlimit){ g_bytes_get_size (fixture->bytes[1]) / 2, usual.rlim_max }));
  assert_refused (fixture, g_strerror (EFBIG));
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &usual));
  g_assert_cmpuint (assert_whole (fixture), ==, 0);
  g_assert_cmpuint (sweep (fixture), ==, 0);
}

static void
test_read_only_folder (Fixture *fixture, gconstpointer unused)
{
  gboolean root = geteuid () == 0;

  g_assert_no_errno (g_chmod (fixture->path, 0666));
  g_assert_no_errno (g_chmod (fixture->folder, 0555));
  if (root)
    g_assert_no_errno (seteuid (NOBODY));
  assert_refused (fixture, g_strerror (EACCES));
  if (root)
    g_assert_no_errno (seteuid (0));
  g_assert_no_errno (g_chmod (fixture->folder, 0700));
  g_assert_cmpuint (assert_whole (fixture), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add ("/saving/killed", Fixture, NULL, set_up, test_killed, tear_down);
  g_test_add ("/saving/no-room", Fixture, NULL, set_up, test_no_room, tear_down);
  g_test_add ("/saving/read-only-folder", Fixture, NULL, set_up, test_read_only_folder, tear_down);
  return g_test_run ();
}
