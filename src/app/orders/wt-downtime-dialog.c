#include "wt-downtime-dialog.h"

#include "wt-picker.h"
#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

#define MOST_VIGILANCE 99
#define USUAL_VIGILANCE 3

static const struct {
  const char *name, *label, *hint;
} pursuits[WT_N_PURSUITS] = {
  { "scout", N_ ("Scout"),
    N_ ("Report on a province. It succeeds if Vigilance is at least the Morale of every hostile "
        "commander there (T33).") },
  { "wage-war", N_ ("Wage War"),
    N_ ("Add the commander’s Morale to Chaos in their battles, at a Risk to them (B5, B11).") },
  { "loot", N_ ("Loot"), N_ ("Labor: take weapons from a charnel field, once (T30).") },
  { "bury", N_ ("Bury"), N_ ("Labor: bury a charnel field, so that its dead cannot rise (T30).") },
  { "ceremony", N_ ("Ceremonies"),
    N_ ("Bury a charnel field, and forgive the Mortal Vanity earned there (T30).") },
};

struct _WtDowntimeDialog {
  WtPanel parent;
  WtId commander;
  WtDowntime *given;
  WtPursuit pursuit;
  GtkWidget *hint, *fields, *province, *vigilance, *notice;
};

G_DEFINE_FINAL_TYPE (WtDowntimeDialog, wt_downtime_dialog, WT_TYPE_PANEL)

WtPursuit
wt_pursuit_of (const WtDowntime *downtime)
{
  if (wt_downtime_kind (downtime) == WT_DOWNTIME_LABOR)
    return downtime->action == WT_LABOR_LOOT ? WT_PURSUIT_LOOT : WT_PURSUIT_BURY;
  return wt_downtime_kind (downtime) == WT_DOWNTIME_SCOUT ? WT_PURSUIT_SCOUT : WT_PURSUIT_CEREMONY;
}

char *
wt_downtime_title (WtNames *names, const WtDowntime *downtime)
{
  /* Translators: a kind of downtime, then a province. */
  return g_strdup_printf (C_ ("downtime", "%s: %s"), wt_pursuit_label (wt_pursuit_of (downtime)),
                          wt_names_province (names, downtime->province));
}

const char *
wt_pursuit_label (WtPursuit pursuit)
{
  return _ (pursuits[pursuit].label);
}

static gboolean
needs_the_dead (WtPursuit pursuit)
{
  return pursuit >= WT_PURSUIT_LOOT;
}

/* Charnel fields come first, and any other province may yet see a battle. */
static void
choose_province (GArray *choices, const WtCampaign *shown, gpointer dialog)
{
  g_autoptr (WtList) first = NULL;
  g_autoptr (WtList) rest = NULL;

  WT_FOREACH (WtProvince, province, shown->provinces)
    wt_list_append (
        province->charnel && needs_the_dead (WT_DOWNTIME_DIALOG (dialog)->pursuit) ? &first : &rest,
        wt_record_ref (province));
  wt_choices_add_all (choices, WT_SUBJECT_PROVINCE, first);
  wt_choices_add_all (choices, WT_SUBJECT_PROVINCE, rest);
}

static const char *
notice_on (WtPursuit pursuit, const WtProvince *province)
{
  if (!province || !needs_the_dead (pursuit))
    return NULL;
  if (!province->charnel)
    return _ ("There is no charnel field there, unless a battle in this chapter leaves one.");
  return pursuit == WT_PURSUIT_LOOT && province->charnel->looted
             ? _ ("That field has already been looted.")
             : NULL;
}

static void
show_fields (WtDowntimeDialog *self)
{
  const WtProvince *province =
      wt_campaign_province (wt_panel_get_shown (self), wt_picker_get (self->province));

  gtk_label_set_label (GTK_LABEL (self->hint), _ (pursuits[self->pursuit].hint));
  gtk_widget_set_visible (self->fields, self->pursuit != WT_PURSUIT_WAR);
  wt_control_set_visible (self->vigilance, self->pursuit == WT_PURSUIT_SCOUT);
  wt_label_show (self->notice, notice_on (self->pursuit, province));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "downtime.save",
                                 province || self->pursuit == WT_PURSUIT_WAR);
}

