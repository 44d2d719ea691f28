/* Every reader, as a function of bytes that aborts on a fault. A refusal is no fault. */
#pragma once

#include <glib.h>

typedef struct {
  const char *name;   /* on the command line */
  const char *corpus; /* its folder in tests/fuzz/corpus */
  /* @input: a reader of several files takes them in a fixed order, with WT_FUZZ_BREAK between. */
  void (*read) (GBytes *input);
} WtFuzzTarget;

/* Ends with one that has no name. */
extern const WtFuzzTarget wt_fuzz_targets[];

#define WT_FUZZ_BREAK "\n====\n"

/* Returns: (transfer full) (element-type GBytes): at least one part. */
GPtrArray *wt_fuzz_split (GBytes *input);
/* Returns: (transfer full): @bytes as far as their first zero. */
char *wt_fuzz_text (GBytes *bytes);

/* The importers, which read files. Those are written to one temporary folder. */
void wt_fuzz_json_map (GBytes *input);
void wt_fuzz_triplea (GBytes *input);
void wt_fuzz_bitmap (GBytes *input);
void wt_fuzz_foundry (GBytes *input);
