#include "wt-bitmap.h"

#include "wt-bitmap-lines.h"
#include "wt-bitmap-scenery.h"
#include "wt-bitmap-table.h"
#include "wt-error.h"
#include "wt-file.h"
#include "wt-pixels.h"
#include "wt-source.h"
#include "wt-terrain-words.h"

#include <glib/gi18n-lib.h>
#include <string.h>

/* With no table, more colours than this that are mostly specks mean a painting. */
#define MOST_SPECKS 2000
/* A colour's outline squared, over its area: 16 for a square, and about 100 for a ragged country.
 */
#define MOST_STRAGGLE 400

typedef struct {
  WtDraft *draft;
  WtBitmapTable *table;
  GArray *swatches;
  GHashTable *labels; /* a colour → its label + 1 */
} Bitmap;

char *
wt_bitmap_find (const char *folder)
{
  return wt_source_find (folder, "provinces.png provinces.bmp *province*.png *province*.bmp");
}

static GdkPixbuf *
decode (const char *path, GError **error)
{
  g_autoptr (GError) cause = NULL;
  int width = 0;
  int height = 0;

  gdk_pixbuf_get_file_info (path, &width, &height);
  if ((gint64) width * height > (gint64) WT_MAX_IMPORT_MEGAPIXELS * 1000000) {
    wt_source_fail (error, WT_ERROR_LIMIT, path, 0,
                    _ ("the picture is %d by %d; the limit is %d megapixels, so scale it down, "
                       "without smoothing"),
                    width, height, WT_MAX_IMPORT_MEGAPIXELS);
    return NULL;
  }

  GdkPixbuf *picture = width > 0 ? wt_pixels_read (path, &cause) : NULL;
  if (!picture)
    wt_source_fail (error, WT_ERROR_INVALID, path, 0,
                    _ ("the picture cannot be read (%s); save it again as PNG"),
                    cause ? cause->message : _ ("its header is damaged"));
  return picture;
}

static guint
label_for (Bitmap *bitmap, guint rgb)
{
  guint found = GPOINTER_TO_UINT (g_hash_table_lookup (bitmap->labels, GUINT_TO_POINTER (rgb)));

  if (found == 0) {
    WtSwatch swatch = {
      .rgb = rgb, .listed = g_hash_table_contains (bitmap->table->by_colour, GUINT_TO_POINTER (rgb))
    };
    g_array_append_val (bitmap->swatches, swatch);
    found = bitmap->swatches->len;
    g_hash_table_insert (bitmap->labels, GUINT_TO_POINTER (rgb), GUINT_TO_POINTER (found));
  }
  return found - 1;
}

static gboolean
fail_painted (GError **error)
{
  g_set_error (
      error, WT_ERROR, WT_ERROR_LIMIT,
      _ ("the picture’s colours are too many or too scattered to be provinces; fill each province "
         "with a flat colour of its own, or choose Begin on a Picture in Wartable’s window"));
  return FALSE;
}

static gboolean
label_pixels (Bitmap *bitmap, const GdkPixbuf *picture, WtRaster *raster, GError **error)
{
  int channels = gdk_pixbuf_get_n_channels (picture);
  guint last = G_MAXUINT;
  guint label = 0;

  for (int y = 0; y < raster->height; y++) {
    const guint8 *pixel =
        gdk_pixbuf_read_pixels (picture) + (gsize) y * (gsize) gdk_pixbuf_get_rowstride (picture);
    guint *row = wt_raster_row (raster, y);
    for (int x = 0, width = raster->width; x < width; x++, pixel += channels) {
      guint rgb = channels == 4 && pixel[3] == 0
                      ? WT_CLEAR_COLOUR
                      : (guint) (pixel[0] << 16 | pixel[1] << 8 | pixel[2]);
      if (rgb != last)
        label = label_for (bitmap, last = rgb);
      row[x] = label;
    }
    if (bitmap->swatches->len > WT_MAX_PROVINCES)
      return fail_painted (error);
    if (!wt_source_advance (bitmap->draft, 0.25 + 0.15 * y / raster->height, error))
      return FALSE;
  }
  return TRUE;
}

