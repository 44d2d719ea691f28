#include "wt-log-page.h"

#include "wt-labels.h"
#include "wt-log-line.h"
#include "wt-log-text.h"
#include "wt-note-bar.h"
#include "wt-row-list.h"
#include "wt-subjects.h"
#include "wt-widgets.h"

#include <glib/gi18n-lib.h>
#include <string.h>

/* A turn, or one of its encounters. */
typedef struct {
  int turn;
  WtId encounter;   /* (nullable) */
  guint first, end; /* its entries are among these */
  guint count;
} Part;

struct _WtLogPage {
  WtPanel parent;
  GtkWidget *search, *title, *empty, *note;
  WtRowList *contents, *lines;

  WtCampaign *campaign; /* that the rows are of */
  GArray *parts;        /* Part: the latest turn first, each followed by its encounters */
  Part chosen;
  GArray *shown;     /* guint: places in the log */
  GPtrArray *folded; /* each entry's words, once it has been searched */
};

G_DEFINE_FINAL_TYPE (WtLogPage, wt_log_page, WT_TYPE_PANEL)

static const WtLogEntry *
entry_at (const WtLogPage *self, guint place)
{
  return wt_list_get (self->campaign->realms->log, place);
}

static const char *
query_of (const WtLogPage *self)
{
  return gtk_editable_get_text (GTK_EDITABLE (self->search));
}

static char *
part_title (const WtLogPage *self, int turn, WtId encounter)
{
  return encounter ? wt_encounter_heading (self->campaign, encounter)
                   : g_strdup_printf (_ ("Turn %d"), turn);
}

static GtkWidget *
create_part_row (void)
{
  GtkWidget *row = wt_box_new (GTK_ORIENTATION_VERTICAL, 0, wt_line_new (NULL, NULL),
                               wt_line_new (NULL, "caption dim-label"), NULL);
  gtk_widget_add_css_class (row, "chapter");
  return row;
}

static void
fill_part_row (GtkWidget *row, guint position, gpointer owner)
{
  const Part *part = &g_array_index (WT_LOG_PAGE (owner)->parts, Part, position);
  g_autofree char *title = part_title (owner, part->turn, part->encounter);
  g_autofree char *count =
      g_strdup_printf (WT_PLURAL ("%u line", "%u lines", part->count), part->count);

  wt_label_show (gtk_widget_get_first_child (row), title);
  wt_label_show (gtk_widget_get_last_child (row), count);
  wt_widget_set_style (gtk_widget_get_first_child (row), "heading", !part->encounter);
  wt_widget_set_style (row, "within", part->encounter != NULL);
}

static GtkWidget *
create_line_row (void)
{
  return gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
}

/* @above: (nullable): the entry on the line before. */
static void
add_headings (WtLogPage *self, GtkWidget *row, const WtLogEntry *entry, const WtLogEntry *above)
{
  gboolean searching = *query_of (self) != '\0';
  WtId was = above ? above->encounter : self->chosen.encounter;

  if (searching ? !above || above->turn != entry->turn || was != entry->encounter
                : was != entry->encounter) {
    g_autofree char *title = part_title (self, entry->turn, entry->encounter);
    gtk_box_append (GTK_BOX (row), wt_line_new (title, "log-part"));
  }
  if (entry->round > 0 && (!above || above->round != entry->round)) {
    g_autofree char *title = g_strdup_printf (_ ("Round %d"), entry->round);
    gtk_box_append (GTK_BOX (row), wt_line_new (title, "log-round caption-heading"));
  }
}

static void
fill_line_row (GtkWidget *row, guint position, gpointer owner)
{
  WtLogPage *self = owner;
  const guint *places = &g_array_index (self->shown, guint, position);

  wt_box_clear (row);
  wt_widget_set_style (row, "new-turn",
                       *places > 0 && wt_log_is_marker (entry_at (self, *places - 1)));
  add_headings (self, row, entry_at (self, *places),
                position > 0 ? entry_at (self, places[-1]) : NULL);
  gtk_box_append (GTK_BOX (row), wt_log_line_new (self->campaign, entry_at (self, *places)));
}

static gboolean
has_words (WtLogPage *self, guint place, char **words)
{
  if (!self->folded->pdata[place]) {
    const WtLogEntry *entry = entry_at (self, place);
    g_autofree char *text = wt_log_text (self->campaign, entry);
    g_autofree char *all = g_strjoin (" ", text, entry->rule, NULL);
    self->folded->pdata[place] = wt_search_fold (all);
  }
  while (*words && strstr (self->folded->pdata[place], *words))
    words++;
  return !*words;
}

