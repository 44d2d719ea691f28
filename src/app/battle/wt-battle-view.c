#include "wt-battle-view.h"

#include "wt-battle-canvas.h"
#include "wt-companion.h"
#include "wt-dice-sheet.h"
#include "wt-outcome-sheet.h"
#include "wt-plain-text.h"
#include "wt-rulebook.h"
#include "wt-transport.h"
#include "wt-widgets.h"
#include "wt-working-list.h"

#include <glib/gi18n-lib.h>

#define WIDTH 1240
#define HEIGHT 680
#define SIDEBAR_WIDTH 356

typedef struct {
  WtBattleCase battle;
  WtBattlePicture *picture;
  GtkWidget *header, *title, *toasts, *field, *absence, *scrollbar, *sidebar, *pages, *first_page,
      *outcome;
  GtkEventController *keys;
  WtBattleCanvas *canvas;
  WtTransport *transport;
  WtWorkingList *working;
  WtDiceSheet *dice;
} WtBattleViewPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (WtBattleView, wt_battle_view, WT_TYPE_PANEL)

static WtBattleViewPrivate *
inside (gpointer view)
{
  return wt_battle_view_get_instance_private (view);
}

static void
release (WtBattleCase *battle)
{
  g_clear_pointer (&battle->names, wt_names_free);
  wt_record_unref (battle->chapter);
  wt_list_unref (battle->rulings);
}

static void
show_page (gpointer view, gpointer page, gboolean shown)
{
  gtk_stack_page_set_visible (gtk_stack_get_page (GTK_STACK (inside (view)->pages), page), shown);
}

static void
show_battle (gpointer view, gboolean shown)
{
  WtBattleViewPrivate *priv = inside (view);

  gtk_widget_set_visible (priv->field, shown);
  gtk_widget_set_visible (priv->absence, !shown);
  show_page (view, priv->working, shown);
  show_page (view, priv->dice, shown && priv->battle.say != WT_SAY_NOTHING);
  show_page (view, priv->outcome, shown && priv->battle.say != WT_SAY_DICE);
  gtk_widget_set_visible (priv->sidebar, shown || adw_bin_get_child (ADW_BIN (priv->first_page)));
  gtk_widget_action_set_enabled (view, "battle.copy", shown);
}

void
wt_battle_view_show (gpointer view, const WtChapter *chapter, const WtEvent *event,
                     const WtList *rulings, WtSay say)
{
  WtBattleViewPrivate *priv = inside (view);
  WtBattleCase former = priv->battle;
  WtBattlePicture *former_picture = priv->picture;

  priv->battle = (WtBattleCase){ wt_panel_get_document (view),
                                 wt_record_ref (chapter),
                                 event,
                                 wt_names_new (chapter->before, chapter->after),
                                 wt_list_ref (rulings),
                                 say };
  priv->picture = wt_battle_picture_new (priv->battle.names, event->battle);
  wt_transport_set_picture (priv->transport, priv->picture);
  guint step = wt_transport_get_step (priv->transport);
  wt_battle_canvas_set_picture (priv->canvas, priv->picture, step);
  wt_working_list_set_battle (priv->working, &priv->battle, step);
  if (say != WT_SAY_NOTHING)
    wt_dice_sheet_set_battle (priv->dice, &priv->battle);
  wt_bin_replace (ADW_BIN (priv->outcome), wt_scroller_new (wt_outcome_sheet_new (&priv->battle)));
  show_battle (view, TRUE);
  g_clear_pointer (&former_picture, wt_battle_picture_free);
  release (&former);
}

void
wt_battle_view_show_none (gpointer view, const char *heading, const char *reason)
{
  g_object_set (inside (view)->absence, "title", heading, "description", reason, NULL);
  show_battle (view, FALSE);
}

const WtBattleCase *
wt_battle_view_get_battle (gpointer view)
{
  return &inside (view)->battle;
}

