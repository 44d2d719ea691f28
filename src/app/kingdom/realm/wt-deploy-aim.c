#include "wt-deploy-aim.h"

#include "wt-army-labels.h"
#include "wt-deed-door.h"
#include "wt-deed-text.h"
#include "wt-heraldry.h"
#include "wt-prose.h"

#include <glib/gi18n-lib.h>

struct WtDeployAim {
  WtMapView *map;
  WtDocument *document;
  WtId army;
  gboolean outright;
  WtIds *easy; /* the hexes that it can reach at the Control DC */
};

static WtDeed *
deed_aimed_at (const WtDeployAim *self)
{
  WtMapAim aim = wt_map_view_get_aim (self->map);
  gboolean outright = self->outright || (aim.modifiers & GDK_CONTROL_MASK);
  WtDeed *deed = wt_deed_new (outright ? WT_DEED_PLACE : WT_DEED_DEPLOY, self->army);

  deed->hex = aim.pick.province;
  deed->forced = (aim.modifiers & GDK_SHIFT_MASK) != 0;
  return deed;
}

static char *
notes_of (const WtProspect *prospect)
{
  g_autofree char *terms = wt_prospect_terms_text (prospect);
  g_autofree char *check = wt_prospect_check_text (prospect);
  WtDegreeOdds odds = wt_prospect_odds (prospect);
  GString *notes = g_string_new (terms);

  g_string_replace (notes, " · ", "\n", 0);
  g_string_append_printf (notes, "\n%s", check);
  for (int degree = WT_CRITICAL_SUCCESS; degree >= WT_CRITICAL_FAILURE; degree--) {
    g_string_append (notes, degree == WT_CRITICAL_SUCCESS || degree == WT_FAILURE ? "\n" : " · ");
    /* Translators: a degree of success, and its chance. */
    g_string_append_printf (notes, _ ("%s: %d%%"), wt_degree_label (degree),
                            odds.faces[degree] * 5);
  }
  return g_string_free (notes, FALSE);
}

static char *
caption_of (const WtDeed *deed, const WtProvince *to)
{
  g_autofree char *title = wt_hex_title (to);

  if (deed->kind == WT_DEED_PLACE)
    return g_strdup_printf (_ ("Move outright to %s"), title);
  return g_strdup_printf (deed->forced ? _ ("Forced march to %s") : _ ("Deploy to %s"), title);
}

static void
on_aimed (WtDeployAim *self)
{
  const WtCampaign *campaign = wt_document_get_campaign (self->document);
  const WtArmy *army = wt_realms_army (campaign->realms, self->army);
  g_autoptr (WtDeed) deed = deed_aimed_at (self);
  const WtProvince *to = deed->hex != army->hex ? wt_campaign_province (campaign, deed->hex) : NULL;
  g_auto (WtProspect) prospect = { 0 };
  g_autoptr (GError) refusal = NULL;

  if (to)
    wt_deed_weigh (campaign, deed, &prospect, &refusal);
  g_autofree char *caption = to ? caption_of (deed, to) : NULL;
  g_autofree char *notes = prospect.rolls ? notes_of (&prospect) : NULL;
  g_autofree char *warning = refusal ? wt_refusal_sentence (refusal) : NULL;
  wt_map_view_set_overlay (
      self->map,
      &(WtMapOverlay){
          .tinted = deed->kind == WT_DEED_DEPLOY ? self->easy : NULL,
          .route = prospect.march.route,
          .arrow = WT_STROKE_DEPLOY,
          .colour = wt_livery_of (campaign, wt_campaign_faction (campaign, army->faction)).colour,
          .forced = deed->forced,
          .doomed = refusal != NULL,
          .carried = army->id,
          .caption = caption,
          .notes = notes,
          .warning = warning,
          .outright = deed->kind == WT_DEED_PLACE,
          .hint = self->outright ? _ ("Choose a hex · Esc: cancel")
                                 : _ ("Shift: forced march · Ctrl: move outright · Esc: cancel"),
      });
}

static void
on_aim_ended (WtDeployAim *self, gboolean taken)
{
  g_autoptr (WtDeed) deed = deed_aimed_at (self);

  wt_map_view_set_overlay (self->map, NULL);
  wt_ids_take (&self->easy, NULL);
  if (taken && deed->hex &&
      deed->hex !=
          wt_realms_army (wt_document_get_campaign (self->document)->realms, self->army)->hex)
    wt_deed_begin (WT_WINDOW (gtk_widget_get_root (GTK_WIDGET (self->map))), deed);
}

void
wt_deploy_aim_begin (WtDeployAim *self, const WtArmy *army, gboolean outright)
{
  const WtCampaign *campaign = wt_document_get_campaign (self->document);
  g_autoptr (WtProfile) profile = wt_profile_new (campaign, army);

  wt_map_view_cancel_aim (self->map);
  self->army = army->id;
  self->outright = outright;
  if (army->hex && profile->hp > 0 && wt_army_may_act (campaign, army, WT_DEED_DEPLOY, NULL))
    self->easy = wt_march_easy_reach (campaign, army->faction, army->hex);
  wt_map_view_begin_aim (self->map);
  on_aimed (self);
}

/* An aim is of the campaign as it stood. */
static void
on_changed (WtMapView *map, WtChanges changes, WtDocument *document)
{
  if (changes & WT_CHANGED_VIEW || !wt_document_is_editable (document))
    wt_map_view_cancel_aim (map);
}

static void
deploy_aim_free (gpointer self)
{
  wt_ids_unref (((WtDeployAim *) self)->easy);
  g_free (self);
}

WtDeployAim *
wt_deploy_aim_attach (WtMapView *map, WtDocument *document)
{
  WtDeployAim *self = g_memdup2 (&(WtDeployAim){ .map = map, .document = document }, sizeof *self);

  g_object_set_data_full (G_OBJECT (map), "deploy-aim", self, deploy_aim_free);
  g_signal_connect_swapped (map, "aimed", G_CALLBACK (on_aimed), self);
  g_signal_connect_swapped (map, "aim-ended", G_CALLBACK (on_aim_ended), self);
  g_signal_connect_object (document, "changed", G_CALLBACK (on_changed), map, G_CONNECT_SWAPPED);
  return self;
}
