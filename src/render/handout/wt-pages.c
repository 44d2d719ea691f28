#include "wt-pages.h"

#include "wt-error.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <glib/gi18n-lib.h>
#include <math.h>

static cairo_status_t
collect (void *out, const unsigned char *data, unsigned int length)
{
  g_string_append_len (out, (const char *) data, length);
  return CAIRO_STATUS_SUCCESS;
}

static cairo_status_t
draw_page (cairo_surface_t *surface, const WtPages *pages, guint page, double scale)
{
  cairo_t *cr = cairo_create (surface);

  if (cairo_surface_get_type (surface) != CAIRO_SURFACE_TYPE_PDF) {
    cairo_set_source_rgb (cr, 1, 1, 1);
    cairo_paint (cr);
  }
  cairo_scale (cr, scale, scale);
  pages->draw (cr, page, pages->data);
  cairo_show_page (cr);
  cairo_status_t status = cairo_status (cr);
  cairo_destroy (cr);
  return status;
}

/* Takes @surface. @status: that of drawing on it. */
static gboolean
finish (cairo_surface_t *surface, cairo_status_t status, GError **error)
{
  cairo_surface_finish (surface);
  if (status == CAIRO_STATUS_SUCCESS)
    status = cairo_surface_status (surface);
  cairo_surface_destroy (surface);
  if (status != CAIRO_STATUS_SUCCESS)
    g_set_error (error, WT_ERROR, WT_ERROR_IO, _ ("a page cannot be drawn: %s"),
                 cairo_status_to_string (status));
  return status == CAIRO_STATUS_SUCCESS;
}

GBytes *
wt_pages_to_pdf (const WtPages *pages, GCancellable *cancellable, GError **error)
{
  g_autoptr (GString) out = g_string_new (NULL);
  cairo_surface_t *surface =
      cairo_pdf_surface_create_for_stream (collect, out, pages->width, pages->height);
  cairo_status_t status = CAIRO_STATUS_SUCCESS;

  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_CREATE_DATE, "2000-01-01T00:00:00Z");
  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_CREATOR, "Wartable");
  if (pages->title)
    cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_TITLE, pages->title);
  for (guint page = 0; page < pages->len && status == CAIRO_STATUS_SUCCESS &&
                       !g_cancellable_is_cancelled (cancellable);
       page++)
    status = draw_page (surface, pages, page, 1);
  if (!finish (surface, status, error) || g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;
  return g_string_free_to_bytes (g_steal_pointer (&out));
}

static gboolean
renumber (const GMatchInfo *match, GString *out, gpointer numbers)
{
  g_autofree char *prefix = g_match_info_fetch (match, 1);
  char *old = g_match_info_fetch (match, 2);
  guint number = GPOINTER_TO_UINT (g_hash_table_lookup (numbers, old));

  if (number == 0)
    number = g_hash_table_size (numbers) + 1;
  g_hash_table_insert (numbers, old, GUINT_TO_POINTER (number));
  g_string_append_printf (out, "%s%u", prefix, number);
  return FALSE;
}

GBytes *
wt_page_to_svg (const WtPages *pages, guint page, GError **error)
{
  g_autoptr (GString) out = g_string_new (NULL);
  cairo_surface_t *surface =
      cairo_svg_surface_create_for_stream (collect, out, pages->width, pages->height);

  cairo_svg_surface_set_document_unit (surface, CAIRO_SVG_UNIT_PT);
  cairo_status_t status = draw_page (surface, pages, page, 1);
  if (!finish (surface, status, error))
    return NULL;

  /* Cairo numbers surfaces across the whole process, which would tell what else it has drawn. */
  g_autoptr (GRegex) ids = g_regex_new ("([\"#](?:surface|image|source-))([0-9]+)",
                                        G_REGEX_RAW | G_REGEX_OPTIMIZE, 0, NULL);
  g_autoptr (GHashTable) numbers = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  char *svg =
      g_regex_replace_eval (ids, out->str, (gssize) out->len, 0, 0, renumber, numbers, error);
  return svg ? g_bytes_new_take (svg, strlen (svg)) : NULL;
}

GBytes *
wt_page_to_png (const WtPages *pages, guint page, int dpi, GError **error)
{
  g_autoptr (GString) out = g_string_new (NULL);
  double scale = dpi / 72.0;
  cairo_surface_t *surface = cairo_image_surface_create (
      CAIRO_FORMAT_RGB24, (int) round (pages->width * scale), (int) round (pages->height * scale));
  cairo_status_t status = draw_page (surface, pages, page, scale);

  if (status == CAIRO_STATUS_SUCCESS)
    status = cairo_surface_write_to_png_stream (surface, collect, out);
  return finish (surface, status, error) ? g_string_free_to_bytes (g_steal_pointer (&out)) : NULL;
}
