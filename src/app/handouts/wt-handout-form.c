#include "wt-handout-form.h"

#include "wt-labels.h"
#include "wt-picker.h"
#include "wt-plate.h"
#include "wt-viewer.h"
#include "wt-views.h"
#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

/* As a picker's ids, which no commander or faction can have. */
#define GM_COPY wt_id ("the GM")
#define OUTDATED wt_id ("those outdated")
#define LATEST G_MININT

struct _WtHandoutForm {
  WtPanel parent;
  WtId reader; /* NULL for every player */
  int chapter;
  WtIds *outdated; /* the commanders whose reports changed when a chapter was published again */
  int republished; /* that chapter */
  GtkWidget *whose, *when, *work, *across, *paper, *way_up, *ink, *duplex, *format, *dpi;
};

G_DEFINE_FINAL_TYPE (WtHandoutForm, wt_handout_form, WT_TYPE_PANEL)

const char *
wt_viewer_label (const WtCampaign *campaign, WtId viewer)
{
  const WtCommander *commander = wt_campaign_commander (campaign, viewer);
  const WtFaction *faction = wt_viewer_faction (campaign, viewer);

  if (commander)
    return wt_name (commander);
  return faction ? wt_name (faction) : NULL;
}

/* A draft is for the GM's eyes alone. */
static int
newest_chapter (WtDocument *document)
{
  const WtCampaign *campaign = wt_document_get_campaign (document);
  return wt_campaign_last_report (campaign) +
         (campaign->draft && !wt_document_get_viewer (document));
}

static guint
selected (GtkWidget *drop_down)
{
  return gtk_drop_down_get_selected (GTK_DROP_DOWN (drop_down));
}

static int
number_in (GtkWidget *spin)
{
  return gtk_spin_button_get_value_as_int (GTK_SPIN_BUTTON (spin));
}

const WtIds *
wt_handout_form_get_outdated (WtHandoutForm *self)
{
  WtDocument *document = wt_panel_get_document (self);
  int last = wt_campaign_last_report (wt_document_get_campaign (document));

  if (wt_document_get_viewer (document) || self->republished != last ||
      (self->chapter != LATEST && self->chapter != last))
    return NULL;
  return self->outdated;
}

void
wt_handout_form_set_outdated (WtHandoutForm *self, const WtIds *commanders, int chapter)
{
  wt_ids_take (&self->outdated, wt_ids_ref (commanders));
  self->republished = chapter;
}

WtCommission
wt_handout_form_get (WtHandoutForm *self)
{
  WtDocument *document = wt_panel_get_document (self);
  const WtCampaign *campaign = wt_document_get_campaign (document);
  WtId viewer = wt_document_get_viewer (document);
  WtWork work = selected (self->work);
  gboolean chapter_stands = self->chapter >= wt_campaign_first_report (campaign) &&
                            self->chapter <= newest_chapter (document);
  WtCommission commission = {
    .audience = self->reader == GM_COPY ? WT_FOR_GM : WT_FOR_EVERY_PLAYER,
    .chapter = chapter_stands ? self->chapter : wt_campaign_last_report (campaign),
    .work = work,
    .across = number_in (self->across),
    .options = { .paper = selected (self->paper),
                 .landscape = selected (self->way_up) == 1,
                 .grey = selected (self->ink) == 1,
                 .duplex = work == WT_WORK_HANDOUTS &&
                           gtk_switch_get_active (GTK_SWITCH (self->duplex)) },
    .format = selected (self->format),
    .dpi = number_in (self->dpi),
  };

  commission.options.draft = commission.chapter > wt_campaign_last_report (campaign);
  if (viewer || wt_viewer_label (campaign, self->reader)) {
    commission.audience = WT_FOR_ONE;
    commission.viewer = viewer ? viewer : self->reader;
  } else if (self->reader == OUTDATED && wt_handout_form_get_outdated (self)) {
    g_autoptr (GString) ids = g_string_new (NULL);
    WT_FOREACH_ID (id, self->outdated)
      g_string_append_printf (ids, "%s ", id);
    commission.only = wt_id (ids->str);
  }
  return commission;
}

static void
choose_reader (GArray *choices, const WtCampaign *shown, gpointer self)
{
  wt_choices_add (choices, WT_SUBJECT_NONE, NULL, _ ("Every Player"));
  if (wt_handout_form_get_outdated (self))
    wt_choices_add (choices, WT_SUBJECT_NONE, OUTDATED, _ ("Those to Reissue"));
  wt_choices_add_all (choices, WT_SUBJECT_COMMANDER, shown->commanders);
  wt_choices_add_all (choices, WT_SUBJECT_FACTION, shown->factions);
  wt_choices_add (choices, WT_SUBJECT_NONE, GM_COPY, _ ("The GM’s Copy"));
}

