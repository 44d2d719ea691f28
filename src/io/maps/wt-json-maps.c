#include "wt-json-maps.h"

#include "wt-azgaar.h"
#include "wt-bulk.h"
#include "wt-error.h"
#include "wt-file.h"
#include "wt-geojson.h"
#include "wt-source.h"

#include <glib/gi18n-lib.h>
#include <string.h>

/* The share of an import that is spent in parsing. */
#define PARSING 0.65
#define MOST_VALUES 20000000

typedef struct {
  const WtDraft *draft;
  const char *text;
  gsize length, done;
} Feed;

static void
set_syntax_error (const json_error_t *problem, GError **error)
{
  g_autofree char *detail = g_utf8_make_valid (problem->text, -1);
  g_strdelimit (detail, "\r\n", ' ');

  /* Jansson says nothing at all where it runs out of memory. */
  switch (*detail ? json_error_code (problem) : json_error_out_of_memory) {
  case json_error_out_of_memory:
    g_set_error (error, WT_ERROR, WT_ERROR_LIMIT,
                 _ ("there is not enough memory to read the map; export it with less detail"));
    break;
  case json_error_invalid_utf8:
    g_set_error (error, WT_ERROR, WT_ERROR_INVALID,
                 _ ("the text is not UTF-8; save the file as UTF-8, as JSON requires"));
    break;
  case json_error_premature_end_of_input:
    g_set_error (error, WT_ERROR, WT_ERROR_INVALID,
                 _ ("the file ends too soon; export or download it again"));
    break;
  case json_error_end_of_input_expected:
    g_set_error (error, WT_ERROR, WT_ERROR_INVALID,
                 _ ("more follows the end of the map; put every feature in one FeatureCollection"));
    break;
  default:
    g_set_error (error, WT_ERROR, WT_ERROR_INVALID,
                 _ ("broken JSON at column %d (%s); correct it, or export the map again"),
                 problem->column, detail);
  }
}

/* Returns: the top six bits of the code in the escape \uXXXX at @text, or 0. */
static int
escape_block (const char *text, const char *end)
{
  if (end - text < 6 || text[0] != '\\' || text[1] != 'u' || !g_ascii_isxdigit (text[2]) ||
      !g_ascii_isxdigit (text[3]))
    return 0;
  return g_ascii_xdigit_value (text[2]) << 2 | g_ascii_xdigit_value (text[3]) >> 2;
}

/* JavaScript writes half of a surrogate pair where a text was cut, as Azgaar's notes often are.
 * JSON's grammar allows that, and jansson does not, so each becomes U+FFFD. */
static void
replace_lone_surrogates (char *text, const char *end)
{
  const int high = 0xD800 >> 10;
  const int low = 0xDC00 >> 10;

  while (end - text > 1 && (text = memchr (text, '\\', (gsize) (end - text - 1)))) {
    int block = escape_block (text, end);
    if (block == high && escape_block (text + 6, end) == low)
      text += 6;
    else if (block == high || block == low)
      for (int i = 0; i < 4; i++)
        text[2 + i] = "FFFD"[i];
    text += 2;
  }
}

static size_t
feed_parser (void *buffer, size_t room, void *data)
{
  Feed *feed = data;
  gsize count = MIN (room, feed->length - feed->done);

  if (!wt_source_advance (feed->draft, PARSING * (double) feed->done / (double) feed->length, NULL))
    return (size_t) -1;
  memcpy (buffer, feed->text + feed->done, count);
  feed->done += count;
  return count;
}

static gboolean
read_root (const json_t *root, WtDraft *draft, GError **error)
{
  if (wt_azgaar_recognise (root))
    return wt_azgaar_read (root, draft, error);
  if (wt_geojson_recognise (root))
    return wt_geojson_read (root, draft, error);
  if (g_strcmp0 (json_string_value (json_object_get (root, "type")), "Topology") == 0)
    g_set_error (error, WT_ERROR, WT_ERROR_INVALID,
                 _ ("this is TopoJSON, which cannot be imported; convert it to GeoJSON, with "
                    "mapshaper or QGIS for example"));
  else
    g_set_error (error, WT_ERROR, WT_ERROR_INVALID,
                 _ ("this is JSON but not GeoJSON, nor an export of Azgaar's; export the map as "
                    "GeoJSON, which begins {\"type\": \"FeatureCollection\""));
  return FALSE;
}

static guint
count_words (const char *text, gsize length, const char *word)
{
  guint count = 0;

  for (const char *end = text + length; (text = g_strstr_len (text, end - text, word)); text++)
    count++;
  return count;
}

/* Parsing takes ten times a file's size in memory, so what is plainly too much is refused first.
 * Azgaar's cells, which have "neighbors", are gathered into fewer provinces. */
static gboolean
check_bulk (const char *text, gsize length, GError **error)
{
  if (length > MOST_VALUES && wt_bulk_count (text, length, ",[{") > MOST_VALUES) {
    g_set_error (error, WT_ERROR, WT_ERROR_LIMIT,
                 _ ("the file has too many values; the limit is %d, so export it with less detail"),
                 MOST_VALUES);
    return FALSE;
  }
  return count_words (text, length, "Polygon\"") <= WT_MAX_PROVINCES ||
         count_words (text, length, "\"Feature\"") <= WT_MAX_PROVINCES ||
         strstr (text, "\"neighbors\"") || wt_source_fail_crowded (error);
}

gboolean
wt_json_map_read (const char *path, WtDraft *draft, GError **error)
{
  g_autoptr (GBytes) bytes = wt_file_read (path, WT_MAX_IMPORT_MIB, error);
  Feed feed = { .draft = draft };
  json_error_t problem;

  if (!bytes)
    return FALSE;

  g_autofree char *text = g_bytes_unref_to_data (g_steal_pointer (&bytes), &feed.length);
  if (!check_bulk (text, feed.length, error)) {
    wt_file_prefix_error (error, path, 0);
    return FALSE;
  }
  replace_lone_surrogates (text, text + feed.length);
  feed.text = text;
  feed.done = feed.length >= 3 && memcmp (feed.text, "\357\273\277", 3) == 0 ? 3 : 0;

  json_t *root =
      json_load_callback (feed_parser, &feed, JSON_DECODE_INT_AS_REAL | JSON_ALLOW_NUL, &problem);
  gboolean ok = wt_source_advance (draft, PARSING, error);
  if (ok && !root)
    set_syntax_error (&problem, error);
  ok = ok && root && read_root (root, draft, error);
  if (!ok)
    wt_file_prefix_error (error, path, root ? 0 : (guint) MAX (problem.line, 0));
  json_decref (root);
  return ok;
}
