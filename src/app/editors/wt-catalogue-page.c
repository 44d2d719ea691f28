#include "wt-catalogue-page.h"

#include "wt-army-rules.h"
#include "wt-controls.h"
#include "wt-deletion.h"
#include "wt-picker.h"
#include "wt-row-list.h"
#include "wt-sigil.h"
#include "wt-subjects.h"

#include <glib/gi18n-lib.h>

#define WT_TYPE_CATALOGUE_PAGE (wt_catalogue_page_get_type ())
G_DECLARE_FINAL_TYPE (WtCataloguePage, wt_catalogue_page, WT, CATALOGUE_PAGE, WtPanel)

struct _WtCataloguePage {
  WtPanel parent;
  const WtCatalogue *catalogue;
  WtList *all;
  WtForm *form;
  WtId selected;
  GArray *matches; /* WtChoice */
  WtRowList *list;
  GtkWidget *search, *nothing, *sheet, *origin, *reset, *delete;
};

G_DEFINE_FINAL_TYPE (WtCataloguePage, wt_catalogue_page, WT_TYPE_PANEL)

typedef enum { BUILT_IN, CHANGED, OWN } Origin;

static Origin
origin_of (WtCataloguePage *self, WtId id)
{
  const WtCampaign *campaign = wt_panel_get_shown (self);
  gconstpointer usual = wt_usual_record (campaign, self->catalogue->type, id);

  if (!usual)
    return OWN;
  return usual == wt_list_find (self->all, id) ? BUILT_IN : CHANGED;
}

static WtId
match_at (WtCataloguePage *self, guint position)
{
  return g_array_index (self->matches, WtChoice, position).subject.id;
}