static WtId
chapter_id (int chapter)
{
  g_autofree char *text = g_strdup_printf ("%d", chapter);
  return wt_id (text);
}

/* Returns: an interned text. */
static const char *
chapter_label (const WtCampaign *campaign, int chapter)
{
  if (campaign->realms) {
    g_autofree char *turn = g_strdup_printf (_ ("Turn %d"), chapter);
    return wt_id (turn);
  }
  if (chapter == wt_campaign_first_report (campaign))
    return wt_id (_ ("The Opening"));
  g_autofree char *text = g_strdup_printf (
      chapter == campaign->chapter ? _ ("Draft of Chapter %d") : _ ("Chapter %d"), chapter);
  return wt_id (text);
}

static void
choose_chapter (GArray *choices, const WtCampaign *shown, gpointer self)
{
  WtDocument *document = wt_panel_get_document (self);
  const WtCampaign *campaign = wt_document_get_campaign (document);

  for (int chapter = newest_chapter (document); chapter >= wt_campaign_first_report (campaign);
       chapter--)
    wt_choices_add (choices, WT_SUBJECT_NONE, chapter_id (chapter),
                    chapter_label (campaign, chapter));
}

static void
wt_handout_form_update (WtPanel *panel, WtChanges changes)
{
  WtHandoutForm *self = WT_HANDOUT_FORM (panel);
  WtDocument *document = wt_panel_get_document (self);
  const WtCampaign *campaign = wt_document_get_campaign (document);
  WtCommission commission = wt_handout_form_get (self);

  if (commission.audience == WT_FOR_ONE)
    wt_picker_set (self->whose, commission.viewer, wt_viewer_label (campaign, commission.viewer));
  else if (commission.audience == WT_FOR_GM)
    wt_picker_set (self->whose, GM_COPY, _ ("The GM’s Copy"));
  else if (commission.only)
    wt_picker_set (self->whose, OUTDATED, _ ("Those to Reissue"));
  else
    wt_picker_set (self->whose, NULL, _ ("Every Player"));
  gtk_widget_set_sensitive (self->whose, !wt_document_get_viewer (document));
  wt_picker_set (self->when, chapter_id (commission.chapter),
                 chapter_label (campaign, commission.chapter));
  wt_control_set_visible (self->across, commission.work == WT_WORK_POSTER);
  wt_control_set_visible (self->duplex, commission.work == WT_WORK_HANDOUTS);
  wt_control_set_visible (self->dpi, commission.format == WT_FORMAT_PNG);
}

static void
announce (WtHandoutForm *self)
{
  wt_panel_queue_update (self, WT_CHANGED_VIEW);
  g_signal_emit_by_name (self, "changed");
}

static void
on_reader_picked (WtHandoutForm *self)
{
  self->reader = wt_picker_get_viewer (self->whose);
  announce (self);
}

static void
on_chapter_picked (WtHandoutForm *self)
{
  self->chapter = (int) g_ascii_strtoll (wt_picker_get (self->when), NULL, 10);
  announce (self);
}

/* Only a report can be text. */
static void
on_work_chosen (WtHandoutForm *self)
{
  GListModel *formats = gtk_drop_down_get_model (GTK_DROP_DOWN (self->format));
  const char *texts[] = { _ ("Plain Text"), _ ("Markdown"), _ ("BBCode"), NULL };

  if (selected (self->format) >= WT_FORMAT_TEXT)
    gtk_drop_down_set_selected (GTK_DROP_DOWN (self->format), WT_FORMAT_PDF);
  gtk_string_list_splice (GTK_STRING_LIST (formats), WT_FORMAT_TEXT,
                          g_list_model_get_n_items (formats) - WT_FORMAT_TEXT,
                          selected (self->work) == WT_WORK_HANDOUTS ? texts : NULL);
}

/* So that the next Print is never of a copy that was chosen for another chapter or war. */
static void
start_afresh (WtHandoutForm *self)
{
  self->reader = NULL;
  self->chapter = LATEST;
  announce (self);
}

static GtkWidget *
add_control (WtHandoutForm *self, GtkWidget *list, const char *title, const char *name,
             GtkWidget *control, const char *signal)
{
  g_signal_connect_object (control, signal, G_CALLBACK (announce), self, G_CONNECT_SWAPPED);
  return wt_control_append (list, title, name, control);
}

