#include "wt-picker.h"

#include "wt-row-list.h"
#include "wt-subject-row.h"
#include "wt-subjects.h"
#include "wt-viewer.h"
#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

#define LIST_WIDTH 280
#define LIST_HEIGHT 320
#define ROW_HEIGHT 44

struct _WtPicker {
  AdwBin parent;
  WtDocument *document;
  WtPickerFill fill;
  gpointer data;
  WtId id;
  gboolean picked_faction;
  GtkMenuButton *button;
  GtkWidget *label, *search, *nothing;
  WtRowList *list;
  GArray *choices, *matches; /* WtChoice */
};

G_DEFINE_FINAL_TYPE (WtPicker, wt_picker, ADW_TYPE_BIN)

void
wt_choices_add (GArray *choices, WtSubjectKind kind, WtId id, const char *label)
{
  WtChoice choice = { { kind, id }, label };
  g_array_append_val (choices, choice);
}

typedef struct {
  char *key;
  const WtNamed *record;
} Collated;

static int
compare_collated (gconstpointer a, gconstpointer b)
{
  return strcmp (((const Collated *) a)->key, ((const Collated *) b)->key);
}

void
wt_choices_add_all (GArray *choices, WtSubjectKind kind, const WtList *records)
{
  g_autoptr (GArray) sorted = g_array_new (FALSE, FALSE, sizeof (Collated));

  WT_FOREACH (WtNamed, record, records) {
    Collated item = { g_utf8_collate_key (wt_name (record), -1), record };
    g_array_append_val (sorted, item);
  }
  g_array_sort (sorted, compare_collated);
  for (guint i = 0; i < sorted->len; i++) {
    Collated *item = &g_array_index (sorted, Collated, i);
    wt_choices_add (choices, kind, item->record->id, wt_name (item->record));
    g_free (item->key);
  }
}

void
wt_choose_province (GArray *choices, const WtCampaign *shown, gpointer data)
{
  wt_choices_add_all (choices, WT_SUBJECT_PROVINCE, shown->provinces);
}

void
wt_choose_commander (GArray *choices, const WtCampaign *shown, gpointer data)
{
  wt_choices_add_all (choices, WT_SUBJECT_COMMANDER, shown->commanders);
}

static void
fill_row (GtkWidget *row, guint position, gpointer owner)
{
  WtPicker *self = owner;
  const WtChoice *choice = &g_array_index (self->matches, WtChoice, position);

  wt_subject_row_fill (row, wt_document_get_shown (self->document), choice->subject, choice->label);
}

/* Names that begin with the search come first, since Enter takes the first. */
static void
search (WtPicker *self)
{
  g_autofree char *folded = wt_search_fold (gtk_editable_get_text (GTK_EDITABLE (self->search)));
  g_autoptr (GArray) inside = g_array_new (FALSE, FALSE, sizeof (WtChoice));

  g_array_set_size (self->matches, 0);
  for (guint i = 0; i < self->choices->len; i++) {
    const WtChoice *choice = &g_array_index (self->choices, WtChoice, i);
    int at = wt_search_find (choice->label, folded);
    if (at >= 0)
      g_array_append_vals (at == 0 ? self->matches : inside, choice, 1);
  }
  g_array_append_vals (self->matches, inside->data, inside->len);
  wt_row_list_refill (self->list, self->matches->len);
  wt_row_list_select (self->list, 0);
  wt_row_list_scroll_to (self->list, 0);
  gtk_widget_set_visible (self->nothing, self->matches->len == 0);
}

static void
pick (WtPicker *self, guint position)
{
  if (position >= self->matches->len)
    return;
  WtChoice choice = g_array_index (self->matches, WtChoice, position);
  gtk_menu_button_popdown (self->button);
  wt_picker_set (self, choice.subject.id, choice.label);
  self->picked_faction = choice.subject.kind == WT_SUBJECT_FACTION;
  g_signal_emit_by_name (self, "picked");
}

static void
pick_first (WtPicker *self)
{
  pick (self, 0);
}

/* GTK would do this a frame later, and leaks the popover if a row of it goes meanwhile. */
static void
take_focus_back (WtPicker *self, GtkWidget *popover)
{
  if (gtk_widget_get_state_flags (popover) & GTK_STATE_FLAG_FOCUS_WITHIN)
    gtk_widget_grab_focus (GTK_WIDGET (self->button));
}

