#include "wt-passage-view.h"

#include "wt-widgets.h"

#define PICTURE_WIDTH 712
/* A table's first column is wrapped only where it is longer than this. */
#define LONGEST_KEY 24

static gboolean
follow_link (GtkWidget *label, const char *address)
{
  return gtk_widget_activate_action (label, "manual.follow", "s", address);
}

static GtkWidget *
prose_new (const char *markup, const char *style)
{
  GtkWidget *label = wt_paragraph_new (NULL, style);

  gtk_label_set_markup (GTK_LABEL (label), markup);
  gtk_label_set_yalign (GTK_LABEL (label), 0);
  gtk_widget_set_hexpand (label, TRUE);
  g_signal_connect (label, "activate-link", G_CALLBACK (follow_link), NULL);
  return label;
}

static GtkWidget *
table_new (const WtBlock *block)
{
  GtkWidget *grid = gtk_grid_new ();

  gtk_widget_add_css_class (grid, "table");
  for (guint i = 0; i < block->texts->len; i++) {
    int row = (int) (i / block->n_columns);
    int column = (int) (i % block->n_columns);
    GtkWidget *cell = prose_new (block->texts->pdata[i],
                                 row == 0 && block->kind == WT_BLOCK_TABLE ? "head" : NULL);
    gtk_widget_set_hexpand (cell, column > 0 || block->n_columns > 2);
    gtk_label_set_wrap_mode (GTK_LABEL (cell),
                             block->n_columns > 3 ? PANGO_WRAP_WORD : PANGO_WRAP_WORD_CHAR);
    gtk_label_set_wrap (GTK_LABEL (cell),
                        column > 0 || strlen (gtk_label_get_text (GTK_LABEL (cell))) > LONGEST_KEY);
    wt_widget_set_style (cell, "key", column == 0);
    wt_widget_set_style (cell, "odd", row % 2);
    gtk_grid_attach (GTK_GRID (grid), cell, column, row, 1, 1);
  }
  return grid;
}

/* It is kept no larger than it is shown, which also makes it sharper. */
static GtkWidget *
picture_new (const WtBlock *block, const WtManualPage *page, int scale)
{
  g_autofree char *resource = wt_manual_resource (page, block->picture);
  g_autoptr (GdkPixbuf) whole = gdk_pixbuf_new_from_resource (resource, NULL);
  GtkWidget *caption = prose_new (block->texts->pdata[0], "caption dim-label");

  if (!whole)
    return caption;
  int width = MIN (gdk_pixbuf_get_width (whole), PICTURE_WIDTH * scale);
  g_autoptr (GdkPixbuf) shown = gdk_pixbuf_scale_simple (
      whole, width, gdk_pixbuf_get_height (whole) * width / gdk_pixbuf_get_width (whole),
      GDK_INTERP_BILINEAR);
  GtkWidget *picture = gtk_picture_new_for_pixbuf (shown);
  gtk_picture_set_alternative_text (GTK_PICTURE (picture),
                                    gtk_label_get_text (GTK_LABEL (caption)));
  gtk_picture_set_content_fit (GTK_PICTURE (picture), GTK_CONTENT_FIT_SCALE_DOWN);
  gtk_widget_set_size_request (picture, -1,
                               gdk_pixbuf_get_height (shown) * MIN (width, PICTURE_WIDTH) / width);
  GtkWidget *figure = wt_box_new (GTK_ORIENTATION_VERTICAL, 4, picture, caption, NULL);
  gtk_widget_add_css_class (figure, "figure");
  return figure;
}

static GtkWidget *
code_new (const WtBlock *block)
{
  GtkWidget *code = prose_new (block->texts->pdata[0], "code monospace");

  gtk_label_set_selectable (GTK_LABEL (code), TRUE);
  return code;
}

