/* The tools, and what each does when its gesture ends. */
#include "wt-map-editor-private.h"

#include "wt-picker.h"
#include "wt-usual.h"

#include <glib/gi18n-lib.h>

/* How near a corner of the picture, in pixels, a press takes hold of it. */
#define CORNER_GRIP 28
#define NEW_CITY_POPULATION 10

gboolean
wt_map_editor_apply (WtMapEditor *self, WtMapEdit *edit, GError **error)
{
  g_autoptr (WtMapEdit) owned = edit;
  WtDocument *document = wt_panel_get_document (self);
  WtCommand commands[WT_MAP_EDIT_COMMANDS];

  if (owned)
    wt_map_edit_commands (owned, commands);
  if (!owned || !wt_document_apply (document, commands, WT_MAP_EDIT_COMMANDS, error)) {
    g_return_val_if_fail (*error, FALSE);
    wt_map_editor_say (self, (*error)->message, FALSE);
    return FALSE;
  }
  if (owned->subject)
    wt_document_select (document, (WtSubject){ WT_SUBJECT_PROVINCE, owned->subject });
  return TRUE;
}

const WtProvince *
wt_map_editor_province_at (WtMapEditor *self, WtPoint point)
{
  const WtAtlas *atlas = wt_map_view_get_scene (self->map)->atlas;
  int index = wt_atlas_find (atlas, point, WT_NOWHERE);
  return index < 0 ? NULL
                   : wt_campaign_province (wt_map_editor_campaign (self), atlas->regions[index].id);
}

static WtPath
path_of (WtMapEditor *self)
{
  return (WtPath){ (const WtPoint *) self->gesture.points->data, self->gesture.points->len };
}

static void
draw (WtMapEditor *self)
{
  g_autoptr (GError) error = NULL;
  wt_map_editor_apply (self,
                       wt_map_draw_province (wt_map_editor_campaign (self), path_of (self),
                                             (WtTerrain) self->terrain, &error),
                       &error);
}

static void
extend (WtMapEditor *self)
{
  g_autoptr (GError) error = NULL;
  wt_map_editor_apply (
      self,
      wt_map_extend (wt_map_editor_campaign (self), self->gesture.first, path_of (self), &error),
      &error);
}

static void
split (WtMapEditor *self)
{
  g_autoptr (GError) error = NULL;
  wt_map_editor_apply (self, wt_map_split (wt_map_editor_campaign (self), path_of (self), &error),
                       &error);
}

WtPull
wt_map_editor_pull (WtMapEditor *self)
{
  const WtAtlas *atlas = wt_map_view_get_scene (self->map)->atlas;
  return (WtPull){ self->gesture.from, self->gesture.to, wt_map_editor_radius (self),
                   atlas->framed ? &atlas->bounds : NULL };
}

static void
reshape (WtMapEditor *self)
{
  g_autoptr (GError) error = NULL;
  WtPull pull = wt_map_editor_pull (self);

  if (self->gesture.dragged)
    wt_map_editor_apply (self, wt_map_pull (wt_map_editor_campaign (self), &pull, &error), &error);
}

static void
merge (WtMapEditor *self)
{
  const WtCampaign *campaign = wt_map_editor_campaign (self);
  const WtProvince *kept = wt_campaign_province (campaign, self->gesture.first);
  const WtProvince *lost = wt_map_editor_province_at (self, self->gesture.to);
  g_autofree char *text =
      g_strdup_printf (_ ("“%s” is now part of “%s”"), wt_name (lost), wt_name (kept));
  g_autoptr (GError) error = NULL;

  if (wt_map_editor_apply (self, wt_map_merge (campaign, kept->id, lost->id, &error), &error))
    wt_map_editor_say (self, text, TRUE);
}

static void
toggle_border (WtMapEditor *self)
{
  const WtCampaign *campaign = wt_map_editor_campaign (self);
  const WtProvince *a = wt_campaign_province (campaign, self->gesture.first);
  const WtProvince *b = wt_map_editor_province_at (self, self->gesture.to);
  g_autofree char *text = g_strdup_printf (wt_ids_contain (a->borders, b->id)
                                               ? _ ("The way between “%s” and “%s” is cut")
                                               : _ ("“%s” and “%s” are connected"),
                                           wt_name (a), wt_name (b));
  g_autoptr (GError) error = NULL;

  if (wt_map_editor_apply (self, wt_map_toggle_border (campaign, a->id, b->id), &error))
    wt_map_editor_say (self, text, TRUE);
}