/* Returns: (transfer full): the title. */
static char *
find_lines (WtLogPage *self)
{
  g_autofree char *folded = wt_search_fold (query_of (self));
  g_auto (GStrv) words = g_strsplit (folded, " ", -1);

  for (guint place = 0; place < self->folded->len; place++)
    if (!wt_log_is_marker (entry_at (self, place)) && has_words (self, place, words))
      g_array_append_val (self->shown, place);
  return g_strdup_printf (WT_PLURAL ("%u Line Found", "%u Lines Found", self->shown->len),
                          self->shown->len);
}

static char *
list_lines (WtLogPage *self)
{
  const Part *part = &self->chosen;

  for (guint place = part->first; place < part->end; place++)
    if ((!part->encounter || entry_at (self, place)->encounter == part->encounter) &&
        !wt_log_is_marker (entry_at (self, place)))
      g_array_append_val (self->shown, place);
  return part_title (self, part->turn, part->encounter);
}

static guint
find_part (const WtLogPage *self, int turn, WtId encounter)
{
  for (guint i = 0; i < self->parts->len; i++) {
    const Part *part = &g_array_index (self->parts, Part, i);
    if (part->turn == turn && part->encounter == encounter)
      return i;
  }
  return GTK_INVALID_LIST_POSITION;
}

static void
show_lines (WtLogPage *self)
{
  gboolean searching = *query_of (self) != '\0';

  g_array_set_size (self->shown, 0);
  g_autofree char *title = searching ? find_lines (self) : list_lines (self);
  wt_label_show (self->title, title);
  wt_row_list_refill (self->lines, self->shown->len);
  wt_label_show (self->empty, self->shown->len > 0 ? NULL
                              : searching          ? _ ("No line has all of those words.")
                                                   : _ ("Nothing has happened yet."));
  wt_row_list_select (self->contents,
                      searching ? GTK_INVALID_LIST_POSITION
                                : find_part (self, self->chosen.turn, self->chosen.encounter));
}

static void
show_from_top (WtLogPage *self)
{
  show_lines (self);
  if (self->shown->len > 0)
    wt_row_list_scroll_to (self->lines, 0);
}

static void
on_selected (WtLogPage *self, guint position)
{
  self->chosen = g_array_index (self->parts, Part, position);
  gtk_editable_set_text (GTK_EDITABLE (self->search), "");
  show_from_top (self);
}

static void
list_encounters (WtLogPage *self, Part turn)
{
  guint earliest = self->parts->len;

  for (guint place = turn.first; place < turn.end; place++) {
    Part part = { turn.turn, entry_at (self, place)->encounter, turn.first, turn.end, 0 };
    guint index = earliest;
    while (index < self->parts->len &&
           g_array_index (self->parts, Part, index).encounter != part.encounter)
      index++;
    if (part.encounter && index == self->parts->len)
      g_array_append_val (self->parts, part);
    if (part.encounter)
      g_array_index (self->parts, Part, index).count += !wt_log_is_marker (entry_at (self, place));
  }
}

/* The present turn is listed even while nothing has happened in it. */
static void
list_parts (WtLogPage *self)
{
  Part part = { .turn = self->campaign->realms->turn, .first = self->folded->len };

  g_array_set_size (self->parts, 0);
  for (;;) {
    part.end = part.first;
    part.count = 0;
    while (part.first > 0 && entry_at (self, part.first - 1)->turn == part.turn)
      part.count += !wt_log_is_marker (entry_at (self, --part.first));
    g_array_append_val (self->parts, part);
    list_encounters (self, part);
    if (part.first == 0)
      return;
    part.turn = entry_at (self, part.first - 1)->turn;
  }
}

