#include "wt-xml-value.h"

#include "wt-check.h"
#include "wt-error.h"
#include "wt-shape.h"
#include "wt-square.h"
#include "wt-suggest.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define SPACE " \t\r\n"

static gboolean
refuse (const WtField *field, const char *text, const char *advice, const WtSuggestion *suggestion,
        GError **error)
{
  g_autofree char *quoted = wt_excerpt (text);
  g_autofree char *problem = g_strdup_printf (_ ("'%s' cannot be '%s'"), field->name, quoted);
  wt_suggestion_set_error (suggestion ? suggestion : &(WtSuggestion){ 0 }, problem, advice, error);
  return FALSE;
}

static gboolean
read_word (const WtField *field, const WtWords *words, const char *word, int *value, GError **error)
{
  *value = wt_words_find (words, word);
  if (*value >= 0)
    return TRUE;

  WtSuggestion suggestion = { .typed = word };
  g_autoptr (GString) choices = g_string_new (NULL);
  for (int i = 0; i < words->len; i++) {
    wt_suggestion_offer (&suggestion, words->words[i]);
    g_string_append_printf (choices, "%s%s", i ? ", " : "", words->words[i]);
  }
  g_autofree char *advice = g_strdup_printf (_ ("choose from %s"), choices->str);
  return refuse (field, word, advice, &suggestion, error);
}

/* No id or word holds a comma or semicolon, so lists typed with them read as they were meant. */
static char *
next_word (char **text)
{
  char *word = *text + strspn (*text, SPACE ",;");
  char *end = word + strcspn (word, SPACE ",;");
  *text = *end ? end + 1 : end;
  *end = '\0';
  return *word ? word : NULL;
}

static gboolean
read_flags (const WtField *field, char *text, int *flags, GError **error)
{
  *flags = 0;
  for (const char *word; (word = next_word (&text));) {
    int bit;
    if (!read_word (field, field->words, word, &bit, error))
      return FALSE;
    *flags |= 1 << bit;
  }
  return TRUE;
}

static WtIds *
read_ids (char *text)
{
  g_autoptr (GPtrArray) ids = g_ptr_array_sized_new (16);
  for (const char *word; (word = next_word (&text));)
    g_ptr_array_add (ids, (gpointer) wt_id (word));
  return wt_ids_new ((const WtId *) ids->pdata, ids->len);
}

static gboolean
read_int (const WtField *field, const char *text, int *value, GError **error)
{
  char *end;
  gint64 number = g_ascii_strtoll (text, &end, 10);
  if (end == text || *end)
    return refuse (field, text, _ ("write a whole number in digits"), NULL, error);
  *value = (int) CLAMP (number, G_MININT, G_MAXINT);
  return wt_field_check_number (field, number, error);
}

static gboolean
read_bool (const WtField *field, const char *text, gboolean *value, GError **error)
{
  static const char *const truths[] = { "false", "true" };
  if (strcmp (text, "0") != 0 && strcmp (text, "1") != 0)
    return read_word (field, &(WtWords){ truths, 2 }, text, value, error);
  *value = *text == '1';
  return TRUE;
}

static gboolean
read_colour (const WtField *field, const char *text, int *colour, GError **error)
{
  if (text[0] != '#' || strlen (text) != 7 || strspn (text + 1, "0123456789abcdefABCDEF") != 6)
    return refuse (field, text, _ ("write a colour like #2a5db0"), NULL, error);
  *colour = (int) g_ascii_strtoll (text + 1, NULL, 16);
  return TRUE;
}

gboolean
wt_xml_value_read (const WtField *field, gpointer record, char *text, GError **error)
{
  gpointer value = G_STRUCT_MEMBER_P (record, field->offset);

  if (field->kind != WT_FIELD_TEXT)
    g_strstrip (text);
  switch (field->kind) {
  case WT_FIELD_ID:
  case WT_FIELD_TEXT:
    *(WtId *) value = *text ? wt_id (text) : NULL;
    return TRUE;
  case WT_FIELD_IDS:
    wt_ids_take (value, read_ids (text));
    return TRUE;
  case WT_FIELD_INT:
    return read_int (field, text, value, error);
  case WT_FIELD_SEED:
    return g_ascii_string_to_unsigned (text, 10, 0, G_MAXUINT64, value, NULL) ||
           refuse (field, text, _ ("write a whole number from 0, of up to 19 digits"), NULL, error);
  case WT_FIELD_BOOL:
    return read_bool (field, text, value, error);
  case WT_FIELD_ENUM:
    return read_word (field, field->words, text, value, error);
  case WT_FIELD_FLAGS:
    return read_flags (field, text, value, error);
  case WT_FIELD_COLOUR:
    return read_colour (field, text, value, error);
  case WT_FIELD_SHAPE:
    return !*text || (*(WtShape **) value = wt_shape_parse (text, error)) != NULL;
  case WT_FIELD_SQUARE:
    return (*(WtSquare *) value = wt_square_parse (text)) != WT_NO_SQUARE ||
           refuse (field, text, _ ("write a square like C12"), NULL, error);
  case WT_FIELD_CELLS:
    *(char **) value = g_ref_string_new (text);
    return TRUE;
  default:
    g_assert_not_reached ();
  }
}

