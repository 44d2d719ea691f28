#include "wt-roster-form.h"

#include "wt-labels.h"
#include "wt-sigil.h"
#include "wt-subjects.h"
#include "wt-theater.h"
#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

struct _WtRosterForm {
  AdwBin parent;
  GPtrArray *counts; /* GtkSpinButton, each named for its unit type */
};

G_DEFINE_FINAL_TYPE (WtRosterForm, wt_roster_form, ADW_TYPE_BIN)

static void
emit_changed (WtRosterForm *self)
{
  g_signal_emit_by_name (self, "changed");
}

static void
add_type (WtRosterForm *self, GtkWidget *list, const WtUnitType *type)
{
  GtkWidget *count = gtk_spin_button_new_with_range (0, WT_MAX_UNITS, 1);
  GtkWidget *arm = wt_sigil_new (26);
  g_autofree char *figures = wt_figures_text (type->strength, type->fortitude);
  g_autofree char *traits = wt_traits_text (type->traits);
  g_autoptr (GString) facts = g_string_new (figures);

  wt_facts_printf (facts, _ ("Movement %d"), type->movement);
  if (*traits)
    g_string_append_printf (facts, "\n%s", traits);
  GtkWidget *row = wt_row_append (list, wt_name (type), facts->str, count);
  GtkWidget *price = wt_paragraph_new (NULL, "caption");
  gtk_widget_set_visible (price, FALSE);
  gtk_box_append (GTK_BOX (gtk_widget_get_prev_sibling (count)), price);
  g_object_set_data (G_OBJECT (count), "price", price);
  wt_sigil_show_arm (WT_SIGIL (arm), wt_unit_type_arm (type));
  gtk_box_prepend (GTK_BOX (gtk_list_box_row_get_child (GTK_LIST_BOX_ROW (row))), arm);
  gtk_widget_set_focusable (row, FALSE);
  gtk_widget_set_name (count, type->id);
  gtk_editable_set_width_chars (GTK_EDITABLE (count), 2);
  gtk_editable_set_max_width_chars (GTK_EDITABLE (count), 2);
  wt_widget_set_label (count, wt_name (type));
  wt_widget_ignore_wheel (count);
  g_signal_connect_object (count, "changed", G_CALLBACK (emit_changed), self, G_CONNECT_SWAPPED);
  g_ptr_array_add (self->counts, count);
}

typedef enum { OWN, COMMON, CULTURAL, OTHER, N_SHELVES } Shelf;

static Shelf
shelf_of (const WtCampaign *campaign, const WtUnitType *type)
{
  if (!wt_list_find (campaign->built_in->unit_types, type->id))
    return OWN;
  if (type->culture != WT_CULTURE_NONE)
    return CULTURAL;
  return type->levy && !(type->traits & WT_TRAIT_SEABOUND) ? COMMON : OTHER;
}

/* From the text, since the value lags behind what is being typed. */
static guint
count_in (GtkEditable *count)
{
  return (guint) MIN (g_ascii_strtoull (gtk_editable_get_text (count), NULL, 10), WT_MAX_UNITS);
}

void
wt_roster_form_count (WtRosterForm *self, const WtList *files)
{
  for (guint i = 0; i < self->counts->len; i++) {
    int count = 0;
    WT_FOREACH_UNIT (unit, files)
      count += g_str_equal (unit->type, gtk_widget_get_name (self->counts->pdata[i]));
    gtk_spin_button_set_value (self->counts->pdata[i], count);
  }
}

WtList *
wt_roster_form_build (WtRosterForm *self, const WtCampaign *campaign)
{
  WtList *units = NULL;

  for (guint i = 0; i < self->counts->len; i++)
    for (guint n = count_in (self->counts->pdata[i]); n > 0; n--)
      ((WtUnit *) wt_list_add_new (&units, &wt_unit_type))->type =
          wt_id (gtk_widget_get_name (self->counts->pdata[i]));
  g_autoptr (WtIds) ids = wt_campaign_new_unit_ids (campaign, wt_list_len (units));
  for (guint i = 0; i < wt_list_len (units); i++)
    ((WtUnit *) wt_list_edit (&units, i))->id = ids->ids[i];
  return units;
}

static char *
price_text (const WtUnitType *type, int room)
{
  g_autoptr (WtFaction) bill = wt_record_new (&wt_faction_type);
  GString *text = g_string_new (NULL);

  wt_facts_printf (text, _ ("%d Requisition"), type->requisition);
  WT_FOREACH_ID (good, type->needs)
    wt_faction_add_stock (bill, good, 1);
  WT_FOREACH (WtStock, need, bill->stock) {
    g_autofree char *goods = wt_goods_text (need->amount, need->good);
    wt_facts_add (text, goods);
  }
  g_string_append_c (text, '\n');
  if (room > 0)
    g_string_append_printf (text, WT_PLURAL ("Enough for %d more", "Enough for %d more", room),
                            room);
  else
    g_string_append (text, _ ("Not enough for another"));
  return g_string_free (text, FALSE);
}

void
wt_roster_form_show_prices (WtRosterForm *self, const WtCampaign *left, WtId province, WtId faction,
                            gboolean overspent)
{
  for (guint i = 0; i < self->counts->len; i++) {
    GtkWidget *price = g_object_get_data (self->counts->pdata[i], "price");
    const WtUnitType *type =
        wt_campaign_unit_type (left, gtk_widget_get_name (self->counts->pdata[i]));
    g_autoptr (GError) error = NULL;
    int room = province ? wt_theater_levy_room (left, wt_campaign_province (left, province),
                                                wt_campaign_faction (left, faction), type, &error)
                        : 0;
    g_autofree char *text = province ? price_text (type, overspent ? 0 : room) : NULL;

    wt_label_show (price, error ? error->message : text);
    wt_widget_set_style (price, "success", room > 0 && !overspent);
    wt_widget_set_style (price, "warning", room <= 0 || overspent);
  }
}

static void
wt_roster_form_finalize (GObject *object)
{
  g_ptr_array_unref (WT_ROSTER_FORM (object)->counts);
  G_OBJECT_CLASS (wt_roster_form_parent_class)->finalize (object);
}

static void
wt_roster_form_class_init (WtRosterFormClass *class)
{
  G_OBJECT_CLASS (class)->finalize = wt_roster_form_finalize;
  g_signal_new ("changed", WT_TYPE_ROSTER_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
}

static void
wt_roster_form_init (WtRosterForm *self)
{
  self->counts = g_ptr_array_new ();
}

GtkWidget *
wt_roster_form_new (const WtCampaign *campaign)
{
  WtRosterForm *self = g_object_new (WT_TYPE_ROSTER_FORM, NULL);
  const char *headings[N_SHELVES] = { _ ("Your Own Units"), _ ("Units"), _ ("Cultural Units"),
                                      _ ("Ships and Others") };
  g_autoptr (WtList) roster = wt_campaign_roster (campaign);
  GtkWidget *sheet = wt_column_new ();

  for (Shelf shelf = OWN; shelf < N_SHELVES; shelf++) {
    GtkWidget *list = NULL;
    WT_FOREACH (WtUnitType, type, roster) {
      if (shelf_of (campaign, type) != shelf)
        continue;
      list = list ? list : wt_group_append (sheet, headings[shelf]);
      add_type (self, list, type);
    }
  }
  adw_bin_set_child (ADW_BIN (self), wt_scroller_new (sheet));
  return GTK_WIDGET (self);
}
