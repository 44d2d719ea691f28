#include "wt-help-topics.h"

const WtHelpTopic wt_help_topics[] = {
  { "WtGridPage", "field.md" },
  { "WtGridDice", "field.md#real-dice" },
  { "WtGridMaker", "field.md#preparing-a-battle" },
  { "WtGridRulesPanel", "field-reference.md#tables" },
  { "WtMapPage", "guide.md" },
  { "WtAccountView", "guide.md#2-resolve-a-draft" },
  { "WtChoreList", "guide.md#3-publish" },
  { "WtChronicle", "guide.md#looking-back-and-going-back" },
  { "WtInspector", "editing.md" },
  { "WtCampaignDialog", "editing.md" },
  { "WtPlaceDialog", "editing.md#placing-a-force" },
  { "WtForecastList", "odds.md" },
  { "WtOrdersPage", "orders.md#the-orders-page" },
  { "WtOrdersDialog", "orders.md" },
  { "WtIntakeDialog", "orders.md#reading-what-players-sent" },
  { "WtFormationEditor", "formations.md" },
  { "WtBattleViewer", "battles.md" },
  { "WtWhatIf", "battles.md" },
  { "WtRealmPage", "kingdom.md" },
  { "WtDispatchesPage", "field-by-post.md#the-dispatch" },
  { "WtTypedOrders", "field-by-post.md#typed-orders" },
  { "WtBriefingDialog", "field-by-post.md#before-the-battle" },
  { "WtGridReplay", "field-by-post.md#the-replay" },
  { "WtHandoutsPage", "printing.md" },
  { "WtGenerateDialog", "generator.md" },
  { "WtImportDialog", "import.md" },
  { "WtMapEditor", "map-editor.md" },
  { "WtArmiesPage", "kingdom-armies.md" },
  { "WtLogPage", "kingdom-armies.md" },
  { "WtEncounterPage", "kingdom-encounters.md" },
  { 0 },
};

static const char *
topic_of (GtkWidget *widget)
{
  for (const WtHelpTopic *topic = wt_help_topics; topic->type; topic++)
    if (g_str_equal (topic->type, G_OBJECT_TYPE_NAME (widget)))
      return topic->address;
  return NULL;
}

static const char *
topic_within (GtkWidget *widget)
{
  const char *address = topic_of (widget);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child && !address;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_get_mapped (child))
      address = topic_within (child);
  return address;
}

const char *
wt_help_topic_for (GtkWindow *window)
{
  const char *address = NULL;

  for (; window && !address; window = gtk_window_get_transient_for (window)) {
    for (GtkWidget *at = gtk_window_get_focus (window); at && !address;
         at = gtk_widget_get_parent (at))
      address = topic_of (at);
    if (!address)
      address = topic_within (GTK_WIDGET (window));
  }
  return address;
}
