/* What the editor draws over the map: the gesture in progress, cliffs, marks and warnings. */
#include "wt-map-editor-private.h"

#include "wt-map.h"
#include "wt-picker.h"
#include "wt-ways.h"

#define ACCENT 0x1c71d8
#define MOST_WARNINGS 200
/* With provinces narrower than this many pixels, cliffs are left out. */
#define LEAST_GRAIN 20

typedef struct {
  WtMapEditor *editor;
  cairo_t *cr;
  const WtScene *scene;
  WtViewport viewport;
} Sketch;

static void
line_to (const Sketch *sketch, WtPoint point)
{
  point = wt_viewport_from_map (&sketch->viewport, point);
  cairo_line_to (sketch->cr, point.x, point.y);
}

static void
trace_circle (const Sketch *sketch, WtPoint centre, double pixels)
{
  centre = wt_viewport_from_map (&sketch->viewport, centre);
  cairo_new_sub_path (sketch->cr);
  cairo_arc (sketch->cr, centre.x, centre.y, pixels, 0, 2 * G_PI);
}

/* In a white casing, to show on any ground. */
static void
stroke (cairo_t *cr, WtColour colour, double width)
{
  wt_set_colour (cr, 0xffffff, 0.9);
  cairo_set_line_width (cr, width + 2.4);
  cairo_stroke_preserve (cr);
  wt_set_colour (cr, colour, 1);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

static void
draw_dot (const Sketch *sketch, WtPoint centre, double pixels, WtColour colour)
{
  trace_circle (sketch, centre, pixels + 1.6);
  wt_set_colour (sketch->cr, 0xffffff, 1);
  cairo_fill (sketch->cr);
  trace_circle (sketch, centre, pixels);
  wt_set_colour (sketch->cr, colour, 1);
  cairo_fill (sketch->cr);
}

static void
tint (const Sketch *sketch, WtId province, WtColour colour)
{
  int index = wt_atlas_index (sketch->scene->atlas, province);
  if (index < 0)
    return;
  wt_map_trace_province (sketch->cr, sketch->scene->atlas, index, &sketch->viewport);
  wt_set_colour (sketch->cr, colour, 0.4);
  cairo_fill (sketch->cr);
}

static void
draw_line (const Sketch *sketch, gboolean closed)
{
  const WtGesture *gesture = &sketch->editor->gesture;
  const WtPoint *points = (const WtPoint *) gesture->points->data;

  if (gesture->points->len == 0)
    return;
  if (sketch->editor->tool == WT_TOOL_EXTEND)
    tint (sketch, gesture->first, ACCENT);
  for (guint i = 0; i < gesture->points->len; i++)
    line_to (sketch, points[i]);
  line_to (sketch, gesture->to);
  wt_set_colour (sketch->cr, ACCENT, closed ? 0.25 : 0);
  cairo_set_fill_rule (sketch->cr, CAIRO_FILL_RULE_WINDING);
  cairo_fill_preserve (sketch->cr);
  stroke (sketch->cr, ACCENT, 2);
  draw_dot (sketch, points[0], 4.5, ACCENT);
}

static void
draw_pair (const Sketch *sketch)
{
  const WtGesture *gesture = &sketch->editor->gesture;
  int index = wt_atlas_index (sketch->scene->atlas, gesture->first);

  if (index < 0)
    return;
  tint (sketch, gesture->first, ACCENT);
  line_to (sketch, wt_region_heart (&sketch->scene->atlas->regions[index])->at);
  line_to (sketch, gesture->to);
  stroke (sketch->cr, ACCENT, 2);
  draw_dot (sketch, gesture->to, 4, ACCENT);
}

static void
draw_trail (const Sketch *sketch)
{
  WtMapEditor *self = sketch->editor;
  g_autoptr (GArray) sides = wt_map_editor_trail (self);
  gboolean along = self->tool == WT_TOOL_RIVER;

  for (guint i = 0; i < sides->len && (self->hovering || self->gesture.pressed); i++) {
    const WtHexSide *side = &g_array_index (sides, WtHexSide, i);
    cairo_new_sub_path (sketch->cr);
    line_to (sketch, along ? side->ends[0] : wt_hex_centre (sketch->scene->atlas, side->a));
    line_to (sketch, along ? side->ends[1] : wt_hex_centre (sketch->scene->atlas, side->b));
  }
  stroke (sketch->cr, self->gesture.pressed && self->gesture.shifted ? WT_COLOUR_BLOOD : ACCENT, 3);
}

static void
draw_brushed (const Sketch *sketch)
{
  WtMapEditor *self = sketch->editor;
  WtId owner = self->tool == WT_TOOL_OWNER ? wt_picker_get (self->owner) : NULL;
  WtColour colour = owner ? wt_scene_livery (sketch->scene, owner).colour : ACCENT;
  GHashTableIter iter;
  gpointer province = NULL;

  g_hash_table_iter_init (&iter, self->gesture.brushed);
  while (g_hash_table_iter_next (&iter, &province, NULL))
    tint (sketch, province, colour);
}

static void
trace_pulled (const Sketch *sketch, const WtPull *pull, const WtShape *shape, GArray *points)
{
  double reach = wt_pull_reach (pull);

  for (const WtRing *ring = shape->rings; ring < shape->rings + shape->n_rings; ring++) {
    g_array_set_size (points, 0);
    for (guint i = 0; i <= ring->len; i++)
      wt_pull_edge (pull, shape->points[ring->first + i % ring->len],
                    shape->points[ring->first + (i + 1) % ring->len], points);
    cairo_new_sub_path (sketch->cr);
    for (guint i = 0; i < points->len; i++) {
      WtPoint point = g_array_index (points, WtPoint, i);
      if (wt_point_distance (point, pull->from) <= reach)
        line_to (sketch, point);
      else
        cairo_new_sub_path (sketch->cr);
    }
  }
}

static void
draw_pull (const Sketch *sketch)
{
  const WtAtlas *atlas = sketch->scene->atlas;
  WtPull pull = wt_map_editor_pull (sketch->editor);
  WtBox box = wt_box_grow (wt_box_around (pull.from, 0, 0), wt_pull_reach (&pull));
  g_autoptr (GArray) points = g_array_new (FALSE, FALSE, sizeof (WtPoint));

  for (guint i = 0; i < atlas->len; i++)
    if (wt_box_meets (atlas->regions[i].bounds, box))
      trace_pulled (sketch, &pull, atlas->regions[i].shape, points);
  stroke (sketch->cr, ACCENT, 2);
}

static void
draw_moving_name (const Sketch *sketch)
{
  const WtGesture *gesture = &sketch->editor->gesture;
  const WtProvince *province = wt_campaign_province (sketch->scene->view->campaign, gesture->first);
  WtPoint at = wt_viewport_from_map (&sketch->viewport, gesture->to);

  if (province)
    wt_text_draw (sketch->cr, (WtText){ wt_name (province), -1, WT_FACE_ROMAN, 17 }, at.x, at.y,
                  ACCENT, &(WtColour){ 0xffffff });
}

static void
draw_picture_frame (const Sketch *sketch)
{
  WtBox box = wt_map_editor_aligned (sketch->editor);
  const WtPoint corners[] = {
    { box.x0, box.y0 }, { box.x1, box.y0 }, { box.x1, box.y1 }, { box.x0, box.y1 }
  };

  if (sketch->editor->gesture.dragged && sketch->scene->painting) {
    cairo_push_group (sketch->cr);
    wt_painting_draw (sketch->scene->painting, sketch->cr, box, &sketch->viewport);
    cairo_pop_group_to_source (sketch->cr);
    cairo_paint_with_alpha (sketch->cr, 0.6);
  }
  for (int i = 0; i <= 4; i++)
    line_to (sketch, corners[i % 4]);
  stroke (sketch->cr, ACCENT, 1.5);
  for (int i = 0; i < 4; i++)
    draw_dot (sketch, corners[i], 6, ACCENT);
}

static void
draw_marks (const Sketch *sketch)
{
  WtMapEditor *self = sketch->editor;
  WtBox box = sketch->scene->atlas->picture;
  WtPoint corner = wt_viewport_from_map (&sketch->viewport, (WtPoint){ box.x0, box.y0 });

  if (self->preview && box.x1 > box.x0) {
    box = wt_box_scale (box, sketch->viewport.scale);
    cairo_save (sketch->cr);
    cairo_translate (sketch->cr, corner.x, corner.y);
    cairo_scale (sketch->cr, (box.x1 - box.x0) / cairo_image_surface_get_width (self->preview),
                 (box.y1 - box.y0) / cairo_image_surface_get_height (self->preview));
    cairo_set_source_surface (sketch->cr, self->preview, 0, 0);
    cairo_pattern_set_filter (cairo_get_source (sketch->cr), CAIRO_FILTER_BILINEAR);
    cairo_paint (sketch->cr);
    cairo_restore (sketch->cr);
  }
  for (guint i = 0; i < self->seeds->len; i++) {
    const WtSeed *seed = &g_array_index (self->seeds, WtSeed, i);
    WtColour colour = seed->terrain == WT_TERRAIN_WATER ? ACCENT : WT_COLOUR_BLOOD;
    draw_dot (sketch, seed->at, 4.5, seed->blank ? WT_COLOUR_SABLE : colour);
  }
}

static void
trace_cliffs (const Sketch *sketch, int index)
{
  const WtAtlas *atlas = sketch->scene->atlas;
  const WtProvince *province = sketch->scene->view->campaign->provinces->items[index];
  const WtPerimeter *perimeter = wt_atlas_perimeter (atlas, index);
  const WtShape *shape = atlas->regions[index].shape;

  for (const WtRun *run = perimeter->runs; run < perimeter->runs + perimeter->len; run++) {
    WtId across = run->across > index ? atlas->regions[run->across].id : NULL;
    if (!across || !wt_ids_contain (province->pinned, across) ||
        wt_ids_contain (province->borders, across))
      continue;
    cairo_new_sub_path (sketch->cr);
    line_to (sketch, shape->points[run->first]);
    for (guint i = 0; i < run->len; i++)
      line_to (sketch, wt_run_edge_end (shape, run, i));
  }
}

static void
draw_trouble (const Sketch *sketch)
{
  const WtAtlas *atlas = sketch->scene->atlas;
  const GArray *stranded = sketch->editor->stranded;
  int index = 0;

  WT_FOREACH (WtProvince, province, sketch->scene->view->campaign->provinces) {
    if (province->pinned && atlas->grain * sketch->viewport.scale >= LEAST_GRAIN)
      trace_cliffs (sketch, index);
    index++;
  }
  stroke (sketch->cr, WT_COLOUR_BLOOD, 3);
  for (guint i = 0; i < MIN (stranded->len, MOST_WARNINGS); i++) {
    index = wt_atlas_index (atlas, g_array_index (stranded, WtStranded, i).first);
    if (index < 0)
      continue;
    WtPoint heart = wt_region_heart (&atlas->regions[index])->at;
    heart.y -= 20 / sketch->viewport.scale;
    draw_dot (sketch, heart, 8, 0xe5a50a);
    heart = wt_viewport_from_map (&sketch->viewport, heart);
    wt_text_draw (sketch->cr, (WtText){ "!", -1, WT_FACE_ROMAN, 16 }, heart.x, heart.y,
                  WT_COLOUR_SABLE, NULL);
    cairo_new_path (sketch->cr);
  }
}

void
wt_map_editor_sketch (cairo_t *cr, gpointer editor)
{
  WtMapEditor *self = editor;
  const WtTool *tool = &wt_tools[self->tool];
  const Sketch sketch = { self, cr, wt_map_view_get_scene (self->map),
                          wt_map_view_get_viewport (self->map) };

  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  draw_trouble (&sketch);
  if (tool->gesture == WT_GESTURE_PAIR)
    draw_pair (&sketch);
  else if (tool->gesture == WT_GESTURE_TRAIL)
    draw_trail (&sketch);
  else if (tool->gesture == WT_GESTURE_BRUSH)
    draw_brushed (&sketch);
  else if (self->tool == WT_TOOL_RESHAPE && self->gesture.dragged)
    draw_pull (&sketch);
  else if (self->tool == WT_TOOL_NAME && self->gesture.dragged)
    draw_moving_name (&sketch);
  else if (self->tool == WT_TOOL_MARK)
    draw_marks (&sketch);
  else if (self->tool == WT_TOOL_ALIGN)
    draw_picture_frame (&sketch);
  else
    draw_line (&sketch, tool->gesture == WT_GESTURE_LOOP);
  if (self->hovering && tool->options & 1U << WT_OPTION_SIZE &&
      !(self->tool == WT_TOOL_RESHAPE && self->gesture.dragged)) {
    trace_circle (&sketch, self->gesture.to,
                  MAX (wt_map_editor_radius (self) * sketch.viewport.scale, 3));
    stroke (cr, ACCENT, 1);
  }
}
