#include "wt-war-panes.h"

#include "wt-army-labels.h"
#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

typedef struct {
  WtDocument *document;
  GtkWidget *die, *bonus, *type, *degree, *area, *more, *misfit;
  gboolean busy; /* passing a change between the controls and the table */
} Bar;

static int
read_die (const Bar *bar)
{
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (GTK_EDITABLE (bar->die))));
  gint64 number = 0;

  if (*text && !g_ascii_string_to_signed (text, 10, 1, 20, &number, NULL))
    number = WT_WAR_MISTYPED_DIE;
  wt_widget_set_style (bar->die, "error", number == WT_WAR_MISTYPED_DIE);
  gtk_widget_set_visible (bar->misfit, number == WT_WAR_MISTYPED_DIE);
  return (int) number;
}

static void
on_changed (Bar *bar)
{
  const WtWarRuling ruling = {
    .bonus = gtk_spin_button_get_value_as_int (GTK_SPIN_BUTTON (bar->bonus)),
    .bonus_type = gtk_drop_down_get_selected (GTK_DROP_DOWN (bar->type)),
    .area = gtk_check_button_get_active (GTK_CHECK_BUTTON (bar->area)),
    .verdict = (int) gtk_drop_down_get_selected (GTK_DROP_DOWN (bar->degree)),
    .die = read_die (bar),
  };

  wt_widget_set_style (bar->more, "in-use", ruling.area || ruling.verdict);
  if (bar->busy)
    return;
  bar->busy = TRUE;
  wt_war_table_rule (wt_war_table_of (bar->document), ruling);
  bar->busy = FALSE;
}

/* Only the bar makes a ruling, so any other change is its being spent. */
static void
on_ruled (GtkWidget *widget)
{
  Bar *bar = g_object_get_data (G_OBJECT (widget), "bar");

  if (bar->busy)
    return;
  bar->busy = TRUE;
  gtk_editable_set_text (GTK_EDITABLE (bar->die), "");
  gtk_spin_button_set_value (GTK_SPIN_BUTTON (bar->bonus), 0);
  gtk_drop_down_set_selected (GTK_DROP_DOWN (bar->type), WT_UNTYPED);
  gtk_drop_down_set_selected (GTK_DROP_DOWN (bar->degree), 0);
  gtk_check_button_set_active (GTK_CHECK_BUTTON (bar->area), FALSE);
  bar->busy = FALSE;
}

static GtkWidget *
add_control (GtkWidget *box, const char *label, const char *name, GtkWidget *control)
{
  GtkWidget *caption = gtk_label_new_with_mnemonic (label);

  g_object_set (caption, "mnemonic-widget", control, "xalign", 0.0, NULL);
  gtk_widget_set_name (control, name);
  wt_widget_set_label (control, gtk_label_get_text (GTK_LABEL (caption)));
  gtk_box_append (GTK_BOX (box), caption);
  gtk_box_append (GTK_BOX (box), control);
  return control;
}

static GtkWidget *
more_new (Bar *bar)
{
  const char *types[WT_N_BONUS_TYPES + 1] = { NULL };
  const char *degrees[WT_N_DEGREES + 2] = { _ ("As the die falls") };
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);

  for (WtBonusType type = 0; type < WT_N_BONUS_TYPES; type++)
    types[type] = wt_bonus_type_label (type);
  for (int degree = 0; degree < WT_N_DEGREES; degree++)
    degrees[degree + 1] = wt_degree_label (degree);
  bar->type = add_control (box, _ ("The Modifier’s _Type"), "bonus-type",
                           gtk_drop_down_new_from_strings (types));
  bar->degree =
      add_control (box, _ ("_Result"), "verdict", gtk_drop_down_new_from_strings (degrees));
  bar->area = gtk_check_button_new_with_mnemonic (_ ("Against an _Area or Mental Attack"));
  gtk_box_append (GTK_BOX (box), bar->area);

  GtkWidget *button = g_object_new (
      GTK_TYPE_MENU_BUTTON, "icon-name", "view-more-symbolic", "name", "more-rulings", "direction",
      GTK_ARROW_UP, "tooltip-text", _ ("More Rulings on the Next Roll"), "hexpand", TRUE, "halign",
      GTK_ALIGN_END, "popover", g_object_new (GTK_TYPE_POPOVER, "child", box, NULL), NULL);
  gtk_menu_button_set_icon_name (GTK_MENU_BUTTON (button), "view-more-symbolic");
  wt_widget_set_label (button, _ ("More Rulings on the Next Roll"));
  return button;
}

GtkWidget *
wt_war_ruling_bar_new (WtDocument *document)
{
  Bar *bar = g_new0 (Bar, 1);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);

  bar->document = document;
  bar->die = add_control (
      box, _ ("Real _Die"), "die",
      g_object_new (GTK_TYPE_ENTRY, "max-length", 2, "width-chars", 3, "max-width-chars", 3,
                    "xalign", 0.5, "input-purpose", GTK_INPUT_PURPOSE_DIGITS, "tooltip-text",
                    _ ("What was rolled at the table. Leave it empty to have it rolled here."),
                    NULL));
  bar->bonus = add_control (box, _ ("_Modifier"), "bonus",
                            gtk_spin_button_new_with_range (-WT_MAX_MODIFIER, WT_MAX_MODIFIER, 1));
  gtk_spin_button_set_value (GTK_SPIN_BUTTON (bar->bonus), 0);
  bar->more = more_new (bar);
  gtk_box_append (GTK_BOX (box), bar->more);
  bar->misfit = wt_paragraph_new (
      _ ("Type the die alone, from 1 to 20. Its modifiers are added for you."), "caption error");
  gtk_widget_hide (bar->misfit);
  box = wt_box_new (GTK_ORIENTATION_VERTICAL, 6, bar->misfit, box, NULL);
  gtk_widget_add_css_class (box, "ruling-bar");

  g_signal_connect_swapped (bar->die, "changed", G_CALLBACK (on_changed), bar);
  g_signal_connect_swapped (bar->bonus, "value-changed", G_CALLBACK (on_changed), bar);
  g_signal_connect_swapped (bar->type, "notify::selected", G_CALLBACK (on_changed), bar);
  g_signal_connect_swapped (bar->degree, "notify::selected", G_CALLBACK (on_changed), bar);
  g_signal_connect_swapped (bar->area, "toggled", G_CALLBACK (on_changed), bar);
  g_object_set_data_full (G_OBJECT (box), "bar", bar, g_free);
  g_signal_connect_object (wt_war_table_of (document), "ruled", G_CALLBACK (on_ruled), box,
                           G_CONNECT_SWAPPED);
  return box;
}
