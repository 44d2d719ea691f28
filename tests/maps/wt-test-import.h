/* Running an importer, and asking about what it made. */
#pragma once

#include "wt-import.h"
#include "wt-test-folder.h"

typedef struct {
  WtCampaign *campaign;
  GError *error;
  char *notes;
} Result;

void result_clear (Result *result);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Result, result_clear)

Result import_path (const char *path);
Result import_with (const char *path, WtImportOption option, const char *wanted);

/* Makes any folders in @name. Returns: the file's path, which lasts as long as the test. */
const char *write_file (const char *folder, const char *name, const char *text);

const WtProvince *province (const Result *result, const char *id);
void assert_borders (const Result *result, const char *id, const char *expected);
void assert_holds (const char *text, const char *part);
