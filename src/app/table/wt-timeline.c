#include "wt-timeline.h"

#include "wt-labels.h"
#include "wt-subjects.h"
#include "wt-widgets.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define PHASE_MS 1300

struct _WtTimeline {
  WtPanel parent;
  GtkWidget *play, *title, *scale, *present;
  GtkWidget *steps[WT_N_STEPS];
  guint ticker;
  WtWhen played; /* where playing last put the document */
  gboolean quiet;
};

G_DEFINE_FINAL_TYPE (WtTimeline, wt_timeline, WT_TYPE_PANEL)

static int
position_of (WtWhen when)
{
  return (int) (when.index * WT_N_STEPS + when.step);
}

static WtWhen
when_at (int position)
{
  return (WtWhen){ position / WT_N_STEPS, position % WT_N_STEPS };
}

static void
stop (WtTimeline *self)
{
  g_clear_handle_id (&self->ticker, g_source_remove);
  wt_panel_queue_update (self, WT_CHANGED_STATE);
}

void
wt_timeline_step (WtTimeline *self, int direction)
{
  WtDocument *document = wt_panel_get_document (self);
  int last = position_of (wt_document_get_last_when (document));

  for (int at = position_of (wt_document_get_when (document)) + direction; at >= 0 && at <= last;
       at += direction) {
    if (wt_document_has_when (document, when_at (at))) {
      wt_document_set_when (document, when_at (at));
      return;
    }
  }
}

static gboolean
tick (gpointer timeline)
{
  WtTimeline *self = timeline;
  WtDocument *document = wt_panel_get_document (self);
  gboolean undisturbed =
      position_of (wt_document_get_when (document)) == position_of (self->played);

  if (undisturbed)
    wt_timeline_step (self, 1);
  self->played = wt_document_get_when (document);
  if (undisturbed && self->played.step != WT_STEP_RESULT && self->played.step != WT_STEP_ORDERS)
    return G_SOURCE_CONTINUE;
  self->ticker = 0;
  stop (self);
  return G_SOURCE_REMOVE;
}

static void
play_on (WtTimeline *self)
{
  stop (self);
  self->played = wt_document_get_when (wt_panel_get_document (self));
  if (tick (self))
    self->ticker = g_timeout_add (PHASE_MS, tick, self);
}

void
wt_timeline_play (WtTimeline *self, guint index)
{
  gboolean animated;

  g_object_get (gtk_widget_get_settings (GTK_WIDGET (self)), "gtk-enable-animations", &animated,
                NULL);
  wt_document_set_when (wt_panel_get_document (self),
                        (WtWhen){ index, animated ? WT_STEP_ORDERS : WT_STEP_RESULT });
  if (animated)
    play_on (self);
}

void
wt_timeline_toggle_playing (WtTimeline *self)
{
  WtDocument *document = wt_panel_get_document (self);
  WtWhen when = wt_document_get_when (document);

  if (self->ticker) {
    stop (self);
    return;
  }
  if (!wt_document_has_when (document, (WtWhen){ when.index, WT_STEP_RESULT }))
    when = (WtWhen){ when.index - 1, WT_STEP_RESULT };
  if (when.step == WT_STEP_RESULT)
    wt_document_set_when (document, (WtWhen){ when.index, WT_STEP_ORDERS });
  play_on (self);
}

static void
on_step_clicked (WtTimeline *self, GtkWidget *button)
{
  WtDocument *document = wt_panel_get_document (self);

  stop (self);
  for (WtStep step = 0; step < WT_N_STEPS; step++)
    if (self->steps[step] == button)
      wt_document_set_when (document, (WtWhen){ wt_document_get_when (document).index, step });
}

static void
on_scrubbed (WtTimeline *self)
{
  WtDocument *document = wt_panel_get_document (self);
  int now = position_of (wt_document_get_when (document));
  int wanted = (int) lround (gtk_range_get_value (GTK_RANGE (self->scale)));

  if (self->quiet)
    return;
  stop (self);
  /* On in the same direction, so that an arrow key passes over the quiet phases. */
  while (wanted > 0 && wanted < position_of (wt_document_get_last_when (document)) &&
         !wt_document_has_when (document, when_at (wanted)))
    wanted += wanted > now ? 1 : -1;
  wt_document_set_when (document, when_at (wanted));
}

static GtkWidget *
step_button_new (WtTimeline *self, WtStep step)
{
  g_autofree char *number = g_strdup_printf ("%d", wt_stage_phase (wt_step_stage (step)));
  g_autofree char *name = g_strdup_printf ("step-%d", step);
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "name", name, "label", number, NULL);

  if (step == WT_STEP_ORDERS || step == WT_STEP_RESULT) {
    gtk_button_set_label (GTK_BUTTON (button), step == WT_STEP_ORDERS
                                                   ? C_ ("a chapter's start", "Start")
                                                   : C_ ("a chapter's end", "Result"));
  } else {
    gtk_widget_set_tooltip_text (button, wt_stage_label (wt_step_stage (step)));
    wt_widget_set_label (button, wt_stage_label (wt_step_stage (step)));
  }
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_step_clicked), self);
  return button;
}

