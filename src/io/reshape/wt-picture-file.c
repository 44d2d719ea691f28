#include "wt-picture-file.h"

#include "wt-campaign-file.h"
#include "wt-error.h"
#include "wt-file.h"
#include "wt-pixels.h"
#include "wt-usual.h"

#include <glib/gi18n-lib.h>
#include <math.h>

/* The longer side of a new map, in its own coordinates. */
#define NEW_MAP_SIDE 2000.0

static gboolean
check_size (int width, int height, GError **error)
{
  if (MAX (width, height) <= WT_MAX_PICTURE_SIDE &&
      (double) width * height <= WT_MAX_PICTURE_MEGAPIXELS * 1e6)
    return TRUE;
  g_set_error (error, WT_ERROR, WT_ERROR_LIMIT,
               _ ("the picture is %d by %d pixels; the limit is %d megapixels, and %d a side"),
               width, height, WT_MAX_PICTURE_MEGAPIXELS, WT_MAX_PICTURE_SIDE);
  return FALSE;
}

/* A campaign file may have been given any picture by hand. */
static void
on_size_known (GdkPixbufLoader *loader, int width, int height, GError **refusal)
{
  if (!*refusal && !check_size (width, height, refusal))
    gdk_pixbuf_loader_set_size (loader, 0, 0);
}

static gboolean
feed (GdkPixbufLoader *loader, const WtPicture *picture, GError *const *refusal, GError **error)
{
  WT_FOREACH (WtPicturePiece, piece, picture->pieces) {
    gsize size = 0;
    g_autofree guchar *bytes = g_base64_decode (piece->base64, &size);
    if (*refusal)
      break;
    /* A write that fails closes the loader. */
    if (!gdk_pixbuf_loader_write (loader, bytes, size, error))
      return FALSE;
  }
  return gdk_pixbuf_loader_close (loader, error);
}

/* @damage: (nullable). Returns: NULL */
static GdkPixbuf *
damaged (const GError *damage, GError **error)
{
  g_set_error (error, WT_ERROR, WT_ERROR_INVALID, _ ("the picture is damaged: %s"),
               damage ? damage->message : _ ("it has no pixels"));
  return NULL;
}

GdkPixbuf *
wt_picture_decode (const WtPicture *picture, GError **error)
{
  g_autoptr (GError) refusal = NULL;
  g_autoptr (GError) damage = NULL;
  g_autoptr (GdkPixbufLoader) loader =
      gdk_pixbuf_loader_new_with_type (wt_picture_format_words.words[picture->format], error);

  if (!loader)
    return NULL;
  g_signal_connect (loader, "size-prepared", G_CALLBACK (on_size_known), &refusal);
  if (feed (loader, picture, &refusal, &damage) && !refusal &&
      gdk_pixbuf_loader_get_pixbuf (loader))
    return gdk_pixbuf_apply_embedded_orientation (gdk_pixbuf_loader_get_pixbuf (loader));
  if (!refusal)
    return damaged (damage, error);
  g_propagate_error (error, g_steal_pointer (&refusal));
  return NULL;
}

/* Returns: its WtPictureFormat, or -1. */
static int
read_header (const char *path, GError **error)
{
  int width = 0;
  int height = 0;
  GdkPixbufFormat *kind = gdk_pixbuf_get_file_info (path, &width, &height);
  g_autofree char *name = kind ? gdk_pixbuf_format_get_name (kind) : NULL;
  int format = name ? wt_words_find (&wt_picture_format_words, name) : -1;

  if (format < 0)
    g_set_error (error, WT_ERROR, WT_ERROR_INVALID,
                 _ ("this is not a PNG, JPEG, BMP, GIF or TIFF picture; save it as one of those"));
  return format >= 0 && check_size (width, height, error) ? format : -1;
}

static GdkPixbuf *
read_whole (const char *path, GError **error)
{
  g_autoptr (GError) damage = NULL;
  g_autoptr (GdkPixbuf) pixels = wt_pixels_read (path, &damage);

  return pixels ? gdk_pixbuf_apply_embedded_orientation (pixels) : damaged (damage, error);
}

static WtList *
cut_into_pieces (GBytes *file)
{
  gsize size = 0;
  const guchar *bytes = g_bytes_get_data (file, &size);
  WtList *pieces = NULL;

  for (gsize at = 0; at < size; at += WT_PICTURE_PIECE_BYTES) {
    g_autofree char *text = g_base64_encode (bytes + at, MIN (size - at, WT_PICTURE_PIECE_BYTES));
    ((WtPicturePiece *) wt_list_add_new (&pieces, &wt_picture_piece_type))->base64 = wt_id (text);
  }
  return pieces;
}

WtPicture *
wt_picture_encode (GdkPixbuf *pixels)
{
  char *bytes = NULL;
  gsize size = 0;

  if (!gdk_pixbuf_save_to_buffer (pixels, &bytes, &size, "png", NULL, NULL))
    return NULL;
  g_autoptr (GBytes) file = g_bytes_new_take (bytes, size);
  WtPicture *picture = wt_record_new (&wt_picture_type);
  picture->format = WT_PICTURE_PNG;
  picture->pieces = cut_into_pieces (file);
  return picture;
}

static void
place (WtPicture *picture, double width, double height, const WtBox *under)
{
  double scale = under ? MAX ((under->x1 - under->x0) / width, (under->y1 - under->y0) / height)
                       : NEW_MAP_SIDE / MAX (width, height);

  picture->width = (int) CLAMP (round (width * scale), 1, WT_SHAPE_MAX_COORDINATE);
  picture->height = (int) CLAMP (round (height * scale), 1, WT_SHAPE_MAX_COORDINATE);
  if (under) {
    picture->x = (int) round ((under->x0 + under->x1 - picture->width) / 2);
    picture->y = (int) round ((under->y0 + under->y1 - picture->height) / 2);
  }
}

WtPicture *
wt_picture_load (const char *path, const WtBox *under, GError **error)
{
  g_autoptr (GBytes) file = wt_file_read (path, WT_MAX_PICTURE_MIB, error);
  if (!file)
    return NULL;

  int format = read_header (path, error);
  g_autoptr (GdkPixbuf) pixels = format < 0 ? NULL : read_whole (path, error);
  if (!pixels) {
    wt_file_prefix_error (error, path, 0);
    return NULL;
  }

  WtPicture *picture = wt_record_new (&wt_picture_type);
  picture->format = (WtPictureFormat) format;
  picture->pieces = cut_into_pieces (file);
  place (picture, gdk_pixbuf_get_width (pixels), gdk_pixbuf_get_height (pixels), under);
  picture->hide_terrain = TRUE;
  return picture;
}

WtCampaign *
wt_campaign_begin (const char *path, GError **error)
{
  g_autoptr (WtCampaign) campaign = wt_campaign_new (wt_built_in_rules ());

  campaign->seed = g_random_int ();
  wt_allow_neutral_refuge (campaign);
  campaign->picture = path ? wt_picture_load (path, NULL, error) : NULL;
  return path && !campaign->picture ? NULL : g_steal_pointer (&campaign);
}
