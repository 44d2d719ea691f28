#include "wt-spreadsheet-cells.h"

#include "wt-error.h"
#include "wt-spreadsheet.h"
#include "wt-suggest.h"
#include "wt-table.h"
#include "wt-xml-value.h"

#include <glib/gi18n-lib.h>
#include <string.h>

/* Stands in an index for a word that several records answer to. */
static const char several[] = "";

static void
index_word (WtNameIndex *index, const char *word, WtId id)
{
  char *key = wt_table_fold (word);
  WtId earlier = g_hash_table_lookup (index, key);

  g_hash_table_insert (index, key, (gpointer) (earlier && earlier != id ? several : id));
}

void
wt_name_index_add (WtNameIndex *index, const WtNamed *record)
{
  index_word (index, record->id, record->id);
  index_word (index, wt_name (record), record->id);
}

WtNameIndex *
wt_name_index_new (const WtList *records)
{
  WtNameIndex *index = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  WT_FOREACH (WtNamed, record, records)
    wt_name_index_add (index, record);
  return index;
}

gboolean
wt_name_index_find (WtNameIndex *index, const char *text, WtId *id, GError **error)
{
  g_autofree char *key = wt_table_fold (text);

  *id = g_hash_table_lookup (index, key);
  if (*id != several)
    return TRUE;
  g_autofree char *quoted = wt_excerpt (text);
  g_set_error (error, WT_ERROR, WT_ERROR_INVALID,
               _ ("more than one is called '%s'; give the id of the one that is meant"), quoted);
  return FALSE;
}

void
wt_cell_reader_init (WtCellReader *reader, const WtCampaign *campaign)
{
  g_autoptr (WtList) roster = wt_campaign_roster (campaign);

  *reader = (WtCellReader){ campaign->factions, wt_name_index_new (campaign->factions),
                            g_hash_table_new (g_str_hash, g_str_equal) };
  WT_FOREACH (WtUnitType, type, roster)
    WT_FOREACH_ID (good, type->needs)
      g_hash_table_add (reader->goods, (gpointer) good);
  WT_FOREACH (WtFaction, faction, campaign->factions)
    WT_FOREACH (WtStock, stock, faction->stock)
      g_hash_table_add (reader->goods, (gpointer) stock->good);
}

void
wt_cell_reader_clear (WtCellReader *reader)
{
  g_clear_pointer (&reader->faction_index, g_hash_table_unref);
  g_clear_pointer (&reader->goods, g_hash_table_unref);
}

/* "Crown" will do for "The Crown", where no other name ends so. */
static gboolean
find_by_last_words (const WtList *factions, const char *cell, WtId *id)
{
  g_autofree char *folded = wt_table_fold (cell);
  g_autofree char *ending = g_strconcat (" ", folded, NULL);
  const WtFaction *found = NULL;

  WT_FOREACH (WtFaction, faction, factions) {
    g_autofree char *name = wt_table_fold (wt_name (faction));
    if (!g_str_has_suffix (name, ending))
      continue;
    if (found)
      return FALSE;
    found = faction;
  }
  *id = found ? found->id : NULL;
  return found != NULL;
}

static gboolean
read_faction (const WtCellReader *reader, const char *cell, WtId *faction, GError **error)
{
  if (wt_list_find (reader->factions, cell))
    *faction = wt_id (cell);
  else if (!wt_name_index_find (reader->faction_index, cell, faction, error))
    return FALSE;
  if (*faction || find_by_last_words (reader->factions, cell, faction))
    return TRUE;

  WtSuggestion suggestion = { .typed = cell };
  g_autofree char *quoted = wt_excerpt (cell);
  g_autofree char *problem = g_strdup_printf (_ ("no faction is called '%s'"), quoted);
  wt_suggestion_offer_records (&suggestion, reader->factions);
  wt_suggestion_set_error (&suggestion, problem, _ ("add it to the campaign first"), error);
  return FALSE;
}

/* Lest "Weapons" or "2 weapons" make a new good that no faction will ever have. */
static gboolean
match_goods (const WtCellReader *reader, WtIds **goods, GError **error)
{
  g_autoptr (GPtrArray) matched = g_ptr_array_new ();

  WT_FOREACH_ID (good, *goods) {
    g_autofree char *lower = g_utf8_strdown (good, -1);
    WtId known = g_hash_table_lookup (reader->goods, good);
    known = known ? known : g_hash_table_lookup (reader->goods, lower);
    if (!known && strpbrk (good, "0123456789") && !good[strspn (good, "0123456789xX")]) {
      g_set_error_literal (error, WT_ERROR, WT_ERROR_INVALID,
                           _ ("'needs' takes no numbers; write a good once for each that is "
                              "needed, as in 'weapons weapons horses'"));
      return FALSE;
    }
    g_ptr_array_add (matched, (gpointer) (known ? known : good));
  }
  wt_ids_take (goods, wt_ids_new ((const WtId *) matched->pdata, matched->len));
  return TRUE;
}

/* Returns: (transfer full): @cell in the words that a campaign file uses. */
static char *
respell (const WtField *field, const char *cell)
{
  /* Not ".000", which may be a thousand. */
  static const char *const no_fraction[] = { ".0", ".00", ",0", ",00", NULL };
  gsize whole = strspn (cell, "0123456789");

  if (field->kind == WT_FIELD_INT && whole > 0 && g_strv_contains (no_fraction, cell + whole))
    return g_strndup (cell, whole);
  if (field->kind != WT_FIELD_BOOL && !field->words)
    return g_strdup (cell);

  g_autofree char *folded = wt_table_fold (cell);
  GString *text = g_string_new (folded);
  if (field->kind == WT_FIELD_BOOL && wt_table_is_word (folded, N_ ("yes|true")))
    g_string_assign (text, "true");
  if (field->kind == WT_FIELD_BOOL && wt_table_is_word (folded, N_ ("no|false")))
    g_string_assign (text, "false");
  for (int i = 0; field->words && i < field->words->len; i++) {
    g_autofree char *spaced = g_strdelimit (g_strdup (field->words->words[i]), "-", ' ');
    g_string_replace (text, spaced, field->words->words[i], 0);
  }
  return g_string_free (text, FALSE);
}

/* A table keeps neither the spaces around a text nor the kind of its line ends. */
static gboolean
is_unchanged (const WtField *field, gconstpointer record, const char *cell)
{
  g_autofree char *now = wt_spreadsheet_cell (field, record);
  g_autoptr (GString) text = g_string_new (g_strstrip (now));

  g_string_replace (text, "\r\n", "\n", 0);
  return g_str_equal (g_strdelimit (text->str, "\r", '\n'), cell);
}

gboolean
wt_cell_read (const WtCellReader *reader, const WtField *field, gpointer record, const char *cell,
              GError **error)
{
  gboolean empties =
      field->kind == WT_FIELD_TEXT || field->kind == WT_FIELD_IDS || field->kind == WT_FIELD_FLAGS;

  if ((!*cell && !empties) || is_unchanged (field, record, cell))
    return TRUE;
  if (field->refers == WT_REFERS_FACTION)
    return read_faction (reader, cell, &WT_FIELD_VALUE (WtId, record, field), error);

  g_autofree char *text = respell (field, cell);
  return wt_xml_value_read (field, record, text, error) &&
         (field->kind != WT_FIELD_IDS ||
          match_goods (reader, &WT_FIELD_VALUE (WtIds *, record, field), error));
}