gboolean
wt_xml_value_is_default (const WtField *field, gconstpointer record)
{
  switch (field->kind) {
  case WT_FIELD_ID:
  case WT_FIELD_TEXT:
  case WT_FIELD_IDS:
  case WT_FIELD_SHAPE:
  case WT_FIELD_CELLS:
    return WT_FIELD_VALUE (gpointer, record, field) == NULL;
  case WT_FIELD_SEED:
    return WT_FIELD_VALUE (guint64, record, field) == 0;
  default:
    return WT_FIELD_VALUE (int, record, field) == field->fallback;
  }
}

/* Tabs and line ends are escaped too, since a parser turns bare ones into spaces. */
static void
write_text (const char *text, GString *out)
{
  for (;;) {
    gsize plain = strcspn (text, "&<>\"\t\r\n");
    g_string_append_len (out, text, (gssize) plain);
    text += plain;
    switch (*text++) {
    case '\0':
      return;
    case '&':
      g_string_append (out, "&amp;");
      break;
    case '<':
      g_string_append (out, "&lt;");
      break;
    case '>':
      g_string_append (out, "&gt;");
      break;
    case '"':
      g_string_append (out, "&quot;");
      break;
    default:
      g_string_append_printf (out, "&#%d;", text[-1]);
    }
  }
}

/* A long history is mostly small numbers, and printf would be most of the time to save it. */
static void
write_int (int value, GString *out)
{
  if (value >= 0 && value <= 9) {
    g_string_append_c (out, (char) ('0' + value));
  } else {
    char digits[16];
    g_string_append_len (out, digits, g_snprintf (digits, sizeof digits, "%d", value));
  }
}

static void
write_list_item (const char *word, gsize start, GString *out)
{
  if (out->len > start)
    g_string_append_c (out, ' ');
  g_string_append (out, word);
}

void
wt_xml_value_write (const WtField *field, gconstpointer record, GString *out)
{
  gsize start = out->len;

  switch (field->kind) {
  case WT_FIELD_ID:
  case WT_FIELD_TEXT:
  case WT_FIELD_CELLS:
    write_text (WT_FIELD_VALUE (const char *, record, field), out);
    break;
  case WT_FIELD_IDS:
    WT_FOREACH_ID (id, WT_FIELD_VALUE (WtIds *, record, field))
      write_list_item (id, start, out);
    break;
  case WT_FIELD_INT:
    write_int (WT_FIELD_VALUE (int, record, field), out);
    break;
  case WT_FIELD_SEED:
    g_string_append_printf (out, "%" G_GUINT64_FORMAT, WT_FIELD_VALUE (guint64, record, field));
    break;
  case WT_FIELD_BOOL:
    g_string_append (out, WT_FIELD_VALUE (gboolean, record, field) ? "true" : "false");
    break;
  case WT_FIELD_ENUM:
    g_string_append (out, field->words->words[WT_FIELD_VALUE (int, record, field)]);
    break;
  case WT_FIELD_FLAGS:
    for (int bit = 0; bit < field->words->len; bit++)
      if (WT_FIELD_VALUE (int, record, field) & (1 << bit))
        write_list_item (field->words->words[bit], start, out);
    break;
  case WT_FIELD_COLOUR:
    g_string_append_printf (out, "#%06x", WT_FIELD_VALUE (guint, record, field));
    break;
  case WT_FIELD_SQUARE:
    g_string_append (out, wt_square_label (WT_FIELD_VALUE (WtSquare, record, field)).text);
    break;
  case WT_FIELD_SHAPE:
    write_text (WT_FIELD_VALUE (WtShape *, record, field)->wkt, out);
    break;
  default:
    g_assert_not_reached ();
  }
}
