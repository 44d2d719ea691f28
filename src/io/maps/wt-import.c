#include "wt-import.h"

#include "wt-bitmap.h"
#include "wt-error.h"
#include "wt-file.h"
#include "wt-json-maps.h"
#include "wt-source.h"
#include "wt-triplea.h"

#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <string.h>

/* Enough to get past the comments that may open an XML file. */
#define OPENING_BYTES 65536

typedef struct {
  const char *path;
  const char *text; /* (nullable): how a plain file begins, after any mark and white space */
  gsize length;
} Opening;

typedef struct {
  gboolean (*matches) (const Opening *opening);
  gboolean (*read) (const char *path, WtDraft *draft, GError **error);
  const char *refusal; /* for what is known but cannot be read */
  gboolean campaign;   /* it may as well be a campaign, sound or damaged */
} Format;

static gboolean
begins_with (const Opening *opening, const char *start)
{
  return opening->length >= strlen (start) && memcmp (opening->text, start, strlen (start)) == 0;
}

static gboolean
holds (const Opening *opening, const char *text)
{
  return opening->text && g_strstr_len (opening->text, (gssize) opening->length, text) != NULL;
}

static gboolean
is_folder (const Opening *opening)
{
  return g_file_test (opening->path, G_FILE_TEST_IS_DIR);
}

/* A pipe can be read only once, and a missing file gets its message from being read. */
static gboolean
is_unread (const Opening *opening)
{
  return !opening->text;
}

static gboolean
is_empty (const Opening *opening)
{
  return opening->length == 0;
}

static gboolean
is_json (const Opening *opening)
{
  return begins_with (opening, "{") || begins_with (opening, "[");
}

static gboolean
is_picture (const Opening *opening)
{
  return begins_with (opening, "\211PNG") || begins_with (opening, "BM") ||
         begins_with (opening, "GIF8") || begins_with (opening, "II*") ||
         begins_with (opening, "MM");
}

static gboolean
is_jpeg (const Opening *opening)
{
  return begins_with (opening, "\377\330\377");
}

static gboolean
is_campaign (const Opening *opening)
{
  return begins_with (opening, "<") && holds (opening, "<campaign");
}

static gboolean
is_game (const Opening *opening)
{
  return begins_with (opening, "<") &&
         (holds (opening, "<game") || holds (opening, "DOCTYPE game"));
}

static gboolean
is_azgaar_save (const Opening *opening)
{
  return holds (opening, "|File can be loaded in azgaar");
}

static gboolean
is_archive (const Opening *opening)
{
  return begins_with (opening, "PK\3\4") || begins_with (opening, "\37\213");
}

static gboolean
is_utf16 (const Opening *opening)
{
  return begins_with (opening, "\377\376") || begins_with (opening, "\376\377");
}

/* These have no mark of their own, and their tools know them only by name. */
static gboolean
is_companion (const Opening *opening)
{
  g_autofree char *name = g_filename_display_basename (opening->path);
  return g_regex_match_simple ("^(polygons\\.txt|centers\\.txt|map\\.properties|default\\.map|"
                               ".*definition.*\\.csv|adjacencies\\.csv|.*province_terrain\\.txt)$",
                               name, G_REGEX_CASELESS, 0);
}

static gboolean
is_anything (const Opening *opening)
{
  return TRUE;
}

/* An unpacked download is often a folder that holds only the map's folder. */
static char *
find_lone_folder (const char *path)
{
  g_autoptr (GDir) dir = g_dir_open (path, 0, NULL);
  const char *name = dir ? g_dir_read_name (dir) : NULL;
  g_autofree char *inner = name ? g_build_filename (path, name, NULL) : NULL;

  return inner && !g_dir_read_name (dir) && g_file_test (inner, G_FILE_TEST_IS_DIR)
             ? g_steal_pointer (&inner)
             : NULL;
}

static gboolean
read_folder (const char *path, WtDraft *draft, GError **error)
{
  static const char *const places[] = { "", "map", "map_data" };
  g_autofree char *inner = find_lone_folder (path);

  for (gsize i = 0; i < G_N_ELEMENTS (places); i++) {
    g_autofree char *folder = g_build_filename (inner ? inner : path, places[i], NULL);
    g_autofree char *polygons = wt_source_find (folder, "polygons.txt");
    g_autofree char *bitmap = wt_bitmap_find (folder);
    if (polygons)
      return wt_triplea_read_folder (folder, draft, error);
    if (bitmap)
      return wt_bitmap_read (bitmap, draft, error);
  }
  return wt_source_fail (error, WT_ERROR_INVALID, path, 0,
                         _ ("the folder holds neither a TripleA map's polygons.txt nor a "
                            "provinces.png or provinces.bmp; choose the map's own file"));
}

static gboolean
read_beside (const char *path, WtDraft *draft, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);
  draft->name = wt_source_name (folder);
  return read_folder (folder, draft, error);
}