void
wt_battle_view_set_title (gpointer view, const char *title, const char *subtitle)
{
  g_object_set (inside (view)->title, "title", title, "subtitle", subtitle, NULL);
}

void
wt_battle_view_set_first_page (gpointer view, GtkWidget *page, const char *title)
{
  WtBattleViewPrivate *priv = inside (view);

  adw_bin_set_child (ADW_BIN (priv->first_page), page);
  g_object_set (gtk_stack_get_page (GTK_STACK (priv->pages), priv->first_page), "title", title,
                "visible", TRUE, NULL);
  gtk_stack_set_visible_child (GTK_STACK (priv->pages), priv->first_page);
}

static GtkWidget *
tool_new (gpointer view, const char *action, const char *icon, const char *label, const char *keys)
{
  GtkWidget *button = wt_icon_button_new (icon, label);

  g_object_set (button, "name", action, "action-name", action, "focus-on-click", FALSE, NULL);
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (inside (view)->keys),
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string (keys), gtk_named_action_new (action)));
  return button;
}

void
wt_battle_view_add_tool (gpointer view, const char *action, const char *icon, const char *label,
                         const char *keys)
{
  adw_header_bar_pack_start (ADW_HEADER_BAR (inside (view)->header),
                             tool_new (view, action, icon, label, keys));
}

/* The keys work only while the focus is in the view, and it is lost when its widget goes. */
static void
keep_focus (gpointer view)
{
  GtkRoot *root = gtk_widget_get_root (view);
  GtkWidget *focus = gtk_root_get_focus (root);

  if (!focus || !gtk_widget_get_mapped (focus))
    gtk_widget_grab_focus (gtk_widget_get_visible (inside (view)->field)
                               ? GTK_WIDGET (inside (view)->canvas)
                               : inside (view)->absence);
}

static gboolean
on_key_pressed (GtkEventControllerKey *keys, guint key, guint code, GdkModifierType state,
                gpointer view)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (view));

  if (focus && gtk_widget_get_mapped (focus))
    return FALSE;
  keep_focus (view);
  return gtk_event_controller_key_forward (keys, view);
}

void
wt_battle_view_present (gpointer view, GtkWindow *parent, const char *title)
{
  GtkWidget *earlier = wt_companion_find (parent, G_OBJECT_TYPE (view));
  GtkEventController *keys = gtk_event_controller_key_new ();

  if (earlier)
    gtk_window_destroy (GTK_WINDOW (gtk_widget_get_root (earlier)));
  GtkWindow *window = wt_companion_present (parent, title, view, WIDTH, HEIGHT);
  wt_companion_guard (window, wt_panel_get_document (view));
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_object (keys, "key-pressed", G_CALLBACK (on_key_pressed), view, 0);
  gtk_widget_add_controller (GTK_WIDGET (window), keys);
  gtk_window_set_focus (window, NULL);
  keep_focus (view);
}

static void
on_stepped (gpointer view)
{
  WtBattleViewPrivate *priv = inside (view);
  guint step = wt_transport_get_step (priv->transport);

  wt_battle_canvas_go_to (priv->canvas, step);
  wt_working_list_set_step (priv->working, step);
}

static void
on_picked (gpointer view, const WtBattlePart *part)
{
  WtBattleViewPrivate *priv = inside (view);

  wt_working_list_open (priv->working, part);
  if (part->kind == WT_PART_NONE)
    return;
  wt_transport_go_to (priv->transport, wt_transport_get_step (priv->transport));
  gtk_stack_set_visible_child (GTK_STACK (priv->pages), GTK_WIDGET (priv->working));
}

static void
on_opened (gpointer view, const WtBattlePart *part)
{
  wt_battle_canvas_mark (inside (view)->canvas, *part);
}

static void
on_scroll_changed (gpointer view, GtkAdjustment *scroll)
{
  gboolean needed = gtk_adjustment_get_upper (scroll) > gtk_adjustment_get_page_size (scroll);

  /* Not hidden, since this is called while the canvas is being allocated. */
  gtk_widget_set_opacity (inside (view)->scrollbar, needed);
  gtk_widget_set_can_target (inside (view)->scrollbar, needed);
}

