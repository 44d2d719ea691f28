#include "wt-painting.h"

#include "wt-palette.h"
#include "wt-picture-file.h"

#include <glib/gi18n-lib.h>

#define MOST_LEVELS 12
#define SMALLEST_SIDE 64
/* Pixels to a point, on paper. */
#define PRINT_FINENESS 3
/* How dark the picture's black prints in grey, to spare ink and let ours stand out. */
#define GREY_DEPTH 0.7

/* Each is half the size of the one before, so that no tile has to shrink the picture far. */
typedef struct {
  int width, height;
  guint32 *pixels; /* as CAIRO_FORMAT_RGB24 */
} Level;

struct WtPainting {
  guint refs; /* under the lock */
  guint serial;
  WtPicture *picture;
  gsize decoded;
  GError *error;
  Level levels[MOST_LEVELS];
  int n_levels;
};

static GMutex lock;
static GSList *paintings;

WtPainting *
wt_painting_get (const WtPicture *picture)
{
  static guint last_serial;
  if (!picture)
    return NULL;

  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);
  for (GSList *at = paintings; at; at = at->next) {
    WtPainting *known = at->data;
    if (known->picture->pieces == picture->pieces) {
      known->refs++;
      return known;
    }
  }
  WtPainting *painting = g_new (WtPainting, 1);
  *painting =
      (WtPainting){ .refs = 1, .serial = ++last_serial, .picture = wt_record_ref (picture) };
  paintings = g_slist_prepend (paintings, painting);
  return painting;
}

void
wt_painting_unref (WtPainting *painting)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);
  if (--painting->refs > 0)
    return;
  paintings = g_slist_remove (paintings, painting);
  for (int i = 0; i < painting->n_levels; i++)
    g_free (painting->levels[i].pixels);
  g_clear_error (&painting->error);
  wt_record_unref (painting->picture);
  g_free (painting);
}

static Level
new_level (int width, int height)
{
  return (Level){ width, height, g_new0 (guint32, (gsize) width * height) };
}

/* What is transparent shows white paper. */
static Level
flatten (const GdkPixbuf *source)
{
  Level level = new_level (gdk_pixbuf_get_width (source), gdk_pixbuf_get_height (source));
  int channels = gdk_pixbuf_get_n_channels (source);
  guint32 *out = level.pixels;

  for (gsize y = 0; y < (gsize) level.height; y++) {
    const guchar *in = gdk_pixbuf_read_pixels (source) + y * gdk_pixbuf_get_rowstride (source);
    for (int x = 0; x < level.width; x++, in += channels) {
      guint alpha = channels == 4 ? in[3] : 255;
      guint32 pixel = 0xff;
      for (int c = 0; c < 3; c++)
        pixel = pixel << 8 | (in[c] * alpha / 255 + 255 - alpha);
      *out++ = pixel;
    }
  }
  return level;
}

static guint32
average (guint32 a, guint32 b)
{
  return (a & b) + (((a ^ b) & 0xfefefefe) >> 1);
}

static Level
halve (Level large)
{
  Level small = new_level (large.width / 2, large.height / 2);
  guint32 *out = small.pixels;

  for (gsize y = 0; y < (gsize) small.height; y++) {
    const guint32 *in = large.pixels + 2 * y * large.width;
    for (int x = 0; x < small.width; x++, in += 2)
      *out++ = average (average (in[0], in[1]), average (in[large.width], in[large.width + 1]));
  }
  return small;
}

static void
build_levels (WtPainting *painting)
{
  GdkPixbuf *source = wt_picture_decode (painting->picture, &painting->error);
  Level *level = painting->levels;

  if (!source)
    return;
  *level = flatten (source);
  g_object_unref (source);
  for (painting->n_levels = 1;
       painting->n_levels < MOST_LEVELS && MIN (level->width, level->height) > SMALLEST_SIDE;
       painting->n_levels++, level++)
    level[1] = halve (*level);
}

const GError *
wt_painting_decode (WtPainting *painting)
{
  if (g_once_init_enter (&painting->decoded)) {
    build_levels (painting);
    g_once_init_leave (&painting->decoded, TRUE);
  }
  return painting->error;
}

gboolean
wt_painting_check (const WtPicture *picture, GError **error)
{
  g_autoptr (WtPainting) painting = wt_painting_get (picture);
  const GError *damage = painting ? wt_painting_decode (painting) : NULL;

  if (damage)
    g_set_error (error, damage->domain, damage->code,
                 _ ("the map cannot be drawn (%s); replace or remove its picture in Edit Map"),
                 damage->message);
  return !damage;
}

gboolean
wt_painting_is_ready (WtPainting *painting)
{
  return g_atomic_pointer_get (&painting->decoded) != 0;
}