static void
build (WtTimeline *self)
{
  GtkWidget *steps = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);

  for (WtStep step = 0; step < WT_N_STEPS; step++)
    gtk_box_append (GTK_BOX (steps), self->steps[step] = step_button_new (self, step));
  wt_widget_add_style (steps, "linked steps");
  self->play = wt_icon_button_new ("media-playback-start-symbolic", _ ("Play the Chapter"));
  self->title = wt_line_new (NULL, "heading");
  self->scale = gtk_scale_new_with_range (GTK_ORIENTATION_HORIZONTAL, 0, 1, 1);
  self->present =
      g_object_new (GTK_TYPE_BUTTON, "action-name", "win.present", "name", "present", NULL);
  gtk_label_set_width_chars (GTK_LABEL (self->title), 26);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->play), "win.play");
  gtk_range_set_increments (GTK_RANGE (self->scale), 1, WT_N_STEPS);
  gtk_range_set_round_digits (GTK_RANGE (self->scale), 0);
  gtk_widget_set_hexpand (self->scale, TRUE);
  wt_widget_set_label (self->scale, _ ("Timeline"));
  g_signal_connect_swapped (self->scale, "value-changed", G_CALLBACK (on_scrubbed), self);

  GtkWidget *bar = wt_box_new (GTK_ORIENTATION_HORIZONTAL, 8, self->play, self->title, steps,
                               self->scale, self->present, NULL);
  wt_widget_add_style (bar, "timeline");
  adw_bin_set_child (ADW_BIN (self), bar);
}

static void
show_steps (WtTimeline *self, WtWhen when)
{
  WtDocument *document = wt_panel_get_document (self);
  const WtChapter *chapter = wt_list_get (wt_document_get_chapters (document), when.index);
  guint fought = 0;

  WT_FOREACH (WtEvent, event, chapter ? chapter->events : NULL)
    fought |= event->battle ? 1U << event->stage : 0;
  for (WtStep step = 0; step < WT_N_STEPS; step++) {
    gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (self->steps[step]), step == when.step);
    gtk_widget_set_sensitive (self->steps[step],
                              wt_document_has_when (document, (WtWhen){ when.index, step }));
    wt_widget_set_style (self->steps[step], "fought",
                         (gboolean) (fought >> wt_step_stage (step) & 1));
  }
}

static void
wt_timeline_update (WtPanel *panel, WtChanges changes)
{
  WtTimeline *self = WT_TIMELINE (panel);
  WtDocument *document = wt_panel_get_document (self);
  const WtCampaign *campaign = wt_document_get_campaign (document);
  WtWhen when = wt_document_get_when (document);
  int last = position_of (wt_document_get_last_when (document));

  if (!(changes & (WT_CHANGED_VIEW | WT_CHANGED_DRAFT | WT_CHANGED_STATE)) ||
      (last == 0 && !self->play))
    return;
  if (!self->play)
    build (self);
  gtk_widget_set_visible (adw_bin_get_child (ADW_BIN (self)), last > 0);

  gboolean draft = campaign->draft && when.index == wt_list_len (campaign->history);
  g_autofree char *title = wt_moment_title (document);
  gtk_label_set_label (GTK_LABEL (self->title), title);
  gtk_button_set_icon_name (GTK_BUTTON (self->play), self->ticker
                                                         ? "media-playback-pause-symbolic"
                                                         : "media-playback-start-symbolic");
  gtk_button_set_label (GTK_BUTTON (self->present),
                        draft ? _ ("Change the Orders") : _ ("Back to the Present"));
  gtk_widget_set_opacity (self->present, !wt_document_is_present (document));
  gtk_widget_set_sensitive (self->present, !wt_document_is_present (document));
  wt_widget_set_style (GTK_WIDGET (self), "looking-back", !wt_document_is_present (document));
  show_steps (self, when);
  self->quiet = TRUE;
  gtk_range_set_range (GTK_RANGE (self->scale), 0, MAX (last, 1));
  gtk_range_set_value (GTK_RANGE (self->scale), position_of (when));
  self->quiet = FALSE;
}

static void
wt_timeline_unmap (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (wt_timeline_parent_class)->unmap (widget);
  stop (WT_TIMELINE (widget));
}

static void
wt_timeline_dispose (GObject *object)
{
  g_clear_handle_id (&WT_TIMELINE (object)->ticker, g_source_remove);
  G_OBJECT_CLASS (wt_timeline_parent_class)->dispose (object);
}

static void
wt_timeline_class_init (WtTimelineClass *class)
{
  G_OBJECT_CLASS (class)->dispose = wt_timeline_dispose;
  GTK_WIDGET_CLASS (class)->unmap = wt_timeline_unmap;
  WT_PANEL_CLASS (class)->update = wt_timeline_update;
}

static void
wt_timeline_init (WtTimeline *self)
{
}
