/* The map's editor (docs/map-editor.md): a palette of tools, which work the map while it shows. */
#pragma once

#include "wt-map-view.h"
#include "wt-panel.h"

#define WT_TYPE_MAP_EDITOR (wt_map_editor_get_type ())
G_DECLARE_FINAL_TYPE (WtMapEditor, wt_map_editor, WT, MAP_EDITOR, WtPanel)

/* @map must have a parent already. Returns: (transfer floating): an editor that is hidden. */
WtMapEditor *wt_map_editor_new (WtDocument *document, WtMapView *map, WtSystem system);
/* Shows or hides it. It hides itself when the campaign can no longer be edited. */
void wt_map_editor_set_active (WtMapEditor *self, gboolean active);
/* Reads a picture on another thread, and lays it under the map. */
void wt_map_editor_add_picture (WtMapEditor *self, const char *path);
