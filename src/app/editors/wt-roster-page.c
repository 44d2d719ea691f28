/* Every unit type, beside a form on the one that is selected. */
#include "wt-campaign-dialog.h"

#include "wt-controls.h"
#include "wt-deletion.h"
#include "wt-labels.h"
#include "wt-picker.h"
#include "wt-row-list.h"
#include "wt-sigil.h"
#include "wt-subjects.h"

#include <glib/gi18n-lib.h>

struct _WtRosterPage {
  WtPanel parent;
  WtForm *form;
  WtId selected;
  GArray *matches; /* WtChoice */
  WtRowList *list;
  GtkWidget *search, *nothing, *sheet, *origin, *reset, *delete;
};

G_DEFINE_FINAL_TYPE (WtRosterPage, wt_roster_page, WT_TYPE_PANEL)

typedef enum { BUILT_IN, CHANGED, OWN } Origin;

static Origin
origin_of (const WtCampaign *campaign, WtId id)
{
  if (!wt_list_has_id (id, campaign->built_in->unit_types))
    return OWN;
  return wt_list_has_id (id, campaign->rules->unit_types) ? CHANGED : BUILT_IN;
}

static WtId
match_at (WtRosterPage *self, guint position)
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
  const WtCampaign *campaign = wt_panel_get_shown (owner);
  const WtUnitType *type = wt_campaign_unit_type (campaign, match_at (owner, position));
  GtkWidget *texts = gtk_widget_get_next_sibling (gtk_widget_get_first_child (row));

  if (!type)
    return;
  g_autofree char *figures = wt_figures_text (type->strength, type->fortitude);
  wt_sigil_show_arm (WT_SIGIL (gtk_widget_get_first_child (row)), wt_unit_type_arm (type));
  wt_label_show (gtk_widget_get_first_child (texts), wt_name (type));
  wt_label_show (gtk_widget_get_last_child (texts), figures);
  wt_label_show (gtk_widget_get_last_child (row), marks[origin_of (campaign, type->id)]);
  wt_widget_add_style (gtk_widget_get_last_child (row), "caption accent");
}

static gboolean
is_match (const WtUnitType *type, const char *folded)
{
  g_autofree char *traits = wt_traits_text (type->traits);

  return wt_search_find (wt_name (type), folded) >= 0 || wt_search_find (traits, folded) >= 0;
}

/* Returns: the position of the selected type, if it matches. */
static guint
find_matches (WtRosterPage *self)
{
  g_autoptr (WtList) roster = wt_campaign_roster (wt_panel_get_shown (self));
  g_autofree char *folded = wt_search_fold (gtk_editable_get_text (GTK_EDITABLE (self->search)));
  g_autoptr (WtList) matching = NULL;

  WT_FOREACH (WtUnitType, type, roster)
    if (is_match (type, folded))
      wt_list_append (&matching, wt_record_ref (type));
  g_array_set_size (self->matches, 0);
  wt_choices_add_all (self->matches, WT_SUBJECT_NONE, matching);
  for (guint i = 0; i < self->matches->len; i++)
    if (match_at (self, i) == self->selected)
      return i;
  return GTK_INVALID_LIST_POSITION;
}

static void
show_selected (WtRosterPage *self)
{
  const char *texts[] = { [BUILT_IN] = _ ("Built in. A change holds for this campaign alone."),
                          [CHANGED] = _ ("Built in, and changed for this campaign."),
                          [OWN] = _ ("This campaign’s own.") };
  Origin origin = origin_of (wt_panel_get_shown (self), self->selected);

  wt_form_refresh (self->form);
  wt_label_show (self->origin, texts[origin]);
  gtk_widget_set_visible (self->reset, origin != OWN);
  gtk_widget_set_sensitive (self->reset, origin == CHANGED);
  gtk_widget_set_visible (self->delete, origin == OWN);
}

static void
select_type (WtRosterPage *self, WtId id)
{
  self->selected = id;
  wt_form_set_id (self->form, id);
}

/* A search takes the selection to its first match, where renaming a type must not. */
static void
refill (WtRosterPage *self, gboolean searching)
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
on_search (WtRosterPage *self)
{
  refill (self, TRUE);
}

static void
on_selected (WtRosterPage *self, guint position)
{
  select_type (self, match_at (self, position));
  show_selected (self);
}