static void
wt_downtime_dialog_update (WtPanel *panel, WtChanges changes)
{
  show_fields (WT_DOWNTIME_DIALOG (panel));
}

/* Returns: (transfer full): a WtDowntime, or the WtCommander who Wages War. */
static gpointer
build (WtDowntimeDialog *self)
{
  static const WtDowntimeKind kinds[WT_N_PURSUITS] = {
    [WT_PURSUIT_SCOUT] = WT_DOWNTIME_SCOUT,
    [WT_PURSUIT_LOOT] = WT_DOWNTIME_LABOR,
    [WT_PURSUIT_BURY] = WT_DOWNTIME_LABOR,
    [WT_PURSUIT_CEREMONY] = WT_DOWNTIME_CEREMONY,
  };

  if (self->pursuit == WT_PURSUIT_WAR) {
    WtCommander *commander =
        wt_record_copy (wt_campaign_commander (wt_panel_get_shown (self), self->commander));
    commander->wages_war = TRUE;
    return commander;
  }
  WtDowntime *downtime = wt_record_new (&wt_downtime_types[kinds[self->pursuit]]);
  downtime->commander = self->pursuit == WT_PURSUIT_CEREMONY ? NULL : self->commander;
  downtime->province = wt_picker_get (self->province);
  downtime->action = self->pursuit == WT_PURSUIT_BURY ? WT_LABOR_BURY : WT_LABOR_LOOT;
  gtk_spin_button_update (GTK_SPIN_BUTTON (self->vigilance));
  if (self->pursuit == WT_PURSUIT_SCOUT)
    downtime->vigilance = gtk_spin_button_get_value_as_int (GTK_SPIN_BUTTON (self->vigilance));
  return downtime;
}

static void
on_save (GtkWidget *widget, const char *action, GVariant *unused)
{
  WtDowntimeDialog *self = WT_DOWNTIME_DIALOG (widget);
  g_autoptr (WtList) added = NULL;
  g_autoptr (WtList) without = NULL;
  g_autoptr (GError) error = NULL;

  wt_list_append (&added, build (self));
  if (self->given)
    wt_list_append (&without, wt_record_ref (self->given));
  if (wt_document_apply (wt_panel_get_document (self),
                         &(WtCommand){ WT_COMMAND_PUT, .more = added, .without = without }, 1,
                         &error))
    wt_dialog_close (widget);
  else
    wt_label_show (self->notice, error->message);
}

static void
on_pursuit (GtkToggleButton *button, WtDowntimeDialog *self)
{
  if (!gtk_toggle_button_get_active (button))
    return;
  self->pursuit = GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (button), "pursuit"));
  show_fields (self);
}

static GtkWidget *
build_pursuits (WtDowntimeDialog *self)
{
  GtkWidget *box =
      g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, "visible", self->commander != NULL, NULL);

  for (WtPursuit pursuit = 0; pursuit < WT_N_PURSUITS; pursuit++) {
    GtkWidget *button = g_object_new (
        GTK_TYPE_TOGGLE_BUTTON, "label", wt_pursuit_label (pursuit), "name", pursuits[pursuit].name,
        "active", pursuit == self->pursuit, "group", gtk_widget_get_first_child (box), NULL);
    g_object_set_data (G_OBJECT (button), "pursuit", GUINT_TO_POINTER (pursuit));
    g_signal_connect (button, "toggled", G_CALLBACK (on_pursuit), self);
    gtk_box_append (GTK_BOX (box), button);
  }
  wt_widget_add_style (box, "linked kinds");
  return box;
}

