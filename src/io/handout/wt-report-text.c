#include "wt-report-text.h"

#include "wt-labels.h"
#include "wt-prose.h"
#include "wt-report.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define ZERO_WIDTH_SPACE "\u200b"
#define LONGEST_READER 32 /* letters, at the head of a message */
#define MOST_DIGITS 6     /* of a message's number */

typedef enum {
  ROLE_WARNING,
  ROLE_TITLE,
  ROLE_SECTION,
  ROLE_HEADING,
  ROLE_PARAGRAPH,
  ROLE_ITEM,
  ROLE_QUOTE,
  ROLE_LABEL, /* within a line */
  N_ROLES,
} Role;

static const struct {
  const char *open, *close;
} tags[][N_ROLES] = {
  [WT_MARKUP_PLAIN] = {
    { "!!! ", " !!!" }, { "", "" }, { "== ", " ==" }, { "", "" },
    { "", "" }, { "- ", "" }, { "", "" }, { "", "" },
  },
  [WT_MARKUP_MARKDOWN] = {
    { "> **⚠ ", " ⚠**" }, { "# ", "" }, { "## ", "" }, { "### ", "" },
    { "", "" }, { "- ", "" }, { "> ", "" }, { "**", "**" },
  },
  [WT_MARKUP_BBCODE] = {
    { "[color=red][b]⚠ ", " ⚠[/b][/color]" }, { "[b][u]", "[/u][/b]" }, { "[b][u]", "[/u][/b]" },
    { "[b]", "[/b]" }, { "", "" }, { "• ", "" }, { "[i]", "[/i]" }, { "[b]", "[/b]" },
  },
};

typedef struct {
  Role role;
  char *text; /* marked up */
} Line;

typedef struct {
  WtMarkup markup;
  guint room; /* for one line */
  GArray *lines;
  char *const *columns; /* of the table in hand */
  guint n_evident;
} Writer;

static guint
chat_length (const char *text)
{
  guint length = 0;
  for (const guchar *at = (const guchar *) text; *at; at++)
    length += ((*at & 0xc0) != 0x80) + (*at >= 0xf0);
  return length;
}

static void
append_escaped (GString *out, WtMarkup markup, const char *text)
{
  gsize digits = strspn (text, "0123456789");

  for (const char *at = text; *at; at++) {
    gboolean opens_list = at == text + digits && strchr (digits > 0 ? ".)" : "-+=", *at);
    if (markup == WT_MARKUP_MARKDOWN && (opens_list || strchr ("\\`*_[]<>&|~#", *at)))
      g_string_append_c (out, '\\');
    g_string_append_c (out, *at);
    /* Neither has an escape that every forum or chat knows. */
    if ((markup == WT_MARKUP_BBCODE && *at == '[') || (markup != WT_MARKUP_PLAIN && *at == '@'))
      g_string_append (out, ZERO_WIDTH_SPACE);
  }
}

/* Returns: (transfer full) */
static char *
mark_up (WtMarkup markup, Role role, const char *label, const char *text)
{
  GString *out = g_string_new (tags[markup][role].open);

  if (label && *label) {
    g_string_append (out, tags[markup][ROLE_LABEL].open);
    append_escaped (out, markup, label);
    g_string_append (out, tags[markup][ROLE_LABEL].close);
    g_string_append (out, strchr (label, ':') ? "." : C_ ("after a heading", ":"));
    g_string_append (out, *text ? " " : "");
  }
  append_escaped (out, markup, text);
  return g_string_free (g_string_append (out, tags[markup][role].close), FALSE);
}

/* Returns: where to cut @text so that the first part has about @wanted letters. */
static const char *
find_cut (const char *text, glong wanted)
{
  const char *cut = g_utf8_offset_to_pointer (text, MAX (wanted, 1));
  const char *stop = g_strrstr_len (text, cut - text, ". ");
  const char *space = g_strrstr_len (text, cut - text, " ");

  if (stop && stop - text > (cut - text) / 2)
    return stop + 1;
  return space && space - text > (cut - text) / 2 ? space : cut;
}