static gboolean
is_painted (const Bitmap *bitmap)
{
  guint specks = 0;
  guint stragglers = 0;
  guint colours = 0;

  for (guint i = 0; i < bitmap->swatches->len; i++) {
    const WtSwatch *swatch = &g_array_index (bitmap->swatches, WtSwatch, i);
    specks += !swatch->listed && swatch->sides > 2 * swatch->pixels;
    if (swatch->erased || swatch->rgb == WT_CLEAR_COLOUR)
      continue;
    colours++;
    stragglers += pow ((double) swatch->sides, 2) > MOST_STRAGGLE * (double) swatch->pixels;
  }
  gboolean speckled = specks > MIN (MOST_SPECKS, 100 + bitmap->swatches->len / 2) &&
                      2 * specks > bitmap->swatches->len;
  /* As in a blank map of outlines, or a painting that was saved with a palette. */
  gboolean scattered = stragglers > 0 && 2 * stragglers >= colours;
  return bitmap->table->rows->len == 0 && (speckled || scattered);
}

/* @regions: by label. */
static void
add_listed (Bitmap *bitmap, guint *regions)
{
  WtDraft *draft = bitmap->draft;
  g_autoptr (GPtrArray) terrains = g_ptr_array_new ();
  g_autoptr (GPtrArray) absent = g_ptr_array_new ();
  const GPtrArray *links = bitmap->table->links;

  for (guint i = 0; i < bitmap->table->rows->len; i++) {
    WtDefinition *row = bitmap->table->rows->pdata[i];
    guint found =
        GPOINTER_TO_UINT (g_hash_table_lookup (bitmap->labels, GUINT_TO_POINTER (row->rgb)));
    guint64 number = i + 1;
    if (found == 0) {
      g_ptr_array_add (absent, (gpointer) (row->name ? row->name : row->id ? row->id : "?"));
      continue;
    }
    if (row->id)
      g_ascii_string_to_unsigned (row->id + strcspn (row->id, "0123456789"), 10, 0, G_MAXUINT,
                                  &number, NULL);
    row->region = regions[found - 1] = draft->regions->len;
    WtRegion *region = wt_draft_add (draft, (guint) number);
    region->name = row->name;
    region->owner = row->owner;
    g_ptr_array_add (terrains, (gpointer) row->terrain);
  }
  wt_draft_read_terrain (draft, terrains);
  for (guint i = 0; i < links->len; i += 2) {
    guint a = ((const WtDefinition *) links->pdata[i])->region;
    guint b = ((const WtDefinition *) links->pdata[i + 1])->region;
    if (a != WT_NO_REGION && b != WT_NO_REGION)
      wt_draft_join (draft, a, b);
  }
  WT_DRAFT_NOTE_NAMES (
      draft, absent,
      g_dngettext (
          GETTEXT_PACKAGE,
          "%u row of the table has a colour that the picture lacks, and was left out: %s.",
          "%u rows of the table have colours that the picture lacks, and were left out: %s.",
          absent->len));
}

static void
add_unlisted (Bitmap *bitmap, const WtRaster *raster, gboolean keep, guint *regions)
{
  WtDraft *draft = bitmap->draft;
  g_autoptr (GPtrArray) dropped = g_ptr_array_new_with_free_func (g_free);
  /* Of a few colours, any might hold most of the edge. */
  gboolean may_have_sea = bitmap->swatches->len > 3;

  for (guint i = 0; i < bitmap->swatches->len; i++) {
    const WtSwatch *swatch = &g_array_index (bitmap->swatches, WtSwatch, i);
    if (swatch->listed || swatch->rgb == WT_CLEAR_COLOUR)
      continue;
    if (!keep || swatch->erased) {
      g_ptr_array_add (dropped, g_strdup_printf ("#%06X", swatch->rgb));
      continue;
    }
    regions[i] = draft->regions->len;
    WtRegion *region = wt_draft_add (draft, draft->regions->len + 1);
    if (may_have_sea && 2 * swatch->frame > 3 * ((gsize) raster->width + (gsize) raster->height)) {
      region->terrain = WT_TERRAIN_WATER;
      region->name = wt_id ("The Sea");
      draft->fictional = bitmap->table->rows->len == 0;
      wt_draft_note (draft, _ ("The colour #%06X surrounds the map, and was taken for the sea."),
                     swatch->rgb);
    }
  }
  WT_DRAFT_NOTE_NAMES (
      draft, dropped,
      keep ? g_dngettext (
                 GETTEXT_PACKAGE, "%u colour is only a line or a speck, and was left out: %s.",
                 "%u colours are only lines or specks, and were left out: %s.", dropped->len)
           : g_dngettext (GETTEXT_PACKAGE, "%u colour is not in the table, and was left out: %s.",
                          "%u colours are not in the table, and were left out: %s.", dropped->len));
}

