#include "wt-import.h"

#include "wt-error.h"
#include "wt-file.h"
#include "wt-geojson.h"

#include <glib/gi18n-lib.h>
#include <string.h>

typedef struct {
  const char *text; /* after any byte order mark and white space */
  gsize length;
  json_t *json; /* (nullable) */
} Source;

typedef struct {
  gboolean (*matches) (const Source *source);
  gboolean (*read) (const json_t *json, WtDraft *draft, GError **error);
  const char *refusal; /* for a format that is known but cannot be read */
} Format;

static gboolean
begins_with (const Source *source, const char *start)
{
  return source->length >= strlen (start) && memcmp (source->text, start, strlen (start)) == 0;
}

static gboolean
opening_holds (const Source *source, const char *text)
{
  return g_strstr_len (source->text, (gssize) MIN (source->length, 400), text) != NULL;
}

static gboolean
is_empty (const Source *source)
{
  return source->length == 0;
}

static gboolean
is_azgaar (const Source *source)
{
  const json_t *cell = json_array_get (json_object_get (source->json, "features"), 0);
  const json_t *properties = json_object_get (cell, "properties");
  return opening_holds (source, "|File can be loaded in azgaar") ||
         opening_holds (source, "Azgaar's Fantasy Map Generator output") ||
         (json_object_get (properties, "neighbors") && json_object_get (properties, "biome") &&
          json_object_get (properties, "height"));
}

static gboolean
is_topojson (const Source *source)
{
  return g_strcmp0 (json_string_value (json_object_get (source->json, "type")), "Topology") == 0;
}

static gboolean
is_geojson (const Source *source)
{
  return wt_geojson_recognise (source->json);
}

static gboolean
is_json (const Source *source)
{
  return source->json != NULL;
}

static gboolean
is_campaign (const Source *source)
{
  return begins_with (source, "<") && opening_holds (source, "<campaign");
}

static gboolean
is_archive (const Source *source)
{
  return begins_with (source, "PK\3\4") || begins_with (source, "\37\213");
}

static gboolean
is_utf16 (const Source *source)
{
  return begins_with (source, "\377\376") || begins_with (source, "\376\377");
}

static gboolean
is_anything (const Source *source)
{
  return TRUE;
}

/* The first that matches is the file's. */
static const Format formats[] = {
  { is_empty, .refusal = N_ ("the file is empty; export the map again as GeoJSON") },
  { is_azgaar, .refusal = N_ ("this is from Azgaar's Fantasy Map Generator, whose maps cannot be "
                              "imported yet; give GeoJSON with one polygon for each province") },
  { is_topojson, .refusal = N_ ("this is TopoJSON, which cannot be imported yet; convert it to "
                                "GeoJSON, with mapshaper or QGIS for example") },
  { is_geojson, .read = wt_geojson_read },
  { is_json, .refusal = N_ ("this is JSON but not GeoJSON; export the map as GeoJSON, which "
                            "begins {\"type\": \"FeatureCollection\"") },
  { is_campaign, .refusal = N_ ("this is already a Wartable campaign; open it instead") },
  { is_archive, .refusal = N_ ("this is a compressed archive; unpack it, and import the GeoJSON "
                               "file inside") },
  { is_utf16, .refusal = N_ ("the text is UTF-16; save the file as UTF-8, as GeoJSON requires") },
  { is_anything, .refusal = N_ ("this is not a map that can be imported; export it as GeoJSON") },
};

static void
set_syntax_error (const json_error_t *problem, GError **error)
{
  g_autofree char *detail = g_utf8_make_valid (problem->text, -1);
  g_strdelimit (detail, "\r\n", ' ');

  switch (json_error_code (problem)) {
  case json_error_invalid_utf8:
    g_set_error (error, WT_ERROR, WT_ERROR_INVALID,
                 _ ("the text is not UTF-8; save the file as UTF-8, as GeoJSON requires"));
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

/* Parses @bytes if they look like JSON. */
static gboolean
open_source (Source *source, GBytes *bytes, guint *line, GError **error)
{
  json_error_t problem;

  source->text = g_bytes_get_data (bytes, &source->length);
  gsize mark = begins_with (source, "\357\273\277") ? 3 : 0;
  const char *text = source->text + mark;
  const char *end = source->text + source->length;

  for (source->text = text; source->text < end && g_ascii_isspace (*source->text);)
    source->text++;
  source->length = (gsize) (end - source->text);
  if (!begins_with (source, "{") && !begins_with (source, "["))
    return TRUE;
  /* Those exports are large, and their JSON is not always sound. */
  if (is_azgaar (source))
    return TRUE;

  source->json = json_loadb (text, (gsize) (end - text), JSON_DECODE_INT_AS_REAL, &problem);
  if (!source->json) {
    *line = (guint) MAX (problem.line, 0);
    set_syntax_error (&problem, error);
  }
  return source->json != NULL;
}

static gboolean
read_draft (GBytes *bytes, WtDraft *draft, guint *line, GError **error)
{
  Source source = { 0 };
  const Format *format = formats;

  if (!open_source (&source, bytes, line, error))
    return FALSE;
  while (!format->matches (&source))
    format++;
  if (!format->read)
    g_set_error_literal (error, WT_ERROR, WT_ERROR_INVALID, _ (format->refusal));

  gboolean ok = format->read && format->read (source.json, draft, error);
  json_decref (source.json);
  return ok;
}

static const char *
name_from_path (const char *path)
{
  g_autofree char *name = g_filename_display_basename (path);
  name[strcspn (name, ".")] = '\0';
  return wt_draft_text (name);
}

WtCampaign *
wt_import (const char *path, GPtrArray *notes, GError **error)
{
  g_autoptr (GBytes) bytes = wt_file_read (path, WT_MAX_IMPORT_MIB, error);
  g_autoptr (WtDraft) draft = wt_draft_new (notes);
  WtCampaign *campaign = NULL;
  guint line = 0;

  if (!bytes)
    return NULL;
  draft->name = name_from_path (path);
  if (read_draft (bytes, draft, &line, error))
    campaign = wt_draft_finish (draft, error);
  if (!campaign)
    wt_file_prefix_error (error, path, line);
  return campaign;
}