static GtkWidget *
row_new (void)
{
  GtkWidget *texts = wt_box_new (GTK_ORIENTATION_VERTICAL, 0, wt_line_new (NULL, NULL),
                                 wt_line_new (NULL, "caption dim-label"), NULL);

  g_object_set (texts, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
  return wt_box_new (GTK_ORIENTATION_HORIZONTAL, 10, wt_sigil_new (26), texts, gtk_label_new (NULL),
                     NULL);
}

static void
fill_row (GtkWidget *row, guint position, gpointer owner)
{
  const char *marks[] = { [BUILT_IN] = NULL, [CHANGED] = _ ("Changed"), [OWN] = _ ("Yours") };
  WtCataloguePage *self = owner;
  const WtNamed *record = wt_list_find (self->all, match_at (self, position));
  GtkWidget *sigil = gtk_widget_get_first_child (row);
  GtkWidget *texts = gtk_widget_get_next_sibling (sigil);
  g_autofree char *detail = self->catalogue->detail (record);

  gtk_widget_set_visible (sigil, self->catalogue->arm != NULL);
  if (self->catalogue->arm)
    wt_sigil_show_arm (WT_SIGIL (sigil), self->catalogue->arm (record));
  wt_label_show (gtk_widget_get_first_child (texts), wt_name (record));
  wt_label_show (gtk_widget_get_last_child (texts), detail);
  wt_label_show (gtk_widget_get_last_child (row), marks[origin_of (self, record->id)]);
  wt_widget_add_style (gtk_widget_get_last_child (row), "caption accent");
}

static gboolean
is_match (const WtCatalogue *catalogue, const WtNamed *record, const char *folded)
{
  g_autofree char *keywords = catalogue->keywords ? catalogue->keywords (record) : NULL;

  return wt_search_find (wt_name (record), folded) >= 0 || wt_search_find (keywords, folded) >= 0;
}

/* Returns: the position of the selected type, if it matches. */
static guint
find_matches (WtCataloguePage *self)
{
  g_autofree char *folded = wt_search_fold (gtk_editable_get_text (GTK_EDITABLE (self->search)));
  g_autoptr (WtList) matching = NULL;

  wt_list_take (&self->all,
                self->catalogue->list (wt_panel_get_shown (self), self->catalogue->type));
  WT_FOREACH (WtNamed, record, self->all)
    if (is_match (self->catalogue, record, folded))
      wt_list_append (&matching, wt_record_ref (record));
  g_array_set_size (self->matches, 0);
  wt_choices_add_all (self->matches, WT_SUBJECT_NONE, matching);
  for (guint i = 0; i < self->matches->len; i++)
    if (match_at (self, i) == self->selected)
      return i;
  return GTK_INVALID_LIST_POSITION;
}

static void
show_selected (WtCataloguePage *self)
{
  const char *texts[] = { [BUILT_IN] = _ ("Built in. A change holds for this campaign alone."),
                          [CHANGED] = _ ("Built in, and changed for this campaign."),
                          [OWN] = _ ("This campaign’s own.") };
  Origin origin = origin_of (self, self->selected);

  wt_form_refresh (self->form);
  wt_label_show (self->origin, texts[origin]);
  gtk_widget_set_visible (self->reset, origin != OWN);
  gtk_widget_set_sensitive (self->reset, origin == CHANGED);
  gtk_widget_set_visible (self->delete, origin == OWN);
}

static void
select_type (WtCataloguePage *self, WtId id)
{
  self->selected = id;
  wt_form_set_id (self->form, id);
}

/* A search takes the selection to its first match, where renaming a type must not. */
static void
refill (WtCataloguePage *self, gboolean searching)
{
  guint position = find_matches (self);
  gboolean lost = !wt_form_get (self->form);

  if (position == GTK_INVALID_LIST_POSITION && (searching || lost) && self->matches->len > 0) {
    position = 0;
    select_type (self, match_at (self, position));
  }
  wt_row_list_refill (self->list, self->matches->len);
  wt_row_list_select (self->list, position);
  if (position != GTK_INVALID_LIST_POSITION && (searching || lost))
    wt_row_list_scroll_to (self->list, position);
  gtk_widget_set_visible (self->nothing, self->matches->len == 0);
  gtk_widget_set_sensitive (self->sheet, wt_form_get (self->form) != NULL);
  show_selected (self);
}

static void
on_search (WtCataloguePage *self)
{
  refill (self, TRUE);
}

static void
on_selected (WtCataloguePage *self, guint position)
{
  select_type (self, match_at (self, position));
  show_selected (self);
}

/* Takes @type, and leaves the GM typing its name. */
static void
add_type (WtCataloguePage *self, WtNamed *type, const char *name)
{
  type->name = g_intern_string (name);
  type->id = wt_id_from_name (name, self->catalogue->type->name, wt_list_has_id, self->all);
  if (wt_document_change (wt_panel_get_document (self), WT_COMMAND_PUT, type)) {
    select_type (self, type->id);
    gtk_editable_set_text (GTK_EDITABLE (self->search), "");
    refill (self, TRUE);
    gtk_widget_grab_focus (wt_widget_find (self->sheet, "name"));
  }
  wt_record_unref (type);
}

static void
on_add (WtCataloguePage *self)
{
  WtNamed *type = wt_record_new (self->catalogue->type);

  if (self->catalogue->begin)
    self->catalogue->begin (type);
  add_type (self, type, _ (self->catalogue->fresh));
}

static void
on_duplicate (WtCataloguePage *self)
{
  wt_form_finish (self->form);
  WtNamed *type = wt_record_copy (wt_form_get (self->form));
  g_autofree char *name = g_strdup_printf (_ ("%s (Copy)"), wt_name (type));

  add_type (self, type, name);
}

static void
on_reset (WtCataloguePage *self)
{
  wt_form_put (self->form, wt_record_copy (wt_form_get_usual (self->form)), NULL, NULL);
}

static void
on_delete (WtCataloguePage *self)
{
  wt_delete (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), wt_panel_get_document (self),
             wt_form_get (self->form));
}

static GtkWidget *
add_button (WtCataloguePage *self, GtkWidget *box, const char *label, const char *name,
            GCallback run)
{
  GtkWidget *button = wt_button_new (label, name, NULL, run, self);

  gtk_widget_set_valign (button, GTK_ALIGN_CENTER);
  gtk_box_append (GTK_BOX (box), button);
  return button;
}

