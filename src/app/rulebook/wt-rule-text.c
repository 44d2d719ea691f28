#include "wt-rule-text.h"

#include "wt-widgets.h"

#include <md4c.h>

#define RULE_ID "\\b[A-Z][0-9]{1,2}\\b"
/* "<b>T8 A phase</b> †. First" has an id, a title, a ruling's mark, and then the text. */
#define RULE_OPENING "^<b>(" RULE_ID ")[ .]*(.*?)([.,]?)</b> *(†)?[. ]*"

typedef struct {
  GPtrArray *passages;
  GRegex *id, *opening;
  GString *markup; /* of the heading, paragraph, item or cell being read */
  WtBlock *table;  /* (nullable): the one being read */
  int next_number; /* of a numbered list's next item; 0 in any other list */
} Reader;

static WtPassage *
last_passage (const Reader *reader)
{
  return reader->passages->pdata[reader->passages->len - 1];
}

static char *
plain_text (const char *markup)
{
  char *text = NULL;
  pango_parse_markup (markup, -1, 0, NULL, &text, NULL, NULL);
  return text;
}

/* @id: (transfer full) (nullable) */
static void
add_passage (const Reader *reader, char *id, const char *title_markup)
{
  WtPassage *passage = g_new (WtPassage, 1);

  passage->id = id;
  passage->title = plain_text (title_markup);
  passage->words = g_string_new (NULL);
  passage->blocks = g_ptr_array_new ();
  g_string_printf (passage->words, "%s %s", id ? id : "", passage->title);
  g_ptr_array_add (reader->passages, passage);
}

static WtBlock *
add_block (const Reader *reader, WtBlock model)
{
  WtBlock *block = g_memdup2 (&model, sizeof model);
  block->texts = g_ptr_array_new ();
  g_ptr_array_add (last_passage (reader)->blocks, block);
  return block;
}

static void
add_text (const Reader *reader, WtBlock *block)
{
  g_autofree char *plain = plain_text (reader->markup->str);

  g_string_append_printf (last_passage (reader)->words, " %s", plain);
  g_ptr_array_add (block->texts, g_regex_replace (reader->id, reader->markup->str, -1, 0,
                                                  "<a href=\"\\0\">\\0</a>", 0, NULL));
}

/* If the paragraph opens a rule, moves its id and title to a new passage. */
static void
open_rule (const Reader *reader)
{
  g_autoptr (GMatchInfo) match = NULL;
  int end;

  if (!g_regex_match (reader->opening, reader->markup->str, 0, &match))
    return;
  g_autofree char *name = g_match_info_fetch (match, 2);
  g_autofree char *stop = g_match_info_fetch (match, 3);
  g_autofree char *mark = g_match_info_fetch (match, 4);
  g_autofree char *title = g_strconcat (name, mark && *mark ? " " : NULL, mark, NULL);
  /* A rule with no title of its own is the whole of its section. */
  add_passage (reader, g_match_info_fetch (match, 1), *name ? title : last_passage (reader)->title);
  g_match_info_fetch_pos (match, 0, NULL, &end);
  g_string_erase (reader->markup, 0, end);
  /* Some titles are the first words of a sentence. */
  if (*name && *stop != '.' && !(mark && *mark)) {
    g_autofree char *words = g_strconcat (name, stop, " ", NULL);
    g_string_prepend (reader->markup, words);
  }
}

static int
enter_block (MD_BLOCKTYPE type, void *detail, void *data)
{
  Reader *reader = data;

  if (type == MD_BLOCK_OL || type == MD_BLOCK_UL)
    reader->next_number = type == MD_BLOCK_OL ? (int) ((MD_BLOCK_OL_DETAIL *) detail)->start : 0;
  else if (type == MD_BLOCK_TABLE)
    reader->table =
        add_block (reader, (WtBlock){ .kind = WT_BLOCK_TABLE,
                                      .n_columns = ((MD_BLOCK_TABLE_DETAIL *) detail)->col_count });
  return 0;
}

static int
leave_block (MD_BLOCKTYPE type, void *detail, void *data)
{
  Reader *reader = data;

  if (type == MD_BLOCK_P)
    open_rule (reader);
  if (type == MD_BLOCK_H)
    add_passage (reader, NULL, reader->markup->str);
  else if (type == MD_BLOCK_TH || type == MD_BLOCK_TD)
    add_text (reader, reader->table);
  else if (type == MD_BLOCK_LI && reader->markup->len > 0)
    add_text (reader, add_block (reader, (WtBlock){ .kind = WT_BLOCK_ITEM,
                                                    .number = reader->next_number }));
  else if (reader->markup->len > 0)
    add_text (reader, add_block (reader, (WtBlock){ .kind = WT_BLOCK_PARAGRAPH }));
  reader->next_number += type == MD_BLOCK_LI && reader->next_number > 0;
  g_string_truncate (reader->markup, 0);
  return 0;
}

/* Returns: (transfer none): the opening and closing tags. */
static const char *const *
span_tags (MD_SPANTYPE type)
{
  static const char *const code[] = { "<span face=\"monospace\" size=\"76%\">", "</span>" };
  static const char *const strong[] = { "<b>", "</b>" };
  static const char *const other[] = { "<i>", "</i>" };

  if (type == MD_SPAN_CODE)
    return code;
  return type == MD_SPAN_STRONG ? strong : other;
}

static int
enter_span (MD_SPANTYPE type, void *detail, void *data)
{
  g_string_append (((Reader *) data)->markup, span_tags (type)[0]);
  return 0;
}

static int
leave_span (MD_SPANTYPE type, void *detail, void *data)
{
  g_string_append (((Reader *) data)->markup, span_tags (type)[1]);
  return 0;
}

static int
read_text (MD_TEXTTYPE type, const MD_CHAR *text, MD_SIZE size, void *data)
{
  g_autofree char *escaped = g_markup_escape_text (text, size);
  g_string_append (((Reader *) data)->markup, type == MD_TEXT_SOFTBR ? " " : escaped);
  return 0;
}

const GPtrArray *
wt_rule_text_get (void)
{
  static const MD_PARSER parser = { .flags = MD_FLAG_TABLES | MD_FLAG_NOHTML,
                                    .enter_block = enter_block,
                                    .leave_block = leave_block,
                                    .enter_span = enter_span,
                                    .leave_span = leave_span,
                                    .text = read_text };
  static GPtrArray *passages;
  if (passages)
    return passages;

  g_autoptr (GBytes) source = g_resources_lookup_data (WT_RESOURCE ("rules/theater.md"), 0, NULL);
  g_autoptr (GRegex) id = g_regex_new (RULE_ID, 0, 0, NULL);
  g_autoptr (GRegex) opening = g_regex_new (RULE_OPENING, 0, 0, NULL);
  g_autoptr (GString) markup = g_string_new (NULL);
  Reader reader = {
    .passages = g_ptr_array_new (), .id = id, .opening = opening, .markup = markup
  };

  md_parse (g_bytes_get_data (source, NULL), g_bytes_get_size (source), &parser, &reader);
  passages = reader.passages;
  return passages;
}

int
wt_rule_text_find (const char *id)
{
  const GPtrArray *passages = wt_rule_text_get ();

  for (guint i = 0; id && i < passages->len; i++)
    if (g_strcmp0 (((const WtPassage *) passages->pdata[i])->id, id) == 0)
      return (int) i;
  return -1;
}
