/* The window's actions for a kingdom's map and turn. */
#include "wt-window-private.h"

#include "wt-additions.h"
#include "wt-realm-page.h"
#include "wt-war-table.h"
#include "wt-widgets.h"

#define ZOOM_STEP 1.5

static WtRealmPage *
show_page (WtWindow *self)
{
  return wt_window_show_page (self, "realm");
}

static void
begin (WtWindow *self, WtDeedKind kind, WtId army)
{
  wt_window_commit_typing (self);
  wt_realm_page_begin (show_page (self), kind, army);
}

/* @target: a deed's word, which an army's id may follow. */
static void
begin_named (WtWindow *self, GVariant *target)
{
  g_auto (GStrv) words = g_strsplit (g_variant_get_string (target, NULL), " ", 2);
  int kind = words[0] ? wt_words_find (&wt_deed_words, words[0]) : -1;

  if (kind >= 0)
    begin (self, kind, wt_id (words[1]));
}

static void
pay_upkeep (WtWindow *self, GVariant *unused)
{
  begin (self, WT_DEED_UPKEEP, NULL);
}

/* The header bar speaks for the players, whichever kingdom the GM has been looking at. */
static void
pay_players_upkeep (WtWindow *self, GVariant *unused)
{
  const WtKingdom *kingdom =
      wt_realms_upkeep_due (wt_document_get_campaign (self->document)->realms);

  wt_realm_side_set_faction (wt_realm_page_get_side (show_page (self)),
                             kingdom ? kingdom->id : NULL);
  pay_upkeep (self, NULL);
}

static void
recruit (WtWindow *self, GVariant *unused)
{
  begin (self, WT_DEED_RECRUIT, NULL);
}

static void
deploy (WtWindow *self, GVariant *unused)
{
  begin (self, WT_DEED_DEPLOY, NULL);
}

static void
end_turn (WtWindow *self, GVariant *unused)
{
  begin (self, WT_DEED_END_TURN, NULL);
}

static void
show_battle (WtWindow *self, GVariant *unused)
{
  wt_war_table_choose (wt_war_table_of (self->document), NULL);
  wt_window_show_page (self, "encounter");
}

static void
show_side (WtWindow *self, const char *name)
{
  WtRealmSide *side = wt_realm_page_get_side (show_page (self));

  wt_realm_side_show (side, name);
  gtk_widget_child_focus (GTK_WIDGET (side), GTK_DIR_TAB_FORWARD);
}

static void
show_turn (WtWindow *self, GVariant *unused)
{
  show_side (self, "turn");
}

static void
show_details (WtWindow *self, GVariant *unused)
{
  show_side (self, "details");
}

static void
show_kingdom (WtWindow *self, GVariant *unused)
{
  show_side (self, "kingdom");
}

static void
add_faction (WtWindow *self, GVariant *unused)
{
  wt_add_faction (GTK_WIDGET (self), self->document);
}

static void
zoom_in (WtWindow *self, GVariant *unused)
{
  wt_map_view_zoom_by (wt_realm_page_get_map (show_page (self)), ZOOM_STEP);
}

static void
zoom_out (WtWindow *self, GVariant *unused)
{
  wt_map_view_zoom_by (wt_realm_page_get_map (show_page (self)), 1 / ZOOM_STEP);
}

static void
zoom_to_fit (WtWindow *self, GVariant *unused)
{
  wt_map_view_zoom_to_fit (wt_realm_page_get_map (show_page (self)));
}

static void
find (WtWindow *self, GVariant *unused)
{
  GtkWidget *page = adw_view_stack_get_visible_child (self->pages);
  GtkWidget *search = wt_widget_find (page, "log-search");

  search = search ? search : wt_widget_find (page, "army-search");
  if (search)
    gtk_widget_grab_focus (search);
  else
    wt_realm_page_search (show_page (self));
}

static void
toggle_sidebars (WtWindow *self, GVariant *unused)
{
  wt_realm_page_toggle_sidebars (show_page (self));
}

const WtWindowAction wt_realm_window_actions[] = {
  { "deed", begin_named, NULL, WT_NEEDS_EDITABLE, "s" },
  { "upkeep", pay_players_upkeep, "<Control><Alt>u", WT_NEEDS_EDITABLE, NULL },
  { "recruit", recruit, "<Control><Shift>n", WT_NEEDS_EDITABLE, NULL },
  { "deploy", deploy, "<Control>g", WT_NEEDS_EDITABLE, NULL },
  { "end-turn", end_turn, "<Control><Alt>e", WT_NEEDS_EDITABLE, NULL },
  { "battle", show_battle, NULL, WT_NEEDS_CAMPAIGN, NULL },
  { "turn", show_turn, "<Control>t", WT_NEEDS_CAMPAIGN, NULL },
  { "details", show_details, "<Control>d", WT_NEEDS_CAMPAIGN, NULL },
  { "kingdom", show_kingdom, "<Control><Shift>k", WT_NEEDS_CAMPAIGN, NULL },
  { "add-faction", add_faction, "<Control><Shift>a", WT_NEEDS_EDITABLE, NULL },
  { "zoom-in", zoom_in, "<Control>plus|<Control>equal|<Control>KP_Add", WT_NEEDS_CAMPAIGN, NULL },
  { "zoom-out", zoom_out, "<Control>minus|<Control>KP_Subtract", WT_NEEDS_CAMPAIGN, NULL },
  { "zoom-to-fit", zoom_to_fit, "<Control>0", WT_NEEDS_CAMPAIGN, NULL },
  { "find", find, "<Control>f", WT_NEEDS_CAMPAIGN, NULL },
  { "sidebars", toggle_sidebars, "F9", WT_NEEDS_CAMPAIGN, NULL },
  { 0 },
};
