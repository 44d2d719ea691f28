#include "wt-deletion.h"

#include "wt-field-labels.h"
#include "wt-forget.h"
#include "wt-form.h"
#include "wt-labels.h"
#include "wt-row-list.h"
#include "wt-subjects.h"
#include "wt-widgets.h"

#include <glib/gi18n-lib.h>

#define ROW_HEIGHT 48
#define MOST_ROWS_IN_SIGHT 6

typedef struct {
  WtDocument *document;
  WtNamed *record;
  WtCampaign *before, *after;
  WtList *referrers;
} Deletion;

static void
deletion_free (gpointer data)
{
  Deletion *deletion = data;

  g_object_unref (deletion->document);
  wt_record_unref (deletion->record);
  wt_record_unref (deletion->before);
  wt_record_unref (deletion->after);
  wt_list_unref (deletion->referrers);
  g_free (deletion);
}

void
wt_announce_deletion (GtkWindow *window, const char *name)
{
  g_autofree char *text = g_strdup_printf (_ ("“%s” deleted"), name);

  gtk_widget_activate_action (GTK_WIDGET (window), "win.offer-undo", "s", text);
}

static void
delete_now (GtkWindow *parent, WtDocument *document, const WtNamed *record)
{
  const char *name = wt_name (record);

  if (wt_document_change (document, WT_COMMAND_REMOVE, record))
    wt_announce_deletion (parent, name);
}

static const char *
commander_name (const WtCampaign *campaign, WtId id)
{
  return wt_subject_name ((WtSubject){ WT_SUBJECT_COMMANDER, id }, campaign);
}

static char *
title_of (const WtCampaign *campaign, gconstpointer record)
{
  const WtRecordType *type = wt_record_type (record);

  if (type == &wt_orders_type)
    return g_strdup_printf (_ ("Orders of %s"), commander_name (campaign, wt_record_id (record)));
  if (type->keyed)
    return g_strdup (wt_name ((const WtNamed *) record));
  if (wt_field_holds (wt_field_for (&wt_campaign_type, type), &wt_ruling_types[WT_RULING_ROLL]))
    return g_strdup (_ ("A ruling of yours"));
  if (wt_downtime_kind (record) == WT_DOWNTIME_CEREMONY)
    return g_strdup (_ ("Battlefield Ceremonies"));
  return g_strdup_printf (_ ("Downtime of %s"),
                          commander_name (campaign, ((const WtDowntime *) record)->commander));
}

static char *
fate_of_orders (const WtOrders *was, const WtOrders *now)
{
  int lost = 0;

  for (guint i = 0; i < wt_list_len (was->list); i++)
    lost += !wt_record_equal (wt_list_get (was->list, i), now ? wt_list_get (now->list, i) : NULL);
  return g_strdup_printf (
      now ? WT_PLURAL ("%d order is withdrawn or changed", "%d orders are withdrawn or changed",
                       lost)
          : WT_PLURAL ("%d order is withdrawn", "%d orders are withdrawn", lost),
      lost);
}

/* Read off a rehearsal, so that it is the engine's own. */
static char *
fate_of (const WtCampaign *after, gconstpointer was)
{
  const WtRecordType *type = wt_record_type (was);

  if (!type->keyed)
    return g_strdup (_ ("Is withdrawn"));
  gconstpointer now = wt_list_find (wt_records_of_type (after, type), wt_record_id (was));
  if (type == &wt_orders_type)
    return fate_of_orders (was, now);
  if (!now)
    return g_strdup (_ ("Is deleted too"));
  GString *fate = g_string_new (NULL);
  WT_FOREACH_FIELD (field, type)
    if (wt_field_label (field).loss && wt_field_differs (field, was, now))
      wt_facts_add (fate, wt_field_label (field).loss);
  return g_string_free (fate, FALSE);
}

