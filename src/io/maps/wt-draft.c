#include "wt-draft.h"

#include "wt-adjacency.h"
#include "wt-campaign-file.h"
#include "wt-error.h"
#include "wt-mend.h"
#include "wt-validate.h"

#include <glib/gi18n-lib.h>

#define LONGEST_NAME 200
#define NAMES_LISTED 5

static void
free_region (gpointer data)
{
  WtRegion *region = data;
  wt_outline_free (region->outline);
  g_free (region);
}

WtDraft *
wt_draft_new (GPtrArray *notes)
{
  WtDraft *draft = g_new0 (WtDraft, 1);
  draft->regions = g_ptr_array_new_with_free_func (free_region);
  draft->notes = notes;
  return draft;
}

void
wt_draft_free (WtDraft *draft)
{
  g_ptr_array_unref (draft->regions);
  g_free (draft);
}

WtRegion *
wt_draft_add (WtDraft *draft, guint number)
{
  WtRegion *region = g_new0 (WtRegion, 1);
  region->number = number;
  region->outline = wt_outline_new ();
  g_ptr_array_add (draft->regions, region);
  return region;
}

const char *
wt_draft_text (const char *text)
{
  g_autoptr (GString) line = g_string_new (NULL);
  gboolean gap = FALSE;

  for (int length = 0; text && *text && length < LONGEST_NAME; text = g_utf8_next_char (text)) {
    gunichar c = g_utf8_get_char (text);
    gboolean blank = g_unichar_isspace (c) || g_unichar_iscntrl (c) || c == 0xFFFE || c == 0xFFFF;
    if (!blank) {
      if (gap && length > 0)
        g_string_append_c (line, ' ');
      g_string_append_unichar (line, c);
      length++;
    }
    gap = blank;
  }
  return line->len > 0 ? wt_id (line->str) : NULL;
}

const char *
wt_region_name (const WtRegion *region)
{
  if (region->name)
    return region->name;
  g_autofree char *name = g_strdup_printf (_ ("Province %u"), region->number);
  return wt_id (name);
}

WtBox
wt_regions_bounds (const GPtrArray *regions)
{
  WtBox bounds = WT_NO_EXTENT;
  for (guint i = 0; i < regions->len; i++) {
    const GArray *points = ((const WtRegion *) regions->pdata[i])->outline->points;
    wt_extent_widen (&bounds, (const WtPoint *) points->data, points->len);
  }
  return bounds;
}

void
wt_draft_note (WtDraft *draft, const char *format, ...)
{
  va_list arguments;
  va_start (arguments, format);
  g_ptr_array_add (draft->notes, g_strdup_vprintf (format, arguments));
  va_end (arguments);
}

char *
wt_draft_list (const GPtrArray *names)
{
  GString *list = g_string_new (NULL);
  for (guint i = 0; i < MIN (names->len, NAMES_LISTED + 1); i++) {
    if (i > 0)
      g_string_append (list, C_ ("between the names in a list", ", "));
    g_string_append (list, i < NAMES_LISTED ? names->pdata[i] : "…");
  }
  return g_string_free (list, FALSE);
}

static gboolean
never_taken (WtId id, gconstpointer data)
{
  return FALSE;
}

/* @taken: each id → how many have wanted it, so that a thousand namesakes need no long search. */
static WtId
claim_id (GHashTable *taken, const char *name, const char *fallback)
{
  WtId stem = wt_id_from_name (name, fallback, never_taken, NULL);
  guint count = GPOINTER_TO_UINT (g_hash_table_lookup (taken, stem));
  WtId id = stem;

  while (g_hash_table_contains (taken, id)) {
    g_autofree char *numbered = g_strdup_printf ("%s-%u", stem, ++count);
    id = wt_id (numbered);
  }
  g_hash_table_insert (taken, (gpointer) id, GUINT_TO_POINTER (1));
  g_hash_table_insert (taken, (gpointer) stem, GUINT_TO_POINTER (MAX (count, 1)));
  return id;
}

/* This and the next two rely on the provinces being in the regions' order. */
static gboolean
add_provinces (const WtDraft *draft, WtCampaign *campaign, GError **error)
{
  g_autoptr (GHashTable) taken = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < draft->regions->len; i++) {
    const WtRegion *region = draft->regions->pdata[i];
    WtProvince *province = wt_list_add_new (&campaign->provinces, &wt_province_type);
    province->name = wt_region_name (region);
    province->id = claim_id (taken, province->name, "province");
    province->terrain = region->terrain;
    province->shape = wt_outline_to_shape (region->outline, WT_DRAFT_DECIMALS, error);
    if (!province->shape) {
      g_prefix_error (error, "%s: ", province->name);
      return FALSE;
    }
  }
  return TRUE;
}

