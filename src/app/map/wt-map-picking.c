/* What is under the pointer: hovering, clicks and tooltips. */
#include "wt-map-view-private.h"

#include "wt-deed-text.h"
#include "wt-labels.h"
#include "wt-stat-block.h"
#include "wt-subjects.h"

#include <glib/gi18n-lib.h>

WtPick
wt_map_view_pick (WtMapView *self, double x, double y)
{
  if (!self->scene)
    return (WtPick){ 0 };

  WtViewport viewport = wt_map_view_viewport (self);
  const WtSheet *sheet = wt_tiles_sheet (self->base.tiles, self->base.camera.level, TRUE);
  WtPoint point = wt_viewport_to_map (&viewport, (WtPoint){ x, y });
  return wt_sheet_pick (sheet, wt_point_scale (point, sheet->scale));
}

gboolean
wt_map_view_has_token (WtMapView *self, WtId force)
{
  return self->scene &&
         wt_sheet_token (wt_tiles_sheet (self->base.tiles, self->base.camera.level, TRUE), force);
}

gboolean
wt_map_view_locate (WtMapView *self, WtId force, WtId province, double *x, double *y)
{
  if (!self->scene)
    return FALSE;

  const WtSheet *sheet = wt_tiles_sheet (self->base.tiles, self->base.camera.level, TRUE);
  const WtMark *token = wt_sheet_token (sheet, force);
  WtId place = wt_scene_place_of (self->scene, force);
  int index = wt_atlas_index (self->scene->atlas, place ? place : province);
  if (index < 0)
    return FALSE;

  WtViewport viewport = wt_map_view_viewport (self);
  WtPoint point = token ? wt_token_centre (token) : wt_sheet_heart (sheet, index);
  point = wt_viewport_from_map (&viewport, wt_point_scale (point, 1 / sheet->scale));
  *x = point.x;
  *y = point.y;
  return TRUE;
}

static void
add_line (GString *text, const char *line)
{
  if (line && *line)
    g_string_append_printf (text, "%s%s", text->len ? "\n" : "", line);
}

G_GNUC_PRINTF (2, 3)
static void
add_linef (GString *text, const char *format, ...)
{
  va_list arguments;
  va_start (arguments, format);
  g_autofree char *line = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  add_line (text, line);
}

static void
describe_force (GString *text, const WtCampaign *campaign, const WtForce *force)
{
  const WtFaction *faction = wt_campaign_faction_of (campaign, force);
  const WtCommander *commander = wt_campaign_commander (campaign, force->commander);
  g_autofree char *statuses = wt_statuses_text (wt_force_status (force));
  int size = wt_force_size (force);

  add_line (text, force->known == WT_KNOWN_WHOLLY ? wt_name (force) : force->name);
  add_line (text, faction ? wt_name (faction) : _ ("Rogue force"));
  if (commander)
    add_linef (text, _ ("Led by %s"), wt_name (commander));
  add_linef (text, g_dngettext (GETTEXT_PACKAGE, "%d unit", "%d units", size), size);
  add_line (text, statuses);
}

static void
describe_province (GString *text, const WtCampaign *campaign, const WtProvince *province)
{
  const WtFaction *owner = wt_campaign_faction (campaign, province->owner);

  add_line (text, wt_name (province));
  add_line (text, wt_terrain_label (province->terrain));
  if (owner)
    add_linef (text, _ ("Held by %s"), wt_name (owner));
  WT_FOREACH (WtSettlement, settlement, province->settlements)
    if (settlement->name)
      /* Translators: a kind of settlement, and its name. */
      add_linef (text, C_ ("settlement", "%s: %s"), wt_settlement_label (settlement->kind),
                 settlement->name);
    else
      add_line (text, wt_settlement_label (settlement->kind));
  if (province->walls)
    add_linef (text, _ ("Walls: %d"), province->walls);
  if (province->works)
    add_linef (text, _ ("Field works: %d"), province->works);
  if (province->post)
    add_line (text, _ ("Command post"));
  WT_FOREACH (WtFaction, faction, campaign->factions)
    if (faction->depot == province->id)
      add_linef (text, _ ("Depot of %s"), wt_name (faction));
  if (province->charnel)
    add_line (text, _ ("Charnel field"));
}

static void
describe_memory (GString *text, const WtView *view, const WtProvince *province)
{
  g_autofree char *age = wt_province_age_text (province);

  if (age)
    add_line (text, age);
  WT_FOREACH (WtSighting, sighting, view->sightings) {
    const WtFaction *faction = wt_campaign_faction (view->campaign, sighting->faction);
    const char *side = faction ? wt_name (faction) : _ ("Rogues");
    if (sighting->province == province->id)
      add_linef (text,
                 WT_PLURAL ("%s: seen here %d chapter ago", "%s: seen here %d chapters ago",
                            sighting->age),
                 sighting->name ? sighting->name : side, sighting->age);
  }
}

static void
describe_army (GString *text, const WtCampaign *campaign, const WtArmy *army)
{
  g_autoptr (WtStatBlock) block = wt_stat_block_new (campaign, army, NULL);
  g_autofree char *kind = wt_army_kind_text (campaign->realms, army);
  g_autofree char *conditions = wt_stat_block_list (block, WT_ITEMS_CONDITIONS);

  add_line (text, wt_name (army));
  add_line (text, wt_name (wt_campaign_faction (campaign, army->faction)));
  add_line (text, kind);
  if (!army->veiled)
    add_linef (text, _ ("HP %d of %d"), block->hp, block->max_hp);
  add_line (text, conditions);
}