static void
erase (WtMapEditor *self)
{
  const WtCampaign *campaign = wt_map_editor_campaign (self);
  const WtProvince *province = wt_map_editor_province_at (self, self->gesture.to);
  g_autoptr (GError) error = NULL;
  int forces = 0;

  if (!province || self->gesture.dragged)
    return;
  WT_FOREACH (WtForce, force, campaign->forces)
    forces += force->province == province->id;
  g_autofree char *text =
      forces == 0 ? g_strdup_printf (_ ("“%s” deleted"), wt_name (province))
                  : g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "“%s” deleted, with %d force",
                                                  "“%s” deleted, with %d forces", forces),
                                     wt_name (province), forces);
  if (wt_map_editor_apply (self, wt_map_delete (campaign, province->id), &error))
    wt_map_editor_say (self, text, TRUE);
}

static void
paint (WtMapEditor *self)
{
  g_autoptr (WtList) painted = NULL;

  WT_FOREACH (WtProvince, province, wt_map_editor_campaign (self)->provinces) {
    if (!g_hash_table_contains (self->gesture.brushed, province->id))
      continue;
    WtProvince *copy = wt_record_copy (province);
    if (self->tool == WT_TOOL_TERRAIN)
      copy->terrain = (WtTerrain) self->terrain;
    else
      copy->owner = wt_picker_get (self->owner);
    wt_list_append (&painted, copy);
  }
  wt_document_change_all (wt_panel_get_document (self),
                          &(WtCommand){ .kind = WT_COMMAND_PUT, .more = painted });
}

static void
add_settlement (WtProvince *province, WtSettlementKind kind)
{
  wt_list_append (&province->settlements, wt_settlement_new_usual (kind, NEW_CITY_POPULATION));
}

/* The first in the list's order, which is one with no name if there is such. */
static void
remove_settlement (WtProvince *province, WtSettlementKind kind)
{
  for (guint i = 0; i < wt_list_len (province->settlements); i++)
    if (((const WtSettlement *) province->settlements->items[i])->kind == kind) {
      wt_list_remove (&province->settlements, i);
      return;
    }
}

static void
build (WtMapEditor *self)
{
  const WtProvince *site = wt_map_editor_province_at (self, self->gesture.to);
  WtDocument *document = wt_panel_get_document (self);
  if (!site)
    return;

  g_autoptr (WtProvince) province = wt_record_copy (site);
  if (self->building == WT_BUILD_WALL)
    province->walls = MAX (province->walls + (self->gesture.shifted ? -1 : 1), 0);
  else
    (self->gesture.shifted ? remove_settlement
                           : add_settlement) (province, (WtSettlementKind) self->building);
  wt_document_change (document, WT_COMMAND_PUT, province);
  wt_document_select (document, (WtSubject){ WT_SUBJECT_PROVINCE, province->id });
}

static void
name (WtMapEditor *self)
{
  const WtGesture *gesture = &self->gesture;
  const WtProvince *named = wt_campaign_province (wt_map_editor_campaign (self), gesture->first);
  const WtAtlas *atlas = wt_map_view_get_scene (self->map)->atlas;

  if (!named || (!gesture->dragged && !gesture->shifted)) {
    wt_map_editor_begin_naming (self, named);
    return;
  }
  g_autoptr (WtProvince) province = wt_record_copy (named);
  WtBox bounds = atlas->regions[wt_atlas_index (atlas, named->id)].bounds;
  wt_record_take (&province->label, gesture->dragged ? wt_label_new (gesture->to, bounds) : NULL);
  wt_document_change (wt_panel_get_document (self), WT_COMMAND_PUT, province);
}

/* Moves the side at @side, if the press was near it. */
static gboolean
drag_side (double *side, double from, double to, double grip)
{
  gboolean held = fabs (*side - from) < grip;
  *side += held ? to - from : 0;
  return held;
}

