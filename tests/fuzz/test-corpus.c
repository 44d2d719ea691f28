/* Replays the corpus, in which each fault that fuzzing has found has an input. With -m thorough,
 * changed copies of each input are read too, which needs no clang. */
#include "wt-file.h"
#include "wt-fuzz.h"
#include "wt-mutate.h"

#define THOROUGH_COPIES 1000
#define MOST_CHANGES 4

static void
read_copies (const WtFuzzTarget *target, GBytes *input)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed ((guint32) g_test_rand_int ());
  g_autoptr (GBytes) copy = NULL;

  for (int i = 0; i < THOROUGH_COPIES; i++) {
    g_autoptr (GBytes) earlier = g_steal_pointer (&copy);
    copy = wt_mutate (i % MOST_CHANGES == 0 ? input : earlier, rand);
    target->read (copy);
  }
}

static void
test_target (gconstpointer data)
{
  const WtFuzzTarget *target = data;
  const char *folder =
      g_test_get_filename (G_TEST_DIST, "tests", "fuzz", "corpus", target->corpus, NULL);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  guint count = 0;

  for (const char *name; (name = g_dir_read_name (dir)); count++) {
    g_autofree char *path = g_build_filename (folder, name, NULL);
    g_autoptr (GBytes) input = wt_file_read (path, 1, NULL);

    g_test_message ("%s", name);
    target->read (input);
    if (g_test_thorough ())
      read_copies (target, input);
  }
  g_assert_cmpuint (count, >, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (const WtFuzzTarget *target = wt_fuzz_targets; target->name; target++) {
    g_autofree char *path = g_strconcat ("/corpus/", target->name, NULL);
    g_test_add_data_func (path, target, test_target);
  }
  return g_test_run ();
}
