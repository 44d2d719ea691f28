#include "wt-chore-list.h"

#include "wt-account.h"
#include "wt-chores.h"
#include "wt-row-list.h"
#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

struct _WtChoreList {
  WtPanel parent;
  WtRowList *list;
  GtkWidget *empty;
  WtList *chores; /* WtEvent */
  WtNames *names;
  gboolean quiet;
};

G_DEFINE_FINAL_TYPE (WtChoreList, wt_chore_list, WT_TYPE_PANEL)

static WtList *
list_chores (WtDocument *document)
{
  return wt_document_get_viewer (document)
             ? NULL
             : wt_theater_chores (wt_document_get_campaign (document));
}

static gboolean
is_ticked (WtDocument *document, const WtEvent *chore)
{
  const WtIds *ticked = wt_document_get_campaign (document)->ticked;
  return ticked && wt_ids_contain (ticked, wt_chore_key (chore));
}

guint
wt_chores_left (WtDocument *document)
{
  g_autoptr (WtList) chores = list_chores (document);
  guint left = 0;
  WT_FOREACH (WtEvent, chore, chores)
    left += !is_ticked (document, chore);
  return left;
}

/* Returns: the chore of the row that holds @control. */
static const WtEvent *
chore_of (GtkWidget *control, WtChoreList **self)
{
  *self = WT_CHORE_LIST (gtk_widget_get_ancestor (control, WT_TYPE_CHORE_LIST));
  return *self ? wt_list_get ((*self)->chores,
                              GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (control), "position")))
               : NULL;
}

static void
on_ticked (GtkWidget *check)
{
  WtChoreList *self;
  const WtEvent *chore = chore_of (check, &self);
  if (!chore || self->quiet)
    return;

  WtDocument *document = wt_panel_get_document (self);
  g_autoptr (WtCampaign) settings = wt_record_copy (wt_document_get_campaign (document));
  if (gtk_check_button_get_active (GTK_CHECK_BUTTON (check)))
    wt_ids_add (&settings->ticked, wt_chore_key (chore));
  else
    wt_ids_remove (&settings->ticked, wt_chore_key (chore));
  wt_document_change (document, WT_COMMAND_PUT, settings);
}

static void
on_raise (GtkWidget *button)
{
  WtChoreList *self;
  WtId province = chore_of (button, &self)->province;
  WtDocument *document = wt_panel_get_document (self);

  wt_document_show_present (document);
  if (wt_document_change (document, WT_COMMAND_RAISE_DEAD,
                          wt_campaign_province (wt_document_get_campaign (document), province)))
    wt_document_reveal (document, province);
}

static void
on_activated (WtChoreList *self, guint position)
{
  wt_document_reveal (wt_panel_get_document (self),
                      ((const WtEvent *) wt_list_get (self->chores, position))->province);
}

static GtkWidget *
create_row (void)
{
  GtkWidget *check =
      g_object_new (GTK_TYPE_CHECK_BUTTON, "valign", GTK_ALIGN_START, "name", "tick", NULL);
  GtkWidget *raise = g_object_new (GTK_TYPE_BUTTON, "label", _ ("Raise the Dead"), "halign",
                                   GTK_ALIGN_START, NULL);
  GtkWidget *texts =
      wt_box_new (GTK_ORIENTATION_VERTICAL, 6, wt_paragraph_new (NULL, NULL), raise, NULL);
  GtkWidget *row = wt_box_new (GTK_ORIENTATION_HORIZONTAL, 8, check, texts, NULL);

  wt_widget_set_label (check, _ ("Done"));
  wt_widget_add_style (row, "chore");
  gtk_widget_set_hexpand (texts, TRUE);
  g_signal_connect (check, "toggled", G_CALLBACK (on_ticked), NULL);
  g_signal_connect (raise, "clicked", G_CALLBACK (on_raise), NULL);
  return row;
}

static void
fill_row (GtkWidget *row, guint position, gpointer owner)
{
  WtChoreList *self = owner;
  const WtEvent *chore = wt_list_get (self->chores, position);
  GtkWidget *check = gtk_widget_get_first_child (row);
  GtkWidget *label = gtk_widget_get_first_child (gtk_widget_get_last_child (row));
  GtkWidget *raise = gtk_widget_get_next_sibling (label);
  g_autofree char *sentence = wt_event_text (self->names, chore);
  g_autofree char *text =
      g_strdup_printf (C_ ("a sentence and its rule", "%s (%s)"), sentence, chore->rule);
  gboolean ticked = is_ticked (wt_panel_get_document (self), chore);

  self->quiet = TRUE;
  gtk_check_button_set_active (GTK_CHECK_BUTTON (check), ticked);
  self->quiet = FALSE;
  wt_label_show (label, text);
  wt_widget_set_style (label, "dim-label", ticked);
  gtk_widget_set_visible (raise,
                          chore->kind == WT_EVENT_DEAD_MAY_RISE && chore->amount > 0 && !ticked);
  g_object_set_data (G_OBJECT (check), "position", GUINT_TO_POINTER (position));
  g_object_set_data (G_OBJECT (raise), "position", GUINT_TO_POINTER (position));
}

static void
build (WtChoreList *self)
{
  self->list = wt_row_list_new (WT_ROWS_CLICKED, _ ("To Do"), create_row, fill_row, self);
  self->empty = g_object_new (ADW_TYPE_STATUS_PAGE, "icon-name", "object-select-symbolic", "title",
                              _ ("Nothing to Do"), "description",
                              _ ("Risk, Mortal Vanity, starving forces and restless dead are "
                                 "gathered here once a chapter is published"),
                              "vexpand", TRUE, NULL);
  gtk_widget_add_css_class (self->empty, "compact");
  gtk_widget_add_css_class (GTK_WIDGET (self), "account");
  gtk_widget_set_vexpand (GTK_WIDGET (self->list), TRUE);
  g_signal_connect_swapped (self->list, "activated", G_CALLBACK (on_activated), self);
  adw_bin_set_child (ADW_BIN (self),
                     wt_box_new (GTK_ORIENTATION_VERTICAL, 0, self->list, self->empty, NULL));
}

static void
wt_chore_list_update (WtPanel *panel, WtChanges changes)
{
  WtChoreList *self = WT_CHORE_LIST (panel);
  WtDocument *document = wt_panel_get_document (self);
  const WtCampaign *campaign = wt_document_get_campaign (document);
  const WtChapter *last = wt_campaign_last_chapter (campaign);

  if (!(changes & WT_CHANGED_VIEW))
    return;
  if (!self->list)
    build (self);
  wt_list_take (&self->chores, list_chores (document));
  g_clear_pointer (&self->names, wt_names_free);
  self->names = wt_names_new (campaign, last ? last->before : NULL);
  wt_row_list_refill (self->list, wt_list_len (self->chores));
  gtk_widget_set_visible (GTK_WIDGET (self->list), self->chores != NULL);
  gtk_widget_set_visible (self->empty, !self->chores);
}

static void
wt_chore_list_finalize (GObject *object)
{
  WtChoreList *self = WT_CHORE_LIST (object);

  wt_list_unref (self->chores);
  g_clear_pointer (&self->names, wt_names_free);
  G_OBJECT_CLASS (wt_chore_list_parent_class)->finalize (object);
}

static void
wt_chore_list_class_init (WtChoreListClass *class)
{
  G_OBJECT_CLASS (class)->finalize = wt_chore_list_finalize;
  WT_PANEL_CLASS (class)->update = wt_chore_list_update;
}

static void
wt_chore_list_init (WtChoreList *self)
{
}
