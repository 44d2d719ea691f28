/* The formation editor's odds against the chosen enemy, and its adviser. */
#include "wt-formation-private.h"

#include "wt-chance-text.h"
#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

static void
stop_advising (WtFormationEditor *self)
{
  wt_reckoner_stop (self->odds.adviser);
  gtk_button_set_label (GTK_BUTTON (self->odds.advise), _ ("Ad_vise"));
}

static char *
advice_text (const WtAdvice *advice, gboolean changes)
{
  g_autofree char *before = wt_chance_text (advice->before);
  g_autofree char *after = wt_chance_text (advice->after);
  g_autofree char *error = wt_error_text (advice->error);

  if (changes)
    return g_strdup_printf (_ ("Chance to win: %s before, %s now (%s)"), before, after, error);
  return g_strdup_printf (advice->proven ? _ ("No formation is better: it wins %s (%s)")
                                         : _ ("No better formation was found: it wins %s (%s)"),
                          before, error);
}

static void
on_advised (WtFormationEditor *self)
{
  const WtAdvice *advice = wt_reckoner_get_advice (self->odds.adviser);
  WtList *lineup = wt_list_ref (self->regroup->lineup);
  WtForce *ours = wt_list_edit (&lineup, 0);
  /* A formation that led only on the search's own dice is not worth the change. */
  gboolean changes = advice->after > advice->before && !wt_list_equal (ours->files, advice->files);
  g_autofree char *text = advice_text (advice, changes);

  if (changes)
    wt_list_take (&ours->files, wt_list_ref (advice->files));
  wt_regroup_change (self->regroup, lineup);
  wt_formation_editor_refresh (self, NULL);
  adw_toast_overlay_add_toast (ADW_TOAST_OVERLAY (self->toasts), wt_formation_toast_new (text));
}

static void
on_advise (WtFormationEditor *self)
{
  if (wt_reckoner_get_match (self->odds.adviser)) {
    stop_advising (self);
    return;
  }
  wt_reckoner_ask_advice (self->odds.adviser, wt_odds_view_get_match (self->odds.view),
                          self->odds.side);
  gtk_button_set_label (GTK_BUTTON (self->odds.advise), _ ("Stop Ad_vising"));
}

void
wt_formation_odds_show (WtFormationEditor *self, const WtForce *enemy, WtSide side)
{
  g_autoptr (WtForce) ours = wt_regroup_force (self->regroup, 0);
  WtMatch match = { self->regroup->then, { enemy, enemy }, FALSE };

  match.forces[side] = ours;
  self->odds.side = side;
  stop_advising (self);
  wt_odds_view_show (self->odds.view, enemy ? &match : NULL);
  gtk_widget_set_sensitive (self->odds.advise, enemy && wt_match_is_known (&match));
}

void
wt_formation_odds_init (WtFormationEditor *self)
{
  self->odds.view = g_object_new (WT_TYPE_ODDS_VIEW, "hexpand", TRUE, NULL);
  self->odds.adviser = wt_reckoner_new (G_CALLBACK (on_advised), self);
  self->odds.advise =
      g_object_new (GTK_TYPE_BUTTON, "name", "advise", "use-underline", TRUE, "tooltip-text",
                    _ ("Lay Out These Units for the Best Chance to Win"), NULL);
  GtkWidget *bar =
      wt_box_new (GTK_ORIENTATION_HORIZONTAL, 6, self->odds.view, self->odds.advise, NULL);

  gtk_widget_add_css_class (bar, "field-bar");
  g_object_set_data_full (G_OBJECT (self), "adviser", self->odds.adviser, g_object_unref);
  g_object_bind_property (self->odds.view, "visible", bar, "visible", G_BINDING_DEFAULT);
  gtk_widget_insert_before (bar, gtk_widget_get_parent (self->toasts), self->toasts);
  g_signal_connect_swapped (self->odds.advise, "clicked", G_CALLBACK (on_advise), self);
  g_signal_connect (self, "unmap", G_CALLBACK (stop_advising), NULL);
}
