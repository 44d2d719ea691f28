#include "wt-shape.h"

#include "wt-error.h"
#include "wt-geometry.h"

#include <glib/gi18n-lib.h>
#include <math.h>
#include <string.h>

typedef struct {
  const char *at;
  GArray *points;
  GArray *rings;
  const char *expected; /* set on failure */
} Parser;

static void
skip_space (Parser *parser)
{
  while (g_ascii_isspace (*parser->at))
    parser->at++;
}

static gboolean
accept_mark (Parser *parser, char mark)
{
  skip_space (parser);
  if (*parser->at != mark)
    return FALSE;
  parser->at++;
  return TRUE;
}

static gboolean
accept_word (Parser *parser, const char *word)
{
  skip_space (parser);
  if (g_ascii_strncasecmp (parser->at, word, strlen (word)) != 0)
    return FALSE;
  parser->at += strlen (word);
  return TRUE;
}

static gboolean
fail (Parser *parser, const char *expected)
{
  parser->expected = expected;
  return FALSE;
}

/* Coordinates are most of a large file, and strtod would be most of the time to open it. A plain
 * decimal of up to 15 digits is exact as an integer over a power of ten; the rest go to GLib. */
static gboolean
read_number (Parser *parser, double *number)
{
  skip_space (parser);
  const char *at = parser->at + (*parser->at == '-' || *parser->at == '+');
  guint64 mantissa = 0;
  guint64 scale = 1;
  int digits = 0;

  for (; g_ascii_isdigit (*at); at++, digits++)
    mantissa = mantissa * 10 + (guint64) (*at - '0');
  if (*at == '.')
    for (at++; g_ascii_isdigit (*at); at++, digits++, scale *= 10)
      mantissa = mantissa * 10 + (guint64) (*at - '0');
  if (digits == 0)
    return fail (parser, _ ("a number"));

  if (digits > 15 || *at == 'e' || *at == 'E')
    *number = g_ascii_strtod (parser->at, (char **) &at);
  else
    *number = (*parser->at == '-' ? -1 : 1) * ((double) mantissa / (double) scale);
  if (fabs (*number) > WT_SHAPE_MAX_COORDINATE)
    return fail (parser, _ ("a number no larger than 1,000,000,000"));
  parser->at = at;
  return TRUE;
}

static gboolean
read_ring (Parser *parser, gboolean hole)
{
  WtRing ring = { .first = parser->points->len, .hole = hole };
  WtPoint point;

  if (!accept_mark (parser, '('))
    return fail (parser, "'('");
  do {
    if (!read_number (parser, &point.x) || !read_number (parser, &point.y))
      return FALSE;
    if (parser->points->len >= WT_SHAPE_MAX_POINTS)
      return fail (parser, _ ("no more than 400,000 points"));
    g_array_append_val (parser->points, point);
  } while (accept_mark (parser, ','));

  const WtPoint *start = &g_array_index (parser->points, WtPoint, ring.first);
  if (start->x == point.x && start->y == point.y)
    g_array_set_size (parser->points, parser->points->len - 1);
  ring.len = parser->points->len - ring.first;
  if (*parser->at != ')')
    return fail (parser, _ ("',' or ')'"));
  if (ring.len < 3)
    return fail (parser, _ ("at least three corners"));
  parser->at++;
  g_array_append_val (parser->rings, ring);
  return TRUE;
}

/* Reads "(item, item, …)", where an item is a ring at depth 1 and a polygon at depth 2. */
static gboolean
read_group (Parser *parser, int depth)
{
  gboolean first = TRUE;
  if (!accept_mark (parser, '('))
    return fail (parser, "'('");
  do {
    if (!(depth == 1 ? read_ring (parser, !first) : read_group (parser, depth - 1)))
      return FALSE;
    first = FALSE;
  } while (accept_mark (parser, ','));
  return accept_mark (parser, ')') || fail (parser, _ ("',' or ')'"));
}

static gboolean
read_geometry (Parser *parser)
{
  int depth = accept_word (parser, "MULTI") ? 2 : 1;
  if (!accept_word (parser, "POLYGON"))
    return fail (parser, _ ("POLYGON or MULTIPOLYGON"));
  if (!read_group (parser, depth))
    return FALSE;
  return accept_mark (parser, '\0') || fail (parser, _ ("nothing more"));
}

WtShape *
wt_shape_parse (const char *wkt, GError **error)
{
  gsize wkt_bytes = strlen (wkt) + 1;
  g_autoptr (GArray) points = g_array_sized_new (FALSE, FALSE, sizeof (WtPoint), wkt_bytes / 8);
  g_autoptr (GArray) rings = g_array_new (FALSE, FALSE, sizeof (WtRing));
  Parser parser = { wkt, points, rings, NULL };

  if (!read_geometry (&parser)) {
    g_set_error (error, WT_ERROR, WT_ERROR_INVALID,
                 _ ("the shape should have %s at its character %ld; a shape looks like %s"),
                 parser.expected, g_utf8_pointer_to_offset (wkt, parser.at) + 1,
                 "POLYGON((0 0,10 0,10 10,0 0))");
    return NULL;
  }

  gsize point_bytes = points->len * sizeof (WtPoint);
  gsize ring_bytes = rings->len * sizeof (WtRing);
  WtShape *shape = g_atomic_rc_box_alloc (sizeof (WtShape) + point_bytes + ring_bytes + wkt_bytes);
  char *storage = (char *) (shape + 1);
  shape->points = memcpy (storage, points->data, point_bytes);
  shape->rings = memcpy (storage + point_bytes, rings->data, ring_bytes);
  shape->wkt = memcpy (storage + point_bytes + ring_bytes, wkt, wkt_bytes);
  shape->n_points = points->len;
  shape->n_rings = rings->len;

  shape->bounds = WT_BOX_EMPTY;
  for (guint i = 0; i < shape->n_points; i++)
    shape->bounds = wt_box_include (shape->bounds, shape->points[i]);
  return shape;
}

WtShape *
wt_shape_ref (const WtShape *shape)
{
  return shape ? g_atomic_rc_box_acquire ((WtShape *) shape) : NULL;
}

void
wt_shape_unref (WtShape *shape)
{
  if (shape)
    g_atomic_rc_box_release (shape);
}
