/* Setting text. Pango is done with once the letters are shaped: only cairo's own fonts are kept,
 * which any thread may draw. */
#include "wt-galley.h"

#include "wt-lettering.h"

#include <pango/pangocairo.h>
#include <string.h>

/* Text is shaped at this one size and scaled, so that each font is looked up once. */
#define EM 64.0
#define BASELINE 0.88 /* from the top of a line, in ems */
#define AFTER_LABEL "\u2002"

static const struct {
  const char *font, *features;
  double tracking; /* in ems */
} cuts[WT_N_CUTS] = {
  [WT_CUT_ROMAN] = { "EB Garamond 12,EB Garamond,serif", "lnum", 0 },
  [WT_CUT_ITALIC] = { "EB Garamond 12,EB Garamond,serif Italic", "lnum", 0 },
  [WT_CUT_SMALL_CAPS] = { "EB Garamond 12,EB Garamond,serif", "smcp,lnum", 0.035 },
  [WT_CUT_FINE] = { "EB Garamond 08,EB Garamond,serif", "lnum", 0 },
};

static void
add_attribute (PangoAttrList *list, PangoAttribute *attribute, guint start, guint end)
{
  attribute->start_index = start;
  attribute->end_index = end;
  pango_attr_list_insert (list, attribute);
}

static void
add_cut (PangoAttrList *list, WtCut cut, guint start, guint end)
{
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string (cuts[cut].font);

  pango_font_description_set_absolute_size (font, EM * PANGO_SCALE);
  add_attribute (list, pango_attr_font_desc_new (font), start, end);
  add_attribute (list, pango_attr_font_features_new (cuts[cut].features), start, end);
  if (cuts[cut].tracking > 0)
    add_attribute (
        list, pango_attr_letter_spacing_new (pango_units_from_double (cuts[cut].tracking * EM)),
        start, end);
}

/* Keeps each number on the line of the word after it, or at a sentence's end of the one before. */
static void
tie_numbers (PangoAttrList *list, const char *text)
{
  for (const char *space = strchr (text, ' '); space; space = strchr (space + 1, ' ')) {
    gsize digits = strspn (space + 1, "0123456789");
    guint at = space - text;
    if ((at > 0 && g_ascii_isdigit (space[-1]) && g_ascii_isalpha (space[1])) ||
        (digits > 0 && space[1 + digits] != ' '))
      add_attribute (list, pango_attr_allow_breaks_new (FALSE), at, at + 2);
  }
}

/* A layout, during which the fonts are locked. */
typedef struct {
  const WtCopy *copy;
  PangoLayout *layout;
  int label_length;
  double scale; /* from Pango's units */
} Setting;