/* The first that matches is the file's. */
static const Format formats[] = {
  { is_folder, .read = read_folder },
  { is_unread, .read = wt_json_map_read, .campaign = TRUE },
  { is_empty, .refusal = N_ ("the file is empty; export the map again"), .campaign = TRUE },
  { is_json, .read = wt_json_map_read },
  { is_picture, .read = wt_bitmap_read },
  { is_jpeg, .refusal = N_ ("a JPEG blurs the colours that tell provinces apart; to play on it, "
                            "choose Begin on a Picture in Wartable’s window and click each "
                            "province, or else import a PNG with one flat colour for each") },
  { is_campaign, .refusal = N_ ("this is already a Wartable campaign; open it instead"),
    .campaign = TRUE },
  { is_game, .read = wt_triplea_read_game },
  { is_azgaar_save,
    .refusal = N_ ("this is a save of Azgaar's Fantasy Map Generator, which holds no shapes; load "
                   "it there, choose Export, then JSON, Full, and import that file") },
  { is_archive, .refusal = N_ ("this is a compressed archive; unpack it, and import the map "
                               "inside") },
  { is_companion, .read = read_beside },
  { is_utf16, .refusal = N_ ("the text is UTF-16; save the file as UTF-8"), .campaign = TRUE },
  { is_anything,
    .refusal = N_ ("this is not a map that can be imported; give GeoJSON, Azgaar's Full JSON, a "
                   "TripleA map, or a PNG or BMP with one colour for each province"),
    .campaign = TRUE },
};

static const Format *
find_format (const char *path)
{
  g_autofree char *buffer = g_malloc (OPENING_BYTES);
  FILE *file = g_file_test (path, G_FILE_TEST_IS_REGULAR) ? g_fopen (path, "rb") : NULL;
  Opening opening = { .path = path };
  const Format *format = formats;

  if (file) {
    opening = (Opening){ path, buffer, fread (buffer, 1, OPENING_BYTES, file) };
    (void) fclose (file);
    gsize skipped = begins_with (&opening, "\357\273\277") ? 3 : 0;
    while (skipped < opening.length && g_ascii_isspace (buffer[skipped]))
      skipped++;
    opening = (Opening){ path, buffer + skipped, opening.length - skipped };
  }
  while (!format->matches (&opening))
    format++;
  return format;
}

gboolean
wt_import_recognise (const char *path)
{
  return !find_format (path)->campaign;
}

gboolean
wt_import_check_output (const char *path, GError **error)
{
  g_autofree char *target = wt_file_follow_links (path);

  return wt_file_check_writable (path, error) &&
         (!wt_import_recognise (target) ||
          wt_source_fail (error, WT_ERROR_IO, path, 0,
                          _ ("cannot be saved: it is a map's own file, and would be lost; give "
                             "another name, such as map.wartable")));
}

WtImport *
wt_import_new (void)
{
  WtImport *import = g_new0 (WtImport, 1);

  for (int i = 0; i < WT_N_IMPORT_OPTIONS; i++)
    import->choices[i].offered = g_ptr_array_new ();
  import->cancellable = g_cancellable_new ();
  import->notes = g_ptr_array_new_with_free_func (g_free);
  return import;
}

void
wt_import_free (WtImport *import)
{
  for (int i = 0; i < WT_N_IMPORT_OPTIONS; i++)
    g_ptr_array_unref (import->choices[i].offered);
  g_object_unref (import->cancellable);
  g_ptr_array_unref (import->notes);
  g_free (import);
}

static void
note_idle_choices (WtDraft *draft)
{
  for (int i = 0; i < WT_N_IMPORT_OPTIONS; i++) {
    const WtImportChoice *choice = &draft->import->choices[i];
    if (choice->wanted && !choice->chosen)
      wt_draft_note (draft, _ ("The choice “%s” does not apply to this map, and was not used."),
                     choice->wanted);
  }
}

WtCampaign *
wt_import_run (WtImport *import, const char *path, GError **error)
{
  const Format *format = find_format (path);
  g_autoptr (WtDraft) draft = wt_draft_new (import->notes);

  draft->import = import;
  draft->name = wt_source_name (path);
  if (!format->read)
    wt_source_fail (error, WT_ERROR_INVALID, path, 0, "%s", _ (format->refusal));
  if (!format->read || !format->read (path, draft, error))
    return NULL;

  WtCampaign *campaign = wt_draft_finish (draft, error);
  if (!campaign) {
    wt_file_prefix_error (error, path, 0);
    return NULL;
  }
  note_idle_choices (draft);
  g_atomic_int_set (&import->permille, 1000);
  return campaign;
}

double
wt_import_get_progress (const WtImport *import)
{
  return g_atomic_int_get (&import->permille) / 1000.0;
}

WtImportCounts
wt_import_count (const WtCampaign *campaign)
{
  WtImportCounts counts = { .provinces = wt_list_len (campaign->provinces),
                            .factions = wt_list_len (campaign->factions),
                            .forces = wt_list_len (campaign->forces) };

  WT_FOREACH (WtProvince, province, campaign->provinces) {
    counts.water += province->terrain == WT_TERRAIN_WATER;
    counts.borders += wt_ids_len (province->borders);
    counts.settlements += wt_list_len (province->settlements);
  }
  counts.borders /= 2;
  return counts;
}