#define ADD_CHOICE(self, list, title, name, ...)                                                   \
  add_control (self, list, title, name,                                                            \
               gtk_drop_down_new_from_strings ((const char *[]){ __VA_ARGS__, NULL }),             \
               "notify::selected")

static GtkWidget *
spin_new (int least, int most, int step, int value)
{
  GtkWidget *spin = gtk_spin_button_new_with_range (least, most, step);

  gtk_spin_button_set_value (GTK_SPIN_BUTTON (spin), value);
  wt_widget_ignore_wheel (spin);
  return spin;
}

static void
add_subject (WtHandoutForm *self, GtkWidget *list)
{
  WtDocument *document = wt_panel_get_document (self);

  self->whose =
      wt_control_append (list, _ ("For"), "whose", wt_picker_new (document, choose_reader, self));
  self->when = wt_control_append (list, _ ("Report Of"), "chapter",
                                  wt_picker_new (document, choose_chapter, self));
  self->work = ADD_CHOICE (self, list, _ ("Make"), "work", _ ("Handouts"), _ ("Wall Poster"),
                           _ ("Cut-Out Tokens"));
  self->across = add_control (self, list, _ ("Sheets Across"), "across",
                              spin_new (1, WT_POSTER_MOST_ACROSS, 1, 2), "value-changed");
  g_signal_connect_swapped (self->whose, "picked", G_CALLBACK (on_reader_picked), self);
  g_signal_connect_swapped (self->when, "picked", G_CALLBACK (on_chapter_picked), self);
  g_signal_connect_object (self->work, "notify::selected", G_CALLBACK (on_work_chosen), self,
                           G_CONNECT_SWAPPED);
}

static void
add_paper (WtHandoutForm *self, GtkWidget *list)
{
  self->paper = ADD_CHOICE (self, list, _ ("Paper"), "paper", _ ("A4"), _ ("US Letter"), _ ("A3"));
  self->way_up = ADD_CHOICE (self, list, _ ("Way Up"), "way-up", _ ("Portrait"), _ ("Landscape"));
  self->ink = ADD_CHOICE (self, list, _ ("Ink"), "ink", _ ("Colour"), _ ("Black and White"));
  self->duplex =
      add_control (self, list, _ ("Both Sides"), "duplex", gtk_switch_new (), "notify::active");
  self->format =
      ADD_CHOICE (self, list, _ ("Export As"), "format", _ ("PDF"), _ ("SVG"), _ ("PNG"));
  self->dpi =
      add_control (self, list, _ ("Dots per Inch"), "dpi",
                   spin_new (WT_LEAST_DPI, WT_MOST_DPI, 50, WT_DEFAULT_DPI), "value-changed");
  if (g_str_equal (gtk_paper_size_get_default (), GTK_PAPER_NAME_LETTER))
    gtk_drop_down_set_selected (GTK_DROP_DOWN (self->paper), WT_PAPER_LETTER);
}

static void
wt_handout_form_constructed (GObject *object)
{
  WtHandoutForm *self = WT_HANDOUT_FORM (object);
  GtkWidget *column = wt_column_new ();

  G_OBJECT_CLASS (wt_handout_form_parent_class)->constructed (object);
  add_subject (self, wt_group_append (column, NULL));
  add_paper (self, wt_group_append (column, NULL));
  on_work_chosen (self);
  adw_bin_set_child (ADW_BIN (self), wt_scroller_new (column));
  g_object_connect (wt_panel_get_document (self), "swapped-object-signal::loaded", start_afresh,
                    self, "swapped-object-signal::published", start_afresh, self, NULL);
}

static void
wt_handout_form_finalize (GObject *object)
{
  wt_ids_unref (WT_HANDOUT_FORM (object)->outdated);
  G_OBJECT_CLASS (wt_handout_form_parent_class)->finalize (object);
}

static void
wt_handout_form_class_init (WtHandoutFormClass *class)
{
  G_OBJECT_CLASS (class)->finalize = wt_handout_form_finalize;
  G_OBJECT_CLASS (class)->constructed = wt_handout_form_constructed;
  WT_PANEL_CLASS (class)->update = wt_handout_form_update;
  g_signal_new ("changed", G_TYPE_FROM_CLASS (class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
}

static void
wt_handout_form_init (WtHandoutForm *self)
{
  self->chapter = LATEST;
}
