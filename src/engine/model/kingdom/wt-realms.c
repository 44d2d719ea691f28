#include "wt-realms.h"

#include "wt-fields.h"

#define RECORD WtRealms
static const WtField realms_fields[] = {
  { F_INT ("turn", turn, 1, WT_MAX_CHAPTER), .fallback = 1, .flags = WT_FIELD_ALWAYS },
};
const WtRecordType wt_realms_type = { DESCRIBE ("realms", realms_fields) };
#undef RECORD