/* Returns: (nullable): what becomes of the colours that no table lists. */
static const char *
choose_unlisted (const Bitmap *bitmap, GError **error)
{
  if (bitmap->table->rows->len == 0) {
    wt_draft_note (bitmap->draft, _ ("No definition.csv lies beside the picture, so each colour "
                                     "became a province of plains."));
    return WT_UNLISTED_KEEP;
  }
  return wt_source_choose_of (bitmap->draft, WT_IMPORT_UNLISTED, WT_UNLISTED_DROP, WT_UNLISTED_KEEP,
                              TRUE, error);
}

static gboolean
read_provinces (Bitmap *bitmap, WtRaster *raster, GError **error)
{
  g_autofree guint *regions = g_new (guint, bitmap->swatches->len);
  const char *unlisted = choose_unlisted (bitmap, error);

  if (!unlisted)
    return FALSE;
  wt_bitmap_erase_lines (raster, bitmap->swatches, bitmap->table->rows->len > 0, bitmap->draft);
  if (is_painted (bitmap))
    return fail_painted (error);
  for (guint i = 0; i < bitmap->swatches->len; i++)
    regions[i] = WT_NO_REGION;
  add_listed (bitmap, regions);
  add_unlisted (bitmap, raster, g_str_equal (unlisted, WT_UNLISTED_KEEP), regions);
  if (bitmap->draft->regions->len == 0) {
    g_set_error (
        error, WT_ERROR, WT_ERROR_INVALID,
        _ ("no colour in the picture is a province's; check that it is not blank, and that "
           "any definition table beside it is its own"));
    return FALSE;
  }
  wt_bitmap_keep_scenery (raster, bitmap->swatches, regions, bitmap->draft);
  for (guint *label = raster->labels, *end = wt_raster_row (raster, raster->height); label < end;
       label++)
    *label = regions[*label];
  bitmap->draft->tiled = TRUE;
  return wt_raster_trace (raster, bitmap->draft, TRUE, error);
}

gboolean
wt_bitmap_read (const char *path, WtDraft *draft, GError **error)
{
  g_autoptr (WtBitmapTable) table = wt_bitmap_table_read (path, draft, error);
  g_autoptr (GdkPixbuf) picture =
      table && wt_source_advance (draft, 0.05, error) ? decode (path, error) : NULL;
  if (!picture)
    return FALSE;

  g_autoptr (GArray) swatches = g_array_new (FALSE, FALSE, sizeof (WtSwatch));
  g_autoptr (GHashTable) labels = g_hash_table_new (NULL, NULL);
  g_autofree WtRaster *raster =
      wt_raster_new (gdk_pixbuf_get_width (picture), gdk_pixbuf_get_height (picture));
  g_autofree char *folder = g_path_get_dirname (path);
  Bitmap bitmap = { draft, table, swatches, labels };
  gboolean labelled = label_pixels (&bitmap, picture, raster, error);

  g_clear_object (&picture);
  if (g_strcmp0 (draft->name, "provinces") == 0)
    draft->name = wt_source_name (folder);
  if (labelled && read_provinces (&bitmap, raster, error))
    return TRUE;
  wt_file_prefix_error (error, path, 0);
  return FALSE;
}
