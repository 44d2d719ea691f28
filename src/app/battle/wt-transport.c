#include "wt-transport.h"

#include "wt-battle-canvas.h"
#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

#define READING_TIME 700 /* milliseconds, after each step is played */
#define MOST_MARKS 60

typedef enum { FIRST, BACK, PLAY, FORWARD, LAST, N_CONTROLS } Control;

static const struct {
  const char *name, *icon, *label, *keys;
} controls[N_CONTROLS] = {
  [FIRST] = { "first-step", "media-skip-backward-symbolic", N_ ("To the Start (Home)"), "Home" },
  [BACK] = { "previous-step", "go-previous-symbolic", N_ ("Previous Volley (Left)"), "Left" },
  [PLAY] = { "play", "media-playback-start-symbolic", N_ ("Play or Pause (Space)"), "space" },
  [FORWARD] = { "next-step", "go-next-symbolic", N_ ("Next Volley (Right)"), "Right" },
  [LAST] = { "last-step", "media-skip-forward-symbolic", N_ ("To the End (End)"), "End" },
};

struct _WtTransport {
  AdwBin parent;
  GtkWidget *buttons[N_CONTROLS], *scrubber, *count;
  guint step, last;
  guint timer; /* while playing */
};

G_DEFINE_FINAL_TYPE (WtTransport, wt_transport, ADW_TYPE_BIN)

static void
show_state (WtTransport *self)
{
  g_autofree char *count =
      g_strdup_printf (C_ ("steps of a battle", "%u of %u"), self->step + 1, self->last + 1);

  gtk_range_set_value (GTK_RANGE (self->scrubber), self->step);
  gtk_label_set_label (GTK_LABEL (self->count), count);
  gtk_button_set_icon_name (GTK_BUTTON (self->buttons[PLAY]),
                            self->timer ? "media-playback-pause-symbolic" : controls[PLAY].icon);
}

static void
set_step (WtTransport *self, guint step)
{
  guint was = self->step;

  self->step = MIN (step, self->last);
  if (self->step == self->last)
    g_clear_handle_id (&self->timer, g_source_remove);
  show_state (self);
  if (self->step != was)
    g_signal_emit_by_name (self, "stepped");
}

void
wt_transport_go_to (WtTransport *self, guint step)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  set_step (self, step);
}

guint
wt_transport_get_step (WtTransport *self)
{
  return self->step;
}

static gboolean
play_on (gpointer data)
{
  set_step (data, WT_TRANSPORT (data)->step + 1);
  return G_SOURCE_CONTINUE;
}

static void
play (WtTransport *self)
{
  self->timer = g_timeout_add (WT_STEP_TIME + READING_TIME, play_on, self);
  set_step (self, self->step == self->last ? 0 : self->step + 1);
}

static void
on_clicked (WtTransport *self, GtkWidget *button)
{
  const guint steps[N_CONTROLS] = { [FIRST] = 0,
                                    [BACK] = MAX (self->step, 1) - 1,
                                    [PLAY] = self->step,
                                    [FORWARD] = self->step + 1,
                                    [LAST] = self->last };
  Control control = FIRST;

  while (control < LAST && self->buttons[control] != button)
    control++;
  if (control == PLAY && !self->timer)
    play (self);
  else
    wt_transport_go_to (self, steps[control]);
}

static gboolean
on_key (GtkWidget *ancestor, GVariant *unused, gpointer button)
{
  g_signal_emit_by_name (button, "clicked");
  return TRUE;
}

void
wt_transport_add_keys (WtTransport *self, GtkWidget *ancestor)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();

  for (Control control = FIRST; control < N_CONTROLS; control++)
    gtk_shortcut_controller_add_shortcut (
        GTK_SHORTCUT_CONTROLLER (keys),
        gtk_shortcut_new (gtk_shortcut_trigger_parse_string (controls[control].keys),
                          gtk_callback_action_new (on_key, self->buttons[control], NULL)));
  gtk_widget_add_controller (ancestor, keys);
}

static gboolean
on_scrubbed (WtTransport *self, GtkScrollType how, double value)
{
  wt_transport_go_to (self, (guint) lround (CLAMP (value, 0, self->last)));
  return TRUE;
}

void
wt_transport_set_last (WtTransport *self, guint last)
{
  self->step = self->last > 0 && self->step == self->last ? last : MIN (self->step, last);
  self->last = last;
  gtk_range_set_range (GTK_RANGE (self->scrubber), 0, last);
  gtk_scale_clear_marks (GTK_SCALE (self->scrubber));
  set_step (self, self->step);
}

void
wt_transport_step_by_turns (WtTransport *self)
{
  const char *const labels[] = {
    [BACK] = _ ("Previous Turn (Left)"), [FORWARD] = _ ("Next Turn (Right)")
  };

  for (Control control = BACK; control <= FORWARD; control += FORWARD - BACK) {
    gtk_widget_set_tooltip_text (self->buttons[control], labels[control]);
    wt_widget_set_label (self->buttons[control], labels[control]);
  }
  wt_widget_set_label (self->scrubber, C_ ("of a battle", "Turn"));
}

void
wt_transport_set_picture (WtTransport *self, const WtBattlePicture *picture)
{
  guint last = wt_battle_picture_last_step (picture);

  wt_transport_set_last (self, last);
  for (guint step = 0; step <= last && last <= MOST_MARKS; step++) {
    const WtRound *round = wt_battle_picture_round (picture, step);
    if (!round || round != wt_battle_picture_round (picture, step - 1))
      gtk_scale_add_mark (GTK_SCALE (self->scrubber), step, GTK_POS_BOTTOM, NULL);
  }
}

static void
wt_transport_unmap (GtkWidget *widget)
{
  wt_transport_go_to (WT_TRANSPORT (widget), WT_TRANSPORT (widget)->step);
  GTK_WIDGET_CLASS (wt_transport_parent_class)->unmap (widget);
}

static void
wt_transport_class_init (WtTransportClass *class)
{
  GTK_WIDGET_CLASS (class)->unmap = wt_transport_unmap;
  g_signal_new ("stepped", WT_TYPE_TRANSPORT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
}

static void
wt_transport_init (WtTransport *self)
{
  GtkWidget *bar = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4);

  for (Control control = FIRST; control < N_CONTROLS; control++) {
    GtkWidget *button = wt_icon_button_new (controls[control].icon, _ (controls[control].label));
    self->buttons[control] = button;
    gtk_widget_set_name (button, controls[control].name);
    gtk_widget_set_focus_on_click (button, FALSE);
    g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_clicked), self);
    gtk_box_append (GTK_BOX (bar), button);
  }
  gtk_widget_remove_css_class (self->buttons[PLAY], "flat");
  wt_widget_add_style (self->buttons[PLAY], "circular suggested-action");
  self->scrubber = gtk_scale_new_with_range (GTK_ORIENTATION_HORIZONTAL, 0, 1, 1);
  self->count = g_object_new (GTK_TYPE_LABEL, "name", "step", "width-chars", 8, NULL);
  g_object_set (self->scrubber, "name", "scrubber", "hexpand", TRUE, NULL);
  wt_widget_set_label (self->scrubber, _ ("Volley"));
  wt_widget_add_style (self->count, "numeric dim-label");
  g_signal_connect_swapped (self->scrubber, "change-value", G_CALLBACK (on_scrubbed), self);
  gtk_box_append (GTK_BOX (bar), self->scrubber);
  gtk_box_append (GTK_BOX (bar), self->count);
  gtk_widget_add_css_class (bar, "transport");
  adw_bin_set_child (ADW_BIN (self), bar);
}
