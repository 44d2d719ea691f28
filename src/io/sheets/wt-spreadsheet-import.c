#include "wt-spreadsheet-import.h"

#include "wt-check.h"
#include "wt-error.h"
#include "wt-file.h"
#include "wt-labels.h"
#include "wt-language.h"
#include "wt-spreadsheet-cells.h"
#include "wt-suggest.h"
#include "wt-table.h"
#include "wt-xml-value.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define SHORTEST_HEADING 3

/* The places of a WtNamed's first two fields. */
enum { ID, NAME };

typedef struct {
  WtSpreadsheet sheet;
  const WtRecordType *type;
  const char *name_headings; /* besides "name" */
} Kind;

/* Besides the English, which is the field's own name. */
static const char *const headings[] = {
  /* Translators: this and the next head the columns of a spreadsheet. You may give several, parted
   * by "|". The English ones are always understood. */
  NC_ ("heading", "id"),
  NC_ ("heading", "name"),
  NC_ ("heading", "strength"),
  NC_ ("heading", "fortitude"),
  NC_ ("heading", "movement"),
  NC_ ("heading", "traits"),
  NC_ ("heading", "needs"),
  NC_ ("heading", "requisition"),
  NC_ ("heading", "culture"),
  NC_ ("heading", "gottreich"),
  NC_ ("heading", "levy"),
  NC_ ("heading", "advantage-strength"),
  NC_ ("heading", "advantage-traits"),
  NC_ ("heading", "arm"),
  NC_ ("heading", "faction"),
  NC_ ("heading", "morale"),
  NC_ ("heading", "warlord"),
  NC_ ("heading", "wages-war"),
  NC_ ("heading", "vanity"),
  NC_ ("heading", "secret-note"),
  NC_ ("heading", "public-note"),
};

static const Kind kinds[] = {
  { WT_SPREADSHEET_ROSTER, &wt_unit_type_type, N_ ("unit|unit type") },
  { WT_SPREADSHEET_COMMANDERS, &wt_commander_type, N_ ("commander|character") },
};

typedef struct {
  const Kind *kind;
  const WtTable *table;
  WtSpreadsheetImport *import;
  const WtCellReader *cells;
  int *columns; /* for each field, or -1 */
  WtNameIndex *index;
  GHashTable *lines; /* the line of each id that a row has had */
} Reading;

G_GNUC_PRINTF (2, 3)
static gboolean
refuse (GError **error, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error, g_error_new_valist (WT_ERROR, WT_ERROR_INVALID, format, arguments));
  va_end (arguments);
  return FALSE;
}

static gboolean
is_headed (const WtField *field, const char *heading)
{
  for (gsize i = 0; i < G_N_ELEMENTS (headings); i++)
    if (g_str_equal (headings[i], field->name) &&
        wt_table_is_among (heading, wt_language_words ("heading", headings[i])))
      return TRUE;
  return FALSE;
}

/* Returns: the place of the only figure whose name begins with @heading, as "Str" does; or -1. */
static int
find_shortened (const Kind *kind, const char *heading)
{
  g_autofree char *stem =
      g_strndup (heading, strlen (heading) - (g_str_has_suffix (heading, ".") ? 1 : 0));
  int found = -1;

  WT_FOREACH_FIELD (field, kind->type) {
    if (field->kind != WT_FIELD_INT || strlen (stem) < SHORTEST_HEADING ||
        strchr (field->name, '-') || !g_str_has_prefix (field->name, stem))
      continue;
    if (found >= 0)
      return -1;
    found = (int) (field - kind->type->fields);
  }
  return found;
}