WtBox
wt_map_editor_aligned (WtMapEditor *self)
{
  WtBox box = wt_picture_box (wt_map_editor_campaign (self)->picture);
  WtPoint from = self->gesture.from;
  WtPoint to = self->gesture.pressed ? self->gesture.to : from;
  double grip = wt_map_editor_span (self, CORNER_GRIP);
  gboolean across =
      drag_side (&box.x0, from.x, to.x, grip) || drag_side (&box.x1, from.x, to.x, grip);
  gboolean down =
      drag_side (&box.y0, from.y, to.y, grip) || drag_side (&box.y1, from.y, to.y, grip);

  if (across || down)
    return (WtBox){ box.x0, box.y0, MAX (box.x1, box.x0 + grip), MAX (box.y1, box.y0 + grip) };
  return wt_box_move (box, (WtPoint){ to.x - from.x, to.y - from.y });
}

static int
whole (double coordinate)
{
  return (int) CLAMP (round (coordinate), -WT_SHAPE_MAX_COORDINATE, WT_SHAPE_MAX_COORDINATE);
}

static void
align (WtMapEditor *self)
{
  g_autoptr (WtPicture) picture = wt_record_copy (wt_map_editor_campaign (self)->picture);
  WtBox box = wt_map_editor_aligned (self);

  picture->x = whole (box.x0);
  picture->y = whole (box.y0);
  picture->width = MAX (whole (box.x1 - box.x0), 1);
  picture->height = MAX (whole (box.y1 - box.y0), 1);
  if (self->gesture.dragged)
    wt_document_change (wt_panel_get_document (self), WT_COMMAND_PUT, picture);
}

#define WITH(option) (1U << WT_OPTION_##option)

