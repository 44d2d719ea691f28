/* What libFuzzer calls. WT_FUZZ_TARGET in the environment names the target. */
#include "wt-fuzz.h"
#include "wt-mutate.h"

#include <stdint.h>
#include <string.h>

int LLVMFuzzerInitialize (int *argc, char ***argv);
int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);
size_t LLVMFuzzerCustomMutator (uint8_t *data, size_t size, size_t room, unsigned seed);
size_t LLVMFuzzerMutate (uint8_t *data, size_t size, size_t room);

static const WtFuzzTarget *target = wt_fuzz_targets;

/* NOLINTBEGIN(readability-non-const-parameter): libFuzzer fixes the parameters */
int
LLVMFuzzerInitialize (int *argc, char ***argv)
{
  while (target->name && g_strcmp0 (target->name, g_getenv ("WT_FUZZ_TARGET")) != 0)
    target++;
  if (!target->name)
    g_error ("WT_FUZZ_TARGET names no target");
  return 0;
}
/* NOLINTEND(readability-non-const-parameter) */

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) input = g_bytes_new (data, size);

  target->read (input);
  return 0;
}

/* Plain bytes are changed often in text, and seldom in what has a syntax to break. */
size_t
LLVMFuzzerCustomMutator (uint8_t *data, size_t size, size_t room, unsigned seed)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  guint in_ten = size > 0 && (data[0] == '<' || data[0] == '{') ? 1 : 7;

  if (wt_any_below (10, rand) < in_ten)
    return LLVMFuzzerMutate (data, size, room);

  g_autoptr (GBytes) input = g_bytes_new (data, size);
  g_autoptr (GBytes) changed = wt_mutate (input, rand);
  size_t length = g_bytes_get_size (changed);
  if (length == 0 || length > room)
    return LLVMFuzzerMutate (data, size, room);
  memcpy (data, g_bytes_get_data (changed, NULL), length);
  return length;
}
