#include "wt-spreadsheet.h"

#include "wt-fields.h"
#include "wt-file.h"
#include "wt-labels.h"
#include "wt-order-sheet.h"
#include "wt-table.h"
#include "wt-theater.h"
#include "wt-xml-value.h"

#include <csv.h>
#include <string.h>

const WtWords wt_spreadsheet_words = WORDS ("orders", "forces", "roster", "commanders");

char *
wt_spreadsheet_cell (const WtField *field, gconstpointer record)
{
  GString *cell = g_string_new (NULL);

  if (field->kind != WT_FIELD_ID && field->kind != WT_FIELD_TEXT)
    wt_xml_value_write (field, record, cell);
  else if (!wt_xml_value_is_default (field, record))
    g_string_append (cell, WT_FIELD_VALUE (const char *, record, field));
  return g_string_free (cell, FALSE);
}

/* Other separators are quoted too: a spreadsheet that split at one could find a formula after. */
static void
add_cell (GString *out, const char *text)
{
  g_autofree char *cell = g_strconcat (wt_table_needs_guard (text) ? "'" : "", text, NULL);
  gsize start = out->len;
  gsize length = strlen (cell);

  if (strpbrk (cell, ",;\t\"\r\n")) {
    g_string_set_size (out, start + csv_write (NULL, 0, cell, length));
    csv_write (out->str + start, out->len - start, cell, length);
  } else {
    g_string_append (out, cell);
  }
  g_string_append_c (out, ',');
}

static void
end_row (GString *out)
{
  g_string_truncate (out, out->len - 1);
  g_string_append (out, "\r\n");
}

static void
write_orders (const WtCampaign *campaign, GString *out)
{
  g_auto (GStrv) headings = wt_sheet_headings ();

  for (char **heading = headings; *heading; heading++)
    add_cell (out, *heading);
  end_row (out);
  WT_FOREACH (WtCommander, commander, campaign->commanders) {
    for (int slot = 0; slot < wt_theater_slots (commander); slot++) {
      add_cell (out, wt_name (commander));
      g_string_append (out, ",,\r\n");
    }
  }
}

/* Returns: (transfer full): such as "Lancers ×2, Archers ×1", in order of first appearance. */
static char *
list_units (const WtCampaign *campaign, const WtForce *force)
{
  g_autoptr (GHashTable) counts = g_hash_table_new (NULL, NULL);
  GString *list = g_string_new (NULL);

  WT_FOREACH_UNIT (unit, force->files) {
    guint count = GPOINTER_TO_UINT (g_hash_table_lookup (counts, unit->type));
    g_hash_table_insert (counts, (gpointer) unit->type, GUINT_TO_POINTER (count + 1));
  }
  WT_FOREACH_UNIT (unit, force->files) {
    guint count = GPOINTER_TO_UINT (g_hash_table_lookup (counts, unit->type));
    if (g_hash_table_remove (counts, unit->type)) {
      const WtUnitType *type = wt_campaign_unit_type (campaign, unit->type);
      g_autofree char *item = g_strdup_printf ("%s ×%u", wt_name (type), count);
      wt_text_list_add (list, item);
    }
  }
  return g_string_free (list, FALSE);
}

static void
write_forces (const WtCampaign *campaign, GString *out)
{
  g_string_append (out,
                   "id,name,commander,faction,province,status,units,size,hunger,experience\r\n");
  WT_FOREACH (WtForce, force, campaign->forces) {
    const WtCommander *commander = wt_campaign_commander (campaign, force->commander);
    const WtFaction *faction = wt_campaign_faction_of (campaign, force);
    const WtProvince *province = wt_campaign_province (campaign, force->province);
    g_autofree char *status = wt_statuses_text (wt_force_status (force));
    g_autofree char *units = list_units (campaign, force);

    add_cell (out, force->id);
    add_cell (out, wt_name (force));
    add_cell (out, commander ? wt_name (commander) : "");
    add_cell (out, faction ? wt_name (faction) : "");
    add_cell (out, wt_name (province));
    add_cell (out, status);
    add_cell (out, units);
    g_string_append_printf (out, "%d,%d,%d\r\n", wt_force_size (force), force->hunger,
                            force->experience);
  }
}

static void
write_records (const WtRecordType *type, const WtList *records, GString *out)
{
  WT_FOREACH_FIELD (field, type)
    if (wt_field_is_attribute (field))
      add_cell (out, field->name);
  end_row (out);
  WT_FOREACH (WtRecord, record, records) {
    WT_FOREACH_FIELD (field, type) {
      if (wt_field_is_attribute (field)) {
        g_autofree char *cell = wt_spreadsheet_cell (field, record);
        add_cell (out, cell);
      }
    }
    end_row (out);
  }
}

GString *
wt_spreadsheet_export (const WtCampaign *campaign, WtSpreadsheet sheet)
{
  /* Without the mark, Excel reads the file in the system's own encoding. */
  GString *out = g_string_new (WT_BYTE_ORDER_MARK);
  g_autoptr (WtList) roster = wt_campaign_roster (campaign);

  switch (sheet) {
  case WT_SPREADSHEET_ORDERS:
    write_orders (campaign, out);
    break;
  case WT_SPREADSHEET_FORCES:
    write_forces (campaign, out);
    break;
  case WT_SPREADSHEET_ROSTER:
    write_records (&wt_unit_type_type, roster, out);
    break;
  case WT_SPREADSHEET_COMMANDERS:
    write_records (&wt_commander_type, campaign->commanders, out);
    break;
  }
  return out;
}

gboolean
wt_spreadsheet_save (const WtCampaign *campaign, WtSpreadsheet sheet, const char *path,
                     GError **error)
{
  g_autoptr (GBytes) bytes = g_string_free_to_bytes (wt_spreadsheet_export (campaign, sheet));
  return wt_file_write (path, bytes, error);
}