const WtTool wt_tools[WT_N_TOOLS] = {
  { "select", N_ ("Select"),
    N_ ("Click a province to see its details, and drag to move about. With any other tool, drag "
        "with the middle or right button."),
    GDK_KEY_v, "M28 10 28 78 45 63 57 90 69 85 57 59 79 57Z", WT_GESTURE_NONE, 0, NULL },
  { "draw", N_ ("Draw"),
    N_ ("Drag round a new province, or click its corners and press Enter. Overlap its neighbours "
        "freely: it fits against them."),
    GDK_KEY_d, "M14 86 20 62 68 14 86 32 38 80Z M58 24 76 42", WT_GESTURE_LOOP, WITH (TERRAIN),
    draw },
  { "extend", N_ ("Extend"),
    N_ ("Begin inside a province, and draw round the ground that it should gain."), GDK_KEY_e,
    "M50 32 50 14 12 14 12 86 50 86 50 68 M32 50 90 50 M73 33 90 50 73 67", WT_GESTURE_LOOP, 0,
    extend },
  { "reshape", N_ ("Reshape"), N_ ("Drag a border or a coast. The provinces on both sides follow."),
    GDK_KEY_r, "M6 80 C34 80 26 40 39 32 M61 32 C74 40 66 80 94 80 O50 26 12", WT_GESTURE_PRESS,
    WITH (SIZE), reshape },
  { "split", N_ ("Split"),
    N_ ("Draw a line across a province. Its forces and settlements stay in the larger part."),
    GDK_KEY_s, "M12 18 50 18 28 82 12 82Z M72 18 88 18 88 82 50 82Z", WT_GESTURE_LINE, 0, split },
  { "merge", N_ ("Merge"),
    N_ ("Click the province to keep, and then the one to add to it, with all that stands there."),
    GDK_KEY_m,
    "M6 50 40 50 M25 33 42 50 25 67 M94 50 60 50 M75 33 58 50 75 67 M50 12 50 24 M50 76 50 88",
    WT_GESTURE_PAIR, 0, merge },
  { "connect", N_ ("Connect"),
    N_ ("Click two provinces to join them, as by a ferry, or to part two that are joined, as by a "
        "cliff."),
    GDK_KEY_c, "O20 72 11 O80 72 11 M22 58 C30 14 70 14 78 58", WT_GESTURE_PAIR, 0, toggle_border },
  { "erase", N_ ("Delete"), N_ ("Click a province to delete it, with all that stands there."),
    GDK_KEY_x, "M16 26 84 26 M38 24 38 12 62 12 62 24 M25 28 30 88 70 88 75 28", WT_GESTURE_PRESS,
    0, erase },
  { "terrain", N_ ("Terrain"), N_ ("Choose a terrain, and brush over the provinces that have it."),
    GDK_KEY_t, "M6 82 38 20 58 58 70 40 94 82Z", WT_GESTURE_BRUSH, WITH (TERRAIN) | WITH (SIZE),
    paint },
  { "owner", N_ ("Owner"), N_ ("Choose a faction, and brush over the provinces that it holds."),
    GDK_KEY_o, "M24 90 24 12 82 12 68 33 82 54 24 54", WT_GESTURE_BRUSH, WITH (OWNER) | WITH (SIZE),
    paint },
  { "build", N_ ("Build"), N_ ("Click a province to add one. Hold Shift to take one away."),
    GDK_KEY_b, "M18 88 18 16 36 16 36 34 64 34 64 16 82 16 82 88Z M50 88 50 64", WT_GESTURE_PRESS,
    WITH (BUILDING), build },
  { "road", N_ ("Road"),
    N_ ("Drag from hex to hex, or click near a side to add or remove the road across it. Hold "
        "Shift to rub out."),
    GDK_KEY_d, "M36 10 14 90 M64 10 86 90 M50 14 50 28 M50 44 50 58 M50 74 50 88", WT_GESTURE_TRAIL,
    0, wt_map_editor_lay_way },
  { "river", N_ ("River"),
    N_ ("Drag along the sides of hexes, or click near one to add or remove its river. Hold Shift "
        "to rub out."),
    GDK_KEY_r, "M8 36 C30 8 62 64 92 32 M8 68 C30 40 62 96 92 64", WT_GESTURE_TRAIL, 0,
    wt_map_editor_lay_way },
  { "bridge", N_ ("Bridge"),
    N_ ("Click a river’s side to add or remove a bridge. Without one, crossing counts double."),
    GDK_KEY_g, "M6 32 94 32 M14 34 14 78 26 78 C26 40 74 40 74 78 L86 78 86 34", WT_GESTURE_TRAIL,
    0, wt_map_editor_lay_way },
  { "settle", N_ ("Build"), N_ ("Click a hex to build there. Hold Shift to clear it away."),
    GDK_KEY_b, "M8 50 50 12 92 50 M20 42 20 88 80 88 80 42 M50 88 50 64", WT_GESTURE_PRESS,
    WITH (SITE), wt_map_editor_build_in_hex },
  { "fortify", N_ ("Fortify"),
    N_ ("Click a hex to fortify it, or to mend what stands there. Hold Shift to raze it."),
    GDK_KEY_f, "M18 88 18 16 36 16 36 34 64 34 64 16 82 16 82 88Z M50 88 50 64", WT_GESTURE_PRESS,
    WITH (FORT), wt_map_editor_build_in_hex },
  { "name", N_ ("Name"),
    N_ ("Click a province, type its name and press Enter. Drag to move its name; Shift and a click "
        "puts it back."),
    GDK_KEY_n, "M18 88 50 12 82 88 M30 62 70 62", WT_GESTURE_PRESS, WITH (NAME), name },
  { "mark", N_ ("Mark"),
    N_ ("Click the middle of each province, seas too. Hold Shift to mark what is none, such "
        "as a margin. Click a mark to take it back."),
    GDK_KEY_k, "M50 92 C8 46 22 10 50 10 C78 10 92 46 50 92Z O50 38 7", WT_GESTURE_PRESS,
    WITH (TERRAIN) | WITH (GROW), wt_map_editor_mark },
  { "align", N_ ("Align"),
    N_ ("Drag the picture to move it under the map, or a side or corner to stretch it."), GDK_KEY_a,
    "M12 36 12 14 34 14 M66 14 88 14 88 36 M88 64 88 86 66 86 M34 86 12 86 12 64 M36 50 64 50 M50 "
    "36 50 64",
    WT_GESTURE_PRESS, 0, align },
};
