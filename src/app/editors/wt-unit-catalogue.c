/* The theater's roster of unit types. */
#include "wt-catalogue-page.h"

#include "wt-controls.h"
#include "wt-labels.h"
#include "wt-subjects.h"

#include <glib/gi18n-lib.h>

static WtList *
list (const WtCampaign *campaign, const WtRecordType *type)
{
  return wt_campaign_roster (campaign);
}

static char *
detail (gconstpointer record)
{
  const WtUnitType *type = record;
  return wt_figures_text (type->strength, type->fortitude);
}

static char *
keywords (gconstpointer record)
{
  return wt_traits_text (((const WtUnitType *) record)->traits);
}

static WtArm
arm (gconstpointer record)
{
  return wt_unit_type_arm (record);
}

static void
begin (gpointer record)
{
  WtUnitType *type = record;
  type->strength = type->fortitude = type->movement = 1;
}

static void
add_controls (WtForm *form, GtkWidget *column)
{
  wt_form_add_group (form, column, NULL, "name strength fortitude movement traits arm");
  wt_form_add_group (form, column, _ ("With Advantage (B6)"),
                     "advantage-strength advantage-traits");
  wt_form_add_group (form, column, _ ("The Levy"), "levy requisition culture gottreich needs");
}

const WtCatalogue wt_unit_catalogue = {
  .type = &wt_unit_type_type,
  .name = "unit-types",
  .title = N_ ("Unit Types"),
  .add = N_ ("Add a Unit Type"),
  .fresh = N_ ("New Unit Type"),
  .search = N_ ("Name or trait"),
  .list = list,
  .detail = detail,
  .keywords = keywords,
  .arm = arm,
  .begin = begin,
  .add_controls = add_controls,
};
