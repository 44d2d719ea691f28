#include "wt-sigil.h"

#include "wt-gdk.h"
#include "wt-heraldry.h"
#include "wt-subjects.h"

typedef enum { BLANK, SHIELD, TOKEN, ARM } Picture;

struct _WtSigil {
  GtkWidget parent;
  Picture picture;
  WtToken token;
};

G_DEFINE_FINAL_TYPE (WtSigil, wt_sigil, GTK_TYPE_WIDGET)

static WtColour
text_colour (GtkWidget *widget)
{
  GdkRGBA ink;
  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &ink);
  return wt_colour_from_rgba (&ink);
}

static void
wt_sigil_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  WtSigil *self = WT_SIGIL (widget);
  float width = (float) gtk_widget_get_width (widget);
  float height = (float) gtk_widget_get_height (widget);
  double size = MIN (width, height) - 1;

  if (self->picture == BLANK)
    return;
  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, width, height));
  if (self->picture == SHIELD)
    wt_draw_shield (cr, self->token.livery, width / 2, height / 2, size);
  else if (self->picture == TOKEN)
    wt_draw_token (cr, &self->token, width / 2, height / 2, size);
  else
    wt_draw_arm (cr, self->token.arm, text_colour (widget), width / 2, height / 2, size);
  cairo_destroy (cr);
}

static void
show (WtSigil *self, Picture picture, WtToken token)
{
  if (picture == self->picture && memcmp (&token, &self->token, sizeof token) == 0)
    return;
  self->picture = picture;
  self->token = token;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
wt_sigil_show_subject (WtSigil *self, const WtCampaign *campaign, WtSubject subject)
{
  const WtFaction *faction = wt_subject_faction (subject, campaign);
  const WtForce *force =
      subject.kind == WT_SUBJECT_FORCE ? wt_campaign_force (campaign, subject.id) : NULL;

  if (force)
    wt_sigil_show_force (self, campaign, force);
  else if (faction)
    show (self, SHIELD, (WtToken){ .livery = wt_livery_of (campaign, faction) });
  else
    show (self, BLANK, (WtToken){ 0 });
}

void
wt_sigil_show_force (WtSigil *self, const WtCampaign *campaign, const WtForce *force)
{
  show (self, TOKEN, wt_token_of (campaign, force));
}

void
wt_sigil_show_arm (WtSigil *self, WtArm arm)
{
  show (self, ARM, (WtToken){ .arm = arm });
}

void
wt_sigil_show_livery (WtSigil *self, WtLivery livery)
{
  show (self, SHIELD, (WtToken){ .livery = livery });
}

static void
wt_sigil_class_init (WtSigilClass *class)
{
  GTK_WIDGET_CLASS (class)->snapshot = wt_sigil_snapshot;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (class), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
wt_sigil_init (WtSigil *self)
{
  gtk_widget_set_valign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
}

GtkWidget *
wt_sigil_new (int size)
{
  return g_object_new (WT_TYPE_SIGIL, "width-request", size, "height-request", size, NULL);
}
