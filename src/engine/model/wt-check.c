#include "wt-check.h"

#include "wt-error.h"
#include "wt-list.h"
#include "wt-suggest.h"

#include <glib/gi18n-lib.h>
#include <string.h>

gboolean
wt_field_check_number (const WtField *field, gint64 value, GError **error)
{
  if (value >= field->min && value <= field->max)
    return TRUE;
  g_autofree char *number = g_strdup_printf ("%" G_GINT64_FORMAT, value);
  g_set_error (error, WT_ERROR, WT_ERROR_INVALID, _ ("'%s' is %s; it must be from %d to %d"),
               field->name, number, field->min, field->max);
  return FALSE;
}

gboolean
wt_field_check_length (const WtField *field, guint len, const char *element, GError **error)
{
  if (len <= (guint) field->max)
    return TRUE;
  if (field->kind == WT_FIELD_IDS)
    g_set_error (error, WT_ERROR, WT_ERROR_LIMIT, _ ("'%s' lists too many ids; the limit is %d"),
                 field->name, field->max);
  else if (field->name)
    g_set_error (error, WT_ERROR, WT_ERROR_LIMIT, _ ("<%s> has too many <%s>; the limit is %d"),
                 element, field->name, field->max);
  else
    g_set_error (error, WT_ERROR, WT_ERROR_LIMIT, _ ("<%s> has too many entries; the limit is %d"),
                 field->wrapper ? field->wrapper : element, field->max);
  return FALSE;
}

static gboolean
check_id (const WtField *field, WtId id, GError **error)
{
  /* An id that must name something is checked by finding it, which gives a better message. */
  if (!id || field->refers != WT_REFERS_NOTHING || wt_id_is_valid (id))
    return TRUE;
  g_autofree char *quoted = wt_excerpt (id);
  g_set_error (
      error, WT_ERROR, WT_ERROR_INVALID,
      _ ("%s=\"%s\" is not an id; use up to %d letters, digits and hyphens, with no spaces"),
      field->name, quoted, WT_ID_MAX);
  return FALSE;
}

/* Whether XML can carry @text. */
static gboolean
is_savable (const char *text)
{
  if (!g_utf8_validate (text, -1, NULL))
    return FALSE;
  for (const char *at = text; *at; at = g_utf8_next_char (at)) {
    gunichar c = g_utf8_get_char (at);
    if ((c < ' ' && c != '\t' && c != '\n' && c != '\r') || c == 0xFFFE || c == 0xFFFF)
      return FALSE;
  }
  return TRUE;
}

static gboolean
check_text (const WtField *field, const char *text, GError **error)
{
  if (text && strlen (text) > WT_MAX_TEXT)
    g_set_error (error, WT_ERROR, WT_ERROR_LIMIT, _ ("'%s' is too long; the limit is %d bytes"),
                 field->name, WT_MAX_TEXT);
  else if (text && !is_savable (text))
    g_set_error (error, WT_ERROR, WT_ERROR_INVALID, _ ("'%s' holds a control character; remove it"),
                 field->name);
  else
    return TRUE;
  return FALSE;
}

static gboolean
lacks_child (const WtField *field, const char *element, GError **error)
{
  g_autoptr (GString) choices = g_string_new (NULL);
  for (const WtRecordType *const *type = field->types; *type; type++)
    g_string_append_printf (choices, "%s<%s>", choices->len ? ", " : "",
                            wt_field_element (field, *type));
  g_set_error (error, WT_ERROR, WT_ERROR_INVALID,
               field->name ? _ ("<%s> has no %s; add one, or remove it")
                           : _ ("<%s> is empty; it needs one of %s"),
               element, choices->str);
  return FALSE;
}

static gboolean
check_field (const WtField *field, gconstpointer record, const char *element, GError **error)
{
  gboolean required = (field->flags & WT_FIELD_REQUIRED) != 0;

  if (required && (field->kind == WT_FIELD_ID || field->kind == WT_FIELD_TEXT) &&
      !WT_FIELD_VALUE (WtId, record, field)) {
    g_set_error (error, WT_ERROR, WT_ERROR_INVALID, _ ("<%s> has no '%s'; add one"), element,
                 field->name);
    return FALSE;
  }
  switch (field->kind) {
  case WT_FIELD_ID:
    return check_id (field, WT_FIELD_VALUE (WtId, record, field), error);
  case WT_FIELD_IDS:
    WT_FOREACH_ID (id, WT_FIELD_VALUE (WtIds *, record, field))
      if (!check_id (field, id, error))
        return FALSE;
    return wt_field_check_length (field, wt_ids_len (WT_FIELD_VALUE (WtIds *, record, field)),
                                  element, error);
  case WT_FIELD_TEXT:
    return check_text (field, WT_FIELD_VALUE (const char *, record, field), error);
  case WT_FIELD_INT:
    return wt_field_check_number (field, WT_FIELD_VALUE (int, record, field), error);
  case WT_FIELD_CHILD:
    return !required || WT_FIELD_VALUE (gpointer, record, field) ||
           lacks_child (field, element, error);
  case WT_FIELD_CHILDREN: {
    guint len = wt_list_len (WT_FIELD_VALUE (WtList *, record, field));
    return len < (guint) field->min ? lacks_child (field, element, error)
                                    : wt_field_check_length (field, len, element, error);
  }
  default:
    return TRUE;
  }
}

gboolean
wt_record_check (gconstpointer record, const char *element, GError **error)
{
  WT_FOREACH_FIELD (field, wt_record_type (record))
    if (!check_field (field, record, element, error))
      return FALSE;
  return TRUE;
}
