#include "wt-draft-names.h"

#include "wt-namer.h"
#include "wt-source.h"

#include <glib/gi18n-lib.h>

/* A map of more provinces than this speaks a tongue in each sixth of it. */
#define MOST_OF_ONE_TONGUE 150

static WtSetting *
survey_settings (const WtDraft *draft, const GArray *borders)
{
  WtSetting *settings = g_new0 (WtSetting, draft->regions->len);

  for (guint i = 0; i < draft->regions->len; i++) {
    settings[i].terrain = wt_draft_region (draft, i)->terrain;
    settings[i].lake = wt_draft_region (draft, i)->lake;
  }
  for (guint i = 0; i < borders->len; i++) {
    WtSetting *a = &settings[g_array_index (borders, WtPair, i).a];
    WtSetting *b = &settings[g_array_index (borders, WtPair, i).b];
    ++*(b->terrain == WT_TERRAIN_WATER ? &a->wet : &a->dry);
    ++*(a->terrain == WT_TERRAIN_WATER ? &b->wet : &b->dry);
  }
  for (guint i = 0; i < draft->regions->len; i++)
    settings[i].lake |= settings[i].wet == 0;
  return settings;
}

static WtCulture
tongue_of (const WtDraft *draft, const WtRegion *region, WtBox map)
{
  const GArray *points = region->outline->points;

  if (region->tongue)
    return region->tongue;
  if (draft->regions->len <= MOST_OF_ONE_TONGUE || points->len == 0)
    return WT_CULTURE_ROGALIAN;
  WtPoint at = g_array_index (points, WtPoint, 0);
  return 1 + (int) (3 * (at.x - map.x0) / (map.x1 - map.x0 + 1)) +
         3 * (int) (2 * (at.y - map.y0) / (map.y1 - map.y0 + 1));
}

static void
make_up_names (WtDraft *draft, const GArray *borders)
{
  g_autoptr (GHashTable) taken = g_hash_table_new (NULL, NULL);
  g_autofree WtSetting *settings = survey_settings (draft, borders);
  WtNamer namer = { wt_dice_key (draft->regions->len), 0, taken };
  WtBox map = wt_regions_bounds (draft->regions);

  for (guint i = 0; i < draft->regions->len; i++)
    g_hash_table_add (taken, (gpointer) wt_draft_region (draft, i)->name);
  for (guint i = 0; i < draft->regions->len; i++) {
    WtRegion *region = wt_draft_region (draft, i);
    if (region->name)
      continue;
    const char *pattern = wt_namer_pattern (&namer, settings[i]);
    region->name = wt_name_after (
        pattern,
        region->root ? region->root : wt_namer_word (&namer, tongue_of (draft, region, map)));
    region->name_is_made_up = TRUE;
  }
}

/* Those with no place in the file follow the rest. */
static void
number_the_rest (const WtDraft *draft)
{
  guint last = 0;

  for (guint i = 0; i < draft->regions->len; i++)
    last = MAX (last, wt_draft_region (draft, i)->number);
  for (guint i = 0; i < draft->regions->len; i++)
    if (wt_draft_region (draft, i)->number == 0)
      wt_draft_region (draft, i)->number = ++last;
}

static GPtrArray *
list_names (const WtDraft *draft, gboolean made_up)
{
  GPtrArray *names = g_ptr_array_new ();

  for (guint i = 0; i < draft->regions->len; i++) {
    const WtRegion *region = wt_draft_region (draft, i);
    if (made_up ? region->name_is_made_up : !region->name)
      g_ptr_array_add (names, (gpointer) wt_region_name (region));
  }
  return names;
}

static void
note_repeats (WtDraft *draft)
{
  g_autoptr (GHashTable) counts = g_hash_table_new (NULL, NULL);
  g_autoptr (GPtrArray) repeated = g_ptr_array_new ();

  for (guint i = 0; i < draft->regions->len; i++) {
    gpointer name = (gpointer) wt_draft_region (draft, i)->name;
    guint count = GPOINTER_TO_UINT (g_hash_table_lookup (counts, name));
    g_hash_table_insert (counts, name, GUINT_TO_POINTER (count + 1));
    if (name && count == 1)
      g_ptr_array_add (repeated, name);
  }
  WT_DRAFT_NOTE_NAMES (
      draft, repeated,
      g_dngettext (GETTEXT_PACKAGE, "%u name belongs to several provinces, which stay apart: %s.",
                   "%u names belong to several provinces, which stay apart: %s.", repeated->len));
}

gboolean
wt_draft_name_regions (WtDraft *draft, const GArray *borders, GError **error)
{
  g_autoptr (GPtrArray) unnamed = list_names (draft, FALSE);

  note_repeats (draft);
  if (unnamed->len == 0)
    return TRUE;

  /* A made-up name among real ones would hide that one is missing. */
  gboolean fits = draft->fictional || unnamed->len == draft->regions->len;
  const char *choice = wt_source_choose_of (draft, WT_IMPORT_UNNAMED, WT_CHOICE_INVENT,
                                            WT_CHOICE_NUMBER, fits, error);
  if (!choice)
    return FALSE;
  if (g_str_equal (choice, WT_CHOICE_NUMBER)) {
    number_the_rest (draft);
    g_autoptr (GPtrArray) numbered = list_names (draft, FALSE);
    WT_DRAFT_NOTE_NAMES (
        draft, numbered,
        g_dngettext (GETTEXT_PACKAGE, "%u province has no name, and was given a number: %s.",
                     "%u provinces have no name, and were given numbers: %s.", unnamed->len));
    return TRUE;
  }
  make_up_names (draft, borders);
  g_autoptr (GPtrArray) made_up = list_names (draft, TRUE);
  WT_DRAFT_NOTE_NAMES (
      draft, made_up,
      g_dngettext (GETTEXT_PACKAGE, "%u province has no name, so one was made up: %s.",
                   "%u provinces have no name, so names were made up: %s.", made_up->len));
  return TRUE;
}