/* Returns: the place of the field that a folded @heading names in full, or -1. */
static int
find_named (const Kind *kind, const char *heading)
{
  WT_FOREACH_FIELD (field, kind->type) {
    g_autofree char *name = wt_field_is_attribute (field) ? wt_table_fold (field->name) : NULL;
    if (g_strcmp0 (name, heading) == 0)
      return (int) (field - kind->type->fields);
  }
  WT_FOREACH_FIELD (field, kind->type)
    if (wt_field_is_attribute (field) && is_headed (field, heading))
      return (int) (field - kind->type->fields);
  return wt_table_is_word (heading, kind->name_headings) ? NAME : -1;
}

static int
find_field (const Kind *kind, const char *heading)
{
  int field = find_named (kind, heading);

  return field >= 0 ? field : find_shortened (kind, heading);
}

static gboolean
is_heading (const char *heading, gconstpointer kind)
{
  return find_field (kind, heading) >= 0;
}

/* Returns: (transfer full) (nullable) */
static WtTable *
parse (const char *text, const char *source, const Kind **kind, GError **error)
{
  g_autoptr (WtTable) first = wt_table_parse (text, source, is_heading, &kinds[0], error);
  g_autoptr (WtTable) second =
      first ? wt_table_parse (text, source, is_heading, &kinds[1], error) : NULL;

  if (!second)
    return NULL;
  if (first->known == second->known || MAX (first->known, second->known) < 2) {
    refuse (error, _ ("no row of headings tells what this is; a roster has columns such as 'name' "
                      "and 'strength', and commanders have 'name' and 'faction'"));
    wt_file_prefix_error (error, source, first->header ? first->header->line : 1);
    return NULL;
  }
  *kind = &kinds[second->known > first->known];
  return *kind == kinds ? g_steal_pointer (&first) : g_steal_pointer (&second);
}

gboolean
wt_spreadsheet_recognise (const char *text)
{
  const Kind *kind = NULL;
  g_autoptr (WtTable) table = parse (text, "", &kind, NULL);

  return table != NULL;
}

static gboolean
is_named_in_full (const Reading *reading, int field)
{
  for (guint i = 0; i < reading->table->header->len; i++) {
    g_autofree char *heading = wt_table_fold (reading->table->header->cells[i]);
    if (find_named (reading->kind, heading) == field)
      return TRUE;
  }
  return FALSE;
}

static gboolean
read_header (Reading *reading, GError **error)
{
  const WtRow *header = reading->table->header;

  for (guint i = 0; i < reading->kind->type->n_fields; i++)
    reading->columns[i] = -1;
  for (guint i = 0; i < header->len; i++) {
    g_autofree char *heading = wt_table_fold (header->cells[i]);
    int field = find_field (reading->kind, heading);
    if (field >= 0 && find_named (reading->kind, heading) < 0 && is_named_in_full (reading, field))
      field = -1;
    if (field >= 0 && reading->columns[field] >= 0)
      return refuse (error, _ ("columns %d and %u both give '%s'; take one out"),
                     reading->columns[field] + 1, i + 1, reading->kind->type->fields[field].name);
    if (field >= 0)
      reading->columns[field] = (int) i;
    else if (*heading)
      g_ptr_array_add (reading->import->unread, wt_excerpt (header->cells[i]));
  }
  if (reading->table->rows->len > WT_SPREADSHEET_MAX_ROWS)
    return refuse (error, _ ("a sheet can have at most %d rows"), WT_SPREADSHEET_MAX_ROWS);
  return reading->columns[ID] >= 0 || reading->columns[NAME] >= 0 ||
         refuse (error, _ ("no column is headed 'name' or 'id'; add one"));
}

static gboolean
is_taken (WtId id, gconstpointer data)
{
  const Reading *reading = data;
  return wt_list_find (reading->import->known, id) || g_hash_table_contains (reading->lines, id);
}

/* A name in another script gives no id. Its line stands in, which saves counting up to a free one.
 */
