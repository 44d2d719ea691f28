#include "wt-typed-line.h"

#include "wt-grid-text.h"
#include "wt-line-row.h"

#include <glib/gi18n-lib.h>

#define ASIDE_ALPHA 0xb000

static void
emphasise (PangoAttrList *list, PangoAttribute *attribute, gsize start, gsize end)
{
  attribute->start_index = start;
  attribute->end_index = end;
  pango_attr_list_insert (list, attribute);
}

static void
add_step (GString *text, PangoAttrList *emphasis, const WtGridBattle *view, const WtGridStep *step)
{
  g_autofree char *order = wt_grid_order_text (view, step->order);
  g_autofree char *check = wt_grid_step_text (view, step);

  g_string_append_printf (text, "%s%s", text->len > 0 ? "\n" : "", order);
  gsize start = text->len;
  if (!*check)
    return;
  g_string_append_printf (text, "\n%s", check);
  emphasise (emphasis, pango_attr_scale_new (0.88), start, text->len);
  emphasise (emphasis,
             step->refusal ? pango_attr_weight_new (PANGO_WEIGHT_BOLD)
                           : pango_attr_foreground_alpha_new (ASIDE_ALPHA),
             start, text->len);
}

void
wt_typed_line_fill (GtkWidget *row, const WtGridReading *reading, guint index)
{
  const WtGridLine *line = wt_grid_reading_line (reading, index);
  g_autoptr (GString) text = g_string_new (line->problem);
  g_autoptr (PangoAttrList) emphasis = pango_attr_list_new ();
  gboolean doomed = FALSE;

  for (guint i = 0; i < wt_list_len (line->orders); i++) {
    add_step (text, emphasis, wt_grid_reading_view (reading), &line->steps[i]);
    doomed = doomed || line->steps[i].refusal;
  }
  if (line->taught) {
    gsize start = text->len;
    g_string_append_c (text, '\n');
    g_string_append_printf (
        text, _ ("From now on, “%s” means %s."), line->taught->word,
        wt_grid_nickname_meaning (wt_grid_reading_view (reading), line->taught));
    emphasise (emphasis, pango_attr_style_new (PANGO_STYLE_ITALIC), start, text->len);
  }
  wt_line_row_fill (row,
                    &(WtLineRow){ index, line->number, line->state, line->answered, line->words,
                                  text->str, line->candidates, emphasis, doomed, .stacked = TRUE });
}

char *
wt_typed_lines_queries (const WtGridReading *reading)
{
  const WtGridBattle *view = wt_grid_reading_view (reading);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < wt_grid_reading_len (reading); i++) {
    const WtGridLine *line = wt_grid_reading_line (reading, i);
    if (line->problem)
      g_string_append_printf (text, _ ("“%s”: %s\n"), line->words, line->problem);
    for (guint j = 0; j < wt_list_len (line->orders); j++) {
      if (!line->steps[j].refusal)
        continue;
      g_autofree char *order = wt_grid_order_text (view, line->steps[j].order);
      g_autofree char *why = wt_grid_step_text (view, &line->steps[j]);
      g_string_append_printf (text, _ ("“%s”: %s\n"), order, why);
    }
  }
  return g_string_free (text, FALSE);
}
