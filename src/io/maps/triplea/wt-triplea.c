#include "wt-triplea-private.h"

#include "wt-error.h"
#include "wt-file.h"
#include "wt-source.h"

#include <glib/gi18n-lib.h>
#include <string.h>

/* Returns: FALSE if @key is a player's, and @value is no colour. */
static gboolean
read_colour (WtDraft *draft, char *key, char *value)
{
  const char *player = wt_draft_text (g_strdelimit (key + strlen ("color."), "_\\", ' '));
  int colour = wt_draft_colour (g_strstrip (g_strdelimit (value, "\"", ' ')));

  for (guint i = 0; i < draft->realms->len; i++) {
    WtRealm *realm = &g_array_index (draft->realms, WtRealm, i);
    if (realm->name == player) {
      realm->colour = colour;
      return colour != WT_NO_COLOUR;
    }
  }
  return TRUE;
}

static gboolean
read_colours (const char *path, WtDraft *draft, GError **error)
{
  g_auto (GStrv) lines = wt_source_read_lines (path, NULL, error);
  g_autoptr (GPtrArray) broken = g_ptr_array_new ();

  for (char **line = lines; line && *line; line++) {
    g_auto (GStrv) halves = g_strsplit_set (g_strstrip (*line), "=:", 2);
    if (g_str_has_prefix (*line, "color.") && halves[1] &&
        !read_colour (draft, halves[0], halves[1]))
      g_ptr_array_add (broken, (gpointer) wt_draft_text (*line));
  }
  WT_DRAFT_NOTE_NAMES (
      draft, broken,
      g_dngettext (GETTEXT_PACKAGE,
                   "%u colour in map.properties is not written as RRGGBB, and was left out: %s.",
                   "%u colours in map.properties are not written as RRGGBB, and were left out: %s.",
                   broken->len));
  return lines != NULL;
}

static const char *
game_name (const char *path)
{
  g_autofree char *name = g_filename_display_basename (path);
  char *suffix = strrchr (name, '.');

  if (suffix)
    *suffix = '\0';
  return wt_id (name);
}

/* @games: paths. @given: (nullable): the one to take unless another is wanted. */
static const char *
choose_game (const GPtrArray *games, const char *given, WtDraft *draft, GError **error)
{
  for (guint i = 0; i < games->len; i++)
    wt_source_offer (draft, WT_IMPORT_GAME, game_name (games->pdata[i]));

  const char *name =
      wt_source_choose (draft, WT_IMPORT_GAME, game_name (given ? given : games->pdata[0]), error);
  if (given && name == game_name (given))
    return given;
  for (guint i = 0; i < games->len; i++) {
    if (game_name (games->pdata[i]) != name)
      continue;
    if (games->len > 1)
      wt_draft_note (draft, _ ("The map has several games, and “%s” was read."), name);
    return games->pdata[i];
  }
  return NULL;
}

static gboolean
read_map (const char *folder, const GPtrArray *games, const char *given, WtDraft *draft,
          GError **error)
{
  g_autoptr (GHashTable) regions = g_hash_table_new (NULL, NULL);
  g_autofree char *polygons = wt_source_find (folder, "polygons.txt");
  g_autofree char *properties = wt_source_find (folder, "map.properties");
  const char *game = choose_game (games, given, draft, error);

  if (!game) {
    wt_file_prefix_error (error, folder, 0);
    return FALSE;
  }
  draft->tiled = TRUE;
  if (!wt_triplea_read_xml (game, draft, regions, error) ||
      !wt_source_advance (draft, 0.15, error) ||
      (properties && !read_colours (properties, draft, error)))
    return FALSE;
  if (polygons)
    return wt_triplea_read_polygons (polygons, draft, regions, error);
  wt_draft_note (draft,
                 _ ("No polygons.txt lies beside the game or its folder, so the map is laid "
                    "out from its connections. Import the whole folder for the true shapes."));
  return TRUE;
}

gboolean
wt_triplea_read_folder (const char *folder, WtDraft *draft, GError **error)
{
  static const char *const places[] = { "games", "", "../games" };

  for (gsize i = 0; i < G_N_ELEMENTS (places); i++) {
    g_autofree char *place = g_build_filename (folder, places[i], NULL);
    g_autoptr (GPtrArray) games = wt_source_list (place, "*.xml");
    if (games->len > 0)
      return read_map (folder, games, NULL, draft, error);
  }
  return wt_source_fail (error, WT_ERROR_INVALID, folder, 0,
                         _ ("this TripleA map has no game, which gives the connections; put the "
                            "game's XML file in a folder “games” beside polygons.txt"));
}

gboolean
wt_triplea_read_game (const char *path, WtDraft *draft, GError **error)
{
  g_autofree char *own = g_path_get_dirname (path);
  g_autofree char *above = g_build_filename (own, "..", NULL);
  g_autofree char *beside = wt_source_find (own, "polygons.txt");
  g_autoptr (GPtrArray) games = wt_source_list (own, "*.xml");

  return read_map (beside ? own : above, games, path, draft, error);
}
