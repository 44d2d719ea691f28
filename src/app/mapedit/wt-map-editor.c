#include "wt-map-editor-private.h"

#include "wt-glyph.h"
#include "wt-picker.h"
#include "wt-realms.h"
#include "wt-window.h"

#include <glib/gi18n-lib.h>

#define COLUMNS 4
#define ICON_SIZE 20

G_DEFINE_FINAL_TYPE (WtMapEditor, wt_map_editor, WT_TYPE_PANEL)

void
wt_map_editor_say (WtMapEditor *self, const char *text, gboolean undo)
{
  wt_window_toast (WT_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), text, undo);
}

/* Hexes keep their shapes. */
gboolean
wt_map_editor_offers (WtMapEditor *self, WtToolKind tool)
{
  if (self->system != WT_SYSTEM_KINGDOM)
    return tool < WT_TOOL_ROAD || tool > WT_TOOL_FORTIFY;
  return (tool < WT_TOOL_DRAW || tool > WT_TOOL_MERGE) && tool != WT_TOOL_BUILD &&
         tool != WT_TOOL_MARK;
}

void
wt_map_editor_choose (WtMapEditor *self, WtToolKind tool)
{
  gboolean active = gtk_widget_get_visible (GTK_WIDGET (self));

  tool = wt_map_editor_offers (self, tool) ? tool : WT_TOOL_SELECT;
  self->tool = tool;
  if (active)
    gtk_widget_grab_focus (GTK_WIDGET (self->map));
  wt_map_editor_cancel (self);
  wt_map_editor_begin_naming (self, NULL);
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (self->buttons[tool]), TRUE);
  gtk_label_set_text (GTK_LABEL (self->hint), _ (wt_tools[tool].hint));
  for (int i = 0; i < WT_N_OPTIONS; i++)
    gtk_widget_set_visible (self->options[i], (wt_tools[tool].options >> i & 1) != 0);
  /* A tooltip would cover the work. */
  gtk_widget_set_has_tooltip (GTK_WIDGET (self->map), tool == WT_TOOL_SELECT);
  gtk_widget_set_cursor_from_name (gtk_widget_get_parent (GTK_WIDGET (self->map)),
                                   tool == WT_TOOL_SELECT ? NULL : "crosshair");
}

void
wt_map_editor_set_active (WtMapEditor *self, gboolean active)
{
  const WtCampaign *campaign = wt_map_editor_campaign (self);
  WtToolKind tool = WT_TOOL_SELECT;

  active = active && wt_document_is_editable (wt_panel_get_document (self));
  if (active == gtk_widget_get_visible (GTK_WIDGET (self)))
    return;
  if (active && wt_list_len (campaign->provinces) == 0)
    tool = campaign->picture ? WT_TOOL_MARK : WT_TOOL_DRAW;
  gtk_widget_grab_focus (GTK_WIDGET (self->map));
  gtk_widget_set_visible (GTK_WIDGET (self), active);
  wt_map_view_set_sketcher (self->map, active ? wt_map_editor_sketch : NULL, self);
  wt_map_editor_choose (self, tool);
  wt_panel_queue_update (self, WT_CHANGED_VIEW);
}

/* At once, and not before the next frame: an event may come first, and a player see a cliff. */
static void
on_changed (WtMapEditor *self, WtChanges changes, WtDocument *document)
{
  const WtCampaign *campaign = wt_map_editor_campaign (self);

  if (!(changes & WT_CHANGED_VIEW) || !campaign || g_cancellable_is_cancelled (self->closed))
    return;
  if (!wt_document_is_editable (document) && !wt_document_is_busy (document))
    wt_map_editor_set_active (self, FALSE);
  if (!campaign->picture && self->seeds->len > 0)
    wt_map_editor_keep_marks (self, 0);
  if (!campaign->picture && self->tool >= WT_TOOL_MARK)
    wt_map_editor_choose (self, WT_TOOL_SELECT);
  if (campaign->provinces != self->provinces)
    wt_map_editor_cancel (self);
  wt_list_take (&self->provinces, wt_list_ref (campaign->provinces));
}

static void
on_loaded (WtMapEditor *self)
{
  WtDocument *document = wt_panel_get_document (self);

  self->n_opened++;
  wt_map_editor_keep_marks (self, 0);
  wt_map_editor_set_active (self, FALSE);
  if (wt_list_len (wt_map_editor_campaign (self)->provinces) > 0 ||
      self->system == WT_SYSTEM_KINGDOM)
    return;
  wt_map_view_set_view (self->map, wt_document_get_view (document));
  wt_map_editor_set_active (self, TRUE);
}

static void
on_picture_failed (WtMapEditor *self)
{
  if (!g_cancellable_is_cancelled (self->closed))
    g_signal_emit_by_name (wt_panel_get_document (self), "failed", _ ("Could Not Show the Picture"),
                           _ ("The map’s picture is damaged. The provinces are unharmed. In Edit "
                              "Map, remove the picture and add it again."));
}

