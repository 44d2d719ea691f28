#include "wt-handouts-page.h"

#include "wt-choose-file.h"
#include "wt-handout-form.h"
#include "wt-labels.h"
#include "wt-names.h"
#include "wt-page-preview.h"
#include "wt-press.h"
#include "wt-story-list.h"
#include "wt-views.h"
#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

#define MOST_NAMED 12
#define FORM_WIDTH 330
#define STORY_WIDTH 300

struct _WtHandoutsPage {
  WtPanel parent;
  WtHandoutForm *form; /* (nullable): all is built when it is first shown */
  WtPagePreview *preview;
  WtPress *press;
  GtkWidget *stories, *buttons, *copy, *warning, *summary;
};

G_DEFINE_FINAL_TYPE (WtHandoutsPage, wt_handouts_page, WT_TYPE_PANEL)

static const WtCampaign *
campaign_of (WtHandoutsPage *self)
{
  return wt_document_get_campaign (wt_panel_get_document (self));
}

static void
on_laid_out (WtHandoutsPage *self)
{
  const WtEdition *edition = wt_page_preview_get_edition (self->preview);
  const char *problem = wt_page_preview_get_problem (self->preview);
  guint pages = edition ? wt_edition_n_pages (edition) : 0;
  g_autofree char *count = g_strdup_printf (WT_PLURAL ("%u page", "%u pages", pages), pages);

  gtk_label_set_label (GTK_LABEL (self->summary), edition   ? count
                                                  : problem ? problem
                                                            : _ ("Laying out…"));
}

static void
update_buttons (WtHandoutsPage *self)
{
  WtCommission commission = wt_handout_form_get (self->form);

  gtk_widget_set_sensitive (self->buttons, !commission.options.draft &&
                                               !gtk_widget_get_visible (GTK_WIDGET (self->press)));
  gtk_widget_set_visible (self->copy, commission.work == WT_WORK_HANDOUTS);
}

static void
on_chosen (WtHandoutsPage *self)
{
  wt_panel_queue_update (self, WT_CHANGED_VIEW);
}

static GtkWidget *
button_new (const char *label, const char *action, const char *style)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "label", label, "name", action, "action-name",
                                    action, "hexpand", TRUE, NULL);
  wt_widget_add_style (button, style);
  return button;
}

static GtkWidget *
choices_new (WtHandoutsPage *self)
{
  self->form = WT_HANDOUT_FORM (wt_panel_new (WT_TYPE_HANDOUT_FORM, wt_panel_get_document (self)));
  self->press = g_object_new (WT_TYPE_PRESS, NULL);
  self->copy = button_new (_ ("Copy for Chat…"), "win.copy-handouts", NULL);
  self->buttons = wt_box_new (
      GTK_ORIENTATION_VERTICAL, 6, button_new (_ ("Print…"), "win.print", "suggested-action"),
      wt_box_new (GTK_ORIENTATION_HORIZONTAL, 6,
                  button_new (_ ("Export…"), "win.export-handouts", NULL), self->copy, NULL),
      NULL);
  self->summary = wt_paragraph_new ("", "dim-label");
  GtkWidget *foot =
      wt_box_new (GTK_ORIENTATION_VERTICAL, 9, self->summary, self->press, self->buttons, NULL);
  GtkWidget *side = wt_box_new (GTK_ORIENTATION_VERTICAL, 0, self->form, foot, NULL);

  wt_widget_add_style (foot, "handout-actions");
  g_object_set (self->form, "vexpand", TRUE, NULL);
  g_object_set (side, "width-request", FORM_WIDTH, "hexpand", FALSE, NULL);
  wt_widget_add_style (side, "left-sidebar");
  g_signal_connect_swapped (self->form, "changed", G_CALLBACK (on_chosen), self);
  g_signal_connect_swapped (self->press, "notify::visible", G_CALLBACK (update_buttons), self);
  return side;
}

static GtkWidget *
desk_new (WtHandoutsPage *self)
{
  GtkWidget *scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                      GTK_POLICY_NEVER, "hexpand", TRUE, "vexpand", TRUE, NULL);
  GtkWidget *preview =
      wt_page_preview_new (gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (scroller)));

  self->preview = WT_PAGE_PREVIEW (preview);
  self->warning = wt_paragraph_new ("", "handout-warning");
  gtk_label_set_xalign (GTK_LABEL (self->warning), 0.5F);
  gtk_widget_set_name (preview, "preview");
  wt_widget_set_label (preview, _ ("Preview of the Pages"));
  gtk_scrolled_window_set_child (GTK_SCROLLED_WINDOW (scroller), preview);
  wt_widget_add_style (scroller, "handout-desk");
  g_signal_connect_swapped (preview, "laid-out", G_CALLBACK (on_laid_out), self);
  g_signal_connect_object (wt_panel_get_document (self), "loaded",
                           G_CALLBACK (wt_page_preview_clear), preview, G_CONNECT_SWAPPED);
  return wt_box_new (GTK_ORIENTATION_VERTICAL, 0, self->warning, scroller, NULL);
}