static void
describe_hex (GString *text, const WtCampaign *campaign, const WtProvince *hex)
{
  const WtFaction *owner = wt_campaign_faction (campaign, hex->owner);
  g_autofree char *title = wt_hex_title (hex);
  g_autofree char *features = wt_hex_features_text (campaign, hex);

  add_line (text, title);
  add_line (text, features);
  if (owner)
    add_linef (text, _ ("Held by %s"), wt_name (owner));
  WT_FOREACH (WtArmy, army, campaign->realms->armies)
    if (army->hex == hex->id)
      add_line (text, wt_name (army));
}

char *
wt_map_describe (const WtScene *scene, WtPick pick)
{
  const WtCampaign *campaign = scene->view->campaign;
  const WtForce *force = wt_campaign_force (campaign, pick.force);
  const WtProvince *province = wt_campaign_province (campaign, pick.province);

  if (!force && !province)
    return NULL;
  GString *text = g_string_new (NULL);
  const WtArmy *army = campaign->realms ? wt_realms_army (campaign->realms, pick.force) : NULL;
  if (army)
    describe_army (text, campaign, army);
  else if (campaign->realms && province)
    describe_hex (text, campaign, province);
  else if (force)
    describe_force (text, campaign, force);
  else
    describe_province (text, campaign, province);
  if (!force)
    describe_memory (text, scene->view, province);
  return g_string_free (text, FALSE);
}

static gboolean
on_query_tooltip (WtMapView *self, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  g_autofree char *text =
      self->scene ? wt_map_describe (self->scene, by_keyboard ? self->selected : self->hovered)
                  : NULL;
  if (!text || self->aiming)
    return FALSE;
  gtk_tooltip_set_text (tooltip, text);
  /* Otherwise it would stay up, and trail the pointer all over the map. */
  gtk_tooltip_set_tip_area (tooltip, &(GdkRectangle){ x - 12, y - 12, 24, 24 });
  return TRUE;
}

static void
hover (WtMapView *self, WtPick pick)
{
  if (pick.force == self->hovered.force && pick.province == self->hovered.province)
    return;
  self->hovered = pick;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_motion (WtMapView *self, double x, double y, GtkEventController *motion)
{
  self->base.pointer = (WtPoint){ x, y };
  if (self->base.drag || self->base.gliding)
    return;
  if (self->aiming) {
    wt_map_aiming_follow (self, self->base.pointer,
                          gtk_event_controller_get_current_event_state (motion));
    return;
  }
  hover (self, wt_map_view_pick (self, x, y));
  const char *cursor = self->hovered.force ? "pointer" : NULL;
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self),
                                   wt_map_view_handle_at (self, x, y) ? "grab" : cursor);
}

static void
on_leave (WtMapView *self)
{
  hover (self, (WtPick){ 0 });
}

static WtPick
pick_by_click (WtMapView *self, double x, double y)
{
  return wt_map_view_handle_at (self, x, y) ? self->selected : wt_map_view_pick (self, x, y);
}

static void
ask_for_menu (WtMapView *self, double x, double y, GtkGesture *gesture)
{
  WtPick pick = pick_by_click (self, x, y);
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  wt_map_view_emit (self, WT_MAP_PICKED, pick, (WtPoint){ x, y });
  wt_map_view_emit (self, WT_MAP_CONTEXT_MENU, pick, (WtPoint){ x, y });
}

/* On release, since a press may yet become a drag. */
static void
on_released (WtMapView *self, int presses, double x, double y, GtkGesture *gesture)
{
  guint button = gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (gesture));

  if (button == GDK_BUTTON_SECONDARY)
    ask_for_menu (self, x, y, gesture);
  else if (button == GDK_BUTTON_PRIMARY && self->aiming)
    wt_map_aiming_step (self, WT_MAP_ACTIVATED, wt_map_view_pick (self, x, y));
  else if (button == GDK_BUTTON_PRIMARY)
    wt_map_view_emit (self, presses == 2 ? WT_MAP_ACTIVATED : WT_MAP_PICKED,
                      pick_by_click (self, x, y), (WtPoint){ x, y });
}

void
wt_map_picking_init (WtMapView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkGesture *click = gtk_gesture_click_new ();
  GtkGesture *hold = gtk_gesture_long_press_new ();
  GtkEventController *motion = gtk_event_controller_motion_new ();

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (click), 0);
  gtk_gesture_single_set_touch_only (GTK_GESTURE_SINGLE (hold), TRUE);
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (gtk_widget_grab_focus), self);
  g_signal_connect_swapped (click, "released", G_CALLBACK (on_released), self);
  g_signal_connect_swapped (hold, "pressed", G_CALLBACK (ask_for_menu), self);
  g_signal_connect_swapped (motion, "enter", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), self);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (click));
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (hold));
  gtk_widget_add_controller (widget, motion);

  gtk_widget_set_has_tooltip (widget, TRUE);
  g_signal_connect (self, "query-tooltip", G_CALLBACK (on_query_tooltip), NULL);
}
