#include "wt-force.h"

#include "wt-faction.h"
#include "wt-fields.h"

#define RECORD WtUnit
static const WtField unit_fields[] = {
  { F_KEY ("id", id) },
  { F_NAME },
  { F_NEEDS ("type", type, UNIT_TYPE) },
  { F_INT ("raised-for", raised_for, WT_AS_TYPE, 999), .fallback = WT_AS_TYPE },
  { F_BOOL ("weapons", weapons) },
  { F_BOOL ("armor", armor) },
};
const WtRecordType wt_unit_type = { DESCRIBE ("unit", unit_fields) };
#undef RECORD

#define RECORD WtFile
static const WtField file_fields[] = { { F_LIST ("unit", units, 2, &wt_unit_type), .min = 1 } };
const WtRecordType wt_file_type = { DESCRIBE ("file", file_fields) };
#undef RECORD

#define RECORD WtForce
static const WtField force_fields[] = {
  { F_KEY ("id", id) },
  { F_NAME },
  { F_REF ("commander", commander, COMMANDER) },
  { F_NEEDS ("province", province, PROVINCE) },
  { F_FLAGS ("status", status, wt_status_words) },
  { F_REF ("supports", supports, FORCE) },
  { F_INT ("hunger", hunger, 0, WT_MAX_HUNGER) },
  { F_INT ("experience", experience, 0, WT_MAX_AMOUNT) },
  { F_BOOL ("levied", levied), .fallback = TRUE },
  { F_INT ("arrived", arrived, 0, WT_MAX_AMOUNT) },
  { F_REF ("home", home, PROVINCE) },
  { F_IDS ("supply-via", supply_via, PROVINCE, WT_MAX_WAYPOINTS) },
  { F_SECRET_NOTE },
  { F_PUBLIC_NOTE },
  { F_LIST ("file", files, WT_MAX_UNITS, &wt_file_type) },
  { F_INT ("known", known, WT_KNOWN_WHOLLY, WT_KNOWN_WHOLLY), .flags = WT_FIELD_UNSAVED },
  { F_ID ("seen-faction", seen_faction), .flags = WT_FIELD_UNSAVED },
  { F_FIGURE ("seen-size", seen_size), .flags = WT_FIELD_UNSAVED },
};
const WtRecordType wt_force_type = { DESCRIBE ("force", force_fields), .keyed = TRUE };
#undef RECORD

#define RECORD WtUnit
static const WtField template_unit_fields[] = { { F_NEEDS ("type", type, UNIT_TYPE) } };
const WtRecordType wt_template_unit_type = { DESCRIBE ("template-unit", template_unit_fields) };
#undef RECORD

#define RECORD WtFile
static const WtField template_file_fields[] = { { F_LIST ("unit", units, 2, &wt_template_unit_type),
                                                  .min = 1 } };
const WtRecordType wt_template_file_type = { DESCRIBE ("template-file", template_file_fields) };
#undef RECORD

#define RECORD WtTemplate
static const WtField template_fields[] = {
  { F_KEY ("id", id) },
  { F_NAME },
  { F_LIST ("file", files, WT_MAX_UNITS, &wt_template_file_type), .min = 1 },
};
const WtRecordType wt_template_type = { DESCRIBE ("template", template_fields), .keyed = TRUE };
#undef RECORD

int
wt_force_size (const WtForce *force)
{
  guint size = 0;
  WT_FOREACH (WtFile, file, force->files)
    size += wt_list_len (file->units);
  return force->known == WT_KNOWN_SIZE ? force->seen_size : (int) size;
}

WtStatus
wt_force_status (const WtForce *force)
{
  return force->status | (force->hunger > 0 ? WT_STATUS_OUT_OF_SUPPLY | WT_STATUS_FATIGUED : 0);
}

void
wt_files_append (WtList **files, WtUnit *front, WtUnit *back)
{
  WtFile *file = wt_list_add_new (files, &wt_file_type);
  wt_list_append (&file->units, front);
  if (back)
    wt_list_append (&file->units, back);
}

void
wt_files_remove_units (WtList **files, const WtIds *units)
{
  for (guint i = wt_list_len (*files); i-- > 0;) {
    const WtFile *file = wt_list_get (*files, i);
    for (guint row = wt_list_len (file->units); row-- > 0;) {
      if (wt_ids_contain (units, ((const WtUnit *) wt_list_get (file->units, row))->id)) {
        WtFile *shorter = wt_list_edit (files, i);
        wt_list_remove (&shorter->units, row);
        file = shorter;
      }
    }
    if (!file->units)
      wt_list_remove (files, i);
  }
}
