#include "wt-armies-page.h"

#include "wt-army-card.h"
#include "wt-army-list.h"
#include "wt-army-sheet.h"
#include "wt-training.h"
#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

struct _WtArmiesPage {
  WtPanel parent;
  WtArmyList *list;
  GtkWidget *row, *stage, *card, *faults, *foot, *empty;
  WtForm *form;     /* (nullable): this and its sheet are the GM's alone */
  GtkWidget *sheet; /* (nullable) */
};

G_DEFINE_FINAL_TYPE (WtArmiesPage, wt_armies_page, WT_TYPE_PANEL)

const WtArmy *
wt_armies_page_get_chosen (WtArmiesPage *self)
{
  return wt_realms_army (wt_panel_get_shown (self)->realms, wt_army_list_get_chosen (self->list));
}

void
wt_armies_page_choose (WtArmiesPage *self, WtId army)
{
  wt_army_list_choose (self->list, army);
}

static void
show_faults (WtArmiesPage *self, const WtArmy *army)
{
  g_autoptr (GPtrArray) faults =
      army ? wt_army_irregularities (wt_panel_get_shown (self), army) : NULL;
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; faults && i < faults->len; i++)
    g_string_append_printf (text, "%s\n• %s", i ? "" : _ ("This army departs from the rules:"),
                            (const char *) faults->pdata[i]);
  wt_label_show (self->faults, text->str);
}

/* @army: (nullable): NULL also in a player's view, in which no control may hold a secret. */
static void
show_sheet (WtArmiesPage *self, const WtArmy *army)
{
  if (!army && self->form) {
    gtk_box_remove (GTK_BOX (self->row), g_steal_pointer (&self->sheet));
    g_clear_object (&self->form);
  }
  if (army && !self->form) {
    self->form = wt_form_new (wt_panel_get_document (self), &wt_army_type, army->id);
    self->sheet = wt_army_sheet_new (self->form);
    gtk_box_append (GTK_BOX (self->row), self->sheet);
  } else if (army) {
    wt_form_set_id (self->form, army->id);
    wt_form_refresh (self->form);
  }
}

static void
wt_armies_page_update (WtPanel *panel, WtChanges changes)
{
  WtArmiesPage *self = WT_ARMIES_PAGE (panel);

  if (!(changes & WT_CHANGED_VIEW) || !wt_panel_get_shown (self)->realms)
    return;
  const WtArmy *army = wt_armies_page_get_chosen (self);
  gboolean gm = !wt_document_get_viewer (wt_panel_get_document (self));

  wt_army_card_show (WT_ARMY_CARD (self->card), wt_panel_get_shown (self), army, NULL);
  show_faults (self, gm ? army : NULL);
  gtk_widget_set_visible (self->stage, army != NULL);
  gtk_widget_set_visible (self->empty, !army);
  gtk_widget_set_visible (adw_status_page_get_child (ADW_STATUS_PAGE (self->empty)), gm);
  gtk_widget_set_visible (self->foot, gm);
  show_sheet (self, gm ? army : NULL);
}

static void
on_chosen (WtArmiesPage *self)
{
  wt_panel_queue_update (self, WT_CHANGED_VIEW);
}

static GtkWidget *
stage_new (WtArmiesPage *self)
{
  GtkWidget *check = wt_action_button_new (_ ("Roll a _Check…"), "win.army-check", NULL);

  self->card = wt_army_card_new (WT_ARMY_CARD_FULL);
  self->faults = wt_paragraph_new (NULL, "faults");
  self->foot = wt_box_new (GTK_ORIENTATION_HORIZONTAL, 6, check,
                           wt_action_button_new (_ ("D_uplicate"), "win.duplicate-army", NULL),
                           wt_action_button_new (_ ("_Delete"), "win.delete-army", "error"), NULL);
  g_object_set (check, "hexpand", TRUE, "halign", GTK_ALIGN_START, NULL);
  gtk_widget_add_css_class (self->foot, "foot");

  GtkWidget *column = wt_box_new (GTK_ORIENTATION_VERTICAL, 12, self->card, self->faults, NULL);
  gtk_widget_add_css_class (column, "army-stage");
  return wt_box_new (
      GTK_ORIENTATION_VERTICAL, 0,
      wt_scroller_new (g_object_new (ADW_TYPE_CLAMP, "maximum-size", 620, "tightening-threshold",
                                     620, "child", column, NULL)),
      self->foot, NULL);
}

static GtkWidget *
empty_new (void)
{
  GtkWidget *buttons = wt_box_new (
      GTK_ORIENTATION_HORIZONTAL, 12,
      wt_action_button_new (_ ("_Add an Army…"), "win.add-army", "pill suggested-action"),
      wt_action_button_new (_ ("_Import From Foundry VTT…"), "win.import-army", "pill"), NULL);

  gtk_widget_set_halign (buttons, GTK_ALIGN_CENTER);
  return g_object_new (ADW_TYPE_STATUS_PAGE, "icon-name", "security-high-symbolic", "title",
                       _ ("No Armies"), "hexpand", TRUE, "child", buttons, NULL);
}

static void
wt_armies_page_constructed (GObject *object)
{
  WtArmiesPage *self = WT_ARMIES_PAGE (object);

  G_OBJECT_CLASS (wt_armies_page_parent_class)->constructed (object);
  self->list = WT_ARMY_LIST (wt_panel_new (WT_TYPE_ARMY_LIST, wt_panel_get_document (self)));
  self->stage = stage_new (self);
  self->empty = empty_new ();
  self->row =
      wt_box_new (GTK_ORIENTATION_HORIZONTAL, 0, self->list, self->stage, self->empty, NULL);
  gtk_widget_set_hexpand (self->stage, TRUE);
  g_signal_connect_swapped (self->list, "chosen", G_CALLBACK (on_chosen), self);
  adw_bin_set_child (ADW_BIN (self), self->row);
}

static void
wt_armies_page_finalize (GObject *object)
{
  g_clear_object (&WT_ARMIES_PAGE (object)->form);
  G_OBJECT_CLASS (wt_armies_page_parent_class)->finalize (object);
}

static void
wt_armies_page_class_init (WtArmiesPageClass *class)
{
  G_OBJECT_CLASS (class)->constructed = wt_armies_page_constructed;
  G_OBJECT_CLASS (class)->finalize = wt_armies_page_finalize;
  WT_PANEL_CLASS (class)->update = wt_armies_page_update;
}

static void
wt_armies_page_init (WtArmiesPage *self)
{
}