static void
add_factions (const WtDraft *draft, WtCampaign *campaign)
{
  g_autoptr (GHashTable) taken = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) by_name = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < draft->regions->len; i++) {
    const char *owner = ((const WtRegion *) draft->regions->pdata[i])->owner;
    if (!owner)
      continue;
    g_autofree char *folded = g_utf8_casefold (owner, -1);
    WtFaction *faction = g_hash_table_lookup (by_name, folded);
    if (!faction) {
      faction = wt_list_add_new (&campaign->factions, &wt_faction_type);
      faction->id = claim_id (taken, owner, "faction");
      faction->name = owner;
      g_hash_table_insert (by_name, g_steal_pointer (&folded), faction);
    }
    ((WtProvince *) wt_list_edit (&campaign->provinces, i))->owner = faction->id;
  }
}

static void
add_borders (const WtDraft *draft, WtCampaign *campaign)
{
  g_autoptr (GArray) pairs = wt_find_adjacent (draft->regions);
  for (guint i = 0; i < pairs->len; i++) {
    WtPair pair = g_array_index (pairs, WtPair, i);
    WtProvince *a = wt_list_edit (&campaign->provinces, pair.a);
    WtProvince *b = wt_list_edit (&campaign->provinces, pair.b);
    wt_ids_append (&a->borders, b->id);
    wt_ids_append (&b->borders, a->id);
  }
}

static void
note_names (WtDraft *draft)
{
  g_autoptr (GHashTable) counts = g_hash_table_new (NULL, NULL);
  g_autoptr (GPtrArray) unnamed = g_ptr_array_new ();
  g_autoptr (GPtrArray) repeated = g_ptr_array_new ();

  for (guint i = 0; i < draft->regions->len; i++) {
    const WtRegion *region = draft->regions->pdata[i];
    guint count = GPOINTER_TO_UINT (g_hash_table_lookup (counts, region->name));
    g_hash_table_insert (counts, (gpointer) region->name, GUINT_TO_POINTER (count + 1));
    if (!region->name || count == 1)
      g_ptr_array_add (region->name ? repeated : unnamed, (gpointer) wt_region_name (region));
  }
  WT_DRAFT_NOTE_NAMES (
      draft, unnamed,
      g_dngettext (GETTEXT_PACKAGE, "%u province has no name, and was given a number: %s.",
                   "%u provinces have no name, and were given numbers: %s.", unnamed->len));
  WT_DRAFT_NOTE_NAMES (
      draft, repeated,
      g_dngettext (GETTEXT_PACKAGE, "%u name belongs to several provinces, which stay apart: %s.",
                   "%u names belong to several provinces, which stay apart: %s.", repeated->len));
}

static void
note_isolated (WtDraft *draft, const WtList *provinces)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  WT_FOREACH (WtProvince, province, provinces)
    if (!province->borders && provinces->len > 1)
      g_ptr_array_add (names, (gpointer) province->name);
  WT_DRAFT_NOTE_NAMES (
      draft, names,
      g_dngettext (GETTEXT_PACKAGE,
                   "%u province borders no other, so no force can march there: %s.",
                   "%u provinces border no other, so no force can march there: %s.", names->len));
}

WtCampaign *
wt_draft_finish (WtDraft *draft, GError **error)
{
  g_autoptr (WtCampaign) campaign = wt_campaign_new (wt_built_in_rules ());

  wt_mend_regions (draft);
  if (draft->regions->len == 0) {
    g_set_error (error, WT_ERROR, WT_ERROR_INVALID,
                 _ ("no shape in the file encloses any ground; draw each province as a polygon"));
    return NULL;
  }
  campaign->name = draft->name;
  if (!add_provinces (draft, campaign, error))
    return NULL;
  add_factions (draft, campaign);
  add_borders (draft, campaign);
  if (!wt_campaign_settle (campaign, NULL, error))
    return NULL;
  note_names (draft);
  note_isolated (draft, campaign->provinces);
  return g_steal_pointer (&campaign);
}
