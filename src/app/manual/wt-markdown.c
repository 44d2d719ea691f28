#include "wt-markdown.h"

#include <md4c.h>
#include <pango/pango.h>
#include <string.h>

#define RULE_ID "\\b[BFKT][0-9]{1,3}\\b"
/* Elsewhere than in a rulebook, F5 is a key. */
#define RULE_ID_IN_PROSE "\\b[BKT][0-9]{1,3}\\b"
#define NOT_IN_LINK_OR_CODE "(?:<a .*?</a>|<span .*?</span>)(*SKIP)(*FAIL)|"
/* "<b>T8 A phase</b> †. First" has an id, a title, a ruling's mark, and then the text. */
#define RULE_OPENING "^<b>(" RULE_ID ")[ .]*(.*?)([.,]?)</b> *(†)?[. ]*"
/* "F4 Weather (ruling). First" and "F1 Squares are": a few words before a stop are a title. */
#define PLAIN_OPENING "^(" RULE_ID ") (?:((?:[\\w-]+ ?){1,3}(?:\\(ruling\\))?)(\\.) )?"
/* Prose is in a face with small letters, and a table is not. */
#define CODE_IN_PROSE "<span face=\"monospace\" size=\"76%\">"
#define CODE_IN_TABLE "<span face=\"monospace\" size=\"94%\">"

typedef struct {
  gboolean rulebook;
  GPtrArray *passages;
  GRegex *id, *opening, *plain_opening;
  GString *markup;  /* of the heading, paragraph, item or cell being read */
  GPtrArray *cells; /* markup: of the table being read */
  guint n_columns;
  char *picture;       /* (nullable): the address of one in the paragraph being read */
  const char *section; /* the title of the last heading */
  int next_number;     /* of a numbered list's next item; 0 in any other list */
} Reader;

static WtPassage *
last_passage (const Reader *reader)
{
  return reader->passages->pdata[reader->passages->len - 1];
}