/* Adds a line, or several where it is too long for one. */
static void
add_line (Writer *writer, Role role, const char *label, const char *text)
{
  Line line = { role, mark_up (writer->markup, role, label, text) };
  glong letters = g_utf8_strlen (text, -1);

  if (chat_length (line.text) <= writer->room) {
    g_array_append_val (writer->lines, line);
    return;
  }
  g_free (line.text);
  if (label && (letters < 2 || chat_length (label) > writer->room / 4)) {
    add_line (writer, role, NULL, label);
    if (*text)
      add_line (writer, role, NULL, text);
    return;
  }
  const char *cut = find_cut (text, letters / 2);
  g_autofree char *first = g_strndup (text, cut - text);
  add_line (writer, role, label, first);
  add_line (writer, role, NULL, cut + strspn (cut, " "));
}

/* Few chats show tables, so a row names the column of each of its cells. */
static void
add_row (Writer *writer, const WtBlock *block)
{
  g_autoptr (GString) text = g_string_new (NULL);

  g_assert (writer->columns);
  for (guint i = 1; block->cells[i]; i++)
    if (i < writer->n_evident)
      wt_facts_add (text, block->cells[i]);
    else if (*block->cells[i])
      wt_facts_printf (text, C_ ("heading: list", "%s: %s"), writer->columns[i], block->cells[i]);
  add_line (writer, block->kind == WT_BLOCK_GROUP ? ROLE_PARAGRAPH : ROLE_ITEM, block->cells[0],
            text->str);
}

static void
add_with_aside (Writer *writer, const WtBlock *block, const char *text, const char *aside)
{
  g_autofree char *whole = aside && *aside
                               ? g_strdup_printf ("%s%s(%s)", text, *text ? " " : "", aside)
                               : g_strdup (text);
  add_line (writer, ROLE_ITEM, block->label, whole);
}

static void
add_card (Writer *writer, const WtBlock *block)
{
  g_autofree char *line = g_strjoin (" · ", block->text, block->cells[0], NULL);

  add_line (writer, ROLE_HEADING, NULL, block->label);
  add_line (writer, ROLE_PARAGRAPH, NULL, line);
}

static void
add_figures (Writer *writer, const WtBlock *block)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (char *const *cell = block->cells; *cell; cell += 3) {
    wt_text_clause_begin (text);
    g_string_append_printf (text, *cell[2] ? "%s %s (%s)" : "%s %s%s", cell[0], cell[1], cell[2]);
  }
  add_line (writer, ROLE_ITEM, NULL, text->str);
}

static void
add_event (Writer *writer, const WtBlock *block)
{
  g_autofree char *aside = block->working ? g_strdup_printf (C_ ("a rule and its dice", "%s. %s"),
                                                             block->rule, block->working)
                                          : NULL;
  add_with_aside (writer, block, block->text, aside ? aside : block->rule);
}

static void
add_block (Writer *writer, const WtBlock *block, gboolean *of_force)
{
  gboolean listed = *of_force && block->label &&
                    (block->kind == WT_BLOCK_PARAGRAPH || block->kind == WT_BLOCK_FORMATION);

  *of_force = listed || block->kind == WT_BLOCK_FORCE || block->kind == WT_BLOCK_FIGURES;
  switch (block->kind) {
  case WT_BLOCK_SECTION:
  case WT_BLOCK_HEADING:
    add_line (writer, block->kind == WT_BLOCK_SECTION ? ROLE_SECTION : ROLE_HEADING, NULL,
              block->text);
    break;
  case WT_BLOCK_BATTLE:
  case WT_BLOCK_SLIP:
    add_line (writer, block->kind == WT_BLOCK_SLIP ? ROLE_SECTION : ROLE_HEADING, NULL,
              block->label);
    add_line (writer, ROLE_PARAGRAPH, NULL, block->text);
    break;
  case WT_BLOCK_EVENT:
    add_event (writer, block);
    break;
  case WT_BLOCK_SLOT:
    add_with_aside (writer, block, "", block->text);
    break;
  case WT_BLOCK_COLUMNS:
  case WT_BLOCK_BLANKS:
    writer->columns = block->cells;
    writer->n_evident = block->n_evident;
    break;
  case WT_BLOCK_GROUP:
  case WT_BLOCK_ROW:
    add_row (writer, block);
    break;
  case WT_BLOCK_CARD:
    add_card (writer, block);
    break;
  case WT_BLOCK_FIGURES:
    add_figures (writer, block);
    break;
  case WT_BLOCK_TALE:
    add_line (writer, ROLE_QUOTE, block->label, block->text);
    break;
  default:
    add_line (writer, listed ? ROLE_ITEM : ROLE_PARAGRAPH, block->label, block->text);
  }
}