static void
show_warning (WtMapEditor *self)
{
  guint count = 0;

  for (guint i = 0; i < self->stranded->len; i++)
    count += g_array_index (self->stranded, WtStranded, i).len;
  gtk_widget_set_visible (self->warning, count > 0);
  if (count == 0)
    return;
  self->next_stranded %= self->stranded->len;

  WtId next = g_array_index (self->stranded, WtStranded, self->next_stranded).first;
  const WtProvince *province = wt_campaign_province (wt_map_editor_campaign (self), next);
  g_autofree char *text = g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE, "%u province cannot be reached from the rest of the map.",
                   "%u provinces cannot be reached from the rest of the map.", count),
      count);
  g_autofree char *label = g_strdup_printf (_ ("Go to “%s”"), province ? wt_name (province) : next);
  gtk_label_set_text (GTK_LABEL (self->warning_text), text);
  gtk_label_set_text (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (self->warning_button))), label);
}

static void
go_to_stranded (WtMapEditor *self)
{
  WtDocument *document = wt_panel_get_document (self);
  WtId province = g_array_index (self->stranded, WtStranded, self->next_stranded++).first;

  wt_document_select (document, (WtSubject){ WT_SUBJECT_PROVINCE, province });
  wt_document_reveal (document, province);
  show_warning (self);
}

static void
wt_map_editor_update (WtPanel *panel, WtChanges changes)
{
  WtMapEditor *self = WT_MAP_EDITOR (panel);
  const WtCampaign *campaign = wt_map_editor_campaign (self);

  if (!(changes & WT_CHANGED_VIEW))
    return;
  g_array_unref (self->stranded);
  self->stranded = wt_map_find_stranded (campaign->provinces);
  show_warning (self);
  wt_map_editor_show_picture (self);
  if (campaign->realms) {
    const WtFortType *fort =
        wt_realms_fort_type (campaign->realms, wt_picker_get (self->options[WT_OPTION_FORT]));
    fort = fort ? fort : wt_realms_fort_type (campaign->realms, "keep");
    wt_picker_set (self->options[WT_OPTION_FORT], fort->id, wt_name (fort));
  }
  if (wt_campaign_faction (campaign, wt_picker_get (self->owner)))
    wt_picker_set_subject (self->owner, WT_SUBJECT_FACTION, wt_picker_get (self->owner));
  else
    wt_picker_set (self->owner, NULL, _ ("Nobody"));
}

static void
draw_icon (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer path)
{
  GdkRGBA colour;

  gtk_style_context_get_color (gtk_widget_get_style_context (GTK_WIDGET (area)), &colour);
  gdk_cairo_set_source_rgba (cr, &colour);
  cairo_scale (cr, width / 100.0, height / 100.0);
  cairo_set_line_width (cr, 8);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  wt_glyph_trace (cr, path);
  cairo_stroke (cr);
}

static void
on_tool_toggled (WtMapEditor *self, GtkToggleButton *button)
{
  for (WtToolKind tool = 0; tool < WT_N_TOOLS; tool++)
    if (self->buttons[tool] == GTK_WIDGET (button) && gtk_toggle_button_get_active (button) &&
        tool != self->tool)
      wt_map_editor_choose (self, tool);
}

static GtkWidget *
tool_button_new (WtMapEditor *self, const WtTool *tool)
{
  GtkWidget *icon = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", ICON_SIZE,
                                  "content-height", ICON_SIZE, "halign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *label = wt_line_new (_ (tool->label), NULL);
  g_autofree char *name = g_strconcat ("tool-", tool->name, NULL);
  g_autofree char *key = gtk_accelerator_get_label (tool->key, 0);
  /* Translators: a tool, and its key. */
  g_autofree char *tip = g_strdup_printf (C_ ("tool", "%s (%s)"), _ (tool->label), key);
  GtkWidget *button =
      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "name", name, "tooltip-text", tip, "group",
                    self->buttons[0], "has-frame", FALSE, "focus-on-click", FALSE, "child",
                    wt_box_new (GTK_ORIENTATION_VERTICAL, 2, icon, label, NULL), NULL);

  gtk_label_set_xalign (GTK_LABEL (label), 0.5F);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (icon), draw_icon, (gpointer) tool->icon, NULL);
  wt_widget_set_label (button, _ (tool->label));
  g_signal_connect_swapped (button, "toggled", G_CALLBACK (on_tool_toggled), self);
  return button;
}

static GtkWidget *
palette_new (WtMapEditor *self)
{
  GtkWidget *grid = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, "row-spacing", 2,
                                  "column-spacing", 2, NULL);

  wt_widget_add_style (grid, "map-tools");
  for (int i = 0, place = 0; i < WT_N_TOOLS; i++) {
    self->buttons[i] = tool_button_new (self, &wt_tools[i]);
    gtk_widget_set_visible (self->buttons[i], wt_map_editor_offers (self, i));
    gtk_grid_attach (GTK_GRID (grid), self->buttons[i], place % COLUMNS, place / COLUMNS, 1, 1);
    place += wt_map_editor_offers (self, i);
  }
  return grid;
}