static char *
plain_text (const char *markup)
{
  g_autoptr (GString) bare = g_string_new (markup);
  char *text = NULL;

  /* Links are GTK's, and unknown to Pango. */
  for (const char *link; (link = strstr (bare->str, "<a "));)
    g_string_erase (bare, link - bare->str, strchr (link, '>') + 1 - link);
  g_string_replace (bare, "</a>", "", 0);
  pango_parse_markup (bare->str, -1, 0, NULL, &text, NULL, NULL);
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
add_text (const Reader *reader, WtBlock *block, const char *markup)
{
  g_autofree char *plain = plain_text (markup);

  g_string_append_printf (last_passage (reader)->words, " %s", plain);
  g_ptr_array_add (block->texts, block->kind == WT_BLOCK_CODE
                                     ? g_strchomp (g_strdup (markup))
                                     : g_regex_replace (reader->id, markup, -1, 0,
                                                        "<a href=\"\\0\">\\0</a>", 0, NULL));
}

/* A row that has an id and a title is a rule. Its other cells go under their headings. */
static void
add_rule_row (const Reader *reader, char *const *heads, char *const *row)
{
  add_passage (reader, g_strdup (row[0]), row[1]);
  if (reader->n_columns == 3) {
    add_text (reader, add_block (reader, (WtBlock){ .kind = WT_BLOCK_PARAGRAPH }), row[2]);
    return;
  }
  WtBlock *facts = add_block (reader, (WtBlock){ .kind = WT_BLOCK_FACTS, .n_columns = 2 });
  for (guint i = 2; i < reader->n_columns; i++) {
    add_text (reader, facts, heads[i]);
    add_text (reader, facts, row[i]);
  }
}

static void
add_table (const Reader *reader)
{
  char *const *cells = (char *const *) reader->cells->pdata;
  guint width = reader->n_columns;

  if (reader->rulebook && width > 2 && g_str_equal (cells[0], "Id")) {
    for (guint i = width; i < reader->cells->len; i += width)
      add_rule_row (reader, cells, cells + i);
  } else {
    WtBlock *table = add_block (reader, (WtBlock){ .kind = WT_BLOCK_TABLE, .n_columns = width });
    for (guint i = 0; i < reader->cells->len; i++)
      add_text (reader, table, cells[i]);
  }
  g_ptr_array_set_size (reader->cells, 0);
}

/* If the paragraph opens a rule, moves its id and title to a new passage. */
static void
open_rule (const Reader *reader)
{
  g_autoptr (GMatchInfo) match = NULL;
  int end;

  if (!g_regex_match (reader->markup->str[0] == '<' ? reader->opening : reader->plain_opening,
                      reader->markup->str, 0, &match))
    return;
  g_autofree char *name = g_match_info_fetch (match, 2);
  g_autofree char *stop = g_match_info_fetch (match, 3);
  g_autofree char *mark = g_match_info_fetch (match, 4);
  g_autofree char *title = g_strconcat (name ? name : "", mark && *mark ? " " : NULL, mark, NULL);
  /* A rule with no title of its own goes by its section's. */
  add_passage (reader, g_match_info_fetch (match, 1), *title ? title : reader->section);
  g_match_info_fetch_pos (match, 0, NULL, &end);
  g_string_erase (reader->markup, 0, end);
  /* Some titles are the first words of a sentence. */
  if (*title && *stop != '.' && !(mark && *mark)) {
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
    reader->n_columns = ((MD_BLOCK_TABLE_DETAIL *) detail)->col_count;
  return 0;
}

static WtBlock
block_for (Reader *reader, MD_BLOCKTYPE type)
{
  if (reader->picture)
    return (WtBlock){ .kind = WT_BLOCK_PICTURE, .picture = g_steal_pointer (&reader->picture) };
  if (type == MD_BLOCK_LI)
    return (WtBlock){ .kind = WT_BLOCK_ITEM, .number = reader->next_number };
  return (WtBlock){ .kind = type == MD_BLOCK_CODE ? WT_BLOCK_CODE : WT_BLOCK_PARAGRAPH };
}

static int
leave_block (MD_BLOCKTYPE type, void *detail, void *data)
{
  Reader *reader = data;

  if (type == MD_BLOCK_P && reader->rulebook)
    open_rule (reader);
  if (type == MD_BLOCK_H) {
    add_passage (reader, NULL, reader->markup->str);
    reader->section = last_passage (reader)->title;
  } else if (type == MD_BLOCK_TH || type == MD_BLOCK_TD) {
    g_string_replace (reader->markup, CODE_IN_PROSE, CODE_IN_TABLE, 0);
    g_string_replace (reader->markup, "\\|", "|", 0);
    g_ptr_array_add (reader->cells, g_strdup (reader->markup->str));
  } else if (type == MD_BLOCK_TABLE) {
    add_table (reader);
  } else if (reader->markup->len > 0) {
    add_text (reader, add_block (reader, block_for (reader, type)), reader->markup->str);
  }
  reader->next_number += type == MD_BLOCK_LI && reader->next_number > 0;
  g_string_truncate (reader->markup, 0);
  return 0;
}

/* Returns: (transfer none): the opening and closing tags. */
static const char *const *
span_tags (MD_SPANTYPE type)
{
  static const char *const code[] = { CODE_IN_PROSE, "</span>" };
  static const char *const strong[] = { "<b>", "</b>" };
  static const char *const link[] = { "", "</a>" };
  static const char *const other[] = { "<i>", "</i>" };

  if (type == MD_SPAN_A)
    return link;
  if (type == MD_SPAN_CODE)
    return code;
  return type == MD_SPAN_STRONG ? strong : other;
}

static int
enter_span (MD_SPANTYPE type, void *detail, void *data)
{
  Reader *reader = data;

  if (type == MD_SPAN_A) {
    const MD_ATTRIBUTE *href = &((MD_SPAN_A_DETAIL *) detail)->href;
    g_autofree char *address = g_markup_escape_text (href->text, href->size);
    g_string_append_printf (reader->markup, "<a href=\"%s\">", address);
  } else if (type == MD_SPAN_IMG && !reader->picture) {
    const MD_ATTRIBUTE *source = &((MD_SPAN_IMG_DETAIL *) detail)->src;
    reader->picture = g_strndup (source->text, source->size);
  }
  g_string_append (reader->markup, span_tags (type)[0]);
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

GPtrArray *
wt_markdown_read (GBytes *source, gboolean rulebook)
{
  static const MD_PARSER parser = { .flags = MD_FLAG_TABLES | MD_FLAG_NOHTML,
                                    .enter_block = enter_block,
                                    .leave_block = leave_block,
                                    .enter_span = enter_span,
                                    .leave_span = leave_span,
                                    .text = read_text };
  g_autoptr (GRegex) id = g_regex_new (
      rulebook ? NOT_IN_LINK_OR_CODE RULE_ID : NOT_IN_LINK_OR_CODE RULE_ID_IN_PROSE, 0, 0, NULL);
  g_autoptr (GRegex) opening = g_regex_new (RULE_OPENING, 0, 0, NULL);
  g_autoptr (GRegex) plain_opening = g_regex_new (PLAIN_OPENING, 0, 0, NULL);
  g_autoptr (GString) markup = g_string_new (NULL);
  g_autoptr (GPtrArray) cells = g_ptr_array_new_with_free_func (g_free);
  Reader reader = {
    rulebook, g_ptr_array_new (), id, opening, plain_opening, markup, .cells = cells
  };

  /* md4c 0.4.8 wants three hyphens under each heading of a table, where Markdown wants one. */
  g_autoptr (GRegex) hyphen = g_regex_new ("\\|-(?=\\|)", 0, 0, NULL);
  g_autofree char *text =
      g_regex_replace_literal (hyphen, g_bytes_get_data (source, NULL), -1, 0, "|---", 0, NULL);
  md_parse (text, (MD_SIZE) strlen (text), &parser, &reader);
  return reader.passages;
}
