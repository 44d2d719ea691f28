#include "wt-panel.h"

typedef struct {
  WtDocument *document;
  WtChanges pending;
  guint idle;
} WtPanelPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (WtPanel, wt_panel, ADW_TYPE_BIN)

enum { PROP_DOCUMENT = 1 };

static void
update_now (gpointer data)
{
  WtPanel *self = data;
  WtPanelPrivate *priv = wt_panel_get_instance_private (self);
  WtChanges changes = priv->pending;

  priv->idle = 0;
  if (!changes || !wt_document_get_view (priv->document))
    return;
  priv->pending = 0;
  WT_PANEL_GET_CLASS (self)->update (self, changes);
}

void
wt_panel_queue_update (gpointer panel, WtChanges changes)
{
  WtPanelPrivate *priv = wt_panel_get_instance_private (panel);

  priv->pending |= changes;
  if (priv->idle || !gtk_widget_get_mapped (panel))
    return;
  /* Ahead of input too, so that no click lands on what is no longer true. */
  priv->idle = g_idle_add_once (update_now, panel);
  g_source_set_priority (g_main_context_find_source_by_id (NULL, priv->idle), G_PRIORITY_HIGH);
}

static void
wt_panel_map (GtkWidget *widget)
{
  update_now (widget);
  GTK_WIDGET_CLASS (wt_panel_parent_class)->map (widget);
}

static void
wt_panel_unmap (GtkWidget *widget)
{
  WtPanelPrivate *priv = wt_panel_get_instance_private (WT_PANEL (widget));

  GTK_WIDGET_CLASS (wt_panel_parent_class)->unmap (widget);
  g_clear_handle_id (&priv->idle, g_source_remove);
}

static void
wt_panel_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  WtPanelPrivate *priv = wt_panel_get_instance_private (WT_PANEL (object));

  priv->document = g_value_dup_object (value);
  g_signal_connect_object (priv->document, "changed", G_CALLBACK (wt_panel_queue_update), object,
                           G_CONNECT_SWAPPED);
}

static void
wt_panel_finalize (GObject *object)
{
  g_object_unref (wt_panel_get_document (object));
  G_OBJECT_CLASS (wt_panel_parent_class)->finalize (object);
}

static void
wt_panel_class_init (WtPanelClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS (class);

  object_class->set_property = wt_panel_set_property;
  object_class->finalize = wt_panel_finalize;
  GTK_WIDGET_CLASS (class)->map = wt_panel_map;
  GTK_WIDGET_CLASS (class)->unmap = wt_panel_unmap;
  g_object_class_install_property (
      object_class, PROP_DOCUMENT,
      g_param_spec_object ("document", NULL, NULL, WT_TYPE_DOCUMENT,
                           G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS));
}

static void
wt_panel_init (WtPanel *self)
{
  WtPanelPrivate *priv = wt_panel_get_instance_private (self);
  priv->pending = WT_CHANGED_ALL;
}

GtkWidget *
wt_panel_new (GType type, WtDocument *document)
{
  return g_object_new (type, "document", document, NULL);
}

WtDocument *
wt_panel_get_document (gpointer panel)
{
  WtPanelPrivate *priv = wt_panel_get_instance_private (panel);
  return priv->document;
}

const WtCampaign *
wt_panel_get_shown (gpointer panel)
{
  return wt_document_get_shown (wt_panel_get_document (panel));
}