guint
wt_painting_serial (const WtPainting *painting)
{
  return painting->serial;
}

GdkPixbuf *
wt_painting_reduce (WtPainting *painting, int most_pixels)
{
  if (wt_painting_decode (painting))
    return NULL;
  const Level *level = painting->levels;
  while (level->width * level->height > most_pixels &&
         level + 1 < painting->levels + painting->n_levels)
    level++;

  GdkPixbuf *copy = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, level->width, level->height);
  const guint32 *in = level->pixels;
  for (gsize y = 0; y < (gsize) level->height; y++) {
    guchar *out = gdk_pixbuf_get_pixels (copy) + y * gdk_pixbuf_get_rowstride (copy);
    for (int x = 0; x < level->width; x++, in++)
      for (int shift = 16; shift >= 0; shift -= 8)
        *out++ = (guchar) (*in >> shift);
  }
  return copy;
}

/* Returns: the smallest that has a pixel for each of @cr's, when it is drawn @width wide. */
static const Level *
choose_level (const WtPainting *painting, cairo_t *cr, double width)
{
  cairo_surface_t *target = cairo_get_target (cr);
  const Level *level = painting->levels;
  double fineness = PRINT_FINENESS;
  double rise = 0;

  cairo_user_to_device_distance (cr, &width, &rise);
  if (cairo_surface_get_type (target) == CAIRO_SURFACE_TYPE_IMAGE)
    cairo_surface_get_device_scale (target, &fineness, NULL);
  while (level + 1 < painting->levels + painting->n_levels &&
         level[1].width >= hypot (width, rise) * fineness)
    level++;
  return level;
}

/* Returns: (transfer full): a copy of @colours in light greys. */
static cairo_surface_t *
copy_in_grey (cairo_surface_t *colours)
{
  int width = cairo_image_surface_get_width (colours);
  int height = cairo_image_surface_get_height (colours);
  cairo_surface_t *greys = cairo_image_surface_create (CAIRO_FORMAT_RGB24, width, height);
  cairo_t *cr = cairo_create (greys);

  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  cairo_set_operator (cr, CAIRO_OPERATOR_HSL_LUMINOSITY);
  cairo_set_source_surface (cr, colours, 0, 0);
  cairo_paint_with_alpha (cr, GREY_DEPTH);
  cairo_destroy (cr);
  return greys;
}

void
wt_painting_draw (WtPainting *painting, cairo_t *cr, WtBox place, const WtViewport *viewport)
{
  WtBox whole = wt_box_scale (place, viewport->scale);
  WtBox seen = wt_viewport_box (viewport);
  if (!wt_box_meets (whole, seen) || wt_painting_decode (painting))
    return;

  const Level *level = choose_level (painting, cr, whole.x1 - whole.x0);
  WtPoint pixel = { (whole.x1 - whole.x0) / level->width, (whole.y1 - whole.y0) / level->height };
  seen = (WtBox){ MAX (seen.x0, round (whole.x0)), MAX (seen.y0, round (whole.y0)),
                  MIN (seen.x1, round (whole.x1)), MIN (seen.y1, round (whole.y1)) };
  int x0 = (int) CLAMP ((seen.x0 - whole.x0) / pixel.x - 1, 0, level->width - 1);
  int y0 = (int) CLAMP ((seen.y0 - whole.y0) / pixel.y - 1, 0, level->height - 1);
  int x1 = (int) CLAMP ((seen.x1 - whole.x0) / pixel.x + 2, x0 + 1, level->width);
  int y1 = (int) CLAMP ((seen.y1 - whole.y0) / pixel.y + 2, y0 + 1, level->height);
  /* A surface of this call's own: threads cannot share one, and a PDF would hold all of it. */
  cairo_surface_t *part = cairo_image_surface_create_for_data (
      (guchar *) (level->pixels + (gsize) y0 * level->width + x0), CAIRO_FORMAT_RGB24, x1 - x0,
      y1 - y0, level->width * 4);
  cairo_surface_t *shown =
      wt_is_monochrome (cr) ? copy_in_grey (part) : cairo_surface_reference (part);

  cairo_save (cr);
  cairo_rectangle (cr, seen.x0 - viewport->x, seen.y0 - viewport->y, seen.x1 - seen.x0,
                   seen.y1 - seen.y0);
  cairo_translate (cr, whole.x0 - viewport->x + x0 * pixel.x,
                   whole.y0 - viewport->y + y0 * pixel.y);
  cairo_scale (cr, pixel.x, pixel.y);
  cairo_set_source_surface (cr, shown, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_BILINEAR);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_fill (cr);
  cairo_restore (cr);
  cairo_surface_destroy (shown);
  cairo_surface_destroy (part);
}