static gboolean
invent_id (const Reading *reading, const WtRow *row, WtId *id, GError **error)
{
  const char *name = wt_row_cell (row, reading->columns[NAME]);
  g_autofree char *folded = wt_table_fold (name);
  g_autofree char *fallback = g_strdup_printf ("%s-%u", reading->kind->type->name, row->line);

  if (row->len < 2 || wt_table_is_word (folded, N_ ("total|totals")))
    return refuse (error, _ ("this row looks like a remark or a total; take it out, or give it an "
                             "id to have it added"));
  *id = wt_id_from_name (name, fallback, is_taken, reading);
  return TRUE;
}

/* Finds the id of the record that @row is about, or a new one. */
static gboolean
identify (const Reading *reading, const WtRow *row, WtId *id, GError **error)
{
  const char *given = wt_row_cell (row, reading->columns[ID]);
  const char *name = wt_row_cell (row, reading->columns[NAME]);

  if (!*given && !*name)
    return refuse (error, _ ("this row has neither a name nor an id; give it one, or take it out"));
  if (*given) {
    g_autofree char *lower = g_utf8_strdown (given, -1);
    const WtList *known = reading->import->known;
    *id = wt_id (!wt_list_find (known, given) && wt_list_find (known, lower) ? lower : given);
  } else if (!wt_name_index_find (reading->index, name, id, error)) {
    return FALSE;
  }
  if (!*id && !invent_id (reading, row, id, error))
    return FALSE;

  guint earlier = GPOINTER_TO_UINT (g_hash_table_lookup (reading->lines, *id));
  g_autofree char *quoted = wt_excerpt (*given ? given : name);
  g_hash_table_insert (reading->lines, (gpointer) *id, GUINT_TO_POINTER (row->line));
  return !earlier ||
         refuse (error, _ ("'%s' is on line %u too; take one out, or give each its own id"), quoted,
                 earlier);
}

static gboolean
read_fields (const Reading *reading, const WtRow *row, guint first, gpointer record, GError **error)
{
  const WtRecordType *type = reading->kind->type;

  for (guint i = first; i < type->n_fields; i++) {
    const WtField *field = &type->fields[i];
    if (reading->columns[i] >= 0 && !wt_cell_read (reading->cells, field, record,
                                                   wt_row_cell (row, reading->columns[i]), error))
      return FALSE;
    if ((field->flags & WT_FIELD_REQUIRED) && wt_xml_value_is_default (field, record))
      return refuse (error, _ ("this row is new to the campaign, so it needs a '%s'"), field->name);
  }
  return wt_record_check (record, type->name, error);
}

static gboolean
read_row (Reading *reading, const WtRow *row, GError **error)
{
  WtSpreadsheetImport *import = reading->import;
  WtId id = NULL;

  if (row->len > reading->table->header->len)
    return refuse (error, _ ("this row has more cells than there are headings; head every column, "
                             "and put quotation marks around a cell that holds a separator"));
  if (!identify (reading, row, &id, error))
    return FALSE;

  const WtNamed *before = wt_list_find (import->known, id);
  g_autoptr (WtList) read = NULL;
  WtNamed *record = before ? wt_record_copy (before) : wt_record_new (reading->kind->type);
  wt_list_append (&read, record);
  record->id = id;
  /* A name that served to find the record does not rename it, and nor does an empty cell. */
  gboolean keeps_name = before && (!*wt_row_cell (row, reading->columns[ID]) ||
                                   !*wt_row_cell (row, reading->columns[NAME]));
  if (!read_fields (reading, row, keeps_name ? NAME + 1 : NAME, record, error))
    return FALSE;
  if (before && wt_record_equal (before, record)) {
    import->unchanged++;
    return TRUE;
  }
  import->changed += before != NULL;
  import->added += before == NULL;
  wt_name_index_add (reading->index, record);
  wt_list_append (&import->records, wt_record_ref (record));
  return TRUE;
}

static gboolean
read_table (Reading *reading, const char *source, GError **error)
{
  const WtRow *row = reading->table->header;
  gboolean read = read_header (reading, error);

  for (guint i = 0; read && i < reading->table->rows->len; i++) {
    row = reading->table->rows->pdata[i];
    read = read_row (reading, row, error);
  }
  if (!read)
    wt_file_prefix_error (error, source, row->line);
  return read;
}

