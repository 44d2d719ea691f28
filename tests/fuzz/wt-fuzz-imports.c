#include "wt-fuzz.h"

#include "wt-command.h"
#include "wt-foundry.h"
#include "wt-fuzz-checks.h"
#include "wt-fuzz-play.h"
#include "wt-import.h"
#include "wt-lay-out.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gstdio.h>

#define MOST_LETTERS 40 /* across a bitmap, and down it */
#define LETTER_PIXELS 3

typedef struct {
  char *path;
  GPtrArray *files; /* their paths */
} Folder;

static Folder
folder_new (void)
{
  Folder folder = { g_dir_make_tmp ("wartable-XXXXXX", NULL),
                    g_ptr_array_new_with_free_func (g_free) };

  g_assert_nonnull (folder.path);
  return folder;
}

static void
folder_clear (Folder *folder)
{
  for (guint i = 0; i < folder->files->len; i++)
    (void) g_remove (folder->files->pdata[i]);
  (void) g_rmdir (folder->path);
  g_ptr_array_unref (folder->files);
  g_free (folder->path);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Folder, folder_clear)

/* Returns: (transfer none): the file's path. */
static const char *
add_file (Folder *folder, const char *name, GBytes *bytes)
{
  char *path = g_build_filename (folder->path, name, NULL);

  g_ptr_array_add (folder->files, path);
  g_assert_true (g_file_set_contents_full (path, g_bytes_get_data (bytes, NULL),
                                           (gssize) g_bytes_get_size (bytes),
                                           G_FILE_SET_CONTENTS_NONE, 0600, NULL));
  return path;
}

/* @names: one for each part, or NULL to skip it. An empty part makes no file. */
static void
add_parts (Folder *folder, const GPtrArray *parts, const char *const *names, guint n_names)
{
  for (guint i = 0; i < MIN (parts->len, n_names); i++)
    if (names[i] && g_bytes_get_size (parts->pdata[i]) > 0)
      add_file (folder, names[i], parts->pdata[i]);
}

static void
check_notes (const GPtrArray *notes)
{
  for (guint i = 0; i < notes->len; i++)
    wt_fuzz_check_text (notes->pdata[i]);
}

/* An input of odd length is imported with the choices that are not the usual ones. */
static void
import_map (const char *path, GBytes *input)
{
  g_autoptr (WtImport) import = wt_import_new ();
  g_autoptr (GError) error = NULL;

  if (g_bytes_get_size (input) % 2) {
    import->choices[WT_IMPORT_WAR].wanted = wt_id (WT_CHOICE_INVENT);
    import->choices[WT_IMPORT_UNLISTED].wanted = wt_id (WT_UNLISTED_KEEP);
    import->choices[WT_IMPORT_Y].wanted = wt_id (WT_CHOICE_DOWN);
  }
  g_autoptr (WtCampaign) campaign = wt_import_run (import, path, &error);
  if (!wt_fuzz_accepted (campaign != NULL, error))
    return;
  check_notes (import->notes);
  wt_list_unref (wt_lay_out (campaign->provinces));
  g_autoptr (WtCampaign) next = wt_fuzz_play (campaign);
  wt_test_round_trip (next);
}

void
wt_fuzz_json_map (GBytes *input)
{
  g_auto (Folder) folder = folder_new ();
  import_map (add_file (&folder, "map", input), input);
}

void
wt_fuzz_triplea (GBytes *input)
{
  static const char *const names[] = { "game.xml", "polygons.txt", "map.properties" };
  g_autoptr (GPtrArray) parts = wt_fuzz_split (input);
  g_auto (Folder) folder = folder_new ();

  add_parts (&folder, parts, names, G_N_ELEMENTS (names));
  import_map (folder.path, input);
}

/* Decoding is gdk-pixbuf's work, so the picture is given as rows of letters. Each is a block whose
 * red is its code, a space is transparent, and a full stop is black. Returns: (transfer full) */
static GBytes *
paint (GBytes *letters)
{
  g_autofree char *text = wt_fuzz_text (letters);
  g_auto (GStrv) rows = g_strsplit (text, "\n", MOST_LETTERS);
  int width = (int) CLAMP (strcspn (text, "\n"), 1, MOST_LETTERS);
  int height = MAX ((int) g_strv_length (rows), 1);
  g_autoptr (GdkPixbuf) small = gdk_pixbuf_new (GDK_COLORSPACE_RGB, TRUE, 8, width, height);
  int zoom = 1 + (int) (g_bytes_get_size (letters) % LETTER_PIXELS);
  char *png = NULL;
  gsize size = 0;

  gdk_pixbuf_fill (small, 0);
  for (gsize y = 0; rows[y]; y++) {
    guint8 *pixel = gdk_pixbuf_get_pixels (small) + y * (gsize) gdk_pixbuf_get_rowstride (small);
    for (int x = 0; x < width && rows[y][x]; x++, pixel += 4) {
      pixel[0] = rows[y][x] == '.' ? 0 : (guint8) rows[y][x];
      pixel[3] = rows[y][x] == ' ' ? 0 : 255;
    }
  }
  g_autoptr (GdkPixbuf) picture =
      gdk_pixbuf_scale_simple (small, width * zoom, height * zoom, GDK_INTERP_NEAREST);
  g_assert_true (
      gdk_pixbuf_save_to_buffer (picture, &png, &size, "png", NULL, "compression", "0", NULL));
  return g_bytes_new_take (png, size);
}

void
wt_fuzz_bitmap (GBytes *input)
{
  static const char *const names[] = { NULL, "definition.csv", "default.map", "adjacencies.csv",
                                       "00_province_terrain.txt" };
  g_autoptr (GPtrArray) parts = wt_fuzz_split (input);
  g_autoptr (GBytes) picture = paint (parts->pdata[0]);
  g_auto (Folder) folder = folder_new ();

  add_parts (&folder, parts, names, G_N_ELEMENTS (names));
  import_map (add_file (&folder, "provinces.png", picture), input);
}

void
wt_fuzz_foundry (GBytes *input)
{
  const WtCampaign *campaign = wt_fuzz_setting ("kingdom/war");
  g_auto (Folder) folder = folder_new ();
  const char *path = add_file (&folder, "army.json", input);
  g_auto (WtFoundryArmy) found = { 0 };
  g_autoptr (GError) error = NULL;
  gboolean read = wt_foundry_read (campaign, path, &found, &error);

  g_assert_cmpint (wt_foundry_recognise (path), >=, read);
  if (!wt_fuzz_accepted (read, error))
    return;
  check_notes (found.notes);
  found.army->id = wt_realms_new_army_id (campaign->realms, found.army->name);
  found.army->faction = wt_record_id (wt_list_get (campaign->factions, 0));

  WtCommand command = { .kind = WT_COMMAND_PUT, .record = found.army, .more = found.rules };
  g_autoptr (WtCampaign) next = wt_campaign_apply (campaign, &command, &error);
  g_assert_no_error (error);
  wt_test_round_trip (next);
  wt_fuzz_check_views (next);
}
