/* The JSON of docs/command-line.md. Each call returns (transfer full). */
#pragma once

#include "wt-view.h"

#include <jansson.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC (json_t, json_decref)

json_t *wt_ids_to_json (const WtIds *ids);
json_t *wt_files_to_json (const WtList *files);
json_t *wt_view_to_json (const WtView *view);
json_t *wt_battle_to_json (const WtBattle *battle);
/* Its "orders", "battles" and "log". */
json_t *wt_chapter_to_json (const WtChapter *chapter);
