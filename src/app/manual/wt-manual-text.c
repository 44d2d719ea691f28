#include "wt-manual-text.h"

#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

#define FOLDER WT_RESOURCE ("manual")
/* An item of the contents begins with a link to its page. */
#define ENTRY "^<a href=\"([^\"#]+)\">(.*?)</a>"

typedef struct {
  WtManualPage page;
  GPtrArray *passages; /* (nullable): until they are read */
} Kept;

gboolean
wt_manual_is_rulebook (const WtManualPage *page)
{
  return g_str_has_prefix (page->path, "rules/");
}

char *
wt_manual_resource (const WtManualPage *from, const char *address)
{
  g_autofree char *base = g_strconcat ("resource://" FOLDER "/", from ? from->path : "", NULL);
  g_autoptr (GUri) page = g_uri_parse (base, G_URI_FLAGS_NONE, NULL);
  g_autoptr (GUri) target = g_uri_parse_relative (page, address, G_URI_FLAGS_NONE, NULL);

  return g_strdup (target ? g_uri_get_path (target) : "");
}

static GBytes *
read_source (const char *path)
{
  g_autofree char *resource = wt_manual_resource (NULL, path);
  return g_resources_lookup_data (resource, 0, NULL);
}

const GPtrArray *
wt_manual_passages (const WtManualPage *page)
{
  Kept *kept = (Kept *) page;

  if (!kept->passages) {
    g_autoptr (GBytes) source = read_source (page->path);
    kept->passages = wt_markdown_read (source, wt_manual_is_rulebook (page));
  }
  return kept->passages;
}

const WtPassage *
wt_manual_passage (WtManualPlace place)
{
  return wt_manual_passages (place.page)->pdata[place.passage];
}

static void
add_page (GPtrArray *pages, const char *path, const char *title, const char *part)
{
  g_autoptr (GBytes) source = read_source (path);

  if (!source)
    return;
  Kept kept = { { pages->len, g_strdup (path), NULL, part }, NULL };
  pango_parse_markup (title, -1, 0, NULL, &kept.page.title, NULL, NULL);
  g_ptr_array_add (pages, g_memdup2 (&kept, sizeof kept));
}

static void
add_part (GPtrArray *pages, const WtPassage *part)
{
  g_autoptr (GRegex) entry = g_regex_new (ENTRY, 0, 0, NULL);

  for (guint i = 0; i < part->blocks->len; i++) {
    const WtBlock *block = part->blocks->pdata[i];
    g_autoptr (GMatchInfo) match = NULL;
    if (block->kind != WT_BLOCK_ITEM || !g_regex_match (entry, block->texts->pdata[0], 0, &match))
      continue;
    g_auto (GStrv) link = g_match_info_fetch_all (match);
    add_page (pages, link[1], link[2], part->title);
  }
}

const GPtrArray *
wt_manual_pages (void)
{
  static GPtrArray *pages;

  if (!pages) {
    pages = g_ptr_array_new ();
    add_page (pages, "README.md", _ ("Contents"), NULL);
    const GPtrArray *parts = wt_manual_passages (pages->pdata[0]);
    for (guint i = 0; i < parts->len; i++)
      add_part (pages, parts->pdata[i]);
  }
  return pages;
}

/* Returns: (transfer full): the name that a web page made from Markdown gives a heading. */
static char *
anchor_of (const char *heading)
{
  GString *anchor = g_string_new (NULL);

  for (const char *at = heading; *at; at = g_utf8_next_char (at)) {
    gunichar letter = g_utf8_get_char (at);
    if (g_unichar_isalnum (letter) || letter == '-' || letter == '_' || letter == ' ')
      g_string_append_unichar (anchor, letter == ' ' ? '-' : g_unichar_tolower (letter));
  }
  return g_string_free (anchor, FALSE);
}

static WtManualPlace
find_anchor (const WtManualPage *page, const char *anchor)
{
  const GPtrArray *passages = wt_manual_passages (page);

  for (guint i = 0; i < passages->len; i++) {
    const WtPassage *passage = passages->pdata[i];
    g_autofree char *name = passage->id ? g_strdup (passage->id) : anchor_of (passage->title);
    if (g_str_equal (name, anchor))
      return (WtManualPlace){ page, (int) i };
  }
  return (WtManualPlace){ 0 };
}

WtManualPlace
wt_manual_find (const WtManualPage *from, const char *address)
{
  const GPtrArray *pages = wt_manual_pages ();
  g_autofree char *resource = wt_manual_resource (from, address);
  const char *anchor = strchr (address, '#');

  for (guint i = 0; g_str_has_prefix (resource, FOLDER "/") && i < pages->len; i++) {
    const WtManualPage *page = pages->pdata[i];
    if (g_str_equal (resource + strlen (FOLDER "/"), page->path))
      return anchor ? find_anchor (page, anchor + 1) : (WtManualPlace){ page, 0 };
  }
  return (WtManualPlace){ 0 };
}
