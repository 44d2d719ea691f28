/* The polygons were picked out of a picture one at a time, so they have steps, gaps and overlaps.
 * They are painted back into pixels and traced together, which makes neighbours meet. */
#include "wt-triplea-private.h"

#include "wt-error.h"
#include "wt-file.h"
#include "wt-raster.h"
#include "wt-source.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define FARTHEST 1e6
#define WIDEST_LINE 6
/* The longer side of a smaller map is painted this long, so that its corners stay sharp. */
#define SHORTEST_SIDE 600
#define MOST_PIXELS 32e6

typedef struct {
  guint region;
  WtOutline *outline;
  double area;
} Part;

static void
clear_part (gpointer part)
{
  wt_outline_free (((Part *) part)->outline);
}

static gboolean
skip (const char **text, char mark)
{
  *text += strspn (*text, " \t");
  if (**text != mark)
    return FALSE;
  ++*text;
  return TRUE;
}

static gboolean
read_number (const char **text, double *value)
{
  const char *start = *text;
  *value = g_ascii_strtod (start, (char **) text);
  return *text != start && fabs (*value) < FARTHEST;
}

/* @region: WT_NO_REGION to check the text alone. */
static gboolean
read_parts (const char *text, guint region, GArray *parts)
{
  while (skip (&text, '<')) {
    g_autoptr (WtOutline) outline = wt_outline_new ();
    for (WtPoint point; !skip (&text, '>'); wt_outline_add (outline, point))
      if (!skip (&text, '(') || !read_number (&text, &point.x) || !skip (&text, ',') ||
          !read_number (&text, &point.y) || !skip (&text, ')'))
        return FALSE;
    if (wt_outline_close (outline, FALSE) && region != WT_NO_REGION) {
      Part part = { .region = region, .area = wt_outline_area (outline) };
      part.outline = g_steal_pointer (&outline);
      g_array_append_val (parts, part);
    }
  }
  return *text == '\0';
}

static int
compare_parts (gconstpointer one, gconstpointer other)
{
  const Part *a = one;
  const Part *b = other;
  return (a->area < b->area) - (a->area > b->area);
}

/* The smaller shape wins, since a sea is drawn right over its islands. */
static gboolean
paint (GArray *parts, WtDraft *draft, GError **error)
{
  WtBox box = WT_BOX_EMPTY;

  for (guint i = 0; i < parts->len; i++) {
    const GArray *points = g_array_index (parts, Part, i).outline->points;
    wt_extent_widen (&box, (const WtPoint *) points->data, points->len);
  }
  double width = MAX (box.x1 - box.x0, 1);
  double height = MAX (box.y1 - box.y0, 1);
  double scale =
      MIN (ceil (SHORTEST_SIDE / MAX (width, height)), sqrt (MOST_PIXELS / width / height));
  g_autofree WtRaster *raster =
      wt_raster_new ((int) ceil (width * scale), (int) ceil (height * scale));

  g_array_sort (parts, compare_parts);
  for (guint i = 0; i < parts->len; i++) {
    const Part *part = &g_array_index (parts, Part, i);
    WtPoint *points = (WtPoint *) part->outline->points->data;
    for (guint p = 0; p < part->outline->points->len; p++)
      points[p] = (WtPoint){ (points[p].x - box.x0) * scale, (points[p].y - box.y0) * scale };
    wt_raster_fill (raster, points, part->outline->points->len, part->region);
    if (!wt_source_advance (draft, 0.2 + 0.2 * i / parts->len, error))
      return FALSE;
  }
  wt_raster_bridge (raster, NULL, WIDEST_LINE, TRUE);
  wt_raster_bridge (raster, NULL, WIDEST_LINE, TRUE);
  return wt_raster_trace (raster, draft, FALSE, error);
}

static void
note_mismatches (WtDraft *draft, const GPtrArray *unknown)
{
  g_autoptr (GPtrArray) shapeless = g_ptr_array_new ();

  for (guint i = 0; i < draft->regions->len; i++)
    if (wt_draft_region (draft, i)->outline->rings->len == 0)
      g_ptr_array_add (shapeless, (gpointer) wt_draft_region (draft, i)->name);
  WT_DRAFT_NOTE_NAMES (
      draft, unknown,
      g_dngettext (GETTEXT_PACKAGE, "%u shape is not in the game, and was left out: %s.",
                   "%u shapes are not in the game, and were left out: %s.", unknown->len));
  WT_DRAFT_NOTE_NAMES (
      draft, shapeless,
      g_dngettext (
          GETTEXT_PACKAGE, "%u territory has no shape, and is drawn by its neighbours: %s.",
          "%u territories have no shape, and are drawn by their neighbours: %s.", shapeless->len));
}

gboolean
wt_triplea_read_polygons (const char *path, WtDraft *draft, GHashTable *regions, GError **error)
{
  g_auto (GStrv) lines = wt_source_read_lines (path, NULL, error);
  g_autoptr (GArray) parts = g_array_new (FALSE, FALSE, sizeof (Part));
  g_autoptr (GPtrArray) unknown = g_ptr_array_new ();

  g_array_set_clear_func (parts, clear_part);
  if (!lines)
    return FALSE;
  for (guint i = 0; lines[i]; i++) {
    const char *line = g_strstrip (lines[i]);
    const char *shapes = line + strcspn (line, "<");
    g_autofree char *before = g_strndup (line, (gsize) (shapes - line));
    const char *name = wt_draft_text (before);
    gpointer region = GUINT_TO_POINTER (WT_NO_REGION);

    if (!*line || *line == '#')
      continue;
    if (name && !g_hash_table_lookup_extended (regions, name, NULL, &region)) {
      g_ptr_array_add (unknown, (gpointer) name);
      region = GUINT_TO_POINTER (WT_NO_REGION);
    }
    if (!name || !*shapes || !read_parts (shapes, GPOINTER_TO_UINT (region), parts))
      return wt_source_fail (error, WT_ERROR_INVALID, path, i + 1,
                             _ ("this is not a territory's outline; write it like "
                                "“Name < (0,0) (90,0) (90,60) >”, in pixels below 1,000,000"));
  }
  if (parts->len > 0 && !paint (parts, draft, error)) {
    wt_file_prefix_error (error, path, 0);
    return FALSE;
  }
  note_mismatches (draft, unknown);
  return TRUE;
}