static void
copy_working (GtkWidget *view, const char *action, GVariant *unused)
{
  const WtBattleCase *battle = wt_battle_view_get_battle (view);
  g_autoptr (GString) text = g_string_new (NULL);

  wt_battle_to_text (battle->names, battle->event->battle, 0, text);
  gdk_clipboard_set_text (gtk_widget_get_clipboard (view), text->str);
  adw_toast_overlay_add_toast (ADW_TOAST_OVERLAY (inside (view)->toasts),
                               adw_toast_new (_ ("Working copied")));
}

static void
show_rules (GtkWidget *view, const char *action, GVariant *unused)
{
  wt_rulebook_present (GTK_WINDOW (gtk_widget_get_root (view)), "B1");
}

/* Escape closes an open sum before it closes the window. */
static gboolean
on_escape (GtkWidget *view, GVariant *unused, gpointer data)
{
  WtWorkingList *working = inside (view)->working;
  return gtk_widget_get_mapped (GTK_WIDGET (working)) && wt_working_list_back (working);
}

static GtkWidget *
field_new (WtBattleView *self)
{
  WtBattleViewPrivate *priv = inside (self);

  priv->canvas = g_object_new (WT_TYPE_BATTLE_CANVAS, "name", "battlefield", NULL);
  priv->transport = g_object_new (WT_TYPE_TRANSPORT, NULL);
  priv->toasts = adw_toast_overlay_new ();
  GtkAdjustment *scroll = wt_battle_canvas_get_scroll (priv->canvas);
  GtkWidget *overlay = g_object_new (GTK_TYPE_OVERLAY, "child", priv->canvas, NULL);
  priv->scrollbar = g_object_new (GTK_TYPE_SCROLLBAR, "orientation", GTK_ORIENTATION_VERTICAL,
                                  "adjustment", scroll, "halign", GTK_ALIGN_END, NULL);

  gtk_overlay_add_overlay (GTK_OVERLAY (overlay), priv->scrollbar);
  adw_toast_overlay_set_child (ADW_TOAST_OVERLAY (priv->toasts), overlay);
  gtk_widget_add_css_class (overlay, "battlefield");
  wt_widget_set_label (GTK_WIDGET (priv->canvas), _ ("The two lines"));
  wt_transport_add_keys (priv->transport, GTK_WIDGET (self));
  g_signal_connect_object (scroll, "changed", G_CALLBACK (on_scroll_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_swapped (priv->canvas, "picked", G_CALLBACK (on_picked), self);
  g_signal_connect_swapped (priv->transport, "stepped", G_CALLBACK (on_stepped), self);
  return wt_box_new (GTK_ORIENTATION_VERTICAL, 0, priv->toasts, priv->transport, NULL);
}

static void
on_page_shown (WtBattleView *self)
{
  GtkWidget *dice = GTK_WIDGET (inside (self)->dice);

  if (gtk_stack_get_visible_child (GTK_STACK (inside (self)->pages)) == dice)
    gtk_widget_grab_focus (dice);
}

static GtkWidget *
sidebar_new (WtBattleView *self)
{
  WtBattleViewPrivate *priv = inside (self);
  GtkStack *pages = GTK_STACK (gtk_stack_new ());
  GtkWidget *sidebar =
      wt_box_new (GTK_ORIENTATION_VERTICAL, 4,
                  g_object_new (GTK_TYPE_STACK_SWITCHER, "stack", pages, NULL), pages, NULL);

  priv->pages = GTK_WIDGET (pages);
  priv->first_page = adw_bin_new ();
  priv->working =
      WT_WORKING_LIST (wt_panel_new (WT_TYPE_WORKING_LIST, wt_panel_get_document (self)));
  priv->dice = g_object_new (WT_TYPE_DICE_SHEET, NULL);
  priv->outcome = adw_bin_new ();
  gtk_stack_add_titled (pages, priv->first_page, "first", "");
  gtk_stack_add_titled (pages, GTK_WIDGET (priv->working), "working", _ ("Working"));
  gtk_stack_add_titled (pages, GTK_WIDGET (priv->dice), "dice", _ ("Dice"));
  gtk_stack_add_titled (pages, priv->outcome, "outcome", _ ("Outcome"));
  gtk_stack_set_visible_child (pages, GTK_WIDGET (priv->working));
  show_page (self, priv->first_page, FALSE);
  g_signal_connect_object (pages, "notify::visible-child", G_CALLBACK (on_page_shown), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_swapped (priv->working, "opened", G_CALLBACK (on_opened), self);
  g_signal_connect_swapped (priv->dice, "given", G_CALLBACK (WT_BATTLE_VIEW_GET_CLASS (self)->give),
                            self);
  g_signal_connect_swapped (priv->dice, "withdrawn",
                            G_CALLBACK (WT_BATTLE_VIEW_GET_CLASS (self)->withdraw), self);
  /* Clamped, since wrapped text would otherwise ask for the width of its longest line. */
  priv->sidebar = g_object_new (ADW_TYPE_CLAMP, "child", sidebar, "maximum-size", SIDEBAR_WIDTH,
                                "tightening-threshold", SIDEBAR_WIDTH, "width-request",
                                SIDEBAR_WIDTH, "hexpand", FALSE, NULL);
  gtk_widget_add_css_class (priv->sidebar, "right-sidebar");
  return priv->sidebar;
}

static void
wt_battle_view_constructed (GObject *object)
{
  WtBattleView *self = WT_BATTLE_VIEW (object);
  WtBattleViewPrivate *priv = inside (self);

  G_OBJECT_CLASS (wt_battle_view_parent_class)->constructed (object);
  priv->title = adw_window_title_new ("", "");
  priv->header = g_object_new (ADW_TYPE_HEADER_BAR, "title-widget", priv->title, NULL);
  priv->absence = g_object_new (ADW_TYPE_STATUS_PAGE, "icon-name", "action-unavailable-symbolic",
                                "hexpand", TRUE, "vexpand", TRUE, "focusable", TRUE, NULL);
  priv->field = field_new (self);
  adw_header_bar_pack_end (ADW_HEADER_BAR (priv->header),
                           tool_new (self, "battle.rules", "accessories-dictionary-symbolic",
                                     _ ("Rules of Battle (Shift+F1)"), "<Shift>F1"));
  adw_header_bar_pack_end (ADW_HEADER_BAR (priv->header),
                           tool_new (self, "battle.copy", "edit-copy-symbolic",
                                     _ ("Copy the Working (Ctrl+C)"), "<Control>c"));
  adw_bin_set_child (ADW_BIN (self),
                     wt_box_new (GTK_ORIENTATION_VERTICAL, 0, priv->header,
                                 wt_box_new (GTK_ORIENTATION_HORIZONTAL, 0, priv->field,
                                             priv->absence, sidebar_new (self), NULL),
                                 NULL));
}

static void
wt_battle_view_finalize (GObject *object)
{
  g_clear_pointer (&inside (object)->picture, wt_battle_picture_free);
  release (&inside (object)->battle);
  G_OBJECT_CLASS (wt_battle_view_parent_class)->finalize (object);
}

static void
wt_battle_view_class_init (WtBattleViewClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->constructed = wt_battle_view_constructed;
  G_OBJECT_CLASS (class)->finalize = wt_battle_view_finalize;
  gtk_widget_class_install_action (widget_class, "battle.copy", NULL, copy_working);
  gtk_widget_class_install_action (widget_class, "battle.rules", NULL, show_rules);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, on_escape, NULL);
}

static void
wt_battle_view_init (WtBattleView *self)
{
  inside (self)->keys = gtk_shortcut_controller_new ();
  gtk_widget_add_controller (GTK_WIDGET (self), inside (self)->keys);
}
