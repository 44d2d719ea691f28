#include "wt-draft.h"

#include "wt-adjacency.h"
#include "wt-campaign-file.h"
#include "wt-draft-war.h"
#include "wt-error.h"
#include "wt-mend.h"
#include "wt-source.h"
#include "wt-validate.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define LONGEST_NAME 200
#define NAMES_LISTED 5

static void
free_region (gpointer data)
{
  WtRegion *region = data;
  wt_outline_free (region->outline);
  wt_list_unref (region->settlements);
  g_free (region);
}

static void
clear_realm (gpointer realm)
{
  wt_ids_unref (((WtRealm *) realm)->allies);
}

static void
clear_army (gpointer army)
{
  wt_ids_unref (((WtArmy *) army)->units);
}

WtDraft *
wt_draft_new (GPtrArray *notes)
{
  WtDraft *draft = g_new0 (WtDraft, 1);
  draft->regions = g_ptr_array_new_with_free_func (free_region);
  draft->realms = g_array_new (FALSE, FALSE, sizeof (WtRealm));
  draft->armies = g_array_new (FALSE, FALSE, sizeof (WtArmy));
  draft->borders = g_array_new (FALSE, FALSE, sizeof (WtPair));
  g_array_set_clear_func (draft->realms, clear_realm);
  g_array_set_clear_func (draft->armies, clear_army);
  draft->notes = notes;
  return draft;
}

void
wt_draft_free (WtDraft *draft)
{
  g_ptr_array_unref (draft->regions);
  g_array_unref (draft->realms);
  g_array_unref (draft->armies);
  g_array_unref (draft->borders);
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

void
wt_draft_join (WtDraft *draft, guint a, guint b)
{
  WtPair pair = { a, b };
  if (a != b)
    g_array_append_val (draft->borders, pair);
}

void
wt_region_settle (WtRegion *region, WtSettlementKind kind, const char *name, double thousands)
{
  WtSettlement *settlement = wt_list_add_new (&region->settlements, &wt_settlement_type);

  settlement->kind = kind;
  settlement->name = name;
  if (kind == WT_SETTLEMENT_VILLAGE) {
    settlement->produces = wt_id ("rations");
    return;
  }
  settlement->population = (int) CLAMP (round (thousands), 1, WT_MAX_AMOUNT);
  settlement->buildings = (settlement->population + 2) / 3;
  settlement->requisition = (settlement->population + 1) / 2;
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

  /* Files are joined by name, and may not compose accents alike. */
  g_autofree char *composed =
      g_str_is_ascii (line->str) ? NULL : g_utf8_normalize (line->str, -1, G_NORMALIZE_NFC);
  return line->len > 0 ? wt_id (composed ? composed : line->str) : NULL;
}

int
wt_draft_colour (const char *text)
{
  const char *digits = text ? text + (text[0] == '#') : "";
  guint64 colour;

  return strlen (digits) == 6 && g_ascii_string_to_unsigned (digits, 16, 0, 0xFFFFFF, &colour, NULL)
             ? (int) colour
             : WT_NO_COLOUR;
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
WtId
wt_draft_claim_id (GHashTable *taken, const char *name, const char *fallback)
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

/* Until the campaign is settled, the provinces are in the regions' order. */
static gboolean
add_provinces (const WtDraft *draft, WtCampaign *campaign, GError **error)
{
  g_autoptr (GHashTable) taken = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < draft->regions->len; i++) {
    const WtRegion *region = draft->regions->pdata[i];
    WtProvince *province = wt_list_add_new (&campaign->provinces, &wt_province_type);
    province->name = wt_region_name (region);
    province->id = wt_draft_claim_id (taken, province->name, "province");
    province->terrain = region->terrain;
    province->walls = region->walls;
    province->settlements = wt_list_ref (region->settlements);
    if (region->outline->rings->len == 0)
      continue;
    province->shape = wt_outline_to_shape (region->outline, WT_DRAFT_DECIMALS, error);
    if (!province->shape) {
      g_prefix_error (error, "%s: ", province->name);
      return FALSE;
    }
  }
  return TRUE;
}

static void
add_borders (const WtDraft *draft, WtCampaign *campaign)
{
  g_autoptr (GArray) pairs = draft->tiled ? g_array_ref (draft->borders)
                                          : wt_find_adjacent_around (draft->regions, draft->girth);
  for (guint i = 0; i < pairs->len; i++) {
    WtPair pair = g_array_index (pairs, WtPair, i);
    WtProvince *a = wt_list_edit (&campaign->provinces, pair.a);
    WtProvince *b = wt_list_edit (&campaign->provinces, pair.b);
    if (!wt_ids_contain (a->borders, b->id)) {
      wt_ids_append (&a->borders, b->id);
      wt_ids_append (&b->borders, a->id);
    }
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

  if (!wt_source_advance (draft, 0.75, error))
    return NULL;
  wt_mend_regions (draft);
  if (draft->regions->len == 0) {
    g_set_error (error, WT_ERROR, WT_ERROR_INVALID,
                 _ ("no shape in the file encloses any ground; draw each province as a polygon"));
    return NULL;
  }
  campaign->name = draft->name;
  if (!wt_source_advance (draft, 0.85, error) || !add_provinces (draft, campaign, error) ||
      !wt_source_advance (draft, 0.95, error))
    return NULL;
  add_borders (draft, campaign);
  wt_draft_add_war (draft, campaign);
  if (!wt_campaign_settle (campaign, NULL, error))
    return NULL;
  note_names (draft);
  note_isolated (draft, campaign->provinces);
  return g_steal_pointer (&campaign);
}
