/* Choosing provinces and forces by key. */
#include "wt-map-view-private.h"

static WtPick
selection (WtMapView *self)
{
  WtId place = wt_scene_place_of (self->scene, self->selected.force);
  return place ? (WtPick){ self->selected.force, place }
               : (WtPick){ NULL, self->selected.province };
}

/* Returns: the nearest province that lies @way from the selected one, or with none selected, the
 * nearest to the middle of the view. */
static WtPick
next_province (WtMapView *self, WtPoint way)
{
  const WtAtlas *atlas = self->scene->atlas;
  int from = wt_atlas_index (atlas, selection (self).province);
  WtPoint start =
      from < 0 ? self->base.camera.goal.centre : wt_region_heart (&atlas->regions[from])->at;
  WtPick best = selection (self);
  double least = INFINITY;

  for (const WtRegion *region = atlas->regions; region < atlas->regions + atlas->len; region++) {
    if (!wt_box_holds (wt_box_grow (region->bounds, least), start))
      continue;
    WtPoint heart = wt_region_heart (region)->at;
    double ahead = (heart.x - start.x) * way.x + (heart.y - start.y) * way.y;
    double aside = fabs ((heart.x - start.x) * way.y - (heart.y - start.y) * way.x);
    double cost = from < 0 ? wt_point_distance (heart, start) : ahead + 2 * aside;
    if ((from < 0 || ahead > aside / 2) && cost < least) {
      least = cost;
      best = (WtPick){ NULL, region->id };
    }
  }
  return best;
}

/* From a province, the first step is to a force that stands in it. */
static WtPick
next_force (WtMapView *self, int step)
{
  const WtList *forces = wt_scene_pieces (self->scene);
  WtPick selected = selection (self);
  int len = (int) wt_list_len (forces);
  int index = wt_list_index (forces, selected.force);

  WT_FOREACH (WtNamed, force, index < 0 && selected.province ? forces : NULL)
    if (wt_scene_place_of (self->scene, force->id) == selected.province)
      return (WtPick){ force->id, selected.province };
  if (len == 0)
    return selected;
  index = index < 0 && step < 0 ? len - 1 : (index + step + len) % len;
  WtId next = wt_record_id (wt_list_get (forces, index));
  return (WtPick){ next, wt_scene_place_of (self->scene, next) };
}

static void
announce (WtMapView *self, WtMapSignal signal, WtPick pick)
{
  WtPoint at = { self->base.camera.width / 2, self->base.camera.height / 2 };

  if (signal == WT_MAP_CONTEXT_MENU)
    wt_map_view_locate (self, pick.force, pick.province, &at.x, &at.y);
  else
    wt_map_view_reveal (self, pick.province);
  at = (WtPoint){ CLAMP (at.x, 0, self->base.camera.width),
                  CLAMP (at.y, 0, self->base.camera.height) };
  wt_map_view_emit (self, signal, pick, at);
}

static gboolean
on_key (WtMapView *self, guint key, guint code, GdkModifierType state)
{
  gboolean shift = (state & GDK_SHIFT_MASK) != 0;
  WtPoint way = wt_key_direction (key);

  if (!self->scene || state & (GDK_CONTROL_MASK | GDK_ALT_MASK))
    return GDK_EVENT_PROPAGATE;

  WtPick selected = selection (self);
  if (shift && (way.x != 0 || way.y != 0))
    announce (self, WT_MAP_PICKED, next_province (self, way));
  else if (key == GDK_KEY_Page_Down || key == GDK_KEY_Page_Up)
    announce (self, WT_MAP_PICKED, next_force (self, key == GDK_KEY_Page_Down ? 1 : -1));
  else if (key == GDK_KEY_Escape && selected.province)
    announce (self, WT_MAP_PICKED, (WtPick){ 0 });
  else if ((key == GDK_KEY_Return || key == GDK_KEY_KP_Enter) && selected.province)
    announce (self, WT_MAP_ACTIVATED, selected);
  else if (key == GDK_KEY_Menu || (shift && key == GDK_KEY_F10))
    announce (self, WT_MAP_CONTEXT_MENU, selected);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

void
wt_map_stepping_init (WtMapView *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}
