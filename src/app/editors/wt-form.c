#include "wt-form.h"

#include "wt-realms.h"

struct _WtForm {
  GObject parent;
  WtDocument *document;
  const WtRecordType *type;
  WtId id;
  gpointer draft;
  WtRules *usual_rules;
  WtHex *bare_hex; /* (nullable): stands for a hex that has no record */
  gboolean refreshing;
  WtCampaign *made;   /* by the last put */
  gconstpointer run;  /* the control that made it, while it may add to that step of undo */
  gboolean made_text; /* whether that was a name or a note */
};

G_DEFINE_FINAL_TYPE (WtForm, wt_form, G_TYPE_OBJECT)

const WtField *
wt_field_named (const WtRecordType *type, const char *name)
{
  WT_FOREACH_FIELD (field, type)
    if (g_strcmp0 (field->name, name) == 0)
      return field;
  g_error ("<%s> has no field '%s'", type->name, name);
}

const WtField *
wt_field_for (const WtRecordType *holder, const WtRecordType *type)
{
  WT_FOREACH_FIELD (field, holder)
    if (wt_field_holds (field, type))
      return field;
  g_error ("<%s> holds no <%s>", holder->name, type->name);
}

/* @holder: (nullable) */
static const WtList *
held_by (gconstpointer holder, const WtRecordType *type)
{
  if (holder)
    WT_FOREACH_FIELD (field, wt_record_type (holder))
      if (field->kind == WT_FIELD_CHILDREN && wt_field_holds (field, type))
        return WT_FIELD_VALUE (WtList *, holder, field);
  return NULL;
}

const WtList *
wt_records_of_type (const WtCampaign *campaign, const WtRecordType *type)
{
  gconstpointer holders[] = { campaign, campaign->rules, campaign->realms,
                              campaign->realms ? campaign->realms->rules : NULL };
  const WtList *list = NULL;

  for (gsize i = 0; !list && i < G_N_ELEMENTS (holders); i++)
    list = held_by (holders[i], type);
  return list;
}

static const WtList *
built_in (const WtCampaign *campaign, const WtRecordType *type)
{
  return held_by (
      campaign->realms ? (gconstpointer) campaign->realms->built_in : campaign->built_in, type);
}

gconstpointer
wt_usual_record (const WtCampaign *campaign, const WtRecordType *type, WtId id)
{
  return wt_list_find (built_in (campaign, type), id);
}

void
wt_field_copy (const WtField *field, gpointer to, gconstpointer from)
{
  gpointer slot = G_STRUCT_MEMBER_P (to, field->offset);

  if (field->kind == WT_FIELD_ID || field->kind == WT_FIELD_TEXT)
    *(WtId *) slot = WT_FIELD_VALUE (WtId, from, field);
  else if (field->kind == WT_FIELD_IDS)
    wt_ids_take (slot, wt_ids_ref (WT_FIELD_VALUE (WtIds *, from, field)));
  else if (field->kind == WT_FIELD_CHILD)
    wt_record_take (slot, wt_record_ref (WT_FIELD_VALUE (gpointer, from, field)));
  else if (field->kind == WT_FIELD_CHILDREN)
    wt_list_take (slot, wt_list_ref (WT_FIELD_VALUE (WtList *, from, field)));
  else
    *(int *) slot = WT_FIELD_VALUE (int, from, field);
}

gboolean
wt_field_differs (const WtField *field, gconstpointer a, gconstpointer b)
{
  gpointer mixed = wt_record_copy (a);

  wt_field_copy (field, mixed, b);
  gboolean differs = !wt_record_equal (mixed, a);
  wt_record_unref (mixed);
  return differs;
}

WtDocument *
wt_form_get_document (WtForm *self)
{
  return self->document;
}

const WtCampaign *
wt_form_get_campaign (WtForm *self)
{
  return wt_document_get_campaign (self->document);
}

gboolean
wt_form_is_draft (WtForm *self)
{
  return self->draft != NULL;
}

gboolean
wt_form_is_refreshing (WtForm *self)
{
  return self->refreshing;
}

gboolean
wt_form_just_typed (WtForm *self)
{
  return self->made_text && self->made == wt_document_get_campaign (self->document);
}

const WtField *
wt_form_field (WtForm *self, const char *name)
{
  return wt_field_named (self->type, name);
}

gconstpointer
wt_form_get (WtForm *self)
{
  const WtCampaign *campaign = wt_form_get_campaign (self);

  if (self->draft)
    return self->draft;
  if (self->type == &wt_campaign_type)
    return campaign;
  if (self->type == &wt_rules_type)
    return campaign->rules;
  gconstpointer own = wt_list_find (wt_records_of_type (campaign, self->type), self->id);
  return own ? own : wt_form_get_usual (self);
}

gconstpointer
wt_form_get_usual (WtForm *self)
{
  if (self->bare_hex)
    return wt_campaign_province (wt_form_get_campaign (self), self->id) ? self->bare_hex : NULL;
  return self->usual_rules ? self->usual_rules
                           : wt_usual_record (wt_form_get_campaign (self), self->type, self->id);
}

gboolean
wt_form_has_usual (WtForm *self)
{
  return self->usual_rules || built_in (wt_form_get_campaign (self), self->type);
}

void
wt_form_refresh (WtForm *self)
{
  if (!wt_form_get (self))
    return;
  self->refreshing = TRUE;
  g_signal_emit_by_name (self, "refresh");
  self->refreshing = FALSE;
  self->made_text = FALSE;
}