static void
build_popover (WtPicker *self)
{
  GtkWidget *overlay = gtk_overlay_new ();

  self->search = gtk_search_entry_new ();
  self->list = wt_row_list_new (WT_ROWS_CLICKED, _ ("Choices"), wt_subject_row_new, fill_row, self);
  self->nothing = g_object_new (GTK_TYPE_LABEL, "label", _ ("Nothing found"), NULL);
  gtk_widget_add_css_class (self->nothing, "dim-label");
  wt_widget_set_label (self->search, _ ("Search"));
  gtk_overlay_set_child (GTK_OVERLAY (overlay), GTK_WIDGET (self->list));
  gtk_overlay_add_overlay (GTK_OVERLAY (overlay), self->nothing);

  GtkWidget *popover =
      g_object_new (GTK_TYPE_POPOVER, "has-arrow", FALSE, "child",
                    wt_box_new (GTK_ORIENTATION_VERTICAL, 0, self->search, overlay, NULL), NULL);
  gtk_widget_add_css_class (popover, "picker");
  gtk_menu_button_set_popover (self->button, popover);
  g_signal_connect_swapped (popover, "closed", G_CALLBACK (take_focus_back), self);
  g_signal_connect_swapped (self->search, "changed", G_CALLBACK (search), self);
  g_signal_connect_swapped (self->search, "activate", G_CALLBACK (pick_first), self);
  g_signal_connect_swapped (self->search, "stop-search", G_CALLBACK (gtk_popover_popdown), popover);
  g_signal_connect_swapped (self->list, "activated", G_CALLBACK (pick), self);
}

static void
prepare_popover (GtkMenuButton *button, gpointer picker)
{
  WtPicker *self = picker;

  if (!self->list)
    build_popover (self);
  g_array_set_size (self->choices, 0);
  gtk_editable_set_text (GTK_EDITABLE (self->search), "");
  self->fill (self->choices, wt_document_get_shown (self->document),
              self->data ? self->data : self);
  search (self);
  gtk_widget_set_size_request (GTK_WIDGET (self->list), LIST_WIDTH,
                               MIN (LIST_HEIGHT, ROW_HEIGHT * ((int) self->choices->len + 1)));
}

void
wt_picker_set (gpointer picker, WtId id, const char *label)
{
  WtPicker *self = WT_PICKER (picker);

  self->id = id;
  self->picked_faction = FALSE;
  gtk_label_set_label (GTK_LABEL (self->label), label ? label : _ ("Choose…"));
  wt_widget_set_style (self->label, "dim-label", !label);
}

void
wt_picker_set_subject (gpointer picker, WtSubjectKind kind, WtId id)
{
  const char *name = wt_subject_name ((WtSubject){ kind, id },
                                      wt_document_get_shown (WT_PICKER (picker)->document));
  wt_picker_set (picker, name ? id : NULL, name);
}

WtId
wt_picker_get (gpointer picker)
{
  return WT_PICKER (picker)->id;
}

WtId
wt_picker_get_viewer (gpointer picker)
{
  WtPicker *self = WT_PICKER (picker);

  return self->picked_faction
             ? wt_viewer_for_faction (wt_document_get_campaign (self->document), self->id)
             : self->id;
}

void
wt_picker_open (gpointer picker)
{
  gtk_menu_button_popup (WT_PICKER (picker)->button);
}

static gboolean
wt_picker_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (WT_PICKER (widget)->button));
}

/* By default Shift+Tab, on leaving the button, would grab the picker's focus and so stay put. */
static gboolean
wt_picker_focus (GtkWidget *widget, GtkDirectionType direction)
{
  return gtk_widget_child_focus (GTK_WIDGET (WT_PICKER (widget)->button), direction);
}

static void
wt_picker_finalize (GObject *object)
{
  WtPicker *self = WT_PICKER (object);

  g_object_unref (self->document);
  g_array_unref (self->choices);
  g_array_unref (self->matches);
  G_OBJECT_CLASS (wt_picker_parent_class)->finalize (object);
}

static void
wt_picker_class_init (WtPickerClass *class)
{
  G_OBJECT_CLASS (class)->finalize = wt_picker_finalize;
  GTK_WIDGET_CLASS (class)->focus = wt_picker_focus;
  GTK_WIDGET_CLASS (class)->grab_focus = wt_picker_grab_focus;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (class), GTK_ACCESSIBLE_ROLE_COMBO_BOX);
  g_signal_new ("picked", WT_TYPE_PICKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
wt_picker_init (WtPicker *self)
{
  self->choices = g_array_new (FALSE, FALSE, sizeof (WtChoice));
  self->matches = g_array_new (FALSE, FALSE, sizeof (WtChoice));
  self->label = wt_line_new (NULL, NULL);
  gtk_label_set_max_width_chars (GTK_LABEL (self->label), 22);
  self->button =
      g_object_new (GTK_TYPE_MENU_BUTTON, "child", self->label, "always-show-arrow", TRUE, NULL);
  gtk_accessible_update_relation (
      GTK_ACCESSIBLE (gtk_widget_get_first_child (GTK_WIDGET (self->button))),
      GTK_ACCESSIBLE_RELATION_LABELLED_BY, self, self->label, NULL, -1);
  gtk_menu_button_set_create_popup_func (self->button, prepare_popover, self, NULL);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->button));
  wt_picker_set (self, NULL, NULL);
}

GtkWidget *
wt_picker_new (WtDocument *document, WtPickerFill fill, gpointer data)
{
  WtPicker *self = g_object_new (WT_TYPE_PICKER, NULL);

  self->document = g_object_ref (document);
  self->fill = fill;
  self->data = data;
  return GTK_WIDGET (self);
}