static GtkWidget *
block_new (const WtBlock *block)
{
  if (block->kind == WT_BLOCK_CODE)
    return code_new (block);
  if (block->kind == WT_BLOCK_TABLE || block->kind == WT_BLOCK_FACTS)
    return table_new (block);
  GtkWidget *prose = prose_new (block->texts->pdata[0], "prose");
  if (block->kind == WT_BLOCK_PARAGRAPH)
    return prose;
  g_autofree char *mark = block->number ? g_strdup_printf ("%d.", block->number) : g_strdup ("•");
  GtkWidget *bullet = g_object_new (GTK_TYPE_LABEL, "label", mark, "yalign", 0.0, NULL);
  wt_widget_add_style (bullet, "prose bullet");
  return wt_box_new (GTK_ORIENTATION_HORIZONTAL, 0, bullet, prose, NULL);
}

GtkWidget *
wt_passage_view_new (WtManualPlace place)
{
  const WtPassage *passage = wt_manual_passage (place);
  const char *heading = place.passage == 0 ? "part-title page-title" : "part-title";
  GtkWidget *title = wt_paragraph_new (passage->title, passage->id ? "rule-title" : heading);
  GtkWidget *view = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);

  gtk_widget_add_css_class (view, "passage");
  if (passage->id) {
    GtkWidget *id =
        g_object_new (GTK_TYPE_LABEL, "label", passage->id, "valign", GTK_ALIGN_CENTER, NULL);
    gtk_widget_add_css_class (id, "rule-id");
    gtk_widget_set_hexpand (title, TRUE);
    title = wt_box_new (GTK_ORIENTATION_HORIZONTAL, 8, id, title, NULL);
  }
  gtk_box_append (GTK_BOX (view), title);
  return view;
}

gboolean
wt_passage_view_fill (GtkWidget *view, WtManualPlace place)
{
  const WtPassage *passage = wt_manual_passage (place);

  if (gtk_widget_get_first_child (view) != gtk_widget_get_last_child (view))
    return FALSE;
  for (guint i = 0; i < passage->blocks->len; i++) {
    const WtBlock *block = passage->blocks->pdata[i];
    gtk_box_append (GTK_BOX (view),
                    block->kind == WT_BLOCK_PICTURE
                        ? picture_new (block, place.page, gtk_widget_get_scale_factor (view))
                        : block_new (block));
  }
  return passage->blocks->len > 0;
}

static void
mark_label (GtkLabel *label, const GRegex *sought)
{
  g_autoptr (PangoAttrList) marks = NULL;
  g_autoptr (GMatchInfo) match = NULL;

  for (gboolean found = sought && g_regex_match (sought, gtk_label_get_text (label), 0, &match);
       found; found = g_match_info_next (match, NULL)) {
    PangoAttribute *pair[] = { pango_attr_background_new (0xf6f6, 0xd3d3, 0x6565),
                               pango_attr_foreground_new (0, 0, 0) };
    int start;
    int end;
    g_match_info_fetch_pos (match, 0, &start, &end);
    marks = marks ? marks : pango_attr_list_new ();
    for (guint i = 0; i < G_N_ELEMENTS (pair); i++) {
      pair[i]->start_index = start;
      pair[i]->end_index = end;
      pango_attr_list_insert (marks, pair[i]);
    }
  }
  if (!marks && !gtk_label_get_attributes (label))
    return;
  /* GTK 4.8 merges a label's attributes into those of its markup, so that is read again. */
  gboolean markup = gtk_label_get_use_markup (label);
  gtk_label_set_attributes (label, marks);
  gtk_label_set_use_markup (label, FALSE);
  gtk_label_set_use_markup (label, markup);
}

void
wt_passage_view_mark (GtkWidget *view, const GRegex *sought)
{
  if (GTK_IS_LABEL (view))
    mark_label (GTK_LABEL (view), sought);
  for (GtkWidget *child = gtk_widget_get_first_child (view); child;
       child = gtk_widget_get_next_sibling (child))
    wt_passage_view_mark (child, sought);
}