/* New lines bring the page to them. */
static void
wt_log_page_update (WtPanel *panel, WtChanges changes)
{
  WtLogPage *self = WT_LOG_PAGE (panel);
  const WtCampaign *shown = wt_panel_get_shown (self);
  WtId viewer = wt_document_get_viewer (wt_panel_get_document (self));

  if (shown == self->campaign || !shown->realms)
    return;
  gboolean grown = wt_list_len (shown->realms->log) > self->folded->len;
  g_array_set_size (self->shown, 0);
  wt_record_take (&self->campaign, wt_record_ref (shown));
  g_ptr_array_set_size (self->folded, 0);
  g_ptr_array_set_size (self->folded, (int) wt_list_len (shown->realms->log));
  list_parts (self);

  guint place = find_part (self, self->chosen.turn, self->chosen.encounter);
  self->chosen =
      g_array_index (self->parts, Part, grown || place == GTK_INVALID_LIST_POSITION ? 0 : place);
  wt_row_list_refill (self->contents, self->parts->len);
  gtk_widget_set_visible (self->note, !viewer);
  show_lines (self);
  /* A list that has yet to be laid out loses its place if it is scrolled. */
  if (grown && self->shown->len > 0 && gtk_widget_get_height (GTK_WIDGET (self->lines)) > 0)
    wt_row_list_scroll_to (self->lines, self->shown->len - 1);
}

static void
wt_log_page_constructed (GObject *object)
{
  WtLogPage *self = WT_LOG_PAGE (object);
  GtkWidget *overlay = gtk_overlay_new ();

  G_OBJECT_CLASS (wt_log_page_parent_class)->constructed (object);
  self->search = g_object_new (GTK_TYPE_SEARCH_ENTRY, "placeholder-text", _ ("Search every turn"),
                               "name", "log-search", NULL);
  self->contents =
      wt_row_list_new (WT_ROWS_SELECTED, _ ("Turns"), create_part_row, fill_part_row, self);
  self->lines = wt_row_list_new (WT_ROWS_CLICKED, _ ("Log"), create_line_row, fill_line_row, self);
  wt_row_list_make_lazy (self->lines, 31);
  self->title = wt_line_new (NULL, "title-2 chronicle-head");
  self->empty = g_object_new (GTK_TYPE_LABEL, "can-target", FALSE, NULL);
  self->note = wt_note_bar_new (wt_panel_get_document (self));
  gtk_widget_add_css_class (self->empty, "dim-label");
  g_object_set (overlay, "child", self->lines, "vexpand", TRUE, NULL);
  gtk_overlay_add_overlay (GTK_OVERLAY (overlay), self->empty);

  GtkWidget *side = wt_box_new (GTK_ORIENTATION_VERTICAL, 0, self->search, self->contents, NULL);
  GtkWidget *page = g_object_new (
      ADW_TYPE_CLAMP, "maximum-size", 960, "tightening-threshold", 900, "hexpand", TRUE, "child",
      wt_box_new (GTK_ORIENTATION_VERTICAL, 0, self->title, overlay, self->note, NULL), NULL);
  g_object_set (side, "width-request", 250, "hexpand", FALSE, NULL);
  g_object_set (self->contents, "name", "turns", "vexpand", TRUE, NULL);
  gtk_widget_set_name (GTK_WIDGET (self->lines), "log");
  wt_widget_set_label (self->search, _ ("Search every turn"));
  wt_widget_add_style (side, "left-sidebar");
  wt_widget_add_style (GTK_WIDGET (self->lines), "kingdom-log");
  wt_widget_add_style (GTK_WIDGET (self), "chronicle");
  g_signal_connect_swapped (self->search, "changed", G_CALLBACK (show_from_top), self);
  g_signal_connect_swapped (self->contents, "selected", G_CALLBACK (on_selected), self);
  adw_bin_set_child (ADW_BIN (self), wt_box_new (GTK_ORIENTATION_HORIZONTAL, 0, side, page, NULL));
}

static void
wt_log_page_finalize (GObject *object)
{
  WtLogPage *self = WT_LOG_PAGE (object);

  wt_record_unref (self->campaign);
  g_array_unref (self->parts);
  g_array_unref (self->shown);
  g_ptr_array_unref (self->folded);
  G_OBJECT_CLASS (wt_log_page_parent_class)->finalize (object);
}

static void
wt_log_page_class_init (WtLogPageClass *class)
{
  G_OBJECT_CLASS (class)->constructed = wt_log_page_constructed;
  G_OBJECT_CLASS (class)->finalize = wt_log_page_finalize;
  WT_PANEL_CLASS (class)->update = wt_log_page_update;
}

static void
wt_log_page_init (WtLogPage *self)
{
  self->parts = g_array_new (FALSE, FALSE, sizeof (Part));
  self->shown = g_array_new (FALSE, FALSE, sizeof (guint));
  self->folded = g_ptr_array_new_with_free_func (g_free);
}
