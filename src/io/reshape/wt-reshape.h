/* Edits of the map (docs/map-editor.md). Each leaves its campaign as it was, is safe on any thread,
 * and returns (transfer full) what to change, or NULL with an error for the GM.
 *
 * An edit of shapes first gives every shapeless province the shape that it is drawn with. Then it
 * joins the provinces that it brings together and parts those that it separates, unless they are
 * `pinned`. */
#pragma once

#include "wt-command.h"

typedef struct {
  WtList *put;
  WtList *replaced; /* the records with no id that some of @put stand in for */
  WtList *gone;     /* WtProvince */
  WtId subject;     /* (nullable): the province that was made, or that remains */
} WtMapEdit;

void wt_map_edit_free (WtMapEdit *edit);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WtMapEdit, wt_map_edit_free)

#define WT_MAP_EDIT_COMMANDS 2
/* Fills in the commands that carry out @edit, in order. They borrow from it. */
void wt_map_edit_commands (const WtMapEdit *edit, WtCommand commands[WT_MAP_EDIT_COMMANDS]);

/* What the GM has drawn, in the map's coordinates. */
typedef struct {
  const WtPoint *points;
  guint len;
} WtPath;

/* A new province. Where a third or more of @outline is empty ground, it takes only that; otherwise
 * it is cut out of the provinces under it. */
WtMapEdit *wt_map_draw_province (const WtCampaign *campaign, WtPath outline, WtTerrain terrain,
                                 GError **error);
/* Gives @province all that is inside @outline. */
WtMapEdit *wt_map_extend (const WtCampaign *campaign, WtId province, WtPath outline,
                          GError **error);
/* Cuts the province that holds the most of @line. The smaller side is the new province. */
WtMapEdit *wt_map_split (const WtCampaign *campaign, WtPath line, GError **error);
/* All that stood in @lost or named it passes to @kept. */
WtMapEdit *wt_map_merge (const WtCampaign *campaign, WtId kept, WtId lost, GError **error);
WtMapEdit *wt_map_delete (const WtCampaign *campaign, WtId province);

/* A pull on the map, as if it were cloth: what is at @from goes to @to, and the ground round it
 * follows less and less, as far as wt_pull_reach(). */
typedef struct {
  WtPoint from, to;
  double radius;
  const WtBox *frame; /* (nullable): what lies on its sides only slides along them */
} WtPull;

/* Returns: its radius, or more where so long a pull would fold the cloth. */
double wt_pull_reach (const WtPull *pull);
/* Appends to @points (WtPoint) what the edge from @a to @b becomes, less its last point. */
void wt_pull_edge (const WtPull *pull, WtPoint a, WtPoint b, GArray *points);
WtMapEdit *wt_map_pull (const WtCampaign *campaign, const WtPull *pull, GError **error);

/* Joins two provinces that have no border, and parts two that have. */
WtMapEdit *wt_map_toggle_border (const WtCampaign *campaign, WtId a, WtId b);

/* Returns: (transfer full): a label at @point, for a shape with these @bounds. */
WtLabel *wt_label_new (WtPoint point, WtBox bounds);

/* Provinces with no way, by land or water, to the largest group on the map. */
typedef struct {
  WtId first;
  guint len;
} WtStranded;

/* Returns: (transfer full) (element-type WtStranded) */
GArray *wt_map_find_stranded (const WtList *provinces);