static void
end_run (WtForm *self)
{
  self->run = NULL;
}

void
wt_form_finish (WtForm *self)
{
  g_signal_emit_by_name (self, "finish");
  end_run (self);
}

void
wt_form_set_id (WtForm *self, WtId id)
{
  if (id == self->id)
    return;
  wt_form_finish (self);
  self->id = id;
  self->made_text = FALSE;
}

/* The statuses that follow from other fields (T9). */
static void
tidy_force (WtForce *force, const WtForce *was)
{
  if (force->province != was->province)
    force->status &= ~WT_STATUS_GARRISONED;
  if (was->supports && !force->supports)
    force->status &= ~WT_STATUS_SUPPORTING;
}

/* K24 */
static void
tidy_army (WtArmy *army, const WtArmy *was)
{
  if (army->hex != was->hex)
    army->garrison = WT_GARRISON_NONE;
}

static gboolean
apply (WtForm *self, gconstpointer record, GError **error)
{
  /* A rule that is as built in again needs no override. */
  gboolean usual = self->type->keyed && wt_record_equal (record, wt_form_get_usual (self));
  WtCommand command = { .kind = usual ? WT_COMMAND_REMOVE : WT_COMMAND_PUT, .record = record };

  return error ? wt_document_apply (self->document, &command, 1, error)
               : wt_document_change (self->document, command.kind, record);
}

gboolean
wt_form_put (WtForm *self, gpointer record, GtkWidget *control, GError **error)
{
  if (self->draft) {
    wt_record_take (&self->draft, record);
    wt_form_refresh (self);
    return TRUE;
  }
  g_autoptr (WtCampaign) before = wt_record_ref (wt_document_get_campaign (self->document));
  const WtField *field = control ? wt_control_field (control) : NULL;

  if (self->type == &wt_force_type)
    tidy_force (record, wt_form_get (self));
  if (self->type == &wt_army_type)
    tidy_army (record, wt_form_get (self));
  gboolean done = wt_record_equal (record, wt_form_get (self)) || apply (self, record, error);
  wt_record_unref (record);
  if (wt_document_get_campaign (self->document) == before)
    return done;
  gboolean goes_on = control && control == self->run && before == self->made;
  self->run = !goes_on || wt_document_join_steps (self->document) ? control : NULL;
  self->made_text = field && field->kind == WT_FIELD_TEXT;
  wt_record_take (&self->made, wt_record_ref (wt_document_get_campaign (self->document)));
  return TRUE;
}

void
wt_form_track_focus (WtForm *self, GtkWidget *control)
{
  GtkEventController *focus = gtk_event_controller_focus_new ();

  g_signal_connect_object (focus, "enter", G_CALLBACK (end_run), self, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (control, focus);
}

GtkWidget *
wt_form_watch (WtForm *self, const WtField *field, GtkWidget *widget, WtShow show)
{
  gboolean was_refreshing = self->refreshing;

  g_object_set_data_full (G_OBJECT (widget), "form", g_object_ref (self), g_object_unref);
  wt_control_set_field (widget, field);
  g_signal_connect_object (self, "refresh", G_CALLBACK (show), widget, G_CONNECT_SWAPPED);
  self->refreshing = TRUE;
  if (wt_form_get (self))
    show (widget);
  self->refreshing = was_refreshing;
  return widget;
}

WtForm *
wt_control_form (gpointer widget)
{
  return g_object_get_data (widget, "form");
}

const WtField *
wt_control_field (gpointer widget)
{
  return g_object_get_data (widget, "field");
}

void
wt_control_set_field (gpointer widget, const WtField *field)
{
  g_object_set_data (widget, "field", (gpointer) field);
}

gpointer
wt_control_begin (gpointer widget)
{
  WtForm *self = wt_control_form (widget);

  return !self->refreshing && wt_form_get (self) ? wt_record_copy (wt_form_get (self)) : NULL;
}

static void
wt_form_finalize (GObject *object)
{
  WtForm *self = WT_FORM (object);

  g_object_unref (self->document);
  wt_record_unref (self->draft);
  wt_record_unref (self->usual_rules);
  wt_record_unref (self->bare_hex);
  wt_record_unref (self->made);
  G_OBJECT_CLASS (wt_form_parent_class)->finalize (object);
}

static void
wt_form_class_init (WtFormClass *class)
{
  G_OBJECT_CLASS (class)->finalize = wt_form_finalize;
  g_signal_new ("refresh", WT_TYPE_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new ("finish", WT_TYPE_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
wt_form_init (WtForm *self)
{
}

WtForm *
wt_form_new (WtDocument *document, const WtRecordType *type, WtId id)
{
  WtForm *self = g_object_new (WT_TYPE_FORM, NULL);

  self->document = g_object_ref (document);
  self->type = type;
  self->id = id;
  if (type == &wt_rules_type)
    self->usual_rules = wt_record_new (type);
  if (type == &wt_hex_type) {
    self->bare_hex = wt_record_new (type);
    self->bare_hex->id = id;
  }
  g_signal_connect_object (document, "finish-typing", G_CALLBACK (wt_form_finish), self,
                           G_CONNECT_SWAPPED);
  return self;
}

WtForm *
wt_form_new_draft (WtDocument *document, gconstpointer record)
{
  WtForm *self = wt_form_new (document, wt_record_type (record), NULL);

  self->draft = wt_record_ref (record);
  return self;
}