static Setting
setting_begin (const WtCopy *copy)
{
  g_autofree char *text = g_strconcat (copy->label ? copy->label : "",
                                       copy->label ? AFTER_LABEL : "", copy->text, NULL);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  Setting setting = { copy, pango_layout_new (wt_lettering_lock ()),
                      copy->label ? (int) strlen (copy->label) : 0,
                      copy->type.size / (EM * PANGO_SCALE) };

  if (copy->label)
    add_cut (attributes, copy->label_type.cut, 0, setting.label_length);
  add_cut (attributes, copy->type.cut, setting.label_length, PANGO_ATTR_INDEX_TO_TEXT_END);
  if (copy->type.cut != WT_CUT_FINE)
    tie_numbers (attributes, text);
  pango_attr_list_insert (attributes, pango_attr_insert_hyphens_new (FALSE));
  pango_layout_set_attributes (setting.layout, attributes);
  pango_layout_set_auto_dir (setting.layout, FALSE);
  pango_layout_set_wrap (setting.layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_width (setting.layout,
                          copy->width > 0 ? (int) ceil (copy->width / setting.scale) : -1);
  pango_layout_set_text (setting.layout, text, -1);
  return setting;
}

static void
setting_clear (Setting *setting)
{
  g_object_unref (setting->layout);
  wt_lettering_unlock ();
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Setting, setting_clear)

/* Says which letters each glyph stands for, so that a PDF can be searched and copied from. */
static void
add_clusters (WtLetters *letters, PangoGlyphItem *run, const char *text)
{
  PangoGlyphItemIter at;

  for (gboolean more = pango_glyph_item_iter_init_start (&at, run, text); more;
       more = pango_glyph_item_iter_next_cluster (&at)) {
    cairo_text_cluster_t cluster = { at.end_index - at.start_index, 0 };
    for (int i = at.start_glyph; i != at.end_glyph; i += letters->backward ? -1 : 1)
      cluster.num_glyphs += run->glyphs->glyphs[i].glyph != PANGO_GLYPH_EMPTY;
    g_array_append_val (letters->clusters, cluster);
  }
}

/* Returns: the run's width. */
static double
add_run (WtGalley *galley, const Setting *setting, PangoGlyphItem *run, WtPoint at)
{
  const char *text = pango_layout_get_text (setting->layout);
  const PangoItem *item = run->item;
  cairo_scaled_font_t *font =
      item->analysis.font
          ? pango_cairo_font_get_scaled_font (PANGO_CAIRO_FONT (item->analysis.font))
          : NULL;
  double x = 0;

  if (!font)
    return pango_glyph_string_get_width (run->glyphs) * setting->scale;
  WtLetters letters = {
    cairo_font_face_reference (cairo_scaled_font_get_font_face (font)),
    .text = g_strndup (text + item->offset, item->length),
    .glyphs = g_array_sized_new (FALSE, FALSE, sizeof (cairo_glyph_t), run->glyphs->num_glyphs),
    .clusters = g_array_sized_new (FALSE, FALSE, sizeof (cairo_text_cluster_t), item->num_chars),
    .backward = item->analysis.level % 2,
  };
  cairo_scaled_font_get_font_matrix (font, &letters.matrix);
  cairo_matrix_scale (&letters.matrix, setting->scale * PANGO_SCALE, setting->scale * PANGO_SCALE);
  for (int i = 0; i < run->glyphs->num_glyphs; i++) {
    const PangoGlyphInfo *info = &run->glyphs->glyphs[i];
    cairo_glyph_t glyph = { info->glyph & PANGO_GLYPH_UNKNOWN_FLAG ? 0 : info->glyph,
                            x + info->geometry.x_offset * setting->scale,
                            info->geometry.y_offset * setting->scale };
    if (info->glyph != PANGO_GLYPH_EMPTY)
      g_array_append_val (letters.glyphs, glyph);
    x += info->geometry.width * setting->scale;
  }
  add_clusters (&letters, run, text);
  const WtCopy *copy = setting->copy;
  WtColour ink = item->offset < setting->label_length ? copy->label_type.ink : copy->type.ink;
  wt_galley_ink (
      galley, (WtInk){ WT_INK_LETTERS, ink, { at.x, at.y, at.x + x, at.y }, .letters = letters });
  return x;
}

static double
line_width (const Setting *setting, const PangoLayoutLine *line)
{
  double width = 0;
  for (const GSList *run = line->runs; run; run = run->next)
    width += pango_glyph_string_get_width (((PangoGlyphItem *) run->data)->glyphs);
  return width * setting->scale;
}

/* Returns: its width. */
static double
add_line (WtGalley *galley, const Setting *setting, const PangoLayoutLine *line, double top)
{
  const WtCopy *copy = setting->copy;
  double width = line_width (setting, line);
  WtPoint at = { copy->x + (copy->width - width) * copy->align, top + BASELINE * copy->type.size };

  for (const GSList *run = line->runs; run; run = run->next)
    at.x += add_run (galley, setting, run->data, at);
  return width;
}

double
wt_type_measure (WtType type, const char *text)
{
  const WtCopy copy = { type, .text = text };
  g_auto (Setting) setting = setting_begin (&copy);
  return line_width (&setting, pango_layout_get_lines_readonly (setting.layout)->data);
}

WtPoint
wt_galley_write (WtGalley *galley, WtCopy copy, double y, int most_lines)
{
  g_auto (Setting) setting = setting_begin (&copy);
  WtPoint size = { 0, 0 };

  pango_layout_set_ellipsize (setting.layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_height (setting.layout, -most_lines);
  for (const GSList *line = pango_layout_get_lines_readonly (setting.layout); line;
       line = line->next) {
    double width = add_line (galley, &setting, line->data, y + size.y);
    size = (WtPoint){ MAX (size.x, width), size.y + WT_LEADING * copy.type.size };
  }
  return size;
}

void
wt_galley_paragraph (WtGalley *galley, WtCopy copy, double gap, WtStripFlags flags,
                     const WtCopy *first)
{
  wt_galley_begin (galley, gap, WT_LEADING * copy.type.size, flags);
  if (first)
    wt_galley_write (galley, *first, BASELINE * (copy.type.size - first->type.size), 1);

  g_auto (Setting) setting = setting_begin (&copy);
  const GSList *lines = pango_layout_get_lines_readonly (setting.layout);
  for (const GSList *line = lines; line; line = line->next) {
    if (line != lines)
      wt_galley_begin (galley, 0, WT_LEADING * copy.type.size, flags);
    if (line->next && (line == lines || !line->next->next))
      wt_galley_last (galley)->flags |= WT_STRIP_KEEP;
    add_line (galley, &setting, line->data, 0);
  }
}