static GtkWidget *
build_list (WtCataloguePage *self)
{
  GtkWidget *add = wt_icon_button_new ("list-add-symbolic", _ (self->catalogue->add));
  GtkWidget *overlay = gtk_overlay_new ();

  self->search = g_object_new (GTK_TYPE_SEARCH_ENTRY, "name", "search", "hexpand", TRUE,
                               "placeholder-text", _ (self->catalogue->search), NULL);
  self->list =
      wt_row_list_new (WT_ROWS_SELECTED, _ (self->catalogue->title), row_new, fill_row, self);
  self->nothing = g_object_new (GTK_TYPE_LABEL, "label", _ ("Nothing found"), NULL);
  gtk_widget_add_css_class (self->nothing, "dim-label");
  g_object_set (self->list, "name", self->catalogue->name, "vexpand", TRUE, NULL);
  gtk_overlay_set_child (GTK_OVERLAY (overlay), GTK_WIDGET (self->list));
  gtk_overlay_add_overlay (GTK_OVERLAY (overlay), self->nothing);
  gtk_widget_set_name (add, "add-type");
  wt_widget_set_label (self->search, _ ("Search"));
  const WtRecordType *type = self->catalogue->type;
  wt_control_set_field (
      add, wt_field_for (type == &wt_unit_type_type ? &wt_rules_type : &wt_army_rules_type, type));
  g_signal_connect_swapped (add, "clicked", G_CALLBACK (on_add), self);
  g_signal_connect_swapped (self->search, "changed", G_CALLBACK (on_search), self);
  g_signal_connect (self->search, "stop-search", G_CALLBACK (wt_dialog_close), NULL);
  g_signal_connect_swapped (self->list, "selected", G_CALLBACK (on_selected), self);

  GtkWidget *side = wt_box_new (GTK_ORIENTATION_VERTICAL, 0,
                                wt_box_new (GTK_ORIENTATION_HORIZONTAL, 4, self->search, add, NULL),
                                overlay, NULL);
  g_object_set (side, "width-request", 300, "hexpand", FALSE, NULL);
  wt_widget_add_style (side, "left-sidebar roster");
  return side;
}

static void
build_sheet (WtCataloguePage *self)
{
  GtkWidget *column = wt_column_new ();

  self->catalogue->add_controls (self->form, column);
  self->origin = wt_paragraph_new (NULL, "caption dim-label");
  gtk_widget_set_hexpand (self->origin, TRUE);

  GtkWidget *foot = wt_box_new (GTK_ORIENTATION_HORIZONTAL, 6, self->origin, NULL);
  gtk_widget_add_css_class (foot, "foot");
  add_button (self, foot, _ ("D_uplicate"), "duplicate", G_CALLBACK (on_duplicate));
  self->reset = add_button (self, foot, _ ("_Reset"), "reset-type", G_CALLBACK (on_reset));
  self->delete = add_button (self, foot, _ ("_Delete"), "delete-type", G_CALLBACK (on_delete));
  gtk_widget_add_css_class (self->delete, "error");
  self->sheet = wt_box_new (GTK_ORIENTATION_VERTICAL, 0, wt_scroller_new (column), foot, NULL);
}

static void
wt_catalogue_page_update (WtPanel *panel, WtChanges changes)
{
  WtCataloguePage *self = WT_CATALOGUE_PAGE (panel);

  if (!self->form) {
    self->form = wt_form_new (wt_panel_get_document (self), self->catalogue->type, NULL);
    build_sheet (self);
    adw_bin_set_child (ADW_BIN (self), wt_box_new (GTK_ORIENTATION_HORIZONTAL, 0, build_list (self),
                                                   self->sheet, NULL));
  }
  if (changes & WT_CHANGED_VIEW)
    refill (self, FALSE);
}

static void
wt_catalogue_page_finalize (GObject *object)
{
  WtCataloguePage *self = WT_CATALOGUE_PAGE (object);

  g_clear_object (&self->form);
  g_array_unref (self->matches);
  wt_list_unref (self->all);
  G_OBJECT_CLASS (wt_catalogue_page_parent_class)->finalize (object);
}

static void
wt_catalogue_page_class_init (WtCataloguePageClass *class)
{
  G_OBJECT_CLASS (class)->finalize = wt_catalogue_page_finalize;
  WT_PANEL_CLASS (class)->update = wt_catalogue_page_update;
}

static void
wt_catalogue_page_init (WtCataloguePage *self)
{
  self->matches = g_array_new (FALSE, FALSE, sizeof (WtChoice));
}

GtkWidget *
wt_catalogue_page_new (WtDocument *document, const WtCatalogue *catalogue)
{
  GtkWidget *page = wt_panel_new (WT_TYPE_CATALOGUE_PAGE, document);

  WT_CATALOGUE_PAGE (page)->catalogue = catalogue;
  return page;
}