/* Takes @type, and leaves the GM typing its name. */
static void
add_type (WtRosterPage *self, WtUnitType *type, const char *name)
{
  g_autoptr (WtList) roster = wt_campaign_roster (wt_panel_get_shown (self));

  type->name = g_intern_string (name);
  type->id = wt_id_from_name (name, "unit", wt_list_has_id, roster);
  if (wt_document_change (wt_panel_get_document (self), WT_COMMAND_PUT, type)) {
    select_type (self, type->id);
    gtk_editable_set_text (GTK_EDITABLE (self->search), "");
    refill (self, TRUE);
    gtk_widget_grab_focus (wt_widget_find (self->sheet, "name"));
  }
  wt_record_unref (type);
}

static void
on_add (WtRosterPage *self)
{
  WtUnitType *type = wt_record_new (&wt_unit_type_type);

  type->strength = type->fortitude = type->movement = 1;
  add_type (self, type, _ ("New Unit Type"));
}

static void
on_duplicate (WtRosterPage *self)
{
  wt_form_finish (self->form);
  WtUnitType *type = wt_record_copy (wt_form_get (self->form));
  g_autofree char *name = g_strdup_printf (_ ("%s (Copy)"), wt_name (type));

  add_type (self, type, name);
}

static void
on_reset (WtRosterPage *self)
{
  wt_form_put (self->form, wt_record_copy (wt_form_get_usual (self->form)), NULL, NULL);
}

static void
on_delete (WtRosterPage *self)
{
  wt_delete (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), wt_panel_get_document (self),
             wt_form_get (self->form));
}

static GtkWidget *
add_button (WtRosterPage *self, GtkWidget *box, const char *label, const char *name, GCallback run)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "label", label, "use-underline", TRUE, "name",
                                    name, "valign", GTK_ALIGN_CENTER, NULL);

  g_signal_connect_swapped (button, "clicked", run, self);
  gtk_box_append (GTK_BOX (box), button);
  return button;
}

static GtkWidget *
build_list (WtRosterPage *self)
{
  GtkWidget *add = wt_icon_button_new ("list-add-symbolic", _ ("Add a Unit Type"));
  GtkWidget *overlay = gtk_overlay_new ();

  self->search = g_object_new (GTK_TYPE_SEARCH_ENTRY, "name", "search", "hexpand", TRUE,
                               "placeholder-text", _ ("Name or trait"), NULL);
  self->list = wt_row_list_new (WT_ROWS_SELECTED, _ ("Unit Types"), row_new, fill_row, self);
  self->nothing = g_object_new (GTK_TYPE_LABEL, "label", _ ("Nothing found"), NULL);
  gtk_widget_add_css_class (self->nothing, "dim-label");
  g_object_set (self->list, "name", "unit-types", "vexpand", TRUE, NULL);
  gtk_overlay_set_child (GTK_OVERLAY (overlay), GTK_WIDGET (self->list));
  gtk_overlay_add_overlay (GTK_OVERLAY (overlay), self->nothing);
  gtk_widget_set_name (add, "add-type");
  wt_widget_set_label (self->search, _ ("Search"));
  wt_control_set_field (add, wt_field_named (&wt_rules_type, "unit-type"));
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
build_sheet (WtRosterPage *self)
{
  GtkWidget *column = wt_column_new ();

  wt_form_add_group (self->form, column, NULL, "name strength fortitude movement traits arm");
  wt_form_add_group (self->form, column, _ ("With Advantage (B6)"),
                     "advantage-strength advantage-traits");
  wt_form_add_group (self->form, column, _ ("The Levy"),
                     "levy requisition culture gottreich needs");
  self->origin = wt_line_new (NULL, "dim-label");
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
wt_roster_page_update (WtPanel *panel, WtChanges changes)
{
  WtRosterPage *self = WT_ROSTER_PAGE (panel);

  if (!self->form) {
    self->form = wt_form_new (wt_panel_get_document (self), &wt_unit_type_type, NULL);
    build_sheet (self);
    adw_bin_set_child (ADW_BIN (self), wt_box_new (GTK_ORIENTATION_HORIZONTAL, 0, build_list (self),
                                                   self->sheet, NULL));
  }
  if (changes & WT_CHANGED_VIEW)
    refill (self, FALSE);
}

static void
wt_roster_page_finalize (GObject *object)
{
  WtRosterPage *self = WT_ROSTER_PAGE (object);

  g_clear_object (&self->form);
  g_array_unref (self->matches);
  G_OBJECT_CLASS (wt_roster_page_parent_class)->finalize (object);
}

static void
wt_roster_page_class_init (WtRosterPageClass *class)
{
  G_OBJECT_CLASS (class)->finalize = wt_roster_page_finalize;
  WT_PANEL_CLASS (class)->update = wt_roster_page_update;
}

static void
wt_roster_page_init (WtRosterPage *self)
{
  self->matches = g_array_new (FALSE, FALSE, sizeof (WtChoice));
}