static GtkWidget *
header_new (void)
{
  GtkWidget *title = wt_line_new (_ ("Edit Map"), "heading");
  GtkWidget *done =
      g_object_new (GTK_TYPE_BUTTON, "label", _ ("Done"), "action-name", "win.edit-map", NULL);
  GtkWidget *header = wt_box_new (GTK_ORIENTATION_HORIZONTAL, 6, title, done, NULL);

  gtk_widget_set_hexpand (title, TRUE);
  wt_widget_add_style (header, "map-editor-header");
  return header;
}

static GtkWidget *
warning_new (WtMapEditor *self)
{
  GtkWidget *label = wt_line_new (NULL, NULL);

  gtk_label_set_xalign (GTK_LABEL (label), 0.5F);
  self->warning_text = wt_paragraph_new (NULL, NULL);
  self->warning_button = g_object_new (GTK_TYPE_BUTTON, "name", "go-to-stranded", "child", label,
                                       "focus-on-click", FALSE, NULL);
  self->warning =
      wt_box_new (GTK_ORIENTATION_VERTICAL, 6, self->warning_text, self->warning_button, NULL);
  wt_widget_add_style (self->warning, "map-warning");
  g_signal_connect_swapped (self->warning_button, "clicked", G_CALLBACK (go_to_stranded), self);
  return self->warning;
}

static void
build (WtMapEditor *self)
{
  self->hint = wt_paragraph_new (NULL, "map-hint");
  GtkWidget *column =
      wt_box_new (GTK_ORIENTATION_VERTICAL, 8, palette_new (self), self->hint, NULL);
  GtkWidget *scroller = wt_scroller_new (column);
  GtkWidget *picture = wt_map_editor_picture_controls (self);

  wt_map_editor_add_options (self, GTK_BOX (column));
  gtk_box_append (GTK_BOX (column), picture);
  gtk_widget_set_valign (picture, GTK_ALIGN_END);
  gtk_widget_set_vexpand (picture, TRUE);
  gtk_widget_set_vexpand (scroller, TRUE);
  wt_widget_add_style (column, "map-editor");
  adw_bin_set_child (ADW_BIN (self), wt_box_new (GTK_ORIENTATION_VERTICAL, 0, header_new (),
                                                 scroller, warning_new (self), NULL));
}

WtMapEditor *
wt_map_editor_new (WtDocument *document, WtMapView *map, WtSystem system)
{
  WtMapEditor *self = WT_MAP_EDITOR (wt_panel_new (WT_TYPE_MAP_EDITOR, document));

  self->system = system;
  g_set_weak_pointer (&self->map, map);
  gtk_widget_hide (GTK_WIDGET (self));
  build (self);
  wt_map_editor_listen (self);
  g_signal_connect_object (document, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "loaded", G_CALLBACK (on_loaded), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (map, "picture-failed", G_CALLBACK (on_picture_failed), self,
                           G_CONNECT_SWAPPED);
  return self;
}

static void
wt_map_editor_dispose (GObject *object)
{
  WtMapEditor *self = WT_MAP_EDITOR (object);

  g_cancellable_cancel (self->closed);
  if (self->map)
    wt_map_view_set_sketcher (self->map, NULL, NULL);
  g_clear_weak_pointer (&self->map);
  G_OBJECT_CLASS (wt_map_editor_parent_class)->dispose (object);
}

/* A thread's task may hold the editor for a moment after its window has gone. */
static void
wt_map_editor_unroot (GtkWidget *widget)
{
  g_cancellable_cancel (WT_MAP_EDITOR (widget)->closed);
  GTK_WIDGET_CLASS (wt_map_editor_parent_class)->unroot (widget);
}

static void
wt_map_editor_finalize (GObject *object)
{
  WtMapEditor *self = WT_MAP_EDITOR (object);

  g_object_unref (self->closed);
  wt_list_unref (self->provinces);
  g_array_unref (self->gesture.points);
  g_hash_table_unref (self->gesture.brushed);
  g_array_unref (self->seeds);
  g_array_unref (self->stranded);
  cairo_surface_destroy (self->preview);
  G_OBJECT_CLASS (wt_map_editor_parent_class)->finalize (object);
}

static void
wt_map_editor_class_init (WtMapEditorClass *class)
{
  G_OBJECT_CLASS (class)->dispose = wt_map_editor_dispose;
  G_OBJECT_CLASS (class)->finalize = wt_map_editor_finalize;
  GTK_WIDGET_CLASS (class)->unroot = wt_map_editor_unroot;
  WT_PANEL_CLASS (class)->update = wt_map_editor_update;
}

static void
wt_map_editor_init (WtMapEditor *self)
{
  self->closed = g_cancellable_new ();
  self->gesture.points = g_array_new (FALSE, FALSE, sizeof (WtPoint));
  self->gesture.brushed = g_hash_table_new (NULL, NULL);
  self->seeds = g_array_new (FALSE, FALSE, sizeof (WtSeed));
  self->stranded = g_array_new (FALSE, FALSE, sizeof (WtStranded));
}