static void
clear_line (gpointer line)
{
  g_free (((Line *) line)->text);
}

/* Returns: (transfer full) (element-type Line) */
static GArray *
write_lines (const WtReport *report, WtMarkup markup, guint room)
{
  Writer writer = { markup, room, g_array_new (FALSE, FALSE, sizeof (Line)), NULL, 0 };
  g_autofree char *dateline = g_strdup_printf (_ ("%s. %s."), report->war, report->date);
  gboolean of_force = FALSE;

  g_array_set_clear_func (writer.lines, clear_line);
  if (report->warning)
    add_line (&writer, ROLE_WARNING, NULL, report->warning);
  add_line (&writer, ROLE_TITLE, NULL, report->title);
  add_line (&writer, ROLE_PARAGRAPH, NULL, dateline);
  for (guint i = 0; i < report->blocks->len; i++) {
    const WtBlock *block = wt_report_block (report, i);
    /* So that no part of it can be copied out without the warning. */
    if (report->warning && block->kind == WT_BLOCK_SECTION)
      add_line (&writer, ROLE_WARNING, NULL, report->warning);
    add_block (&writer, block, &of_force);
  }
  if (report->warning)
    add_line (&writer, ROLE_WARNING, NULL, report->warning);
  return writer.lines;
}

static const Line *
line_at (const GArray *lines, guint index)
{
  return &g_array_index (lines, Line, index);
}

static const char *
gap_before (const GArray *lines, guint index)
{
  return line_at (lines, index)->role == ROLE_ITEM ? "\n" : "\n\n";
}

static char *
join (const GArray *lines, guint first, guint end, const char *ending)
{
  GString *out = g_string_new (NULL);
  for (guint i = first; i < end; i++)
    g_string_append_printf (out, "%s%s", i > first ? gap_before (lines, i) : "",
                            line_at (lines, i)->text);
  return g_string_free (g_string_append (out, ending), FALSE);
}

char *
wt_report_text (const WtView *view, WtMarkup markup)
{
  g_autoptr (WtReport) report = wt_report_new (view);
  g_autoptr (GArray) lines = write_lines (report, markup, G_MAXUINT);
  return join (lines, 0, lines->len, "\n");
}

/* Returns: the end of the message that begins at @first. It does not end on a heading. */
static guint
fill_piece (const GArray *lines, guint first, guint room)
{
  guint length = chat_length (line_at (lines, first)->text);
  guint end = first + 1;

  for (; end < lines->len; end++) {
    length += strlen (gap_before (lines, end)) + chat_length (line_at (lines, end)->text);
    if (length > room)
      break;
  }
  while (end < lines->len && end > first + 1 && line_at (lines, end - 1)->role <= ROLE_HEADING)
    end--;
  return end;
}

GStrv
wt_report_pieces (const WtView *view, WtMarkup markup, guint limit)
{
  g_return_val_if_fail (limit >= WT_LEAST_CHAT_LIMIT, NULL);
  g_autoptr (WtReport) report = wt_report_new (view);
  g_autofree char *reader = g_utf8_substring (
      report->reader, 0, MIN (g_utf8_strlen (report->reader, -1), LONGEST_READER));
  g_autofree char *head = mark_up (markup, ROLE_PARAGRAPH, reader, "");
  guint room = limit - chat_length (head) - sizeof " /\n\n" - 2 * (gsize) MOST_DIGITS;
  g_autoptr (GArray) lines = write_lines (report, markup, room);
  g_autoptr (GPtrArray) bodies = g_ptr_array_new_with_free_func (g_free);

  for (guint first = 0, end; first < lines->len; first = end) {
    end = fill_piece (lines, first, room);
    g_ptr_array_add (bodies, join (lines, first, end, ""));
  }
  GStrv pieces = g_new0 (char *, bodies->len + 1);
  for (guint i = 0; i < bodies->len; i++)
    pieces[i] =
        g_strdup_printf ("%s %u/%u\n\n%s", head, i + 1, bodies->len, (char *) bodies->pdata[i]);
  return pieces;
}
