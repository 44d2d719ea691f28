#include "wt-draft.h"

#include "wt-adjacency.h"
#include "wt-campaign-file.h"
#include "wt-draft-names.h"
#include "wt-draft-supply.h"
#include "wt-draft-war.h"
#include "wt-error.h"
#include "wt-generate.h"
#include "wt-mend.h"
#include "wt-source.h"
#include "wt-usual.h"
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
  wt_ids_unref (((WtDraftForce *) army)->units);
}

WtDraft *
wt_draft_new (GPtrArray *notes)
{
  WtDraft *draft = g_new0 (WtDraft, 1);
  draft->regions = g_ptr_array_new_with_free_func (free_region);
  draft->realms = g_array_new (FALSE, FALSE, sizeof (WtRealm));
  draft->armies = g_array_new (FALSE, FALSE, sizeof (WtDraftForce));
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
  wt_record_unref (draft->picture);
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

int
wt_pair_compare (gconstpointer one, gconstpointer other)
{
  const WtPair *a = one;
  const WtPair *b = other;
  return a->a != b->a ? (a->a > b->a) - (a->a < b->a) : (a->b > b->b) - (a->b < b->b);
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
  WtSettlement *settlement = wt_settlement_new_usual (kind, thousands);

  settlement->name = name;
  wt_list_append (&region->settlements, settlement);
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
  g_autofree char *name = g_strdup_printf ("Province %u", region->number);
  return wt_id (name);
}

WtBox
wt_regions_bounds (const GPtrArray *regions)
{
  WtBox bounds = WT_BOX_EMPTY;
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

/* One with no name of its own is known by its number in the file, in any language. */
static WtId
claim_province_id (GHashTable *taken, const WtRegion *region)
{
  if (region->name && !(region->name_is_made_up && region->number > 0))
    return wt_draft_claim_id (taken, region->name, "province");
  g_autofree char *numbered = g_strdup_printf ("province %u", region->number);
  return wt_draft_claim_id (taken, numbered, "province");
}

/* Until the campaign is settled, the provinces are in the regions' order. */
static gboolean
add_provinces (const WtDraft *draft, WtCampaign *campaign, GError **error)
{
  g_autoptr (GHashTable) taken = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < draft->regions->len; i++) {
    WtRegion *region = draft->regions->pdata[i];
    WtProvince *province = wt_list_add_new (&campaign->provinces, &wt_province_type);
    province->name = wt_region_name (region);
    province->id = region->id = claim_province_id (taken, region);
    province->terrain = region->terrain;
    province->walls = region->walls;
    province->settlements = wt_list_ref (region->settlements);
    if (region->outline->rings->len == 0)
      continue;
    province->shape = wt_outline_to_shape (region->outline, WT_DRAFT_DECIMALS, error);
    if (!province->shape) {
      g_prefix_error (error, C_ ("before what is wrong with it", "%s: "), province->name);
      return FALSE;
    }
  }
  return TRUE;
}

/* Returns: (transfer full) (element-type WtPair): each border once. */
static GArray *
list_borders (const WtDraft *draft)
{
  GArray *list = draft->tiled ? g_array_copy (draft->borders)
                              : wt_find_adjacent_around (draft->regions, draft->girth);
  WtPair *pairs = (WtPair *) list->data;
  guint kept = 0;

  for (guint i = 0; i < list->len; i++)
    pairs[i] = (WtPair){ MIN (pairs[i].a, pairs[i].b), MAX (pairs[i].a, pairs[i].b) };
  g_array_sort (list, wt_pair_compare);
  for (guint i = 0; i < list->len; i++)
    if (kept == 0 || wt_pair_compare (&pairs[kept - 1], &pairs[i]) != 0)
      pairs[kept++] = pairs[i];
  return g_array_set_size (list, kept);
}

static void
add_borders (const GArray *pairs, WtCampaign *campaign)
{
  for (guint i = 0; i < pairs->len; i++) {
    WtPair pair = g_array_index (pairs, WtPair, i);
    WtProvince *a = wt_list_edit (&campaign->provinces, pair.a);
    WtProvince *b = wt_list_edit (&campaign->provinces, pair.b);
    wt_ids_append (&a->borders, b->id);
    wt_ids_append (&b->borders, a->id);
  }
}

static void
add_picture (WtDraft *draft, WtCampaign *campaign)
{
  WtPicture *picture = g_steal_pointer (&draft->picture);
  WtBox box = draft->picture_box;

  if (!picture)
    return;
  picture->x = (int) round (box.x0);
  picture->y = (int) round (box.y0);
  picture->width = (int) ceil (box.x1) - picture->x;
  picture->height = (int) ceil (box.y1) - picture->y;
  campaign->picture = picture;
}

/* Offers to make up a war, on a map that has no forces. */
static gboolean
offer_war (WtDraft *draft, WtCampaign *campaign, GError **error)
{
  const char *choice =
      wt_source_choose_of (draft, WT_IMPORT_WAR, WT_CHOICE_NONE, WT_CHOICE_INVENT, TRUE, error);

  if (!choice || g_str_equal (choice, WT_CHOICE_NONE))
    return choice != NULL;
  if (!wt_generate_war (campaign, error))
    return FALSE;
  wt_draft_note (
      draft, "%s",
      campaign->forces
          ? _ ("Commanders, forces and their first orders were made up, with any "
               "factions and settlements that the map lacks.")
          : _ ("No war was made up, since no faction can have land in the map’s largest part."));
  return TRUE;
}

static void
note_isolated (WtDraft *draft, const WtList *provinces)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  WT_FOREACH (WtProvince, province, provinces)
    if (!province->borders && provinces->len > 1)
      g_ptr_array_add (names, (gpointer) province->name);
  WT_DRAFT_NOTE_NAMES (draft, names,
                       g_dngettext (GETTEXT_PACKAGE,
                                    "%u province borders no other, so no force can march there "
                                    "until you connect it in Edit Map: %s.",
                                    "%u provinces border no other, so no force can march there "
                                    "until you connect them in Edit Map: %s.",
                                    names->len));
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
  if (!wt_source_advance (draft, 0.85, error))
    return NULL;

  g_autoptr (GArray) borders = list_borders (draft);
  if (!wt_draft_name_regions (draft, borders, error) || !add_provinces (draft, campaign, error) ||
      !wt_source_advance (draft, 0.95, error))
    return NULL;
  add_borders (borders, campaign);
  add_picture (draft, campaign);
  wt_draft_add_war (draft, campaign);
  if (!wt_campaign_settle (campaign, NULL, error))
    return NULL;
  wt_draft_add_depots (draft, campaign);
  if (wt_list_len (campaign->forces) == 0 && !offer_war (draft, campaign, error))
    return NULL;
  wt_draft_add_refuge (draft, campaign);
  note_isolated (draft, campaign->provinces);
  return g_steal_pointer (&campaign);
}