static void
build (WtHandoutsPage *self)
{
  self->stories = wt_panel_new (WT_TYPE_STORY_LIST, wt_panel_get_document (self));
  g_object_set (self->stories, "width-request", STORY_WIDTH, "hexpand", FALSE, NULL);
  wt_widget_add_style (self->stories, "right-sidebar");
  adw_bin_set_child (ADW_BIN (self), wt_box_new (GTK_ORIENTATION_HORIZONTAL, 0, choices_new (self),
                                                 desk_new (self), self->stories, NULL));
  on_laid_out (self);
}

/* Returns: (transfer full) (nullable) */
static char *
warning_for (WtHandoutsPage *self, const WtCommission *commission)
{
  const WtIds *outdated = wt_handout_form_get_outdated (self->form);

  if (commission->options.draft)
    return g_strdup (_ ("A draft is not for issue. Publish the chapter to print or export it."));
  if (commission->audience == WT_FOR_GM)
    return g_strdup (_ ("The GM’s copy shows every secret."));
  if (!outdated)
    return NULL;
  guint count = wt_ids_len (outdated);
  if (count > MOST_NAMED)
    return g_strdup_printf (
        WT_PLURAL ("%u report is to be reissued.", "%u reports are to be reissued.", count), count);
  g_autoptr (WtNames) names = wt_names_new (campaign_of (self), NULL);
  g_autofree char *commanders = wt_names_list (names, wt_names_commander, outdated, 0);
  return g_strdup_printf (_ ("Reports to reissue: %s."), commanders);
}

/* @outdated: (nullable) */
static void
on_published (WtHandoutsPage *self, const WtIds *outdated)
{
  if (outdated && !self->form)
    build (self);
  if (self->form)
    wt_handout_form_set_outdated (self->form, outdated,
                                  wt_campaign_last_report (campaign_of (self)));
}

static void
on_loaded (WtHandoutsPage *self)
{
  if (self->form)
    wt_handout_form_set_outdated (self->form, NULL, 0);
}

static void
wt_handouts_page_update (WtPanel *panel, WtChanges changes)
{
  WtHandoutsPage *self = WT_HANDOUTS_PAGE (panel);
  gboolean for_gm = !wt_document_get_viewer (wt_panel_get_document (self));

  if (!(changes & WT_CHANGED_VIEW))
    return;
  if (!self->form)
    build (self);
  WtCommission commission = wt_handout_form_get (self->form);
  wt_page_preview_show (self->preview, campaign_of (self), &commission);
  g_autofree char *warning = warning_for (self, &commission);
  wt_label_show (self->warning, warning);
  wt_story_list_show (WT_STORY_LIST (self->stories), commission.chapter,
                      for_gm ? commission.viewer : NULL);
  gtk_widget_set_visible (self->stories, for_gm);
  update_buttons (self);
}

/* Returns: whether what is chosen can be issued. */
static gboolean
take_commission (WtHandoutsPage *self, WtCommission *commission)
{
  if (!self->form)
    return FALSE;
  *commission = wt_handout_form_get (self->form);
  return !commission->options.draft && !gtk_widget_get_visible (GTK_WIDGET (self->press));
}

void
wt_handouts_page_print (WtHandoutsPage *self)
{
  WtCommission commission;

  if (take_commission (self, &commission))
    wt_press_print (self->press, campaign_of (self), &commission);
}

void
wt_handouts_page_copy (WtHandoutsPage *self)
{
  WtCommission commission;

  if (take_commission (self, &commission))
    wt_press_copy (self->press, campaign_of (self), &commission);
}

static void
export_to (GtkWindow *window, const char *folder)
{
  WtHandoutsPage *self = WT_HANDOUTS_PAGE (wt_widget_find (GTK_WIDGET (window), "handouts-page"));
  WtCommission commission;

  if (self && take_commission (self, &commission))
    wt_press_export (self->press, campaign_of (self), &commission, folder,
                     wt_document_get_path (wt_panel_get_document (self)));
}

void
wt_handouts_page_export (WtHandoutsPage *self)
{
  WtCommission commission;

  if (take_commission (self, &commission))
    wt_choose_file (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))),
                    &(WtFileQuestion){ .title = _ ("Export to a Folder"), .folder = TRUE },
                    export_to);
}

static void
wt_handouts_page_constructed (GObject *object)
{
  G_OBJECT_CLASS (wt_handouts_page_parent_class)->constructed (object);
  g_object_connect (wt_panel_get_document (object), "swapped-object-signal::published",
                    on_published, object, "swapped-object-signal::loaded", on_loaded, object, NULL);
}

static void
wt_handouts_page_class_init (WtHandoutsPageClass *class)
{
  G_OBJECT_CLASS (class)->constructed = wt_handouts_page_constructed;
  WT_PANEL_CLASS (class)->update = wt_handouts_page_update;
}

static void
wt_handouts_page_init (WtHandoutsPage *self)
{
  gtk_widget_set_name (GTK_WIDGET (self), "handouts-page");
}