WtSpreadsheetImport *
wt_spreadsheet_import (const WtCampaign *campaign, const char *text, const char *source,
                       GError **error)
{
  const Kind *kind = NULL;
  g_autoptr (WtTable) table = parse (text, source, &kind, error);

  if (!table)
    return NULL;
  g_autoptr (WtSpreadsheetImport) import = g_new0 (WtSpreadsheetImport, 1);
  import->sheet = kind->sheet;
  import->known = kind->sheet == WT_SPREADSHEET_ROSTER ? wt_campaign_roster (campaign)
                                                       : wt_list_ref (campaign->commanders);
  import->unread = g_ptr_array_new_with_free_func (g_free);

  g_auto (WtCellReader) cells = { 0 };
  g_autofree int *columns = g_new0 (int, kind->type->n_fields);
  g_autoptr (WtNameIndex) index = wt_name_index_new (import->known);
  g_autoptr (GHashTable) lines = g_hash_table_new (NULL, NULL);
  wt_cell_reader_init (&cells, campaign);
  if (!read_table (&(Reading){ kind, table, import, &cells, columns, index, lines }, source, error))
    return NULL;
  return g_steal_pointer (&import);
}

void
wt_spreadsheet_import_free (WtSpreadsheetImport *import)
{
  wt_list_unref (import->known);
  wt_list_unref (import->records);
  g_ptr_array_unref (import->unread);
  g_free (import);
}

static char *
shorten (const char *cell)
{
  return *cell ? wt_excerpt (cell) : g_strdup ("—");
}

char *
wt_spreadsheet_import_describe (const WtSpreadsheetImport *import, const WtNamed *record)
{
  const WtNamed *before = wt_list_find (import->known, record->id);
  const WtRecordType *type = wt_record_type (record);
  GString *list = g_string_new (NULL);

  for (guint i = before ? NAME : NAME + 1; i < type->n_fields; i++) {
    const WtField *field = &type->fields[i];
    if (!wt_field_is_attribute (field))
      continue;
    g_autofree char *now = wt_spreadsheet_cell (field, record);
    g_autofree char *was = before ? wt_spreadsheet_cell (field, before) : NULL;
    if (before ? g_str_equal (was, now)
               : wt_xml_value_is_default (field, record) && !(field->flags & WT_FIELD_ALWAYS))
      continue;
    g_autofree char *to = shorten (now);
    g_autofree char *from = was ? shorten (was) : NULL;
    /* Translators: a column's heading, then its value, or its old and new values. */
    g_autofree char *item = from ? g_strdup_printf (_ ("%s: %s → %s"), field->name, from, to)
                                 : g_strdup_printf (_ ("%s: %s"), field->name, to);
    wt_text_list_add (list, item);
  }
  return g_string_free (list, FALSE);
}

char *
wt_spreadsheet_import_summary (const WtSpreadsheetImport *import)
{
  GString *text = g_string_new (NULL);
  g_autoptr (GString) unread = g_string_new (NULL);

  g_string_printf (text,
                   import->sheet == WT_SPREADSHEET_ROSTER
                       ? _ ("Unit types: %u new, %u changed, %u unchanged.")
                       : _ ("Commanders: %u new, %u changed, %u unchanged."),
                   import->added, import->changed, import->unchanged);
  for (guint i = 0; i < MIN (import->unread->len, 20); i++)
    wt_text_list_add (unread, import->unread->pdata[i]);
  if (unread->len > 0) {
    g_string_append_c (text, '\n');
    g_string_append_printf (text,
                            WT_PLURAL ("%u column is not known, and was not read: %s.",
                                       "%u columns are not known, and were not read: %s.",
                                       import->unread->len),
                            import->unread->len, unread->str);
  }
  return g_string_free (text, FALSE);
}