static GtkWidget *
build_sheet (WtDowntimeDialog *self)
{
  GtkWidget *sheet = wt_column_new ();

  self->hint = wt_paragraph_new (NULL, "dim-label");
  self->notice = wt_paragraph_new (NULL, "warning");
  gtk_box_append (GTK_BOX (sheet), build_pursuits (self));
  gtk_box_append (GTK_BOX (sheet), self->hint);
  self->fields = wt_group_append (sheet, NULL);
  self->province =
      wt_control_append (self->fields, _ ("Province"), "province",
                         wt_picker_new (wt_panel_get_document (self), choose_province, self));
  self->vigilance = wt_control_append (self->fields, _ ("Vigilance"), "vigilance",
                                       gtk_spin_button_new_with_range (0, MOST_VIGILANCE, 1));
  gtk_box_append (GTK_BOX (sheet), self->notice);
  g_signal_connect_swapped (self->province, "picked", G_CALLBACK (show_fields), self);
  gtk_spin_button_set_value (GTK_SPIN_BUTTON (self->vigilance),
                             self->given ? self->given->vigilance : USUAL_VIGILANCE);
  if (self->given)
    wt_picker_set_subject (self->province, WT_SUBJECT_PROVINCE, self->given->province);
  else
    wt_picker_set (self->province, NULL, NULL);
  return wt_scroller_new (sheet);
}

static GtkWidget *
build_header (WtDowntimeDialog *self)
{
  const WtCommander *commander = wt_campaign_commander (wt_panel_get_shown (self), self->commander);
  GtkWidget *title = adw_window_title_new (
      _ ("Downtime"), commander ? wt_name (commander) : wt_pursuit_label (WT_PURSUIT_CEREMONY));
  AdwHeaderBar *header =
      g_object_new (ADW_TYPE_HEADER_BAR, "title-widget", title, "show-start-title-buttons", FALSE,
                    "show-end-title-buttons", FALSE, NULL);
  GtkWidget *save =
      g_object_new (GTK_TYPE_BUTTON, "label", self->given ? _ ("Ch_ange") : _ ("_Add"),
                    "use-underline", TRUE, "action-name", "downtime.save", "name", "save", NULL);

  gtk_widget_add_css_class (save, "suggested-action");
  adw_header_bar_pack_start (header,
                             g_object_new (GTK_TYPE_BUTTON, "label", _ ("_Cancel"), "use-underline",
                                           TRUE, "action-name", "window.close", NULL));
  adw_header_bar_pack_end (header, save);
  return GTK_WIDGET (header);
}

static void
wt_downtime_dialog_finalize (GObject *object)
{
  wt_record_unref (WT_DOWNTIME_DIALOG (object)->given);
  G_OBJECT_CLASS (wt_downtime_dialog_parent_class)->finalize (object);
}

static void
wt_downtime_dialog_class_init (WtDowntimeDialogClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = wt_downtime_dialog_finalize;
  WT_PANEL_CLASS (class)->update = wt_downtime_dialog_update;
  gtk_widget_class_install_action (widget_class, "downtime.save", NULL, on_save);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Return, GDK_CONTROL_MASK,
                                       "downtime.save", NULL);
}

static void
wt_downtime_dialog_init (WtDowntimeDialog *self)
{
}

void
wt_downtime_dialog_present (GtkWindow *parent, WtDocument *document, WtId commander,
                            const WtDowntime *given)
{
  WtDowntimeDialog *self = WT_DOWNTIME_DIALOG (wt_panel_new (WT_TYPE_DOWNTIME_DIALOG, document));

  self->commander = commander;
  self->given = wt_record_ref (given);
  self->pursuit = commander ? WT_PURSUIT_SCOUT : WT_PURSUIT_CEREMONY;
  if (given)
    self->pursuit = wt_pursuit_of (given);
  adw_bin_set_child (ADW_BIN (self), wt_box_new (GTK_ORIENTATION_VERTICAL, 0, build_header (self),
                                                 build_sheet (self), NULL));
  wt_dialog_present (parent, _ ("Downtime"), GTK_WIDGET (self), 540, 320);
}