static GtkWidget *
row_new (void)
{
  GtkWidget *row = wt_box_new (GTK_ORIENTATION_VERTICAL, 0, wt_line_new (NULL, NULL),
                               wt_line_new (NULL, "caption dim-label"), NULL);

  gtk_widget_set_valign (row, GTK_ALIGN_CENTER);
  return row;
}

static void
fill_row (GtkWidget *row, guint position, gpointer owner)
{
  const Deletion *deletion = owner;
  gconstpointer record = wt_list_get (deletion->referrers, position);
  g_autofree char *title = title_of (deletion->before, record);
  g_autofree char *fate = fate_of (deletion->after, record);

  wt_label_show (gtk_widget_get_first_child (row), title);
  wt_label_show (gtk_widget_get_last_child (row), fate);
}

/* The gravest first: what goes altogether, then forces and orders, and provinces last. */
static WtList *
by_gravity (const WtCampaign *after, const WtList *referrers)
{
  WtList *sorted = NULL;
  guint gone = 0;

  for (guint i = wt_list_len (referrers); i-- > 0;) {
    const WtRecord *record = wt_list_get (referrers, i);
    const WtList *left = wt_records_of_type (after, record->type);
    gboolean goes = record->type->keyed && record->type != &wt_orders_type &&
                    !wt_list_has_id (wt_record_id (record), left);

    wt_list_insert (&sorted, goes ? gone++ : wt_list_len (sorted), wt_record_ref (record));
  }
  return sorted;
}

static void
on_confirmed (GtkWindow *dialog, const char *response, Deletion *deletion)
{
  delete_now (gtk_window_get_transient_for (dialog), deletion->document, deletion->record);
}

static void
ask (GtkWindow *parent, Deletion *deletion)
{
  int count = (int) wt_list_len (deletion->referrers);
  g_autofree char *heading = g_strdup_printf (_ ("Delete “%s”?"), wt_name (deletion->record));
  g_autofree char *body = g_strdup_printf (
      WT_PLURAL ("%d other thing depends on it.", "%d other things depend on it.", count), count);
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (parent, heading, body));
  WtRowList *list =
      wt_row_list_new (WT_ROWS_CLICKED, _ ("What Will Change"), row_new, fill_row, deletion);

  g_object_set_data_full (G_OBJECT (list), "deletion", deletion, deletion_free);
  wt_row_list_refill (list, (guint) count);
  wt_widget_add_style (GTK_WIDGET (list), "card referrers");
  gtk_widget_set_size_request (GTK_WIDGET (list), 340,
                               ROW_HEIGHT * MIN (count, MOST_ROWS_IN_SIGHT) + ROW_HEIGHT / 3);
  adw_message_dialog_set_extra_child (dialog, GTK_WIDGET (list));
  adw_message_dialog_add_responses (dialog, "cancel", _ ("_Cancel"), "delete", _ ("_Delete"), NULL);
  adw_message_dialog_set_response_appearance (dialog, "delete", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_default_response (dialog, "cancel");
  adw_message_dialog_set_close_response (dialog, "cancel");
  g_signal_connect (dialog, "response::delete", G_CALLBACK (on_confirmed), deletion);
  gtk_window_present (GTK_WINDOW (dialog));
  gtk_widget_grab_focus (gtk_window_get_default_widget (GTK_WINDOW (dialog)));
}

void
wt_delete (GtkWindow *parent, WtDocument *document, const WtNamed *record)
{
  const WtCampaign *campaign = wt_document_get_campaign (document);
  g_autoptr (WtList) referrers = wt_campaign_referrers (campaign, record);
  WtCommand command = { .kind = WT_COMMAND_REMOVE, .record = record };
  WtCampaign *after = referrers ? wt_campaign_apply (campaign, &command, NULL) : NULL;

  if (!after) {
    delete_now (parent, document, record);
    return;
  }
  Deletion deletion = { g_object_ref (document), wt_record_ref (record), wt_record_ref (campaign),
                        after, by_gravity (after, referrers) };
  ask (parent, g_memdup2 (&deletion, sizeof deletion));
}
